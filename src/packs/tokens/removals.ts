import { groupBy, unique } from "../../model/collections.ts";
import { code, listOf, plural } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { allTokens, tokensByVariable, tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { BothSides, Observation, Remark, Site } from "../detector.ts";
import { renamedTo } from "./successors.ts";

/**
 * One remark for each token that a change removes from under uses that all lie outside its diff. Those are reported too,
 * but nobody sees them beside the edit, and the line to mend may be this one. `causeOf` gives the cause that they have.
 */
export function* removedTokens(
  { base, head }: BothSides,
  judge: (file: SourceFile, analysis: Analysis) => Iterable<Observation>,
  causeOf: (token: Token) => string | undefined,
): Generator<Remark> {
  // A built sheet of tokens is in the diff too, where it is committed.
  const isInDiff = ({ path }: SourceFile): boolean => /^(judged|generated)$/.test(head.byPath.get(path)?.role ?? "");
  const gone = allTokens(base).filter(({ file, variable }) => isInDiff(file) && !tokensByVariable(head).has(variable));
  const byCause = groupBy(gone, causeOf);
  byCause.delete(undefined);
  const broken = (byCause.size > 0 ? head.judged : [])
    .flatMap((file) => [...judge(file, head)])
    .flatMap((each) => ("against" in each && each.against?.(base)) || [])
    .filter(({ verdict }) => verdict === "VIOLATION");
  for (const [cause, uses] of groupBy(broken, ({ cause, subject }) => cause ?? subject)) {
    const [token] = byCause.get(cause) ?? [];
    const file = token && head.byPath.get(token.file.path);
    if (!token || !file || uses.some((use) => base.byPath.get(use.file.path)?.text !== use.file.text)) continue;
    const places = unique(uses.map((use) => code(`${use.file.path}:${use.file.lines.position(use.start).line}`)));
    const successor = renamedTo(head, base, token)?.token;
    const isRenamed = successor?.file === file;
    yield {
      ...(isRenamed ? siteOfToken(successor) : siteBeside(token, file, base, head)),
      subject: `removed ${token.name}`,
      verdict: "VIOLATION",
      violation: `this change ${isRenamed ? `renames ${code(token.name)} to ${code(successor.name)}` : `removes ${code(token.name)}`}, and it is still used in ${plural(places.length, "place")}: ${listOf(places, "and", 3)}`,
      remedy: `restore ${code(token.name)}, or change those places too`,
    };
  }
}

function siteOfToken({ file, anchor, start, end }: Token): Site {
  return { file, anchor, start, end };
}

/** The nearest token that stayed, which a diff shows beside the deleted line. */
function siteBeside(token: Token, file: SourceFile, base: Analysis, head: Analysis): Site {
  const keyOf = ({ anchor, name }: Token): string => `${anchor}\0${name}`;
  const kept = new Map(tokensDefinedIn(head, file).map((each) => [keyOf(each), each]));
  const distanceOf = ({ start }: Token): number => Math.abs(start - token.start);
  const [nearest] = tokensDefinedIn(base, token.file)
    .filter((each) => kept.has(keyOf(each)))
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const beside = nearest && kept.get(keyOf(nearest));
  return beside ? siteOfToken(beside) : { file, anchor: "", start: 0, end: 0 };
}
