import { groupBy, unique } from "../../model/collections.ts";
import { DEEPEST_CHAIN } from "../../syntax/values/references.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { entriesOf } from "../graph/entries.ts";
import { packageOf } from "../graph/packages.ts";
import { keyOfVariable, type Read, readsIn } from "./reads.ts";
import { isInReach } from "./sets/builds.ts";
import type { Token } from "./token.ts";
import { tokensByVariable, tokensDefinedIn } from "./tokens.ts";

/** The product's reads, and the aliases of every file that defines tokens. */
const readsByVariable = query((analysis) =>
  groupBy(
    analysis.files.flatMap((file) => {
      if (isProduct(file)) return readsIn(analysis, file);
      return tokensDefinedIn(analysis, file).length > 0 ? readsIn(analysis, file).filter(({ alias }) => alias) : [];
    }),
    ({ variable }) => variable,
  ),
);

/** Whether a name that a file reads can mean this token. Two packages may each have a token of one name. */
export function isMeantIn(analysis: Analysis, token: Token, file: SourceFile): boolean {
  if (token.local && !token.variable.startsWith("--")) return token.file === file;
  const home = packageOf(analysis, token.file);
  if (home === packageOf(analysis, file) || homesOf(analysis, token.variable) < 2) return true;
  return entriesOf(analysis, file).some((entry) =>
    token.document ? isInReach(analysis, entry, token.file) : entry.load(token.file),
  );
}

const homesOf = query(
  (analysis, variable: string) =>
    unique((tokensByVariable(analysis).get(variable) ?? []).map(({ file }) => packageOf(analysis, file))).length,
);

/** The places that a token reaches, itself or through aliases and utilities. Each is given once, and an alias is none. */
export function usesOf(analysis: Analysis, token: Token): Read[] {
  const places = new Map<string, Read>();
  const reached = new Set([token.variable]);
  for (let depth = 0, level = [token]; level.length > 0 && depth < DEEPEST_CHAIN; depth += 1) {
    const reads = level.flatMap((each) => readsOf(analysis, each));
    level = [];
    for (const read of reads) {
      const { alias, file, start } = read;
      if (!alias) places.set(`${file.path}\0${start}`, read);
      else if (reached.size < reached.add(alias.variable).size) level.push(alias);
    }
  }
  return [...places.values()];
}

function readsOf(analysis: Analysis, token: Token): Read[] {
  const { variable, document } = token;
  // A build may also hand a document's token to Sass.
  const names = [keyOfVariable(variable), ...(document ? [`$${variable.slice(2)}`] : [])];
  return names
    .flatMap((name) => readsByVariable(analysis).get(name) ?? [])
    .filter(({ file }) => isMeantIn(analysis, token, file));
}
