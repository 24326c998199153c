import { groupBy } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { Documents } from "../../semantic/tokens/documents.ts";
import { inferNaming, type Naming } from "../../semantic/tokens/naming.ts";
import { type Palette, paletteFrom } from "../../semantic/tokens/palette.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensOfDocuments } from "../../semantic/tokens/tokens.ts";
import { TokenValues, tokenValuesOf } from "../../semantic/tokens/values.ts";
import { DEFAULT_REM } from "../../syntax/values/length.ts";
import { folderOf, resolveInside } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { designRunOf, fileNamedBy } from "./design-run.ts";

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
function ratifiedFiles(analysis: Analysis): SourceFile[] {
  const run = designRunOf(analysis);
  const winning = run.contract?.text("winner");
  const winner = run.of("DIRECTION").find((direction) => direction.text("handle") === winning);
  const named = [fileNamedBy(run.contract, "tokens", analysis), fileNamedBy(winner, "tokens", analysis)].find(
    (file) => file?.facts.tokens,
  );
  const members = (named?.facts.tokens?.themeFiles ?? []).flatMap(
    ({ file }) => analysis.byPath.get(resolveInside(folderOf(named?.path ?? ""), file) ?? "") ?? [],
  );
  if (named) return [...new Set([named, ...members])];
  const losing = new Set(
    winner ? run.of("DIRECTION").map((direction) => fileNamedBy(direction, "tokens", analysis)) : [],
  );
  return analysis.judged.filter(
    (file) => file.facts.tokens && file.facts.tokens.format !== "Tailwind config" && !losing.has(file),
  );
}

export const ratifiedOf: (analysis: Analysis) => Ratified = query((analysis: Analysis): Ratified => {
  const files = ratifiedFiles(analysis);
  const documents = new Documents(files);
  const naming = inferNaming([...documents.names], analysis.files, analysis.tokenSettings.prefix);
  const tokens = tokensOfDocuments(documents, naming, files);
  const values = new TokenValues(tokens, files[0] ? tokenValuesOf(analysis, files[0]).rem : DEFAULT_REM);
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
