import { type ParserOptions, type ParserPlugin, parse, parseExpression } from "@babel/parser";
import type { Expression, Program } from "@babel/types";
import { messageOf } from "../../model/errors.ts";
import type { Problem } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Excerpt } from "../css/source.ts";

/** Tried in turn: a file's extension does not settle whether `<T>` is a tag, a cast or Flow. */
const GRAMMARS: readonly ParserPlugin[][] = [
  ["typescript", "jsx", "decorators-legacy", "decoratorAutoAccessors"],
  ["typescript", "decorators-legacy", "decoratorAutoAccessors"],
  ["flow", "jsx", "decorators", "exportDefaultFrom"],
];
const PROPOSALS: readonly ParserPlugin[] = ["deferredImportEvaluation", "sourcePhaseImports", "deprecatedImportAssert"];
const STACK_TRACE_LIMIT = Error.stackTraceLimit;
const LENIENT: ParserOptions = {
  sourceType: "module",
  errorRecovery: true,
  createImportExpressions: true,
  attachComment: false,
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
};

/** Each wrong guess of the parser's throws, and each fault that it passes over is kept, with a stack that nobody reads. */
function untraced<T>(read: () => T): T {
  Error.stackTraceLimit = 0;
  try {
    return read();
  } finally {
    Error.stackTraceLimit = STACK_TRACE_LIMIT;
  }
}

export function syntaxTreeOf({ text, locate }: Excerpt): Program | Problem {
  let furthest = { at: -1, message: "" };
  for (const plugins of GRAMMARS) {
    try {
      return untraced(() => parse(text, { ...LENIENT, plugins: [...plugins, ...PROPOSALS] }).program);
    } catch (error) {
      if (error instanceof RangeError) throw error;
      const at = error instanceof SyntaxError && "pos" in error ? Number(error.pos) : 0;
      const message = messageOf(error).replace(/\.? \(\d+:\d+\)$/, "");
      if (at > furthest.at) furthest = { at, message };
    }
  }
  return { start: locate(furthest.at), reason: `the script does not parse: ${code(furthest.message)}` };
}

/** Its offsets count from `start`. Undefined when it is not JavaScript, as a template language's syntax may not be. */
export function expressionTreeOf(text: string, start: number): Expression | undefined {
  const options: ParserOptions = { ...LENIENT, plugins: ["typescript"], startIndex: start, startColumn: start };
  try {
    return untraced(() => parseExpression(text, options));
  } catch (error) {
    if (error instanceof RangeError) throw error;
    return undefined;
  }
}
