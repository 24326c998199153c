import type { Blame } from "../../../model/capture.ts";
import { append } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Tolerances, WalkKind, WalkNote } from "../../../model/walk.ts";
import type { Match } from "./matching.ts";
import { commonAncestor, type Row } from "./rows.ts";
import type { Side } from "./side.ts";

/** A declaration that may be the cause, and the value that would mend it. */
export interface Suspect extends Blame {
  readonly wanted?: string | undefined;
  /** The property to write it in, where that is another. */
  readonly written?: string | undefined;
}

export interface Difference {
  readonly kind: WalkKind;
  readonly check: string;
  /** What it is about on each side, the chief one first. */
  readonly design: readonly Row[];
  readonly built: readonly Row[];
  /** The element of the page to report it at, when no suspect can be traced. */
  readonly node: number;
  readonly suspects: readonly Suspect[];
  readonly violation: string;
  readonly remedy: string;
  /** How far off, where that is a number. */
  readonly amount?: number | undefined;
  readonly isUnsure?: boolean | undefined;
  /** Listing its element under `ignore` would leave out nothing else. */
  readonly canIgnore?: boolean;
  /** The signature of what may only be standing in for a component that is lost. */
  readonly standIn?: string;
}

type Subject = { readonly [Key in "design" | "built"]?: Row | undefined };

/** The design's value, then the measured one. */
type Values = readonly (string | undefined)[];

/** Its rows on each side default to those of `subject`, and its node to the first on the page. */
export function about(
  subject: Subject,
  check: string,
  violation: string,
  remedy: string,
  more: Partial<Difference> = {},
): Difference {
  const [design = [], built = []] = [subject.design, subject.built].map((row) => (row ? [row] : []));
  return {
    kind: "deviation",
    check,
    design,
    built,
    node: built[0]?.node ?? 0,
    suspects: [],
    violation,
    remedy,
    ...more,
  };
}

export function suspectsIn({ nodes }: Row, properties: string[], wanted?: string, written?: string): Suspect[] {
  return properties.flatMap((property) => nodes.map((node) => ({ node, property, wanted, written })));
}

/** These properties of each node in turn, where there is no one value to ask for. */
export function blames(nodes: readonly number[], properties: readonly string[]): Suspect[] {
  return nodes.flatMap((node) => properties.map((property) => ({ node, property })));
}

export function sidesOf(matches: readonly Match[]): [design: Row[], built: Row[]] {
  return [matches.map(({ design }) => design), matches.map(({ built }) => built)];
}

export function both<T>({ design, built }: Match, read: (row: Row) => T): [design: T, built: T] {
  return [read(design), read(built)];
}

/** `property` is the one to blame and to write the design's value in, unless `written` and `wanted` say otherwise. */
interface Checked extends Partial<Difference>, Partial<Omit<Suspect, "node">> {
  /** By default, the two values must be equal. */
  readonly agrees?: boolean;
  /** The layer's property that gives the design's value, which may be unknown. */
  readonly key?: string;
}

/** A cell is blank when either value could not be had. */
export interface Entry {
  readonly check: string;
  readonly design: string | undefined;
  readonly measured: string | undefined;
  readonly agrees: boolean;
}

/** The inventory with its cells, as the checks fill them in. */
export class Sheet {
  readonly design: Side;
  readonly built: Side;
  readonly matches: readonly Match[];
  readonly tolerances: Tolerances;
  readonly cells = new Map<Row, Entry[]>();
  readonly ignored: WalkNote[] = [];
  differences: Difference[] = [];
  /** Design rows whose place is explained by a presence finding, and so is not measured. */
  readonly displaced = new Set<Row>();
  /** Properties that have the design's value, so that what declares them must stay as it is. */
  readonly sound: Suspect[] = [];
  /** Parts of a design's checkbox or slider, where the page has the browser's own. */
  readonly drawnByBrowser = new Set<Row>();
  readonly #byRow: ReadonlyMap<Row, Match>;

  constructor(design: Side, built: Side, matches: readonly Match[], tolerances: Tolerances) {
    this.design = design;
    this.built = built;
    this.matches = matches;
    this.tolerances = tolerances;
    this.#byRow = new Map(matches.flatMap((match) => [[match.design, match] as const, [match.built, match] as const]));
  }

  /** By a row of either side. */
  matchOf(row: Row | undefined): Match | undefined {
    return row && this.#byRow.get(row);
  }

  /** The page's nearest element around these counterparts. */
  holderOf(matches: readonly (Match | undefined)[]): number {
    const members = matches.map((match) => match?.built.node ?? -1);
    return commonAncestor(this.built.nodes, members);
  }

  fill(row: Row, check: string, [design, measured]: Values, agrees = design === measured): void {
    append(this.cells, row, { check, design, measured, agrees });
  }

  /** Fills a cell with the design's value and the measured one, and reports it if they disagree. */
  check(match: Match, check: string, [drawn, measured]: Values, how: Checked = {}): void {
    const { property, written = property, key = property, agrees = drawn === measured, ...rest } = how;
    const isUnknown = this.design
      .attribute(match.design, "data-unknown")
      ?.split(" ")
      .includes(key ?? "");
    const [design, wanted] = [isUnknown ? undefined : drawn, "wanted" in how ? how.wanted : drawn];
    const suspects = how.suspects ?? suspectsIn(match.built, property ? [property] : [], wanted, written);
    this.fill(match.design, check, [design, measured], agrees);
    if (design === measured) this.sound.push(...suspects.slice(0, 1));
    if (agrees || design === undefined || measured === undefined) return;
    const violation = `the ${check} of ${this.design.name(match.design)} is ${code(measured)}, and the design says ${code(design)}`;
    const remedy = written && wanted ? `give it ${code(`${written}: ${wanted}`)}` : `make it ${code(design)}`;
    this.report(match, check, violation, remedy, { ...rest, suspects });
  }

  report(...said: Parameters<typeof about>): void {
    this.differences.push(about(...said));
  }
}
