import { groupBy } from "../../model/collections.ts";
import { withLineFeeds } from "../../model/lines.ts";
import { DEEPEST_CHAIN } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { packageOf } from "../graph/packages.ts";
import { keyOfVariable, readsIn } from "./reads.ts";
import type { Token } from "./token.ts";
import { allTokens } from "./tokens.ts";

export interface Deprecation {
  readonly token: Token;
  /** Its author's words. Empty when there are none. */
  readonly reason: string;
}

const TAG = "@deprecated";
/** How far before a definition its comment may begin. */
const LONGEST_COMMENT = 2000;
const COMMENT_AFTER = /^[^\S\n]*[;,]?[^\S\n]*(\/\*[^\n]*?\*\/|\/\/[^\n]*)/;
const NAME = /(?:--|[$@])?[\w-]+(?:\.[\w-]+)*/g;

const hasTag = query((_analysis, { text }: SourceFile) => text.includes(TAG));

/** The comments that end just before an offset, if the first of them begins its line or its block. */
function commentsBefore(text: string, offset: number): string {
  const window = withLineFeeds(text.slice(Math.max(0, offset - LONGEST_COMMENT), offset));
  let rest = window.trimEnd();
  for (;;) {
    const line = rest.lastIndexOf("\n") + 1;
    const opening = rest.endsWith("*/") ? rest.lastIndexOf("/*") : rest.indexOf("//", line);
    const isTrailing = /[^\s{]/.test(rest.slice(rest.lastIndexOf("\n", opening) + 1, opening).replace(/^.*\{/, ""));
    // On the definition's own line a comment is for what follows it.
    if (opening === -1 || (isTrailing && window.includes("\n", opening))) return window.slice(rest.length);
    rest = rest.slice(0, opening).trimEnd();
  }
}

function reasonOf(analysis: Analysis, token: Token): string | undefined {
  const { file, start, end, deprecated } = token;
  if (deprecated !== undefined || !hasTag(analysis, file)) return deprecated;
  const rest = withLineFeeds(file.text.slice(end, end + LONGEST_COMMENT));
  const after = COMMENT_AFTER.exec(rest);
  const isLast = after && /^[^\S\n]*(\}|\r?\n|$)/.test(rest.slice(after[0].length));
  const comment = `${commentsBefore(file.text, start)}\n${isLast ? after[1] : ""}`;
  const at = comment.indexOf(TAG);
  if (at === -1) return undefined;
  const [words = ""] = comment.slice(at + TAG.length).split(/\*\/|\n[\s*/]*@/);
  return words
    .replace(/\n[\s*/]*/g, " ")
    .replace(/^[\s:,-]+/, "")
    .trim();
}

/** By variable. One marked definition speaks for the token in every theme. */
export const deprecations = query((analysis): ReadonlyMap<string, readonly Deprecation[]> => {
  const marked = allTokens(analysis).flatMap((token) => {
    const reason = reasonOf(analysis, token);
    return reason === undefined ? [] : [{ token, reason }];
  });
  return groupBy(marked, ({ token }) => keyOfVariable(token.variable));
});

export function deprecationOf(analysis: Analysis, { variable, file }: Token): Deprecation | undefined {
  return deprecations(analysis)
    .get(keyOfVariable(variable))
    ?.find(({ token }) => packageOf(analysis, token.file) === packageOf(analysis, file));
}

const tokensByName = query(
  (analysis) =>
    new Map(
      allTokens(analysis)
        .toReversed()
        .flatMap(
          (token) =>
            [
              [token.name, token],
              [token.variable, token],
            ] as const,
        ),
    ),
);

const readsByAlias = query((analysis, file: SourceFile) => groupBy(readsIn(analysis, file), ({ alias }) => alias));

/** The token that its reason names, or that it is a plain alias of. One that is deprecated too passes on to its own. */
export const heirOf = query((analysis, first: Deprecation): Token | undefined => {
  const chain = new Set([first]);
  for (const { token, reason } of chain) {
    const isName = (word: string): boolean => /^(--|[$@])|\./.test(word) || reason.includes(`{${word}}`);
    const named = (reason.match(NAME) ?? []).filter(
      (word) => isName(word) && word !== token.name && word !== token.variable,
    );
    const aliased = readsByAlias(analysis, token.file).get(token) ?? [];
    const isPlain =
      aliased.length === 1 &&
      /^(var\([\w-]+\)|[\w.-]*[$@][\w-]+|\{[^{}]+\})$/.test(String(token.document?.node.value ?? token.value));
    const [next, other] = new Set(
      [...named, ...(named.length === 0 && isPlain ? aliased.map(({ variable }) => variable) : [])].flatMap(
        (name) => tokensByName(analysis).get(name) ?? [],
      ),
    );
    const further = next && !other ? deprecationOf(analysis, next) : undefined;
    if (!further) return other ? undefined : next;
    if (chain.size < DEEPEST_CHAIN) chain.add(further);
  }
  return undefined;
});

/** The names in documents and the steps of Tailwind themes that no remedy may offer. */
export const deprecatedNames = query((analysis): ReadonlySet<string> => {
  const tokens = [...deprecations(analysis).values()].flat().map(({ token }) => token);
  return new Set(tokens.flatMap(({ name, step }) => (step ? [name, step] : [name])));
});
