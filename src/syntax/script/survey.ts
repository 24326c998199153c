import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { type Libraries, mayTakeStyles } from "./css-in-js.ts";
import type { Node } from "./nodes.ts";
import { importKind } from "./skim.ts";

/** A node that may hold a style, or that names what does. */
interface Landmark {
  readonly node: Node;
  /** The index of the nearest landmark around it, or -1. */
  readonly outer: number;
}

export interface Survey {
  readonly constants: Map<string, Node>;
  readonly libraries: Libraries;
  /** String and template literals that hold `--`. */
  readonly strings: Node[];
  /** Outermost first. */
  readonly landmarks: Landmark[];
}

export function isSurveyed(node: Node): boolean {
  return node.type === "CallExpression" ? mayTakeStyles(node) : node.type !== "ObjectExpression";
}

/** Sorts out the nodes that `isSurveyed` wants, which come in source order, and notes the imports. */
export function survey(nodes: readonly Node[], source: Excerpt, sink: FactSink): Survey {
  const constants = new Map<string, Node>();
  const declared = new Set<string>();
  const strings: Node[] = [];
  const landmarks: Landmark[] = [];
  const specifiers: string[] = [];
  for (const node of nodes) {
    if (node.type === "StringLiteral" || node.type === "TemplateLiteral") strings.push(node);
    else if (node.type === "ImportDeclaration") {
      const specifier = node.source.value;
      const kind = importKind(specifier, node.specifiers.length > 0);
      specifiers.push(specifier);
      sink.imports.push({ specifier, kind, start: source.locate(node.start) });
    } else landmarks.push({ node, outer: outerOf(node, landmarks) });
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier") {
      if (node.init && !declared.has(node.id.name)) constants.set(node.id.name, node.init);
      else constants.delete(node.id.name);
      declared.add(node.id.name);
    }
  }
  const imports = (pattern: RegExp): boolean => specifiers.some((specifier) => pattern.test(specifier));
  const libraries = {
    lit: imports(/^(lit|lit-element|@microsoft\/fast-element)(\/|$)/),
    vanillaExtract: imports(/^@vanilla-extract\//),
  };
  return { constants, libraries, strings, landmarks };
}

function outerOf({ start }: Node, before: readonly Landmark[]): number {
  let index = before.length - 1;
  while (index >= 0 && (before[index] as Landmark).node.end <= start) index = (before[index] as Landmark).outer;
  return index;
}
