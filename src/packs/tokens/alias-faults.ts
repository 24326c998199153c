import { append, memoize } from "../../model/collections.ts";
import { code, listOf, plural } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Unread } from "../../semantic/lookup.ts";
import { deprecatedNames } from "../../semantic/tokens/deprecation.ts";
import { MOST_THEMED_TOKENS, type TokenBuild, type Variant } from "../../semantic/tokens/sets/builds.ts";
import { type AliasFault, type Documents, isWholeAlias } from "../../semantic/tokens/sets/documents.ts";
import { MOST_INHERITED } from "../../semantic/tokens/sets/inheritance.ts";
import { builtTokens, unreadPartOf } from "../../semantic/tokens/sets/sets.ts";
import { type DocumentToken, mayDefine } from "../../semantic/tokens/sets/token-set.ts";
import { nameIn, outerNames } from "../../syntax/tokens/aliases.ts";
import { Speller, type Suggestion } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";
import { renamedTo } from "./successors.ts";

/** One broken link, with the themes in which it is broken. */
interface Broken {
  readonly token: DocumentToken;
  readonly fault: AliasFault | { readonly reference: string; readonly kind: "type" };
  readonly variants: [Variant, ...Variant[]];
}

const MOST_EDITS = 2;

/** What is wrong with the aliases of one file, in each theme of the builds that it is a source of. */
export function documentFaults(analysis: Analysis, file: SourceFile, builds: readonly TokenBuild[]): Remark[] {
  const remarks = new Map<string, Remark>();
  for (const build of builds) {
    for (const broken of brokenIn(analysis, build).get(file) ?? []) {
      const remark = describe(analysis, build, broken);
      const key = `${remark.start} ${remark.subject}`;
      if (remarks.get(key)?.verdict !== "VIOLATION") remarks.set(key, remark);
    }
  }
  return [...remarks.values(), ...builds.filter(({ origin }) => origin === file).flatMap(unbuiltThemes)];
}

const brokenIn = query((_analysis, { variants }: TokenBuild): ReadonlyMap<SourceFile, readonly Broken[]> => {
  const byFile = new Map<SourceFile, Broken[]>();
  const known = new Map<string, Broken>();
  for (const variant of variants) {
    for (const { token, fault } of faultsIn(variant.documents)) {
      const key = `${token.file.path}\0${token.node.start}\0${token.name}\0${fault.reference}`;
      const seen = known.get(key);
      if (seen) {
        if (seen.variants.at(-1) !== variant) seen.variants.push(variant);
        continue;
      }
      const broken: Broken = { token, fault, variants: [variant] };
      known.set(key, broken);
      append(byFile, token.file, broken);
    }
  }
  return byFile;
});

function* faultsIn(documents: Documents): Generator<Omit<Broken, "variants">> {
  for (const { group, fault } of documents.brokenGroups) yield { token: group, fault };
  for (const token of documents.tokens) {
    if (token.inherited) continue;
    const { faults, targets, type } = documents.resolve(token);
    for (const fault of faults) yield { token, fault };
    const [target] = typeof token.node.value === "string" && isWholeAlias(token.node.value) ? targets : [];
    if (target && [type, documents.resolve(target).type].sort().join() === "color,dimension")
      yield { token, fault: { reference: target.name, kind: "type" } };
  }
}

function unbuiltThemes({ origin, unbuilt }: TokenBuild): Remark[] {
  if (unbuilt.length === 0) return [];
  const site = { file: origin, anchor: "", start: 0, end: 0, subject: "themes" };
  const violation = `its themes come to more than ${plural(MOST_THEMED_TOKENS, "token")}, and ${plural(unbuilt.length, "theme")} could not be built`;
  return [{ ...site, verdict: "UNJUDGEABLE", violation, remedy: "keep fewer themes in one build" }];
}

function describe(analysis: Analysis, build: TokenBuild, broken: Broken): Remark {
  const { token, fault, variants } = broken;
  const { file, node } = token;
  const name = nameIn(fault.reference);
  const { documents } = variants[0];
  const site = { file, anchor: token.name, start: node.start, end: node.end, subject: name };
  const common = { ...site, verdict: "VIOLATION", measure: variants.length } as const;
  const points = `${code(token.name)} points at ${code(fault.reference)}`;
  const where = themesOf(build, broken);
  switch (fault.kind) {
    case "type": {
      const { type } = documents.resolve(token);
      const other = type === "color" ? "dimension" : "color";
      const violation = `${code(token.name)} is a ${type} and points at ${code(name)}, which is a ${other}${where}`;
      return { ...common, violation, remedy: `point it at a ${type} token` };
    }
    case "cycle": {
      const remedy = "give one token in the cycle a value of its own";
      return { ...common, violation: `${points}, which leads back to it${where}`, remedy };
    }
    case "size": {
      const violation = `${points}, and inheritance then makes more than ${MOST_INHERITED} tokens, which are not followed`;
      return { ...site, verdict: "UNJUDGEABLE", violation, remedy: "extend smaller groups" };
    }
    case "group": {
      const member = documents.find(`${name}.$root`)?.name ?? namesOf(analysis, build).firstIn.get(name);
      const remedy = member
        ? `point it at one of the group's tokens, such as ${code(`{${member}}`)}`
        : "point it at a token";
      return { ...common, violation: `${points}, which is a group and has no value${where}`, remedy };
    }
    case "missing": {
      const unread = doubtAbout(analysis, build, fault.reference);
      if (unread)
        return { ...site, verdict: "UNJUDGEABLE", violation: `${points}, and ${unread.why}`, remedy: unread.remedy };
      const remark: Remark = { ...common, ...missing(analysis, build, broken, points) };
      return { ...remark, against: (base) => renamed(remark, token, analysis, base) };
    }
  }
}

/** " in the theme `light`", or nothing when the link is broken in every theme that has the token. */
function themesOf(build: TokenBuild, { token, variants }: Broken): string {
  const holders = build.variants.filter(({ documents }) => documents.get(token.name)?.node === token.node);
  const isEverywhere = variants.length >= holders.length && (!build.tool || variants.length === build.variants.length);
  if (isEverywhere) return "";
  const names = variants.map(({ theme }) => (theme.name ? code(theme.name) : "default"));
  if (names.join() === "default") return " in the default theme";
  return ` in the ${names.length > 1 ? "themes" : "theme"} ${listOf(names)}`;
}

function missing(
  analysis: Analysis,
  build: TokenBuild,
  broken: Broken,
  points: string,
): Pick<Remark, "violation" | "remedy" | "edit"> {
  const { token, fault, variants } = broken;
  const name = nameIn(fault.reference);
  const names = namesOf(analysis, build);
  const definer = names.definers.get(name);
  if (definer) {
    const violation = `${points}, which is not defined${themesOf(build, broken)}`;
    return {
      violation,
      remedy: `define it there too, as ${code(definer.path)} does, or point at a token that every theme has`,
    };
  }
  const definers = build.tool ? `no source of ${code(build.origin.path)}` : "no token document";
  const violation = `${points}, which ${definers} defines`;
  const near = names.nearest(name);
  const isSound = near && near.name !== token.name && variants.every(({ documents }) => documents.find(near.name));
  if (!isSound) return { violation, remedy: "define the token, or point at one that exists" };
  return { violation, ...pointingAt(near, token, name) };
}

function pointingAt(near: Suggestion, { node, file }: DocumentToken, name: string): Pick<Remark, "remedy" | "edit"> {
  const at = near.clear ? file.text.slice(node.start, node.end).indexOf(`{${name}}`) : -1;
  const start = node.start + at + 1;
  return {
    remedy: `did you mean ${code(`{${near.name}}`)}? Write that, or define the token`,
    edit: at === -1 ? undefined : { start, end: start + name.length, text: near.name },
  };
}

const builtByName = query(
  (analysis) =>
    new Map(
      builtTokens(analysis)
        .toReversed()
        .map((token) => [token.name, token]),
    ),
);

/** The successor of a token that the change renamed is the one with its value. */
function renamed(remark: Remark, token: DocumentToken, head: Analysis, base: Analysis): Remark | undefined {
  const successor = renamedTo(head, base, builtByName(base).get(remark.subject));
  if (!successor?.token.document || successor.token.name === token.name) return undefined;
  return { ...remark, ...pointingAt({ name: successor.token.name, clear: successor.clear }, token, remark.subject) };
}

/** The names that a build's aliases may point at. There may be thousands of broken ones to look up. */
const namesOf = query((analysis, build: TokenBuild) => {
  const sets = build.reach();
  const definers = new Map(sets.flatMap(({ tokens, file }) => tokens.map(({ name }) => [name, file] as const)));
  const firstIn = new Map<string, string>();
  const steps = new Map<string, number[]>();
  const offered = [...definers.keys()].filter((name) => !deprecatedNames(analysis).has(name));
  for (const name of [...offered, ...definers.keys()])
    for (const group of outerNames(name)) if (!firstIn.has(group)) firstIn.set(group, name);
  for (const name of offered) {
    const [scale, step] = stepOf(name);
    if (step !== undefined) append(steps, scale, step);
  }
  const speller = new Speller(offered);
  const nearest = memoize((name: string): { name: string; clear: boolean } | undefined => {
    const [scale, wanted] = stepOf(name);
    const others = steps.get(scale);
    if (wanted === undefined || !others) return speller.nearest(name, MOST_EDITS);
    // Every step of a scale is one slip from another, and only a neighbour is close.
    const step = others.reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a));
    return Math.abs(step - wanted) <= Math.max(1, wanted / 4) ? { name: scale + step, clear: false } : undefined;
  });
  return { definers, firstIn, nearest, unreadSets: sets.filter(({ open }) => open.length > 0) };
});

function stepOf(name: string): [scale: string, step: number | undefined] {
  const digits = /(?<!\d)\d{1,9}$/.exec(name)?.[0];
  return digits ? [name.slice(0, -digits.length), Number(digits)] : [name, undefined];
}

function doubtAbout(analysis: Analysis, build: TokenBuild, reference: string): Unread | undefined {
  if (/^https?:/.test(reference)) return { why: "the run does not fetch it", remedy: "keep a copy in the repository" };
  const name = nameIn(reference);
  const { unreadSets, firstIn } = namesOf(analysis, build);
  // A listed script may get a whole group from elsewhere, without naming it.
  const isForeign = build.tool !== undefined && !firstIn.has(name.split(".")[0] ?? "");
  const set =
    unreadSets.find((each) => mayDefine(each, name)) ??
    unreadSets.find(({ open, file }) => isForeign && file.format.reader === "script" && open.includes(""));
  return set ? unreadPartOf(set) : build.unread[0];
}
