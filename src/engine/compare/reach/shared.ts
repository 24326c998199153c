// What all the files of a project have in common. A change to any of it can reach every file.

import { memoize, unique } from "../../../model/collections.ts";
import { type Block, holdsStyles } from "../../../model/facts.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { isTemplate } from "../../../semantic/bindings/names.ts";
import { settersOf } from "../../../semantic/bindings/setters.ts";
import { isLocal } from "../../../semantic/elements/rule-index.ts";
import { type Entry, entriesOf } from "../../../semantic/graph/entries.ts";
import { assumedLoads, type Load } from "../../../semantic/graph/loads.ts";
import { moduleOf } from "../../../semantic/graph/module-graph.ts";
import { isBuiltFrom, packagesIn } from "../../../semantic/graph/packages.ts";
import { isWholeDocument } from "../../../semantic/graph/pages.ts";
import { viewsIn } from "../../../semantic/graph/views.ts";
import { themeObjects } from "../../../semantic/scripts/theme-objects.ts";
import { setupsOf } from "../../../semantic/tailwind/setups.ts";
import { isUtilityVariable } from "../../../semantic/tailwind/variables.ts";
import { environmentsIn } from "../../../semantic/themes/environments.ts";
import { isShown } from "../../../semantic/themes/switchers.ts";
import { allTokens, isRootVariable } from "../../../semantic/tokens/tokens.ts";
import { isCustom } from "../../../syntax/values/properties.ts";
import { referencesOf } from "../../../syntax/values/references.ts";
import { folderOf } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";

/** They say when a rule holds, and define nothing. */
const CONDITIONAL = /^(media|supports|container|starting-style|include|use|import|apply|reference)$/;

/** Whether what a file holds can style an element of a file that neither imports it nor reads its variables. */
export function isShared(analysis: Analysis, file: SourceFile): boolean {
  // These reach files that never spell them, by way of a token, a utility class or a name that code builds.
  const isReadUnnamed = (name: string): boolean =>
    isRootVariable(analysis, name) || isUtilityVariable(name) || isTemplate(name);
  const isGlobal = (block: Block): boolean =>
    block.declarations.some(({ property }) => isCustom(property) && isReadUnnamed(property)) ||
    (block.kind === "style" ? !isLocal(analysis, { file, block }) : block.kind !== "keyframe" && !block.written);
  return (
    file.facts.blocks.some(isGlobal) ||
    isWholeDocument(file) ||
    viewsIn(analysis).encapsulated.has(file) ||
    themeObjects(analysis).some((theme) => theme.file === file)
  );
}

/** What a file that is not shared still adds to the indexes of the project. */
export function offeredBy(analysis: Analysis, file: SourceFile | undefined): unknown[] {
  if (!file || file.role === "test") return [];
  const { blocks, classLists, atRules, mentions, manifest, tokens, problems, gaps } = file.facts;
  // A theme may keep its animations as the keys of an object.
  const isData = manifest || tokens || /keyframes["']?\s*:/.test(file.text);
  if (isData || problems.length + gaps.length > 0) return [file.digest()];
  const declared = ({ declarations }: Block): string[] => declarations.map(({ property, value }) => property + value);
  // How one element shows focus is taken for a sign of how its namesakes do.
  const isSign = ({ kind, selectors }: Block): boolean =>
    kind === "keyframe" || selectors.some((selector) => /focus/i.test(selector) && /\.[a-z_]/i.test(selector));
  // Where a variable that is no token is read decides what kind of value it holds.
  const channels = blocks.flatMap(({ declarations }) =>
    declarations.flatMap(({ property, value }) =>
      referencesOf(value).flatMap(({ name }) => (settersOf(analysis).rules.has(name) ? property + name : [])),
    ),
  );
  // An Angular component decides which rules its template has.
  const view = file.facts.imports.flatMap(({ rule, specifier }) => (rule?.endsWith("Url") ? specifier : []));
  return [
    ...(view.length > 0
      ? [view, blocks.map((block) => [block.anchor, declared(block)]), file.text.includes("ViewEncapsulation.None")]
      : []),
    ...mentions.set,
    ...channels,
    ...(file.text.match(/keyframes[\s("']+\S+/g) ?? []),
    ...classLists.flatMap(({ classes }) => classes.flatMap(({ name }) => (name.includes("[--") ? name : []))),
    ...atRules.flatMap(({ name, prelude }) => (CONDITIONAL.test(name) ? [] : name + prelude)),
    ...blocks.filter(isSign).map((block) => [block.anchor, declared(block)]),
  ];
}

/** The tokens, and for each file that stays as it was its imports and its entries, with their themes and their stylesheets in order. */
export function settingOf(analysis: Analysis, changed: ReadonlySet<string>): unknown {
  const kept = analysis.files.filter(({ path, role }) => !changed.has(path) && role !== "test");
  // In a monorepo, most packages are built from none that changed.
  const homes = unique([...changed].map((path) => analysis.resolver.files.homeOf(folderOf(path))));
  const edited = packagesIn(analysis).filter(({ folder }) => homes.includes(folder));
  const sheets = kept.filter(
    (file) =>
      file.format.reader === "styles" ||
      file.facts.tokens ||
      file.text.includes("keyframes") ||
      isShared(analysis, file),
  );
  const inOrder = (loadOf: (file: SourceFile) => Load | undefined): unknown[] =>
    sheets
      .flatMap((file) => (loadOf(file) ? { path: file.path, ...(loadOf(file) as Load) } : []))
      .sort((a, b) => a.order - b.order)
      .map(({ path, root, when, conditions }) => [path, root.path, when, conditions]);
  const entries: unknown[] = [];
  const numberOf = memoize((entry: Entry) =>
    entries.push([
      [entry.kind, entry.name, entry.isClosed, entry.unread().map(({ why }) => why)],
      environmentsIn(analysis, entry).map((each) => [
        [each.theme.name, each.theme.scheme, each.theme.activations],
        isShown(analysis, each),
      ]),
      entry.kind !== "package" || edited.some((each) => isBuiltFrom(analysis, entry.package, each))
        ? inOrder((file) => entry.load(file))
        : [],
    ]),
  );
  const files = kept
    .filter(({ facts }) => holdsStyles(facts))
    .map((file) => [
      file.path,
      entriesOf(analysis, file).map(numberOf),
      setupsOf(analysis, file).map((setup) => [setup.kind, setup.file.path, setup.certain]),
    ]);
  const tokens = allTokens(analysis).map(({ file, variable, theme, value }) => [file.path, variable, theme, value]);
  const imports = kept.map((file) => moduleOf(analysis, file).edges.map(({ target }) => target.path));
  return {
    files,
    entries,
    tokens,
    imports: imports.map((paths) => paths.filter((path) => !changed.has(path)).join()),
    assumed: inOrder((file) => assumedLoads(analysis).get(file)),
  };
}
