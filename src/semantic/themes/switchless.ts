import { memoize } from "../../model/collections.ts";
import type { Element } from "../../model/facts.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { isApp } from "../elements/unwritten.ts";
import { entryOfPackage } from "../graph/entries.ts";
import { appsShipping, librariesOf, type Package } from "../graph/packages.ts";
import { moduleNamed } from "../scripts/components.ts";
import { linksOf } from "../scripts/programs.ts";
import { marksRoot } from "./switches.ts";

/** Tailwind's variant is no word for a theme: it only waits for one. */
const THEME_WORD = /theme|dark(?![:\w/-])|dark-?mode|colou?r-?(mode|scheme)/i;
/** How a script or a template gives an element a key of each kind, with the start of the value. */
const WRITES = {
  class:
    /(?:\.classList\.(?:add|toggle|replace)\(|\.className = |\b(?:add|toggle)Class\(|\bsetAttribute\(["']class["'],)(.{0,120})/g,
  attribute: /(?:\.dataset\.\w+ = |\bsetAttribute\((?:["'][\w-]+["'],)?)(.{0,120})/g,
} as const;
const BINDS = {
  class: /(?:\bclass(?:Name)?=\{|[:[]class|\bclass:).{0,120}/g,
  attribute: /(?:\bdata-[\w-]+=\{|[:[](?:attr\.|data-)).{0,120}/g,
} as const;
const DRESSES_ROOT = /(html|body)Attr/;
/** Its hook does nothing without its provider, and shadcn's toaster calls it in every app. */
const NEEDS_PROVIDER = "next-themes";

type Kind = keyof typeof WRITES;

/** A class such as `slide-theme` is written out, and is no word of the expression around it. */
function namesTheme(bound: string): boolean {
  return THEME_WORD.test(bound.replace(/(?<=["'` ])\w+(-\w+)+(?=["'` ])/g, ""));
}

function maySwitch(analysis: Analysis, file: SourceFile, kind: Kind): boolean {
  const { text } = file;
  if (marksRoot(text)) return true;
  if (!THEME_WORD.test(text)) return false;
  const mayBeKey = ([, value = ""]: RegExpMatchArray): boolean =>
    !/^\s*(["'])[\w -]*\1\s*[);]/.test(value) || THEME_WORD.test(value);
  if (
    DRESSES_ROOT.test(text) ||
    [...text.matchAll(WRITES[kind])].some(mayBeKey) ||
    text.match(BINDS[kind])?.some(namesTheme)
  )
    return true;
  // What the project's own modules do is seen in them.
  return linksOf(analysis, file)
    .flatMap(({ imports }) => Object.entries(imports))
    .some(([local, { specifier = "", name }]) =>
      specifier === NEEDS_PROVIDER
        ? name !== "useTheme"
        : THEME_WORD.test(local) && !moduleNamed(analysis, file, specifier),
    );
}

/** An expression, in any language of templates, gives it a class or an attribute. */
function isFilledIn({ classes, attributes }: Element): boolean {
  const marks = Object.entries(attributes).filter(([name]) => /^(data-|\W)/.test(name));
  return /[\ue000{%]/.test([...classes, ...marks].join());
}

const lacksSwitchOf = query((analysis, own: Package) =>
  memoize((kind: Kind): boolean => {
    if (!isApp(analysis, own) || appsShipping(analysis, own).length > 0) return false;
    if (librariesOf(analysis, own).some((name) => name !== NEEDS_PROVIDER && THEME_WORD.test(name))) return false;
    const entry = entryOfPackage(analysis, own);
    const files = analysis.files.filter(
      (file) => isProduct(file) && file.format.reader !== "styles" && entry.load(file),
    );
    const roots = files.flatMap(({ facts }) => facts.elements.filter(({ tag }) => /^(html|body)$/i.test(tag)));
    return roots.length > 0 && !roots.some(isFilledIn) && !files.some((file) => maySwitch(analysis, file, kind));
  }),
);

/** Whether an app writes its own page and has nothing that could put these keys on it, as when a starter left `.dark` behind. */
export function hasNoSwitch(analysis: Analysis, own: Package, keys: readonly string[]): boolean {
  return keys.every((key) => lacksSwitchOf(analysis, own)(key.startsWith(".") ? "class" : "attribute"));
}
