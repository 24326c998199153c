import type { Rect, RenderedNode, Style } from "../../../model/capture.ts";
import { intersection, lineage } from "../../../model/geometry.ts";
import { BLACK, type Color, colorOf, parseColor } from "../../../syntax/values/color.ts";
import { partsOf, splitAtCommas } from "../../../syntax/values/parts.ts";
import { numberIn, type Shadow, type Stroke, type Surface } from "./rows.ts";

export const SIDES = ["top", "right", "bottom", "left"] as const;
export const CORNERS = ["top-left", "top-right", "bottom-right", "bottom-left"] as const;
export const CLEAR: Color = { ...BLACK, alpha: 0 };

export function colorIn(style: Style, property: string): Color {
  return parseColor(style[property] ?? "") ?? CLEAR;
}

export function shadowsIn(value: string | undefined): Shadow[] {
  if (!value || value === "none") return [];
  return splitAtCommas(partsOf(value)).flatMap((parts): Shadow[] => {
    const color = parts.map(colorOf).find((each) => each) ?? CLEAR;
    const [x = 0, y = 0, blur = 0, spread = 0] = parts.flatMap((part) => (part.type === "number" ? part.value : []));
    const inset = parts.some((part) => part.type === "ident" && part.name === "inset");
    return color.alpha > 0 && (x || y || blur || spread) ? [{ color, lengths: [x, y, blur, spread], inset }] : [];
  });
}

/** A shadow with no blur is how many pages draw a border that takes no room. These are the sides that it draws. */
function sidesDrawnBy({ lengths: [x = 0, y = 0, blur, spread = 0], inset }: Shadow): number[] {
  if (blur !== 0) return [];
  if (x === 0 && y === 0) return spread > 0 ? [0, 1, 2, 3] : [];
  if (spread !== 0 || (x !== 0 && y !== 0) || (!inset && Math.abs(x + y) > 2)) return [];
  const outer = y > 0 ? 2 : y < 0 ? 0 : x > 0 ? 1 : 3;
  return [inset ? (outer + 2) % 4 : outer];
}

function strokesOf(style: Style, shadows: readonly Shadow[]): (Stroke | undefined)[] {
  const written = (source: string): Stroke | undefined => {
    const [width, color] = [numberIn(style, `${source}-width`), colorIn(style, `${source}-color`)];
    const line = style[`${source}-style`] ?? "none";
    // `auto` is the browser's focus ring.
    return width > 0 && color.alpha > 0 && !/^(none|hidden|auto)$/.test(line)
      ? { width, color, style: line, source }
      : undefined;
  };
  return SIDES.map((side, at) => {
    const shadow = shadows.find((each) => sidesDrawnBy(each).includes(at));
    const width = Math.max(...(shadow?.lengths ?? []).map(Math.abs));
    return (
      written("outline") ??
      written(`border-${side}`) ??
      (shadow && { width, color: shadow.color, style: "solid", source: "box-shadow" })
    );
  });
}

function ownRadii({ style, box }: RenderedNode): number[] {
  const least = Math.min(box.width, box.height);
  if (/^circle\((50%|closest-side)?( at 50% 50%)?\)$/.test(style["clip-path"] ?? ""))
    return CORNERS.map(() => least / 2);
  const radii = CORNERS.map((corner) => {
    const value = style[`border-${corner}-radius`] ?? "";
    return (Number.parseFloat(value) || 0) * (value.includes("%") ? least / 100 : 1);
  });
  // CSS Backgrounds 3 §4.5: corners that would overlap are all scaled down alike.
  const room = radii.map((radius, at) => (at % 2 ? box.height : box.width) / (radius + (radii[(at + 1) % 4] ?? 0)));
  const scale = Math.min(1, ...room.filter((each) => !Number.isNaN(each)));
  return radii.map((radius) => radius * scale);
}

function cornerOf({ x, y, width, height }: Rect, at: number): [number, number] {
  return [at === 1 || at === 2 ? x + width : x, at >= 2 ? y + height : y];
}

/** A corner is also as round as that of an ancestor which clips it there. */
function radiiOf(nodes: readonly RenderedNode[], index: number, node: RenderedNode): number[] {
  const clippers = lineage(nodes, index)
    .slice(1, 6)
    .flatMap((at) => nodes[at] ?? [])
    .filter(({ style }) => /hidden|clip/.test(style["overflow-x"] ?? ""));
  return ownRadii(node).map((radius, at) => {
    const [x, y] = cornerOf(intersection(node.box, node.clip), at);
    const inherited = clippers.map((outer) => {
      const [across, down] = cornerOf(outer.box, at);
      return Math.abs(across - x) <= 2 && Math.abs(down - y) <= 2 ? (ownRadii(outer)[at] ?? 0) : 0;
    });
    return Math.max(radius, ...inherited);
  });
}

export function surfaceOf(nodes: readonly RenderedNode[], index: number, node: RenderedNode): Surface {
  const { style } = node;
  const dropped = /drop-shadow\((.*)\)/.exec(style.filter ?? "")?.[1];
  const shadows = shadowsIn(style["box-shadow"]);
  const image = style["background-image"] ?? "";
  const isTextPaint = style["background-clip"] === "text";
  return {
    fill: isTextPaint ? CLEAR : colorIn(style, "background-color"),
    gradient: !isTextPaint && image.includes("gradient(") && !image.includes("url(") ? image : undefined,
    strokes: strokesOf(style, shadows),
    radii: radiiOf(nodes, index, node),
    shadows: [...shadows.filter((shadow) => sidesDrawnBy(shadow).length === 0), ...shadowsIn(dropped)],
  };
}

/** One box that two elements paint together, such as a wrapper's border and its child's fill. */
export function overlaid(under: Surface, over: Surface): Surface {
  return {
    fill: over.fill.alpha > 0 ? over.fill : under.fill,
    gradient: over.gradient ?? under.gradient,
    strokes: over.strokes.map((stroke, at) => stroke ?? under.strokes[at]),
    radii: over.radii.map((radius, at) => Math.max(radius, under.radii[at] ?? 0)),
    shadows: [...under.shadows, ...over.shadows],
  };
}

/** The strip that a stroke covers on one side of a box. */
export function stripOf(box: Rect, side: number, { width }: Stroke): Rect {
  if (side % 2 === 0) return { ...box, y: side === 0 ? box.y : box.y + box.height - width, height: width };
  return { ...box, x: side === 3 ? box.x : box.x + box.width - width, width };
}

export function strokeProperty(stroke: Stroke | undefined, part = "width"): string {
  return !stroke || stroke.source === "box-shadow" ? "box-shadow" : `${stroke.source}-${part}`;
}
