import type { Rect } from "../../../model/capture.ts";
import { roomIn, sizingOf } from "./arrangement.ts";
import { causesAmong, type Length } from "./causes.ts";
import type { Match } from "./matching.ts";
import { edgeOf, intrudersIn, isInPlace, type Placed, placeContent, placeRow } from "./placement.ts";
import { type Axis, endOf, holds, isBox, overlapOf, sizeOf } from "./rows.ts";
import type { Sheet } from "./sheet.ts";
import { setSpace } from "./suspects.ts";

/** The room that something is laid out in, on each side. */
interface Slot {
  readonly design: Rect;
  readonly built: Rect;
  /** The box that it is, or lies in. Undefined for the screen. */
  readonly owner: Placed | undefined;
  readonly intruders: readonly Rect[];
  /** Its size is settled outside it. Otherwise it follows its content. */
  readonly isGiven: boolean;
  readonly play: number;
  readonly isOpen?: boolean | undefined;
  /** Something that is missing had a part in its size, so where the rest is aligned in it cannot be told. */
  readonly isLoose?: boolean | undefined;
}

/** A sign that stands for an icon is not centred in its glyph, in px. */
const SIGN_PLAY = 4;

function growthOf({ design, built }: Pick<Placed, "design" | "built">, axis: Axis): number {
  return sizeOf(built, axis) - sizeOf(design, axis);
}

function between(from: number, to: number, axis: Axis, boxes: readonly Rect[]): boolean {
  return boxes.some((box) => Math.min(to, endOf(box, axis)) - Math.max(from, box[axis]) > 0.5);
}

/** Measures every inset, gap and size against the design's, and keeps the causes apart from their consequences. */
export class Layout {
  readonly measured: Length[] = [];
  readonly causes: Length[] = [];
  readonly #sheet: Sheet;

  constructor(sheet: Sheet, ownLines: ReadonlySet<Match>, axes: readonly Axis[]) {
    this.#sheet = sheet;
    const content = placeContent(sheet, undefined, ownLines);
    const [design, built] = [sheet.design.inventory.screen.box, sheet.built.inventory.screen.box];
    const screen = { design, built, owner: undefined, intruders: intrudersIn(sheet, undefined), play: 0 };
    const isReached = ({ design: row }: Match): boolean =>
      [row, ...sheet.design.around(row)].every((each) => isInPlace(sheet, each));
    // A box that is out of place, or in one that is, is still measured inside.
    const strays = sheet.matches
      .filter((match) => isBox(match.design) && !isReached(match))
      .filter(({ design: row }) => [row, sheet.design.parentOf(row)].some((each) => each && !isInPlace(sheet, each)))
      .map((match) => placeRow(sheet, match, ownLines));
    for (const axis of axes) {
      if (content) this.#lay(content, axis, { ...screen, isGiven: true, isOpen: axis === "y" });
      for (const stray of strays) this.#enter(stray, axis, true);
    }
  }

  #enter(box: Placed, axis: Axis, isGiven: boolean): void {
    const { design, built, content, intruders } = box;
    if (content) this.#lay(content, axis, { design, built, owner: box, intruders, isGiven, play: 0 });
  }

  #lay(placed: Placed, axis: Axis, slot: Slot): void {
    if (placed.match) this.#chain([placed], [], axis, slot);
    else if (placed.group.axis === axis) this.#chain(placed.parts, placed.holes, axis, slot);
    else if (slot.isGiven && !slot.isOpen) this.#across(placed, axis, slot);
    else this.#chain([placed], [], axis, slot, true);
  }

  /** Parts that stand side by side across the axis each have the whole slot. */
  #across(placed: Placed, axis: Axis, around: Slot): void {
    const isShortened = [placed, ...placed.parts].some(
      (each) => sizeOf(each.whole, axis) > sizeOf(each.design, axis) + 0.5,
    );
    const isLoose = axis === "y" && isShortened && (!around.isGiven || growthOf(around, axis) !== 0);
    const slot = { ...around, isLoose };
    const from = this.causes.length;
    const growths = placed.parts.map((part) => (this.#isElastic(part, axis) ? 0 : growthOf(part, axis)));
    for (const part of placed.parts) {
      if (slot.isGiven) {
        this.#lay(part, axis, slot);
        continue;
      }
      const grown = growthOf(slot, axis);
      const room = grown > 0 ? Math.min(grown, Math.max(0, ...growths)) : Math.max(grown, Math.min(0, ...growths));
      // Growth that no part accounts for is a part out of line, and moves the edges that the design does not align.
      const alignment = this.#sheet.design.nodes[placed.group.node]?.style["align-items"] ?? "";
      const share = alignment === "center" ? 0.5 : alignment.endsWith("end") ? 1 : 0;
      const size = axis === "x" ? "width" : "height";
      const start = slot.built[axis] + (grown - room) * share;
      const inner = {
        ...slot,
        built: { ...slot.built, [axis]: start, [size]: sizeOf(slot.design, axis) + room },
        play: room,
      };
      if (part.match || part.group.axis === axis) this.#lay(part, axis, inner);
      else this.#chain([part], [], axis, inner, true);
    }
    // Where each is out of line with the others, the one that moved least is where it belongs.
    const shifts = this.causes
      .slice(from)
      .filter(({ item, role }) => role !== "size" && role !== "gap" && placed.parts.includes(item));
    if (slot.isGiven || new Set(shifts.map(({ item }) => item)).size < Math.max(2, placed.parts.length)) return;
    const travel = ({ item }: Length): number => Math.abs(item.built[axis] - item.design[axis]);
    const least = Math.min(...shifts.map(travel));
    const settled = shifts.filter((each) => travel(each) <= least + 0.5);
    if (settled.length < shifts.length) for (const shift of settled) this.causes.splice(this.causes.indexOf(shift), 1);
  }

  /** `isWhole`: the one item is a group across the axis, taken as a block before its parts are. */
  #chain(items: readonly Placed[], holes: readonly Rect[], axis: Axis, slot: Slot, isWhole = false): void {
    const { owner, isOpen = false } = slot;
    const { length: tolerance } = this.#sheet.tolerances;
    const lengths: Length[] = [];
    const space = (role: Length["role"], item: Placed, previous?: Placed, next?: Placed): Length => {
      const ends = (side: "design" | "built"): [number, number] => [
        previous ? endOf(previous[side], axis) : slot[side][axis],
        next ? next[side][axis] : endOf(slot[side], axis),
      ];
      const [[from, to], [start, end]] = [ends("design"), ends("built")];
      const isLevel = (box: Rect): boolean => axis === "y" || items.some(({ built }) => overlapOf(box, built, "y") > 0);
      const isRagged = (previous && endOf(previous.whole, axis) > from + 0.5) || (next && next.whole[axis] < to - 0.5);
      const isSigned = [previous && edgeOf(previous, axis, true), next && edgeOf(next, axis, false)].some(
        (leaf) => !leaf?.match?.design.words !== !leaf?.match?.built.words,
      );
      const stroke = previous && next ? 0 : this.#strokeOf(owner);
      const isUpset = between(from, to, axis, holes) || between(start, end, axis, slot.intruders.filter(isLevel));
      return {
        ...{ role, axis, item, owner, design: to - from, built: end - start },
        previous: role === "gap" ? previous : undefined,
        tolerance: Math.max(tolerance, stroke, isSigned ? SIGN_PLAY : 0),
        isElastic: to - from > setSpace(this.#sheet, [previous, next, owner], axis) + 2,
        isFree: isRagged === true || (slot.isLoose === true && role !== "gap") || isUpset,
      };
    };
    for (const [at, item] of items.entries()) {
      lengths.push(space(at === 0 ? "lead" : "gap", item, items[at - 1], item));
      const [design, built] = [sizeOf(item.design, axis), sizeOf(item.built, axis)];
      const isElastic = this.#isElastic(item, axis);
      const isFree = item.match ? this.#followsContent(item, axis) : !isElastic;
      lengths.push({ role: "size", axis, item, owner, design, built, tolerance, isFree, isElastic });
      if (at === items.length - 1) lengths.push(space("trail", item, item, undefined));
    }
    const causes = causesAmong(lengths, slot.isGiven && !isOpen ? growthOf(slot, axis) : 0, slot.play, isOpen);
    this.measured.push(...(isOpen ? lengths.slice(0, -1) : lengths));
    // The size of a group, or of a box that hugs it, is the sum of what is in it, and the cause is found there.
    const handedOn = causes.filter(
      ({ role, item }) => role === "size" && (!item.match || this.#isStretched(item, axis)),
    );
    this.causes.push(...causes.filter((cause) => !handedOn.includes(cause)));
    for (const size of lengths.filter(({ role }) => role === "size")) {
      const { item } = size;
      const isGiven = !size.isFree && !handedOn.includes(size);
      const inner = { design: item.design, built: item.built, owner, intruders: slot.intruders, play: 0 };
      if (item.match) this.#enter(item, axis, isGiven);
      else if (!isWhole && item.group.axis === axis) this.#lay(item, axis, { ...inner, isGiven });
      else this.#across(item, axis, { ...inner, isGiven });
    }
  }

  /** A design's stroke takes no room and a border does, and either reading of the padding inside it is faithful. */
  #strokeOf(box: Placed | undefined): number {
    const [drawn, built] = [box?.match?.design, box?.match?.built].map((row) => row?.surface?.strokes[0]?.width ?? 0);
    return Math.max(drawn ?? 0, built ?? 0);
  }

  #isElastic(item: Placed, axis: Axis): boolean {
    const { nodes } = this.#sheet.design;
    const { match, content, group, design } = item;
    if (match?.design.words) return false;
    if (match?.design.kind === "divider") return sizeOf(design, axis) > sizeOf(design, axis === "x" ? "y" : "x");
    if (match) return sizingOf(nodes, group.node, axis, content?.design) === "fill" || this.#isStretched(item, axis);
    const node = nodes[group.node];
    if (!node || sizingOf(nodes, group.node, axis, design) !== "fill") return false;
    return sizeOf(design, axis) >= roomIn(node, axis) - 1;
  }

  /** How much each inset of a box's content has changed. One beside something missing or extra has not. */
  #insetChanges(box: Placed, axis: Axis): [number, number] {
    const { content, design, built, intruders } = box;
    if (!content) return [0, 0];
    const isLeadFree =
      content.whole[axis] < content.design[axis] - 0.5 || between(built[axis], content.built[axis], axis, intruders);
    const isTrailFree =
      endOf(content.whole, axis) > endOf(content.design, axis) + 0.5 ||
      between(endOf(content.built, axis), endOf(built, axis), axis, intruders);
    const lead = content.built[axis] - built[axis] - (content.design[axis] - design[axis]);
    const trail = growthOf(box, axis) - growthOf(content, axis) - lead;
    const slack = Math.max(this.#sheet.tolerances.length / 2, this.#strokeOf(box)) + 0.3;
    return [isLeadFree || Math.abs(lead) <= slack ? 0 : lead, isTrailFree || Math.abs(trail) <= slack ? 0 : trail];
  }

  /** Only its far edge has moved, as when a taller neighbour stretches it. */
  #isStretched(box: Placed, axis: Axis): boolean {
    const [lead, trail] = this.#insetChanges(box, axis);
    const isHugging = sizingOf(this.#sheet.design.nodes, box.group.node, axis, box.content?.design) === "hug";
    return axis === "y" && isHugging && lead === 0 && trail > 0 && box.match?.design.kind === "container";
  }

  #followsContent(item: Placed, axis: Axis): boolean {
    const { match, content, design, built, group } = item;
    if (!match || match.design.words || match.built.words) return true;
    if (match.design.kind === "divider" || match.built.kind === "divider") return !this.#isElastic(item, axis);
    const sizing = sizingOf(this.#sheet.design.nodes, group.node, axis, content?.design);
    if (!content) {
      const isEmptied = this.#sheet.design.childrenOf(match.design).length > 0 && !match.built.isNative;
      // A picture that keeps its shape is as high as its width makes it.
      const isScaled =
        axis === "y" &&
        match.built.kind === "image" &&
        Math.abs(built.height - (design.height * built.width) / design.width) <= 1;
      return (isEmptied && (axis === "y" || sizing === "hug")) || (isScaled && Math.abs(growthOf(item, "x")) > 1);
    }
    const keepsInsets = this.#insetChanges(item, axis).every((change) => change === 0);
    const isControl = [match.design, match.built].some(({ kind }) => kind === "button" || kind === "field");
    if (sizing === "hug")
      return keepsInsets || !(isControl || content.match?.design.words || this.#isStretched(item, axis));
    const spans = (leaf: Placed): boolean =>
      leaf.match?.design.kind !== "divider" &&
      this.#isElastic(leaf, axis) &&
      sizeOf(leaf.design, axis) >= sizeOf(content.design, axis);
    if (!keepsInsets || content.leaves.some(spans)) return false;
    const texts = content.leaves.reduce((sum, leaf) => sum + (leaf.match?.design.words ? growthOf(leaf, axis) : 0), 0);
    const isUpset = item.intruders.length > 0 || !holds(content.design, content.whole);
    return axis === "y"
      ? Math.abs(growthOf(content, axis)) > 0.5 || isUpset
      : (sizing === "fixed" && isUpset) || (texts !== 0 && Math.abs(texts - growthOf(item, axis)) <= 1);
  }
}
