import { groupBy } from "../model/collections.ts";
import { folderOf, resolveInside } from "../tree/paths.ts";
import { DEFAULT_REM } from "../values/length.ts";
import { designRunOf, fileNamedBy } from "./design-run.ts";
import { Documents } from "./documents.ts";
import { type Palette, paletteFrom } from "./palette.ts";
import { type Project, perProject, type SourceFile } from "./project.ts";
import { inferNaming, type Naming } from "./token-names.ts";
import { TokenValues, tokenValuesOf } from "./token-values.ts";
import { type Token, tokensOfDocuments } from "./tokens.ts";

/** The design system that a PDS run ratified. A losing direction's tokens are no part of it. */
export interface Ratified {
  readonly files: readonly SourceFile[];
  readonly documents: Documents;
  readonly naming: Naming;
  readonly tokens: readonly Token[];
  readonly byVariable: ReadonlyMap<string, readonly Token[]>;
  readonly values: TokenValues;
  palette(theme: string): Palette;
}

/** The contract's token file, else the winner's, else every token document that no losing direction owns. */
function ratifiedFiles(project: Project): SourceFile[] {
  const run = designRunOf(project);
  const winning = run.contract?.text("winner");
  const winner = run.of("DIRECTION").find((direction) => direction.text("handle") === winning);
  const named = [fileNamedBy(run.contract, "tokens", project), fileNamedBy(winner, "tokens", project)].find(
    (file) => file?.facts.tokens,
  );
  const members = (named?.facts.tokens?.themeFiles ?? []).flatMap(
    ({ file }) => project.byPath.get(resolveInside(folderOf(named?.path ?? ""), file) ?? "") ?? [],
  );
  if (named) return [...new Set([named, ...members])];
  const losing = new Set(
    winner ? run.of("DIRECTION").map((direction) => fileNamedBy(direction, "tokens", project)) : [],
  );
  return project.judged.filter(
    (file) => file.facts.tokens && file.facts.tokens.format !== "Tailwind config" && !losing.has(file),
  );
}

export const ratifiedOf: (project: Project) => Ratified = perProject((project: Project): Ratified => {
  const files = ratifiedFiles(project);
  const documents = new Documents(files);
  const naming = inferNaming([...documents.names], project.files, project.tokenSettings.prefix);
  const tokens = tokensOfDocuments(documents, naming, files);
  const values = new TokenValues(tokens, files[0] ? tokenValuesOf(project, files[0]).rem : DEFAULT_REM);
  return {
    files,
    documents,
    naming,
    tokens,
    byVariable: groupBy(tokens, ({ variable }) => variable),
    values,
    palette: (theme) => paletteFrom(values, theme, ""),
  };
});
