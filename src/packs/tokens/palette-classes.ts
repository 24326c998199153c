import { groupBy } from "../../model/collections.ts";
import { code, listOf } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { isDrawnElsewhere, isNativeWind } from "../../semantic/elements/elsewhere.ts";
import type { Entry } from "../../semantic/graph/entries.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import { isPaletteStep, utilitiesIn, valueOfClass } from "../../semantic/tailwind/spelling.ts";
import { environmentsAt } from "../../semantic/themes/environments.ts";
import { isOffTheme, prefersPalette } from "../../semantic/tokens/adoption.ts";
import { keyOfValue, paletteOf } from "../../semantic/tokens/palette.ts";
import { roleFit } from "../../semantic/tokens/purpose.ts";
import { measureOf } from "../../semantic/tokens/tokens.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { type Color, chroma, deltaE, labOf } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Observation, siteOf } from "../detector.ts";
import { candidatesAmong } from "./replacement.ts";

/** In CIELAB. Tailwind's slate is the bluest of its greys. */
const [GREY_CHROMA, NEAR_LIGHTNESS, NEAR_HUE] = [20, 12, 8];
const MOST_TRIED = 4;
const GREY = /^(slate|gray|zinc|neutral|stone)-/;

function distanceIfAlike(a: Color, b: Color): number {
  const areGrey = chroma(a) < GREY_CHROMA && chroma(b) < GREY_CHROMA && labOf(a).l < 85;
  const isAlike = areGrey
    ? Math.abs(labOf(a).l - labOf(b).l) <= NEAR_LIGHTNESS
    : deltaE(a, b) <= (labOf(a).l < 85 ? NEAR_HUE : 2.3);
  return isAlike && b.alpha === 1 ? deltaE(a, b) : Infinity;
}

/** The colours of the theme that an entry's classes can name. */
const stepsIn = query((analysis, entry: Entry) => {
  const own = paletteOf(analysis)
    .of("color")
    .filter(({ token }) => token.step !== undefined && entry.load(token.file));
  return { own, steps: new Set(own.map(({ token }) => token.step)) };
});

/** `bg-red-500` is a literal too, where the theme has that colour, or one like it that follows the theme. */
export function* paletteClasses(file: SourceFile, analysis: Analysis, strict: boolean): Generator<Observation> {
  const all = isDrawnElsewhere(analysis, file) && !isNativeWind(analysis, file) ? [] : utilitiesIn(analysis, file);
  const ownerOf = ({ block, declaration }: Placed): string => `${block.start} ${declaration.property}`;
  const isForTheme = ({ declaration }: Placed): boolean =>
    parseClassName(declaration.utility?.name ?? "").variants.some((name) => name === "dark" || name === "light");
  const twinned = new Set(all.filter(isForTheme).map(ownerOf));
  const stepsByElement = groupBy(
    all.filter(({ declaration }) => isPaletteStep(analysis, file, declaration.utility?.step)),
    ({ block }) => block.start,
  );
  // Swapping one of `text-red-600 hover:text-red-700`, or one arm of red and green, would break up the set.
  const isOneOfSeveralShades = ({ block, declaration: { utility } }: Placed): boolean =>
    !GREY.test(utility?.step ?? "") &&
    (stepsByElement.get(block.start) ?? []).some(({ declaration }) => declaration.utility?.step !== utility?.step);
  for (const placed of all) {
    const { utility } = placed.declaration;
    if (!utility || !isOffTheme(analysis, file, utility.step)) continue;
    const site = { ...siteOf(placed), subject: utility.name };
    // Its author has chosen a shade for each theme, or the project works with the palette.
    const isChosen =
      prefersPalette(analysis, packageOf(analysis, file)) ||
      isOneOfSeveralShades(placed) ||
      twinned.has(ownerOf(placed)) ||
      !isPaletteStep(analysis, file, utility.step);
    const classes = isChosen && !strict ? [] : classesFor(placed, analysis).map((each) => code(each));
    const isForbidden = strict && stepsIn(analysis, environmentsAt(analysis, placed)[0].entry).own.length > 0;
    if (classes.length === 0 && !isForbidden) yield { ...site, verdict: "DORMANT" };
    else {
      const has = classes.length > 0 ? "one like it" : "colours of its own";
      yield {
        ...site,
        verdict: strict ? "VIOLATION" : "NEEDS_REVIEW",
        cause: utility.step,
        steady: true,
        violation: `${code(utility.name)} takes a colour from Tailwind's palette, and the theme has ${has}`,
        remedy:
          classes.length > 0 ? `write ${listOf(classes, "or")}` : "use a colour of the theme, or add this one to it",
      };
    }
  }
}

function classesFor(placed: Placed, analysis: Analysis): string[] {
  const { utility, property, value } = placed.declaration;
  const [environment] = environmentsAt(analysis, placed);
  const { own, steps } = stepsIn(analysis, environment.entry);
  if (
    !utility ||
    own.length === 0 ||
    steps.has(utility.step) ||
    !/^(color|(background|border.*)-color)$/.test(property)
  )
    return [];
  const color = measureOf(
    analysis,
    valueOfClass(analysis, placed, utility.name.replace(/\/.*/, ""), environment),
    environment,
  );
  if (typeof color !== "object") return [];
  const alike = own
    .filter(({ token }) => roleFit(token, property) >= 0 && !isPaletteStep(analysis, placed.file, token.step))
    .map((swatch) => ({ swatch, distance: distanceIfAlike(color, swatch.value as Color) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
  const literal = { kind: "color", color, computed: false, start: 0, end: value.length } as const;
  const candidates = candidatesAmong(
    alike.slice(0, MOST_TRIED).map(({ swatch }) => swatch),
    { ...placed, literal, text: value, repeats: [] },
    analysis,
  );
  const fitting = candidates.filter(
    (each) =>
      each.likelihood === "meant" &&
      (each.varies || (chroma(color) >= GREY_CHROMA && keyOfValue(each.value) === keyOfValue(color))),
  );
  return fitting.slice(0, 2).map(({ text }) => text);
}
