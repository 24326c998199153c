import { unique } from "../../../model/collections.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Analysis, query } from "../../analysis.ts";
import { packageOf } from "../../graph/packages.ts";
import type { TokenBuild } from "./builds.ts";
import { tokensOfBuild } from "./built-tokens.ts";
import { namesInUse } from "./naming.ts";

/** What a build wrote when it was last run, where that is in the tree. */
export interface Output {
  readonly files: readonly SourceFile[];
  readonly variables: ReadonlySet<string>;
}

function propertiesIn({ facts }: SourceFile): string[] {
  return facts.blocks.flatMap(({ declarations }) => declarations.map(({ property }) => property));
}

/** The generated stylesheets that hold nothing but custom properties. A bundle may have dropped the unused ones. */
const generatedSheets = query(({ files }: Analysis) =>
  files.filter((file) => {
    const properties = file.role === "generated" ? propertiesIn(file) : [];
    return properties.length > 0 && properties.every((property) => property.startsWith("--"));
  }),
);

/** The stylesheets that its config names, or else the generated ones of its package that hold most of its tokens. */
export const outputOf = query((analysis: Analysis, build: TokenBuild): Output | undefined => {
  const outputIn = (files: readonly SourceFile[]): Output => ({
    files,
    variables: new Set(files.flatMap(propertiesIn)),
  });
  const named = build.platform?.destinations.map((path) => analysis.byPath.get(path)) ?? [];
  if (named.length > 0 && named.every((file) => file !== undefined)) return outputIn(named);
  const home = packageOf(analysis, build.origin);
  const output = outputIn(generatedSheets(analysis).filter((file) => packageOf(analysis, file) === home));
  const variables = variablesOf(analysis, build);
  const held = variables.filter((name) => output.variables.has(name));
  return held.length * 2 > variables.length ? output : undefined;
});

/** Whether the stylesheets define more of a DESIGN.md's tokens themselves than they wait for a build to supply. */
export const isCopiedByHand = query((analysis: Analysis, build: TokenBuild): boolean => {
  const { set, read } = namesInUse(analysis);
  const variables = variablesOf(analysis, build);
  const awaited = variables.filter((name) => !set.has(name) && read.has(name));
  return variables.filter((name) => set.has(name)).length > awaited.length;
});

function variablesOf(analysis: Analysis, build: TokenBuild): string[] {
  return unique(tokensOfBuild(analysis, build).map(({ variable }) => variable));
}
