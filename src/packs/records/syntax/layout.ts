import { parse, TomlError } from "smol-toml";
import * as z from "zod";
import { Lines } from "../../../model/lines.ts";
import { code, oneLine } from "../../../model/message.ts";
import { standInProblem } from "../../../syntax/json.ts";
import type { Layout, Reading } from "../model/types.ts";

const LONGEST_TOML = 1024 * 1024;
const GLOBS = z.array(z.string().max(1000)).default([]);
const WORDS = z.int().min(1).optional();
const LAYOUT = z.object({
  test: GLOBS,
  prod_roots: GLOBS,
  sensitive: GLOBS,
  exclude_globs: GLOBS,
  module: z
    .array(
      z.object({
        match: z.string().max(1000),
        from: z
          .string()
          .regex(
            /^(dir|gradle|maven|first-segment-after:.*|regex:.+)$/,
            "expected dir, gradle, maven, first-segment-after:PREFIX or regex:PATTERN",
          )
          // Python's spelling of a named group.
          .transform((from) => from.replaceAll("(?P<", "(?<"))
          .refine(compiles, "expected a regular expression that JavaScript also takes"),
      }),
    )
    .default([]),
  review: z.object({ docs: GLOBS, config: GLOBS }).optional(),
  harness: z.object({ prd_max_words: WORDS, system_design_max_words: WORDS }).optional(),
});

function compiles(from: string): boolean {
  try {
    return !from.startsWith("regex:") || Boolean(new RegExp(from.slice("regex:".length)));
  } catch {
    return false;
  }
}

export function readToml(text: string): Reading<unknown> {
  if (text.length > LONGEST_TOML) return { problem: { start: 0, reason: "it is over 1 MB" } };
  try {
    return { value: parse(text, { integersAsBigInt: "asNeeded" }) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace(/^Invalid TOML document: /, "") ?? "";
    const problem = { start: new Lines(text).offset(error), reason: `it is not valid TOML: ${oneLine(cause)}` };
    return { problem: standInProblem(text) ?? problem };
  }
}

export function readLayout(text: string): Reading<Layout> {
  const { value, problem } = readToml(text);
  if (problem) return { problem };
  const { data, error } = LAYOUT.safeParse(value);
  if (!data) {
    const [issue] = error.issues;
    const keys = issue?.path.filter((step) => typeof step === "string") ?? [];
    // The parser keeps no positions. The keys are the schema's own, so they are safe in a pattern.
    const start = Math.max(0, text.search(new RegExp(`^[ \\t]*\\[{0,2}${keys.at(-1)}\\b`, "m")));
    const cause = issue?.message.replace(/^Invalid input: /, "") ?? "";
    return { problem: { start, reason: `${code(keys.join("."))}: ${oneLine(cause)}` } };
  }
  const { prod_roots, test, sensitive, exclude_globs, module, review, harness } = data;
  return {
    value: {
      roots: prod_roots,
      tests: test,
      sensitive,
      exempt: [...exclude_globs, ...(review?.docs ?? []), ...(review?.config ?? [])],
      modules: module,
      harness: harness && { prd: harness.prd_max_words, design: harness.system_design_max_words },
    },
  };
}
