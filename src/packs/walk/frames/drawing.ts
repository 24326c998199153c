import type { Layer, Paint, Run, Text } from "../../../model/layers.ts";

/** A layer's CSS as it is put together, and the properties for which the design has no value. */
interface Look {
  readonly css: string[];
  readonly unknown: Set<string>;
}

const BUTTON = /(^|[^a-z])(button|btn|cta)(?![a-z]| ?(row|group|section|bar|container|wrap))/i;
const FIELD = /(^|[^a-z])(input|field|textarea|select|search ?(bar|box))(?![a-z]| ?(row|group|section))/i;
const SHEET =
  "html,body{margin:0}div,svg{box-sizing:border-box;flex:none;position:relative}svg{display:block;overflow:visible}";
const STAND_IN = "#cccccc";

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const lengths = (numbers: readonly number[] = []): string => numbers.map((each) => `${each}px`).join(" ") || "0";

function element(tag: string, { css, unknown }: Look, inside: string, data: object = {}): string {
  const attributes = Object.entries({ ...data, unknown: [...unknown].join(" ") || undefined }).map(([name, value]) =>
    typeof value === "string" ? ` data-${name}="${escaped(value)}"` : "",
  );
  return `<${tag}${attributes.join("")} style="${escaped(css.join(";"))}">${inside}</${tag}>`;
}

/** The one colour of a text, an icon or a stroke. */
function inkOf(paints: readonly Paint[] | undefined, look: Look, key = "fill"): string | undefined {
  const top = paints?.at(-1);
  if (top && top.type !== "color") look.unknown.add(key);
  return top && (top.type === "color" ? top.color : "stops" in top ? top.stops[0]?.[0] : STAND_IN);
}

function addPlace(layer: Layer, { css }: Look, parent: Layer | undefined): void {
  const { at, rotation, flips = [], opacity = 1 } = layer;
  const main = parent?.stack?.direction === "column" ? "height" : "width";
  for (const dimension of ["width", "height"] as const) {
    const { mode, pixels } = layer[dimension];
    if (pixels !== undefined) css.push(`${dimension}:${Math.max(0, pixels)}px`);
    else if (mode !== "fill") css.push(`${dimension}:max-content`);
    else if (dimension !== main) css.push("align-self:stretch");
    else css.push(`flex:1 1 ${parent?.[main].mode === "hug" ? "auto" : "0px"}`, `min-${dimension}:0`);
  }
  const gap = parent?.stack?.gap ?? 0;
  // In one grid cell, children that are placed freely still give their parent its size.
  if (at && !parent?.stack) css.push("grid-area:1/1", `margin:${at.y}px 0 0 ${at.x}px`);
  else if (at) css.push("position:absolute", `left:${at.x}px`, `top:${at.y}px`);
  else if (gap < 0 && layer !== parent?.children[0]) css.push(`margin-${main === "width" ? "left" : "top"}:${gap}px`);
  if (rotation) css.push(`rotate:${rotation}deg`, `transform-origin:${at ? "0 0" : "center"}`);
  if (flips.includes(true)) css.push(`scale:${flips.map((flip) => (flip ? -1 : 1)).join(" ")}`);
  css.push(`opacity:${opacity}`);
}

function addFills({ fills = [] }: Layer, { css, unknown }: Look): void {
  let [ground, images]: [string, string[]] = ["transparent", []];
  for (const [at, paint] of fills.entries()) {
    if (paint.type === "color" && (at === 0 || paint.color.length === 7)) [ground, images] = [paint.color, []];
    else if (paint.type === "color") images.unshift(`linear-gradient(${paint.color},${paint.color})`);
    else if (paint.type === "unknown") ground = STAND_IN;
    else if (paint.type === "image") {
      const steps = paint.path?.split("/").map((step) => encodeURIComponent(step.replace(/\p{Cs}/gu, "")));
      images.unshift(`url("${steps ? `/${steps.join("/")}` : "data:,"}") center/${paint.fit} no-repeat`);
      if (at === 0) ground = STAND_IN;
    } else {
      const start = { linear: `${paint.angle}deg,`, conic: `from ${paint.angle}deg,`, radial: "" }[paint.type];
      images.unshift(`${paint.type}-gradient(${start}${paint.stops.map(([color, stop]) => `${color} ${stop}%`)})`);
    }
    // A page has many ways to write a stack of paints.
    if (paint.type === "unknown" || (paint.type === "color" && images.length > 0)) unknown.add("fill");
  }
  css.push(`background:${images.join() || "none"}`, `background-color:${ground}`);
}

/** A stroke that takes no room is an outline, or on some sides an inner shadow. Gives those shadows. */
function addStroke({ stroke, kind, width, height }: Layer, look: Look): string[] {
  const color = inkOf(stroke?.paints, look, "stroke");
  if (!stroke || !color) return [];
  const [top = 0, right = 0, bottom = 0, left = 0] = stroke.widths;
  const line = `${stroke.isDashed ? "dashed" : "solid"} ${color}`;
  if (kind === "line") {
    // It is as thick as its stroke, and takes no more room than it did.
    const isLevel = height.mode !== "fill" && (height.pixels ?? 0) <= 1;
    const [thin, side, after] = isLevel ? ["height", "top", "bottom"] : ["width", "left", "right"];
    const room = (isLevel ? height : width).pixels ?? 0;
    look.css.push(`${thin}:${top}px`, `border-${side}:${top}px ${line}`, `margin-${after}:${room - top}px`);
  } else if (stroke.takesRoom) look.css.push(`border:${line}`, `border-width:${lengths(stroke.widths)}`);
  else if (new Set(stroke.widths).size === 1)
    look.css.push(`outline:${top}px ${line}`, `outline-offset:${-top * stroke.inside}px`);
  else
    return [`0 ${top}px`, `${-right}px 0`, `0 ${-bottom}px`, `${left}px 0`]
      .filter((_, side) => stroke.widths[side])
      .map((offset) => `inset ${offset} 0 ${color}`);
  return [];
}

function addEffects({ effects = [], text }: Layer, { css, unknown }: Look, shadows: string[]): void {
  for (const effect of effects) {
    if (effect.type === "unknown") unknown.add("effect");
    else if ("radius" in effect)
      css.push(`${effect.type === "blur" ? "" : "backdrop-"}filter:blur(${effect.radius / 2}px)`);
    else if (text) shadows.push(`${lengths(effect.lengths.slice(0, 3))} ${effect.color}`);
    else shadows.push(`${effect.type === "inset" ? "inset " : ""}${lengths(effect.lengths)} ${effect.color}`);
  }
  if (shadows.length > 0) css.push(`${text ? "text" : "box"}-shadow:${shadows.join()}`);
}

function addType(run: Run, look: Look): Look {
  const faces = (run.family?.split(",") ?? []).map((face) => face.replace(/[^\p{L}\p{N} ._-]/gu, "").trim());
  const stack = faces.map((face) => (/^(serif|sans-serif|monospace|system-ui)$/.test(face) ? face : `'${face}'`));
  for (const key of ["family", "size", "weight"] as const) if (run[key] === undefined) look.unknown.add(`font-${key}`);
  if (run.paints.length === 0) look.unknown.add("fill");
  look.css.push(
    `color:${inkOf(run.paints, look) ?? "#000000"}`,
    `font:${run.isItalic ? "italic" : ""} ${run.weight ?? 400} ${run.size ?? 14}px sans-serif`,
    `font-family:${[...stack, /mono|code/i.test(faces[0] ?? "") ? "monospace" : "sans-serif"]}`,
    `line-height:${run.lineHeight ? `${run.lineHeight.toFixed(1)}px` : "normal"}`,
    `letter-spacing:${run.letterSpacing}px`,
    `text-decoration:${run.decoration || "none"}`,
    `text-transform:${run.transform ?? "none"}`,
  );
  return look;
}

function textOf(text: Text, layer: Layer, look: Look): string {
  const { runs, align = "left", alignDown = "normal", marker, isTruncated, isOneLine } = text;
  const wrapping = layer.width.mode === "hug" || isOneLine ? "pre" : "pre-wrap;overflow-wrap:break-word";
  look.css.push(`text-align:${align}`, `align-content:${alignDown}`, `white-space:${wrapping}`);
  if (marker) look.css.push(`display:list-item;list-style:${marker};margin-left:1.5em`);
  if (isTruncated) look.css.push("overflow:hidden;text-overflow:ellipsis");
  const [first, second] = runs;
  if (!first) return "";
  addType(second ? { ...first, decoration: undefined } : first, look);
  const spanOf = (run: Run): string =>
    element("span", addType(run, { css: [], unknown: new Set() }), escaped(run.text));
  return second ? runs.map(spanOf).join("") : escaped(first.text);
}

function vectorOf({ fills, stroke, path }: Layer, look: Look): string {
  const [fill, line] = [inkOf(fills, look), inkOf(stroke?.paints, look, "stroke")];
  if (!fill && !line) look.unknown.add("fill");
  if (!path) return `<rect width="100%" height="100%" rx="20%" fill="${fill ?? line ?? "#000000"}" fill-opacity=".4"/>`;
  const paint = `fill="${fill ?? "none"}" stroke="${line ?? "none"}" stroke-width="${stroke?.widths[0] ?? 0}"`;
  return `<path d="${escaped(path.geometry)}" ${paint} fill-rule="${path.isEvenOdd ? "evenodd" : "nonzero"}" vector-effect="non-scaling-stroke"/>`;
}

function roleOf({ kind, names, fills = [], stroke, children }: Layer): string | undefined {
  if (kind === "drawing") return kind;
  if (!/^(box|ellipse)$/.test(kind) || (fills.length === 0 && !stroke) || children.length > 4) return undefined;
  const named = names.join(" ").replace(/([a-z])([A-Z])/g, "$1 $2");
  return BUTTON.test(named) ? "button" : FIELD.test(named) ? "field" : undefined;
}

function write(layer: Layer, parent?: Layer): string {
  const { kind, text, stack, width, height, fills = [] } = layer;
  const look: Look = { css: [], unknown: new Set() };
  addPlace(layer, look, parent);
  if (stack)
    look.css.push(
      `display:flex;flex-direction:${stack.direction};gap:${Math.max(0, stack.gap)}px`,
      `padding:${lengths(stack.padding)}`,
      `justify-content:${stack.justify ?? "flex-start"};align-items:${stack.align ?? "flex-start"}`,
    );
  else if (layer.children.length > 0) look.css.push("display:grid;place-items:start");
  const isBox = !text && kind !== "vector";
  if (isBox && kind !== "line") addFills(layer, look);
  look.css.push(`border-radius:${kind === "ellipse" ? "50%" : lengths(layer.radii)}`);
  if (layer.clips) look.css.push("overflow:hidden");
  addEffects(layer, look, isBox ? addStroke(layer, look) : []);
  if (!parent && (fills.length === 0 || look.unknown.has("fill"))) look.unknown.add("backdrop");
  const children = layer.children.map((child) => write(child, layer)).join("");
  const inside = text ? textOf(text, layer, look) : isBox ? children : vectorOf(layer, look);
  return element(kind === "vector" ? "svg" : "div", look, inside, {
    "design-id": layer.id,
    name: layer.names[0],
    state: layer.state,
    sizing: `${width.mode} ${height.mode}`,
    // A text whose size was worked out by the design tool, with the real font.
    typeset: text?.runs.length === 1 && height.pixels !== undefined && height.mode === "hug" ? "" : undefined,
    role: parent && roleOf(layer),
    icon: layer.icon,
    frame: parent ? undefined : "",
    cropped: !parent && height.mode === "fixed" ? "" : undefined,
  });
}

/** A frame as a page, for the browser to lay out. Each layer says what it is in `data-` attributes. */
export function pageOfFrame(root: Layer): string {
  return `<!doctype html><meta charset="utf-8"><title>Frame</title><style>${SHEET}</style><body>${write(root)}`;
}
