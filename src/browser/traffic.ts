import type { HTTPRequest } from "puppeteer-core/internal/api/HTTPRequest.js";
import type { Page } from "puppeteer-core/internal/api/Page.js";
import { unique } from "../model/collections.ts";
import { messageOf } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { NoSuchPage, PageFailure } from "./failure.ts";

const SIGN_IN = `give it a session with ${code("render.auth")}, ${code("render.cookies")} or ${code("render.storage")} in the config`;
const MOST_ERRORS = 10;
/** Scripts that write the page's styles. */
const STYLING_SCRIPT = /tailwind|unocss|twind/i;
const FONT_SHEET = /^[^?]*(fonts?\.|\/fonts?\b|typekit|typography\.com|fontsource)/i;

/** What a page asked for and what it threw, since it began to load. */
export class Traffic {
  errors: string[] = [];
  readonly #page: Page;
  readonly #origins: readonly string[];
  readonly #conceal: (text: string) => string;
  #requests: HTTPRequest[] = [];

  constructor(page: Page, origins: readonly string[], conceal: (text: string) => string) {
    this.#page = page;
    this.#origins = origins;
    this.#conceal = conceal;
    page.on("request", (request) => {
      if (request.url().startsWith("http")) this.#requests.push(request);
    });
    page.on("pageerror", (error) => {
      const message = error instanceof Error ? `${error.name}: ${error.message}` : messageOf(error);
      if (this.errors.length < MOST_ERRORS) this.errors.push(conceal(message).split("\n", 1)[0] ?? "");
    });
  }

  reset(): void {
    this.errors = [];
    this.#requests = [];
  }

  /** Why the tab does not show a page of its site. */
  fault(): PageFailure | undefined {
    const last = this.#requests.findLast(
      (request) => request.isNavigationRequest() && request.frame() === this.#page.mainFrame(),
    );
    if (!last) return undefined;
    if (!this.#isAllowed(last))
      return new PageFailure(`it goes to ${code(new URL(last.url()).origin)}, which it may not reach`, SIGN_IN);
    const [status = 0, error] = [last.response()?.status(), last.failure()?.errorText];
    if (status === 404) return new NoSuchPage("its server answered 404");
    if (status >= 400)
      return new PageFailure(`its server answered ${status}`, status === 401 || status === 403 ? SIGN_IN : undefined);
    return error && !last.response() ? new PageFailure(`it did not load: ${code(error)}`) : undefined;
  }

  /** The stylesheets and scripts that the page may not look the same without, and did not get. Its own are paths. */
  lacking(types = /./): string[] {
    const [own = ""] = this.#origins;
    const isNeeded = (request: HTTPRequest): boolean =>
      request.resourceType() === "stylesheet"
        ? !FONT_SHEET.test(request.url())
        : request.resourceType() === "script" &&
          (STYLING_SCRIPT.test(request.url()) || request.url().startsWith(`${own}/`));
    const failed = this.#requests.filter(
      (request) => types.test(request.resourceType()) && isNeeded(request) && hasFailed(request),
    );
    return unique(failed.map((request) => this.#conceal(request.url().replace(own, "")))).sort();
  }

  /** The origins that it was kept from. */
  refused(): string[] {
    const refused = this.#requests.filter((request) => !this.#isAllowed(request));
    return unique(refused.map((request) => new URL(request.url()).origin)).sort();
  }

  /** Whether it was kept from a script or from data, which would explain an error. */
  isStarved(): boolean {
    return this.#requests.some(
      (request) => /^(script|fetch|xhr)$/.test(request.resourceType()) && !this.#isAllowed(request),
    );
  }

  #isAllowed(request: HTTPRequest): boolean {
    return this.#origins.some((origin) => request.url().startsWith(`${origin}/`));
  }
}

function hasFailed(request: HTTPRequest): boolean {
  const error = request.failure()?.errorText;
  return (request.response()?.status() ?? 0) >= 400 || (error !== undefined && error !== "net::ERR_ABORTED");
}
