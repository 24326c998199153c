import * as z from "zod";
import { groupBy } from "../../model/collections.ts";
import { plainPath } from "../../model/finding-lines.ts";
import { bullets, details, paragraphs, place, prose, sentence, span, type Writer } from "../../model/markdown.ts";
import { code, listOf, oneLine, plural } from "../../model/message.ts";
import type { DesignChange, DesignEdit, DesignSummary } from "../../model/pen-report.ts";
import type { Report } from "../../model/report.ts";
import type { Section } from "../pack.ts";

const VERBS: Readonly<Record<DesignEdit["change"], string>> = { added: "adds", removed: "removes", changed: "changes" };
/** A longer account is folded, under a sentence that gives its gist. */
const OPEN_EDITS = 5;
const OPEN_FILES = 3;

export const SECTION: Section = {
  markdown: designs,
  rows: (report) => designRows(report).map((text) => ["design", text]),
  urgent: ["pen:corrupted-reference"],
};

/** What a change did to one file, as a clause: "adds the frames `Cart` and `Pay`; changes the variable `accent`". */
function gistOf({ change, edits }: DesignChange): string {
  if (edits.length === 0)
    return change === "edited" ? "saved again, with no change to the design" : `${change}, and empty`;
  const clauses = [...groupBy(edits, (edit) => edit.change)].map(([verb, list]) => {
    const kinds = [...groupBy(list, ({ kind }) => kind)].map(([kind, { length, 0: first, 1: second }]) => {
      const names = [first, second].flatMap((edit) => (edit ? code(edit.name, 40) : []));
      return length > 2
        ? `${plural(length, kind)} (${names.join(", ")}, …)`
        : `the ${kind}${second ? "s" : ""} ${listOf(names)}`;
    });
    return `${VERBS[verb]} ${listOf(kinds, "and", 6)}`;
  });
  return `${change === "edited" ? "" : `the file is ${change}, which `}${clauses.join("; ")}`;
}

function scanned({ designs, code: sources, styling }: DesignSummary): string {
  const technology = styling.length > 0 ? `, styled with ${listOf(styling, "and", 8)}` : "";
  return `${plural(designs, "design file")} and ${plural(sources, "code file")}${technology}`;
}

function counted({ designs, corrupted, undeclared, raw, scale, reuse, drift }: DesignSummary): string {
  const ofDesigns = (count: number | null, noun: string): string[] =>
    count === null || designs === 0 ? [] : [plural(count, noun)];
  const counts = [
    ...ofDesigns(corrupted, "corrupted reference"),
    ...ofDesigns(undeclared, "undeclared reference"),
    ...ofDesigns(raw, "raw value"),
    ...(scale === null ? [] : [plural(scale, "off-scale value")]),
    ...ofDesigns(reuse, "reuse candidate"),
    ...ofDesigns(drift, "drifted token"),
  ];
  return `${corrupted ? "RELEASE BLOCKER: " : ""}${counts.join(", ")}`;
}

/** The rows of a text report's header. */
function designRows({ designSummary, delta }: Report): string[] {
  return [
    ...(designSummary ? [scanned(designSummary), counted(designSummary)] : []),
    ...(delta?.designs ?? []).map((change) => `${plainPath(change.path)}: ${gistOf(change)}`),
  ];
}

function account(change: DesignChange, writer: Writer): string {
  const { path, edits } = change;
  const list = bullets(edits, writer.rows, ({ kind, change: verb, name, line, detail }) => {
    const link = line > 0 ? writer.permalink?.(path, line, verb === "removed" ? "base" : "head") : undefined;
    return `${sentence(`${VERBS[verb]} the ${kind}`).slice(0, -1)} ${link ? `[${span(name)}](${link})` : span(name)}${detail ? `: ${prose(detail)}` : ""}`;
  });
  const isShort = edits.length > 0 && edits.length <= OPEN_EDITS && change.change === "edited";
  if (isShort) return paragraphs(`${place(writer, path)}:`, list);
  return paragraphs(
    `${place(writer, path)}: ${prose(gistOf(change))}.`,
    edits.length > 0 && details(plural(edits.length, "edit"), list),
  );
}

/** The comment's section: nobody can read the diff of a design file, so it is told in words. Then the counts. */
function designs({ designSummary, delta }: Report, writer: Writer): string {
  const changes = delta?.designs ?? [];
  const accounts = changes.slice(0, Math.max(1, writer.rows)).map((change) => account(change, writer));
  const left = changes.length - accounts.length;
  const rest = [...accounts.slice(OPEN_FILES), ...(left > 0 ? [`${plural(left, "more file")} not shown.`] : [])];
  const summary =
    designSummary &&
    `In ${prose(scanned(designSummary))}${delta ? ", old findings included" : ""}: ${prose(counted(designSummary))}.`;
  if (changes.length === 0) return summary ? paragraphs("#### Design audit", summary) : "";
  return paragraphs(
    "#### What changed in the design",
    ...accounts.slice(0, OPEN_FILES),
    rest.length > 0 &&
      details(plural(changes.length - Math.min(OPEN_FILES, accounts.length), "more design file"), ...rest),
    summary,
  );
}

/** Both parts as a saved report holds them, bounded like the rest of it. */
export function savedDesigns(): {
  summary: z.ZodType<DesignSummary | undefined>;
  changes: z.ZodType<DesignChange[] | undefined>;
} {
  const text = z.string().max(4000).transform(oneLine);
  const count = z.int().min(0).max(1e9);
  const found = count.nullable();
  const edit = z.object({
    kind: z.enum(["frame", "component", "node", "variable", "theme", "import"]),
    change: z.enum(["added", "removed", "changed"]),
    name: text,
    line: count,
    detail: text,
  });
  const counts = { corrupted: found, undeclared: found, raw: found, scale: found, reuse: found, drift: found };
  return {
    summary: z.object({ designs: count, code: count, styling: z.array(text).max(30), ...counts }).optional(),
    changes: z
      .array(z.object({ path: text, change: z.enum(["added", "removed", "edited"]), edits: z.array(edit) }))
      .optional(),
  };
}
