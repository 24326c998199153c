import type { Box } from "./box.ts";
import { groundOf } from "./ground.ts";
import { inkOf } from "./ink.ts";
import { type Reading, readingsOf } from "./readings.ts";
import type { Requirement } from "./situation.ts";

const MOST_CASES = 16;
const PAINTS = ["color", "background-color", "background-image", "opacity"];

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

/**
 * Text may lie on one of several grounds, as in a row that a library selects. If it is below a floor in every case, this
 * is its reading in the case where no such thing holds, which is certain. Otherwise it is the reading as it was.
 */
export function provedInEveryCase(reading: Reading, floor: number): Reading {
  const [pending, proved]: [Reading[], Reading[]] = [[reading], []];
  for (let each = pending.pop(), cases = 0; each; each = pending.pop(), cases += 1) {
    if (each.ratio >= floor || cases > 2 * MOST_CASES) return reading;
    if (each.certain) {
      proved.push(each);
      continue;
    }
    const about = openQuestionOf(each.box);
    for (const holds of [true, false]) {
      const inCase = about ? readingsOf(each.box.assuming([{ kind: "supposed", about, holds }])) : [];
      if (inCase.length === 0) return reading;
      pending.push(...inCase);
    }
  }
  return proved[0] ?? reading;
}
