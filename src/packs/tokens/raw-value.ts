import * as z from "zod";
import { code, listOf } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import { hasManyLengths, writesOut } from "../../semantic/tokens/adoption.ts";
import { KIND_NOUNS } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";
import { governedLiterals, type PlacedLiteral } from "./governed.ts";
import { paletteClasses } from "./palette-classes.ts";
import { describeValue, fixAmong, outsideSystem, replacementFor, subjectOf } from "./replacement.ts";

const MOST_NAMED = 3;

export default defineDetector({
  name: "raw-value",
  summary: "reports colours, spacing, radii and font sizes written out where a token in reach has that value",
  tier: "T1",
  inputs: ["styles", "markup"],
  needsUse: true,
  isLocal: true,
  options: () => ({
    /** Every literal is a violation where the project has tokens of its kind, whether or not one of them fits. */
    strict: z.boolean().default(false),
  }),
  whenRaised: { strict: true },
  *judge(file: SourceFile, analysis: Analysis, { strict }): Generator<Observation> {
    for (const placed of governedLiterals(analysis, file, { from: "declarations" })) {
      if (strict) yield insisting(judge(placed, analysis), placed, analysis);
      else if (isCustomary(placed, analysis))
        yield { ...siteOf(placed), subject: subjectOf(placed), verdict: "DORMANT" };
      else yield judge(placed, analysis);
    }
    yield* paletteClasses(file, analysis, strict);
  },
});

/** Lengths are equal by chance, so a token is only what one should have been where the project writes tokens. */
function isCustomary({ file, literal: { kind } }: PlacedLiteral, analysis: Analysis): boolean {
  return kind !== "color" && writesOut(analysis, packageOf(analysis, file))(kind);
}

function insisting(said: Observation, placed: PlacedLiteral, analysis: Analysis): Observation {
  if (said.verdict !== "DORMANT") return "remedy" in said ? { ...said, verdict: "VIOLATION" } : said;
  const outside = outsideSystem(placed, analysis);
  if (!outside) return said;
  const { block, declaration, literal, text } = placed;
  const noun = KIND_NOUNS[literal.kind];
  const { nearest } = outside;
  return {
    ...said,
    verdict: "VIOLATION",
    cause: `${literal.kind} ${said.subject.split(" ")[1]}`,
    steady: true,
    violation: `${code(block.label)} sets ${code(declaration.property)} to ${code(text)}, and not to a ${noun} token`,
    remedy: `${nearest ? `write ${code(nearest.text)} (${code(describeValue(nearest))})` : `use a ${noun} token`}, or add a token for it`,
  };
}

function judge(placed: PlacedLiteral, analysis: Analysis): Observation {
  const { block, declaration, literal, text } = placed;
  const [subject, replacement] = [subjectOf(placed), replacementFor(placed, analysis)];
  const site = { ...siteOf(placed), subject };
  if (replacement.relation === "none") return { ...site, verdict: "DORMANT" };
  const sets = `${code(block.label)} sets ${code(declaration.property)} to ${code(text)}`;
  const common = {
    ...site,
    cause: `${literal.kind} ${subject.split(" ")[1]}`,
    steady: true,
    verdict: "NEEDS_REVIEW",
    isWeak: literal.kind !== "color" && hasManyLengths(analysis, packageOf(analysis, placed.file)),
  } as const;
  if (replacement.relation === "not loaded") {
    const { name, file } = replacement.token;
    return {
      ...common,
      violation: `${sets}, the value of ${code(name)}`,
      remedy: `load ${code(file.path)} here, and read the token from it`,
    };
  }
  const { relation, candidates } = replacement;
  const [best] = candidates;
  if (relation === "near") {
    const violation = `${sets}, which is almost the ${KIND_NOUNS[literal.kind]} of ${code(best.token.name)}`;
    return {
      ...common,
      // A value that is a little off is as a rule meant to be.
      isWeak: true,
      violation,
      remedy: `write ${code(best.text)} (${code(describeValue(best))}), or add a token for it`,
    };
  }
  const spellings = listOf(
    candidates.map((each) => code(each.text)),
    "or",
    MOST_NAMED,
  );
  return {
    ...common,
    verdict: best.likelihood === "meant" ? "VIOLATION" : "NEEDS_REVIEW",
    // A white that was there before is as a rule meant to stay, and where it hides text, contrast says so.
    isWeak: common.isWeak || best.likelihood === "if themed",
    violation: `${sets}, the value of ${code(best.token.name)}`,
    remedy: `write ${spellings}${best.varies ? ", so that it follows the theme; if it must not, give it a token of its own" : ""}`,
    edit: fixAmong(candidates, placed, analysis),
  };
}
