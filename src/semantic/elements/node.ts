import type { Branch, ClassList, Element } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Environment } from "../themes/environments.ts";
import type { Box } from "./box.ts";
import type { Contender } from "./cascade.ts";
import type { Match } from "./matches.ts";
import type { Scope } from "./scope.ts";
import type { Doubt } from "./strange-classes.ts";

/** What an element is, before any style. */
export interface Identity {
  /** Empty for a component that could not be followed, and for a rule that names no tag. */
  readonly tag: string;
  readonly classes: readonly string[];
  /** Absent for a rule that selects nothing in the markup, and for the page that a component is taken to be in. */
  readonly element?: Element | undefined;
  /** How a message names it. */
  readonly label: string;
}

export type Caller = Pick<Element, "attributes" | "spread">;

/** One tag that contributes to an element: its own, or that of a caller which hands it classes and attributes. */
export interface Source {
  readonly file: SourceFile;
  /** Among the file's elements. */
  readonly index: number;
  /** The tag that renders the component, when this one stands in a component that was followed. */
  readonly caller: Caller | undefined;
}

/** A recipe that gives an element classes, with the arms that its call chooses. */
export interface Recipe {
  readonly file: SourceFile;
  readonly list: ClassList;
  readonly chooser: Caller;
  /** The tag that calls it. */
  readonly source: Source;
  /** Of the call, among the classes of that tag. */
  readonly place: number;
  /** The arms in which the call is made. */
  readonly when: readonly Branch[];
}

/** Keys of selectors, each with the branches in which the element has it. */
export type Keys = Map<string, readonly Branch[]>;

/** Elements that are matched together: those of one file, or those that one selector describes. */
export interface Tree {
  readonly scope: Scope;
  /** Every class and id in it, which rules most selectors out at once. */
  readonly keys: Set<string>;
  readonly match: (node: ElementNode) => readonly Match[];
  /** Its elements at rest, by theme. They go when the tree does. */
  readonly resting: Map<Environment, Map<ElementNode, Box>>;
}

/** An element and its place among others. It is the same in every theme and state; a `Box` is it in one of them. */
export class ElementNode {
  readonly is: Identity;
  readonly parent: ElementNode | undefined;
  readonly tree: Tree;
  readonly children: ElementNode[] = [];
  previous: ElementNode | undefined;
  /** Among its siblings, from one. Undefined where a condition or a loop may move it. */
  position: number | undefined;
  /** Innermost first, so that a caller's classes come last. */
  readonly sources: Source[] = [];
  readonly keys: Keys = new Map();
  /** Keys that mean something only to the rules of one file: a CSS module's classes, or a styled component. */
  readonly localKeys = new Map<SourceFile, Keys>();
  attributes: Readonly<Record<string, string>> = {};
  recipes: readonly Recipe[] = [];
  /** The made-up classes of the styled components that it is. Each extends the one before it. */
  styledAs: readonly { readonly file: SourceFile; readonly key: string }[] = [];
  /** The files whose scoped rules reach it. */
  sheets: readonly SourceFile[];
  /** It may have styles that cannot be seen: a library's, or those that a caller hands it. */
  isOpaque = false;
  /** Some of its classes are only known at run time, and may override those that are written out. */
  hasUnknownClasses = false;
  /** An expression gives it classes that were not worked out, be they only those that its caller hands it. */
  hasOpenList = false;
  /** What its classes may do by way of a plugin, a theme or a stylesheet that was not read. */
  doubts: readonly Doubt[] = [];
  /** The first of its sources that hands its classes, and so those of its callers, to tailwind-merge. */
  mergesFrom: number | undefined;
  /** The declarations that can set each longhand that has been asked for. */
  readonly contenders = new Map<string, readonly Contender[]>();
  #matches: readonly Match[] | undefined;

  constructor(is: Identity, parent: ElementNode | undefined, tree: Tree) {
    this.is = is;
    this.parent = parent;
    this.tree = tree;
    this.sheets = parent?.tree === tree ? parent.sheets : tree.scope.sheets;
  }

  /** Every way in which a block may select it, weakest first. Ask only once its tree is whole. */
  get matches(): readonly Match[] {
    this.#matches ??= this.tree.match(this);
    return this.#matches;
  }

  /** `html` and `body`, on which themes are switched. */
  get isRoot(): boolean {
    return this.is.tag === "html" || this.is.tag === "body";
  }

  /** A fragment, a provider or a `template` leaves no element on the page. */
  get isTransparent(): boolean {
    return this.is.element !== undefined && (this.is.tag === "slot" || this.is.tag === "template");
  }

  /** Its parent on the page. */
  get container(): ElementNode | undefined {
    let at = this.parent;
    while (at?.isTransparent) at = at.parent;
    return at;
  }

  addKey(key: string, when: readonly Branch[] = [], file?: SourceFile): void {
    const keys = file ? (this.localKeys.get(file) ?? new Map()) : this.keys;
    // A key that stands in both arms of a condition is always there.
    keys.set(key, keys.has(key) ? [] : when);
    this.tree.keys.add(key);
    if (!file) return;
    this.localKeys.set(file, keys);
    this.addSheet(file);
  }

  addSheet(file: SourceFile): void {
    if (!this.sheets.includes(file)) this.sheets = [...this.sheets, file];
  }

  contains(other: ElementNode): boolean {
    for (let at: ElementNode | undefined = other; at; at = at.parent) if (at === this) return true;
    return false;
  }
}
