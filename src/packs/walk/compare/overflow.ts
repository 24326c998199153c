import { lineage } from "../../../model/geometry.ts";
import { code, plural } from "../../../model/message.ts";
import { isRawKey } from "./content.ts";
import type { Match } from "./matching.ts";
import { endOf, numberIn, overlapOf, type Row } from "./rows.ts";
import { blames, type Difference, type Sheet, type Suspect, suspectsIn } from "./sheet.ts";
import type { Side } from "./side.ts";

function hasEllipsis({ nodes }: Side, { node }: Row): boolean {
  const styles = lineage(nodes, node).map((at) => nodes[at]?.style);
  return styles
    .slice(0, 3)
    .some((style) => style?.["text-overflow"] === "ellipsis" || numberIn(style, "-webkit-line-clamp"));
}

export function scrolls({ nodes }: Side, { node }: Row): boolean {
  return lineage(nodes, node).some(
    (at) => !/^(html|body)$/.test(nodes[at]?.tag ?? "") && /auto|scroll/.test(nodes[at]?.style["overflow-x"] ?? ""),
  );
}

/** How a text fails to fit, if it does. */
export function misfitText(side: Side, row: Row): string | undefined {
  if (!row.words || scrolls(side, row)) return undefined;
  if (row.words.isCut) return hasEllipsis(side, row) ? "ends in an ellipsis" : "is cut off";
  const holder = side.parentOf(row);
  const { box } = holder ?? side.inventory.screen;
  const across = Math.max(box.x - row.box.x, endOf(row.box, "x") - endOf(box, "x"));
  const down = holder && row.words.lines > 1 ? endOf(row.box, "y") - endOf(box, "y") : 0;
  return Math.max(across, down) > 2 ? "runs out of its box" : undefined;
}

export function suspectsOfMisfit({ nodes }: Side, row: Row): Suspect[] {
  const near = lineage(nodes, row.node).slice(0, 3);
  return blames(near, ["-webkit-line-clamp", "max-width", "width", "text-wrap-mode", "height"]);
}

/** Truncation, wrapping and overflow. These come last, since a wrong width or font would explain them. */
export function checkFit(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  if (!design.words || !built.words || isRawKey(built)) return;
  const isSameText = design.words.key === built.words.key;
  const related = [design, ...sheet.design.around(design)];
  // Something extra beside it has taken its room.
  const neighbours = sheet.built.childrenOf(sheet.built.parentOf(built));
  const isCrowded = neighbours.some((row) => !sheet.matchOf(row) && overlapOf(row.box, built.box, "y") > 0);
  const explains = ({ check, design: rows }: Difference): boolean =>
    (/^(font|letter|width|size|copy)/.test(check) && rows.some((row) => related.includes(row))) ||
    (/^(left|right|gap before|width|size|direction|presence|container)/.test(check) &&
      rows.some((row) => overlapOf(row.box, design.box, "y") > 0 || (check.endsWith("inset") && rows.length > 1)));
  if (isCrowded || sheet.differences.some(explains)) return;
  const [drawn = "fits", shown = "fits"] = [misfitText(sheet.design, design), misfitText(sheet.built, built)];
  // An ellipsis is the right end for a long value.
  const agrees = shown === "fits" || drawn !== "fits" || (!isSameText && shown === "ends in an ellipsis");
  const suspects = suspectsOfMisfit(sheet.built, built);
  const violation = `the text ${code(built.words.text, 40)} ${shown}, and in the design it fits`;
  const remedy = isSameText
    ? "give it the room that it has in the design"
    : "let a long value wrap, or end it in an ellipsis";
  sheet.check(match, "overflow", [drawn, shown], { agrees, suspects, violation, remedy });
  const [wanted, lines] = [design.words.lines, built.words.lines];
  // Another font's glyphs wrap elsewhere.
  const isSameRun = Math.abs(design.words.length - built.words.length) <= Math.max(wanted, lines) * 8;
  if (!isSameText || !isSameRun || !agrees || drawn !== "fits" || built.nodes.length + design.nodes.length > 2) return;
  sheet.check(match, "wrap", [plural(wanted, "line"), plural(lines, "line")], {
    suspects: [...suspects, ...suspectsIn(built, ["padding-right"])],
    amount: Math.abs(wanted - lines),
    violation: `${sheet.design.name(design)} takes ${plural(lines, "line")}, and in the design ${wanted}`,
    remedy: "give it the width that it has in the design",
  });
}
