import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import type { JsonObject } from "../../../model/facts.ts";
import { code, listOf, oneLine } from "../../../model/message.ts";
import { nearestName } from "../../../syntax/values/spelling.ts";
import type { Fault } from "../model/types.ts";

const TEXT = z.string().min(1);
const TEXTS = z.array(TEXT);
const LINE = z.int().min(1);
const TIMESTAMP = z.iso
  .datetime({ offset: true, error: `a timestamp such as ${code("2026-03-02T10:00:00Z")}` })
  .regex(/T\d\d:\d\d:\d\d/, { error: "a timestamp with seconds" });

const COMMON = z.object({
  type: TEXT,
  req_id: z.string().regex(/^REQ-[A-Z]+-\d{3}$/, `an id such as ${code("REQ-SHIP-001")}, with three digits`),
  ts: TIMESTAMP,
  author: TEXT,
});

const AUTOFIX = COMMON.extend({
  author: z.literal("root"),
  file: TEXT,
  category: z.enum(["writing-standards", "structural"]),
  old_content: TEXT,
  new_content: TEXT,
  lines_changed: z.int().min(1).max(5),
  chars_changed: z.int().min(1).max(200),
  source_finding: z.object({
    review_feedback_author: z.literal("doc-reviewer"),
    review_feedback_ts: TIMESTAMP,
    tag: z.literal("autofix"),
    location: TEXT,
    description: TEXT,
    fix: TEXT,
  }),
});

/** Further fields are allowed everywhere, and so are further types: the set keeps growing. */
const SHAPES = new Map<unknown, z.ZodType>([
  [
    "design-block",
    COMMON.extend({
      author: z.literal("system-design-expert"),
      verdict: z.enum(["covered", "minor", "new", "foundational", "conflicting", "refactor-first"]),
      architectural_fit: TEXT,
      primary_paths: TEXTS.min(1),
      implementation_effort: z.enum(["routine", "involved"]).optional(),
      supporting_paths: TEXTS.optional(),
      integration_points: TEXTS.optional(),
      escalations: TEXTS.optional(),
      patterns: z.array(z.object({ ref: z.string(), description: TEXT })).optional(),
      risks: z.array(z.object({ risk: TEXT, mitigation: TEXT })).optional(),
      supersedes_record_at: LINE.optional(),
      notes: z.string().optional(),
    }),
  ],
  [
    "consultation-request",
    COMMON.extend({ target: TEXT, context: TEXT, question: TEXT, stop_state: z.string().optional() }),
  ],
  [
    "consultation-response",
    COMMON.extend({
      in_response_to: LINE,
      answer: TEXT,
      memory_updates: z.array(z.object({ path: TEXT, summary: TEXT })).optional(),
      notes: z.string().optional(),
    }),
  ],
  ["design-doc-autofix", AUTOFIX],
  ["prd-autofix", AUTOFIX.extend({ source_finding: z.object({ fix: TEXT }) })],
]);

const NOUNS: Readonly<Record<string, string>> = {
  string: "a string",
  array: "an array",
  object: "an object",
  number: "a whole number",
  int: "a whole number",
};

/** One fault for each field that is wrong. */
export function shapeFaults(record: JsonObject): Fault[] {
  const { error } = (SHAPES.get(record.type) ?? COMMON).safeParse(record, { reportInput: true });
  const faults = new Map<string, Fault>();
  for (const issue of error?.issues ?? []) {
    // The items of one array are wrong alike, so the first speaks for them.
    const subject = issue.path.filter((step) => typeof step === "string").join(".");
    if (!faults.has(subject)) faults.set(subject, faultOf(subject, issue));
  }
  const { type, verdict, escalations = [] } = record;
  if (type === "design-block" && verdict === "conflicting" && Array.isArray(escalations) && escalations.length === 0) {
    faults.set("escalations", {
      subject: "escalations",
      violation: `a ${code("conflicting")} verdict has no ${code("escalations")}`,
      remedy: `name the contradiction in ${code('"escalations": ["..."]')}`,
    });
  }
  return [...faults.values()];
}

function faultOf(subject: string, issue: z.core.$ZodIssue): Fault {
  const field = code(toDotPath(issue.path));
  const { input } = issue;
  const violation = input === undefined ? `the record has no ${field}` : `${field} is ${described(input)}`;
  return { subject, violation, remedy: `set ${field} to ${wanted(issue)}` };
}

function described(value: unknown): string {
  if (typeof value === "string") return value === "" ? "empty" : code(JSON.stringify(value), 60);
  if (Array.isArray(value)) return value.length === 0 ? "empty" : "an array";
  return typeof value === "object" && value !== null ? "an object" : code(String(value));
}

function wanted(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_value": {
      const values = issue.values.map(String);
      const near = typeof issue.input === "string" ? nearestName(issue.input.slice(0, 100), values) : undefined;
      return listOf(
        (near ? [near.name] : values).map((value) => code(value)),
        "or",
        9,
      );
    }
    case "invalid_type":
      return NOUNS[issue.expected] ?? issue.expected;
    case "too_small":
      if (issue.origin === "array") return "an array of at least one item";
      return issue.origin === "string" ? "a string that is not empty" : `${issue.minimum} or more`;
    case "too_big":
      return `${issue.maximum} or less`;
    default:
      return oneLine(issue.message);
  }
}
