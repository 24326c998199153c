import type { Rect, RenderedNode } from "../../../model/capture.ts";
import { groupBy } from "../../../model/collections.ts";
import { descendants, lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { isControl, labelsOf, selectorOf, takesFocus, textIn } from "../../../model/rendered-nodes.ts";
import { boundsOf } from "./arrangement.ts";
import type { Match } from "./matching.ts";
import { endOf, overlapOf } from "./rows.ts";
import type { Sheet } from "./sheet.ts";

/** Accessible Name 1.2, as far as a snapshot shows it. */
function nameOf(sheet: Sheet, index: number): string {
  const { nodes } = sheet.built;
  const { attributes = {}, tag = "" } = nodes[index] ?? {};
  const inside = [index, ...descendants(nodes, index)].map((at) => nodes[at]?.attributes);
  const isField = /^(input|select|textarea)$/.test(tag);
  const names = [
    ...inside.map((each) => each?.["aria-label"] ?? each?.alt),
    ...labelsOf(nodes, index).map((at) => textIn(nodes, at)),
    isField ? attributes.placeholder : textIn(nodes, index),
    isField && /^(submit|reset|button)$/.test(attributes.type ?? "") ? attributes.value || attributes.type : "",
    attributes.title,
    // A label that is not displayed, and an icon's `<title>`, are in no snapshot.
    sheet.built.inventory.screen.details.get(index)?.label,
  ];
  return names.find((name) => /[\p{L}\p{N}]/u.test(name ?? "")) ?? names.find((name) => name?.trim()) ?? "";
}

function controlAbove(nodes: readonly RenderedNode[], index: number): number | undefined {
  return lineage(nodes, index).find((at) => nodes[at] && (isControl(nodes[at]) || takesFocus(nodes[at])));
}

function isBefore(a: Rect, b: Rect, isRightToLeft: boolean): boolean {
  const isAbove = endOf(a, "y") <= b.y + 1 && overlapOf(a, b, "x") > 0;
  const isBeside = overlapOf(a, b, "y") > Math.min(a.height, b.height) / 2;
  return isAbove || (isBeside && (isRightToLeft ? endOf(b, "x") <= a.x + 1 : endOf(a, "x") <= b.x + 1));
}

function checkFocusOrder(sheet: Sheet, controls: ReadonlyMap<number | undefined, readonly Match[]>): void {
  const { nodes } = sheet.built;
  const rank = (node: number): number => Number(nodes[node]?.attributes.tabindex) || Infinity;
  const isMoved = ({ design }: Match): boolean =>
    [design, ...sheet.design.around(design)].some((row) => sheet.displaced.has(row));
  const stops = [...controls]
    .flatMap(([node = -1, matches]) => {
      const [match] = matches;
      const box = boundsOf(matches.map(({ design }) => design.box));
      return match && takesFocus(nodes[node]) && !matches.some(isMoved) ? [{ node, match, box }] : [];
    })
    .sort((a, b) => rank(a.node) - rank(b.node) || a.node - b.node);
  let isTold = false;
  for (const [at, { node, match, box }] of stops.entries()) {
    const previous = stops[at - 1];
    const isBack = previous !== undefined && isBefore(box, previous.box, match.design.style.direction === "rtl");
    const order = `stop ${at + 1}`;
    sheet.fill(match.design, "focus order", [isBack ? "earlier" : order, order]);
    if (!isBack || isTold) continue;
    isTold = true;
    const isForced = rank(previous.node) !== Infinity;
    const violation = `focus reaches ${sheet.design.name(previous.match.design)} before ${sheet.design.name(match.design)}, which comes first in the design`;
    const remedy = isForced
      ? `remove its ${code("tabindex")}`
      : "write the elements in the order in which they are seen";
    sheet.report(previous.match, "focus order", violation, remedy, { node: isForced ? previous.node : node });
  }
}

/** Group 22: names, roles and the order of focus. */
export function checkAccess(sheet: Sheet): void {
  const { nodes } = sheet.built;
  const controls = groupBy(sheet.matches, ({ built }) =>
    controlAbove(nodes, Math.max(...(built.words ? [built.node] : built.nodes))),
  );
  const inert = controls.get(undefined) ?? [];
  controls.delete(undefined);
  for (const [node = -1, matches] of controls) {
    const match = matches.find(({ design }) => !design.words) ?? matches[0];
    const control = nodes[node];
    if (!match || !control || !isControl(control) || control.attributes["aria-hidden"] === "true") continue;
    const name = nameOf(sheet, node);
    // A label that is missing has its own finding.
    if (name === "" && sheet.design.childrenOf(match.design).some((row) => row.words && !sheet.matchOf(row))) continue;
    const violation = `the control ${code(selectorOf(nodes, node))} has no accessible name`;
    const remedy = `give it ${/^(input|select|textarea)$/.test(control.tag) ? `a ${code("<label>")} or ` : ""}an ${code("aria-label")}`;
    sheet.check(match, "accessible name", ["a name", name || "none"], { agrees: name !== "", node, violation, remedy });
  }
  for (const match of inert) {
    const [drawn, { tag, attributes: all = {} } = {}] = [
      sheet.design.nodes[match.design.node],
      nodes[match.built.node],
    ];
    const alt = all.alt ?? all["aria-label"] ?? all["aria-hidden"] ?? all.role;
    if (tag === "img")
      sheet.check(match, "accessible name", ["an alt text", alt === undefined ? "none" : alt || "decorative"], {
        agrees: alt !== undefined,
        violation: `${sheet.design.name(match.design)} has no ${code("alt")}`,
        remedy: `describe it in ${code("alt")}, or leave that empty if it only decorates`,
      });
    // In a design tool only a layer's name says that it is a button.
    const role = drawn && isControl(drawn) ? "button" : undefined;
    if (match.design.kind === "button")
      sheet.check(match, "role", [role, "none"], { remedy: `make it a ${code("<button>")} or a link` });
  }
  checkFocusOrder(sheet, controls);
}
