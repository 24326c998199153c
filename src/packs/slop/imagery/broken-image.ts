import { code, HOLE } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { within } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { allBoxes, type Occurrence, tagOf, tell } from "../tell.ts";

/** Another source, a binding or a spread, or a handle by which a script will find it. */
const FILLED_LATER = /src|\ue000|^(v-bind|v-lazy|id|ref|x-ref|bind:this|use:.*|data-.*target)$/;

export default defineDetector(
  tell({
    name: "broken-image",
    summary: "reports img elements whose source is missing, blank or a bare hash",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const box of allBoxes(analysis)) {
        const { src, ...others } = box.is.element?.tag === "img" ? box.is.element.attributes : { src: HOLE };
        if (!/^\s*#?\s*$/.test(src ?? "") || Object.keys(others).some((name) => FILLED_LATER.test(name))) continue;
        if (box.parent?.is.tag === "picture" || isInTemplate(box)) continue;
        yield {
          at: tagOf(box),
          violation: `${code("<img>")} has ${src === undefined ? `no ${code("src")}` : `the source ${code(src)}`}, so it shows as a broken image`,
          remedy: "give it a source, or remove it",
        };
      }
    },
  }),
);

/** HTML's inert `template`, which a script fills in; Vue's is the page itself. */
const isInTemplate = within(
  ({ is, scope }) => is.tag === "template" && !scope.file.path.toLowerCase().endsWith(".vue"),
);
