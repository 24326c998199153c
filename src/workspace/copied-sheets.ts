import type { Skip } from "./roles.ts";
import type { SourceFile } from "./workspace.ts";

type Read = Pick<SourceFile, "text" | "format" | "facts">;

export const COPIED: Skip = { role: "vendored", reason: "a copy of a library: few of its classes are used" };

const [FEWEST_CLASSES, LARGEST_SHARE_USED, FEWEST_VIEWS] = [300, 0.2, 10];

function classesIn({ facts }: Read): Set<string> {
  const selectors = facts.blocks.flatMap((block) => block.selectors);
  return new Set(selectors.flatMap((selector) => selector.match(/(?<=\.)[a-z_][\w-]*/gi) ?? []));
}

/**
 * Tells a library's stylesheet that was copied into an app, under whatever name: it has hundreds of classes, and the
 * app names few of them. `product` are the app's own files.
 */
export function copiedSheetsAmong<T extends Read>(product: readonly T[]): T[] {
  const large = product
    .filter(
      ({ format, facts }) =>
        format.reader === "styles" && format.dialect === "css" && facts.blocks.length >= FEWEST_CLASSES,
    )
    .map((sheet) => ({ sheet, classes: [...classesIn(sheet)] }))
    .filter(({ classes }) => classes.length >= FEWEST_CLASSES);
  if (large.length === 0 || product.filter(({ facts }) => facts.elements.length > 0).length < FEWEST_VIEWS) return [];
  const unnamed = new Set(large.flatMap(({ classes }) => classes));
  for (const { text, format } of product)
    if (format.reader !== "styles") for (const word of text.match(/[\w-]+/g) ?? []) unnamed.delete(word);
  return large
    .filter(({ classes }) => classes.filter((name) => !unnamed.has(name)).length < classes.length * LARGEST_SHARE_USED)
    .map(({ sheet }) => sheet);
}
