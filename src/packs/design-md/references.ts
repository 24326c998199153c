import { memoizeWeakly } from "../../model/collections.ts";
import { type DesignMd, type NamedEntry, namedEntries, referenceIn, TOKEN_GROUPS } from "../../model/design-md.ts";

const EMBEDDED = /\{([\w-]+(?:\.[\w-]+)+)\}/g;

/** Every key of the YAML by its dotted name, which is what a reference spells. */
export const entriesByName: (document: DesignMd) => ReadonlyMap<string, NamedEntry> = memoizeWeakly(
  ({ entries }: DesignMd) => new Map(namedEntries(entries).map((named) => [named.name, named])),
);

export function isInGroup({ path }: NamedEntry): boolean {
  return TOKEN_GROUPS.some((group) => group === path[0]);
}

/** The names that a value refers to: itself, or those within it, as in `1px solid {colors.line}`. */
export function referencesIn({ entry: { value } }: NamedEntry): string[] {
  const whole = referenceIn(value);
  if (whole !== undefined) return [whole];
  return typeof value === "string" ? [...new Set([...value.matchAll(EMBEDDED)].map(([, name = ""]) => name))] : [];
}

export interface Chain {
  /** How many references lead to the value. */
  readonly length: number;
  /** The entry that holds the value. Undefined when the chain breaks or loops. */
  readonly end: NamedEntry | undefined;
  readonly isInCycle: boolean;
}

/** Where each entry's chain of whole references leads. Each link is followed once. */
export const chainsOf: (document: DesignMd) => ReadonlyMap<NamedEntry, Chain> = memoizeWeakly((document: DesignMd) => {
  const byName = entriesByName(document);
  const chains = new Map<NamedEntry, Chain>();
  for (const first of byName.values()) {
    const walked = new Set<NamedEntry>();
    let at: NamedEntry | undefined = first;
    while (at && !chains.has(at) && !walked.has(at)) {
      const name = referenceIn(at.entry.value);
      if (name === undefined) chains.set(at, { length: 0, end: at, isInCycle: false });
      else {
        walked.add(at);
        at = byName.get(name);
      }
    }
    const links = [...walked];
    const loop = at ? links.indexOf(at) : -1;
    const { length = 0, end } = (at && chains.get(at)) ?? {};
    for (const [index, link] of links.entries())
      chains.set(link, { length: length + links.length - index, end, isInCycle: loop !== -1 && index >= loop });
  }
  return chains;
});

export type Kind = "colour" | "dimension" | "type style";

const KINDS: ReadonlyMap<string, Kind> = new Map([
  ["backgroundColor", "colour"],
  ["textColor", "colour"],
  ["typography", "type style"],
  ...["rounded", "padding", "size", "height", "width", "fontSize", "letterSpacing"].map(
    (property) => [property, "dimension"] as const,
  ),
]);

/** What the format says that an entry at this path holds. */
export function kindAt({ path }: NamedEntry): Kind | undefined {
  const [group] = path;
  if (group === "colors") return "colour";
  if (group === "rounded" || group === "spacing") return "dimension";
  if (group === "typography" && path.length === 2) return "type style";
  return path.length > 2 && (group === "typography" || group === "components")
    ? KINDS.get(path.at(-1) ?? "")
    : undefined;
}
