import { groupBy, memoize } from "../../model/collections.ts";
import type { Import } from "../../model/facts.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { readersOf } from "../../semantic/bindings/readers.ts";
import { settersOf } from "../../semantic/bindings/setters.ts";
import { shells } from "../../semantic/elements/markup.ts";
import { isApp, isUnwritten } from "../../semantic/elements/unwritten.ts";
import { entriesOf, listedSources } from "../../semantic/graph/entries.ts";
import { areOrdered } from "../../semantic/graph/loads.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import { carriesItsStyles, isWholeDocument, sheetsOfPage } from "../../semantic/graph/pages.ts";
import { utilitiesIn } from "../../semantic/tailwind/spelling.ts";
import { choiceOf } from "../../semantic/themes/skins.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import { folderOf, foldersUp, isWithin, nameOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import type { PlacedLiteral } from "./governed.ts";

/** Fewer files with styles, or names that are read say too little of how a project works. */
const [FEWEST_NEIGHBOURS, FEWEST_READ] = [5, 20];

/** Whether it is more than a guess that the token has its value where the literal stands. */
export function isThere(
  token: Token,
  isEdit: boolean,
  { file, block: { selectors } }: PlacedLiteral,
  analysis: Analysis,
): boolean {
  if (selectors.length > 0 && selectors.every((selector) => isUnwritten(analysis, file, selector))) return false;
  // Nothing shows that a build writes the token under this name.
  if (token.document) return isEdit;
  const names = [token.variable, ...referencesOf(token.value ?? "").map(({ name }) => name)];
  const isScripted = names.some((name) => settersOf(analysis).code.has(name));
  // A script may give it another value, and a sheet that is imported as text may be put into any document.
  if (isScripted || (token.file !== file && isImportedAsText(analysis, file))) return false;
  return !isLeftOver(analysis, token);
}

function isOfSheet({ variable, placed }: Token): boolean {
  return variable.startsWith("--") && placed !== undefined;
}

/** Whether imports show that a file is loaded with a token. For any but a stylesheet's custom property, its spelling does. */
function isJoined(analysis: Analysis, token: Token, file: SourceFile): boolean {
  if (!isOfSheet(token) || token.file === file) return true;
  return entriesOf(analysis, file).some(
    (entry) => entry.load(token.file)?.when === "always" || areOrdered(entry.load(token.file), entry.load(file)),
  );
}

const readersOfSheet = query(
  (analysis, sheet: SourceFile): ReadonlySet<SourceFile> =>
    new Set(tokensDefinedIn(analysis, sheet).flatMap(({ variable }) => readersOf(analysis).byName.get(variable) ?? [])),
);

/** A stylesheet that nothing in an app loads, and whose tokens nothing else reads. */
export const isShelved = query((analysis, sheet: SourceFile): boolean => {
  const isPlain = ({ variable, step }: Token): boolean => variable.startsWith("--") && step === undefined;
  return (
    sheet.format.reader === "styles" &&
    isApp(analysis, packageOf(analysis, sheet)) &&
    !importersIn(analysis).has(sheet) &&
    !listedSources(analysis)?.(sheet.path) &&
    tokensDefinedIn(analysis, sheet).every(isPlain) &&
    [...readersOfSheet(analysis, sheet)].every((reader) => reader === sheet)
  );
});

/** A project that reads many tokens and never this one has not taken it up. Classes and builds read theirs by other names. */
export function isLeftOver(analysis: Analysis, { variable, step, placed, file }: Token): boolean {
  const { byName } = readersOf(analysis);
  const isPlain = variable.startsWith("--") && step === undefined && placed !== undefined;
  return isPlain && byName.size >= FEWEST_READ && !byName.has(variable) && !packageOf(analysis, file).published;
}

function isImportedAsText(analysis: Analysis, sheet: SourceFile): boolean {
  const asText = ({ specifier }: Import): boolean =>
    /\?(inline|raw)$/.test(specifier) && specifier.includes(nameOf(sheet.path));
  return (
    importersIn(analysis)
      .get(sheet)
      ?.every(({ facts }) => facts.imports.some(asText)) ?? false
  );
}

const styledByFolder = query(({ files }) => {
  const styled = files.filter((file) => isProduct(file) && file.facts.blocks.length + file.facts.classLists.length > 0);
  const pairs = styled.flatMap((file) => foldersUp(folderOf(file.path)).map((folder) => ({ folder, file })));
  return groupBy(pairs, ({ folder }) => folder);
});

const appFolders = query((analysis) => new Set(shells(analysis).map(({ path }) => folderOf(path))));

/** The nearest folder with a page of its own. One package may hold several apps, as an Angular workspace does. */
function appAround(analysis: Analysis, { path }: SourceFile): string | undefined {
  return foldersUp(folderOf(path)).find((folder) => appFolders(analysis).has(folder));
}

/** Whether some file in a folder reads a token of the sheet, by name or by a class. */
const isReadIn = query((analysis, sheet: SourceFile) => {
  const readers = readersOfSheet(analysis, sheet);
  const hasSteps = tokensDefinedIn(analysis, sheet).some(({ step }) => step !== undefined);
  const reads = (file: SourceFile): boolean =>
    readers.has(file) || (hasSteps && utilitiesIn(analysis, file).length > 0);
  return memoize(
    (folder: string) =>
      styledByFolder(analysis)
        .get(folder)
        ?.some(({ file }) => reads(file)) ?? false,
  );
});

/**
 * No import joins the file to the token's sheet, and the files around it never read that sheet. They are most likely
 * another document's, as mails or a docs site are.
 */
export function isOfAnotherPart(analysis: Analysis, token: Token, file: SourceFile): boolean {
  // The styles in a page are often for the moment before its scripts have brought the rest.
  if (isOfSheet(token) && sheetsOfPage(analysis, file)?.has(token.file) === false) return true;
  if (isJoined(analysis, token, file)) return false;
  if (isWholeDocument(file) && carriesItsStyles(file) && !readersOfSheet(analysis, token.file).has(file)) return true;
  const [own, theirs] = [file, token.file].map((each) => appAround(analysis, each));
  const isOfAnotherApp = own !== undefined && theirs !== undefined && !isWithin(own, theirs) && !isWithin(theirs, own);
  if (isOfAnotherApp || isShelved(analysis, token.file)) return true;
  const [skin, other] = [file, token.file].map((each) => choiceOf(analysis, each));
  const isOfAnotherSkin = skin !== undefined && skin.test === other?.test && skin.arm !== other.arm;
  const isItsOwn = (reader: SourceFile): boolean => choiceOf(analysis, reader)?.arm === skin?.arm;
  if (isOfAnotherSkin && ![...readersOfSheet(analysis, token.file)].some(isItsOwn)) return true;
  const around = foldersUp(folderOf(file.path)).find(
    (folder) => (styledByFolder(analysis).get(folder)?.length ?? 0) >= FEWEST_NEIGHBOURS,
  );
  return around !== undefined && !isWithin(token.file.path, around) && !isReadIn(analysis, token.file)(around);
}
