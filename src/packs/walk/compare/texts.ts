import type { Rect, RenderedNode, TextLine } from "../../../model/capture.ts";
import { append, groupBy, unique } from "../../../model/collections.ts";
import { around, intersection, lineage } from "../../../model/geometry.ts";
import { type Color, parseColor } from "../../../syntax/values/color.ts";
import { baseRow, holds, middleOf, numberIn, overlapOf, type Row, type Screen } from "./rows.ts";
import { colorIn } from "./surfaces.ts";

const ICON_FONT = /icon|awesome|material symbols|lucide|phosphor|feather/i;
const MOST_JOINED = 12;

function keyOfText(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\u00ad\u200b-\u200f]+/g, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, "-");
}

/** A sign that stands where an icon might. */
export function isSymbol({ words }: Row): boolean {
  return words !== undefined && [...words.key].length <= 3 && !/[\p{L}\p{N}\p{Sc}%.,:]/u.test(words.key);
}

interface Piece {
  readonly node: number;
  readonly line: TextLine;
}

function isSameLine(a: Rect, b: Rect): boolean {
  return Math.abs(middleOf(a, "y") - middleOf(b, "y")) < Math.max(a.height, b.height) * 0.45;
}

function lineCount(boxes: readonly Rect[]): number {
  return boxes.filter((box, at) => at === 0 || !isSameLine(box, boxes[at - 1] ?? box)).length;
}

/** The runs of text in each block, in reading order. An element's text is split where another's interrupts it. */
function runsOf(nodes: readonly RenderedNode[], members: readonly number[]): [number, Piece[]][] {
  const flows = new Map<number, Piece[]>();
  for (const node of members) {
    const flow = lineage(nodes, node).find((at) => !/^(inline|contents)$/.test(nodes[at]?.style.display ?? "inline"));
    for (const line of nodes[node]?.lines ?? []) append(flows, flow ?? node, { node, line });
  }
  return [...flows].flatMap(([flow, pieces]) => {
    const way = nodes[flow]?.style.direction === "rtl" ? -1 : 1;
    const ordered = pieces.toSorted(({ line: a }, { line: b }) => (isSameLine(a, b) ? (a.x - b.x) * way : a.y - b.y));
    const runs: Piece[][] = [];
    for (const piece of ordered) {
      const [run, last] = [runs.at(-1), runs.at(-1)?.at(-1)];
      // An icon or a badge stands between the two.
      const isParted =
        last && isSameLine(last.line, piece.line) && -overlapOf(last.line, piece.line, "x") > last.line.height;
      if (run && last?.node === piece.node && !isParted) run.push(piece);
      else runs.push([piece]);
    }
    return runs.map((run): [number, Piece[]] => [flow, run]);
  });
}

/** A space at either end of a run paints nothing. */
function trimmed(line: TextLine, node: RenderedNode): Rect {
  const space = numberIn(node.style, "font-size") * 0.3;
  const [before, after] = [/^\s/.test(line.text) ? space : 0, /\s$/.test(line.text) ? space : 0];
  return { x: line.x + before, y: line.y, width: Math.max(1, line.width - before - after), height: line.height };
}

/** A design tool that has set a text had its real font, so the tool's box holds where the browser's differs. */
function extentOf(node: RenderedNode, first: Rect, others: readonly Rect[]): [Rect, lines: number, length: number] {
  const [drawn, count] = [around(first, others), lineCount([first, ...others])];
  const length = others.reduce((total, { width }) => total + width, first.width);
  const { box, style, attributes } = node;
  const pitch = numberIn(style, "line-height");
  if (attributes["data-typeset"] === undefined || !pitch) return [drawn, count, length];
  const lines = Math.max(1, Math.round(box.height / pitch));
  const across = attributes["data-sizing"]?.startsWith("hug") || drawn.width > box.width ? box : drawn;
  const height = first.height + (lines - 1) * pitch;
  const y = lines === count ? drawn.y : box.y + (box.height - height) / 2;
  return [{ ...across, y, height }, lines, lines === count ? length : 0];
}

export function textRows({ nodes }: Screen, members: readonly number[], groundOf: (node: number) => Color): Row[] {
  return runsOf(nodes, members).flatMap(([flow, run], order): Row[] => {
    const index = run[0]?.node ?? -1;
    const node = nodes[index];
    const [first, ...others] = node ? run.map(({ line }) => trimmed(line, node)) : [];
    if (!node || !first) return [];
    const { style } = node;
    const drawn = run.map(({ line }) => line.text).join(" ");
    const text = run.length === node.lines.length ? node.text : drawn.replace(/\s+/g, " ").trim();
    const [whole, lines, length] = extentOf(node, first, others);
    const clips = /hidden|clip/.test(style["overflow-x"] ?? "") && style.display !== "inline";
    const shown = intersection(intersection(whole, node.clip), clips ? node.box : whole);
    const lost = Math.max(whole.width - shown.width - 1, whole.height - shown.height - first.height / 3);
    const isCut = lost > 0 || keyOfText(drawn).length < keyOfText(text).length;
    const box = isCut ? shown : whole;
    const ink = colorIn(style, "-webkit-text-fill-color");
    if (ink.alpha === 0 && style["background-clip"] !== "text") return [];
    const row = { ...baseRow(index, node, groundOf(index)), ink };
    if (/^\p{Co}+$/u.test(text) || ICON_FONT.test(style["font-family"]?.split(",")[0] ?? "")) {
      const size = numberIn(style, "font-size");
      const square = { x: middleOf(box, "x") - size / 2, y: middleOf(box, "y") - size / 2, width: size, height: size };
      return [{ ...row, kind: "icon", box: square }];
    }
    const words = { text, key: keyOfText(text), lines, length, flow, run: order, isCut };
    return words.key === "" ? [] : [{ ...row, kind: "text", box, words }];
  });
}

/** The text inside a field, which the browser keeps out of a snapshot. */
export function fieldText({ nodes, details }: Screen, index: number, ground: Color): Row[] {
  const [node, shown] = [nodes[index], details.get(index)?.shown];
  if (!node || !shown?.text.trim()) return [];
  const { style, box, tag } = node;
  const [top = 0, right = 0, bottom = 0, left = 0] = ["top", "right", "bottom", "left"].map(
    (side) => numberIn(style, `padding-${side}`) + numberIn(style, `border-${side}-width`),
  );
  // A native select has padding of its own.
  const indent = numberIn(style, "text-indent") + (tag === "select" && style.appearance !== "none" ? 4 : 0);
  const room = Math.max(1, box.width - left - right - indent);
  const width = Math.min(shown.width, room);
  const align = style["text-align"] ?? "";
  const isAtEnd = align === "right" || align === (style.direction === "rtl" ? "start" : "end");
  const x = box.x + left + indent + (room - width) * (align === "center" ? 0.5 : isAtEnd ? 1 : 0);
  const pitch = numberIn(style, "line-height") || shown.height;
  const lines = tag === "textarea" ? Math.max(Math.ceil(shown.width / room), shown.text.split("\n").length) : 1;
  const slack = tag === "textarea" ? 0 : (box.height - top - bottom - pitch) / 2;
  const y = box.y + top + slack + Math.floor((pitch - shown.height) / 2);
  const text = shown.text.replace(/\s+/g, " ").trim();
  const words = { text, key: keyOfText(text), lines, length: shown.width, flow: index, run: 0, isCut: false };
  const [height, ink] = [shown.height + (lines - 1) * pitch, parseColor(shown.color)];
  return [{ ...baseRow(index, node, ground), kind: "text", box: { x, y, width, height }, ink, words }];
}

function joined(parts: readonly Row[]): Row[] {
  const all = parts.flatMap(({ words }) => words ?? []);
  const [main] = parts.toSorted((a, b) => (b.words?.length ?? 0) - (a.words?.length ?? 0));
  if (!main?.words) return [];
  const boxes = parts.map(({ box }) => box);
  const shared = parts.filter(({ box }, at) => at > 0 && overlapOf(box, boxes[at - 1] ?? box, "y") > 4).length;
  const sum = (key: "lines" | "length"): number => all.reduce((total, each) => total + each[key], 0);
  const [text, key] = [all.map((each) => each.text).join(" "), all.map((each) => each.key).join("")];
  const [lines, isCut] = [Math.max(1, sum("lines") - shared), all.some((each) => each.isCut)];
  const words = { ...main.words, text, key, lines, length: sum("length"), isCut };
  const nodes = unique([main, ...parts].map(({ node }) => node));
  return [{ ...main, nodes, box: around(main.box, boxes), words, runs: parts }];
}

function touches(a: Row, b: Row): boolean {
  const corner = { ...b.box, width: 0, height: 0 };
  return holds(a.box, corner, numberIn(a.style, "font-size") * 2) || a.words?.flow === b.words?.flow;
}

/** Joins the runs that the other side has as one text, and those of one block that it does not have apart. */
export function withRunsJoined(rows: readonly Row[], others: readonly Row[]): Row[] {
  const keysOf = (all: readonly Row[]): Set<string> => new Set(all.flatMap(({ words }) => words?.key ?? []));
  const [own, known] = [keysOf(rows), keysOf(others)];
  const texts = rows
    .filter(({ words }) => words)
    .sort(({ words: a }, { words: b }) => (a && b ? a.flow - b.flow || a.run - b.run : 0));
  const result: Row[] = [];
  for (let from = 0; from < texts.length; ) {
    let [key, length] = ["", 1];
    for (const [at, row] of texts.slice(from, from + MOST_JOINED).entries()) {
      if (at > 0 && !touches(texts[from + at - 1] ?? row, row)) break;
      key += row.words?.key;
      if (at > 0 && known.has(key) && !own.has(key)) length = at + 1;
    }
    result.push(...(length > 1 ? joined(texts.slice(from, from + length)) : texts.slice(from, from + 1)));
    from += length;
  }
  const isSentence = (runs: readonly Row[]): boolean =>
    runs.length > 1 &&
    runs.every((run, at) => {
      const { words, box } = run;
      const apart = -overlapOf(box, runs[at - 1]?.box ?? box, "x");
      return !known.has(words?.key ?? "") && !isSymbol(run) && apart < box.height / 2;
    });
  const flows = [...groupBy(result, ({ words }) => words?.flow).values()];
  return [...rows.filter(({ words }) => !words), ...flows.flatMap((runs) => (isSentence(runs) ? joined(runs) : runs))];
}
