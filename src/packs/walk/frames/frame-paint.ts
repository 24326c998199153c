import { isJsonObject, type Json, type JsonObject } from "../../../model/facts.ts";
import { parseColor, toHex } from "../../../syntax/values/color.ts";
import { folderOf, resolveInside } from "../../../tree/paths.ts";
import { type Drawn, valueAt } from "./instances.ts";

type Resolve = (value: Json | undefined) => Json | undefined;

/** A node's CSS as it is put together. Only numbers, hex colours and words of our own go into it. */
export interface Look {
  readonly css: string[];
  /** The properties that are written and could not be resolved or drawn. */
  readonly unknown: Set<string>;
  picture?: string;
}

function listOf(value: Json | undefined): readonly Json[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

export function toNumber(value: Json | undefined): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Math.abs(number) < 1e6 ? number : undefined;
}

export function numberAt(drawn: Drawn, key: string): number | undefined {
  return toNumber(valueAt(drawn, key));
}

/** One number or a list of them, as CSS lengths. */
export function lengthsAt(drawn: Drawn, key: string, look: Look): string | undefined {
  const { value, resolve } = drawn.written(key);
  const numbers = listOf(value)
    .slice(0, 4)
    .map((each) => toNumber(resolve(each)));
  if (numbers.includes(undefined)) look.unknown.add(key);
  return numbers.map((number) => `${number ?? 0}px`).join(" ") || undefined;
}

function toColor(value: Json | undefined, resolve: Resolve, opacity = 1): string | undefined {
  const resolved = resolve(value);
  const color = typeof resolved === "string" ? parseColor(resolved === "none" ? "transparent" : resolved) : undefined;
  return color && toHex({ ...color, alpha: color.alpha * opacity });
}

function paintsIn(value: Json | undefined, resolve: Resolve): Json[] {
  return listOf(value).filter((paint) => !isJsonObject(paint) || resolve(paint.enabled) !== false);
}

function solid(paint: Json | undefined, resolve: Resolve): string | undefined {
  return toColor(isJsonObject(paint) ? paint.color : paint, resolve);
}

/** The one colour of a text, an icon or a stroke. Empty where there is none, and undefined where it is not one colour. */
export function inkOf(value: Json | undefined, resolve: Resolve): string | undefined {
  const paints = paintsIn(value, resolve);
  return paints.length === 0 ? "" : solid(paints.at(-1), resolve);
}

function gradientOf(paint: JsonObject, resolve: Resolve): string | undefined {
  const opacity = toNumber(resolve(paint.opacity)) ?? 1;
  const stops = listOf(paint.colors).map((stop) => {
    const color = isJsonObject(stop) ? toColor(stop.color, resolve, opacity) : undefined;
    return color && isJsonObject(stop) ? `${color} ${(toNumber(resolve(stop.position)) ?? 0) * 100}%` : undefined;
  });
  if (stops.length < 2 || stops.includes(undefined)) return undefined;
  // Pencil turns counter-clockwise from the top, and CSS clockwise.
  const angle = (360 - ((toNumber(resolve(paint.rotation)) ?? 0) % 360)) % 360;
  if (paint.gradientType === "radial") return `radial-gradient(${stops.join()})`;
  return paint.gradientType === "angular"
    ? `conic-gradient(from ${angle}deg,${stops.join()})`
    : `linear-gradient(${angle}deg,${stops.join()})`;
}

const FITS: Readonly<Record<string, string>> = { fit: "contain", contain: "contain", stretch: "100% 100%" };

export function addFill(drawn: Drawn, look: Look): void {
  const { value, resolve, path } = drawn.written("fill");
  const layers: string[] = [];
  let ground = "";
  for (const [at, paint] of paintsIn(value, resolve).entries()) {
    if (isJsonObject(paint) && paint.type === "image") {
      const file =
        typeof paint.url === "string" && !/^\w+:/.test(paint.url)
          ? resolveInside(folderOf(path), paint.url)
          : undefined;
      look.picture = `/${(file ?? "absent")
        .split("/")
        .map((step) => encodeURIComponent(step.replace(/\p{Cs}/gu, "")))
        .join("/")}`;
      layers.unshift(
        `url("${look.picture}") center/${(Object.hasOwn(FITS, String(paint.mode)) && FITS[String(paint.mode)]) || "cover"} no-repeat`,
      );
      ground ||= "#cccccc";
      continue;
    }
    const gradient = isJsonObject(paint) && paint.type === "gradient" ? gradientOf(paint, resolve) : undefined;
    const color = gradient ? undefined : solid(paint, resolve);
    if (gradient) layers.unshift(gradient);
    else if (color && (at === 0 || color.length === 7)) [ground, layers.length] = [color, 0];
    else if (color) layers.unshift(`linear-gradient(${color},${color})`);
    else ground = "#cccccc";
    // A page has many ways to write a stack of paints.
    if ((!gradient && !color) || (layers.length > 0 && color)) look.unknown.add("fill");
  }
  if (layers.length > 0) look.css.push(`background:${layers.join()}`);
  if (ground) look.css.push(`background-color:${ground}`);
}

export interface PenStroke {
  readonly color: string;
  /** Clockwise from the top. */
  readonly widths: readonly number[];
  readonly align: string;
  readonly isDashed: boolean;
}

/** Files before 2.13 hold a stroke's width and place inside it, and later ones beside it. */
export function strokeOf(drawn: Drawn, look: Look): PenStroke | undefined {
  const { value, resolve } = drawn.written("stroke");
  const old = isJsonObject(value) && value.type === undefined ? value : undefined;
  const color = inkOf(old ? old.fill : value, resolve);
  if (color === "") return undefined;
  if (color === undefined) look.unknown.add("stroke");
  const width = old ? { value: old.thickness, resolve } : drawn.written("strokeWidth");
  const sides = width.value;
  const widths = ["top", "right", "bottom", "left"].map((side) =>
    isJsonObject(sides) ? (toNumber(width.resolve(sides[side])) ?? 0) : (toNumber(width.resolve(sides)) ?? 1),
  );
  const align = String(old ? old.align : valueAt(drawn, "strokeAlignment"));
  return { color: color ?? "#888888", widths, align, isDashed: listOf(old?.dashPattern).length > 0 };
}

/** A stroke takes no room unless the frame says so, which makes it an outline, or on some sides an inner shadow. */
export function addStroke(drawn: Drawn, look: Look): string[] {
  const stroke = strokeOf(drawn, look);
  if (!stroke) return [];
  const { color, widths, align, isDashed } = stroke;
  const [top = 0, right = 0, bottom = 0, left = 0] = widths;
  const line = isDashed ? "dashed" : "solid";
  if (valueAt(drawn, "layoutIncludeStroke") === true) {
    look.css.push(`border:${line} ${color}`, `border-width:${widths.map((width) => `${width}px`).join(" ")}`);
    return [];
  }
  if (new Set(widths).size === 1) {
    const offset = align.startsWith("out") ? 0 : align === "center" ? -top / 2 : -top;
    look.css.push(`outline:${top}px ${line} ${color}`, `outline-offset:${offset}px`);
    return [];
  }
  const offsets = [
    [0, top],
    [-right, 0],
    [0, -bottom],
    [left, 0],
  ];
  return offsets.flatMap(([x, y]) => (x || y ? `inset ${x}px ${y}px 0 ${color}` : []));
}

/** `strokes` are the shadows that draw its stroke. */
export function addEffects(drawn: Drawn, look: Look, strokes: readonly string[]): void {
  const { value, resolve } = drawn.written("effect");
  const shadows = [...strokes];
  const isText = drawn.type === "text";
  for (const effect of paintsIn(value, resolve).filter(isJsonObject)) {
    const length = (written: Json | undefined): number => toNumber(resolve(written)) ?? 0;
    const offset = isJsonObject(effect.offset) ? effect.offset : {};
    const color = toColor(effect.color ?? "#00000040", resolve);
    if (effect.type === "blur" || effect.type === "background_blur")
      look.css.push(`${effect.type === "blur" ? "" : "backdrop-"}filter:blur(${length(effect.radius) / 2}px)`);
    else if (effect.type !== "shadow" || !color) look.unknown.add("effect");
    else {
      const lengths = [offset.x, offset.y, effect.blur, ...(isText ? [] : [effect.spread])].map(
        (each) => `${length(each)}px`,
      );
      shadows.push(`${effect.shadowType === "inner" && !isText ? "inset " : ""}${lengths.join(" ")} ${color}`);
    }
  }
  if (shadows.length > 0) look.css.push(`${isText ? "text" : "box"}-shadow:${shadows.join()}`);
}
