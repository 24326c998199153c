import { descendants, lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { checkColor } from "./colors.ts";
import { iconKey } from "./likeness.ts";
import type { Match } from "./matching.ts";
import { baseRow, type Inventory, type Row } from "./rows.ts";
import { both, type Sheet, suspectsIn } from "./sheet.ts";
import type { Side } from "./side.ts";

/** The turn and the mirroring of an element with those of its wrappers, as the images of its two axes. */
export function orientationOf({ nodes }: Side, { node }: Row): string {
  let [a, b, c, d] = [1, 0, 0, 1];
  for (const at of lineage(nodes, node)) {
    const { transform = "", rotate = "", scale = "" } = nodes[at]?.style ?? {};
    const angle = ((Number.parseFloat(rotate) || 0) * Math.PI) / 180;
    const [across = 1, down = across] = scale.match(/-?[\d.]+/g)?.map(Number) ?? [];
    const matrix = /^matrix\((.*)\)/.exec(transform)?.[1]?.split(",").map(Number) ?? [1, 0, 0, 1];
    for (const [e = 1, f = 0, g = 0, h = 1] of [
      matrix,
      [across, 0, 0, down],
      [Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle)],
    ])
      [a, b, c, d] = [e * a + g * b, f * a + h * b, e * c + g * d, f * c + h * d];
  }
  const isMirrored = a * d - b * c < 0;
  const turn = (Math.round((Math.atan2(-c, d) * 180) / Math.PI) + 360) % 360;
  return [turn && `turned ${turn} degrees`, isMirrored && "mirrored"].filter(Boolean).join(" and ") || "upright";
}

/** Group 9. Its size and place are judged with the spacing. */
export function checkIcon(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  if (built.isNative) return;
  const [drawn, painted] = both(
    match,
    ({ ink, kind, surface }) => ink ?? (kind === "shape" ? surface?.fill : undefined),
  );
  const isVector = sheet.built.nodes[built.node]?.tag === "svg";
  const properties = [...(isVector ? ["stroke", "fill"] : built.words ? [] : ["background-color"]), "color"];
  const inked = { ...match, built: { ...built, nodes: built.nodes.toReversed() } };
  checkColor(sheet, inked, "tint", [drawn, painted], properties);
  if (drawn && !painted) sheet.check(match, "tint", ["one colour", undefined]);
  if (painted && design.isMulticoloured)
    sheet.check(match, "tint", ["several colours", "one colour"], { remedy: "keep the icon's own colours" });
  const [[wanted], names] = both(match, (row) => row.names ?? []);
  const agrees = wanted !== undefined && names.map(iconKey).includes(iconKey(wanted));
  // Libraries name one icon differently, so another name is only a doubt.
  sheet.check(match, "icon", [wanted, names[0]], {
    agrees,
    isUnsure: true,
    remedy: `use the icon ${code(wanted ?? "")}`,
  });
  // Another icon, turned, may be the right one.
  const turns = [orientationOf(sheet.design, design), orientationOf(sheet.built, built)];
  if (agrees)
    sheet.check(match, "orientation", turns, { suspects: suspectsIn(built, ["transform", "rotate", "scale"]) });
}

function fitOf({ nodes }: Side, { node, style }: Row): string {
  if (/^(img|video)$/.test(nodes[node]?.tag ?? "")) return style["object-fit"] ?? "fill";
  const size = style["background-size"]?.split(",").at(-1)?.trim() ?? "";
  return /^(cover|contain)$/.test(size) ? size : size === "100% 100%" ? "fill" : "none";
}

/** How far the picture's own shape is from its box's. A swatch of a few pixels has no shape. */
export function misfitOf(side: Side, { node, box }: Row): number | undefined {
  const natural = side.inventory.screen.details.get(node)?.natural;
  if (!natural || natural.width === 0) return undefined;
  return Math.max(natural.width, natural.height) <= 16
    ? 0
    : Math.abs(Math.log(natural.width / natural.height / (box.width / box.height)));
}

/** Group 10. */
export function checkImage(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  if (!design.surface || /^(svg|canvas|iframe|object|embed)$/.test(sheet.built.nodes[built.node]?.tag ?? "")) return;
  const drawn = sheet.design.inventory.screen.details.get(design.node)?.natural;
  const natural = sheet.built.inventory.screen.details.get(built.node)?.natural;
  const [wanted, fit, misfit] = [fitOf(sheet.design, design), fitOf(sheet.built, built), misfitOf(sheet.built, built)];
  const violation = `${sheet.design.name(design)} is stretched out of shape, and the design says ${code(wanted)}`;
  sheet.check(match, "crop mode", [wanted, wanted === fit || misfit !== undefined ? fit : undefined], {
    agrees: wanted === fit || (misfit ?? 1) < 0.02,
    property: sheet.built.nodes[built.node]?.tag === "img" ? "object-fit" : "background-size",
    ...(fit === "fill" && { violation }),
  });
  if (!drawn?.width || !natural) return;
  const source = sheet.built.attribute(built, "src") ?? "";
  const isScalable = /\.svg\b|image\/svg/i.test(source) || sheet.built.attribute(built, "srcset") !== undefined;
  const needed = Math.min(drawn.width, built.box.width);
  // A picture of another origin is kept out, and is not at fault.
  const measured = natural.width === 0 && /^(https?:)?\/\//.test(source) ? undefined : `${natural.width}px across`;
  sheet.check(match, "resolution", [`${Math.round(needed)}px across`, measured], {
    agrees: natural.width > 0 && (isScalable || natural.width >= needed * 0.9),
    remedy: natural.width > 0 ? "use a larger picture" : `mend its address, ${code(source)}`,
    ...(natural.width === 0 && { violation: `${sheet.design.name(design)} did not load` }),
  });
}

/** A design draws a logo or an illustration from parts. They are one picture if the other side has one of their size. */
export function withPicturesJoined({ rows, screen: { nodes } }: Inventory, other: Inventory): readonly Row[] {
  const pictures = other.rows.filter(({ kind }) => kind === "image" || kind === "icon");
  let result = rows;
  for (const [node, holder] of nodes.entries()) {
    const { box, attributes } = holder;
    const isAlike = ({ box: { width, height } }: Row): boolean =>
      Math.abs(width - box.width) + Math.abs(height - box.height) <= 4;
    const picture = attributes["data-sizing"] && attributes["data-frame"] === undefined && pictures.find(isAlike);
    const last = picture ? (descendants(nodes, node).at(-1) ?? node) : -1;
    const [first, ...parts] = result.filter((row) => row.node >= node && row.node <= last);
    if (!picture || !first || parts.length === 0 || [first, ...parts].some(({ words }) => words)) continue;
    const whole = { ...baseRow(node, holder, first.ground), kind: picture.kind };
    result = result.flatMap((row) => (row === first ? whole : parts.includes(row) ? [] : row));
  }
  return result;
}
