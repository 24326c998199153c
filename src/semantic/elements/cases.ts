import { type Box, boxAt, perBox } from "./box.ts";
import { groundOf, hasUnseenStyles } from "./ground.ts";
import { inkOf } from "./ink.ts";
import { PAINTS } from "./longhands.ts";
import { type Reading, readingsIn } from "./readings.ts";
import type { Requirement } from "./situation.ts";

const MOST_CASES = 16;

/** The nearest thing that source does not settle, and on which the colour or the ground of a box turns. */
function openQuestionOf(box: Box): Requirement | undefined {
  for (let at: Box | undefined = box; at && !(inkOf(at).certain && groundOf(at).certain); at = at.parent) {
    const { situation } = at;
    for (const longhand of PAINTS) {
      const first = at.contenders(longhand).find(({ requirements }) => situation.meets(requirements) !== "no");
      const open = first?.requirements.find((each) => situation.answer(each) === "maybe");
      if (open) return open;
    }
  }
  return undefined;
}

/** No case makes a page certain that is only assumed, nor shows what an unseen style does on the way to a colour. */
function staysUnsure({ box, ink: { setter }, ground: { painter } }: Reading): boolean {
  if (painter?.node.isRoot && !painter.is.element && !painter.via && !painter.scope.isPage) return true;
  return [setter, painter].some((holder) => {
    let at: Box | undefined = box;
    while (at && at.node !== holder?.node && !hasUnseenStyles(at)) at = at.parent;
    return at !== undefined && at.node !== holder?.node;
  });
}

/**
 * Text may lie on one of several grounds, as in a row that a library selects. If it is below a floor in every case, this
 * is its reading in the case where no such thing holds, which is certain. Otherwise it is the reading as it was.
 */
export function provedInEveryCase(reading: Reading, floor: number): Reading {
  if (reading.certain || reading.ratio >= floor || staysUnsure(reading)) return reading;
  const [pending, proved]: [Reading[], Reading[]] = [[reading], []];
  for (let each = pending.pop(), cases = 0; each; each = pending.pop(), cases += 1) {
    if (each.ratio >= floor || cases > 2 * MOST_CASES) return reading;
    if (each.certain) {
      proved.push(each);
      continue;
    }
    const about = openQuestionOf(each.box);
    if (!about) return reading;
    for (const holds of [true, false]) {
      const { readings, isWhole } = readingsIn(each.box.assuming([{ kind: "supposed", about, holds }]));
      if (!isWhole) return reading;
      pending.push(...readings);
    }
  }
  return proved[0] ?? reading;
}

/** Whether the text of an element is below a floor in each arm of each condition, so that it does not matter which arms meet. */
export function failsInEveryArm({ box: { node, via, situation } }: Reading, floor: number): boolean {
  const others = situation.assumed.filter(({ kind }) => kind !== "branch");
  if (via || others.length === situation.assumed.length) return false;
  return bestRatioOf(boxAt(node, situation.environment).assuming(others)) < floor;
}

/** In any arm. An arm that has no reading, or only a guess, may have any ratio. */
const bestRatioOf = perBox((box: Box): number => {
  const { readings, isWhole } = readingsIn(box);
  return isWhole ? Math.max(...readings.map(({ ratio, certain }) => (certain ? ratio : Infinity))) : Infinity;
});
