import { type Import, isJsonObject } from "../../../model/facts.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { judgedDeclarations } from "../../../semantic/declarations.ts";
import { usualValue } from "../../../semantic/elements/prefilter.ts";
import { primaryFace } from "../../../syntax/values/font.ts";
import { referencesOf } from "../../../syntax/values/references.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Site, siteOf } from "../../detector.ts";
import { designRunOf, textOf } from "../design-run.ts";

export interface FaceUse extends Placed {
  readonly face: string;
  /** The variable that it came through, if any. */
  readonly through: string | undefined;
}

/** The face that each rule asks for first. `@font-face` only offers one, and a fallback is not a choice. */
export function* primaryFaces(analysis: Analysis): Generator<FaceUse> {
  for (const placed of judgedDeclarations(analysis, (property) => property === "font-family" || property === "font")) {
    const { block, declaration } = placed;
    const { property, value } = declaration;
    const written = primaryFace(property, value);
    const face = written ?? primaryFace(property, usualValue(analysis, placed));
    if (face && block.kind !== "descriptors")
      yield { ...placed, face, through: written ? undefined : (referencesOf(value).at(-1)?.name ?? value) };
  }
}

/** In lower case, and without the word that font packages add to the name of a variable font. */
export function familyOfFace(face: string): string {
  return face
    .trim()
    .toLowerCase()
    .replace(/ ?variable$| var$/, "");
}

export interface FaceRequest extends Site {
  readonly face: string;
  readonly through?: string;
}

/** Faces that are asked for where no rule need name them: from a font service or package, or in a Tailwind theme. */
export function requestedFaces({ judged }: Analysis): FaceRequest[] {
  return judged.flatMap(requestsIn);
}

function requestsIn(file: SourceFile): FaceRequest[] {
  const requests: FaceRequest[] = [];
  for (const { specifier, start } of file.facts.imports.filter(namesFont))
    for (const face of facesImported(specifier, file.text, start))
      requests.push({ file, anchor: "", start, end: start, face });
  for (const block of file.facts.blocks.filter(({ kind }) => kind === "theme")) {
    for (const declaration of block.declarations) {
      const face = declaration.property.startsWith("--font-") && primaryFace("font-family", declaration.value);
      if (face) requests.push({ ...siteOf({ file, block, declaration }), face, through: declaration.property });
    }
  }
  return requests;
}

const namesFont = ({ specifier }: Import): boolean => specifier.includes("font");

function facesImported(specifier: string, text: string, start: number): string[] {
  if (specifier === "next/font/google") {
    const [, names = ""] = /^import\s*\{([^}]*)\}/.exec(text.slice(start, start + 500)) ?? [];
    return names.split(",").map((name) => name.trim().replace(/\s.*/s, "").replaceAll("_", " "));
  }
  const [, packaged] = /^@fontsource(?:-variable)?\/([\w-]+)(?:\/index\.css|\/400\.css)?$/.exec(specifier) ?? [];
  if (packaged) return [packaged.replaceAll("-", " ")];
  const families = specifier.includes("fonts.googleapis.com") ? specifier.matchAll(/(?:family=|\|)([\w+% ]+)/g) : [];
  return [...families].map(([, name = ""]) => name.replace(/\+|%20/g, " "));
}

/** The contract's faces by lower-cased name, each with the reason recorded for it. */
export function contractFaces(analysis: Analysis): Map<string, string | undefined> {
  const entries = designRunOf(analysis).contract?.list("faces") ?? [];
  return new Map(
    entries.map((entry) =>
      isJsonObject(entry)
        ? [textOf(entry.name)?.toLowerCase() ?? "", textOf(entry.why)]
        : [String(entry).toLowerCase(), undefined],
    ),
  );
}
