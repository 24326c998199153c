import { addLine, escaped, type Size, type Sizes, textOf, vectorOf } from "./frame-leaves.ts";
import { addEffects, addFill, addStroke, type Look, lengthsAt, numberAt, toNumber } from "./frame-paint.ts";
import { type Drawn, valueAt } from "./instances.ts";

type Dimension = "width" | "height";

/** What a node's parent does with its children. */
interface Around {
  readonly layout: "horizontal" | "vertical" | "none";
  readonly sizes: Sizes;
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

function addPlace(drawn: Drawn, look: Look, around: Around | undefined, isFirst: boolean): Sizes {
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

function addLayout(drawn: Drawn, look: Look, sizes: Sizes): Around {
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
