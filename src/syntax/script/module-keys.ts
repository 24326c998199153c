import type { Node } from "@babel/types";
import type { ModuleClass } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { fileSpan, importNamed, type Script } from "./syntax.ts";
import { isMember, keyName, unwrap } from "./tree.ts";

const STYLESHEET = /\.(s?css|less|pcss)$/;

/** The class that `styles.name` reads from a stylesheet that was imported as an object. A computed one is a hole. */
export function moduleKeyOf(node: Node, script: Script): ModuleClass | undefined {
  if (!isMember(node)) return undefined;
  const object = unwrap(node.object);
  const { specifier = "", name = "" } = (object.type === "Identifier" && importNamed(object.name, script)) || {};
  if (!STYLESHEET.test(specifier) || (name !== "default" && name !== "*")) return undefined;
  const quote = node.property.type === "StringLiteral" ? 1 : 0;
  const { start, end } = fileSpan(node.property, script);
  return { specifier, name: keyName(node.property, node.computed) ?? HOLE, start: start + quote, end: end - quote };
}
