import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { designRunOf } from "../design-run.ts";
import { assertedLines, withPlainSpaces } from "./prose.ts";

const COUNT = String.raw`\d[\d,.]*\s?[kKmM]?\+?`;
const CLAIMS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(String.raw`\b(trusted|used|loved|chosen) by (over |more than )?${COUNT}`, "i"), "an audience size"],
  [
    /\b\d[\d,.]*\s?([km]\+?|\+|,000) (users|customers|teams|companies|developers|downloads|installs)\b/i,
    "a customer count",
  ],
  [
    /\b\d[\d.]*\s?% (uptime|availability|faster|slower|cheaper|fewer|satisfaction|accuracy|conversion|retention|growth|increase|reduction)\b/i,
    "a result",
  ],
  [/\b\d[\d.]*\s?[x×] (faster|better|cheaper|more|fewer|quicker)\b/i, "a benchmark"],
  [/\b[1-5]\.\d\s?(\/|out of)\s?5\b|\brated [1-5](\.\d)?\b/i, "a rating"],
  [/\baward[- ]winning\b|\bas (seen|featured) (in|on) [A-Z]\w*/, "an award or a press mention"],
];
const MARKED =
  /\bsources?:|[[(](unfilled|placeholder|supplied|tbd|to be supplied)[\])]|\b(from|per) the (brief|requester)\b/i;

export default defineDetector({
  name: "fabricated-evidence",
  summary: "reports figures, ratings and awards in artifacts that the brief did not supply and that name no source",
  tier: "T0",
  inputs: ["artifacts"],
  decides: { "core:fabricated-evidence": {} },
  *run(analysis: Analysis): Generator<Observation> {
    const run = designRunOf(analysis);
    const supplied = run.of("DESIGN-BRIEF").map(({ file }) => withPlainSpaces(file.text).toLowerCase());
    // The brief is the requester's own word, and an audit only quotes.
    for (const artifact of run.artifacts.filter(({ kind }) => kind !== "DESIGN-BRIEF" && kind !== "AUDIT")) {
      for (const line of assertedLines(artifact)) {
        for (const [pattern, what] of MARKED.test(line.text) ? [] : CLAIMS) {
          const match = pattern.exec(line.text);
          const claim = match?.[0].trim().replace(/[.,]$/, "").toLowerCase() ?? "";
          if (!match || supplied.some((brief) => brief.includes(claim))) continue;
          yield {
            file: artifact.file,
            anchor: "",
            start: line.start + match.index,
            end: line.start + match.index + claim.length,
            subject: claim,
            verdict: "VIOLATION",
            violation: `${code(claim)} is ${what} that the brief did not supply`,
            remedy: `write ${code("[unfilled]")} in its place, or add ${code("source:")} and where it came from on the same line`,
          };
          break;
        }
      }
    }
  },
});
