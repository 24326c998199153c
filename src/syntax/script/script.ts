import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { type Binding, commitElements, type ElementDraft } from "../elements.ts";
import { scanMentions } from "../mentions.ts";
import { classListsOf } from "./class-lists.ts";
import { ownerFor, readInterpolatedStyles, readStyleCall, readTaggedTemplate, type Surroundings } from "./css-in-js.ts";
import { beforeDeadline } from "./deadline.ts";
import { draftJsxElement } from "./jsx.ts";
import type { Node } from "./nodes.ts";
import { parseBoundExpression, parseProgram } from "./parsing.ts";
import { skim } from "./skim.ts";
import { readStyleExpression } from "./style-objects.ts";
import { isSurveyed, survey } from "./survey.ts";
import { keyName, propertiesOf, type Script } from "./syntax.ts";

interface Place extends Surroundings {
  /** The index of the enclosing JSX element. */
  readonly parent: number;
}

/** Reads a script's JSX, class helpers and CSS-in-JS, without running any of it. Returns its Lit templates. */
export function parseScript(source: Excerpt, sink: FactSink): Excerpt[] {
  return beforeDeadline(source, () => readProgram(source, sink));
}

function readProgram(source: Excerpt, sink: FactSink): Excerpt[] {
  const nodes = parseProgram(source, isSurveyed);
  if (!Array.isArray(nodes)) {
    sink.problems.push(nodes);
    skim(source, sink);
    return [];
  }
  const { constants, libraries, strings, landmarks } = survey(nodes, source, sink);
  const script: Script = { source, sink, constants, taken: new Set() };
  const drafts: ElementDraft[] = [];
  const markup: Excerpt[] = [];
  const top: Place = { name: "", owner: undefined, libraries, parent: -1 };
  const insides: Place[] = [];
  for (const { node, outer } of landmarks) {
    const place = insides[outer] ?? top;
    insides.push(readNode(node, place, script, drafts, markup));
  }
  commitElements(drafts, sink);
  for (const node of strings) {
    // With what stands around it, which tells a name that is set from one that is read.
    const { start, end } = node;
    const before = /(?:(?:set|get|remove)Property(?:Value)?\(\s*)?$/.exec(
      source.text.slice(Math.max(0, start - 32), start),
    );
    const after = /^\s*(?:\]?\s*[:=]|\+\s*\w)?/.exec(source.text.slice(end, end + 16));
    if (!script.taken.has(node)) scanMentions(`${before?.[0]}${source.text.slice(start, end)}${after?.[0]}`, sink);
  }
  return markup;
}

/** Reads one node, and gives the surroundings of its children. */
function readNode(node: Node, place: Place, script: Script, drafts: ElementDraft[], markup: Excerpt[]): Place {
  switch (node.type) {
    case "VariableDeclarator":
    case "FunctionDeclaration":
    case "ClassDeclaration": {
      const name = (node.id && keyName(node.id)) ?? place.name;
      if (node.type === "VariableDeclarator" && node.init && isTypedAsStyle(node.id, script)) {
        readStyleExpression(node.init, ownerFor(node, "", name, script), "pixels", script);
      }
      return { ...place, name };
    }
    case "JSXElement":
      return { ...place, parent: drafts.push(draftJsxElement(node, place.parent, place.name, script)) - 1 };
    case "CallExpression":
      readStyleCall(node, place, script);
      return place;
    case "TaggedTemplateExpression": {
      const read = readTaggedTemplate(node, place, script);
      if (read.markup) markup.push(read.markup);
      if (!read.owner) return place;
      for (const expression of node.quasi.expressions) readInterpolatedStyles(expression, read.owner, script);
      return { ...place, owner: read.owner };
    }
    default:
      return place;
  }
}

function isTypedAsStyle({ start, end }: Node, { source }: Script): boolean {
  return /:\s*(React\.)?CSSProperties$/.test(source.text.slice(start, end));
}

/** Reads a template's bound `class` or `style`, or Astro's `define:vars`. */
export function readBinding(binding: Binding, sink: FactSink): void {
  beforeDeadline(binding.expression, () => readExpression(binding, sink));
}

function readExpression({ kind, draft, expression }: Binding, sink: FactSink): void {
  const node = parseBoundExpression(expression);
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
