import { isJsonObject, type Json } from "../../model/facts.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { type Entry, entryOfPackage } from "../../semantic/graph/entries.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import { isDesignMd, isInReach, type TokenBuild, writtenTokens } from "../../semantic/tokens/sets/builds.ts";
import { buildsIn } from "../../semantic/tokens/sets/sets.ts";
import { toCssText } from "../../syntax/tokens/values.ts";
import type { Color } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import { folderOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { designRunOf } from "../pds/design-run.ts";
import { ratifiedOf } from "../pds/ratified.ts";
import { contractFaces, familyOfFace } from "../pds/style/faces.ts";
import { type ProseChoices, proseChoicesIn } from "./prose-choices.ts";

interface Named<T> {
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
  readonly prose: readonly ProseChoices[];
}

/** On any one sRGB channel, out of 255. */
const SAME_COLOR = 6;
const SAME_LENGTH = 0.5;

function choicesIn(builds: readonly TokenBuild[], named: Iterable<string>, prose: readonly ProseChoices[]): Choices {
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
  return { faces, colors, radii, sizes, trackings, prose };
}

function spelling(length: string): string {
  return length.trim().replace(/(?<!\d)0\./, ".");
}

function designMdBuilds(analysis: Analysis, entry: Entry): TokenBuild[] {
  return buildsIn(analysis, entry).filter(({ origin }) => isDesignMd(origin));
}

/** Even the design document of a program may say which face the product is set in. */
const designDocuments = query(({ files }) =>
  files.filter((file) => file.format.reader === "markdown" && file.format.designMd && isProduct(file)),
);

function proseIn(analysis: Analysis, entry: Entry): ProseChoices[] {
  return designDocuments(analysis)
    .filter((file) => isInReach(analysis, entry, file) || folderOf(file.path) === "")
    .map(proseChoicesIn);
}

const describedIn = query((analysis, entry: Entry) =>
  choicesIn(designMdBuilds(analysis, entry), [], proseIn(analysis, entry)),
);

const recordedIn = query((analysis, entry: Entry): Choices => {
  const ratified = designRunOf(analysis).contract ? ratifiedOf(analysis).builds : [];
  return choicesIn(
    [...designMdBuilds(analysis, entry), ...ratified],
    contractFaces(analysis).keys(),
    proseIn(analysis, entry),
  );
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

/** The face is in lower case, as `familyOfFace` gives it. */
export function holdsFace({ faces, prose }: Choices, face: string): boolean {
  return faces.has(face) || prose.some(({ type }) => type.includes(` ${face} `));
}

export function holdsColor({ colors, prose }: Choices, color: Color): boolean {
  const isSame = (other: Color): boolean => colorDistance(other, color) <= SAME_COLOR;
  return colors.some(({ value }) => isSame(value)) || prose.some((each) => each.colors.some(isSame));
}

export function holdsLength(choices: Choices, kind: "radii" | "sizes", pixels: number): boolean {
  const isSame = (other: number): boolean => Math.abs(other - pixels) <= SAME_LENGTH;
  return choices[kind].some(({ value }) => isSame(value)) || choices.prose.some((each) => each[kind].some(isSame));
}

export function holdsTracking({ trackings, prose }: Choices, value: string): boolean {
  const isSame = (other: string): boolean => spelling(other) === spelling(value);
  return trackings.has(spelling(value)) || prose.some((each) => each.trackings.some(isSame));
}
