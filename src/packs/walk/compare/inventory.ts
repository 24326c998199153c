import type { RenderedNode } from "../../../model/capture.ts";
import { unique } from "../../../model/collections.ts";
import { areaOf, descendants, lineage } from "../../../model/geometry.ts";
import { kebab } from "../../../semantic/bindings/names.ts";
import { type Color, composite, parseColor, toHex, WHITE } from "../../../syntax/values/color.ts";
import {
  baseRow,
  holds,
  holdsMiddle,
  type Inventory,
  isBox,
  numberIn,
  type Row,
  type Screen,
  type Surface,
} from "./rows.ts";
import { CLEAR, colorIn, overlaid, stripOf, surfaceOf } from "./surfaces.ts";
import { fieldText, textRows } from "./texts.ts";

/** Matching takes time in the square of this. */
export const MOST_ROWS = 1200;
const ICON_CLASS = /(?:^|\s)(?:lucide|feather|ph)-(?!icon\b|fill\b|bold\b|light\b|thin\b|duotone\b)([a-z\d-]+)/g;
const LARGEST_ICON = 64;
const THICKEST_DIVIDER = 4;
const SHAPES = /^(path|circle|ellipse|rect|line|polyline|polygon|use)$/;

/** What a node is by its tag, or by the role that it or its design gives it. */
function roleOf({
  tag,
  attributes: { type = "", role = "", "data-role": drawn },
}: RenderedNode): Row["kind"] | undefined {
  if (tag === "button" || role === "button" || drawn === "button") return "button";
  if (tag === "input" && /^(submit|button|reset)$/i.test(type)) return "button";
  const isField = /^(input|select|textarea|progress|meter)$/.test(tag) || drawn === "field";
  return isField || /^(textbox|searchbox|combobox|checkbox|radio|switch)$/.test(role) ? "field" : undefined;
}

/** A layer whose vectors make one icon. */
function isDrawing(node: RenderedNode | undefined): boolean {
  return node?.attributes["data-role"] === "drawing";
}

function isDrawnByBrowser({ tag, attributes: { type = "" }, style }: RenderedNode): boolean {
  const isToggle = tag === "input" && /^(checkbox|radio|range)$/i.test(type);
  return tag === "progress" || tag === "meter" || (isToggle && style.appearance !== "none");
}

function vectorRow({ nodes, details }: Screen, base: Omit<Row, "kind">): Row {
  const shapes = descendants(nodes, base.node).filter((at) => SHAPES.test(nodes[at]?.tag ?? ""));
  const painted = shapes.flatMap((at): { at: number; ink: Color | undefined }[] => {
    const { style = {}, tag, parent = -1 } = nodes[at] ?? {};
    if (nodes[parent]?.attributes["data-unknown"]) return [{ at, ink: undefined }];
    const paints = [colorIn(style, "stroke"), tag === "line" ? CLEAR : colorIn(style, "fill")];
    const colors = paints.filter(({ alpha }) => alpha > 0);
    // An open stroke keeps the black fill that nobody turned off.
    const inks = colors.length === 2 && toHex(colors[1] ?? CLEAR) === "#000000" ? colors.slice(0, 1) : colors;
    return inks.map((ink) => ({ at, ink }));
  });
  const [first] = painted;
  const bounds = first && details.get(base.node)?.shapes;
  const inks = new Set(painted.map(({ ink }) => ink && toHex(ink)));
  // What a `use` refers to may set its own colours.
  const isPlain = inks.size === 1 && !(nodes[first?.at ?? -1]?.tag === "use" && inks.has("#000000"));
  return {
    ...base,
    kind: Math.max(base.box.width, base.box.height) > LARGEST_ICON ? "image" : "icon",
    nodes: first ? [base.node, first.at] : base.nodes,
    ink: isPlain ? first?.ink : undefined,
    isMulticoloured: inks.size > 1 && !inks.has(undefined) && bounds !== undefined,
    drawn: bounds && { ...bounds, x: base.box.x + bounds.x, y: base.box.y + bounds.y },
  };
}

/** The names that an icon goes by, where its markup gives any. */
function iconNames(nodes: readonly RenderedNode[], node: number): string[] {
  const own = nodes[node]?.tag.startsWith("::") ? nodes[nodes[node]?.parent ?? -1] : nodes[node];
  const { class: classes = "", "data-icon": drawn, "data-lucide": lucide } = own?.attributes ?? {};
  const ligature = /^[a-z_]{2,}$/.exec(own?.text ?? "")?.[0];
  const names = [drawn, lucide, ligature, ...[...classes.matchAll(ICON_CLASS)].map(([, name]) => name)];
  return names.flatMap((name) => kebab(name?.replace(/^.*[:/]|-icon$/g, "") ?? "") || []);
}

function isVisible({ fill, gradient, strokes, shadows }: Surface, ground: Color): boolean {
  const shows = (color: Color): boolean => toHex(composite(color, ground)) !== toHex(ground);
  return shows(fill) || Boolean(gradient || shadows[0]) || strokes.some((each) => each && shows(each.color));
}

/** What one element paints, apart from its text. */
function boxRows(screen: Screen, index: number, node: RenderedNode, ground: Color): Row[] {
  const { nodes } = screen;
  const base = baseRow(index, node, ground);
  const { tag, style, box } = { ...node, ...base };
  if (tag === "svg" || isDrawing(node)) return [vectorRow(screen, base)];
  const whole = surfaceOf(nodes, index, node);
  const role = roleOf(node);
  if (isDrawnByBrowser(node)) return [{ ...base, kind: "field", surface: whole, isNative: true }];
  const [least, most] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
  if ((style["mask-image"] ?? "none") !== "none" && most <= LARGEST_ICON)
    return [{ ...base, kind: "icon", ink: whole.fill }];
  const hasPicture = `${style["background-image"]}${tag.startsWith("::") ? style.content : ""}`.includes("url(");
  if (/^(img|video|canvas|iframe|object|embed)$/.test(tag) || (hasPicture && !role))
    return [{ ...base, kind: "image", surface: whole }];
  const sides = whole.strokes.filter((stroke) => stroke !== undefined);
  const [stroke] = sides;
  if (least <= THICKEST_DIVIDER && most >= least * 4 && !role) {
    const ink = whole.gradient ? undefined : (stroke?.color ?? whole.fill);
    return isVisible(whole, ground) ? [{ ...base, kind: "divider", ink, stroke }] : [];
  }
  // A chevron or a caret that is drawn with borders.
  if (stroke && sides.length < 4 && most <= 24 && node.text === "" && (sides.length > 1 || whole.fill.alpha === 0))
    return [{ ...base, kind: "icon", ink: stroke.color }];
  // A border on some sides only looks the same as a rule beside the box, and is as often drawn that way.
  const surface = sides.length === 4 ? whole : { ...whole, strokes: [undefined, undefined, undefined, undefined] };
  const dividers = (sides.length === 4 ? [] : whole.strokes).flatMap((each, side): Row[] =>
    each ? [{ ...base, kind: "divider", box: stripOf(box, side, each), ink: each.color, stroke: each }] : [],
  );
  const isFaint = !isVisible(surface, ground);
  const counts = !isFaint || role !== undefined || surface.fill.alpha > 0 || tag === "a";
  const own: Row[] = counts ? [{ ...base, kind: role ?? "container", surface, isFaint }] : [];
  const hasArrow = (tag === "select" && style.appearance !== "none") || (role === "field" && hasPicture);
  const arrow = { x: box.x + box.width - 24, y: box.y + box.height / 2 - 8, width: 16, height: 16 };
  const extras: Row[] = hasArrow ? [{ ...base, kind: "icon", box: arrow, isOptional: true, isNative: true }] : [];
  return [...own, ...dividers, ...extras, ...fieldText(screen, index, composite(surface.fill, ground))];
}

/** The bullet or number of a list item, about where the browser draws it. */
function markerRows(index: number, node: RenderedNode, ground: Color): Row[] {
  const { style, box, clip } = node;
  if (!style.display?.includes("list-item") || /^(none|"\s*")$/.test(style["list-style-type"] ?? "none")) return [];
  const size = numberIn(style, "font-size");
  const indent = style["list-style-position"] === "inside" ? 0 : -size;
  const x = style.direction === "rtl" ? box.x + box.width - size / 2 - indent : box.x + indent;
  const y = box.y + numberIn(style, "padding-top") + ((numberIn(style, "line-height") || size) - size / 2) / 2;
  const marker = { x, y, width: size / 2, height: size / 2 };
  return holds(clip, marker) ? [{ ...baseRow(index, node, ground), kind: "marker", box: marker, isNative: true }] : [];
}

/** Boxes that one element and its descendant paint in the same place are one. */
function merged(rows: readonly Row[], nodes: readonly RenderedNode[]): Row[] {
  const result: Row[] = [];
  const placeOf = new Map<number, number>();
  for (const row of rows) {
    const at = isBox(row) ? lineage(nodes, row.node).find((node) => placeOf.has(node)) : undefined;
    const place = placeOf.get(at ?? -1) ?? -1;
    const outer = result[place];
    const slack = (outer?.surface?.strokes[0]?.width ?? 0) + 0.5;
    if (outer?.surface && row.surface && holds(row.box, outer.box, slack) && holds(outer.box, row.box, slack)) {
      const kind = row.kind === "container" ? outer.kind : row.kind;
      const main = outer.isFaint || row.kind !== "container" ? row : outer;
      const { box, ground } = outer;
      const [surface, isFaint] = [overlaid(outer.surface, row.surface), outer.isFaint && row.isFaint];
      result[place] = {
        ...main,
        kind,
        box,
        ground,
        surface,
        isFaint,
        nodes: unique([main.node, row.node, ...outer.nodes]),
      };
      continue;
    }
    if (isBox(row)) placeOf.set(row.node, result.length);
    result.push(row);
  }
  return result;
}

/** Every text, icon, image, field, button, container and divider that can be seen. Both sides go through this. */
export function inventoryOf(screen: Screen): Inventory {
  const { nodes, root } = screen;
  const canvas = composite(parseColor(screen.canvas) ?? WHITE, WHITE);
  const [html, body] = ["html", "body"].map((tag) => nodes.findIndex((node) => node.tag === tag));
  // CSS Backgrounds 3 §2.11: the body's background covers the canvas when the root has none.
  const lent = colorIn(nodes[html ?? -1]?.style ?? {}, "background-color").alpha === 0 ? body : undefined;
  const fills: Color[] = [];
  const [inVector, isIgnored]: [boolean[], boolean[]] = [[], []];
  for (const [at, { parent, style }] of nodes.entries()) {
    const fill = style["background-clip"] === "text" ? CLEAR : colorIn(style, "background-color");
    fills[at] = composite(fill, fills[parent] ?? canvas);
    inVector[at] = inVector[parent] || /^(svg|select)$/.test(nodes[parent]?.tag ?? "") || isDrawing(nodes[parent]);
    isIgnored[at] = isIgnored[parent] || screen.ignored.has(at);
  }
  const inside = root === -1 ? [...nodes.keys()] : [root, ...descendants(nodes, root)];
  const members = inside.filter((at) => nodes[at]?.visible && !inVector[at]);
  const outermost = [lent ?? -1, html ?? -1].filter((at) => root === -1 && at !== -1);
  const boxes = members.flatMap((at) => {
    const node = nodes[at];
    const isPainted = node && areaOf(node.box) > 0 && !outermost.includes(at);
    const ground = fills[node?.parent ?? -1] ?? canvas;
    return isPainted ? [...markerRows(at, node, ground), ...boxRows(screen, at, node, ground)] : [];
  });
  const written = members.filter((at) => nodes[at]?.lines.length && !screen.details.get(at)?.shown);
  const all = [...merged(boxes, nodes), ...textRows(screen, written, (at) => fills[at] ?? canvas)];
  const kept = all.filter(({ node }) => !isIgnored[node]).sort((a, b) => a.node - b.node);
  const rows = kept.slice(0, MOST_ROWS);

  // A box as wide as the screen that holds all the rest is the screen's own background.
  const isBehindAll = (row: Row): boolean =>
    row.kind === "container" &&
    row.box.width >= screen.box.width - 1 &&
    row.box.y <= screen.box.y + 1 &&
    (row.node === root ||
      rows.every((other) => other.isFaint || other.node < row.node || holdsMiddle(row.box, other.box)));
  const isPlain = ({ surface }: Row): boolean =>
    !surface?.strokes[0] && surface?.shadows.length === 0 && surface.radii.every((radius) => radius === 0);
  const behind = rows.filter(isBehindAll);
  const painters = [...behind.toReversed().flatMap((row) => row.nodes), ...(root === -1 ? outermost : [root])];
  const gradient = painters
    .map((at) => nodes[at]?.style["background-image"] ?? "")
    .find((image) => image.includes("gradient("));
  const hasContent = (row: Row): boolean =>
    rows.some((other) => other !== row && other.node >= row.node && holdsMiddle(row.box, other.box));
  return {
    screen,
    rows: rows.flatMap((row): Row[] => {
      if (behind.includes(row)) return isPlain(row) ? [] : [{ ...row, isOptional: true }];
      if (row.kind === "icon") return [{ ...row, names: iconNames(nodes, row.node) }];
      return [row.kind === "container" && !hasContent(row) ? { ...row, kind: "shape" } : row];
    }),
    backdrop: { color: fills[Math.max(-1, ...painters)] ?? canvas, gradient, nodes: painters },
    ignored: all.filter(({ node, isFaint }) => isIgnored[node] && !isFaint),
    isTruncated: kept.length > rows.length,
  };
}
