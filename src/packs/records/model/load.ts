import { compareText, memoize } from "../../../model/collections.ts";
import { RunError } from "../../../model/errors.ts";
import { isJsonObject, type JsonObject, type Problem } from "../../../model/facts.ts";
import { withLineFeeds } from "../../../model/lines.ts";
import { code } from "../../../model/message.ts";
import type { Coverage } from "../../../model/report.ts";
import { type Analysis, analysisOf } from "../../../semantic/analysis.ts";
import { parseJson } from "../../../syntax/json.ts";
import { didYouMean } from "../../../syntax/values/spelling.ts";
import { nameOf } from "../../../tree/paths.ts";
import type { Tree } from "../../../tree/tree.ts";
import { LARGEST_FILE } from "../../../workspace/coverage.ts";
import type { Resolver } from "../../../workspace/resolver/resolver.ts";
import type { ScopeSettings } from "../../../workspace/roles.ts";
import { isProduct, type SourceFile } from "../../../workspace/workspace.ts";
import type { ReadJob, Sides } from "../../hooks.ts";
import { readImports } from "../syntax/imports.ts";
import { readLayout } from "../syntax/layout.ts";
import { readLedger } from "../syntax/ledger.ts";
import { readOutline } from "../syntax/outline.ts";
import { readChange } from "./change.ts";
import { asSpelled, unreadPaths } from "./configured-paths.ts";
import { decisionFoldersIn, type Found } from "./decision-folders.ts";
import { folderHolding, isDecision, recordNameOf } from "./decisions.ts";
import { isMarkdown, languageOf, SCRIPTS } from "./paths.ts";
import { RecordFiles } from "./record-files.ts";
import { attachedRecords, type Document, type Records, type Script } from "./records.ts";
import { BRIEFS, type Reading, type RecordsSettings } from "./types.ts";

interface ReadSide {
  readonly source: RecordFiles;
  readonly records: Records;
  readonly covered: readonly SourceFile[];
}

const IMPORT_DETECTORS: readonly string[] = ["module-cycle", "module-internals", "layer-direction"];
const NO_RECORDS = `no design records were found; name their folder under ${code("records.decisions")} in the config`;
const TOO_LARGE: Problem = { start: 0, reason: `it is larger than ${LARGEST_FILE / 1024 / 1024} MB` };

/** Adds the design records to the sides of one run. A text that both share is parsed once. */
export class RecordsLoader {
  readonly #job: ReadJob;
  readonly #settings: RecordsSettings;
  readonly #scope: ScopeSettings;
  readonly #outlineOf = memoize(readOutline);
  readonly #importsOf = new Map<string, ReturnType<Script["imports"]>>();

  constructor(job: ReadJob, settings: RecordsSettings, scope: ScopeSettings) {
    this.#job = job;
    this.#settings = settings;
    this.#scope = scope;
  }

  async load(): Promise<Sides<Analysis>> {
    const { base, head, trees } = this.#job;
    const sourceOf = ({ byPath }: Analysis, tree: Tree): RecordFiles =>
      new RecordFiles(byPath, tree, this.#job.store, this.#scope);
    const [old, next] = [base && trees.base && sourceOf(base, trees.base), sourceOf(head, trees.head)];
    // Both sides read the same folders, so that a change which only names one does not answer for what is in it.
    const sides = this.#settings.folders.length > 0 ? [] : [next, ...(old ? [old] : [])];
    const each = await Promise.all(sides.map(decisionFoldersIn));
    const found = { folders: each.flatMap(({ folders }) => folders), notes: each[0]?.notes ?? [] };
    const before = base && old && (await this.#read(old, found, true, base.resolver));
    const after = await this.#read(next, found, false, head.resolver);
    const extendedBase = base && before && extended(base, before);
    const change = before && (await readChange(before.records, before.source, after.source));
    return { base: extendedBase, head: extended(head, { ...after, records: { ...after.records, change } }) };
  }

  async #read(source: RecordFiles, found: Found, isBase: boolean, resolver: Resolver): Promise<ReadSide> {
    const settings = this.#settings;
    const { entries } = source.tree;
    const decisionsAt = found.folders.includes(settings.paths.decisions) ? undefined : found.folders[0];
    const paths = asSpelled({ ...settings.paths, decisions: decisionsAt ?? settings.paths.decisions }, source.tree);
    const folders = new Set([paths.decisions, ...settings.folders, ...found.folders]);
    const isBrief = (path: string): boolean => BRIEFS.some((brief) => paths[brief] === path);
    const candidates = [...entries.keys()].flatMap((path) => {
      const folder = isMarkdown(path) && !isBrief(path) ? folderHolding(path, folders) : undefined;
      const name = folder === undefined ? undefined : recordNameOf(path, folder);
      return folder === undefined || name === undefined ? [] : [{ path, folder, name }];
    });
    await source.read([
      ...BRIEFS.map((brief) => paths[brief]),
      ...candidates.map(({ path }) => path),
      paths.ledger,
      paths.layout,
    ]);
    const isOnDisk = settings.supplied && !isBase && this.#supply(source, paths.ledger);
    const covered: SourceFile[] = [];
    const take = <T>(path: string, read: (text: string) => Reading<T>): { file: SourceFile; value: T } | undefined => {
      const isSupplied = settings.supplied && path === paths.ledger;
      const entry = entries.get(path);
      if (entry?.kind !== "file" && !(isSupplied && isOnDisk)) {
        // An absent record may itself be the finding.
        if (!entry) source.adopt(path, undefined, isSupplied);
        return undefined;
      }
      const { value, problem } =
        (entry?.size ?? 0) > LARGEST_FILE
          ? { value: undefined, problem: TOO_LARGE }
          : read(withLineFeeds(source.fileAt(path).text));
      const file = source.adopt(path, problem, isSupplied);
      covered.push(file);
      return value === undefined ? undefined : { file, value };
    };
    const documentAt = (path: string): Document | undefined => {
      const taken = take(path, this.#outlineOf);
      return taken && { ...taken.value, file: taken.file };
    };
    const briefs = Object.fromEntries(BRIEFS.map((brief) => [brief, documentAt(paths[brief])]));
    const decisions = candidates.flatMap(({ path, ...place }) => {
      const document = documentAt(path);
      const decision = document && { ...document, ...place };
      return decision && isDecision(decision) ? [decision] : [];
    });
    const ledger = take(paths.ledger, readLedger);
    // With no rule to report it, a line that is no record would pass unseen.
    const lost = settings.detectors.includes("invalid-record")
      ? undefined
      : ledger?.value.find(({ type }) => type === "");
    if (lost) source.adopt(paths.ledger, { start: lost.start, reason: "this line is no record" }, settings.supplied);
    const layout = take(paths.layout, readLayout)?.value;
    const readsImports = settings.detectors.some((name) => IMPORT_DETECTORS.includes(name));
    const scripts = readsImports ? await this.#scripts(source) : new Map<string, Script>();
    const hasLedger = covered.some(({ path }) => path === paths.ledger);
    const records: Records = {
      settings,
      paths,
      entries,
      briefs,
      folders,
      decisions,
      ledger: ledger && { file: ledger.file, records: ledger.value },
      layout,
      scripts,
      resolver,
      manifests: scripts.size > 0 ? await manifestsIn(source) : new Map(),
      fileAt: source.fileAt,
      change: undefined,
      isBase,
      notes: isBase
        ? []
        : [
            ...(hasLedger ? [] : [this.#noLedger(paths.ledger)]),
            ...(covered.length + settings.layers.length + settings.modules.length > 0 ? [] : [NO_RECORDS]),
            ...found.notes,
            ...unreadPaths(paths, settings, source.tree),
          ],
    };
    return { source, records, covered: [...covered, ...[...scripts.values()].map(({ file }) => file)] };
  }

  /** A ledger that git does not track is the head's alone, or none of its faults would count as new. */
  #supply(source: RecordFiles, path: string): boolean {
    if (source.tree.entries.get(path)?.kind === "file") return false;
    const bytes = this.#job.disk.read(path);
    if (bytes && bytes.length > LARGEST_FILE) throw new RunError(`the ledger ${code(path)}: ${TOO_LARGE.reason}`);
    if (bytes) source.supply(path, bytes);
    else if (!this.#job.trees.base?.entries.has(path))
      throw new RunError(`the ledger ${code(path)} is not a file${didYouMean(path, source.tree.entries.keys())}`);
    return bytes !== undefined;
  }

  #noLedger(path: string): string {
    const cause = this.#job.disk.read(path) ? "git does not track" : "there is no";
    return `the ledger checks did not run: ${cause} ${code(path)}; supply a ledger with ${code("--ledger")} or the ${code("ledger")} input`;
  }

  async #scripts(source: RecordFiles): Promise<Map<string, Script>> {
    const paths = [...source.tree.entries.keys()].filter(
      (path) => languageOf(path) === SCRIPTS && !/\.d\.[cm]?ts$|(^|\/)node_modules\//.test(path),
    );
    const files = (await source.read(paths)).filter(isProduct);
    if (files.length === 0) return new Map();

    return new Map(
      files.map((file) => {
        const imports: Script["imports"] = () => {
          const known = this.#importsOf.get(file.text) ?? readImports(file.text, !/\.[cm]?[jt]sx?$/i.test(file.path));
          this.#importsOf.set(file.text, known);
          return known;
        };
        return [file.path, { file: source.withDirectives(file), imports }];
      }),
    );
  }
}

async function manifestsIn(source: RecordFiles): Promise<Map<string, JsonObject>> {
  const files = await source.read([...source.tree.entries.keys()].filter((path) => nameOf(path) === "package.json"));
  return new Map(
    files
      .filter(({ role }) => role !== "vendored" && role !== "test")
      .map(({ path, text }) => {
        const value = parseJson(text).root?.value;
        return [path, isJsonObject(value) ? value : {}];
      }),
  );
}

/** The analysis, with the records among its files and in its coverage. */
function extended(analysis: Analysis, { records, source: { own }, covered: read }: ReadSide): Analysis {
  const manifests = records.change?.manifests.head.map(({ file }) => file) ?? [];
  const covered = [...read, ...manifests].map((file) => own.get(file.path) ?? file);
  const coverage = new Map(analysis.coverage.map((file) => [file.path, file]));
  for (const { path, role, facts, lines } of covered) {
    const [problem] = facts.problems;
    const standing = coverage.get(path)?.state ?? "unrelated";
    if (role !== "judged" || (standing !== "unrelated" && !(problem && standing === "read"))) continue;
    const state: Omit<Coverage, "path"> = problem
      ? { state: "unreadable", reason: problem.reason, line: lines.position(problem.start).line }
      : { state: "read" };
    coverage.set(path, { path, kind: "records", ...state });
  }
  const files = analysis.files.map((file) => own.get(file.path) ?? file);
  const added = [...own.values()].filter(({ path }) => !analysis.byPath.has(path));
  const whole = analysisOf({
    ...analysis,
    files,
    judged: [...files, ...added].filter(({ role }) => role === "judged"),
    byPath: new Map([...files, ...covered].map((file) => [file.path, file])),
    coverage: [...coverage.values()].sort((a, b) => compareText(a.path, b.path)),
  });
  // With only other paths named, there is nothing to pass.
  const isInScope = [...own.values(), ...covered].some(({ role }) => role === "judged");
  return isInScope ? attachedRecords.attach(whole, records) : whole;
}
