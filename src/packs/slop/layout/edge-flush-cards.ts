import type { Capture } from "../../../model/capture.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, fillAlpha, isInFlow, renderedTell, rightOf, type Spot } from "../rendered-page.ts";

const [FLUSH, LEAST_INSET] = [8, 6];

export default defineDetector(
  renderedTell({
    name: "edge-flush-cards",
    summary: "reports cards that touch the end of a framed horizontal scroller",
    *find(nodes: readonly Drawn[], { view }: Capture): Generator<Spot> {
      for (const scroller of nodes.filter(
        ({ style, visible }) => visible && /auto|scroll/.test(style["overflow-x"] ?? ""),
      )) {
        const { box, index, children } = scroller;
        const items = (children.length === 1 && children[0] ? children[0].children : children).filter(isInFlow);
        const [first, last] = [items[0], items.at(-1)];
        if (
          !first ||
          !last ||
          first === last ||
          rightOf(last.box) <= rightOf(box) ||
          !hasEdge(first) ||
          first.box.width < 80
        )
          continue;
        // With no edge of its own, a scroller's cards line up with the text around it.
        const showsEdge = hasEdge(scroller) || box.width >= view.width - 1;
        const [start, top] = [first.box.x - box.x, first.box.y - box.y];
        if (!showsEdge || start < 0 || start >= FLUSH || top - start < LEAST_INSET) continue;
        yield {
          node: index,
          blame: [{ node: index, property: "padding-left" }],
          violation: `the first card of a scroller is ${Math.round(start)}px from its end and ${Math.round(top)}px from its top`,
          remedy: "pad the scroller at its ends as at its sides",
        };
      }
    },
  }),
);

function hasEdge(node: Drawn): boolean {
  return (
    fillAlpha(node) > 0 ||
    Number.parseFloat(node.style["border-left-width"] ?? "") > 0 ||
    node.style["box-shadow"] !== "none"
  );
}
