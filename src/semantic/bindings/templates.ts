import { memoize, unique } from "../../model/collections.ts";
import { nameOf } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { kebab } from "./names.ts";

/** The keys, list items and one-word strings of code and data: what an expression in a name can stand for. */
const KEY = new RegExp(
  [
    String.raw`(?<![\w$-])[A-Za-z][\w-]{0,60}(?=\s*:)`,
    String.raw`(?<=["'])[A-Za-z][\w-]{0,60}(?=["'])`,
    String.raw`(?=[a-z])(?<=[(,]\s*)[\w-]{1,61}(?=\s*[,){])`,
    String.raw`(?=[a-z])(?<=\bin\s+)[\w-]{1,61}`,
  ].join("|"),
  "g",
);
const MOST_WORDS = 12;
/** An ending shorter than this says too little about the name. */
const TELLING_ENDING = 3;

const keysOf = query(({ files }: Analysis): ReadonlySet<string> => {
  const written = new Set<string>();
  for (const { role, format, text } of files) {
    const isPlainCss = format.reader === "styles" && format.dialect === "css";
    if (role !== "test" && !isPlainCss) for (const key of text.match(KEY) ?? []) written.add(key);
  }
  return new Set([...written].map(kebab));
});

/**
 * Whether code that builds names from this template may build this one. What stands for a closing expression must
 * be made of the project's own keys, or `--${key}` in one file would vouch for every name in all of them.
 */
export function mayBuild(analysis: Analysis, template: string, name: string): boolean {
  const [first = "", ...pieces] = template.split(/\ue000+/);
  const last = pieces.pop() ?? "";
  if (!name.startsWith(first) || !name.endsWith(last) || name.length < first.length + last.length) return false;
  let at = first.length;
  for (const piece of pieces) {
    const found = name.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return last.length >= TELLING_ENDING || isMadeOf(keysOf(analysis), kebab(name.slice(at, name.length - last.length)));
}

function isMadeOf(keys: ReadonlySet<string>, text: string): boolean {
  const words = text.split("-").slice(0, MOST_WORDS);
  const continuesAt: (from: number) => boolean = memoize((from: number): boolean => {
    for (let to = from + 1; to <= words.length; to += 1) {
      const phrase = words.slice(from, to).join("-");
      if ((/^\d/.test(phrase) || keys.has(phrase)) && continuesAt(to)) return true;
    }
    return from === words.length;
  });
  return continuesAt(0);
}

const sheetNames = query(
  ({ files }: Analysis) =>
    new Set(files.flatMap(({ path, format }) => (format.reader === "styles" ? nameOf(path) : []))),
);

/** A script that writes a stylesheet which is there to be read. The stylesheet says what it sets, and it sets nothing. */
export const hasCommittedOutput = query((analysis: Analysis, { facts, text }: SourceFile): boolean => {
  const writesFiles = facts.imports.some(({ specifier }) => /^(node:)?fs(\/promises|-extra)?$/.test(specifier));
  const named =
    writesFiles || /\bwriteFile/.test(text) ? unique(text.match(/[\w.-]{1,100}\.(s?css|less)\b/g) ?? []) : [];
  return named.some((name) => sheetNames(analysis).has(name));
});
