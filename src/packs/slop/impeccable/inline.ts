import { memoizeWeakly } from "../../../model/collections.ts";
import { WHOLE_FILE } from "../../../model/finding.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Draft } from "../../draft.ts";

/** By id, or by `*` for all: the reason given. */
type Excuses = Map<string, string>;

const DIRECTIVE = /impeccable-disable(-next-line|-line)?(?![\w-]*\w)/gi;
const CLOSER = /\*\/|--!?>|--\}\}|#\}|%>|\}\}|[\r\n]/;
const ATTRIBUTE = "data-impeccable-ignore";
const LONGEST_DIRECTIVE = 500;

function idsIn(list: string): string[] {
  const ids = list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((id) => id !== "");
  return ids.length > 0 ? ids : ["*"];
}

/** What the comments excuse, by line. Line 0 stands for the whole file. */
const commentsIn = memoizeWeakly(({ text, lines }: SourceFile): ReadonlyMap<number, Excuses> => {
  const byLine = new Map<number, Excuses>();
  for (const { 0: keyword, 1: reach, index } of text.matchAll(DIRECTIVE)) {
    const start = index + keyword.length;
    const [body = ""] = text.slice(start, start + LONGEST_DIRECTIVE).split(CLOSER, 1);
    const [, list = "", reason = ""] = /^(.*?)(?:(?:--|:)(.*))?$/s.exec(body) ?? [];
    const line = reach ? lines.position(index).line + Number(reach.toLowerCase() === "-next-line") : 0;
    const excuses: Excuses = byLine.get(line) ?? new Map();
    for (const id of idsIn(list)) excuses.set(id, reason.trim() || `${keyword.toLowerCase()}, with no reason given`);
    byLine.set(line, excuses);
  }
  return byLine;
});

/** The ids that the attribute excuses at each element, its ancestors' included; in the order of the file. */
const attributesIn = memoizeWeakly(({ facts: { elements } }: SourceFile) => {
  const inherited: (readonly string[])[] = [];
  for (const { attributes, parent } of elements) {
    const [own, outer] = [attributes[ATTRIBUTE], inherited[parent] ?? []];
    // JSX gives an attribute with no value the value `true`.
    inherited.push(own === undefined ? outer : [...new Set([...outer, ...idsIn(own === "true" ? "" : own)])]);
  }
  const marked = elements.map((element, index) => ({ ...element, ids: inherited[index] ?? [] }));
  return marked.some(({ ids }) => ids.length > 0) ? marked.sort((a, b) => a.start - b.start) : [];
});

/** The reason for which one of impeccable's comments or attributes excuses a tell, if one does. */
export function inlineExcuse(id: string, draft: Draft, file: SourceFile): string | undefined {
  const comments = commentsIn(file);
  const hasLine = draft.anchor !== WHOLE_FILE;
  const last = hasLine && comments.size > 0 ? draft.endLine : 0;
  for (let line = 0; line <= last; line = line === 0 ? draft.line : line + 1) {
    const reason = comments.get(line)?.get(id) ?? comments.get(line)?.get("*");
    if (reason) return reason;
  }
  const ids = hasLine ? idsAt(draft, file) : [];
  return ids.includes(id) || ids.includes("*") ? ATTRIBUTE : undefined;
}

/** An element's span is its opening tag, so a finding in its text is known by its anchor. */
function idsAt(draft: Draft, file: SourceFile): readonly string[] {
  const [elements, offset] = [attributesIn(file), file.lines.offset(draft)];
  let [low, high] = [0, elements.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((elements[middle]?.start ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  const element = elements[low - 1];
  return element && (offset < element.end || element.anchor === draft.anchor) ? element.ids : [];
}
