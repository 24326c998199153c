import type { Analysis } from "../../../semantic/analysis.ts";
import { boxesSetting } from "../../../semantic/elements/boxes.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { type Part, partsOf, splitAtCommas } from "../../../syntax/values/parts.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

const [FEWEST_POINTS, FEWEST_CURVES] = [10, 3];

export default defineDetector(
  tell({
    name: "organic-clip-path",
    summary: "reports clip paths of many irregular points or curves",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [, declared] of boxesSetting(analysis, "clip-path", mayHold(/polygon\(|path\(/i, analysis))) {
        if (!partsOf(declared.value).some(isOrganic)) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} imitates a natural edge with a clip path`,
          remedy: "use an image that has the edge in its own alpha, or a plain shape",
        };
      }
    },
  }),
);

function isOrganic(part: Part): boolean {
  if (part.type !== "function") return false;
  if (part.name === "path")
    return part.args.some(
      (each) => each.type === "string" && (each.text.match(/[cqst]/gi)?.length ?? 0) >= FEWEST_CURVES,
    );
  const points = splitAtCommas(part.args).map((pair) =>
    pair.map((each) => (each.type === "number" ? Math.round(each.value) : 0)),
  );
  if (part.name !== "polygon" || points.length < FEWEST_POINTS) return false;
  // A star, a cross or a zigzag is its own mirror image, or keeps to a few levels.
  const keys = new Set(points.map(String));
  const isMirrored = points.every(([x = 0, y]) => [99, 100, 101].some((whole) => keys.has(`${whole - x},${y}`)));
  return !isMirrored && [0, 1].every((axis) => new Set(points.map((point) => point[axis])).size > 4);
}
