import type { Node } from "@babel/types";
import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import type { Libraries } from "./css-in-js.ts";
import { importKind } from "./skim.ts";
import { fileSpan } from "./syntax.ts";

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

/** The one walk over a script's syntax tree. It notes the imports, and gathers the few nodes that readers want. */
export function survey(program: Node, source: Excerpt, sink: FactSink): Survey {
  const constants = new Map<string, Node>();
  const declared = new Set<string>();
  const strings: Node[] = [];
  const landmarks: Landmark[] = [];
  const specifiers: string[] = [];
  const pending = [program];
  const outers = [-1];
  for (let node = pending.pop(); node; node = pending.pop()) {
    let outer = outers.pop() ?? -1;
    switch (node.type) {
      case "VariableDeclarator":
        if (node.id.type === "Identifier") {
          if (node.init && !declared.has(node.id.name)) constants.set(node.id.name, node.init);
          else constants.delete(node.id.name);
          declared.add(node.id.name);
        }
        outer = landmarks.push({ node, outer }) - 1;
        break;
      case "FunctionDeclaration":
      case "ClassDeclaration":
      case "JSXElement":
      case "CallExpression":
      case "TaggedTemplateExpression":
        outer = landmarks.push({ node, outer }) - 1;
        break;
      case "ImportDeclaration": {
        const specifier = node.source.value;
        const kind = importKind(specifier, node.specifiers.length > 0);
        specifiers.push(specifier);
        sink.imports.push({ specifier, kind, start: fileSpan(node, { source }).start });
        break;
      }
      case "StringLiteral":
        if (node.value.includes("--")) strings.push(node);
        continue;
      case "TemplateLiteral":
        if (node.quasis.some(({ value }) => value.raw.includes("--"))) strings.push(node);
        break;
      case "Identifier":
        if (node.typeAnnotation || node.decorators) break;
        continue;
      case "JSXIdentifier":
      case "JSXText":
      case "JSXClosingElement":
        continue;
    }
    pushChildren(node, pending);
    while (outers.length < pending.length) outers.push(outer);
  }
  const imports = (pattern: RegExp): boolean => specifiers.some((specifier) => pattern.test(specifier));
  const libraries = {
    lit: imports(/^(lit|lit-element|@microsoft\/fast-element)(\/|$)/),
    vanillaExtract: imports(/^@vanilla-extract\//),
  };
  return { constants, libraries, strings, landmarks };
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && (value as Partial<Node>).type !== undefined;
}

/** Last child first, so that they leave the stack in order. */
export function pushChildren(node: Node, stack: Node[]): Node[] {
  const values: unknown[] = Object.values(node);
  for (let at = values.length - 1; at >= 0; at -= 1) {
    const value = values[at];
    if (isNode(value)) stack.push(value);
    else if (Array.isArray(value)) {
      for (let item = value.length - 1; item >= 0; item -= 1) if (isNode(value[item])) stack.push(value[item]);
    }
  }
  return stack;
}
