import type { Block, BlockKind, Declaration, FactSink, Owner } from "../../model/facts.ts";
import type { StyleSource } from "./source.ts";

/** What a pair of braces means for the items inside it. */
export interface Scope {
  /** `keyframes` holds keyframe rules; `sheet` holds rules and no declarations. */
  readonly kind: BlockKind | "sheet" | "keyframes";
  readonly selectors: readonly string[];
  readonly conditions: readonly string[];
  readonly start: number;
  readonly owner: Owner | undefined;
  /** From Sass's nested properties: `padding-` inside `padding: { … }`. */
  readonly prefix: string;
  readonly declarations: Declaration[];
}

export function holdsOnlyRules({ kind }: Scope): boolean {
  return kind === "sheet" || kind === "keyframes";
}

/** An owner may be a list, as that of vanilla-extract's `globalStyle` is. */
const BETWEEN_SELECTORS = /, ?(?![^([]{0,200}[)\]])/;

/** The scope that a source starts in. With an owner it is a block from the outset. */
export function rootScope(source: StyleSource, sink: FactSink): Scope {
  const { owner, conditions = [] } = source;
  const [kind, selectors] = owner
    ? (["style", owner.selector.split(BETWEEN_SELECTORS)] as const)
    : (["sheet", []] as const);
  const scope: Scope = { kind, selectors, conditions, start: source.locate(0), owner, prefix: "", declarations: [] };
  if (owner) openBlock(scope, "style", source, sink);
  return scope;
}

export function innerScope(outer: Scope, start: number, changes: Partial<Scope>): Scope {
  const {
    kind = outer.kind,
    selectors = outer.selectors,
    conditions = outer.conditions,
    owner = outer.owner,
  } = changes;
  const { prefix = "", declarations = [] } = changes;
  return { kind, selectors, conditions, start, owner, prefix, declarations };
}

/** How the report tells a scope from the others of its file, and how a message names it. */
export function namesOf({ selectors, conditions, owner }: Scope): Pick<Block, "anchor" | "label"> {
  const written = selectors.length === 1 ? (selectors[0] as string) : selectors.join(", ");
  const naming = (name: string): string => (owner ? written.replaceAll(owner.selector, () => name) : written);
  const own = naming(owner?.anchor ?? "");
  const placed = conditions.length === 0 ? own : `${conditions.join(" ")} ${own}`;
  return {
    anchor: owner?.element === undefined ? placed : owner.anchor,
    label: naming(owner?.label ?? "") || (conditions.at(-1) ?? "the file"),
  };
}

/** Records the scope as a block. Its declarations arrive afterwards, so blocks stay in source order. */
export function openBlock(scope: Scope, kind: BlockKind, source: StyleSource, sink: FactSink): void {
  const { selectors, conditions, declarations, owner, start } = scope;
  const { anchor, label } = namesOf(scope);
  sink.blocks.push({
    kind,
    anchor,
    label,
    selectors,
    conditions,
    declarations,
    start,
    scoped: source.scoped,
    element: owner?.element,
    written: source.written,
  });
}
