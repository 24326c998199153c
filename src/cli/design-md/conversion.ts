import { groupBy } from "../../model/collections.ts";
import { foldTitle, rankOf, SCHEMA_KEYS, SECTIONS } from "../../model/design-md.ts";
import { frontmatterOf } from "../../syntax/frontmatter.ts";
import { readEntries } from "../../syntax/tokens/design-md/entries.ts";
import { type Heading, outlineOf } from "../../syntax/tokens/design-md/outline.ts";
import { fromProse } from "./from-prose.ts";
import type { Sheet } from "./sheet.ts";

interface Part {
  readonly title: string;
  readonly body: string;
}

/** The legacy headings, with the section of the format that each belongs in. */
const HOMES: ReadonlyMap<string, string> = new Map([
  ["product context", "Overview"],
  ["aesthetic direction", "Overview"],
  ["color", "Colors"],
  ["colour", "Colors"],
  ["colours", "Colors"],
  ["spacing", "Layout"],
]);

/** Adds the tokens that the prose states, and puts its sections in the format's order. `text` has LF line ends. */
export function convert(text: string, fallbackName: string): { text: string; sheet: Sheet } {
  const found = frontmatterOf(text);
  const front = found?.closed ? found : undefined;
  const prose = withInertExamples(text.slice(front?.bodyStart ?? 0));
  const { headings } = outlineOf(prose, 0);
  const tops = headings.filter(({ level }) => level === 2);
  const parts = tops.map(
    (heading, index): Part => ({
      title: heading.title,
      body: prose.slice(endOf(heading, prose), tops[index + 1]?.start),
    }),
  );
  const sheet = fromProse(parts);
  const title = headings.find(({ level }) => level === 1)?.title.replace(/^design( system|\.md)?\s*([—–:-]\s*|$)/i, "");
  const homeOf = ({ title: own }: Part): number | string => rankOf(HOMES.get(foldTitle(own)) ?? own) ?? foldTitle(own);
  const order = (home: number | string): number => (typeof home === "number" ? home : SECTIONS.length);
  const sections = [...groupBy(parts, homeOf)]
    .sort(([a], [b]) => order(a) - order(b))
    .map(([home, own]) => sectionOf(home, own));
  const body = [prose.slice(0, tops[0]?.start), ...sections].map((piece) => piece.replace(/^\n+/, "").trimEnd());
  const frontMatter = sheet.frontMatter(title || fallbackName, front && text.slice(front.start, front.end));
  return { text: `${frontMatter}\n${body.filter((piece) => piece !== "").join("\n\n")}\n`, sheet };
}

/** Past a heading, and its underline if it has one. */
function endOf({ start, end }: Heading, text: string): number {
  if (text.slice(start, end).trimStart().startsWith("#")) return end;
  const next = text.indexOf("\n", end + 1);
  return next === -1 ? text.length : next;
}

/** A part that is the section under another name becomes it. The others keep their titles, one level down. */
function sectionOf(home: number | string, parts: readonly Part[]): string {
  const own = parts.find(
    ({ title }) => typeof home === "string" || rankOf(title) === home || /^colou?rs?$/i.test(title),
  );
  const title =
    own && (typeof home === "string" || rankOf(own.title) === home) ? own.title : SECTIONS[Number(home)]?.[0];
  const others = parts.filter((part) => part !== own).map((part) => `### ${part.title}${demoted(part.body).trimEnd()}`);
  return [`## ${title}${own?.body.trimEnd() ?? ""}`, ...others].join("\n\n");
}

function demoted(body: string): string {
  const marks = outlineOf(body, 0).headings.flatMap(({ level, start }) =>
    level > 2 && level < 6 ? [body.indexOf("#", start)] : [],
  );
  return [0, ...marks].map((from, index) => body.slice(from, marks[index])).join("#");
}

/** The format's tools merge every `yaml` fence with the tokens, and give up on one that clashes or does not parse. */
function withInertExamples(prose: string): string {
  const taken = new Set(SCHEMA_KEYS);
  let [result, from] = ["", 0];
  for (const fence of outlineOf(prose, 0).fences) {
    if (!/^ya?ml$/.test(fence.language)) continue;
    const { entries, fault } = readEntries(prose, fence);
    const clashes = fault !== undefined || entries.some(({ key }) => taken.has(key));
    for (const { key } of entries) taken.add(key);
    const opening = prose.lastIndexOf("\n", fence.start - 2) + 1;
    if (!clashes) continue;
    result += prose.slice(from, opening) + prose.slice(opening, fence.start).replace(/ya?ml/i, "text");
    from = fence.start;
  }
  return result + prose.slice(from);
}
