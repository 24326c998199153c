import {
  arrayOf,
  choiceOf,
  type FunctionValue,
  type ObjectValue,
  objectOf,
  optionsOf,
  type ScriptValue,
  UNDEFINED,
  UNKNOWN,
} from "./values.ts";

/** Takes steps from the evaluation's budget. */
export type Spend = (steps: number) => void;

type Combine = (old: ScriptValue, next: ScriptValue) => ScriptValue;

/** Copies members as a spread does. An unknown source may add any key, and may override those that are there. */
export function assignInto(target: ObjectValue, source: ScriptValue, spend: Spend, combine?: Combine): void {
  const options = optionsOf(source);
  const keys = new Set<string>();
  for (const option of options) {
    if (option.kind === "object") for (const key of option.members.keys()) keys.add(key);
    if (option.kind === "object") for (const [key, at] of option.keys) target.keys.set(key, at);
    const rest = option.kind === "unknown" ? option : option.kind === "object" ? option.rest : undefined;
    if (option.kind === "array") target.rest = UNKNOWN;
    if (!rest) continue;
    target.rest ??= rest;
    spend(target.members.size);
    for (const [key, member] of target.members) target.members.set(key, choiceOf([member, UNKNOWN]));
  }
  spend(keys.size * options.length);
  for (const key of keys) {
    const old = target.members.get(key);
    const outcomes = options.map((option) => {
      const next = option.kind === "object" ? option.members.get(key) : undefined;
      if (next === undefined) return old ?? UNDEFINED;
      return old && combine ? combine(old, next) : next;
    });
    target.members.set(key, choiceOf(outcomes));
  }
}

/** A new object with the members of both, at every depth. Arrays are replaced, unless they are to be joined. */
export function deepMerged(base: ScriptValue, over: ScriptValue, spend: Spend, joinsArrays = false): ScriptValue {
  spend(1);
  if (base.kind === "choice") return choiceOf(base.options.map((each) => deepMerged(each, over, spend, joinsArrays)));
  if (over.kind === "choice") return choiceOf(over.options.map((each) => deepMerged(base, each, spend, joinsArrays)));
  if (over.kind === "primitive" && over.value === undefined) return base;
  if (joinsArrays && base.kind === "array" && over.kind === "array") {
    spend(base.items.length + over.items.length);
    return arrayOf([...base.items, ...over.items], base.rest ?? over.rest, over.at);
  }
  const isMergeable = ({ kind }: ScriptValue): boolean => kind === "object" || kind === "unknown";
  if (!isMergeable(base) || !isMergeable(over) || (base.kind === "unknown" && over.kind === "unknown")) return over;
  const merged = objectOf([], undefined, over.at ?? base.at);
  assignInto(merged, base, spend);
  assignInto(merged, over, spend, (old, next) => deepMerged(old, next, spend, joinsArrays));
  if (over.kind === "unknown" || (over.kind === "object" && over.rest)) merged.rest ??= UNKNOWN;
  return merged;
}

/** The libraries whose only job here is to merge objects. */
export function mergeLibrary(specifier: string, spend: Spend): ScriptValue | undefined {
  const fold = (values: readonly ScriptValue[], joinsArrays: boolean): ScriptValue =>
    values.reduce((base, over) => deepMerged(base, over, spend, joinsArrays), UNDEFINED);
  const inPlace: FunctionValue = {
    kind: "function",
    call: (args) => {
      const [[target], merged] = [args, fold(args, false)];
      if (target?.kind !== "object" || merged.kind !== "object") return merged;
      for (const [key, member] of merged.members) target.members.set(key, member);
      for (const [key, at] of merged.keys) target.keys.set(key, at);
      target.rest = merged.rest;
      return target;
    },
  };
  const named = (name: string, call: FunctionValue["call"]): FunctionValue => ({
    kind: "function",
    call,
    members: new Map([[name, { kind: "function", call }]]),
  });
  if (/^lodash(-es)?[./]merge(\.js)?$/.test(specifier)) return inPlace;
  if (/^(lodash(-es)?|es-toolkit(\/compat)?)$/.test(specifier))
    return objectOf([["merge", inPlace]], { kind: "unknown", origin: { specifier, path: [] } });
  if (specifier === "deepmerge") return { kind: "function", call: (args) => fold(args.slice(0, 2), true) };
  if (/^@mui\/utils(\/deepmerge)?$/.test(specifier)) return named("deepmerge", (args) => fold(args.slice(0, 2), false));
  if (specifier === "deepmerge-ts") return named("deepmerge", (args) => fold(args, true));
  if (specifier === "ts-deepmerge" || specifier === "webpack-merge") return named("merge", (args) => fold(args, true));
  return specifier === "defu" ? named("defu", (args) => fold(args.toReversed(), true)) : undefined;
}
