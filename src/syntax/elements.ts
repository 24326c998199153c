import { memoize } from "../model/collections.ts";
import { type FactSink, OWN_CLASS, type Span } from "../model/facts.ts";
import { rootScope } from "./css/scope.ts";
import type { Excerpt, Owner } from "./css/source.ts";
import { readUtilities } from "./utilities/blocks.ts";

/** An element while its markup or JSX is being read. */
export interface ElementDraft extends Span {
  readonly tag: string;
  readonly attributes: Record<string, string>;
  /** Index among the drafts, or -1. */
  readonly parent: number;
  /** The component that holds it, where a file can have several. */
  readonly within: string;
  text: string;
  readonly classLists: Excerpt[];
  /** Readers of its inline styles, run once it has an anchor. */
  readonly styles: ((owner: Owner) => void)[];
}

/** A template attribute whose value is a JavaScript expression. */
export interface Binding {
  readonly kind: "class" | "style" | "variables";
  readonly draft: ElementDraft;
  readonly expression: Excerpt;
}

/** Enough for a long paragraph, which the rules about copy read whole. */
const LONGEST_TEXT = 4000;
const ANCHOR_TEXT = 32;

export function draftElement(tag: string, { start, end }: Span, parent: number, within = ""): ElementDraft {
  return { tag, start, end, parent, within, attributes: Object.create(null), text: "", classLists: [], styles: [] };
}

export function addText(draft: ElementDraft | undefined, text: string): void {
  if (draft && draft.text.length < LONGEST_TEXT) draft.text += text.slice(0, LONGEST_TEXT).replace(/\s+/g, " ");
}

/** Turns drafts into elements, and their classes and inline styles into blocks. */
export function commitElements(drafts: readonly ElementDraft[], sink: FactSink): void {
  const offset = sink.elements.length;
  const leading = leadingTexts(drafts);
  // A page repeats a few class lists many times, and one array serves each.
  const classesIn = memoize((list: string): readonly string[] => list.match(/\S+/g) ?? []);
  for (const [index, draft] of drafts.entries()) {
    const { tag, start, end, attributes, classLists, within } = draft;
    // Classes and styles are left out of the anchor: they are what a fix edits.
    const name = attributes.id ?? attributes.name ?? attributes.href ?? attributes.src ?? "";
    const anchor = `${within}<${tag} ${name}>${leading[index]}`.replace(/\ue000+/g, "");
    const classes = classesIn(classLists.map(({ text }) => text).join(" "));
    const parent = draft.parent === -1 ? -1 : draft.parent + offset;
    const text = draft.text.trim().slice(0, LONGEST_TEXT);
    sink.elements.push({ tag, anchor, classes, attributes: plainCopy(attributes), text, parent, start, end });
    if (classLists.length === 0 && draft.styles.length === 0) continue;
    const owner = { selector: ownSelector(tag, start), label: `<${tag}>`, anchor, element: offset + index };
    readClassLists(classLists, owner, sink);
    for (const read of draft.styles) read(owner);
  }
}

/** Spreading an object that has no prototype is slow. */
function plainCopy(attributes: Readonly<Record<string, string>>): Record<string, string> {
  const copy: Record<string, string> = {};
  for (const name in attributes) copy[name] = attributes[name] ?? "";
  return copy;
}

/** Selects what stands at this offset and nothing else. A component's tag says nothing of its element. */
export function ownSelector(tag: string, start: number): string {
  return `${/^[a-z][a-z\d-]*$/.test(tag) ? tag : ""}${OWN_CLASS}${start}`;
}

export function readClassLists(lists: readonly Excerpt[], owner: Owner, sink: FactSink): void {
  const [first] = lists;
  if (!first) return;
  const source = { text: first.text, locate: first.locate, dialect: "css", scoped: false, owner } as const;
  const before = sink.blocks.length;
  const scope = rootScope(source, sink);
  readUtilities(lists, scope, source, sink);
  // An element is its own container; any other owner needs its block to show that it still exists.
  if (scope.declarations.length === 0 && owner.element !== undefined) sink.blocks.splice(before, 1);
}

/** The first words inside each element, its own or a descendant's. */
function leadingTexts(drafts: readonly ElementDraft[]): string[] {
  const own = drafts.map(({ text }) =>
    text
      .slice(0, 200)
      .replace(/[\s\ue000]+/g, "")
      .slice(0, ANCHOR_TEXT),
  );
  const leading = [...own];
  for (let index = drafts.length - 1; index >= 0; index -= 1) {
    const parent = drafts[index]?.parent ?? -1;
    if (own[parent] === "" && leading[index]) leading[parent] = leading[index] ?? "";
  }
  return leading;
}
