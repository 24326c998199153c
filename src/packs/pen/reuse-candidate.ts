import { compareText, groupBy, unique } from "../../model/collections.ts";
import { digest } from "../../model/fingerprint.ts";
import { code, listOf } from "../../model/message.ts";
import { nodesUnder, type PenNode } from "../../model/pen.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { judgedDesigns } from "./model/designs.ts";
import { nameNode } from "./model/nodes.ts";

const FEWEST_FRAMES = 3;
const FEWEST_PARTS = 2;
/** What the editor calls a node that nobody named. */
const DEFAULT_NAME = /^(frame|group)?[\s\d]*$/i;

export default defineDetector({
  name: "reuse-candidate",
  summary: "reports a named structure that three or more top-level frames of a Pencil file each draw for themselves",
  tier: "T1",
  inputs: ["designs"],
  *run(analysis: Analysis): Generator<Observation> {
    for (const { file, document } of judgedDesigns(analysis)) {
      const children = document.children
        .filter(({ type }) => type === "frame")
        .flatMap((frame) => frame.children.map((node) => ({ frame, node })));
      const copies = [...groupBy(children, ({ node }) => patternOf(node)).values()]
        .flatMap((namesakes) => (namesakes.length < FEWEST_FRAMES ? [] : namesakes))
        .filter(({ node }) => mayBeCopy(node));
      for (const [structure, group] of groupBy(copies, ({ node }) => digest(JSON.stringify(structureOf(node)), 16))) {
        const frames = unique(group.map(({ frame }) => frame));
        const node = group[0]?.node;
        if (!node || frames.length < FEWEST_FRAMES) continue;
        const { start, end } = node.members.get("name") ?? node;
        const names = frames.map((frame) => (frame.name ? code(frame.name, 40) : nameNode(frame))).sort(compareText);
        yield {
          file,
          // No one copy holds it, so deleting or moving the first makes nothing new.
          anchor: structure,
          start,
          end,
          subject: patternOf(node),
          verdict: "NEEDS_REVIEW",
          measure: frames.length,
          violation: `${nameNode(node)} is drawn with the same structure in ${frames.length} frames: ${listOf(names)}`,
          remedy: "make one copy a component, and put instances of it in place of the others",
        };
      }
    }
  },
});

/** A row of instances already reuses all that it holds. */
function mayBeCopy({ type, name = "", properties, children }: PenNode): boolean {
  if ((type !== "frame" && type !== "group") || properties.reusable === true || DEFAULT_NAME.test(name)) return false;
  const parts = nodesUnder(children).filter((part) => part.type !== undefined);
  return parts.length >= FEWEST_PARTS && parts.some((part) => part.type !== "ref" && part.children.length === 0);
}

/** `Card 1`, `Card 2` and `Card copy` are one name. */
function patternOf({ name = "" }: PenNode): string {
  return name.replace(/[ #_(-]{0,3}\d+\)?| copy\b/gi, "");
}

function structureOf(node: PenNode): unknown[] {
  return [node.type, patternOf(node), node.properties.ref, node.children.map(structureOf)];
}
