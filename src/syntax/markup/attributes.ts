import type { FactSink, Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, subExcerpt } from "../css/source.ts";
import { readColonless, readStyles } from "../css/stylesheet.ts";
import {
  addAttributeStyle,
  addClasses,
  addHandedStyle,
  type Binding,
  commitClasses,
  draftClasses,
  type ElementDraft,
  ownSelector,
  valueOfBare,
} from "../elements.ts";
import { scanMentions } from "../mentions.ts";
import { cssName } from "../values/properties.ts";
import { decodeEntities, LONGEST_DECODED } from "./entities.ts";
import type { Attribute } from "./tags.ts";

export interface MarkupContext {
  /** The file as written, and with its expressions masked. */
  readonly written: Excerpt;
  readonly masked: Excerpt;
  /** Its braces hold JavaScript. */
  readonly hasScriptBraces: boolean;
  readonly isReact: boolean;
  /** The masked expressions, by where they start. */
  readonly expressions: ReadonlyMap<number, Span>;
  readonly bindings: Binding[];
  readonly sink: FactSink;
}

const BOUND = /^(?::|v-bind:|x-bind:)(class|style)$|^\[(?:ng)?(class|style)\]$/;
/** Svelte's `class:name`, and Angular's `[class.name]`. */
const CLASS_DIRECTIVE = /^(class:|\[class\.)/;
/** Svelte's `style:name`, and Angular's `[style.name]`. */
const STYLE_DIRECTIVE = /^(style:|\[style\.)/;
/** Vue's, Alpine's and Angular's ways to give an attribute the value of an expression. */
const BOUND_NAME = /^(?::|v-bind:|x-bind:)(.+)|^\[(?:attr\.)?(.+)\]$/;
/** The classes of an active link, or of a step in a transition, for Vue, Alpine and Angular. */
const CLASSES_OF_STATE =
  /^((exact-)?active|(enter|leave)(-from|-to|-active)?)-class$|^x-transition:(enter|leave)(-start|-end)?$|^routerlinkactive$/;
const LONGEST_ATTRIBUTE = 200;

export function readAttribute(attribute: Attribute, draft: ElementDraft, context: MarkupContext): void {
  const { masked, sink, bindings } = context;
  const name = attribute.name.toLowerCase();
  const { start, end } = attribute.value;
  const isStyling = /class|style/.test(name);
  const value = decodeEntities(subExcerpt(masked, start, isStyling ? end : Math.min(end, start + LONGEST_DECODED)));
  const bind = (kind: Binding["kind"], isInCss = false): void => {
    for (const expression of expressionsIn(attribute.value, context, kind === "class"))
      bindings.push({ kind, draft, expression, isReact: context.isReact, isInCss });
  };
  const bound = BOUND.exec(name);
  if (bound) bindings.push({ kind: (bound[1] ?? bound[2]) === "class" ? "class" : "style", draft, expression: value });
  else if (name === "class" || name === "classname" || name === "class:list") {
    addClasses(draft.list, value);
    // Which of a server template's branches writes which class is not known.
    draft.list.open ||= !context.hasScriptBraces && value.text.includes(HOLE);
    bind("class");
  } else if (name === "style") {
    const source = { ...value, dialect: "css", scoped: false } as const;
    // With no colon it holds no declaration, and is most often a component's own `style` property.
    const isCss = /^[A-Z]/.test(draft.tag) ? /^[\s\ue000]*[\w-]+\s*:|;/.test(value.text) : value.text.includes(":");
    const read = isCss ? readStyles : readColonless;
    draft.styles.push((owner) => read({ ...source, owner }, sink));
    draft.hasUnknownStyle ||= !isCss && !context.hasScriptBraces && value.text.includes(HOLE);
    bind("style", isCss);
  } else if (name === "define:vars") bind("variables");
  else if (CLASS_DIRECTIVE.test(name)) {
    const [{ length } = ""] = CLASS_DIRECTIVE.exec(name) ?? [];
    const own = subExcerpt(
      masked,
      attribute.start + length,
      attribute.start + name.length - Number(name.startsWith("[")),
    );
    // `class:open` stands for `class:open={open}`.
    const [expression = start === end ? own : value] = expressionsIn(attribute.value, context, false);
    bindings.push({ kind: "toggle", name: own, draft, expression });
  } else if (STYLE_DIRECTIVE.test(name)) readStyleDirective(attribute, draft, context);
  else {
    const [, prefixed, bracketed] = BOUND_NAME.exec(name) ?? [];
    const boundName = prefixed?.replace(/\.\w+$/, "") ?? bracketed;
    if (mayGiveStyle(attribute, context)) addHandedStyle(draft);
    const isBare = attribute.end - attribute.start === name.length;
    draft.attributes[boundName ?? name] = boundName
      ? HOLE
      : isBare
        ? valueOfBare(draft)
        : value.text.slice(0, LONGEST_ATTRIBUTE);
    const [expression] = boundName ? [value] : expressionsIn(attribute.value, context, true);
    // Rules select by these, and a component often mirrors a prop in one.
    if (expression && (boundName ?? name).startsWith("data-"))
      bindings.push({ kind: "attribute", name: { ...value, text: boundName ?? name }, draft, expression });
    if (CLASSES_OF_STATE.test(name)) readClassesOfState(value, draft, sink);
    else if (expression) addQuotedStyles(draft, boundName ?? name, expression, sink);
    else if (!/^(@|v-)/.test(name)) addAttributeStyle(draft, name, value, sink);
    scanMentions(masked.text.slice(attribute.start, attribute.end), sink);
  }
}

/** A spread, Svelte's `{style}`, or what a server's template writes in the place of attributes. */
function mayGiveStyle({ name, start, end }: Attribute, { written, hasScriptBraces }: MarkupContext): boolean {
  if (!name.includes(HOLE)) return /^(v-bind|\[attr\.style\]|th:style)$/.test(name);
  return !hasScriptBraces || /^\{\s*(\.\.\.|style\s*\})/.test(written.text.slice(start, end));
}

/** The strings of a bound attribute that are one `var()`. */
function addQuotedStyles(draft: ElementDraft, name: string, expression: Excerpt, sink: FactSink): void {
  for (const { 0: text, index } of expression.text.matchAll(/(?<=["'])var\(--[\w-]+\)(?=["'])/g))
    addAttributeStyle(draft, name, subExcerpt(expression, index, index + text.length), sink);
}

function readClassesOfState(value: Excerpt, draft: ElementDraft, sink: FactSink): void {
  const [list, start] = [draftClasses(), value.locate(0)];
  addClasses(list, value);
  draft.styles.push(({ anchor, label }) =>
    commitClasses(list, { selector: ownSelector("", start), anchor, label }, start, sink),
  );
}

/** Reads `style:color="red"` as the declaration that it stands for. Angular's value is always an expression. */
function readStyleDirective(
  { name, start, value }: Attribute,
  draft: ElementDraft,
  { masked, sink }: MarkupContext,
): void {
  const [prefix = ""] = STYLE_DIRECTIVE.exec(name) ?? [];
  const isBound = prefix.startsWith("[");
  const bare = name.slice(prefix.length).replace(/[|.\]].*/, "");
  const property = isBound && !bare.includes("-") ? cssName(bare) : bare;
  const written = (!isBound && masked.text.slice(value.start, value.end)) || HOLE;
  const locate = (index: number): number =>
    masked.locate(index <= property.length ? start + prefix.length + index : value.start + index - property.length - 1);
  if (isBound) {
    scanMentions(masked.text.slice(start, value.end), sink);
    addQuotedStyles(draft, property, subExcerpt(masked, value.start, value.end), sink);
  }
  const text = `${property}:${written}`;
  draft.styles.push((owner) => readStyles({ text, locate, dialect: "css", scoped: false, owner }, sink));
}

/** The JavaScript inside an attribute's braces, or its template literal. `asWords` leaves out the parts of a word. */
function expressionsIn({ start, end }: Span, context: MarkupContext, asWords: boolean): Excerpt[] {
  const { written, expressions, hasScriptBraces } = context;
  const isBreak = (at: number): boolean => at < start || at >= end || /\s/.test(written.text.charAt(at));
  const found: Excerpt[] = [];
  for (let at = start; hasScriptBraces && at < end; at += 1) {
    const span = expressions.get(at);
    if (!span || (asWords && !(isBreak(at - 1) && isBreak(span.end)))) continue;
    const inset = written.text[at] === "{" ? 1 : 0;
    found.push(subExcerpt(written, span.start + inset, span.end - inset));
  }
  return found;
}
