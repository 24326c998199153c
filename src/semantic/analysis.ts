import type { Workspace } from "../workspace/workspace.ts";
import type { Rendering } from "./rendering.ts";
import type { Setup } from "./tailwind/setups.ts";

/** One side of a change, with all that has been worked out about it. It owns every cache, and dies with the run. */
export interface Analysis extends Workspace {
  /** Set when pages were asked to be rendered. */
  readonly rendering?: Rendering | undefined;
  /** What packs have read for themselves. Only `attachment` touches it. */
  readonly attachments?: ReadonlyMap<unknown, unknown>;
  /** Set once their compilers are loaded, in a project that uses Tailwind. */
  readonly tailwind?: readonly Setup[] | undefined;
  /** The answers so far, by query and key. Only `query` touches it. */
  readonly answers: Map<unknown, Map<unknown, unknown>>;
}

export function analysisOf(inputs: Omit<Analysis, "answers">): Analysis {
  return { ...inputs, answers: new Map() };
}

/** Declares a question about an analysis, with or without a key. The analysis keeps each answer. */
export function query<T, K = void>(compute: (analysis: Analysis, key: K) => T): (analysis: Analysis, key: K) => T {
  return (analysis, key) => {
    let known = analysis.answers.get(compute);
    if (!known) {
      known = new Map();
      analysis.answers.set(compute, known);
    }
    const answer = known.get(key);
    if (answer !== undefined || known.has(key)) return answer as T;
    const computed = compute(analysis, key);
    known.set(key, computed);
    return computed;
  };
}

export interface Attachment<T> {
  of(analysis: Analysis): T | undefined;
  /** A new analysis that has the value. */
  attach(analysis: Analysis, value: T): Analysis;
}

/** Declares an input that a pack reads for itself, and that cannot be worked out from the workspace. */
export function attachment<T>(): Attachment<T> {
  const key = Symbol();
  return {
    of: ({ attachments }) => attachments?.get(key) as T | undefined,
    attach: (analysis, value) =>
      analysisOf({ ...analysis, attachments: new Map(analysis.attachments).set(key, value) }),
  };
}
