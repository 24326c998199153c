import { memoize } from "../model/collections.ts";
import { HOLE } from "../model/message.ts";
import { perRoot } from "./packages.ts";
import type { Project, SourceFile } from "./project.ts";

const KEY =
  /(?<![\w$-])([A-Za-z][\w-]{0,60})(?=\s*:)|["']([A-Za-z][\w-]{0,60})["']|[(,]\s*([a-z][\w-]{0,60})(?=\s*[,){])|\bin\s+([a-z][\w-]{0,60})/g;

/** `color.textMuted` is `color-text-muted`. */
export const kebab: (text: string) => string = memoize((text: string): string =>
  text
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase(),
);

/** The keys, list items and one-word strings of the root's code and data: what an expression in a name can stand for. */
const keysOf = perRoot(({ visible, hosts }): ReadonlySet<string> => {
  const keys = new Set<string>();
  for (const { format, text } of [...visible, ...hosts]) {
    if (format.reader === "styles" && format.dialect === "css") continue;
    for (const match of text.matchAll(KEY)) keys.add(match[1] ?? match[2] ?? match[3] ?? match[4] ?? "");
  }
  return new Set([...keys].map(kebab));
});

/**
 * Whether code that builds names from this template may build this one. What stands for a closing expression must
 * be made of the project's own keys, or `--${key}` in one file would vouch for every name in all of them.
 */
export function mayBuild(template: string, name: string, project: Project, from: SourceFile): boolean {
  const [first = "", ...pieces] = template.split(/\ue000+/);
  const last = pieces.pop() ?? "";
  if (!name.startsWith(first) || !name.endsWith(last) || name.length < first.length + last.length) return false;
  let at = first.length;
  for (const piece of pieces) {
    const found = name.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return last.length > 2 || isMadeOfKeys(kebab(name.slice(at, name.length - last.length)), keysOf(project, from));
}

function isMadeOfKeys(text: string, keys: ReadonlySet<string>): boolean {
  const words = text.split("-").slice(0, 12);
  const reachable = new Set([0]);
  for (const from of reachable) {
    for (let to = from + 1; to <= words.length; to += 1) {
      const phrase = words.slice(from, to).join("-");
      if (keys.has(phrase) || /^\d/.test(phrase)) reachable.add(to);
    }
  }
  return reachable.has(words.length);
}

export function isTemplate(name: string): boolean {
  return name.includes(HOLE);
}
