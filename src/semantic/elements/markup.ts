import { memoize } from "../../model/collections.ts";
import type { Branch, RecipeCall } from "../../model/facts.ts";
import { type ClassList, type Element, OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { folderOf, isWithin } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { importedBy } from "../graph/imports.ts";
import { importersIn } from "../graph/module-graph.ts";
import { librariesOf, type Package, packageOf } from "../graph/packages.ts";
import { isInReach } from "../reach.ts";
import { NESTED_ROUTES, type Rendered, renderingOf } from "./components.ts";
import { newTree } from "./matches.ts";
import type { Caller } from "./node.ts";
import { ElementNode, type Source, type Tree } from "./node.ts";
import { asCalled, openArms } from "./props.ts";
import { classesOfTag, classListOf, recipeFor } from "./recipes.ts";
import { isPageDressed, type Scope, scopeOf, settingOf } from "./scope.ts";
import {
  doubtsIn,
  hasPaintingDirective,
  mayBePaintedByImitator,
  mayBeUnreadClass,
  mayPickPaint,
} from "./strange-classes.ts";

/** The elements of one file. */
export interface Document {
  readonly scope: Scope;
  /** For each tag of the file, in order, the element that holds its content. */
  readonly nodes: readonly ElementNode[];
  /** Those, and the wrappers that components render around them. */
  readonly all: readonly ElementNode[];
}

/** A style attribute that is bound to a variable, of which the facts say nothing. */
const BOUND_STYLE = /\bstyle=\{\w|:style="[\w.]+"/;
const HANDED_STYLE = /\bstyle=\{(props\.)?style\}/;

/** What Vite, SvelteKit and Next call the page that an app is mounted in. */
const SHELL = /(^|\/)(index\.html|app\.html|_document\.[jt]sx)$/;
export const APP_ROOT = /(^|\/)(app\.vue|_app\.[jt]sx)$/;
/** Next and Nuxt write these themselves. */
const FRAMEWORK_MOUNTS = ["#__next", "#__nuxt"];
const MOUNT_ID = /^((react-|app-)?root|app)$/;

/** The name by which a component's script gets hold of an element. */
const HANDLE = /(?<=\s(?:ref|bind:this)=["{])\w+/;
const NO_PROPS: Caller = { attributes: {} };

const givenClassesIn = query(
  (_analysis, { text }: SourceFile) =>
    new Set(
      text.includes("classList") ? text.match(/\b\w+(?=(\.current|\.value)?[?!]?\.classList\.(add|toggle)\()/g) : [],
    ),
);

const elementOf = ({ file, index }: Source): Element => file.facts.elements[index] as Element;

/** Its component's caller may hand it classes or a style. */
function takesLook({ passesClass, attributes, spread }: Element): boolean {
  return passesClass === true || (HOLE in attributes && spread !== "behaviour");
}

/** Gives a node those classes of a list that its caller does not rule out. */
function addClasses(
  node: ElementNode,
  file: SourceFile,
  list: ClassList,
  caller: Caller | undefined,
  outer: readonly Branch[] = [],
): void {
  const { scope } = node.tree;
  const { analysis } = scope;
  for (const { name, when } of list.classes) {
    const open = openArms(caller, when);
    if (!open) continue;
    const doubt = doubtsIn(analysis, file)(name);
    node.addKey(`.${name}`, [...outer, ...open]);
    if (doubt && (doubt !== "strange" || mayBeUnreadClass(scope, file, name))) node.doubts = [...node.doubts, doubt];
  }
  for (const { name, when, specifier } of list.moduleClasses) {
    const open = openArms(caller, when);
    if (!open) continue;
    const sheet = importedBy(analysis, file, { specifier, kind: "style" });
    if (sheet.state === "found" && !name.includes(HOLE)) node.addKey(`.${name}`, [...outer, ...open], sheet.value);
    else node.hasUnknownClasses ||= sheet.state !== "found" || mayPickPaint(analysis, sheet.value, list.moduleClasses);
  }
  node.mergesClasses ||= list.merged;
}

/** False where the function that a tag calls is no recipe that was read. */
function addRecipe(node: ElementNode, source: Source, call: RecipeCall): boolean {
  const recipe = recipeFor(node.tree.scope.analysis, source, call);
  const open = openArms(source.caller, call.when);
  if (!recipe || !open) return !open;
  const { file, list, chooser } = recipe;
  node.addKey(list.owner.selector, open, file);
  node.recipes = [...node.recipes, recipe];
  addClasses(node, file, list, chooser, open);
  return true;
}

/** Gives a node the classes and attributes that one tag writes. */
function addSource(node: ElementNode, source: Source): void {
  const { analysis } = node.tree.scope;
  const { file, caller } = source;
  const element = elementOf(source);
  const written = file.text.slice(element.start, element.end);
  const list = classListOf(analysis, source);
  node.sources.push(source);
  node.addSheet(file);
  node.addKey(`${OWN_CLASS}${element.start}`, [], file);
  if (list) addClasses(node, file, list, caller);
  // A component's own attributes are its defaults, and the spread that it passes on is the caller's tag.
  const own = Object.entries(asCalled(source).attributes).filter(([name]) => !(caller && name === HOLE));
  node.attributes =
    node.sources.length === 1 && !caller ? element.attributes : { ...node.attributes, ...Object.fromEntries(own) };
  if (element.attributes.id) node.addKey(`#${element.attributes.id}`);
  const isOpen =
    list !== undefined && (list.recipes.filter((call) => !addRecipe(node, source, call)).length > 0 || list.open);
  node.hasOpenList ||= isOpen;
  node.hasUnknownClasses ||=
    givenClassesIn(analysis, file).has(HANDLE.exec(written)?.[0] ?? "") ||
    (isOpen && !element.passesClass) ||
    mayBePaintedByImitator(analysis, file, element) ||
    hasPaintingDirective(analysis, element) ||
    element.classes.some((name) => name.includes(HOLE) && doubtsIn(analysis, file)(name));
  const hasUnknownStyle = BOUND_STYLE.test(written) && !(element.passesClass && HANDED_STYLE.test(written));
  node.isOpaque ||= node.hasUnknownClasses || isOpen || (!caller && takesLook(element)) || hasUnknownStyle;
}

function nodeFor(rendered: Rendered, element: Element, parent: ElementNode | undefined, tree: Tree): ElementNode {
  const { tag, sources, styledAs, isHeadless } = rendered;
  const classes = sources.flatMap((each) => classesOfTag(tree.scope.analysis, each));
  const node = new ElementNode({ tag, classes, element, label: `<${element.tag}>` }, parent, tree);
  node.isOpaque = (tag === "" && !isHeadless) || tag.includes("-");
  for (const source of sources) addSource(node, source);
  node.styledAs = styledAs ?? [];
  for (const { key, file } of node.styledAs) node.addKey(key, [], file);
  return node;
}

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
  /** By the route that shows it. */
  const layouts = new Map<number, number>();
  const slotFor = ({ tag, parent, handedAs }: Element): ElementNode | undefined => {
    if (handedAs !== undefined) return slotsOf(parent)(handedAs);
    const layout = tag === "Route" ? layouts.get(parent) : undefined;
    return layout === undefined ? undefined : slotsOf(layout)(NESTED_ROUTES);
  };
  let lastRoot: ElementNode | undefined;
  for (const index of indices) {
    const element = file.facts.elements[index] as Element;
    // What is kept in a variable is rendered somewhere else.
    const around = element.inProp ? undefined : paths.get(element.parent)?.at(-1);
    const holder = around && (slotFor(element) ?? around);
    if (element.handedAs === "element" && element.tag !== "Outlet") layouts.set(element.parent, index);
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
