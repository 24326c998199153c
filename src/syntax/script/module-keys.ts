import type { Identifier, Node } from "@babel/types";
import { type ModuleClass, OWN_MODULE } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { declarationOf, fileSpan, importSeen, type Script } from "./syntax.ts";
import { isMember, keyName, unwrap } from "./tree.ts";

const STYLESHEET = /\.(s?css|less|pcss)$/;
const WHOLE = /^(default|\*)$/;

/** The class that an expression reads from a CSS module: `styles.name`, or a name that is taken out of it. A computed one is a hole. */
export function moduleKeyOf(node: Node, script: Script): ModuleClass | undefined {
  if (node.type === "Identifier") {
    const { variable, script: home = script } = declarationOf(node, script) ?? {};
    if (variable) return variable.isPart && variable.value ? moduleKeyOf(variable.value, home) : undefined;
    const { specifier = "", name = "" } = importSeen(node.name, script) ?? {};
    return STYLESHEET.test(specifier) && !WHOLE.test(name) ? { specifier, name, ...fileSpan(node, script) } : undefined;
  }
  if (!isMember(node)) return undefined;
  const holder = unwrap(node.object);
  const specifier = holder.type === "Identifier" ? moduleNamed(holder, script) : undefined;
  if (specifier === undefined) return undefined;
  const quote = node.property.type === "StringLiteral" ? 1 : 0;
  const { start, end } = fileSpan(node.property, script);
  return { specifier, name: keyName(node.property, node.computed) ?? HOLE, start: start + quote, end: end - quote };
}

function moduleNamed(local: Identifier, script: Script): string | undefined {
  const { specifier = "", name = "" } = importSeen(local.name, script) ?? {};
  if (local.name === OWN_MODULE && specifier === "") return OWN_MODULE;
  if (!STYLESHEET.test(specifier) || !WHOLE.test(name)) return undefined;
  const isShadowed = (declarationOf(local, script)?.variable.scope.type ?? "Program") !== "Program";
  return isShadowed ? undefined : specifier;
}
