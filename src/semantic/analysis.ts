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
  /** Set on the base of a change: for each path of the head that a rename made, the path here. */
  readonly formerPaths?: ReadonlyMap<string, string>;
  /** Set on the view that local rules get, when only what a change did is wanted. */
  readonly reach?: Reach | undefined;
  /** That view, and from there the way back. */
  readonly narrowed?: Analysis | undefined;
  readonly whole?: Analysis | undefined;
  /** The answers so far, by query and key. Only `query` touches it. */
  readonly answers: Answers;
  /** Those that hold for both sides of a change. Only `sharedQuery` touches it. */
  readonly shared: Answers;
}

export type Answers = Map<unknown, Map<unknown, unknown>>;

/** The part of a project that a change can affect. */
export interface Reach {
  /** The files that are judged: those that changed, and those that use them. */
  readonly files: ReadonlySet<string>;
  /** Of those, the ones whose every user is among them too. */
  readonly sources: ReadonlySet<string>;
  /** The files whose elements are styled: all of those, and the components that they show. */
  readonly markup: ReadonlySet<string>;
  /** The rules of other files that select an element of a judged one on one side only, by `ruleKeyOf`. */
  readonly rules: ReadonlySet<string>;
}

/** The analysis with a view of it that is held to a reach. The two go on sharing each query that has been asked so far. */
export function narrowed(analysis: Analysis, reach: Reach): Analysis {
  return { ...analysis, narrowed: { ...analysis, reach, whole: analysis, answers: new Map(analysis.answers) } };
}

export function analysisOf(inputs: Omit<Analysis, "answers" | "shared"> & { readonly shared?: Answers }): Analysis {
  return { shared: new Map(), ...inputs, answers: new Map() };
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
    // An answer that both views share must not hold on to the narrow one.
    const computed = compute(analysis.whole?.answers.get(compute) === known ? analysis.whole : analysis, key);
    known.set(key, computed);
    return computed;
  };
}

/** As `query`, for an answer that rests on its key alone. The two sides of a change work it out once. */
export function sharedQuery<T, K = void>(compute: (key: K) => T): (analysis: Analysis, key: K) => T {
  return ({ shared }, key) => {
    const known = shared.get(compute) ?? new Map<unknown, unknown>();
    const answer = known.get(key);
    if (answer !== undefined || known.has(key)) return answer as T;
    shared.set(compute, known.set(key, compute(key)));
    return known.get(key) as T;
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
