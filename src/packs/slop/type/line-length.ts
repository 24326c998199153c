import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, quoted, renderedTell, type Spot } from "../rendered-page.ts";

const LONGEST = 85;

export default defineDetector(
  renderedTell({
    name: "line-length",
    summary: "reports running text whose rendered lines hold over 85 characters",
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      const long = nodes.filter(
        (node) =>
          node.rows.length > 1 && !node.isVerbatim && !/^(h[1-6]|td|th)$/.test(node.tag) && lineLength(node) > LONGEST,
      );
      // One container without a limit is one thing to mend.
      for (const [first] of groupBy(long, ({ parent }) => parent).values()) {
        if (!first) continue;
        yield {
          node: first.index,
          blame: [first.index, first.parent].map((node) => ({ node, property: "max-width" })),
          violation: `${quoted(first)} runs to ${lineLength(first)} characters a line`,
          remedy: `limit it with about ${code("max-width: 70ch")}`,
        };
      }
    },
  }),
);

function lineLength({ rows }: Drawn): number {
  return rows.reduce((most, { text }) => Math.max(most, text.length), 0);
}
