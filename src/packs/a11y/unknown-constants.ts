import type { Declaration } from "../../model/facts.ts";
import { code, HOLE } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { query } from "../../semantic/analysis.ts";
import { valueAt } from "../../semantic/bindings/values.ts";
import { blocksOf, declarationsOf, lastOf, type PlacedBlock } from "../../semantic/declarations.ts";
import { boxesOf } from "../../semantic/elements/boxes.ts";
import { describeTheme, type Environment, environmentsAt } from "../../semantic/themes/environments.ts";
import { isShown } from "../../semantic/themes/switchers.ts";
import { type Color, contrast, toHex } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { type Remark, siteOf } from "../detector.ts";

const PREPROCESSOR_VARIABLE = /^([\w-]+\.)?[$@][\w-]+$/;
/** No colour reaches 4.6:1 against both of two that lie so far apart. */
const OPPOSITE = 7;

/**
 * Rules that pair a colour which the theme turns round with a Sass or Less variable that could not be read. Whichever
 * colour the build writes for that, one of the themes has too little contrast. It may hold a `var()`, so this is advice.
 */
export function* pairsWithUnknownConstants(analysis: Analysis): Generator<Remark> {
  const sheets = analysis.judged.filter(({ facts }) => facts.programs.length > 0);
  for (const placed of blocksOf(analysis, sheets, ({ kind }) => kind === "style")) {
    const halves = [lastOf(placed.block, /^color$/), lastOf(placed.block, /^background(-color)?$/)];
    const constant = halves.find((each) => each && PREPROCESSOR_VARIABLE.test(each.value));
    const themed = halves.find((each) => each?.value.startsWith("var("));
    if (!constant || !themed || variablesHoldingVar(analysis).has(constant.value)) continue;
    const [usual, ...others] = environmentsAt(analysis, placed).filter((each) => isShown(analysis, each));
    if (!usual || valueAt(analysis, { ...placed, declaration: constant }, usual).text !== HOLE) continue;
    const colorIn = (environment: Environment): Color | undefined =>
      computeColor(valueAt(analysis, { ...placed, declaration: themed }, environment).text);
    const first = colorIn(usual);
    for (const environment of others) {
      const second = colorIn(environment);
      if (first?.alpha !== 1 || second?.alpha !== 1 || contrast(first, second) < OPPOSITE) continue;
      if (isRestyled(placed, environment, analysis)) continue;
      yield {
        ...siteOf({ ...placed, declaration: themed }),
        subject: "contrast",
        verdict: "NEEDS_REVIEW",
        violation: `${code(placed.block.label)} pairs ${code(constant.value)}, which could not be read, with ${code(themed.value)}, which turns from ${code(toHex(first))} to ${code(toHex(second))} in ${describeTheme(environment.theme)}: no fixed colour goes with both`,
        remedy: "use two colours that both follow the theme, or two that both stay",
      };
      break;
    }
  }
}

/** Whether another rule wins either half in that theme. */
function isRestyled(placed: PlacedBlock, environment: Environment, analysis: Analysis): boolean {
  const box = boxesOf(placed, analysis)[0]?.assuming([], environment);
  return ["color", "background-color"].some((longhand) => box?.computed(longhand)?.block !== placed.block);
}

/** Those that some stylesheet sets to a custom property, and that so may follow the theme. */
const variablesHoldingVar = query((analysis): ReadonlySet<string> => {
  const isHolder = ({ property, value }: Declaration): boolean => /^[$@]/.test(property) && value.includes("var(");
  return new Set(declarationsOf(analysis, analysis.files, isHolder).map(({ declaration }) => declaration.property));
});
