import type { Adoption } from "../../model/report.ts";
import { literalsOf } from "../../syntax/values/literals.ts";
import { governedKind } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { isPaletteStep, utilitiesIn } from "../tailwind/spelling.ts";
import { allTokens } from "./tokens.ts";

const READS_TOKEN = /\b(var|theme)\(|[$@][a-z_]|\ue000/i;

/** Of the declarations that set a colour, spacing, radius or font size, how many hold a literal and how many only tokens. */
export function adoptionIn(analysis: Analysis, files: readonly SourceFile[]): Adoption {
  let [throughTokens, literal] = [0, 0];
  for (const file of files) {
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
      const isRaw = arbitrary ? !name.includes("--") : isOffTheme(analysis, file, step);
      if (isRaw) literal += 1;
      else throughTokens += 1;
    }
  }
  return { throughTokens, literal };
}

export const adoptionOf = query((analysis) => adoptionIn(analysis, analysis.judged));

const ownSteps = query((analysis) => new Set(allTokens(analysis).map(({ step }) => step)));

/** Whether a class takes its colour from Tailwind's palette, and not from a token of the project's. */
export function isOffTheme(analysis: Analysis, file: SourceFile, step: string | undefined): boolean {
  return (step === "black" || step === "white" || isPaletteStep(analysis, file, step)) && !ownSteps(analysis).has(step);
}
