import type { FactSink } from "../model/facts.ts";
import { HOLE } from "../model/message.ts";

const EXPRESSION = String.raw`\$\{[^{}]{1,200}\}|[#@]?\{[^{}\n]{1,120}\}|\{\{[^\n]{1,120}?\}\}|<%[^\n]{1,120}?%>|%[sd]`;
const NAME = new RegExp(
  String.raw`--(?:(?<![\w<!-]--)(?:[\w\u00a1-\uffff-]|${EXPRESSION}){1,200}|(?<=["']--)(?=["']\s*\+))`,
  "g",
);
const EXPRESSIONS = new RegExp(`${EXPRESSION}|${HOLE}+`, "g");
/** No file that is only skimmed is large enough to have this many. */
const MOST_MENTIONS = 1_000_000;
const READ_BEFORE = /(var\(\s*|(getPropertyValue|removeProperty)\(\s*["'`]|[-:][([])$/i;
const SET_BEFORE = /(setProperty\(\s*["'`]|@property\s+|\bstyle\.)$/;
const SET_AFTER = /^["'`]?(\.\w+)?\]?\s*(:|=(?!=))/;
const CONTINUED = /^["'`]\s*[+.]\s*[\w$(]/;
/** A saved report quotes the very names that nothing defines. This is how its JSON, SARIF and HTML begin. */
const OWN_OUTPUT =
  /^(\{.*"(generated-by": "design-check|name": "Design Check)"|<!doctype.*"generator" content="Design Check")/is;

/** What the text on both sides of a name says of it. */
interface Language {
  readonly sets: (before: string, after: string) => boolean;
  /** A bare name in a string or an argument list goes to code that may read it or set it. */
  readonly handsOn: (before: string, after: string) => boolean;
}

const IN_STYLES: Language = {
  sets: (before, after) => SET_AFTER.test(after) || isBareDeclaration(before, after),
  handsOn: (before) => /["'`(,]\s*$/.test(before),
};

const IN_CODE: Language = {
  // `--name=value` is an option, and `style["--name"] = value` is not.
  sets: (_, after) => SET_AFTER.test(after) && !/^\s*=/.test(after),
  // The name is the whole of its string, or of an item in a list of names.
  handsOn: (before, after) => /(["'`(]|--[\w-]+,)\s*$/.test(before) && /^(\\?["'`]| ?\)| ?,\s*--)/.test(after),
};

/**
 * Finds custom property names in text that no reader takes apart: a script, a helper in another language,
 * the rest of an unreadable file. A name that code builds is kept with a hole where the expression stood.
 */
export function scanMentions(text: string, sink: Pick<FactSink, "mentions">): void {
  scan(text, IN_STYLES, sink);
}

/** As `scanMentions`, for a program. Its help texts and command lines have options that look like custom properties. */
export function scanCode(text: string, sink: Pick<FactSink, "mentions">): void {
  scan(text, IN_CODE, sink);
}

function scan(text: string, { sets, handsOn }: Language, { mentions }: Pick<FactSink, "mentions">): void {
  if (!text.includes("--") || OWN_OUTPUT.test(text.slice(0, 400))) return;
  for (const { 0: written, index } of text.matchAll(NAME)) {
    if (mentions.read.length + mentions.set.length >= MOST_MENTIONS) return;
    const before = text.slice(Math.max(0, index - 32), index);
    const after = text.slice(index + written.length, index + written.length + 24);
    const name = written.replace(EXPRESSIONS, HOLE) + (written.endsWith("-") && CONTINUED.test(after) ? HOLE : "");
    if (/^-+$/.test(name)) continue;
    if (READ_BEFORE.test(before)) mentions.read.push(name);
    else if (SET_BEFORE.test(before) || sets(before, after)) mentions.set.push(name);
    else {
      mentions.read.push(name);
      if (handsOn(before, after)) mentions.set.push(name);
    }
  }
}

/** Stylus needs no colon. What follows is a value, and not the prose that explains a command's option. */
function isBareDeclaration(before: string, after: string): boolean {
  return /\n[ \t]+$/.test(before) && /^ ([\d.#$-]|[\w-]+(\(|\s*\n))/.test(after);
}
