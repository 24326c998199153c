import { setTimeout as sleep } from "node:timers/promises";
import { defaults } from "@actions/github/lib/utils";
import { Octokit } from "@octokit/rest";
import * as z from "zod";
import { messageOf } from "../model/errors.ts";
import { oneLine } from "../model/message.ts";
import { VERSION } from "../model/version.ts";

export interface Repository {
  readonly owner: string;
  readonly repo: string;
}

/** A request that GitHub refused, or that failed for good. */
export class GitHubError extends Error {
  readonly status: number;
  /** The token lacks a permission. A rate limit and a locked thread answer 403 too, and are not this. */
  readonly forbidden: boolean;

  constructor(message: string, status: number, forbidden: boolean) {
    super(message);
    this.status = status;
    this.forbidden = forbidden;
  }
}

const FAILURE = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});
const VIEWER = z.object({ viewer: z.object({ login: z.string() }) });
const WORKFLOW_BOT = "github-actions[bot]";
const SECOND = 1000;
const TRIES = 4;
/** GitHub itself gives up on a request after 10 seconds. */
const DEADLINE = 20 * SECOND;
const LACKS_PERMISSION = /not accessible by/i;
/** All the waiting, for rate limits and for requests that fail, after which a run tries nothing twice. */
const PATIENCE = 130 * SECOND;
const SECONDARY_LIMIT_WAIT = 60 * SECOND;
/** GitHub asks for a second between writes when there are many. */
const UNPACED_WRITES = 10;
const SILENT = { debug(): void {}, info(): void {}, warn(): void {}, error(): void {} };

/** The one way to GitHub. It follows the runner's API address and proxy, and sends one request at a time. */
export class Client {
  readonly api: Octokit;
  readonly repository: Repository;
  #patience = PATIENCE;
  #writes = 0;
  #login: Promise<string> | undefined;

  constructor(token: string, repository: Repository) {
    this.api = new Octokit({ ...defaults, auth: token, userAgent: `design-check/${VERSION}`, log: SILENT });
    this.api.hook.wrap("request", async (send, options) => {
      const signal = AbortSignal.timeout(DEADLINE);
      // The inner hooks are bound to this object, so a copy would not reach them.
      options.request = { ...options.request, signal };
      try {
        const response = await send(options);
        // An answer that is cut off in its body comes back as an empty one.
        signal.throwIfAborted();
        return response;
      } catch (error) {
        if (!signal.aborted) throw error;
        this.#patience -= DEADLINE;
        throw Object.assign(new Error(`GitHub gave no answer in ${DEADLINE / SECOND} seconds`), { status: 504 });
      }
    });
    this.repository = repository;
  }

  /** The token's own account. `GET /user` is refused to a workflow's token; GraphQL is not. */
  login(): Promise<string> {
    this.#login ??= this.read(() => this.api.graphql("query { viewer { login } }")).then(
      (answer) => VIEWER.safeParse(answer).data?.viewer.login ?? WORKFLOW_BOT,
      () => WORKFLOW_BOT,
    );
    return this.#login;
  }

  read<T>(request: () => Promise<T>): Promise<T> {
    return this.#persist(request, async () => undefined);
  }

  /** A write may have happened although it was answered with a 5xx, so `landed` looks before it is sent again. */
  async write<T>(request: () => Promise<T>, landed: () => Promise<T | undefined> = async () => undefined): Promise<T> {
    this.#writes += 1;
    if (this.#writes > UNPACED_WRITES) await sleep(SECOND);
    return this.#persist(request, landed);
  }

  async #persist<T>(request: () => Promise<T>, landed: () => Promise<T | undefined>): Promise<T> {
    for (let attempt = 1; ; attempt += 1) {
      try {
        return await request();
      } catch (error) {
        const failure = FAILURE.safeParse(error);
        if (!failure.success) throw error;
        const { status, response } = failure.data;
        const message = oneLine(messageOf(error)).slice(0, 300);
        const limited =
          status === 403 || status === 429 ? rateLimitWait(status, message, response?.headers ?? {}) : undefined;
        const wait = limited ?? (status >= 500 ? attempt * 500 : undefined);
        const giveUp = new GitHubError(
          `${status} ${message}`,
          status,
          status === 403 && LACKS_PERMISSION.test(message),
        );
        if (wait === undefined || wait > this.#patience) throw giveUp;
        this.#patience -= wait;
        await sleep(attempt < TRIES ? wait : 0);
        const result = limited === undefined ? await landed() : undefined;
        if (result !== undefined) return result;
        if (attempt === TRIES) throw giveUp;
      }
    }
  }
}

function rateLimitWait(
  status: number,
  message: string,
  headers: Readonly<Record<string, unknown>>,
): number | undefined {
  const retryAfter = Number(headers["retry-after"]);
  if (retryAfter >= 0) return retryAfter * SECOND;
  const reset = Number(headers["x-ratelimit-reset"]) * SECOND;
  if (String(headers["x-ratelimit-remaining"]) === "0" && reset > 0) return Math.max(SECOND, reset - Date.now());
  return status === 429 || /rate limit/i.test(message) ? SECONDARY_LIMIT_WAIT : undefined;
}

/** Undefined when GitHub answers that there is no such thing. */
export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof GitHubError && (error.status === 404 || error.status === 410)) return undefined;
    throw error;
  }
}
