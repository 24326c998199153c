import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type YAMLError } from "yaml";
import { groupBy } from "../../../model/collections.ts";
import type { Entry, RepeatedKey, YamlFault } from "../../../model/design-md.ts";
import type { Span } from "../../../model/facts.ts";
import { code, oneLine } from "../../../model/message.ts";
import { DEEPEST_DATA } from "../../data-tree.ts";

const LONGEST_YAML = 1024 * 1024;
/** With every alias written out. */
const MOST_ENTRIES = 100_000;
const BARE_HEX = /[ \t]*(#[\da-f]{3,8})(?=\s|$)/iy;
const BARE_HEX_IN_FLOW = /[{[](?:[^"'#\n]{0,200} )?(#[\da-f]{3,8})\b/i;

export interface ReadYaml {
  readonly entries: readonly Entry[];
  /** The first only: what a parser says after it is mostly its echo. */
  readonly fault: YamlFault | undefined;
  readonly repeats: readonly RepeatedKey[];
}

type Content = Omit<Entry, "key" | "keyEnd" | "start">;

/** One block of YAML, as much of it as can be read, with positions in its file. */
export function readEntries(text: string, block: Span): ReadYaml {
  const refuse = (cause: string, remedy: string, start = block.start): YamlFault => ({
    start,
    end: start,
    cause,
    remedy,
  });
  if (block.end - block.start > LONGEST_YAML)
    return { entries: [], repeats: [], fault: refuse("its YAML is over 1 MB", "keep the tokens in a DTCG file") };
  // The library's own search for repeated keys, and for the anchor of an alias, takes quadratic time.
  const options = { prettyErrors: false, logLevel: "error", uniqueKeys: false } as const;
  const document = parseDocument(text.slice(block.start, block.end), options);
  const [error] = document.errors;
  let fault = error && explain(error, text, block);
  const repeats: RepeatedKey[] = [];
  const anchors = new Map<string, { content: Content; size: number; height: number }>();
  let [count, deepest] = [0, 0];
  const spanOf = (node: unknown, otherwise: number): Span =>
    isNode(node) && node.range
      ? { start: block.start + node.range[0], end: block.start + node.range[1] }
      : { start: otherwise, end: otherwise };

  const contentOf = (node: unknown, after: number, depth: number): Content => {
    const { start: valueStart, end } = spanOf(node, after);
    const empty: Content = { form: "scalar", value: null, entries: [], valueStart, end };
    const shared = isAlias(node) ? anchors.get(node.source) : undefined;
    const [countBefore, deepestBefore] = [count, deepest];
    count += shared?.size ?? 1;
    deepest = depth + (shared?.height ?? 0);
    if (count > MOST_ENTRIES || deepest > DEEPEST_DATA) {
      const excess =
        count > MOST_ENTRIES ? "comes to more than 100,000 values" : `nests more than ${DEEPEST_DATA} deep`;
      fault ??= refuse(`its YAML ${excess}`, "write the tokens out flat", valueStart);
      return empty;
    }
    if (isAlias(node) && !shared) {
      const cause = `the YAML alias ${code(`*${node.source}`)} names no anchor`;
      fault ??= refuse(cause, "put the value in quotes, or define the anchor above it", valueStart);
    }
    const content = { ...empty, ...(shared ? { ...shared.content, valueStart, end } : own(node, after, depth)) };
    if (isNode(node) && node.anchor)
      anchors.set(node.anchor, { content, size: count - countBefore, height: deepest - depth });
    deepest = Math.max(deepest, deepestBefore);
    return content;
  };

  const own = (node: unknown, after: number, depth: number): Partial<Content> => {
    if (isSeq(node)) {
      const entries = node.items.map((item, index): Entry => {
        const content = contentOf(item, after, depth + 1);
        return { key: String(index), start: content.valueStart, keyEnd: content.valueStart, ...content };
      });
      return { form: "list", entries };
    }
    if (!isMap(node)) return scalarOf(node, text, after, spanOf(node, after).end);
    const { start, end } = spanOf(node, after);
    const written = node.flow && node.items.length === 1 ? text.slice(start, end) : "";
    if (/^\{ *[\w-]+(\.[\w-]+)+ *\}$/.test(written))
      return { value: written.replaceAll(" ", ""), unquoted: "reference" };
    const entries = node.items.map((pair): Entry => {
      const span = spanOf(pair.key, start);
      // As written, or the step `1.50` would be `1.5`.
      const key = isScalar(pair.key) ? (pair.key.source ?? "") : text.slice(span.start, span.end).slice(0, 200);
      const content = contentOf(pair.value, span.end, depth + 1);
      return { key, start: span.start, keyEnd: span.end, ...content, end: Math.max(span.end, content.end) };
    });
    return { form: "map", entries: distinct(entries, false, repeats) };
  };

  const { form, entries } = contentOf(document.contents, block.start, 0);
  return { entries: form === "map" ? entries : [], fault, repeats };
}

/** Each key once. A repeated key is one fault, so what only a later copy defines still counts as defined. */
export function distinct(entries: readonly Entry[], acrossBlocks: boolean, repeats: RepeatedKey[]): Entry[] {
  return [...groupBy(entries, ({ key }) => key).values()].map((copies) => {
    const [first, ...later] = copies as [Entry, ...Entry[]];
    for (const { key, start, keyEnd } of later)
      repeats.push({ name: key, start, end: keyEnd, first: first.start, acrossBlocks });
    if (later.length === 0 || first.form !== "map") return first;
    const members = copies.flatMap((copy) => (copy.form === "map" ? copy.entries : []));
    return { ...first, entries: distinct(members, acrossBlocks, []) };
  });
}

function scalarOf(node: unknown, text: string, keyEnd: number, end: number): Partial<Content> {
  const value = isScalar(node) ? node.value : null;
  const isPlain = typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value));
  if (value !== null)
    return (
      (isScalar(node) && node.type === "PLAIN" && cutShort(String(value), text, end)) || {
        value: isPlain ? value : String(value),
      }
    );
  BARE_HEX.lastIndex = keyEnd + 1;
  const hex = text[keyEnd] === ":" ? BARE_HEX.exec(text)?.[1] : undefined;
  return hex
    ? { value: hex, unquoted: "color", valueStart: BARE_HEX.lastIndex - hex.length, end: BARE_HEX.lastIndex }
    : {};
}

/** `1px solid #ccc` ends at its `#`. After a value that is whole without it, a hex colour may be a real comment. */
function cutShort(value: string, text: string, end: number): Partial<Content> | undefined {
  const rest = /^ +#[\da-f]{3,8}\b[^\r\n"]*/i.exec(text.slice(end, end + 500))?.[0].trimEnd();
  const isOpen =
    value.lastIndexOf("(") > value.lastIndexOf(")") || / (solid|dashed|dotted|0|[\d.]{1,9}px)$/.test(value);
  return rest && isOpen ? { value: value + rest, unquoted: "color", end: end + rest.length } : undefined;
}

/** The library's messages name a state of its parser. These name what the author did. */
function explain({ code: kind, message, pos }: YAMLError, text: string, block: Span): YamlFault {
  const at = Math.min(block.start + pos[0], Math.max(block.start, block.end - 1));
  const isUnclosed = /closing .?quote/.test(message);
  // The parser finds a quote unclosed only where the block ends.
  const opener = isUnclosed ? text.slice(block.start, block.end).search(/: +("[^"\n]*|'[^'\n]*)$/m) : -1;
  // Likewise a bracket whose closer went into a comment.
  const bareHex = /^Flow|^Missing ,/.test(message) ? BARE_HEX_IN_FLOW.exec(text.slice(block.start, at + 1)) : null;
  const place = bareHex ? block.start + bareHex.index : opener === -1 ? at : block.start + opener;
  const start = text.lastIndexOf("\n", place - 1) + 1;
  const line = /^[^\r\n]*/.exec(text.slice(start, start + 2000))?.[0] ?? "";
  const [, key = "", value = ""] = /^\s*([^\s:]+): +(\S.*)$/.exec(line) ?? [];
  const fault = (cause: string, remedy: string): YamlFault => ({
    start: start + Math.max(0, line.search(/\S/)),
    end: start + line.length,
    cause: `its YAML is not valid: ${cause}`,
    remedy,
  });
  const quoted =
    value.length > 60 ? "put the whole value in quotes" : `write ${code(`${key}: '${value.replaceAll("'", "''")}'`)}`;
  if (kind === "RESOURCE_EXHAUSTION") return fault("it nests too deeply to be read", "write the tokens out flat");
  if (kind === "TAB_AS_INDENT" || /^ *\t/.test(line)) return fault("a tab indents this line", "indent with spaces");
  if (bareHex)
    return fault(
      `without quotes, YAML takes ${code(bareHex[1] ?? "")} and the rest of the line for a comment`,
      `write ${code(`"${bareHex[1]}"`)}`,
    );
  if (kind === "MULTIPLE_DOCS") return fault(`${code("---")} starts a second document`, "delete this line");
  if (isUnclosed) return fault("a quote is never closed", "close the quote");
  if (/^["']/.test(value) && kind === "UNEXPECTED_TOKEN")
    return fault(`the value of ${code(key)} goes on after its closing quote`, quoted);
  if (/^[^"'{[].*:( |$)/.test(value))
    return fault(`the value of ${code(key)} holds a colon, which starts a map`, quoted);
  if (/^[{[@`%*&!]/.test(value) && !value.includes(": "))
    return fault(`the value of ${code(key)} starts with ${code(value.charAt(0))} and has no quotes`, quoted);
  if (kind === "BAD_INDENT" || kind === "BLOCK_AS_IMPLICIT_KEY")
    return fault("the keys of one map do not line up here", "indent this line and the next like the keys beside them");
  if (kind === "MULTILINE_IMPLICIT_KEY" || /Implicit map keys/.test(message))
    return fault(`this line is not ${code("key: value")}`, "put a colon and a space after the key");
  return fault(oneLine(message).replaceAll("`", "'").slice(0, 200), "mend the YAML at this line");
}
