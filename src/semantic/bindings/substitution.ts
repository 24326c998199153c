import type { Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { isDelim, type Part, partsOf } from "../../syntax/values/parts.ts";
import type { Definition, Value } from "./values.ts";

/** What a name comes to. `unset` is proved to have no value, so that its fallback holds; `unknown` may have any. */
export type Binding = Value | "unset" | "unknown";

/** One whole `var()`. */
interface Slot extends Span {
  readonly name: string;
  readonly fallback: string | undefined;
}

const LONGEST_VALUE = 10_000;
const MOST_DEFINITIONS = 100;
const NEEDS_TOKENIZER = /["'\\[\]{}\u0080-\uffff]|\/[*/]|url\(|[A-Z]\w{0,2}\(/;
const PLAIN_REFERENCE = /(?<![\w#@$.-])var\((--[\w-]+)(?:,([^()]*(?:\([^()]*(?:\([^()]*\)[^()]*)*\)[^()]*)*))?\)/y;
const NO_VALUE: Value = { text: HOLE, certain: false, through: [] };

/** Most values have no string, comment or escape, and few brackets in a fallback. Those need no tokenizer. */
export function slotsIn(text: string): Slot[] {
  if (NEEDS_TOKENIZER.test(text)) return slotsAmong(partsOf(text), text);
  const slots: Slot[] = [];
  for (let start = text.indexOf("var("); start !== -1; start = text.indexOf("var(", PLAIN_REFERENCE.lastIndex)) {
    PLAIN_REFERENCE.lastIndex = start;
    const match = PLAIN_REFERENCE.exec(text);
    if (!match) return slotsAmong(partsOf(text), text);
    slots.push({ name: match[1] ?? "", fallback: match[2]?.trim(), start, end: PLAIN_REFERENCE.lastIndex });
  }
  return slots;
}

export function slotsAmong(parts: readonly Part[], text: string): Slot[] {
  return parts.flatMap((part): Slot[] => {
    if (part.type !== "function") return [];
    if (part.name !== "var") return slotsAmong(part.args, text);
    const [first, comma] = part.args;
    const fallback = comma && isDelim(comma, ",") ? text.slice(comma.end, part.args.at(-1)?.end).trim() : undefined;
    return [{ name: first?.type === "ident" ? first.text : HOLE, fallback, start: part.start, end: part.end }];
  });
}

/** The value with each `var()` written out. It is `unset` when one of them is and has no fallback. */
export function substituted(value: Value, bindingOf: (name: string) => Binding): Value | "unset" {
  if (!/var\(/i.test(value.text)) return value;
  const through = new Set<Definition>(value.through);
  let [text, from, certain] = ["", 0, value.certain];
  for (const { name, fallback, start, end } of slotsIn(value.text)) {
    const binding = name === HOLE ? "unknown" : bindingOf(name);
    const inner = typeof binding === "string" ? withoutBinding(binding, fallback, bindingOf) : binding;
    if (inner === "unset") return inner;
    text += value.text.slice(from, start) + inner.text;
    if (text.length > LONGEST_VALUE) return NO_VALUE;
    from = end;
    certain &&= inner.certain;
    for (const definition of inner.through) if (through.size < MOST_DEFINITIONS) through.add(definition);
  }
  return { text: text + value.text.slice(from), certain, through: [...through] };
}

function withoutBinding(
  binding: "unset" | "unknown",
  fallback: string | undefined,
  bindingOf: (name: string) => Binding,
): Value | "unset" {
  if (fallback === undefined) return binding === "unset" ? binding : NO_VALUE;
  const value = substituted({ text: fallback, certain: binding === "unset", through: [] }, bindingOf);
  return value === "unset" && binding === "unknown" ? NO_VALUE : value;
}

/** A value in which an unset name is a hole, as any other that cannot be known. */
export function orHole(value: Binding): Value {
  return typeof value === "string" ? NO_VALUE : value;
}
