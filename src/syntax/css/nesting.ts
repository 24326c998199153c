import { OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { Token } from "../values/scanner.ts";
import type { Items } from "./items.ts";

/** Nested lists multiply; past this a rule is reported and not expanded. */
export const MOST_SELECTORS = 4096;
const LONGEST_SELECTOR_LIST = 1_000_000;

/** A selector cut at each `&`. */
type Template = readonly string[];

/** The selectors in tokens `from` up to `to`, resolved against their parents. Undefined when there are too many. */
export function resolveSelectors(
  items: Items,
  from: number,
  to: number,
  parents: readonly string[],
): string[] | undefined {
  const templates = templatesOf(items, from, to);
  if (parents.length === 0) return templates.map((pieces) => pieces.join("&"));
  const copies = templates.reduce((total, pieces) => total + Math.max(1, pieces.length - 1), 0);
  const size = copies * parents.reduce((total, parent) => total + parent.length, 0);
  if (templates.length * parents.length > MOST_SELECTORS || size > LONGEST_SELECTOR_LIST) return undefined;
  return parents.flatMap((parent) =>
    templates.map((pieces) => (pieces.length === 1 ? `${parent} ${pieces[0]}` : around(pieces, parent))),
  );
}

/** A styled component's made-up selector has its tag, which cannot stand twice in `&&`. */
function around(pieces: Template, parent: string): string {
  const again = parent.includes(OWN_CLASS) ? parent.replace(/^[a-z][a-z\d-]*/, "") : parent;
  return pieces.reduce((whole, piece) => whole + (/[^\s(,]$/.test(whole.slice(-1)) ? again : parent) + piece);
}

function templatesOf(items: Items, from: number, to: number): Template[] {
  const depth = items.depth(from);
  const templates: Template[] = [];
  let first = from;
  for (let at = from; at <= to; at += 1) {
    if (at < to && (items.type(at) !== Token.Comma || items.depth(at) !== depth)) continue;
    if (at > first) templates.push(templateOf(items, first, at));
    first = at + 1;
  }
  return templates;
}

function templateOf(items: Items, from: number, to: number): Template {
  const isCombinator = (at: number): boolean =>
    items.type(at) === Token.Delim && items.depth(at) === 0 && ">+~".includes(items.written(at));
  const pieces: string[] = [];
  let piece = "";
  let first = from;
  for (let at = from; at <= to; at += 1) {
    const isParent = items.isDelim(at, "&");
    if (at < to && !isParent && !isCombinator(at)) continue;
    const afterParent = first > from && items.isDelim(first - 1, "&");
    if (first < at) piece += (afterParent && items.isSpaced(first) ? " " : "") + items.tidy(first, at, () => false);
    if (at === to) break;
    if (isParent) {
      pieces.push(piece + (at > from && items.isSpaced(at) && !/[ (]$/.test(piece) ? " " : ""));
      piece = "";
    } else piece += `${at > from && !(first === at && isCombinator(at - 1)) ? " " : ""}${items.written(at)} `;
    first = at + 1;
  }
  // A hole's length is that of the expression, which is no part of the selector.
  return [...pieces, piece].map((text) => (text.includes(HOLE) ? text.replace(/\ue000+/g, HOLE) : text));
}
