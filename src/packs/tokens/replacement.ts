import { memoize, unique } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isInScope, programAt } from "../../semantic/bindings/preprocessor/variables.ts";
import { remIn } from "../../semantic/bindings/values.ts";
import { isDrawnElsewhere } from "../../semantic/elements/elsewhere.ts";
import { type Entry, listedSources } from "../../semantic/graph/entries.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { appsShipping, packageOf } from "../../semantic/graph/packages.ts";
import { isLoose, isWholeDocument } from "../../semantic/graph/pages.ts";
import { type Environment, environmentsAt } from "../../semantic/themes/environments.ts";
import { keyOfValue, paletteOf, type Swatch } from "../../semantic/tokens/palette.ts";
import { isScaleStep, partsNamedBy, roleFit } from "../../semantic/tokens/purpose.ts";
import { isInReach } from "../../semantic/tokens/sets/builds.ts";
import { type Spelling, spellingAt } from "../../semantic/tokens/spelling.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { type Color, toHex } from "../../syntax/values/color.ts";
import { pixelsOf } from "../../syntax/values/length.ts";
import type { ValueKind } from "../../syntax/values/properties.ts";
import { familyOf } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Edit, editValue } from "../detector.ts";
import { governedLiterals, type PlacedLiteral } from "./governed.ts";
import { isArtwork, isNeutral, isPole, type Likelihood, likelihoodOf } from "./intent.ts";
import { isLeftOver, isOfAnotherPart, isThere } from "./presence.ts";
import { keepsTextReadable } from "./readability.ts";
import { paintsTheSame } from "./safe-edits.ts";

/** A token that can be written where a literal stands. */
export interface Candidate extends Swatch, Spelling {
  readonly likelihood: Likelihood;
  /** Another theme gives it another value there. */
  readonly varies: boolean;
}

/** The tokens that could stand where a literal does. */
export type Replacement =
  /** Best first. */
  | { readonly relation: "equal" | "near"; readonly candidates: readonly [Candidate, ...Candidate[]] }
  /** The token has its value, and its file is not loaded here. */
  | { readonly relation: "not loaded"; readonly token: Token }
  | { readonly relation: "none" };

const NONE: Replacement = { relation: "none" };
/** ΔE2000. A grey has so many neighbours that only one which looks the same can have been meant. */
const [NEAR_HUE, NEAR_GREY] = [2.3, 1];
/** ΔE2000, within which a colour is a shade of another. */
const ALIKE = 10;
/** Below this a length is a hairline, and one pixel is no small difference. */
const SMALLEST_NEAR = 4;
/** Fewer lengths of a kind are no scale, and a value beside one of them is no miss. */
const FEWEST_STEPS = 3;
/** How many tokens of one value are tried. */
const MOST_TRIED = 12;

/** The literal's identity: the same however it is spelled. */
export function subjectOf({ literal, text, declaration }: PlacedLiteral): string {
  const spelled = literal.kind === "color" ? keyOfValue(literal.color) : (pixelsOf(literal.part) ?? text.toLowerCase());
  return `${familyOf(declaration.property)} ${spelled}`;
}

export function measureOfLiteral(analysis: Analysis, placed: PlacedLiteral): Color | number | undefined {
  const { literal } = placed;
  return literal.kind === "color"
    ? literal.color
    : pixelsOf(literal.part, remIn(analysis, environmentsAt(analysis, placed)[0]));
}

const reachOf = query((analysis, { entry }: Environment) =>
  memoize(({ file, document }: Token): boolean => {
    if (document) return isInReach(analysis, entry, file);
    const load = entry.load(file);
    // What a page holds for itself reaches only what it loads.
    const isOfPage = file.format.reader === "markup" && file.format.syntax === "html" && isWholeDocument(file);
    const isStray = (isOfPage || (entry.isClosed && file.format.reader === "styles")) && load?.root.path !== entry.name;
    return load !== undefined && !isStray && (load.when === "always" || !isForOthers(analysis, entry, file));
  }),
);

/** A sheet of another package that this one depends on, and that only other code imports. */
function isForOthers(analysis: Analysis, entry: Entry, sheet: SourceFile): boolean {
  const homes = [entry.package, ...appsShipping(analysis, entry.package)];
  if (sheet.format.reader !== "styles" || listedSources(analysis)?.(sheet.path)) return false;
  const importers = new Set([sheet]);
  for (const file of importers) {
    if (file.role === "external" || homes.includes(packageOf(analysis, file))) return false;
    for (const importer of importersIn(analysis).get(file) ?? []) importers.add(importer);
  }
  return [...importers].some(({ format }) => format.reader !== "styles");
}

function isOnOffer(analysis: Analysis, environment: Environment, { token, kind }: Swatch): boolean {
  return reachOf(analysis, environment)(token) && (kind === "color" || isScaleStep(token));
}

const hasTokensOf = query((analysis, environment: Environment) =>
  memoize((kind: ValueKind) =>
    paletteOf(analysis, environment.theme)
      .of(kind)
      .some((swatch) => !swatch.token.local && isOnOffer(analysis, environment, swatch)),
  ),
);

/** Set where the place has tokens of a literal's kind to choose from. `nearest` is one that is alike enough to name. */
export function outsideSystem(
  placed: PlacedLiteral,
  analysis: Analysis,
): { nearest: Candidate | undefined } | undefined {
  const [[environment], { kind }] = [environmentsAt(analysis, placed), placed.literal];
  if (isDrawnElsewhere(analysis, placed.file) || isArtwork(placed) || !hasTokensOf(analysis, environment)(kind))
    return undefined;
  const [value, palette] = [measureOfLiteral(analysis, placed), paletteOf(analysis, environment.theme)];
  const isOffered = (swatch: Swatch): boolean => isOnOffer(analysis, environment, swatch);
  const reach = typeof value === "number" ? value / 4 : ALIKE;
  const near = value === undefined ? undefined : palette.nearestTo(kind, value, reach, isOffered);
  return { nearest: near && candidatesAmong(palette.equalTo(kind, near.value).filter(isOffered), placed, analysis)[0] };
}

export function replacementFor(placed: PlacedLiteral, analysis: Analysis): Replacement {
  const value = measureOfLiteral(analysis, placed);
  if (value === undefined || (typeof value === "number" && value < 0) || isDrawnElsewhere(analysis, placed.file))
    return NONE;
  const [environment] = environmentsAt(analysis, placed);
  const palette = paletteOf(analysis, environment.theme);
  const { kind } = placed.literal;
  const isOffered = (swatch: Swatch): boolean => isOnOffer(analysis, environment, swatch);
  const equal = palette.equalTo(kind, value);
  const [first, ...others] = candidatesAmong(equal.filter(isOffered), placed, analysis);
  if (first) return { relation: "equal", candidates: [first, ...others] };
  const unloaded = equal.find((swatch) => isWorthLoading(swatch, placed, environment, analysis));
  if (unloaded) return { relation: "not loaded", token: unloaded.token };
  const reach =
    typeof value === "number"
      ? Number(value >= SMALLEST_NEAR && palette.of(kind).length >= FEWEST_STEPS)
      : isPole(value)
        ? 0
        : isNeutral(value)
          ? NEAR_GREY
          : NEAR_HUE;
  // The stops of a gradient lie near a token because they lead to it.
  const mayMiss = reach > 0 && !equal.some(isOffered) && !placed.declaration.value.includes("gradient(");
  const nearest = mayMiss ? palette.nearestTo(kind, value, reach, isOffered) : undefined;
  const alike = nearest ? palette.equalTo(kind, nearest.value).filter(isOffered) : [];
  const near = candidatesAmong(alike, placed, analysis).find(
    ({ likelihood }) => kind !== "color" || likelihood === "meant",
  );
  return near ? { relation: "near", candidates: [near] } : NONE;
}

/** A Sass variable that the file does not import, or a stylesheet that no page is known to load. */
function isWorthLoading(swatch: Swatch, placed: PlacedLiteral, environment: Environment, analysis: Analysis): boolean {
  const { token, value } = swatch;
  const { file, declaration } = placed;
  if (typeof value === "number" || isNeutral(value) || token.local || token.file === file || !token.placed)
    return false;
  if (likelihoodOf(swatch, placed, analysis) !== "meant") return false;
  const isOfSamePackage = packageOf(analysis, token.file) === packageOf(analysis, file);
  if (token.variable.startsWith("--"))
    return environment.entry.kind === "bare" && isOfSamePackage && isLoose(analysis, token.file);
  const isSameLanguage = programAt(file, declaration)?.language === programAt(token.file, token)?.language;
  return (
    isSameLanguage &&
    !declaration.utility &&
    reachOf(analysis, environment)(token) &&
    !isInScope(analysis, token.variable, placed)
  );
}

const valuesWrittenIn = query(
  (analysis, file: SourceFile) =>
    new Set(
      [...governedLiterals(analysis, file, { from: "both" })].flatMap(({ literal }) =>
        literal.kind === "color" ? keyOfValue(literal.color) : [],
      ),
    ),
);

export function candidatesAmong(swatches: readonly Swatch[], placed: PlacedLiteral, analysis: Analysis): Candidate[] {
  const environments = environmentsAt(analysis, placed);
  const candidates = ranked(swatches, placed)
    .slice(0, MOST_TRIED)
    .flatMap((swatch): Candidate[] => {
      const likelihood = likelihoodOf(swatch, placed, analysis);
      const isMeant = likelihood !== "chance" && !isOfAnotherPart(analysis, swatch.token, placed.file);
      const spelling = isMeant && spellingAt(analysis, swatch.token, placed, placed.literal, swatch.value);
      if (!spelling) return [];
      const values = environments.flatMap((environment) => spelling.measureIn(environment) ?? []);
      const varies = unique(values.map(keyOfValue)).length > 1;
      const isSafe = !varies || keepsTextReadable(analysis, placed, spelling);
      if (!isSafe || (likelihood === "if themed" && !varies)) return [];
      // A file that writes out the token's value in each theme shows the themes side by side, or switches by hand.
      const isByHand = (): boolean =>
        varies && values.every((each) => valuesWrittenIn(analysis, placed.file).has(keyOfValue(each)));
      // A grey or a length is some token's value in nearly any system, the more so among tokens that nothing reads.
      const isCommon = typeof swatch.value === "number" || isNeutral(swatch.value);
      if (isCommon && isLeftOver(analysis, swatch.token)) return [];
      const isDoubted =
        likelihood === "meant" && (isByHand() || !isThere(swatch.token, spelling.isEdit, placed, analysis));
      return [{ ...swatch, ...spelling, likelihood: isDoubted ? "possible" : likelihood, varies }];
    });
  const distinct = [...new Map(candidates.toReversed().map((each) => [each.text, each])).values()].reverse();
  return distinct.toSorted((a, b) => Number(b.likelihood === "meant") - Number(a.likelihood === "meant"));
}

export function ranked(swatches: readonly Swatch[], { declaration: { property, utility } }: PlacedLiteral): Swatch[] {
  const names = new Set(swatches.map(({ token }) => token.variable));
  const bridged = new Set(
    swatches.flatMap(({ token }) =>
      token.step === undefined ? [] : (/^var\((.*)\)$/.exec(token.value ?? "")?.[1] ?? []),
    ),
  );
  // `--color-primary: var(--primary)` in `@theme` is one token under two names: one for utilities, one for CSS.
  const isTwin = ({ token }: Swatch): boolean =>
    utility
      ? bridged.has(token.variable)
      : token.step !== undefined && names.has(token.value?.slice("var(".length, -1) ?? "");
  const score = ({ token }: Swatch): number =>
    roleFit(token, property) * 4 +
    (utility && token.step !== undefined ? 2 : 0) -
    partsNamedBy(token).length * 5 -
    token.name.length / 1000;
  const scored = swatches.filter((swatch) => !isTwin(swatch)).map((swatch) => ({ swatch, score: score(swatch) }));
  return scored.sort((a, b) => b.score - a.score).map(({ swatch }) => swatch);
}

/** The edit that puts a token's spelling in place of the literal, wherever it stands in its declaration. */
export function editToToken(placed: PlacedLiteral, spelling: string): Edit | undefined {
  const { declaration, literal, repeats } = placed;
  if (declaration.utility)
    return declaration.valueStart === -1
      ? undefined
      : { start: declaration.start, end: declaration.end, text: spelling };
  const end = (repeats.at(-1) ?? literal).end;
  const written = placed.file.text.slice(declaration.valueStart, declaration.valueStart + end);
  const text = repeats.reduce(
    (result, { start }, index) => result + written.slice((repeats[index - 1] ?? literal).end, start) + spelling,
    spelling,
  );
  return editValue(placed, { start: literal.start, end }, text);
}

/** The edit, where one token alone fits and writing it changes nothing in any theme that the rule is not written for. */
export function fixAmong(
  [first, other]: readonly Candidate[],
  placed: PlacedLiteral,
  analysis: Analysis,
): Edit | undefined {
  const isClear = first && !other && first.isEdit && !first.varies && first.likelihood !== "possible";
  return isClear && paintsTheSame(first, placed, analysis) ? editToToken(placed, first.text) : undefined;
}

/** How a stylesheet reads the token, where nothing is known of the place. */
export function spellingOf({ variable }: Token): string {
  return variable.startsWith("--") ? `var(${variable})` : variable;
}

export function describeValue({ value }: Pick<Swatch, "value">): string {
  return typeof value === "number" ? `${value}px` : toHex(value);
}
