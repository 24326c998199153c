import type { Node } from "@babel/types";
import {
  isCall,
  isFunction,
  isMember,
  keyName,
  namesBoundBy,
  rootName,
  unwrap,
  walk,
} from "../../../syntax/script/tree.ts";
import { optionsOf, type ScriptValue, UNKNOWN } from "../values.ts";

export interface Write {
  /** The name itself gets another value, and not only its members. */
  readonly rebinds: boolean;
  /** It happens in a function that may be called at any time. */
  readonly isDeferred: boolean;
}

/** The names that a function or a module writes to, from its own code or that of the functions in it. */
export interface Writes {
  readonly names: ReadonlyMap<string, Write>;
  readonly declared: ReadonlySet<string>;
}

const MUTATING_METHOD = /^(push|unshift|splice|pop|shift|fill|set|add|delete)$/;
const MUTATING_FUNCTION = /^(assign|defineProperty|defineProperties|merge)$/;
const ITERATING_METHOD = /^(forEach|map|flatMap|reduce|filter)$/;

function calleeName(node: Node): string {
  if (!isCall(node)) return "";
  const callee = unwrap(node.callee);
  return (isMember(callee) ? keyName(callee.property, callee.computed) : keyName(callee)) ?? "";
}

/** What an expression writes to, if anything. */
export function targetOf(node: Node): Node | undefined {
  if (node.type === "AssignmentExpression") return node.left;
  if (node.type === "UpdateExpression") return node.argument;
  if (node.type === "UnaryExpression") return node.operator === "delete" ? node.argument : undefined;
  if (!isCall(node)) return undefined;
  const name = calleeName(node);
  if (MUTATING_FUNCTION.test(name)) return node.arguments[0];
  return isMember(node.callee) && MUTATING_METHOD.test(name) ? node.callee : undefined;
}

export function findWrites(body: Node, writesIn: (inner: Node) => Writes): Writes {
  const names = new Map<string, Write>();
  const declared = new Set(isFunction(body) ? body.params.flatMap(namesBoundBy) : []);
  const note = (name: string, { rebinds, isDeferred }: Write): void => {
    const old = names.get(name);
    names.set(name, { rebinds: rebinds || !!old?.rebinds, isDeferred: isDeferred || !!old?.isDeferred });
  };
  walk(body, body, (node, parent) => {
    if (node !== body && isFunction(node)) {
      const inner = writesIn(node);
      const runsAtOnce = ITERATING_METHOD.test(calleeName(parent));
      for (const [name, { rebinds, isDeferred }] of inner.names)
        if (!inner.declared.has(name)) note(name, { rebinds, isDeferred: isDeferred || !runsAtOnce });
      return undefined;
    }
    if (node.type === "VariableDeclaration") for (const name of namesBoundBy(node)) declared.add(name);
    const target = targetOf(node);
    const rebound = target && !isCall(node) ? namesBoundBy(unwrap(target)) : [];
    for (const name of rebound) note(name, { rebinds: true, isDeferred: false });
    const root = target && rootName(target);
    if (root) note(root, { rebinds: false, isDeferred: false });
    return node;
  });
  return { names, declared };
}

export function mentionsAny(root: Node, names: ReadonlyMap<string, unknown>): boolean {
  let isMentioned = false;
  walk(root, true, (node) => {
    isMentioned ||= node.type === "Identifier" && names.has(node.name);
    return isMentioned ? undefined : true;
  });
  return isMentioned;
}

/** Code that is not followed may add to this value, at any depth. */
export function leaveOpen(value: ScriptValue): void {
  const reached = new Set(optionsOf(value));
  for (const each of reached) {
    if (each.kind !== "object" && each.kind !== "array") continue;
    each.rest ??= UNKNOWN;
    const inside = each.kind === "object" ? [...each.members.values()] : each.items;
    for (const member of inside.flatMap(optionsOf)) reached.add(member);
  }
}
