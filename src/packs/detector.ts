import * as z from "zod";
import type { Capture, Measure, Sighting } from "../model/capture.ts";
import type { Span } from "../model/facts.ts";
import type { InputKind } from "../model/report.ts";
import type { Rule } from "../model/rule.ts";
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

interface Revisable extends Site {
  /** In a change, says it again in the light of the base: "which this change removed". What that turns into a violation is new. */
  readonly against?: ((base: Analysis) => Remark | undefined) | undefined;
}

export interface Remark extends Revisable {
  readonly verdict: "VIOLATION" | "NEEDS_REVIEW" | "UNJUDGEABLE";
  readonly subject: string;
  /** Both are one clause, with the repository's text passed through `code`. */
  readonly violation: string;
  readonly remedy: string;
  /** What to group it under, when that is not the subject. */
  readonly cause?: string | undefined;
  readonly edit?: Edit | undefined;
  readonly measure?: number | undefined;
  readonly slack?: number | undefined;
  /** In a change: what the rule says of the base, where this is that fault in another place. */
  readonly repeats?: Remark | undefined;
  readonly steady?: boolean | undefined;
  /** As advice, it is too weak a guess for an audit. */
  readonly isWeak?: boolean | undefined;
  /** The tokens that it rests on, by name. */
  readonly tokens?: readonly string[] | undefined;
}

/** A place that the rule does not apply to yet. If a change wakes it by adding a token, the finding is not new. */
export interface Dormant extends Revisable {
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

export type Options = Readonly<Record<string, unknown>>;

export interface BothSides {
  readonly base: Analysis;
  readonly head: Analysis;
}

interface Definition<Shape extends z.ZodRawShape> {
  readonly name: string;
  /** What it decides, in one clause. */
  readonly summary: string;
  readonly tier: Tier;
  readonly inputs: readonly InputKind[];
  /** Set in a rule's `x-options`, and in the config's `overrides`. Each needs a default. */
  options?(): Shape;
  /** Its options where the config raises the rule to block. A team that does so wants it to leave nothing unsaid. */
  readonly whenRaised?: Partial<z.input<z.ZodObject<Shape>>>;
  /** The registry rules that it decides, with the options that each implies. */
  readonly decides?: Readonly<Record<string, Partial<z.input<z.ZodObject<Shape>>>>>;
  /** Beyond a judged file of one of its input kinds. */
  missing?(analysis: Analysis, options: z.output<z.ZodObject<Shape>>): Missing | undefined;
  /** Judges an index of the whole project. It is run once for each distinct set of options, so prefer `judge`. */
  run?(analysis: Analysis, options: z.output<z.ZodObject<Shape>>): Iterable<Observation>;
  /** Takes the place of `run` on the head of a change, for a rule that is about the change itself. */
  compare?(sides: BothSides, options: z.output<z.ZodObject<Shape>>): Iterable<Observation>;
  /** Judges one file, with the options that hold there. */
  judge?(file: SourceFile, analysis: Analysis, options: z.output<z.ZodObject<Shape>>): Iterable<Observation>;
  /**
   * What it says of a file rests only on that file, on the components and constants that it imports, and on what the
   * whole project shares: tokens, themes and global rules. `--new-only` then spares it the files that a change cannot
   * reach. Leave it out if the rule asks what other files use or lack.
   */
  readonly isLocal?: boolean;
  /** What it finds matters only where a page has the code, so an audit leaves it out in code that nothing uses. */
  readonly needsUse?: boolean;
  /** What `look` needs measured. It is set on every detector that looks. */
  readonly measures?: readonly Measure[];
  /** It judges pages against their frames, and has nothing to examine where none are paired. */
  readonly walks?: boolean;
  /** Called on each capture of each rendered page. */
  look?(capture: Capture, options: z.output<z.ZodObject<Shape>>, analysis: Analysis): Iterable<Sighting>;
}

/** A detector with its options parsed. */
export interface Check {
  missing(analysis: Analysis): Missing | undefined;
  judge(file: SourceFile, analysis: Analysis): Iterable<Observation>;
  run(analysis: Analysis, base?: Analysis): Iterable<Observation>;
  look(capture: Capture, analysis: Analysis): Iterable<Sighting>;
}

export interface Detector
  extends Pick<
    Definition<z.ZodRawShape>,
    "name" | "summary" | "tier" | "inputs" | "measures" | "walks" | "isLocal" | "needsUse"
  > {
  readonly decides: Readonly<Record<string, Options>>;
  /** It has a `run`, and does not judge only file by file. */
  readonly judgesIndex: boolean;
  readonly defaults: Options;
  readonly whenRaised: Options;
  /** Throws a `ZodError` for options that it does not take. */
  configure(options: Options): Check;
}

/** How a rule holds at one path. Paths that share their options share the `check`. */
export interface Setting {
  readonly severity: number;
  /** A violation blocks at that severity. */
  readonly blocks: boolean;
  /** The config raises it to a severity that blocks, so that its advice blocks too. */
  readonly raised: boolean;
  readonly check: Check;
}

export interface BoundRule {
  readonly rule: Rule;
  /** Absent when nothing here decides the rule. */
  readonly binding?: {
    readonly detector: Detector;
    /** Undefined where the rule is off. */
    readonly settingAt: (path: string) => Setting | undefined;
  };
}

export function defineDetector<Shape extends z.ZodRawShape = Record<string, never>>(
  definition: Definition<Shape>,
): Detector {
  const { name, summary, tier, inputs, walks, isLocal, needsUse, missing, judge, run, compare, look } = definition;
  // Compiling a schema costs more than its few parses.
  const parse = (options: Options): z.output<z.ZodObject<Shape>> =>
    z.strictObject(definition.options?.() ?? ({} as Shape)).parse(options, { jitless: true }) as z.output<
      z.ZodObject<Shape>
    >;
  return {
    ...{ name, summary, tier, inputs, walks, isLocal, needsUse },
    measures: definition.measures ?? (look && []),
    judgesIndex: run !== undefined,
    decides: definition.decides ?? {},
    whenRaised: definition.whenRaised ?? {},
    get defaults(): Options {
      return parse({});
    },
    configure(written: Options): Check {
      const options = parse(written);
      return {
        missing: (analysis) => missing?.(analysis, options),
        judge: (file, analysis) => judge?.(file, analysis, options) ?? [],
        run: (head, base) => (base && compare ? compare({ base, head }, options) : (run?.(head, options) ?? [])),
        look: (capture, analysis) => look?.(capture, options, analysis) ?? [],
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
