import { nameOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import { importersIn } from "./module-graph.ts";
import { type Package, packageOf } from "./packages.ts";
import { isPlainHtml } from "./pages.ts";

/** A bundler copies these folders as they are, so only a link loads what is in them. */
const SERVED = /^(public|static)\/.*\.css$/;

const isBundled = query((analysis, { files }: Package): boolean =>
  files.some(
    (file) =>
      file.format.reader === "styles" &&
      importersIn(analysis)
        .get(file)
        ?.some((importer) => importer.format.reader !== "styles" && !isPlainHtml(importer)),
  ),
);

/** The stylesheets that a bundled app serves and never names. Only a package that stands in for its entries loads them. */
export const straySheets = query((analysis): ReadonlySet<SourceFile> => {
  const isStray = (sheet: SourceFile): boolean => {
    const home = packageOf(analysis, sheet);
    if (!SERVED.test(sheet.path.slice(home.folder === "" ? 0 : home.folder.length + 1))) return false;
    const names = (file: SourceFile): boolean => isProduct(file) && file.text.includes(nameOf(sheet.path));
    return isBundled(analysis, home) && !home.files.some(names);
  };
  const sheets = analysis.files.filter((file) => file.format.reader === "styles" && !importersIn(analysis).has(file));
  return new Set(sheets.filter(isStray));
});
