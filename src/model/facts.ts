/** What a reader learns from one file. Plain, immutable data: a function of format and bytes alone. */

import type { Artifact } from "./artifact.ts";
import type { DesignMd } from "./design-md.ts";
import type { FigmaExport } from "./figma.ts";
import type { PenDocument } from "./pen.ts";
import type { Program } from "./program.ts";
import type { TokenDocument } from "./token-document.ts";

/** UTF-16 offsets into the file's decoded text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Declaration extends Span {
  /** Decoded and lower-cased. Custom properties and Sass or Less variables keep their case. */
  readonly property: string;
  /** CSS text, with comments blanked and template expressions masked as holes. */
  readonly value: string;
  /** Where `value` begins in the file, or -1 when it is not written there character for character. */
  readonly valueStart: number;
  readonly important: boolean;
  /** The utility class that this declaration stands for. */
  readonly utility?: Utility;
  /** Its place in the cascade where that is not its start: of the `@apply` that names it, or of a spread. */
  readonly appliedAt?: number | undefined;
  /** The arms of the script's conditions that it stands in. */
  readonly when?: readonly Branch[];
  /** It is written in a constant that nothing but style attributes reads. */
  readonly isOnlyStyle?: boolean;
}

/** One arm of a condition in a script or a template. Two arms of one test never hold together. */
export interface Branch {
  /** As written. */
  readonly test: string;
  readonly arm: string | boolean;
  /** The prop, or the variant of a recipe, that decides it. */
  readonly prop?: Prop | undefined;
  /** The text that a yes or a no compares something with. */
  readonly equals?: string | undefined;
  /** It is decided away from the element: by a function's argument, a row of a table, or a write to a variable. */
  readonly isRemote?: boolean;
}

/** A value that a component is given by the tag that renders it, or a recipe by its call. */
export interface Prop {
  readonly name: string;
  /** What it is when nothing is said, as an attribute would have it. A hole if that is worked out. */
  readonly fallback: string | undefined;
  /** Vue makes `true` of an empty text, if the prop is a Boolean. */
  readonly mayBeCast?: boolean | undefined;
}

export interface Utility {
  /** As written, variants included. */
  readonly name: string;
  /** The value is a bracketed literal, not a step of the theme. */
  readonly arbitrary: boolean;
  /** The step of the theme that it names, such as `violet-500`. */
  readonly step: string | undefined;
  /** Its place in the stylesheet that Tailwind builds. */
  readonly order: number;
  /** The project's own build makes this CSS of it. */
  readonly certain: boolean;
}

/** The element or component that a run of bare declarations or classes belongs to. */
export interface Owner {
  readonly selector: string;
  readonly label: string;
  readonly anchor: string;
  /** Its index among the file's elements. */
  readonly element?: number;
  /** What its component's caller writes for a look is taken to land on it. */
  readonly passesClass?: boolean;
}

export interface ClassName extends Span {
  /** It has holes when it is put together at run time. */
  readonly name: string;
  readonly when?: readonly Branch[];
  /** The whole of `hover:(a b)`, where it is written as a member of that. */
  readonly group?: Span;
}

/** A class that is read from a CSS module. */
export interface ModuleClass extends ClassName {
  readonly specifier: string;
}

/** A call of a function that may be a `cva` or `tv` recipe, or the name of an imported constant. */
export interface RecipeCall {
  readonly name: string;
  /** Among the classes of the list: 1.5 is between the second and the third. */
  readonly place: number;
  readonly when: readonly Branch[];
  /** By variant, in lower case: the arm that is written out, the prop that is handed on, or a hole. */
  readonly options: Readonly<Record<string, string | Prop>>;
}

/** The classes of one element, or of one call of a class helper. */
export interface ClassList {
  readonly owner: Owner;
  readonly start: number;
  readonly classes: readonly ClassName[];
  readonly moduleClasses: readonly ModuleClass[];
  readonly recipes: readonly RecipeCall[];
  /** The class helpers that it passes through, as its script names them. */
  readonly helpers: readonly string[];
  /** The place, as a recipe's, of the classes that its component is given. */
  readonly givenAt: number | undefined;
  /** It has more classes, which are known only at run time. */
  readonly open: boolean;
  /** It is a `cva` or `tv` recipe, or a constant, which any file may use by its owner's label. */
  readonly isRecipe: boolean;
}

/** A key that a script reads from a CSS module. */
export interface ModuleKey extends ModuleClass {
  readonly anchor: string;
  /** The script is ready for it to be missing. */
  readonly isGuarded: boolean;
}

/** A path that a script reads from the theme object. */
export interface ThemeRead extends Span {
  readonly path: readonly string[];
  readonly anchor: string;
  readonly isGuarded: boolean;
  /** Where it is read from an object that the script imports, and not from the provider's: its name there, and its source. */
  readonly imported?: readonly [name: string, link: Link];
  /** It is a string in MUI's `sx`, which spells the path without its first key. */
  readonly isString: boolean;
}

/** Where a name of a script comes from: another module, or with no specifier another name of its own. */
export interface Link {
  readonly specifier: string | undefined;
  /** `default` and `*` mean what they do in an import. */
  readonly name: string;
}

export interface Links {
  readonly imports: Readonly<Record<string, Link>>;
  readonly exports: Readonly<Record<string, Link>>;
  /** The specifiers of its `export * from`. */
  readonly stars: readonly string[];
}

export type BlockKind =
  /** Styles elements: a rule, a style attribute or a set of utility classes. */
  | "style"
  | "keyframe"
  /** The body of `@font-face`, `@property`, `@page` and the like. */
  | "descriptors"
  /** Tailwind's `@theme`. */
  | "theme"
  /** A mixin or function, whose declarations land somewhere unknown. */
  | "template"
  /** Variables at the top of a Sass or Less file. */
  | "file";

export interface Block {
  readonly kind: BlockKind;
  /** Identifies the block within its file, whatever its line or formatting. */
  readonly anchor: string;
  /** How a message names it: `.card`, `<button>`. */
  readonly label: string;
  /** With nesting resolved. */
  readonly selectors: readonly string[];
  /** Enclosing at-rules, outermost first, such as `@media (min-width:40em)`. */
  readonly conditions: readonly string[];
  readonly declarations: readonly Declaration[];
  readonly start: number;
  /** Its class names mean nothing outside this file. */
  readonly scoped: boolean;
  /** The index of the element that carries it as an attribute. */
  readonly element?: number | undefined;
  /** In a script: a tagged template, an object, MUI's `sx`, which has keys and values of its own, or a lone value. */
  readonly written?: "template" | "object" | "system" | "value" | undefined;
}

export interface Element extends Span {
  /** Lower-case for HTML; a component keeps its name. */
  readonly tag: string;
  readonly anchor: string;
  readonly classes: readonly string[];
  readonly attributes: Readonly<Record<string, string>>;
  /** The attributes whose value is a prop of its component. */
  readonly props?: Readonly<Record<string, Prop>> | undefined;
  /** The element's own text, shortened. */
  readonly text: string;
  /** Index of the parent, or -1. */
  readonly parent: number;
  /** The name of the component that renders it. Empty in a file that is one component. */
  readonly component?: string;
  /** The prop or the slot, in lower case, in which its parent is handed it. */
  readonly handedAs?: string | undefined;
  /** It is kept in a variable or a function, so its parent is not where it is shown. */
  readonly inProp?: boolean;
  /** The variable or function that holds it. */
  readonly within?: string;
  /** The variables and functions whose values it has as children: `rows` for `{open && rows()}`. */
  readonly shows?: readonly string[] | undefined;
  /** Its parent may be shown without it. */
  readonly isConditional?: boolean;
  /** The arms in which its parent shows it, as far as they were read. */
  readonly when?: readonly Branch[] | undefined;
  /** It holds the content that its component is given. */
  readonly slot?: boolean;
  /** It takes the classes that its component is given. */
  readonly passesClass?: boolean;
  /** It is given a style that could not be read, other than the one that its component is given. */
  readonly hasUnknownStyle?: boolean | undefined;
  /** What is spread on it, where that is known: its component's `props`, or only `behaviour`, as a form's field is. */
  readonly spread?: "props" | "behaviour" | undefined;
  /** The props that its component takes out before it spreads the rest, where those are known. */
  readonly kept?: readonly string[] | undefined;
}

/** Among what an element `shows`, the content that its component is given. */
export const CONTENT = "children";

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** Custom property names met outside the declarations that were read. */
export interface Mentions {
  /** Given a value: by script, a template, `@property` or a function's parameter list. */
  readonly set: readonly string[];
  readonly read: readonly string[];
}

export interface Import {
  readonly specifier: string;
  readonly kind: "style" | "script";
  readonly start: number;
  /**
   * In a stylesheet, the at-rule's name: `import`, `use`, `forward`, `reference`, `plugin` or `config`. Elsewhere
   * `effect` for an import that binds no name, or the key or attribute that names it: `styleUrl`, `templateUrl`, `src`.
   */
  readonly rule?: string | undefined;
  /** The at-rules that it stands in, and those that its own media list and `layer()` amount to. */
  readonly conditions?: readonly string[];
  /** Less's `optional`, `multiple`, `css` and the like. */
  readonly options?: readonly string[];
}

/** Its span ends with its closing brace, or before its semicolon. */
export interface AtRule extends Span {
  /** Lower-case, without the `@`. */
  readonly name: string;
  /** Masked as a declaration's value is. */
  readonly prelude: string;
  readonly preludeStart: number;
  /** Just past its opening brace, if it has a block. */
  readonly bodyStart: number | undefined;
  /** The at-rules that it stands in. */
  readonly conditions: readonly string[];
  /** How many blocks it stands in. */
  readonly depth: number;
}

export interface Manifest {
  readonly name: string | undefined;
  readonly dependencies: readonly string[];
  /** Others install it, so its tokens are a public interface. */
  readonly published: boolean;
  /** The stylesheets that its scripts write, from its own folder. */
  readonly outputs: readonly string[];
}

/** A `design-check-ignore` comment. */
export interface Directive extends Span {
  readonly rules: readonly string[];
  readonly reason: string;
  /** Where the code that it speaks of begins: its own line, or the next one with code on it. */
  readonly target: number;
}

/** Why a file is unreadable. */
export interface Problem {
  readonly start: number;
  readonly reason: string;
}

/** Text of a stylesheet that a browser throws away, and reads on after. */
export interface Discard extends Span {
  /** A `declaration` lacks its colon. A `semicolon` between rules, or a spare `comma` among selectors, takes a rule with it. */
  readonly kind: "declaration" | "semicolon" | "comma";
  /** Those of the rule that it stands in, or before. */
  readonly anchor: string;
  readonly label: string;
  /** With comments blanked. */
  readonly text: string;
  /** It may be the rest of what a template's expression begins, or no CSS at all. */
  readonly isDoubtful: boolean;
}

export interface Facts {
  readonly blocks: readonly Block[];
  readonly elements: readonly Element[];
  readonly imports: readonly Import[];
  readonly atRules: readonly AtRule[];
  readonly discards: readonly Discard[];
  readonly programs: readonly Program[];
  readonly classLists: readonly ClassList[];
  readonly moduleKeys: readonly ModuleKey[];
  readonly themeReads: readonly ThemeRead[];
  /** Of the scripts that were parsed. */
  readonly links: readonly Links[];
  /** Where the scripts of a page or a component stand. */
  readonly scripts: readonly Span[];
  readonly mentions: Mentions;
  readonly problems: readonly Problem[];
  /** Sound parts in a language that no reader understands. */
  readonly gaps: readonly Problem[];
  readonly tokens?: TokenDocument;
  readonly pen?: PenDocument;
  readonly figma?: FigmaExport;
  readonly designMd?: DesignMd;
  readonly manifest?: Manifest;
  readonly artifact?: Artifact;
  readonly directives?: readonly Directive[];
}

/** Facts while a reader is still gathering them. */
export interface FactSink {
  readonly blocks: Block[];
  readonly elements: Element[];
  readonly imports: Import[];
  readonly atRules: AtRule[];
  readonly discards: Discard[];
  readonly programs: Program[];
  readonly classLists: ClassList[];
  readonly moduleKeys: ModuleKey[];
  readonly themeReads: ThemeRead[];
  readonly links: Links[];
  readonly scripts: Span[];
  readonly mentions: { readonly set: string[]; readonly read: string[] };
  readonly problems: Problem[];
  readonly gaps: Problem[];
}

export function emptyFacts(): FactSink {
  return {
    blocks: [],
    elements: [],
    imports: [],
    atRules: [],
    discards: [],
    programs: [],
    classLists: [],
    moduleKeys: [],
    themeReads: [],
    links: [],
    scripts: [],
    mentions: { set: [], read: [] },
    problems: [],
    gaps: [],
  };
}

/** Whether a rule may have anything to say of the file's styles or markup. */
export function holdsStyles(facts: Facts): boolean {
  const { blocks, elements, atRules, discards, classLists, moduleKeys, themeReads } = facts;
  return [blocks, elements, atRules, discards, classLists, moduleKeys, themeReads].some(({ length }) => length > 0);
}

/** Whether an attribute such as `disabled` is only named, or is given `true`. */
export function isSet(value: string | undefined): boolean {
  return value === "" || value === "true";
}

export function isInSvg({ elements }: Facts, index: number | undefined): boolean {
  for (let at = elements[index ?? -1]; at; at = elements[at.parent]) if (at.tag === "svg") return true;
  return false;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The property of a declaration that stands for styles pulled in from elsewhere; its value names them. */
export const MIXIN = "(mixin)";

/** The property of a declaration that stands for one class of an `@apply`. */
export const APPLY = "(apply)";

export function mixinAt(value: string, { start, end }: Span): Declaration {
  return { property: MIXIN, value, valueStart: -1, important: false, start, end };
}

/** Starts the made-up class that selects one element or component of one file. */
export const OWN_CLASS = ".\ue001";

/** The name, and here also the specifier, by which a Vue file's template reads its own `<style module>`. */
export const OWN_MODULE = "$style";
