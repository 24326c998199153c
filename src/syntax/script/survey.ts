import type { AssignmentExpression, Node, Program } from "@babel/types";
import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { classesSetBy } from "./dom-classes.ts";
import { markupSetBy } from "./dom-markup.ts";
import { isLooseClassList } from "./loose-strings.ts";
import { importOf } from "./skim.ts";
import { isCall, isMember, keyName, literalText, spanOf, type Visit, walk } from "./tree.ts";
import { Variables } from "./variables.ts";

export interface Survey {
  readonly variables: Variables;
  /** The nodes that may hold a style or read one, outermost first. */
  readonly landmarks: Visit[];
  /** Those to a property of an element's `style`. */
  readonly assignments: AssignmentExpression[];
  /** String and template literals that hold `--`. */
  readonly strings: Visit[];
  /** The names that are taken out of an object one by one, as a component's props are. */
  readonly picked: Set<string>;
}

const LANDMARKS: ReadonlySet<string> = new Set([
  ...["VariableDeclarator", "FunctionDeclaration", "ClassDeclaration", "ExportDefaultDeclaration"],
  ...["JSXElement", "JSXAttribute", "TaggedTemplateExpression", "CallExpression", "OptionalCallExpression"],
  ...["JSXFragment", "ReturnStatement", "ArrowFunctionExpression"],
]);
const TYPES_ONLY = /^(TSInterfaceDeclaration|TSTypeAliasDeclaration|ImportDeclaration)$/;

/** Goes through a script once, and notes its imports. */
export function survey(program: Program, source: Excerpt, sink: FactSink): Survey {
  const found: Survey = {
    variables: new Variables(),
    landmarks: [],
    assignments: [],
    strings: [],
    picked: new Set(),
  };
  walk<Visit>(program, { node: program, outer: undefined }, (node, outer) => {
    const visit = { node, outer };
    noteImport(node, outer.node, source, sink);
    if (TYPES_ONLY.test(node.type)) return undefined;
    if (
      LANDMARKS.has(node.type) ||
      (isMember(node) && !isMember(node.object)) ||
      givesClassName(node) ||
      (node.type === "AssignmentExpression" && (classesSetBy(node).length > 0 || markupSetBy(node))) ||
      isLooseClassList(visit)
    )
      found.landmarks.push(visit);
    if (node.type === "AssignmentExpression" && isStyleProperty(node.left)) found.assignments.push(node);
    if (node.type === "ObjectProperty" && outer.node.type === "ObjectPattern" && node.value.type === "Identifier")
      found.picked.add(node.value.name);
    if (holdsDashes(node)) found.strings.push(visit);
    found.variables.note(visit);
    return visit;
  });
  return found;
}

/** The `className` of an object of options, such as a table's column or a toast. */
function givesClassName(node: Node): boolean {
  return node.type === "ObjectProperty" && node.value.type === "StringLiteral" && keyName(node.key) === "className";
}

function isStyleProperty(node: Node): boolean {
  return isMember(node) && !node.computed && isMember(node.object) && keyName(node.object.property) === "style";
}

export function isCallOf(name: string, node: Node): boolean {
  return isCall(node) && node.callee.type === "Identifier" && node.callee.name === name;
}

function holdsDashes(node: Node): boolean {
  if (node.type === "StringLiteral") return node.value.includes("--");
  return node.type === "TemplateLiteral" && node.quasis.some(({ value }) => value.raw.includes("--"));
}

function noteImport(node: Node, parent: Node, { text, locate }: Excerpt, { imports }: FactSink): void {
  const note = (specifier: string | undefined, bindsNames: boolean): void => {
    if (specifier !== undefined) imports.push(importOf(specifier, bindsNames, locate(spanOf(node).start)));
  };
  if (node.type === "ImportDeclaration") {
    // `import {} from` is what an editor leaves behind, and is not there for an effect.
    if (node.importKind !== "type")
      note(node.source.value, !/^import\s*$/.test(text.slice(spanOf(node).start, spanOf(node.source).start)));
  } else if (node.type === "ExportAllDeclaration" || node.type === "ExportNamedDeclaration") {
    if (node.exportKind !== "type") note(node.source?.value, true);
  } else if (node.type === "ImportExpression") note(literalText(node.source), true);
  else if (isCall(node) && isCallOf("require", node))
    note(literalText(node.arguments[0]), parent.type !== "ExpressionStatement");
}
