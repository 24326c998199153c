import { memoize, memoizeWeakly, unique } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { perCompany } from "../graph/packages.ts";

const KEY = [
  String.raw`(?<![\w$-])[A-Za-z][\w-]{0,60}(?=\s*:)`,
  String.raw`(?<=["'])[A-Za-z][\w-]{0,60}(?=["'])`,
  String.raw`(?=[a-z])(?<=[(,]\s*)[\w-]{1,61}(?=\s*[,){])`,
  String.raw`(?=[a-z])(?<=\bin\s+)[\w-]{1,61}`,
].join("|");
const [EVERY_KEY, KEY_HERE] = [new RegExp(KEY, "g"), new RegExp(KEY, "y")];
/** Listing every key takes about as long as this many searches for one. */
const MOST_SEARCHES = 50;

/** `color.textMuted` is `color-text-muted`. */
export const kebab: (text: string) => string = memoize((text: string): string =>
  text
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase(),
);

/** Tests for the keys, list items and one-word strings of code and data: what an expression in a name can stand for. */
const keysOf = perCompany(({ files }): ((phrase: string) => boolean) => {
  const sources = files.filter(({ format }) => format.reader !== "styles" || format.dialect !== "css");
  let searches = 0;
  let all: ReadonlySet<string> | undefined;
  return memoize((phrase: string): boolean => {
    searches += 1;
    if (searches <= MOST_SEARCHES) return sources.some(holdsKey(phrase));
    all ??= new Set(sources.flatMap(({ text }) => unique(text.match(EVERY_KEY) ?? []).map(kebab)));
    return all.has(phrase);
  });
});

/** Each answer is kept with its file, which the two sides of a change share. */
const holdsKey = memoize((phrase: string) => {
  const spellings = new RegExp(phrase.replaceAll("-", "[-_]*"), "gi");
  return memoizeWeakly(({ text }: SourceFile): boolean => {
    spellings.lastIndex = 0;
    for (let found = phrase && spellings.exec(text); found; found = spellings.exec(text)) {
      KEY_HERE.lastIndex = found.index;
      if (kebab(KEY_HERE.exec(text)?.[0] ?? "") === phrase) return true;
    }
    return false;
  });
});

/**
 * Whether code that builds names from this template may build this one. What stands for a closing expression must
 * be made of the project's own keys, or `--${key}` in one file would vouch for every name in all of them.
 */
export function mayBuild(template: string, name: string, analysis: Analysis, from: SourceFile): boolean {
  const [first = "", ...pieces] = template.split(/\ue000+/);
  const last = pieces.pop() ?? "";
  if (!name.startsWith(first) || !name.endsWith(last) || name.length < first.length + last.length) return false;
  let at = first.length;
  for (const piece of pieces) {
    const found = name.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return last.length > 2 || isMadeOfKeys(kebab(name.slice(at, name.length - last.length)), keysOf(analysis, from));
}

function isMadeOfKeys(text: string, isKey: (phrase: string) => boolean): boolean {
  const words = text.split("-").slice(0, 12);
  const continuesAt: (from: number) => boolean = memoize((from: number): boolean => {
    for (let to = from + 1; to <= words.length; to += 1) {
      const phrase = words.slice(from, to).join("-");
      if ((/^\d/.test(phrase) || isKey(phrase)) && continuesAt(to)) return true;
    }
    return from === words.length;
  });
  return continuesAt(0);
}

export function isTemplate(name: string): boolean {
  return name.includes(HOLE);
}
