import { assignInto, deepMerged, type Spend } from "../merges.ts";
import {
  across,
  arrayOf,
  callable,
  fromPlain,
  libraryOf,
  memberOf,
  objectOf,
  type Primitive,
  primitive,
  type ScriptValue,
  truthOf,
  UNDEFINED,
  UNKNOWN,
  unknownFrom,
} from "../values.ts";
import { concatenated } from "./operators.ts";
import { writeMember } from "./patterns.ts";

type Pick = (key: string, member: ScriptValue) => ScriptValue;

function listed(subject: ScriptValue, pick: Pick): ScriptValue {
  return across(subject, (value) => {
    if (value.kind !== "object" && value.kind !== "array") return UNKNOWN;
    const entries = value.kind === "object" ? [...value.members] : [...value.items.entries()];
    const items = entries.map(([key, member]) => pick(`${key}`, member));
    return arrayOf(items, value.rest);
  });
}

export function keysOf(subject: ScriptValue): ScriptValue {
  return listed(subject, (key, { at }) => primitive(key, at));
}

/** The values of arguments that are all primitives. */
export function primitivesOf(args: readonly ScriptValue[]): Primitive["value"][] | undefined {
  const values = args.flatMap((argument) => (argument.kind === "primitive" ? [argument.value] : []));
  return values.length === args.length ? values : undefined;
}

/** One of our own runtime's functions from primitives to a primitive. */
function pure(compute: (...args: never[]) => unknown): (...args: ScriptValue[]) => ScriptValue {
  return (...args) => {
    const values = primitivesOf(args);
    return values ? fromPlain(compute(...(values as never[]))) : UNKNOWN;
  };
}

function objectFunctions(spend: Spend): ScriptValue {
  const listing =
    (pick: Pick) =>
    (subject: ScriptValue = UNKNOWN): ScriptValue =>
      listed(subject, (key, member) => {
        spend(1);
        return pick(key, member);
      });
  return libraryOf("globalThis", {
    keys: listing((key, { at }) => primitive(key, at)),
    values: listing((_, member) => member),
    entries: listing((key, member) => arrayOf([primitive(key, member.at), member])),
    freeze: (value: ScriptValue = UNKNOWN) => value,
    create: () => objectOf([]),
    assign: (target: ScriptValue = UNKNOWN, ...sources: ScriptValue[]) => {
      if (target.kind === "object") for (const source of sources) assignInto(target, source, spend);
      return target;
    },
    defineProperty: (target: ScriptValue = UNKNOWN, key: ScriptValue = UNKNOWN, descriptor: ScriptValue = UNKNOWN) => {
      const value = memberOf(descriptor, "value");
      writeMember(target, key, value === UNDEFINED ? UNKNOWN : value, true);
      return target;
    },
    fromEntries: (entries: ScriptValue = UNKNOWN) => {
      if (entries.kind !== "array") return UNKNOWN;
      spend(entries.items.length);
      const object = objectOf([], entries.rest);
      for (const entry of entries.items) writeMember(object, memberOf(entry, "0"), memberOf(entry, "1"), true);
      return object;
    },
  });
}

/** The globals of the language. Any other is unknown. */
export function builtin(name: string, spend: Spend): ScriptValue {
  switch (name) {
    case "undefined":
      return UNDEFINED;
    case "Object":
      return objectFunctions(spend);
    case "Array":
      return libraryOf("globalThis", {
        isArray: (subject: ScriptValue = UNKNOWN) =>
          across(subject, ({ kind }) => (kind === "unknown" ? UNKNOWN : primitive(kind === "array"))),
      });
    case "Math": {
      const names = ["abs", "ceil", "floor", "max", "min", "pow", "round", "sqrt", "trunc"] as const;
      return libraryOf("globalThis", Object.fromEntries(names.map((each) => [each, pure(Math[each])])));
    }
    case "String":
      return callable((value = UNKNOWN) => (value.kind === "unknown" ? value : concatenated([value], value.at)));
    case "Boolean":
      return callable((value = UNKNOWN) => (truthOf(value) === undefined ? UNKNOWN : primitive(truthOf(value))));
    case "Number":
      return callable(pure(Number));
    case "parseInt":
      return callable(pure(Number.parseInt));
    case "parseFloat":
      return callable(pure(Number.parseFloat));
    case "structuredClone":
      return callable((value = UNKNOWN) => (value.kind === "object" ? deepMerged(objectOf([]), value, spend) : value));
    default:
      return unknownFrom("globalThis", name);
  }
}
