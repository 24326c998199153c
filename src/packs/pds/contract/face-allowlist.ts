import { isJsonObject } from "../../../model/facts.ts";
import { code, listOf } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector, type Missing, type Observation, siteOf } from "../../detector.ts";
import { designRunOf } from "../design-run.ts";
import { ratifiedOf } from "../ratified.ts";
import { contractFaces, primaryFaces } from "../style/faces.ts";
import { missingStyles } from "./evidence.ts";

const NO_FACES: Missing = {
  violation: "the contract has no list of faces",
  remedy: `list them under ${code("faces")} in the contract`,
};

export default defineDetector({
  name: "face-allowlist",
  summary: "holds the first face of every font family to the contract's list",
  tier: "T1",
  inputs: ["styles", "markup"],
  decides: { "core:face-outside-allowlist": {} },
  missing: (analysis) => (contractFaces(analysis).size > 0 ? missingStyles(analysis) : NO_FACES),
  *run(analysis: Analysis): Generator<Observation> {
    const allowed = contractFaces(analysis);
    const names = (designRunOf(analysis).contract?.list("faces") ?? []).map((entry) =>
      code(String(isJsonObject(entry) ? entry.name : entry)),
    );
    for (const use of primaryFaces(analysis)) {
      const { face, through = "" } = use;
      if (allowed.has(face.toLowerCase()) || ratifiedOf(analysis).byVariable.has(through)) continue;
      yield {
        ...siteOf(use),
        subject: face.toLowerCase(),
        verdict: "VIOLATION",
        violation: `${code(use.block.label)} uses the face ${code(face)}, which the contract does not list`,
        remedy: `use ${listOf(names, "or")}, or add it to the contract's ${code("faces")}`,
      };
    }
  },
});
