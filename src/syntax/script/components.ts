import type { Node, Program } from "@babel/types";
import {
  calleeChain,
  isCall,
  isFunction,
  isMember,
  isWrittenOut,
  keyName,
  literalText,
  membersOf,
  rootName,
  topValuesOf,
  unwrap,
} from "./tree.ts";

/** How a script's components are given their props. */
export interface Components {
  /** The functions whose props all come from the tag that renders them. */
  readonly functions: ReadonlySet<Node>;
  /** The props that Vue is told of, each with its default. */
  readonly declared: ReadonlyMap<string, Node | undefined>;
  /** A type lists them, so a name that the script does not declare is one too. */
  readonly isTyped: boolean;
}

export const NO_COMPONENTS: Components = { functions: new Set(), declared: new Map(), isTyped: false };
/** Any other wrapper may add props of its own. */
const ADDS_NO_PROPS = /^(memo|forwardRef|assign|observer)$/;

export function componentsIn({ body }: Program): Components {
  const functions = new Map<Node, string | undefined>();
  const given = new Set<string | undefined>();
  let vue: Omit<Components, "functions"> = NO_COMPONENTS;
  for (const [name, value] of body.flatMap(topValuesOf)) {
    let [node, isPlain] = [value, true];
    for (; isCall(node) && node.arguments[0]; node = unwrap(node.arguments[0]))
      isPlain &&= ADDS_NO_PROPS.test(calleeChain(node.callee).at(-1) ?? "");
    if (isFunction(node) && isPlain) functions.set(node, name);
    else if (node.type === "Identifier" && !isPlain) given.add(node.name);
    else if (
      node.type === "AssignmentExpression" &&
      isMember(node.left) &&
      keyName(node.left.property) === "defaultProps"
    )
      given.add(rootName(node.left));
    vue = vuePropsIn(value) ?? vue;
  }
  return { ...vue, functions: new Set([...functions].flatMap(([node, name]) => (given.has(name) ? [] : node))) };
}

/** Of `defineProps`, `withDefaults` or a component's options. */
function vuePropsIn(value: Node): Omit<Components, "functions"> | undefined {
  const [callee] = isCall(value) ? calleeChain(value.callee) : [];
  const [first, second] = isCall(value) ? value.arguments : [value];
  // Defaults that are not written out may be for any prop.
  if (callee === "withDefaults")
    return isWrittenOut(second) ? { declared: membersOf(second), isTyped: true } : undefined;
  if (callee === "defineProps" && !first) return { declared: new Map(), isTyped: true };
  const props = callee === "defineProps" ? first : membersOf(first).get("props");
  if (!props) return undefined;
  const listed = props.type === "ArrayExpression" ? props.elements.flatMap((each) => literalText(each) ?? []) : [];
  const described = [...membersOf(props)].map(([name, each]) => [name, defaultIn(each)] as const);
  return { declared: new Map([...listed.map((name) => [name, undefined] as const), ...described]), isTyped: false };
}

/** A prop is described by its types, or by an object. One that is not written out stands for a default that is not known. */
function defaultIn(description: Node): Node | undefined {
  if (description.type === "ArrayExpression" || /^[A-Z][a-z]+$/.test(keyName(description) ?? "")) return undefined;
  return isWrittenOut(description) ? membersOf(description).get("default") : description;
}
