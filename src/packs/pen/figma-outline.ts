import type { Json } from "../../model/facts.ts";
import type { FigmaExport, FigmaNode } from "../../model/figma.ts";
import type { PenDocument, PenNode } from "../../model/pen.ts";
import { hexOf, rounded } from "../../syntax/figma/variables.ts";

const KINDS = /^(FRAME|GROUP|INSTANCE)$/;
const NO_MEMBERS: PenNode["members"] = new Map();

/** As a person would say it: a colour in hex, and a solid paint as its colour. What is switched off is left out. */
function plain(value: unknown): Json {
  if (Array.isArray(value)) return value.filter((each) => each?.visible !== false).map(plain);
  if (typeof value !== "object" || value === null) return typeof value === "number" ? rounded(value) : (value as Json);
  const { boundVariables: _, visible: __, ...rest } = value as Record<string, unknown>;
  const color = (rest.type === "SOLID" ? rest.color : "r" in rest && rest) as Parameters<typeof hexOf>[0] | undefined;
  if (color) return hexOf(color, Number(rest.opacity ?? 1));
  return Object.fromEntries(Object.entries(rest).map(([key, each]) => [key, plain(each)]));
}

/** An export in the shape in which two versions of a design are compared. A node's `start` is only its rank. */
export function outlineOf({ nodes, components, document }: FigmaExport): PenDocument {
  let rank = 0;
  const visit = (node: FigmaNode, parent?: FigmaNode): PenNode => {
    const { id, type, name, children = [], style, absoluteBoundingBox: box, componentId = "", ...rest } = node;
    const outer = parent?.absoluteBoundingBox;
    // What auto layout works out follows from another edit.
    const isSet = (sizing: string | undefined): boolean => sizing !== "HUG" && sizing !== "FILL";
    const properties = plain({
      ...rest,
      ...style,
      name: name === node.characters ? undefined : name,
      component: components.get(componentId),
      width: isSet(node.layoutSizingHorizontal) ? box?.width : undefined,
      height: isSet(node.layoutSizingVertical) ? box?.height : undefined,
      ...(box && outer && (parent.layoutMode ?? "NONE") === "NONE" && { x: box.x - outer.x, y: box.y - outer.y }),
      reusable: type.startsWith("COMPONENT"),
    });
    const isSaid = ([, value]: [string, Json]): boolean =>
      typeof value === "object" ? Object.keys(value ?? {}).length > 0 : value !== undefined;
    rank += 1;
    return {
      start: rank,
      end: rank,
      type: KINDS.test(type) ? "frame" : type,
      id,
      name,
      anchor: id,
      properties: Object.fromEntries(Object.entries(properties ?? {}).filter(isSaid)),
      members: NO_MEMBERS,
      children: children.filter(({ visible }) => visible !== false).map((child) => visit(child, node)),
      overrides: [],
    };
  };
  return { ...document, children: nodes.map((node) => visit(node)) };
}
