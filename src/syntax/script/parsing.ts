import type { Problem } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { parseExpressionWithBabel, parseWithBabel } from "./babel.ts";
import { whileBacktracking } from "./deadline.ts";
import type { Node } from "./nodes.ts";
import { parseExpressionQuickly, parseQuickly } from "./quick/parse.ts";

/** The nodes of the types in `LISTED` that are wanted, in source order and outermost first; or why it does not parse. */
export function parseProgram(source: Excerpt, isWanted: (node: Node) => boolean): Node[] | Problem {
  const listed = parseQuickly(source.text) ?? whileBacktracking(source, () => parseWithBabel(source));
  return Array.isArray(listed) ? listed.filter(isWanted).sort((a, b) => a.start - b.start || b.end - a.end) : listed;
}

/** Undefined when it is not JavaScript, as a template language's own syntax may not be. */
export function parseBoundExpression(source: Excerpt): Node | undefined {
  return parseExpressionQuickly(source.text) ?? whileBacktracking(source, () => parseExpressionWithBabel(source.text));
}
