import { groupBy } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { textOf } from "../../semantic/elements/text.ts";
import { toHex } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { formerPath } from "../former.ts";
import type { Case, Fault } from "./contrast-faults.ts";

type PathOf = (file: SourceFile) => string;

interface Entry {
  readonly fault: Fault;
  readonly each: Case;
}

function entriesOf(faults: readonly Fault[]): Entry[] {
  return faults.flatMap((fault) => fault.cases?.map((each) => ({ fault, each })) ?? []);
}

function colorsOf({ failure: { text, behind } }: Case): string {
  return `${toHex(text)} ${toHex(behind)}`;
}

/** Its colours, and what is shown in them: the words, or else the element. */
function sightOf(each: Case, pathOf: PathOf): string {
  const { box } = each.failure;
  const words = textOf(box).replaceAll(HOLE, "").replace(/\s+/g, "");
  const anchor = box.is.element?.anchor ?? box.via?.block.anchor;
  return [words || `${pathOf(box.scope.file)}\0${anchor}`, colorsOf(each)].join("\0");
}

/**
 * Finds the old fault that a fault only repeats: the base showed all that it shows, in the same colours and no less
 * often. A renamed token, or a component that is split, moves the blame and leaves the page as it was.
 */
export function repeating(
  old: readonly Fault[],
  now: readonly Fault[],
  base: Analysis,
): (fault: Fault) => Fault | undefined {
  const [atBase, atHead]: [PathOf, PathOf] = [({ path }) => path, (file) => formerPath(base, file)];
  const seen = groupBy(entriesOf(old), ({ each }) => sightOf(each, atBase));
  const shown = groupBy(entriesOf(now), ({ each }) => sightOf(each, atHead));
  const holdersIn = (entries: readonly Entry[] = []): number =>
    new Set(entries.map(({ each }) => each.failure.box.node)).size;
  const spread = new Set([...shown].flatMap(([key, all]) => (holdersIn(all) > holdersIn(seen.get(key)) ? key : [])));
  const formerOf = (each: Case): Fault | undefined => {
    const sight = sightOf(each, atHead);
    return spread.has(sight) ? undefined : seen.get(sight)?.find((entry) => entry.each.blocks || !each.blocks)?.fault;
  };
  return ({ cases = [] }) => {
    const formers = cases.map(formerOf);
    return formers.includes(undefined) ? undefined : formers[0];
  };
}
