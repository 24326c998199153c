import { memoizeWeakly } from "../../../model/collections.ts";
import type { EngineFinding } from "../../../model/interop.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { nameOf } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Draft } from "../../draft.ts";
import { holdsFace, recordedOf } from "../recorded.ts";

/** Two tools may stand at different lines of one thing. */
const NEAR = 4;

/** Of the engine's findings under one id in one file, those that none of ours answers. `ours` is by path. */
export function unanswered(
  theirs: readonly EngineFinding[],
  ours: ReadonlyMap<string, readonly Draft[]>,
  file: SourceFile,
  analysis: Analysis,
): EngineFinding[] {
  const here = ours.get(file.path) ?? [];
  const linked = new Set(file.facts.imports.map(({ specifier }) => nameOf(specifier.replace(/[?#].*/, ""))));
  // The engine names the page, with no line, where we name the declaration, which may be in a linked stylesheet.
  const isSeen = here.length > 0 || [...ours.keys()].some((path) => linked.has(nameOf(path)));
  const lines = new Set(theirs.flatMap(({ line }) => (line > 0 ? [line] : [])));
  const answered = new Set(here.flatMap((draft) => linesAnsweredBy(draft, lines, file)));
  const named = new Set(here.map(({ subject }) => subject));
  return theirs.filter((finding) => {
    const face = faceIn(finding);
    // A face that DESIGN.md or the contract records is a decision, whoever reports it.
    if (face && (named.has(face) || holdsFace(recordedOf(analysis, file), face))) return false;
    return finding.line === 0 ? !isSeen : !answered.has(finding.line);
  });
}

function faceIn({ id, snippet, value }: EngineFinding): string | undefined {
  const face = id === "overused-font" ? (value ?? /[:=]\s*["']?([^"',;:&(]+)/.exec(snippet)?.[1]) : undefined;
  return face?.replaceAll("+", " ").trim().toLowerCase();
}

/** Those of the engine's lines that our finding stands on; failing that, the one nearest to it or at its rule's start. */
function linesAnsweredBy(draft: Draft, theirs: ReadonlySet<number>, file: SourceFile): number[] {
  const { line, endLine } = draft;
  const own = Array.from({ length: endLine - line + 1 }, (_, index) => line + index).filter((at) => theirs.has(at));
  if (own.length > 0) return own;
  const around = Array.from({ length: NEAR }, (_, index) => [line - 1 - index, endLine + 1 + index]).flat();
  const rule = ruleStartsIn(file).get(file.lines.offset(draft));
  const opening = rule === undefined ? [] : [file.lines.position(rule).line];
  return [...opening, ...around].filter((at) => theirs.has(at)).slice(0, 1);
}

/** Where each declaration's rule begins, by where the declaration does. */
const ruleStartsIn = memoizeWeakly(
  ({ facts }: SourceFile): ReadonlyMap<number, number> =>
    new Map(facts.blocks.flatMap((block) => block.declarations.map(({ start }) => [start, block.start] as const))),
);
