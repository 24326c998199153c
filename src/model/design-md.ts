import type { Span } from "./facts.ts";

/** The DESIGN.md format, version "alpha": its vocabulary, and what a reader learns from one such file. */

export const TOKEN_GROUPS = ["colors", "typography", "rounded", "spacing", "components"] as const;
export type TokenGroup = (typeof TOKEN_GROUPS)[number];

export const SCHEMA_KEYS: readonly string[] = ["version", "name", "description", "omitted", ...TOKEN_GROUPS];

export const TYPOGRAPHY_PROPERTIES: readonly string[] =
  "fontFamily fontSize fontWeight lineHeight letterSpacing fontFeature fontVariation".split(" ");

export const COMPONENT_PROPERTIES: readonly string[] =
  "backgroundColor textColor typography rounded padding size height width".split(" ");

/** The level-2 sections in their order, each with every title that it may have. */
export const SECTIONS: readonly (readonly [string, ...string[]])[] = [
  ["Overview", "Brand & Style"],
  ["Colors"],
  ["Typography"],
  ["Layout", "Layout & Spacing"],
  ["Elevation & Depth", "Elevation"],
  ["Shapes"],
  ["Components"],
  ["Do's and Don'ts"],
];

export const DIMENSION = /^-?(\d+(\.\d+)?|\.\d+)(px|em|rem)$/;
export const HEX_COLOR = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

export const SPEC_MARKER = "# gstack: design-md-format=spec";
export const KEEP_MARKER = "<!-- gstack: design-md-format=legacy-keep -->";

export type Scalar = string | number | boolean | null;

/** A key of the YAML with what it holds, or an item of a list. The span starts at the key. */
export interface Entry extends Span {
  readonly key: string;
  /** Where the key ends, as it is written. */
  readonly keyEnd: number;
  /** Where the value begins. */
  readonly valueStart: number;
  readonly form: "scalar" | "map" | "list";
  /** Null for a map or a list. For one that lacks its quotes, what its author meant. */
  readonly value: Scalar;
  readonly entries: readonly Entry[];
  /** YAML takes a bare `#fff` for a comment and a bare `{a.b}` for a map. */
  readonly unquoted?: "color" | "reference";
}

export interface Section extends Span {
  readonly title: string;
}

/** Something wrong with the YAML as such. */
export interface YamlFault extends Span {
  readonly cause: string;
  readonly remedy: string;
}

/** A key that its map, or an earlier block, already has. */
export interface RepeatedKey extends Span {
  readonly name: string;
  readonly first: number;
  readonly acrossBlocks: boolean;
}

export interface DesignMd {
  /** `prose` has the format's sections and no YAML; `legacy` has the headings that came before the format. */
  readonly form: "spec" | "prose" | "legacy";
  /** The top-level keys of the front matter and of the fenced blocks that hold tokens. */
  readonly entries: readonly Entry[];
  readonly sections: readonly Section[];
  readonly faults: readonly YamlFault[];
  readonly repeats: readonly RepeatedKey[];
  /** The `---` of a token block that is not at the top of the file, where alone it is front matter; or where that line is missing. */
  readonly strayFrontMatter?: Span | undefined;
}

/** Titles that differ only in case, spacing, emphasis, `&` for "and" or the kind of apostrophe are one. */
export function foldTitle(title: string): string {
  return title
    .normalize("NFC")
    .toLowerCase()
    .replace(/[*_`'’]/g, "")
    .replace(/&(amp;)?/g, " and ")
    .replace(/\s+/g, " ")
    .trim();
}

const RANKS: ReadonlyMap<string, number> = new Map(
  SECTIONS.flatMap((titles, rank) => titles.map((title) => [foldTitle(title), rank] as const)),
);

/** A known section's place in the order. */
export function rankOf(title: string): number | undefined {
  return RANKS.get(foldTitle(title));
}

export function entryIn(entries: readonly Entry[] | undefined, key: string): Entry | undefined {
  return entries?.find((entry) => entry.key === key);
}

/** The name in a value that is one reference and nothing else. */
export function referenceIn(value: Scalar): string | undefined {
  return typeof value === "string" ? /^\{([^{}"':;,]+)\}$/.exec(value)?.[1]?.trim() : undefined;
}

/** An entry with the keys that lead to it, joined by dots. */
export interface NamedEntry {
  readonly name: string;
  readonly path: readonly string[];
  readonly entry: Entry;
}

/** Every key under these, at any depth, each before those that it holds. The items of a list are not keys. */
export function namedEntries(entries: readonly Entry[], outer: readonly string[] = []): NamedEntry[] {
  return entries.flatMap((entry) => {
    const path = [...outer, entry.key];
    return [{ name: path.join("."), path, entry }, ...(entry.form === "map" ? namedEntries(entry.entries, path) : [])];
  });
}

/** The tokens of one group: the leaves of a scale, or each style of `typography` and each component. */
export function tokensIn({ entries }: Pick<DesignMd, "entries">, group: TokenGroup): NamedEntry[] {
  const holder = entryIn(entries, group);
  const members = holder?.form === "map" ? holder.entries : [];
  return group === "typography" || group === "components"
    ? members.map((entry) => ({ name: `${group}.${entry.key}`, path: [group, entry.key], entry }))
    : namedEntries(members, [group]).filter(({ entry }) => entry.form !== "map");
}
