import type { Rect, RenderedNode } from "../model/capture.ts";
import { append } from "../model/collections.ts";
import { areaOf, intersection, lineage } from "../model/geometry.ts";
import { type Color, composite, parseColor } from "../syntax/values/color.ts";

/** What a line of text comes to, worked out from the boxes painted under it. */
export interface Composed {
  readonly ink: Color;
  readonly ground: Color;
  readonly groundNode: number;
  /** Why only pixels can tell. A `textured` ground has no one colour by its nature; a `patch` may miss the glyphs. */
  readonly doubt?: { readonly cause: string; readonly kind: "textured" | "patch" | "recoloured" | "shape" } | undefined;
  /** It lies where a scroller does not show it now, so no screenshot has it. */
  readonly scrolledAway: boolean;
}

const PICTURES = /^(img|video|canvas|svg|iframe|embed|object)$/;
const BAND = 200;
const CLEAR: Color = { mode: "rgb", r: 0, g: 0, b: 0, alpha: 0 };

const isSet = (value: string | undefined): boolean => Boolean(value) && value !== "none" && value !== "normal";
export const fillOf = ({ style }: RenderedNode): Color =>
  style["background-clip"] === "text" ? CLEAR : (parseColor(style["background-color"] ?? "") ?? CLEAR);

export function textureOf({ tag, style }: RenderedNode): string | undefined {
  if (PICTURES.test(tag)) return tag === "video" ? "a video" : "an image";
  if (!isSet(style["background-image"]) || style["background-clip"] === "text") return undefined;
  return style["background-image"]?.includes("url(") ? "an image" : "a gradient";
}

/** The painted boxes of one snapshot, indexed by where they lie. */
export class Layers {
  readonly #nodes: readonly RenderedNode[];
  readonly #canvas: Color;
  readonly #bands = new Map<number, number[]>();
  /** The root's background, or failing that the body's, is painted on the whole canvas. */
  readonly #backdrop: number;

  /** `counts` leaves out boxes that should not be taken to be there. */
  constructor(nodes: readonly RenderedNode[], canvas: Color, counts: (index: number) => boolean = () => true) {
    this.#nodes = nodes;
    this.#canvas = canvas;
    this.#backdrop = nodes.findIndex((node) => /^(html|body)$/.test(node.tag) && isPainted(node));
    for (const [index, node] of nodes.entries()) {
      if (!node.visible || !isPainted(node) || !counts(index)) continue;
      const { y, height } = intersection(node.box, node.clip);
      const last = Math.min(y + height, y + 200_000) / BAND;
      for (let band = Math.floor(y / BAND); band <= last; band += 1) append(this.#bands, band, index);
    }
  }

  /** The boxes that are painted later than a node, at the height of the middle of this part of it. */
  over(index: number, { y, height }: Rect): number[] {
    const { paintOrder = 0 } = this.#nodes[index] ?? {};
    const band = this.#bands.get(Math.floor((y + height / 2) / BAND)) ?? [];
    return band.filter((at) => (this.#nodes[at]?.paintOrder ?? 0) > paintOrder);
  }

  /** Undefined when something that is painted later lies over the line: a dialog, or the scrim behind one. */
  compose(index: number, line: Rect, ink: Color): Composed | undefined {
    const nodes = this.#nodes;
    const family = lineage(nodes, index);
    const node = (at: number): RenderedNode => nodes[at] as RenderedNode;
    // Glyphs do not fill their line box, which may stand out of a tight box around it.
    const core = { ...line, y: line.y + line.height / 4, height: line.height / 2 };
    const share = (box: Rect): number => areaOf(intersection(box, core)) / areaOf(core);
    const scroller = family.findIndex((at) => scrolls(node(at)) && share(node(at).box) < 0.5);
    const around = new Set([...(scroller === -1 ? [] : family.slice(scroller)), this.#backdrop]);
    const cover = (at: number): number => (around.has(at) ? 1 : share(intersection(node(at).box, node(at).clip)));
    const nearby = scroller === -1 ? (this.#bands.get(Math.floor((core.y + core.height / 2) / BAND)) ?? []) : [];
    const touching = [...new Set([this.#backdrop, ...family, ...nearby])].filter(
      (at) => at !== -1 && isPainted(node(at)) && node(at).style.visibility === "visible" && cover(at) > 0.02,
    );
    const isAbove = (at: number): boolean => node(at).paintOrder > node(index).paintOrder && !family.includes(at);
    const above = touching.filter(isAbove);
    if (above.some((at) => cover(at) > 0.98 && fillOf(node(at)).alpha * node(at).opacity >= 0.25)) return undefined;
    const rank = (at: number): number => (at === this.#backdrop ? -1 : node(at).paintOrder);
    const below = touching.filter((at) => !isAbove(at)).sort((a, b) => rank(a) - rank(b) || a - b);
    const isSolid = (at: number): boolean => cover(at) > 0.98 && fillOf(node(at)).alpha === 1 && node(at).opacity === 1;
    const showing = below.slice(Math.max(0, below.findLastIndex(isSolid)));
    const fills = showing.filter((at) => cover(at) >= 0.5).map((at) => ({ at, color: fillOf(node(at)) }));
    return {
      ink: this.#paint([...fills, { at: index, color: ink }]),
      ground: this.#paint(fills),
      groundNode: showing.at(-1) ?? -1,
      doubt: doubtOf(family.map(node), showing.map(node), above.length > 0 || showing.some((at) => cover(at) <= 0.98)),
      scrolledAway: scroller !== -1,
    };
  }

  /** An element with opacity is painted as a group, and then the group is faded. */
  #paint(fills: readonly { at: number; color: Color }[]): Color {
    const open = [{ at: -1, color: this.#canvas }];
    const add = (color: Color): void => {
      const top = open.at(-1);
      if (top) top.color = over(color, top.color);
    };
    const closeTo = (depth: number): void => {
      while (open.length > depth) {
        const { at, color } = open.pop() ?? { at: -1, color: CLEAR };
        add({ ...color, alpha: color.alpha * Number(this.#nodes[at]?.style.opacity) });
      }
    };
    for (const { at, color } of fills) {
      const faded = lineage(this.#nodes, at).filter((each) => Number(this.#nodes[each]?.style.opacity || 1) < 1);
      const groups = [-1, ...faded.reverse()];
      const shared = groups.findIndex((group, depth) => open[depth]?.at !== group);
      closeTo(shared === -1 ? groups.length : shared);
      open.push(...groups.slice(open.length).map((group) => ({ at: group, color: CLEAR })));
      add(color);
    }
    closeTo(1);
    return open[0]?.color ?? this.#canvas;
  }
}

function isPainted(node: RenderedNode): boolean {
  return fillOf(node).alpha > 0 || textureOf(node) !== undefined || /inset/.test(node.style["box-shadow"] ?? "");
}

/** An icon in a corner, or a drawing that is mostly clear. */
function isPatch({ tag, style }: RenderedNode): boolean {
  if (PICTURES.test(tag)) return tag === "svg" || tag === "canvas";
  const isWhole = style["background-size"] === "auto" && !style["background-image"]?.includes("url(");
  return (
    /^(no-repeat(, |$))+$/.test(style["background-repeat"] ?? "") &&
    !isWhole &&
    !/cover|100%/.test(style["background-size"] ?? "")
  );
}

export function scrolls({ tag, style }: RenderedNode): boolean {
  return tag !== "html" && tag !== "body" && /auto|scroll/.test(`${style["overflow-x"]}${style["overflow-y"]}`);
}

function over(top: Color, under: Color): Color {
  const alpha = top.alpha + under.alpha * (1 - top.alpha);
  return alpha === 0 ? CLEAR : { ...composite({ ...top, alpha: top.alpha / alpha }, under), alpha };
}

function doubtOf(
  family: readonly RenderedNode[],
  under: readonly RenderedNode[],
  isPartial: boolean,
): Composed["doubt"] {
  const { style = {} } = family[0] ?? {};
  if (
    family.some((node) => node.style["background-clip"] === "text") &&
    parseColor(style["-webkit-text-fill-color"] ?? "")?.alpha === 0
  )
    return { kind: "textured", cause: "a fill of its own" };
  const recolours = ({ style: own }: RenderedNode): boolean =>
    isSet(own["mix-blend-mode"]) ||
    /brightness|contrast|invert|grayscale|sepia|saturate|hue|opacity|url/.test(own.filter ?? "");
  if (family.some(recolours)) return { kind: "recoloured", cause: "a filter or a blend mode" };
  const texture = under.map(textureOf).findLast((cause) => cause);
  if (texture)
    return { kind: under.every((node) => !textureOf(node) || isPatch(node)) ? "patch" : "textured", cause: texture };
  if (isSet(style["text-shadow"])) return { kind: "shape", cause: "a text shadow" };
  if (Number.parseFloat(style["-webkit-text-stroke-width"] ?? "") > 0)
    return { kind: "recoloured", cause: "a text stroke" };
  const isShaped = ({ style: own }: RenderedNode): boolean =>
    ["filter", "backdrop-filter", "mix-blend-mode", "clip-path"].some((property) => isSet(own[property])) ||
    /\d\dpx inset/.test(own["box-shadow"] ?? "");
  return isPartial || under.some(isShaped) ? { kind: "shape", cause: "several colours" } : undefined;
}
