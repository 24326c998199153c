import type * as z from "zod";
import { RunError } from "../../model/errors.ts";
import { code } from "../../model/message.ts";
import { DEFAULT_PATHS, type RecordsSettings } from "../../model/records.ts";
import type { Rule } from "../../model/rule.ts";
import { resolveInside } from "../../tree/paths.ts";
import type { RECORDS } from "./config.ts";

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
