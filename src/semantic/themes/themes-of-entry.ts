import { groupBy, unique } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { parseColor } from "../../syntax/values/color.ts";
import { alternativesOf } from "../../syntax/values/selector.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { turnsLibraryDark } from "../bindings/known-libraries.ts";
import { readersOf } from "../bindings/readers.ts";
import type { Entry } from "../graph/entries.ts";
import { scriptTokens } from "../scripts/theme-tokens.ts";
import { isBaseSheet } from "../tailwind/base-sheet.ts";
import { blocksIn } from "../tailwind/blocks.ts";
import { builtTokens } from "../tokens/sets/sets.ts";
import type { Token } from "../tokens/token.ts";
import { readConditions } from "./conditions.ts";
import { soundsDark, themeNameOf } from "./names.ts";
import { meets, type Requirement, requirementOf } from "./requirements.ts";
import { filesWithRootRules, type RootDefinition, type RootRule, rootDefinitions, rootRulesIn } from "./root-rules.ts";
import { isHelper, keysInMarkup, switchersIn } from "./switches.ts";
import type { Activation, Theme } from "./theme.ts";

/** A file's sign that a theme exists. */
interface Sign extends Pick<Requirement, "on" | "activations"> {
  readonly file: SourceFile;
  readonly rule?: RootRule;
  /** It follows the system in one rule, and not for the page. */
  readonly isStray?: boolean;
}

/** A theme before it is completed with the defaults. */
interface Declared extends Pick<Requirement, "on" | "activations"> {
  /** The custom properties that it sets on the root. */
  readonly names: ReadonlySet<string>;
}

/** Past this many, the rest are judged only in the rules that are written for them. */
export const MOST_THEMES = 32;
/** As a value, and not as a member of a type's union. */
const NAMES_DARK = /(?<![^|]\| ?)["']dark["'](?! ?\|[^|])|useDark\(/;
const BY_SYSTEM: Activation = { by: "media", query: "(prefers-color-scheme: dark)" };

function followsSystem({ facts, text }: SourceFile): boolean {
  const isForPage = ({ selectors }: Block): boolean =>
    selectors.some((selector) => /^(:root|html|body)\S*$/.test(selector));
  return (
    /light-dark\(/i.test(text) ||
    facts.blocks.some((block) => isForPage(block) && readConditions(block.conditions).scheme)
  );
}

/** A dark theme needs no variables: rules for it, or one `light-dark()`, are enough. */
function darkSignsIn(analysis: Analysis, file: SourceFile): Sign[] {
  if (!/dark/i.test(file.text)) return [];
  for (const { selectors, conditions, declarations } of blocksIn(analysis, file)) {
    const read = readConditions(conditions);
    if (read.scheme || declarations.some(({ value }) => /light-dark\(/i.test(value)))
      return [{ file, on: ["dark"], activations: [BY_SYSTEM], isStray: !followsSystem(file) }];
    for (const alternative of selectors.filter((selector) => /dark/i.test(selector)).flatMap(alternativesOf)) {
      const { on, activations } = requirementOf(analysis, alternative, read, undefined);
      if (on.join() === "dark") return [{ file, on, activations }];
    }
  }
  return [];
}

function byScript(file: SourceFile): Sign {
  return { file, on: ["dark"], activations: [{ by: "provider" }] };
}

function signsOfTokens(tokens: readonly Token[], by: "provider" | "token set"): Sign[] {
  const themed = tokens.filter(({ theme }) => theme !== "");
  const firsts = new Map(themed.map((token) => [`${token.theme}\0${token.file.path}`, token]));
  return [...firsts.values()].map(({ file, theme }) => ({ file, on: [theme], activations: [{ by }] }));
}

const signsByTheme = query((analysis: Analysis): ReadonlyMap<string, readonly Sign[]> => {
  const ofRules = filesWithRootRules(analysis).flatMap((file) => {
    const rules = rootRulesIn(analysis, file);
    // `:root, .light` names the default theme, and makes no other.
    const forDefault = new Set(rules.filter(({ on }) => on.length === 0).map(({ block }) => block));
    const named = rules.filter(({ block, isOccasional }) => !forDefault.has(block) && !isOccasional);
    return named.map((rule): Sign => ({ file, rule, on: rule.on, activations: rule.activations }));
  });
  const signs = [
    ...ofRules,
    ...signsOfTokens(builtTokens(analysis), "token set"),
    ...signsOfTokens(scriptTokens(analysis), "provider"),
    ...analysis.files.flatMap((file) => (file.role === "test" ? [] : darkSignsIn(analysis, file))),
    ...analysis.files.filter((file) => isProduct(file) && turnsLibraryDark(file.text)).map(byScript),
  ];
  // Where no rule is for the dark theme, a script that switches to it shows that a library has them.
  const isUnstyled = !signs.some(({ on }) => on.some(soundsDark));
  const switching = isUnstyled ? switchersIn(analysis).filter(({ text }) => NAMES_DARK.test(text)) : [];
  return groupBy([...signs, ...switching.map(byScript)], ({ on }) => on.join(" "));
});

function declaredIn(analysis: Analysis, entry: Entry): Declared[] {
  return [...signsByTheme(analysis).values()].flatMap((all): Declared[] => {
    // A library's sheet has themes that the project may never switch on.
    const signs = all.filter(({ file }) => entry.load(file));
    if (!signs.some(({ file }) => isProduct(file) || file.role === "generated" || isBaseSheet(analysis, file)))
      return [];
    const declarations = signs.flatMap(({ rule }) => rule?.declarations ?? []);
    // One rule that follows the system does not switch on the tokens that only a selector does.
    const ways = signs.flatMap(({ isStray, activations }) => (isStray && declarations.length > 0 ? [] : activations));
    const activations = new Map(ways.map((each) => [JSON.stringify(each), each]));
    return [
      {
        on: signs[0]?.on ?? [],
        activations: [...activations.values()],
        names: new Set(declarations.map(({ declaration }) => declaration.property).filter((name) => !isHelper(name))),
      },
    ];
  });
}

const [FEWEST_DARK_FILES, SHARE_OF_DARK_FILES] = [3, 0.05];

/** A few rules for the dark theme, as in a logo, a pasted component or a dependency, do not make the page dark. */
export const hasDarkPage = query((analysis: Analysis, entry: Entry): boolean => {
  const signs = (signsByTheme(analysis).get("dark") ?? []).filter(({ file }) => entry.load(file));
  const isMore = ({ rule, activations }: Sign): boolean =>
    rule !== undefined || activations.some(({ by }) => by !== "media" && by !== "selector");
  const own = new Set(entry.package.files);
  const views = entry.package.files.filter((file) => isProduct(file) && file.facts.elements.length > 0);
  const fewest = Math.max(FEWEST_DARK_FILES, views.length * SHARE_OF_DARK_FILES);
  return signs.filter(({ file }) => own.has(file)).length >= fewest || signs.some(isMore);
});

const documentedNames = query((analysis: Analysis) => new Set(builtTokens(analysis).map(({ variable }) => variable)));

/** Only the sheets that define these names read them, and those set nothing on the bare root, so no page needs them. */
function areKeptToSkin(analysis: Analysis, names: readonly string[]): boolean {
  const homes = new Set(
    names.flatMap(
      (name) =>
        rootDefinitions(analysis)
          .get(name)
          ?.map(({ rule }) => rule.file) ?? [],
    ),
  );
  const readers = unique(names.flatMap((name) => readersOf(analysis).byName.get(name) ?? []));
  const isSkin = (file: SourceFile): boolean =>
    homes.has(file) && rootRulesIn(analysis, file).every(({ on }) => on.length > 0);
  return readers.length > 0 && readers.every(isSkin);
}

/**
 * Where the bare root lacks most of what a theme sets, some theme is always on. This picks the one that stands for
 * the default, on each axis that has none, with the names that only such themes supply.
 */
function defaultsAmong(analysis: Analysis, entry: Entry, declared: readonly Declared[]): Map<Declared, Set<string>> {
  const inMarkup = new Set([...keysInMarkup(analysis).onRoot].map((key) => themeNameOf(key).name));
  const preference = ({ on: [name = ""] }: Declared): number =>
    Number(inMarkup.has(name)) * 4 + Number(/^(light|default)$/.test(name)) * 2 - Number(soundsDark(name));
  const defaults = new Map<Declared, Set<string>>();
  const switches = new Set<string>();
  const hasBareRoot = (): boolean =>
    filesWithRootRules(analysis).some(
      (file) =>
        entry.load(file) &&
        rootRulesIn(analysis, file).some(
          ({ on, declarations }) =>
            on.length === 0 && declarations.some(({ declaration }) => parseColor(declaration.value)),
        ),
    );
  const isSupplied = (name: string): boolean =>
    documentedNames(analysis).has(name) ||
    (rootDefinitions(analysis).get(name) ?? []).some(({ rule }) => meets({ switches }, rule) && entry.load(rule.file));
  for (const theme of declared.filter(({ on }) => on.length === 1).toSorted((a, b) => preference(b) - preference(a))) {
    // A token that is named for one theme is none that each of them has to supply.
    const isItsOwn = (name: string): boolean => preference(theme) <= 0 && name.startsWith(`--${theme.on[0]}-`);
    const missing = [...theme.names].filter((name) => name.startsWith("--") && !isSupplied(name) && !isItsOwn(name));
    // Beside a root that has tokens of its own, a dark theme or a skin is an addition unless the markup starts in it.
    const isAddition =
      (preference(theme) < 0 || (preference(theme) === 0 && areKeptToSkin(analysis, missing))) && hasBareRoot();
    if (missing.length * 2 <= theme.names.size || isAddition) continue;
    defaults.set(theme, new Set(missing));
    switches.add(theme.on[0] ?? "");
  }
  return defaults;
}

/** The scheme that the theme's root rules set, else the one that its name suggests. */
function schemeOf(analysis: Analysis, entry: Entry, switches: ReadonlySet<string>): Theme["scheme"] {
  const inForce = (property: string): RootDefinition | undefined =>
    (rootDefinitions(analysis).get(property) ?? [])
      .filter(({ rule }) => !rule.isOccasional && meets({ switches }, rule) && entry.load(rule.file))
      .toSorted((a, b) => a.rule.on.length - b.rule.on.length)
      .at(-1);
  // A page that is turned dark by a filter is written in light colours.
  if (inForce("filter")?.declaration.value.includes("invert(")) return "light";
  const declared = inForce("color-scheme");
  const words = declared?.declaration.value.toLowerCase().split(/\s+/) ?? [];
  if (words.includes("dark") && !words.includes("light")) return "dark";
  const isLight = words.includes("light") && !words.includes("dark") && (declared?.rule.on.length ?? 0) > 0;
  return !isLight && [...switches].some(soundsDark) ? "dark" : "light";
}

const declaredThemes = query((analysis: Analysis, entry: Entry) => {
  const declared = declaredIn(analysis, entry);
  return { declared, defaults: defaultsAmong(analysis, entry, declared) };
});

/** The theme in which these switches are on, with the default of each axis that they leave alone. */
export function themeWith(analysis: Analysis, entry: Entry, on: readonly string[]): Theme {
  const { declared, defaults } = declaredThemes(analysis, entry);
  const parts = declared.filter((theme) => theme.on.every((name) => on.includes(name)));
  const isReplaced = (needed: ReadonlySet<string>): boolean =>
    [...needed].filter((name) => parts.some(({ names }) => names.has(name))).length * 2 >= needed.size;
  const kept = [...defaults].flatMap(([theme, needed]) => (isReplaced(needed) ? [] : [theme]));
  const switches = new Set([...on, ...kept.flatMap((theme) => theme.on)]);
  const own = on.length > 0 ? parts.filter((theme) => theme.on.length === on.length) : kept;
  return {
    name: (on.length > 0 ? on : [...switches]).join(" "),
    switches,
    activations: own.flatMap(({ activations }) => activations),
    scheme: schemeOf(analysis, entry, switches),
  };
}

/** The switches of each theme of an entry, the default first, however many there are. */
export function switchSetsOf(analysis: Analysis, entry: Entry): (readonly string[])[] {
  const { declared, defaults } = declaredThemes(analysis, entry);
  return unique([[], ...declared.filter((theme) => !defaults.has(theme)).map(({ on }) => on)]);
}
