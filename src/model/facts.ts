/** What a reader learns from one file. Plain, immutable data: a function of format and bytes alone. */

import type { DesignMd } from "./design-md.ts";
import type { PenDocument } from "./pen.ts";
import type { Program } from "./program.ts";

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
}

export interface Utility {
  /** As written, variants included. */
  readonly name: string;
  /** The value is a bracketed literal, not a step of the theme. */
  readonly arbitrary: boolean;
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
}

export interface Element extends Span {
  /** Lower-case for HTML; a component keeps its name. */
  readonly tag: string;
  readonly anchor: string;
  readonly classes: readonly string[];
  readonly attributes: Readonly<Record<string, string>>;
  /** The element's own text, shortened. */
  readonly text: string;
  /** Index of the parent, or -1. */
  readonly parent: number;
}

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** A token or a group of a token document, as written. */
export interface TokenNode extends Span {
  readonly path: readonly string[];
  readonly type: string | undefined;
  /** Absent on a group. */
  readonly value: Json | undefined;
  /** The group that `$extends` or `$ref` names. */
  readonly inherits: string | undefined;
  readonly reserved: boolean;
  /** The text of its own or its group's `$deprecated`; empty when that gives none. */
  readonly deprecated?: string | undefined;
  /** Tokens Studio's colour modifier. */
  readonly modify?: Json | undefined;
  /** The set that holds it, in a file that has several. */
  readonly set?: string | undefined;
}

/** A file, as the resolver spells its path, or a set that the resolver holds itself. */
export type ResolverSource = { readonly file: string } | { readonly set: string };

/** One step of a resolver's order: a modifier with its default context first, or a set as one unnamed context. */
export interface ResolverLayer {
  readonly name: string;
  readonly contexts: readonly { readonly name: string; readonly sources: readonly ResolverSource[] }[];
}

/** A declared foreground on a background. */
export interface Pairing extends Span {
  readonly text: string;
  readonly on: string;
  readonly kind: string;
  /** The component that it belongs to, where it has one. */
  readonly name?: string;
}

export interface TokenDocument {
  readonly format: "DTCG" | "Style Dictionary" | "Tokens Studio" | "DESIGN.md" | "Tailwind config";
  readonly nodes: readonly TokenNode[];
  readonly pairings: readonly Pairing[];
  /** Present on a resolver. */
  readonly layers?: readonly ResolverLayer[];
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
  /** In a stylesheet, the at-rule's name: `import`, `use`, `forward`, `reference`, `plugin` or `config`. */
  readonly rule?: string;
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
}

/** The frontmatter of a PDS artifact, or of a file that meant to be one. */
export interface Artifact {
  /** Every scalar is a string. */
  readonly fields: JsonObject;
  /** By key, and by `key/index` for the items of a block list. */
  readonly spans: Readonly<Record<string, Span>>;
  readonly bodyStart: number;
  /** Why it is outside the canonical subset. It then has no fields. */
  readonly problem?: Problem;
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

export interface Facts {
  readonly blocks: readonly Block[];
  readonly elements: readonly Element[];
  readonly imports: readonly Import[];
  readonly atRules: readonly AtRule[];
  readonly programs: readonly Program[];
  readonly mentions: Mentions;
  readonly problems: readonly Problem[];
  /** Sound parts in a language that no reader understands. */
  readonly gaps: readonly Problem[];
  readonly tokens?: TokenDocument;
  readonly pen?: PenDocument;
  readonly designMd?: DesignMd;
  readonly manifest?: Manifest;
  readonly artifact?: Artifact;
  readonly directives?: readonly Directive[];
  /** Where the scripts of a page or a component stand. */
  readonly scripts?: readonly Span[];
}

/** Facts while a reader is still gathering them. */
export interface FactSink {
  readonly blocks: Block[];
  readonly elements: Element[];
  readonly imports: Import[];
  readonly atRules: AtRule[];
  readonly programs: Program[];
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
    programs: [],
    mentions: { set: [], read: [] },
    problems: [],
    gaps: [],
  };
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The property of a declaration that stands for styles pulled in from elsewhere; its value names them. */
export const MIXIN = "(mixin)";

export function mixinAt(value: string, { start, end }: Span): Declaration {
  return { property: MIXIN, value, valueStart: -1, important: false, start, end };
}

/** Starts the made-up class that selects one element or component of one file. */
export const OWN_CLASS = ".\ue001";
