import { query } from "../../analysis.ts";
import type { Token } from "../token.ts";
import { documentTokens } from "../tokens.ts";

/**
 * The tokens of every token document, as their own tool builds them: for each name the definition that wins in the
 * default theme, and one more for each theme in which it comes to another value.
 */
export const builtTokens = query((analysis): readonly Token[] =>
  analysis.files.flatMap((file) =>
    file.facts.tokens ? documentTokens(analysis, file).filter((token) => token.file === file) : [],
  ),
);
