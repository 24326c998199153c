import type { Protocol } from "puppeteer-core";
import type { Rect, RenderedNode, Style, TextLine } from "../model/capture.ts";
import { areaOf, around, intersection, lineage } from "../model/geometry.ts";

const names = (text: string): string[] => text.trim().split(/\s+/);
const sides = (pattern: string): string[] => names("top right bottom left").map((side) => pattern.replace("*", side));

/** What decides whether and in which colours a node is painted. */
export const PAINT_PROPERTIES: readonly string[] = names(`
  display position visibility opacity overflow-x overflow-y clip clip-path appearance color -webkit-text-fill-color
  font-size font-weight text-shadow -webkit-text-stroke-width background-color background-image background-clip
  background-size background-repeat
  box-shadow filter backdrop-filter mix-blend-mode transform`);

/** What decides whether it is shortened, or moved aside, on purpose. */
export const SIGHT_PROPERTIES: readonly string[] = names(
  "text-overflow -webkit-line-clamp mask-image translate z-index",
);

export const ALL_PROPERTIES: readonly string[] = [
  ...PAINT_PROPERTIES,
  ...names(`
    font-family font-style line-height letter-spacing text-align text-transform text-decoration-line text-overflow
    text-wrap-style white-space-collapse text-wrap-mode -webkit-line-clamp hyphens direction
    mask-image object-fit fill stroke stroke-width cursor z-index flex-direction animation-name content rotate scale
    outline-style outline-width outline-color outline-offset border-top-left-radius border-top-right-radius
    border-bottom-right-radius border-bottom-left-radius`),
  ...["padding-*", "margin-*", "border-*-width", "border-*-style", "border-*-color"].flatMap(sides),
];

export interface Snapshot {
  readonly nodes: readonly RenderedNode[];
  /** The browser's id of each node. */
  readonly ids: readonly number[];
  readonly width: number;
  readonly height: number;
  readonly scroll: Pick<Rect, "x" | "y">;
  /** The lines of text that are wholly clipped, and so not among their node's `lines`. */
  readonly cutAway: ReadonlyMap<RenderedNode, readonly TextLine[]>;
}

type Document = Protocol.DOMSnapshot.DocumentSnapshot;
type Draft = { -readonly [Key in keyof RenderedNode]: RenderedNode[Key] } & { lines: TextLine[] };

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };
const BLANK = { box: NOWHERE, clip: NOWHERE, style: {}, text: "", opacity: 1, visible: false, paintOrder: 0 };
const FAR = 1e7;
const LONGEST_TEXT = 4000;
const ELEMENT = 1;

/** The browser's columns as one record a node. Frames inside the page are left out. */
export function toSnapshot(
  { documents: [document], strings }: Protocol.DOMSnapshot.CaptureSnapshotResponse,
  properties: readonly string[],
  { kept, conceal }: { readonly kept: readonly number[]; conceal(text: string): string },
): Snapshot {
  if (!document) return { nodes: [], ids: [], width: 0, height: 0, cutAway: new Map(), scroll: { x: 0, y: 0 } };
  const shown = strings.map(conceal);
  const { nodes: dom, layout, contentWidth: width = 0, contentHeight: height = 0 } = document;
  const parents = dom.parentIndex ?? [];
  const laidOut = new Set<number>();
  const wanted = new Set(kept);
  for (const node of [
    ...layout.nodeIndex,
    ...(dom.backendNodeId ?? []).flatMap((id, at) => (wanted.has(id) ? at : [])),
  ])
    for (let at = node; at !== -1 && !laidOut.has(at); at = parents[at] ?? -1) laidOut.add(at);

  const attributesOf = attributeReader(document, shown);
  const [nodes, ids]: [Draft[], number[]] = [[], []];
  const holders: number[] = [];
  const own = new Map<number, Draft>();
  for (const [at, parentAt] of parents.entries()) {
    const parent = holders[parentAt] ?? -1;
    const tag = strings[dom.nodeName?.[at] ?? -1]?.toLowerCase() ?? "";
    const isKept = laidOut.has(at) && dom.nodeType?.[at] === ELEMENT && !/^::(?!before|after)/.test(tag);
    holders[at] = isKept ? nodes.length : tag.startsWith("::") && tag !== "::first-letter" ? -1 : parent;
    if (!isKept) continue;
    const node: Draft = { parent, tag, attributes: attributesOf(at), lines: [], ...BLANK };
    own.set(at, node);
    nodes.push(node);
    ids.push(dom.backendNodeId?.[at] ?? 0);
  }

  const styleOf = styleReader(properties, strings);
  for (const [entry, at] of layout.nodeIndex.entries()) {
    const node = nodes[holders[at] ?? -1];
    if (!node) continue;
    const text = shown[layout.text[entry] ?? -1];
    if (node.style.display === undefined && (own.has(at) || text?.trim())) {
      const style = styleOf(layout.styles[entry] ?? []);
      node.paintOrder = layout.paintOrders?.[entry] ?? 0;
      // Text in a slot or under `display: contents` has a style, and no box to go with it.
      node.style = own.has(at) ? style : { ...style, display: "contents", opacity: "1" };
      if (own.has(at)) node.box = toRect(layout.bounds[entry]);
    }
    if (text && node.text.length < LONGEST_TEXT) node.text += text;
  }
  for (const [index, entry] of document.textBoxes.layoutIndex.entries()) {
    const { bounds, start, length } = document.textBoxes;
    const from = start[index] ?? 0;
    const text = shown[layout.text[entry] ?? -1]?.slice(from, from + (length[index] ?? 0)) ?? "";
    if (text.trim())
      nodes[holders[layout.nodeIndex[entry] ?? -1] ?? -1]?.lines.push({ ...toRect(bounds[index]), text });
  }
  const scroll = { x: document.scrollOffsetX ?? 0, y: document.scrollOffsetY ?? 0 };
  return { nodes, ids, width, height, scroll, cutAway: settleVisibility(nodes) };
}

/** The others only help to tell which element of the source a node is, so those that are written alike share a stub. */
export function thinned(nodes: readonly RenderedNode[], wanted: readonly { readonly node: number }[]): RenderedNode[] {
  const whole = new Set(wanted.flatMap(({ node }) => lineage(nodes, node)));
  const stubs = new Map<string, RenderedNode>();
  return nodes.map((node, index) => {
    if (whole.has(index)) return node;
    const {
      tag,
      attributes: { id = "", class: classes = "" },
    } = node;
    const key = `${tag}#${id}.${classes}`;
    const stub = stubs.get(key) ?? { ...BLANK, parent: -1, tag, attributes: { id, class: classes }, lines: [] };
    stubs.set(key, stub);
    return stub;
  });
}

function toRect([x = 0, y = 0, width = 0, height = 0]: readonly number[] = []): Rect {
  return { x, y, width, height };
}

function attributeReader({ nodes }: Document, strings: readonly string[]): (at: number) => Record<string, string> {
  const values = new Map(
    [nodes.inputValue, nodes.textValue].flatMap(
      (column) => column?.index.map((at, row) => [at, strings[column.value[row] ?? -1] ?? ""] as const) ?? [],
    ),
  );
  const checked = new Set(nodes.inputChecked?.index);
  return (at) => {
    const pairs = nodes.attributes?.[at] ?? [];
    const attributes: Record<string, string> = Object.create(null);
    for (let row = 0; row < pairs.length; row += 2)
      attributes[strings[pairs[row] ?? -1] ?? ""] = strings[pairs[row + 1] ?? -1]?.slice(0, LONGEST_TEXT) ?? "";
    const value = values.get(at);
    if (value === undefined) return attributes;
    attributes.value = attributes.type === "password" ? "x".repeat(value.length) : value;
    if (checked.has(at)) attributes.checked = "";
    else delete attributes.checked;
    return attributes;
  };
}

function styleReader(properties: readonly string[], strings: readonly string[]): (row: readonly number[]) => Style {
  const known = new Map<string, Style>();
  return (row) => {
    const key = row.join();
    const style =
      known.get(key) ?? Object.fromEntries(properties.map((name, column) => [name, strings[row[column] ?? -1] ?? ""]));
    known.set(key, style);
    return style;
  };
}

/** What a node lets through to descendants that are in flow, and to those that are absolutely positioned. */
interface Clips {
  readonly flow: Rect;
  readonly absolute: Rect;
}

function settleVisibility(nodes: readonly Draft[]): Snapshot["cutAway"] {
  const cutAway = new Map<RenderedNode, TextLine[]>();
  // A right-to-left page can be scrolled to the left of its origin.
  const left = nodes[0]?.attributes.dir === "rtl" ? -2000 : 0;
  const page: Rect = { x: left, y: 0, width: FAR, height: FAR };
  const clips: Clips[] = [];
  for (const node of nodes) {
    const { style, box, tag } = node;
    const outer = clips[node.parent] ?? { flow: page, absolute: page };
    const inherited = style.position === "fixed" ? page : style.position === "absolute" ? outer.absolute : outer.flow;
    const isCutAway =
      /^inset\((50|100)%/.test(style["clip-path"] ?? "") ||
      (style.position !== "static" && /^rect\(([01]px,? ?){4}\)$/.test(style.clip ?? ""));
    node.clip = isCutAway ? NOWHERE : inherited;
    // The overflow of these two is the viewport's.
    const flow = tag === "html" || tag === "body" ? node.clip : clipped(node.clip, box, style);
    const contains = (style.position ?? "static") !== "static" || (style.transform ?? "none") !== "none";
    clips.push({ flow, absolute: contains || isCutAway ? flow : outer.absolute });
    node.text = node.text.replace(/\s+/g, " ").trim().slice(0, LONGEST_TEXT);
    node.opacity = (nodes[node.parent]?.opacity ?? 1) * Number(style.opacity || 1);
    const shows = (line: TextLine): boolean => areaOf(intersection(line, flow)) > 1;
    if (!node.lines.every(shows))
      cutAway.set(
        node,
        node.lines.filter((line) => !shows(line)),
      );
    node.lines = node.lines.filter(shows);
    const [line, ...others] = node.lines;
    const extent = line && areaOf(box) === 0 ? around(line, others) : box;
    node.visible = style.visibility === "visible" && node.opacity > 0 && areaOf(intersection(extent, node.clip)) > 1;
  }
  return cutAway;
}

/** What a box lets through of the clip that it lies in. */
export function clipped(clip: Rect, box: Rect, style: Style): Rect {
  if (style.display === "inline" || style.display === "contents") return clip;
  const axis = (overflow: string | undefined, start: number, size: number): [number, number] => {
    if (overflow === "hidden" || overflow === "clip" || (size === 0 && overflow !== "visible")) return [start, size];
    return [-FAR, FAR * 2];
  };
  if (!style["overflow-x"] || (style["overflow-x"] === "visible" && style["overflow-y"] === "visible")) return clip;
  const [[x, width], [y, height]] = [
    axis(style["overflow-x"], box.x, box.width),
    axis(style["overflow-y"], box.y, box.height),
  ];
  // What scrolls can be brought into the box, wherever it lies now.
  const isReachable = /auto|scroll/.test(`${style["overflow-x"]}${style["overflow-y"]}`);
  const outer =
    isReachable && areaOf(intersection(box, clip)) > 0 ? { x: -FAR, y: -FAR, width: FAR * 2, height: FAR * 2 } : clip;
  return intersection(outer, { x, y, width, height });
}
