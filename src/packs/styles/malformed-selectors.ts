// What Selectors 4 §16 forbids, and the parser lets through.
import { type Block, OWN_CLASS } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { programAt } from "../../semantic/bindings/preprocessor/variables.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";

export const QUOTED = /"[^"]*"|'[^']*'|\\./g;

const WITH_ARGUMENT = "not|has|lang|dir|nth-(?:last-)?(?:child|of-type)";

/** Each with what is wrong and what to do, from the groups of its match. */
const FAULTS: readonly (readonly [RegExp, (...groups: string[]) => readonly [why: string, remedy: string]])[] = [
  [
    /(::?(?:before|after))(:(?:hover|focus(?:-[a-z]+)?|active|disabled|checked)|\.[\w-]+)(?![\w-])/,
    (element, state) => [`${code(state)} cannot follow ${code(element)}`, `write ${code(state + element)}`],
  ],
  [
    new RegExp(`(?<!:)(:(?:${WITH_ARGUMENT}))(?:\\(\\s*\\)|(?![\\w(-]))`),
    (name) => [`${code(name)} has no argument`, "give it one in parentheses, straight after its name"],
  ],
  [
    /[.#]([\w-]+)\*/,
    (start) => [
      `${code("*")} is no wildcard in a name`,
      `select by an attribute, as in ${code(`[class*="${start}"]`)}`,
    ],
  ],
  [
    /[\])]([a-z][\w-]*)/i,
    (tag) => [`the tag ${code(tag)} stands inside a compound`, "put it first, or put a space before it"],
  ],
  [/#(\d[\w-]*)/, (id) => [`${code(`#${id}`)} begins with a digit`, `write ${code(`[id="${id}"]`)}`]],
  [/(?<![>+~] )([>+~] [>+~])(?! >)/, (both) => [`${code(both)} is two combinators`, "delete one of them"]],
  [/([>+~])$/, (last) => [`nothing follows ${code(last)}`, "name what it leads to, or delete it"]],
];

/** A Sass partial, a mixin or a scope gives a rule its start. */
function hasNothingAround({ conditions, start, written }: Block, file: SourceFile): boolean {
  return !written && conditions.every((each) => /^@(media|supports)/.test(each)) && !programAt(file, { start });
}

export function malformed(
  selector: string,
  block: Block,
  file: SourceFile,
): Pick<Remark, "violation" | "remedy"> | undefined {
  // A mixin may nest rules that complete the selector.
  if (block.declarations.every(({ property }) => /^[($@]/.test(property))) return undefined;
  const bare = selector
    .trimEnd()
    .replace(QUOTED, "x")
    .replace(/\[[^\]]*\]/g, "[]");
  const said = (why: string, remedy: string): Pick<Remark, "violation" | "remedy"> => ({
    violation: `${why}, so the browser drops the whole rule`,
    remedy,
  });
  for (const [pattern, explain] of FAULTS) {
    const match = pattern.exec(bare);
    if (match) return said(...explain(...match.slice(1)));
  }
  const isAdrift = /^[>+~] (?!>)/.test(bare) && !bare.includes(OWN_CLASS) && hasNothingAround(block, file);
  return isAdrift
    ? said(`nothing stands before ${code(bare.charAt(0))}`, "name what it starts from, or delete it")
    : undefined;
}
