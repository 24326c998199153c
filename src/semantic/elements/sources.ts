import type { Branch, RecipeCall } from "../../model/facts.ts";
import { type ClassList, type Element, OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import { importedBy } from "../graph/imports.ts";
import { isMerged } from "../scripts/class-helpers.ts";
import type { Rendered } from "./components.ts";
import { composedWith } from "./composes.ts";
import type { Caller } from "./node.ts";
import { ElementNode, type Source, type Tree } from "./node.ts";
import { asCalled, openArms } from "./props.ts";
import { classesOfTag, classListOf, recipeFor } from "./recipes.ts";
import { isStyledClass } from "./rule-index.ts";
import {
  doubtsIn,
  hasPaintingDirective,
  mayBePaintedByImitator,
  mayBeUnreadClass,
  mayPickPaint,
} from "./strange-classes.ts";

/** The name by which a component's script gets hold of an element. */
const HANDLE = /(?<=\s(?:ref|bind:this)=["{])\w+/;

const givenClassesIn = query(
  (_analysis, { text }: SourceFile) =>
    new Set(
      text.includes("classList") ? text.match(/\b\w+(?=(\.current|\.value)?[?!]?\.classList\.(add|toggle)\()/g) : [],
    ),
);

export const elementOf = ({ file, index }: Source): Element => file.facts.elements[index] as Element;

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
    const isStrange = (): boolean =>
      mayBeUnreadClass(scope, file, name) && !node.sheets.some((sheet) => isStyledClass(analysis, sheet, name));
    if (doubt && (doubt !== "strange" || isStrange())) node.doubts = [...node.doubts, doubt];
  }
  for (const { name, when, specifier } of list.moduleClasses) {
    const open = openArms(caller, when);
    if (!open) continue;
    const sheet = importedBy(analysis, file, { specifier, kind: "style" });
    if (sheet.state === "found" && !name.includes(HOLE)) {
      const keys = composedWith(analysis, sheet.value, name);
      for (const [key, home] of keys ?? [[`.${name}`, sheet.value]]) node.addKey(key, [...outer, ...open], home);
      node.hasUnknownClasses ||= !keys;
    } else
      node.hasUnknownClasses ||= sheet.state !== "found" || mayPickPaint(analysis, sheet.value, list.moduleClasses);
  }
  if (isMerged(analysis, file, list)) node.mergesFrom ??= node.sources.length - 1;
}

/** False where the function that a tag calls is no recipe that was read. */
function addRecipe(node: ElementNode, source: Source, call: RecipeCall): boolean {
  const recipe = recipeFor(node.tree.scope.analysis, source, call);
  if (!recipe) return openArms(source.caller, call.when) === undefined;
  const { file, list, chooser, when } = recipe;
  node.addKey(list.owner.selector, [], file);
  node.recipes = [...node.recipes, recipe];
  addClasses(node, file, list, chooser, when);
  return true;
}

/** Gives a node the classes and attributes that one tag writes. */
export function addSource(node: ElementNode, source: Source): void {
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
  // What is spread on a provider or a portal styles nothing, since neither leaves an element.
  if (node.isTransparent && element.classes.length === 0) return;
  const isOpen =
    list !== undefined && (list.recipes.filter((call) => !addRecipe(node, source, call)).length > 0 || list.open);
  node.hasOpenList ||= isOpen;
  node.hasUnknownClasses ||=
    givenClassesIn(analysis, file).has(HANDLE.exec(written)?.[0] ?? "") ||
    (isOpen && !element.passesClass) ||
    mayBePaintedByImitator(analysis, file, element) ||
    hasPaintingDirective(analysis, element) ||
    element.classes.some((name) => name.includes(HOLE) && doubtsIn(analysis, file)(name));
  node.isOpaque ||=
    node.hasUnknownClasses || isOpen || (!caller && takesLook(element)) || element.hasUnknownStyle === true;
}

export function nodeFor(
  rendered: Rendered,
  element: Element,
  parent: ElementNode | undefined,
  tree: Tree,
): ElementNode {
  const { tag, sources, styledAs, isHeadless } = rendered;
  const classes = sources.flatMap((each) => classesOfTag(tree.scope.analysis, each));
  const node = new ElementNode({ tag, classes, element, label: `<${element.tag}>` }, parent, tree);
  node.isOpaque = (tag === "" && !isHeadless) || tag.includes("-");
  for (const source of sources) addSource(node, source);
  node.styledAs = styledAs ?? [];
  for (const { key, file } of node.styledAs) node.addKey(key, [], file);
  return node;
}
