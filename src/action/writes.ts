import { GitHubError } from "../github/client.ts";
import { unique } from "../model/collections.ts";
import { messageOf } from "../model/errors.ts";
import { listOf } from "../model/message.ts";
import * as log from "./log.ts";

export type Permission = "checks: write" | "pull-requests: write" | "issues: write";

/** The run's writes to GitHub. None that fails can change the verdict; all that do are told in one warning. */
export class Writes {
  readonly #refused: Permission[] = [];
  readonly #failures: string[] = [];

  /** Resolves to whether it was written. `write` returns what it did, for the log. */
  async attempt(what: string, permission: Permission, write: () => Promise<string>): Promise<boolean> {
    if (this.#refused.includes(permission)) return false;
    try {
      log.info(`${what}: ${await write()}`);
      return true;
    } catch (error) {
      if (error instanceof GitHubError && error.forbidden) this.#refused.push(permission);
      else this.#failures.push(`${what} was not written (${messageOf(error)}).`);
      return false;
    }
  }

  /** `expected` is a permission that a workflow may well leave out on purpose. */
  conclude(expected?: Permission): void {
    const missing = unique(this.#refused).filter((permission) => permission !== expected);
    if (expected && this.#refused.includes(expected)) log.info(`Nothing was written that needs ${expected}.`);
    const refusal = `The token lacks ${listOf(missing)}. Grant that under permissions; on a pull request from a fork the token is always read-only.`;
    const problems = [...(missing.length > 0 ? [refusal] : []), ...this.#failures];
    if (problems.length > 0)
      log.warn(`${problems.join(" ")} The result stands, and the whole report is in the job summary.`);
  }
}
