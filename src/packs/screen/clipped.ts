import type { Capture } from "../../model/capture.ts";
import { groupBy } from "../../model/collections.ts";
import { lineage } from "../../model/geometry.ts";
import { code } from "../../model/message.ts";
import { selectorOf } from "../../model/rendered-nodes.ts";
import { defineDetector, type Sighting } from "../detector.ts";
import { blames, describeLost, GEOMETRY } from "./lost.ts";

export default defineDetector({
  name: "clipped",
  summary: "reports text and controls that the base showed, and that a box now cuts off",
  tier: "T2",
  inputs: [],
  measures: ["sight"],
  *look({ nodes, lost }: Capture): Generator<Sighting> {
    const cut = lost.filter(({ how }) => how !== "covered");
    for (const [by, group] of groupBy(cut, (each) => each.by)) {
      const [first] = group;
      if (!first) continue;
      const line = lineage(nodes, first.node);
      const inside = line.slice(0, line.indexOf(by));
      const [isSideways, box] = [first.how === "cut across", code(selectorOf(nodes, by))];
      const floats = inside.some((at) => nodes[at]?.style.position === "absolute");
      const grow = isSideways
        ? `let ${box} grow or scroll, let the text wrap, or end it with ${code("text-overflow: ellipsis")}`
        : `give ${box} a ${code("min-height")} in place of a fixed one, or let it scroll`;
      yield {
        node: first.node,
        blame: [
          ...blames([by], [isSideways ? "overflow-x" : "overflow-y"]),
          ...blames([by, ...inside], GEOMETRY),
          ...blames([first.node], ["font-size", "line-height", "letter-spacing", "text-wrap-mode"]),
        ],
        verdict: "VIOLATION",
        subject: "clipped",
        cause: selectorOf(nodes, by),
        violation: `${box} now cuts off ${describeLost(nodes, group)}`,
        remedy: floats ? `give ${box} ${code("overflow: visible")}, or render the popup outside it` : grow,
      };
    }
  },
});
