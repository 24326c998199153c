import * as z from "zod";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { tokenMeasure } from "../../../semantic/tokens/tokens.ts";
import { type Color, deltaE, toHex } from "../../../syntax/values/color.ts";
import { defineDetector, type Missing, type Observation, siteOf } from "../../detector.ts";
import { Lookalikes, type Shade } from "../../tokens/lookalikes.ts";
import { spellingOf } from "../../tokens/replacement.ts";
import { literalsOutside, type Ratified, ratifiedOf } from "../ratified.ts";

const NO_RAMP: Missing = {
  violation: "the ratified token document has no colours",
  remedy: "ratify the colours as tokens",
};

export default defineDetector({
  name: "colour-off-ramp",
  summary: "reports colours that are no member of the ratified ramp, and members that cannot be told apart",
  tier: "T1",
  inputs: ["styles", "markup", "tokens"],
  options: () => ({
    /** ΔE2000 below which two colours are one. */
    same: z.number().positive().default(1),
    /** ΔE2000 up to which two members are for review. */
    noticeable: z.number().positive().default(2.3),
  }),
  decides: { "core:colour-off-ramp": {} },
  missing: (analysis) => (rampOf(analysis).length > 0 ? undefined : NO_RAMP),
  *run(analysis: Analysis, { same, noticeable }): Generator<Observation> {
    const ratified = ratifiedOf(analysis);
    const ramp = rampOf(analysis);
    yield* crowdedMembers(ratified, ramp, same, noticeable);
    for (const placed of literalsOutside(analysis, "both")) {
      const { literal, text, block } = placed;
      if (literal.kind !== "color") continue;
      // A member at another opacity is still that member.
      const nearest = closest(ramp, literal.color);
      const difference = deltaE(nearest.color, literal.color);
      if (difference < same) continue;
      yield {
        ...siteOf(placed),
        subject: `ramp ${toHex(literal.color)}`,
        verdict: "VIOLATION",
        violation: `${code(block.label)} uses ${code(text)}, which is on no step of the ratified ramp`,
        remedy: `write the nearest, ${code(spellingOf(nearest.token))} (ΔE2000 ${difference.toFixed(1)}), or ratify the colour`,
      };
    }
  },
});

function rampOf(analysis: Analysis): Shade[] {
  return ratifiedOf(analysis).tokens.flatMap((token) => {
    const color = tokenMeasure(analysis, token);
    return typeof color === "object" ? [{ token, color }] : [];
  });
}

function closest(ramp: readonly Shade[], color: Color): Shade {
  return ramp
    .map((shade) => ({ shade, difference: deltaE(shade.color, color) }))
    .reduce((a, b) => (b.difference < a.difference ? b : a)).shade;
}

function* crowdedMembers(
  { files }: Ratified,
  ramp: readonly Shade[],
  same: number,
  noticeable: number,
): Generator<Observation> {
  const members = ramp.filter(({ token }) => !token.alias && !token.document?.inherited && token.theme === "");
  const lookalikes = new Lookalikes(members);
  for (const file of files.filter(({ role }) => role === "judged")) {
    for (const { shade, twin, difference } of lookalikes.in(file, Math.max(same, noticeable))) {
      const { anchor, start, end, name } = shade.token;
      const isOne = difference < same;
      yield {
        file,
        anchor,
        start,
        end,
        subject: name,
        verdict: isOne ? "VIOLATION" : "NEEDS_REVIEW",
        violation: `${code(name)} ${isOne ? "cannot" : "can barely"} be told from ${code(twin.token.name)}: ΔE2000 ${difference.toFixed(2)}`,
        remedy: `make it the alias ${code(`{${twin.token.name}}`)}, or move it far enough to be a step`,
      };
    }
  }
}
