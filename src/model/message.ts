/**
 * Messages are one line of prose. Text from the checked repository goes in through `code`, so every
 * renderer can tell it from our own words by the backticks alone.
 */

const LONGEST_QUOTE = 120;
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** Stands for one character of a template expression, so that offsets survive masking. */
export const HOLE = "\ue000";

/** One line with no control characters, safe for a terminal and for a log. */
export function oneLine(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(/\s+/g, (gap) => (/[\r\n\t]/.test(gap) ? " " : gap)).replace(INVISIBLE, "\ufffd");
}

export function code(text: string, limit: number = LONGEST_QUOTE): string {
  if (text.length <= limit && !/[^ -_a-~]|^ |^$| $/.test(text)) return `\`${text}\``;
  const flat = oneLine(text.slice(0, limit * 8))
    .replace(/\ue000+/g, "…")
    .replaceAll("`", "'")
    // The em dash separates the three parts of a finding line.
    .replaceAll("—", "-")
    .trim();
  const shown = flat.length > limit ? `${flat.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…` : flat;
  return `\`${shown === "" ? '""' : shown}\``;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : nouns}`;
}

/** "a, b or c", with the tail counted once there are more than `most`. */
export function listOf(items: readonly string[], joiner: "and" | "or" = "and", most = 4): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : [...items];
  const last = shown.pop() ?? "";
  return shown.length === 0 ? last : `${shown.join(", ")} ${joiner} ${last}`;
}

/** A clause as a sentence. */
export function asSentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.?]$/.test(clause) ? "" : "."}`;
}
