import type { Node } from "@babel/types";
import type { Prop } from "../../model/facts.ts";
import { declarationOf, importNamed, literalOf, type Script, writtenAs } from "./syntax.ts";
import { calleeChain, isCall, isFunction, isMember, keyName, unwrap } from "./tree.ts";
import type { Variable } from "./variables.ts";

/** A tag gives these in other ways than by an attribute that is kept. */
const NO_ATTRIBUTE = /^(children|class|style|css|sx|tw)$|class(Names?|List)$/i;

/** The prop of its component that an expression reads, where the syntax shows that only a caller sets it. */
export function propAt(wrapped: Node, script: Script): Prop | undefined {
  const node = unwrap(wrapped);
  if (isMember(node)) return propOf(unwrap(node.object), keyName(node.property, node.computed), script);
  if (node.type !== "Identifier") return undefined;
  const { variable, script: home = script } = declarationOf(node, script) ?? {};
  if (!variable) {
    // Vue's template has the props by their names.
    const scripts = script.declaring(node.name).filter((each) => !importNamed(node.name, each));
    return scripts.map((each) => vueProp(node.name, each)).find(Boolean);
  }
  const { prop, value, isPart, writes } = variable;
  const own =
    prop && writes.length === 0 && !home.setByTemplate?.has(node.name) ? propOf(prop.of, prop.name, home) : undefined;
  return own && value && !isPart ? { ...own, fallback: fallbackOf(value, home) } : own;
}

/** `holder` is what has the props: an expression, a function that takes them, or Svelte's `export let`. */
function propOf(holder: Node, name: string | undefined, script: Script): Prop | undefined {
  if (name === undefined || NO_ATTRIBUTE.test(name)) return undefined;
  const { variable, script: home = script } = (holder.type === "Identifier" && declarationOf(holder, script)) || {};
  const source = unwrap((variable && isWhole(variable, home) ? variable.scope : variable?.value) ?? holder);
  const maker = isCall(source) ? calleeChain(source.callee).join(".") : "";
  if (maker === "defineProps" || maker === "withDefaults") return vueProp(name, home);
  const isOfTag = isFunction(source)
    ? home.components.functions.has(source)
    : source.type === "VariableDeclaration" || maker === "$props" || writtenAs(source, home) === "Astro.props";
  return isOfTag ? { name, fallback: undefined } : undefined;
}

function vueProp(name: string, script: Script): Prop | undefined {
  const { declared, isTyped } = script.components;
  if (NO_ATTRIBUTE.test(name) || !(isTyped || declared.has(name))) return undefined;
  return { name, fallback: fallbackOf(declared.get(name), script), mayBeCast: true };
}

function fallbackOf(value: Node | undefined, script: Script): Prop["fallback"] {
  if (!value || /^(undefined|null)$/.test(writtenAs(value, script))) return undefined;
  return literalOf(unwrap(value), script);
}

/** Where an expression is what a function has left of its props: the names of those that it took out, in lower case. */
export function propsKeptFrom(node: Node, script: Script): string[] | undefined {
  const variable = node.type === "Identifier" ? script.variables.at(node.name, node) : undefined;
  if (!variable?.rest) return variable && isWhole(variable, script) ? [] : undefined;
  const { of, keys } = variable.rest;
  const holder = of.type === "Identifier" ? script.variables.at(of.name, of) : undefined;
  const isOfTag = holder ? isWhole(holder, script) : script.components.functions.has(of);
  return isOfTag && keys.every((key) => key !== undefined) ? keys.map((key) => key.toLowerCase()) : undefined;
}

/** It is the parameter in which a component is given all its props. */
function isWhole({ isParameter, prop, rest, scope, writes }: Variable, { components }: Script): boolean {
  return isParameter && !prop && !rest && writes.length === 0 && components.functions.has(scope);
}
