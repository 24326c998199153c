import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { boxesOf, declarationsSetting, inBranchOf } from "../../../semantic/elements/boxes.ts";
import { gradientsIn } from "../../../semantic/elements/surface.ts";
import { defineDetector, type Observation, siteOf } from "../../detector.ts";
import { variantsOf } from "../../slop/variants.ts";

export default defineDetector({
  name: "gradient-text",
  summary: "reports rules that clip a gradient background to their text",
  tier: "T1",
  inputs: ["styles", "markup"],
  decides: { "web:gradient-text": {} },
  *run(analysis: Analysis): Generator<Observation> {
    const clips = declarationsSetting(analysis, "background-clip").filter(({ declaration }) =>
      /(^|\s)text\s*$/i.test(declaration.value),
    );
    for (const [{ label }, twins] of groupBy(clips, ({ block }) => block)) {
      // Tailwind's own rule for the class: the elements that use it are reported.
      if (label === ".bg-clip-text") continue;
      // A prefixed twin is the same clip.
      const clip = twins.reduce((a, b) => (b.declaration.start < a.declaration.start ? b : a));
      const boxes = boxesOf(clip, analysis).flatMap((box) => variantsOf(inBranchOf(box, clip)));
      if (!boxes.some((box) => gradientsIn(box.computed("background-image")?.value ?? "").length > 0)) continue;
      yield {
        ...siteOf(clip),
        subject: "gradient-text",
        verdict: "VIOLATION",
        violation: `${code(clip.block.label)} fills its text with a gradient, so the text has no one colour to measure`,
        remedy: `give the text one ${code("color")}, and put the gradient where nothing is read`,
      };
    }
  },
});
