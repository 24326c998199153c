import type { Json, JsonObject, Span } from "./facts.ts";

/** A JSON value with its place. The span of an object's member starts at its key. */
export interface PenValue extends Span {
  readonly value: Json;
  readonly members?: ReadonlyMap<string, PenValue>;
  readonly items?: readonly PenValue[];
}

/** A node of the canvas, or what an instance says about one of its descendants. */
export interface PenNode extends Span {
  /** Absent on an override that only sets properties. */
  readonly type: string | undefined;
  readonly id: string | undefined;
  readonly name: string | undefined;
  /** Identifies the node within its file, whatever its line or its order. */
  readonly anchor: string;
  /** Every key as written, `children` and `descendants` included. */
  readonly properties: JsonObject;
  /** The same keys, with their places. */
  readonly members: ReadonlyMap<string, PenValue>;
  readonly children: readonly PenNode[];
  readonly overrides: readonly PenOverride[];
}

/** One entry of an instance's `descendants`. A node with a `type` replaces its target. */
export interface PenOverride {
  /** Ids, outermost first: each but the last is an instance within the one before. */
  readonly path: readonly string[];
  readonly node: PenNode;
}

/** The value of each axis, as in `{ mode: "dark" }`. */
export type PenTheme = Readonly<Record<string, string>>;

export interface PenVariableValue {
  /** The pairs that must hold. Empty for a value that always holds. */
  readonly theme: PenTheme;
  readonly written: PenValue;
}

export interface PenVariable extends Span {
  readonly name: string;
  /** Figma's, by which a layer is bound to it. */
  readonly id?: string;
  /** What its token may be called in code, likeliest first. The default is its name. */
  readonly codeNames?: readonly string[];
  readonly anchor: string;
  readonly type: string | undefined;
  readonly values: readonly PenVariableValue[];
}

export interface PenImport extends Span {
  /** Relative to the importing file, or a built-in library such as `pencil:shadcn.lib.pen`. */
  readonly location: string;
}

export interface PenDocument {
  readonly version: string | undefined;
  readonly children: readonly PenNode[];
  readonly variables: ReadonlyMap<string, PenVariable>;
  /** The values of each axis. The first one holds until a node says otherwise. */
  readonly themes: ReadonlyMap<string, readonly string[]>;
  /** By alias. */
  readonly imports: ReadonlyMap<string, PenImport>;
}

/** A document with the way to those that it imports. */
export interface PenScope {
  readonly document: PenDocument;
  /** Undefined for an import that cannot be read. */
  readonly imported: (alias: string) => PenScope | undefined;
}

export type Resolution =
  /** `variable` and `written` are where the chain of references ends. */
  | { readonly state: "found"; readonly value: Json; readonly variable: PenVariable; readonly written: PenValue }
  /** `unknown` lies in an import that cannot be read; `unset` has no value under the theme. */
  | { readonly state: "undeclared" | "unknown" | "unset" | "cycle"; readonly isTooLong?: true };

/** In references and imports. */
export const LONGEST_PEN_CHAIN = 64;

/** The name that a value such as `$accent` refers to. */
export function referencedName(value: Json | undefined): string | undefined {
  return typeof value === "string" && value.length > 1 && value.startsWith("$") ? value.slice(1) : undefined;
}

/** `sys:color.bg` is `color.bg` in the import `sys`. */
export function splitAlias(name: string): { alias: string | undefined; rest: string } {
  const colon = name.indexOf(":");
  return colon === -1 ? { alias: undefined, rest: name } : { alias: name.slice(0, colon), rest: name.slice(colon + 1) };
}

/** The pairs of a `theme` property. */
export function themeFrom(written: Json | undefined): PenTheme {
  const pairs = typeof written === "object" && written !== null ? Object.entries(written) : [];
  return Object.fromEntries(pairs.filter((pair): pair is [string, string] => typeof pair[1] === "string"));
}

/** The theme in force at a node, given the one around it. At the top of a file that is `{}`. */
export function themeWithin(outer: PenTheme, { properties: { theme } }: PenNode): PenTheme {
  return theme === undefined ? outer : { ...outer, ...themeFrom(theme) };
}

/** The last value whose pairs all hold. An axis that the theme leaves out has its first value. */
export function valueUnder({ themes }: PenDocument, { values }: PenVariable, theme: PenTheme): PenValue | undefined {
  const holds = ([axis, wanted]: [string, string]): boolean =>
    (Object.hasOwn(theme, axis) ? theme[axis] : themes.get(axis)?.[0]) === wanted;
  return values.findLast((each) => Object.entries(each.theme).every(holds))?.written;
}

/** An importer writes a library's axis with the alias, as `sys:mode`, or shares it by name. */
function themeInside(alias: string, theme: PenTheme, { themes }: PenDocument): PenTheme {
  const pairs = Object.entries(theme);
  return Object.fromEntries([
    ...pairs.filter(([axis, value]) => themes.get(axis)?.includes(value)),
    ...pairs.flatMap(([axis, value]) => (axis.startsWith(`${alias}:`) ? [[axis.slice(alias.length + 1), value]] : [])),
  ]);
}

/** Agents write the key with its sigil at times. */
export function variableNamed({ variables }: PenDocument, name: string): PenVariable | undefined {
  return variables.get(name) ?? variables.get(`$${name}`);
}

/** What a variable comes to under a theme, through references and imports. `name` has no `$`. */
export function resolveVariable(from: PenScope, name: string, under: PenTheme): Resolution {
  let [scope, wanted, theme] = [from, name, under];
  const seen = new Set<PenValue>();
  for (let step = 0; step < LONGEST_PEN_CHAIN; step += 1) {
    const variable = variableNamed(scope.document, wanted);
    if (!variable) {
      const { alias, rest } = splitAlias(wanted);
      if (alias === undefined || !scope.document.imports.has(alias)) return { state: "undeclared" };
      const library = scope.imported(alias);
      if (!library) return { state: "unknown" };
      [scope, wanted, theme] = [library, rest, themeInside(alias, theme, library.document)];
      continue;
    }
    const written = valueUnder(scope.document, variable, theme);
    if (!written) return { state: "unset" };
    if (seen.has(written)) return { state: "cycle" };
    seen.add(written);
    const next = referencedName(written.value);
    // A string variable may hold a price.
    const isText = variable.type === "string" && next !== undefined && !namesSomething(scope.document, next);
    if (next === undefined || isText) return { state: "found", value: written.value, variable, written };
    wanted = next;
  }
  return { state: "unknown", isTooLong: true };
}

/** Whether the name is one of the document's variables, or goes into one of its imports. */
export function namesSomething(document: PenDocument, name: string): boolean {
  return variableNamed(document, name) !== undefined || document.imports.has(splitAlias(name).alias ?? "");
}

/** A bindable property's value: itself, or what it refers to. Undefined for a reference that comes to nothing. */
export function resolveValue(scope: PenScope, value: Json | undefined, theme: PenTheme): Json | undefined {
  const name = referencedName(value);
  if (name === undefined) return value;
  const resolution = resolveVariable(scope, name, theme);
  return resolution.state === "found" ? resolution.value : undefined;
}

/** These nodes and all below them, overrides included, each before what it holds. */
export function nodesUnder(roots: readonly PenNode[]): PenNode[] {
  const nodes: PenNode[] = [];
  const visit = (node: PenNode): void => {
    nodes.push(node);
    for (const child of node.children) visit(child);
    for (const override of node.overrides) visit(override.node);
  };
  for (const root of roots) visit(root);
  return nodes;
}
