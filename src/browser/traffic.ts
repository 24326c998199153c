import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession } from "puppeteer-core/internal/api/CDPSession.js";
import { code } from "../model/message.ts";

interface Request {
  url: string;
  readonly type: string;
  readonly frame: string | undefined;
  status?: number;
  error?: string;
  pending: boolean;
}

/** How long a page with scripts must ask for nothing, and the longest wait for that. */
const QUIET = 60;
const BUSY = 5000;
const MOST_ERRORS = 10;
/** Scripts that write the page's styles. */
const STYLING_SCRIPT = /tailwind|unocss|twind/i;
const FONT_SHEET = /^[^?]*(fonts?\.|\/fonts?\b|typekit|typography\.com|fontsource)/i;

/** What a page asked for and what it threw, since it began to load. */
export class Traffic {
  errors: string[] = [];
  hasScripts = false;
  readonly #session: CDPSession;
  readonly #origins: readonly string[];
  readonly #requests = new Map<string, Request>();
  readonly #loaded = new Set<string>();
  #lastActive = 0;

  constructor(session: CDPSession, origins: readonly string[]) {
    this.#session = session;
    this.#origins = origins;
    const update = (id: string, change: Partial<Request>): void => {
      const request = this.#requests.get(id);
      if (request) Object.assign(request, change);
      this.#lastActive = performance.now();
    };
    session.on("Network.requestWillBeSent", ({ requestId, request: { url }, type = "Other", frameId: frame }) => {
      if (url.startsWith("http")) this.#requests.set(requestId, { url, type, frame, pending: true });
      if (type === "Script") this.hasScripts = true;
    });
    session.on("Network.responseReceived", ({ requestId, response: { status } }) => update(requestId, { status }));
    session.on("Network.loadingFinished", ({ requestId }) => update(requestId, { pending: false }));
    session.on("Network.loadingFailed", ({ requestId, errorText }) =>
      update(requestId, { pending: false, error: errorText }),
    );
    session.on("Page.frameStartedLoading", ({ frameId }) => this.#loaded.delete(frameId));
    session.on("Page.frameStoppedLoading", ({ frameId }) => this.#loaded.add(frameId));
    session.on("Runtime.exceptionThrown", ({ exceptionDetails: { exception, text } }) => {
      const message = String(exception?.description ?? exception?.value ?? text).split("\n", 1)[0] ?? "";
      if (this.errors.length < MOST_ERRORS) this.errors.push(message);
    });
  }

  reset(): void {
    this.errors = [];
    this.hasScripts = false;
    this.#requests.clear();
    this.#loaded.clear();
  }

  /** Until the frame has loaded and, if it runs scripts, they have stopped asking for things. */
  async quiet(frame: string): Promise<void> {
    const isLoaded = async (): Promise<void> => {
      while (!this.#loaded.has(frame)) {
        if (this.#session.detached) throw new Error("the tab closed");
        await sleep(2);
      }
    };
    await isLoaded();
    const expression =
      "document.querySelector('script:not([type*=json]), [loading=lazy], [http-equiv=refresh i]') !== null";
    this.hasScripts ||=
      (await this.#session.send("Runtime.evaluate", { expression }).catch(() => undefined))?.result.value !== false;
    if (!this.hasScripts) return;
    const deadline = performance.now() + BUSY;
    this.#lastActive = Math.max(this.#lastActive, performance.now() - QUIET / 2);
    const isBusy = (): boolean =>
      performance.now() - this.#lastActive < QUIET ||
      [...this.#requests.values()].some(({ pending, type }) => pending && !/EventSource|Media|Ping|Other/.test(type));
    while (isBusy() && performance.now() < deadline) await sleep(5);
    // A script may have sent it on to another page.
    await isLoaded();
  }

  /** Why the frame does not show the page that was asked for. */
  faultOf(frame: string): string | undefined {
    const last = [...this.#requests.values()].findLast((each) => each.type === "Document" && each.frame === frame);
    if (!last) return undefined;
    if (!this.#isAllowed(last)) return `it goes to ${code(new URL(last.url).origin)}, which it may not reach`;
    if ((last.status ?? 0) >= 400) return `its server answered ${last.status}`;
    return last.error && `it did not load: ${code(last.error)}`;
  }

  /** The stylesheets and scripts that the page does not look the same without, and did not get. */
  lacking(): string[] {
    const isNeeded = ({ type, url }: Request): boolean =>
      type === "Stylesheet"
        ? !FONT_SHEET.test(url)
        : type === "Script" && (STYLING_SCRIPT.test(url) || url.startsWith(`${this.#origins[0]}/`));
    const failed = [...this.#requests.values()].filter(
      (request) =>
        isNeeded(request) && ((request.status ?? 0) >= 400 || (request.error && request.error !== "net::ERR_ABORTED")),
    );
    return [...new Set(failed.map(({ url }) => url.replace(this.#origins[0] ?? "", "")))].sort();
  }

  /** The origins that it was kept from. */
  refused(): string[] {
    const refused = [...this.#requests.values()].filter((request) => !this.#isAllowed(request));
    return [...new Set(refused.map(({ url }) => new URL(url).origin))].sort();
  }

  #isAllowed({ url }: Request): boolean {
    return this.#origins.some((origin) => url.startsWith(`${origin}/`));
  }
}
