import type { Node, Program } from "@babel/types";
import { partitionPoint } from "../../model/collections.ts";
import type { Declaration, Span } from "../../model/facts.ts";
import { fileSpan, type Script } from "./syntax.ts";
import { isMember, spanOf, unwrap, type Visit, walk } from "./tree.ts";

const HANDS_ON =
  /^(JSXExpressionContainer|SpreadElement|ObjectProperty|(Object|Array|Member|OptionalMember|Conditional|Logical|TSAs)Expression)$/;

/** Marks the declarations that elements take from constants which nothing but style attributes reads. */
export function markStyleConstants(program: Program, script: Script): void {
  const { blocks, elements } = script.sink;
  const taken = blocks.flatMap(({ written, element, declarations }): Declaration[] => {
    const owner = written === "object" ? elements[element ?? -1] : undefined;
    return owner ? declarations.filter(({ start }) => start < owner.start || start > owner.end) : [];
  });
  const constants = taken.length > 0 ? styleConstantsIn(program).map((node) => fileSpan(node, script)) : [];
  for (const declaration of taken) {
    const around: Span | undefined =
      constants[partitionPoint(constants, ({ start }) => start <= declaration.start) - 1];
    if (around && declaration.end <= around.end) Object.assign(declaration, { isOnlyStyle: true });
  }
}

/** In the order of the text. A name that is used elsewhere in any scope counts as read there. */
function styleConstantsIn(program: Program): Node[] {
  const declared: (readonly [name: string, value: Node])[] = [];
  const usedElsewhere = new Set<string>();
  walk<Visit>(program, { node: program, outer: undefined }, (node, outer) => {
    if (node.type === "Identifier" && isUse(node, outer.node) && !isWholeStyle({ node, outer }))
      usedElsewhere.add(node.name);
    const isExported = outer.outer?.node.type === "ExportNamedDeclaration";
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init && !isExported) {
      if (unwrap(node.init).type === "ObjectExpression") declared.push([node.id.name, node.init]);
    }
    return { node, outer };
  });
  return declared
    .flatMap(([name, value]) => (usedElsewhere.has(name) ? [] : value))
    .sort((a, b) => spanOf(a).start - spanOf(b).start);
}

/** It reaches a style attribute as it is: nothing is worked out from it on the way. */
function isWholeStyle(from: Visit): boolean {
  let at = from.outer;
  while (at && HANDS_ON.test(at.node.type)) at = at.outer;
  return at?.node.type === "JSXAttribute" && /^(style|css|sx)$/.test(String(at.node.name.name));
}

function isUse(name: Node, parent: Node): boolean {
  if (parent.type === "VariableDeclarator") return parent.id !== name;
  if (parent.type === "ObjectProperty") return parent.key !== name || parent.computed;
  return !isMember(parent) || parent.property !== name || parent.computed;
}
