import { details, paragraphs, prose, span, table, type Writer } from "../../model/markdown.ts";
import { plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import type { TokenChange } from "../../model/tokens.ts";
import { describeChange, describeUses, tokenRows } from "../token-rows.ts";

const OPEN_ROWS = 10;
const LONGEST_VALUE = 60;

/** Each token that the change touches, with its values in each theme and its reach. */
export function tokenChanges(report: Report, writer: Writer): string {
  const all = tokenRows(report);
  if (all.length === 0) return "";
  const shown = all.slice(0, writer.rows * 2);
  const tableOf = (rows: readonly TokenChange[]): string =>
    rows.length > 0
      ? table(
          ["Token", "Before", "After", "Used in"],
          rows.map((row) => cellsOf(row, writer)),
        )
      : "";
  const rest = all.length - Math.min(OPEN_ROWS, shown.length);
  return paragraphs(
    "#### What this does to the design tokens",
    tableOf(shown.slice(0, OPEN_ROWS)),
    rest > 0 &&
      details(
        plural(rest, "more token"),
        tableOf(shown.slice(OPEN_ROWS)),
        all.length > shown.length ? `${all.length - shown.length} more not shown.` : "",
      ),
  );
}

function cellsOf(row: TokenChange, { permalink }: Writer): string[] {
  const { name, path, line = 0, change, values } = row;
  const address = path && permalink?.(path, line, change === "removed" ? "base" : "head");
  const note = describeChange(row);
  const cell = (side: "before" | "after"): string =>
    values.every((each) => each[side] === null)
      ? ""
      : values.map(({ theme, ...each }) => `${swatch(each[side])}${theme ? ` in ${span(theme)}` : ""}`).join("<br>");
  return [
    `${address ? `[${span(name)}](${address})` : span(name)}${note && `<br>${prose(note)}`}`,
    cell("before"),
    cell("after"),
    describeUses(row),
  ];
}

/** GitHub draws a colour that is alone in a code span and has six digits. */
function swatch(value: string | null): string {
  if (value === null) return "none";
  const [, opaque, alpha] = /^(#[\da-f]{6})([\da-f]{2})$/.exec(value) ?? [];
  if (opaque && alpha) return `${span(opaque)} at ${Math.round(Number.parseInt(alpha, 16) / 2.55)}%`;
  return span(value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value);
}
