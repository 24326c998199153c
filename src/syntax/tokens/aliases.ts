import type { TokenNode } from "../../model/facts.ts";
import type { Link } from "../chains.ts";

export const LONGEST_ALIAS_CHAIN = 200;
const REFERENCE = /(?<=\{)[^{}"]+(?=\})|(?<=#\/)[^"]+/g;

/** Each token and group that names others, through an alias, a pointer or `$extends`. */
export function aliasLinks(nodes: readonly TokenNode[]): Link[] {
  return nodes.flatMap(({ path, value, inherits, start }) => {
    const isPlain = typeof value === "string" ? !value.includes("{") : typeof value !== "object";
    const references = isPlain && inherits === undefined ? null : JSON.stringify([value, inherits]).match(REFERENCE);
    const targets = references?.map((reference) => reference.replaceAll("/", ".").replace(/\.\$?value(\..*)?$/, ""));
    return targets ? [{ name: path.join("."), targets, start }] : [];
  });
}
