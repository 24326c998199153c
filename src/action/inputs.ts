import { getInput } from "@actions/core";
import * as z from "zod";
import { splitNames } from "../engine/policy/config-names.ts";
import { ANNOTATION_SCOPES } from "../github/annotations.ts";
import { RunError } from "../model/errors.ts";
import { code, oneLine } from "../model/message.ts";
import { LEVELS } from "../model/verdict.ts";
import { didYouMean } from "../syntax/values/spelling.ts";
import { resolveInside } from "../tree/paths.ts";

const PATH = z.string().transform((written, context) => {
  const path = resolveInside("", written);
  if (path === undefined) context.addIssue({ code: "custom", message: "expected a path inside the repository" });
  return path ?? "";
});
const LIST = z.string().transform((text) => text.split(/\s*[\n,]\s*/).filter((item) => item !== ""));
const SWITCH = z.stringbool({ truthy: ["true"], falsy: ["false"] });

/** `action.yml` states the same defaults; a test holds the two together. */
export const INPUTS = z.object({
  "github-token": z.string({ error: "it is empty" }),
  rules: z.string().transform(splitNames).optional(),
  registry: PATH.optional(),
  contract: PATH.optional(),
  waivers: PATH.optional(),
  ledger: PATH.optional(),
  level: z.enum(LEVELS).optional(),
  config: PATH.optional(),
  paths: LIST.pipe(z.array(PATH)).optional(),
  impeccable: z.string().optional(),
  "detector-baseline": z.string().optional(),
  render: LIST.optional(),
  // A frame's name may hold a comma.
  frame: z
    .string()
    .transform((text) => text.split(/\s*\n\s*/))
    .optional(),
  "render-base": LIST.optional(),
  "render-blocks": SWITCH.default(false),
  baseline: z.string().optional(),
  browser: z.string().optional(),
  shard: z.string().optional(),
  merge: z.string().optional(),
  "policy-from": z.enum(["base", "head"]).default("base"),
  annotations: z.enum(ANNOTATION_SCOPES).default("new"),
  comment: SWITCH.default(true),
  "comment-key": z
    .string()
    .regex(/^(?!.*--)[\w./@ -]{1,100}$/, "expected letters, digits, spaces and . / @ _ or a single -")
    .default("default"),
  "html-artifact": z.string().max(200).optional(),
  suggestions: SWITCH.default(true),
  "fail-on-debt": SWITCH.default(false),
  "tracking-issue": SWITCH.default(true),
  report: z.string().optional(),
  "checkout-path": PATH.default(""),
});

export type Inputs = z.output<typeof INPUTS>;

export function readInputs(): Inputs {
  const written = Object.fromEntries(Object.keys(INPUTS.shape).map((name) => [name, getInput(name) || undefined]));
  const result = INPUTS.safeParse(written);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const name = String(issue?.path[0]);
  const hint = issue?.code === "invalid_value" ? didYouMean(written[name] ?? "", issue.values.map(String)) : "";
  throw new RunError(
    `the input ${code(name)} is not valid: ${oneLine(issue?.message ?? "").replace(/^Invalid \w+: /, "")}${hint}`,
  );
}
