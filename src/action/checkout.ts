import { existsSync } from "node:fs";
import { join } from "node:path";
import { setSecret } from "@actions/core";
import { SHA } from "../github/event.ts";
import { RunError } from "../model/errors.ts";
import { code, oneLine } from "../model/message.ts";
import { commitTree } from "../tree/commit-tree.ts";
import type { Disk } from "../tree/disk.ts";
import { fetchCommit, fetchFrom, promisorsOf } from "../tree/fetch.ts";
import { Git } from "../tree/git.ts";
import { diskFor } from "../tree/side-disk.ts";
import type { Tree } from "../tree/tree.ts";

type Setting = readonly [key: string, value: string];

/** The repository over HTTP, for a checkout whose `origin` needs an SSH key that is gone. It is in no config file. */
const BY_TOKEN = "design-check";
const REMOTES = ["origin", BY_TOKEN];

/** The job's clone, from which any commit can be had, whether or not the checkout kept its credentials. */
export class Checkout {
  readonly git: Git;

  private constructor(git: Git) {
    this.git = git;
  }

  /** `site` is the repository's address on the web. */
  static async open(directory: string, site: string, token: string): Promise<Checkout> {
    const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
    setSecret(credentials);
    const header = `http.${new URL(site).origin}/.extraheader`;
    const settings: Setting[] = [
      // The empty value clears a header that the checkout kept; GitHub answers 400 to two.
      [header, ""],
      [header, `AUTHORIZATION: basic ${credentials}`],
      // A transfer that stalls for a minute is dropped, and so tried again.
      ["http.lowSpeedLimit", "1"],
      ["http.lowSpeedTime", "60"],
      [`remote.${BY_TOKEN}.url`, site],
    ];
    const git = gitWith(directory, settings);
    const { status, stderr } = await git.attempt(["rev-parse", "--git-dir"]);
    if (status !== 0)
      throw new RunError(
        `there is no git repository to read; run ${code("actions/checkout")} first, with git 2.31 or later (${oneLine(stderr)})`,
      );
    if ((await promisorsOf(git)).length === 0) return new Checkout(git);
    settings.push([`remote.${BY_TOKEN}.promisor`, "true"], [`remote.${BY_TOKEN}.partialclonefilter`, "blob:none"]);
    return new Checkout(gitWith(directory, settings));
  }

  /** Fetches the commit by its id if the clone lacks it. Nothing is checked out, so nothing in it can run. */
  async tree(commit: string): Promise<Tree> {
    await fetchCommit(this.git, REMOTES, commit);
    return commitTree(this.git, commit);
  }

  /** The checkout is of another commit than the head, and what only that commit tracks is no input of the change. */
  async disks(head: Tree, base: Tree | undefined): Promise<{ disk: Disk; baseDisk: Disk | undefined }> {
    const tracked = await this.git.list(["ls-files", "-z"]);
    const stale = (tree: Tree): Set<string> => new Set(tracked.filter((path) => !tree.entries.has(path)));
    return {
      disk: await diskFor(this.git, head, stale(head)),
      baseDisk: base && (await diskFor(this.git, base, stale(base))),
    };
  }

  /** By git alone, which takes the whole history. `base` is a commit id or a branch. */
  async mergeBase(base: string, head: string): Promise<string | undefined> {
    const { git } = this;
    const isCommit = SHA.safeParse(base).success;
    await fetchFrom(git, {
      remotes: REMOTES,
      wanted: [isCommit ? base : `refs/heads/${base}`, head],
      options: (await git.isShallow()) ? ["--unshallow"] : [],
      failure: "nor can the history be fetched",
    });
    return git.line(["merge-base", isCommit ? base : "FETCH_HEAD", head]);
  }
}

function gitWith(directory: string, settings: readonly Setting[]): Git {
  const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${inherited + index}`, key],
    [`GIT_CONFIG_VALUE_${inherited + index}`, value],
  ]);
  const repository = join(directory, ".git");
  return new Git(directory, {
    ...Object.fromEntries(variables),
    GIT_CONFIG_COUNT: String(inherited + settings.length),
    // In a container job the workspace has another owner. Every version of git trusts a repository that is named to it.
    ...(existsSync(repository) && { GIT_DIR: repository, GIT_WORK_TREE: directory }),
  });
}
