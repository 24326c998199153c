import type { Node } from "@babel/types";
import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { type Binding, commitElements, type ElementDraft } from "../elements.ts";
import { scanMentions } from "../mentions.ts";
import { classListsOf } from "./class-lists.ts";
import {
  type Libraries,
  ownerFor,
  readInterpolatedStyles,
  readStyleCall,
  readTaggedTemplate,
  type Surroundings,
} from "./css-in-js.ts";
import { draftJsxElement } from "./jsx.ts";
import { parseBoundExpression, parseProgram } from "./parsing.ts";
import { importKind, skim } from "./skim.ts";
import { readStyleExpression } from "./style-objects.ts";
import { childrenOf, fileSpan, keyName, propertiesOf, type Script, spanOf } from "./syntax.ts";

interface Visit extends Surroundings {
  readonly node: Node;
  /** The index of the enclosing JSX element. */
  readonly parent: number;
}

/** Reads a script's JSX, class helpers and CSS-in-JS, without running any of it. Returns its Lit templates. */
export function parseScript(source: Excerpt, sink: FactSink): Excerpt[] {
  const program = parseProgram(source);
  if (!("type" in program)) {
    sink.problems.push(program);
    skim(source, sink);
    return [];
  }
  const { constants, libraries, strings } = survey(program, source, sink);
  const script: Script = { source, sink, constants, taken: new Set() };
  const drafts: ElementDraft[] = [];
  const markup: Excerpt[] = [];
  const pending: Visit[] = [{ node: program, name: "", owner: undefined, libraries, parent: -1 }];
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    const { name = visit.name, owner = visit.owner, parent = visit.parent } = readNode(visit, script, drafts, markup);
    for (const node of childrenOf(visit.node).reverse()) pending.push({ node, name, owner, libraries, parent });
  }
  commitElements(drafts, sink);
  for (const node of strings) {
    // With what stands around it, which tells a name that is set from one that is read.
    const { start, end } = spanOf(node);
    const before = /(?:(?:set|get|remove)Property(?:Value)?\(\s*)?$/.exec(
      source.text.slice(Math.max(0, start - 32), start),
    );
    const after = /^\s*(?:\]?\s*[:=]|\+\s*\w)?/.exec(source.text.slice(end, end + 16));
    if (!script.taken.has(node)) scanMentions(`${before?.[0]}${source.text.slice(start, end)}${after?.[0]}`, sink);
  }
  return markup;
}

/** Reads one node, and says how it changes the surroundings of its children. */
function readNode(visit: Visit, script: Script, drafts: ElementDraft[], markup: Excerpt[]): Partial<Visit> {
  const { node } = visit;
  switch (node.type) {
    case "VariableDeclarator":
    case "FunctionDeclaration":
    case "ClassDeclaration": {
      const name = (node.id && keyName(node.id)) ?? visit.name;
      if (node.type === "VariableDeclarator" && node.init && isTypedAsStyle(node.id, script)) {
        readStyleExpression(node.init, ownerFor(node, "", name, script), "pixels", script);
      }
      return { name };
    }
    case "JSXElement":
      return { parent: drafts.push(draftJsxElement(node, visit.parent, visit.name, script)) - 1 };
    case "CallExpression":
      readStyleCall(node, visit, script);
      return {};
    case "TaggedTemplateExpression": {
      const read = readTaggedTemplate(node, visit, script);
      if (read.markup) markup.push(read.markup);
      if (!read.owner) return {};
      for (const expression of node.quasi.expressions) readInterpolatedStyles(expression, read.owner, script);
      return { owner: read.owner };
    }
    default:
      return {};
  }
}

function isTypedAsStyle(id: Node, { source }: Script): boolean {
  const { start, end } = spanOf(id);
  return /:\s*(React\.)?CSSProperties$/.test(source.text.slice(start, end));
}

interface Survey {
  readonly constants: Map<string, Node>;
  readonly libraries: Libraries;
  /** String and template literals that hold `--`. */
  readonly strings: Node[];
}

function survey(program: Node, source: Excerpt, sink: FactSink): Survey {
  const constants = new Map<string, Node>();
  const declared = new Set<string>();
  const strings: Node[] = [];
  const specifiers: string[] = [];
  const pending = [program];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier") {
      if (node.init && !declared.has(node.id.name)) constants.set(node.id.name, node.init);
      else constants.delete(node.id.name);
      declared.add(node.id.name);
    } else if (node.type === "ImportDeclaration") {
      const specifier = node.source.value;
      specifiers.push(specifier);
      sink.imports.push({
        specifier,
        kind: importKind(specifier, node.specifiers.length > 0),
        start: fileSpan(node, { source }).start,
      });
    } else if (node.type === "StringLiteral" ? node.value.includes("--") : hasDashes(node)) strings.push(node);
    for (const child of childrenOf(node).reverse()) pending.push(child);
  }
  const imports = (pattern: RegExp): boolean => specifiers.some((specifier) => pattern.test(specifier));
  const libraries = {
    lit: imports(/^(lit|lit-element|@microsoft\/fast-element)(\/|$)/),
    vanillaExtract: imports(/^@vanilla-extract\//),
  };
  return { constants, libraries, strings };
}

function hasDashes(node: Node): boolean {
  return node.type === "TemplateLiteral" && node.quasis.some(({ value }) => value.raw.includes("--"));
}

/** Reads a template's bound `class` or `style`, or Astro's `define:vars`. */
export function readBinding({ kind, draft, expression }: Binding, sink: FactSink): void {
  const node = parseBoundExpression(expression.text);
  if (!node) {
    scanMentions(expression.text, sink);
    return;
  }
  const script: Script = { source: expression, sink, constants: new Map(), taken: new Set() };
  if (kind === "class") draft.classLists.push(...classListsOf(node, script));
  else if (kind === "style") {
    draft.styles.push((owner) => readStyleExpression(node, owner, "plain", script));
    scanMentions(expression.text, sink);
  } else if (node.type === "ObjectExpression") {
    for (const { name } of propertiesOf(node)) if (name) sink.mentions.set.push(`--${name}`);
  }
}
