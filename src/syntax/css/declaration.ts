import type { Declaration } from "../../model/facts.ts";
import { type Dialect, decodeEscapes, Token } from "../values/scanner.ts";
import type { Items } from "./items.ts";
import type { StyleSource } from "./source.ts";

/** The index of the colon, when the item reads as `name: value` from token `first` on; else -1. */
export function colonOf(items: Items, first: number, dialect: Dialect): number {
  let at = first;
  // Sass's `module.$name`.
  if (items.type(at) === Token.Ident && items.isDelim(at + 1, ".") && items.isDelim(at + 2, "$")) at += 2;
  // `$name`, and `*zoom`, the hack for old Internet Explorer that every other browser skips.
  if (items.isDelim(at, "$") || items.isDelim(at, "*")) at += 1;
  if (items.type(at) !== Token.Ident && !(dialect === "less" && items.type(at) === Token.AtKeyword)) return -1;
  at += 1;
  // Tailwind's `--color-*: initial`, and Less's merging `box-shadow+:`.
  if (items.isDelim(at, "*") || items.isDelim(at, "+")) at += items.written(at + 1) === "_" ? 2 : 1;
  return items.type(at) === Token.Colon ? at : -1;
}

/** `top: var(--a) b {`, where a semicolon is missing. It is no selector, and Chromium keeps it as a declaration. */
export function runsIntoBlock(items: Items, first: number): boolean {
  if (items.type(first) !== Token.Ident || items.type(first + 1) !== Token.Colon) return false;
  for (let at = first + 2; at < items.length; at += 1) {
    if (items.type(at) === Token.Function && items.depth(at) === 0 && /^(var|env|attr|if)\($/i.test(items.written(at)))
      return true;
  }
  return false;
}

/** In `@theme` Tailwind escapes a name itself, so `--spacing-0.5` and `--width-1/2` are sound. A browser drops them. */
export function themeColonOf(items: Items, first: number): number {
  if (!items.written(first).startsWith("--")) return -1;
  let at = first + 1;
  while (at < items.length && items.type(at) !== Token.Colon && !items.isSpaced(at)) at += 1;
  return items.type(at) === Token.Colon ? at : -1;
}

export function propertyOf(items: Items, first: number, colon: number): string {
  return propertyNamed(items.plain(first, colon));
}

export function propertyNamed(written: string): string {
  const name = decodeEscapes(written);
  return /^(--|[$@])/.test(name) ? name : name.toLowerCase().replace(/\+_?$/, "");
}

export function readDeclaration(
  items: Items,
  first: number,
  colon: number,
  prefix: string,
  { locate }: StyleSource,
): Declaration {
  let last = items.length;
  let important = false;
  // `!important`, and Sass's `!default` and `!global`.
  while (last - 2 > colon && items.isDelim(last - 2, "!") && items.type(last - 1) === Token.Ident) {
    const flag = decodeEscapes(items.written(last - 1)).toLowerCase();
    if (!/^(important|default|global|optional)$/.test(flag)) break;
    important ||= flag === "important";
    last -= 2;
  }
  const value = items.plain(colon + 1, last);
  const valueStart = locate(items.start(colon + 1));
  const verbatim = locate(items.start(colon + 1) + value.length) - valueStart === value.length;
  return {
    property: prefix + propertyOf(items, first, colon),
    value,
    valueStart: verbatim ? valueStart : -1,
    important,
    start: locate(items.start(first)),
    end: locate(items.end(items.length - 1)),
  };
}
