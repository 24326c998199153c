import { groupBy } from "../../model/collections.ts";
import type { Span } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { type Color, parseColor, toHex } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import { partsOf } from "../../syntax/values/parts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Site } from "../detector.ts";
import { type CodeSide, type DesignSide, type TokenPair, tokenPairsOf } from "./model/pairs.ts";
import { siteOfVariable } from "./sites.ts";

interface Drift {
  readonly pair: TokenPair;
  readonly design: DesignSide;
  readonly code: CodeSide;
  /** What the change moved. */
  readonly moved: { readonly design: boolean; readonly code: boolean };
  /** They were apart before the change, too. */
  readonly old: boolean;
}

export default defineDetector({
  name: "token-drift",
  summary:
    "reports a Pencil or Figma variable and the code token of its name that differ, or of which a change moves only one",
  tier: "T1",
  inputs: ["designs"],
  run: (analysis) => drifted(analysis),
  compare: ({ base, head }) => drifted(head, pairsByKey(base)),
});

function* drifted(analysis: Analysis, before?: ReadonlyMap<string, TokenPair>): Generator<Observation> {
  const drifts = tokenPairsOf(analysis).flatMap((pair) => driftOf(pair, before?.get(keyOf(pair))) ?? []);
  // Themes that have the same two values have one drift between them.
  const values = ({ pair, design, code: side }: Drift): string =>
    `${pair.design.file.path}\0${design.written.start}\0${side.text}`;
  for (const group of groupBy(drifts, values).values()) {
    const drift = group.find(({ moved }) => moved.code) ?? group[0];
    if (drift) yield* report(drift, group.length === 1);
  }
}

function keyOf({ design, variable, theme }: TokenPair): string {
  return `${design.file.path}\0${variable.name}\0${theme}`;
}

const pairsByKey = query((analysis: Analysis) => new Map(tokenPairsOf(analysis).map((pair) => [keyOf(pair), pair])));

/** shadcn keeps only the channels in a token, and wraps them where it is used. */
function colorOf(side: CodeSide): Color | undefined {
  const { text } = side;
  const channels = /^[\d.]+(deg)?[\s,]+[\d.]+%[\s,]+[\d.]+%/.test(text)
    ? "hsl"
    : /^\d+[\s,]+\d+[\s,]+\d+$/.test(text) && "rgb";
  return computeColor(channels ? `${channels}(${text})` : text, side.theme === "dark" ? "dark" : "light");
}

/** A design's colour is read as hex, so a colour from another space may be rounded either way. */
function isSameColor(a: Color, b: Color, isExact: boolean): boolean {
  const bytes = (color: Color): number[] => [...Buffer.from(toHex(color).slice(1).padEnd(8, "f"), "hex")];
  const [left, right] = [bytes(a), bytes(b)];
  return left.every((byte, index) => Math.abs(byte - (right[index] ?? 0)) <= (isExact ? 0 : 1));
}

/** Undefined when the two are not of a kind that can be compared. */
function agrees({ value }: DesignSide, side: CodeSide): boolean | undefined {
  const { text } = side;
  const [first, second] = partsOf(text);
  if (typeof value === "string" && value.startsWith("#")) {
    const [own, other] = [parseColor(value), colorOf(side)];
    return own && other && isSameColor(own, other, text.startsWith("#"));
  }
  if (typeof value === "number" || (typeof value === "string" && /^[\d.]+$/.test(value))) {
    const bare = first?.type === "number" && first.unit === "" && !second ? first.value : undefined;
    const other = bare ?? parsePixels(text, side.rem);
    if (other === undefined) return undefined;
    // A pill is a pill, and a line height may be a ratio on one side and a length on the other.
    if (Math.min(Number(value), other) >= 999 && /radi|round/i.test(side.token.name)) return true;
    if (/line-?height|leading/i.test(side.token.name) && Number(value) < 4 !== other < 4) return undefined;
    // Figma holds an opacity in percent.
    if (/opacity|alpha/i.test(side.token.name) && Math.abs(Number(value) / 100 - other) < 1e-4) return true;
    return Math.abs(Number(value) - other) < 0.01;
  }
  const isFace = /font/i.test(side.token.name) && (first?.type === "string" || first?.type === "ident");
  if (typeof value !== "string" || !isFace || /^["']?var\(/.test(text)) return undefined;
  const face = (stack: string): string =>
    stack
      .replace(/,.*|["']| variable\b/gis, "")
      .trim()
      .toLowerCase();
  return face(value) === face(text);
}

function driftOf(pair: TokenPair, earlier: TokenPair | undefined): Drift | undefined {
  const verdictOn = ({ designSides }: TokenPair, side: CodeSide): boolean | undefined => {
    const verdicts = designSides.map((design) => agrees(design, side));
    return verdicts.includes(true) || (verdicts.includes(false) ? false : undefined);
  };
  const formerly = ({ token, theme }: CodeSide): CodeSide | undefined =>
    earlier?.codeSides.find((side) => side.token.file.path === token.file.path && side.theme === theme);
  const spelled = (value: unknown): string => {
    const color = parseColor(String(value));
    return color ? toHex(color) : String(value).replace(/\s+/g, "");
  };
  const hasMoved = (side: CodeSide): boolean => spelled((formerly(side) ?? side).text) !== spelled(side.text);
  const movedDesign = pair.designSides.find(
    ({ value }) => earlier && !earlier.designSides.some((side) => spelled(side.value) === spelled(value)),
  );
  const apart = pair.codeSides.filter((side) => verdictOn(pair, side) === false);
  const parted = apart.find((side) => {
    const was = formerly(side);
    return earlier && was && verdictOn(earlier, was) === true;
  });
  const isMatched = (each: TokenPair): boolean => each.codeSides.some((side) => verdictOn(each, side) === true);
  // Values that cannot be compared are still meant to move together.
  const alone = movedDesign
    ? pair.codeSides.some(hasMoved)
      ? undefined
      : pair.codeSides[0]
    : pair.codeSides.find(hasMoved);
  const side = parted ?? (isMatched(pair) ? undefined : (apart.find(hasMoved) ?? apart[0] ?? alone));
  const design = movedDesign ?? pair.designSides[0];
  if (!side || !design) return undefined;
  const old =
    earlier !== undefined &&
    !isMatched(earlier) &&
    earlier.codeSides.some((each) => verdictOn(earlier, each) === false);
  return { pair, design, code: side, moved: { design: movedDesign !== undefined, code: hasMoved(side) }, old };
}

function placeOf({ path, lines }: SourceFile, { start }: Span): string {
  return code(`${path}:${lines.position(start).line}`);
}

function* report({ pair, design, code: side, moved, old }: Drift, namesTheme: boolean): Generator<Observation> {
  const { token } = side;
  const inDesign = siteOfVariable(pair.design, pair.variable, design.written);
  const inCode: Site = { file: token.file, anchor: token.anchor, start: token.start, end: token.end };
  // A drift that the change opens stands where the change is.
  const sites = moved.code && !moved.design && !old ? [inCode, inDesign] : [inDesign, inCode];
  const site = sites.find(({ file }) => file.role === "judged");
  if (!site) return;
  const { figma } = pair.design.file.facts;
  const [variable, name] = [code(`${figma ? "" : "$"}${pair.variable.name}`), code(token.name)];
  const color = colorOf(side);
  const [designValue, codeValue] = [code(String(design.value)), code(side.text)];
  const under = namesTheme && pair.theme ? `in the theme ${code(pair.theme)}, ` : "";
  const which = moved.design === moved.code ? "" : `; this change moves only the ${moved.code ? "code" : "design"}`;
  const pixels = parsePixels(side.text, side.rem);
  const toDesign = `set ${variable} to ${code(color ? toHex(color) : String(pixels ?? side.text))}${figma ? " in Figma and export it again" : ""}`;
  const toCode = `set ${name} to ${typeof design.value === "number" && pixels ? code(`${design.value}px`) : designValue}`;
  yield {
    ...site,
    subject: pair.variable.name,
    verdict: agrees(design, side) === false ? "VIOLATION" : "NEEDS_REVIEW",
    cause: pair.variable.name,
    measure: Number(moved.design || moved.code),
    violation: `${under}${variable} is ${designValue} at ${placeOf(inDesign.file, inDesign)}, and ${name} is ${codeValue} at ${placeOf(token.file, token)}${which}`,
    remedy: which === "" ? `${toCode}, or ${toDesign}` : moved.code ? toDesign : toCode,
  };
}
