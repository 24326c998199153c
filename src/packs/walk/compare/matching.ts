import type { Rect } from "../../../model/capture.ts";
import { append, groupBy, memoize } from "../../../model/collections.ts";
import { areaOf, descendants, lineage } from "../../../model/geometry.ts";
import { iconKey, isValue, lookOf, unlikeness } from "./likeness.ts";
import { type Axis, endOf, holdsMiddle, type Inventory, isBox, middleOf, overlapOf, type Row } from "./rows.ts";
import { isSymbol } from "./texts.ts";

export interface Match {
  readonly design: Row;
  readonly built: Row;
  /** By an id, or by a text or a name that each side has once. */
  readonly isCertain: boolean;
}

/** How far from where its neighbours put it a counterpart is looked for, in px, nearest first. */
const REACHES = [6, 24, 64, Infinity];
const MOST_ROUNDS = 12;
const MOST_ANCHORS = 4;
/** Over this many rows, a small drift adds up to a whole row, and places mislead. */
const LONG_RUN = 8;

function shiftsOf(design: Rect, built: Rect, axis: Axis): number[] {
  return [
    built[axis] - design[axis],
    middleOf(built, axis) - middleOf(design, axis),
    endOf(built, axis) - endOf(design, axis),
  ];
}

function leastApart(these: readonly number[], those: readonly number[]): number {
  let least = Infinity;
  for (const a of these) for (const b of those) least = Math.min(least, Math.abs(a - b));
  return least;
}

class Matching {
  readonly matches: Match[] = [];
  readonly #design: Inventory;
  readonly #built: Inventory;
  readonly #taken = new Set<Row>();
  /** The matches at or below each node of the design. */
  readonly #below = new Map<number, Match[]>();
  readonly #textsIn = memoize((row: Row): number => {
    const { rows } = this.#design.rows.includes(row) ? this.#design : this.#built;
    return isBox(row) ? rows.filter(({ words, box }) => words && holdsMiddle(row.box, box)).length : 0;
  });

  constructor(design: Inventory, built: Inventory) {
    this.#design = design;
    this.#built = built;
  }

  /** A band of cards is not one of its cards, however alike the two are painted. */
  #holdAlike(design: Row, built: Row): boolean {
    const [a, b] = [this.#textsIn(design), this.#textsIn(built)];
    return Math.max(a, b) <= Math.min(a, b) * 2 + 2;
  }

  #open({ rows }: Inventory): Row[] {
    return rows.filter((row) => !this.#taken.has(row));
  }

  #take(design: Row | undefined, built: Row | undefined, isCertain = false): boolean {
    if (!design || !built || this.#taken.has(design) || this.#taken.has(built)) return false;
    const match = { design, built, isCertain };
    this.#taken.add(design).add(built);
    this.matches.push(match);
    for (const node of lineage(this.#design.screen.nodes, design.node)) append(this.#below, node, match);
    return true;
  }

  #takeCheapest(offers: { design: Row; built: Row; cost: number }[]): boolean {
    return offers.sort((a, b) => a.cost - b.cost).filter(({ design, built }) => this.#take(design, built)).length > 0;
  }

  /** `data-design-id` holds a node's id or its name, on the element itself or on a wrapper of it. */
  byId(): void {
    const [drawn, built] = [this.#design.screen.nodes, this.#built.screen.nodes];
    const named = new Map<string, number[]>();
    for (const [at, { attributes }] of drawn.entries()) {
      const { "data-design-id": id, "data-name": name } = attributes;
      for (const each of new Set([id, id?.split("/").at(-1), name])) if (each) append(named, each, at);
    }
    const within = (inventory: Inventory, node: number): Row[] => {
      const last = descendants(inventory.screen.nodes, node).at(-1) ?? node;
      return this.#open(inventory).filter((row) => row.nodes.some((at) => at >= node && at <= last));
    };
    // From the last, so that an inner element's id is settled before its wrapper's.
    const claims = [...built.entries()].filter(([, { attributes }]) => attributes["data-design-id"]).slice(0, 2000);
    for (const [at, { attributes }] of claims.reverse()) {
      const node = named.get(attributes["data-design-id"] ?? "")?.pop();
      if (node === undefined) continue;
      const [these, those] = [within(this.#design, node), within(this.#built, at)];
      const own = these.find((row) => isBox(row) && row.nodes.includes(node) && !row.isFaint);
      const box = those.find((row) => isBox(row) && (row.nodes.includes(at) || !row.isFaint));
      this.#take(own, box, true);
      for (const isOfKind of [(row: Row) => row.words, (row: Row) => row.kind === "icon"]) {
        const [a, b] = [these.filter(isOfKind), those.filter(isOfKind)];
        if (a.length === 1 && b.length === 1) this.#take(a[0], b[0], true);
      }
    }
  }

  /** A text, or the name of an icon, that each side has once. */
  byText(): void {
    // Values are equal by chance, unless the page shows the design's own data.
    const [drawn = [], shown = []] = [this.#design, this.#built].map(({ rows }) =>
      rows.filter(isValue).map(({ words }) => words?.key),
    );
    const isSample = drawn.filter((key) => shown.includes(key)).length >= Math.min(drawn.length, shown.length) * 0.75;
    const isTelling = (row: Row): boolean =>
      !isSymbol(row) && (!isValue(row) || (isSample && (row.words?.key.length ?? 0) > 2));
    const keyOf = (row: Row, { screen }: Inventory): string | undefined => {
      const name = row.names?.[0] ?? screen.nodes[row.node]?.attributes["data-name"];
      return row.kind === "icon" ? name && `\0${iconKey(name)}` : isTelling(row) ? row.words?.key : undefined;
    };
    const keyed = (side: Inventory): Map<string | undefined, Row[]> =>
      groupBy(this.#open(side), (row) => keyOf(row, side));
    const built = keyed(this.#built);
    built.delete(undefined);
    for (const [key, rows] of keyed(this.#design)) {
      if (rows.length === 1 && built.get(key)?.length === 1) this.#take(rows[0], built.get(key)?.[0], true);
    }
  }

  /** A long run of data, where both sides have texts of the same looks in the same order, and all that is known agrees. */
  bySequence(): void {
    const [drawn = [], shown = []] = [this.#design, this.#built].map(({ rows }) => rows.filter(({ words }) => words));
    const partners = new Map(this.matches.map(({ design, built }) => [design, built]));
    const keys = new Set(shown.filter((row) => !isValue(row)).map(({ words }) => words?.key));
    const fits = (row: Row, at: number): boolean => {
      const other = shown[at];
      if (!other || this.#taken.has(row) || this.#taken.has(other)) return partners.get(row) === other;
      const isSpokenFor = keys.has(row.words?.key) && row.words?.key !== other.words?.key;
      return !isSpokenFor && lookOf(row) === lookOf(other) && overlapOf(row.box, other.box, "x") > 0;
    };
    const isLong = drawn.filter((row) => !this.#taken.has(row)).length >= LONG_RUN;
    if (isLong && drawn.length === shown.length && drawn.every(fits))
      for (const [at, row] of drawn.entries()) this.#take(row, shown[at]);
  }

  /** Boxes that hold the same things. A faint one stands in only where nothing else does. */
  byContent(withFaint: boolean): boolean {
    const contents = (side: "design" | "built", inventory: Inventory): [Row, Set<Match>][] =>
      this.#open(inventory)
        .filter((row) => isBox(row) && (withFaint || !row.isFaint))
        .map((row): [Row, Set<Match>] => {
          const isInside = ({ [side]: other }: Match): boolean =>
            other.kind !== "divider" && areaOf(other.box) < areaOf(row.box) && holdsMiddle(row.box, other.box);
          return [row, new Set(this.matches.filter(isInside))];
        })
        .filter(([, inside]) => inside.size > 0);
    const candidates = contents("built", this.#built);
    const offers = contents("design", this.#design).flatMap(([design, these]) =>
      candidates.flatMap(([built, those]) => {
        let shared = 0;
        for (const match of these.size < those.size ? these : those)
          if (these.has(match) && those.has(match)) shared += 1;
        const overlap = shared / (these.size + those.size - shared);
        if (overlap < 0.5 || (design.isFaint && built.isFaint)) return [];
        const apart = Math.abs(Math.log(areaOf(design.box) / areaOf(built.box)));
        const mustFit =
          design.isFaint ||
          built.isFaint ||
          design.isOptional ||
          built.isOptional ||
          overlap < 1 ||
          !this.#holdAlike(design, built);
        const cost = (1 - overlap) * 4 + apart + (lookOf(design) === lookOf(built) ? 0 : 0.1);
        return mustFit && apart > 1 ? [] : [{ design, built, cost }];
      }),
    );
    return this.#takeCheapest(offers);
  }

  /** The matched rows that the design groups most closely with this one, and how far up that group is. */
  #anchorsOf(row: Row): { anchors: Match[]; doubt: number } {
    const line = lineage(this.#design.screen.nodes, row.node);
    const level = line.findIndex((node) => this.#below.has(node));
    const distance = ({ design: { box } }: Match): number =>
      Math.hypot(middleOf(box, "x") - middleOf(row.box, "x"), 3 * (middleOf(box, "y") - middleOf(row.box, "y")));
    const anchors = (this.#below.get(line[level] ?? -1) ?? [])
      .toSorted((a, b) => distance(a) - distance(b))
      .slice(0, MOST_ANCHORS);
    return { anchors, doubt: Math.min(4, Math.max(0, level)) * 3 };
  }

  /** What stands where its neighbours say that it should. */
  byPlace(reach: number): boolean {
    const [designs = [], builts = []] = [this.#design, this.#built].map((side) =>
      this.#open(side).filter((row) => !row.isFaint),
    );
    const keysOf = (rows: readonly Row[]): Set<string | undefined> => new Set(rows.map(({ words }) => words?.key));
    const [wanted, offered] = [keysOf(designs), keysOf(builts)];
    const [from, to] = [this.#design.screen.box, this.#built.screen.box];
    const filled = new Set([
      ...designs.filter((row) => this.#holdsMatch(row, "design")),
      ...builts.filter((row) => this.#holdsMatch(row, "built")),
    ]);
    const offers = designs.flatMap((design) => {
      const { anchors, doubt } = this.#anchorsOf(design);
      const across = anchors.flatMap((each) => shiftsOf(each.design.box, each.built.box, "x"));
      const down = anchors.flatMap((each) => shiftsOf(each.design.box, each.built.box, "y"));
      const holder = anchors.find((each) => isBox(each.design) && holdsMiddle(each.design.box, design.box));
      return builts.flatMap((built) => {
        const dy = leastApart(anchors.length > 0 ? down : [to.y - from.y], shiftsOf(design.box, built.box, "y"));
        const unlike = dy > reach || (filled.has(design) && filled.has(built)) ? undefined : unlikeness(design, built);
        if (unlike === undefined || !this.#holdAlike(design, built)) return [];
        const shifts = shiftsOf(design.box, built.box, "x");
        // Its place on the screen counts for less than its place beside its neighbours.
        const onScreen = leastApart([to.x - from.x], shifts) + (anchors.length > 0 ? 3 : 0);
        const dx = Math.min(leastApart(across, shifts), onScreen);
        const apart = dy + dx + (holder && !holdsMiddle(holder.built.box, built.box) ? 8 : 0);
        const isSameText = design.words !== undefined && design.words.key === built.words?.key;
        if (design.words && built.words && !isSameText) {
          const hasEqual = (row: Row, keys: Set<string | undefined>): boolean =>
            keys.has(row.words?.key) && (!isValue(row) || unlike > 2);
          const isSpokenFor = hasEqual(design, offered) || hasEqual(built, wanted);
          if (isSpokenFor || dy > 24 || (apart > 24 && unlike > 2)) return [];
        }
        const isNear = dy <= 12 || (holder !== undefined && holdsMiddle(holder.built.box, built.box));
        const isTwin = isSameText || (unlike < 3 && (isNear || design.kind === "image"));
        const isWithin = reach === Infinity ? isTwin : apart + unlike / 2 <= reach;
        return isWithin ? [{ design, built, cost: apart + unlike + doubt }] : [];
      });
    });
    return this.#takeCheapest(offers);
  }

  /** A box with something matched in it is known by that, and not by its place. */
  #holdsMatch(row: Row, side: "design" | "built"): boolean {
    return (
      isBox(row) &&
      this.matches.some(({ [side]: { box } }) => areaOf(box) < areaOf(row.box) && holdsMiddle(row.box, box))
    );
  }
}

/** Pairs each row of the design with its counterpart: by id, then by text, then by what it holds and where it is. */
export function matchRows(design: Inventory, built: Inventory): Match[] {
  const matching = new Matching(design, built);
  matching.byId();
  matching.byText();
  matching.bySequence();
  for (const reach of REACHES) {
    for (let round = 0, isMoving = true; isMoving && round < MOST_ROUNDS; round += 1) {
      const [byContent, byPlace] = [matching.byContent(false), matching.byPlace(reach)];
      isMoving = byContent || byPlace;
    }
  }
  matching.byContent(true);
  return matching.matches.sort((a, b) => a.design.node - b.design.node);
}
