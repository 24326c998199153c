import * as z from "zod";
import type { Capture, Rect, RenderedNode } from "../../model/capture.ts";
import { areaOf, around, descendants, grown, intersection, lineage } from "../../model/geometry.ts";
import { code } from "../../model/message.ts";
import { isControl, isInactive, labelsOf, selectorOf, textIn } from "../../model/rendered-nodes.ts";
import { defineDetector, type Sighting } from "../detector.ts";

/** Layout rounds to 1/64 px. */
const ROUNDING = 0.05;

export default defineDetector({
  name: "target-size",
  summary: "measures the area that activates each control",
  tier: "T2",
  inputs: [],
  measures: [],
  options: () => ({
    size: z.number().positive().default(24),
    /** Which targets WCAG's spacing exemption may excuse. */
    spacing: z.enum(["none", "text", "all"]).default("text"),
  }),
  decides: { "web:target-size": { spacing: "none" } },
  *look({ nodes, purpose }: Capture, { size, spacing }): Generator<Sighting> {
    if (purpose !== "main") return;
    const targets = nodes.flatMap((node, at) =>
      isControl(node) && node.visible && !isInactive(nodes, at) ? [{ at, node, area: activationArea(nodes, at) }] : [],
    );
    const isSmall = ({ width, height }: Rect): boolean => Math.min(width, height) < size - ROUNDING;
    const hasRoom = (at: number, { x, y, width, height }: Rect): boolean => {
      const [across, down] = [x + width / 2, y + height / 2];
      const reach = grown({ x: across, y: down, width: 0, height: 0 }, size / 2 - ROUNDING);
      return targets.every(({ at: other, area }) => {
        if (other === at) return true;
        const apart = Math.hypot(area.x + area.width / 2 - across, area.y + area.height / 2 - down);
        return (
          (areaOf(intersection(reach, area)) === 0 && !(isSmall(area) && apart < size - ROUNDING)) ||
          lineage(nodes, at).includes(other)
        );
      });
    };
    for (const { at, node, area } of targets) {
      // What is a pixel or two across is hidden, and stands behind something that is not.
      if (!isSmall(area) || Math.min(area.width, area.height) <= 2 || isInSentence(nodes, at) || isBrowsersOwn(node))
        continue;
      const isText = area.width >= size || /[\p{L}\p{N}]{2}/u.test(textIn(nodes, at)) || isToggle(node);
      if ((spacing === "all" || (spacing === "text" && isText)) && hasRoom(at, area)) continue;
      const short = (["height", "width"] as const).filter((side) => area[side] < size - ROUNDING);
      const display = node.style.display === "inline" ? "display: inline-block; " : "";
      yield {
        node: at,
        blame: short.map((property) => ({ node: at, property, except: /^(auto|100%|initial)$/ })),
        verdict: "VIOLATION",
        subject: "target size",
        cause: selectorOf(nodes, at),
        measure: Math.round(size - Math.min(area.width, area.height)),
        violation: `${code(selectorOf(nodes, at))} is a target of ${Math.floor(area.width + ROUNDING)} by ${Math.floor(area.height + ROUNDING)} px, and needs ${size} by ${size}`,
        remedy: `give it ${code(display + short.map((side) => `min-${side}: ${size}px`).join("; "))}, or padding`,
      };
    }
  },
});

/** Its box with whatever stands out of it, or its label where that is the larger target. */
function activationArea(nodes: readonly RenderedNode[], index: number): Rect {
  const extentOf = (at: number): Rect[] => {
    const parts = [at, ...descendants(nodes, at)].flatMap((each) => {
      const node = nodes[each];
      return node && node.style.visibility === "visible"
        ? [intersection(node.box, node.clip)].filter((box) => areaOf(box) > 0)
        : [];
    });
    return parts[0] ? [around(parts[0], parts)] : [];
  };
  const labels = nodes[index]?.tag === "input" ? labelsOf(nodes, index).filter((at) => nodes[at]?.tag === "label") : [];
  const areas = [index, ...labels].flatMap(extentOf);
  const least = ({ width, height }: Rect): number => Math.min(width, height);
  return areas.sort((a, b) => least(b) - least(a) || areaOf(b) - areaOf(a))[0] ?? { x: 0, y: 0, width: 0, height: 0 };
}

/** Its size is that of the text beside it. */
function isToggle({ attributes: { type, role = type } }: RenderedNode): boolean {
  return /^(checkbox|radio|switch)$/.test(role ?? "");
}

/** The line of text around it, and not the author, sets its height. */
function isInSentence(nodes: readonly RenderedNode[], index: number): boolean {
  const line = lineage(nodes, index);
  const block = line.findIndex((at) => !/^(inline|contents)/.test(nodes[at]?.style.display ?? ""));
  return (
    textIn(nodes, index) !== "" && line.slice(1, block + 1).some((at) => /[\p{L}\p{N}]/u.test(nodes[at]?.text ?? ""))
  );
}

/** WCAG exempts a control whose size the browser chose. */
function isBrowsersOwn({ tag, attributes: { type = "" }, style, box }: RenderedNode): boolean {
  if (style.appearance === "none" || !/^(input|select|button)$/.test(tag)) return false;
  if (/^(checkbox|radio)$/.test(type)) return box.width === 13 && box.height === 13;
  const isUnstyled =
    style["font-size"] === "13.3333px" &&
    /^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(style["background-color"] ?? "");
  return isUnstyled && box.width >= 24 && box.height >= (type === "range" ? 16 : 19);
}
