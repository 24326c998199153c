import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession } from "puppeteer-core/internal/api/CDPSession.js";
import type { Page } from "puppeteer-core/internal/api/Page.js";
import type { Rect, View } from "../model/capture.ts";
import { messageOf } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { unescaped } from "../tree/paths.ts";
import { PageFailure } from "./failure.ts";
import {
  askedQueries,
  canChange,
  overrideStyles,
  prepare,
  type Settled,
  scrollThrough,
  settle,
  timeToTimers,
  watchQueries,
  watchTimers,
} from "./in-page.ts";
import { Inspector, type Remote } from "./inspector.ts";
import { answerChallenges, concealed, NO_SESSION, type Session } from "./session.ts";
import { type Snapshot, toSnapshot } from "./snapshot.ts";
import { Traffic } from "./traffic.ts";

/** How long a layout may go on changing before it is measured as it is. */
const PATIENCE = 3000;
/** How long a page with scripts must ask for nothing and hold still, and the longest wait for its requests. */
const QUIET = 60;
const BUSY = 5000;
/** A timer up to this long is part of loading, as a delayed menu or a mocked request is. */
const LONGEST_TIMER = 1500;
const STILL = [
  "transition:none",
  "animation-duration:0s",
  "animation-delay:0s",
  "scroll-behavior:auto",
  "caret-color:transparent",
]
  .map((declaration) => `${declaration}!important`)
  .join(";");
/** What is far from the viewport would otherwise have no boxes yet. */
const LAID_OUT = ":not([hidden]){content-visibility:visible!important}";
const EVERYTHING = "*,::before,::after,::placeholder";
/** One tab, in which one page after another is loaded. */
export class Tab extends Inspector {
  readonly page: Page;
  readonly traffic: Traffic;
  /** Rejects when the page's process dies. */
  readonly crashed: Promise<never>;
  /** Whether the page may change after it has loaded. */
  hasScripts = false;
  /** After steps, the part of the page on the screen. Nothing else is photographed, since that could close what they opened. */
  held: Rect | undefined;
  readonly #origins: readonly string[];
  readonly #timeout: number;
  #visitor = NO_SESSION;

  private constructor(page: Page, session: CDPSession, origins: readonly string[], timeout: number) {
    super(session);
    this.page = page;
    this.#origins = origins;
    this.#timeout = timeout;
    this.traffic = new Traffic(page, origins, (text) => this.conceal(text));
    this.crashed = new Promise((_, reject) => page.once("error", () => reject(new PageFailure("it crashed its tab"))));
    this.crashed.catch(() => undefined);
    page.setDefaultTimeout(timeout);
    page.on("dialog", (dialog) => {
      (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => undefined);
    });
    page.on("popup", (popup) => void popup?.close().catch(() => undefined));
    answerChallenges(session, (origin) => (origin === origins[0] ? this.#visitor.auth : undefined));
  }

  static async open(page: Page, origins: readonly string[], timeout: number): Promise<Tab> {
    const session = await page.createCDPSession();
    const tab = new Tab(page, session, origins, timeout);
    await Promise.all([
      ...(["Page", "DOM", "CSS"] as const).map((name) => session.send(`${name}.enable`)),
      session.send("Emulation.setScrollbarsHidden", { hidden: true }),
      page.emulateFocusedPage(true),
      page.evaluateOnNewDocument(watchQueries),
      page.evaluateOnNewDocument(watchTimers, LONGEST_TIMER),
    ]);
    return tab;
  }

  /** The text with the session's secrets blanked out. */
  conceal(text: string): string {
    return concealed(text, this.#visitor.secrets);
  }

  async emulate({ width, height, scheme, reducedMotion }: View): Promise<void> {
    const features = [
      { name: "prefers-color-scheme", value: scheme },
      { name: "prefers-reduced-motion", value: reducedMotion ? "reduce" : "no-preference" },
    ];
    await Promise.all([
      this.session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false }),
      this.session.send("Emulation.setEmulatedMedia", { features }),
    ]);
  }

  /** Loads the page for a visitor who has this session and no other past, and waits until it has stopped asking for things. */
  async load(url: string, view: View, visitor: Session = NO_SESSION): Promise<void> {
    const { page, traffic } = this;
    const address = new URL(url);
    const [username, password] = [unescaped(address.username), unescaped(address.password)];
    [address.username, address.password] = ["", ""];
    // The last page's scripts could store more, and going from one of its fragments to another would load nothing.
    if (this.hasScripts || address.hash) await page.goto("about:blank");
    if (this.held) await page.mouse.move(-1, -1);
    this.held = undefined;
    await Promise.all([
      this.emulate(view),
      this.#become(username ? { ...visitor, auth: { username, password } } : visitor),
    ]);
    const { identifier } = await page.evaluateOnNewDocument(prepare, visitor.storage);
    traffic.reset();
    const error = await page.goto(address.href).then(
      () => this.#arrive(),
      (failed: unknown) => failed,
    );
    if (error && !messageOf(error).startsWith("net::")) throw error;
    const fault = traffic.fault();
    if (fault || error)
      throw fault ?? new PageFailure(`it did not load: ${code(messageOf(error).replace(/ at .*/, ""))}`);
    await page.removeScriptToEvaluateOnNewDocument(identifier);
  }

  async #become(visitor: Session): Promise<void> {
    const { session } = this;
    const hadAuth = this.#visitor.auth !== undefined;
    this.#visitor = visitor;
    const storageTypes = this.hasScripts ? "all" : "cookies,local_storage";
    await Promise.all(
      this.#origins.map((origin) => session.send("Storage.clearDataForOrigin", { origin, storageTypes })),
    );
    if (visitor.cookies.length > 0) await this.page.browserContext().setCookie(...visitor.cookies);
    if (visitor.auth) await session.send("Fetch.enable", { handleAuthRequests: true });
    else if (hadAuth) await session.send("Fetch.disable");
  }

  async #arrive(): Promise<void> {
    // A page that has already moved on cannot be asked.
    this.hasScripts = await this.page.evaluate(canChange).catch(() => true);
    await this.quiet();
    if (this.hasScripts && !this.traffic.fault() && (await this.run(scrollThrough).catch(() => true)))
      await this.quiet();
  }

  /** Until the page's scripts have stopped asking for things, and their short timers have run. One that never stops is measured as it is. */
  async quiet(): Promise<void> {
    if (!this.hasScripts) return;
    const { page } = this;
    const idle = (): Promise<void> =>
      page.waitForNetworkIdle({ idleTime: QUIET, timeout: Math.min(BUSY, this.#timeout) }).catch(() => undefined);
    await idle();
    const left = await page.evaluate(timeToTimers).catch(() => 0);
    if (left > 0) await sleep(Math.min(left, LONGEST_TIMER)).then(idle);
    // A script may have sent it on to another page.
    await page.waitForFunction('document.readyState === "complete"', { polling: 20 });
  }

  settle(patience = PATIENCE): Promise<Remote<Settled>> {
    return this.run(settle, patience, this.hasScripts ? QUIET : 0);
  }

  /** Stops transitions, animations and the caret, so that a state can be measured at once. `more` is declared on everything. */
  async still(more = ""): Promise<void> {
    await this.run(overrideStyles, `${EVERYTHING}{${STILL};${more}}${LAID_OUT}`);
  }

  /** The media queries that the page's scripts have asked about. */
  queries(): Promise<string> {
    return this.page.evaluate(askedQueries);
  }

  /** `kept` are elements to include although they have no box. */
  async snapshot(properties: readonly string[], kept: readonly number[] = []): Promise<Snapshot> {
    const request = { computedStyles: [...properties], includePaintOrder: true };
    const response = await this.session.send("DOMSnapshot.captureSnapshot", request);
    return toSnapshot(response, properties, { kept, conceal: (text) => this.conceal(text) });
  }

  /** Base 64. `beyond` is for a part that the viewport does not hold. */
  async screenshot(part: Rect, format: "png" | "jpeg", beyond: boolean): Promise<string> {
    const captureBeyondViewport = beyond && !this.held;
    // For that the browser shrinks the viewport to one pixel for a moment, and an app would rebuild itself for a phone.
    const stopScripts = async (value: boolean): Promise<unknown> =>
      captureBeyondViewport && this.hasScripts && this.session.send("Emulation.setScriptExecutionDisabled", { value });
    await stopScripts(true);
    const { data } = await this.session.send("Page.captureScreenshot", {
      format,
      ...(format === "jpeg" && { quality: 70 }),
      clip: { ...part, scale: 1 },
      captureBeyondViewport,
      optimizeForSpeed: true,
    });
    await stopScripts(false);
    return data;
  }
}
