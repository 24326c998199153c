import type { FactSink, Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, subExcerpt } from "../css/source.ts";
import { readStyles } from "../css/stylesheet.ts";
import type { Binding, ElementDraft } from "../elements.ts";
import { scanMentions } from "../mentions.ts";
import { decodeEntities, LONGEST_DECODED } from "./entities.ts";
import type { Attribute } from "./tags.ts";

export interface MarkupContext {
  /** The file as written, and with its expressions masked. */
  readonly written: Excerpt;
  readonly masked: Excerpt;
  /** Its braces hold JavaScript. */
  readonly hasScriptBraces: boolean;
  /** The masked expressions, by where they start. */
  readonly expressions: ReadonlyMap<number, Span>;
  readonly bindings: Binding[];
  readonly sink: FactSink;
}

const BOUND = /^(?::|v-bind:|x-bind:)(class|style)$|^\[(?:ng)?(class|style)\]$/;
const LONGEST_ATTRIBUTE = 200;

export function readAttribute(attribute: Attribute, draft: ElementDraft, context: MarkupContext): void {
  const { masked, sink, bindings } = context;
  const name = attribute.name.toLowerCase();
  const { start, end } = attribute.value;
  const isStyling = /class|style/.test(name);
  const value = decodeEntities(subExcerpt(masked, start, isStyling ? end : Math.min(end, start + LONGEST_DECODED)));
  const bind = (kind: Binding["kind"]): void => {
    for (const expression of expressionsIn(attribute.value, context)) bindings.push({ kind, draft, expression });
  };
  const bound = BOUND.exec(name);
  if (bound) bindings.push({ kind: (bound[1] ?? bound[2]) === "class" ? "class" : "style", draft, expression: value });
  else if (name === "class" || name === "classname" || name === "class:list") {
    draft.classLists.push(value);
    bind("class");
  } else if (name === "style") {
    const source = { ...value, dialect: "css", scoped: false } as const;
    // With no colon it holds no declaration, and is most often a component's own `style` property.
    if (value.text.includes(":")) draft.styles.push((owner) => readStyles({ ...source, owner }, sink));
    bind("style");
  } else if (name === "define:vars") bind("variables");
  else if (name.startsWith("class:"))
    draft.classLists.push(subExcerpt(masked, attribute.start + 6, attribute.start + name.length));
  else if (name.startsWith("style:")) readStyleDirective(attribute, draft, context);
  else {
    draft.attributes[name.replace(/^(:|v-bind:)/, "")] = /^(:|v-bind:)/.test(name)
      ? HOLE
      : value.text.slice(0, LONGEST_ATTRIBUTE);
    scanMentions(masked.text.slice(attribute.start, attribute.end), sink);
  }
}

/** Svelte's `style:color="red"`, read as the declaration that it stands for. */
function readStyleDirective(
  { name, start, value }: Attribute,
  draft: ElementDraft,
  { masked, sink }: MarkupContext,
): void {
  const property = name.slice("style:".length).replace(/\|.*/, "");
  const written = masked.text.slice(value.start, value.end) || HOLE;
  const locate = (index: number): number =>
    masked.locate(
      index <= property.length ? start + "style:".length + index : value.start + index - property.length - 1,
    );
  const text = `${property}:${written}`;
  draft.styles.push((owner) => readStyles({ text, locate, dialect: "css", scoped: false, owner }, sink));
}

/** The JavaScript inside an attribute's braces, or its template literal. */
function expressionsIn({ start, end }: Span, { written, expressions, hasScriptBraces }: MarkupContext): Excerpt[] {
  const found: Excerpt[] = [];
  for (let at = start; hasScriptBraces && at < end; at += 1) {
    const span = expressions.get(at);
    const inset = written.text[at] === "{" ? 1 : 0;
    if (span) found.push(subExcerpt(written, span.start + inset, span.end - inset));
  }
  return found;
}
