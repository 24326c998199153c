import * as z from "zod";
import { code, plural } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { isScriptToken } from "../../semantic/scripts/theme-tokens.ts";
import { paletteOf } from "../../semantic/tokens/palette.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensByVariable, tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { toHex } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { Lookalikes, type Shade } from "./lookalikes.ts";
import { isShelved } from "./presence.ts";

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
  *judge(file: SourceFile, analysis: Analysis, { distance }): Generator<Observation> {
    if (tokensDefinedIn(analysis, file).length === 0 || isShelved(analysis, file)) return;
    if (shadesOf(analysis).length > MOST_SHADES) {
      const violation = `it sees more than ${plural(MOST_SHADES, "colour token")}, which are not compared`;
      const remedy = `name the design system's own under ${code("tokens.sources")}`;
      yield { file, anchor: "", start: 0, end: 0, subject: "size", verdict: "UNJUDGEABLE", violation, remedy };
      return;
    }
    const [entry] = entriesOf(analysis, file);
    const mayAlias = (own: Token, twin: Token): boolean =>
      own.variable !== twin.variable &&
      (twin.file === file ||
        (entry.load(twin.file) !== undefined && !twin.local && own.variable[0] === twin.variable[0]));
    for (const { shade, twin, difference } of lookalikesOf(analysis).in(file, distance, mayAlias)) {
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
        // The step of a ramp is where it is for the sake of its neighbours, and an off-white is not meant to be white.
        isWeak:
          [name, twin.token.name].some((each) => /\d$/.test(each)) ||
          [shade.color, twin.color].map(toHex).includes("#ffffff"),
        violation: `${code(name)} (${code(toHex(shade.color))}) cannot be told from ${code(twin.token.name)} (${code(toHex(twin.color))}): ΔE2000 ${difference.toFixed(2)}`,
        remedy: `make it an alias of ${code(twin.token.name)}, or move it far enough to be a step`,
      };
    }
  },
});

/** Tokens that part ways in another theme are two decisions. */
const shadesOf = query((analysis): readonly Shade[] =>
  paletteOf(analysis)
    .of("color")
    .flatMap(({ token, value }): Shade[] => {
      const varies = tokensByVariable(analysis)
        .get(token.variable)
        ?.some((other) => other.theme !== token.theme);
      const isOwnChoice =
        !token.alias && !token.document?.inherited && !isScriptToken(token) && !token.value?.includes("light-dark");
      return typeof value === "object" && isOwnChoice && !varies ? [{ token, color: value }] : [];
    }),
);

const lookalikesOf = query((analysis) => new Lookalikes(shadesOf(analysis)));
