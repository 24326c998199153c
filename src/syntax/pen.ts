import type { JsonObject, Problem } from "../model/facts.ts";
import { digest } from "../model/fingerprint.ts";
import {
  type PenDocument,
  type PenImport,
  type PenNode,
  type PenVariable,
  type PenVariableValue,
  themeFrom,
} from "../model/pen.ts";
import type { DataNode } from "./data-tree.ts";
import { parseJson } from "./json.ts";

/** A file with a problem has no document: half a design would make its variables look undeclared. */
export interface ReadPen {
  readonly pen?: PenDocument;
  readonly problems: readonly Problem[];
}

const NO_MEMBERS: ReadonlyMap<string, DataNode> = new Map();
const LONGEST_ANCHOR = 160;
/** Each of these multiplies the work that a node takes. */
const MOST_AXES = 32;
const MOST_IMPORTS = 64;
const MOST_VALUES = 256;

/** Reads a Pencil file of any version. Unknown node types and keys are kept. */
export function readPen(text: string): ReadPen {
  if (text.slice(0, 1000).includes("\0")) {
    return { problems: [{ start: 0, reason: "it is binary or encrypted, and only Pencil's JSON is read" }] };
  }
  const { root, problem } = parseJson(text);
  if (problem) return { problems: [problem] };
  // The editor opens an empty file as an empty canvas.
  const members = root ? root.members : NO_MEMBERS;
  if (!members || (members.size > 0 && !["version", "children", "variables"].some((key) => members.has(key)))) {
    return { problems: [{ start: root?.start ?? 0, reason: "it is JSON, but not a Pencil document" }] };
  }
  const problems: Problem[] = [];
  const pen: PenDocument = {
    version: textAt(root, "version"),
    children: childrenOf(members, "", problems),
    variables: new Map(
      entriesOf(members, "variables", problems).map(([name, data]) => [name, variableOf(name, data, problems)]),
    ),
    themes: new Map(
      entriesOf(members, "themes", problems).map(([axis, { items = [] }]) => [
        axis,
        items.flatMap(({ value }) => (typeof value === "string" ? [value] : [])),
      ]),
    ),
    imports: new Map(
      entriesOf(members, "imports", problems).map(([alias, { value, start, end }]): [string, PenImport] => [
        alias,
        { location: typeof value === "string" ? value : "", start, end },
      ]),
    ),
  };
  limit(members.get("imports"), MOST_IMPORTS, "imports", problems);
  return problems.length > 0 ? { problems } : { pen, problems };
}

function textAt(data: DataNode | undefined, key: string): string | undefined {
  const value = data?.members?.get(key)?.value;
  return typeof value === "string" ? value : undefined;
}

function limit(data: DataNode | undefined, most: number, noun: string, problems: Problem[]): void {
  if (data && (data.members?.size ?? data.items?.length ?? 0) > most)
    problems.push({ start: data.start, reason: `it has more than ${most} ${noun}` });
}

function entriesOf(members: ReadonlyMap<string, DataNode>, key: string, problems: Problem[]): [string, DataNode][] {
  const data = members.get(key);
  if (data && !data.members && data.value !== null && data.items?.length !== 0)
    problems.push({ start: data.start, reason: `its "${key}" is not an object` });
  return data?.members ? [...data.members] : [];
}

function childrenOf(members: ReadonlyMap<string, DataNode>, parent: string, problems: Problem[]): PenNode[] {
  const data = members.get("children");
  // A tool that reads to a set depth writes "..." for the rest.
  if (data && !data.items && data.value !== null)
    problems.push({ start: data.start, reason: 'its "children" is not a list of nodes' });
  return (data?.items ?? []).flatMap((item) => {
    if (!item.members) return [];
    const id = textAt(item, "id");
    // With no id, a node is known by what holds it and what it is called. Its position would not survive a reorder.
    const anchor = id ? `#${id}` : `${parent}/${textAt(item, "type") ?? ""} ${textAt(item, "name") ?? ""}`;
    return [nodeOf(item, anchor, problems)];
  });
}

function nodeOf(data: DataNode, written: string, problems: Problem[]): PenNode {
  const { members = NO_MEMBERS, start, end } = data;
  const anchor = written.length > LONGEST_ANCHOR ? digest(written, 16) : written;
  limit(members.get("theme"), MOST_AXES, "axes in one theme", problems);
  return {
    type: textAt(data, "type"),
    id: textAt(data, "id"),
    name: textAt(data, "name"),
    anchor,
    properties: data.value as JsonObject,
    members,
    children: childrenOf(members, anchor, problems),
    overrides: entriesOf(members, "descendants", problems).flatMap(([path, override]) =>
      override.members ? [{ path: path.split("/"), node: nodeOf(override, `${anchor}>${path}`, problems) }] : [],
    ),
    start,
    end,
  };
}

function variableOf(name: string, data: DataNode, problems: Problem[]): PenVariable {
  // Files written by hand give the value alone.
  const written = data.members ? data.members.get("value") : data;
  limit(written, MOST_VALUES, "values for one variable", problems);
  const values = (written?.items ?? (written ? [written] : [])).flatMap((entry): PenVariableValue[] => {
    const value = entry.members ? entry.members.get("value") : entry;
    limit(entry.members?.get("theme"), MOST_AXES, "axes in one theme", problems);
    return value ? [{ theme: themeFrom(entry.members?.get("theme")?.value), written: value }] : [];
  });
  return { name, anchor: `$${name}`, type: textAt(data, "type"), values, start: data.start, end: data.end };
}
