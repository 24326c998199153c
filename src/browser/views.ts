import type { KeptCapture, State, View } from "../model/capture.ts";
import { unique } from "../model/collections.ts";
import { code } from "../model/message.ts";
import type { Analysis } from "../semantic/analysis.ts";
import { type Arrival, arrive, assertRouteExists, strayed, type Way } from "./arrival.ts";
import type { Scenario, ThemeSwitch } from "./config.ts";
import { PageFailure } from "./failure.ts";
import { mediaAttributes } from "./in-page.ts";
import { type Appearance, measure, type PageContext } from "./measuring.ts";
import type { Session } from "./session.ts";
import { shortfallOf, styleTextOf } from "./sheets.ts";
import type { Tab } from "./tab.ts";
import { type PageTheme, switchTo, themesOf } from "./themes.ts";

/** One page of a site, on one side of a change. */
export interface Visit extends Omit<PageContext, "appearance" | "unstyled" | "story"> {
  readonly url: string;
  readonly isStory: boolean;
  readonly scenario: Scenario;
  readonly view: View;
  readonly analysis: Analysis;
  /** The only themes to show it in, when not all are wanted. */
  readonly themes?: readonly string[] | undefined;
  sessionIn(theme: ThemeSwitch | undefined): Promise<Session>;
}

export interface Visited {
  readonly captures: readonly KeptCapture[];
  readonly lacking: readonly string[];
  readonly refused: readonly string[];
  readonly unread?: readonly string[];
  readonly error?: string | undefined;
  /** It is a story whose parameters leave it out. */
  readonly isOmitted?: boolean;
  /** Absent if it was not seen. */
  readonly appearance?: Appearance;
  /** Two loads of it may not look the same. */
  readonly hasScripts?: boolean;
}

/** WCAG 2.2 SC 1.4.10. */
const NARROW = 320;
/** WCAG 2.2 SC 2.2.2 lets things move for this long. */
const MOTION_PATIENCE = 5000;

/** Measures a page in each view that can tell something. */
export async function visitPage(tab: Tab, visit: Visit): Promise<Visited> {
  const { url, isStory, scenario, view } = visit;
  const way: Way = { url, isStory, steps: scenario.steps, session: await visit.sessionIn(undefined) };
  let arrival = await arrive(tab, way, view);
  if (arrival.story?.isOmitted) return { captures: [], lacking: [], refused: [], isOmitted: true };
  if (scenario.routes && !(await assertRouteExists(tab, way, view))) arrival = await arrive(tab, way, view);
  try {
    return await visitViews(tab, visit, way, arrival);
  } catch (error) {
    // A page that leaves while it is measured takes our scripts with it.
    throw error instanceof PageFailure || way.steps?.length ? error : (strayed(tab, url) ?? error);
  }
}

async function visitViews(tab: Tab, visit: Visit, way: Way, { story, revealed }: Arrival): Promise<Visited> {
  const { view, analysis, scenario, memory } = visit;
  const { measures } = visit.interest;
  const settled = await tab.settle();
  const [styles, media, queries] = await Promise.all([
    styleTextOf(tab, memory.sheetTexts),
    tab.run(mediaAttributes),
    tab.hasScripts ? tab.queries() : "",
  ]);
  const { unstyled, ...shortfall } = await shortfallOf(tab, styles);
  const { traffic, hasScripts } = tab;
  const trouble = {
    ...shortfall,
    refused: traffic.refused(),
    error: traffic.isStarved() ? undefined : traffic.errors[0],
  };
  const appearance: Appearance = { legible: new Set(), clear: new Set(), shots: new Map() };
  const context = { ...visit, appearance, unstyled, story, takesShots: visit.takesShots && !story?.skipsPictures };
  const states: State[] = (["hover", "focus"] as const).filter((state) => styles.includes(`:${state}`));
  const captures = await measure(tab, context, { purpose: "main", view, settled, states, revealed });
  const gone = way.steps?.length ? undefined : strayed(tab, way.url);
  if (gone) throw gone;

  if (measures.has("reflow")) {
    const narrow = { ...view, width: NARROW };
    await tab.emulate(narrow);
    let there = await tab.settle();
    // A script may ask for the width only once. Steps are written for the wide page, and may not work on the narrow one.
    if (there.scrollWidth > NARROW && /width/.test(queries) && !way.steps?.length) {
      await arrive(tab, way, narrow);
      there = await tab.settle();
    }
    if (there.scrollWidth > NARROW)
      captures.push(...(await measure(tab, context, { purpose: "narrow", view: narrow, settled: there })));
  }
  const followsSystem = /prefers-color-scheme|light-dark/.test(styles + media + queries);
  const mayFollowSystem = followsSystem || /color-scheme/.test(styles + media);
  const wantsThemes = measures.has("contrast") || measures.has("axe") || context.takesShots;
  for (const theme of wantsThemes ? themesOf(analysis, scenario, styles) : []) {
    if (visit.themes?.includes(theme.name) === false) continue;
    if (!theme.configured && theme.marks.length === 0 && !mayFollowSystem) continue;
    const themed = { ...view, scheme: theme.scheme, theme: theme.name };
    const isSwitched = await showIn(tab, visit, way, theme, themed);
    const there = await tab.settle();
    // A theme may have a stylesheet of its own.
    trouble.lacking = unique([...trouble.lacking, ...traffic.lacking().filter((url) => url.startsWith("/"))]);
    if (!isSwitched && !(theme.scheme === "dark" && followsSystem) && there.canvas === settled.canvas) continue;
    const showing = { purpose: "theme", view: themed, settled: there, states } as const;
    captures.push(...(await measure(tab, context, showing)));
  }
  const moves = settled.running.length + settled.restless.length > 0;
  if (measures.has("motion") && (moves || /reduced-motion\s*(:\s*reduce|\))[^}]*infinite/.test(styles))) {
    const still = { ...view, reducedMotion: true };
    await arrive(tab, way, still);
    const there = await tab.settle(MOTION_PATIENCE);
    if (there.running.length + there.restless.length > 0)
      captures.push(...(await measure(tab, context, { purpose: "still", view: still, settled: there })));
  }
  return { captures, ...trouble, appearance, hasScripts };
}

/** A page with scripts is loaded again, so that they take part. False if only the system's scheme changed. */
async function showIn(tab: Tab, visit: Visit, way: Way, theme: PageTheme, view: View): Promise<boolean> {
  const { configured } = theme;
  if (!configured && !tab.hasScripts) await tab.emulate(view);
  else {
    const url = new URL(way.url);
    for (const [key, value] of Object.entries(configured?.query ?? {})) url.searchParams.set(key, value);
    await arrive(tab, { ...way, url: url.href, session: await visit.sessionIn(configured) }, view).catch(
      (error: unknown) => {
        throw error instanceof PageFailure
          ? new PageFailure(`in the theme ${code(theme.name)} ${error.message}`, error.remedy)
          : error;
      },
    );
  }
  return configured !== undefined || switchTo(tab, visit.analysis, theme);
}
