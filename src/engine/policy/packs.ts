import { RunError } from "../../model/errors.ts";
import { code } from "../../model/message.ts";
import type { Rule } from "../../model/rule.ts";
import { CATALOG } from "../../packs/catalog.generated.ts";
import type { Detector } from "../../packs/detector.ts";
import type { CatalogEntry, Pack, PackRequest } from "../../packs/pack.ts";
import { didYouMean } from "../../syntax/values/spelling.ts";

export const RECOMMENDED = "recommended";
export const STRICT = "strict";

/** The packs that have rules of their own, and so can be named. */
export const PACK_NAMES: readonly string[] = CATALOG.flatMap(({ pack, ids }) => (ids.length > 0 ? pack.name : []));

export interface Selection {
  /** In a fixed order, so that the digest does not depend on how they were named. */
  readonly packs: readonly string[];
  readonly rules: readonly Rule[];
  /** Each pack's records. */
  readonly texts: readonly string[];
  /** The ids that `strict` raises, when it is named. */
  readonly raised: readonly string[];
}

/** Each name is a pack, `recommended`, `strict`, or the id of one pack rule. Only those packs are loaded. */
export async function selectRules(names: readonly string[], request: PackRequest = {}): Promise<Selection> {
  for (const name of names) {
    const complaint = complaintAbout(name);
    if (complaint) throw new RunError(complaint);
  }
  const wanted = CATALOG.flatMap((entry) => {
    const ids = wantedIds(entry, names, request);
    return ids.length > 0 ? [{ entry, ids }] : [];
  });
  const loaded = await Promise.all(wanted.map(async ({ entry, ids }) => ({ ids, contents: await entry.load() })));
  return {
    packs: wanted.map(({ entry }) => entry.pack.name),
    rules: loaded.flatMap(({ contents, ids }) => contents.rules.filter(({ id }) => ids.includes(id))),
    texts: loaded.map(({ contents }) => contents.text),
    raised: names.includes(STRICT) ? CATALOG.flatMap(({ pack }) => pack.strict ?? []) : [],
  };
}

/** The selection with the rules that the config itself defines. */
export function withConfigured(
  selection: Selection,
  config: Readonly<Record<string, unknown>>,
  siteOf: (path: readonly string[]) => string,
): Selection {
  const defined = CATALOG.flatMap(({ pack: { name, rulesFrom } }) => {
    const rules = config[name] ? (rulesFrom?.(config[name], (path) => siteOf([name, ...path])) ?? []) : [];
    return rules.length > 0 ? [{ name, rules }] : [];
  });
  return {
    ...selection,
    packs: [...selection.packs, ...defined.map(({ name }) => name)],
    rules: [...selection.rules, ...defined.flatMap(({ rules }) => rules)],
  };
}

/** Whether a name is that of a pack whose rules the config defines, or of one of those rules. */
export function isConfigured(name: string): boolean {
  return CATALOG.some(({ pack }) => pack.rulesFrom && pack.name === name.split(":")[0]);
}

function wantedIds({ pack, ids }: CatalogEntry, names: readonly string[], request: PackRequest): readonly string[] {
  if (names.includes(pack.name) || (pack.recommended && (names.includes(RECOMMENDED) || names.includes(STRICT))))
    return ids;
  const named = ids.filter((id) => names.includes(id));
  return named.length === 0 && pack.isImpliedBy?.(request) ? ids : named;
}

/** What still runs when the rest is refused. */
export function selectDespiteRefusal(): Promise<Selection> {
  return selectRules(CATALOG.flatMap(({ pack }) => pack.evenIfRefused ?? []));
}

/** These packs, and all that they need. */
function withNeeded(names: readonly string[]): CatalogEntry[] {
  const reached = new Set(names);
  for (const name of reached)
    for (const needed of CATALOG.find(({ pack }) => pack.name === name)?.pack.needs ?? []) reached.add(needed);
  return CATALOG.filter(({ pack }) => reached.has(pack.name));
}

/** The packs whose hooks take part in a run of these, in the order that they are called in. */
export function activePacks(names: readonly string[]): Pack[] {
  const chosen = withNeeded(names).map(({ pack }) => pack);
  return [...chosen.filter(({ always }) => !always), ...CATALOG.flatMap(({ pack }) => (pack.always ? pack : []))];
}

/** The detectors that these packs may name. A registry may name any, so by default it is all of them. */
export async function loadDetectors(names?: readonly string[]): Promise<Detector[]> {
  const contents = await Promise.all((names ? withNeeded(names) : CATALOG).map(({ load }) => load()));
  return contents.flatMap(({ detectors }) => detectors);
}

/** Why a name selects nothing, if it does not. Until the ids of the config's rules are known, any of that kind passes. */
export function complaintAbout(name: string, configured?: readonly string[]): string | undefined {
  const packs = [RECOMMENDED, STRICT, ...PACK_NAMES];
  const known = [...packs, ...CATALOG.flatMap(({ ids }) => ids), ...(configured ?? [])];
  if (known.includes(name) || (isConfigured(name) && (!configured || !name.includes(":")))) return undefined;
  const hint = didYouMean(name, known) || `; the packs are ${packs.join(", ")}`;
  return `${code(name)} is not a ${name.includes(":") ? "pack rule" : "pack"}${hint}`;
}
