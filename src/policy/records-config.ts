import * as z from "zod";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { DEFAULT_PATHS, type RecordsSettings } from "../model/records.ts";
import type { Rule } from "../model/rule.ts";
import { resolveInside } from "../tree/paths.ts";

const PATH = z
  .string()
  .min(1)
  .refine((path) => Boolean(resolveInside("", path)), "expected a path inside the repository");
const GLOB = z.string().min(1).max(1000);
const GLOBS = z.union([z.array(GLOB), GLOB]);
const path = (what: string, key: keyof typeof DEFAULT_PATHS): z.ZodOptional<typeof PATH> =>
  PATH.optional().describe(`${what}. The default is ${DEFAULT_PATHS[key]}.`);

export const RECORDS = z.strictObject({
  layout: z.enum(["partial", "full"]).optional().describe("With full, every document is required."),
  design: path("The design document", "design"),
  prd: path("The requirements document", "prd"),
  vocabulary: path("The domain's vocabulary", "vocabulary"),
  architecture: path("The architecture principles", "architecture"),
  security: path("The security principles", "security"),
  testing: path("The testing principles", "testing"),
  decisions: path("The folder of decision records", "decisions"),
  ledger: path("The handoff ledger, where it is committed", "ledger"),
  roots: path("The file that declares the production roots", "layout"),
  modules: GLOBS.optional().describe("The folders that are modules, such as src/*. By default they are inferred."),
  layers: z.array(GLOBS).optional().describe("The layers, innermost first. None may import from a later one."),
});

/** Undefined when no rule of the run reads design records, which then cost it nothing. */
export function recordsSettings(
  config: z.output<typeof RECORDS> = {},
  supplied: string | undefined,
  rules: readonly Rule[],
): RecordsSettings | undefined {
  const own = rules.filter(({ id }) => id.startsWith("records:"));
  if (own.length === 0 && supplied !== undefined)
    throw new RunError(`a ledger is given, but no rule reads it; add ${code("records")} to the rules`);
  if (own.length === 0) return undefined;
  const { layout, modules = [], layers = [], roots, ...named } = config;
  const written = Object.entries({ ...named, layout: roots }).flatMap(([key, value]) =>
    value ? [[key, resolveInside("", value)]] : [],
  );
  return {
    paths: { ...DEFAULT_PATHS, ...Object.fromEntries(written), ...(supplied && { ledger: supplied }) },
    supplied: supplied !== undefined,
    full: layout === "full",
    modules: [modules].flat(),
    layers: layers.map((globs) => [globs].flat()),
    detectors: own.flatMap(({ detector }) => detector ?? []),
  };
}
