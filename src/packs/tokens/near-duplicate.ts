import * as z from "zod";
import { memoizeWeakly } from "../../model/collections.ts";
import { code, plural } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { DEFAULT_THEME } from "../../semantic/themes/themes.ts";
import { type Palette, paletteOf } from "../../semantic/tokens/palette.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { toHex } from "../../syntax/values/color.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { lookalikes, type Shade } from "./lookalikes.ts";

/** So many lie so close together that each has to be measured against hundreds. */
const MOST_SHADES = 30_000;

export default defineDetector({
  name: "near-duplicate",
  summary: "reports colour tokens that differ by less than the eye can tell",
  tier: "T0",
  inputs: ["tokens", "styles"],
  options: () => ({
    /** ΔE2000. */
    distance: z.number().positive().default(1),
  }),
  *run(analysis: Analysis, { distance }): Generator<Observation> {
    for (const file of analysis.judged.filter((each) => tokensDefinedIn(analysis, each).length > 0)) {
      const shades = shadesOf(paletteOf(analysis, file, DEFAULT_THEME));
      if (shades.length > MOST_SHADES) {
        const violation = `it sees more than ${plural(MOST_SHADES, "colour token")}, which are not compared`;
        const remedy = `name the design system's own under ${code("tokens.sources")}`;
        yield { file, anchor: "", start: 0, end: 0, subject: "size", verdict: "UNJUDGEABLE", violation, remedy };
        continue;
      }
      for (const { shade, twin, difference } of lookalikes(shades, file, distance)) {
        // One value under two names is how a system says that two roles agree for now.
        if (toHex(shade.color) === toHex(twin.color)) continue;
        const { anchor, start, end, name } = shade.token;
        yield {
          file,
          anchor,
          start,
          end,
          subject: name,
          verdict: "NEEDS_REVIEW",
          violation: `${code(name)} (${code(toHex(shade.color))}) cannot be told from ${code(twin.token.name)} (${code(toHex(twin.color))}): ΔE2000 ${difference.toFixed(2)}`,
          remedy: `make it an alias of ${code(twin.token.name)}, or move it far enough to be a step`,
        };
      }
    }
  },
});

/** Tokens that part ways in another theme are two decisions. */
const shadesOf = memoizeWeakly((palette: Palette): Shade[] =>
  palette
    .of("color")
    .filter((swatch) => !swatch.token.alias && !swatch.token.document?.inherited && !swatch.varies)
    .flatMap(({ token, value }): Shade[] => (typeof value === "number" ? [] : [{ token, color: value }])),
);
