/** A Sass or Less stylesheet as the statements that its compiler runs. Texts keep their interpolations. */

import type { Declaration, Span } from "./facts.ts";

/** PostCSS plugins borrow Sass's syntax, and promise nothing of its meaning. */
export type Preprocessor = "sass" | "less" | "postcss";

/** A whole file, or one `<style lang>` block. */
export interface Program extends Span {
  readonly language: Preprocessor;
  readonly body: readonly Statement[];
}

export type Statement = DeclarationStatement | AtStatement | RuleStatement;

/** Gives a value to a property or to a variable. */
export interface DeclarationStatement extends Span {
  readonly kind: "declaration";
  /** `color`, `--#{$prefix}ink`, `$ink`, `theme.$ink` or `@ink`. */
  readonly name: string;
  readonly value: string;
  /** Sass's `default` and `global`. */
  readonly flags: readonly string[];
  /** The same, as its block has it. */
  readonly declaration: Declaration;
}

export interface AtStatement extends Span {
  readonly kind: "at-rule";
  readonly name: string;
  readonly prelude: string;
  readonly body: readonly Statement[] | undefined;
}

/** A rule or a Less mixin. Without a body it calls a Less mixin. */
export interface RuleStatement extends Span {
  readonly kind: "rule";
  readonly prelude: string;
  readonly body: readonly Statement[] | undefined;
}
