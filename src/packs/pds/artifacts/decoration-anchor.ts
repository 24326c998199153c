import { isJsonObject } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { designRunOf, textOf } from "../design-run.ts";

export default defineDetector({
  name: "decoration-anchor",
  summary: "requires each effect of a direction or a contract to say what in the content it is anchored to",
  tier: "T0",
  inputs: ["artifacts"],
  decides: { "core:decoration-unmotivated": {} },
  *run(analysis: Analysis): Generator<Observation> {
    const run = designRunOf(analysis);
    for (const artifact of [...run.of("DIRECTION"), ...run.of("CONTRACT")]) {
      for (const [index, effect] of artifact.list("effects").entries()) {
        if (isJsonObject(effect) && textOf(effect.anchor)) continue;
        const name = textOf(isJsonObject(effect) ? effect.name : effect) ?? "";
        yield {
          ...artifact.site("effects", index),
          subject: name.toLowerCase(),
          verdict: "VIOLATION",
          violation: `the effect ${code(name)} is anchored to nothing`,
          remedy: `write it as ${code(`{name: ${name}, anchor: "what it refers to"}`)}, or remove it`,
        };
      }
    }
  },
});
