import { code } from "../../../model/message.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, quoted, renderedTell, type Spot, wrappedEnd } from "../rendered-page.ts";

export default defineDetector(
  renderedTell({
    name: "straggler",
    summary: "reports paragraphs whose last line holds one word",
    review: true,
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      for (const node of nodes.filter(
        ({ tag, style }) => tag === "p" && !/pretty|balance/.test(style["text-wrap-style"] ?? ""),
      )) {
        const end = wrappedEnd(node);
        if (!end) continue;
        const { before, last } = end;
        // A script without spaces has no lone words.
        if (before.text.split(" ").length <= 3 || /\s/.test(last.text) || last.width > before.width / 4) continue;
        yield {
          node: node.index,
          violation: `${code(last.text)} stands alone on the last line of ${quoted(node)}`,
          remedy: `set ${code("text-wrap: pretty")}, or edit the sentence`,
        };
      }
    },
  }),
);
