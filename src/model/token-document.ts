/** A file of design tokens, as it is written. */

import type { Json, Span } from "./facts.ts";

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
  readonly format: "DTCG" | "Style Dictionary" | "Tokens Studio" | "DESIGN.md";
  readonly nodes: readonly TokenNode[];
  readonly pairings: readonly Pairing[];
  /** Present on a resolver. */
  readonly layers?: readonly ResolverLayer[];
}
