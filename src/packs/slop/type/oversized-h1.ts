import type { Analysis } from "../../../semantic/analysis.ts";
import { fontSizeOf } from "../../../semantic/elements/lengths.ts";
import { textOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { holdsLength, recordedOf } from "../recorded.ts";
import { headingsOf, type Occurrence, placeOf, px, tagOf, tell } from "../tell.ts";
import { variantsOf } from "../variants.ts";

export default defineDetector(
  tell({
    name: "oversized-h1",
    summary: "reports a long h1 that is set at 72px or more",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const box of headingsOf(analysis)
        .filter(({ is }) => is.tag === "h1")
        .flatMap(variantsOf)) {
        const { pixels = 0, declared } = fontSizeOf(box);
        const { length } = textOf(box);
        if (pixels < 72 || length < 40 || holdsLength(recordedOf(analysis, box.scope.file), "sizes", pixels)) continue;
        yield {
          at: placeOf(declared) ?? tagOf(box),
          violation: `a headline of ${length} characters is set at ${px(pixels)}`,
          remedy: "shorten the headline, or set it under 72px",
        };
      }
    },
  }),
);
