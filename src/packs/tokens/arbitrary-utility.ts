import * as z from "zod";
import { memoize } from "../../model/collections.ts";
import type { Declaration } from "../../model/facts.ts";
import { code, listOf } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { isDrawnElsewhere } from "../../semantic/elements/elsewhere.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { asWritten, utilitiesIn, valueOfClass, withStep } from "../../semantic/tailwind/spelling.ts";
import { type Environment, environmentsAt } from "../../semantic/themes/environments.ts";
import { hasManyLengths } from "../../semantic/tokens/adoption.ts";
import { deprecatedNames } from "../../semantic/tokens/deprecation.ts";
import { measureOf } from "../../semantic/tokens/tokens.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Missing, type Observation, siteOf } from "../detector.ts";
import { governedLiterals, type PlacedLiteral } from "./governed.ts";
import { describeValue, fixAmong, replacementFor, subjectOf } from "./replacement.ts";

const NO_MARKUP: Missing = {
  violation: "the run was given no markup to decide it from",
  remedy: "include the templates in the paths",
};
const STROKE = /^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/;
/** Version 4 takes any multiple of a quarter of its spacing, and any whole number of pixels for a stroke. */
const PIXELS_PER_STEP = [4, 1];
/** In pixels. A smaller length is an optical nudge, which need not move with the scale. */
const SMALLEST_STEP = 4;

export default defineDetector({
  name: "arbitrary-utility",
  summary: "reports utility classes that carry a bracketed literal in place of a step of the theme",
  tier: "T1",
  inputs: ["markup", "styles"],
  needsUse: true,
  options: () => ({
    /** Every bracketed literal is a violation, whatever tokens exist. */
    strict: z.boolean().default(false),
  }),
  whenRaised: { strict: true },
  decides: { "web:arbitrary-utility-value": { strict: true } },
  missing: ({ coverage }, { strict }) =>
    strict && !coverage.some(({ kind, state }) => kind === "markup" && state !== "skipped") ? NO_MARKUP : undefined,
  *judge(file: SourceFile, analysis: Analysis, { strict }): Generator<Observation> {
    for (const placed of governedLiterals(analysis, file, { from: "classes" })) yield judge(placed, analysis, strict);
    // The steps of a stroke are bare pixels, so writing one gains nothing unless brackets are forbidden.
    for (const placed of (strict ? utilitiesIn(analysis, file) : []).flatMap((each) => asWritten(each) ?? [])) {
      const { property, value } = placed.declaration;
      if (STROKE.test(property) && /^[\d.]+(px|rem)$/.test(value))
        yield besideSteps(placed, `stroke ${value}`, analysis, strict);
    }
  },
});

function judge(placed: PlacedLiteral, analysis: Analysis, strict: boolean): Observation {
  const [subject, replacement] = [subjectOf(placed), replacementFor(placed, analysis)];
  const isLength = placed.literal.kind !== "color";
  if (
    !("candidates" in replacement) ||
    (isLength && (replacement.relation === "near" || replacement.candidates[0].token.step === undefined))
  ) {
    const stepped = besideSteps(placed, subject, analysis, strict);
    if (stepped.verdict !== "DORMANT" || !("candidates" in replacement)) return stepped;
  }
  const { relation, candidates } = replacement;
  const [best] = candidates;
  const name = code(placed.declaration.utility?.name ?? "");
  const common = {
    ...siteOf(placed),
    subject,
    cause: placed.text.toLowerCase(),
    steady: true,
    isWeak: isLength && (relation === "near" || isHardlyWorthRespelling(placed, analysis)),
  };
  const verdict = strict || (relation === "equal" && best.likelihood === "meant") ? "VIOLATION" : "NEEDS_REVIEW";
  if (relation === "near") {
    const remedy = `write ${code(best.text)} (${code(describeValue(best))}), or add the value to the theme`;
    return { ...common, verdict, violation: `${name} writes almost the value of ${code(best.token.name)}`, remedy };
  }
  return {
    ...common,
    verdict,
    violation: `${name} writes out the value of ${code(best.token.name)}`,
    remedy: `write ${listOf(
      candidates.map(({ text }) => code(text)),
      "or",
      3,
    )}`,
    edit: fixAmong(candidates, placed, analysis),
  };
}

function isHardlyWorthRespelling(placed: Placed, analysis: Analysis): boolean {
  return movesLines(placed) || hasManyLengths(analysis, packageOf(analysis, placed.file));
}

/** A step of the type scale sets the line height too, so it is no mere respelling unless another class sets that. */
function movesLines({ block, declaration }: Placed): boolean {
  const setsLines = ({ property, start }: Declaration): boolean =>
    property === "line-height" && start !== declaration.start;
  return declaration.property === "font-size" && !block.declarations.some(setsLines);
}

const sizesIn = query((_analysis, _environment: Environment) =>
  memoize((_root: string) => new Map<string, number | undefined>()),
);

/** The step of the theme whose length is nearest to a class's own, as Tailwind compiles both. */
function nearestStep(
  placed: Placed,
  analysis: Analysis,
): { name: string; pixels: number; distance: number } | undefined {
  const { utility, value } = placed.declaration;
  const [[setup], [environment]] = [setupsOf(analysis, placed.file), environmentsAt(analysis, placed)];
  const root = utility && setup?.utilities.split(utility.name)?.root;
  const pixels = measureOf(analysis, value, environment);
  if (!setup || !utility || !root || typeof pixels !== "number") return undefined;
  const sizes = sizesIn(analysis, environment)(root);
  const sizeOf = (step: string): number | undefined => {
    const plain = setup.utilities.classOf(step === "" ? root : `${root}-${step}`);
    const text = sizes.has(step) ? undefined : valueOfClass(analysis, placed, plain, environment);
    const size = sizes.has(step)
      ? sizes.get(step)
      : measureOf(analysis, text?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0] ?? text, environment);
    sizes.set(step, typeof size === "number" ? size : undefined);
    return sizes.get(step);
  };
  const counted = PIXELS_PER_STEP.map((size) => pixels / size)
    .filter((count) => Number.isInteger(count * 2))
    .map(String);
  const named = setup.utilities.stepsOf(root).filter((step) => !setup.utilities.compiler.paletteSteps.has(step));
  const [best] = ["", ...named, ...counted]
    .filter((step) => !deprecatedNames(analysis).has(step))
    .flatMap((step) => {
      const size = sizeOf(step);
      return size === undefined ? [] : [{ step, pixels: size, distance: Math.abs(size - Math.abs(pixels)) }];
    })
    .sort((a, b) => a.distance - b.distance);
  const name = best && withStep(setup, utility.name, best.step);
  const isSameSign = pixels >= 0 || parseClassName(utility.name).negative;
  return best && name && isSameSign && setup.utilities.makesCss(name) ? { ...best, name } : undefined;
}

/** With no token of the project's own, Tailwind's theme is the scale. */
function besideSteps(placed: Placed, subject: string, analysis: Analysis, strict: boolean): Observation {
  const { utility, property, start, end, valueStart } = placed.declaration;
  const [site, name] = [{ ...siteOf(placed), subject }, utility?.name ?? ""];
  const nearest = nearestStep(placed, analysis);
  const isExact = nearest?.distance === 0;
  // A mail is compiled with a theme of its own, and needs its lengths in pixels.
  if (
    !strict &&
    !(
      isExact &&
      Math.abs(nearest.pixels) >= SMALLEST_STEP &&
      utility?.certain &&
      !isDrawnElsewhere(analysis, placed.file)
    )
  )
    return { ...site, verdict: "DORMANT" };
  const step = nearest && `${code(nearest.name)} (${nearest.pixels}px)`;
  return {
    ...site,
    verdict: strict ? "VIOLATION" : "NEEDS_REVIEW",
    cause: name.slice(name.lastIndexOf(":") + 1),
    steady: true,
    isWeak: isHardlyWorthRespelling(placed, analysis),
    violation: `${code(name)} writes ${isExact ? "out a step of" : "a value outside"} the theme`,
    remedy: isExact
      ? `write ${step}`
      : step
        ? `write the nearest step, ${step}, or add the value to the theme`
        : "use a step of the theme, or add the value to it",
    // A step of the type scale sets the line height too.
    edit: isExact && valueStart !== -1 && property !== "font-size" ? { start, end, text: nearest.name } : undefined,
  };
}
