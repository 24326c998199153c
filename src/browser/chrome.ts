import { spawn } from "node:child_process";
import { accessSync, constants, lstatSync, mkdtempSync, readlinkSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { Browser } from "puppeteer-core/internal/api/Browser.js";
// The package's entry would bring its browser downloader and its Firefox driver into the bundle.
import { _connectToCdpBrowser } from "puppeteer-core/internal/cdp/BrowserConnector.js";
import { PipeTransport } from "puppeteer-core/internal/node/PipeTransport.js";
import { messageOf } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { PageFailure, within } from "./failure.ts";

export interface Chrome {
  readonly browser: Browser;
  /** Such as `Chrome/140.0.7339.80`. */
  readonly version: string;
  /** Settles once its process has gone, for whatever reason. */
  readonly ended: Promise<void>;
  /** Ends every process of it, and deletes its profile. */
  kill(): Promise<void>;
}

const NAMES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const FLAGS = [
  "--headless",
  // Chrome ends when the pipe does, so it cannot outlive us.
  "--remote-debugging-pipe",
  "--no-startup-window",
  "--no-first-run",
  "--no-default-browser-check",
  "--mute-audio",
  "--password-store=basic",
  "--use-mock-keychain",
  "--disable-breakpad",
  "--disable-crash-reporter",
  "--disable-default-apps",
  "--disable-dev-shm-usage",
  "--disable-extensions",
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  "--disable-back-forward-cache",
  "--disable-features=Translate,MediaRouter,OptimizationHints,RenderDocument,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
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
const INSTALL = `install Chrome, or name it with ${code("--browser")} or ${code("CHROME_PATH")}`;
const START_TIME = 30_000;
/** Starting up and settling take this long, however short the timeout for pages is. */
const LEAST_ANSWER_TIME = 8000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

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
    INSTALL,
  );
}

function deleteProfile(profile: string): void {
  // Chrome keeps its socket in a folder of its own, which only a clean exit deletes.
  const socket = join(profile, "SingletonSocket");
  if (lstatSync(socket, { throwIfNoEntry: false })?.isSymbolicLink())
    rmSync(dirname(readlinkSync(socket)), { recursive: true, force: true });
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
}

/** Starts the installed browser with an empty profile, and with `proxy` for all that it does of its own accord. */
export async function launchChrome(named: string | undefined, proxy: string, timeout: number): Promise<Chrome> {
  const program = findChrome(named);
  const profile = mkdtempSync(join(tmpdir(), "design-check-browser-"));
  // Chrome does not start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  // The job's secrets are no business of the browser's.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^(INPUT_|ACTIONS_|GITHUB_|DESIGN_CHECK_)|TOKEN|SECRET/i.test(name),
  );
  const child = spawn(program, [...FLAGS, ...sandbox, `--proxy-server=${proxy}`, `--user-data-dir=${profile}`], {
    env: { ...Object.fromEntries(env), CHROME_CONFIG_HOME: profile },
    detached: process.platform !== "win32",
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
  });
  let complaints = "";
  child.stderr?.on("data", (chunk: Buffer) => {
    complaints = (complaints + chunk).slice(-2000);
  });
  const ended = new Promise<void>((resolve) => child.once("exit", () => resolve()).once("error", () => resolve()));
  const transport = new PipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable);
  const stop = (): void => {
    try {
      if (child.pid) process.kill(process.platform === "win32" ? child.pid : -child.pid, "SIGKILL");
    } catch {
      // It has already gone.
    }
  };
  const remove = async (): Promise<void> => {
    stop();
    await ended;
    // A command that waits for its answer would keep the process alive until its time is up.
    transport.onclose?.();
    transport.close();
    for (const stream of child.stdio) stream?.destroy();
    deleteProfile(profile);
    for (const signal of SIGNALS) process.off(signal, cancel);
  };
  let removal: Promise<void> | undefined;
  const kill = (): Promise<void> => (removal ??= remove());
  // Nothing else may run meanwhile, or the run would go on with a new browser.
  const cancel = (signal: NodeJS.Signals): void => {
    stop();
    deleteProfile(profile);
    process.off(signal, cancel).kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, cancel);
  const connect = async (): Promise<Chrome> => {
    const options = {
      defaultViewport: null,
      protocolTimeout: Math.max(timeout, LEAST_ANSWER_TIME),
      issuesEnabled: false,
    };
    const browser = await _connectToCdpBrowser(transport, "", options);
    return { browser, version: await browser.version(), ended, kill };
  };
  try {
    const gone = ended.then(() => Promise.reject(new Error("it exited")));
    return await within(START_TIME, Promise.race([connect(), gone]));
  } catch (error) {
    await kill();
    const cause = /^.*(FATAL|sandbox|error while loading).*$/im.exec(complaints)?.[0] ?? messageOf(error);
    throw new PageFailure(`the browser did not start: ${code(cause, 300)}`, INSTALL);
  }
}
