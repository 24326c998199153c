import { append, unique } from "../../../model/collections.ts";
import { HOLE } from "../../../model/message.ts";
import { referencesOf } from "../../../syntax/values/references.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Analysis, query } from "../../analysis.ts";
import { isDesignMd, type TokenBuild } from "./builds.ts";
import type { Platform } from "./style-dictionary.ts";

/** How a build turns a token's path into a custom property. */
export interface Naming {
  variableOf(name: string): string;
  /** What every name starts with, dashes included. */
  readonly prefix: string;
  /** A config says so, or the stylesheets really use names of this shape. */
  readonly evident: boolean;
}

type Casing = (path: readonly string[]) => string;

const LONGEST_PREFIX = 2;

/** As Style Dictionary splits a name: `UIBackground` is `UI` and `Background`. */
function wordsOf(path: readonly string[]): string[] {
  const spaced = path
    .join(" ")
    .replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1 $2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
export const kebabCase: Casing = (path) => wordsOf(path).join("-");

const NAME_TRANSFORMS: ReadonlyMap<string, Casing> = new Map<string, Casing>([
  ["kebab", kebabCase],
  ["snake", (path) => wordsOf(path).join("_")],
  ["constant", (path) => wordsOf(path).join("_").toUpperCase()],
  ["pascal", (path) => wordsOf(path).map(capital).join("")],
  ["camel", (path) => wordsOf(path).reduce((name, word) => name + (name ? capital(word) : word), "")],
]);

const asWritten: Casing = (path) =>
  path
    .join("-")
    .replace(/[^\p{L}\d_]+/gu, "-")
    .replace(/^-|-$/g, "");
/** What other tools and scripts make of a path. */
const CASINGS: readonly Casing[] = [
  kebabCase,
  (path) => asWritten(path.map((key) => key.replace(/([a-z\d])([A-Z])/g, "$1-$2"))).toLowerCase(),
  asWritten,
];

function pathOf(name: string, dropped: number): string[] {
  const path = name.split(".").filter((key) => key !== "$root");
  return path.slice(Math.min(dropped, path.length - 1));
}

export const namingOf = query((analysis: Analysis, build: TokenBuild): Naming => {
  const { prefix } = analysis.tokenSettings;
  const declared = prefix === undefined && build.platform ? declaredNaming(build.platform) : undefined;
  return declared ?? inferredNaming(analysis, build, prefix);
});

/** Undefined when a transform of the project's own may name the tokens. */
function declaredNaming({ prefix, transforms }: Platform): Naming | undefined {
  const last = transforms.findLast((name) => /name/i.test(name) || name.includes(HOLE));
  const casing = NAME_TRANSFORMS.get(/^name\/(?:cti\/)?(\w+)$/.exec(last ?? "")?.[1] ?? "");
  if (!casing || prefix === undefined) return undefined;
  return {
    variableOf: (name) => `--${casing([prefix, ...pathOf(name, 0)])}`,
    prefix: `--${casing([prefix])}`,
    evident: true,
  };
}

/** `color.text.muted` is `--color-text-muted`, unless a prefix, a dropped first group or another casing accounts for more names in use. */
function inferredNaming(analysis: Analysis, { origin, sets, platform }: TokenBuild, given: string | undefined): Naming {
  const names = unique(sets.flatMap(({ tokens }) => tokens.map(({ name }) => name)));
  const spellings = isDesignMd(origin) ? unique([...names, ...names.map(exported)]) : names;
  const written = given ?? platform?.prefix;
  let best = { prefix: written ? `${kebabCase([written])}-` : "", dropped: 0, casing: kebabCase, votes: 0 };
  for (const dropped of [0, 1]) {
    for (const casing of CASINGS) {
      const votes = new Map<string, number>([[best.prefix, 0]]);
      for (const ending of new Set(spellings.map((name) => casing(pathOf(name, dropped)))))
        for (const prefix of prefixesByEnding(analysis).get(ending) ?? [])
          votes.set(prefix, (votes.get(prefix) ?? 0) + 1);
      for (const [prefix, count] of votes) {
        // One name that happens to end like a token is weak evidence for a dropped group.
        if ((given === undefined || prefix === best.prefix) && count > best.votes && count > dropped)
          best = { prefix, dropped, casing, votes: count };
      }
    }
  }
  const variable = (name: string): string => `--${best.prefix}${best.casing(pathOf(name, best.dropped))}`;
  const { set, read } = namesInUse(analysis);
  const isInUse = (name: string): boolean => set.has(variable(name)) || read.has(variable(name));
  return {
    variableOf: isDesignMd(origin) ? (name) => variable(isInUse(name) ? name : exported(name)) : variable,
    prefix: `--${best.prefix}`,
    evident: best.votes > 0 || given !== undefined,
  };
}

/** DESIGN.md's exports use Tailwind's names for its groups. */
function exported(name: string): string {
  return name.replace(/^colors\./, "color.").replace(/^rounded\./, "radius.");
}

/** The custom properties that the project's styles and scripts set and read. */
export const namesInUse = query(({ files }: Analysis) => {
  const [set, read] = [new Set<string>(), new Set<string>()];
  for (const { facts } of files.filter(isInProduct)) {
    if (!facts.tokens) for (const name of facts.mentions.read) read.add(name);
    for (const { property, value } of facts.blocks.flatMap(({ declarations }) => declarations)) {
      if (property.startsWith("--")) set.add(property);
      if (value.includes("--")) for (const { name } of referencesOf(value)) read.add(name);
    }
  }
  return { set, read } as Readonly<Record<"set" | "read", ReadonlySet<string>>>;
});

function isInProduct({ role }: SourceFile): boolean {
  return role !== "test";
}

/** Each name in use, split after each of its first few words. */
const prefixesByEnding = query((analysis: Analysis): ReadonlyMap<string, readonly string[]> => {
  const prefixes = new Map<string, string[]>();
  const { set, read } = namesInUse(analysis);
  for (const variable of new Set([...set, ...read])) {
    const words = variable.slice(2).split("-");
    for (let length = 0; length <= Math.min(LONGEST_PREFIX, words.length - 1); length += 1) {
      const ending = words.slice(length).join("-");
      append(prefixes, ending, variable.slice(2, variable.length - ending.length));
    }
  }
  return prefixes;
});
