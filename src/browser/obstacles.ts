import type { LostSight, Rect, RenderedNode, View } from "../model/capture.ts";
import { areaOf, intersection, lineage } from "../model/geometry.ts";
import { WHITE } from "../syntax/values/color.ts";
import { fillOf, Layers, scrolls, textureOf } from "./layers.ts";
import { clipped, type Snapshot } from "./snapshot.ts";

export interface Stage {
  readonly snapshot: Snapshot;
  readonly view: View;
  /** The number of the step that brought each element onto the screen, by the browser's id. */
  readonly revealed: ReadonlyMap<number, number>;
}

export interface Hidden extends Omit<LostSight, "node"> {
  /** What cannot be seen of it. */
  readonly parts: readonly Rect[];
  /** It shows dimly, behind a scrim. */
  readonly isVeiled?: boolean;
}

const POPUP_ROLE = /^((alert)?dialog|menu|listbox|tooltip|alert|status)$/;
/** A box thinner than this is collapsed, or is there for screen readers. */
const THINNEST = 4;

const isSet = (value: string | undefined): boolean => Boolean(value) && value !== "none";
export const isOutOfFlow = ({ style }: RenderedNode): boolean =>
  style.position === "absolute" || style.position === "fixed";

/** What stands between the reader and the texts and controls of one snapshot. */
export class Obstacles {
  readonly #stage: Stage;
  readonly #nodes: readonly RenderedNode[];
  readonly #layers: Layers;
  /** For each node in a popup, when that was opened: the step's number, or a half for one that came with the page. */
  readonly #opened: number[] = [];
  readonly #scrims: readonly number[];
  /** The root element whose overflow the viewport takes, if that stops the page from scrolling. */
  readonly #lock: number | undefined;

  constructor(stage: Stage) {
    const { nodes, ids } = stage.snapshot;
    this.#stage = stage;
    this.#nodes = nodes;
    this.#layers = new Layers(nodes, WHITE);
    const floats: boolean[] = [];
    for (const [at, node] of nodes.entries()) {
      const { tag, attributes, parent } = node;
      floats[at] = isOutOfFlow(node) || floats[parent] === true;
      const isPopup =
        floats[at] && (tag === "dialog" || "popover" in attributes || POPUP_ROLE.test(attributes.role ?? ""));
      const step = isPopup || isOutOfFlow(node) ? stage.revealed.get(ids[at] ?? 0) : undefined;
      this.#opened[at] = Math.max(this.#opened[parent] ?? 0, step ?? (isPopup ? 0.5 : 0));
    }
    const root = nodes.findIndex(({ tag, style }) => /^(html|body)$/.test(tag) && style["overflow-y"] !== "visible");
    // A popup stops the page behind it on purpose.
    const hasPopup = nodes.some(({ visible }, at) => visible && (this.#opened[at] ?? 0) > 0);
    this.#lock = root !== -1 && !hasPopup ? root : undefined;
    const screen = stage.view.width * stage.view.height;
    this.#scrims = [...nodes.keys()].filter((at) => {
      const node = this.#node(at);
      if (!node.visible || !isOutOfFlow(node) || areaOf(node.box) < screen * 0.9) return false;
      const alpha = fillOf(node).alpha * node.opacity;
      return alpha >= 0.1 && alpha < 1;
    });
  }

  /** Undefined when these lines of text, or this box of a control, can be seen. */
  inFrontOf(index: number, rects: readonly Rect[], isText: boolean): Hidden | "on purpose" | undefined {
    const line = lineage(this.#nodes, index);
    const isSetAside = ({ attributes }: RenderedNode): boolean =>
      attributes["aria-hidden"] === "true" || "inert" in attributes;
    const hidden = this.#cut(line, rects, isText) ?? this.#covered(line, rects, isText);
    return hidden && line.some((at) => isSetAside(this.#node(at))) ? "on purpose" : hidden;
  }

  #node(at: number): RenderedNode {
    return this.#nodes[at] as RenderedNode;
  }

  #cut(line: readonly number[], rects: readonly Rect[], isText: boolean): Hidden | "on purpose" | undefined {
    const [index = -1] = line;
    const node = this.#node(index);
    const own = isText && !/^(html|body)$/.test(node.tag) ? clipped(node.clip, node.box, node.style) : node.clip;
    if (Math.min(own.width, own.height) < THINNEST) return "on purpose";
    const { view, snapshot } = this.#stage;
    const isLocked = (at: number): boolean =>
      at === this.#lock &&
      this.#scrims.length === 0 &&
      !line.some((each) => scrolls(this.#node(each)) || isOutOfFlow(this.#node(each)));
    const throughViewport = (clip: Rect, at: number): Rect =>
      isLocked(at)
        ? clipped(clip, { ...snapshot.scroll, width: view.width, height: view.height }, this.#node(at).style)
        : clip;
    const clip = throughViewport(own, this.#lock ?? -1);
    const em = Number.parseFloat(node.style["font-size"] ?? "16");
    const isCutAcross = (rect: Rect, by: Rect): boolean =>
      rect.width - intersection(rect, by).width > Math.min(isText ? em / 2 : Infinity, rect.width / 3);
    // A line's box has room above and below its glyphs.
    const isCutDown = (rect: Rect, by: Rect): boolean => intersection(rect, by).height < rect.height * (2 / 3);
    const isCut = (rect: Rect, by: Rect): boolean => isCutAcross(rect, by) || isCutDown(rect, by);
    const parts = rects.filter((rect) => isCut(rect, clip));
    const [first] = parts;
    if (!first) return undefined;
    const depth = line.findIndex((at, level) => {
      const { tag, box, style } = this.#node(at);
      if (/^(html|body)$/.test(tag)) return isCut(first, throughViewport(first, at));
      return (level > 0 || isText) && isCut(first, clipped(first, box, style));
    });
    // What is moved off the page is a closed drawer, or is there for screen readers.
    if (depth === -1) return "on purpose";
    const by = line[depth] ?? -1;
    const between = line.slice(0, depth + 1).map((at) => this.#node(at));
    const isSideways = !parts.some((rect) => isCutDown(rect, clip));
    const isPopup = (this.#opened[index] ?? 0) > (this.#opened[by] ?? 0);
    const isShortened = between.some(
      ({ style }) =>
        isSet(style["mask-image"]) ||
        isSet(style["-webkit-line-clamp"]) ||
        (isSideways && style["text-overflow"] === "ellipsis" && !/flex|grid/.test(style.display ?? "")),
    );
    const slides = between.slice(0, -1).some(({ style }) => isSet(style.transform) || isSet(style.translate));
    const isCarousel = line.some((at) => "aria-roledescription" in this.#node(at).attributes);
    if (isShortened || (!isPopup && (slides || isCarousel || (!isSideways && this.#unfolds(by))))) return "on purpose";
    const shown = rects.reduce((total, rect) => total + areaOf(intersection(rect, clip)), 0);
    return { how: isSideways ? "cut across" : "cut down", by, parts, share: 1 - shown / totalArea(rects) };
  }

  /** Whether a control beside the box, or for it, says that there is more to show. */
  #unfolds(box: number): boolean {
    const { parent, attributes: own } = this.#node(box);
    return this.#nodes.some(
      ({ attributes, ...other }) =>
        attributes["aria-expanded"] === "false" &&
        (attributes["aria-controls"] ? attributes["aria-controls"] === own.id : other.parent === parent) &&
        !("aria-haspopup" in attributes),
    );
  }

  #covered(line: readonly number[], rects: readonly Rect[], isText: boolean): Hidden | "on purpose" | undefined {
    const [index = -1] = line;
    const node = this.#node(index);
    const opened = this.#opened[index] ?? 0;
    const scrim = this.#scrims.find((at) => this.#node(at).paintOrder > node.paintOrder && !line.includes(at));
    if (scrim !== undefined) {
      const { paintOrder } = this.#node(scrim);
      const isBackdropOfAnother = (): boolean =>
        this.#nodes.some(
          (other, at) =>
            other.visible && other.text !== "" && other.paintOrder >= paintOrder && (this.#opened[at] ?? 0) >= opened,
        );
      return opened === 0 || isBackdropOfAnother()
        ? "on purpose"
        : { how: "covered", by: scrim, parts: rects, share: 1, isVeiled: true };
    }
    const em = Number.parseFloat(node.style["font-size"] ?? "16");
    const covers = rects.flatMap((rect) => {
      const core = isText ? { ...rect, y: rect.y + rect.height / 4, height: rect.height / 2 } : rect;
      const least = isText ? Math.min(core.width / 2, em * 1.5) * core.height : areaOf(core) / 2;
      return this.#layers.over(index, core).flatMap((by) => {
        const cover = this.#node(by);
        const part = intersection(core, intersection(cover.box, cover.clip));
        const isOpaque = (textureOf(cover) ? 1 : fillOf(cover).alpha) * cover.opacity >= 0.9;
        const isPart = line.includes(by) || (!isText && this.#dresses(by, index));
        return isOpaque && !isPart && areaOf(part) >= least
          ? [{ by, part, share: areaOf(part) / areaOf(core), rect }]
          : [];
      });
    });
    if (covers.length === 0) return undefined;
    const faults = covers.filter(({ by, rect }) => {
      const later = this.#opened[by] ?? 0;
      return !(later > 0 && later >= opened) && !(opened === 0 && this.#scrollsClear(line, rect, by));
    });
    const [worst] = faults.sort((a, b) => b.share - a.share || a.by - b.by);
    if (!worst) return "on purpose";
    const own = faults.filter(({ by }) => by === worst.by);
    const share = own.reduce((total, each) => total + each.share * areaOf(each.rect), 0) / totalArea(rects);
    return { how: "covered", by: worst.by, parts: own.map(({ part }) => part), share };
  }

  /** A control's own icon, or the drawn box that stands in for a native one beside it. */
  #dresses(cover: number, control: number): boolean {
    const { parent, tag } = this.#node(control);
    return (
      lineage(this.#nodes, cover).includes(/^(input|select)$/.test(tag) ? parent : control) &&
      areaOf(this.#node(cover).box) <= areaOf(this.#node(control).box) * 4
    );
  }

  /** Whether scrolling moves the thing and not its cover, and can bring it out. */
  #scrollsClear(line: readonly number[], rect: Rect, cover: number): boolean {
    const { snapshot, view } = this.#stage;
    const outer = lineage(this.#nodes, cover);
    const isPinned = (at: number): boolean => /fixed|sticky/.test(this.#node(at).style.position ?? "");
    const stays = outer.some((at) => !line.includes(at) && isPinned(at));
    const scroller = line.find((at) => scrolls(this.#node(at)) && (stays || !outer.includes(at)));
    const { box } = this.#node(cover);
    if (scroller !== undefined) {
      const frame = this.#node(scroller).box;
      // Only a cover that it starts under, at the scroller's edge, is sure to stay on it.
      return areaOf(intersection(rect, frame)) === 0 || snapshot.scroll.y > 0 || box.y - frame.y >= rect.height;
    }
    if (!stays || line.some((at) => !outer.includes(at) && this.#node(at).style.position === "fixed")) return false;
    const [above, below] = [snapshot.scroll.y, snapshot.height - view.height - snapshot.scroll.y];
    const clearsUpwards = rect.y + rect.height - below <= box.y && box.y - above >= rect.height;
    return clearsUpwards || rect.y + above >= box.y + box.height;
  }
}

function totalArea(rects: readonly Rect[]): number {
  return rects.reduce((total, rect) => total + areaOf(rect), 0);
}
