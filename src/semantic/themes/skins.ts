import { groupBy } from "../../model/collections.ts";
import type { Branch } from "../../model/facts.ts";
import { folderOf, nameOf } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { entriesOf } from "../graph/entries.ts";
import { assumedLoads } from "../graph/loads.ts";
import { soundsDark, themeNameOf } from "./names.ts";

function stemOf({ path }: SourceFile): string {
  return themeNameOf(nameOf(path).replace(/\..*/, "")).name;
}

/**
 * The stylesheets that are themes of their own, with their names: those of which a script or a user picks one, and
 * one such as `dark.css` that nothing is seen to load for good.
 */
const skins = query((analysis: Analysis): ReadonlyMap<SourceFile, string> => {
  const sheets = analysis.files.filter((file) => {
    if (file.format.reader !== "styles" || file.role === "test") return false;
    const when = entriesOf(analysis, file)[0].load(file)?.when;
    return when === "optional" || (when === "assumed" && soundsDark(stemOf(file)));
  });
  const byStem = groupBy(sheets, stemOf);
  // `themes/sea/colors.css` is named by its folder, since every theme has a file of that name.
  const nameOfSkin = (file: SourceFile): string => {
    const stem = stemOf(file);
    const isTelling = stem !== "" && (byStem.get(stem)?.length === 1 || soundsDark(stem));
    return isTelling ? stem : themeNameOf(nameOf(folderOf(file.path))).name || stem;
  };
  return new Map(sheets.map((file) => [file, nameOfSkin(file)]));
});

export function skinOf(analysis: Analysis, file: SourceFile): string | undefined {
  return skins(analysis).get(file) || undefined;
}

const IN_THEMES_FOLDER = /^((?:.*\/)?(?:themes|skins)\/)([^/.]+)/;

const choices = query((analysis: Analysis): ReadonlyMap<SourceFile, Branch> => {
  const placed = analysis.files.flatMap((file) => {
    const [own, test, arm] = (file.format.reader === "styles" && IN_THEMES_FOLDER.exec(file.path)) || [];
    const isPicked = own !== undefined && assumedLoads(analysis).get(file)?.root.path.startsWith(own);
    return test && arm ? [{ file, test, arm, isPicked }] : [];
  });
  const rivals = [...groupBy(placed, ({ test }) => test).values()].filter(
    (all) => new Set(all.flatMap(({ arm, isPicked }) => (isPicked ? arm : []))).size > 1,
  );
  return new Map(rivals.flat().map(({ file, test, arm }) => [file, { test, arm }]));
});

/**
 * Sheets that stand side by side in a folder of themes, and that nothing imports, are picked by a server. Which of them
 * it loads together is not known, so no two are paired.
 */
export function choiceOf(analysis: Analysis, file: SourceFile): Branch | undefined {
  return choices(analysis).get(file);
}
