import { type Analysis, query } from "./analysis.ts";

type Carry<T> = (analysis: Analysis, key: unknown, parts: readonly unknown[], build: () => T) => T;

/**
 * Declares a value that the head of a change takes over from its base, with all that was worked out from it.
 * `key` names it on both sides. `parts` must be everything that `build` reads: it is built anew if any is another.
 */
export function carried<T>(): Carry<T> {
  const built = query(() => new Map<unknown, { parts: readonly unknown[]; value: T }>());
  return (analysis, key, parts, build) => {
    const known = analysis.previous && built(analysis.previous).get(key);
    const isSame = known?.parts.length === parts.length && known.parts.every((part, at) => part === parts[at]);
    const entry = isSame ? known : { parts, value: build() };
    built(analysis).set(key, entry);
    return entry.value;
  };
}
