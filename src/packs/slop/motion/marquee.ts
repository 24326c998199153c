import type { Declaration } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { loopsOf } from "../../../semantic/elements/animation.ts";
import { namesOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { allBoxes, nameOf, type Occurrence, placeOf, tagOf, tell } from "../tell.ts";

const NOT_CONTENT =
  /progress|shimmer|shine|skeleton|load|indeterminate|sweep|scan|glare|wave|cloud|beam|blob|orb|particle/i;
const REMEDY = "lay the items out still, or let the reader scroll them";

export default defineDetector(
  tell({
    name: "marquee",
    summary: "reports marquee elements, and endless animations that carry content sideways",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const box of allBoxes(analysis).filter(({ is }) => is.tag === "marquee"))
        yield { at: tagOf(box), violation: `${code("<marquee>")} scrolls its content without end`, remedy: REMEDY };
      for (const { box, declared, name, frames } of loopsOf(analysis)) {
        const travels =
          frames.length > 0
            ? travelOf(frames) >= 20
            : /marquee|ticker|infinite-scroll|scroll-(left|right|x)/i.test(name);
        if (
          !travels ||
          box.via?.pseudoElement ||
          /alternate/.test(declared.value) ||
          NOT_CONTENT.test(`${name} ${namesOf(box)}`)
        )
          continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} slides sideways without end, in ${code(name)}`,
          remedy: REMEDY,
        };
      }
    },
  }),
);

/** How far the keyframes move sideways, in percent of the box's width. */
function travelOf(frames: readonly Declaration[]): number {
  const offsets = frames.flatMap(({ property, value }) => {
    const [, number, unit] =
      /^translate(?:X|3d)?\(\s*(?:calc\(\s*)?(-?[\d.]+)(%|vw)?/i.exec(
        property === "translate" ? `translate(${value}` : value,
      ) ?? [];
    return number === undefined ? [] : [unit ? Number(number) : 0];
  });
  // With one keyframe, the other end is where the box stands.
  const [first = 0, ...rest] = offsets.length === 1 ? [0, ...offsets] : offsets;
  return rest.reduce((most, offset) => Math.max(most, Math.abs(offset - first)), 0);
}
