import type { Options } from "../../packs/detector.ts";
import { globMatcher } from "../../workspace/globs.ts";
import type { Override } from "./config.ts";
import { isConfigured, RECOMMENDED, STRICT } from "./packs.ts";

/** What one of the config's overrides says of one rule. */
export interface RuleOverride {
  readonly applies: (path: string) => boolean;
  readonly off: boolean;
  readonly severity?: number | undefined;
  readonly options?: Options | undefined;
}

/** In the config's order, so a later one wins. */
export function overridesOf(id: string, overrides: readonly Override[]): RuleOverride[] {
  return overrides.flatMap(({ files, rules }): RuleOverride[] => {
    const setting =
      rules[id] ??
      rules[id.split(":")[0] ?? ""] ??
      (isConfigured(id) ? undefined : (rules[STRICT] ?? rules[RECOMMENDED]));
    if (setting === undefined) return [];
    const applies = files ? globMatcher(files) : (): boolean => true;
    if (setting === "off") return [{ applies, off: true }];
    return [{ applies, off: false, ...(typeof setting === "number" ? { severity: setting } : setting) }];
  });
}

export function isOffAt(path: string, overrides: readonly RuleOverride[]): boolean {
  return overrides.findLast(({ applies }) => applies(path))?.off ?? false;
}

/** What `strict` says of a rule that it raises. The config's own overrides come after it. */
export const RAISED: RuleOverride = { applies: () => true, off: false, severity: 4 };
