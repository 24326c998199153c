import { isJsonObject, type Json } from "../../model/facts.ts";
import { perRoot } from "../../semantic/graph/packages.ts";
import { type Documents, type DocumentToken, documentsOf } from "../../semantic/tokens/documents.ts";
import { toCssText } from "../../syntax/tokens/values.ts";
import type { Color } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import { designRunOf } from "../pds/design-run.ts";
import { ratifiedOf } from "../pds/ratified.ts";
import { contractFaces, familyOfFace } from "../pds/style/faces.ts";

export interface Named<T> {
  readonly name: string;
  readonly value: T;
}

/** The choices that a project has written down. */
export interface Choices {
  /** In lower case, with the fallbacks of each stack. */
  readonly faces: ReadonlySet<string>;
  readonly colors: readonly Named<Color>[];
  readonly radii: readonly Named<number>[];
  readonly sizes: readonly Named<number>[];
  /** Letter spacings, as they are written. */
  readonly trackings: ReadonlySet<string>;
}

/** On any one sRGB channel, out of 255. */
const SAME_COLOR = 6;
const SAME_LENGTH = 0.5;

function choicesIn(sources: readonly (readonly [Documents, DocumentToken])[], named: Iterable<string>): Choices {
  const [faces, trackings] = [new Set(named), new Set<string>()];
  const [colors, radii, sizes]: [Named<Color>[], Named<number>[], Named<number>[]] = [[], [], []];
  const addLength = (into: Named<number>[], name: string, written: Json | undefined): void => {
    // A fluid size records both of its ends.
    for (const [text] of (toCssText(written) ?? "").matchAll(/(?<![\w.])[\d.]+(px|r?em|pt)?(?![\w.%])/g)) {
      const value = parsePixels(/\d$/.test(text) ? `${text}px` : text.replace(/(?<=\d)em/, "rem"));
      if (value !== undefined) into.push({ name, value });
    }
  };
  for (const [documents, token] of sources) {
    const { name } = token;
    const { value, type } = documents.resolve(token);
    const parts = isJsonObject(value) ? value : {};
    const color = name.startsWith("components.") ? undefined : computeColor(toCssText(value) ?? "");
    if (color) colors.push({ name, value: color });
    if (/round|radi/i.test(name) && !name.startsWith("components.")) addLength(radii, name, value);
    addLength(sizes, name, /font-?\.?size/i.test(name) ? value : parts.fontSize);
    const stack = toCssText(type === "fontFamily" || /family/i.test(name) ? value : parts.fontFamily);
    for (const face of stack?.split(",") ?? []) faces.add(familyOfFace(face.replace(/["']/g, "")));
    const tracking = toCssText(/letter-?spacing|tracking/i.test(name) ? value : parts.letterSpacing);
    if (tracking) trackings.add(spelling(tracking));
  }
  return { faces, colors, radii, sizes, trackings };
}

function spelling(length: string): string {
  return length.trim().replace(/(?<!\d)0\./, ".");
}

function designMdTokens(documents: Documents): (readonly [Documents, DocumentToken])[] {
  return documents.tokens
    .filter(({ file }) => file.facts.tokens?.format === "DESIGN.md")
    .map((token) => [documents, token]);
}

/** What the DESIGN.md that a file can see records. */
export const designMdOf = perRoot((_root, analysis, member) =>
  choicesIn(designMdTokens(documentsOf(analysis, member)), []),
);

/** What DESIGN.md or the contract records. A choice among these is not a tell. */
export const recordedOf = perRoot((_root, analysis, member): Choices => {
  const { documents } = designRunOf(analysis).contract ? ratifiedOf(analysis) : { documents: undefined };
  const ratified = documents?.tokens.map((token) => [documents, token] as const) ?? [];
  return choicesIn([...designMdTokens(documentsOf(analysis, member)), ...ratified], contractFaces(analysis).keys());
});

function colorDistance(a: Color, b: Color): number {
  return Math.round(Math.max(Math.abs(a.r - b.r), Math.abs(a.g - b.g), Math.abs(a.b - b.b)) * 255);
}

export function holdsColor({ colors }: Choices, color: Color): boolean {
  return colors.some(({ value }) => colorDistance(value, color) <= SAME_COLOR);
}

export function holdsLength(lengths: readonly Named<number>[], pixels: number): boolean {
  return lengths.some(({ value }) => Math.abs(value - pixels) <= SAME_LENGTH);
}

export function holdsTracking({ trackings }: Choices, value: string): boolean {
  return trackings.has(spelling(value));
}
