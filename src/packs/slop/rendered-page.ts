import type { Capture, Measure, Rect, RenderedNode, TextLine } from "../../model/capture.ts";
import { memoizeWeakly } from "../../model/collections.ts";
import { around } from "../../model/geometry.ts";
import { code } from "../../model/message.ts";
import { parseColor } from "../../syntax/values/color.ts";
import type { Sighting } from "../detector.ts";

/** A rendered node with its relatives at hand. */
export interface Drawn extends RenderedNode {
  readonly index: number;
  readonly above: Drawn | undefined;
  readonly children: readonly Drawn[];
  /** The lines of text that it lays out, its inline descendants' included. Empty on an inline box. */
  readonly rows: readonly TextLine[];
  /** It is, or lies in, something that is meant to cover the page: a fixed bar, a dialog, a menu. */
  readonly floats: boolean;
  /** It is, or lies in, a listing, a control or a drawing. */
  readonly isVerbatim: boolean;
}

/** One node on which a tell shows. Its subject is by default the tell's name. */
export interface Spot extends Omit<Sighting, "verdict" | "subject"> {
  readonly subject?: string;
}

interface RenderedTell {
  readonly name: string;
  readonly summary: string;
  readonly review?: boolean;
  find(nodes: readonly Drawn[], capture: Capture): Iterable<Spot>;
}

interface RenderedDefinition extends Pick<RenderedTell, "name" | "summary"> {
  readonly tier: "T2";
  readonly inputs: readonly never[];
  readonly measures: readonly Measure[];
  look(capture: Capture): Iterable<Sighting>;
}

const FLOATING_ROLE = /^((alert)?dialog|menu|listbox|tooltip)$/;

/** A detector over the main capture of each page. */
export function renderedTell({ name, summary, review, find }: RenderedTell): RenderedDefinition {
  return {
    name,
    summary,
    tier: "T2",
    inputs: [],
    measures: ["styles"],
    *look(capture: Capture): Generator<Sighting> {
      if (capture.purpose !== "main") return;
      for (const sighting of find(drawnOf(capture.nodes), capture))
        yield { subject: name, ...sighting, verdict: review ? "NEEDS_REVIEW" : "VIOLATION" };
    },
  };
}

const drawnOf = memoizeWeakly((nodes: readonly RenderedNode[]): readonly Drawn[] => {
  type Draft = Drawn & { children: Drawn[]; rows: TextLine[]; block: Draft | undefined };
  const all: Draft[] = [];
  for (const [index, node] of nodes.entries()) {
    const { tag, style, attributes, parent } = node;
    const above = all[parent];
    const floats =
      /^(fixed|sticky)$/.test(style.position ?? "") || tag === "dialog" || FLOATING_ROLE.test(attributes.role ?? "");
    const drawn: Draft = {
      ...node,
      index,
      above,
      children: [],
      rows: [],
      block: /^(inline|contents)$/.test(style.display ?? "") ? (above?.block ?? above) : undefined,
      floats: floats || above?.floats === true,
      isVerbatim: /^(pre|code|svg|textarea|select|button|math)$/.test(tag) || above?.isVerbatim === true,
    };
    above?.children.push(drawn);
    for (const line of node.visible ? node.lines : []) (drawn.block ?? drawn).rows.push(line);
    all.push(drawn);
  }
  for (const drawn of all) drawn.rows = joinRows(drawn.rows);
  return all;
});

/** Runs whose middles lie on one line become one row, read from left to right. */
function joinRows(runs: readonly TextLine[]): TextLine[] {
  const rows: [TextLine, ...TextLine[]][] = [];
  for (const run of runs.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && run.y + run.height / 2 < bottomOf(row[0])) row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => ({
    ...around(row[0], row),
    text: row
      .toSorted((a, b) => a.x - b.x)
      .map(({ text }) => text)
      .join("")
      .trim(),
  }));
}

export const bottomOf = ({ y, height }: Rect): number => y + height;
export const rightOf = ({ x, width }: Rect): number => x + width;
export const lengthOfText = ({ rows }: Drawn): number => rows.reduce((total, { text }) => total + text.length, 0);

export function isInFlow({ visible, style, box }: Drawn): boolean {
  return visible && box.height > 0 && !/^(absolute|fixed)$/.test(style.position ?? "");
}

export function fillAlpha({ style }: RenderedNode): number {
  return parseColor(style["background-color"] ?? "")?.alpha ?? 0;
}

/** How a message names it: by its first words. */
export function quoted({ rows, tag }: Drawn): string {
  return code(rows[0]?.text ?? tag, 40);
}

/** Its last two lines, if wrapping parted them. Where the last would have fitted above, the break was put there. */
export function wrappedEnd({ rows, box, children }: Drawn): { before: TextLine; last: TextLine } | undefined {
  const [before, last] = [rows.at(-2), rows.at(-1)];
  if (!before || !last || before.width + last.width < box.width * 0.9) return undefined;
  return children.some(({ tag }) => tag === "br") ? undefined : { before, last };
}
