import * as z from "zod";
import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { lengthOf } from "../../../semantic/elements/lengths.ts";
import { borderedSides, isFilled, ROUND, radiusOf } from "../../../semantic/elements/surface.ts";
import { namesOf, within } from "../../../semantic/elements/text.ts";
import { defineDetector, type Observation, siteOf } from "../../detector.ts";
import { borderStripes, drawnStripes, type Stripe } from "./stripes.ts";

/** There an edge marks a quotation, a status or the place where one is, or is part of a drawing. */
const MEANS_SOMETHING =
  /quote|\b(pre|code|nav|hr|t[dhr]|h[1-6])\b|alert|status|notice|toast|error|warning|danger|success|invalid|active|current|selected|\btabs?\b|spin|loader|arrow|caret|diff/i;

export default defineDetector({
  name: "edge-stripe",
  summary: "reports boxes whose only thick edge is a coloured one on one side",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: () => ({
    /** In CSS pixels. */
    thickness: z.number().positive().default(3),
    /**
     * `rounded` is any such border on a rounded box. The other two leave alone an edge that means something: `cap` is
     * the top or bottom border of a rounded box, and `tab` is every other stripe, however it is drawn.
     */
    form: z.enum(["rounded", "cap", "tab"]).default("rounded"),
  }),
  decides: { "web:edge-stripe": {} },
  *run(analysis: Analysis, { thickness, form }): Generator<Observation> {
    const borders = [...borderStripes(analysis, thickness)];
    const stripes = {
      rounded: (): Stripe[] => borders.filter(({ box }) => radiusOf(box) > 0),
      cap: (): Stripe[] => borders.filter((stripe) => isCap(stripe) && isOrnament(stripe)),
      tab: (): Stripe[] => [...borders.filter(isTab), ...drawnStripes(analysis)].filter(isOrnament),
    }[form]();
    for (const [{ box, declared, side } = {}] of groupBy(stripes, (stripe) => stripe.declared.declaration).values()) {
      if (!box || !declared) continue;
      yield {
        ...siteOf(declared),
        subject: "edge-stripe",
        verdict: "VIOLATION",
        violation: `${code(declared.block.label)} ${radiusOf(box) > 0 ? "is rounded and has" : "has"} one thick coloured edge, on its ${side} side`,
        remedy: `remove the edge, or let it show a status or a category that the ${form === "rounded" ? "contract" : "product"} names`,
      };
    }
  },
});

function isCap({ box, side }: Stripe): boolean {
  return (side === "top" || side === "bottom") && radiusOf(box) > 0 && radiusOf(box) < ROUND;
}

function isTab({ box, side, pixels }: Stripe): boolean {
  if (side === "left" || side === "right") return radiusOf(box) < ROUND && (pixels >= 3 || radiusOf(box) > 0);
  // A rule above or below something is only a stripe when that thing is a box.
  const isBox =
    box.is.element !== undefined &&
    (isFilled(box) || borderedSides(box).length === 4) &&
    !/^(header|footer|body|a|button)$/.test(box.is.tag);
  return pixels >= 3 && radiusOf(box) === 0 && isBox;
}

function isOrnament({ box, declared }: Stripe): boolean {
  const isShape = lengthOf(box, "width") === 0 || lengthOf(box, "height") === 0;
  return (
    !isShape &&
    !box.via?.states.length &&
    !MEANS_SOMETHING.test(`${namesOf(box)} ${declared.block.element === undefined ? declared.block.label : ""}`) &&
    !isInNavigation(box)
  );
}

const isInNavigation = within(({ is }) => is.tag === "nav");
