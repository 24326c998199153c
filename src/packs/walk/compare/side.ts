import type { RenderedNode } from "../../../model/capture.ts";
import { append, memoize } from "../../../model/collections.ts";
import { areaOf, lineage } from "../../../model/geometry.ts";
import { code, listOf } from "../../../model/message.ts";
import { selectorOf } from "../../../model/rendered-nodes.ts";
import { holds, holdsMiddle, type Inventory, isBox, type Row } from "./rows.ts";

/** The rows of one side that count, each with the box that it lies in. */
export class Side {
  readonly inventory: Inventory;
  readonly nodes: readonly RenderedNode[];
  readonly rows: readonly Row[];
  readonly #parents = new Map<Row, Row | undefined>();
  readonly #children = new Map<Row | undefined, Row[]>();
  readonly #twins = memoize((signature: string) => this.rows.filter((row) => this.signatureOf(row) === signature));

  constructor(inventory: Inventory, rows: readonly Row[]) {
    this.inventory = inventory;
    this.nodes = inventory.screen.nodes;
    this.rows = rows;
    const boxes = rows.filter(isBox);
    const byNode = new Map(boxes.flatMap((box) => box.nodes.map((node) => [node, box] as const)));
    const orderOf = ({ node }: Row): number => this.nodes[node]?.paintOrder ?? 0;
    const isUnder = (a: Row, b: Row): boolean => (orderOf(a) - orderOf(b) || a.node - b.node) < 0;
    for (const row of rows) {
      const line = lineage(this.nodes, row.node).flatMap((node) => byNode.get(node) ?? []);
      let parent = line.find((box) => box !== row);
      // A shape that is merely drawn behind it holds it just as well.
      for (const box of boxes) {
        const isBehind = isUnder(box, row) && !(parent && isUnder(box, parent));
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

  /** Equal for the elements in one place of a repeated card or row. */
  pathOf(node: number): string {
    return lineage(this.nodes, node)
      .map((at) => `${this.nodes[at]?.tag}.${this.nodes[at]?.attributes.class?.split(" ")[0]}`)
      .join("<");
  }

  /** What a row is, whatever its place: its words, its icon's name or its drawing. */
  signatureOf({ kind, words, names = [], nodes, node }: Row): string {
    const drawn = nodes.map((at) => this.nodes[at]?.attributes.d ?? this.nodes[at]?.attributes.src).find(Boolean);
    return `${kind} ${(words?.key ?? names[0] ?? drawn ?? selectorOf(this.nodes, node)).slice(0, 60)}`;
  }

  /** Names a design's component in a way that an edit to the page does not change. */
  keyOf(row: Row): string {
    const id = this.attribute(row, "data-design-id");
    if (id) return `${row.kind} ${id}`;
    const nth = this.#twins(this.signatureOf(row)).indexOf(row);
    return `${this.signatureOf(row)}${nth > 0 ? ` ${nth}` : ""}`;
  }

  /** The shortest chain of tags and classes that finds these elements and no other, if there is one. */
  selectorFor(members: readonly number[]): string | undefined {
    const namesOf = (at: number): string[] => {
      const { tag = "", attributes: { id, class: classes = "" } = {} } = this.nodes[at] ?? {};
      const names = [...(id ? [`#${id}`] : []), ...classes.split(/\s+/).map((name) => `.${name}`)];
      return [tag, ...names.filter((name) => /^[#.][a-z_][\w-]*$/i.test(name))];
    };
    const lines = members.map((node) => lineage(this.nodes, node).map(namesOf));
    const steps = (lines[0] ?? []).map((names, up) =>
      names.filter((name) => lines.every((line) => line[up]?.includes(name))),
    );
    let others = [...this.nodes.keys()].filter((at) => !members.includes(at));
    for (const [up, names] of steps.entries()) {
      others = others.filter((at) => at !== -1 && names.every((name) => namesOf(at).includes(name)));
      const selector = steps
        .slice(0, up + 1)
        .reverse()
        .map((step) => step.join("") || "*")
        .join(" > ");
      // A bare tag would also hide what the page gains later.
      if (others.length === 0 && /[#.]/.test(selector)) return selector.length <= 120 ? selector : undefined;
      others = others.map((at) => this.nodes[at]?.parent ?? -1);
    }
    return undefined;
  }

  /** "the text `a`", or "the text `a`, the icon `b` and 3 more". */
  names(rows: readonly Row[]): string {
    const ordered = rows.toSorted((a, b) => Number(a.kind === "divider") - Number(b.kind === "divider"));
    return listOf(
      ordered.map((row, at) => (at < 3 ? this.name(row) : "")),
      "and",
      3,
    );
  }

  /** As a message names it: "the button `Pay now`". */
  name(row: Row | undefined): string {
    if (!row) return "the screen";
    const inner = isBox(row)
      ? this.rows.find(({ words, box }) => words && holdsMiddle(row.box, box))?.words?.text
      : undefined;
    const given = this.attribute(row, "data-name") ?? row.names?.[0] ?? this.attribute(row, "alt");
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
