import { append, groupBy } from "../../model/collections.ts";
import type { Element } from "../../model/facts.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { componentOf } from "../scripts/components.ts";
import { type Box, boxAt } from "./box.ts";
import { PAINTS } from "./longhands.ts";
import { assumedBodyOf, build, type Host, writtenBodyOf } from "./markup.ts";
import type { ElementNode, Source } from "./node.ts";
import { routeOf } from "./routes.ts";
import { scopeOf } from "./scope.ts";
import { elementOf } from "./sources.ts";

/** The elements of each tag of one tree, outermost first, in one place where it is rendered. */
type Placement = ReadonlyMap<number, readonly ElementNode[]>;

/** A shared component has hundreds of callers, and a few show what it is meant to stand on. */
const MOST_PLACEMENTS = 6;
/** It only guards the stack. A component that is reached past it stays unplaced for every later question. */
const MOST_CALLERS_UP = 100;
/** Of the elements of one component, for each tag that renders it. */
const MOST_SHOWN = 100;

/** For each tag of a file, the outermost one of its tree; and for each of those, its tree. */
const treesIn = query((_analysis, { facts: { elements } }: SourceFile) => {
  const roots: number[] = [];
  for (const [index, { parent, inProp }] of elements.entries())
    roots.push((inProp ? undefined : roots[parent]) ?? index);
  return { roots, members: groupBy(roots.keys(), (index) => roots[index]) };
});

/** The tags that render each component, by its file and name. */
const callersByComponent = query((analysis) => {
  const callers = new Map<SourceFile, Map<string, Source[]>>();
  for (const file of analysis.files.filter(isProduct)) {
    for (const [index, { tag }] of file.facts.elements.entries()) {
      const declared = /[A-Z-]/.test(tag) ? componentOf(analysis, file, tag) : undefined;
      if (!declared) continue;
      const byName = callers.get(declared.file) ?? new Map();
      callers.set(declared.file, byName);
      append(byName, declared.name, { file, index, caller: undefined });
    }
  }
  return callers;
});

/** The tags that render a component of the file, or any of them. */
export function callersOf(analysis: Analysis, file: SourceFile, name?: string): readonly Source[] {
  const byName = callersByComponent(analysis).get(file);
  return (name === undefined ? [...(byName?.values() ?? [])].flat() : byName?.get(name)) ?? [];
}

const placementsByRoot = query(() => new Map<Element, readonly Placement[]>());

/** The element of the page that an app is mounted in. */
function mountPointOf(analysis: Analysis, file: SourceFile): ElementNode | undefined {
  const body = writtenBodyOf(analysis, scopeOf(analysis, file));
  return body?.children.find(({ is, attributes }) => is.tag === "div" && attributes.id) ?? body;
}

/** The places that source shows a tree to be put in. */
function* hostsOf(analysis: Analysis, file: SourceFile, root: Element, depth: number): Generator<Host> {
  function* by(tags: readonly Source[], way: "inside" | "as caller", isRouted = false): Generator<Host> {
    for (const tag of tags) {
      for (const placement of placementsAround(analysis, tag, depth + 1)) {
        const path = placement.get(tag.index);
        const node = way === "inside" ? path?.at(-1) : path?.[0]?.parent;
        if (node) yield { node, caller: way === "as caller" ? tag : undefined, isRouted };
      }
    }
  }
  const { elements } = file.facts;
  const name = (root.inProp ? root.within : root.component) ?? "";
  const tags = elements.map((_, index): Source => ({ file, index, caller: undefined }));
  const showing = tags.filter(({ index }) => elements[index]?.shows?.includes(name));
  const callers = root.inProp
    ? tags.filter(({ index }) => elements[index]?.tag === name)
    : callersOf(analysis, file, name);
  yield* by(showing, "inside");
  yield* by(callers, "as caller");
  const route = showing.length + callers.length > 0 || root.inProp ? undefined : routeOf(analysis, file, name);
  if (route?.kind === "layout") yield* by(route.slots, "inside", true);
  if (route?.kind === "outlet") yield* by(route.outlets, "as caller");
  const node = route?.kind === "mounted" ? mountPointOf(analysis, file) : undefined;
  if (node) yield { node, isRouted: true };
}

/** Remix and TanStack Start put a root's other components in the one that writes the document. */
function* hostsInPage(analysis: Analysis, file: SourceFile, root: number, depth: number): Generator<Host> {
  const [{ elements }, { roots }] = [file.facts, treesIn(analysis, file)];
  const page = roots[elements.findIndex(({ tag }) => tag === "body")];
  const index = elements.findIndex(({ slot }, at) => slot && roots[at] === page);
  const isWrapped = elements[root]?.tag === elements[page ?? -1]?.component;
  if (index === -1 || root === page || isWrapped || file.format.reader !== "script") return;
  const node = placementsAround(analysis, { file, index, caller: undefined }, depth + 1)[0]
    ?.get(index)
    ?.at(-1);
  if (node) yield { node, isRouted: true };
}

/** The tree that a tag is in, in each place where it is rendered. It is in the assumed page where none is known. */
function placementsAround(analysis: Analysis, { file, index }: Source, depth: number): readonly Placement[] {
  const { roots, members } = treesIn(analysis, file);
  const root = file.facts.elements[roots[index] ?? index] as Element;
  const known = placementsByRoot(analysis).get(root);
  if (known) return known;
  // A component that renders itself is placed by its other callers.
  placementsByRoot(analysis).set(root, []);
  const scope = scopeOf(analysis, file);
  const hosts: Host[] = [];
  const shown = scope.isPage
    ? hostsInPage(analysis, file, roots[index] ?? index, depth)
    : hostsOf(analysis, file, root, depth);
  for (const host of depth > MOST_CALLERS_UP ? [] : shown) if (hosts.push(host) === MOST_PLACEMENTS) break;
  const placements = (hosts.length > 0 ? hosts : [{ node: assumedBodyOf(analysis, scope) }]).map((host) =>
    build({ ...scope, effort: { steps: 0 } }, members.get(roots[index]) ?? [], host),
  );
  placementsByRoot(analysis).set(root, placements);
  return placements;
}

/** Its tree stands in another already. */
function isPlaced(node: ElementNode): boolean {
  let above = node.parent;
  while (above?.tree === node.tree) above = above.parent;
  return above !== undefined && !above.isRoot;
}

/** An element, in its own state and branches, in each place where source shows that its component is rendered: by a caller, or by a router. */
export function placementsOf({ node, scope, situation, via }: Box): Box[] {
  const tag = node.sources.at(-1);
  const isOwn = situation.assumed.every((each) => each.kind !== "state" || each.node === node);
  if (tag?.file !== scope.file || tag.caller || !isOwn || isPlaced(node)) return [];
  const placed = placementsAround(scope.analysis, tag, 0).flatMap(
    (placement) => placement.get(tag.index)?.at(-1) ?? [],
  );
  return placed.map((there) =>
    boxAt(there, situation.environment).assuming(
      situation.assumed.map((each) => (each.kind === "state" ? { ...each, node: there } : each)),
      situation.environment,
      via,
    ),
  );
}

const rootsIn = query((analysis, file: SourceFile) =>
  groupBy(treesIn(analysis, file).members.keys(), (index) => {
    const { inProp, tag, component = "" } = file.facts.elements[index ?? -1] as Element;
    return inProp || tag === "script" || tag === "style" ? undefined : component;
  }),
);

/** The box in which the tag of a component stands, outside all that the component renders. */
export function aroundTag(tag: Box): Box | undefined {
  let above = tag.parent;
  while (above && above.node.tree === tag.node.tree && above.is.element?.start === tag.is.element?.start)
    above = above.parent;
  return above;
}

/** The elements that a component of the project's renders, as they are in the place of this tag. */
export function shownBy(tag: Box): Box[] {
  const [{ analysis }, { element }, around] = [tag.scope, tag.is, aroundTag(tag)];
  const { file, name } = componentOf(analysis, tag.scope.file, element?.tag ?? "") ?? {};
  if (!file || !element || !around) return [];
  const roots = rootsIn(analysis, file).get(name) ?? [];
  const indices = roots.flatMap((root) => treesIn(analysis, file).members.get(root) ?? []).slice(0, MOST_SHOWN);
  const caller = tag.node.sources.findLast((source) => elementOf(source) === element);
  const paths = build({ ...scopeOf(analysis, file), effort: { steps: 0 } }, indices, { node: around.node, caller });
  const mayBeGiven = tag.node.hasUnknownClasses || (tag.node.isOpaque && tag.is.classes.length > 0);
  const isOptional = roots.length > 1 || mayBeGiven || mayShowNothing(analysis, file);
  // Props may choose what it shows and how, so all that turns on a condition stays a guess.
  for (const [index, path] of paths) {
    const isChosen = roots.includes(index) ? isOptional : file.facts.elements[index]?.isConditional;
    for (const each of path) each.hasUnknownClasses ||= isChosen === true || isPaintedInAnArm(boxAt(each));
  }
  return [...paths.values()].flatMap((path) => path.slice(-1).map((each) => boxAt(each)));
}

const mayShowNothing = query((_analysis, { text }: SourceFile): boolean => /\breturn null\b/.test(text));

function isPaintedInAnArm(box: Box): boolean {
  return PAINTS.some((longhand) =>
    box.contenders(longhand).some(({ requirements }) => requirements.some(({ kind }) => kind === "branch")),
  );
}
