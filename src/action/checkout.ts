import { setSecret } from "@actions/core";
import { RunError } from "../model/errors.ts";
import { code, oneLine } from "../model/message.ts";
import { commitTree } from "../tree/commit-tree.ts";
import { Git } from "../tree/git.ts";
import type { Tree } from "../tree/tree.ts";

/** The job's clone, from which any commit can be had, whether or not the checkout kept its credentials. */
export class Checkout {
  readonly git: Git;

  constructor(directory: string, serverUrl: string, token: string) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
    setSecret(credentials);
    const header = `http.${new URL(serverUrl).origin}/.extraheader`;
    const settings = [
      // The empty value clears a header that the checkout kept; GitHub answers 400 to two.
      [header, ""],
      [header, `AUTHORIZATION: basic ${credentials}`],
    ];
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const variables = settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${inherited + index}`, key],
      [`GIT_CONFIG_VALUE_${inherited + index}`, value],
    ]);
    this.git = new Git(directory, {
      ...Object.fromEntries(variables),
      GIT_CONFIG_COUNT: String(inherited + settings.length),
    });
  }

  async assertUsable(): Promise<void> {
    const { status, stderr } = await this.git.attempt(["rev-parse", "--git-dir"]);
    if (status !== 0)
      throw new RunError(
        `there is no git repository to read; run ${code("actions/checkout")} first, with git 2.31 or later (${oneLine(stderr)})`,
      );
  }

  async isShallow(): Promise<boolean> {
    return (await this.git.line(["rev-parse", "--is-shallow-repository"])) === "true";
  }

  /** Fetches the commit by its id if the clone lacks it. Nothing is checked out, so nothing in it can run. */
  async tree(commit: string): Promise<Tree> {
    const { git } = this;
    // A sparse checkout is a partial clone, which would fetch each missing file in a request of its own.
    const isPartial = (await git.line(["config", "remote.origin.promisor"])) === "true";
    if (isPartial || !(await git.commitOf(commit))) {
      // A depth would turn a full clone shallow for the steps after this one.
      const options = [
        ...((await this.isShallow()) ? ["--depth=1"] : []),
        ...(isPartial ? ["--refetch", "--no-filter"] : []),
      ];
      const { status, stderr } = await git.attempt([
        "fetch",
        "--quiet",
        "--no-tags",
        // A repack left running in the background rewrites `.git/shallow` under the next fetch, which then fails.
        "--no-auto-gc",
        "--no-recurse-submodules",
        ...options,
        "origin",
        commit,
      ]);
      if (status !== 0)
        throw new RunError(`commit ${commit} cannot be fetched, so the change cannot be judged: ${oneLine(stderr)}`);
    }
    return commitTree(git, commit);
  }
}
