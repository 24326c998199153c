import { code, listOf } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { isComputedWith } from "../../../semantic/bindings/preprocessor/variables.ts";
import { KIND_NOUNS } from "../../../syntax/values/properties.ts";
import { defineDetector, type Observation, siteOf } from "../../detector.ts";
import {
  describeValue,
  editToToken,
  measureOfLiteral,
  ranked,
  spellingOf,
  subjectOf,
} from "../../tokens/replacement.ts";
import { literalsOutside, ratifiedOf } from "../ratified.ts";
import { missingStyles } from "./evidence.ts";

export default defineDetector({
  name: "literal-outside-tokens",
  summary:
    "reports every colour, spacing, radius and font size that is written out and not taken from a ratified token",
  tier: "T1",
  inputs: ["styles", "markup"],
  decides: { "core:literal-outside-token-layer": {} },
  missing: missingStyles,
  *run(analysis: Analysis): Generator<Observation> {
    const ratified = ratifiedOf(analysis);
    for (const placed of literalsOutside(analysis, "declarations")) {
      const { block, declaration, literal, text } = placed;
      const [subject, value] = [subjectOf(placed), measureOfLiteral(analysis, placed)];
      const alike = value === undefined ? [] : ranked(ratified.palette.equalTo(literal.kind, value), placed);
      const swatches =
        alike.length > 0 || value === undefined
          ? alike
          : [ratified.palette.nearestTo(literal.kind, value) ?? []].flat();
      const only =
        alike.length === 1 && ratified.isEvidentlyNamed && !isComputedWith(placed, literal) ? alike[0] : undefined;
      const [best] = swatches;
      const nearest = best && `write the nearest, ${code(spellingOf(best.token))} (${code(describeValue(best))}), or `;
      const equal = `write ${listOf(
        swatches.map(({ token }) => code(spellingOf(token))),
        "or",
        3,
      )}`;
      yield {
        ...siteOf(placed),
        subject,
        cause: `${literal.kind} ${subject.split(" ")[1]}`,
        verdict: "VIOLATION",
        violation: `${code(block.label)} sets ${code(declaration.property)} to the ${KIND_NOUNS[literal.kind]} literal ${code(text)}`,
        remedy: alike.length > 0 ? equal : `${nearest ?? ""}ratify a token for it and use that`,
        edit: only && editToToken(placed, spellingOf(only.token)),
      };
    }
  },
});
