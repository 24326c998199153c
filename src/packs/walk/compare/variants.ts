import type { Rect } from "../../../model/capture.ts";
import { lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import type { Tolerances } from "../../../model/walk.ts";
import { suspectsIn } from "./colors.ts";
import { sheetOf } from "./compare.ts";
import { isRawKey } from "./content.ts";
import { isValue } from "./likeness.ts";
import { checkOrder } from "./order.ts";
import { misfitText, scrolls, suspectsOfMisfit } from "./overflow.ts";
import { iconNames, misfitOf, orientationOf } from "./pictures.ts";
import { endOf, type Inventory, px, type Row } from "./rows.ts";
import { type Difference, type Sheet, Side } from "./sheet.ts";
import { checkSpacing } from "./spacing.ts";

/** What an extra capture found. It has no frame of its own, and is held against the first capture. */
export interface Variant {
  readonly built: Side;
  readonly differences: readonly Difference[];
}

const DIRECTIONAL = /(^|-)(left|right|back|forward|next|previous)(-|$)/;

function sideOf(inventory: Inventory): Side {
  return new Side(
    inventory,
    inventory.rows.filter(({ isFaint, isOptional }) => !isFaint && !isOptional),
  );
}

function about(
  row: Row,
  said: Pick<Difference, "kind" | "check" | "violation" | "remedy"> & Partial<Difference>,
): Difference {
  return { design: [], built: [row], node: row.node, suspects: [], ...said };
}

/** Texts that fitted in the first capture and do not here. An ellipsis is a choice, and only a doubt. */
function misfits(first: Side, side: Side, kind: Difference["kind"]): Difference[] {
  const known = new Set(first.rows.filter((row) => misfitText(first, row)).map(({ words }) => words?.key));
  return side.rows.flatMap((row) => {
    const fault = known.has(row.words?.key) || isRawKey(row) ? undefined : misfitText(side, row);
    if (!fault || (kind === "deviation" && fault === "ends in an ellipsis")) return [];
    const violation = `${side.name(row)} ${fault}`;
    const suspects = suspectsOfMisfit(side, row);
    return about(row, {
      kind,
      check: "overflow",
      violation,
      suspects,
      remedy: "let its box grow, or let it wrap",
      isUnsure: fault === "ends in an ellipsis",
    });
  });
}

/** Group 17: at another width nothing may overflow, be cut off or be stretched. */
export function compareWidth(first: Sheet, inventory: Inventory): Variant {
  const built = sideOf(inventory);
  const edge = endOf(inventory.screen.box, "x");
  const beyond = built.rows.filter((row) => endOf(row.box, "x") > edge + 1 && row.box.x < edge && !scrolls(built, row));
  const [widest] = beyond.filter((row) => !row.words).sort((a, b) => endOf(b.box, "x") - endOf(a.box, "x"));
  const wide = lineage(built.nodes, widest?.node ?? -1).filter(
    (at) => endOf(built.nodes[at]?.box ?? inventory.screen.box, "x") > edge + 1,
  );
  const amount = widest ? endOf(widest.box, "x") - edge : 0;
  const overflow = (widest ? [widest] : []).map((row) =>
    about(row, {
      kind: "deviation",
      check: "overflow",
      amount,
      suspects: wide.reverse().flatMap((node) => ["min-width", "width"].map((property) => ({ node, property }))),
      violation: `${built.name(row)} runs ${px(amount)} past the edge of the screen`,
      remedy: `let it shrink, as with ${code("max-width: 100%")}`,
    }),
  );
  const isStretched = (side: Side, row: Row): boolean =>
    row.style["object-fit"] === "fill" && side.nodes[row.node]?.tag === "img" && (misfitOf(side, row) ?? 0) > 0.03;
  const known = new Set(
    first.built.rows.filter((row) => isStretched(first.built, row)).map((row) => first.built.attribute(row, "src")),
  );
  const stretched = built.rows
    .filter((row) => isStretched(built, row) && !known.has(built.attribute(row, "src")))
    .map((row) =>
      about(row, {
        kind: "deviation",
        check: "crop mode",
        suspects: suspectsIn(row, "height"),
        violation: `${built.name(row)} is stretched out of shape`,
        remedy: `give it ${code("object-fit: cover")}, or ${code("height: auto")}`,
      }),
    );
  const cut = misfits(first.built, built, "deviation").filter(
    ({ built: [row] }) => !widest || !row || !beyond.includes(row),
  );
  return { built, differences: [...overflow, ...cut, ...stretched] };
}

/** Group 25: in a second language, text must change and still fit. */
export function compareLocale(first: Sheet, inventory: Inventory): Variant {
  const built = sideOf(inventory);
  const known = new Set(first.built.rows.map(({ words }) => words?.key));
  const isExempt = (row: Row): boolean =>
    isValue(row) ||
    !/\p{L}{3}/u.test(row.words?.text ?? "") ||
    /@|:\/\/|^www\./.test(row.words?.text ?? "") ||
    lineage(built.nodes, row.node).some(
      (at) => built.nodes[at]?.attributes.translate === "no" || /^(code|kbd|pre)$/.test(built.nodes[at]?.tag ?? ""),
    );
  const texts = built.rows.flatMap((row): Difference[] => {
    const [text, isKnown] = [code(row.words?.text ?? "", 60), known.has(row.words?.key)];
    if (isRawKey(row) && !isKnown)
      return [
        about(row, {
          kind: "localization",
          check: "raw key",
          violation: `the page shows the key ${text}`,
          remedy: "add the key to this locale's messages",
        }),
      ];
    if (!isKnown || isExempt(row) || isRawKey(row)) return [];
    const remedy = `take it from the locale's messages, or mark it ${code('translate="no"')} if it is a name`;
    return [
      about(row, {
        kind: "localization",
        check: "hard-coded text",
        isUnsure: true,
        violation: `the text ${text} did not change, and may be hard-coded`,
        remedy,
      }),
    ];
  });
  return { built, differences: [...texts, ...misfits(first.built, built, "localization")] };
}

function mirrored(inventory: Inventory): Inventory {
  const { box: screen } = inventory.screen;
  const flip = (box: Rect): Rect => ({ ...box, x: 2 * screen.x + screen.width - box.x - box.width });
  const flipRow = (row: Row): Row => ({ ...row, box: flip(row.box), drawn: row.drawn && flip(row.drawn) });
  return { ...inventory, rows: inventory.rows.map(flipRow), ignored: inventory.ignored.map(flipRow) };
}

/** Group 25: right to left, the page must be its own mirror image, and icons that point must turn. */
export function compareMirrored(first: Inventory, inventory: Inventory, tolerances: Tolerances): Variant {
  const sheet = sheetOf(mirrored(first), inventory, tolerances);
  checkOrder(sheet);
  checkSpacing(sheet, ["x"]);
  const moved = sheet.differences
    .filter(({ check }) => check !== "line height")
    .map(
      (difference): Difference => ({
        ...difference,
        kind: "localization",
        check: "mirroring",
        design: [],
        suspects: difference.suspects.flatMap(({ node, property }) => {
          const opposite = property.replace(/left|right/, (side) => (side === "left" ? "right" : "left"));
          return [...new Set([property, opposite])].map((each) => ({ node, property: each }));
        }),
        violation: `the layout is not mirrored: ${difference.violation.replace(/the design says|in the design/, "in a mirror image")}`,
        remedy: `use logical properties, such as ${code("margin-inline-start")} and ${code("text-align: start")}`,
      }),
    );
  const unturned = sheet.matches.flatMap(({ design, built }): Difference[] => {
    const [[before = ""], [after]] = [iconNames(sheet.design, design), iconNames(sheet.built, built)];
    if (built.kind !== "icon" || !DIRECTIONAL.test(before) || before !== after) return [];
    if (orientationOf(sheet.design, design) !== orientationOf(sheet.built, built)) return [];
    const remedy = `mirror it under ${code(":dir(rtl)")}, with ${code("scale: -1 1")}`;
    return [
      about(built, {
        kind: "localization",
        check: "mirroring",
        isUnsure: true,
        violation: `the icon ${code(before)} points the same way as before`,
        remedy,
      }),
    ];
  });
  return { built: sheet.built, differences: [...moved, ...unturned] };
}
