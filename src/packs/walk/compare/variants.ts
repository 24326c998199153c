import type { Rect } from "../../../model/capture.ts";
import { unique } from "../../../model/collections.ts";
import { lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { sheetOf } from "./compare.ts";
import { isRawKey } from "./content.ts";
import { isValue } from "./likeness.ts";
import { checkOrder } from "./order.ts";
import { misfitText, scrolls, suspectsOfMisfit } from "./overflow.ts";
import { misfitOf, orientationOf } from "./pictures.ts";
import { endOf, type Inventory, px, type Row } from "./rows.ts";
import { about, blames, type Difference, type Sheet, type Suspect, suspectsIn } from "./sheet.ts";
import { Side } from "./side.ts";
import { checkSpacing } from "./spacing.ts";

/** What an extra capture found. It has no frame of its own, and is held against the first capture. */
export interface Variant {
  readonly built: Side;
  readonly differences: readonly Difference[];
}

const DIRECTIONAL = /(^|-)(left|right|back|forward|next|previous)(-|$)/;
const LOCAL = { kind: "localization" } as const;

function sideOf(inventory: Inventory): Side {
  const rows = inventory.rows.filter(({ isFaint, isOptional }) => !isFaint && !isOptional);
  return new Side(inventory, rows);
}

/** Texts that fitted in the first capture and do not here. An ellipsis is a choice, and only a doubt. */
function misfits(first: Side, side: Side, kind: Difference["kind"]): Difference[] {
  const known = new Set(first.rows.filter((row) => misfitText(first, row)).map(({ words }) => words?.key));
  return side.rows.flatMap((built) => {
    const fault = known.has(built.words?.key) || isRawKey(built) ? undefined : misfitText(side, built);
    const isUnsure = fault === "ends in an ellipsis";
    if (!fault || (kind === "deviation" && isUnsure)) return [];
    const more = { kind, isUnsure, suspects: suspectsOfMisfit(side, built) };
    return about({ built }, "overflow", `${side.name(built)} ${fault}`, "let its box grow, or let it wrap", more);
  });
}

/** Group 17: at another width nothing may overflow, be cut off or be stretched. */
export function compareWidth(first: Sheet, inventory: Inventory): Variant {
  const side = sideOf(inventory);
  const edge = endOf(inventory.screen.box, "x");
  const excessOf = ({ box }: { box: Rect } = inventory.screen): number => endOf(box, "x") - edge;
  const beyond = side.rows.filter((row) => excessOf(row) > 1 && row.box.x < edge && !scrolls(side, row));
  const [widest] = beyond.filter((row) => !row.words).sort((a, b) => excessOf(b) - excessOf(a));
  const differences = misfits(first.built, side, "deviation").filter(
    ({ built }) => !widest || !built.some((row) => beyond.includes(row)),
  );
  if (widest) {
    const wide = lineage(side.nodes, widest.node).filter((at) => excessOf(side.nodes[at]) > 1);
    const violation = `${side.name(widest)} runs ${px(excessOf(widest))} past the edge of the screen`;
    const more = { amount: excessOf(widest), suspects: blames(wide.reverse(), ["min-width", "width"]) };
    differences.push(
      about({ built: widest }, "overflow", violation, `let it shrink, as with ${code("max-width: 100%")}`, more),
    );
  }
  const stretchedIn = (each: Side): Row[] =>
    each.rows.filter(
      (row) =>
        row.style["object-fit"] === "fill" && each.nodes[row.node]?.tag === "img" && (misfitOf(each, row) ?? 0) > 0.03,
    );
  const known = stretchedIn(first.built).map((row) => first.built.attribute(row, "src"));
  const remedy = `give it ${code("object-fit: cover")}, or ${code("height: auto")}`;
  for (const built of stretchedIn(side).filter((row) => !known.includes(side.attribute(row, "src")))) {
    const suspects = suspectsIn(built, ["height"]);
    differences.push(
      about({ built }, "crop mode", `${side.name(built)} is stretched out of shape`, remedy, { suspects }),
    );
  }
  return { built: side, differences };
}

/** Group 25: in a second language, text must change and still fit. */
export function compareLocale(first: Sheet, inventory: Inventory): Variant {
  const side = sideOf(inventory);
  const known = new Set(first.built.rows.map(({ words }) => words?.key));
  const isVerbatim = (at: number): boolean =>
    side.nodes[at]?.attributes.translate === "no" || /^(code|kbd|pre)$/.test(side.nodes[at]?.tag ?? "");
  const texts = side.rows.flatMap((built) => {
    const { text = "", key } = built.words ?? {};
    const [shown, isKnown] = [code(text, 60), known.has(key)];
    if (isRawKey(built) && !isKnown)
      return about(
        { built },
        "raw key",
        `the page shows the key ${shown}`,
        "add the key to this locale's messages",
        LOCAL,
      );
    const isProse = /\p{L}{3}/u.test(text) && !/@|:\/\/|^www\./.test(text) && !isValue(built) && !isRawKey(built);
    if (!isKnown || !isProse || lineage(side.nodes, built.node).some(isVerbatim)) return [];
    const violation = `the text ${shown} did not change, and may be hard-coded`;
    const remedy = `take it from the locale's messages, or mark it ${code('translate="no"')} if it is a name`;
    return about({ built }, "hard-coded text", violation, remedy, { ...LOCAL, isUnsure: true });
  });
  return { built: side, differences: [...texts, ...misfits(first.built, side, "localization")] };
}

function mirrored(inventory: Inventory): Inventory {
  const { box: screen } = inventory.screen;
  const flip = (box: Rect): Rect => ({ ...box, x: 2 * screen.x + screen.width - box.x - box.width });
  const flipRow = (row: Row): Row => ({ ...row, box: flip(row.box), drawn: row.drawn && flip(row.drawn) });
  return { ...inventory, rows: inventory.rows.map(flipRow), ignored: inventory.ignored.map(flipRow) };
}

/** Group 25: right to left, the page must be its own mirror image, and icons that point must turn. */
export function compareMirrored(first: Sheet, inventory: Inventory): Variant {
  const sheet = sheetOf(mirrored(first.built.inventory), inventory, first.tolerances);
  checkOrder(sheet);
  checkSpacing(sheet, ["x"]);
  const bothWays = ({ node, property }: Suspect): Suspect[] =>
    blames([node], unique([property, property.replace(/left|right/, (side) => (side === "left" ? "right" : "left"))]));
  const moved = sheet.differences.flatMap(({ check, built, node, amount, suspects, violation: said }) => {
    const violation = `the layout is not mirrored: ${said.replace(/the design says|in the design/, "in a mirror image")}`;
    const remedy = `use logical properties, such as ${code("margin-inline-start")} and ${code("text-align: start")}`;
    const more = { ...LOCAL, built, node, amount, suspects: suspects.flatMap(bothWays) };
    return check === "line height" ? [] : about({}, "mirroring", violation, remedy, more);
  });
  const unturned = sheet.matches.flatMap(({ design, built }) => {
    const [name = ""] = design.names ?? [];
    const isSame =
      name === built.names?.[0] && orientationOf(sheet.design, design) === orientationOf(sheet.built, built);
    if (!DIRECTIONAL.test(name) || !isSame) return [];
    const violation = `the icon ${code(name)} points the same way as before`;
    const remedy = `mirror it under ${code(":dir(rtl)")}, with ${code("scale: -1 1")}`;
    return about({ built }, "mirroring", violation, remedy, { ...LOCAL, isUnsure: true });
  });
  return { built: sheet.built, differences: [...moved, ...unturned] };
}
