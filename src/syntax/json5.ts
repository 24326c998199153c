import { parse, type ValueNode } from "@humanwhocodes/momoa";
import { arrayNode, type DataNode, DEEPEST_DATA, objectNode } from "./data-tree.ts";
import { hasFewValues, type ParsedData, standInProblem } from "./json.ts";
import { PastLimit, problemOf } from "./limits.ts";

/** JSON5, with positions. Nothing is kept of a text that does not parse. */
export function parseJson5(text: string): ParsedData {
  if (text.trim() === "") return { root: undefined, problem: undefined };
  try {
    if (!hasFewValues(text)) throw new PastLimit("it has more than 1,000,000 values");
    const { body } = parse(text, { mode: "json5" });
    return { root: dataOf(body, body.loc.start.offset, 0), problem: undefined };
  } catch (error) {
    if (error instanceof RangeError) return { root: undefined, problem: problemOf(error) };
    const { message, offset = 0 } = error as Error & { readonly offset?: number };
    const character = /^Unexpected character '([!-~])'/.exec(message)?.[1]?.replace("`", "'");
    const cause = /end of input/.test(message) ? "it ends too soon" : `unexpected ${character ?? "text"}`;
    return {
      root: undefined,
      problem: standInProblem(text) ?? { start: offset, reason: `it is not valid JSON5: ${cause}` },
    };
  }
}

function dataOf(node: ValueNode, start: number, depth: number): DataNode {
  if (depth > DEEPEST_DATA) throw new PastLimit(`it nests more than ${DEEPEST_DATA} deep`, start);
  const span = { start, end: node.loc.end.offset };
  if (node.type === "Array") {
    const items = node.elements.map(({ value }) => dataOf(value, value.loc.start.offset, depth + 1));
    return arrayNode(items, span);
  }
  if (node.type !== "Object") return { value: "value" in node ? node.value : null, ...span };
  const members = new Map<string, DataNode>();
  for (const { name, value, loc } of node.members)
    members.set(name.type === "String" ? name.value : name.name, dataOf(value, loc.start.offset, depth + 1));
  return objectNode(members, span);
}
