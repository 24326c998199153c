import type { Element } from "../../model/facts.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { isApp } from "../elements/unwritten.ts";
import { entryOfPackage } from "../graph/entries.ts";
import { appsShipping, librariesOf, type Package } from "../graph/packages.ts";
import { linksOf } from "../scripts/programs.ts";
import { SWITCHER } from "./switches.ts";

/** Tailwind's variant is no word for a theme: it only waits for one. */
const THEME_WORD = /theme|dark(?![:\w/-])|dark-?mode|colou?r-?(mode|scheme)/i;
const WRITES_TO_ELEMENT =
  /\.classList\.(add|toggle|replace)|\.(className|dataset\.\w+) = |\b(setAttribute|(add|toggle)Class)\(|(html|body)Attr/;
/** An attribute whose value is an expression, with the start of that. */
const BOUND_ATTRIBUTE = /(\b(class|className|data-[\w-]+)=\{|[:[](class|attr\.|data-)|\bclass:).{0,120}/g;
/** Its hook does nothing without its provider, and shadcn's toaster calls it in every app. */
const NEEDS_PROVIDER = "next-themes";

function maySwitch(analysis: Analysis, file: SourceFile): boolean {
  const { text } = file;
  if (SWITCHER.test(text)) return true;
  if (!THEME_WORD.test(text)) return false;
  if (WRITES_TO_ELEMENT.test(text) || text.match(BOUND_ATTRIBUTE)?.some((bound) => THEME_WORD.test(bound))) return true;
  return linksOf(analysis, file)
    .flatMap(({ imports }) => Object.entries(imports))
    .some(([local, { specifier, name }]) =>
      specifier === NEEDS_PROVIDER ? name !== "useTheme" : THEME_WORD.test(local),
    );
}

/** An expression, in any language of templates, gives it a class or an attribute. */
function isFilledIn({ classes, attributes }: Element): boolean {
  const marks = Object.entries(attributes).filter(([name]) => /^(data-|\W)/.test(name));
  return /[\ue000{%]/.test([...classes, ...marks].join());
}

/** Whether an app writes its own page and has nothing that could switch a theme on, as when a starter left `.dark` behind. */
export const hasNoSwitch = query((analysis, own: Package): boolean => {
  if (!isApp(analysis, own) || appsShipping(analysis, own).length > 0) return false;
  if (librariesOf(analysis, own).some((name) => name !== NEEDS_PROVIDER && THEME_WORD.test(name))) return false;
  const entry = entryOfPackage(analysis, own);
  const files = analysis.files.filter((file) => isProduct(file) && file.format.reader !== "styles" && entry.load(file));
  const roots = files.flatMap(({ facts }) => facts.elements.filter(({ tag }) => /^(html|body)$/i.test(tag)));
  return roots.length > 0 && !roots.some(isFilledIn) && !files.some((file) => maySwitch(analysis, file));
});
