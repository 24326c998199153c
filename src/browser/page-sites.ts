import { type Blame, type KeptCapture, type Origin, originKey, type RenderedNode } from "../model/capture.ts";
import { groupBy, memoizeWeakly } from "../model/collections.ts";
import type { Element, Span } from "../model/facts.ts";
import { lineage } from "../model/geometry.ts";
import { selectorOf } from "../model/rendered-nodes.ts";
import { type Analysis, query } from "../semantic/analysis.ts";
import { declarationsOf, type Placed } from "../semantic/declarations.ts";
import type { RenderedPage } from "../semantic/rendering.ts";
import { nameOf } from "../tree/paths.ts";
import { isProduct, type SourceFile } from "../workspace/workspace.ts";

export interface PageSite extends Span {
  readonly file: SourceFile;
  readonly anchor: string;
  /** Set when it only stands for its cause, which may show first on another page another time. Equal for one cause. */
  readonly standsFor?: string | undefined;
  /** The declaration, when it is not the project's own or cannot be traced back. */
  readonly foreign?: Origin | undefined;
}

type Traced = Pick<KeptCapture, "nodes" | "origins">;

interface PlacedElement {
  readonly file: SourceFile;
  readonly element: Element;
}

/** The source of a rendered node: the first blamed declaration that the project wrote, or else its element. */
export function siteOfNode(
  analysis: Analysis,
  page: RenderedPage,
  capture: Traced,
  node: number,
  blames: readonly Blame[],
): PageSite {
  const origin = blames.map((blame) => capture.origins.get(originKey(blame))).find((each) => each);
  const placed = origin && declarationOf(origin, analysis, page, capture);
  if (placed) {
    const {
      file,
      block: { anchor },
      declaration: { start, end },
    } = placed;
    return { file, anchor, start, end, standsFor: isProduct(file) ? undefined : `${anchor} ${origin?.property}` };
  }
  const site = elementSite(analysis, page, capture.nodes, node);
  if (origin?.selector)
    return { ...site, anchor: origin.selector, standsFor: `${origin.selector} ${origin.property}`, foreign: origin };
  return site.file === page.file ? { ...site, standsFor: `${site.anchor} ${selectorOf(capture.nodes, node)}` } : site;
}

function elementSite(analysis: Analysis, page: RenderedPage, nodes: readonly RenderedNode[], node: number): PageSite {
  const written = elementOf(nodes, node, analysis, page);
  if (written)
    return {
      file: written.file,
      anchor: written.element.anchor,
      start: written.element.start,
      end: written.element.end,
    };
  // Script made it, so it is named by what it is, at the nearest element that the page holds.
  const holder = lineage(nodes, node)
    .map((at) => inPage(nodes, at, page.file))
    .find((element) => element);
  return { file: page.file, anchor: selectorOf(nodes, node), start: holder?.start ?? 0, end: holder?.end ?? 0 };
}

function declarationOf(origin: Origin, analysis: Analysis, page: RenderedPage, { nodes }: Traced): Placed | undefined {
  const named = (file: SourceFile): Placed[] => byProperty(analysis, file).get(origin.property) ?? [];
  if (origin.inline !== undefined) {
    const written = elementOf(nodes, origin.inline, analysis, page);
    return (
      written &&
      named(written.file).findLast(({ file, block }) => file.facts.elements[block.element ?? -1] === written.element)
    );
  }
  for (const { path, line, column } of origin.places) {
    const file = path === page.file.path ? page.file : fileAt(analysis, path);
    const onLine = file
      ? named(file).filter(({ declaration }) => file.lines.position(declaration.start).line === line)
      : [];
    const found =
      onLine.find(({ declaration }) => declaration.end > (file?.lines.offset({ line, column }) ?? 0)) ?? onLine.at(-1);
    if (found) return found;
  }
  // A build with no source map: the one rule of the project that has this selector and property.
  const selector = squeezed(origin.selector.split(",", 1)[0] ?? "");
  const alike = analysis.files
    .filter(isProduct)
    .flatMap(named)
    .filter(({ block }) => block.selectors.some((each) => squeezed(each) === selector));
  const same =
    alike.length > 1
      ? alike.filter(({ declaration }) => squeezed(declaration.value) === squeezed(origin.value))
      : alike;
  return same.length === 1 ? same[0] : undefined;
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[\s"']+/g, "");
}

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

const keyOf = (tag: string, id: string | undefined, classes: readonly string[]): string =>
  `${tag}#${id ?? ""}.${classes.toSorted().join(".")}`;
const nodeKey = ({ tag, attributes }: RenderedNode): string =>
  keyOf(tag, attributes.id, attributes.class?.split(/\s+/).filter((name) => name !== "") ?? []);
const elementKey = ({ tag, attributes, classes }: Element): string => keyOf(tag, attributes.id, classes);

const elementsByKey = memoizeWeakly((file: SourceFile) => groupBy(file.facts.elements, elementKey));
const nodesByKey = memoizeWeakly((nodes: readonly RenderedNode[]) => groupBy(nodes, nodeKey));
const componentsByKey = query((analysis) =>
  groupBy(
    analysis.files.filter(isProduct).flatMap((file) => file.facts.elements.map((element) => ({ file, element }))),
    ({ element }) => elementKey(element),
  ),
);

/** In a built page, the one element of the project's own with the same classes says more than the build does. */
function elementOf(
  nodes: readonly RenderedNode[],
  index: number,
  analysis: Analysis,
  { file }: RenderedPage,
): PlacedElement | undefined {
  const own = nodes[index]?.tag.startsWith("::") ? (nodes[index]?.parent ?? -1) : index;
  const node = nodes[own];
  const element = inPage(nodes, own, file);
  const isSource = isProduct(file) && element;
  const alike = node?.attributes.class && !isSource ? (componentsByKey(analysis).get(nodeKey(node)) ?? []) : [];
  return alike.length === 1 ? alike[0] : element && { file, element };
}

function inPage(nodes: readonly RenderedNode[], index: number, file: SourceFile): Element | undefined {
  const node = nodes[index];
  if (!node) return undefined;
  const written = elementsByKey(file).get(nodeKey(node)) ?? [];
  const drawn = nodesByKey(nodes).get(nodeKey(node)) ?? [];
  if (written.length === drawn.length) return written[drawn.indexOf(node)];
  // Some of them are hidden, or were added since.
  const words = squeezed(node.text).slice(0, 40);
  const isSame = ({ text, attributes }: Element): boolean =>
    squeezed(text).slice(0, 40) === words && attributes.href === node.attributes.href;
  return written.find(isSame) ?? (written.length === 1 ? written[0] : undefined);
}
