import type { TokenNode } from "../../model/token-document.ts";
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

/** The dotted name in `{a.b}`, `a.b` or `file.json#/a/b`. */
export function nameIn(reference: string): string {
  return reference.includes("#/")
    ? segmentsOf(reference.slice(reference.indexOf("#/") + 1)).join(".")
    : reference.replace(/^\{|\}$/g, "").trim();
}

/** RFC 6901. */
export function segmentsOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~").replaceAll("%20", " "));
}

/** The groups around a dotted name: `a` and `a.b` for `a.b.c`. */
export function outerNames(name: string): string[] {
  const outer: string[] = [];
  for (let dot = name.indexOf("."); dot !== -1; dot = name.indexOf(".", dot + 1)) outer.push(name.slice(0, dot));
  return outer;
}
