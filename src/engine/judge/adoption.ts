import { memoize } from "../../model/collections.ts";
import type { Adoption } from "../../model/report.ts";
import { query } from "../../semantic/analysis.ts";
import { TAILWIND_PALETTE } from "../../semantic/bindings/old-libraries.ts";
import { declarationsByProperty } from "../../semantic/declarations.ts";
import { literalsOf } from "../../syntax/values/literals.ts";
import { flatten, partsOf } from "../../syntax/values/parts.ts";
import { governedKind } from "../../syntax/values/properties.ts";

const RAW_STEP = new RegExp(`^theme\\((${TAILWIND_PALETTE}|black|white)\\)$`);

const usesToken = memoize((value: string): boolean =>
  flatten(partsOf(value)).some(
    (part) => part.type === "variable" || (part.type === "function" && (part.name === "var" || part.name === "theme")),
  ),
);

/** Of the declarations that set a colour, spacing, radius or font size, how many hold a literal and how many only tokens. */
export const adoptionOf = query((analysis): Adoption => {
  let [throughTokens, literal] = [0, 0];
  for (const [property, all] of declarationsByProperty(analysis)) {
    for (const { declaration } of governedKind(property) === undefined ? [] : all) {
      const { value } = declaration;
      if (literalsOf(property, value).length > 0 || RAW_STEP.test(value)) literal += 1;
      else if (usesToken(value)) throughTokens += 1;
    }
  }
  return { throughTokens, literal };
});
