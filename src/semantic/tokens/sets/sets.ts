import { append, groupBy } from "../../../model/collections.ts";
import { isJsonObject } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Analysis, query } from "../../analysis.ts";
import type { Entry } from "../../graph/entries.ts";
import { ABSENT, found, type Lookup, type Unread, unknown } from "../../lookup.ts";
import type { Token } from "../token.ts";
import { isDesignMd, isInReach, type TokenBuild, tokenBuilds } from "./builds.ts";
import { tokensOfBuild } from "./built-tokens.ts";
import { Documents } from "./documents.ts";
import { kebabCase, namingOf } from "./naming.ts";
import { isCopiedByHand, outputOf } from "./output.ts";
import type { TokenSet } from "./token-set.ts";

/**
 * The tokens of every token document, as their own tool builds them: for each name the definition that wins in the
 * default theme, and one more for each theme in which it comes to another value.
 */
export const builtTokens = query((analysis): readonly Token[] =>
  tokenBuilds(analysis).flatMap((build) => tokensOfBuild(analysis, build)),
);

const tokensByVariable = query((analysis) => groupBy(builtTokens(analysis), ({ variable }) => variable));

const buildByToken = query((analysis): ReadonlyMap<Token, TokenBuild> => {
  const builds = new Map<Token, TokenBuild>();
  for (const build of tokenBuilds(analysis))
    for (const token of tokensOfBuild(analysis, build)) builds.set(token, build);
  return builds;
});

const buildsByFile = query((_analysis, all: readonly TokenBuild[]): ReadonlyMap<SourceFile, readonly TokenBuild[]> => {
  const builds = new Map<SourceFile, TokenBuild[]>();
  for (const build of all)
    for (const file of new Set([build.origin, ...build.sets.map((set) => set.file)])) append(builds, file, build);
  return builds;
});

/** The builds in reach of an entry. */
export const buildsIn = query((analysis, entry: Entry): readonly TokenBuild[] =>
  tokenBuilds(analysis).filter(({ origin }) => isInReach(analysis, entry, origin)),
);

/** The builds that a file is a source of. */
export function buildsOf(
  analysis: Analysis,
  file: SourceFile,
  among: readonly TokenBuild[] = tokenBuilds(analysis),
): readonly TokenBuild[] {
  return buildsByFile(analysis, among).get(file) ?? [];
}

/** What a token file's aliases are resolved against: the first theme in which one of its tokens is in force. */
export const documentsOf = query((analysis: Analysis, file: SourceFile): Documents => {
  const merges = buildsOf(analysis, file).flatMap(({ variants }) => variants.map(({ documents }) => documents));
  const names = file.facts.tokens?.nodes.map(({ path }) => path.join(".")) ?? [];
  const own = merges.find((documents) => names.some((name) => documents.get(name)?.file === file));
  return own ?? merges[0] ?? new Documents([]);
});

/** Whether a built token's custom property exists for an entry, as far as its build goes. */
export function reaches(analysis: Analysis, entry: Entry, token: Token): boolean {
  const build = buildByToken(analysis).get(token);
  return build !== undefined && supplies(analysis, entry, build, token.variable);
}

/** A committed output that the entry loads is what the browser gets, whatever its sources say by now. */
function supplies(analysis: Analysis, entry: Entry, build: TokenBuild, variable: string): boolean {
  if (!isInReach(analysis, entry, build.origin)) return false;
  if (isDesignMd(build.origin)) return !isCopiedByHand(analysis, build);
  const output = outputOf(analysis, build);
  return !output || output.variables.has(variable) || !output.files.some((file) => entry.load(file));
}

/** The tokens that build a custom property for an entry. A part of a composite is found, and has none of its own. */
export function builtVariable(analysis: Analysis, entry: Entry, name: string): Lookup<readonly Token[]> {
  const tokens = (tokensByVariable(analysis).get(name) ?? []).filter((token) => reaches(analysis, entry, token));
  if (tokens.length > 0) return found(tokens);
  const builds = buildsIn(analysis, entry).filter((build) => supplies(analysis, entry, build, name));
  if (builds.some((build) => partVariables(analysis, build).has(name))) return found([]);
  for (const build of builds) {
    const unread = doubtAbout(analysis, build, name);
    if (unread) return unknown(unread);
  }
  return ABSENT;
}

/** A build may write a composite as one property for each of its parts. */
const partVariables = query((analysis, build: TokenBuild): ReadonlySet<string> => {
  const { variableOf } = namingOf(analysis, build);
  const names = new Set<string>();
  for (const { name, value, document, file } of tokensOfBuild(analysis, build)) {
    if (value !== undefined || !document) continue;
    const composite = documentsOf(analysis, file).resolve(document).value ?? document.node.value;
    for (const [index, layer] of (Array.isArray(composite) ? composite : [composite]).entries()) {
      for (const key of isJsonObject(layer) ? Object.keys(layer) : [])
        for (const path of [key, `${index + 1}.${key}`]) names.add(variableOf(`${name}.${path}`));
    }
  }
  return names;
});

function doubtAbout(analysis: Analysis, build: TokenBuild, variable: string): Unread | undefined {
  if (build.unread.length === 0 && build.sets.every(({ open }) => open.length === 0)) return undefined;
  const { prefix, variableOf } = namingOf(analysis, build);
  if (!variable.startsWith(prefix)) return undefined;
  const [group = ""] = kebabCase([variable.slice(prefix.length)]).split("-");
  const mayBuild = ({ open, file }: TokenSet): boolean =>
    open.some((name) => (name ? variable.startsWith(variableOf(name)) : file.text.toLowerCase().includes(group)));
  const set = build.sets.find(mayBuild);
  return set ? unreadPartOf(set) : build.unread[0];
}

export function unreadPartOf({ file }: TokenSet): Unread {
  return {
    why: `it may be in the part of ${code(file.path)} that could not be read`,
    remedy: file.format.reader === "script" ? "write those tokens out as data" : "mend that file",
  };
}

/** Whether `var()` with the token's name may be offered as a fix. */
export function isEvidentlyNamed(analysis: Analysis, token: Token): boolean {
  const build = buildByToken(analysis).get(token);
  return build !== undefined && namingOf(analysis, build).evident;
}

/** The names that other tokens point at or inherit, in any theme. */
const namesReadByTokens = query(
  (analysis, builds: readonly TokenBuild[]): ReadonlyMap<TokenBuild, ReadonlySet<string>> => {
    const read = new Map(builds.map((build) => [build, new Set<string>()]));
    for (const { documents } of builds.flatMap(({ variants }) => variants)) {
      for (const token of documents.tokens) {
        const sources = [...documents.resolve(token).targets, ...(token.inherited ? [token] : [])];
        for (const { file, node } of sources)
          for (const build of buildsOf(analysis, file, builds)) read.get(build)?.add(node.path.join("."));
      }
    }
    return read;
  },
);

export function isReadByTokens(
  analysis: Analysis,
  { file, name }: Token,
  among: readonly TokenBuild[] = tokenBuilds(analysis),
): boolean {
  return buildsOf(analysis, file, among).some((build) => namesReadByTokens(analysis, among).get(build)?.has(name));
}
