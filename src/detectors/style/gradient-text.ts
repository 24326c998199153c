import { code } from "../../model/message.ts";
import { blocksOf, lastOf, type Project } from "../../project/project.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";
import { functionsIn, isGradient, resolvedValue } from "./paint.ts";

export default defineDetector({
  name: "gradient-text",
  summary: "reports rules that clip a gradient background to their text",
  tier: "T1",
  inputs: ["styles", "markup"],
  decides: { "web:gradient-text": {} },
  *run(project: Project): Generator<Observation> {
    for (const { file, block } of blocksOf(project.judged)) {
      const clip = block.declarations.find(
        ({ property, value }) => /^(-\w+-)?background(-clip)?$/.test(property) && /(^|\s)text\s*$/i.test(value),
      );
      const image = clip && lastOf(block, /^background(-image)?$/);
      if (!clip || !image || !functionsIn(resolvedValue({ file, block, declaration: image }, project)).some(isGradient))
        continue;
      yield {
        ...siteOf({ file, block, declaration: clip }),
        subject: "gradient-text",
        verdict: "VIOLATION",
        violation: `${code(block.label)} fills its text with a gradient, so the text has no one colour to measure`,
        remedy: `give the text one ${code("color")}, and put the gradient where nothing is read`,
      };
    }
  },
});
