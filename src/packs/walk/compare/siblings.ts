import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { isValue } from "./likeness.ts";
import type { Match } from "./matching.ts";
import { px } from "./rows.ts";
import { about, type Difference, type Sheet } from "./sheet.ts";

/** Two screens that disagree have no outlier. */
export const LEAST_SIBLINGS = 3;

/** What begins a line of the screen and is there once, by a key that is equal on other screens of its width. */
function leadersIn({ design: side, built, matches }: Sheet): Map<string, { match: Match; inset: number }> {
  const { x, width } = built.inventory.screen.box;
  const keyOf = ({ design, built: { box } }: Match): string => {
    const name = design.words ? !isValue(design) && design.words.key : side.attribute(design, "data-name");
    const isLeading = !side.parentOf(design) && box.x - x < width / 4 && design.style["text-align"] !== "center";
    return name && isLeading ? `${width} ${design.kind} ${name} ${design.style["font-size"]}` : "";
  };
  const lone = [...groupBy(matches, keyOf)].filter(([key, same]) => key && same.length === 1);
  return new Map(lone.flatMap(([key, same]) => same.map((match) => [key, { match, inset: match.built.box.x - x }])));
}

/** The same element's leading inset across screens. An outlier that follows its own frame is a doubt about the design. */
export function siblingDifferences(sheets: readonly Sheet[], tolerance: number): Difference[][] {
  const all = sheets.map(leadersIn);
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= tolerance;
  return sheets.map(({ design }, at) => {
    const byShift = new Map<number, Difference>();
    for (const [key, { match, inset }] of all[at] ?? []) {
      const others = all.flatMap((leaders, other) => (other === at ? [] : (leaders.get(key)?.inset ?? [])));
      const [usual = inset] = others;
      const isOdd =
        others.length >= LEAST_SIBLINGS - 1 && others.every((each) => isNear(each, usual)) && !isNear(inset, usual);
      // One that is off its own frame has its finding.
      const isAsDrawn = isNear(match.design.box.x - design.inventory.screen.box.x, inset);
      if (!isOdd || !isAsDrawn || byShift.has(Math.round(inset - usual))) continue;
      const violation = `${design.name(match.design)} is ${px(inset)} from the left, as in its frame, and ${px(usual)} on ${others.length} sibling screens`;
      const remedy = `make it ${code(px(usual))} in the frame and the page, unless this screen is meant to differ`;
      const more = { isUnsure: true, amount: Math.abs(inset - usual) };
      byShift.set(Math.round(inset - usual), about(match, "sibling inset", violation, remedy, more));
    }
    return [...byShift.values()];
  });
}
