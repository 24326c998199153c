import * as z from "zod";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { defineDetector, type Missing, type Observation, siteOf } from "../../detector.ts";
import { holdsFace, recordedOf } from "../../slop/recorded.ts";
import { contractFaces, familyOfFace, primaryFaces, requestedFaces } from "./faces.ts";

const NO_LIST: Missing = {
  violation: "the registry's annex lists no overused faces",
  remedy: `list them under ${code("x-options.faces")} in the rule`,
};

export default defineDetector({
  name: "overused-face",
  summary: "matches the first face of every font family against the faces that the annex records as defaults",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: () => ({
    /** By default, those under the annex's heading "Overused faces". */
    faces: z.array(z.string()).default([]),
    /** Take any face that DESIGN.md or the contract names for a choice, and count font requests and variables too. */
    tell: z.boolean().default(false),
  }),
  decides: { "web:overused-face": {} },
  missing: (_analysis, { faces }) => (faces.length > 0 ? undefined : NO_LIST),
  *run(analysis: Analysis, { faces, tell }): Generator<Observation> {
    const overused = new Set(faces.map((face) => face.toLowerCase()));
    const reasons = contractFaces(analysis);
    const isUnchosen = (face: string, file: SourceFile): boolean =>
      overused.has(face) && !(tell ? holdsFace(recordedOf(analysis, file), face) : reasons.get(face));
    const remedyFor = (face: string): string =>
      tell
        ? `choose a face for this product, or record this one under ${code("typography")} in DESIGN.md`
        : `choose a face, or record why this one in the contract as ${code(`faces: [{name: ${face}, why: "…"}]`)}`;
    const variables = new Set<string | undefined>();
    for (const use of primaryFaces(analysis)) {
      const face = tell ? familyOfFace(use.face) : use.face.toLowerCase();
      // A face that a variable holds was chosen once, however many rules use it.
      if (!isUnchosen(face, use.file) || (use.through && variables.has(use.through))) continue;
      variables.add(use.through);
      yield {
        ...siteOf(use),
        subject: face,
        verdict: "VIOLATION",
        violation: `${code(use.block.label)} takes ${code(use.face)} as its first face, which is a default and not a choice`,
        remedy: remedyFor(use.face),
      };
    }
    for (const { face, through, ...site } of tell ? requestedFaces(analysis) : []) {
      if (!isUnchosen(familyOfFace(face), site.file) || (through && variables.has(through))) continue;
      const violation = `${through ? `${code(through)} holds` : "the page loads"} ${code(face)}, which is a default and not a choice`;
      yield { ...site, subject: familyOfFace(face), verdict: "VIOLATION", violation, remedy: remedyFor(face) };
    }
  },
});
