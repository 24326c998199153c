import { emptyFacts, type Problem } from "../../../model/facts.ts";
import { readDirectives } from "../../../syntax/directives.ts";
import type { Format } from "../../../syntax/format.ts";
import type { Tree } from "../../../tree/tree.ts";
import { LARGEST_FILE } from "../../../workspace/coverage.ts";
import { type Content, contentOf, type FactStore } from "../../../workspace/fact-store.ts";
import { Scope, type ScopeSettings } from "../../../workspace/roles.ts";
import type { Role, SourceFile } from "../../../workspace/workspace.ts";

const PLAIN: Format = { reader: "none" };
/** The conventions for naming a test in languages that keep it beside the source. */
const TEST_NAME = /_(test|spec)\.\w+$|(^|\/)(test_[^/]*|conftest)\.py$|Tests?\.(java|kt|cs|swift)$/;

/** The files of one side that the records need: those that the project has read, and those read for the records. */
export class RecordFiles {
  /** The files that the project lacks, or has in another form. */
  readonly own = new Map<string, SourceFile>();
  readonly tree: Tree;
  readonly #loaded: ReadonlyMap<string, SourceFile>;
  readonly #store: FactStore;
  readonly #scope: Scope;

  constructor(loaded: ReadonlyMap<string, SourceFile>, tree: Tree, store: FactStore, scope: ScopeSettings) {
    this.tree = tree;
    this.#loaded = loaded;
    this.#store = store;
    this.#scope = new Scope(scope);
  }

  /** A file that was not read, or does not exist, is empty. */
  readonly fileAt = (path: string): SourceFile =>
    this.#known(path) ?? this.#put(path, contentOf(new Uint8Array()), this.#roleOf(path));

  /** Reads those of the paths that are files within the size limit. */
  async read(paths: readonly string[]): Promise<SourceFile[]> {
    const entries = paths
      .flatMap((path) => this.tree.entries.get(path) ?? [])
      .filter(({ kind, size }) => kind === "file" && size <= LARGEST_FILE);
    const missing = entries.filter(({ path }) => !this.#known(path));
    const read = await this.#store.factsFor(
      this.tree,
      missing.map((entry) => ({ entry, formatFor: () => PLAIN })),
    );
    for (const [index, content] of read.entries()) {
      const path = missing[index]?.path ?? "";
      this.#put(path, content, this.#roleOf(path));
    }
    return entries.map(({ path }) => this.fileAt(path));
  }

  /** A file that the user named, which is judged wherever it is. */
  supply(path: string, bytes: Uint8Array): void {
    this.#put(path, contentOf(bytes), "judged");
  }

  /** A record is judged wherever its folder is, unless the config ignores it or the run names other paths. */
  adopt(path: string, problem: Problem | undefined, isNamed = false): SourceFile {
    const file = this.withDirectives(this.fileAt(path));
    const role = file.role === "ignored" ? file.role : this.#scope.isNamed(path) ? "judged" : "context";
    const facts = problem ? { ...file.facts, problems: [problem] } : file.facts;
    const adopted: SourceFile = { ...file, role: isNamed ? "judged" : role, facts };
    this.own.set(path, adopted);
    return adopted;
  }

  /** Only a file that holds styles has had its `design-check-ignore` comments read. */
  withDirectives(file: SourceFile): SourceFile {
    if (file.facts.directives) return file;
    const directives = readDirectives(file.text).filter(({ rules }) => rules.some((id) => id.startsWith("records:")));
    if (directives.length === 0) return file;
    const annotated = { ...file, facts: { ...file.facts, directives } };
    this.own.set(file.path, annotated);
    return annotated;
  }

  /** Whether the path is the project's own, and no fixture, build or copy. */
  isOwn(path: string): boolean {
    return !this.#scope.skipByPath(path, this.tree);
  }

  #known(path: string): SourceFile | undefined {
    return this.own.get(path) ?? this.#loaded.get(path);
  }

  #put(path: string, { text, lines, digest }: Content, role: Role): SourceFile {
    const file = { path, role, format: PLAIN, text, lines, digest, facts: emptyFacts() };
    this.own.set(path, file);
    return file;
  }

  #roleOf(path: string): Role {
    const skip = this.#scope.skipByPath(path, this.tree);
    return skip?.role ?? (TEST_NAME.test(path) ? "test" : this.#scope.isNamed(path) ? "judged" : "context");
  }
}
