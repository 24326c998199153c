import type { Analysis } from "../analysis.ts";
import type { Placed } from "../declarations.ts";
import type { Token } from "../tokens/token.ts";

/** The tokens of every Tailwind config that is in use. */
export function configTokens(_analysis: Analysis): readonly Token[] {
  return [];
}

/**
 * How to read the token at this place, if Tailwind compiles it there. In a utility it is the whole class, with the
 * token in place of `literal`; in a stylesheet it is `theme(…)` for a config's token.
 */
export function tailwindSpelling(
  _analysis: Analysis,
  _token: Token,
  _at: Placed,
  _literal: string,
): string | undefined {
  return undefined;
}

/** Whether a utility class, a variant or a `theme()` reads this token of `@theme` or of a config. */
export function isReadByTailwind(_analysis: Analysis, _token: Token): boolean {
  return true;
}
