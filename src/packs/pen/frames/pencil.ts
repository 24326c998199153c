import { isJsonObject, type Json, type JsonObject } from "../../../model/facts.ts";
import {
  DARK,
  type Drawing,
  darkThemeOf,
  type Effect,
  type Layer,
  type LayerStroke,
  type Paint,
  type Size,
  type Text,
  wordFor,
} from "../../../model/layers.ts";
import { type PenNode, type PenTheme, referencedName, themeWithin } from "../../../model/pen.ts";
import { parseColor, toHex } from "../../../syntax/values/color.ts";
import { folderOf, resolveInside } from "../../../tree/paths.ts";
import type { Design } from "../model/designs.ts";
import { type Drawn, expand, valueAt, type Written } from "./pencil-instances.ts";

const ALIGNMENTS = { center: "center", middle: "center", end: "flex-end", bottom: "end" };
const SPREADS = { ...ALIGNMENTS, space_between: "space-between", space_around: "space-around" };
const FITS = { fit: "contain", contain: "contain", stretch: "100% 100%" } as const;
const KINDS = { text: "text", ellipse: "ellipse", line: "line", path: "vector", polygon: "vector" } as const;

function listOf(value: Json | undefined): readonly Json[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

function toNumber(value: Json | undefined): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Math.abs(number) < 1e6 ? number : undefined;
}

function toColor(value: Json | undefined, opacity = 1): string | undefined {
  const color = typeof value === "string" ? parseColor(value === "none" ? "transparent" : value) : undefined;
  return color && toHex({ ...color, alpha: color.alpha * opacity });
}

/** The entries of a list of paints or effects that are switched on. A bare colour is a paint too. */
function enabled({ value, resolve }: Written): JsonObject[] {
  const entries = listOf(value).map((each): JsonObject => (isJsonObject(each) ? each : { color: each }));
  return entries.filter((each) => resolve(each.enabled) !== false);
}

function paintsOf(written: Written): Paint[] {
  const { resolve, path } = written;
  return enabled(written).map(({ type, url, mode, colors, color, opacity, rotation, gradientType }): Paint => {
    const isLocal = typeof url === "string" && !/^\w+:/.test(url);
    if (type === "image")
      return {
        type,
        fit: wordFor(FITS, mode) ?? "cover",
        path: isLocal ? resolveInside(folderOf(path), url) : undefined,
      };
    const stops = listOf(colors).flatMap((stop): [string, number][] => {
      const hex = isJsonObject(stop) && toColor(resolve(stop.color), toNumber(resolve(opacity)));
      return hex ? [[hex, (toNumber(resolve(stop.position)) ?? 0) * 100]] : [];
    });
    // Pencil turns counter-clockwise, and CSS clockwise.
    const angle = (360 - ((toNumber(resolve(rotation)) ?? 0) % 360)) % 360;
    if (type === "gradient" && stops.length >= Math.max(2, listOf(colors).length))
      return { type: wordFor({ radial: "radial", angular: "conic" } as const, gradientType) ?? "linear", angle, stops };
    const hex = toColor(resolve(color));
    return hex ? { type: "color", color: hex } : { type: "unknown" };
  });
}

/** Files before 2.13 hold a stroke's width and place inside it, and later ones beside it. */
function strokeOf(drawn: Drawn): LayerStroke | undefined {
  const written = drawn.written("stroke");
  const old = isJsonObject(written.value) && written.value.type === undefined ? written.value : undefined;
  const paints = paintsOf(old ? { ...written, value: old.fill } : written);
  const { value: sides, resolve } = old ? { ...written, value: old.thickness } : drawn.written("strokeWidth");
  const widths = ["top", "right", "bottom", "left"].map((side) =>
    isJsonObject(sides) ? (toNumber(resolve(sides[side])) ?? 0) : (toNumber(resolve(sides)) ?? 1),
  );
  const inside =
    wordFor({ outside: 0, outer: 0, center: 0.5 }, old ? old.align : valueAt(drawn, "strokeAlignment")) ?? 1;
  const [isDashed, takesRoom] = [listOf(old?.dashPattern).length > 0, valueAt(drawn, "layoutIncludeStroke") === true];
  return paints.length > 0 ? { paints, widths, inside, isDashed, takesRoom } : undefined;
}

function effectsOf(written: Written): Effect[] {
  const length = (value: Json | undefined): number => toNumber(written.resolve(value)) ?? 0;
  return enabled(written).map(({ type, offset, radius, blur, spread, shadowType, color: paint }): Effect => {
    if (type === "blur" || type === "background_blur")
      return { type: type === "blur" ? type : "backdrop", radius: length(radius) };
    const [{ x, y }, color] = [isJsonObject(offset) ? offset : {}, toColor(written.resolve(paint ?? "#00000040"))];
    if (type !== "shadow" || !color) return { type: "unknown" };
    return { type: shadowType === "inner" ? "inset" : type, color, lengths: [x, y, blur, spread].map(length) };
  });
}

function textOf(drawn: Drawn): Text {
  const [family, weight] = [valueAt(drawn, "fontFamily"), valueAt(drawn, "fontWeight")];
  const [size, leading, letterSpacing = 0] = ["fontSize", "lineHeight", "letterSpacing"].map((key) =>
    toNumber(valueAt(drawn, key)),
  );
  const { value, resolve } = drawn.written("content");
  const pieces = listOf(value)
    .map((piece) => (isJsonObject(piece) ? (piece.content ?? piece.text) : piece))
    // A price starts like a reference.
    .map((piece) => (referencedName(piece) && typeof resolve(piece) === "string" ? resolve(piece) : piece));
  const lines = Object.entries({ underline: "underline", strikethrough: "line-through" });
  const run = {
    text: pieces.filter((piece) => typeof piece === "string" || typeof piece === "number").join(""),
    paints: paintsOf(drawn.written("fill")),
    family: typeof family === "string" ? family : undefined,
    size,
    weight: drawn.written("fontWeight").value ? (toNumber(weight) ?? wordFor({ bold: 700, normal: 400 }, weight)) : 400,
    lineHeight: leading ? leading * (size ?? 14) : null,
    letterSpacing,
    isItalic: String(valueAt(drawn, "fontStyle")).includes("italic"),
    decoration: lines.flatMap(([key, line]) => (valueAt(drawn, key) === true ? line : [])).join(" "),
  };
  const align = /^(center|right|justify)$/.exec(String(valueAt(drawn, "textAlign")))?.[0];
  return { runs: [run], align, alignDown: wordFor(ALIGNMENTS, valueAt(drawn, "textAlignVertical")) };
}

function sizeOf(drawn: Drawn, dimension: "width" | "height", isInFlow: boolean, isBare: boolean): Size {
  const growth = valueAt(drawn, "textGrowth");
  if (drawn.type === "text" && growth !== "fixed-width-height" && (growth !== "fixed-width" || dimension === "height"))
    return { mode: "hug" };
  const value = valueAt(drawn, dimension);
  const [, behavior, written] = /^(fill_container|fit_content)(?:\((.*)\))?$/.exec(String(value)) ?? [];
  if (behavior === "fill_container" && isInFlow) return { mode: "fill" };
  const fallback = toNumber(written) ?? (drawn.type.startsWith("icon") ? 24 : undefined);
  const pixels = toNumber(value) ?? (behavior === "fill_container" || isBare ? fallback : undefined);
  return { mode: pixels === undefined ? "hug" : "fixed", pixels };
}

function geometryOf(drawn: Drawn): string {
  if (drawn.type !== "polygon") return drawn.type === "line" ? "M0 0L1 1" : String(valueAt(drawn, "geometry") ?? "");
  const length = Math.min(64, Math.max(3, Math.round(toNumber(valueAt(drawn, "polygonCount")) ?? 3)));
  const turns = Array.from({ length }, (_, at) => (at / length) * 2 * Math.PI);
  return `M${turns.map((turn) => [Math.sin(turn).toFixed(3), -Math.cos(turn).toFixed(3)]).join("L")}Z`;
}

/** `gaps` gains what cannot be resolved. `around` is how its parent places it. */
function layerOf(drawn: Drawn, gaps: Set<string>, around?: "stack" | "free"): Layer {
  const { type, id, names, children } = drawn;
  const number = (key: string): number | undefined => toNumber(valueAt(drawn, key));
  const numbers = (key: string): number[] => {
    const { value, resolve } = drawn.written(key);
    const all = listOf(value)
      .slice(0, 4)
      .map((each) => toNumber(resolve(each)));
    if (all.includes(undefined)) gaps.add(`a ${key} in the frame refers to a variable that cannot be resolved`);
    return all.map((each) => each ?? 0);
  };
  const layout = valueAt(drawn, "layout");
  const isStack = layout === "vertical" || layout === "horizontal" || (type === "frame" && layout !== "none");
  const isInFlow = around === "stack" && valueAt(drawn, "layoutPosition") !== "absolute";
  const isBare = type !== "text" && (children.length === 0 || !isStack);
  const [width, height] = [sizeOf(drawn, "width", isInFlow, isBare), sizeOf(drawn, "height", isInFlow, isBare)];
  const [fills, stroke] = [paintsOf(drawn.written("fill")), strokeOf(drawn)];
  const isSlanted = type === "line" && ![width, height].some(({ mode, pixels = 0 }) => mode !== "fill" && pixels <= 1);
  const isDrawing =
    fills.length === 0 &&
    !stroke &&
    children.every((child) => /^(path|polygon|line|ellipse)$/.test(child.type)) &&
    children.some((child) => child.type === "path");
  const [isIcon, icon] = [type.startsWith("icon"), valueAt(drawn, "icon") ?? valueAt(drawn, "iconFontName")];
  const kind = isIcon || isSlanted ? "vector" : (wordFor(KINDS, type) ?? (isDrawing ? "drawing" : "box"));
  return {
    ...{ kind, id, names, width, height, fills, stroke },
    at: around && !isInFlow ? { x: number("x") ?? 0, y: number("y") ?? 0 } : undefined,
    rotation: -(number("rotation") ?? 0),
    flips: ["flipX", "flipY"].map((key) => valueAt(drawn, key) === true),
    opacity: number("opacity"),
    clips: valueAt(drawn, "clip") === true,
    stack: isStack
      ? {
          direction: layout === "vertical" ? "column" : "row",
          gap: numbers("gap")[0] ?? 0,
          padding: numbers("padding"),
          justify: wordFor(SPREADS, valueAt(drawn, "justifyContent")),
          align: wordFor(ALIGNMENTS, valueAt(drawn, "alignItems")),
        }
      : undefined,
    radii: numbers("cornerRadius"),
    effects: effectsOf(drawn.written("effect")),
    text: type === "text" ? textOf(drawn) : undefined,
    // Pencil's icon fonts are not at hand.
    path:
      kind === "vector" && !isIcon
        ? { geometry: geometryOf(drawn), isEvenOdd: valueAt(drawn, "fillRule") === "evenodd" }
        : undefined,
    icon: typeof icon === "string" ? icon : undefined,
    children: children.map((child) => layerOf(child, gaps, isStack ? "stack" : "free")),
  };
}

/** The theme that a nested frame's ancestors set. */
function themeAround(nodes: readonly PenNode[], frame: PenNode, theme: PenTheme): PenTheme {
  const holder = nodes.find((node) => node !== frame && node.start <= frame.start && frame.end <= node.end);
  return holder ? themeAround(holder.children, frame, themeWithin(theme, holder)) : theme;
}

export function pencilFrame(design: Design, node: PenNode, wantsDark: boolean): Drawing {
  const { document } = design;
  const libraries = [...document.imports.keys()].flatMap((alias) => design.imported(alias)?.document ?? []);
  const axes = [document, ...libraries].flatMap(({ themes }) => [...themes]);
  const [outer, forced] = [themeAround(document.children, node, {}), wantsDark ? darkThemeOf(axes) : {}];
  const gaps = new Set<string>();
  const [root] = expand(design, node, outer, forced, gaps);
  const theme = {
    ...Object.fromEntries(axes.map(([axis, [first = ""]]) => [axis, first])),
    ...themeWithin(outer, node),
    ...forced,
  };
  return {
    root: root && layerOf(root, gaps),
    isDark: Object.values(theme).some((value) => DARK.test(value)),
    gaps: [...gaps],
  };
}
