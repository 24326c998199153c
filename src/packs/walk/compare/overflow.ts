import { lineage } from "../../../model/geometry.ts";
import { code, plural } from "../../../model/message.ts";
import { suspectsIn } from "./colors.ts";
import { isRawKey } from "./content.ts";
import type { Match } from "./matching.ts";
import { endOf, numberIn, overlapOf, type Row } from "./rows.ts";
import type { Sheet, Side, Suspect } from "./sheet.ts";

function hasEllipsis({ nodes }: Side, { node }: Row): boolean {
  return lineage(nodes, node)
    .slice(0, 3)
    .some(
      (at) => nodes[at]?.style["text-overflow"] === "ellipsis" || numberIn(nodes[at]?.style, "-webkit-line-clamp") > 0,
    );
}

export function scrolls({ nodes }: Side, { node }: Row): boolean {
  return lineage(nodes, node).some(
    (at) => !/^(html|body)$/.test(nodes[at]?.tag ?? "") && /auto|scroll/.test(nodes[at]?.style["overflow-x"] ?? ""),
  );
}

/** How a text fails to fit, if it does. */
export function misfitText(
  side: Side,
  row: Row,
): "is cut off" | "ends in an ellipsis" | "runs out of its box" | undefined {
  if (!row.words || scrolls(side, row)) return undefined;
  if (row.words.isCut) return hasEllipsis(side, row) ? "ends in an ellipsis" : "is cut off";
  const holder = side.parentOf(row);
  const { box } = holder ?? side.inventory.screen;
  const across = Math.max(box.x - row.box.x, endOf(row.box, "x") - endOf(box, "x"));
  const down = holder && row.words.lines > 1 ? endOf(row.box, "y") - endOf(box, "y") : 0;
  return Math.max(across, down) > 2 ? "runs out of its box" : undefined;
}

export function suspectsOfMisfit({ nodes }: Side, row: Row): Suspect[] {
  return lineage(nodes, row.node)
    .slice(0, 3)
    .flatMap((node) =>
      ["-webkit-line-clamp", "max-width", "width", "text-wrap-mode", "height"].map((property) => ({ node, property })),
    );
}

/** Truncation, wrapping and overflow. These come last, since a wrong width or font would explain them. */
export function checkFit(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  if (!design.words || !built.words || isRawKey(built)) return;
  const isSameText = design.words.key === built.words.key;
  const related = [design, ...sheet.design.around(design)];
  // Something extra beside it has taken its room.
  const isCrowded = sheet.built
    .childrenOf(sheet.built.parentOf(built))
    .some((row) => !sheet.matchOf(row) && overlapOf(row.box, built.box, "y") > 0);
  const isExplained =
    isCrowded ||
    sheet.differences.some(
      ({ check, design: rows }) =>
        (/^(font|letter|width|size)/.test(check) && rows.some((row) => related.includes(row))) ||
        (/^(left|right|gap before|width|size|direction|presence|container)/.test(check) &&
          rows.some(
            (row) =>
              row === design ||
              (row.box.y < endOf(design.box, "y") && design.box.y < endOf(row.box, "y")) ||
              (check.endsWith("inset") && rows.length > 1),
          )),
    );
  const [drawn = "fits", shown = "fits"] = [misfitText(sheet.design, design), misfitText(sheet.built, built)];
  // An ellipsis is the right end for a long value.
  const fits = shown === "fits" || drawn !== "fits" || (!isSameText && shown === "ends in an ellipsis");
  if (isExplained) return;
  sheet.check(
    match,
    { check: "overflow", design: drawn, measured: shown, agrees: fits },
    {
      suspects: suspectsOfMisfit(sheet.built, built),
      violation: `the text ${code(built.words.text, 40)} ${shown}, and in the design it fits`,
      remedy: isSameText
        ? "give it the room that it has in the design"
        : "let a long value wrap, or end it in an ellipsis",
    },
  );
  // Another font's glyphs wrap elsewhere.
  const isSameRun =
    Math.abs(design.words.length - built.words.length) <= Math.max(design.words.lines, built.words.lines) * 8;
  if (!isSameText || !isSameRun || !fits || drawn !== "fits" || built.nodes.length > 1 || design.nodes.length > 1)
    return;
  const [wanted, lines] = [design.words.lines, built.words.lines];
  sheet.check(
    match,
    { check: "wrap", design: plural(wanted, "line"), measured: plural(lines, "line"), agrees: wanted === lines },
    {
      suspects: [...suspectsOfMisfit(sheet.built, built), ...suspectsIn(built, "padding-right")],
      amount: Math.abs(wanted - lines),
      violation: `${sheet.design.name(design)} takes ${plural(lines, "line")}, and in the design ${wanted}`,
      remedy: "give it the width that it has in the design",
    },
  );
}
