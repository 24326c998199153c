import { type DesignMd, foldTitle, KEEP_MARKER, rankOf, type Section, SPEC_MARKER } from "../../../model/design-md.ts";
import type { Span } from "../../../model/facts.ts";
import type { Frontmatter } from "../../frontmatter.ts";
import { linesOf, type Outline } from "./outline.ts";
import { colorsIn } from "./prose.ts";

/** Many a `design.md` is about software and not about looks. This tells the two apart, before any YAML is parsed. */

/** Sections that no architecture document has, unlike Overview, Layout or Components. */
const VISUAL = /^(colors|typography|brand and style|layout and spacing|elevation and depth)$/;
const LEGACY_VISUAL = /^(aesthetic direction|color|spacing)$/;
const LEGACY_OTHER = /^(product context|decisions log)$/;

const REFERENCE = /\{(colors|typography|rounded|spacing)\.[\w.-]+\}/;
const LENGTH = /[\s"':]-?[\d.]{1,12}(px|r?em)\b/;
const COLOR = /#[\da-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color-mix)\(|\bprimary["']?:/i;
/** A shade of a palette, as in `slate-900`, or a colour that is mixed or read from a variable. */
const NAMED_COLOR = /\b[a-z]+-[1-9]00\b|\b(color-mix|light-dark|var)\(/g;
/** A group's key, slips of the pen included, and what shows that the map under it holds tokens. */
const SIGNS: readonly (readonly [key: RegExp, content: RegExp])[] = [
  [/^colou?rs?$/i, COLOR],
  [/^typo\w+$/i, /\bfont-?(family|size|weight)["']?:/i],
  [/^(round(ed)?|spacings?)$/i, LENGTH],
  [/^components?$/i, /\b(backgroundColor|textColor|rounded)["']?:/],
];

/** How many token groups a block of YAML has. It goes by the text, so that invalid YAML is recognised too. */
function groupsIn(text: string, { start, end }: Span): number {
  const found = new Set<RegExp>();
  let [margin, content]: [number, RegExp | undefined] = [Infinity, undefined];
  for (const { line } of linesOf(text, start, end)) {
    const indent = line.search(/\S/);
    if (indent === -1 || line[indent] === "#") continue;
    if (indent <= margin) {
      margin = indent;
      const [, key = "", rest] = /^\s*["']?(\w+)["']?:[ \t]*(\S?)/.exec(line) ?? [];
      const opensMap = rest === "" || rest === "{" || rest === "#" || rest === "&";
      content = opensMap ? SIGNS.find(([pattern]) => pattern.test(key))?.[1] : undefined;
    } else if (line[indent] === "-") continue;
    if (content && (content.test(line) || REFERENCE.test(line))) found.add(content);
  }
  return found.size;
}

export interface Recognised {
  readonly form: DesignMd["form"];
  /** The YAML to read, the front matter first. */
  readonly blocks: readonly Span[];
  readonly strayFrontMatter?: Span | undefined;
}

/** Undefined for a document of another kind, and for a legacy file whose owner has chosen to keep it so. */
export function recognise(text: string, front: Frontmatter | undefined, outline: Outline): Recognised | undefined {
  if (text.startsWith(KEEP_MARKER)) return undefined;
  const sections = outline.headings.filter(({ level }) => level === 2);
  const visual = countOf(sections, VISUAL);
  const fenced = outline.fences.filter((fence) => /^ya?ml$/.test(fence.language) && groupsIn(text, fence) > 0);
  const head = front ? text.slice(front.start, front.end) : "";
  const isNamed = /^name:/m.test(head);
  // A program's design may have a section on colours, or a sample of its theme file, among many of its own.
  const known = sections.filter(({ title }) => rankOf(title) !== undefined).length;
  const followsFormat = visual > 1 || known * 2 > sections.length || sections.length === 0;
  const isMoreThanSample =
    fenced.reduce((total, fence) => total + groupsIn(text, fence), 0) > 1 &&
    fenced.some(({ start, end }) => /\bfontFamily:|\btextColor:/.test(text.slice(start, end)));
  const signs = [isNamed, visual > 0, fenced.length > 0, isMoreThanSample].filter(Boolean).length;
  const isSpec =
    head.startsWith(SPEC_MARKER) || (front !== undefined && groupsIn(text, front) > 0) || (followsFormat && signs > 1);
  if (isSpec) return { form: "spec", blocks: [...(front ? [front] : []), ...fenced] };
  const strayFrontMatter = front ? undefined : strayBlock(text, outline);
  if (strayFrontMatter) return { form: "prose", blocks: [], strayFrontMatter };
  const legacy = countOf(sections, LEGACY_VISUAL);
  if (!front && legacy > 0 && legacy + countOf(sections, LEGACY_OTHER) > 1) return { form: "legacy", blocks: [] };
  // Titles of one's own, such as "2. Color Palette & Roles", count only beside the values of a palette.
  const hasTitle = (title: RegExp): boolean => countOf(outline.headings, title) > 0;
  const isStyleGuide =
    hasTitle(/\b(colou?rs?|palette)\b/) &&
    hasTitle(/\b(typography|typefaces?|fonts?|type (scale|system))\b/) &&
    colorsIn(text).length + (text.match(NAMED_COLOR)?.length ?? 0) > 1;
  return visual > 1 || isStyleGuide ? { form: "prose", blocks: [] } : undefined;
}

function countOf(sections: readonly Section[], titles: RegExp): number {
  return new Set(sections.map(({ title }) => foldTitle(title)).filter((title) => titles.test(title))).size;
}

/** Tokens between the first two `---` lines, with something above them; or above the first, with no line to open them. */
function strayBlock(text: string, { fences: [fence] }: Outline): Span | undefined {
  const rules: Span[] = [];
  for (const { line, start, end } of linesOf(text, 0, fence?.start)) {
    if (line.trimEnd() === "---" && rules.push({ start, end }) === 2) break;
  }
  const [opening, closing] = rules;
  if (opening && /^\w+:/.test(text) && groupsIn(text, { start: 0, end: opening.start }) > 0)
    return { start: 0, end: 0 };
  return opening && closing && groupsIn(text, { start: opening.end, end: closing.start }) > 0 ? opening : undefined;
}
