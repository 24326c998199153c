import { isJsonObject } from "../model/facts.ts";
import { parseOrEmpty } from "../syntax/manifest.ts";
import type { Package } from "./graph/packages.ts";

/** The major version of a dependency that a package's manifest asks for. */
export function majorOf({ manifest }: Package, dependency: string): number | undefined {
  const lists = Object.values(parseOrEmpty(manifest?.text ?? "")).filter(isJsonObject);
  const range = lists.find((list) => typeof list[dependency] === "string")?.[dependency];
  const major = /^(?:npm:.*@)?[\^~>=v\s]*(\d+)/.exec(String(range))?.[1];
  return major === undefined ? undefined : Number(major);
}
