/** What a script's expressions come to, as far as that can be told without running them. */

import type { Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

export type ScriptValue = Primitive | ArrayValue | ObjectValue | FunctionValue | Choice | Unknown;

export interface Source extends Span {
  readonly file: SourceFile;
}

interface Written {
  /** The expression that made it. What a library supplies has none. */
  readonly at?: Source | undefined;
}

export interface Primitive extends Written {
  readonly kind: "primitive";
  readonly value: string | number | boolean | null | undefined;
}

export interface ArrayValue extends Written {
  readonly kind: "array";
  readonly items: ScriptValue[];
  /** Present when it may have other items. */
  rest?: Unknown | undefined;
}

export interface ObjectValue extends Written {
  readonly kind: "object";
  readonly members: Map<string, ScriptValue>;
  /** Where each key is written, for those that are. */
  readonly keys: Map<string, Source>;
  /** Present when it may have other keys, so that absence proves nothing. */
  rest?: Unknown | undefined;
}

export interface FunctionValue extends Written {
  readonly kind: "function";
  readonly call: (args: readonly ScriptValue[]) => ScriptValue;
  /** As `plugin.withOptions` is a member of `plugin`. */
  readonly members?: ReadonlyMap<string, ScriptValue>;
}

/** One of several, chosen at run time. No option is itself a choice. */
export interface Choice extends Written {
  readonly kind: "choice";
  readonly options: readonly ScriptValue[];
}

export interface Unknown extends Written {
  readonly kind: "unknown";
  readonly origin?: Origin | undefined;
  /** Of a string that is known in part, with a hole for each other part. */
  readonly text?: string;
}

/** The import that an unknown value came from, and the way from there. */
export interface Origin {
  /** `globalThis` for a global. */
  readonly specifier: string;
  /** Members, with `()` for each call. The default export counts as the module itself. */
  readonly path: readonly string[];
  /** Of the last call. */
  readonly args?: readonly ScriptValue[] | undefined;
}

export const UNKNOWN: Unknown = { kind: "unknown" };
export const UNDEFINED: Primitive = { kind: "primitive", value: undefined };
const MOST_OPTIONS = 64;
const LONGEST_ORIGIN = 32;

export function primitive(value: Primitive["value"], at?: Source): Primitive {
  return { kind: "primitive", value, at };
}

export function arrayOf(items: ScriptValue[], rest?: Unknown, at?: Source): ArrayValue {
  return { kind: "array", items, rest, at };
}

export function objectOf(members: Iterable<readonly [string, ScriptValue]>, rest?: Unknown, at?: Source): ObjectValue {
  return { kind: "object", members: new Map(members), keys: new Map(), rest, at };
}

export function callable(call: (...args: ScriptValue[]) => ScriptValue): FunctionValue {
  return { kind: "function", call: (args) => call(...args) };
}

export function unknownFrom(specifier: string, ...path: string[]): Unknown {
  return { kind: "unknown", origin: { specifier, path } };
}

/** A library of which only these members are known. */
export function libraryOf(specifier: string, members: Readonly<Record<string, unknown>>): ObjectValue {
  const known = Object.entries(members).map(([name, member]) => [name, fromPlain(member)] as const);
  return objectOf(known, unknownFrom(specifier));
}

export function optionsOf(value: ScriptValue): readonly ScriptValue[] {
  return value.kind === "choice" ? value.options : [value];
}

export function choiceOf(values: readonly ScriptValue[]): ScriptValue {
  const distinct = new Map<unknown, ScriptValue>();
  for (const option of values.flatMap(optionsOf)) {
    const key = option.kind === "primitive" ? option.value : option;
    if (!distinct.has(key)) distinct.set(key, option);
  }
  const options = [...distinct.values()];
  if (options.length <= 1) return options[0] ?? UNDEFINED;
  return {
    kind: "choice",
    options: options.length > MOST_OPTIONS ? [...options.slice(0, MOST_OPTIONS), UNKNOWN] : options,
  };
}

/** Applies an operation to each value that this one may be. */
export function across(value: ScriptValue, operate: (option: ScriptValue) => ScriptValue): ScriptValue {
  return value.kind === "choice" ? choiceOf(value.options.map(operate)) : operate(value);
}

export function isNullish(value: ScriptValue): boolean {
  return value.kind === "primitive" && (value.value === undefined || value.value === null);
}

/** The first option that is known. It is a guess when the value is a choice. */
export function likely(value: ScriptValue): ScriptValue {
  const options = optionsOf(value).filter((option) => !isNullish(option));
  return options.find(({ kind }) => kind !== "unknown") ?? options[0] ?? value;
}

export function stringOf(value: ScriptValue | undefined): string | undefined {
  return value?.kind === "primitive" && typeof value.value === "string" ? value.value : undefined;
}

/** As a template would print it, with a hole for what is not known. */
export function printed(value: ScriptValue): string {
  if (value.kind === "primitive") return String(value.value);
  return (value.kind === "unknown" && value.text) || HOLE;
}

/** Undefined when it may go either way. */
export function truthOf(value: ScriptValue): boolean | undefined {
  if (value.kind === "primitive") return Boolean(value.value);
  if (value.kind === "unknown") return undefined;
  if (value.kind !== "choice") return true;
  const [first, ...others] = value.options.map(truthOf);
  return others.every((truth) => truth === first) ? first : undefined;
}

/** One step further from an unknown value's import. */
export function beyond({ origin }: Unknown, step: string, args = origin?.args): Unknown {
  if (!origin || origin.path.length >= LONGEST_ORIGIN) return UNKNOWN;
  return { kind: "unknown", origin: { specifier: origin.specifier, path: [...origin.path, step], args } };
}

/** A key that is known to be absent gives the primitive `undefined`. */
export function memberOf(value: ScriptValue, key: string): ScriptValue {
  switch (value.kind) {
    case "object":
      return value.members.get(key) ?? (value.rest ? beyond(value.rest, key) : UNDEFINED);
    case "array":
      if (value.rest) return UNKNOWN;
      if (key === "length") return primitive(value.items.length);
      return /^\d+$/.test(key) ? (value.items[Number(key)] ?? UNDEFINED) : UNKNOWN;
    case "function":
      return value.members?.get(key) ?? UNKNOWN;
    case "choice":
      return across(value, (option) => memberOf(option, key));
    case "unknown":
      return beyond(value, key);
    case "primitive":
      if (typeof value.value !== "string") return isNullish(value) ? UNDEFINED : UNKNOWN;
      if (key === "length") return primitive(value.value.length);
      return /^\d+$/.test(key) ? primitive(value.value[Number(key)]) : UNKNOWN;
  }
}

export function applied(callee: ScriptValue, args: readonly ScriptValue[]): ScriptValue {
  return across(callee, (option) => {
    if (option.kind === "function") return option.call(args);
    if (option.kind === "unknown") return beyond(option, "()", args);
    if (option.kind === "object" && option.rest) return beyond(option.rest, "()", args);
    return isNullish(option) ? UNDEFINED : UNKNOWN;
  });
}

/** Our own data as a value. A function in it takes and gives values. */
export function fromPlain(data: unknown): ScriptValue {
  if (typeof data === "function") return callable(data as (...args: ScriptValue[]) => ScriptValue);
  if (Array.isArray(data)) return arrayOf(data.map(fromPlain));
  if (typeof data !== "object" || data === null) return primitive(data as Primitive["value"]);
  return objectOf(Object.entries(data).map(([key, member]) => [key, fromPlain(member)]));
}

export interface Conversions {
  /** What stands for a value that is not known. It is also told of unknown keys and items, with `isRest` set. */
  readonly unknown?: (value: Unknown, path: readonly string[], isRest: boolean) => unknown;
  readonly callable?: (value: FunctionValue, path: readonly string[]) => unknown;
}

const [DEEPEST_DATA, MOST_DATA] = [32, 200_000];

/** As plain data, with the likely option of each choice. What nobody converts is left out. */
export function toPlain(root: ScriptValue, conversions: Conversions = {}): unknown {
  let count = 0;
  const convert = (any: ScriptValue, path: readonly string[]): unknown => {
    count += 1;
    const value = path.length > DEEPEST_DATA || count > MOST_DATA ? UNKNOWN : likely(any);
    if (value.kind === "primitive") return value.value;
    if (value.kind === "function") return conversions.callable?.(value, path);
    if (value.kind === "unknown") return conversions.unknown?.(value, path, false);
    if (value.kind === "choice") return undefined;
    if (value.rest) conversions.unknown?.(value.rest, path, true);
    if (value.kind === "array")
      return value.items.map((item, at) => convert(item, [...path, `${at}`])).filter((item) => item !== undefined);
    // The data goes to libraries that merge it, and these keys would reach their prototypes.
    const members = [...value.members].filter(([key]) => key !== "__proto__" && key !== "constructor");
    const entries = members.map(([key, member]) => [key, convert(member, [...path, key])]);
    // To Tailwind, a variant has a bare form if its values have this key at all.
    return Object.fromEntries(
      entries.filter(([key, member]) => member !== undefined || (key === "DEFAULT" && path.at(-1) === "values")),
    );
  };
  return convert(root, []);
}
