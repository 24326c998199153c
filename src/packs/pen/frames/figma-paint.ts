import type { FigmaEffect, FigmaNode, FigmaPaint, FigmaStyle } from "../../../model/figma.ts";
import { type Effect, type LayerStroke, type Paint, type Run, wordFor } from "../../../model/layers.ts";

/** The colour of a paint, a stop or an effect, which a variable may be bound to. */
export type ColorOf = (holder: Pick<FigmaPaint, "color" | "boundVariables">, opacity?: number) => string;

const GRADIENTS = { GRADIENT_LINEAR: "linear", GRADIENT_RADIAL: "radial", GRADIENT_ANGULAR: "conic" } as const;
const CASES = { UPPER: "uppercase", LOWER: "lowercase", TITLE: "capitalize" };

export function isShown({ visible, opacity }: Pick<FigmaNode, "visible" | "opacity">): boolean {
  return visible !== false && opacity !== 0;
}

/** Figma's gradient runs between two handles in the unit square of the box, and CSS's from corner to corner. */
function gradientOf(paint: FigmaPaint, node: FigmaNode, colorOf: ColorOf): Paint {
  const [type, [from, to] = []] = [wordFor(GRADIENTS, paint.type), paint.gradientHandlePositions];
  const { width = 0, height = 0 } = node.absoluteBoundingBox ?? {};
  if (!type || !from || !to || !width || !height || !paint.gradientStops?.[1]) return { type: "unknown" };
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = (x: number, y: number): number => ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy);
  const corners = type === "linear" ? [along(0, 0), along(0, 1), along(1, 0), along(1, 1)] : [0, 1];
  const [first, last] = [Math.min(...corners), Math.max(...corners)];
  return {
    type,
    angle: Math.round((Math.atan2(dx / width, -dy / height) * 180) / Math.PI + 360) % 360,
    stops: paint.gradientStops.map((stop) => [
      colorOf(stop, paint.opacity),
      Math.round(((stop.position - first) / (last - first)) * 100),
    ]),
  };
}

export function paintsOf(paints: FigmaNode["fills"], node: FigmaNode, colorOf: ColorOf): Paint[] {
  return (paints ?? []).filter(isShown).map((paint): Paint => {
    if (paint.type === "SOLID") return { type: "color", color: colorOf(paint, paint.opacity) };
    // What the API calls `STRETCH` is a crop.
    if (paint.type === "IMAGE") return { type: "image", fit: paint.scaleMode === "FIT" ? "contain" : "cover" };
    return gradientOf(paint, node, colorOf);
  });
}

export function strokeOf(node: FigmaNode, colorOf: ColorOf): LayerStroke | undefined {
  const { strokeWeight = 1, individualStrokeWeights: sides, strokeAlign, strokeDashes = [] } = node;
  const widths = (["top", "right", "bottom", "left"] as const).map((side) => sides?.[side] ?? strokeWeight);
  const [paints, inside] = [
    paintsOf(node.strokes, node, colorOf),
    wordFor({ OUTSIDE: 0, CENTER: 0.5 }, strokeAlign) ?? 1,
  ];
  return paints.length > 0 && widths.some((width) => width > 0)
    ? { paints, widths, inside, isDashed: strokeDashes.length > 0 }
    : undefined;
}

export function effectOf(effect: FigmaEffect, colorOf: ColorOf): Effect {
  const { type, offset: { x, y } = { x: 0, y: 0 }, radius = 0, spread = 0 } = effect;
  if (type.endsWith("_BLUR")) return { type: type === "LAYER_BLUR" ? "blur" : "backdrop", radius };
  if (!type.endsWith("_SHADOW")) return { type: "unknown" };
  return { type: type === "DROP_SHADOW" ? "shadow" : "inset", color: colorOf(effect), lengths: [x, y, radius, spread] };
}

/** The characters from `from` to `to`, split where their style changes. */
export function runsOf(node: FigmaNode, from: number, to: number, colorOf: ColorOf): Run[] {
  const { characters = "", characterStyleOverrides: overrides = [], styleOverrideTable: table = {} } = node;
  const runOf = (style: FigmaStyle): Omit<Run, "text"> => ({
    paints: paintsOf(style.fills ?? node.fills, node, colorOf),
    family: style.fontFamily,
    size: style.fontSize,
    weight: style.fontWeight,
    lineHeight: style.lineHeightPx ?? null,
    letterSpacing: style.letterSpacing ?? 0,
    isItalic: style.italic === true,
    decoration: wordFor({ UNDERLINE: "underline", STRIKETHROUGH: "line-through" }, style.textDecoration),
    transform: wordFor(CASES, style.textCase),
  });
  const runs: { look: string; run: Omit<Run, "text">; text: string }[] = [];
  for (let [start, end] = [from, from + 1]; start < to; end += 1) {
    if (end < to && (overrides[end] ?? 0) === (overrides[start] ?? 0)) continue;
    const [run, last] = [runOf({ ...node.style, ...wordFor(table, overrides[start]) }), runs.at(-1)];
    const [look, text] = [JSON.stringify(run), characters.slice(start, end).replace(/[\u2028\r\v]/g, "\n")];
    // Two overrides may differ only in what is not drawn, such as a link's address.
    if (last?.look === look) last.text += text;
    else runs.push({ look, run, text });
    start = end;
  }
  return runs.map(({ run, text }) => ({ ...run, text }));
}
