import { Parser } from "htmlparser2";
import type { Problem, Span } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { Allowance, PastLimit } from "../limits.ts";

export interface Attribute extends Span {
  /** As written. */
  readonly name: string;
  /** Where the value stands, without its quotes. */
  readonly value: Span;
}

export interface Tag extends Span {
  readonly name: string;
  readonly attributes: readonly Attribute[];
  readonly parent: number;
  /** It stands in SVG or MathML, where a style element's content is markup and not raw text. */
  readonly foreign: boolean;
  /** Its own text, entities undecoded. */
  readonly texts: Span[];
  /** Where its content ends. */
  contentEnd: number;
}

const DEEPEST_MARKUP = 5000;

/** HTML §13.2.6.5: each ends SVG or MathML that was left open. The parser reads on as if it had not. */
const ENDS_FOREIGN =
  /^(b|big|blockquote|body|br|center|code|d[dlt]|div|em|embed|h[1-6r]|head|i|img|li|listing|menu|meta|nobr|[ou]l|p|pre|ruby|s|small|span|strong|strike|su[bp]|table|tt|u|var)$/;
const FORM = "f\ue000rm";
const RAW_TEXT = /^(style|script|textarea|xmp|iframe|noembed|noframes)$/;

export interface Tags {
  /** In source order, as spans. */
  readonly tags: readonly Tag[];
  /** Where a browser may find elements other than these. */
  readonly doubts: readonly Problem[];
}

/**
 * The elements of masked markup. To a browser `<app-icon />` is only a start tag, and so it is in a `page`. Angular, Blade
 * and Twig end it there, and so does a `template`. A `component` also keeps the case of its tags.
 */
export function parseTags({ text, locate }: Excerpt, kind: "page" | "template" | "component"): Tags {
  const isHtml = kind !== "component";
  const elements = new Allowance(250_000, "elements");
  const attributeCount = new Allowance(750_000, "attributes");
  const styling = new Allowance(4_000_000, "characters of class and style attributes");
  const tags: Tag[] = [];
  const doubts: Problem[] = [];
  let [isMisplaced, isLeftOpen] = [false, false];
  const open: number[] = [];
  let attributes: Attribute[] = [];
  let start = 0;
  const parser: Parser = new Parser(
    {
      onopentagname(): void {
        attributes = [];
        start = parser.startIndex;
      },
      onattribute(name: string, value: string, quote?: string | null): void {
        const end = parser.endIndex;
        attributeCount.use(1, locate(end));
        if (/class|style/i.test(name)) styling.use(value.length, locate(end));
        const valueEnd = quote ? end - 1 : end;
        attributes.push({
          name,
          start: parser.startIndex,
          end,
          value: { start: valueEnd - value.length, end: valueEnd },
        });
      },
      onopentag(written: string): void {
        const name = written === FORM ? "form" : written;
        const end = parser.endIndex + 1;
        const foreign = isHtml && parser.isInForeignContext();
        tags.push({ name, attributes, parent: open.at(-1) ?? -1, foreign, texts: [], start, end, contentEnd: end });
        isMisplaced ||= foreign && ENDS_FOREIGN.test(name);
        if ((isLeftOpen || (isMisplaced && foreign)) && RAW_TEXT.test(name))
          doubts.push({
            start: locate(start),
            reason: "it follows HTML inside SVG or MathML, so where it ends is not known",
          });
        open.push(tags.length - 1);
        // The parser's cost grows with the square of the depth.
        if (open.length > DEEPEST_MARKUP)
          throw new PastLimit(`its elements nest more than ${DEEPEST_MARKUP} deep`, locate(start));
        elements.use(1, locate(start));
        attributes = [];
      },
      ontext(): void {
        const tag = tags[open.at(-1) ?? -1];
        if (!tag) return;
        tag.contentEnd = parser.endIndex + 1;
        tag.texts.push({ start: parser.startIndex, end: tag.contentEnd });
      },
      oncomment(data: string): void {
        // To a browser this is a comment that ends at the first `>`.
        if (isHtml && /^\[CDATA\[[^>]*>[^<]*</.test(data))
          doubts.push({
            start: locate(parser.startIndex),
            reason: "it holds markup in a CDATA section, which is not read",
          });
      },
      onclosetag(name: string, isImplied: boolean): void {
        // A browser passes over some of the end tags that close it here.
        isLeftOpen ||= isHtml && isImplied && (name === "svg" || name === "math") && text[parser.endIndex - 1] !== "/";
        open.pop();
      },
    },
    {
      decodeEntities: false,
      lowerCaseTags: isHtml,
      lowerCaseAttributeNames: false,
      recognizeSelfClosing: kind !== "page",
    },
  );
  // The parser drops a form inside another, and the two branches of a template each open one.
  parser.end(text.replace(isHtml ? /(<\/?)form(?=[\s/>])/gi : /(<\/?)form(?=[\s/>])/g, `$1${FORM}`));
  return { tags, doubts };
}
