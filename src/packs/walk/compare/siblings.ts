import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { isValue } from "./likeness.ts";
import type { Match } from "./matching.ts";
import { px } from "./rows.ts";
import type { Difference, Sheet } from "./sheet.ts";

interface Appearance {
  readonly sheet: Sheet;
  readonly match: Match;
  readonly key: string;
  readonly inset: number;
}

/** Two screens that disagree have no outlier. */
export const LEAST_SIBLINGS = 3;

/** What begins a line of the screen, and is there once. */
function appearancesIn(sheet: Sheet): Appearance[] {
  const { box: screen } = sheet.built.inventory.screen;
  const all = sheet.matches.flatMap((match): Appearance[] => {
    const { design, built } = match;
    const name = design.words
      ? isValue(design)
        ? undefined
        : design.words.key
      : sheet.design.attribute(design, "data-name");
    const inset = built.box.x - screen.x;
    const isLeading =
      !sheet.design.parentOf(design) && inset < screen.width / 4 && design.style["text-align"] !== "center";
    const key = `${screen.width} ${design.kind} ${name} ${design.style["font-size"]}`;
    return name && isLeading ? [{ sheet, match, key, inset }] : [];
  });
  return [...groupBy(all, ({ key }) => key).values()].flatMap((same) => (same.length === 1 ? same : []));
}

/** The same element's leading inset across screens. An outlier that follows its own frame is a doubt about the design. */
export function siblingDifferences(sheets: readonly Sheet[], tolerance: number): Map<Sheet, Difference[]> {
  const outliers = [...groupBy(sheets.flatMap(appearancesIn), ({ key }) => key).values()].flatMap((same) => {
    const agreeing = ({ inset }: Appearance): Appearance[] =>
      same.filter((other) => Math.abs(other.inset - inset) <= tolerance);
    const usual =
      same.length >= LEAST_SIBLINGS ? same.find((each) => agreeing(each).length === same.length - 1) : undefined;
    const odd = usual && same.find((each) => !agreeing(usual).includes(each));
    const drawn = odd && odd.match.design.box.x - odd.sheet.design.inventory.screen.box.x;
    // One that is off its own frame has its finding.
    return usual && odd && Math.abs((drawn ?? 0) - odd.inset) <= tolerance
      ? [{ ...odd, usual: usual.inset, others: same.length - 1 }]
      : [];
  });
  return new Map(
    [...groupBy(outliers, ({ sheet }) => sheet)].map(([sheet, own]) => [
      sheet,
      [...groupBy(own, ({ inset, usual }) => Math.round(inset - usual)).values()].flatMap(([first]): Difference[] => {
        if (!first) return [];
        const { match, inset, usual, others } = first;
        return [
          {
            kind: "deviation",
            check: "sibling inset",
            design: [match.design],
            built: [match.built],
            node: match.built.node,
            suspects: [],
            isUnsure: true,
            amount: Math.abs(inset - usual),
            violation: `${sheet.design.name(match.design)} is ${px(inset)} from the left, as in its frame, and ${px(usual)} on ${others} sibling screens`,
            remedy: `make it ${code(px(usual))} in the frame and the page, unless this screen is meant to differ`,
          },
        ];
      }),
    ]),
  );
}
