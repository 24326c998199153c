import { groupBy, unique } from "../../model/collections.ts";
import { code, listOf, plural } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { allTokens, tokensByVariable, tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { BothSides, Observation, Remark, Site } from "../detector.ts";
import { formerOf } from "../former.ts";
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
    if (!token || !file || !uses.every((use) => isUnseen(use, base))) continue;
    const places = placesOf(uses);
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

/** The same for each token whose new value spoils declarations that all lie outside the diff. */
export function* spoiltTokens(
  { base, head }: BothSides,
  judge: (file: SourceFile, analysis: Analysis) => Iterable<Observation>,
): Generator<Remark> {
  const isEdited = ({ file, variable, value }: Token): boolean =>
    file.role === "judged" &&
    tokensByVariable(base)
      .get(variable)
      ?.every((old) => old.value !== value) === true;
  const edited = groupBy(allTokens(head).filter(isEdited), ({ variable }) => variable);
  const faultsIn = (file: SourceFile, analysis: Analysis): Remark[] =>
    [...judge(file, analysis)].filter((each): each is Remark => each.verdict === "VIOLATION");
  const causeOf = ({ tokens }: Remark): string | undefined => {
    const [name, other] = unique(tokens?.filter((each) => edited.has(each)) ?? []);
    return other === undefined ? name : undefined;
  };
  const spoilt = (edited.size > 0 ? head.judged : []).flatMap((file) => {
    const [old, faults] = [formerOf(base, file), faultsIn(file, head).filter(causeOf)];
    const known = new Set(
      faults.length > 0 && old?.text === file.text ? faultsIn(old, base).map(({ start }) => start) : [],
    );
    return faults.filter(({ start }) => !known.has(start));
  });
  for (const [name = "", uses] of groupBy(spoilt, causeOf)) {
    const [first] = uses;
    // Of the edited values of several themes, the finding quotes the one at fault.
    const token = edited
      .get(name)
      ?.find(({ value = "" }, _, all) => all.length === 1 || first?.violation.includes(value));
    if (!token || !first || !uses.every((use) => isUnseen(use, base))) continue;
    yield {
      ...siteOfToken(token),
      subject: `spoilt ${name}`,
      verdict: "VIOLATION",
      violation: `with this value of ${code(name)}, ${first.violation}; it reaches ${listOf(placesOf(uses), "and", 3)}`,
      remedy: `give ${code(name)} a value of the kind that it had, or change those places too`,
    };
  }
}

/** It is outside the diff, and in a file with no comment that may excuse it. */
function isUnseen({ file }: Remark, base: Analysis): boolean {
  return !file.facts.directives?.length && formerOf(base, file)?.text === file.text;
}

function placesOf(uses: readonly Remark[]): string[] {
  return unique(uses.map(({ file, start }) => code(`${file.path}:${file.lines.position(start).line}`)));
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
