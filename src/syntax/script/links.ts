import type { Node, Program } from "@babel/types";
import type { Link, Links } from "../../model/facts.ts";
import { isCall, isFunction, isMember, keyName, literalText, nodesIn, unwrap } from "./tree.ts";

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

/** These return the component that they are given, with no element around it. */
const ADDS_NO_ELEMENT = /^(memo|forwardRef|observer|connect|inject(Intl)?|withRouter|withTranslation)$/;
const LOADS_LATER = /^(lazy\w*|dynamic|loadable|defineAsyncComponent)$/;

/** After `const Tooltip = Primitive.Root` or `const Page = lazy(() => import("./page"))`, that component is as good as imported. */
function aliasesIn(statement: Node, imports: ReadonlyMap<string, Link>): [string, Link][] {
  const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  return (node?.type === "VariableDeclaration" ? node.declarations : []).flatMap(({ id, init }): [string, Link][] => {
    if (id.type !== "Identifier" || !init || !/^[A-Z]+[a-z]/.test(id.name)) return [];
    const link = linkFor(unwrap(init), imports);
    return link ? [[id.name, link]] : [];
  });
}

function linkFor(node: Node, imports: ReadonlyMap<string, Link>): Link | undefined {
  if (node.type === "Identifier") return imports.get(node.name) ?? { specifier: undefined, name: node.name };
  if (isMember(node) && !node.computed && node.object.type === "Identifier") {
    const [whole, part] = [imports.get(node.object.name), keyName(node.property)];
    return whole && part ? { ...whole, name: whole.name === "*" ? part : `${whole.name}.${part}` } : undefined;
  }
  const [given] = isCall(node) ? node.arguments : [];
  if (!given) return undefined;
  if (ADDS_NO_ELEMENT.test(nameCalledBy(node))) return linkFor(unwrap(given), imports);
  return LOADS_LATER.test(nameCalledBy(node)) ? loadedBy(given) : undefined;
}

/** `memo` for `React.memo(a)`, and `connect` for `connect(a)(b)`. */
function nameCalledBy(call: Node): string {
  let node = call;
  while (isCall(node)) node = unwrap(node.callee);
  return keyName(isMember(node) ? node.property : node) ?? "";
}

/** A loader gives the module's default export, or the one that it picks after `then` or `await`. */
function loadedBy(loader: Node): Link | undefined {
  const [loaded, other] = nodesIn(loader, (node) => node.type === "ImportExpression");
  const specifier = other ? undefined : literalText(loaded?.source);
  const [picked, more] = nodesIn(loader, isMember).filter(({ object }) =>
    /^(Identifier|AwaitExpression)$/.test(unwrap(object).type),
  );
  const isPicking = nodesIn(loader, isFunction).length > 1;
  const name = picked && !more ? keyName(picked.property) : isPicking ? undefined : "default";
  return specifier && name ? { specifier, name } : undefined;
}

/** `export default memo(Card)` exports `Card`. */
function nameOfDefault(wrapped: Node): string {
  let node = unwrap(wrapped);
  while (isCall(node) && node.arguments[0]) node = unwrap(node.arguments[0]);
  const isDeclared = node.type === "FunctionDeclaration" || node.type === "ClassDeclaration";
  const id = isDeclared && "id" in node ? node.id : node;
  return id?.type === "Identifier" ? id.name : "default";
}
