import { code } from "../../../model/message.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, quoted, renderedTell, type Spot } from "../rendered-page.ts";

export default defineDetector(
  renderedTell({
    name: "straggler",
    summary: "reports paragraphs whose last line holds one word",
    review: true,
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      for (const node of nodes.filter(
        ({ tag, style }) => tag === "p" && !/pretty|balance/.test(style["text-wrap-style"] ?? ""),
      )) {
        const [before, last] = [node.rows.at(-2), node.rows.at(-1)];
        // A line that a break ended is not full, and a script without spaces has no lone words.
        const isWrapped =
          before && last && before.width + last.width >= node.box.width * 0.9 && before.text.split(" ").length > 3;
        if (
          !isWrapped ||
          /\s/.test(last.text) ||
          last.width > before.width / 4 ||
          node.children.some(({ tag }) => tag === "br")
        )
          continue;
        yield {
          node: node.index,
          violation: `${code(last.text)} stands alone on the last line of ${quoted(node)}`,
          remedy: `set ${code("text-wrap: pretty")}, or edit the sentence`,
        };
      }
    },
  }),
);
