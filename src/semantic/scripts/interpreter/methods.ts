import type { Spend } from "../merges.ts";
import {
  type ArrayValue,
  applied,
  arrayOf,
  choiceOf,
  fromPlain,
  memberOf,
  type Primitive,
  primitive,
  type ScriptValue,
  stringOf,
  truthOf,
  UNDEFINED,
  UNKNOWN,
} from "../values.ts";
import { primitivesOf } from "./builtins.ts";
import { concatenated, operate } from "./operators.ts";

/** None takes a pattern here, since a regular expression is never a known value. */
const PURE_METHOD =
  /^(to(Lower|Upper)Case|trim(Start|End)?|slice|substring|charAt|split|startsWith|endsWith|includes|indexOf|replace(All)?|toString|toFixed)$/;
const ITERATES = /^(forEach|map|flatMap|reduce)$/;

export function callMethod(
  receiver: ScriptValue,
  name: string,
  args: readonly ScriptValue[],
  spend: Spend,
): ScriptValue {
  if (receiver.kind === "array") return arrayMethod(receiver, name, args, spend);
  if (receiver.kind === "primitive" && receiver.value !== undefined && receiver.value !== null)
    return primitiveMethod(receiver, name, args, spend);
  // The callback's writes count, although what it goes through is not known.
  if (receiver.kind === "unknown" && ITERATES.test(name)) arrayMethod(arrayOf([], UNKNOWN), name, args, spend);
  return applied(memberOf(receiver, name), args);
}

function primitiveMethod(
  { value, at }: Primitive,
  name: string,
  args: readonly ScriptValue[],
  spend: Spend,
): ScriptValue {
  const values = primitivesOf(args);
  const method: unknown = PURE_METHOD.test(name) ? Object(value)[name] : undefined;
  if (!values || typeof method !== "function") return UNKNOWN;
  // Replacing may multiply the length by that of the replacement, and by its own where that holds `$'`.
  const [{ length }, replacement] = [String(value), String(values[1] ?? "")];
  spend(Math.ceil((length * (1 + replacement.length) * (replacement.includes("$") ? length : 1)) / 20));
  try {
    return { ...fromPlain(method.apply(value, values)), at };
  } catch {
    return UNKNOWN;
  }
}

function flattened(values: readonly ScriptValue[], { rest }: ArrayValue, spend: Spend): ArrayValue {
  const result = arrayOf([], rest);
  for (const value of values) {
    const items = value.kind === "array" ? value.items : [value];
    spend(items.length);
    for (const item of items) result.items.push(item);
    if (value.kind === "array") result.rest ??= value.rest;
    else if (value.kind === "unknown" || value.kind === "choice") result.rest ??= UNKNOWN;
  }
  return result;
}

function arrayMethod(array: ArrayValue, name: string, args: readonly ScriptValue[], spend: Spend): ScriptValue {
  const { items, rest } = array;
  const [first = UNDEFINED, second] = args;
  if (name === "push" || name === "unshift") {
    items.splice(name === "push" ? items.length : 0, 0, ...args);
    return UNKNOWN;
  }
  spend(items.length);
  const each = (): ScriptValue[] => {
    const results = [...items].map((item, index) => applied(first, [item, primitive(index), array]));
    if (rest) applied(first, [UNKNOWN, UNKNOWN, array]);
    return results;
  };
  switch (name) {
    case "map":
      return arrayOf(each(), rest);
    case "flatMap":
      return flattened(each(), array, spend);
    case "forEach":
      each();
      return UNDEFINED;
    case "filter":
    case "find": {
      const truths = each().map(truthOf);
      const kept = items.filter((_, index) => truths[index] !== false);
      const doubt = rest ?? (truths.includes(undefined) ? UNKNOWN : undefined);
      if (name === "filter") return arrayOf(kept, doubt);
      return doubt ? choiceOf([...kept, rest ?? UNDEFINED]) : (kept[0] ?? UNDEFINED);
    }
    case "reduce": {
      const [start = UNKNOWN, ...others] = [...(second ? [second] : []), ...items, ...(rest ? [UNKNOWN] : [])];
      const offset = second ? 0 : 1;
      return others.reduce((total, item, index) => applied(first, [total, item, primitive(index + offset)]), start);
    }
    case "concat":
      return flattened([array, ...args], array, spend);
    case "flat":
      return args.length === 0 ? flattened(items, array, spend) : UNKNOWN;
    case "slice": {
      const bounds = primitivesOf(args);
      return bounds && !rest ? arrayOf(items.slice(...bounds.map(Number))) : UNKNOWN;
    }
    case "includes": {
      const truths = items.map((item) => truthOf(operate("===", item, first)));
      if (rest || (truths.includes(undefined) && !truths.includes(true))) return UNKNOWN;
      return primitive(truths.includes(true));
    }
    case "join": {
      const separator = primitive(stringOf(first) ?? ",");
      const parts = (rest ? [...items, UNKNOWN] : items).flatMap((item, at) => (at === 0 ? [item] : [separator, item]));
      return concatenated(parts, array.at);
    }
    default:
      if (/^(splice|pop|shift|fill|sort|reverse)$/.test(name)) array.rest = UNKNOWN;
      return /^(sort|reverse)$/.test(name) ? array : UNKNOWN;
  }
}
