import type { Placed } from "./placement.ts";
import type { Axis } from "./rows.ts";

/** One of the lengths that, end to end, span a box: an inset, a size or a gap. */
export interface Length {
  readonly role: "lead" | "size" | "gap" | "trail";
  readonly axis: Axis;
  readonly item: Placed;
  /** What a gap follows. */
  readonly previous?: Placed | undefined;
  /** The box that it is measured in. Undefined for the screen. */
  readonly owner: Placed | undefined;
  readonly design: number;
  readonly built: number;
  readonly tolerance: number;
  /** Something else accounts for it: a row that is missing or extra, a text's length, or what a box holds. */
  readonly isFree: boolean;
  /** In the design it takes whatever room is left. */
  readonly isElastic?: boolean | undefined;
}

export function changeOf({ design, built }: Length): number {
  return built - design;
}

export function isOff(length: Length): boolean {
  // Layout rounds to 1/64 px.
  return !length.isFree && Math.abs(changeOf(length)) > length.tolerance + 0.05;
}

/** A change is likelier to be the cause where it is large beside the length, and where the design sets that. */
function weightOf(length: Length, pressure: number): number {
  const change = changeOf(length);
  const unexplained = change * pressure < 0 ? Math.abs(Math.abs(change) - Math.abs(pressure)) : Math.abs(change);
  // Hardly anything stretches a set height, so one that is off is a cause.
  if (length.role === "size" && length.axis === "y" && !length.isElastic) return Number.MAX_VALUE;
  const isSet = length.role !== "trail" && !length.isElastic;
  return (unexplained / (Math.abs(length.design) + 4)) * (isSet ? 4 : length.role === "lead" ? 1.1 : 1);
}

/**
 * In a box of a given size, one length cannot change alone: others give way. These are the changes that the rest do
 * not account for. `given` is how much the box itself is known to have grown, and `play` how much more room its
 * neighbours may have made. With `isOpen` the last length is the rest of a page, which may be anything.
 */
export function causesAmong(lengths: readonly Length[], given: number, play: number, isOpen: boolean): Length[] {
  const [lead, trail] = [lengths[0], lengths.at(-1)];
  const counted = isOpen ? lengths.slice(0, -1) : lengths;
  let open = counted.filter(isOff);
  let pressure = counted.reduce((total, length) => total + (isOff(length) ? 0 : changeOf(length)), -given);
  const causes = new Set<Length>();
  const places = new Map(lengths.map((length, at) => [length, at]));
  const spreads = new Set(open.filter(({ role }) => role === "gap").map((gap) => Math.sign(changeOf(gap))));
  const isSettled = (length: Length | undefined): boolean => !length || !isOff(length) || causes.has(length);
  const near = (a: number, b: number, { tolerance }: Length): boolean => Math.abs(a - b) <= tolerance + 0.05;

  // In a slot of a set size, what is centred or ends there takes its growth from the gaps beside it.
  const yieldsToNeighbour = (length: Length): boolean => {
    if (length.role === "size") return false;
    const at = places.get(length) ?? 0;
    const shares = (size: Length | undefined): number[] =>
      size && isSettled(size) ? [0, changeOf(size) / 2, changeOf(size)] : [0];
    return shares(lengths[at - 1]).some((a) =>
      shares(lengths[at + 1]).some((b) => near(-changeOf(length), a + b, length)),
    );
  };
  const yieldsTo = (length: Length, force: number): boolean => {
    const change = changeOf(length);
    if (change * force >= 0 || Math.abs(change) > Math.abs(force) + length.tolerance + 0.05) return false;
    const isSpread = spreads.has(Math.sign(change));
    const takesAll = [force, force / 2].some((share) => near(-change, share, length));
    if (length.role === "lead") return isSpread || takesAll || (length.isElastic === true && given !== 0);
    // A set size may follow its box on the page, but not a neighbour's text.
    if (length.role === "size") return length.isElastic === true || given !== 0 || causes.size > 0;
    if (length.role === "trail" || length.isElastic) return true;
    const allYield = [lead, trail].every((end) => end && isOff(end) && changeOf(end) * change > 0);
    return (isSettled(lead) && isSettled(trail)) || allYield;
  };
  const yields = (length: Length): boolean => {
    const takesPlay = length.role === "lead" || length.role === "trail" || (length.role === "size" && length.isElastic);
    return yieldsTo(length, pressure) || (takesPlay === true && play !== 0 && yieldsTo(length, pressure - play));
  };

  for (;;) {
    const pressed = open.filter((length) => !yieldsToNeighbour(length));
    const firm = pressed.filter((length) => !yields(length));
    const asked = Math.abs(pressed.reduce((total, length) => total + changeOf(length), 0));
    const slack = pressed.reduce((total, { tolerance }) => total + tolerance + 0.05, 0);
    const isCovered = asked <= Math.max(Math.abs(pressure), Math.abs(pressure - play)) + slack;
    const candidates = firm.length > 0 ? firm : isCovered ? [] : pressed;
    const [cause] = candidates.toSorted((a, b) => weightOf(b, pressure) - weightOf(a, pressure));
    if (!cause) return [...causes];
    causes.add(cause);
    pressure += changeOf(cause);
    open = open.filter((length) => length !== cause);
  }
}
