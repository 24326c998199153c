import type { Blame, RenderedNode } from "../../../model/capture.ts";
import { append } from "../../../model/collections.ts";
import { areaOf, lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { selectorOf } from "../../../model/rendered-nodes.ts";
import type { Tolerances, WalkKind, WalkNote } from "../../../model/walk.ts";
import type { Match } from "./matching.ts";
import { holds, holdsMiddle, type Inventory, isBox, type Row } from "./rows.ts";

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
}

/** A cell is blank when either value could not be had. */
export interface Entry {
  readonly check: string;
  readonly design: string | undefined;
  readonly measured: string | undefined;
  readonly agrees: boolean;
}

/** The rows of one side that count, each with the box that it lies in. */
export class Side {
  readonly inventory: Inventory;
  readonly nodes: readonly RenderedNode[];
  readonly rows: readonly Row[];
  readonly #parents = new Map<Row, Row | undefined>();
  readonly #children = new Map<Row | undefined, Row[]>();

  constructor(inventory: Inventory, rows: readonly Row[]) {
    this.inventory = inventory;
    this.nodes = inventory.screen.nodes;
    this.rows = rows;
    const boxes = rows.filter(isBox);
    const byNode = new Map(boxes.flatMap((box) => box.nodes.map((node) => [node, box] as const)));
    const orderOf = ({ node }: Row): number => this.nodes[node]?.paintOrder ?? 0;
    for (const row of rows) {
      const line = lineage(this.nodes, row.node).flatMap((node) => byNode.get(node) ?? []);
      let parent = line.find((box) => box !== row);
      // A shape that is merely drawn behind it holds it just as well.
      for (const box of boxes) {
        const isBehind = (orderOf(box) - orderOf(row) || box.node - row.node) < 0;
        const isBetween = areaOf(box.box) > areaOf(row.box) && (!parent || areaOf(box.box) < areaOf(parent.box));
        if (isBehind && isBetween && holds(box.box, row.box) && !lineage(this.nodes, box.node).includes(row.node))
          parent = box;
      }
      // No ring of boxes that each hold the next.
      if (parent && this.around(parent).includes(row)) parent = undefined;
      this.#parents.set(row, parent);
      append(this.#children, parent, row);
    }
  }

  parentOf(row: Row): Row | undefined {
    return this.#parents.get(row);
  }

  /** The boxes that it lies in, innermost first. */
  around(row: Row): Row[] {
    const line: Row[] = [];
    for (let box = this.parentOf(row); box; box = this.parentOf(box)) line.push(box);
    return line;
  }

  childrenOf(box: Row | undefined): readonly Row[] {
    return this.#children.get(box) ?? [];
  }

  /** The row and all that lies in it. */
  within(row: Row): Row[] {
    const all = [row];
    for (const each of all) all.push(...this.childrenOf(each));
    return all;
  }

  attribute({ nodes }: Row, name: string): string | undefined {
    return nodes.map((node) => this.nodes[node]?.attributes[name]).find((value) => value !== undefined);
  }

  /** As a message names it: "the button `Pay now`". */
  name(row: Row | undefined): string {
    if (!row) return "the screen";
    const inner = isBox(row)
      ? this.rows.find(({ words, box }) => words && holdsMiddle(row.box, box))?.words?.text
      : undefined;
    const given = this.attribute(row, "data-name") ?? this.attribute(row, "data-icon") ?? this.attribute(row, "alt");
    const isDrawn = this.attribute(row, "data-sizing") !== undefined;
    const label = row.words?.text ?? (row.kind === "button" ? (inner ?? given) : given);
    const isEdge = row.stroke !== undefined && areaOf(this.nodes[row.node]?.box ?? row.box) > areaOf(row.box) * 3;
    const owner = label ?? (isDrawn ? undefined : selectorOf(this.nodes, row.node));
    if (isEdge && owner) return `a border of ${code(owner, 40)}`;
    if (label) return `the ${row.kind} ${code(label, 40)}`;
    if (isDrawn && inner) return `the ${row.kind} around ${code(inner, 40)}`;
    const id = isDrawn ? this.attribute(row, "data-design-id") : selectorOf(this.nodes, row.node);
    return id ? `the ${row.kind} ${code(id, 40)}` : `an unnamed ${row.kind}`;
  }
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

  fill(row: Row, entry: Entry): void {
    append(this.cells, row, entry);
  }

  /** Fills a cell, and reports it if it disagrees. */
  check(match: Match, entry: Entry, report: Partial<Difference> = {}): void {
    const { check, design, measured, agrees } = entry;
    this.fill(match.design, entry);
    if (agrees || design === undefined || measured === undefined) return;
    this.report(match, {
      check,
      violation: `the ${check} of ${this.design.name(match.design)} is ${code(measured)}, and the design says ${code(design)}`,
      remedy: `make it ${code(design)}`,
      ...report,
    });
  }

  report(
    { design, built }: Match,
    said: Pick<Difference, "check" | "violation" | "remedy"> & Partial<Difference>,
  ): void {
    this.differences.push({
      kind: "deviation",
      design: [design],
      built: [built],
      node: built.node,
      suspects: [],
      ...said,
    });
  }
}
