import type * as z from "zod";
import type { Rule } from "../../model/rule.ts";
import { resolveInside } from "../../tree/paths.ts";
import type { RECORDS } from "./config.ts";
import { DEFAULT_PATHS, type RecordsSettings } from "./model/types.ts";

export function recordsSettings(
  config: z.output<typeof RECORDS> = {},
  supplied: string | undefined,
  rules: readonly Rule[],
): RecordsSettings {
  const own = rules.filter(({ id }) => id.startsWith("records:"));
  const { layout, modules = [], layers = [], roots, decisions = [], ...named } = config;
  const folders = [decisions].flat().flatMap((folder) => resolveInside("", folder) ?? []);
  const written = Object.entries({ ...named, decisions: folders[0], layout: roots }).flatMap(([key, value]) =>
    value ? [[key, resolveInside("", value)]] : [],
  );
  return {
    paths: { ...DEFAULT_PATHS, ...Object.fromEntries(written), ...(supplied && { ledger: supplied }) },
    folders,
    supplied: supplied !== undefined,
    full: layout === "full",
    modules: [modules].flat(),
    layers: layers.map((globs) => [globs].flat()),
    detectors: own.flatMap(({ detector }) => detector ?? []),
  };
}
