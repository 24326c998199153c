import { TimeoutError } from "puppeteer-core/internal/common/Errors.js";
import { append } from "../model/collections.ts";
import { messageOf } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { type Chrome, launchChrome } from "./chrome.ts";
import { lateAfter, PageFailure, within } from "./failure.ts";
import { deadEnd, type Listener } from "./site.ts";
import { Tab } from "./tab.ts";

interface Lent {
  readonly tab: Tab;
  readonly close: () => Promise<unknown>;
  uses: number;
}

const CLOSING_TIME = 3000;
/** A long page on a slow machine is no hang, so the whole of one may take this many timeouts. */
const MOST_STEPS = 15;
/** A tab's process grows with each page that it has shown. */
const MOST_USES = 25;

/** One Chrome, started when a page first needs it, and again if it dies. */
export class Browser {
  /** Known once it has started. */
  version: string | null = null;
  readonly #named: string | undefined;
  /** For loading a page, and for each thing that it is asked, in milliseconds. */
  readonly timeout: number;
  #proxy: Listener | undefined;
  #chrome: Promise<Chrome> | undefined;
  readonly #started: Chrome[] = [];
  readonly #idle = new Map<string, Lent[]>();

  constructor(named: string | undefined, timeout: number) {
    this.#named = named;
    this.timeout = timeout;
  }

  /** Lends a tab that can reach these origins alone. Whatever goes wrong is a `PageFailure`, and costs that tab. */
  async withTab<T>(origins: readonly string[], work: (tab: Tab) => Promise<T>): Promise<T> {
    const key = origins.join();
    this.#chrome ??= this.#launch();
    const chrome = await this.#chrome;
    const crashed = chrome.ended.then(() => Promise.reject(new PageFailure("the browser crashed")));
    crashed.catch(() => undefined);
    let lent = this.#idle.get(key)?.pop();
    try {
      lent ??= await Promise.race([this.#open(chrome, origins), crashed]);
      const result = await within(this.timeout * MOST_STEPS, Promise.race([work(lent.tab), lent.tab.crashed, crashed]));
      lent.uses += 1;
      if (lent.uses < MOST_USES) append(this.#idle, key, lent);
      else await lent.close();
      return result;
    } catch (error) {
      await lent?.close();
      if (error instanceof PageFailure) throw error;
      if (error instanceof TimeoutError || / timed out\./.test(messageOf(error))) throw lateAfter(this.timeout);
      // The pipe closes a moment before the process is seen to end.
      if (!chrome.browser.connected) await within(CLOSING_TIME, crashed);
      throw new PageFailure(`the browser failed: ${code(lent?.tab.conceal(messageOf(error)) ?? messageOf(error))}`);
    }
  }

  /** Closes the tabs that wait for another page. */
  async release(): Promise<void> {
    const idle = [...this.#idle.values()].flat();
    this.#idle.clear();
    await Promise.all(idle.map(({ close }) => close()));
  }

  async close(): Promise<void> {
    await this.#chrome?.catch(() => undefined);
    await Promise.all(this.#started.map(({ kill }) => kill()));
    this.#proxy?.close();
  }

  async #launch(): Promise<Chrome> {
    this.#proxy ??= await deadEnd();
    const chrome = await launchChrome(this.#named, this.#proxy.origin, this.timeout);
    this.#started.push(chrome);
    this.version = chrome.version;
    void chrome.ended.then(() => {
      this.#chrome = undefined;
      this.#idle.clear();
    });
    return chrome;
  }

  async #open({ browser }: Chrome, origins: readonly string[]): Promise<Lent> {
    const direct = origins.map((origin) => {
      const { hostname, port, protocol } = new URL(origin);
      return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
    });
    const context = await browser.createBrowserContext({
      proxyServer: this.#proxy?.origin,
      proxyBypassList: ["<-loopback>", ...direct],
      downloadBehavior: { policy: "deny" },
    });
    return {
      tab: await Tab.open(await context.newPage(), origins, this.timeout),
      uses: 0,
      close: () => within(CLOSING_TIME, context.close()).catch(() => undefined),
    };
  }
}
