import { isJsonObject, type Json, type JsonObject } from "../../../model/facts.ts";
import { hasMoreLines } from "../../../model/lines.ts";
import { code, plural } from "../../../model/message.ts";
import { hasFewValues, standInProblem } from "../../../syntax/json.ts";
import type { Fault, LedgerRecord, Reading } from "../model/types.ts";
import { shapeFaults } from "./ledger-shapes.ts";

const MOST_RECORDS = 200_000;
const ONE_A_LINE = "write one JSON object a line";

/** One record for each line, so that line `n` is at index `n - 1`. A malformed line spoils only itself. */
export function readLedger(text: string): Reading<LedgerRecord[]> {
  const standIn = standInProblem(text);
  if (standIn) return { problem: standIn };
  if (hasMoreLines(text, MOST_RECORDS))
    return { problem: { start: 0, reason: `it has more than ${plural(MOST_RECORDS, "line")}` } };
  const records: LedgerRecord[] = [];
  for (let start = 0; start < text.length; ) {
    const newline = text.indexOf("\n", start);
    const written = text.slice(start, newline === -1 ? undefined : newline).replace(/\r$/, "");
    if (!hasFewValues(written)) return { problem: { start, reason: "this line has more than 1,000,000 values" } };
    const { data, faults } = parseLine(written);
    if (newline === -1) {
      const violation = "the last line has no newline, so the next record would be appended to it";
      faults.push({ subject: "newline", violation, remedy: "end the file with a newline" });
    }
    records.push({ line: records.length + 1, start, end: start + written.length, faults, ...fieldsOf(data) });
    start = newline === -1 ? text.length : newline + 1;
  }
  return { value: records };
}

function parseLine(line: string): { data: JsonObject; faults: Fault[] } {
  const malformed = (violation: string, remedy = ONE_A_LINE): { data: JsonObject; faults: Fault[] } => ({
    data: {},
    faults: [{ subject: "syntax", violation, remedy }],
  });
  if (line.trim() === "") return malformed("the line is blank", `delete it, and ${ONE_A_LINE}`);
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch (error) {
    // The engine's own wording differs from one version of Node to the next.
    const at = /position (\d+)/.exec(String(error))?.[1];
    return malformed(`the line is not valid JSON${at ? `, from column ${Number(at) + 1}` : ""}`);
  }
  if (!isJsonObject(data)) return malformed("the line is JSON, but not an object");
  const faults = shapeFaults(data);
  const key = repeatedKey(line);
  if (key !== undefined)
    faults.push({ subject: "duplicate", violation: `the key ${code(key)} is given twice`, remedy: "keep one" });
  return { data, faults };
}

/** `JSON.parse` keeps the last of two silently. The text is known to be valid. */
function repeatedKey(json: string): string | undefined {
  const open: Set<string>[] = [];
  let [from, to] = [0, 0];
  for (let at = 0; at < json.length; at += 1) {
    const char = json[at];
    if (char === "{") open.push(new Set());
    else if (char === "}") open.pop();
    else if (char === '"') {
      from = at;
      for (at += 1; json[at] !== '"'; at += json[at] === "\\" ? 2 : 1);
      to = at + 1;
    } else if (char === ":") {
      const key = String(JSON.parse(json.slice(from, to)));
      if (open.at(-1)?.has(key)) return key;
      open.at(-1)?.add(key);
    }
  }
  return undefined;
}

type Value = Json | undefined;
const text = (value: Value): string => (typeof value === "string" ? value : "");
const items = (value: Value): readonly Json[] => (Array.isArray(value) ? value : []);
const texts = (values: readonly Value[]): string[] => values.map(text).filter((each) => each !== "");
const objects = (value: Value): JsonObject[] => items(value).filter(isJsonObject);
const lineNumber = (value: Value): number => (Number.isInteger(value) ? Math.max(0, Number(value)) : 0);

function fieldsOf(data: JsonObject): Omit<LedgerRecord, "line" | "start" | "end" | "faults"> {
  return {
    type: text(data.type),
    requirement: text(data.req_id),
    author: text(data.author),
    verdict: text(data.verdict),
    target: text(data.target),
    supersedes: lineNumber(data.supersedes_record_at),
    answers: lineNumber(data.in_response_to),
    respondingTo: items(data.responding_to).map(lineNumber),
    paths: texts([
      ...items(data.primary_paths),
      ...items(data.supporting_paths),
      ...objects(data.memory_updates).map(({ path }) => path),
    ]),
    prose: texts([data.architectural_fit, data.notes]),
    decisions: texts([...items(data.decisions), data.answer]),
    risks: objects(data.risks).map(({ risk, mitigation }) => ({ risk: text(risk), mitigation: text(mitigation) })),
    overrides: objects(data.scope_overrides).map((item) => ({
      id: text(item.non_goal_id),
      decision: text(item.owner_decision),
      source: text(item.source),
    })),
    autofix: {
      file: text(data.file),
      before: text(data.old_content),
      after: text(data.new_content),
      fix: isJsonObject(data.source_finding) ? text(data.source_finding.fix) : "",
    },
  };
}
