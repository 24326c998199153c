import { isDeepStrictEqual } from "node:util";
import { unique } from "../../../model/collections.ts";
import type { Located } from "../../../model/finding.ts";
import type { BothSides } from "../../../packs/detector.ts";
import { type Analysis, narrowed, type Reach } from "../../../semantic/analysis.ts";
import { documentOf } from "../../../semantic/elements/markup.ts";
import { ruleKeyOf } from "../../../semantic/reach.ts";
import { isProduct } from "../../../workspace/workspace.ts";
import type { Judgement } from "../../judge/judge.ts";
import type { Sides } from "../sides.ts";
import type { Statuses } from "../statuses.ts";
import { contentsOf } from "./contents.ts";
import { dependentsOf } from "./dependents.ts";
import { isShared, offeredBy, settingOf } from "./shared.ts";

export interface Comparison {
  /** The base as it was judged, before any saved baseline. */
  readonly before: Judgement;
  readonly sides: Sides;
  readonly statuses: Statuses;
}

/** Compares what the change can affect, and then everything if that leaves anything open. */
export async function compareWithinReach(
  sides: BothSides,
  compare: (sides: BothSides) => Promise<Comparison>,
): Promise<Comparison> {
  const reach = reachOf(sides);
  const part = reach && (await compare({ base: narrowed(sides.base, reach), head: narrowed(sides.head, reach) }));
  return part && isConclusive(part, reach) ? part : compare(sides);
}

/** Undefined when the change may affect any file. */
export function reachOf({ base, head }: BothSides): Reach | undefined {
  const sides = [base, head];
  const isAlike = (describe: (side: Analysis) => unknown): boolean => isDeepStrictEqual(describe(base), describe(head));
  const changed = unique([...base.byPath.keys(), ...head.byPath.keys()]).filter((path) => {
    const [before, after] = [base.byPath.get(path), head.byPath.get(path)];
    return before !== after && (before?.role !== after?.role || before?.text !== after?.text);
  });
  if (!isAlike((side) => changed.map((path) => offeredBy(side, side.byPath.get(path))))) return undefined;
  const dependents = dependentsOf(changed, sides);
  const { sources, files } = dependents;
  const sharesAny = (side: Analysis): boolean =>
    side.files.some((file) => sources.has(file.path) && file.role !== "test" && isShared(side, file));
  if (sides.some(sharesAny) || !haveOneTailwind(base, head)) return undefined;
  if (!isAlike((side) => settingOf(side, new Set(changed)))) return undefined;
  // A rule that gains its first element, or loses its last, is judged in another way.
  const [before, after] = [rulesMatchedIn(base, files), rulesMatchedIn(head, files)];
  const rules = new Set([...before, ...after].filter((key) => before.has(key) !== after.has(key)));
  return { files, sources, rules, markup: new Set([...files, ...contentsOf(dependents, base, head)]) };
}

/** The sides share a compiler wherever all that it is loaded with is the same. */
function haveOneTailwind({ tailwind: before = [] }: Analysis, { tailwind: after = [] }: Analysis): boolean {
  return before.length === after.length && before.every(({ utilities }, at) => utilities === after[at]?.utilities);
}

function rulesMatchedIn(analysis: Analysis, paths: ReadonlySet<string>): Set<string> {
  const keys = new Set<string>();
  for (const file of analysis.files) {
    if (!paths.has(file.path) || !isProduct(file) || file.facts.elements.length === 0) continue;
    for (const node of documentOf(analysis, file).all)
      for (const match of node.matches) if (match.block.element === undefined) keys.add(ruleKeyOf(match));
  }
  return keys;
}

/**
 * Whether a comparison within reach says all that the full one would. A rule that judges an index weighs each place
 * against the others, so a part of the project can show only that it has no news.
 */
function isConclusive({ sides: { base, head }, statuses }: Comparison, { sources, rules }: Reach): boolean {
  const { findings, fixed, unverified } = statuses;
  const weighing = new Set(
    head.policy.rules.flatMap(({ rule, binding }) =>
      binding?.detector.isLocal && binding.detector.judgesIndex ? rule.id : [],
    ),
  );
  const weighed = ({ allFindings, exceptions, unjudgeable }: Judgement): string[] => {
    const said = (at: Located, what: string): string[] =>
      weighing.has(at.rule) ? [[at.rule, at.path, at.anchor, at.subject, what].join("\0")] : [];
    return [
      ...allFindings.flatMap((finding) => said(finding, finding.verdict + finding.violation)),
      ...exceptions.flatMap((exception) => said(exception, "excused")),
      ...unjudgeable.flatMap(({ at, violation }) => (at ? said(at, violation) : [])),
    ].sort();
  };
  // Such a rule stood for itself on one side, though an element out of reach may match it.
  const guessed = new Set(
    [...rules].map((key) => key.slice(0, key.indexOf("\0"))).filter((path) => !sources.has(path)),
  );
  if (head.allFindings.some(({ rule, path }) => weighing.has(rule) && guessed.has(path ?? ""))) return false;
  const news = [...findings.filter(({ status }) => status !== "existing"), ...fixed, ...unverified];
  return news.every(({ path }) => sources.has(path ?? "")) && isDeepStrictEqual(weighed(base), weighed(head));
}
