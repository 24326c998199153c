import * as z from "zod";
import { code } from "../../model/message.ts";
import type { Project } from "../../project/project.ts";
import { defineDetector, type Missing, type Observation, siteOf } from "../detector.ts";
import { contractFaces, primaryFaces } from "./faces.ts";

const NO_LIST: Missing = {
  violation: "the registry's annex lists no overused faces",
  remedy: `list them under ${code("x-options.faces")} in the rule`,
};

export default defineDetector({
  name: "overused-face",
  summary: "matches the first face of every font family against the faces that the annex records as defaults",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: {
    /** By default, those under the annex's heading "Overused faces". */
    faces: z.array(z.string()).default([]),
  },
  decides: { "web:overused-face": {} },
  missing: (_project, { faces }) => (faces.length > 0 ? undefined : NO_LIST),
  *run(project: Project, { faces }): Generator<Observation> {
    const overused = new Set(faces.map((face) => face.toLowerCase()));
    const reasons = contractFaces(project);
    const variables = new Set<string | undefined>();
    for (const use of primaryFaces(project)) {
      const face = use.face.toLowerCase();
      // A face that a variable holds was chosen once, however many rules use it.
      if (!overused.has(face) || reasons.get(face) || (use.through && variables.has(use.through))) continue;
      variables.add(use.through);
      yield {
        ...siteOf(use),
        subject: face,
        verdict: "VIOLATION",
        violation: `${code(use.block.label)} takes ${code(use.face)} as its first face, which is a default and not a choice`,
        remedy: `choose a face, or record why this one in the contract as ${code(`faces: [{name: ${use.face}, why: "…"}]`)}`,
      };
    }
  },
});
