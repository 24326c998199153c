import { memoize } from "../../model/collections.ts";
import type { Element } from "../../model/facts.ts";
import { folderOf, isWithin } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { importersIn } from "../graph/module-graph.ts";
import { librariesOf, type Package, packageOf } from "../graph/packages.ts";
import { isInReach } from "../reach.ts";
import { type Rendered, renderingOf } from "./components.ts";
import { newTree } from "./matches.ts";
import { layoutsIn, NESTED_ROUTES } from "./nested-routes.ts";
import type { Caller } from "./node.ts";
import { ElementNode, type Source } from "./node.ts";
import { isPageDressed, type Scope, scopeOf, settingOf } from "./scope.ts";
import { addSource, elementOf, nodeFor } from "./sources.ts";

/** The elements of one file. */
export interface Document {
  readonly scope: Scope;
  /** For each tag of the file, in order, the element that holds its content. */
  readonly nodes: readonly ElementNode[];
  /** Those, and the wrappers that components render around them. */
  readonly all: readonly ElementNode[];
}

/** What Vite, SvelteKit and Next call the page that an app is mounted in. */
const SHELL = /(^|\/)(index\.html|app\.html|_document\.[jt]sx)$/;
export const APP_ROOT = /(^|\/)(app\.vue|_app\.[jt]sx)$/;
/** Next and Nuxt write these themselves. */
const FRAMEWORK_MOUNTS = ["#__next", "#__nuxt"];
const MOUNT_ID = /^((react-|app-)?root|app)$/;

const NO_PROPS: Caller = { attributes: {} };

export const shells = query(({ files }) =>
  files.filter((file) => isProduct(file) && file.facts.elements.some(({ tag }) => tag === "body")),
);

/** The one file of an entry that writes its `html` and `body`. */
export function shellOf(analysis: Analysis, entry: Entry): SourceFile | undefined {
  // A package that the app depends on may have a page of its own, for a preview or a demo.
  const isOwn = (file: SourceFile): boolean =>
    packageOf(analysis, file) === entry.package || importersIn(analysis).has(file);
  const loaded = shells(analysis).filter((file) => entry.load(file) && isOwn(file));
  const certain = loaded.filter((file) => entry.load(file)?.when === "always");
  const [only, other] = certain.length > 0 ? certain : loaded;
  return other ? undefined : only;
}

function pageIn(scope: Scope, shell: SourceFile | undefined): ElementNode {
  const tree = newTree(scope);
  const root = (tag: string, parent: ElementNode | undefined): ElementNode => {
    const index = shell?.facts.elements.findIndex((element) => element.tag === tag) ?? -1;
    const classes = shell?.facts.elements[index]?.classes ?? [];
    const node = new ElementNode({ tag, classes, label: `<${tag}>` }, parent, tree);
    if (shell && index !== -1) addSource(node, { file: shell, index, caller: undefined });
    node.isOpaque = !scope.isPage;
    return node;
  };
  const body = root("body", root("html", undefined));
  // What is written for the element that an app is mounted in holds for all of the app.
  const elements = shell?.facts.elements ?? [];
  const mount = elements.find(
    ({ parent, attributes: { id = "" } }) => MOUNT_ID.test(id) && elements[parent]?.tag === "body",
  );
  if (mount) body.addKey(`#${mount.attributes.id}`);
  for (const key of FRAMEWORK_MOUNTS) body.addKey(key);
  return body;
}

const sharedPages = query(() => new Map<Entry, ElementNode>());

/** The `body` that the content of a file is taken to be in. The components of one entry share theirs. */
export const assumedBodyOf = query((analysis, scope: Scope): ElementNode => {
  if (scope.isPage) return pageIn(scope, undefined);
  const { entry } = scope;
  const body = sharedPages(analysis).get(entry) ?? pageIn(scope, shellOf(analysis, entry));
  sharedPages(analysis).set(entry, body);
  return body;
});

const writtenBodies = query((analysis, entry: Entry) =>
  memoize((shell: SourceFile): ElementNode | undefined => {
    const scope = { ...scopeOf(analysis, shell), ...settingOf(analysis, entry), isPage: true, effort: { steps: 0 } };
    if (!shells(analysis).includes(shell)) return pageIn(scope, undefined);
    const paths = build(scope, shell.facts.elements.keys(), { node: pageIn(scope, undefined) });
    const body = [...paths.values()].flat().find(({ is }) => is.tag === "body");
    for (const key of FRAMEWORK_MOUNTS) body?.addKey(key);
    return body;
  }),
);

/** The root component of an app of Next's or Nuxt's that leaves the page to them, and adds nothing to its `body`. */
const appInBarePage = query((analysis, home: Package): SourceFile | undefined => {
  const own = home.files.filter(isProduct);
  const isLeft =
    librariesOf(analysis, home).some((name) => name === "next" || name === "nuxt") &&
    !own.some((file) => shells(analysis).includes(file)) &&
    !isPageDressed(analysis, home);
  return isLeft ? own.find(({ path }) => APP_ROOT.test(path)) : undefined;
});

/** The `body` of the page that a component is shown in, where source has that page. Nothing unknown stands above it. */
export function writtenBodyOf(analysis: Analysis, { file, entry }: Scope): ElementNode | undefined {
  const isAbove = (each: SourceFile): boolean =>
    SHELL.test(each.path) &&
    packageOf(analysis, each) === packageOf(analysis, file) &&
    isWithin(file.path, folderOf(each.path));
  const shell = shells(analysis).findLast(isAbove) ?? shellOf(analysis, entry);
  const app = shell ? undefined : appInBarePage(analysis, packageOf(analysis, file));
  if (app) return writtenBodies(analysis, entry)(app);
  return shell && shell !== file ? writtenBodies(analysis, entry)(shell) : undefined;
}

function bodyAbove(node: ElementNode): ElementNode {
  return node.isRoot || !node.parent ? node : bodyAbove(node.parent);
}

/** A script holds many trees. A root that follows a tag is in the same one, since only a fragment holds it. */
function startsTree({ start }: Element, { format, text }: SourceFile): boolean {
  return (
    format.reader === "script" &&
    !/(?<![=<])>\s*(\{\/\*.*\*\/\}\s*)?$/.test(text.slice(Math.max(0, start - 200), start))
  );
}

/** Where a tree is put: in an element, and where it is a component's, by a tag that hands it classes. */
export interface Host {
  readonly node: ElementNode;
  readonly caller?: Source | undefined;
  /** A framework renders it, and hands it nothing. */
  readonly isRouted?: boolean;
}

/** Gives each of these tags of a file its elements, outermost first. One whose parent is not among them goes in the host. */
export function build(
  scope: Scope,
  indices: Iterable<number>,
  { node: host, caller, isRouted }: Host,
): Map<number, readonly ElementNode[]> {
  const { analysis, file } = scope;
  const tree = newTree(scope, host.tree.keys);
  const hasBody = file.facts.elements.some(({ tag }) => tag === "body");
  const paths = new Map<number, readonly ElementNode[]>();
  const pathOf = (index: number, handedAs?: string): readonly Rendered[] => {
    const element = file.facts.elements[index] as Element;
    // Classes that come by a spread replace the element's own, or are replaced by them.
    const isGiven =
      caller && (element.passesClass || (element.spread === "props" && elementOf(caller).classes.length === 0));
    const giver = isGiven ? caller : undefined;
    const given = giver
      ? elementOf(giver)
      : isRouted && (element.passesClass || element.spread === "props")
        ? NO_PROPS
        : undefined;
    const { path, styled } = renderingOf(analysis, { file, index, caller: given }, handedAs);
    if (giver) styled.sources.push(giver);
    return path;
  };
  const bodyFor = (node: ElementNode): ElementNode =>
    (hasBody ? undefined : writtenBodyOf(analysis, scope)) ?? bodyAbove(node);
  // The way to a named slot is built apart from the way to the content, and nothing on it is judged for itself.
  const slotsOf = memoize((receiver: number) =>
    memoize((name: string): ElementNode | undefined => {
      const element = file.facts.elements[receiver] as Element;
      let parent = paths.get(receiver)?.[0]?.parent;
      for (const rendered of parent ? pathOf(receiver, name) : []) {
        const above = rendered.isInBody && parent ? bodyFor(parent) : parent;
        parent = nodeFor(rendered, { ...element, tag: rendered.tag, text: "" }, above, tree);
      }
      return parent;
    }),
  );
  const slotFor = ({ tag, parent, handedAs }: Element): ElementNode | undefined => {
    if (handedAs !== undefined) return slotsOf(parent)(handedAs);
    const layout = tag === "Route" ? layoutsIn(analysis, file).get(parent) : undefined;
    return layout === undefined ? undefined : slotsOf(layout)(NESTED_ROUTES);
  };
  let lastRoot: ElementNode | undefined;
  for (const index of indices) {
    const element = file.facts.elements[index] as Element;
    // What is kept in a variable is rendered somewhere else.
    const around = element.inProp ? undefined : paths.get(element.parent)?.at(-1);
    const holder = around && (slotFor(element) ?? around);
    // HTML may leave out the tags of both `html` and `body`.
    let parent = holder && (hasBody || holder.is.tag !== "html") ? holder : host;
    if (element.tag === "body") parent = holder ?? host.parent ?? host;
    const path = pathOf(index);
    const nodes = path.map((rendered) => {
      const shown = rendered === path.at(-1) ? element : { ...element, tag: rendered.tag, text: "" };
      if (rendered.isInBody) parent = bodyFor(parent);
      const node = nodeFor(rendered, shown, element.tag === "html" ? undefined : parent, tree);
      const above = rendered === path[0] ? holder : parent;
      parent = node;
      if (rendered.isInBody) return node;
      if (above) node.previous = above.children.at(-1);
      else if (!startsTree(element, file)) node.previous = lastRoot;
      const before = node.previous ? node.previous.position : 0;
      if (above && before !== undefined && !element.isConditional && !node.isTransparent) node.position = before + 1;
      if (above) above.children.push(node);
      else lastRoot = node;
      return node;
    });
    paths.set(index, nodes);
  }
  return paths;
}

export const documentOf = query((analysis, file: SourceFile): Document => {
  const scope = scopeOf(analysis, file);
  const paths = [...build(scope, file.facts.elements.keys(), { node: assumedBodyOf(analysis, scope) }).values()];
  return { scope, nodes: paths.map((path) => path.at(-1) as ElementNode), all: paths.flat() };
});

/** The markup of the product, whether or not this run judges it. */
export const allDocuments = query((analysis): readonly Document[] =>
  analysis.files
    .filter((file) => isProduct(file) && file.facts.elements.length > 0 && isInReach(analysis, file))
    .map((file) => documentOf(analysis, file)),
);
