import { computeColor } from "../../syntax/values/derived-color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import type { Analysis } from "../analysis.ts";
import { type Definitions, tokenCatalog, valuesByTheme } from "./catalog.ts";
import { distanceBetween, keyOfValue } from "./palette.ts";

export interface TokenSearch {
  /** `nearest` is no match: it gives the tokens that come closest to a colour or a length that none holds. */
  readonly by: "name" | "value" | "part of a name" | "nearest";
  readonly found: readonly Definitions[];
}

const MOST_NEAREST = 3;

/** Finds tokens by a name in any of its spellings, else by a value in any theme, else by a part of a name. */
export function searchTokens(analysis: Analysis, typed: string): TokenSearch {
  const all = [...tokenCatalog(analysis).values()];
  const spellings = ([{ name, variable, step }]: Definitions): string[] => [name, variable, step ?? name].map(bareName);
  const named = all.filter((token) => spellings(token).includes(bareName(typed)));
  // `$ink` and `--ink` may both exist, and a step may be called `red`.
  const exact = named.filter(([{ name, variable }]) => name === typed || variable === typed);
  if (exact.length > 0) return { by: "name", found: exact };
  if (named.length > 0) return { by: "name", found: named };

  const values = new Map(all.map((token) => [token, [...valuesByTheme(analysis, token).values()]]));
  const wanted = keyOf(typed);
  const holding = all.filter((token) => values.get(token)?.some((value) => keyOf(value) === wanted));
  if (holding.length > 0) return { by: "value", found: holding };
  const partly = all.filter((token) => spellings(token).some((name) => name.includes(bareName(typed))));
  if (partly.length > 0) return { by: "part of a name", found: partly };

  const measure = measureOf(typed);
  const distanceTo = (value: string): number => {
    const other = measureOf(value);
    const isAlike = measure !== undefined && other !== undefined && typeof other === typeof measure;
    return isAlike ? distanceBetween(measure, other) : Infinity;
  };
  const near = all
    .map((token) => ({ token, distance: Math.min(...(values.get(token) ?? []).map(distanceTo)) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
  return { by: "nearest", found: near.slice(0, MOST_NEAREST).map(({ token }) => token) };
}

/** `ink` for `var(--ink)`, `$ink` and `{ink}`; `color-ink` for `color.ink`. */
function bareName(name: string): string {
  const inner = /^(?:var\(|theme\(|\{)?(?:--|[$@])?(.*?)[)}]?$/s.exec(name.trim())?.[1] ?? name;
  return inner.replace(/[._]/g, "-").toLowerCase();
}

function measureOf(text: string): ReturnType<typeof computeColor> | number {
  return computeColor(text.trim()) ?? parsePixels(text.trim());
}

function keyOf(text: string): string {
  const measure = measureOf(text);
  return measure === undefined ? text.toLowerCase().replace(/[\s"']/g, "") : keyOfValue(measure);
}
