import { groupBy, unique } from "../../model/collections.ts";
import type { ThemeValue, TokenChange } from "../../model/tokens.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { asWritten, type Definitions, tokenCatalog, valuesByTheme } from "../../semantic/tokens/catalog.ts";
import { deprecationOf } from "../../semantic/tokens/deprecation.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { usesOf } from "../../semantic/tokens/uses.ts";
import { parseColor, toHex } from "../../syntax/values/color.ts";
import { partsOf, spell } from "../../syntax/values/parts.ts";

/** One token on both sides. */
interface Pair {
  readonly old: Definitions | undefined;
  readonly next: Definitions | undefined;
}

const MOST_THEMES = 8;

/**
 * The tokens that a change added, removed, renamed, deprecated or gave another value, with an entry for each
 * definition that it edited. One that only moved is not among them.
 */
export function tokenChanges(base: Analysis, head: Analysis): TokenChange[] {
  const [before, after] = [judgedIn(base), judgedIn(head)];
  const pairs = unique([...before.keys(), ...after.keys()]).map((key) => ({
    old: before.get(key),
    next: after.get(key),
  }));
  const renamed = renamings(base, head, pairs);
  const newNames = new Map([...renamed].map(([next, old]) => [old[0].name, next[0].name]));
  const gone = new Set(renamed.values());
  return pairs
    .filter(({ old }) => !old || !gone.has(old))
    .flatMap(({ old, next }) => changesTo({ old: old ?? (next && renamed.get(next)), next }, base, head, newNames));
}

function judgedIn(analysis: Analysis): Map<string, Definitions> {
  return new Map([...tokenCatalog(analysis)].filter(([, all]) => all.some(({ file }) => file.role === "judged")));
}

/** From each new name to its old one: a token went, and one came with the same values in every theme. */
function renamings(base: Analysis, head: Analysis, pairs: readonly Pair[]): Map<Definitions, Definitions> {
  const removed = pairs.flatMap(({ old, next }) => (old && !next ? [old] : []));
  const added = pairs.flatMap(({ old, next }) => (next && !old ? [next] : []));
  if (removed.length === 0 || added.length === 0) return new Map();
  const byMeaning = (analysis: Analysis, tokens: readonly Definitions[]): Map<string, Definitions[]> =>
    groupBy(tokens, (all) => JSON.stringify([all[0].variable[0], all[0].alias, ...valuesByTheme(analysis, all)]));
  const candidates = byMeaning(base, removed);
  // Where several share a value, their order pairs them, unless their numbers differ.
  return new Map(
    [...byMeaning(head, added)].flatMap(([meaning, list]) => {
      const olds = candidates.get(meaning) ?? [];
      return olds.length === list.length ? list.map((next, at) => [next, olds[at] as Definitions] as const) : [];
    }),
  );
}

function changesTo(
  { old, next }: Pair,
  base: Analysis,
  head: Analysis,
  newNames: ReadonlyMap<string, string>,
): TokenChange[] {
  const [token] = next ?? old ?? [];
  if (!token) return [];
  const from = old && next && old[0].name !== token.name ? old[0].name : undefined;
  const isDeprecated = old && next && !deprecationOf(base, old[0]) && deprecationOf(head, token) !== undefined;
  const [was, is] = [old, next].map(
    (all = [] as never) => new Map(all.map((each: Token) => [each.theme, asWritten(each)])),
  );
  // An alias that only follows a new name has not changed.
  const followed = (text: string): string => text.replace(/(--|[$@])?[\w.-]+/g, (name) => newNames.get(name) ?? name);
  const edited = unique([...(was?.keys() ?? []), ...(is?.keys() ?? [])]).filter((theme) => {
    const [before, after] = [was?.get(theme), is?.get(theme)];
    return (
      before !== after &&
      (before === undefined || after === undefined || meaningOf(followed(before)) !== meaningOf(after))
    );
  });
  const themes = edited.length === 0 && (from || isDeprecated) ? [token.theme] : edited;
  if (themes.length === 0) return [];
  const values = valuesOf(old && valuesByTheme(base, old), next && valuesByTheme(head, next));
  const uses = usesOf(next ? head : base, token).length;
  const change = !old ? "added" : !next ? "removed" : from ? "renamed" : isDeprecated ? "deprecated" : "changed";
  return themes.map((theme) => {
    const { file, start } = next?.find((each) => each.theme === theme) ?? token;
    const [before = null, after = null] = [was?.get(theme), is?.get(theme)];
    const place = { path: file.path, line: file.lines.position(start).line };
    return { name: token.name, uses, theme, before, after, change, formerly: from, ...place, values };
  });
}

/** A theme that gives no value of its own has the default theme's. Those that changed come first. */
function valuesOf(
  old: ReadonlyMap<string, string> = new Map(),
  next: ReadonlyMap<string, string> = new Map(),
): ThemeValue[] {
  const all = unique([...old.keys(), ...next.keys()]).map((theme) => ({
    theme,
    before: old.get(theme) ?? old.get("") ?? null,
    after: next.get(theme) ?? next.get("") ?? null,
  }));
  const rank = ({ theme, before, after }: ThemeValue): number => (theme === "" ? 0 : before === after ? 2 : 1);
  return all.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_THEMES);
}

function meaningOf(written: string): string {
  const color = parseColor(written);
  return color ? toHex(color) : spell(partsOf(written));
}
