import { memoize } from "../../model/collections.ts";
import type { Adoption } from "../../model/report.ts";
import { literalsOf } from "../../syntax/values/literals.ts";
import { governedKind, type ValueKind } from "../../syntax/values/properties.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Package } from "../graph/packages.ts";
import { isPaletteStep, utilitiesIn } from "../tailwind/spelling.ts";
import { allTokens } from "./tokens.ts";

const READS_TOKEN = /\b(var|theme)\(|[$@][a-z_]|\ue000/i;

function adoptionInRules(files: readonly SourceFile[], isCounted: (kind: ValueKind | undefined) => boolean): Adoption {
  let [throughTokens, literal] = [0, 0];
  for (const { facts } of files) {
    // A script's constant is among the declarations of each element that uses it.
    const written = new Map(facts.blocks.flatMap(({ declarations }) => declarations.map((each) => [each.start, each])));
    for (const { property, value } of written.values()) {
      if (!isCounted(governedKind(property))) continue;
      if (literalsOf(property, value).length > 0) literal += 1;
      else if (READS_TOKEN.test(value)) throughTokens += 1;
    }
  }
  return { throughTokens, literal };
}

/** Fewer literals show no habit. */
const FEWEST_LITERALS = 20;
const MANY_LENGTHS = 100;

/** Whether the rules of a package write out most values of a kind, so that one more is no exception to anything. */
export const writesOut = query((_analysis, { files }: Package) =>
  memoize((kind: ValueKind): boolean => {
    const { throughTokens, literal } = adoptionInRules(files.filter(isProduct), (each) => each === kind);
    return literal >= FEWEST_LITERALS && literal > throughTokens;
  }),
);

/** Whether a package writes out so many lengths, in rules or in brackets, that a list of them is no list of slips. */
export const hasManyLengths = query((analysis, { files }: Package): boolean => {
  const isLength = (kind: ValueKind | undefined): boolean => kind !== undefined && kind !== "color";
  const own = files.filter(isProduct);
  const bracketed = own
    .flatMap((file) => utilitiesIn(analysis, file))
    .filter(({ declaration: { utility, property } }) => utility?.arbitrary && isLength(governedKind(property)));
  return adoptionInRules(own, isLength).literal + bracketed.length >= MANY_LENGTHS;
});

/** Whether the classes of a package take most of their colours from Tailwind's palette, and not from its own theme. */
export const prefersPalette = query((analysis, { files }: Package): boolean => {
  let [own, palette] = [0, 0];
  for (const file of files.filter(isProduct)) {
    for (const { declaration } of utilitiesIn(analysis, file)) {
      const step = governedKind(declaration.property) === "color" ? declaration.utility?.step : undefined;
      if (ownSteps(analysis).has(step) && step !== undefined) own += 1;
      else if (isPaletteStep(analysis, file, step)) palette += 1;
    }
  }
  return palette >= FEWEST_LITERALS && palette > own;
});

/** Of the declarations that set a colour, spacing, radius or font size, how many hold a literal and how many only tokens. */
export function adoptionIn(analysis: Analysis, files: readonly SourceFile[]): Adoption {
  let { throughTokens, literal } = adoptionInRules(files, (kind) => kind !== undefined);
  for (const file of files) {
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
