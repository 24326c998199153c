import { Parser } from "htmlparser2";
import type { Span } from "../../model/facts.ts";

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
  /** Its own text, entities undecoded. */
  readonly texts: Span[];
  /** Where its content ends. */
  contentEnd: number;
}

const DEEPEST_MARKUP = 5000;

/** The elements of masked markup in source order, as spans. */
export function parseTags(text: string, isHtml: boolean): Tag[] {
  const tags: Tag[] = [];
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
        const valueEnd = quote ? end - 1 : end;
        attributes.push({
          name,
          start: parser.startIndex,
          end,
          value: { start: valueEnd - value.length, end: valueEnd },
        });
      },
      onopentag(name: string): void {
        const end = parser.endIndex + 1;
        tags.push({ name, attributes, parent: open.at(-1) ?? -1, texts: [], start, end, contentEnd: end });
        open.push(tags.length - 1);
        // The parser's cost grows with the square of the depth.
        if (open.length > DEEPEST_MARKUP) throw new RangeError("elements nest too deeply");
        attributes = [];
      },
      ontext(): void {
        const tag = tags[open.at(-1) ?? -1];
        if (!tag) return;
        tag.contentEnd = parser.endIndex + 1;
        tag.texts.push({ start: parser.startIndex, end: tag.contentEnd });
      },
      onclosetag(): void {
        open.pop();
      },
    },
    { decodeEntities: false, lowerCaseTags: isHtml, lowerCaseAttributeNames: false, recognizeSelfClosing: !isHtml },
  );
  parser.end(text);
  return tags;
}
