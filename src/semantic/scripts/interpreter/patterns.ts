import type { Node, ObjectPattern } from "@babel/types";
import { isMember, keyName, rootName, unwrap } from "../../../syntax/script/tree.ts";
import {
  across,
  arrayOf,
  choiceOf,
  memberOf,
  objectOf,
  optionsOf,
  primitive,
  type ScriptValue,
  UNDEFINED,
  UNKNOWN,
} from "../values.ts";
import type { Scope } from "./scope.ts";

type Bind = (target: Node, value: ScriptValue) => void;

export function keyValue(key: Node, computed: boolean, scope: Scope): ScriptValue {
  const name = keyName(key, computed);
  return name === undefined ? scope.evaluate(key) : primitive(name);
}

/** With a key that is not known, it may be any of the members. */
export function readMember(object: ScriptValue, keys: ScriptValue, scope: Scope): ScriptValue {
  return across(keys, (key) => {
    if (key.kind === "primitive") return memberOf(object, String(key.value));
    return across(object, (option) => {
      if (option.kind !== "object" && option.kind !== "array") return UNKNOWN;
      const members = option.kind === "object" ? [...option.members.values()] : option.items;
      scope.context.spend(members.length);
      return choiceOf([...members, option.rest || members.length === 0 ? UNKNOWN : UNDEFINED]);
    });
  });
}

export function writeMember(object: ScriptValue, keys: ScriptValue, value: ScriptValue, isSure: boolean): void {
  const isOnlyPlace = object.kind !== "choice" && keys.kind !== "choice";
  for (const target of optionsOf(object)) {
    if (target.kind === "array") target.rest = UNKNOWN;
    if (target.kind !== "object") continue;
    for (const key of optionsOf(keys)) {
      if (key.kind !== "primitive") target.rest ??= UNKNOWN;
      else {
        const name = String(key.value);
        const old = target.members.get(name) ?? UNDEFINED;
        target.members.set(name, isSure && isOnlyPlace ? value : choiceOf([old, value]));
      }
    }
  }
}

/** Takes a value apart, and hands each name or member in the pattern its share. */
export function destructure(wrapped: Node, value: ScriptValue, scope: Scope, bind: Bind): void {
  const pattern = unwrap(wrapped);
  switch (pattern.type) {
    case "AssignmentPattern":
      destructure(pattern.left, withDefault(value, pattern.right, scope), scope, bind);
      break;
    case "ObjectPattern":
      destructureObject(pattern, value, scope, bind);
      break;
    case "ArrayPattern":
      destructureItems(pattern.elements, value, scope, bind);
      break;
    case "TSParameterProperty":
      destructure(pattern.parameter, value, scope, bind);
      break;
    default:
      bind(pattern, value);
  }
}

function withDefault(value: ScriptValue, fallback: Node, scope: Scope): ScriptValue {
  return across(value, (option) => {
    if (option.kind === "unknown") return choiceOf([option, scope.evaluate(fallback)]);
    return option.kind === "primitive" && option.value === undefined ? scope.evaluate(fallback) : option;
  });
}

function destructureObject({ properties }: ObjectPattern, value: ScriptValue, scope: Scope, bind: Bind): void {
  const taken = new Set<string>();
  for (const property of properties) {
    if (property.type === "RestElement") {
      const others = across(value, (option) => {
        if (option.kind !== "object") return UNKNOWN;
        scope.context.spend(option.members.size);
        const members = [...option.members].filter(([key]) => !taken.has(key));
        return objectOf(members, option.rest, option.at);
      });
      destructure(property.argument, others, scope, bind);
    } else {
      const key = keyValue(property.key, property.computed, scope);
      if (key.kind === "primitive") taken.add(String(key.value));
      destructure(property.value, readMember(value, key, scope), scope, bind);
    }
  }
}

/** An array pattern, or the parameters of a function. */
export function destructureItems(
  patterns: readonly (Node | null)[],
  value: ScriptValue,
  scope: Scope,
  bind: Bind,
): void {
  for (const [index, pattern] of patterns.entries()) {
    if (pattern?.type === "RestElement") {
      const others = value.kind === "array" ? arrayOf(value.items.slice(index), value.rest) : UNKNOWN;
      destructure(pattern.argument, others, scope, bind);
    } else if (pattern) destructure(pattern, memberOf(value, `${index}`), scope, bind);
  }
}

export function declaringIn(scope: Scope): Bind {
  return (target, value) => {
    if (target.type === "Identifier") scope.declare(target.name, () => value);
  };
}

export function assign(pattern: Node, whole: ScriptValue, scope: Scope): void {
  destructure(pattern, whole, scope, (target, value) => {
    if (target.type === "Identifier") scope.write(target.name, value);
    if (!isMember(target)) return;
    const key = keyValue(target.property, target.computed, scope);
    writeMember(scope.evaluate(target.object), key, value, scope.surelyReaches(rootName(target)));
  });
}
