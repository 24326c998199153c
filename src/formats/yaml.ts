import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import type { Json } from "../model/facts.ts";
import { oneLine } from "../model/message.ts";
import { arrayNode, type DataNode, objectNode } from "./data-tree.ts";
import type { ParsedData } from "./json.ts";

/** YAML with positions. `offset` is where the text begins in its file. An alias gives only a scalar, so nothing expands. */
export function parseYaml(text: string, offset: number): ParsedData {
  const document = parseDocument(text, { prettyErrors: false, logLevel: "error" });
  const toData = (node: unknown, from: unknown): DataNode => {
    const start = offset + ((isNode(from) && from.range?.[0]) || 0);
    const span = { start, end: Math.max(start, offset + ((isNode(node) && node.range?.[1]) || 0)) };
    if (isSeq(node))
      return arrayNode(
        node.items.map((item) => toData(item, item)),
        span,
      );
    if (isMap(node))
      return objectNode(new Map(node.items.map(({ key, value }) => [String(key), toData(value, key)])), span);
    const target = isAlias(node) ? node.resolve(document) : node;
    return { value: isScalar(target) ? (target.value as Json) : null, ...span };
  };
  const [error] = document.errors;
  const problem = error && {
    start: offset + error.pos[0],
    reason: `its frontmatter is not valid YAML: ${oneLine(error.message).replaceAll("`", "'")}`,
  };
  return { root: toData(document.contents, document.contents), problem };
}
