import { defineDetector } from "../../detector.ts";
import { bottomOf, type Drawn, isInFlow, lengthOfText, quoted, renderedTell, type Spot } from "../rendered-page.ts";

const [MOST_SHARE, LEAST_DIFFERENCE, FEWEST] = [0.75, 12, 2];

export default defineDetector(
  renderedTell({
    name: "heading-rhythm",
    summary: "reports headings that have clearly less space above than below",
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      const crowded = nodes.flatMap(({ children }) => {
        const flow = children.filter(isInFlow);
        return flow.flatMap((heading, at) => {
          const [before, after] = [flow[at - 1], flow[at + 1]];
          if (!/^h[2-4]$/.test(heading.tag) || !before || !after || isPartOfHeading(before)) return [];
          const [above, below] = [heading.box.y - bottomOf(before.box), after.box.y - bottomOf(heading.box)];
          return above >= 0 && above < below * MOST_SHARE && below - above >= LEAST_DIFFERENCE
            ? [{ heading, above, below }]
            : [];
        });
      });
      for (const { heading, above, below } of crowded.length >= FEWEST ? crowded : []) {
        yield {
          node: heading.index,
          blame: ["margin-bottom", "margin-top"].map((property) => ({ node: heading.index, property })),
          violation: `${quoted(heading)} has ${Math.round(above)}px above it and ${Math.round(below)}px below`,
          remedy: "put more space above a heading than below it",
        };
      }
    },
  }),
);

/** A label, an icon or a higher heading belongs with the heading under it. */
function isPartOfHeading(node: Drawn): boolean {
  return (
    /^h[1-6]$/.test(node.tag) ||
    (node.box.height <= 80 && lengthOfText(node) <= 34 && !/^(ul|ol|table)$/.test(node.tag))
  );
}
