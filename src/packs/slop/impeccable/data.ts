import type * as z from "zod";
import { RunError } from "../../../model/errors.ts";
import { Lines } from "../../../model/lines.ts";
import { code, oneLine } from "../../../model/message.ts";
import type { DataNode } from "../../../syntax/data-tree.ts";
import { parseJson } from "../../../syntax/json.ts";

/** Parses and validates another tool's JSON, or throws an error that names the file, the line and the cause. */
export function readJson<T>(text: string, name: string, what: string, schema: z.ZodType<T>): T {
  const fail = (offset: number, cause: string): never => {
    throw new RunError(`${code(`${name}:${new Lines(text).position(offset).line}`)} is not ${what}: ${cause}`);
  };
  const { root, problem } = parseJson(text);
  if (problem) fail(problem.start, problem.reason);
  if (!root) return fail(0, "it is empty");
  const result = schema.safeParse(root.value);
  if (result.success) return result.data;
  const { path = [], message = "" } = result.error.issues[0] ?? {};
  const step = (node: DataNode, key: PropertyKey): DataNode =>
    node.members?.get(String(key)) ?? node.items?.[Number(key)] ?? node;
  const cause = oneLine(message).replace(/^Invalid (input|option): /, "");
  return fail(path.reduce(step, root).start, path.length > 0 ? `${code(path.join("."))}: ${cause}` : cause);
}
