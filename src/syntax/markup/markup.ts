import type { FactSink, Span } from "../../model/facts.ts";
import { code, HOLE } from "../../model/message.ts";
import type { Preprocessor } from "../../model/program.ts";
import { type Excerpt, overwrite, subExcerpt } from "../css/source.ts";
import { readStyles } from "../css/stylesheet.ts";
import { addText, commitElements, draftElement, type ElementDraft } from "../elements.ts";
import { Allowance } from "../limits.ts";
import { scanMentions } from "../mentions.ts";
import { readBindings } from "../script/bindings.ts";
import { EmbeddedScripts } from "../script/embedding.ts";
import type { Dialect } from "../values/scanner.ts";
import { type MarkupContext, readAttribute } from "./attributes.ts";
import { decodeEntities, LONGEST_DECODED } from "./entities.ts";
import { opensHelper, readHelpers } from "./helpers.ts";
import { isHtml, type MarkupSyntax, maskMarkup } from "./masking.ts";
import { asVueTakes } from "./native-tags.ts";
import { markSlots, markSnippets, markSpreads, namesSetIn } from "./slots.ts";
import { parseTags, type Tag } from "./tags.ts";

const DIALECTS: ReadonlyMap<string, Dialect> = new Map([
  ["", "css"],
  ["css", "css"],
  ["postcss", "scss"],
  ["post-css", "scss"],
  ["pcss", "scss"],
  ["tailwindcss", "css"],
  ["scss", "scss"],
  ["less", "less"],
]);
const PREPROCESSORS: ReadonlyMap<string, Preprocessor> = new Map([
  ["postcss", "postcss"],
  ["post-css", "postcss"],
  ["pcss", "postcss"],
  ["scss", "sass"],
  ["less", "less"],
]);
const LOOSE_DEFINITION = /<(style|pre|code)\b[\s\S]*?(?:<\/\1|$)|<!--[\s\S]*?(?:-->|$)|(?<=[\s{;]|^)(--[\w-]+)\s*:/g;
/** Other tags of a server may print, as `{% trans %}` does. */
const STEERS =
  /^(\{[#/:]|\{@const|(\{%|\{\{|<%)[-~ ]*[#/]?(if|unless|els|elif|end|for|each|range)|@(if|unless|else|end|for))/;
/** These bring in markup or a picture, which may have colours of its own. */
const INSERTS =
  /^(\{\{>|(\{%|\{\{|<%=?)[-~ ]*(with|include|render|partial|template|yield|image_tag)[ (]|@(include|yield|livewire))/;
const MAY_STEER = /[{@<]/;
const CONDITION = /^(\*|[vx]-(if|else|show|for)|th:(if|unless)$|hidden$)/;
/** A name, its negation, or its comparison with a text. */
const PLAIN_TEST = /^(!?)([\w$.]+(?: ===? '[\w-]*')?)$/;
/** Where a template declares names of its own: in a loop, a slot, a snippet or an awaited value. */
const BINDS_NAMES =
  /v-for="([^"]{1,200}?) (?:in|of) |(?:v-slot|\s#)[\w:.-]{0,40}="([^"]{1,200})|\{(?:#each [^\n]{1,200}? as|#snippet|:then|@const) ([^=}\n]{1,100})|\slet:(\w+)/g;
const SCRIPT_TYPE = /^(module|(text|application)\/(javascript|typescript|babel)|)$/i;

/** Reads a page or a component: its elements, their classes and styles, and its style and script blocks. */
export function readMarkup(written: Excerpt, syntax: MarkupSyntax, sink: FactSink): void {
  const { text, expressions, script } = maskMarkup(written.text, syntax);
  const isComponent = syntax === "vue" || syntax === "svelte" || syntax === "astro" || syntax === "mdx";
  const context: MarkupContext = {
    written,
    masked: { text, locate: written.locate },
    hasScriptBraces: isComponent && syntax !== "vue",
    isReact: syntax === "mdx",
    expressions: new Map(expressions.map((span) => [span.start, span])),
    bindings: [],
    sink,
  };
  for (const { start, end } of expressions) scanMentions(written.text.slice(start, end), sink);
  if (syntax === "template" || syntax === "blade") noteLooseDefinitions(text, sink);
  if (syntax === "template") readHelpers(expressions, written, sink);
  const scripts = script ? [subExcerpt(written, script.start, script.end)] : [];
  const isPage = isHtml(syntax) && /<!doctype|<html/i.test(text);
  const { tags, doubts } = parseTags(context.masked, isComponent ? "component" : isPage ? "page" : "template");
  // Where each branch of a template opens a tag, no browser ever sees both.
  if (expressions.length === 0) sink.gaps.push(...doubts.slice(0, 1));
  const scriptCount = new Allowance(10_000, "script elements");
  const drafts = tags.map((tag) => {
    const draft = draftElement(
      syntax === "vue" ? asVueTakes(tag, tags) : tag.name,
      { start: written.locate(tag.start), end: written.locate(tag.end) },
      tag.parent,
    );
    for (const attribute of tag.attributes) readAttribute(attribute, draft, context);
    if (tag.name === "script" && SCRIPT_TYPE.test(draft.attributes.type ?? "")) {
      scriptCount.use(1, draft.start);
      scripts.push(subExcerpt(written, tag.end, tag.contentEnd));
    }
    readContent(tag, draft, syntax, context);
    return draft;
  });
  markConditions(drafts, tags, written.text, syntax);
  if (isComponent) markSlots(drafts, syntax);
  if (syntax === "svelte") {
    markSnippets(drafts, tags, expressions, written.text);
    markSpreads(drafts, tags, written.text);
  }
  const embedded = new EmbeddedScripts(
    scripts,
    sink,
    syntax === "svelte" ? namesSetIn(expressions, tags, written.text) : undefined,
  );
  const binders = isComponent ? [...written.text.matchAll(BINDS_NAMES)] : [];
  const shadowed = new Set(binders.flatMap(([, ...names]) => names.join().match(/[\w$]+/g) ?? []));
  readBindings(context.bindings, (name) => (isComponent && !shadowed.has(name) ? embedded.declaring(name) : []), sink);
  commitElements(drafts, sink);
  embedded.read();
}

/** An element is always there unless a directive of its own, or a tag of the template among its siblings, says otherwise. */
function markConditions(
  drafts: readonly ElementDraft[],
  tags: readonly Tag[],
  text: string,
  syntax: MarkupSyntax,
): void {
  const mark = syntax === "svelte" ? /\{[#:]/ : MAY_STEER;
  const steers = tags.map(
    ({ texts }) => syntax !== "vue" && texts.some(({ start, end }) => mark.test(text.slice(start, end))),
  );
  const lastChild = new Map<number, ElementDraft>();
  for (const draft of drafts) {
    const { parent, attributes } = draft;
    draft.isConditional = steers[parent] !== false || Object.keys(attributes).some((name) => CONDITION.test(name));
    const isElse = "v-else" in attributes;
    const [, not, test] =
      PLAIN_TEST.exec((isElse ? lastChild.get(parent)?.attributes : attributes)?.["v-if"] ?? "") ?? [];
    if (test)
      draft.when = [
        { test: test.replace(/\s+/g, "").replace("===", "==").replaceAll("'", '"'), arm: isElse === (not === "!") },
      ];
    lastChild.set(parent, draft);
  }
}

/** A template's text may end up inside another file's style element, as a partial's or a block's does. */
function noteLooseDefinitions(text: string, { mentions }: FactSink): void {
  if (!text.includes("--")) return;
  for (const [, , name] of text.matchAll(LOOSE_DEFINITION)) if (name) mentions.set.push(name);
}

function readContent(tag: Tag, draft: ElementDraft, syntax: MarkupSyntax, context: MarkupContext): void {
  const { sink } = context;
  const { href, rel = "", src, lang } = draft.attributes;
  const { start } = draft;
  if (tag.name === "style") readStyleElement(tag, draft, syntax, context);
  else if (tag.name === "link" && /\bstylesheet\b/i.test(rel) && href)
    sink.imports.push({ specifier: href, kind: "style", start });
  else if (tag.name === "script") {
    if (src) sink.imports.push({ specifier: src, kind: "script", start });
  } else if (syntax === "vue" && tag.name === "template" && tag.parent === -1 && lang && lang !== "html") {
    noteGap(`a ${code(lang)} template`, tag, draft, context);
  } else {
    for (const { start: from, end } of tag.texts) {
      draft.list.open ||= syntax === "template" && opensHelper(context.written.text.slice(from, end));
      addText(
        draft,
        decodeEntities(printedIn({ start: from, end: Math.min(end, from + LONGEST_DECODED) }, context)).text,
      );
    }
  }
}

/** A stretch of text without the tags that only steer the template, such as `{#if}`, or that insert markup. */
function printedIn({ start, end }: Span, { masked, written, expressions }: MarkupContext): Excerpt {
  const excerpt = subExcerpt(masked, start, end);
  const silent: Span[] = [];
  for (let at = 0; at < excerpt.text.length && expressions.size > 0; at += 1) {
    const expression = expressions.get(start + at);
    const opening = expression ? written.text.slice(expression.start, expression.start + 16) : "";
    if (expression && (STEERS.test(opening) || INSERTS.test(opening)))
      silent.push({ start: at, end: Math.min(expression.end, end) - start });
  }
  return silent.length > 0 ? { ...excerpt, text: overwrite(excerpt.text, silent, " ") } : excerpt;
}

function readStyleElement(tag: Tag, draft: ElementDraft, syntax: MarkupSyntax, context: MarkupContext): void {
  const { attributes } = draft;
  if (attributes.src)
    context.sink.imports.push({ specifier: attributes.src, kind: "style", start: draft.start, rule: "src" });
  const language = (attributes.lang ?? attributes.type ?? "").toLowerCase().replace("text/", "");
  const dialect = DIALECTS.get(language) ?? (attributes.lang && isHtml(syntax) ? "css" : undefined);
  if (!dialect) {
    noteGap(`a ${code(language)} style block`, tag, draft, context);
    return;
  }
  const raw = subExcerpt(context.masked, tag.end, tag.contentEnd);
  const isMarkup = tag.foreign && !/^\s*(\/\*\s*)?<!\[CDATA\[/.test(raw.text);
  if (isMarkup && /<[!/?a-z]/i.test(raw.text)) noteGap("markup in an SVG style element", tag, draft, context);
  const content = isMarkup ? decodeEntities(raw) : raw;
  // JSX's {`…`} in MDX, and XHTML's CDATA marks, only wrap the stylesheet.
  const text = content.text.replace(/^\s*\{`|`\}\s*$|<!\[CDATA\[|\]\]>/g, (mark) => " ".repeat(mark.length));
  const scoped =
    "scoped" in attributes ||
    "module" in attributes ||
    // It is for a shadow tree, or for a document that the script prints.
    syntax === "embedded" ||
    (syntax === "svelte" && !("global" in attributes)) ||
    (syntax === "astro" && !("is:global" in attributes || "is:inline" in attributes));
  const media = attributes.media?.includes(HOLE) ? undefined : attributes.media?.replace(/\s*:\s*/g, ":");
  const preprocessor = PREPROCESSORS.get(language);
  readStyles(
    { ...content, text, dialect, preprocessor, scoped, conditions: media ? [`@media ${media}`] : [] },
    context.sink,
  );
}

function noteGap(what: string, tag: Tag, { start }: ElementDraft, { written, sink }: MarkupContext): void {
  sink.gaps.push({ start, reason: `it holds ${what}, which is not read` });
  scanMentions(written.text.slice(tag.end, tag.contentEnd), sink);
}
