import { memoize } from "../../model/collections.ts";
import type { Located } from "../../model/finding.ts";
import { WHOLE_FILE } from "../../model/finding.ts";
import { nodesUnder } from "../../model/pen.ts";
import type { Coverage } from "../../model/report.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Changes } from "../../tree/changes.ts";
import { type KeptLines, keptLines } from "../../tree/line-map.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Judgement } from "../judge/judge.ts";
import type { Baseline } from "./baseline.ts";

/** How many blocks, elements and tokens of a file have each anchor. */
const containersIn = query((_, { facts }: SourceFile): ReadonlyMap<string, number> => {
  const counts = new Map<string, number>();
  const anchors = [
    WHOLE_FILE,
    ...facts.blocks.filter(({ element }) => element === undefined).map(({ anchor }) => anchor),
    ...facts.elements.map(({ anchor }) => anchor),
    ...(facts.tokens?.nodes ?? []).map(({ path }) => path.join(".")),
    ...[...nodesUnder(facts.pen?.children ?? []), ...(facts.pen?.variables.values() ?? [])].map(({ anchor }) => anchor),
  ];
  for (const anchor of anchors) counts.set(anchor, (counts.get(anchor) ?? 0) + 1);
  return counts;
});

const coverageIndex = query((analysis: Analysis) => new Map(analysis.coverage.map((file) => [file.path, file])));

export function coverageAt({ analysis }: Judgement, path: string | null): Coverage | undefined {
  return coverageIndex(analysis).get(path ?? "");
}

export function containerCount({ analysis }: Judgement, path: string | null, anchor: string): number {
  const file = analysis.byPath.get(path ?? "");
  return file?.role === "judged" ? (containersIn(analysis, file).get(anchor) ?? 0) : 0;
}

function wordsOf(text: string): string {
  return text.replace(/[\s:;{}"']+/g, "");
}

/** Whether an anchor names styles that are written once and used elsewhere: a mixin, a helper or a constant. */
export function isShared({ analysis }: Judgement, path: string | null, anchor: string): boolean {
  const file = analysis.byPath.get(path ?? "");
  return file !== undefined && sharedIn(analysis, file).has(anchor);
}

const sharedIn = query((_, { facts }: SourceFile): ReadonlySet<string> => {
  const blocks = facts.blocks.filter(
    ({ kind, written, element }) => kind === "template" || (written && element === undefined),
  );
  const owners = facts.classLists.map(({ owner }) => owner).filter(({ element }) => element === undefined);
  return new Set([...blocks, ...owners].map(({ anchor }) => anchor));
});

/** Base and head, and the way from a place in one to the same place in the other. */
export class Sides {
  readonly base: Judgement;
  readonly head: Judgement;
  readonly changes: Changes;
  readonly baseline: Baseline;

  constructor(base: Judgement, head: Judgement, changes: Changes, baseline: Baseline) {
    this.baseline = baseline;
    this.base = base;
    this.head = head;
    this.changes = changes;
  }

  headPath(basePath: string | null): string | null {
    return this.changes.renames.get(basePath ?? "") ?? basePath;
  }

  basePath(headPath: string | null): string | null {
    return this.changes.changed.get(headPath ?? "")?.from ?? headPath;
  }

  /** The base line that a head line was, or undefined for one that the change added. */
  baseLine(path: string | null, line: number): number | undefined {
    const change = this.changes.changed.get(path ?? "")?.change;
    if (path === null || change === undefined || change === "renamed") return line;
    return change === "edited" ? this.#kept(path).get(line) : undefined;
  }

  /** The rules that a side could not decide at all. */
  readonly undecided = memoize(
    ({ unjudgeable }: Judgement) => new Map(unjudgeable.filter(({ at }) => !at).map((entry) => [entry.rule, entry])),
  );

  isOnAddedLine({ path, line, endLine }: Located): boolean {
    for (let at = line; at <= endLine; at += 1) if (this.baseLine(path, at) === undefined) return true;
    return false;
  }

  /** Whether a place was written, but for its punctuation, in a language that is not read. */
  isConverted({ path, line, column, endLine, endColumn }: Located): boolean {
    const [from, file] = [this.basePath(path), this.head.analysis.byPath.get(path ?? "")];
    if (!file || from === path || coverageAt(this.base, from)?.state !== "unsupported") return false;
    const written = file.text.slice(
      file.lines.offset({ line, column }),
      file.lines.offset({ line: endLine, column: endColumn }),
    );
    return this.#wordsAtBase(from ?? "").includes(wordsOf(written));
  }

  readonly #wordsAtBase = memoize((path: string) => wordsOf(this.base.analysis.byPath.get(path)?.text ?? ""));

  readonly #kept = memoize((path: string): KeptLines => {
    const before = this.base.analysis.byPath.get(this.basePath(path) ?? "")?.text ?? "";
    return keptLines(before, this.head.analysis.byPath.get(path)?.text ?? "");
  });
}
