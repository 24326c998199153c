import type { Function as FunctionNode, Node } from "@babel/types";
import { memoize } from "../../../model/collections.ts";
import type { Span } from "../../../model/facts.ts";
import {
  childrenOf,
  isCall,
  isFunction,
  isMember,
  keyName,
  namesBoundBy,
  spanOf,
} from "../../../syntax/script/tree.ts";
import { arrayOf, primitive, type ScriptValue, UNKNOWN } from "../values.ts";
import { hoist } from "./declarations.ts";
import type { Module } from "./module.ts";
import { declaringIn, destructureItems } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { bindLoopItem, itemsOfLoop } from "./statements.ts";

/** What the last node of the path, a function, is called with, where the caller knows. */
export type ArgumentsAt = (path: readonly Node[], outer: Scope) => readonly ScriptValue[] | undefined;

const MOST_TURNS = 5000;

/** Finds the scope at any place of a module, also within functions that nothing calls. */
export class Places {
  readonly #module: Module;
  readonly #argumentsAt: ArgumentsAt;
  readonly #scopes = new Map<Node, Scope>();
  readonly #sortedChildren = memoize((node: Node) =>
    childrenOf(node).sort((a, b) => spanOf(a).start - spanOf(b).start),
  );

  constructor(module: Module, argumentsAt: ArgumentsAt) {
    this.#module = module;
    this.#argumentsAt = argumentsAt;
  }

  /** The nodes that hold the span, outermost first. */
  pathTo({ start, end }: Span): Node[] {
    const path: Node[] = [];
    for (let node: Node | undefined = this.#module.program; node; ) {
      path.push(node);
      const children: Node[] = this.#sortedChildren(node);
      let [low, high] = [0, children.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (spanOf(children[middle] as Node).start <= start) low = middle + 1;
        else high = middle;
      }
      node = children[low - 1];
      if (node && spanOf(node).end < end) node = undefined;
    }
    return path;
  }

  /** The scope that the last node of the path stands in. */
  scopeAt(path: readonly Node[]): Scope {
    let scope = this.#module.scope;
    for (let depth = 1; depth < path.length - 1; depth += 1) {
      const node = path[depth] as Node;
      const inner = this.#scopes.get(node) ?? this.#enter(path, depth, scope);
      if (inner !== scope) this.#scopes.set(node, inner);
      scope = inner;
    }
    return scope;
  }

  /** As `scopeAt`, with one scope for each turn of the loops and `forEach` calls around the place. */
  turnsAt(path: readonly Node[]): Scope[] {
    let scopes = [this.#module.scope];
    for (let depth = 1; depth < path.length - 1; depth += 1) {
      scopes = scopes.flatMap((scope) => this.#turns(path, depth, scope) ?? this.#enter(path, depth, scope));
      if (scopes.length > MOST_TURNS) return [this.scopeAt(path)];
    }
    return scopes;
  }

  #turns(path: readonly Node[], depth: number, outer: Scope): Scope[] | undefined {
    const [parent, node] = [path[depth - 1] as Node, path[depth] as Node];
    if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
      const { items, rest } = itemsOfLoop(node, outer);
      outer.context.spend(items.length);
      return (rest ? [...items, UNKNOWN] : items).map((item) => {
        const scope = outer.inner();
        bindLoopItem(node, item, scope);
        return scope;
      });
    }
    const callee = isCall(parent) && isMember(parent.callee) ? parent.callee : undefined;
    if (!isFunction(node) || !callee || !/^(forEach|map|flatMap)$/.test(keyName(callee.property) ?? ""))
      return undefined;
    const list = outer.evaluate(callee.object);
    if (list.kind !== "array") return undefined;
    outer.context.spend(list.items.length);
    const turns = list.items.map((item, index) => called(node, [item, primitive(index)], outer));
    return list.rest ? [...turns, called(node, [], outer)] : turns;
  }

  #enter(path: readonly Node[], depth: number, outer: Scope): Scope {
    const node = path[depth] as Node;
    if (isFunction(node)) return called(node, this.#argumentsAt(path.slice(0, depth + 1), outer) ?? [], outer);
    const statements = statementsOf(node);
    const unknowns = namesBoundBy(headOf(node));
    if (statements.length === 0 && unknowns.length === 0) return outer;
    const scope = outer.inner();
    // None of the function's statements are interpreted, so every write in it is unseen.
    const body = path.slice(0, depth).findLast(isFunction) ?? this.#module.program;
    hoist(statements, scope, (name) => scope.context.writesIn(body).names.get(name));
    for (const name of unknowns) scope.declare(name, () => UNKNOWN);
    return scope;
  }
}

function called(node: FunctionNode, args: readonly ScriptValue[], outer: Scope): Scope {
  const scope = outer.inner();
  const given = node.params.map((_, index) => args[index] ?? UNKNOWN);
  destructureItems(node.params, arrayOf(given), scope, declaringIn(scope));
  return scope;
}

function statementsOf(node: Node): readonly Node[] {
  if (node.type === "SwitchStatement") return node.cases.flatMap(({ consequent }) => consequent);
  return node.type === "BlockStatement" || node.type === "TSModuleBlock" ? node.body : [];
}

/** What a loop or a `catch` binds. */
function headOf(node: Node): Node | null | undefined {
  if (node.type === "ForOfStatement" || node.type === "ForInStatement") return node.left;
  if (node.type === "ForStatement") return node.init;
  return node.type === "CatchClause" ? node.param : undefined;
}
