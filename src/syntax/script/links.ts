import type { Node, Program } from "@babel/types";
import type { Link, Links } from "../../model/facts.ts";
import { isCall, keyName, unwrap } from "./tree.ts";

/** Where the names that a module imports and exports come from. */
export function linksIn({ body }: Program): Links {
  const [imports, exports] = [new Map<string, Link>(), new Map<string, Link>()];
  const stars: string[] = [];
  for (const node of body) {
    for (const [name, link] of aliasesIn(node, imports)) imports.set(name, link);
    if (node.type === "ImportDeclaration") {
      for (const each of node.specifiers) {
        const whole = each.type === "ImportDefaultSpecifier" ? "default" : "*";
        const name = each.type === "ImportSpecifier" ? (keyName(each.imported) ?? "") : whole;
        imports.set(each.local.name, { specifier: node.source.value, name });
      }
    } else if (node.type === "ExportNamedDeclaration") {
      for (const each of node.specifiers) {
        const name = each.type === "ExportSpecifier" ? each.local.name : "*";
        exports.set(keyName(each.exported) ?? "", { specifier: node.source?.value, name });
      }
    } else if (node.type === "ExportAllDeclaration") stars.push(node.source.value);
    else if (node.type === "ExportDefaultDeclaration")
      exports.set("default", { specifier: undefined, name: nameOfDefault(node.declaration) });
  }
  return { imports: Object.fromEntries(imports), exports: Object.fromEntries(exports), stars };
}

/** After `const Tooltip = Primitive.Root`, that component is as good as imported. */
function aliasesIn(statement: Node, imports: ReadonlyMap<string, Link>): [string, Link][] {
  const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  return (node?.type === "VariableDeclaration" ? node.declarations : []).flatMap(({ id, init }): [string, Link][] => {
    const isPart = id.type === "Identifier" && init?.type === "MemberExpression" && !init.computed;
    if (!isPart || init.object.type !== "Identifier" || !/^[A-Z][a-z]/.test(id.name)) return [];
    const [whole, part] = [imports.get(init.object.name), keyName(init.property)];
    return whole && part ? [[id.name, { ...whole, name: whole.name === "*" ? part : `${whole.name}.${part}` }]] : [];
  });
}

/** `export default memo(Card)` exports `Card`. */
function nameOfDefault(wrapped: Node): string {
  let node = unwrap(wrapped);
  while (isCall(node) && node.arguments[0]) node = unwrap(node.arguments[0]);
  const isDeclared = node.type === "FunctionDeclaration" || node.type === "ClassDeclaration";
  const id = isDeclared && "id" in node ? node.id : node;
  return id?.type === "Identifier" ? id.name : "default";
}
