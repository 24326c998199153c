import type { Analysis } from "../../../semantic/analysis.ts";
import { loopsOf } from "../../../semantic/elements/animation.ts";
import { lengthOf } from "../../../semantic/elements/lengths.ts";
import { namesOf, within } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

const CARET = /^["']?[|_▌▍▎▏▋▊█▮❚]["']?$/;
const BLINKS = /^(opacity|visibility|.*color|background|border.*)$/;

export default defineDetector(
  tell({
    name: "blinking-cursor",
    summary: "reports a caret or a thin bar that blinks outside any editor",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, declared, name, frames } of loopsOf(analysis)) {
        const blinks =
          frames.length > 0 ? frames.every(({ property }) => BLINKS.test(property)) : /blink|pulse|caret/i.test(name);
        const [width = 0, height = 0] = [lengthOf(box, "width"), lengthOf(box, "height")];
        const isBar =
          width > 0 &&
          width <= 24 &&
          height >= width * 1.5 &&
          height <= 48 &&
          (/blink|caret|cursor/i.test(`${name} ${namesOf(box)}`) || width <= 3);
        const isCaret = CARET.test(box.is.element?.text || "") || CARET.test(box.computed("content")?.value ?? "");
        if (
          !blinks ||
          !(isBar || isCaret || (/caret|cursor/i.test(name) && frames.length > 0)) ||
          isInEditor(box) ||
          box.via?.states.length
        )
          continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} blinks like a cursor where nothing can be typed`,
          remedy: "remove the cursor",
        };
      }
    },
  }),
);

const isInEditor = within(
  (box) =>
    box.is.element?.attributes.contenteditable !== undefined ||
    /edit|input|otp|textbox|mirror|monaco|gap-?cursor|\bcm-/i.test(
      `${namesOf(box)} ${box.is.element?.anchor.split("<")[0] ?? ""}`,
    ),
);
