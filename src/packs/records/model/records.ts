import { memoizeWeakly } from "../../../model/collections.ts";
import type { JsonObject } from "../../../model/facts.ts";
import { withLineFeeds } from "../../../model/lines.ts";
import { attachment } from "../../../semantic/analysis.ts";
import type { Changes } from "../../../tree/changes.ts";
import type { Entry } from "../../../tree/tree.ts";
import type { Resolver } from "../../../workspace/resolver/resolver.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type {
  Brief,
  Dependency,
  Layout,
  LedgerRecord,
  ModuleImport,
  Outline,
  Passage,
  Reading,
  RecordPaths,
  RecordsSettings,
} from "./types.ts";

export interface Document extends Outline {
  readonly file: SourceFile;
}

export interface Decision extends Document {
  /** The name that orders it. */
  readonly name: string;
  /** The folder of records that it belongs to. */
  readonly folder: string;
}

export interface Ledger {
  readonly file: SourceFile;
  /** Line `n` is at index `n - 1`. */
  readonly records: readonly LedgerRecord[];
}

export interface Script {
  readonly file: SourceFile;
  /** Parsed on first use, since most checks need only a few scripts. */
  readonly imports: () => Reading<readonly ModuleImport[]>;
}

export interface DependencyList {
  readonly file: SourceFile;
  readonly reading: Reading<readonly Dependency[]>;
}

/** A source file, in any language, that the change added, edited or moved. */
export interface ChangedSource {
  readonly file: SourceFile;
  /** Its path at base. Undefined when it is new. */
  readonly from: string | undefined;
  /** The numbers of the lines that the change wrote. */
  readonly addedLines: () => readonly number[];
}

export interface RecordsChange extends Changes {
  readonly base: Records;
  readonly sources: readonly ChangedSource[];
  /** The manifests that changed, and all of those at base. */
  readonly manifests: { readonly head: readonly DependencyList[]; readonly base: readonly DependencyList[] };
}

/** The design records of one side of a change. A document that is absent or unreadable is undefined. */
export interface Records {
  readonly settings: RecordsSettings;
  /** The configured paths, in the letter case that the tree has them. */
  readonly paths: RecordPaths;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly briefs: Readonly<Partial<Record<Brief, Document>>>;
  /** Every folder of decision records. A new record belongs in `paths.decisions`. */
  readonly folders: ReadonlySet<string>;
  readonly decisions: readonly Decision[];
  readonly ledger: Ledger | undefined;
  readonly layout: Layout | undefined;
  /** The project's own JavaScript and TypeScript, by path. */
  readonly scripts: ReadonlyMap<string, Script>;
  readonly resolver: Resolver;
  /** Each `package.json`, by its path. */
  readonly manifests: ReadonlyMap<string, JsonObject>;
  /** The file at a path. One that was not read, or does not exist, is empty. */
  readonly fileAt: (path: string) => SourceFile;
  /** Set on the head of a change. */
  readonly change: RecordsChange | undefined;
  /** The base of a change is read only to be compared with. */
  readonly isBase: boolean;
  /** What the report should say was not checked. */
  readonly notes: readonly string[];
}

/** Absent where the run names only paths that hold no record. */
export const attachedRecords = attachment<Records>();

/** Declares an index over the records, computed on first use. */
export function perRecords<T>(build: (records: Records) => T): (records: Records) => T {
  return memoizeWeakly(build);
}

/** The paragraphs and the table cells. */
export function passagesOf({ paragraphs, tables }: Document): Passage[] {
  return [...paragraphs, ...tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells))];
}

/** A stretch of the document with its code blocks, where a map or a diagram is often drawn, but not its comments. */
export function withCode({ file }: Document, start = 0, end?: number): string {
  return withLineFeeds(file.text.slice(start, end)).replace(/<!--[\s\S]*?(-->|$)/g, "");
}

/** Whether the project has taken on the conventions of the layout, and not only some of its documents. */
export function holdsConventions({ settings, layout }: Records): boolean {
  return settings.full || layout?.harness !== undefined;
}
