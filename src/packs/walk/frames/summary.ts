import { groupBy } from "../../../model/collections.ts";
import { code, listOf, oneLine, plural } from "../../../model/message.ts";
import { selectorOf } from "../../../model/rendered-nodes.ts";
import type { Pair, WalkNote, WalkSummary } from "../../../model/walk.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { tokensDefinedIn } from "../../../semantic/tokens/tokens.ts";
import { MOST_ROWS } from "../compare/inventory.ts";
import type { Row } from "../compare/rows.ts";
import type { Entry, Sheet } from "../compare/sheet.ts";
import { LEAST_SIBLINGS } from "../compare/siblings.ts";
import type { FramePass, Pass } from "./passes.ts";

/** What else is true of the run, as far as it decides what went unverified. */
export interface Circumstances {
  readonly analysis: Analysis;
  /** The ids of the run's rules. */
  readonly rules: ReadonlySet<string>;
  /** The page has a plain capture too. */
  readonly isCaptured: boolean;
  /** The screens of its width that were walked, itself included. */
  readonly siblings: number;
}

const DYNAMIC = "dynamic, so a still capture cannot show it";
const NEVER: readonly WalkNote[] = [
  { item: "a field's keyboard type, caret, selection and counter (group 12)", reason: DYNAMIC },
  { item: "scrolling, lazy loading and sticky headers (groups 14, 16)", reason: DYNAMIC },
  { item: "transitions, animation and haptics (groups 15, 19)", reason: DYNAMIC },
  { item: "keyboard avoidance, dismissal and the return key (group 28)", reason: DYNAMIC },
  {
    item: "safe areas, system bars, elevation and platform conventions (groups 1, 7, 23)",
    reason: "native, and a browser has none",
  },
  { item: "stroke alignment (group 6)", reason: "CSS has no such property, so a stroke's width is allowed either way" },
  {
    item: "an icon's weight, variant and crispness (group 9)",
    reason: "icons are compared by box, tint and name",
  },
  { item: "scaled text, and whether a label is meaningful (group 22)", reason: "it takes judgement" },
];

/** Why the inventory is not the whole of a side. */
export function truncationOf({ sheet, gaps }: FramePass): string[] {
  const cut = (["design", "built"] as const).filter((side) => sheet[side].inventory.isTruncated);
  return [
    ...gaps,
    ...cut.map((side) => `the ${side === "built" ? "page" : "frame"} has more than ${plural(MOST_ROWS, "component")}`),
  ];
}

function notRun(
  { widths, dark, rtl, locale, states }: Pair,
  { rules, isCaptured, siblings }: Circumstances,
): WalkNote[] {
  const unless = (isRun: unknown, item: string, key: string): WalkNote[] =>
    isRun ? [] : [{ item, reason: `not run, as the pair has no ${code(key)}` }];
  const leftTo = (item: string, rule: string, hasInput = true): WalkNote[] =>
    rules.has(rule) && hasInput
      ? []
      : [
          {
            item,
            reason: `not run, as ${code(rule)} judges it${hasInput ? "" : `, on a page under ${code("render")}`}`,
          },
        ];
  return [
    ...unless(widths?.length, "other widths (groups 3, 17)", "widths"),
    ...unless(states?.length, "other states (groups 10, 11, 12, 20, 21)", "states"),
    ...unless(dark, "dark appearance (group 24)", "dark"),
    ...unless(rtl, "right to left (group 25)", "rtl"),
    ...unless(locale, "hard-coded and long text (group 25)", "locale"),
    ...(siblings >= LEAST_SIBLINGS
      ? []
      : [
          {
            item: "insets across sibling screens (group 1)",
            reason: `not run, as it takes ${LEAST_SIBLINGS} screens of one width`,
          },
        ]),
    ...leftTo("gaps on the spacing scale (group 2)", "scale:off-scale"),
    ...leftTo("colours written as tokens (group 5)", "tokens:raw-value"),
    ...leftTo("contrast (group 22)", "a11y:rendered-contrast", isCaptured),
    ...leftTo("target size (groups 3, 22)", "a11y:target-size", isCaptured),
  ];
}

function catalogOf(analysis: Analysis): WalkSummary["catalog"] {
  if (!analysis.files.some((file) => tokensDefinedIn(analysis, file).length > 0)) return "none";
  return analysis.tokenSettings.sources.length > 0 ? "configured" : "derived";
}

/** With a blank cell for each row whose place could not be measured. */
function cellsOf(sheet: Sheet, row: Row): Entry[] {
  const isPlaced = sheet.drawnByBrowser.has(row) || (sheet.matchOf(row) && !sheet.displaced.has(row));
  return [
    ...(sheet.cells.get(row) ?? []),
    ...(isPlaced ? [] : [{ check: "position", design: "its place", measured: undefined, agrees: false }]),
  ];
}

export function summaryOf(
  pair: Pair,
  first: FramePass,
  extras: readonly Pass[],
  failures: readonly WalkNote[],
  circumstances: Circumstances,
): WalkSummary {
  const { sheet, attempts, view, located } = first;
  const { design, built } = sheet;
  const rows = design.rows.map((row) => ({ row, cells: cellsOf(sheet, row) }));
  const blanks = rows.flatMap(({ row, cells }) =>
    cells.filter((cell) => cell.design === undefined || cell.measured === undefined).map((cell) => ({ row, cell })),
  );
  const nameOf = (row: Row): string =>
    `${design.name(row)}${design.parentOf(row) ? ` in ${design.name(design.parentOf(row))}` : ""}`;
  const blankNotes = [...groupBy(blanks, ({ cell }) => `${cell.check} ${cell.design === undefined}`).values()].flatMap(
    (same) =>
      same.slice(0, 1).map(({ cell }) => ({
        item: `the ${cell.check} of ${listOf(same.map(({ row }, at) => (at < 4 ? design.name(row) : "")))}`,
        reason: `blank, as ${cell.design === undefined ? "the design gives no value" : "it cannot be measured on the page"}`,
      })),
  );
  const left = [design, built].flatMap(({ inventory }) => inventory.ignored).length;
  const cells = rows.reduce((total, row) => total + row.cells.length, 0);
  const shortened = (text: string | undefined): string => oneLine(text ?? "").slice(0, 200);
  return {
    page: located.page.name,
    frame: pair.frame,
    width: view.width,
    components: rows.length,
    counterparts: rows.filter(({ row }) => sheet.matchOf(row) || sheet.drawnByBrowser.has(row)).length,
    cells,
    verified: cells - blanks.length,
    complete: truncationOf(first).length === 0,
    attempts,
    catalog: catalogOf(circumstances.analysis),
    captures: extras.map(({ label }) => label),
    matches: rows.flatMap(({ row, cells: own }) => {
      const match = sheet.matchOf(row);
      const agreed = own.filter((cell) => cell.agrees && cell.design !== undefined && cell.measured !== undefined);
      const written = agreed.map((cell) => ({
        check: cell.check,
        design: shortened(cell.design),
        measured: shortened(cell.measured),
      }));
      return match
        ? [
            {
              component: nameOf(row),
              counterpart: shortened(selectorOf(built.nodes, match.built.node)),
              cells: written,
            },
          ]
        : [];
    }),
    ignored: [
      ...sheet.ignored,
      ...(left > 0
        ? [
            {
              item: plural(left, "row"),
              reason: `left out by the pair's ${code("ignore")} `,
            },
          ]
        : []),
      { item: "analytics (group 29)", reason: "it is not visual" },
    ],
    not_verified: [
      ...truncationOf(first).map((reason) => ({ item: "the rest of the inventory", reason })),
      ...failures,
      ...blankNotes,
      ...notRun(pair, circumstances),
      ...NEVER,
    ],
  };
}
