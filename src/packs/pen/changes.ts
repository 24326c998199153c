import { compareText, groupBy, unique } from "../../model/collections.ts";
import type { Span } from "../../model/facts.ts";
import { code, listOf, plural } from "../../model/message.ts";
import type { PenDocument, PenNode, PenVariable } from "../../model/pen.ts";
import type { DesignChange, DesignEdit } from "../../model/pen-report.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { offsetsOfIds } from "../../syntax/figma/answer.ts";
import type { Changes } from "../../tree/changes.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { outlineOf } from "./figma-outline.ts";
import {
  canonical,
  compareNodes,
  countNodes,
  type NodeChanges,
  type PropertyChange,
  pairNodes,
} from "./node-changes.ts";

interface Version {
  readonly document: PenDocument;
  readonly lineOf: (item: PenNode | Span) => number;
  /** Its text, where that is at hand. */
  readonly textOf?: (node: PenNode) => string;
}

const NOTHING: Version = {
  document: { version: undefined, children: [], variables: new Map(), themes: new Map(), imports: new Map() },
  lineOf: () => 0,
};
const LONGEST_VALUE = 40;
/** More changes than this are counted by property. */
const MOST_SPELLED_OUT = 3;

/** What the change did to each Pencil file and Figma export, in words. A file that one side cannot read has no account. */
export function designChanges(base: Analysis, head: Analysis, changes: Changes): DesignChange[] {
  const judged = ({ byPath }: Analysis, path: string): SourceFile | undefined => {
    const file = byPath.get(path);
    return file?.role === "judged" && (file.format.reader === "pen" || file.format.reader === "figma")
      ? file
      : undefined;
  };
  const touched = [...changes.changed.values()].filter(({ change }) => change !== "renamed");
  const pairs = [
    ...touched.map(({ path, from }) => [judged(base, from ?? path), judged(head, path)]),
    ...[...changes.removed].map((path) => [judged(base, path), undefined]),
  ];
  return pairs.flatMap(([old, next]): DesignChange[] => {
    const [path, before, after] = [(next ?? old)?.path, versionOf(old), versionOf(next)];
    if (path === undefined || !before || !after) return [];
    const edits = [...nodeEdits(before, after), ...declarationEdits(before, after)];
    return [{ path, change: old ? (next ? "edited" : "removed") : "added", edits }];
  });
}

function versionOf(file: SourceFile | undefined): Version | undefined {
  if (!file) return NOTHING;
  const { facts, text, lines } = file;
  const lineOf = ({ start }: Span): number => lines.position(start).line;
  if (!facts.figma)
    return facts.pen && { document: facts.pen, lineOf, textOf: ({ start, end }) => text.slice(start, end) };
  const offsets = offsetsOfIds(text);
  return {
    document: outlineOf(facts.figma),
    lineOf: (item) => lines.position("children" in item ? (offsets.get(item.id ?? "") ?? 0) : item.start).line,
  };
}

const titleOf = ({ name, id, type }: PenNode): string => (name || id || type || "node").slice(0, 200);
const quoted = (node: PenNode): string => code(titleOf(node), LONGEST_VALUE);

function nodeEdits(before: Version, after: Version): DesignEdit[] {
  const edit = (node: PenNode, change: DesignEdit["change"], { lineOf }: Version, detail: string): DesignEdit => {
    const kind = node.properties.reusable === true ? "component" : node.type === "frame" ? "frame" : "node";
    return { kind, change, name: titleOf(node), line: lineOf(node), detail };
  };
  const size = (node: PenNode): string => (node.children.length > 0 ? plural(countNodes(node.children), "node") : "");
  const isVerbatim = (old: PenNode, next: PenNode): boolean =>
    before.textOf !== undefined && before.textOf(old) === after.textOf?.(next);
  const { pairs, added, removed } = pairNodes(before.document.children, after.document.children);
  return [
    ...added.map((node) => edit(node, "added", after, size(node))),
    ...removed.map((node) => edit(node, "removed", before, size(node))),
    ...pairs.flatMap(([old, next]) => {
      const detail = describeChanges(old, next, compareNodes(old, next, isVerbatim));
      return detail ? [edit(next, "changed", after, detail)] : [];
    }),
  ];
}

function describeChanges(old: PenNode, frame: PenNode, changes: NodeChanges): string {
  const { added, removed, properties, reordered } = changes;
  const isMove = ({ node, key }: PropertyChange): boolean => node === frame && (key === "x" || key === "y");
  const isRename = ({ node, key }: PropertyChange): boolean => node === frame && key === "name";
  const names = (nodes: readonly PenNode[]): string => listOf(nodes.map(quoted), "and", 3);
  const clauses = [
    old.name !== frame.name && `was named ${quoted(old)}`,
    added.length > 0 && `gains ${names(added)}`,
    removed.length > 0 && `loses ${names(removed)}`,
    describeProperties(properties.filter((change) => !isMove(change) && !isRename(change))),
    reordered.length > 0 &&
      `reorders ${reordered.every((node) => node === frame) ? "its children" : `the children of ${names(reordered)}`}`,
    properties.some(isMove) && "moves on the canvas",
  ];
  return clauses.filter((clause) => clause).join("; ");
}

function describeProperties(changes: readonly PropertyChange[]): string {
  if (changes.length <= MOST_SPELLED_OUT) {
    const shown = (value: string | undefined): string => (value === undefined ? "unset" : code(value, LONGEST_VALUE));
    return changes
      .map(
        ({ node, key, before, after }) =>
          `${code(key, LONGEST_VALUE)} of ${quoted(node)} goes from ${shown(before)} to ${shown(after)}`,
      )
      .join("; ");
  }
  const counts = [...groupBy(changes, ({ key }) => key)]
    .map(([key, list]) => ({ key, nodes: unique(list.map(({ node }) => node)).length }))
    .sort((a, b) => b.nodes - a.nodes || compareText(a.key, b.key));
  return `changes ${listOf(counts.map(({ key, nodes }, index) => `${code(key, LONGEST_VALUE)} on ${index === 0 ? plural(nodes, "node") : nodes}`))}`;
}

function describeVariable({ values }: PenVariable): string[] {
  return values.map(({ theme, written }) => {
    const under = Object.values(theme).sort(compareText).join(", ");
    return `${code(canonical(written.value))}${under ? ` in ${code(under, LONGEST_VALUE)}` : ""}`;
  });
}

function declarationEdits(before: Version, after: Version): DesignEdit[] {
  const compare = <T>(
    kind: DesignEdit["kind"],
    entriesOf: (document: PenDocument) => ReadonlyMap<string, T>,
    describe: (entry: T) => string[],
    spanOf?: (entry: T) => Span,
  ): DesignEdit[] => {
    const [had, has] = [entriesOf(before.document), entriesOf(after.document)];
    return unique([...has.keys(), ...had.keys()]).flatMap((name): DesignEdit[] => {
      const [old, next] = [had.get(name), has.get(name)];
      const [was = [], is = []] = [old && describe(old), next && describe(next)];
      const entry = next ?? old;
      if (!entry || (old && next && was.join() === is.join())) return [];
      const change = old ? (next ? "changed" : "removed") : "added";
      const detail = change === "changed" ? `from ${listOf(was)} to ${listOf(is)}` : listOf([...was, ...is]);
      const line = spanOf ? (next ? after : before).lineOf(spanOf(entry)) : 0;
      return [{ kind, change, name: name.slice(0, 200), line, detail }];
    });
  };
  return [
    ...compare(
      "variable",
      ({ variables }) => variables,
      describeVariable,
      (variable) => variable,
    ),
    ...compare(
      "theme",
      ({ themes }) => themes,
      (names) => names.map((name) => code(name, LONGEST_VALUE)),
    ),
    ...compare(
      "import",
      ({ imports }) => imports,
      ({ location }) => [code(location)],
      (entry) => entry,
    ),
  ];
}
