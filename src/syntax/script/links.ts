import type { Node, Program } from "@babel/types";
import type { Link, Links } from "../../model/facts.ts";
import {
  calleeChain,
  isCall,
  isFunction,
  isMember,
  keyName,
  literalText,
  membersOf,
  nodesIn,
  topValuesOf,
  unwrap,
} from "./tree.ts";

/** Where the names that a module imports and exports come from. */
export function linksIn({ body }: Program): Links {
  const [imports, exports] = [new Map<string, Link>(), new Map<string, Link>()];
  const stars: string[] = [];
  for (const node of body) {
    for (const [name, link] of [...aliasesIn(node, imports), ...partsIn(node, imports)]) imports.set(name, link);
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
const ADDS_NO_ELEMENT = /^(memo|forwardRef|assign|observer|connect|inject(Intl)?|withRouter|withTranslation)$/;
const COMPONENT_NAME = /^[A-Z]+[a-z]/;
const LOADS_LATER = /^(lazy\w*|dynamic|loadable|defineAsyncComponent)$/;

/** After `const Tooltip = Primitive.Root` or `const Page = lazy(() => import("./page"))`, that component is as good as imported. */
function aliasesIn(statement: Node, imports: ReadonlyMap<string, Link>): [string, Link][] {
  return topValuesOf(statement).flatMap(([name = "", value]): [string, Link][] => {
    const link = COMPONENT_NAME.test(name) ? linkFor(value, imports) : undefined;
    return link ? [[name, link]] : [];
  });
}

/** The parts of a compound component: `Card.Body = Body`, `Object.assign(Card, { Body })` or `const Card = { Body }`. */
function partsIn(statement: Node, imports: ReadonlyMap<string, Link>): [string, Link][] {
  return topValuesOf(statement).flatMap(([declared, value]) => {
    const [whole, members] =
      value.type === "AssignmentExpression" && isMember(value.left)
        ? [keyName(value.left.object), new Map([[keyName(value.left.property) ?? "", unwrap(value.right)]])]
        : isCall(value) && calleeChain(value.callee).join(".") === "Object.assign" && value.arguments[0]
          ? [keyName(unwrap(value.arguments[0])), membersOf(value.arguments[1])]
          : [declared, membersOf(value)];
    return [...members].flatMap(([part, member]): [string, Link][] => {
      const link = whole && COMPONENT_NAME.test(whole) && COMPONENT_NAME.test(part) && linkFor(member, imports);
      return link ? [[`${whole}.${part}`, link]] : [];
    });
  });
}

function linkFor(node: Node, imports: ReadonlyMap<string, Link>): Link | undefined {
  if (node.type === "Identifier") return imports.get(node.name) ?? { specifier: undefined, name: node.name };
  if (isMember(node) && !node.computed && node.object.type === "Identifier") {
    const [whole, part] = [imports.get(node.object.name), keyName(node.property)];
    return whole && part ? { ...whole, name: whole.name === "*" ? part : `${whole.name}.${part}` } : undefined;
  }
  // Since React 19 a context is its own provider.
  if (isCall(node) && nameCalledBy(node) === "createContext") return { specifier: "react", name: "Provider" };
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
