import * as z from "zod";
import type { Capture, Measure, Sighting } from "../model/capture.ts";
import type { Span } from "../model/facts.ts";
import type { InputKind } from "../model/report.ts";
import type { Tier } from "../model/verdict.ts";
import type { Analysis } from "../semantic/analysis.ts";
import type { Placed } from "../semantic/declarations.ts";
import type { SourceFile } from "../workspace/workspace.ts";

export interface Site extends Span {
  readonly file: SourceFile;
  readonly anchor: string;
}

/** Replaces a span of the site's file. */
export interface Edit extends Span {
  readonly text: string;
}

export interface Remark extends Site {
  readonly verdict: "VIOLATION" | "NEEDS_REVIEW" | "UNJUDGEABLE";
  readonly subject: string;
  /** Both are one clause, with the repository's text passed through `code`. */
  readonly violation: string;
  readonly remedy: string;
  /** What to group it under, when that is not the subject. */
  readonly cause?: string | undefined;
  readonly edit?: Edit | undefined;
  readonly measure?: number | undefined;
  readonly steady?: boolean | undefined;
  /** The tokens that it rests on, by name. */
  readonly tokens?: readonly string[] | undefined;
}

/** A place that the rule does not apply to yet. If a change wakes it by adding a token, the finding is not new. */
export interface Dormant extends Site {
  readonly verdict: "DORMANT";
  readonly subject: string;
}

/** Judging the file would take too long. It counts as unreadable. */
export interface PastLimit extends Site {
  readonly verdict: "PAST_LIMIT";
  /** Why, in one clause. */
  readonly subject: string;
}

export type Observation = Remark | Dormant | PastLimit;

export type { Sighting };

/** Evidence that a rule needs and the run lacks. A pack rule is then inapplicable, a registry rule UNJUDGEABLE. */
export interface Missing {
  readonly violation: string;
  readonly remedy: string;
}

type Options = Readonly<Record<string, unknown>>;

interface Definition<Shape extends z.ZodRawShape> {
  readonly name: string;
  /** What it decides, in one clause. */
  readonly summary: string;
  readonly tier: Tier;
  readonly inputs: readonly InputKind[];
  /**
   * Set in a rule's `x-options`. Each has a default that JSON can hold. A run calls this only to check what a project
   * wrote, and then uses that as it was written, with no transform.
   */
  options?(): Shape;
  /** The registry rules that it decides, with the options that each implies. */
  readonly decides?: Readonly<Record<string, Partial<z.input<z.ZodObject<Shape>>>>>;
  /** Beyond a judged file of one of its input kinds. */
  missing?(analysis: Analysis, options: z.output<z.ZodObject<Shape>>): Missing | undefined;
  run?(analysis: Analysis, options: z.output<z.ZodObject<Shape>>): Iterable<Observation>;
  /** Judges one file. `run` is for a rule over a whole index. */
  judge?(file: SourceFile, analysis: Analysis, options: z.output<z.ZodObject<Shape>>): Iterable<Observation>;
  /** In a change, restates one of the head's remarks in the light of the base: "which this change removed". */
  revise?(remark: Remark, sides: { readonly base: Analysis; readonly head: Analysis }): Remark;
  /** What `look` needs measured. It is set on every detector that looks. */
  readonly measures?: readonly Measure[];
  /** It judges pages against their frames, and has nothing to examine where none are paired. */
  readonly walks?: boolean;
  /** Called on each capture of each rendered page. */
  look?(capture: Capture, options: z.output<z.ZodObject<Shape>>, analysis: Analysis): Iterable<Sighting>;
}

/** A detector with its options settled. */
export interface Check {
  missing(analysis: Analysis): Missing | undefined;
  run(analysis: Analysis): Iterable<Observation>;
  look(capture: Capture, analysis: Analysis): Iterable<Sighting>;
}

export interface Detector
  extends Pick<Definition<z.ZodRawShape>, "name" | "summary" | "tier" | "inputs" | "measures" | "walks"> {
  readonly decides: Readonly<Record<string, Options>>;
  readonly defaults: Options;
  /** Throws a `ZodError` for options that it does not take. */
  validate(options: Options): void;
  /** The options must be valid. */
  configure(options: Options): Check;
}

/** A detector as its module defines it. The catalog adds the defaults, which it works out when it is built. */
export interface Defined extends Omit<Detector, "defaults" | "validate" | "configure"> {
  /** With the defaults filled in. */
  parse(options: Options): Options;
  /** Takes every option. */
  checkWith(options: Options): Check;
}

export function defineDetector<Shape extends z.ZodRawShape = Record<string, never>>(
  definition: Definition<Shape>,
): Defined {
  const { name, summary, tier, inputs } = definition;
  return {
    name,
    summary,
    tier,
    inputs,
    measures: definition.measures ?? (definition.look && []),
    walks: definition.walks,
    decides: definition.decides ?? {},
    parse: (options) => z.strictObject(definition.options?.() ?? {}).parse(options, { jitless: true }),
    checkWith(settled: Options): Check {
      const options = settled as z.output<z.ZodObject<Shape>>;
      return {
        missing: (analysis) => definition.missing?.(analysis, options),
        *run(analysis: Analysis): Generator<Observation> {
          const base = analysis.previous;
          const { judge, run, revise } = definition;
          const batches = judge ? analysis.judged.map((file) => judge(file, analysis, options)) : [];
          for (const batch of [...batches, run?.(analysis, options) ?? []])
            for (const each of batch)
              yield base && revise && "remedy" in each ? revise(each, { base, head: analysis }) : each;
        },
        look: (capture, analysis) => definition.look?.(capture, options, analysis) ?? [],
      };
    },
  };
}

export function siteOf({ file, block, declaration }: Placed): Site {
  return { file, anchor: block.anchor, start: declaration.start, end: declaration.end };
}

/** An edit to part of a declaration's value, where the value stands in the file as it was read. */
export function editValue(
  { declaration: { valueStart } }: Placed,
  { start, end }: Span,
  text: string,
): Edit | undefined {
  return valueStart === -1 ? undefined : { start: valueStart + start, end: valueStart + end, text };
}
