import { groupBy, unique } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { type Palette, paletteFrom } from "../../semantic/tokens/palette.ts";
import { buildsAmong, type TokenBuild } from "../../semantic/tokens/sets/builds.ts";
import { tokensOfBuild } from "../../semantic/tokens/sets/built-tokens.ts";
import { namingOf } from "../../semantic/tokens/sets/naming.ts";
import { resolverPlan } from "../../semantic/tokens/sets/resolver.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Demand, governedLiterals, type PlacedLiteral } from "../tokens/governed.ts";
import { designRunOf, fileNamedBy } from "./design-run.ts";

/** The design system that a PDS run ratified. A losing direction's tokens are no part of it. */
export interface Ratified {
  readonly files: readonly SourceFile[];
  readonly builds: readonly TokenBuild[];
  readonly isEvidentlyNamed: boolean;
  readonly tokens: readonly Token[];
  readonly byVariable: ReadonlyMap<string, readonly Token[]>;
  /** In the default theme. */
  readonly palette: Palette;
}

/** The contract's token file, else the winner's, else every token document that no losing direction owns. */
function ratifiedFiles(analysis: Analysis): SourceFile[] {
  const run = designRunOf(analysis);
  const winning = run.contract?.text("winner");
  const winner = run.of("DIRECTION").find((direction) => direction.text("handle") === winning);
  const named = [fileNamedBy(run.contract, "tokens", analysis), fileNamedBy(winner, "tokens", analysis)].find(
    (file) => file?.facts.tokens,
  );
  if (named) return unique([named, ...(resolverPlan(analysis, named)?.sets.map(({ file }) => file) ?? [])]);
  const losing = new Set(
    winner ? run.of("DIRECTION").map((direction) => fileNamedBy(direction, "tokens", analysis)) : [],
  );
  return analysis.judged.filter((file) => file.format.reader !== "script" && file.facts.tokens && !losing.has(file));
}

export const ratifiedOf: (analysis: Analysis) => Ratified = query((analysis: Analysis): Ratified => {
  const files = ratifiedFiles(analysis);
  const builds = buildsAmong(analysis, files);
  const tokens = builds.flatMap((build) => tokensOfBuild(analysis, build));
  return {
    files,
    builds,
    isEvidentlyNamed: builds.some((build) => namingOf(analysis, build).evident),
    tokens,
    byVariable: groupBy(tokens, ({ variable }) => variable),
    palette: paletteFrom(analysis, tokens, []),
  };
});

/** Every literal of the judged files in a property that tokens govern. */
export function literalsOutside(analysis: Analysis, from: Demand["from"]): PlacedLiteral[] {
  const contract = ratifiedOf(analysis).byVariable;
  return analysis.judged.flatMap((file) => [...governedLiterals(analysis, file, { from, contract })]);
}
