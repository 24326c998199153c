import type { Origin, RenderedNode } from "../model/capture.ts";
import { append, groupBy } from "../model/collections.ts";
import { type Analysis, query } from "../semantic/analysis.ts";
import { declarationsOf, type Placed } from "../semantic/declarations.ts";
import type { RenderedPage } from "../semantic/rendering.ts";
import { parseColor, toHex } from "../syntax/values/color.ts";
import { nameOf } from "../tree/paths.ts";
import { isProduct, type SourceFile } from "../workspace/workspace.ts";
import { elementOf, ownerOf, squeezed } from "./written-elements.ts";

/** The declaration of the source that the browser's winner was made from. */
export function declarationOf(
  origin: Origin,
  analysis: Analysis,
  page: RenderedPage,
  nodes: readonly RenderedNode[],
): Placed | undefined {
  const named = (file: SourceFile): Placed[] => byProperty(analysis, file).get(origin.property) ?? [];
  if (origin.inline !== undefined) {
    const written = elementOf(analysis, page.file, nodes, ownerOf(nodes, origin.inline));
    return (
      written &&
      named(written.file).findLast(({ file, block }) => file.facts.elements[block.element ?? -1] === written.element)
    );
  }
  const served = origin.places.flatMap(({ path, line, column }) => {
    const file = path === page.file.path ? page.file : fileAt(analysis, path);
    const onLine = file
      ? named(file).filter(({ declaration }) => file.lines.position(declaration.start).line === line)
      : [];
    return (
      onLine.find(({ declaration }) => declaration.end > (file?.lines.offset({ line, column }) ?? 0)) ??
      onLine.at(-1) ??
      []
    );
  });
  const own = served.find(({ file }) => isProduct(file));
  if (own) return own;
  // A build with no source map: the one rule of the project that has this selector and property.
  const alike = bySelector(analysis, origin.property).get(squeezed(origin.selector.split(",", 1)[0] ?? "")) ?? [];
  const same =
    alike.length > 1 ? alike.filter(({ declaration }) => isSameValue(declaration.value, origin.value)) : alike;
  return same.length === 1 ? same[0] : served[0];
}

/** A minifier spells colours anew. */
function isSameValue(written: string, served: string): boolean {
  const [a, b] = [parseColor(written), parseColor(served)];
  return a && b ? toHex(a) === toHex(b) : squeezed(written) === squeezed(served);
}

const bySelector = query((analysis, property: string): ReadonlyMap<string, readonly Placed[]> => {
  const index = new Map<string, Placed[]>();
  for (const file of analysis.files.filter(isProduct))
    for (const placed of byProperty(analysis, file).get(property) ?? [])
      for (const selector of placed.block.selectors) append(index, squeezed(selector), placed);
  return index;
});

const byProperty = query((analysis, file: SourceFile) =>
  groupBy(
    declarationsOf(analysis, [file], () => true),
    ({ declaration }) => declaration.property,
  ),
);

const byName = query((analysis) => groupBy(analysis.files.filter(isProduct), ({ path }) => nameOf(path)));

/** A source map's path may start anywhere, so the file whose path ends most like it is taken, if there is just one. */
function fileAt(analysis: Analysis, path: string): SourceFile | undefined {
  const namesakes = byName(analysis).get(nameOf(path)) ?? [];
  const segments = path.split("/");
  for (const from of segments.keys()) {
    const tail = segments.slice(from).join("/");
    const ending = namesakes.filter((file) => file.path === tail || (from > 0 && file.path.endsWith(`/${tail}`)));
    if (ending.length > 0)
      return ending.find((file) => file.path === tail) ?? (ending.length === 1 ? ending[0] : undefined);
  }
  return undefined;
}
