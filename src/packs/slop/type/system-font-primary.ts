import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { boxesSetting } from "../../../semantic/elements/boxes.ts";
import { defineDetector } from "../../detector.ts";
import { primaryFaces } from "../../pds/style/faces.ts";
import { holdsFace, recordedOf } from "../recorded.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

const KEYWORDS = ["system-ui", "-apple-system", "blinkmacsystemfont", "ui-sans-serif"];
const SYSTEM = new RegExp(`^["']?(${KEYWORDS.join("|")})\\b`, "i");
/** Prose seldom uses a keyword. */
const SYSTEM_NAMES = [...KEYWORDS, ...["font", "fonts", "face", "stack", "sans"].map((word) => `system ${word}`)];
const NOT_A_VOICE = /mono|code|courier|consol|menlo|monaco|icon|symbol|awesome|emoji/i;

export default defineDetector(
  tell({
    name: "system-font-primary",
    summary: "reports a page set in the system face, in a project that asks for no other",
    review: true,
    *find(analysis: Analysis): Generator<Occurrence> {
      const isOfPage = ({ block }: Placed): boolean =>
        block.selectors.some((selector) => /^(body|html|:root)$/.test(selector));
      const pages = [...boxesSetting(analysis, "font-family", isOfPage)].filter(([, { value }]) => SYSTEM.test(value));
      if (pages.length === 0 || [...primaryFaces(analysis)].some(({ face }) => !NOT_A_VOICE.test(face))) return;
      for (const [, declared] of pages) {
        if (SYSTEM_NAMES.some((name) => holdsFace(recordedOf(analysis, declared.file), name))) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} is set in the system face, and the project asks for no other`,
          remedy: "choose a face for headings at least, or record the system face in DESIGN.md",
        };
      }
    },
  }),
);
