import { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
import type * as z from "zod";
import { isJsonObject, type Json, type JsonObject, type Problem } from "../../model/facts.ts";
import type { FigmaExport, FigmaNode } from "../../model/figma.ts";
import { code, listOf } from "../../model/message.ts";
import { standInProblem } from "../json.ts";
import { Allowance, PastLimit } from "../limits.ts";
import { type Subtree, subtreeSchema, type Variables, variablesSchema } from "./schema.ts";
import { readVariables } from "./variables.ts";

/** What we read of an answer of `GET /v1/files/:key`, of `…/nodes` or of `…/variables/local`. */
export interface Answer extends Variables {
  readonly subtrees: readonly Subtree[];
}

/** The text is no such answer. Like a limit, it ends the reading with a problem. */
class NoAnswer extends PastLimit {}
/** Nor is it a damaged one. */
class OtherJson extends NoAnswer {}

const MOST_VALUES = 3_000_000;
const MOST_MODES = 256;

/** Spares other JSON a parse. Frames are looked for only under their own extension, and variables under any name. */
export function looksLikeFigma(path: string, text: string): boolean {
  if (text.includes('"$value"')) return false;
  if (/\.figma\.json$/i.test(path))
    return /^\s*$|^version https:|"(absoluteBoundingBox|document|nodes|err|variableCollections)"\s*:/.test(text);
  return ['"valuesByMode"', '"variableCollections"', '"defaultModeId"'].every((key) => text.includes(key));
}

function syntaxProblemIn(text: string): Problem {
  let first: Problem | undefined;
  const onError = (error: number, start: number, length: number): void => {
    first ??=
      start > 0 && start + length >= text.trimEnd().length && !/[}\]]/.test(text.charAt(start))
        ? { start, reason: "it is cut off in the middle of its JSON" }
        : {
            start,
            reason: `it is not valid JSON: ${printParseErrorCode(error)
              .replace(/\B[A-Z]/g, " $&")
              .toLowerCase()}`,
          };
  };
  visit(text, { onError }, { disallowComments: true });
  return standInProblem(text) ?? (text.trim() === "" || !first ? { start: 0, reason: "it is empty" } : first);
}

/** An export is large and needs few positions, so it is not read into a tree of them as other JSON is. */
function parse(text: string): Json {
  new Allowance(MOST_VALUES, "values").useEach(/[,[{]/g, text, 0);
  try {
    return JSON.parse(text);
  } catch {
    const { reason, start } = syntaxProblemIn(text);
    throw new NoAnswer(reason, start);
  }
}

/** Where each node and variable first gives its id. */
export function offsetsOfIds(text: string): Map<string, number> {
  const offsets = new Map<string, number>();
  for (const { 1: id = "", index } of text.matchAll(/"id"\s*:\s*"([^"]*)"/g))
    if (!offsets.has(id)) offsets.set(id, index);
  return offsets;
}

function checked<T>(schema: z.ZodType<T>, data: JsonObject, text: string): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path = [], message = "" } = result.error.issues[0] ?? {};
  let [value, id, from]: [unknown, string | undefined, number] = [data, undefined, 0];
  for (const [at, step] of path.entries()) {
    const members = Object(value) as Record<PropertyKey, unknown>;
    if (typeof members.id === "string") [id, from] = [members.id, at];
    value = typeof step === "number" ? Object.values(members)[step] : members[step];
  }
  const place = `${code(path.slice(from).join("."))}${id ? ` of ${code(id)}` : ""}`;
  const cause = message.replace(/^Invalid input: /, "");
  throw new NoAnswer(`${place} is not as Figma writes it: ${cause}`, offsetsOfIds(text).get(id ?? ""));
}

/** Throws a `PastLimit` that names the cause. */
export function parseAnswer(text: string): Answer {
  const data = parse(text);
  const root = isJsonObject(data) ? data : {};
  const refusal = root.err ?? (root.error === true ? root.message : undefined);
  if (typeof refusal === "string") throw new NoAnswer(`it is an error that Figma answered with: ${code(refusal)}`);
  const entries = Object.entries(isJsonObject(root.nodes) ? root.nodes : {});
  const absent = entries.filter(([, entry]) => entry === null).map(([id]) => code(id));
  if (absent.length > 0 && absent.length === entries.length)
    throw new NoAnswer(`Figma found no node ${listOf(absent, "or")}`);
  // Tools also save one node without the answer around it.
  const holders = [root.absoluteBoundingBox ? { document: root } : root, ...entries.map(([, entry]) => entry)];
  const subtrees = holders.filter(isJsonObject).filter(({ document }) => isJsonObject(document) && document.type);
  const meta = [root.meta, root].filter(isJsonObject).find(({ variableCollections }) => variableCollections);
  if (subtrees.length === 0 && !meta) {
    const keys = Object.keys(root).map((key) => code(key, 30));
    const found = keys.length > 0 ? `; its keys are ${listOf(keys)}` : "";
    throw new OtherJson(`it is JSON, but not what Figma's REST API answers for a file, nodes or variables${found}`);
  }
  const schema = subtreeSchema();
  const variables = checked(variablesSchema(), meta ?? { variables: [], variableCollections: [] }, text);
  for (const { modes, id } of variables.variableCollections)
    if (modes.length > MOST_MODES)
      throw new PastLimit(`it has more than ${MOST_MODES} modes`, offsetsOfIds(text).get(id));
  return { subtrees: subtrees.map((subtree) => checked(schema, subtree, text)), ...variables };
}

function topsOf(node: FigmaNode): FigmaNode[] {
  return /^(DOCUMENT|CANVAS|SECTION)$/.test(node.type) ? (node.children ?? []).flatMap(topsOf) : [node];
}

/** Undefined for JSON that only looks like an answer, which is not at fault until something names it as one. */
export function readIfFigma(text: string): FigmaExport | undefined {
  try {
    return readFigma(text);
  } catch (error) {
    if (error instanceof OtherJson) return undefined;
    throw error;
  }
}

export function readFigma(text: string): FigmaExport {
  const answer = parseAnswer(text);
  const components = answer.subtrees.flatMap(({ components: own, componentSets }) =>
    Object.entries(own).map(([id, { name, componentSetId = "" }]): [string, string] => [
      id,
      Object.hasOwn(componentSets, componentSetId) ? (componentSets[componentSetId]?.name ?? name) : name,
    ]),
  );
  return {
    nodes: answer.subtrees.flatMap(({ document }) => topsOf(document)),
    components: new Map(components),
    ...readVariables(answer, text),
  };
}
