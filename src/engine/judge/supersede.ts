import { groupBy, unique } from "../../model/collections.ts";
import type { Finding, Located } from "../../model/finding.ts";
import type { Rule } from "../../model/rule.ts";
import type { BoundRule } from "../../packs/detector.ts";

/**
 * Says each thing once. Of the findings at one place, a rule's hides those of the rules that it `supersedes`. Where the
 * subject is the same too, a registry's rule supersedes a pack's, and both supersede a tell.
 *
 * An excused finding still hides others. In a change this runs again once the sides are matched, so what a fix
 * uncovers is known to be old, and an old finding never hides a new one.
 */
export function withoutSuperseded(
  findings: readonly Finding[],
  excused: readonly Located[],
  bound: readonly BoundRule[],
): Finding[] {
  const rules = new Map(bound.map(({ rule }) => [rule.id, rule]));
  const excusedAt = groupBy(excused, placeOf);
  const outcome = new Map<Finding, Finding | undefined>();
  for (const [place, group] of groupBy(findings, placeOf)) {
    const others = excusedAt.get(place) ?? [];
    if (group.length + others.length < 2) continue;
    // Each value of a list is matched with the base by itself, and all of them say the same.
    const alike = [...groupBy(group, ({ rule, violation }) => `${rule} ${violation}`).values()];
    for (const repeat of alike.flatMap((each) => each.toSorted((a, b) => ageOf(a) - ageOf(b)).slice(1)))
      outcome.set(repeat, undefined);
    settle(
      group.filter((finding) => !outcome.has(finding)),
      others,
      rules,
      outcome,
    );
  }
  return findings.flatMap((finding) => (outcome.has(finding) ? (outcome.get(finding) ?? []) : finding));
}

function placeOf({ path, line, column }: Located): string {
  return `${path}\0${line}\0${column}`;
}

function ageOf({ status }: Finding): number {
  return Number(status === "existing");
}

function rankOf({ origin, tell }: Rule): number {
  return origin === "registry" ? 0 : tell ? 2 : 1;
}

/** Records in `outcome` what becomes of the findings at one place: nothing for one that is hidden. */
function settle(
  group: readonly Finding[],
  excused: readonly Located[],
  rules: ReadonlyMap<string, Rule>,
  outcome: Map<Finding, Finding | undefined>,
): void {
  const present = unique([...group, ...excused].map(({ rule }) => rule)).flatMap((id) => rules.get(id) ?? []);
  if (present.length < 2) return;
  const hides = (a: Located, b: Located): boolean => {
    const [first, second] = [rules.get(a.rule), rules.get(b.rule)];
    if (!first || !second) return false;
    return first.supersedes.includes(second.id) || (a.subject === b.subject && rankOf(first) < rankOf(second));
  };
  const rank = ({ rule }: Finding): number => rankOf(rules.get(rule) ?? (present[0] as Rule));
  const depth = ({ rule }: Finding): number => present.filter(({ supersedes }) => supersedes.includes(rule)).length;
  const [excusedRivals, kept] = [new Rivals(excused), new Rivals<Finding>([])];
  for (const finding of group.toSorted((a, b) => ageOf(a) - ageOf(b) || depth(a) - depth(b) || rank(a) - rank(b))) {
    const winner = kept.of(finding).find((other) => hides(other, finding) || hides(finding, other));
    const blocksAlone = winner && finding.blocking && !(outcome.get(winner) ?? winner).blocking;
    if (excusedRivals.of(finding).some((other) => hides(other, finding))) outcome.set(finding, undefined);
    // A registry's finding keeps the registry's severity, so it cannot stand for one that blocks.
    else if (!winner || (blocksAlone && rules.get(winner.rule)?.origin === "registry")) kept.add(finding);
    else {
      outcome.set(finding, undefined);
      if (blocksAlone) outcome.set(winner, standingFor(finding, winner));
    }
  }
}

/** What hides a blocking finding blocks for it. */
function standingFor(hidden: Finding, winner: Finding): Finding {
  const violation =
    hidden.subject === winner.subject ? winner.violation : `${winner.violation}, and ${hidden.violation}`;
  return { ...winner, verdict: hidden.verdict, severity: hidden.severity, violation, blocking: true };
}

/** Finds what may hide a finding without trying every pair, since thousands may share the start of a file. */
class Rivals<T extends Located> {
  readonly #firstByRule = new Map<string, T>();
  readonly #bySubject = new Map<string, Map<string, T>>();

  constructor(items: readonly T[]) {
    for (const item of items) this.add(item);
  }

  add(item: T): void {
    if (!this.#firstByRule.has(item.rule)) this.#firstByRule.set(item.rule, item);
    this.#bySubject.set(item.subject, (this.#bySubject.get(item.subject) ?? new Map<string, T>()).set(item.rule, item));
  }

  of({ subject }: Located): T[] {
    return [...(this.#bySubject.get(subject)?.values() ?? []), ...this.#firstByRule.values()];
  }
}
