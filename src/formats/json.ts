import {
  createScanner,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser/lib/esm/main.js";
import type { Json, Problem } from "../model/facts.ts";
import { arrayNode, type DataNode, DEEPEST_DATA, objectNode } from "./data-tree.ts";

export interface ParsedData {
  /** As much as could be read. */
  readonly root: DataNode | undefined;
  readonly problem: Problem | undefined;
}

/** The first line that shows a file to be something other than its content. */
export function standInProblem(text: string): Problem | undefined {
  if (text.startsWith("version https://git-lfs"))
    return { start: 0, reason: "it is a Git LFS pointer, not the file itself" };
  const conflict = text.includes("<<<<<<< ") ? text.search(/^<{7} /m) : -1;
  return conflict === -1 ? undefined : { start: conflict, reason: "it holds an unresolved merge conflict" };
}

/** JSON as people write it: comments and trailing commas are fine. */
export function parseJson(text: string): ParsedData {
  const tooDeep = firstTooDeep(text);
  if (tooDeep !== undefined) {
    return { root: undefined, problem: { start: tooDeep, reason: `it nests more than ${DEEPEST_DATA} deep` } };
  }
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  const cause =
    error &&
    printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
  const problem = error && (standInProblem(text) ?? { start: error.offset, reason: `it is not valid JSON: ${cause}` });
  return { root: tree && toData(tree, tree.offset), problem };
}

/** The library's parser recurses, so depth is measured first. */
function firstTooDeep(text: string): number | undefined {
  const scanner = createScanner(text, true);
  let depth = 0;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text[scanner.getTokenOffset()];
    if (first === "{" || first === "[") depth += 1;
    else if ((first === "}" || first === "]") && depth > 0) depth -= 1;
    if (depth > DEEPEST_DATA) return scanner.getTokenOffset();
  }
  return undefined;
}

function toData(node: Node, start: number): DataNode {
  const span = { start, end: node.offset + node.length };
  const children = node.children ?? [];
  if (node.type === "array")
    return arrayNode(
      children.map((child) => toData(child, child.offset)),
      span,
    );
  if (node.type !== "object") return { value: node.value as Json, ...span };
  const members = children.flatMap(({ children: [key, value] = [], offset }): [string, DataNode][] =>
    key && value ? [[String(key.value), toData(value, offset)]] : [],
  );
  return objectNode(new Map(members), span);
}
