import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { designRunOf } from "../design-run.ts";

const MOOD =
  /^(warm|cool|modern|confident|clean|approachable|serious|bold|playful|minimal(ist)?|elegant|friendly|professional|calm|fresh|sleek|premium|simple|timeless|vibrant|trustworthy|sophisticated|refined|human|crisp|polished|delightful|intuitive|beautiful|luxurious|quiet|energetic|fun|classic|contemporary|futuristic|inviting|welcoming|editorial|technical|soft|airy)$/;
const FILLER =
  /^(a|an|the|and|but|yet|or|very|with|feel|feels|look|looks|vibe|design|style|is|it|still|also|and|aesthetic)$/;
/** Words that close an option, which is what lets a signature be violated. */
const REFUSAL =
  /\b(no|not|never|nothing|none|nobody|only|without|instead|rather than|give[sn]? up|refus\w+|forgo\w*|forbid\w*|cannot|sacrific\w+|at the cost|trad(es|ing) |in place of)\b|n['’]t\b/i;

export default defineDetector({
  name: "signature-shape",
  summary: "checks that each direction has a signature that gives something up, and is not a mood",
  tier: "T0",
  inputs: ["artifacts"],
  decides: { "core:signature-absent-or-mood": {} },
  *run(analysis: Analysis): Generator<Observation> {
    for (const direction of designRunOf(analysis).of("DIRECTION")) {
      const signature = direction.text("signature") ?? "";
      if (REFUSAL.test(signature)) continue;
      const words = (signature.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
      const isMood = words.filter((word) => MOOD.test(word)).length * 2 >= words.length;
      const fault = isMood ? "is a mood, which nothing can violate" : "names nothing that it gives up";
      yield {
        ...direction.site("signature"),
        subject: signature.toLowerCase(),
        verdict: isMood ? "VIOLATION" : "NEEDS_REVIEW",
        violation: signature === "" ? "the direction has no signature" : `the signature ${code(signature)} ${fault}`,
        remedy:
          "state one decision and what it rules out, such as: everything sits in one column, so there is no sidebar",
      };
    }
  },
});
