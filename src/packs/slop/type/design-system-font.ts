import { code, listOf } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector } from "../../detector.ts";
import { familyOfFace, primaryFaces } from "../../pds/style/faces.ts";
import { needsRecorded } from "../off-system.ts";
import { designMdOf, holdsFace } from "../recorded.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

const NO_CHOICE = /icon|symbol|awesome|emoji|^(segoe ui|sf ?(mono|pro).*|sfmono-regular|menlo|monaco|consolas)$/;

export default defineDetector(
  tell({
    name: "design-system-font",
    summary: "reports first faces that the typography of DESIGN.md does not list",
    missing: needsRecorded(({ faces }) => faces.size),
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const use of primaryFaces(analysis)) {
        const choices = designMdOf(analysis, use.file);
        const { faces } = choices;
        const face = use.face.toLowerCase();
        if (faces.size === 0 || holdsFace(choices, familyOfFace(face)) || NO_CHOICE.test(face)) continue;
        yield {
          at: placeOf(use),
          subject: face,
          violation: `${nameOf(use)} takes ${code(use.face)} as its first face, which DESIGN.md does not record`,
          remedy: `use ${listOf(
            [...faces].map((each) => code(each)),
            "or",
            3,
          )}, or add this one to DESIGN.md`,
        };
      }
    },
  }),
);
