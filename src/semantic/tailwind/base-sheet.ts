import { unique } from "../../model/collections.ts";
import { isJsonObject } from "../../model/facts.ts";
import { formatOf } from "../../syntax/format.ts";
import { readFacts } from "../../syntax/read.ts";
import { contentOf, placedAt } from "../../workspace/fact-store.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { withHoles } from "./utilities.ts";

function printed(rules: unknown): string {
  if (Array.isArray(rules)) return rules.map(printed).join("");
  const members = Object.entries(isJsonObject(rules) ? rules : {}).flatMap(([key, value]) =>
    [value].flat().map((each: unknown): string => {
      if (key.startsWith("@apply ")) return `${key};\n`;
      if (isJsonObject(each)) return `${key} {\n${printed(each)}}\n`;
      const property = key.startsWith("--") ? key : key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      return /^[\w-]+$/.test(key) ? `${property}: ${each};\n` : "";
    }),
  );
  return members.join("");
}

/** The rules that the plugins of a setup hand to `addBase`, as the stylesheet that they come to. No file holds it. */
export function baseSheetOf({ path }: SourceFile, rules: readonly unknown[]): SourceFile | undefined {
  if (rules.length === 0) return undefined;
  const [content, format] = [contentOf(Buffer.from(`@layer base {\n${printed(rules)}}\n`)), formatOf("base.css")];
  const facts = readFacts(format, content.text);
  const blocks = facts.blocks.map((block) => ({
    ...block,
    declarations: block.declarations.map((each) => ({ ...each, value: withHoles(each.value) })),
  }));
  return placedAt({ ...content, format, facts: { ...facts, blocks } }, `${path}?plugins`, "external");
}

/** Each such sheet, by the files that bring it in: those that ask for Tailwind, or the config where other setups share them. */
export const baseSheetsByImporter = query(({ tailwind = [] }: Analysis): ReadonlyMap<SourceFile, SourceFile> => {
  const pairs = tailwind.flatMap(({ baseSheet, file, sheets }) => {
    // Of the imports, only Tailwind's own are among the directives.
    const roots = sheets.directives.flatMap((each) =>
      each.name === "tailwind" || each.name === "import" ? each.file : [],
    );
    const isOwn = (root: SourceFile): boolean => tailwind.filter((other) => other.sheets.files.has(root)).length === 1;
    const importers = roots.length > 0 && roots.every(isOwn) ? roots : [file];
    return baseSheet ? importers.map((importer) => [importer, baseSheet] as const) : [];
  });
  return new Map(pairs);
});

export const namedThemesIn = query(({ files }: Analysis): readonly string[] =>
  unique(
    files
      .filter(isProduct)
      .flatMap(({ facts }) => facts.elements.flatMap(({ attributes }) => attributes["data-theme"] ?? [])),
  ),
);

export function isBaseSheet({ tailwind = [] }: Analysis, file: SourceFile): boolean {
  return tailwind.some(({ baseSheet }) => baseSheet === file);
}
