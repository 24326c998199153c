import type { Capture } from "../../../model/capture.ts";
import { defineDetector } from "../../detector.ts";
import { bottomOf, type Drawn, isInFlow, renderedTell, type Spot } from "../rendered-page.ts";

const [TALL, LEAST_SHARE] = [1.4, 0.25];

export default defineDetector(
  renderedTell({
    name: "first-viewport-column-overflow",
    summary: "reports an opening pair of columns of which one is far taller than the window",
    *find(nodes: readonly Drawn[], { view }: Capture): Generator<Spot> {
      for (const row of nodes.filter(
        ({ style, box }) =>
          /flex|grid/.test(style.display ?? "") && box.y < view.height / 2 && box.width >= view.width / 2,
      )) {
        const columns = row.children.filter(
          (child) =>
            isInFlow(child) &&
            child.box.width >= row.box.width * LEAST_SHARE &&
            child.box.y < view.height &&
            !/^(nav|aside)$/.test(child.tag) &&
            !child.floats,
        );
        const tall = columns.find((column) => contentHeight(column) > view.height * TALL);
        const short =
          tall &&
          columns.find(
            (column) =>
              contentHeight(column) <= view.height &&
              Math.abs(column.box.x - tall.box.x) > 1 &&
              !column.children.some(({ floats }) => floats),
          );
        if (!tall || !short) continue;
        yield {
          node: tall.index,
          violation: `one opening column is ${Math.round(contentHeight(tall))}px tall, beside one of ${Math.round(contentHeight(short))}px`,
          remedy: "move the long content below the opening, or make the short column sticky",
        };
      }
    },
  }),
);

/** A column is stretched to its row, so its own box says nothing. */
function contentHeight({ box, children, rows }: Drawn): number {
  const parts = [...children.filter(isInFlow).map((child) => child.box), ...rows];
  return parts.length === 0
    ? box.height
    : parts.reduce((most, part) => Math.max(most, bottomOf(part)), 0) -
        parts.reduce((least, part) => Math.min(least, part.y), Infinity);
}
