import type { DesignMd, RepeatedKey, YamlFault } from "../../../model/design-md.ts";
import { code } from "../../../model/message.ts";
import { type Frontmatter, frontmatterOf } from "../../frontmatter.ts";
import { distinct, readEntries } from "./entries.ts";
import { outlineOf } from "./outline.ts";
import { recognise } from "./recognition.ts";

const UNCLOSED: YamlFault = {
  start: 0,
  end: 3,
  cause: "its front matter is never closed",
  remedy: `write a line of ${code("---")} after the last token`,
};

/** Undefined for a file that only shares the name, such as the design document of a program. */
export function readDesignMd(text: string): DesignMd | undefined {
  const front = frontMatterIn(text);
  const outline = outlineOf(text, front?.bodyStart ?? 0);
  const recognised = recognise(text, front, outline);
  if (!recognised) return undefined;
  const { form, strayFrontMatter } = recognised;
  const blocks = recognised.blocks.map((block) => readEntries(text, block));
  const repeats: RepeatedKey[] = blocks.flatMap((block) => block.repeats);
  const entries = distinct(
    blocks.flatMap((block) => block.entries),
    true,
    repeats,
  );
  const faults = form === "spec" && front?.closed === false ? [UNCLOSED] : blocks.flatMap(({ fault }) => fault ?? []);
  const sections = outline.headings.flatMap(({ level, ...section }) => (level === 2 ? [section] : []));
  return { form, entries, sections, faults, repeats, strayFrontMatter };
}

/** Front matter that lacks its closing line ends at the first heading or fence, and not with the file. */
function frontMatterIn(text: string): Frontmatter | undefined {
  const front = frontmatterOf(text);
  if (!front || front.closed) return front;
  const body = text.search(/^(##+ |```|~~~)/m);
  return body === -1 ? front : { ...front, end: body, bodyStart: body };
}
