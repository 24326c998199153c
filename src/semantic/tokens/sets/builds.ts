import { append, groupBy, memoize, unique } from "../../../model/collections.ts";
import { aliasLinks } from "../../../syntax/tokens/aliases.ts";
import { isProduct, type SourceFile } from "../../../workspace/workspace.ts";
import { type Analysis, query } from "../../analysis.ts";
import { type Entry, entriesOf } from "../../graph/entries.ts";
import { packageOf } from "../../graph/packages.ts";
import { inferredPlan } from "./alternatives.ts";
import { type Definition, Documents } from "./documents.ts";
import type { Plan, SetTheme } from "./plan.ts";
import { resolverPlan } from "./resolver.ts";
import { studioPlan } from "./studio.ts";
import { styleDictionaryPlans } from "./style-dictionary.ts";
import { type DocumentToken, mayDefine, setsIn, type TokenSet } from "./token-set.ts";
import { transformOf } from "./transforms.ts";

/** Tokens, counted once in each theme but the default. */
export const MOST_THEMED_TOKENS = 500_000;

/** One theme of a build, merged. */
export interface Variant {
  readonly theme: SetTheme;
  readonly documents: Documents;
}

/** Token sets as one tool builds them. */
export interface TokenBuild extends Omit<Plan, "themes"> {
  /** The default first. */
  readonly variants: readonly Variant[];
  /** The themes past the limit. */
  readonly unbuilt: readonly SetTheme[];
  /** The sets that its aliases may point into: its own, and where no tool lists them, all that its package can see. */
  reach(): readonly TokenSet[];
}

export const tokenBuilds = query((analysis: Analysis) => buildsAmong(analysis, analysis.files));

/** The builds that these files make up, with the sources that their resolvers and configs list. */
export function buildsAmong(analysis: Analysis, files: readonly SourceFile[]): TokenBuild[] {
  const plans = plansAmong(analysis, files);
  const sets = unique(plans.flatMap((plan) => plan.sets));
  let definitions: ReadonlyMap<string, readonly Definition[]> | undefined;
  let allowance = MOST_THEMED_TOKENS;
  return plans.map(({ themes, ...plan }): TokenBuild => {
    const own = new Set(plan.sets);
    const isSeen = memoize((set: TokenSet) => isInReach(analysis, entriesOf(analysis, plan.origin)[0], set.file));
    // An alias is not broken on a guess at how documents combine, so it may point at any that is in reach.
    const outside = memoize((name: string): Definition | undefined => {
      definitions ??= definitionsIn(sets);
      const all = definitions.get(name) ?? [];
      return all.find(({ set }) => own.has(set)) ?? all.find(({ set }) => isSeen(set));
    });
    const options = { outside: plan.tool ? undefined : outside, transform: transformOf({ ...plan, themes }) };
    const variants: Variant[] = [];
    for (const { theme, sets: merged } of themes) {
      if (variants.length > 0 && allowance <= 0) break;
      const list = merged();
      if (variants.length > 0) for (const { tokens } of list) allowance -= tokens.length + 1;
      variants.push({ theme, documents: new Documents(list, options) });
    }
    const unbuilt = themes.slice(variants.length).map(({ theme }) => theme);
    return { ...plan, variants, unbuilt, reach: () => (plan.tool ? plan.sets : sets.filter(isSeen)) };
  });
}

/** No import leads to a token document. It counts wherever its package does. */
export function isInReach(analysis: Analysis, entry: Entry, file: SourceFile): boolean {
  return (packageOf(analysis, file) === entry.package && entry.kind !== "bare") || entry.load(file) !== undefined;
}

function definitionsIn(sets: readonly TokenSet[]): Map<string, Definition[]> {
  const definitions = new Map<string, Definition[]>();
  for (const set of sets) for (const token of set.tokens) append(definitions, token.name, { set, token });
  for (const set of sets) for (const token of set.groups) append(definitions, token.name, { set, token });
  return definitions;
}

function plansAmong(analysis: Analysis, files: readonly SourceFile[]): Plan[] {
  const data = files.filter(({ format, role }) => format.reader === "tokens" && role !== "test" && role !== "vendored");
  const themed = data.flatMap((file) => resolverPlan(analysis, file) ?? studioPlan(analysis, file) ?? []);
  const configs = styleDictionaryPlans(analysis, files);
  // A resolver or Tokens Studio says how sets combine, and a config that lists them says how they are written.
  const inThemes = new Set(themed.flatMap(({ sets }) => sets));
  const configured = configs.filter(({ sets }) => sets.length > 0 && !sets.some((set) => inThemes.has(set)));
  const writers = configs.filter((plan) => plan.platform && !configured.includes(plan));
  const listed = new Set([...inThemes, ...configured.flatMap(({ sets }) => sets)]);
  const loose = looseSets(analysis, files, listed);
  const inferred = [...groupBy(loose, (set) => companyOf(analysis, set)).values()].map((sets) =>
    inferredPlan(sets as [TokenSet, ...TokenSet[]]),
  );
  const withPlatform = (plan: Plan): Plan => {
    const writer = writers.find(({ origin }) => packageOf(analysis, origin) === packageOf(analysis, plan.origin));
    return writer && !isDesignMd(plan.origin) ? { ...plan, platform: writer.platform } : plan;
  };
  return [...themed.map(withPlatform), ...configured, ...inferred.map(withPlatform)];
}

export function isDesignMd({ facts }: SourceFile): boolean {
  return facts.tokens?.format === "DESIGN.md";
}

/** The documents of a package go together. A DESIGN.md stands alone, and a build's output is no theme of its source. */
function companyOf(analysis: Analysis, { file }: TokenSet): string {
  return isDesignMd(file) ? file.path : `${packageOf(analysis, file).folder}\0${isProduct(file) ? "" : file.role}`;
}

/** The sets that no tool lists: the token documents, and the files that an alias shows to be among them. */
function looseSets(analysis: Analysis, files: readonly SourceFile[], listed: ReadonlySet<TokenSet>): TokenSet[] {
  const isDocument = ({ format, facts }: SourceFile): boolean =>
    format.reader !== "script" &&
    (facts.tokens !== undefined || (format.reader === "tokens" && facts.problems.length > 0));
  const unlistedIn = (file: SourceFile): TokenSet[] => setsIn(analysis, file).filter((set) => !listed.has(set));
  const loose = files.filter(isDocument).flatMap(unlistedIn);
  const defined = new Set([...loose, ...listed].flatMap(({ tokens }) => tokens.map(({ name }) => name)));
  let strays: TokenSet[] | undefined;
  for (let added = loose.filter(({ file }) => !isDesignMd(file)); added.length > 0; ) {
    const targets = added.flatMap(({ tokens }) =>
      aliasLinks(tokens.map(({ node }) => node)).flatMap((link) => link.targets),
    );
    const dangling = new Set(targets.filter((name) => !defined.has(name)));
    if (dangling.size === 0) break;
    strays ??= files.filter((file) => !isDocument(file) && mayHoldValues(file)).flatMap(unlistedIn);
    const isPointedAt = (set: TokenSet): boolean =>
      set.tokens.some(({ name }) => dangling.has(name)) ||
      (set.open.length > 0 && [...dangling].some((name) => mayDefine(set, name)));
    const sorted = groupBy(strays, isPointedAt);
    [added, strays] = [sorted.get(true) ?? [], sorted.get(false) ?? []];
    for (const set of added) {
      loose.push(set);
      for (const { name } of set.tokens) defined.add(name);
    }
  }
  return loose;
}

function mayHoldValues(file: SourceFile): boolean {
  const { path, format, text } = file;
  const mayBeSource = format.reader === "tokens" || (format.reader === "script" && /token/i.test(path));
  return mayBeSource && isProduct(file) && /\bvalue["']?\s*:/.test(text);
}

/** Each definition once, with the first merge in which it is in force. */
export function writtenTokens(builds: readonly TokenBuild[]): Map<DocumentToken, Documents> {
  const written = new Map<DocumentToken, Documents>();
  for (const { documents } of builds.flatMap(({ variants }) => variants))
    for (const token of documents.tokens) if (!token.inherited && !written.has(token)) written.set(token, documents);
  return written;
}
