import type { Span } from "../../model/facts.ts";
import type { Analysis } from "../analysis.ts";
import type { Value } from "../bindings/values.ts";
import type { Placed } from "../declarations.ts";
import { ABSENT, type Lookup } from "../lookup.ts";
import type { Environment } from "../themes/environments.ts";
import type { Token } from "../tokens/token.ts";

/** The tokens of every theme object. A provider's first theme is the default, and the others have their names. */
export function scriptTokens(_analysis: Analysis): readonly Token[] {
  return [];
}

/** A declaration's value with its script expressions worked out. Undefined when it has none. */
export function evaluatedValue(_analysis: Analysis, _at: Placed, _environment: Environment): Value | undefined {
  return undefined;
}

/** The value that a library gives a custom property from a theme object, as MUI does with `cssVariables`. */
export function scriptVariable(_analysis: Analysis, _environment: Environment, _name: string): Lookup<string> {
  return ABSENT;
}

/** How to read a theme object's token in place of a span of the value. `isEdit` says that it can stand there as it is. */
export function scriptSpelling(
  _analysis: Analysis,
  _token: Token,
  _at: Placed,
  _span: Span,
): { readonly text: string; readonly isEdit: boolean } | undefined {
  return undefined;
}
