import type { Span } from "../../model/facts.ts";
import type { Color } from "../../syntax/values/color.ts";
import type { Analysis } from "../analysis.ts";
import { isComputedWith, preprocessorSpelling, programAt } from "../bindings/preprocessor/variables.ts";
import { valueAt } from "../bindings/values.ts";
import type { Placed } from "../declarations.ts";
import { themeObjectsFor } from "../scripts/theme-objects.ts";
import { isScriptToken, scriptSpelling } from "../scripts/theme-tokens.ts";
import { setupsOf } from "../tailwind/setups.ts";
import { classesReading, themeCallFor, valueOfClass } from "../tailwind/spelling.ts";
import { type Environment, environmentsAt } from "../themes/environments.ts";
import { keyOfValue } from "./palette.ts";
import { isEvidentlyNamed } from "./sets/sets.ts";
import { type Token, tokenUnder } from "./token.ts";
import { measureOf, tokenMeasure, tokensByVariable } from "./tokens.ts";

/** A way to read a token at one place, which compiles there. */
export interface Spelling {
  /** What goes in place of the literal. In a utility it is the whole class. */
  readonly text: string;
  /** It can be written in as it is. */
  readonly isEdit: boolean;
  /** What it comes to there. Undefined in a theme that lacks it. */
  measureIn(environment: Environment): Color | number | undefined;
}

/** A span of a declaration's value. `computed` says that a function of the build takes it. */
export interface Slot extends Span {
  readonly computed?: boolean;
}

/** How to read a token in place of a slot. Undefined unless it has this value there, and some value in every theme. */
export function spellingAt(
  analysis: Analysis,
  token: Token,
  at: Placed,
  slot: Slot,
  value: Color | number,
): Spelling | undefined {
  const environments = environmentsAt(analysis, at);
  const own = environments.filter(({ entry }) => entry === environments[0].entry);
  return spellingsOf(analysis, token, at, slot).find(
    ({ measureIn }) =>
      keyOfValue(measureIn(environments[0]) ?? Number.NaN) === keyOfValue(value) &&
      own.every((environment) => measureIn(environment) !== undefined),
  );
}

function spellingsOf(analysis: Analysis, token: Token, at: Placed, slot: Slot): Spelling[] {
  const { declaration } = at;
  if (declaration.utility) return classSpellings(analysis, token, at, slot);
  const fixed = (text: string | undefined): Spelling[] =>
    text === undefined
      ? []
      : [{ text, isEdit: true, measureIn: (environment) => tokenMeasure(analysis, token, environment) }];
  if (/^[$@]/.test(token.variable)) return fixed(preprocessorSpelling(analysis, token, at, slot));
  // Sass cannot darken what only the browser knows.
  if ((slot.computed && programAt(at.file, declaration)) || isComputedWith(at, slot)) return [];
  if (token.variable.startsWith("theme(")) return fixed(themeCallFor(analysis, token, at));
  if (isScriptToken(token)) {
    const spelling =
      themeObjectsFor(analysis, at.file).length > 0 ? scriptSpelling(analysis, token, at, slot) : undefined;
    const measureIn: Spelling["measureIn"] = (environment) =>
      tokenMeasure(
        analysis,
        tokenUnder(tokensByVariable(analysis).get(token.variable) ?? [], environment.theme) ?? token,
        environment,
      );
    return spelling ? [{ ...spelling, measureIn }] : [];
  }
  const theme = token.placed?.block.kind === "theme" ? token.placed : undefined;
  // Tailwind writes out no variable of `@theme reference`, and puts its prefix before the others.
  if (theme?.block.conditions.some((each) => /^@theme .*\breference\b/.test(each))) return [];
  const prefix = theme ? (setupsOf(analysis, theme.file)[0]?.utilities.compiler.prefix ?? "") : "";
  const text = `var(--${prefix.replace(":", "-")}${token.variable.slice(2)})`;
  const reading = { ...at, declaration: { ...declaration, value: text, valueStart: -1 } };
  const measureIn: Spelling["measureIn"] = (environment) =>
    measureOf(analysis, valueAt(analysis, reading, environment).text, environment);
  const isEdit = !token.document || isEvidentlyNamed(analysis, token);
  return declaration.property === token.variable ? [] : [{ text, isEdit, measureIn }];
}

/** A class's modifier makes its colour translucent, so the token is measured by the class without one. */
function classSpellings(analysis: Analysis, token: Token, at: Placed, slot: Slot): Spelling[] {
  const literal = at.declaration.value.slice(slot.start, slot.end);
  const isWhole = literal === at.declaration.value;
  return classesReading(analysis, token, at, literal).map((text) => ({
    text,
    isEdit: true,
    measureIn(environment: Environment): Color | number | undefined {
      if (valueOfClass(analysis, at, text, environment) === undefined) return undefined;
      const plain = text.replace(/\/[\w.%[\]]+(?=!?$)/, "").replace(/(^|:|!)-/, "$1");
      return measureOf(
        analysis,
        isWhole ? valueOfClass(analysis, at, plain, environment) : valueOfText(environment),
        environment,
      );
    },
  }));

  function valueOfText(environment: Environment): string {
    return valueAt(
      analysis,
      { ...at, declaration: { ...at.declaration, value: `var(${token.variable})` } },
      environment,
    ).text;
  }
}
