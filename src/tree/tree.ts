export interface Entry {
  /** From the tree's root, with `/`. */
  readonly path: string;
  readonly kind: "file" | "symlink" | "submodule";
  readonly size: number;
  /** Git knows the file and lacks its content, so reading it fails. */
  readonly isLacking?: boolean;
  /** Equal ids mean equal content: git's blob id wherever two trees are compared. */
  readonly id: string;
  /** When it was last written, if it lies on disk. */
  readonly modified?: number;
}

/** A set of files at one moment: a commit, the work tree, or a test's memory. */
export interface Tree {
  readonly commit: string | null;
  readonly entries: ReadonlyMap<string, Entry>;
  /** The contents, in the order asked for. */
  read(entries: readonly Entry[]): Promise<Uint8Array[]>;
}

const BATCH_BYTES = 4 * 1024 * 1024;

export function indexEntries(entries: readonly Entry[]): Map<string, Entry> {
  const sorted = entries.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  return new Map(sorted.map((entry) => [entry.path, entry]));
}

/** Gives each file with its bytes, holding only one batch in memory. */
export async function readEach(
  tree: Tree,
  entries: readonly Entry[],
  take: (entry: Entry, bytes: Uint8Array) => void,
): Promise<void> {
  for (let from = 0; from < entries.length; ) {
    let to = from;
    for (let bytes = 0; to < entries.length && bytes < BATCH_BYTES; to += 1) bytes += entries[to]?.size ?? 0;
    const batch = entries.slice(from, to);
    const contents = await tree.read(batch);
    for (const [index, entry] of batch.entries()) take(entry, contents[index] ?? new Uint8Array());
    from = to;
  }
}

/**
 * The same tree, with the other's copy of each file that both have. That copy is faster to read from a checkout, and
 * has its line ends and filters, so that they make no difference between the two.
 */
export function readingFrom(other: Tree, tree: Tree): Tree {
  const twinOf = ({ path, id, kind }: Entry): Entry | undefined => {
    const twin = other.entries.get(path);
    return twin?.id === id && twin.kind === "file" && kind === "file" ? twin : undefined;
  };
  const read = async (entries: readonly Entry[]): Promise<Uint8Array[]> => {
    const twins = entries.map(twinOf);
    const [own, borrowed] = await Promise.all([
      tree.read(entries.filter((_, at) => !twins[at])),
      other.read(twins.filter((twin) => twin !== undefined)),
    ]);
    const [nextOwn, nextBorrowed] = [own.values(), borrowed.values()];
    return twins.map((twin) => (twin ? nextBorrowed : nextOwn).next().value as Uint8Array);
  };
  const entries = new Map([...tree.entries].map(([path, entry]) => [path, twinOf(entry) ?? entry]));
  return { ...tree, entries, read };
}

export async function readFile(tree: Tree, path: string): Promise<Uint8Array | undefined> {
  const entry = tree.entries.get(path);
  return entry?.kind === "file" ? (await tree.read([entry]))[0] : undefined;
}
