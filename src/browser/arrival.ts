import { setTimeout as sleep } from "node:timers/promises";
import type { View } from "../model/capture.ts";
import { code } from "../model/message.ts";
import { unescaped } from "../tree/paths.ts";
import { isBlank, maskSecrets, screenOf, visibleText } from "./arrival-in-page.ts";
import type { Step } from "./config.ts";
import { NoSuchPage, PageFailure } from "./failure.ts";
import type { Session } from "./session.ts";
import { PAINT_PROPERTIES } from "./snapshot.ts";
import { takeStep } from "./steps.ts";
import { awaitStory, type StoryOptions } from "./storybook.ts";
import type { Tab } from "./tab.ts";

/** How to come to one state of a page. */
export interface Way {
  readonly url: string;
  readonly isStory: boolean;
  readonly session?: Session | undefined;
  readonly steps?: readonly Step[] | undefined;
}

export interface Arrival {
  readonly story: StoryOptions | undefined;
  /** The number of the step that brought each element onto the screen, by the browser's id. */
  readonly revealed: ReadonlyMap<number, number>;
}

/** How long a page with scripts may take to draw its first thing. */
const BLANK_PATIENCE = 5000;
const NOT_FOUND = /\b404\b|not[ -]?found|(not|n['’]t) (exist|be found)/i;

/** Loads the page, and waits for its story if it is one. */
export async function open(tab: Tab, { url, isStory, session }: Way, view: View): Promise<StoryOptions | undefined> {
  await tab.load(url, view, session);
  return isStory ? awaitStory(tab) : undefined;
}

/** Opens the page and takes its steps. It fails unless what then shows is the page that was asked for. */
export async function arrive(tab: Tab, way: Way, view: View): Promise<Arrival> {
  const { url, steps = [], session } = way;
  const story = await open(tab, way, view);
  const revealed = new Map<number, number>();
  if (story?.isOmitted) return { story, revealed };
  await assertDrawn(tab, way);
  const wasThere = isAt(tab, url);
  let shown = steps.length > 0 ? await shownIn(tab) : new Set<number>();
  for (const [index, step] of steps.entries()) {
    await takeStep(tab, step, index + 1).catch((error: unknown) => {
      throw wasThere ? error : (strayed(tab, url) ?? error);
    });
    const [before, now] = [shown, await shownIn(tab)];
    for (const id of now) if (!before.has(id)) revealed.set(id, index + 1);
    shown = now;
  }
  // Steps may lead on from the page, or sign in and come back to it.
  const elsewhere = wasThere ? undefined : strayed(tab, url);
  if (elsewhere) throw elsewhere;
  if (steps.length > 0) await assertDrawn(tab, way);
  if (steps.length > 0 || story?.hasPlayed) tab.held = await tab.run(screenOf);
  if (session?.secrets.length) await tab.run(maskSecrets, session.secrets);
  return { story, revealed };
}

async function shownIn(tab: Tab): Promise<Set<number>> {
  await tab.settle();
  const { nodes, ids } = await tab.snapshot(PAINT_PROPERTIES);
  // What a step opens may be clipped away at once, which is for the rules to tell.
  return new Set(ids.filter((_, at) => nodes[at]?.style.visibility === "visible" && nodes[at]?.opacity > 0));
}

async function assertDrawn(tab: Tab, { isStory }: Way): Promise<void> {
  const { traffic } = tab;
  const started = performance.now();
  const patience = (): number => (traffic.errors.length > 0 ? BLANK_PATIENCE / 5 : BLANK_PATIENCE);
  let hasWaited = false;
  // A page that is on its way to another cannot be asked.
  while (await tab.run(isBlank, isStory || !tab.hasScripts).catch(() => true)) {
    if (!tab.hasScripts || performance.now() - started > patience()) {
      const [[error], [lacking]] = [traffic.errors, traffic.lacking()];
      const cause = error
        ? `, and its script threw ${code(error)}`
        : lacking
          ? `, and did not get ${code(lacking)}`
          : "";
      throw new PageFailure(`it is ${(await tab.run(isBlank, true)) ? "blank" : "still loading"}${cause}`);
    }
    hasWaited = true;
    await sleep(50);
  }
  if (hasWaited) await tab.quiet();
  const fault = traffic.fault();
  if (fault) throw fault;
}

/** The part of a URL that says which page it is. A router may keep that after a `#`. */
function routeOf(url: string, withHash: boolean): string {
  const { host, pathname, hash } = new URL(url);
  const route = unescaped(pathname).replace(/(\/index)?\.html?$|\/$/, "");
  return (
    host +
    route +
    (withHash
      ? hash
          .replace(/^#!?/, "#")
          .replace(/\/?(\?.*)?$/, "")
          .replace(/^#$/, "")
      : "")
  );
}

function isAt({ page }: Tab, url: string): boolean {
  const withHash = [url, page.url()].some((each) => /^#!?\//.test(new URL(each).hash));
  return routeOf(page.url(), withHash) === routeOf(url, withHash);
}

/** Why the tab does not show the page at this URL, if it does not. */
export function strayed(tab: Tab, url: string): PageFailure | undefined {
  if (isAt(tab, url)) return undefined;
  const { origin, pathname, hash } = new URL(tab.page.url());
  const where = `${origin === new URL(url).origin ? "" : origin}${pathname}${hash.replace(/\?.*/, "")}`;
  return (
    tab.traffic.fault() ??
    new PageFailure(
      `it goes on to ${code(tab.conceal(where))}`,
      `give it a session with ${code("render.storage")} or ${code("render.cookies")} in the config, or name the page that it goes to`,
    )
  );
}

/**
 * An app's server answers every route, so one that is gone still loads. It is told by its screen, which is the one that
 * a made-up route gets too. False if the tab has since been used for that, and must open the page again.
 */
export async function assertRouteExists(tab: Tab, way: Way, view: View): Promise<boolean> {
  const url = new URL(way.url);
  const route = url.hash || url.pathname;
  const text = NOT_FOUND.test(route) || /^#?\/?$/.test(route) ? "" : await tab.run(visibleText);
  if (!NOT_FOUND.test(text)) return true;
  const madeUp = `${route.replace(/\/?$/, "/")}no/such/route`;
  url[url.hash ? "hash" : "pathname"] = madeUp;
  const other = await arrive(tab, { ...way, url: url.href, steps: [] }, view).then(
    () => tab.run(visibleText),
    () => "",
  );
  if (other.replaceAll(madeUp, route) !== text) return false;
  throw new NoSuchPage("it shows the app's screen for a route that does not exist");
}
