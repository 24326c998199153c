import type {
  AssignmentExpression,
  CallExpression,
  NewExpression,
  Node,
  ObjectExpression,
  OptionalCallExpression,
  TemplateLiteral,
} from "@babel/types";
import { isFunction, isMember, rootName, unwrap } from "../../../syntax/script/tree.ts";
import { assignInto } from "../merges.ts";
import {
  type ArrayValue,
  across,
  applied,
  arrayOf,
  choiceOf,
  isNullish,
  likely,
  objectOf,
  optionsOf,
  primitive,
  type ScriptValue,
  stringOf,
  truthOf,
  UNDEFINED,
  UNKNOWN,
} from "../values.ts";
import { callMethod } from "./methods.ts";
import { concatenated, operate, operateOn } from "./operators.ts";
import { assign, keyValue, readMember, writeMember } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { callFunction } from "./statements.ts";
import { targetOf } from "./writes.ts";

export function evaluateExpression(wrapped: Node, scope: Scope): ScriptValue {
  scope.context.spend(1);
  const node = unwrap(wrapped);
  switch (node.type) {
    case "StringLiteral":
    case "NumericLiteral":
    case "BooleanLiteral":
      return primitive(node.value, scope.sourceOf(node));
    case "NullLiteral":
      return primitive(null, scope.sourceOf(node));
    case "TemplateLiteral":
      return templateValue(node, scope);
    case "Identifier":
      return scope.read(node.name);
    case "MetaProperty":
      return scope.context.global(`${node.meta.name}.${node.property.name}`);
    case "ArrayExpression":
      return itemsOf(node.elements, scope, node);
    case "ObjectExpression":
      return objectValue(node, scope);
    case "MemberExpression":
    case "OptionalMemberExpression":
      return readMember(scope.evaluate(node.object), keyValue(node.property, node.computed, scope), scope);
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return callValue(node, scope);
    case "TaggedTemplateExpression":
      return taggedValue(scope.evaluate(node.tag), node.quasi, scope);
    case "ImportExpression":
      return applied(scope.context.global("require"), [scope.evaluate(node.source)]);
    case "AwaitExpression":
      return scope.evaluate(node.argument);
    case "SequenceExpression":
      return node.expressions.map((expression) => scope.evaluate(expression)).at(-1) ?? UNKNOWN;
    case "ConditionalExpression": {
      const truth = truthOf(scope.evaluate(node.test));
      if (truth !== undefined) return scope.evaluate(truth ? node.consequent : node.alternate);
      return choiceOf([node.consequent, node.alternate].map((arm) => scope.inner(true).evaluate(arm)));
    }
    case "LogicalExpression":
      return logicalValue(node.operator, scope.evaluate(node.left), node.right, scope);
    case "BinaryExpression": {
      const [left, right] = [scope.evaluate(node.left), scope.evaluate(node.right)];
      scope.context.spend(optionsOf(left).length * optionsOf(right).length);
      return operate(node.operator, left, right, scope.sourceOf(node));
    }
    case "UnaryExpression":
      if (node.operator === "delete") return deleted(node.argument, scope);
      return operateOn(node.operator, scope.evaluate(node.argument), scope.sourceOf(node));
    case "UpdateExpression": {
      const old = scope.evaluate(node.argument);
      const next = operate("-", old, primitive(node.operator === "++" ? -1 : 1));
      assign(node.argument, next, scope);
      return node.prefix ? next : old;
    }
    case "AssignmentExpression":
      return assignedValue(node, scope);
    default: {
      const at = scope.sourceOf(node);
      if (!isFunction(node)) return { kind: "unknown", at };
      return { kind: "function", at, call: (args) => scope.context.bounded(() => callFunction(node, args, scope)) };
    }
  }
}

function templateValue(node: TemplateLiteral, scope: Scope): ScriptValue {
  const parts = node.quasis.flatMap(({ value }, index) => {
    const [text, expression] = [primitive(value.cooked ?? value.raw), node.expressions[index]];
    return expression ? [text, scope.evaluate(expression)] : [text];
  });
  for (const part of parts) scope.context.spend(optionsOf(part).length ** 2);
  return concatenated(parts, scope.sourceOf(node));
}

function taggedValue(tag: ScriptValue, { quasis, expressions }: TemplateLiteral, scope: Scope): ScriptValue {
  if (tag.kind !== "function") return applied(tag, []);
  const texts = arrayOf(quasis.map(({ value }) => primitive(value.cooked ?? value.raw)));
  return tag.call([texts, ...expressions.map((expression) => scope.evaluate(expression))]);
}

function itemsOf(elements: readonly (Node | null)[], scope: Scope, node: Node): ArrayValue {
  const array = arrayOf([], undefined, scope.sourceOf(node));
  for (const element of elements) {
    if (element?.type !== "SpreadElement") {
      array.items.push(element ? scope.evaluate(element) : UNDEFINED);
      continue;
    }
    const spread = scope.evaluate(element.argument);
    for (const option of optionsOf(spread)) {
      if (option.kind === "unknown") array.rest ??= option;
      if (option.kind !== "array") continue;
      scope.context.spend(option.items.length);
      for (const item of option.items) array.items.push(item);
      array.rest ??= option.rest;
    }
    if (spread.kind !== "array") array.rest ??= UNKNOWN;
  }
  return array;
}

function objectValue(node: ObjectExpression, scope: Scope): ScriptValue {
  const object = objectOf([], undefined, scope.sourceOf(node));
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      assignInto(object, scope.evaluate(property.argument), scope.context.spend);
      continue;
    }
    const isAccessor = property.type === "ObjectMethod" && property.kind !== "method";
    const value = isAccessor ? UNKNOWN : scope.evaluate(property.type === "ObjectMethod" ? property : property.value);
    const located = value.kind === "unknown" && !value.at ? { ...value, at: scope.sourceOf(property) } : value;
    const key = keyValue(property.key, property.computed, scope);
    writeMember(object, key, located, true);
    if (key.kind === "primitive") object.keys.set(String(key.value), scope.sourceOf(property.key));
  }
  return object;
}

function callValue(node: CallExpression | OptionalCallExpression | NewExpression, scope: Scope): ScriptValue {
  const callee = unwrap(node.callee);
  const name = isMember(callee) ? stringOf(keyValue(callee.property, callee.computed, scope)) : undefined;
  const subject = scope.evaluate(isMember(callee) && name !== undefined ? callee.object : callee);
  const { items, rest } = itemsOf(node.arguments, scope, node);
  const args = rest ? [...items, UNKNOWN] : items;
  const { spend } = scope.context;
  const result =
    name === undefined ? applied(subject, args) : across(subject, (each) => callMethod(each, name, args, spend));
  const target = targetOf(node);
  if (target && !scope.surelyReaches(rootName(target))) {
    const changed = likely(target === node.callee ? subject : (args[0] ?? UNKNOWN));
    if (changed.kind === "object" || changed.kind === "array") changed.rest ??= UNKNOWN;
  }
  if (node.type === "NewExpression" && isNullish(result)) return UNKNOWN;
  return result.kind === "unknown" && !result.at ? { ...result, at: scope.sourceOf(node) } : result;
}

function logicalValue(operator: string, left: ScriptValue, right: Node, scope: Scope): ScriptValue {
  const stops = (value: ScriptValue): boolean | undefined => {
    if (value.kind === "unknown") return undefined;
    return operator === "??" ? !isNullish(value) : truthOf(value) === (operator === "||");
  };
  const options = optionsOf(left);
  if (options.every((option) => stops(option) === true)) return left;
  const kept = options.filter((option) => stops(option) !== false);
  if (kept.length === 0) return scope.evaluate(right);
  // Whatever stops an `&&` is falsy, so it holds no keys and prints no style.
  const stopped = operator === "&&" ? kept.map((each) => (each.kind === "unknown" ? primitive(false) : each)) : kept;
  const other = scope.inner(true).evaluate(right);
  return choiceOf(operator === "&&" ? [other, ...stopped] : [...stopped, other]);
}

function assignedValue({ operator, left, right }: AssignmentExpression, scope: Scope): ScriptValue {
  const combine = operator.slice(0, -1);
  let value: ScriptValue;
  if (combine === "") value = scope.evaluate(right);
  else if (/^(\|\||&&|\?\?)$/.test(combine)) value = logicalValue(combine, scope.evaluate(left), right, scope);
  else value = operate(combine, scope.evaluate(left), scope.evaluate(right), scope.sourceOf(right));
  assign(left, value, scope);
  return value;
}

function deleted(argument: Node, scope: Scope): ScriptValue {
  const target = unwrap(argument);
  if (!isMember(target)) return UNKNOWN;
  const [object, key] = [scope.evaluate(target.object), keyValue(target.property, target.computed, scope)];
  if (object.kind === "object" && key.kind === "primitive" && scope.surelyReaches(rootName(target)))
    object.members.delete(String(key.value));
  else writeMember(object, key, UNDEFINED, false);
  return UNKNOWN;
}
