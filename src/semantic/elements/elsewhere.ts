import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import { importersIn } from "../graph/module-graph.ts";
import { librariesOf, packageOf } from "../graph/packages.ts";
import { isPlainHtml } from "../graph/pages.ts";
import { libraryOf } from "../scripts/components.ts";

/** They draw a picture, a mail or a native screen. */
const DRAWS_ELSEWHERE = /(react|jsx|vue|svelte)-email|react-native|@react-pdf|@vercel\/og|next\/og|^satori|^ink$/;
/** What is written only for mail programs. */
const FOR_MAIL = /<!--\[if (gte )?mso|\bmso-[a-z-]+:|x-apple-disable-message|<table[^>]* cellpadding=/i;

const drawsElsewhere = query((analysis, file: SourceFile): boolean => {
  const { facts, format, text } = file;
  if (format.reader === "markup" && !facts.imports.some(({ kind }) => kind === "script")) return FOR_MAIL.test(text);
  const libraries = facts.elements.flatMap(({ tag }) => (/^[A-Z]/.test(tag) && libraryOf(analysis, file, tag)) || []);
  // A page may import a renderer to send a mail, and stay a page.
  const imports = format.reader === "script" ? facts.imports : [];
  return [...imports, ...libraries].some(({ specifier }) => DRAWS_ELSEWHERE.test(specifier));
});

/** Whether a file's markup is shown where no stylesheet of the project's is loaded, nor can be: by itself, or by all that import it. */
export const isDrawnElsewhere = query((analysis, file: SourceFile): boolean => {
  if (drawsElsewhere(analysis, file)) return true;
  const isComponent = !isPlainHtml(file) && file.facts.elements.length > 0;
  const importers = isComponent ? importersIn(analysis).get(file) : undefined;
  return importers?.every((importer) => drawsElsewhere(analysis, importer)) ?? false;
});

/** Whether it is a native screen whose classes NativeWind compiles, with the project's theme. */
export const isNativeWind = query(
  (analysis, file: SourceFile): boolean =>
    isDrawnElsewhere(analysis, file) && librariesOf(analysis, packageOf(analysis, file)).includes("nativewind"),
);
