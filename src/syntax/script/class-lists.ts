import { type Excerpt, subExcerpt } from "../css/source.ts";
import type { CallExpression, Node, ObjectExpression } from "./nodes.ts";
import { calleeChain, outcomesOf, propertiesOf, type Script, textOf } from "./syntax.ts";

const JOINS_CLASSES = /^(cn|cx|clsx|class[nN]ames|twMerge|twJoin)$/;
const BUILDS_VARIANTS = /^(cva|tv)$/;
const ARRAY_METHOD = /^(join|filter|concat|trim)$/;

export function isClassHelper(name: string): boolean {
  return JOINS_CLASSES.test(name) || BUILDS_VARIANTS.test(name);
}

/** The class lists that an expression may yield. Tests, comparisons and keys into a map are not among them. */
export function classListsOf(expression: Node | null | undefined, script: Script): Excerpt[] {
  return outcomesOf(expression, script).flatMap((node) => {
    if (script.taken.has(node)) return [];
    script.taken.add(node);
    const inside = (nodes: readonly (Node | null)[]): Excerpt[] =>
      nodes.flatMap((child) => classListsOf(child, script));
    const text = textOf(node, script);
    if (text) return [text, ...(node.type === "TemplateLiteral" ? inside(node.expressions) : [])];
    if (node.type === "ArrayExpression") return inside(node.elements);
    if (node.type === "BinaryExpression" && node.operator === "+") return inside([node.left, node.right]);
    if (node.type === "ObjectExpression") return keysOf(node, script);
    if (node.type === "CallExpression") return fromCall(node, script);
    // Something else, such as a styled template, may still be read in its own right.
    script.taken.delete(node);
    return [];
  });
}

function keysOf(object: ObjectExpression, script: Script): Excerpt[] {
  return propertiesOf(object).flatMap(({ key, name }) =>
    key.type === "Identifier" && name ? [subExcerpt(script.source, key.start, key.end)] : classListsOf(key, script),
  );
}

function fromCall(call: CallExpression, script: Script): Excerpt[] {
  const name = calleeChain(call.callee).at(-1) ?? "";
  if (JOINS_CLASSES.test(name)) return call.arguments.flatMap((argument) => classListsOf(argument, script));
  if (BUILDS_VARIANTS.test(name)) return call.arguments.flatMap((argument) => fromRecipe(argument, script, "top"));
  if (call.callee.type === "MemberExpression" && ARRAY_METHOD.test(name))
    return classListsOf(call.callee.object, script);
  script.taken.delete(call);
  // `buttonVariants({ className: "…" })`.
  return call.arguments.flatMap((argument) =>
    argument.type === "ObjectExpression" ? fromRecipe(argument, script, "compound") : [],
  );
}

/** A `cva` or `tv` recipe keeps its classes in values, where a class helper keeps them in keys. */
function fromRecipe(expression: Node | null, script: Script, level: "top" | "values" | "compound"): Excerpt[] {
  return outcomesOf(expression, script).flatMap((node) => {
    if (node.type === "ArrayExpression") return node.elements.flatMap((element) => fromRecipe(element, script, level));
    if (node.type !== "ObjectExpression") return classListsOf(node, script);
    if (script.taken.has(node)) return [];
    if (level !== "compound") script.taken.add(node);
    return propertiesOf(node).flatMap(({ name = "", value }) => {
      if (level === "top" && name.startsWith("compound")) return fromRecipe(value, script, "compound");
      const holdsClasses =
        level === "values" || (level === "top" ? /^(base|slots|variants)$/ : /^class(Name)?$/).test(name);
      return holdsClasses ? fromRecipe(value, script, "values") : [];
    });
  });
}
