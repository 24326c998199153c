import type { TextLine } from "../../../model/capture.ts";
import { code } from "../../../model/message.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, quoted, renderedTell, rightOf, type Spot } from "../rendered-page.ts";

const LEAST = 16;

export default defineDetector(
  renderedTell({
    name: "text-overflow",
    summary: "reports text that passes the side of its box",
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      for (const node of nodes) {
        const { rows, box, clip, style, index } = node;
        if (
          style["overflow-x"] !== "visible" ||
          style.transform !== "none" ||
          box.width < 2 ||
          node.above?.tag === "svg"
        )
          continue;
        const excessOf = (row: TextLine): number =>
          Math.max(Math.min(rightOf(row), rightOf(clip)) - rightOf(box), box.x - Math.max(row.x, clip.x));
        const excess = rows.reduce((most, row) => Math.max(most, excessOf(row)), 0);
        if (excess < LEAST || isInScroller(node)) continue;
        yield {
          node: index,
          blame: [
            { node: index, property: "text-wrap-mode" },
            { node: index, property: "width" },
          ],
          violation: `${quoted(node)} runs ${Math.round(excess)}px out of its box`,
          remedy: `let it wrap, with ${code("overflow-wrap: anywhere")} if need be, or let the box grow`,
        };
      }
    },
  }),
);

function isInScroller({ above }: Drawn): boolean {
  for (let at = above; at && at.tag !== "body"; at = at.above)
    if (/auto|scroll/.test(at.style["overflow-x"] ?? "")) return true;
  return false;
}
