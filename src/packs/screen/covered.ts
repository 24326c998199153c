import type { Capture, RenderedNode } from "../../model/capture.ts";
import { groupBy } from "../../model/collections.ts";
import { lineage } from "../../model/geometry.ts";
import { code } from "../../model/message.ts";
import { selectorOf } from "../../model/rendered-nodes.ts";
import { defineDetector, type Sighting } from "../detector.ts";
import { blames, describeLost, GEOMETRY } from "./lost.ts";

export default defineDetector({
  name: "covered",
  summary: "reports text and controls that the base showed, and that something now lies over",
  tier: "T2",
  inputs: [],
  measures: ["sight"],
  *look({ nodes, lost }: Capture): Generator<Sighting> {
    const covered = lost.filter(({ how }) => how === "covered");
    // One menu that falls behind a row of cards is one fault.
    for (const group of groupBy(covered, ({ node, by }) => branchOf(nodes, node, by)[0]).values()) {
      const [first] = group;
      if (!first) continue;
      const [under, over] = [branchOf(nodes, first.node, first.by), branchOf(nodes, first.by, first.node)];
      const [low, high] = [under, over].map((branch) => branch.find((at) => isLayered(nodes[at])));
      const cover = code(selectorOf(nodes, high ?? first.by));
      const floats = under.some((at) => /absolute|fixed|sticky/.test(nodes[at]?.style.position ?? ""));
      const stacking = blames([...under, ...over], ["z-index"]);
      const placing = blames([...over, ...under], GEOMETRY);
      const rest = blames([...under, ...over], ["isolation", "opacity", "filter", "background-color"]);
      const layer = low ?? under.findLast((at) => nodes[at]?.style.position !== "static") ?? first.node;
      // A library's wrapper around a popup has no name of its own.
      const named = under.slice(under.indexOf(layer)).find((at) => selectorOf(nodes, at) !== nodes[at]?.tag);
      const raised = code(selectorOf(nodes, named ?? layer));
      const level = high === undefined ? "" : `, which has ${nodes[high]?.style["z-index"]}`;
      yield {
        node: first.node,
        blame: floats ? [...stacking, ...placing, ...rest] : [...placing, ...stacking, ...rest],
        verdict: "VIOLATION",
        subject: "covered",
        cause: selectorOf(nodes, first.by),
        violation: `${cover} now covers ${describeLost(nodes, group)}`,
        remedy: floats
          ? `give ${raised} a ${code("z-index")} above that of ${cover}${level}, or move them apart`
          : `leave room for ${cover}, or put it behind`,
      };
    }
  },
});

/** A node's ancestors that are not also another's, from the outermost down to itself. */
function branchOf(nodes: readonly RenderedNode[], node: number, other: number): number[] {
  const shared = new Set(lineage(nodes, other));
  return lineage(nodes, node)
    .filter((at) => at === node || !shared.has(at))
    .reverse();
}

function isLayered(node: RenderedNode | undefined): boolean {
  return /\d/.test(node?.style["z-index"] ?? "");
}
