import { areaOf } from "../../../model/geometry.ts";
import type { Tolerances } from "../../../model/walk.ts";
import { checkAccess } from "./access.ts";
import { checkBackdrop } from "./colors.ts";
import { checkFormat, checkKeys } from "./content.ts";
import { checkCopy, checkScreen, type Standing, standingsOf } from "./copy.ts";
import { lookOf } from "./likeness.ts";
import { type Match, matchRows } from "./matching.ts";
import { checkOrder } from "./order.ts";
import { checkFit } from "./overflow.ts";
import { checkPaint } from "./paint.ts";
import { checkIcon, checkImage, withPicturesJoined } from "./pictures.ts";
import { checkPresence, fillPresence } from "./presence.ts";
import { holds, type Inventory, type Row } from "./rows.ts";
import { Sheet } from "./sheet.ts";
import { Side } from "./side.ts";
import { checkSpacing } from "./spacing.ts";
import { checkStates } from "./states.ts";
import { withRunsJoined } from "./texts.ts";
import { checkTypography } from "./typography.ts";

function joined(own: Inventory, other: Inventory): Inventory {
  return { ...own, rows: withRunsJoined(withPicturesJoined(own, other), other.rows).sort((a, b) => a.node - b.node) };
}

/** Both inventories with their rows paired, and no cell filled yet. */
export function sheetOf(drawn: Inventory, measured: Inventory, tolerances: Tolerances): Sheet {
  const built = joined(measured, drawn);
  const design = joined(drawn, built);
  const all = matchRows(design, built);
  // The tick of a checkbox that the browser draws is not an element.
  const natives = all.filter(({ built: row }) => row.isNative && row.kind === "field");
  const isSwallowed = ({ box }: Row): boolean =>
    natives.some(({ design: row }) => areaOf(box) < areaOf(row.box) && holds(row.box, box));
  const matches = all.filter((match) => !isSwallowed(match.design));
  const matched = new Set(matches.flatMap((match) => [match.design, match.built]));
  // A design may type its bullets into its texts.
  const typesMarkers = design.rows.some(({ words }) => /^([•·◦▪‣*-]|\d{1,3}[.)]) /.test(words?.text ?? ""));
  const counts = (row: Row): boolean =>
    matched.has(row) || !(row.isFaint || row.isOptional || (row.kind === "marker" && typesMarkers));
  const isCropped = design.screen.nodes.some(({ attributes }) => attributes["data-cropped"] !== undefined);
  const { x, y } = built.screen.box;
  const isBeyond = ({ box }: Row): boolean =>
    box.y >= y + design.screen.box.height || box.x >= x + design.screen.box.width;
  const below = built.rows.filter((row) => isCropped && counts(row) && !matched.has(row) && isBeyond(row));
  // What one side is told to leave out is left out of the other, where it has no counterpart there.
  const isOpposite = (row: Row, own: Inventory, other: Inventory): boolean =>
    !matched.has(row) && other.ignored.some((each) => isSamePlace(row, own, each, other));
  const kept = (own: Inventory, other: Inventory): [Inventory, Row[]] => {
    const opposite = own.rows.filter((row) => counts(row) && isOpposite(row, own, other));
    const rows = own.rows.filter((row) => counts(row) && !opposite.includes(row) && !below.includes(row));
    return [{ ...own, ignored: [...own.ignored, ...opposite] }, rows];
  };
  const sheet = new Sheet(new Side(...kept(design, built)), new Side(...kept(built, design)), matches, tolerances);
  for (const row of design.rows.filter(isSwallowed)) sheet.drawnByBrowser.add(row);
  const reason = "the frame has a set size, and shows no more";
  if (below.length > 0) sheet.ignored.push({ item: "what the page has beyond the frame", reason });
  return sheet;
}

function isSamePlace(row: Row, own: Inventory, other: Row, theirs: Inventory): boolean {
  if (row.words && row.words.key === other.words?.key) return true;
  const [from, to] = [own.screen.box, theirs.screen.box];
  const corner = { x: row.box.x - from.x + to.x, y: row.box.y - from.y + to.y, width: 0, height: 0 };
  // Only something of its kind can be its counterpart: a banner that is left out does not excuse the title that is lost.
  const isAlike = !row.words === !other.words && (!row.words || lookOf(row) === lookOf(other));
  return isAlike && holds(other.box, corner, 8);
}

function checkRow(sheet: Sheet, match: Match, standing: Standing | undefined): void {
  const { design, built } = match;
  if (standing) checkCopy(sheet, match, standing);
  if (standing === "data") checkFormat(sheet, match);
  // Other words in another size are another element, and the design's type would not mend it.
  if (standing === "stranger" && design.style["font-size"] !== built.style["font-size"]) return;
  if (built.isNative) sheet.check(match, "look", [design.kind, undefined]);
  else checkPaint(sheet, match);
  if (design.words && built.words) checkTypography(sheet, match);
  else if (design.kind === "image" && built.kind === "image") checkImage(sheet, match);
  else if (design.kind === "icon" || built.kind === "icon") checkIcon(sheet, match);
}

/** Measures a built screen against its design. A pure function of what the browser gave. */
export function compareScreens(design: Inventory, built: Inventory, tolerances: Tolerances): Sheet {
  const sheet = sheetOf(design, built, tolerances);
  const standings = standingsOf(sheet);
  fillPresence(sheet);
  if (checkScreen(sheet, standings)) return sheet;
  checkPresence(sheet);
  checkOrder(sheet);
  checkBackdrop(sheet);
  for (const match of sheet.matches) checkRow(sheet, match, standings.get(match));
  checkKeys(sheet);
  checkSpacing(sheet, ["x", "y"]);
  for (const match of sheet.matches) checkFit(sheet, match);
  checkAccess(sheet);
  checkStates(sheet);
  return sheet;
}
