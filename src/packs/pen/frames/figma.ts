import type { Rect } from "../../../model/capture.ts";
import { append, memoize } from "../../../model/collections.ts";
import type { FigmaExport, FigmaNode } from "../../../model/figma.ts";
import { areaOf, around, grown, intersection } from "../../../model/geometry.ts";
import { DARK, type Drawing, darkThemeOf, isPastLimit, type Layer, type Size, wordFor } from "../../../model/layers.ts";
import { code } from "../../../model/message.ts";
import { resolveVariable } from "../../../model/pen.ts";
import { hexOf } from "../../../syntax/figma/variables.ts";
import { parseColor, toHex } from "../../../syntax/values/color.ts";
import { type ColorOf, effectOf, isShown, paintsOf, runsOf, strokeOf } from "./figma-paint.ts";

const VECTORS = /^(VECTOR|BOOLEAN_OPERATION|STAR|REGULAR_POLYGON)$/;
const SHAPES = /^(RECTANGLE|ELLIPSE|LINE)$/;
const DRAWN = /^(FRAME|GROUP|TRANSFORM_GROUP|SECTION|INSTANCE|COMPONENT|COMPONENT_SET|SLOT|TEXT)$/;
const ANNOTATIONS = /^(SLICE|STICKY|CONNECTOR|WIDGET)$/;
const ALIGNMENTS = { CENTER: "center", MAX: "flex-end", BASELINE: "baseline", SPACE_BETWEEN: "space-between" };
/** Only a library's own name for an icon can be held against the page's. */
const LIBRARY = /^(lucide|feather|ph) ?[/:]/i;
/** Ends the id of a group that we made. */
const LOOSE = " and others";
const KINDS = { LINE: "vector", ELLIPSE: "ellipse" } as const;
const MODES = { FIXED: "fixed", HUG: "hug", FILL: "fill" } as const;
/** A filled shape of this size behind a glyph is a button or a badge, and no part of the icon. */
const LEAST_BACKING = 28;

const boxOf = (node: FigmaNode): Rect => node.absoluteBoundingBox ?? { x: 0, y: 0, width: 0, height: 0 };
const touch = (a: Rect, b: Rect): boolean => areaOf(intersection(grown(a, 3), grown(b, 1))) > 0;
const isPainted = ({ fills = [], strokes = [] }: FigmaNode): boolean => [...fills, ...strokes].some(isShown);

function partsOf({ children = [] }: FigmaNode): FigmaNode[] {
  return children.filter((child) => isShown(child) && child.absoluteBoundingBox && !ANNOTATIONS.test(child.type));
}

/** The shapes that a node is made of, unless it holds anything else. */
function shapesOf(node: FigmaNode): FigmaNode[] | undefined {
  if (node.fills?.some(({ type }) => type === "IMAGE")) return undefined;
  if (VECTORS.test(node.type) || SHAPES.test(node.type)) return [node];
  const inner = node.type === "GROUP" ? partsOf(node).map(shapesOf) : [undefined];
  return inner.includes(undefined) ? undefined : inner.flatMap((shapes) => shapes ?? []);
}

/** Whether its vectors make one icon or illustration, as one `<svg>` would. */
function isDrawing(node: FigmaNode): boolean {
  const [parts, box] = [partsOf(node), boxOf(node)];
  const shapes = shapesOf({ ...node, type: "GROUP" })?.filter(({ isMask }) => !isMask);
  if (isPainted(node) || !shapes?.some(({ type }) => VECTORS.test(type))) return false;
  const [least, most] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
  const [under] = parts.filter(({ isMask }) => !isMask);
  const isBacked = under && SHAPES.test(under.type) && isPainted(under) && areaOf(boxOf(under)) >= areaOf(box) * 0.95;
  const touches = (part: FigmaNode, at: number): boolean =>
    parts.slice(0, at).some((other) => touch(boxOf(part), boxOf(other)));
  // Icons that stand in a row are several.
  const isRow = parts.length > 1 && parts.length < 20 && most > Math.max(least * 2, 48) && !parts.some(touches);
  return !isRow && !(isBacked && least >= LEAST_BACKING);
}

/** Vectors that follow each other and touch are one drawing, although nobody grouped them. */
function withLooseVectorsGrouped(nodes: readonly FigmaNode[]): FigmaNode[] {
  const runs: { parts: FigmaNode[]; box: Rect }[] = [];
  const isLoose = (node: FigmaNode): boolean =>
    !node.isMask && (VECTORS.test(node.type) || (node.type === "GROUP" && isDrawing(node)));
  for (const node of nodes) {
    const [run, box] = [runs.at(-1), boxOf(node)];
    // An icon that lies on a large shape is not a part of it.
    const isOnGround = run?.parts.length === 1 && areaOf(run.box) > areaOf(box) * 16;
    if (run && isLoose(node) && isLoose(run.parts[0] ?? node) && touch(run.box, box) && !isOnGround) {
      run.parts.push(node);
      run.box = around(run.box, [box]);
    } else runs.push({ parts: [node], box });
  }
  return runs.flatMap(({ parts, box }): FigmaNode[] => {
    const { id = "", name = "" } = parts[0] ?? {};
    return parts[1] ? [{ id: id + LOOSE, name, type: "GROUP", absoluteBoundingBox: box, children: parts }] : parts;
  });
}

/** A variant's values as words: `State=Hover, Disabled=true, Checked=false` is "Hover Disabled off". */
function stateOf({ componentProperties = {} }: FigmaNode): string | undefined {
  const words = Object.entries(componentProperties).map(([key, { type, value = "" }]) => {
    if (type !== "VARIANT") return "";
    if (/^(false|no|off)$/i.test(String(value))) return /check|select|^on$|^state$/i.test(key) ? "off" : "";
    return /^(true|yes)$/i.test(String(value)) ? key : value;
  });
  return words.join(" ").trim() || undefined;
}

/** Every child has its place already. The stack tells the checks which spaces are set, and which are slack. */
function stackOf(node: FigmaNode): Layer["stack"] {
  const { primaryAxisAlignItems: along, counterAxisAlignItems: across, itemSpacing = 0 } = node;
  const direction = wordFor({ HORIZONTAL: "row", VERTICAL: "column" } as const, node.layoutMode);
  const sides = [node.paddingTop, node.paddingRight, node.paddingBottom, node.paddingLeft];
  const room = (at: number): number => boxOf(node)[at % 2 ? "width" : "height"];
  // Padding that is more than the box would make CSS enlarge it.
  const padding = sides.map((side = 0, at) => (side + (sides[(at + 2) % 4] ?? 0) > room(at) ? 0 : side));
  const [justify, align] = [wordFor(ALIGNMENTS, along), wordFor(ALIGNMENTS, across)];
  return direction && { direction, gap: along === "SPACE_BETWEEN" ? 0 : itemSpacing, padding, justify, align };
}

/** Figma has laid the text out, so `textAutoResize` says only which of its sizes follow from the words. */
function textLayer(node: FigmaNode, layer: Layer, colorOf: ColorOf): Layer {
  const { characters = "", lineTypes = [], style = {} } = node;
  const { textAutoResize: growth, paragraphSpacing = 0, listSpacing = 0 } = style;
  const text = {
    runs: runsOf(node, 0, characters.length, colorOf),
    align: wordFor({ CENTER: "center", RIGHT: "right", JUSTIFIED: "justify" }, style.textAlignHorizontal),
    alignDown: wordFor({ CENTER: "unsafe center", BOTTOM: "unsafe end" }, style.textAlignVertical),
    isTruncated: style.textTruncation === "ENDING" || growth === "TRUNCATE",
  };
  const isOneLine = !characters.includes("\n") && boxOf(node).height < (style.lineHeightPx ?? 0) * 1.5;
  const width: Size = { ...layer.width, ...(growth === "WIDTH_AND_HEIGHT" && { mode: "hug" }) };
  const height: Size = { ...layer.height, mode: growth?.endsWith("HEIGHT") ? "hug" : "fixed" };
  const markers = lineTypes.map((type) => wordFor({ ORDERED: "decimal", UNORDERED: "disc" }, type));
  const isList = markers.some((marker) => marker);
  if (!isList && !(paragraphSpacing > 0 && characters.includes("\n")))
    return { ...layer, kind: "text", width, height, text: { ...text, isOneLine } };
  const children = [...characters.matchAll(/[^\n]*\n|[^\n]+/g)].map(({ 0: line, index }, at): Layer => {
    const runs = runsOf(node, index, index + Math.max(1, line.replace("\n", "").length), colorOf);
    const own = { ...text, runs, marker: markers[at] };
    return { kind: "text", names: [], width: { mode: "fill" }, height: { mode: "hug" }, text: own, children: [] };
  });
  const stack = { direction: "column", gap: isList ? listSpacing : paragraphSpacing, padding: [] } as const;
  return { ...layer, fills: [], stroke: undefined, effects: [], stack, children };
}

/** `libraries` are its own export, and then the others that may hold its variables, likeliest first. */
export function figmaFrame(frame: FigmaNode, libraries: readonly FigmaExport[], wantsDark: boolean): Drawing {
  const [gaps, bound] = [new Set<string>(), new Map<string, string[]>()];
  const variableOf = memoize((id: string) =>
    libraries.flatMap(({ document }) => {
      const name = [...document.variables.values()].find((variable) => variable.id === id)?.name;
      const dark = resolveVariable({ document, imported: () => undefined }, name ?? "", darkThemeOf(document.themes));
      return name ? [{ name, dark: dark.state === "found" ? parseColor(String(dark.value)) : undefined }] : [];
    }),
  );
  // An answer holds each bound value as it comes out in the frame's own modes.
  const colorOf: ColorOf = ({ color = { r: 0, g: 0, b: 0, a: 1 }, boundVariables }, opacity) => {
    const id = boundVariables?.color?.id;
    const { name, dark } = (id && variableOf(id)[0]) || {};
    if (wantsDark && id && !dark) gaps.add(`no export in the repository gives ${code(name ?? id)} a dark value`);
    const hex = wantsDark && dark ? toHex(dark) : hexOf(color, opacity);
    if (name) append(bound, hex, name);
    return hex;
  };
  let count = 0;

  /** A mask is not painted. It clips the siblings above it, as far as the next mask. */
  const layersOf = (nodes: readonly FigmaNode[], outer: Rect, depth: number, isTurned: boolean): Layer[] => {
    const layers: Layer[] = [];
    let [into, origin] = [layers, outer];
    for (const node of nodes) {
      if (!node.isMask) {
        into.push(...visit(node, origin, depth, isTurned));
        continue;
      }
      [into, origin] = [[], boxOf(node)];
      layers.push({
        kind: node.type === "ELLIPSE" ? "ellipse" : "box",
        names: [],
        at: { x: origin.x - outer.x, y: origin.y - outer.y },
        width: { pixels: origin.width },
        height: { pixels: origin.height },
        clips: true,
        radii: node.rectangleCornerRadii ?? [node.cornerRadius ?? 0],
        children: into,
      });
    }
    return layers;
  };

  const visit = (node: FigmaNode, outer: Rect | undefined, depth: number, wasTurned: boolean): Layer[] => {
    const { id, name, type, layoutMode, fillGeometry: [path] = [] } = node;
    const isVector = VECTORS.test(type);
    const isTurned = wasTurned || Math.abs(node.rotation ?? 0) > 0.01;
    if (isPastLimit(++count, depth, gaps)) return [];
    if (!isVector && !SHAPES.test(type) && !DRAWN.test(type))
      gaps.add(`a node of the type ${code(type)} cannot be drawn`);
    if ((isVector || SHAPES.test(type)) && !isPainted(node)) return [];
    const [stroke, component] = [strokeOf(node, colorOf), libraries[0]?.components.get(node.componentId ?? "")];
    // A rule that was drawn by hand is seldom quite level.
    const [thin] = (["height", "width"] as const).filter((side) => boxOf(node)[side] < 2);
    const isLine = stroke && thin && (isVector || type === "LINE");
    const box = isLine ? { ...boxOf(node), [thin]: 0 } : boxOf(node);
    const isWhole = outer && (node.id.endsWith(LOOSE) || isDrawing(node));
    // A line has no thickness of its own, and its stroke lies astride it.
    const astride = (side: number): number => (isLine && side === 0 ? Math.floor((stroke.widths[0] ?? 0) / 2) : 0);
    const kind = isVector ? "vector" : (wordFor(KINDS, type) ?? (isWhole ? "drawing" : "box"));
    const parts = isVector ? [] : isWhole ? partsOf(node) : withLooseVectorsGrouped(partsOf(node));
    // A frame with no auto layout has a set height.
    const down = wordFor(MODES, node.layoutSizingVertical) ?? (outer || layoutMode ? undefined : "fixed");
    const layer: Layer = {
      kind: isLine ? "line" : kind,
      id,
      names: component ? [name, component] : [name],
      state: stateOf(node),
      at: outer && { x: box.x - outer.x - astride(box.width), y: box.y - outer.y - astride(box.height) },
      width: { mode: wordFor(MODES, node.layoutSizingHorizontal), pixels: box.width },
      height: { mode: down, pixels: box.height },
      opacity: node.opacity,
      clips: node.clipsContent,
      stack: stackOf(node),
      fills: paintsOf(node.fills, node, colorOf),
      stroke,
      radii: node.rectangleCornerRadii ?? [node.cornerRadius ?? 0],
      effects: (node.effects ?? []).filter(isShown).map((effect) => effectOf(effect, colorOf)),
      path: path && !isTurned ? { geometry: path.path, isEvenOdd: path.windingRule === "EVENODD" } : undefined,
      icon: isWhole ? [name, component].find((each) => LIBRARY.test(each ?? "")) : undefined,
      children: layersOf(parts, box, depth + 1, isTurned),
    };
    return [type === "TEXT" ? textLayer(node, layer, colorOf) : layer];
  };
  const [root] = visit(frame, undefined, 0, false);
  const modes = Object.values(frame.explicitVariableModes ?? {});
  const isDark = wantsDark || modes.some((id) => libraries.some((library) => DARK.test(library.modes.get(id) ?? "")));
  return { root, isDark, gaps: [...gaps], bound };
}
