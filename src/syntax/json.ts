import { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
import type { Json, Problem } from "../model/facts.ts";
import { arrayNode, type DataNode, DEEPEST_DATA, objectNode } from "./data-tree.ts";
import { Allowance, PastLimit } from "./limits.ts";

export interface ParsedData {
  /** As much as could be read. */
  readonly root: DataNode | undefined;
  readonly problem: Problem | undefined;
}

export function pointerProblem(text: string): Problem | undefined {
  const isPointer = text.startsWith("version https://git-lfs");
  return isPointer ? { start: 0, reason: "it is a Git LFS pointer, not the file itself" } : undefined;
}

/** The first line that shows a file to be something other than its content. */
export function standInProblem(text: string): Problem | undefined {
  const conflict = text.includes("<<<<<<< ") ? text.search(/^<{7} /m) : -1;
  return conflict === -1 ? pointerProblem(text) : { start: conflict, reason: "it holds an unresolved merge conflict" };
}

interface OpenNode {
  readonly start: number;
  readonly children: Map<string, DataNode> | DataNode[];
  /** The key that waits for its value. */
  key: { readonly name: string; readonly start: number } | undefined;
}

const MOST_VALUES = 1_000_000;

/** Whether `JSON.parse`, which knows no limit, is safe on this text. Each value but the first needs a comma or a bracket. */
export function hasFewValues(text: string): boolean {
  const marks = /[,[{]/g;
  let count = 0;
  while (text.length >= MOST_VALUES && count < MOST_VALUES && marks.test(text)) count += 1;
  return count < MOST_VALUES;
}

/** JSON as people write it: comments and trailing commas are fine. */
export function parseJson(text: string): ParsedData {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return { root: undefined, problem: error.problem };
  }
}

function parse(text: string): ParsedData {
  const values = new Allowance(MOST_VALUES, "values");
  const open: OpenNode[] = [];
  let root: DataNode | undefined;
  let problem: Problem | undefined;
  const startOf = (offset: number): number => {
    values.use(1, offset);
    return open.at(-1)?.key?.start ?? offset;
  };
  const add = (node: DataNode): void => {
    const outer = open.at(-1);
    if (!outer) root ??= node;
    else if (Array.isArray(outer.children)) outer.children.push(node);
    else if (outer.key) outer.children.set(outer.key.name, node);
  };
  const begin = (offset: number, children: OpenNode["children"]): void => {
    // The library's parser recurses.
    if (open.length === DEEPEST_DATA) throw new PastLimit(`it nests more than ${DEEPEST_DATA} deep`, offset);
    open.push({ start: startOf(offset), children, key: undefined });
  };
  const close = (offset: number, length: number): void => {
    const { start, children } = open.pop() as OpenNode;
    const span = { start, end: offset + length };
    add(Array.isArray(children) ? arrayNode(children, span) : objectNode(children, span));
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => begin(offset, new Map()),
      onArrayBegin: (offset) => begin(offset, []),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, start): void {
        (open.at(-1) as OpenNode).key = { name, start };
      },
      onLiteralValue: (value: Json, offset, length) => add({ value, start: startOf(offset), end: offset + length }),
      onError(error, start): void {
        if (problem) return;
        const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
        problem = standInProblem(text) ?? { start, reason: `it is not valid JSON: ${cause.toLowerCase()}` };
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return { root, problem };
}
