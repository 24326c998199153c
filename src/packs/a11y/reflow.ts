import type { Blame, Capture, RenderedNode } from "../../model/capture.ts";
import { descendants, intersection, lineage } from "../../model/geometry.ts";
import { code } from "../../model/message.ts";
import { selectorOf, textIn } from "../../model/rendered-nodes.ts";
import { defineDetector, type Sighting } from "../detector.ts";

export default defineDetector({
  name: "reflow",
  summary: "names the elements that make a page scroll sideways at 320 px",
  tier: "T2",
  inputs: [],
  measures: ["reflow"],
  decides: { "web:reflow-narrow": {} },
  *look({ purpose, nodes, view, width }: Capture): Generator<Sighting> {
    const root = nodes.filter(({ tag }) => tag === "html" || tag === "body");
    const viewport = root.map(({ style }) => style["overflow-x"]).find((overflow) => overflow !== "visible");
    if (purpose !== "narrow") return;
    const isCutOff = viewport === "hidden" || viewport === "clip";
    const isRtl = root.some(({ attributes }) => attributes.dir === "rtl");
    const excess = ({ x, width: across }: RenderedNode["box"]): number =>
      across === 0 ? 0 : isRtl ? -x : x + across - view.width;
    const boxExcess = (node: RenderedNode | undefined): number =>
      node ? excess(intersection(node.box, { ...node.clip, x: isRtl ? -1e6 : node.clip.x })) : 0;
    const textExcess = ({ lines, style }: RenderedNode): number =>
      style["overflow-x"] === "visible" ? Math.max(0, ...lines.slice(0, 1000).map(excess)) : 0;
    const culprits = [...nodes.entries()].filter(([at, node]) => {
      if (Math.max(boxExcess(node), textExcess(node)) < 0.5) return false;
      const outer = lineage(nodes, at)
        .slice(1)
        .flatMap((each) => nodes[each] ?? []);
      const holds = (each: RenderedNode): boolean =>
        !root.includes(each) && (each.style["overflow-x"] ?? "visible") !== "visible";
      return (
        !outer.some((each) => boxExcess(each) >= 0.5 || holds(each)) &&
        ![node, ...outer].some(({ style }) => style.position === "fixed")
      );
    });
    // The browser says that it scrolls, so something is reported even if no box explains it.
    const body = nodes.findIndex(({ tag }) => tag === "body");
    for (const [at, node] of culprits.length > 0 ? culprits : [...nodes.entries()].slice(body, body + 1)) {
      const by = Math.round(Math.max(boxExcess(node), textExcess(node))) || width - view.width;
      // A closed drawer or an ornament is meant to lie outside.
      const { x, width: across } = node.box;
      if (
        isCutOff &&
        (culprits.length === 0 ||
          x >= view.width ||
          x + across <= 0 ||
          node.style.position === "absolute" ||
          textIn(nodes, at) === "")
      )
        continue;
      const isText = textExcess(node) > 0 && (boxExcess(node) < 0.5 || node.style.display === "inline");
      yield {
        node: at,
        blame: blameOf(nodes, at, isText),
        verdict: isCutOff ? "NEEDS_REVIEW" : "VIOLATION",
        subject: "reflow",
        cause: selectorOf(nodes, at),
        violation: `at ${view.width} px the page ${isCutOff ? "is cut off" : "scrolls sideways"}: ${isText ? "the text of " : ""}${code(selectorOf(nodes, at))} stands out by ${by} px`,
        remedy: remedyFor(node, isText),
      };
    }
  },
});

function blameOf(nodes: readonly RenderedNode[], node: number, isText: boolean): Blame[] {
  if (isText) return [{ node, property: "text-wrap-mode" }];
  const { parent = -1, box } = nodes[node] ?? {};
  // A table or a track grows to fit something inside it.
  const inner = descendants(nodes, node).find(
    (at) =>
      /^(img|pre|video|iframe)$/.test(nodes[at]?.tag ?? "") && (nodes[at]?.box.width ?? 0) > (box?.width ?? 0) * 0.8,
  );
  return [
    ...["min-width", "width"].map((property) => ({ node, property, except: /^(0|0px|auto|100%|initial)$/ })),
    ...(nodes[parent]?.style.display?.includes("grid") ? [{ node: parent, property: "grid-template-columns" }] : []),
    ...(inner === undefined ? [] : [{ node: inner, property: "width" }]),
  ];
}

function remedyFor({ tag }: RenderedNode, isText: boolean): string {
  if (tag === "table" || tag === "pre") return `let it shrink, or put it in a box with ${code("overflow-x: auto")}`;
  return isText
    ? `let it wrap, with ${code("overflow-wrap: anywhere")}`
    : `let it shrink with ${code("max-width: 100%")}, or let its row wrap`;
}
