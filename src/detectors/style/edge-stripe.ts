import * as z from "zod";
import type { Declaration } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { blocksOf, type PlacedBlock, type Project } from "../../project/project.ts";
import { chroma, colorOf } from "../../values/color.ts";
import { pixelsOf } from "../../values/length.ts";
import { partsOf } from "../../values/parts.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";
import { isBlank, resolvedValue } from "./paint.ts";

const EDGE = /^border-(top|right|bottom|left|(?:inline|block)-(?:start|end))(-width)?$/;
/** CIELAB chroma below which a colour reads as a grey. */
const GREY = 12;

export default defineDetector({
  name: "edge-stripe",
  summary: "reports rounded boxes whose only thick border is a coloured one on one side",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: {
    /** In CSS pixels. */
    thickness: z.number().positive().default(3),
  },
  decides: { "web:edge-stripe": {} },
  *run(project: Project, { thickness }): Generator<Observation> {
    for (const placed of blocksOf(project.judged)) {
      const { declarations, label } = placed.block;
      if (!declarations.some(({ property }) => EDGE.test(property))) continue;
      const resolved = (declaration: Declaration): string => resolvedValue({ ...placed, declaration }, project);
      const isThick = (declaration: Declaration): boolean =>
        partsOf(resolved(declaration)).some((part) => (pixelsOf(part) ?? 0) >= thickness);
      const thick = declarations.filter(
        (each) => (EDGE.test(each.property) || /^border(-width)?$/.test(each.property)) && isThick(each),
      );
      const [declaration] = thick;
      const side = thick.length === 1 && declaration ? EDGE.exec(declaration.property)?.[1] : undefined;
      const radius = declarations.findLast(({ property }) => /^border.*-radius$/.test(property));
      if (!declaration || !side || !radius || isBlank(resolved(radius)) || isGrey(placed, side, resolved)) continue;
      yield {
        ...siteOf({ ...placed, declaration }),
        subject: "edge-stripe",
        verdict: "VIOLATION",
        violation: `${code(label)} is rounded and has one thick coloured edge, on its ${side} side`,
        remedy: "remove the edge, or let it show a status or a category that the contract names",
      };
    }
  },
});

function isGrey({ block }: PlacedBlock, side: string, resolved: (declaration: Declaration) => string): boolean {
  const painting = block.declarations.filter(({ property }) =>
    [`border-${side}`, `border-${side}-color`, "border-color"].includes(property),
  );
  const values = painting.map(resolved);
  const color = values.flatMap((value) => partsOf(value).flatMap((part) => colorOf(part) ?? [])).at(-1);
  return color
    ? color.alpha === 0 || chroma(color) < GREY
    : values.some((value) => /^theme\((gray|slate|zinc|neutral|stone|black|white)/.test(value));
}
