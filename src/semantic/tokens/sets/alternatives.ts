import { compareText, groupBy, unique } from "../../../model/collections.ts";
import { type Plan, type PlannedTheme, schemeNamedBy, themeOf } from "./plan.ts";
import type { TokenSet } from "./token-set.ts";

/** Something that defines tokens, with the path that names it. */
interface Candidate<T> {
  readonly item: T;
  readonly path: string;
  readonly names: readonly string[];
}

interface Alternative<T> {
  readonly item: T;
  /** What its path says and its rivals' do not. Empty for one that belongs to the default theme. */
  readonly switches: readonly string[];
}

const SHORTEST_NAME = 3;

/** The default theme takes all that do not redefine each other's names. Each of the others is named by its path. */
export function alternativesAmong<T>(candidates: readonly Candidate<T>[]): Alternative<T>[] {
  const owners = new Map<string, string>();
  return candidates.toSorted(byClaimToDefault).map(({ item, path, names }) => {
    const rivals = unique(names.flatMap((name) => owners.get(name) ?? []));
    if (rivals.length > 0) return { item, switches: differenceOf(path, rivals) };
    for (const name of names) owners.set(name, path);
    return { item, switches: [] };
  });
}

function byClaimToDefault<T>(a: Candidate<T>, b: Candidate<T>): number {
  const rankOf = ({ path }: Candidate<T>): number => {
    if (schemeNamedBy(path) === "dark") return 2;
    return wordsOf(path).some((word) => word === "light" || word === "default" || word === "base") ? 0 : 1;
  };
  return (
    rankOf(a) - rankOf(b) ||
    wordsOf(a.path).length - wordsOf(b.path).length ||
    b.names.length - a.names.length ||
    compareText(a.path, b.path)
  );
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** `dark` for `theme-dark.json` beside `theme-light.json`, and `brand-b` beside `brand-a`. */
function differenceOf(path: string, rivals: readonly string[]): string[] {
  const shared = new Set(rivals.flatMap(wordsOf));
  const segments = path.replace(/\.(json[c5]?|[cm]?[jt]s)(?=\/|$)/, "").split(/[/.]/);
  const switches = segments.flatMap((segment) => {
    const own = wordsOf(segment).filter((word) => !shared.has(word));
    if (own.length === 0) return [];
    return (own.join("").length < SHORTEST_NAME ? wordsOf(segment) : own).join("-");
  });
  return switches.length > 0 ? unique(switches) : [wordsOf(path).join("-")];
}

/** The plan of documents that nothing says how to combine. */
export function inferredPlan(sets: readonly [TokenSet, ...TokenSet[]]): Plan {
  const alternatives = alternativesAmong(
    sets.map((set) => ({
      item: set,
      path: set.name ? `${set.file.path}/${set.name}` : set.file.path,
      names: set.tokens.map(({ name }) => name),
    })),
  );
  const byTheme = groupBy(alternatives, ({ switches }) => switches.join("-"));
  const setsOf = (theme: string): TokenSet[] => byTheme.get(theme)?.map(({ item }) => item) ?? [];
  const themes = [...byTheme].map(([name, [first]]): PlannedTheme => {
    const switches = first?.switches ?? [];
    // `acme-dark` lies over `acme` and `dark`, and those over the default.
    return { theme: themeOf(switches, name === ""), sets: () => unique(["", ...switches, name]).flatMap(setsOf) };
  });
  return { origin: sets[0].file, tool: undefined, sets, themes, unread: [] };
}
