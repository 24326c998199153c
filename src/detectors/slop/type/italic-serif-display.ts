import { fontSizeOf } from "../../../project/cascade/lengths.ts";
import { mayHold } from "../../../project/cascade/prefilter.ts";
import { within } from "../../../project/cascade/text.ts";
import type { Project } from "../../../project/project.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, px, tell, textsSetting } from "../tell.ts";

const SERIF =
  /(^|,)\s*(ui-)?serif\b|^["']?(georgia|times|playfair|fraunces|recoleta|newsreader|lora|cormorant|(eb )?garamond|merriweather|[\w ]+(?<!sans) serif)/i;

export default defineDetector(
  tell({
    name: "italic-serif-display",
    summary: "reports main headings that are set large in an italic serif",
    *find(project: Project): Generator<Occurrence> {
      for (const [box, declared] of textsSetting(project, "font-style", mayHold(/italic|oblique/, project))) {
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
