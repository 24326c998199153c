import { code } from "../../../model/message.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, quoted, renderedTell, type Spot, wrappedEnd } from "../rendered-page.ts";

export default defineDetector(
  renderedTell({
    name: "unbalanced-heading",
    summary: "reports headings whose last line is far shorter than the one above",
    review: true,
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      for (const node of nodes.filter(
        ({ tag, style }) => /^h[1-6]$/.test(tag) && style["text-wrap-style"] !== "balance",
      )) {
        const end = wrappedEnd(node);
        if (!end || end.last.width * 3 >= end.before.width) continue;
        yield {
          node: node.index,
          violation: `${quoted(node)} wraps, and leaves only ${code(end.last.text, 40)} on its last line`,
          remedy: `set ${code("text-wrap: balance")}, or shorten the heading`,
        };
      }
    },
  }),
);
