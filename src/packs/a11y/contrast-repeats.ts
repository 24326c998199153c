import { groupBy } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { textOf } from "../../semantic/elements/text.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { BothSides } from "../detector.ts";
import { formerOf } from "../former.ts";
import { circumstancesOf, type Failure } from "./contrast-failures.ts";
import { type Case, type Fault, pairOf } from "./contrast-faults.ts";

interface Entry extends Case {
  readonly fault: Fault;
}

const anchorsIn = query(
  (_analysis, file: SourceFile | undefined) => new Set(file?.facts.elements.map(({ anchor }) => anchor)),
);

function anchorOf({ box }: Failure): string {
  return box.is.element?.anchor ?? box.via?.block.anchor ?? "";
}

/** What is shown, in which colours and when: the words, or else the element. */
function sightOf({ failure }: Case): string {
  return [textOf(failure.box) || anchorOf(failure), pairOf(failure), circumstancesOf(failure)].join("\0");
}

/** For each file, its failing texts by what they show. */
function sightsIn(faults: readonly Fault[]): Map<SourceFile | undefined, Map<string, Entry[]>> {
  const entries = faults.flatMap((fault) => fault.cases?.map((each) => ({ ...each, fault })) ?? []);
  const byFile = groupBy(entries, ({ failure }) => failure.box.scope.file);
  return new Map([...byFile].map(([file, own]) => [file, groupBy(own, sightOf)]));
}

function holdersIn(entries: readonly Entry[]): number {
  return new Set(entries.map(({ failure }) => failure.box.node)).size;
}

function hasElement(analysis: Analysis, file: SourceFile | undefined, failure: Failure): boolean {
  return anchorsIn(analysis, file).has(anchorOf(failure));
}

/**
 * Finds the old fault that a fault only repeats: its file showed all that it shows, in the same colours and no less
 * often. A renamed token, or an element that becomes a component, moves the blame and leaves the page as it was.
 */
export function repeating(
  old: readonly Fault[],
  now: readonly Fault[],
  { base, head }: BothSides,
): (fault: Fault) => Fault | undefined {
  const seen = sightsIn(old);
  const formers = new Map<Failure, Fault>();
  for (const [file, sights] of sightsIn(now)) {
    const before = file && formerOf(base, file);
    for (const [sight, entries] of sights) {
      const alike = seen.get(before)?.get(sight) ?? [];
      const byAnchor = groupBy(alike, ({ failure }) => anchorOf(failure));
      // Another element is this one only if the change took that away and wrote this.
      const gone = alike.filter(({ failure }) => !hasElement(head, file, failure));
      for (const { failure, blocks } of holdersIn(entries) > holdersIn(alike) ? [] : entries) {
        const twins = byAnchor.get(anchorOf(failure)) ?? (hasElement(base, before, failure) ? [] : gone);
        const former = twins.find((each) => each.blocks || !blocks);
        if (former) formers.set(failure, former.fault);
      }
    }
  }
  return ({ cases = [], failure }) =>
    cases.every((each) => formers.has(each.failure)) ? formers.get(failure) : undefined;
}
