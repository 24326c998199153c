import type { RenderedNode } from "../model/capture.ts";
import { append, groupBy, memoizeWeakly, unique } from "../model/collections.ts";
import type { ClassName, Element } from "../model/facts.ts";
import { lineage } from "../model/geometry.ts";
import { HOLE } from "../model/message.ts";
import { classesOfNode } from "../model/rendered-nodes.ts";
import { type Analysis, query } from "../semantic/analysis.ts";
import { isProduct, type SourceFile } from "../workspace/workspace.ts";

/** An element of the source, or a list of classes that stands by itself, which a rendered node may have come from. */
export interface Writing {
  readonly file: SourceFile;
  readonly anchor: string;
  readonly element: Element | undefined;
  readonly classes: readonly ClassName[];
}

export interface Fit extends Writing {
  /** How much speaks for it. A class counts 1. */
  readonly score: number;
  /** The node has the classes that it always gives, but for a few that a caller may have replaced. */
  readonly isWhole: boolean;
  /** It has the node's text, a telling attribute of the node, or most of the node's classes. */
  readonly isTelling: boolean;
}

/** Attributes whose value tells one element from another. */
const TELLING = ["id", "name", "href", "src", "alt", "placeholder", "aria-label", "title", "data-testid", "data-slot"];
const ATTRIBUTE_WORTH = 3;
const TEXT_WORTH = 4;
const PARENT_WORTH = 3;

export function squeezed(text: string): string {
  return text.toLowerCase().replace(/[\s"']+/g, "");
}

const wordsOf = (text: string): string => squeezed(text).slice(0, 40);

/** What an element and a node made from it have in common, besides classes. */
function signsOf({ attributes, text }: Pick<Element, "attributes" | "text">): string[] {
  const named = TELLING.flatMap((name) => (attributes[name] ? `${name}=${attributes[name]}` : []));
  return text === "" ? named : [...named, `>${wordsOf(text)}`];
}

/** The first are the file's elements, in their order. */
const writingsIn = memoizeWeakly((file: SourceFile): readonly Writing[] => {
  const { elements, classLists } = file.facts;
  const lists = groupBy(classLists, ({ owner }) => owner.element);
  const ofElements = elements.map((element, at) => {
    const classes = lists.get(at)?.flatMap((list) => list.classes) ?? [];
    return { file, element, anchor: element.anchor, classes };
  });
  const apart = lists.get(undefined) ?? [];
  return [
    ...ofElements,
    ...apart.map(({ owner, classes }) => ({ file, element: undefined, anchor: owner.anchor, classes })),
  ];
});

function indexOf(files: readonly SourceFile[]): ReadonlyMap<string, readonly Writing[]> {
  const index = new Map<string, Writing[]>();
  for (const writing of files.flatMap(writingsIn)) {
    const signs = [
      ...writing.classes.map(({ name }) => `.${name}`),
      ...(writing.element ? signsOf(writing.element) : []),
    ];
    for (const sign of new Set(signs)) append(index, sign, writing);
  }
  return index;
}

const productIndex = query((analysis) => indexOf(analysis.files.filter(isProduct)));
const storyIndex = memoizeWeakly((file: SourceFile) => indexOf(file.role === "test" ? [file] : []));

/** Strings that hold a class, and that no reader takes for a list of classes: in a table of variants, say. */
const stringsWith = query((analysis, className: string): readonly Writing[] =>
  analysis.files.flatMap((file) => {
    if (!isProduct(file) || !file.text.includes(className) || !/\.[cm]?[jt]sx?$|\.(vue|svelte|astro)$/.test(file.path))
      return [];
    const known = new Set(file.facts.classLists.flatMap(({ classes }) => classes.map(({ start }) => start)));
    return [...file.text.matchAll(/(["'`])[^"'`\n]{1,2000}\1/g)].flatMap(({ 0: quoted, index }) => {
      const classes = [...quoted.matchAll(/[^\s"'`]+/g)].map(({ 0: name, index: at }) => ({
        name,
        start: index + at,
        end: index + at + name.length,
      }));
      const own = classes.find(({ name }) => name === className);
      return own && !known.has(own.start) ? [{ file, element: undefined, anchor: `.${className}`, classes }] : [];
    });
  }),
);

const always = ({ classes }: Writing): string[] =>
  classes.flatMap(({ name, when }) => (when?.length || name.includes(HOLE) ? [] : name));

/** Where the source may have written a node, the likeliest first. With `className`, only where it gives that class. */
export function writingsOf(
  analysis: Analysis,
  page: SourceFile,
  nodes: readonly RenderedNode[],
  index: number,
  className?: string,
): Fit[] {
  const [node, ...ancestors] = lineage(nodes, index).flatMap((at) => nodes[at] ?? []);
  if (!node) return [];
  const [classes, signs] = [new Set(classesOfNode(node)), signsOf(node)];
  const outer = ancestors.slice(0, 3).map(classesOfNode);
  const keys = className ? [`.${className}`] : [...[...classes].map((name) => `.${name}`), ...signs];
  const indexes = [productIndex(analysis), storyIndex(page)];
  const fitOf = (writing: Writing): Fit[] => {
    const { file, element } = writing;
    const isNative = element !== undefined && /^[a-z][a-z\d]*$/.test(element.tag);
    if (isNative && element.tag !== node.tag) return [];
    const shared = unique(writing.classes.map(({ name }) => name)).filter((name) => classes.has(name)).length;
    const missing = always(writing).filter((name) => !classes.has(name)).length;
    const told = (element ? signsOf(element) : []).filter((sign) => signs.includes(sign));
    const parent = writingsIn(file)[element?.parent ?? -1];
    const around = parent ? always(parent) : [];
    const isInPlace = outer.some((each) => around.every((name) => each.includes(name)));
    const score =
      shared -
      missing * 2 +
      Number(isNative) +
      told.reduce((total, sign) => total + (sign.startsWith(">") ? TEXT_WORTH : ATTRIBUTE_WORTH), 0) +
      (isInPlace ? Math.min(around.length, PARENT_WORTH) : 0);
    return [
      { ...writing, score, isWhole: missing * 4 <= shared, isTelling: told.length > 0 || shared * 2 > classes.size },
    ];
  };
  const listed = unique(keys.flatMap((key) => indexes.flatMap((each) => each.get(key) ?? [])));
  return [...listed, ...(className ? stringsWith(analysis, className) : [])]
    .flatMap(fitOf)
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

/** The one element of the source that a node most likely is. For a kit's component that is where it is used, if that can be told. */
function likeliestElement(
  analysis: Analysis,
  page: SourceFile,
  nodes: readonly RenderedNode[],
  index: number,
): Writing | undefined {
  const fits = writingsOf(analysis, page, nodes, index).filter(({ isWhole }) => isWhole);
  const sole = ([first, second]: readonly Fit[]): Fit | undefined =>
    first?.score === second?.score ? undefined : first;
  const [kit] = fits.filter(({ element, isTelling }) => isTelling && (!element || element.passesClass));
  const given = classesOfNode(nodes[index]).filter((name) => kit && !kit.classes.some((each) => each.name === name));
  const users = fits.filter(
    (fit) =>
      fit !== kit &&
      /^[A-Z]|-/.test(fit.element?.tag ?? "") &&
      (given.length > 0 ? given.every((name) => fit.classes.some((each) => each.name === name)) : fit.isTelling),
  );
  return (kit && sole(users)) ?? sole(fits.filter(({ element, isTelling }) => element && isTelling));
}

/** The elements written straight inside one. */
export function childrenOf({ file, element }: Writing): Writing[] {
  const parent = element ? file.facts.elements.indexOf(element) : Number.NaN;
  return writingsIn(file).filter((each) => each.element?.parent === parent);
}

/** A recipe may give one class in several variants. This is the one whose other classes the node has too. */
export function classIn({ classes }: Writing, name: string, node: RenderedNode | undefined): ClassName | undefined {
  const present = new Set(classesOfNode(node));
  const arms = [...groupBy(classes, ({ when }) => JSON.stringify(when)).values()];
  const absent = (arm: readonly ClassName[]): number => arm.filter((each) => !present.has(each.name)).length;
  return arms
    .sort((a, b) => absent(a) - absent(b))
    .flat()
    .find((each) => each.name === name);
}

const keyOf = (tag: string, id: string | undefined, classes: readonly string[]): string =>
  `${tag}#${id ?? ""}.${classes.toSorted().join(".")}`;
const nodeKey = (node: RenderedNode): string => keyOf(node.tag, node.attributes.id, classesOfNode(node));
const elementsByKey = memoizeWeakly((file: SourceFile) =>
  groupBy(file.facts.elements, ({ tag, attributes, classes }) => keyOf(tag, attributes.id, classes)),
);
const nodesByKey = memoizeWeakly((nodes: readonly RenderedNode[]) => groupBy(nodes, nodeKey));

/** The element of the page's own HTML that a node is. */
export function inPage(nodes: readonly RenderedNode[], index: number, file: SourceFile): Writing | undefined {
  const node = nodes[index];
  if (!node) return undefined;
  const written = elementsByKey(file).get(nodeKey(node)) ?? [];
  const drawn = nodesByKey(nodes).get(nodeKey(node)) ?? [];
  const isSame = (element: Element): boolean =>
    wordsOf(element.text) === wordsOf(node.text) &&
    TELLING.every((name) => element.attributes[name] === node.attributes[name]);
  // Where the counts differ, some of them are hidden, or were added since.
  const element =
    written.length === drawn.length
      ? written[drawn.indexOf(node)]
      : (written.find(isSame) ?? (written.length === 1 ? written[0] : undefined));
  return element && writingsIn(file)[file.facts.elements.indexOf(element)];
}

/** A `::before` is written on its element. */
export function ownerOf(nodes: readonly RenderedNode[], index: number): number {
  return nodes[index]?.tag.startsWith("::") ? (nodes[index]?.parent ?? -1) : index;
}

/** In a built page, the project's own element says more than the build does, where one fits best. */
export function elementOf(
  analysis: Analysis,
  file: SourceFile,
  nodes: readonly RenderedNode[],
  index: number,
): Writing | undefined {
  const own = inPage(nodes, index, file);
  if (own && isProduct(file)) return own;
  return likeliestElement(analysis, file, nodes, index) ?? own;
}
