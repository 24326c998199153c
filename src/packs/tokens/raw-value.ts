import { memoizeWeakly } from "../../model/collections.ts";
import { code, listOf } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { TAILWIND_PALETTE } from "../../semantic/bindings/old-libraries.ts";
import { declarationsOf } from "../../semantic/declarations.ts";
import { DEFAULT_THEME } from "../../semantic/themes/themes.ts";
import { paletteOf, type Swatch } from "../../semantic/tokens/palette.ts";
import { KIND_NOUNS } from "../../syntax/values/properties.ts";
import { defineDetector, type Edit, type Observation, type Remark, siteOf } from "../detector.ts";
import { governedLiterals, hasUtilities, type PlacedLiteral } from "./governed.ts";
import { needsClass } from "./reach.ts";
import { describeValue, editToToken, replacementFor, spellingOf } from "./replacement.ts";

const PALETTE_STEP = new RegExp(`^theme\\((${TAILWIND_PALETTE})\\)$`);

export default defineDetector({
  name: "raw-value",
  summary: "reports colours, spacing, radii and font sizes written out where the project has tokens of that kind",
  tier: "T1",
  inputs: ["styles", "markup"],
  *run(analysis: Analysis): Generator<Observation> {
    for (const placed of governedLiterals(analysis, { wanted: ({ utility }) => !utility }))
      yield judge(placed, analysis);
    yield* paletteClasses(analysis);
  },
});

const MOST_NAMED = 3;

const spellingsOf = memoizeWeakly((swatches: readonly Swatch[]): string =>
  listOf(
    swatches.map(({ token }, index) => (index < MOST_NAMED ? code(spellingOf(token)) : "")),
    "or",
    MOST_NAMED,
  ),
);

function judge(placed: PlacedLiteral, analysis: Analysis): Observation {
  const { subject, relation, swatches, certain, only } = replacementFor(placed, analysis);
  const { block, declaration, literal, text } = placed;
  const [best] = swatches;
  if (!best) return { ...siteOf(placed), subject, verdict: "DORMANT" };
  const noun = KIND_NOUNS[literal.kind];
  const sets = `${code(block.label)} sets ${code(declaration.property)} to ${code(text)}`;
  const { file, anchor, start, end } = siteOf(placed);
  const cause = `${literal.kind} ${subject.split(" ")[1]}`;
  // Written out, since spreading an object and adding to it is slow, and a large project has many of these.
  const remark = (verdict: Remark["verdict"], violation: string, remedy: string, edit?: Edit): Remark => ({
    file,
    anchor,
    start,
    end,
    subject,
    cause,
    steady: true,
    verdict,
    violation,
    remedy,
    edit,
  });
  if (relation !== "equal") {
    const nearest = `${code(spellingOf(best.token))} (${code(describeValue(best))})`;
    const remedy =
      relation === "far"
        ? `add a token for it; the nearest is ${nearest}`
        : `write the nearest, ${nearest}, or add a token for it`;
    return remark("NEEDS_REVIEW", `${sets}, which no ${noun} token holds`, remedy);
  }
  const spellings = needsClass(best.token, placed)
    ? `a class with the theme's ${code(best.token.step ?? "")}`
    : spellingsOf(swatches);
  return remark(
    certain ? "VIOLATION" : "NEEDS_REVIEW",
    `${sets}, the value of ${code(best.token.name)}`,
    `write ${spellings}${best.varies ? ", so that it follows the theme; if it must not, give it a token of its own" : ""}`,
    only && editToToken(placed, only),
  );
}

/** `bg-red-500` is a literal too, once the project's theme has colours of its own. */
function* paletteClasses(analysis: Analysis): Generator<Observation> {
  for (const placed of declarationsOf(
    analysis,
    analysis.judged.filter(hasUtilities),
    ({ utility, value }) => utility !== undefined && PALETTE_STEP.test(value),
  )) {
    const { name = "" } = placed.declaration.utility ?? {};
    const step = PALETTE_STEP.exec(placed.declaration.value)?.[1] ?? "";
    const own = paletteOf(analysis, placed.file, DEFAULT_THEME)
      .of("color")
      .flatMap(({ token }) => token.step ?? []);
    const site = { ...siteOf(placed), subject: name };
    if (own.length === 0 || own.includes(step)) yield { ...site, verdict: "DORMANT" };
    else {
      const examples = own.toSorted((a, b) => affinity(b, step) - affinity(a, step)).slice(0, 2);
      yield {
        ...site,
        verdict: "NEEDS_REVIEW",
        cause: step,
        violation: `${code(name)} takes a colour from Tailwind's palette, and the project has its own`,
        remedy: `use one of the theme's colours, such as ${listOf(
          examples.map((own) => code(name.replace(step, () => own))),
          "or",
        )}`,
      };
    }
  }
}

const MEANINGS: readonly (readonly [hue: RegExp, role: RegExp])[] = [
  [/^(red|rose)/, /destructive|danger|error|critical/],
  [/^(green|emerald|lime|teal)/, /success|positive/],
  [/^(yellow|amber|orange)/, /warn|caution/],
  [/^(slate|gray|zinc|neutral|stone)/, /muted|neutral|gr[ae]y|border/],
  [/./, /primary|brand|accent/],
];

/** How likely a theme colour is to be what a palette hue was reaching for. */
function affinity(own: string, step: string): number {
  const index = MEANINGS.findIndex(([hue, role]) => hue.test(step) && role.test(own));
  return (index === -1 ? 0 : MEANINGS.length - index) - own.length / 100;
}
