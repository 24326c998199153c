import type { Span } from "../../../model/facts.ts";
import { HOLE } from "../../../model/message.ts";
import { arrayNode, type DataNode, objectNode } from "../../../syntax/data-tree.ts";
import { parseData } from "../../../syntax/tokens/file.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Analysis, query } from "../../analysis.ts";
import { Evaluator } from "../../scripts/evaluate.ts";
import { printed, type ScriptValue, type Source } from "../../scripts/values.ts";

const START: Span = { start: 0, end: 0 };
const UNREAD: DataNode = { value: HOLE, ...START };
/** A script's objects may hold each other, or themselves. */
const [DEEPEST, MOST_VALUES] = [32, 200_000];

const evaluatorOf = query((analysis) => new Evaluator(analysis));

/** What a build gets by loading a file. A value or a key that cannot be known is a hole. */
export function exportedData(analysis: Analysis, file: SourceFile): DataNode | undefined {
  if (file.format.reader === "script") return dataOf(evaluatorOf(analysis).defaultExportOf(file), file);
  if (file.format.reader !== "tokens") return UNREAD;
  const { root, problem } = parseData(file.format, file.text);
  return problem ? UNREAD : root;
}

/** What a file may hand to Style Dictionary as its config: what it exports, and what it calls the library with. */
export function configData(analysis: Analysis, file: SourceFile): DataNode[] {
  if (file.format.reader !== "script") return [exportedData(analysis, file) ?? UNREAD];
  const evaluator = evaluatorOf(analysis);
  const calls = file.text.includes("style-dictionary") ? evaluator.callsIn(file) : [];
  const passed = calls.flatMap(({ origin }) => (origin?.specifier === "style-dictionary" ? (origin.args ?? []) : []));
  // One that is written in another file is found there.
  const own = [evaluator.defaultExportOf(file), ...passed].filter(({ at }) => at?.file === file);
  const configs = new Map(own.map((value) => dataOf(value, file)).map((data) => [JSON.stringify(data.value), data]));
  return [...configs.values()];
}

/** What is written in another file stands where the nearest thing around it does. */
function dataOf(root: ScriptValue, file: SourceFile): DataNode {
  let count = 0;
  const spanOf = (key: Source | undefined, at: Source | undefined, outer: Span): Span => {
    if (key?.file !== file) return at?.file === file ? at : outer;
    return { start: key.start, end: at?.file === file && at.start >= key.end ? at.end : key.end };
  };
  const convert = (value: ScriptValue, { start, end }: Span, depth: number): DataNode => {
    const span = { start, end };
    const hole = { value: HOLE, ...span };
    count += 1;
    if (depth > DEEPEST || count > MOST_VALUES) return hole;
    const inner = (each: ScriptValue, key?: Source): DataNode => convert(each, spanOf(key, each.at, span), depth + 1);
    switch (value.kind) {
      case "primitive":
        return { value: value.value ?? null, ...span };
      case "function":
        return { value: null, ...span };
      case "array":
        return arrayNode([...value.items.map((item) => inner(item)), ...(value.rest ? [hole] : [])], span);
      case "object": {
        const members = new Map([...value.members].map(([key, member]) => [key, inner(member, value.keys.get(key))]));
        return objectNode(value.rest ? members.set(HOLE, hole) : members, span);
      }
      default:
        return { value: printed(value), ...span };
    }
  };
  return convert(root, spanOf(undefined, root.at, START), 0);
}
