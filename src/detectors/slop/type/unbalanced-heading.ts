import { code } from "../../../model/message.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, quoted, renderedTell, type Spot } from "../rendered-page.ts";

export default defineDetector(
  renderedTell({
    name: "unbalanced-heading",
    summary: "reports headings whose last line is far shorter than the one above",
    review: true,
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      for (const node of nodes.filter(
        ({ tag, style }) => /^h[1-6]$/.test(tag) && style["text-wrap-style"] !== "balance",
      )) {
        const [before, last] = [node.rows.at(-2), node.rows.at(-1)];
        // Where the last line would have fitted above, the break was put there.
        if (
          !before ||
          !last ||
          last.width * 3 >= before.width ||
          before.width + last.width < node.box.width * 0.9 ||
          node.children.some(({ tag }) => tag === "br")
        )
          continue;
        yield {
          node: node.index,
          violation: `${quoted(node)} wraps, and leaves only ${code(last.text, 40)} on its last line`,
          remedy: `set ${code("text-wrap: balance")}, or shorten the heading`,
        };
      }
    },
  }),
);
