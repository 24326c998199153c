import { append, memoize } from "../../../model/collections.ts";
import type { Declaration } from "../../../model/facts.ts";
import { HOLE } from "../../../model/message.ts";
import type { DeclarationStatement } from "../../../model/program.ts";
import { type Language, parseArguments, parseExpression, parseInterpolated } from "../../../syntax/css/expression.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Datum } from "./values.ts";

/** A statement that gives a variable its value. */
export interface Assignment {
  readonly file: SourceFile;
  readonly statement: DeclarationStatement;
}

/** A value, with what it was worked out from. */
export interface Bound {
  readonly datum: Datum;
  readonly certain: boolean;
  /** Nearest first. A parameter has none of its own. */
  readonly through: readonly Assignment[];
}

/** Each way to write a variable of this name at one place, with what it reads there. */
export type Spellings = (name: string) => readonly (readonly [text: string, bound: Bound])[];

/** One run of a declaration. */
export interface Output extends Omit<Bound, "datum"> {
  readonly file: SourceFile;
  readonly declaration: Declaration;
  readonly property: string;
  readonly text: string;
}

/** What a rule's braces, or an `@include`, come to. */
export interface Body {
  readonly outputs: Output[];
  /** It made nothing else: no nested rule, and nothing that could not be followed. */
  isWhole: boolean;
  /** What its nested rules set on the same element, under an ancestor or a colour scheme. */
  overrides?: readonly Output[];
}

const MOST_THROUGH = 20;
/** A declaration that runs more often is sampled. */
const MOST_PLACES = 4;
/** Of statements, in one stylesheet with all that it imports. */
const MOST_STEPS = 500_000;
export const DEEPEST_CALL = 64;

/** All that running the Sass and Less of one analysis has shown. */
export class Compilation {
  /** The first run of each declaration. It is not certain when another run disagreed. */
  readonly outputs = new Map<Declaration, Output>();
  readonly places = new Map<Declaration, Spellings[]>();
  /** By file, and by where a rule or an at-rule starts: the custom properties that it sets, in all its runs. */
  readonly variables = memoize((_file: SourceFile) => new Map<number, Map<string, Output>>());
  /** By file, and by where a mixin call ends. Undefined for one that ran with several results. */
  readonly included = memoize((_file: SourceFile) => new Map<number, Body | undefined>());
  readonly ran = new Set<SourceFile>();
  readonly parse = memoize((language: Language) => ({
    expression: memoize((text: string) => parseExpression(text, language)),
    interpolated: memoize((text: string) => parseInterpolated(text, language)),
    arguments: memoize((text: string) => parseArguments(text, language)),
  }));
  #steps = 0;
  #reads: Bound[] = [];

  /** Before each stylesheet that nothing imports. */
  restart(): void {
    this.#steps = 0;
  }

  /** False once the stylesheet has run for too long. What is left of it is then not known. */
  step(): boolean {
    this.#steps += 1;
    return this.#steps <= MOST_STEPS;
  }

  get isSpent(): boolean {
    return this.#steps > MOST_STEPS;
  }

  /** Notes that the expression at hand reads this value. */
  read(bound: Bound): Datum {
    if (this.#reads.length < MOST_THROUGH || !bound.certain) this.#reads.push(bound);
    return bound.datum;
  }

  /** Works something out, and says what it was worked out from. */
  traced<T>(compute: () => T): Omit<Bound, "datum"> & { readonly datum: T } {
    const outer = this.#reads;
    this.#reads = [];
    const datum = compute();
    const reads = this.#reads;
    this.#reads = outer;
    const through = [...new Set(reads.flatMap((each) => each.through))].slice(0, MOST_THROUGH);
    return { datum, through, certain: !this.isSpent && reads.every(({ certain }) => certain) };
  }

  record(output: Output, spellings: Spellings): void {
    const { declaration } = output;
    this.outputs.set(declaration, merged(this.outputs.get(declaration), output));
    if ((this.places.get(declaration)?.length ?? 0) < MOST_PLACES) append(this.places, declaration, spellings);
  }

  /** With no outputs, it says that another rule answers for the variables that are written in this one. */
  recordRule(file: SourceFile, start: number, outputs: readonly Output[]): void {
    const known = this.variables(file).get(start) ?? new Map<string, Output>();
    const own = new Map(
      outputs.filter(({ property }) => /^(--|\ue000)/.test(property)).map((each) => [each.property, each]),
    );
    for (const [name, output] of own) known.set(name, merged(known.get(name), output));
    this.variables(file).set(start, known);
  }

  recordInclude(file: SourceFile, end: number, body: Body): void {
    const included = this.included(file);
    const textOf = (each: Body | undefined): string | undefined => each?.outputs.map(({ text }) => text).join(HOLE);
    included.set(end, !included.has(end) || textOf(included.get(end)) === textOf(body) ? body : undefined);
  }
}

function merged(first: Output | undefined, next: Output): Output {
  if (!first) return next;
  return first.certain && (!next.certain || first.text !== next.text) ? { ...first, certain: false } : first;
}
