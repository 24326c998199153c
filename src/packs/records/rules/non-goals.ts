import type { Span } from "../../../model/facts.ts";
import type { Site } from "../../detector.ts";
import type { Records } from "../model/records.ts";
import { nonGoalsOf } from "../model/requirements.ts";
import { at } from "./records-check.ts";

interface NonGoalChange extends Site {
  readonly id: string;
  readonly done: "rewords" | "removes";
  readonly before: string;
}

/** The base's Non-Goals rows that the change rewords or removes. Adding one is free. */
export function changedNonGoals({ change, briefs, paths, entries, fileAt }: Records): NonGoalChange[] {
  const [before, after] = [change?.base.briefs.prd, briefs.prd];
  // An unreadable PRD says nothing about its rows.
  if (!before || (!after && entries.has(paths.prd))) return [];
  const rows = after ? nonGoalsOf(after) : [];
  const [kept, byId] = [new Set(rows.map(({ text }) => text)), new Map(rows.map((row) => [row.id, row]))];
  const section: Span | undefined = after?.headings.find(({ key }) => key === "non goals") ?? rows[0];
  return nonGoalsOf(before)
    .filter(({ text }) => !kept.has(text))
    .map(({ id, text }) => ({
      ...at(fileAt(paths.prd), byId.get(id) ?? section),
      id,
      done: byId.has(id) ? "rewords" : "removes",
      before: text.split("|")[text.includes(`${id}|`) && /^NG-/.test(id) ? 1 : 0] ?? "",
    }));
}
