import { groupBy } from "../../../model/collections.ts";
import { boxesSetting } from "../../../project/cascade/boxes.ts";
import { mayHold } from "../../../project/cascade/prefilter.ts";
import { radiusOf } from "../../../project/cascade/surface.ts";
import { namesOf } from "../../../project/cascade/text.ts";
import type { Project } from "../../../project/project.ts";
import { defineDetector } from "../../detector.ts";
import { isOverlay } from "../cards.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

const BAR = /\b(nav|header|button)|backdrop|scrim|btn|badge|pill|chip/i;

export default defineDetector(
  tell({
    name: "glassmorphism",
    summary: "reports files in which two or more containers blur what is behind them",
    *find(project: Project): Generator<Occurrence> {
      const frosted = [...boxesSetting(project, "backdrop-filter", mayHold(/blur/, project))].filter(
        ([box]) =>
          box.get("position")?.value !== "sticky" && !isOverlay(box) && radiusOf(box) < 99 && !BAR.test(namesOf(box)),
      );
      for (const inFile of groupBy(frosted, ([, { file }]) => file).values()) {
        const count = new Set(inFile.map(([{ is }]) => is.element ?? is)).size;
        const [[, first] = []] = inFile.sort(([, a], [, b]) => a.declaration.start - b.declaration.start);
        if (count < 2 || !first) continue;
        yield {
          at: placeOf(first),
          violation: `${count} containers are frosted glass, starting with ${nameOf(first)}`,
          remedy: "give containers an opaque fill, and keep the blur for the one layer that floats",
        };
      }
    },
  }),
);
