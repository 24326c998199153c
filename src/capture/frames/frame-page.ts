import { referencedName } from "../../model/pen.ts";
import {
  addEffects,
  addFill,
  addStroke,
  inkOf,
  isObject,
  type Look,
  lengthsAt,
  numberAt,
  strokeOf,
  toNumber,
} from "./frame-paint.ts";
import { type Drawn, valueAt } from "./instances.ts";

type Dimension = "width" | "height";

interface Size {
  readonly mode: "hug" | "fill" | "fixed";
  readonly pixels?: number | undefined;
}

/** What a node's parent does with its children. */
interface Around {
  readonly layout: "horizontal" | "vertical" | "none";
  readonly sizes: Readonly<Record<Dimension, Size>>;
  /** A negative gap, which CSS has only as a margin. */
  readonly overlap: number;
}

const JUSTIFY = new Map<unknown, string>([
  ["center", "center"],
  ["end", "flex-end"],
  ["space_between", "space-between"],
  ["space_around", "space-around"],
]);
const VECTORS = /^(path|polygon|icon|icon_font)$/;
const BUTTON = /(^|[^a-z])(button|btn|cta)(?![a-z]| ?(row|group|section|bar|container|wrap))/i;
const FIELD = /(^|[^a-z])(input|field|textarea|select|search ?(bar|box))(?![a-z]| ?(row|group|section))/i;
const SHEET =
  "html,body{margin:0}div,svg{box-sizing:border-box;flex:none;position:relative}svg{display:block;overflow:visible}";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function layoutOf(drawn: Drawn): Around["layout"] {
  const layout = valueAt(drawn, "layout");
  if (layout === "vertical" || layout === "horizontal" || layout === "none") return layout;
  return drawn.type === "frame" ? "horizontal" : "none";
}

function sizeOf(drawn: Drawn, dimension: Dimension, isInFlow: boolean): Size {
  const growth = valueAt(drawn, "textGrowth");
  if (drawn.type === "text" && growth !== "fixed-width-height" && (growth !== "fixed-width" || dimension === "height"))
    return { mode: "hug" };
  const value = valueAt(drawn, dimension);
  const pixels = toNumber(value);
  if (pixels !== undefined) return { mode: "fixed", pixels };
  const [, behavior, written] =
    /^(fill_container|fit_content)(?:\((.*)\))?$/.exec(typeof value === "string" ? value : "") ?? [];
  if (behavior === "fill_container" && isInFlow) return { mode: "fill" };
  const fallback = toNumber(written) ?? (drawn.type.startsWith("icon") ? 24 : undefined);
  const isBare = drawn.type !== "text" && (drawn.children.length === 0 || layoutOf(drawn) === "none");
  return fallback !== undefined && (behavior === "fill_container" || isBare)
    ? { mode: "fixed", pixels: fallback }
    : { mode: "hug" };
}

function addPlace(drawn: Drawn, look: Look, around: Around | undefined, isFirst: boolean): Around["sizes"] {
  const isInFlow = around !== undefined && around.layout !== "none" && valueAt(drawn, "layoutPosition") !== "absolute";
  const sizes = { width: sizeOf(drawn, "width", isInFlow), height: sizeOf(drawn, "height", isInFlow) };
  const main = around?.layout === "vertical" ? "height" : "width";
  for (const dimension of ["width", "height"] as const) {
    const { mode, pixels } = sizes[dimension];
    if (mode === "fixed") look.css.push(`${dimension}:${Math.max(0, pixels ?? 0)}px`);
    else if (mode === "hug") look.css.push(`${dimension}:max-content`);
    else if (dimension !== main) look.css.push("align-self:stretch");
    else look.css.push(`flex:1 1 ${around?.sizes[main].mode === "hug" ? "auto" : "0px"}`, `min-${dimension}:0`);
  }
  const [x, y] = [numberAt(drawn, "x") ?? 0, numberAt(drawn, "y") ?? 0];
  // In one grid cell, children that are placed freely still give their parent its size.
  if (around?.layout === "none") look.css.push("grid-area:1/1", `margin:${y}px 0 0 ${x}px`);
  else if (around && !isInFlow) look.css.push("position:absolute", `left:${x}px`, `top:${y}px`);
  else if (around?.overlap && !isFirst)
    look.css.push(`margin-${main === "width" ? "left" : "top"}:${around.overlap}px`);
  const rotation = numberAt(drawn, "rotation") ?? 0;
  const flips = ["flipX", "flipY"].map((key) => (valueAt(drawn, key) === true ? -1 : 1));
  if (rotation !== 0) look.css.push(`rotate:${-rotation}deg`, `transform-origin:${isInFlow ? "center" : "0 0"}`);
  if (flips.includes(-1)) look.css.push(`scale:${flips.join(" ")}`);
  const opacity = numberAt(drawn, "opacity");
  if (opacity !== undefined) look.css.push(`opacity:${opacity}`);
  return sizes;
}

function addLayout(drawn: Drawn, look: Look, sizes: Around["sizes"]): Around {
  const layout = layoutOf(drawn);
  if (valueAt(drawn, "clip") === true) look.css.push("overflow:hidden");
  if (layout === "none") {
    look.css.push("display:grid", "place-items:start");
    return { layout, sizes, overlap: 0 };
  }
  const gap = numberAt(drawn, "gap") ?? 0;
  const justify = JUSTIFY.get(valueAt(drawn, "justifyContent")) ?? "flex-start";
  lengthsAt(drawn, "gap", look);
  look.css.push(
    "display:flex",
    `flex-direction:${layout === "vertical" ? "column" : "row"}`,
    `gap:${Math.max(0, gap)}px`,
    `padding:${lengthsAt(drawn, "padding", look) ?? 0}`,
    `justify-content:${justify}`,
    `align-items:${JUSTIFY.get(valueAt(drawn, "alignItems"))?.replace(/^space.*/, "flex-start") ?? "flex-start"}`,
  );
  return { layout, sizes, overlap: Math.min(0, gap) };
}

function addInk(drawn: Drawn, look: Look): void {
  const { value, resolve } = drawn.written("fill");
  const ink = inkOf(value, resolve);
  if (!ink) look.unknown.add("fill");
  look.css.push(`color:${ink || "#000000"}`);
}

function textOf(drawn: Drawn, look: Look, sizes: Around["sizes"]): string {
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
  const runs = Array.isArray(value) ? value.map((run) => (isObject(run) ? (run.content ?? run.text) : run)) : [value];
  // A price starts like a reference.
  const pieces = runs.map((run) => (referencedName(run) && typeof resolve(run) === "string" ? resolve(run) : run));
  return escaped(pieces.map((piece) => (typeof piece === "string" || typeof piece === "number" ? piece : "")).join(""));
}

/** The inside of an `<svg>`. An icon font is not at hand, so an icon is a mark of its size and colour. */
function vectorOf(drawn: Drawn, look: Look): string {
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
function addLine(drawn: Drawn, look: Look, sizes: Around["sizes"]): boolean {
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

/** What is drawn of a frame, and the lengths in it that could not be resolved. */
export interface FramePage {
  readonly html: string;
  readonly gaps: readonly string[];
}

/** A Pencil frame as a page, for the browser to lay out. Each node says what it is in `data-` attributes. */
export function framePage(root: Drawn): FramePage {
  const unresolved = new Set<string>();
  const write = (drawn: Drawn, around: Around | undefined, isFirst: boolean): string => {
    const look: Look = { css: [], unknown: new Set() };
    const sizes = addPlace(drawn, look, around, isFirst);
    const { type, children } = drawn;
    let [tag, inside] = ["div", ""];
    if (type === "text") inside = textOf(drawn, look, sizes);
    else if (type === "line" && addLine(drawn, look, sizes)) inside = "";
    else if (VECTORS.test(type) || type === "line") [tag, inside] = ["svg", vectorOf(drawn, look)];
    else {
      const inner = addLayout(drawn, look, sizes);
      addFill(drawn, look);
      look.css.push(`border-radius:${type === "ellipse" ? "50%" : (lengthsAt(drawn, "cornerRadius", look) ?? 0)}`);
      inside = children.map((child, at) => write(child, inner, at === 0)).join("");
    }
    addEffects(drawn, look, tag === "div" && type !== "text" && type !== "line" ? addStroke(drawn, look) : []);
    for (const key of ["gap", "padding", "cornerRadius"]) if (look.unknown.has(key)) unresolved.add(key);
    if (!around && (drawn.written("fill").value === undefined || look.unknown.has("fill")))
      look.unknown.add("backdrop");
    const named = drawn.names.join(" ").replace(/([a-z])([A-Z])/g, "$1 $2");
    const isPainted = look.css.some((declaration) => /^(background|outline|border:)/.test(declaration));
    const icon = valueAt(drawn, "icon") ?? valueAt(drawn, "iconFontName");
    const isDrawing =
      children.length > 0 &&
      !isPainted &&
      children.every((child) => /^(path|polygon|line|ellipse)$/.test(child.type)) &&
      children.some((child) => child.type === "path");
    const attributes = {
      "design-id": drawn.id,
      name: drawn.names[0],
      sizing: `${sizes.width.mode} ${sizes.height.mode}`,
      role: isDrawing
        ? "drawing"
        : !isPainted || children.length > 4 || !around
          ? undefined
          : BUTTON.test(named)
            ? "button"
            : FIELD.test(named)
              ? "field"
              : undefined,
      icon: typeof icon === "string" ? icon : undefined,
      picture: look.picture,
      unknown: [...look.unknown].join(" ") || undefined,
      frame: around ? undefined : "",
      cropped: !around && sizes.height.mode === "fixed" ? "" : undefined,
    };
    const written = Object.entries(attributes).map(([name, value]) =>
      value === undefined ? "" : ` data-${name}="${escaped(value)}"`,
    );
    return `<${tag}${written.join("")} style="${escaped(look.css.join(";"))}">${inside}</${tag}>`;
  };
  const body = write(root, undefined, true);
  return {
    html: `<!doctype html><meta charset="utf-8"><title>Frame</title><style>${SHEET}</style><body>${body}`,
    gaps: [...unresolved].map((key) => `a ${key} in the frame refers to a variable that cannot be resolved`),
  };
}
