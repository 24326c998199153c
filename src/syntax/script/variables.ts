import type { Function as FunctionNode, Node, VariableDeclaration } from "@babel/types";
import { append, memoize, partitionPoint } from "../../model/collections.ts";
import { isCall, isFunction, isMember, keyName, membersOf, namesBoundBy, spanOf, unwrap, type Visit } from "./tree.ts";

/** A name that a script declares. */
export interface Variable {
  /** The block or function in which the name means it. */
  readonly scope: Node;
  /** What it starts as. */
  readonly value: Node | undefined;
  /** A pattern or a loop takes it out of something, and its value is made up as a member of that. */
  readonly isPart: boolean;
  readonly isParameter: boolean;
  /** Its value is only a default, or a template may set it. */
  readonly isOpen: boolean;
  /** The prop that a pattern takes it from, which may differ from its name, and what holds that. */
  readonly prop?: { readonly name: string | undefined; readonly of: Node } | undefined;
  /** It is what a pattern leaves of the props: what holds those, and the keys that are taken out. */
  readonly rest?: { readonly of: Node; readonly keys: readonly (string | undefined)[] } | undefined;
  /** The keys that lead to it from a parameter: `theme` and `colors` for `({ theme: { colors } })`. */
  readonly keys?: readonly (string | undefined)[] | undefined;
  /** The assignments to it, and the calls that push onto it. */
  readonly writes: Visit[];
}

/** Vue's Options API hands the members of these to the template. */
const TEMPLATE_OPTIONS = /^(computed|methods)$/;

/** The variables of one script, each in its lexical scope. */
export class Variables {
  readonly #declared = new Map<string, Variable[]>();
  readonly #writes = new Map<string, Visit[]>();
  readonly #options = new Map<string, Node>();

  /** Takes each node of the script, before any lookup. */
  note(visit: Visit): void {
    const { node, outer } = visit;
    if (node.type === "VariableDeclaration") this.#declareAll(node, visit);
    else if (node.type === "AssignmentExpression" && node.left.type === "Identifier")
      append(this.#writes, node.left.name, visit);
    else if (isCall(node) && isMember(node.callee) && keyName(node.callee.property) === "push")
      for (const name of namesBoundBy(node.callee.object)) append(this.#writes, name, visit);
    else if (node.type === "ExportDefaultDeclaration") this.#noteOptions(unwrap(node.declaration));
    else if (isFunction(node)) {
      if (node.type === "FunctionDeclaration" && node.id) this.#declare(node.id, node, scopeAround(visit));
      const item = itemGivenTo(node, outer?.node);
      for (const [at, each] of node.params.entries()) this.#declare(each, at === 0 ? item : undefined, node, true);
    }
  }

  /** The variable that a name means where a node stands. */
  at(name: string, place: Node): Variable | undefined {
    return this.#declared.has(name) ? this.#finderOf(name)(spanOf(place).start) : undefined;
  }

  /** What a name means to the template of the script's component. */
  inTemplate(name: string): Variable | undefined {
    const option = this.#options.get(name);
    if (option) return { scope: option, value: option, isPart: false, isParameter: false, isOpen: false, writes: [] };
    const top = this.#declared.get(name)?.find(({ scope }) => scope.type === "Program");
    return top && this.#finderOf(name)(-1);
  }

  readonly #finderOf = memoize((name: string): ((offset: number) => Variable | undefined) => {
    const startOf = ({ scope }: Variable): number => (scope.type === "Program" ? -1 : spanOf(scope).start);
    const all = (this.#declared.get(name) ?? []).toSorted((a, b) => startOf(a) - startOf(b));
    const shadowed = new Map<Variable, Variable | undefined>();
    const innermost = (from: Variable | undefined, offset: number): Variable | undefined => {
      let at = from;
      while (at && spanOf(at.scope).end <= offset) at = shadowed.get(at);
      return at;
    };
    for (const [index, each] of all.entries()) shadowed.set(each, innermost(all[index - 1], startOf(each)));
    const find = (offset: number): Variable | undefined =>
      innermost(all[partitionPoint(all, (each) => startOf(each) <= offset) - 1], offset);
    for (const write of this.#writes.get(name) ?? []) find(spanOf(write.node).start)?.writes.push(write);
    return find;
  });

  #declareAll({ kind, declarations }: VariableDeclaration, visit: Visit): void {
    const [scope, loop] = [scopeAround(visit, kind === "var"), visit.outer?.node];
    const item = loop?.type === "ForOfStatement" ? memberOf(loop.right, loop.left, true, loop.left) : undefined;
    // Svelte 4 declares a prop by exporting a variable.
    const isProp = kind === "let" && visit.outer?.node.type === "ExportNamedDeclaration";
    for (const { id, init } of declarations) {
      const prop = isProp ? { name: keyName(id), of: visit.node } : undefined;
      this.#declare(id, init ?? item, scope, false, kind !== "const" && scope.type === "Program", { prop });
    }
  }

  #declare(
    pattern: Node,
    value: Node | undefined,
    scope: Node,
    isParameter = false,
    isOpen = false,
    origin: Pick<Variable, "prop" | "rest" | "keys"> = {},
  ): void {
    if (pattern.type === "AssignmentPattern" && pattern.left.type === "Identifier") {
      this.#declare(pattern.left, pattern.right, scope, isParameter, true, origin);
      return;
    }
    if (pattern.type === "ObjectPattern") {
      const isOfProps = value ? isProps(value) : isParameter;
      const of = value ?? scope;
      const keys = pattern.properties.flatMap((each) =>
        each.type === "RestElement" ? [] : [keyName(each.key, each.computed)],
      );
      for (const [at, each] of pattern.properties.entries()) {
        if (each.type === "RestElement")
          this.#declare(each, undefined, scope, isParameter, isOpen, isOfProps ? { rest: { of, keys } } : {});
        else {
          const member = value && memberOf(value, each.key, each.computed, each.value);
          this.#declare(each.value, member, scope, isParameter, isOpen, {
            prop: isOfProps ? { name: keys[at], of } : undefined,
            keys: [...(origin.keys ?? []), keys[at]],
          });
        }
      }
      return;
    }
    const own = pattern.type === "Identifier" ? value : undefined;
    for (const name of namesBoundBy(pattern))
      append(this.#declared, name, {
        scope,
        value: own,
        isPart: own !== undefined && !own.loc,
        isParameter,
        isOpen,
        prop: origin.prop,
        rest: origin.rest,
        keys: isParameter ? origin.keys : undefined,
        writes: [],
      });
  }

  #noteOptions(component: Node): void {
    for (const [option, members] of membersOf(isCall(component) ? component.arguments[0] : component))
      for (const [name, value] of TEMPLATE_OPTIONS.test(option) ? membersOf(members) : [])
        this.#options.set(name, value);
  }
}

/** As React, Vue, Svelte and Astro name the object that holds a component's props. */
export function isProps(wrapped: Node): boolean {
  const node = unwrap(wrapped);
  const named = isCall(node) ? node.callee : isMember(node) ? node.property : node;
  return /^\$*(props|\w+Props|attrs|rest)$/.test(keyName(named) ?? "");
}

/** The nearest block around a declaration. A `var` belongs to the whole function. */
function scopeAround({ node, outer }: Visit, isHoisted = false): Node {
  let at = outer;
  while (at?.outer && (isHoisted ? !isFunction(at.node) : at.node.type.startsWith("Export"))) at = at.outer;
  return at?.node ?? node;
}

/** `object[property]`, as if it were written in the place of another node. */
function memberOf(object: Node, property: Node, computed: boolean, place: Node): Node {
  return { type: "MemberExpression", object, property, computed, ...spanOf(place) } as Node;
}

/** The item that `list.map()` hands its callback. */
function itemGivenTo(callback: FunctionNode, call: Node | undefined): Node | undefined {
  const [first] = callback.params;
  if (!first || !call || !isCall(call) || call.arguments[0] !== callback || !isMember(call.callee)) return undefined;
  return keyName(call.callee.property) === "map" ? memberOf(call.callee.object, first, true, first) : undefined;
}
