import { defineDetector } from "../../detector.ts";
import { type Drawn, renderedTell, type Spot } from "../rendered-page.ts";

const [SHORTEST_PAGE, FEWEST_HIDDEN, MOST_SHARE] = [200, 150, 0.3];

export default defineDetector(
  renderedTell({
    name: "content-hidden-at-rest",
    summary: "reports pages on which much of the text takes up room and cannot be seen",
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      const hiders: (Drawn | "overlay" | undefined)[] = [];
      const hidden = new Map<Drawn, number>();
      let total = 0;
      for (const node of nodes) {
        const { style, attributes, text, lines, floats, parent, index } = node;
        const hides = style.opacity === "0" || style.visibility === "hidden";
        // A closed menu or another slide is hidden on purpose.
        const isPutAway =
          floats || style.position === "absolute" || attributes["aria-hidden"] === "true" || "inert" in attributes;
        const hider = hiders[parent] ?? (hides ? (isPutAway ? "overlay" : node) : undefined);
        hiders[index] = hider;
        if (lines.length === 0 || hider === "overlay") continue;
        total += text.length;
        if (hider && !node.visible) hidden.set(hider, (hidden.get(hider) ?? 0) + text.length);
      }
      const count = [...hidden.values()].reduce((a, b) => a + b, 0);
      const [first] = hidden.keys();
      if (!first || total < SHORTEST_PAGE || count < FEWEST_HIDDEN || count <= total * MOST_SHARE) return;
      yield {
        node: first.index,
        blame: [{ node: first.index, property: first.style.opacity === "0" ? "opacity" : "visibility" }],
        violation: `${Math.round((count / total) * 100)}% of the page's text is still invisible once it has loaded`,
        remedy: "make the content visible by default, and let a script only animate it",
      };
    },
  }),
);
