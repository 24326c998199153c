import { frontmatterOf } from "../../frontmatter.ts";
import { COLOR_FUNCTIONS, type Color, parseColor } from "../../values/color.ts";
import { type Heading, linesOf, outlineOf } from "./outline.ts";

export interface WrittenColor {
  readonly written: string;
  readonly index: number;
  readonly color: Color;
}

/** A sentence, list item or table row, with the titles that it stands under. */
export interface Statement {
  readonly text: string;
  readonly under: string;
}

const LONGEST_LINE = 2000;
/** The last form is the bare `222 47% 11%` that a custom property holds for `hsl(var(--x))`. */
const COLOR = new RegExp(
  String.raw`#[\da-f]{3,8}(?![\w-])|\b(?:${[...COLOR_FUNCTIONS].join("|")})\([\w\s.,%/-]{1,80}\)|(?<![\w.(])([\d.]{1,7} [\d.]{1,6}% [\d.]{1,6}%)`,
  "gi",
);
/** What follows one of these in its sentence is ruled out. */
const NEGATION =
  /\b(no|not|never|nor|avoid\w*|don['\u2019]?t|without|instead of|rather than|replac(es|ing)|ban|prohibits?|forbids?)\b.*|[\u274c\u2717\u2718\u{1f6ab}].*/iu;
/** These rule out the whole of their sentence. */
const PROHIBITION =
  /\b(banned|forbidden|prohibited|overused|rejected|blacklist\w*|not (allowed|be used)|anti-?patterns?)\b/i;
const NEGATIVE_TITLE = /^\P{L}*(don['\u2019]?ts?|do not|never|no-gos?)\b|\b(avoid|anti-?\w+|not to)\b/iu;

/** The colours that a text writes out, in any notation but a bare name. */
export function colorsIn(text: string): WrittenColor[] {
  return [...text.matchAll(COLOR)].flatMap(({ 0: match, 1: channels, index }) => {
    const written = channels ? `hsl(${channels})` : match;
    const color = parseColor(written);
    return color ? [{ written, index, color }] : [];
  });
}

/** What the prose of a design document asks for. "Never use Inter" names a face, and records no choice of it. */
export function affirmedIn(text: string): Statement[] {
  const front = frontmatterOf(text);
  const from = front?.closed ? front.bodyStart : 0;
  const headings = new Map(outlineOf(text, from).headings.map((heading) => [heading.start, heading]));
  const isNegative = (title: string): boolean => NEGATIVE_TITLE.test(title) || PROHIBITION.test(title);
  const statements: Statement[] = [];
  let trail: Heading[] = [];
  /** A line such as `**Avoid:**`, which the list below it belongs to. */
  let label = "";
  for (const { line, start } of linesOf(text, from)) {
    const plain = line.slice(0, LONGEST_LINE).replace(/[*`]/g, "").trim();
    const heading = headings.get(start);
    if (heading) [trail, label] = [[...trail.filter(({ level }) => level < heading.level), heading], ""];
    else if (/^\S/.test(line) && !/^([-*+|]|\d+\.)\s/.test(line))
      label = plain.length < 40 || plain.endsWith(":") ? plain : "";
    const titles = [...trail.flatMap(({ level, title }) => (level > 1 ? title : [])), label];
    if (titles.some(isNegative)) continue;
    for (const sentence of plain.split(/[.;!] /)) {
      if (!PROHIBITION.test(sentence))
        statements.push({ text: sentence.replace(NEGATION, ""), under: titles.join(" ") });
    }
  }
  return statements;
}
