import { isJsonObject, type Json } from "../../model/facts.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { type Entry, entryOfPackage } from "../../semantic/graph/entries.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import { isDesignMd, type TokenBuild, writtenTokens } from "../../semantic/tokens/sets/builds.ts";
import { buildsIn } from "../../semantic/tokens/sets/sets.ts";
import { toCssText } from "../../syntax/tokens/values.ts";
import type { Color } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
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

function choicesIn(builds: readonly TokenBuild[], named: Iterable<string>): Choices {
  const [faces, trackings] = [new Set(named), new Set<string>()];
  const [colors, radii, sizes]: [Named<Color>[], Named<number>[], Named<number>[]] = [[], [], []];
  const addLength = (into: Named<number>[], name: string, written: Json | undefined): void => {
    // A fluid size records both of its ends.
    for (const [text] of (toCssText(written) ?? "").matchAll(/(?<![\w.])[\d.]+(px|r?em|pt)?(?![\w.%])/g)) {
      const value = parsePixels(/\d$/.test(text) ? `${text}px` : text.replace(/(?<=\d)em/, "rem"));
      if (value !== undefined) into.push({ name, value });
    }
  };
  for (const [token, documents] of writtenTokens(builds)) {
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

function designMdBuilds(analysis: Analysis, entry: Entry): TokenBuild[] {
  return buildsIn(analysis, entry).filter(({ origin }) => isDesignMd(origin));
}

const describedIn = query((analysis, entry: Entry) => choicesIn(designMdBuilds(analysis, entry), []));

const recordedIn = query((analysis, entry: Entry): Choices => {
  const ratified = designRunOf(analysis).contract ? ratifiedOf(analysis).builds : [];
  return choicesIn([...designMdBuilds(analysis, entry), ...ratified], contractFaces(analysis).keys());
});

/** What the DESIGN.md that a file can see records. */
export function designMdOf(analysis: Analysis, file: SourceFile): Choices {
  return describedIn(analysis, entryOfPackage(analysis, packageOf(analysis, file)));
}

/** What DESIGN.md or the contract records. A choice among these is not a tell. */
export function recordedOf(analysis: Analysis, file: SourceFile): Choices {
  return recordedIn(analysis, entryOfPackage(analysis, packageOf(analysis, file)));
}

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
