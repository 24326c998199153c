import type { Block } from "../../model/facts.ts";
import { code, HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { programAt } from "../../semantic/bindings/preprocessor/variables.ts";
import { parseSelector } from "../../semantic/elements/rule-index.ts";
import { scopeOf } from "../../semantic/elements/scope.ts";
import { hasOwnModule } from "../../semantic/elements/scoping.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { viewsIn } from "../../semantic/graph/views.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";

type Verdict = Pick<Remark, "violation" | "remedy">;

const AFTER_GLOBAL = /^:global\(([^()]+)\) ([^\s,].*)/;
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
  if (file.path.endsWith(".vue")) return lostAfterGlobal(file, block, selector);
  const [first, second] = (!LEAVES_SCOPE.test(selector) && parseSelector(analysis, selector)[0]?.compounds) || [];
  const [key = "", more] = first?.keys ?? [];
  const isSwitch = second && !first?.tag && !more && key.startsWith(".") && scopeOf(analysis, file).switchedOn(key);
  if (!isSwitch || classesGivenIn(analysis, file)(key.slice(1))) return undefined;
  return {
    violation: `${code(key)} is scoped as the rest of ${code(selector)} is, so the page's own ${code(key)} does not switch the rule on`,
    remedy: `write ${code(`:${isAngular ? "host-context" : "global"}(${key})`)}`,
  };
}

/** Vue puts what is in the parentheses in the place of the whole selector. Only a preprocessor joins nested ones first. */
function lostAfterGlobal(file: SourceFile, block: Block, selector: string): Verdict | undefined {
  const [, inside, rest = ""] = AFTER_GLOBAL.exec(selector) ?? [];
  const isOneSelector = file.text.startsWith(":global(", block.start) || programAt(file, block) !== undefined;
  if (inside === undefined || !isOneSelector || hasOwnModule(file)) return undefined;
  const bare = rest.replace(/:global\(([^()]+)\)/g, "$1");
  return {
    violation: `Vue keeps only ${code(inside)} of ${code(selector)}, so the rule styles that and not ${code(bare)}`,
    remedy: `write ${code(bare === rest ? `${inside} ${rest}` : `:global(${inside} ${bare})`)}`,
  };
}

/** The markup that a stylesheet's scoped rules are for, with the scripts that name it. */
const usersOf = query((analysis, file: SourceFile): readonly SourceFile[] => {
  if (file.format.reader === "markup") return [file];
  const views = [...viewsIn(analysis).sheetsOf].flatMap(([view, sheets]) => (sheets.includes(file) ? view : []));
  return [...(importersIn(analysis).get(file) ?? []), ...views];
});

/** Whether an element of the component's own may have a class. */
const classesGivenIn = query((analysis, file: SourceFile) => {
  const users = usersOf(analysis, file);
  const isOpen = ({ facts: { elements, classLists, moduleKeys } }: SourceFile): boolean =>
    elements.some(
      ({ tag, passesClass }) => tag === "html" || tag === "body" || (passesClass && file.format.reader === "markup"),
    ) ||
    classLists.some(({ open, classes }) => open || classes.some(({ name }) => name.includes(HOLE))) ||
    moduleKeys.some(({ name }) => name.includes(HOLE));
  const isAny = users.length === 0 || users.some((user) => isOpen(user) || handsOnModule(user));
  // A variant of Tailwind's runs on into its utility.
  const words = new Set(
    users.flatMap(
      ({ text }) => text.replace(/<style[\s\S]*?<\/style>/g, "").match(/[\w-]+(?![\w-]|:[a-z[-]+-)/g) ?? [],
    ),
  );
  return (name: string): boolean => isAny || words.has(name);
});

/** It gives a whole CSS module to something that may read any key. */
function handsOnModule({ text, facts: { links } }: SourceFile): boolean {
  const locals = links.flatMap(({ imports }) =>
    Object.keys(imports).filter((local) => /\.(s?css|less)$/.test(imports[local]?.specifier ?? "")),
  );
  return locals.some((local) => ["}", ")", ",", " }"].some((after) => text.includes(local + after)));
}
