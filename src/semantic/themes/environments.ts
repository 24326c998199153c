import { groupBy, memoize, unique } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { alternativesOf } from "../../syntax/values/selector.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { PlacedBlock } from "../declarations.ts";
import { type Entry, entriesOf } from "../graph/entries.ts";
import { readConditions, schemeAskedBy } from "./conditions.ts";
import { ANY_THEME, meets, type Requirement, requirementOf } from "./requirements.ts";
import { rootDefinitions } from "./root-rules.ts";
import { skinOf } from "./skins.ts";
import { switchOf } from "./switches.ts";
import type { Theme } from "./theme.ts";
import { MOST_THEMES, switchSetsOf, themeWith } from "./themes-of-entry.ts";

export type { Activation, Theme } from "./theme.ts";

/** Where a lookup is made. Each is one object, so it can be the key of a query. */
export interface Environment {
  readonly entry: Entry;
  readonly theme: Theme;
}

export type Environments = readonly [Environment, ...Environment[]];

/** By the switches that are on, joined with line ends. */
const environmentWith = query((analysis: Analysis, entry: Entry) =>
  memoize((on: string): Environment => ({ entry, theme: themeWith(analysis, entry, on === "" ? [] : on.split("\n")) })),
);

/** Each theme of an entry, the default first. */
export const environmentsIn = query((analysis: Analysis, entry: Entry): Environments => {
  const [, ...others] = switchSetsOf(analysis, entry).slice(0, MOST_THEMES);
  const named = environmentWith(analysis, entry);
  return [named(""), ...others.map((on) => named(on.join("\n")))];
});

/** The stylesheets that give a token another value than some other file does. */
const contesting = query((analysis: Analysis): ReadonlySet<SourceFile> => {
  const files = new Set<SourceFile>();
  for (const definitions of rootDefinitions(analysis).values()) {
    const byFile = groupBy(definitions, ({ rule }) => rule.file);
    const isAgreed = definitions.every(({ declaration }) => declaration.value === definitions[0]?.declaration.value);
    if (byFile.size > 1 && !isAgreed) for (const file of byFile.keys()) files.add(file);
  }
  return files;
});

/** Such a stylesheet is judged by its own values. */
const asSeenFrom = query((analysis: Analysis, file: SourceFile): ((environment: Environment) => Environment) => {
  if (!contesting(analysis).has(file)) return (environment) => environment;
  return memoize(({ entry, theme }: Environment) => ({ entry, theme: { ...theme, sheet: file } }));
});

/** Each theme of each entry of a file. The first is the default theme of its first entry. */
export const environmentsOf = query((analysis: Analysis, file: SourceFile): Environments => {
  const [first, ...others] = entriesOf(analysis, file);
  const [head, ...rest] = environmentsIn(analysis, first);
  const seen = asSeenFrom(analysis, file);
  return [seen(head), ...[...rest, ...others.flatMap((entry) => environmentsIn(analysis, entry))].map(seen)];
});

const IN_ANY_THEME: readonly Requirement[] = [ANY_THEME];

const requirementsIn = query((analysis: Analysis, file: SourceFile) =>
  memoize((block: Block): readonly Requirement[] => {
    const [conditions, skin] = [readConditions(block.conditions), skinOf(analysis, file)];
    const alternatives = block.selectors.flatMap(alternativesOf);
    const all = (alternatives.length > 0 ? alternatives : [undefined]).map((alternative) =>
      requirementOf(analysis, alternative, conditions, skin),
    );
    return all.some(({ on, off }) => on.length + off.length === 0) ? IN_ANY_THEME : all;
  }),
);

/** What each selector of a rule asks of the theme. */
export function requirementsAt(analysis: Analysis, { file, block }: PlacedBlock): readonly Requirement[] {
  return requirementsIn(analysis, file)(block);
}

/** Those in which a rule can apply: one that is written under `.dark` applies in no other theme. */
export function environmentsAt(analysis: Analysis, placed: PlacedBlock): Environments {
  const all = environmentsOf(analysis, placed.file);
  const requirements = requirementsAt(analysis, placed);
  if (requirements[0] === ANY_THEME) return all;
  const [first, ...others] = all.filter(({ theme }) => requirements.some((each) => meets(theme, each)));
  return first ? [first, ...others] : [environmentFor(analysis, placed.file, requirements[0]?.on ?? [])];
}

/** The first environment of a file in which these switches are on. One is made for a theme that is not listed. */
export function environmentFor(analysis: Analysis, file: SourceFile, on: readonly string[]): Environment {
  const all = environmentsOf(analysis, file);
  const listed = all.find(({ theme }) => on.every((name) => theme.switches.has(name)));
  return listed ?? asSeenFrom(analysis, file)(environmentWith(analysis, all[0].entry)(unique(on).join("\n")));
}

/**
 * Whether a selector's key (`.dark`, `[data-theme=night]`) or a block's condition (`@media (prefers-color-scheme:dark)`)
 * holds for the root in this environment. Undefined when it switches no theme.
 */
export function isSwitchedOn(analysis: Analysis, { theme }: Environment, keyOrCondition: string): boolean | undefined {
  if (keyOrCondition.startsWith("@")) {
    const scheme = schemeAskedBy(keyOrCondition);
    return scheme && (scheme === "dark") === theme.switches.has("dark");
  }
  const name = switchOf(analysis, keyOrCondition);
  return name === undefined ? undefined : name === "" || theme.switches.has(name);
}

/** How a message names a theme. */
export function describeTheme({ name }: Pick<Theme, "name">): string {
  return name === "" ? "the default theme" : `the theme ${code(name)}`;
}

/** Whether a rule is for the system's dark scheme, where the tokens turn dark only under a class or an attribute. */
export function followsOtherSwitch(analysis: Analysis, { file, block }: PlacedBlock): boolean {
  if (!block.conditions.some((each) => each.startsWith("@media") && schemeAskedBy(each) === "dark")) return false;
  const { activations = [] } = environmentsOf(analysis, file).find(({ theme }) => theme.name === "dark")?.theme ?? {};
  return activations.length > 0 && activations.every(({ by }) => by === "selector");
}
