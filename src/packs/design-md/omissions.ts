import { type DesignMd, type Entry, entryIn, type TokenGroup, tokensIn } from "../../model/design-md.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Site } from "../detector.ts";
import { siteOfEntry } from "./scope.ts";
import { meantKey } from "./unknown-key.ts";

/** The items of `omitted`: each a group's name, or a map with the name under `section`. */
export function omissionsOf({ entries }: DesignMd): { section: string; entry: Entry }[] {
  const omitted = entryIn(entries, "omitted");
  return (omitted?.form === "list" ? omitted.entries : []).map((item) => {
    const entry = entryIn(item.entries, "section") ?? item;
    return { section: String(entry.value ?? ""), entry };
  });
}

/**
 * The `colors` key, when there are colours and no tokens of this group. A group that is left out on purpose is not
 * lacking, and nor is one that is misspelt or malformed, which is another rule's finding.
 */
export function whereLacking(group: TokenGroup, document: DesignMd, file: SourceFile): Site | undefined {
  const [colors, own] = [entryIn(document.entries, "colors"), entryIn(document.entries, group)];
  const isThere =
    (own !== undefined && (own.entries.length > 0 || own.value !== null)) ||
    document.entries.some((entry) => meantKey(entry) === group) ||
    omissionsOf(document).some(({ section }) => section.toLowerCase() === group);
  return colors && !isThere && tokensIn(document, "colors").length > 0
    ? siteOfEntry(file, { name: "colors", entry: colors })
    : undefined;
}
