import type { Directive } from "../model/facts.ts";
import { Allowance } from "./limits.ts";

const KEYWORD = "design-check-ignore";
/** Each way to open a comment, with what closes it. */
const COMMENTS: readonly (readonly [opener: RegExp, closer: RegExp])[] = [
  [/(^|[^"'`])\{?\/\*+\s*$/, /\*\/\}?/],
  [/(^|[^"'`])<!--\s*$/, /-->/],
  [/\{\{!?--\s*$/, /--\}\}/],
  [/\{\{!\s*$/, /\}\}/],
  [/\{#-?\s*$/, /-?#\}/],
  [/<%-?\s*#\s*$/, /-?%>/],
  [/\{%-?\s*comment\s*-?%\}\s*$/, /\{%-?\s*endcomment\s*-?%\}/],
  [/\{%-?\s*#\s*$/, /-?%\}/],
  [/(^|[^"'`])(\/\/|#)[ \t]*$/, /\r?$/m],
];

/** `design-check-ignore <rule>[, <rule>] -- <reason>`, in a comment of any style. */
export function readDirectives(text: string): Directive[] {
  const directives: Directive[] = [];
  const allowance = new Allowance(100_000, "ignore comments");
  for (let at = text.indexOf(KEYWORD); at !== -1; at = text.indexOf(KEYWORD, at + 1)) {
    allowance.use(1, at);
    const before = text.slice(Math.max(0, at - 80), at);
    const after = text.slice(at + KEYWORD.length, at + 2000);
    const [opener, closer] = COMMENTS.find(([pattern]) => pattern.test(before)) ?? [];
    const [opening, closing] = [opener?.exec(before), closer?.exec(after)];
    if (!opening || !closing || /^[\w-]/.test(after)) continue;
    const [rules = "", ...reason] = after.slice(0, closing.index).split(/\s(?:--|—)(?:\s|$)/);
    const start = at - opening[0].length + (opening[1]?.length ?? 0);
    const end = at + KEYWORD.length + closing.index + closing[0].length;
    const names = rules.split(/[\s,]+/).filter((name) => name !== "");
    directives.push({ rules: names, reason: reason.join(" -- ").trim(), start, end, target: start });
  }
  return aimed(directives, text);
}

/** A comment alone on its line speaks of the next code, past any other such comments. */
function aimed(directives: readonly Directive[], text: string): Directive[] {
  const targets = new Map<number, number>();
  const spaces = /\s*/y;
  const lineStart = /(?<=(?:^|\n)[^\S\n]*)/y;
  for (const { start, end } of directives.toReversed()) {
    spaces.lastIndex = end;
    const next = end + (spaces.exec(text)?.[0].length ?? 0);
    lineStart.lastIndex = start;
    const isAlone = lineStart.test(text);
    targets.set(start, isAlone ? (targets.get(next) ?? next) : start);
  }
  return directives.map((directive) => ({ ...directive, target: targets.get(directive.start) ?? directive.start }));
}
