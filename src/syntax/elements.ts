import type { Block, Element } from "../model/facts.ts";
import {
  type Branch,
  type ClassName,
  CONTENT,
  type FactSink,
  type ModuleClass,
  OWN_CLASS,
  type Owner,
  type Prop,
  type RecipeCall,
  type Span,
} from "../model/facts.ts";
import { HOLE } from "../model/message.ts";
import type { Excerpt } from "./css/source.ts";

/** A class list while it is being read. */
export interface ClassesDraft {
  readonly classes: ClassName[];
  readonly moduleClasses: ModuleClass[];
  readonly recipes: RecipeCall[];
  readonly helpers: string[];
  givenAt: number | undefined;
  open: boolean;
  isRecipe: boolean;
  passesClass: boolean;
}

/** An element while its markup or JSX is being read. */
export interface ElementDraft extends Span {
  readonly tag: string;
  readonly attributes: Record<string, string>;
  /** Index among the drafts, or -1. */
  readonly parent: number;
  /** The component that holds it, where a file can have several. */
  readonly within: string;
  text: string;
  readonly list: ClassesDraft;
  component: string;
  inProp: boolean;
  isConditional: boolean;
  slot: boolean;
  handedAs?: string | undefined;
  shows?: string[];
  when?: readonly Branch[] | undefined;
  props?: Element["props"];
  spread?: Element["spread"];
  kept?: Element["kept"];
  hasUnknownStyle?: boolean;
  /** Readers of its inline styles, run once it has an anchor. */
  readonly styles: ((owner: Owner) => void)[];
}

/** A template attribute whose value is a JavaScript expression. */
export interface Binding {
  /** A `toggle` decides whether the element has the class that it names. An `attribute` is any other. */
  readonly kind: "class" | "style" | "variables" | "toggle" | "attribute";
  /** Of that class or attribute. */
  readonly name?: Excerpt;
  readonly draft: ElementDraft;
  readonly expression: Excerpt;
  /** React renders it, and gives a bare number its unit. */
  readonly isReact?: boolean;
  /** It stands in CSS text, whose reader notes what it leaves unknown. */
  readonly isInCss?: boolean;
}

/** Enough for a long paragraph, which the rules about copy read whole. */
const LONGEST_TEXT = 4000;
const ANCHOR_TEXT = 32;

export function draftElement(tag: string, { start, end }: Span, parent: number, within = ""): ElementDraft {
  const [attributes, list] = [Object.create(null), draftClasses()];
  const [text, component, inProp, isConditional, slot] = ["", "", false, true, false];
  return {
    tag,
    start,
    end,
    parent,
    within,
    attributes,
    text,
    list,
    styles: [],
    component,
    inProp,
    isConditional,
    slot,
  };
}

export function draftClasses(): ClassesDraft {
  return {
    classes: [],
    moduleClasses: [],
    recipes: [],
    helpers: [],
    givenAt: undefined,
    open: false,
    isRecipe: false,
    passesClass: false,
  };
}

/** A place after all that a list has so far, and before its next class. */
export function nextPlaceIn({ classes, recipes, givenAt }: ClassesDraft): number {
  return classes.length - 1 / (2 + recipes.length + Number(givenAt !== undefined));
}

const WORD = /\S+/g;
/** In UnoCSS, Windi CSS and twin.macro, `hover:(a b)` stands for `hover:a hover:b`. */
const WORD_OR_GROUP = /([^\s()]{1,100}[:-])\(([^\s()]+(?:\s+[^\s()]+)+)\s*\)(?!\S)|\S+/g;

/** A word that is nothing but an expression is no class. Its reader says what it stands for. */
export function addClasses({ classes }: ClassesDraft, { text, locate }: Excerpt, when: readonly Branch[] = []): void {
  const add = (name: string, index: number, { length }: string, group?: Span): void => {
    const [start, end] = [locate(index), locate(index + length)];
    const own = when.length > 0 ? { name, start, end, when } : { name, start, end };
    classes.push(group ? { ...own, group } : own);
  };
  for (const { 0: word, 1: head, 2: group, index } of text.matchAll(text.includes("(") ? WORD_OR_GROUP : WORD)) {
    if (head === undefined || group === undefined) {
      if (/[^\ue000]/.test(word)) add(word, index, word);
      continue;
    }
    const whole = { start: locate(index), end: locate(index + word.length) };
    for (const { 0: part, index: at } of group.matchAll(WORD))
      add(head + part, index + head.length + 1 + at, part, whole);
  }
}

/** Their values are words for people. */
export const PROSE_ATTRIBUTE = /^(alt|title|placeholder|value|content|label|code|aria-.*|data-.*|on.*)$/;
const PAINT_ATTRIBUTE = /^(fill|stroke|color|stop-color)$/;

/** An attribute that reads a custom property, as `fill="var(--sea)"` does. What it is put on is not always known. */
export function addAttributeStyle(draft: ElementDraft, name: string, value: Excerpt, sink: FactSink): void {
  if (!value.text.includes("var(--") || value.text.includes(HOLE) || PROSE_ATTRIBUTE.test(name)) return;
  draft.styles.push((owner) => addLoneValue(PAINT_ATTRIBUTE.test(name) ? name : `(${name})`, value, owner, sink));
}

/** A value that stands in no rule. A property in parentheses is the name of what holds it. */
export function addLoneValue(
  property: string,
  value: Excerpt,
  { anchor, label, written }: Pick<Block, "anchor" | "label" | "written">,
  sink: FactSink,
): void {
  const [start, end] = [value.locate(0), value.locate(value.text.length)];
  const valueStart = end - start === value.text.length ? start : -1;
  const declarations = [{ property, value: value.text, valueStart, important: false, start, end }];
  sink.blocks.push({
    kind: "template",
    anchor,
    label,
    ...(written && { written }),
    selectors: [],
    conditions: [],
    declarations,
    start,
    scoped: true,
  });
}

/** A style that a component hands on. Where the element takes its caller's classes, it is accounted for with them. */
export function addHandedStyle(draft: ElementDraft): void {
  draft.styles.push(({ passesClass }) => {
    draft.hasUnknownStyle ||= !passesClass;
  });
}

export function addShown(draft: ElementDraft, names: readonly string[]): void {
  if (names.length === 0) return;
  draft.shows ??= [];
  for (const name of names) draft.shows.push(name);
  draft.slot ||= names.includes(CONTENT);
}

/** An attribute that is only named is empty. A prop that is only named is true, which an empty one is not. */
export function valueOfBare({ tag }: ElementDraft): string {
  return /^[A-Z]|-/.test(tag) ? "true" : "";
}

export function addProp(draft: ElementDraft, attribute: string, prop: Prop | undefined): void {
  if (prop) draft.props = Object.assign(draft.props ?? {}, { [attribute]: prop });
}

export function addText(draft: ElementDraft | undefined, text: string): void {
  if (draft && draft.text.length < LONGEST_TEXT) draft.text += text.slice(0, LONGEST_TEXT).replace(/\s+/g, " ");
}

/** Turns drafts into elements and class lists, and their inline styles into blocks. */
export function commitElements(drafts: readonly ElementDraft[], sink: FactSink): void {
  const offset = sink.elements.length;
  const leading = leadingTexts(drafts);
  for (const [index, draft] of drafts.entries()) {
    const { tag, start, end, attributes, list, within, component, inProp, isConditional, slot, shows } = draft;
    // Classes and styles are left out of the anchor: they are what a fix edits.
    const name = attributes.id ?? attributes.name ?? attributes.href ?? attributes.src ?? "";
    const anchor = `${within}<${tag} ${name}>${leading[index]}`.replace(/\ue000+/g, "");
    const owner = { selector: ownSelector(tag, start), label: `<${tag}>`, anchor, element: offset + index };
    commitClasses(list, owner, start, sink);
    for (const read of draft.styles) read({ ...owner, passesClass: list.passesClass });
    sink.elements.push({
      tag,
      anchor,
      classes: list.classes.map((each) => each.name),
      attributes: plainCopy(attributes),
      props: draft.props,
      text: draft.text.trim().slice(0, LONGEST_TEXT),
      parent: draft.parent === -1 ? -1 : draft.parent + offset,
      start,
      end,
      component,
      inProp,
      isConditional,
      when: draft.when,
      within,
      shows,
      slot,
      passesClass: list.passesClass,
      spread: draft.spread,
      kept: draft.kept,
      hasUnknownStyle: draft.hasUnknownStyle,
      handedAs: draft.handedAs,
    });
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

export function commitClasses(list: ClassesDraft, owner: Owner, start: number, sink: FactSink): void {
  const { classes, moduleClasses, recipes, helpers, givenAt, open, isRecipe } = list;
  if (classes.length + moduleClasses.length > 0 || ((open || recipes.length > 0) && owner.element !== undefined))
    sink.classLists.push({ owner, start, classes, moduleClasses, recipes, helpers, givenAt, open, isRecipe });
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
