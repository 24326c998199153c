import { append } from "../../model/collections.ts";
import type { Element } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { follow, type Load } from "./loads.ts";
import { moduleOf } from "./module-graph.ts";
import { packageOf } from "./packages.ts";

/** A whole HTML document, with what its links and scripts lead to. */
export interface Page {
  readonly file: SourceFile;
  readonly loads: ReadonlyMap<SourceFile, Load>;
  /**
   * `static`: it loads just that. `bundled`: a bundler follows its modules, and may add what no import shows.
   * `open`: a server or a build fills it in. `bare`: it has content and links nothing, as an e-mail does.
   */
  readonly kind: "static" | "bundled" | "open" | "bare";
}

/** A server's tag that may bring in another template, and so any stylesheet. */
const INCLUDES =
  /\{%-?\s*(include|extends|block|render)|\{\{[->\s]*(template|partial|block|yield|>)|<%[^%]{0,200}(render|yield|include|stylesheet|javascript|vite|head)|<\?(php|=)|@(include|extends|yield|vite)|%sveltekit\./;

/** Of the elements of a page that only holds an app, with its head and a splash screen. */
const LARGEST_SHELL = 40;

/** HTML, or a server's template for it. */
export function isPlainHtml({ format }: SourceFile): boolean {
  return format.reader === "markup" && /^(html|template|blade)$/.test(format.syntax);
}

export function isWholeDocument({ facts, text }: SourceFile): boolean {
  return /^\s*<!doctype html/i.test(text) || facts.elements.some(({ tag }) => /^(html|head|body)$/.test(tag));
}

/** A mail, a printout or an error page carries its styles in it. */
export function carriesItsStyles({ facts: { elements } }: SourceFile): boolean {
  const isLink = ({ tag, attributes: { rel, href = "" } }: Element): boolean =>
    tag === "link" && rel === "stylesheet" && !/^(https?:)?\/\//.test(href);
  return elements.some(({ tag }) => tag === "style") && !elements.some(isLink);
}

/** It has its own content and styles, so a script of its that cannot be followed need not be the app's bundle. */
export const mayStandAlone = query(
  (analysis, file: SourceFile): boolean =>
    isPlainHtml(file) &&
    isWholeDocument(file) &&
    file.facts.elements.length > LARGEST_SHELL &&
    carriesItsStyles(file) &&
    !isFilledIn(analysis, file),
);

/** A server puts its views in a layout: the one that asks for stylesheets, and not a mail's. */
export const isLayoutOfViews = query((analysis, file: SourceFile): boolean => {
  if (file.format.reader !== "markup" || file.format.syntax === "html") return false;
  const isOther = (other: SourceFile): boolean =>
    other !== file && isProduct(other) && isPlainHtml(other) && isWholeDocument(other);
  return /stylesheet|\bvite/.test(file.text) || !packageOf(analysis, file).files.some(isOther);
});

function isFilledIn(analysis: Analysis, file: SourceFile): boolean {
  const { text, facts } = file;
  const head = facts.elements.find(({ tag }) => tag === "head");
  // A block or some code outside its head brings such a page no more, nor does the view in a mail's layout.
  if (head && carriesItsStyles(file)) {
    const inHead = text.slice(head.start, text.search(/<\/head>|<body|$/i));
    const idle = isLayoutOfViews(analysis, file) ? /\bblock\b|<\?/g : /\b(block|yield)\b|<\?/g;
    return INCLUDES.test(inHead) || INCLUDES.test(text.replace(idle, ""));
  }
  return INCLUDES.test(text) || head?.text.includes(HOLE) === true;
}

/** A page and the stylesheets that it has before any script runs. Undefined for another file, or where a server adds to them. */
export const sheetsOfPage = query((analysis, page: SourceFile): ReadonlySet<SourceFile> | undefined => {
  const isOpenLink = ({ tag, attributes: { rel, href } }: Element): boolean =>
    tag === "link" && rel === "stylesheet" && href?.includes(HOLE) === true;
  if (
    !isPlainHtml(page) ||
    !isWholeDocument(page) ||
    isFilledIn(analysis, page) ||
    page.facts.elements.some(isOpenLink)
  )
    return undefined;
  const linked = new Set([page]);
  for (const file of linked)
    for (const { target } of moduleOf(analysis, file).edges) if (target.format.reader === "styles") linked.add(target);
  return linked;
});

function kindOf(analysis: Analysis, file: SourceFile, loads: Page["loads"]): Page["kind"] {
  const { elements } = file.facts;
  if (isFilledIn(analysis, file) || [...loads.keys()].some((each) => moduleOf(analysis, each).isOpen)) return "open";
  const scripts = [...loads.keys()].filter((each) => each !== file && each.format.reader !== "styles");
  if (scripts.some(({ facts, role }) => role !== "vendored" && facts.imports.length > 0)) return "bundled";
  if (loads.size > 1) return "static";
  // A page that shows nothing and loads nothing is the shell of an app that a build injects.
  return elements.some(({ tag, text }) => text !== "" && !/^(title|noscript)$/.test(tag)) ? "bare" : "open";
}

const pages = query((analysis): readonly Page[] =>
  analysis.files.flatMap((file) => {
    if (!isPlainHtml(file) || !isProduct(file) || !isWholeDocument(file)) return [];
    const loads = new Map<SourceFile, Load>();
    follow(analysis, file, "always", loads);
    return [{ file, loads, kind: kindOf(analysis, file, loads) }];
  }),
);

const pagesByFile = query((analysis): ReadonlyMap<SourceFile, readonly Page[]> => {
  const byFile = new Map<SourceFile, Page[]>();
  for (const page of pages(analysis)) for (const file of page.loads.keys()) append(byFile, file, page);
  return byFile;
});

export function pagesLoading(analysis: Analysis, file: SourceFile): readonly Page[] {
  return pagesByFile(analysis).get(file) ?? [];
}

const looseFiles = query((analysis): ReadonlySet<SourceFile> => {
  const loose = new Set(analysis.files.filter((file) => isProduct(file) && !pagesByFile(analysis).has(file)));
  for (const file of loose) for (const { target } of moduleOf(analysis, file).edges) loose.add(target);
  return loose;
});

/** Whether something that is no known page may load the file. */
export function isLoose(analysis: Analysis, file: SourceFile): boolean {
  return !pagesByFile(analysis).has(file) || looseFiles(analysis).has(file);
}
