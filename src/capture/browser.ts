import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import puppeteer, { type BrowserContext, type Browser as Chrome } from "puppeteer-core";
import { messageOf } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { deadEnd, type Listener } from "./site.ts";
import { PageFailure, Tab } from "./tab.ts";

const NAMES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--disable-lcd-text",
  "--force-color-profile=srgb",
  "--font-render-hinting=none",
  // WebRTC would otherwise go round the proxy.
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  // Chrome reaches loopback addresses directly unless told not to.
  "--proxy-bypass-list=<-loopback>",
];
const CLOSING_TIME = 3000;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function findChrome(named: string | undefined): string {
  // A relative entry of PATH would be a folder of the checked tree.
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  const asked = named ?? process.env.CHROME_PATH;
  const candidates = asked ? (/[\\/]/.test(asked) ? [asked] : onPath(asked)) : [...NAMES.flatMap(onPath), ...INSTALLED];
  const found = candidates.find(isProgram);
  if (found) return found;
  throw new PageFailure(
    asked ? `the browser ${code(asked)} does not exist` : "no Chrome or Chromium was found on PATH",
  );
}

/** One Chrome, started when a page first needs it and again if it dies. Over a pipe, so that it ends when we do. */
export class Browser {
  /** Such as `Chrome/140.0.7339.80`, once it has started. */
  version: string | null = null;
  readonly #named: string | undefined;
  readonly #timeout: number;
  #proxy: Listener | undefined;
  #chrome: Promise<Chrome> | undefined;
  readonly #idle = new Map<string, { tab: Tab; context: BrowserContext }[]>();

  /** `timeout` is for one page, in milliseconds. */
  constructor(named: string | undefined, timeout: number) {
    this.#named = named;
    this.#timeout = timeout;
  }

  /** Lends a tab that can reach these origins alone. Whatever goes wrong is a `PageFailure`, and costs that tab. */
  async withTab<T>(origins: readonly string[], work: (tab: Tab) => Promise<T>): Promise<T> {
    const key = origins.join();
    const chrome = await this.#running();
    let lent = this.#idle.get(key)?.pop();
    let timer: NodeJS.Timeout | undefined;
    const attempt = async (): Promise<T> => {
      lent ??= await this.#open(chrome, origins);
      return Promise.race([work(lent.tab), lent.tab.crashed]);
    };
    try {
      const late = new PageFailure(`it was not done after ${this.#timeout / 1000} s`);
      const deadline = new Promise<never>((_, reject) => {
        timer = setTimeout(reject, this.#timeout, late);
      });
      const result = await Promise.race([attempt(), deadline]);
      if (lent) this.#idle.set(key, [...(this.#idle.get(key) ?? []), lent]);
      return result;
    } catch (error) {
      if (!chrome.connected) throw new PageFailure("the browser crashed");
      await briefly(lent?.context.close());
      throw error instanceof PageFailure ? error : new PageFailure(`the browser failed: ${code(messageOf(error))}`);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Closes the tabs that wait for another page. */
  async release(): Promise<void> {
    const idle = [...this.#idle.values()].flat();
    this.#idle.clear();
    await briefly(Promise.all(idle.map(({ context }) => context.close())));
  }

  async close(): Promise<void> {
    const chrome = await this.#chrome?.catch(() => undefined);
    const pid = chrome?.process()?.pid;
    await briefly(chrome?.close());
    killGroup(pid);
    this.#proxy?.close();
  }

  async #running(): Promise<Chrome> {
    this.#chrome ??= this.#launch();
    return this.#chrome;
  }

  async #launch(): Promise<Chrome> {
    const executablePath = findChrome(this.#named);
    this.#proxy ??= await deadEnd();
    // Chrome does not start as root with its sandbox on.
    const args = [
      ...FLAGS,
      `--proxy-server=${this.#proxy.origin}`,
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ];
    // The job's secrets are no business of the browser's.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(INPUT_|ACTIONS_|GITHUB_)|TOKEN|SECRET/i.test(name)),
    );
    try {
      const chrome = await puppeteer.launch({
        executablePath,
        args,
        env,
        pipe: true,
        defaultViewport: null,
        waitForInitialPage: false,
        networkEnabled: false,
        ignoreDefaultArgs: ["--disable-popup-blocking"],
      });
      chrome.once("disconnected", () => {
        killGroup(chrome.process()?.pid);
        this.#chrome = undefined;
        this.#idle.clear();
      });
      this.version = await chrome.version();
      return chrome;
    } catch (error) {
      throw new PageFailure(`the browser did not start: ${code(messageOf(error), 300)}`);
    }
  }

  async #open(chrome: Chrome, origins: readonly string[]): Promise<{ tab: Tab; context: BrowserContext }> {
    const direct = origins.map((origin) => {
      const { hostname, port, protocol } = new URL(origin);
      return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
    });
    const context = await chrome.createBrowserContext({
      proxyServer: this.#proxy?.origin,
      proxyBypassList: ["<-loopback>", ...direct],
      downloadBehavior: { policy: "deny" },
    });
    return { context, tab: await Tab.open(await (await context.newPage()).createCDPSession(), origins) };
  }
}

/** A browser that is stuck may never answer. */
async function briefly(closing: Promise<unknown> | undefined): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const limit = new Promise((resolve) => {
    timer = setTimeout(resolve, CLOSING_TIME);
  });
  await Promise.race([closing?.catch(() => undefined), limit]);
  clearTimeout(timer);
}

function killGroup(pid: number | undefined): void {
  try {
    if (pid) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
  } catch {
    // It has already gone.
  }
}
