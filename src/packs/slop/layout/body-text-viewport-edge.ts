import type { Capture } from "../../../model/capture.ts";
import { groupBy } from "../../../model/collections.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, lengthOfText, quoted, renderedTell, rightOf, type Spot } from "../rendered-page.ts";

const GUTTER = 16;

export default defineDetector(
  renderedTell({
    name: "body-text-viewport-edge",
    summary: "reports paragraphs that come within 16px of the window's edge",
    *find(nodes: readonly Drawn[], { view }: Capture): Generator<Spot> {
      const touching = nodes.filter((node) => {
        const { tag, box, rows, floats } = node;
        const touches = rows.some(
          (row) =>
            row.x >= 0 && rightOf(row) <= view.width && Math.min(row.x, view.width - rightOf(row)) < GUTTER - 0.5,
        );
        return /^(p|li)$/.test(tag) && !floats && lengthOfText(node) > 40 && box.width > view.width / 2 && touches;
      });
      // One container without padding is one thing to mend.
      for (const [first] of groupBy(touching, ({ parent }) => parent).values()) {
        if (!first) continue;
        yield {
          node: first.index,
          violation: `${quoted(first)} comes within ${GUTTER}px of the window's edge`,
          remedy: `give its container at least ${GUTTER}px of padding at the sides`,
        };
      }
    },
  }),
);
