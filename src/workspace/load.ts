import { isAbsolute } from "node:path";
import { unique } from "../model/collections.ts";
import { holdsStyles } from "../model/facts.ts";
import type { Coverage } from "../model/report.ts";
import { looksLikeFigma } from "../syntax/figma/answer.ts";
import { type Format, formatByText, formatOf, inputKindOf } from "../syntax/format.ts";
import type { Disk } from "../tree/disk.ts";
import { folderOf, resolveInside } from "../tree/paths.ts";
import type { Entry, Tree } from "../tree/tree.ts";
import { COPIED, copiedSheetsAmong } from "./copied-sheets.ts";
import { coverageOf, coverageOfUnread, LARGEST_FILE } from "./coverage.ts";
import type { ReadFile } from "./fact-store.ts";
import { contentOf, type FactStore, placedAt } from "./fact-store.ts";
import { isGeneratedPage } from "./generated-pages.ts";
import { isMinified, skipByContent } from "./generated-text.ts";
import { gitIgnoredIn } from "./git-ignored.ts";
import { Installed } from "./installed.ts";
import { bundlerAliases } from "./resolver/aliases.ts";
import { Resolver } from "./resolver/resolver.ts";
import { GENERATED, MINIFIED, Scope, type ScopeSettings, type Skip } from "./roles.ts";
import type { DesignSettings, SourceFile, TokenSettings, Workspace } from "./workspace.ts";

export interface WorkspaceSettings {
  readonly scope: ScopeSettings;
  readonly tokens: TokenSettings;
  readonly design: DesignSettings;
  /** A design file that no rule asks for is not read, and so cannot fail a run. */
  readonly readsDesigns: boolean;
}

export interface LoadOptions {
  readonly settings: WorkspaceSettings;
  readonly store: FactStore;
  readonly disk: Disk;
  /** The base, when this is the head of a change. */
  readonly previous?: Workspace | undefined;
  /** Judged whatever their paths or their text suggest. */
  readonly kept?: ReadonlySet<string> | undefined;
}

interface Candidate {
  readonly entry: Entry;
  readonly format: Format;
  skip: Skip | null | undefined;
}

const BUILT: Skip = { role: "generated", reason: "written by a script of package.json" };
const SKIM: Format = { reader: "mentions" };
/** Files that only lend names are not worth reading past this. */
const LARGEST_SKIMMED = 2 * 1024 * 1024;

/** Reads one side of a change. */
export async function loadWorkspace(tree: Tree, options: LoadOptions): Promise<Workspace> {
  const workspace = await readWorkspace(tree, options);
  const loaded = await loadedByProduct(workspace, tree, options);
  return loaded.length === 0
    ? workspace
    : readWorkspace(tree, { ...options, kept: new Set([...(options.kept ?? []), ...loaded]) });
}

/** The files that a folder's name made a test or an example, and that the imports of the product's views and stylesheets lead to. */
async function loadedByProduct(
  { judged, byPath, resolver }: Workspace,
  tree: Tree,
  { settings, store }: LoadOptions,
): Promise<string[]> {
  const [scope, reached] = [new Scope(settings.scope), new Set<string>()];
  const isNext = ({ path }: Entry): boolean =>
    byPath.has(path) && !reached.has(path) && scope.skipByPath(path, tree)?.isByWord === true;
  let importers: readonly Pick<SourceFile, "path" | "facts">[] = judged.filter(({ facts }) => holdsStyles(facts));
  while (importers.length > 0) {
    const paths = importers.flatMap(({ path, facts }) =>
      facts.imports.map((each) => resolver.resolve(path, each).path),
    );
    const entries = unique(paths.flatMap((path = "") => tree.entries.get(path) ?? [])).filter(isNext);
    for (const { path } of entries) reached.add(path);
    // They were only skimmed, which shows no import.
    const requests = entries.map((entry) => ({ entry, formatFor: () => formatOf(entry.path) }));
    const read = await store.factsFor(tree, requests);
    importers = entries.map(({ path }, at) => ({ path, facts: (read[at] as ReadFile).facts }));
  }
  return [...reached].filter((path) => byPath.get(path)?.role === "test");
}

async function readWorkspace(tree: Tree, { settings, store, disk, previous, kept }: LoadOptions): Promise<Workspace> {
  const scope = new Scope(settings.scope);
  const asked = [settings.design.contract, settings.design.waivers].flatMap((path) => path ?? []);
  const candidates = [...tree.entries.values()].map((entry): Candidate => {
    const skip = scope.skipByPath(entry.path, tree);
    // A change cannot excuse a file by making it look generated.
    const wasJudged = previous?.byPath.get(entry.path)?.role === "judged";
    const named = formatOf(entry.path);
    const format: Format = named.reader === "pen" && !settings.readsDesigns ? { reader: "none" } : named;
    return { entry, format, skip: wasJudged || kept?.has(entry.path) || asked.includes(entry.path) ? null : skip };
  });
  // A minified copy says nothing that the file beside it does not.
  const isCopy = ({ entry: { path }, skip }: Candidate): boolean =>
    Boolean(skip) && /\.min\.\w+$/.test(path) && tree.entries.has(path.replace(/\.min(?=\.\w+$)/, ""));
  const wanted = candidates.filter((candidate) => isWorthReading(candidate) && !isCopy(candidate));
  const requests = wanted.map((candidate) => ({
    entry: candidate.entry,
    formatFor: (text: string) => settle(candidate, text, settings),
  }));
  const read = await store.factsFor(tree, requests);
  const copies = new Set(copiedSheetsAmong(read.filter((_, index) => !wanted[index]?.skip)));
  // A change that only uses more of a library does not make its faults new.
  const wereCopies = new Set(previous?.coverage.flatMap(({ path, reason }) => (reason === COPIED.reason ? path : [])));
  const outputs = new Set(
    wanted.flatMap(({ entry: { path } }, index) =>
      (read[index]?.facts.manifest?.outputs ?? []).map((output) => resolveInside(folderOf(path), output)),
    ),
  );
  const own = read.map((file, index): SourceFile => {
    const candidate = wanted[index] as Candidate;
    if (candidate.skip === undefined && outputs.has(candidate.entry.path)) candidate.skip = BUILT;
    if (candidate.skip === undefined && (copies.has(file) || wereCopies.has(candidate.entry.path)))
      candidate.skip = COPIED;
    const { entry, skip } = candidate;
    const role = skip?.role ?? (scope.isNamed(entry.path) ? "judged" : "context");
    // One object on both sides, so that what is worked out for each file is worked out once.
    const same = previous?.byPath.get(entry.path);
    return same?.facts === file.facts && same.role === role ? same : placedAt(file, entry.path, role);
  });
  const texts = new Map(own.map(({ path, text }) => [path, text]));
  const isGitIgnored = await gitIgnoredIn(tree);
  const resolver = new Resolver(
    { entries: tree.entries, textOf: (path) => texts.get(path), disk, isGitIgnored },
    await bundlerAliases(texts),
  );
  const installed = new Installed(disk, store);
  const isInTree = (path: string): boolean => tree.entries.has(path);
  const sources = settings.tokens.sources
    .filter((path) => !isInTree(path) && resolver.files.has(path))
    .flatMap((path) => installed.fileAt(path) ?? []);
  const importers = [...own.filter(({ role }) => role !== "test"), ...sources];
  const files = [...own, ...sources, ...installed.broughtInBy(importers, resolver, isInTree)];
  // A contract or a waiver file that the user keeps outside the tree.
  for (const path of asked.filter((each) => isAbsolute(each))) {
    const bytes = disk.read(path);
    if (bytes) files.push(placedAt(store.read(contentOf(bytes), formatOf(path)), path, "external"));
  }
  const byPath = new Map(files.map((file) => [file.path, file]));
  const coverage = candidates
    .filter(({ entry }) => scope.isNamed(entry.path))
    .map(({ entry, format, skip }): Coverage => {
      if (entry.kind === "symlink" && kept?.has(entry.path))
        return {
          path: entry.path,
          state: "unreadable",
          reason: "it became a link to no file of the repository",
          line: 1,
        };
      const file = skip ? undefined : byPath.get(entry.path);
      return file ? coverageOf(file) : coverageOfUnread(entry, format, skip?.reason);
    });
  const judged = own.filter(({ role }) => role === "judged");
  return {
    files,
    judged,
    byPath,
    coverage,
    tokenSettings: settings.tokens,
    designSettings: settings.design,
    resolver,
    installed,
  };
}

function isWorthReading({ entry, format, skip }: Candidate): boolean {
  if (entry.kind !== "file" || format.reader === "none" || (skip && format.reader === "markdown")) return false;
  // Data, bundles and exported pages are what a filtered clone leaves out. Without a stylesheet, no verdict would hold.
  const mayBeLarge = /^(mentions|script|markup)$/.test(format.reader) || (format.reader === "tokens" && !format.named);
  if (entry.isLacking && (skip || mayBeLarge)) return false;
  const onlyLendsNames =
    format.reader === "mentions" || (skip && format.reader !== "styles" && format.reader !== "pen");
  return entry.size <= (onlyLendsNames ? LARGEST_SKIMMED : LARGEST_FILE);
}

/** A smaller page may be written by hand around one minified snippet. */
const LARGE_PAGE = 50_000;

/** Decides, now that the text is known, whether the file is skipped and how deeply to read it. */
function settle(candidate: Candidate, text: string, { readsDesigns }: WorkspaceSettings): Format {
  const { entry } = candidate;
  const format = formatByText(entry.path, candidate.format, text);
  if (readsDesigns && format.reader === "tokens" && looksLikeFigma(entry.path, text)) return { reader: "figma" };
  const kind = inputKindOf(format);
  if (candidate.skip === undefined && (kind === "styles" || (format.reader === "script" && kind === "markup"))) {
    candidate.skip = skipByContent(text, format.reader === "styles" && format.dialect === "css");
  }
  if (candidate.skip === undefined && format.reader === "markup" && format.syntax === "html")
    candidate.skip = isGeneratedPage(text)
      ? GENERATED
      : text.length > LARGE_PAGE && isMinified(text)
        ? MINIFIED
        : undefined;
  // A build of mails writes each template on one line.
  if (candidate.skip === undefined && format !== candidate.format && isMinified(text)) candidate.skip = MINIFIED;
  if (!candidate.skip) return format;
  // A design that is not judged may still be imported by one that is.
  if (kind === "designs") return format;
  // A generated or vendored stylesheet still defines variables and focus styles. A test defines nothing that ships.
  const stillCounts = kind === "styles" || (kind === "tokens" && candidate.skip.role !== "vendored");
  return format.reader === "manifest" || (stillCounts && candidate.skip.role !== "test") ? format : SKIM;
}
