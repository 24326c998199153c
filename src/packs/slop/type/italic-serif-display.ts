import type { Analysis } from "../../../semantic/analysis.ts";
import { fontSizeOf } from "../../../semantic/elements/lengths.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { within } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, px, tell, textsSetting } from "../tell.ts";

const SERIF =
  /(^|,)\s*(ui-)?serif\b|^["']?(georgia|times|playfair|fraunces|recoleta|newsreader|lora|cormorant|(eb )?garamond|merriweather|[\w ]+(?<!sans) serif)/i;

export default defineDetector(
  tell({
    name: "italic-serif-display",
    summary: "reports main headings that are set large in an italic serif",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of textsSetting(analysis, "font-style", mayHold(/italic|oblique/, analysis))) {
        const size = fontSizeOf(box).pixels ?? 0;
        if (
          !/italic|oblique/.test(declared.value) ||
          size < 48 ||
          !isInHeadline(box) ||
          !SERIF.test(box.inherited("font-family")?.value ?? "")
        )
          continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} sets a headline in an italic serif at ${px(size)}`,
          remedy: "set the headline upright, or in the product's own face",
        };
      }
    },
  }),
);

const isInHeadline = within(({ is }) => is.tag === "h1" || is.tag === "h2");
