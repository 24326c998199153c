import { isJsonObject } from "../../../model/facts.ts";
import { referencedName } from "../../../model/pen.ts";
import { inkOf, type Look, numberAt, strokeOf } from "./frame-paint.ts";
import { type Drawn, valueAt } from "./instances.ts";

export interface Size {
  readonly mode: "hug" | "fill" | "fixed";
  readonly pixels?: number | undefined;
}

export type Sizes = Readonly<Record<"width" | "height", Size>>;

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function addInk(drawn: Drawn, look: Look): void {
  const { value, resolve } = drawn.written("fill");
  const ink = inkOf(value, resolve);
  if (!ink) look.unknown.add("fill");
  look.css.push(`color:${ink || "#000000"}`);
}

export function textOf(drawn: Drawn, look: Look, sizes: Sizes): string {
  const word = (key: string, allowed: RegExp): string | undefined => allowed.exec(String(valueAt(drawn, key)))?.[0];
  const family = valueAt(drawn, "fontFamily");
  const faces = (typeof family === "string" ? family.split(",") : []).map((face) =>
    face.replace(/[^\p{L}\p{N} ._-]/gu, "").trim(),
  );
  const stack = faces.map((face) => (/^(serif|sans-serif|monospace|system-ui)$/.test(face) ? face : `'${face}'`));
  const size = numberAt(drawn, "fontSize");
  const leading = numberAt(drawn, "lineHeight");
  const weight = word("fontWeight", /^(\d{1,3}|bold|normal)$/);
  if (stack.length === 0) look.unknown.add("font-family");
  if (size === undefined) look.unknown.add("font-size");
  if (weight === undefined && drawn.written("fontWeight").value !== undefined) look.unknown.add("font-weight");
  const lines = [
    valueAt(drawn, "underline") === true && "underline",
    valueAt(drawn, "strikethrough") === true && "line-through",
  ];
  addInk(drawn, look);
  look.css.push(
    `font-family:${[...stack, /mono|code/i.test(faces[0] ?? "") ? "monospace" : "sans-serif"].join()}`,
    `font-size:${size ?? 14}px`,
    `font-weight:${weight ?? "normal"}`,
    `font-style:${word("fontStyle", /italic/) ?? "normal"}`,
    // A ratio such as 1.3333 stands for a whole number of pixels.
    `line-height:${leading ? `${(leading * (size ?? 14)).toFixed(1)}px` : "normal"}`,
    `letter-spacing:${numberAt(drawn, "letterSpacing") ?? 0}px`,
    `text-align:${word("textAlign", /^(center|right|justify)$/) ?? "left"}`,
    `text-decoration:${lines.filter((line) => line).join(" ") || "none"}`,
    `align-content:${
      word("textAlignVertical", /^(middle|bottom)$/)
        ?.replace("middle", "center")
        .replace("bottom", "end") ?? "normal"
    }`,
    sizes.width.mode === "hug" ? "white-space:pre" : "white-space:pre-wrap;overflow-wrap:break-word",
  );
  const { value, resolve } = drawn.written("content");
  const runs = Array.isArray(value)
    ? value.map((run) => (isJsonObject(run) ? (run.content ?? run.text) : run))
    : [value];
  // A price starts like a reference.
  const pieces = runs.map((run) => (referencedName(run) && typeof resolve(run) === "string" ? resolve(run) : run));
  return escaped(pieces.map((piece) => (typeof piece === "string" || typeof piece === "number" ? piece : "")).join(""));
}

/** The inside of an `<svg>`. An icon font is not at hand, so an icon is a mark of its size and colour. */
export function vectorOf(drawn: Drawn, look: Look): string {
  if (drawn.type.startsWith("icon")) {
    addInk(drawn, look);
    return '<rect x="12%" y="12%" width="76%" height="76%" rx="20%" fill="none" stroke="currentColor" stroke-width="1.5"/>';
  }
  const { value, resolve } = drawn.written("fill");
  const [fill, stroke] = [inkOf(value, resolve), strokeOf(drawn, look)];
  if (fill === undefined) look.unknown.add("fill");
  const corners = Math.min(64, Math.max(3, Math.round(numberAt(drawn, "polygonCount") ?? 3)));
  const points = Array.from({ length: corners }, (_, at) =>
    [Math.sin, (turn: number) => -Math.cos(turn)].map((wave) => (50 * wave((at / corners) * 2 * Math.PI)).toFixed(2)),
  );
  const geometry =
    drawn.type === "line"
      ? "M0 0L1 1"
      : drawn.type === "polygon"
        ? `M${points.join("L")}Z`
        : String(valueAt(drawn, "geometry") ?? "");
  const paint = `fill="${fill === undefined ? "#cccccc" : fill || "none"}" stroke="${stroke?.color ?? "none"}" stroke-width="${stroke?.widths[0] ?? 0}"`;
  return `<path d="${escaped(geometry)}" ${paint} fill-rule="${valueAt(drawn, "fillRule") === "evenodd" ? "evenodd" : "nonzero"}" vector-effect="non-scaling-stroke"/>`;
}

/** A line that runs along one axis is as thick as its stroke, and takes no more room than it did. */
export function addLine(drawn: Drawn, look: Look, sizes: Sizes): boolean {
  const isFlat = (size: Size): boolean => size.mode !== "fill" && (size.pixels ?? 0) <= 1;
  const thin = isFlat(sizes.height) ? "height" : isFlat(sizes.width) ? "width" : undefined;
  const stroke = strokeOf(drawn, look);
  if (!thin || !stroke) return false;
  const [width = 1] = stroke.widths;
  const [side, after] = thin === "height" ? ["top", "bottom"] : ["left", "right"];
  look.css.push(
    `${thin}:${width}px`,
    `border-${side}:${width}px ${stroke.isDashed ? "dashed" : "solid"} ${stroke.color}`,
    `margin-${after}:${(sizes[thin].pixels ?? 0) - width}px`,
  );
  return true;
}
