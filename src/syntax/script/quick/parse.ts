import type { Node } from "../nodes.ts";
import { expression } from "./expressions.ts";
import { Lexer, UNSURE } from "./lexer.ts";
import { statement } from "./statements.ts";

// A parser for the JavaScript, TypeScript and JSX that people ordinarily write. It builds only the nodes that the
// readers use, and recovers from nothing: where it is unsure it returns undefined, and Babel reads the script.

/** The script's nodes of the types in `LISTED`, in no order. */
export function parseQuickly(text: string): Node[] | undefined {
  return unlessUnsure(text, (lexer) => {
    while (!lexer.is("end")) statement(lexer);
    return lexer.listed;
  });
}

export function parseExpressionQuickly(text: string): Node | undefined {
  return unlessUnsure(text, expression);
}

function unlessUnsure<T>(text: string, read: (lexer: Lexer) => T): T | undefined {
  try {
    const lexer = new Lexer(text);
    const result = read(lexer);
    return lexer.is("end") ? result : undefined;
  } catch (error) {
    if (error === UNSURE) return undefined;
    throw error;
  }
}
