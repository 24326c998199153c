import { type Box, cascading, perBox } from "./box.ts";
import { emsOf } from "./lengths.ts";
import { CHOSEN_VALUE, TRANSLATION } from "./libraries.ts";

/** Their content is not the page's copy. */
const UNREAD = /^(head|title|script|style|svg|noscript|option|textarea|math|canvas|video|audio)$/;
const SCREEN_READER_ONLY = /^(sr-?only|visually-?hidden|screen-?reader)/i;
const CODE = /^(pre|code|kbd|samp|var)$/;
const INLINE = /^(a|abbr|b|br|cite|code|em|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u)$/;
const PROSE_TAG = /^(body|p|li|dd|blockquote|article|main)$/;
const PROSE_NAME = /(^|[-_])(prose|body|copy|paragraph|description|lead|article|content)$/i;
const EXPRESSION = /\ue000+|\{[^{}]*\}?|^[^{}]*\}|\}/g;
const ONLY_MARKUP = /^\{([\w.?]*\.)?(children|slot|icon|svg|\w*(Icon|Svg|Element|Component))\}$|=>|&&/;
/** Vue, vue-i18n, Alpine, Thymeleaf, Angular and i18next fill an element with text by these. */
const TEXT_DIRECTIVES = ["v-text", "v-t", "x-text", "th:text", "innertext", "textcontent", "data-i18n"];
/** These fill it with markup, which may be words or a picture. */
const MARKUP_DIRECTIVES = ["v-html", "x-html", "set:html", "innerhtml", "dangerouslysetinnerhtml"];
/** Stands for the length of prose that is filled in later. */
const A_PARAGRAPH = 200;
const MOST_DESCENDANTS = 400;

export const isHeading = ({ is }: Box): boolean => /^h[1-6]$/.test(is.tag);
/** A component whose elements could not be followed. */
export const isComponent = ({ is }: Box): boolean => is.element !== undefined && is.tag === "";

/** Whether the box or an ancestor passes the test. */
export function within(test: (box: Box) => boolean): (box: Box) => boolean {
  return cascading((box: Box, above: boolean | undefined): boolean => above === true || test(box));
}

export const isUnread = within(
  ({ is }) =>
    UNREAD.test(is.tag) || [...is.classes, is.element?.tag ?? ""].some((name) => SCREEN_READER_ONLY.test(name)),
);
export const isInCode = within(({ is }) => CODE.test(is.tag));
export const isInHeading = within(isHeading);

/** What a box is called, for the tests that go by names: its tag, its role, and those classes that are no utilities. */
export const namesOf = perBox(({ is, via, matches }: Box): string => {
  const { element, classes, label } = is;
  if (!element) return label.replace(/:not\([^)]*\)/g, "");
  const utilities = new Set(
    matches.flatMap(({ block }) =>
      block.element === undefined ? [] : block.declarations.map(({ utility }) => utility?.name),
    ),
  );
  const own = classes.filter((name) => !utilities.has(name) && !/[:[]/.test(name));
  const { id = "", role = "" } = element.attributes;
  return `${element.tag} ${role} ${id} ${own.join(" ")} ${via ? label : ""}`;
});

/** The words that are written in the element itself, without its expressions. */
export function ownText({ is, via }: Box): string {
  const text = via?.pseudoElement ? "" : (is.element?.text ?? "");
  return /[\ue000{}]/.test(text) ? text.replace(EXPRESSION, " ").trim() : text;
}

/** Whether the element shows text of its own, written or filled in. */
export function hasText(box: Box): boolean {
  const { tag = "", text = "", attributes = {} } = (!box.via?.pseudoElement && box.is.element) || {};
  const isWritten = /[\p{L}\p{N}\ue000]/u.test(text) && !ONLY_MARKUP.test(text);
  // HTML's own `translate` says yes or no, and that of ngx-translate names a message.
  const isTranslated =
    !/^(yes|no|)$/.test(attributes.translate ?? "") || (box.is.tag === "slot" && TRANSLATION.test(tag));
  const isFilledIn =
    (CHOSEN_VALUE.test(tag) && box.children.length === 0) || TEXT_DIRECTIVES.some((name) => name in attributes);
  return (isWritten || isTranslated || isFilledIn) && !isUnread(box);
}

export function isGivenMarkup({ is: { element } }: Box): boolean {
  return element !== undefined && MARKUP_DIRECTIVES.some((name) => name in element.attributes);
}

/** The box and what is inside it, nearest first, up to a bound that keeps nested questions linear. */
export function subtreeOf(box: Box, most: number = MOST_DESCENDANTS): Box[] {
  const boxes = [box];
  for (const { children } of boxes)
    for (let at = 0; at < children.length && boxes.length < most; at += 1) boxes.push(children[at] as Box);
  return boxes;
}

/** The written words of the box and of its first descendants. */
export function textOf(box: Box): string {
  const parts = subtreeOf(box, 30).filter((each) => !isUnread(each));
  return parts.map(ownText).join(" ").replace(/\s+/g, " ").trim();
}

/** How many characters run on in the box. A rule for paragraphs, and a paragraph that is filled in, count as long. */
export function runLength(box: Box): number {
  const { element, tag, classes } = box.is;
  if (box.via?.pseudoElement) return 0;
  if (!element) return PROSE_TAG.test(tag) || classes.some((name) => PROSE_NAME.test(name)) ? A_PARAGRAPH : 0;
  if (!hasText(box)) return 0;
  if (tag === "p" && /desc|body|content|summary|excerpt|quote|answer/i.test(/\{.*\}/.exec(element.text)?.[0] ?? ""))
    return A_PARAGRAPH;
  const inline = box.children.filter(({ is }) => INLINE.test(is.tag));
  return inline.reduce((total, child) => total + ownText(child).length, ownText(box).length);
}

export function isCapitals(box: Box): boolean {
  if (box.inherited("text-transform")?.value === "uppercase") return true;
  const text = textOf(box);
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function weightOf(box: Box): number {
  const isBoldTag = /^(b|strong|th)$/.test(box.is.tag) || (isInHeading(box) && !box.scope.isReset);
  const value = (isBoldTag ? box.computed("font-weight") : box.inherited("font-weight"))?.value;
  return value?.startsWith("bold") ? 700 : Number(value) || (isBoldTag && value === undefined ? 700 : 400);
}

/** Letter spacing in ems. */
export function trackingOf(box: Box): number {
  const declared = box.inherited("letter-spacing");
  return (declared && emsOf(box, declared)) ?? 0;
}
