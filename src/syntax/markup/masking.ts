import type { Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { overwrite } from "../css/source.ts";
import { Allowance } from "../limits.ts";
import { expressionEnd } from "./braces.ts";

/** `template` is any server-side language; `html` may hold one too, as Django's and Hugo's files do. `embedded` is HTML in a script. */
export type MarkupSyntax = "html" | "embedded" | "template" | "blade" | "vue" | "svelte" | "astro" | "mdx";

export function isHtml(syntax: MarkupSyntax): boolean {
  return syntax === "html" || syntax === "embedded";
}

/** Markup that an HTML parser can take: of the same length, with holes where expressions stood. */
export interface Masked {
  readonly text: string;
  readonly expressions: readonly Span[];
  /** Astro's frontmatter. */
  readonly script?: Span | undefined;
}

const CLOSERS: ReadonlyMap<string, string> = new Map([
  ["{{--", "--}}"],
  ["{{!--", "--}}"],
  ["{#", "#}"],
  ["<%#", "%>"],
  ["{{{", "}}}"],
  ["{{", "}}"],
  ["{!!", "!!}"],
  ["{%", "%}"],
  ["<%", "%>"],
  ["<?", "?>"],
]);
const COMMENT_OPENER = /^(\{\{!?--|\{#|<%#)$/;
const TEMPLATE_OPENER = /\{\{!?--|\{#(?=[\s-])|<%#|\{\{\{?|\{!!|\{%|<%|<\?(?=php|=|\s)/g;
const SILENT_TAG = /^(\{%|<%(?![=-])|\{\{~?\s*([#/]|else|if |end))/;
const LIQUID_COMMENT = /\{%-?\s*comment\b[^%]*%\}[\s\S]*?(\{%-?\s*endcomment\s*-?%\}|$)/g;
const LIQUID_STYLE = /\{%-?\s*(end)?style(?:sheet)?\b[^%]*%\}/g;
const BLADE_DIRECTIVE =
  /@php\b(?!\s*\()[\s\S]*?(@endphp|$)|@(?:if|elseif|unless|isset|foreach|class|style|checked|disabled|selected|error|props|php|include\w*|yield|livewire)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|@(?:else|end[a-z]+)\b/g;
const FRONTMATTER = /^\s*---[ \t]*\r?\n([\s\S]*?\n)?---/;
/** A fence, or a span of code. A template in an expression or an export is matched too, so that it ends no span. */
const MARKDOWN_CODE =
  /^[ \t]*(`{3,}|~{3,})[\s\S]*?(^[ \t]*\1|(?![\s\S]))|(?:(?<!\\)\{\s{0,80}|^export )(?:[^{}`\n]{0,200}`[^`]*`){1,20}|``[^\n]{1,200}?``|`[^`\n]+`/gm;

export function maskMarkup(text: string, syntax: MarkupSyntax): Masked {
  new Allowance(1_500_000, "tags, braces and directives").useEach(/[<{@`]/g, text, 0);
  if (syntax === "svelte") return maskBraces(text, true);
  if (syntax !== "astro" && syntax !== "mdx")
    return maskTemplateTags(syntax === "vue" ? withoutCustomBlocks(text) : text, syntax);
  const frontmatter = FRONTMATTER.exec(text)?.[0] ?? "";
  const body = blank(frontmatter) + text.slice(frontmatter.length);
  if (syntax === "mdx")
    return maskBraces(
      body.replace(MARKDOWN_CODE, (found) => (/^[{e]/.test(found) ? found : blank(found))),
      false,
    );
  const script = frontmatter ? { start: frontmatter.indexOf("---") + 3, end: frontmatter.length - 3 } : undefined;
  return { ...maskBraces(body, false), script };
}

function blank(text: string): string {
  return " ".repeat(text.length);
}

/** Beside its template, its scripts and its styles, a block of a Vue file is text for some other tool. */
function withoutCustomBlocks(text: string): string {
  const custom: Span[] = [];
  const blocks = /<!--|<([a-z][\w-]*)/gi;
  for (let match = blocks.exec(text); match; match = blocks.exec(text)) {
    const [, name] = match;
    const closer = name === undefined ? "-->" : `</${name}`;
    const close = name === "template" ? text.lastIndexOf(closer) : text.indexOf(closer, blocks.lastIndex);
    if (close < match.index) break;
    blocks.lastIndex = close + closer.length;
    if (name !== undefined && !/^(template|script|style)$/.test(name))
      custom.push({ start: match.index, end: blocks.lastIndex });
  }
  return text.includes("<template") ? overwrite(text, custom, " ") : text;
}

function maskTemplateTags(source: string, syntax: MarkupSyntax): Masked {
  // Shopify's style tags are written as the element that they stand for.
  const text = source
    .replace(LIQUID_COMMENT, blank)
    .replace(LIQUID_STYLE, (tag, end?: string) => `${(end ? "</style" : "<style").padEnd(tag.length - 1)}>`);
  const [expressions, comments]: [Span[], Span[]] = [[], []];
  const unclosed = new Set<string>();
  const openers = new RegExp(syntax === "vue" ? /<(script|style)\b[\s\S]*?(<\/\1|$)|\{\{/g : TEMPLATE_OPENER);
  for (let match = openers.exec(text); match; match = openers.exec(text)) {
    const closer = CLOSERS.get(match[0]);
    if (closer === undefined || unclosed.has(closer)) continue;
    const close = text.indexOf(closer, openers.lastIndex);
    // A PHP file may end without closing its last tag.
    if (close === -1 && (closer !== "?>" || isHtml(syntax))) unclosed.add(closer);
    else {
      openers.lastIndex = close === -1 ? text.length : close + closer.length;
      (COMMENT_OPENER.test(match[0]) ? comments : expressions).push({ start: match.index, end: openers.lastIndex });
    }
  }
  // A tag that prints nothing, such as `{% if %}`, is no part of the word next to it.
  const silent = expressions.filter(({ start }) => SILENT_TAG.test(text.slice(start, start + 12)));
  const edges = silent.flatMap(({ start, end }) => [
    { start, end: start + 1 },
    { start: end - 1, end },
  ]);
  const masked = overwrite(overwrite(overwrite(text, expressions, HOLE), edges, " "), comments, " ");
  if (syntax !== "blade") return { text: syntax === "vue" ? masked : withoutSingleBraces(masked), expressions };
  const directives = [...masked.matchAll(BLADE_DIRECTIVE)].map(({ 0: all, index }) => ({
    start: index,
    end: index + all.length,
  }));
  return { text: overwrite(masked, directives, HOLE), expressions: [...expressions, ...directives] };
}

/** Neither a class nor an inline style has braces, so these are the expressions of a language such as Smarty or Riot. */
function withoutSingleBraces(text: string): string {
  return text.replace(/\s(class|style)="[^"{]*\{[^"]*"/g, (attribute) =>
    attribute.replace(/\{[^{}]*\}/g, ({ length }) => HOLE.repeat(length)),
  );
}

/**
 * Masks `{…}` in attributes. In Svelte it also stands in quoted values and in text. In Astro and MDX an
 * expression in text may hold more markup, so it is left for the HTML parser to find the tags in.
 */
function maskBraces(text: string, everywhere: boolean): Masked {
  const [expressions, comments]: [Span[], Span[]] = [[], []];
  let exhausted = false;
  const take = (start: number, into: Span[]): number => {
    const end = exhausted ? -1 : expressionEnd(text, start);
    exhausted = end === -1;
    if (!exhausted) into.push({ start, end });
    return exhausted ? start + 1 : end;
  };
  const after = (closer: string, from: number): number => {
    const close = text.indexOf(closer, from);
    return close === -1 ? text.length : close + closer.length;
  };
  const tagEnd = (from: number): number => {
    let quote = "";
    for (let at = from; at < text.length; ) {
      const character = text[at] ?? "";
      const opens = character === "{" || (character === "`" && quote === "");
      if (opens && (everywhere || quote === "")) at = take(at, expressions);
      else if (quote === "" && /^\s\/[/*]/.test(text.slice(at - 1, at + 2))) {
        const end = after(text[at + 1] === "/" ? "\n" : "*/", at + 2);
        comments.push({ start: at, end });
        at = end;
      } else if (character === ">" && quote === "") return at + 1;
      else {
        if (character === quote) quote = "";
        else if (quote === "" && (character === '"' || character === "'")) quote = character;
        at += 1;
      }
    }
    return text.length;
  };
  const marks = /<!--|<([a-zA-Z][\w.:-]*)|\{(\s*\/\*)?/g;
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    const { 0: mark, 1: tag, 2: comment, index } = match;
    if (mark === "<!--") marks.lastIndex = after("-->", index + 4);
    else if (tag) {
      const end = tagEnd(marks.lastIndex);
      const isRaw = (tag === "script" || tag === "style") && text[end - 2] !== "/";
      marks.lastIndex = isRaw ? after(`</${tag}`, end) : end;
    } else if (comment || everywhere) marks.lastIndex = take(index, comment ? comments : expressions);
  }
  // To an HTML parser the slash of `size={n}/>` would be a part of the value, and the tag would stay open.
  const lasts = expressions.flatMap(({ end }) => (text.startsWith("/>", end) ? { start: end - 1, end } : []));
  return { text: overwrite(overwrite(overwrite(text, expressions, HOLE), lasts, " "), comments, " "), expressions };
}
