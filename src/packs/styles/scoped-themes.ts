import type { Block } from "../../model/facts.ts";
import { code, HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { parseSelector } from "../../semantic/elements/rule-index.ts";
import { scopeOf } from "../../semantic/elements/scope.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { viewsIn } from "../../semantic/graph/views.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";

type Verdict = Pick<Remark, "violation" | "remedy">;

const AFTER_GLOBAL = /^:global\(([^()]+)\)\s*([^\s,].*)/;
const LEAVES_SCOPE = /:(global|host)|::ng-deep/;

/** Why a scoped rule that asks for a theme on the page's root does not select what it means to. */
export function whyOutOfScope(
  analysis: Analysis,
  file: SourceFile,
  block: Block,
  selector: string,
): Verdict | undefined {
  const isAngular = viewsIn(analysis).encapsulated.has(file);
  if (!(block.scoped || isAngular) || block.written || selector.includes(HOLE)) return undefined;
  if (file.path.endsWith(".vue")) return isModule(file) ? undefined : lostAfterGlobal(selector);
  const [first, second] = (!LEAVES_SCOPE.test(selector) && parseSelector(analysis, selector)[0]?.compounds) || [];
  const [key = "", more] = first?.keys ?? [];
  const isSwitch = second && !first?.tag && !more && key.startsWith(".") && scopeOf(analysis, file).switchedOn(key);
  if (!isSwitch || mayBeGiven(analysis, file, key.slice(1))) return undefined;
  return {
    violation: `${code(key)} is scoped as the rest of ${code(selector)} is, so the page's own ${code(key)} does not switch the rule on`,
    remedy: `write ${code(`:${isAngular ? "host-context" : "global"}(${key})`)}`,
  };
}

function isModule({ text }: SourceFile): boolean {
  return /<style[^>]*\bmodule\b/.test(text);
}

/** Vue puts what is in the parentheses in the place of the whole selector. */
function lostAfterGlobal(selector: string): Verdict | undefined {
  const [, inside, rest] = AFTER_GLOBAL.exec(selector) ?? [];
  if (inside === undefined || !selector.startsWith(`:global(${inside}) `)) return undefined;
  return {
    violation: `Vue keeps only ${code(inside)} of ${code(selector)}, so the rule styles that and not ${code(rest ?? "")}`,
    remedy: `write ${code(`${inside} ${rest}`)}, since only its last part is scoped`,
  };
}

/** The markup that a stylesheet's scoped rules are for, with the scripts that name it. */
const usersOf = query((analysis, file: SourceFile): readonly SourceFile[] => {
  if (file.format.reader === "markup") return [file];
  const views = [...viewsIn(analysis).sheetsOf].flatMap(([view, sheets]) => (sheets.includes(file) ? view : []));
  return [...(importersIn(analysis).get(file) ?? []), ...views];
});

/** An element of the component's own may have the class. */
function mayBeGiven(analysis: Analysis, file: SourceFile, name: string): boolean {
  const users = usersOf(analysis, file);
  const mayGive = ({ text, facts }: SourceFile): boolean =>
    text
      .replace(/<style[\s\S]*?<\/style>/g, "")
      .replaceAll(`${name}:`, "")
      .includes(name) ||
    facts.classLists.some(
      ({ open, classes, moduleClasses }) =>
        open || [...classes, ...moduleClasses].some((each) => each.name.includes(HOLE)),
    ) ||
    facts.moduleKeys.some((each) => each.name.includes(HOLE));
  return users.length === 0 || users.some(mayGive);
}
