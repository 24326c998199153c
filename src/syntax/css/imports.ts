import type { Import } from "../../model/facts.ts";
import { decodeEscapes, Token } from "../values/scanner.ts";
import type { Items } from "./items.ts";

export const IMPORT_RULE = /^(import|use|forward|reference|plugin|config)$/;
/** Tailwind's options, which stand where a media list would. */
const TAILWIND_OPTION = /^(important$|(source|theme|prefix)\($)/;

/** The files that a statement names, from token `from` on. `conditions` are those that it stands in. */
export function importsOf(
  items: Items,
  from: number,
  { rule, start, conditions }: Required<Pick<Import, "rule" | "start" | "conditions">>,
): Import[] {
  const imports: Import[] = [];
  // Less's `@import (reference, optional) "a"`.
  let at = items.type(from) === Token.OpenParen ? after(items, from) : from;
  const options = at > from ? items.plain(from + 1, at - 1).split(/\s*,\s*/) : [];
  const isReference = options.some((option) => option.trim() === "reference");
  for (let specifier = specifierAt(items, at); specifier !== undefined; specifier = specifierAt(items, at)) {
    at = after(items, at);
    const isListed = items.type(at) === Token.Comma;
    imports.push({
      specifier,
      kind: "style",
      start,
      rule: isReference ? "reference" : rule,
      conditions: rule === "import" && !isListed ? [...conditions, ...conditionsFrom(items, at)] : conditions,
      ...(options.length > 0 && { options: options.map((option) => option.trim()) }),
    });
    if (!isListed) break;
    at += 1;
  }
  return imports;
}

/** The index that follows a token and all that it brackets. */
function after(items: Items, at: number): number {
  let next = at + 1;
  while (next < items.length && items.depth(next) > 0) next += 1;
  return items.type(at) === Token.Function || items.type(at) === Token.OpenParen ? next + 1 : next;
}

function specifierAt(items: Items, at: number): string | undefined {
  const written = items.written(at);
  if (items.type(at) === Token.Url) return decodeEscapes(written.slice(written.indexOf("(") + 1, -1).trim());
  if (items.type(at) === Token.String) return decodeEscapes(written.slice(1, -1));
  return /^url\($/i.test(written) ? specifierAt(items, at + 1) : undefined;
}

/** `layer()`, `supports()` and a media list, as the at-rules that they amount to. */
function conditionsFrom(items: Items, from: number): string[] {
  const isTight = (at: number): boolean => items.type(at) === Token.Colon || items.type(at - 1) === Token.Colon;
  const conditions: string[] = [];
  const media: string[] = [];
  for (let at = from; at < items.length; at = after(items, at)) {
    const [word, next] = [items.written(at).toLowerCase(), after(items, at)];
    if (word === "layer") conditions.push("@layer");
    else if (word === "layer(") conditions.push(`@layer ${items.tidy(at + 1, next - 1, isTight)}`);
    else if (word === "supports(") conditions.push(`@supports (${items.tidy(at + 1, next - 1, isTight)})`);
    else if (!TAILWIND_OPTION.test(word) && word !== "reference") media.push(items.tidy(at, next, isTight));
  }
  return media.length > 0 ? [...conditions, `@media ${media.join(" ").replaceAll(" ,", ",")}`] : conditions;
}
