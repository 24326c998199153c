import * as z from "zod";
import { code, listOf } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { variablesOf } from "../../semantic/bindings/old-variables.ts";
import { declarationsOf, type Placed } from "../../semantic/declarations.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { defineDetector, type Missing, type Observation, siteOf } from "../detector.ts";
import { ratifiedOf } from "../pds/ratified.ts";
import { governedLiterals, hasUtilities, type PlacedLiteral } from "./governed.ts";
import { describeValue, replacementFor, spellingOf } from "./replacement.ts";
import { isStrokeWidth, nearestDefaultStep, withStep } from "./utility-scale.ts";

const NO_MARKUP: Missing = {
  violation: "the run was given no markup to decide it from",
  remedy: "include the templates in the paths",
};

export default defineDetector({
  name: "arbitrary-utility",
  summary: "reports utility classes that carry a bracketed literal in place of a step of the theme",
  tier: "T1",
  inputs: ["markup", "styles"],
  options: () => ({
    /** Every bracketed literal is a violation, whatever tokens exist. */
    strict: z.boolean().default(false),
  }),
  decides: { "web:arbitrary-utility-value": { strict: true } },
  missing: ({ coverage }, { strict }) =>
    strict && !coverage.some(({ kind, state }) => kind === "markup" && state !== "skipped") ? NO_MARKUP : undefined,
  *run(analysis: Analysis, { strict }): Generator<Observation> {
    for (const placed of governedLiterals(analysis, {
      wanted: ({ utility }) => utility?.arbitrary === true,
      files: analysis.judged.filter(hasUtilities),
    })) {
      yield judge(placed, analysis, strict);
    }
    for (const placed of declarationsOf(
      analysis,
      analysis.judged.filter(hasUtilities),
      (each) => each.utility?.arbitrary === true && isStrokeWidth(each),
    )) {
      yield offDefaultScale(placed, `stroke ${placed.declaration.value}`, analysis, strict);
    }
  },
});

function judge(placed: PlacedLiteral, analysis: Analysis, strict: boolean): Observation {
  const { subject, relation, swatches, certain, only } = replacementFor(
    placed,
    analysis,
    strict ? ratifiedOf(analysis) : undefined,
  );
  const [best] = swatches;
  if (!best) return offDefaultScale(placed, subject, analysis, strict);
  const { start, end, utility } = placed.declaration;
  const name = code(utility?.name ?? "");
  const common = { ...siteOf(placed), subject, cause: placed.text.toLowerCase(), steady: true };
  const verdict = certain || strict ? "VIOLATION" : "NEEDS_REVIEW";
  if (relation !== "equal") {
    const remedy = `write the nearest, ${code(classFor(best.token, placed))} (${code(describeValue(best))}), or add the value to the theme`;
    return { ...common, verdict, violation: `${name} writes a value that no token holds`, remedy };
  }
  return {
    ...common,
    verdict,
    violation: `${name} writes out the value of ${code(best.token.name)}`,
    remedy: `write ${listOf(
      swatches.map(({ token }) => code(classFor(token, placed))),
      "or",
      3,
    )}`,
    edit: only && placed.declaration.valueStart !== -1 ? { start, end, text: classFor(only, placed) } : undefined,
  };
}

function classFor(token: Token, { declaration: { utility, value, property }, text }: PlacedLiteral): string {
  const name = utility?.name ?? "";
  const isWhole = text === value && /-\[[^[\]]*\](\/\S+)?!?$/.test(name);
  if (isWhole && token.step) return withStep(name, token.step);
  // `text-[var(--x)]` is taken for a colour unless it says otherwise.
  const hint = isWhole && property === "font-size" ? "length:" : "";
  const written = text.replaceAll(" ", "_");
  if (isWhole) return withStep(name, `[${hint}${spellingOf(token)}]`);
  if (written.includes("(")) return name.replaceAll(written, () => spellingOf(token));
  return name
    .split(/(?<=[[_(,:])|(?=[\]_),])/)
    .map((piece) => (piece === written ? spellingOf(token) : piece))
    .join("");
}

/** With no tokens of the kind, Tailwind's own theme is the scale. */
function offDefaultScale(placed: Placed, subject: string, analysis: Analysis, strict: boolean): Observation {
  const site = { ...siteOf(placed), subject };
  const { tailwind } = variablesOf(analysis, placed.file);
  const name = placed.declaration.utility?.name ?? "";
  const nearest = name.includes("-[") ? nearestDefaultStep(placed.declaration, tailwind === 4) : undefined;
  if (!strict && !(nearest && tailwind)) return { ...site, verdict: "DORMANT" };
  const step = nearest && `${code(withStep(name, nearest.step))} (${nearest.pixels}px)`;
  return {
    ...site,
    verdict: strict ? "VIOLATION" : "NEEDS_REVIEW",
    cause: name.slice(name.lastIndexOf(":") + 1),
    steady: true,
    violation: `${code(name)} writes a value outside the theme`,
    remedy: step
      ? `write the nearest step, ${step}, or add the value to the theme`
      : "use a step of the theme, or add the value to it",
  };
}
