import { groupBy, unique } from "../../model/collections.ts";
import type { Branch } from "../../model/facts.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { type Box, type ComputedValue, perBox } from "../../semantic/elements/box.ts";
import { boxesOf, declarationsSetting, inBranchOf } from "../../semantic/elements/boxes.ts";
import { isFollowed } from "../../semantic/elements/matches.ts";
import { openArms } from "../../semantic/elements/props.ts";
import { inBranches } from "../../semantic/elements/situation.ts";

const MOST_VARIANTS = 48;

/**
 * The box in each way that its markup can turn out. A box by itself takes every condition to hold, so it has the
 * border of one variant and the shadow of another.
 */
export const variantsOf = perBox((box: Box): readonly Box[] => {
  const branches = box.matches.flatMap((match): readonly Branch[] => [
    ...match.requirements.filter((each) => each.kind === "branch"),
    ...(isFollowed(match, box.node)
      ? []
      : match.block.declarations.flatMap(({ when }) => openArms(match.caller, when) ?? [])),
  ]);
  const open = branches.filter((branch) => !box.situation.isDecided(branch));
  let choices: Branch[][] = [[]];
  for (const [test, own] of groupBy(open, (branch) => branch.test)) {
    const arms = unique(own.map(({ arm }) => arm));
    if (arms.length < 2) continue;
    // Past the limit a condition goes its first way, which may miss a tell and invents none.
    const tried = choices.length * arms.length > MOST_VARIANTS ? arms.slice(0, 1) : arms;
    choices = choices.flatMap((chosen) => tried.map((arm) => [...chosen, { test, arm }]));
  }
  return choices.map((chosen) => (chosen.length === 0 ? box : box.assuming(inBranches(chosen))));
});

/** As `boxesSetting`, for a tell that looks at more of the box than that longhand. */
export function* variantsSetting(
  analysis: Analysis,
  longhand: string,
  mayMatter: (placed: Placed) => boolean,
): Generator<readonly [Box, ComputedValue]> {
  for (const placed of declarationsSetting(analysis, longhand).filter(mayMatter)) {
    for (const box of boxesOf(placed, analysis).flatMap((each) => variantsOf(inBranchOf(each, placed)))) {
      const computed = box.computed(longhand);
      if (computed?.declaration === placed.declaration) yield [box, computed];
    }
  }
}
