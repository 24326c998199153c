import type { Span } from "../../../model/facts.ts";
import type { Analysis } from "../../analysis.ts";
import type { Placed } from "../../declarations.ts";
import type { Token } from "../../tokens/token.ts";
import type { Value } from "../values.ts";

/** A declaration's value as Sass or Less writes it out. Custom properties are left as they are. */
export function compiledValue(_analysis: Analysis, { declaration }: Placed): Value {
  return { text: declaration.value, certain: !/[$@\ue000]/.test(declaration.value), through: [] };
}

/**
 * The text that reads a Sass or Less token in place of a span of the value, such as `v.$brand` or `#{$brand}`.
 * Undefined unless it is in scope there, has the token's value there, and compiles to what the span did.
 */
export function preprocessorSpelling(_analysis: Analysis, _token: Token, _at: Placed, _span: Span): string | undefined {
  return undefined;
}

/** Whether anything reads this Sass or Less token, or may. */
export function isReadByPreprocessor(_analysis: Analysis, _token: Token): boolean {
  return true;
}
