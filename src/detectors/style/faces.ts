import { isJsonObject } from "../../model/facts.ts";
import { designRunOf, textOf } from "../../project/design-run.ts";
import { declarationsOf, type Placed, type Project } from "../../project/project.ts";
import { themeInForce } from "../../project/themes.ts";
import { tokenValuesOf } from "../../project/token-values.ts";
import { primaryFace } from "../../values/font.ts";
import { referencesOf } from "../../values/references.ts";

export interface FaceUse extends Placed {
  readonly face: string;
  /** The variable that it came through, if any. */
  readonly through: string | undefined;
}

/** The face that each rule asks for first. `@font-face` only offers one, and a fallback is not a choice. */
export function* primaryFaces(project: Project): Generator<FaceUse> {
  for (const placed of declarationsOf(
    project.judged,
    ({ property }) => property === "font-family" || property === "font",
  )) {
    const { file, block, declaration } = placed;
    const { property, value } = declaration;
    const written = primaryFace(property, value);
    const face =
      written ?? primaryFace(property, tokenValuesOf(project, file).resolve(value, themeInForce(block)) ?? "");
    if (face && block.kind !== "descriptors")
      yield { ...placed, face, through: written ? undefined : (referencesOf(value).at(-1)?.name ?? value) };
  }
}

/** The contract's faces by lower-cased name, each with the reason recorded for it. */
export function contractFaces(project: Project): Map<string, string | undefined> {
  const entries = designRunOf(project).contract?.list("faces") ?? [];
  return new Map(
    entries.map((entry) =>
      isJsonObject(entry)
        ? [textOf(entry.name)?.toLowerCase() ?? "", textOf(entry.why)]
        : [String(entry).toLowerCase(), undefined],
    ),
  );
}
