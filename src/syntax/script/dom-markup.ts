import type { Node } from "@babel/types";
import type { Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, overwrite, subExcerpt } from "../css/source.ts";
import { outcomesOf } from "./outcomes.ts";
import { isText } from "./shown-text.ts";
import { declarationOf, holesOf, type Script, textOf, writtenAs } from "./syntax.ts";
import { isCall, isMember, keyName, spanOf, termsOf, unwrap } from "./tree.ts";

const TAG = /<[a-z][\w-]*[\s>]/i;
/** A document or a shadow tree has stylesheets of its own. */
const STANDS_ALONE = /<(!doctype|html|head|body|style|link|script)\b/i;
const OTHER_ROOT = /shadow|content(Document|Window)/i;
/** `escapeHtml(name)` is words. */
const NAMES_MARKUP = /(?<!escape)html|svg|markup/i;
const JOINS = /^(join|trim|map|flatMap|filter|concat)$/;
const DEEPEST_PIECE = 32;

/** The expression that a node has the browser parse into the page. */
export function markupSetBy(node: Node): Node | undefined {
  if (node.type === "AssignmentExpression")
    return isMember(node.left) && /^(inner|outer)HTML$/.test(keyName(node.left.property, node.left.computed) ?? "")
      ? node.right
      : undefined;
  const isInsertion = isCall(node) && isMember(node.callee) && keyName(node.callee.property) === "insertAdjacentHTML";
  return isInsertion ? node.arguments[1] : undefined;
}

/** Finds the strings of a script that reach the page as markup. Each is a tree of its own. */
export class MarkupReader {
  readonly pieces: Excerpt[] = [];
  readonly #script: Script;
  readonly #hasShadow: boolean;
  readonly #hasTags = new Map<Node, boolean>();

  constructor(script: Script) {
    this.#script = script;
    this.#hasShadow = script.source.text.includes("attachShadow(");
  }

  read(setter: Node): void {
    const markup = markupSetBy(setter);
    const target = markup && this.#script.source.text.slice(spanOf(setter).start, spanOf(markup).start);
    if (markup && !this.#hasShadow && !OTHER_ROOT.test(target ?? "")) this.#follow(markup, 0);
  }

  /** Whether tags were found in what an expression may yield. */
  #follow(wrapped: Node, depth: number): boolean {
    const node = unwrap(wrapped);
    if (depth > DEEPEST_PIECE || this.#hasTags.has(node)) return this.#hasTags.get(node) === true;
    this.#hasTags.set(node, false);
    const parts = partsOf(node, this.#script);
    const hasTags = parts
      ? this.#take(parts, depth)
      : sourcesOf(node, this.#script).filter((each) => this.#follow(each, depth + 1)).length > 0;
    this.#hasTags.set(node, hasTags);
    return hasTags;
  }

  #take({ text, holes }: Parts, depth: number): boolean {
    if (STANDS_ALONE.test(text.text)) return true;
    const marked = new Set(holes.filter(({ value }) => this.#follow(value, depth + 1)));
    if (!TAG.test(text.text)) return marked.size > 0;
    // Between tags a hole counts as words, which markup is not.
    const wordless = betweenTags(text.text, holes).filter(
      (hole) => marked.has(hole) || !isWords(hole.value, this.#script),
    );
    this.pieces.push({ ...text, text: overwrite(text.text, wordless, " ") });
    return true;
  }
}

interface Hole extends Span {
  readonly value: Node;
}

interface Parts {
  readonly text: Excerpt;
  readonly holes: readonly Hole[];
}

/** A string, a template or a sum of them as one text, with every offset kept. Undefined for any other expression. */
function partsOf(node: Node, script: Script): Parts | undefined {
  const terms = termsOf(node).map((term) => ({ term, own: textOf(term, script), ...spanOf(term) }));
  if (!terms.some(({ own }) => own)) return undefined;
  const { start: origin, end } = spanOf(node);
  let text = "";
  const holes = terms.flatMap(({ term, own, ...span }, at): Hole[] => {
    const [from, next] = [text.length, terms[at + 1]];
    if (!own) {
      text = text.padEnd((next?.own ? next.start + 1 : span.end) - origin, HOLE);
      return [{ start: from, end: text.length, value: term }];
    }
    const isOneWord = /[\w-]/.test(text.slice(-1)) && /^[\w-]/.test(own.text);
    text = text.padEnd(span.start + 1 - origin, isOneWord ? HOLE : " ") + own.text;
    return term.type === "TemplateLiteral"
      ? holesOf(term, origin).map((hole, index) => ({ ...hole, value: term.expressions[index] as Node }))
      : [];
  });
  return { text: { text, locate: subExcerpt(script.source, origin, end).locate }, holes };
}

/** The expressions that hand their text on to this one. */
function sourcesOf(node: Node, script: Script): readonly Node[] {
  if (node.type === "ArrayExpression") return node.elements.flatMap((item) => item ?? []);
  if (node.type === "BinaryExpression") return node.operator === "+" ? termsOf(node) : [];
  if (isCall(node)) {
    const callee = unwrap(node.callee);
    return isMember(callee) && JOINS.test(keyName(callee.property) ?? "")
      ? [callee.object, ...node.arguments]
      : [callee];
  }
  const { variable } = (node.type === "Identifier" && declarationOf(node, script)) || {};
  const written = (variable?.writes ?? []).flatMap(({ node: write }) =>
    isCall(write) ? write.arguments : write.type === "AssignmentExpression" ? write.right : [],
  );
  return variable
    ? [...(variable.value ? [variable.value] : []), ...written]
    : outcomesOf(node, script).map((each) => each.node);
}

function betweenTags(text: string, holes: readonly Hole[]): Hole[] {
  let [from, isInTag] = [0, false];
  return holes.filter(({ start }) => {
    const before = text.slice(from, start);
    const [opened, closed] = [before.lastIndexOf("<"), before.lastIndexOf(">")];
    [from, isInTag] = [start, opened === closed ? isInTag : opened > closed];
    return !isInTag;
  });
}

function isWords(node: Node, script: Script): boolean {
  const mayBeMarkup = NAMES_MARKUP.test(writtenAs(node, script));
  return (
    !mayBeMarkup &&
    outcomesOf(node, script).some((each) => textOf(each.node, script)?.text !== "" && isText(each.node, script))
  );
}
