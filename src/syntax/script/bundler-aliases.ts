import type { Node, ObjectProperty, TemplateLiteral } from "@babel/types";
import { HOLE } from "../../model/message.ts";
import { excerptAt } from "../css/source.ts";
import { syntaxTreeOf } from "./babel.ts";
import { withinDeadline } from "./deadline.ts";
import { keyName, literalText, membersOf, nodesIn, spanOf, unwrap, walk } from "./tree.ts";

const isProperty = (node: Node): node is ObjectProperty => node.type === "ObjectProperty";

/** The `alias` maps and lists of a bundler's config, each name with a path from the config's folder. */
export function aliasesIn(text: string): [name: string, path: string][] {
  const program = withinDeadline(text, () => syntaxTreeOf(excerptAt(text, 0)));
  if (!program || !("type" in program)) return [];
  const lists = nodesIn(program, isProperty).filter(({ key }) => keyName(key) === "alias");
  return lists.flatMap(({ value }) => {
    const list = unwrap(value);
    if (list.type === "ArrayExpression") return list.elements.flatMap((item) => (item ? findAndReplace(item) : []));
    return [...membersOf(list)].map(([name, target]): [string, string] => [name, pathIn(target)]);
  });
}

function findAndReplace(item: Node): [string, string][] {
  const members = membersOf(item);
  const [name, target] = [literalText(members.get("find")), members.get("replacement")];
  return name && target ? [[name, pathIn(target)]] : [];
}

/** `resolve(__dirname, "src", "kit")` and `new URL("./src/kit", import.meta.url)` both spell their path in their strings. */
function pathIn(expression: Node): string {
  const strings: Node[] = [];
  walk(expression, true, (node) => {
    if (node.type !== "StringLiteral" && node.type !== "TemplateLiteral") return true;
    strings.push(node);
    return undefined;
  });
  return strings
    .sort((a, b) => spanOf(a).start - spanOf(b).start)
    .map((node) => (node.type === "TemplateLiteral" ? pathInTemplate(node) : literalText(node)))
    .join("/");
}

/** An expression that spells no path is the config's folder at the start. Further on it leaves a hole, which no file has. */
function pathInTemplate({ quasis, expressions }: TemplateLiteral): string {
  return quasis.reduce((path, { value }, at) => {
    const [known, expression] = [path + (value.cooked ?? ""), expressions[at]];
    return expression ? known + (pathIn(expression) || (known && HOLE)) : known;
  }, "");
}
