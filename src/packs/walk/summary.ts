import { groupBy } from "../../model/collections.ts";
import { code, oneLine, plural } from "../../model/message.ts";
import { selectorOf } from "../../model/rendered-nodes.ts";
import type { Cell, Pair, WalkNote, WalkSettings, WalkSummary } from "../../model/walk.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import type { PageJob } from "../hooks.ts";
import { MOST_ROWS } from "./compare/inventory.ts";
import type { Row } from "./compare/rows.ts";
import type { Entry, Sheet } from "./compare/sheet.ts";
import { LEAST_SIBLINGS } from "./compare/siblings.ts";
import type { FramePass, Pass } from "./measure/passes.ts";

/** One side of a change, to be walked. */
export interface WalkJob extends PageJob {
  readonly walk: WalkSettings;
  /** The ids of the run's rules. */
  readonly rules: ReadonlySet<string>;
}

export interface Walked {
  readonly first: FramePass;
  readonly extras: readonly Pass[];
  readonly failures: readonly WalkNote[];
}

const DYNAMIC = "dynamic, so a still capture cannot show it";
const NEVER = {
  "a field's keyboard type, caret, selection and counter (group 12)": DYNAMIC,
  "scrolling, lazy loading and sticky headers (groups 14, 16)": DYNAMIC,
  "transitions, animation and haptics (groups 15, 19)": DYNAMIC,
  "keyboard avoidance, dismissal and the return key (group 28)": DYNAMIC,
  "safe areas, system bars, elevation and platform conventions (groups 1, 7, 23)": "native, and a browser has none",
  "stroke alignment (group 6)": "CSS has no such property, so a stroke's width is allowed either way",
  "an icon's weight, variant and crispness (group 9)": "icons are compared by box, tint and name",
  "scaled text, and whether a label is meaningful (group 22)": "it takes judgement",
};

/** A note for each item that has a reason. */
function notes(reasons: Readonly<Record<string, string | false>>): WalkNote[] {
  return Object.entries(reasons).flatMap(([item, reason]) => (reason ? { item, reason } : []));
}

/** Why the inventory is not the whole of a side. */
export function truncationOf({ sheet, frame }: FramePass): string[] {
  const cut = Object.entries({ frame: sheet.design, page: sheet.built }).filter(
    ([, side]) => side.inventory.isTruncated,
  );
  return [...frame.gaps, ...cut.map(([side]) => `the ${side} has more than ${plural(MOST_ROWS, "component")}`)];
}

/** `isCaptured`: the page has a plain capture too. `siblings` counts the screens of its width, itself included. */
function notRun(pair: Pair, rules: ReadonlySet<string>, isCaptured: boolean, siblings: number): WalkNote[] {
  const unless = (key: keyof Pair): string | false =>
    ![pair[key]].flat()[0] && `not run, as the pair has no ${code(key)}`;
  const leftTo = (rule: string, hasInput = true): string | false =>
    !(rules.has(rule) && hasInput) &&
    `not run, as ${code(rule)} judges it${hasInput ? "" : `, on a page under ${code("render")}`}`;
  return notes({
    "other widths (groups 3, 17)": unless("widths"),
    "other states (groups 10, 11, 12, 20, 21)": unless("states"),
    "dark appearance (group 24)": unless("dark"),
    "right to left (group 25)": unless("rtl"),
    "hard-coded and long text (group 25)": unless("locale"),
    "insets across sibling screens (group 1)":
      siblings < LEAST_SIBLINGS && `not run, as it takes ${LEAST_SIBLINGS} screens of one width`,
    "gaps on the spacing scale (group 2)": leftTo("scale:off-scale"),
    "colours written as tokens (group 5)": leftTo("tokens:raw-value"),
    "contrast (group 22)": leftTo("a11y:rendered-contrast", isCaptured),
    "target size (groups 3, 22)": leftTo("a11y:target-size", isCaptured),
  });
}

function catalogOf(analysis: Analysis): WalkSummary["catalog"] {
  if (!analysis.files.some((file) => tokensDefinedIn(analysis, file).length > 0)) return "none";
  return analysis.tokenSettings.sources.length > 0 ? "configured" : "derived";
}

/** With a blank cell for each row whose place could not be measured. */
function cellsOf(sheet: Sheet, row: Row): Entry[] {
  const isPlaced = sheet.drawnByBrowser.has(row) || (sheet.matchOf(row) && !sheet.displaced.has(row));
  const position = { check: "position", design: "its place", measured: undefined, agrees: false };
  return [...(sheet.cells.get(row) ?? []), ...(isPlaced ? [] : [position])];
}

export function summaryOf(pair: Pair, walked: Walked, siblings: number, job: WalkJob): WalkSummary {
  const { first, extras, failures } = walked;
  const { sheet, attempts, view, located } = first;
  const { design, built } = sheet;
  const cells = design.rows.flatMap((row) => cellsOf(sheet, row).map((cell) => ({ ...cell, row })));
  const blanks = cells.filter((cell) => cell.design === undefined || cell.measured === undefined);
  const blankNotes = [...groupBy(blanks, (cell) => `${cell.check} ${cell.design === undefined}`).values()].map(
    (same) => ({
      item: `the ${same[0]?.check} of ${design.names(same.map(({ row }) => row))}`,
      reason: `blank, as ${same[0]?.design === undefined ? "the design gives no value" : "it cannot be measured on the page"}`,
    }),
  );
  const left = design.inventory.ignored.length + built.inventory.ignored.length;
  const shortened = (text: string): string => oneLine(text).slice(0, 200);
  const agreedOf = (row: Row): Cell[] =>
    cellsOf(sheet, row).flatMap(({ check, design: drawn, measured, agrees }) =>
      agrees && drawn !== undefined && measured !== undefined
        ? { check, design: shortened(drawn), measured: shortened(measured) }
        : [],
    );
  return {
    page: located.page.name,
    frame: pair.frame,
    width: view.width,
    components: design.rows.length,
    counterparts: design.rows.filter((row) => sheet.matchOf(row) || sheet.drawnByBrowser.has(row)).length,
    cells: cells.length,
    verified: cells.length - blanks.length,
    complete: truncationOf(first).length === 0,
    attempts,
    catalog: catalogOf(job.analysis),
    captures: extras.map(({ label }) => label),
    matches: sheet.matches.map(({ design: row, built: { node } }) => ({
      component: `${design.name(row)}${design.parentOf(row) ? ` in ${design.name(design.parentOf(row))}` : ""}`,
      counterpart: shortened(selectorOf(built.nodes, node)),
      cells: agreedOf(row),
    })),
    ignored: [
      ...sheet.ignored,
      ...notes({
        [plural(left, "row")]: left > 0 && `left out by the pair's ${code("ignore")}`,
        "analytics (group 29)": "it is not visual",
      }),
    ],
    not_verified: [
      ...truncationOf(first).map((reason) => ({ item: "the rest of the inventory", reason })),
      ...failures,
      ...blankNotes,
      ...notRun(pair, job.rules, job.captured.has(located.page.name), siblings),
      ...notes(NEVER),
    ],
  };
}
