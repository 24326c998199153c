import { setTimeout as sleep } from "node:timers/promises";
import { RunError } from "../model/errors.ts";
import { oneLine } from "../model/message.ts";
import type { Git } from "./git.ts";

const FETCH = [
  "fetch",
  "--quiet",
  "--no-tags",
  // A repack left running in the background rewrites `.git/shallow` under the next fetch, which then fails.
  "--no-auto-gc",
  "--no-recurse-submodules",
  "--stdin",
];
const PAUSES_MS = [0, 250, 1000];

interface Fetch {
  /** Tried in this order. */
  readonly remotes: readonly string[];
  /** Object ids or refs. */
  readonly wanted: readonly string[];
  readonly options: readonly string[];
  /** For git itself. */
  readonly settings?: readonly string[];
  /** How the error starts, if no remote gives them. */
  readonly failure: string;
}

/** A connection that drops is tried again. */
export async function fetchFrom(git: Git, { remotes, wanted, options, settings = [], failure }: Fetch): Promise<void> {
  const causes = new Map<string, string>();
  for (const pause of PAUSES_MS) {
    await sleep(pause);
    for (const remote of remotes) {
      const { status, stderr } = await git.attempt(
        [...settings, ...FETCH, ...options, "--", remote],
        `${wanted.join("\n")}\n`,
      );
      if (status === 0) return;
      if (status === -1) throw new RunError(`${failure}: ${stderr}`);
      causes.set(remote, oneLine(stderr));
    }
  }
  throw new RunError(`${failure}: ${[...new Set(causes.values())].join(" ")}`);
}

/** Gets a commit by its id, if the clone lacks it. */
export async function fetchCommit(git: Git, remotes: readonly string[], commit: string): Promise<void> {
  // Any other way to ask makes a partial clone fetch the commit with all its history.
  if ((await git.line(["rev-list", "--no-walk", "--missing=allow-any", commit, "--"])) === commit) return;
  await fetchFrom(git, {
    remotes,
    wanted: [commit],
    // A depth would turn a full clone shallow for whatever uses it next.
    options: (await git.isShallow()) ? ["--depth=1"] : [],
    failure: `commit ${commit} cannot be fetched, so the change cannot be judged`,
  });
}

/** The remotes that a partial clone gets its missing objects from. None in any other clone. */
export async function promisorsOf(git: Git): Promise<string[]> {
  const settings = await git.lines(["config", "--get-regexp", "^(remote\\..*\\.promisor|extensions\\.partialclone)$"]);
  const names = settings.flatMap((line) => /^remote\.(.+)\.promisor true$|^extensions\S+ (.+)$/.exec(line)?.slice(1));
  return [...new Set(names.filter((name) => name !== undefined))];
}

/** Gets all that a partial clone lacks of a commit or a tree. Left to itself, git makes a request for each file. */
export async function fetchContents(git: Git, id: string): Promise<void> {
  const remotes = await promisorsOf(git);
  if (remotes.length === 0) return;
  // In a clone without trees, the first round shows which files there are.
  for (let round = 0; round < 2; round += 1) {
    const objects = await git.lines(["rev-list", "--objects", "--no-object-names", "--no-walk", "--missing=print", id]);
    const wanted = objects.filter((line) => line.startsWith("?")).map((line) => line.slice(1));
    if (wanted.length === 0) return;
    await fetchFrom(git, {
      remotes,
      wanted,
      // Offered no commit, the server cannot take these files for ones that we have.
      settings: ["-c", "fetch.negotiationAlgorithm=noop"],
      options: ["--filter=blob:none", "--no-write-fetch-head"],
      failure: `this partial clone lacks files of ${id}, and they cannot be fetched`,
    });
  }
}
