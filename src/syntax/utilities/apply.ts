import { APPLY, type Declaration } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";

/** One declaration for each class of an `@apply`. What it stands for depends on the project's theme. */
export function appliedClasses({ text, locate }: Excerpt): Declaration[] {
  const words = [...text.matchAll(/\S+/g)];
  const important = words.at(-1)?.[0] === "!important";
  return words.slice(0, important ? -1 : undefined).map(({ 0: value, index }) => {
    const [start, end] = [locate(index), locate(index + value.length)];
    return { property: APPLY, value, valueStart: -1, important, start, end, appliedAt: locate(0) };
  });
}
