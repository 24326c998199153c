import { unique } from "../../model/collections.ts";
import type { Alternative, Compound } from "../../syntax/values/selector.ts";
import { namesIn } from "../../syntax/values/selector.ts";
import type { Analysis } from "../analysis.ts";
import type { Conditions } from "./conditions.ts";
import { isRoot, marksOf, mayBeRoot, switchOf } from "./switches.ts";
import type { Activation, Theme } from "./theme.ts";

/** What a selector and its at-rules ask of the theme. */
export interface Requirement {
  /** The switches that must be on, sorted. */
  readonly on: readonly string[];
  readonly off: readonly string[];
  readonly activations: readonly Activation[];
}

export const ANY_THEME: Requirement = { on: [], off: [], activations: [] };

export function meets({ switches }: Pick<Theme, "switches">, { on, off }: Requirement): boolean {
  return on.every((name) => switches.has(name)) && !off.some((name) => switches.has(name));
}

/** Whether a compound is the root under some theme, with no other demand on it. */
export function isThemedRoot(analysis: Analysis, compound: Compound): boolean {
  return mayBeRoot(compound) && marksOf(compound).every((key) => switchOf(analysis, key) !== undefined);
}

export function requirementOf(
  analysis: Analysis,
  alternative: Alternative | undefined,
  { scheme }: Conditions,
  skin: string | undefined,
): Requirement {
  // In `.btn.dark` the class is a variant of the button.
  const roots = (alternative?.compounds ?? []).filter((each) => isRoot(each) || isThemedRoot(analysis, each));
  if (roots.length === 0 && !scheme && !skin) return ANY_THEME;
  const namesOf = (keys: readonly string[]): string[] => keys.flatMap((key) => switchOf(analysis, key) || []);
  const keys = roots.flatMap(marksOf).filter((key) => switchOf(analysis, key));
  const [on, off] = [namesOf(keys), namesOf(roots.flatMap(({ negated }) => namesIn(negated)))];
  const activations: Activation[] = keys.length > 0 ? [{ by: "selector", keys }] : [];
  // A browser is light unless it is asked to be dark.
  if (scheme) (scheme === "dark" ? on : off).push("dark");
  if (scheme === "dark") activations.push({ by: "media", query: "(prefers-color-scheme: dark)" });
  if (skin && on.length === 0) {
    on.push(skin);
    activations.push({ by: "stylesheet" });
  }
  return { on: unique(on).sort(), off, activations };
}
