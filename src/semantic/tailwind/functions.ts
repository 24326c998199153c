import type { Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Part, partsOf } from "../../syntax/values/parts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { setupsOf } from "./setups.ts";

const FUNCTION = /^(theme|--theme|--spacing|--alpha)$/;

/** Where a value calls `theme()`, `--spacing()` or another of Tailwind's functions. */
export function themeCallsIn(value: string): Span[] {
  const callsAmong = (parts: readonly Part[]): Span[] =>
    parts.flatMap((part) =>
      part.type !== "function" ? [] : FUNCTION.test(part.name) ? [part] : callsAmong(part.args),
    );
  return /(theme|--spacing|--alpha)\(/.test(value) ? callsAmong(partsOf(value)) : [];
}

/** A value with Tailwind's functions worked out. One that the build would fail on is a hole. */
export function withThemeValues(analysis: Analysis, file: SourceFile, value: string): string {
  const calls = themeCallsIn(value);
  const [setup] = calls.length > 0 ? setupsOf(analysis, file) : [];
  if (!setup) return value;
  return calls.reduceRight(
    (text, { start, end }) =>
      text.slice(0, start) + (setup.utilities.evaluate(value.slice(start, end)) ?? HOLE) + text.slice(end),
    value,
  );
}
