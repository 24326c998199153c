import type { Adoption } from "../../model/report.ts";
import { query } from "../../semantic/analysis.ts";
import { isPaletteStep, utilitiesIn } from "../../semantic/tailwind/spelling.ts";
import { literalsOf } from "../../syntax/values/literals.ts";
import { governedKind } from "../../syntax/values/properties.ts";

const READS_TOKEN = /\b(var|theme)\(|[$@][a-z_]|\ue000/i;

/** Of the declarations that set a colour, spacing, radius or font size, how many hold a literal and how many only tokens. */
export const adoptionOf = query((analysis): Adoption => {
  let [throughTokens, literal] = [0, 0];
  for (const file of analysis.judged) {
    for (const { declarations } of file.facts.blocks) {
      for (const { property, value } of declarations) {
        if (governedKind(property) === undefined) continue;
        if (literalsOf(property, value).length > 0) literal += 1;
        else if (READS_TOKEN.test(value)) throughTokens += 1;
      }
    }
    for (const { property, utility } of utilitiesIn(analysis, file).map(({ declaration }) => declaration)) {
      if (!utility || governedKind(property) === undefined) continue;
      const { step = "", name, arbitrary } = utility;
      const isRaw = arbitrary
        ? !name.includes("--")
        : /^(black|white)$/.test(step) || isPaletteStep(analysis, file, step);
      if (isRaw) literal += 1;
      else throughTokens += 1;
    }
  }
  return { throughTokens, literal };
});
