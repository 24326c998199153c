import { descendants, lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { checkColor, suspectsIn } from "./colors.ts";
import type { Match } from "./matching.ts";
import type { Row } from "./rows.ts";
import type { Sheet, Side } from "./sheet.ts";

const ICON_CLASS = /(?:^|\s)(?:lucide|feather|ph)-(?!icon\b|fill\b|bold\b|light\b|thin\b|duotone\b)([a-z\d-]+)/g;

/** The names that an icon goes by, where its markup gives any. A renamed icon often carries both. */
export function iconNames({ nodes }: Side, { node }: Row): string[] {
  const own = nodes[node]?.tag.startsWith("::") ? nodes[nodes[node]?.parent ?? -1] : nodes[node];
  const { class: classes = "", "data-icon": drawn, "data-lucide": lucide } = own?.attributes ?? {};
  const ligature = /^[a-z_]{2,}$/.test(own?.text ?? "") ? own?.text : undefined;
  const names = [drawn, lucide, ligature, ...[...classes.matchAll(ICON_CLASS)].map(([, name]) => name)];
  return names.flatMap(
    (name) =>
      name
        ?.replace(/^.*:|-icon$/g, "")
        .replaceAll("_", "-")
        .toLowerCase() || [],
  );
}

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
  return (
    [turn ? `turned ${turn} degrees` : "", isMirrored ? "mirrored" : ""].filter((each) => each).join(" and ") ||
    "upright"
  );
}

/** Group 9. Its size and place are judged with the spacing. */
export function checkIcon(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  if (built.isNative) return;
  const drawn = design.ink ?? (design.kind === "shape" ? design.surface?.fill : undefined);
  const painted = built.ink ?? (built.kind === "shape" ? built.surface?.fill : undefined);
  const isVector = sheet.built.nodes[built.node]?.tag === "svg";
  const properties = isVector ? ["stroke", "fill", "color"] : ["background-color", "color"];
  const inked = { ...built, nodes: built.nodes.toReversed() };
  if (drawn && painted)
    checkColor(sheet, { ...match, built: inked }, "tint", [drawn, painted], built.words ? ["color"] : properties);
  else if (drawn) sheet.fill(design, { check: "tint", design: "one colour", measured: undefined, agrees: false });
  else if (painted && design.drawn && descendants(sheet.design.nodes, design.node).length > 1)
    sheet.check(
      match,
      { check: "tint", design: "several colours", measured: "one colour", agrees: false },
      { remedy: "keep the icon's own colours" },
    );
  const [[wanted], names] = [iconNames(sheet.design, design), iconNames(sheet.built, built)];
  const words = (name: string): string => name.split("-").sort().join();
  const isSame = wanted !== undefined && names.some((name) => words(name) === words(wanted));
  // Libraries name one icon differently, so another name is only a doubt.
  sheet.check(
    match,
    { check: "icon", design: wanted, measured: names[0], agrees: isSame },
    { isUnsure: true, remedy: `use the icon ${code(wanted ?? "")}` },
  );
  // Another icon, turned, may be the right one.
  if (!isSame) return;
  const [upright, turned] = [orientationOf(sheet.design, design), orientationOf(sheet.built, built)];
  const suspects = ["transform", "rotate", "scale"].flatMap((property) => suspectsIn(built, property));
  sheet.check(
    match,
    { check: "orientation", design: upright, measured: turned, agrees: upright === turned },
    { suspects },
  );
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
  if (/^(svg|canvas|iframe|object|embed)$/.test(sheet.built.nodes[built.node]?.tag ?? "")) return;
  const [drawn, natural] = [
    sheet.design.inventory.screen.details.get(design.node)?.natural,
    sheet.built.inventory.screen.details.get(built.node)?.natural,
  ];
  const [wanted, fit] = [fitOf(sheet.design, design), fitOf(sheet.built, built)];
  const misfit = misfitOf(sheet.built, built);
  const property = sheet.built.nodes[built.node]?.tag === "img" ? "object-fit" : "background-size";
  const isIdle = misfit !== undefined && misfit < 0.02;
  sheet.check(
    match,
    {
      check: "crop mode",
      design: wanted,
      measured: wanted === fit || misfit !== undefined ? fit : undefined,
      agrees: wanted === fit || isIdle,
    },
    {
      suspects: suspectsIn(built, property, wanted),
      remedy: `give it ${code(`${property}: ${wanted}`)}`,
      ...(fit === "fill" && {
        violation: `${sheet.design.name(design)} is stretched out of shape, and the design says ${code(wanted)}`,
      }),
    },
  );
  if (!drawn?.width || !natural) return;
  const source = sheet.built.attribute(built, "src") ?? "";
  const isScalable = /\.svg\b|image\/svg/i.test(source) || sheet.built.attribute(built, "srcset") !== undefined;
  const needed = Math.min(drawn.width, built.box.width);
  // A picture of another origin is kept out, and is not at fault.
  const measured = natural.width === 0 && /^(https?:)?\/\//.test(source) ? undefined : `${natural.width}px across`;
  sheet.check(
    match,
    {
      check: "resolution",
      design: `${Math.round(needed)}px across`,
      measured,
      agrees: natural.width > 0 && (isScalable || natural.width >= needed * 0.9),
    },
    natural.width === 0
      ? { violation: `${sheet.design.name(design)} did not load`, remedy: `mend its address, ${code(source)}` }
      : { remedy: "use a larger picture" },
  );
}
