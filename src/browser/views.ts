import type { Capture, KeptCapture, Measure, Picture, Rect, RunningAnimation, State, View } from "../model/capture.ts";
import { digest } from "../model/fingerprint.ts";
import { around, grown } from "../model/geometry.ts";
import { code } from "../model/message.ts";
import { composite, parseColor, toHex, WHITE } from "../syntax/values/color.ts";
import { type KnownOrigins, traceOrigins } from "./cascade.ts";
import { PageFailure } from "./failure.ts";
import { measureFocus } from "./focus.ts";
import { awaitStory, mediaAttributes, type Settled } from "./in-page.ts";
import { isBeyond, paletteOf, wholePixels } from "./pixels.ts";
import { ALL_PROPERTIES, PAINT_PROPERTIES, type Snapshot, thinned } from "./snapshot.ts";
import type { SourcePlaces } from "./source-places.ts";
import type { Remote, Tab } from "./tab.ts";
import { measureTexts } from "./texts.ts";

/** What the rules want of a page. */
export interface Interest {
  readonly measures: ReadonlySet<Measure>;
  /** What each sees in a capture, if anything. It is traced and photographed while the page is still open. */
  look(capture: Capture, path: string): KeptCapture["sightings"];
}

/** One page of a site, and what the pages of that site share. */
export interface Visit {
  readonly url: string;
  /** What the config's overrides know it by. */
  readonly path: string;
  readonly isStory: boolean;
  readonly view: View;
  readonly interest: Interest;
  readonly places: SourcePlaces;
  readonly focusLooks: Map<string, boolean>;
  readonly sheetTexts: Map<string, string>;
  /** By stylesheets and view. */
  readonly origins: Map<string, KnownOrigins>;
  /** False once the run has as many pictures as a report should hold. */
  wantsPicture(): boolean;
}

export interface Visited {
  readonly captures: readonly KeptCapture[];
  readonly lacking: readonly string[];
  readonly refused: readonly string[];
}

/** WCAG 2.2 SC 1.4.10. */
const NARROW = 320;
const STORY_PATIENCE = 10_000;
const TALLEST_PICTURE = 3000;

/** Loads the page, and waits for its story if it is one. */
export async function open(tab: Tab, { url, isStory }: Pick<Visit, "url" | "isStory">, view: View): Promise<void> {
  await tab.load(url, view);
  const fault = isStory ? await tab.run(awaitStory, STORY_PATIENCE) : "";
  if (fault) throw new PageFailure(`its story failed: ${code(fault)}`);
}

/** Measures a page in each view that can tell something, loading it again only where its scripts need that. */
export async function visitPage(tab: Tab, visit: Visit): Promise<Visited> {
  const {
    view,
    interest: { measures },
  } = visit;
  await open(tab, visit, view);
  const settled = await tab.settle();
  const [styles, media, queries] = await Promise.all([
    styleTextOf(tab, visit),
    tab.run(mediaAttributes),
    tab.hasScripts ? tab.queries() : "",
  ]);
  const states = (["hover", "focus"] as const).filter((state) => styles.includes(`:${state}`));
  const trouble = { lacking: tab.traffic.lacking(), refused: tab.traffic.refused() };
  const captures = [await measure(tab, visit, { purpose: "main", view, settled, states })];

  if (measures.has("reflow")) {
    const narrow = { ...view, width: NARROW };
    await (/width/.test(queries) ? open(tab, visit, narrow) : tab.emulate(narrow));
    const there = await tab.settle();
    if (there.scrollWidth > NARROW)
      captures.push(await measure(tab, visit, { purpose: "narrow", view: narrow, settled: there }));
  }
  if (measures.has("contrast")) {
    const dark = { ...view, scheme: "dark" } as const;
    await (/color-scheme|width/.test(queries) ? open(tab, visit, dark) : tab.emulate(dark));
    const there = await tab.settle();
    if (/prefers-color-scheme|light-dark/.test(styles + media + queries) || there.canvas !== settled.canvas)
      captures.push(await measure(tab, visit, { purpose: "dark", view: dark, settled: there, states }));
  }
  if (
    measures.has("motion") &&
    (settled.running.length + settled.restless.length > 0 ||
      /reduced-motion\s*(:\s*reduce|\))[^}]*infinite/.test(styles))
  ) {
    const still = { ...view, reducedMotion: true };
    await open(tab, visit, still);
    const there = await tab.settle();
    if (there.running.length + there.restless.length > 0)
      captures.push(await measure(tab, visit, { purpose: "still", view: still, settled: there }));
  }
  return { captures, ...trouble };
}

async function styleTextOf({ sheets, session }: Tab, { sheetTexts }: Visit): Promise<string> {
  const texts = [...sheets.values()].map(async ({ styleSheetId, sourceURL, ownerNode, isInline, isMutable }) => {
    const isLinked =
      sourceURL !== "" && !isInline && !isMutable && ownerNode !== undefined && /\.css\b/.test(sourceURL);
    const known = isLinked ? sheetTexts.get(sourceURL) : undefined;
    // A sheet that cannot be read may hold anything.
    const unknown = { text: ":hover :focus prefers-color-scheme" };
    const text =
      known ?? (await session.send("CSS.getStyleSheetText", { styleSheetId }).catch(() => unknown)).text.toLowerCase();
    if (isLinked) sheetTexts.set(sourceURL, text);
    return text;
  });
  return (await Promise.all(texts)).join("\n");
}

interface Moment {
  readonly purpose: Capture["purpose"];
  readonly view: View;
  readonly settled: Remote<Settled>;
  readonly states?: readonly State[];
}

async function measure(tab: Tab, visit: Visit, { purpose, view, settled, states }: Moment): Promise<KeptCapture> {
  const { interest, places, focusLooks } = visit;
  const wants = (measured: Measure): boolean => purpose === "main" && interest.measures.has(measured);
  const errors = purpose === "main" ? [...tab.traffic.errors] : [];
  await tab.still();
  const snapshot = await tab.snapshot(wants("styles") ? ALL_PROPERTIES : PAINT_PROPERTIES);
  const canvas = composite(parseColor(settled.canvas) ?? WHITE, WHITE);
  const capture: Capture = {
    purpose,
    view,
    nodes: snapshot.nodes,
    width: snapshot.width,
    height: snapshot.height,
    canvas: toHex(canvas),
    errors,
    animations: animationsOf(snapshot, settled),
    palette: wants("palette") ? await paletteOf(tab, view) : [],
    texts:
      states && interest.measures.has("contrast") ? await measureTexts({ tab, view, canvas, snapshot }, states) : [],
    focus: wants("focus") ? await measureFocus(tab, snapshot, focusLooks) : [],
  };
  const sightings = interest.look(capture, visit.path);
  const suspects = [...sightings.values()].flat();
  const kept = { view, palette: capture.palette, sightings };
  const [first, ...others] = suspects.flatMap(({ node }) => snapshot.nodes[node]?.box ?? []);
  if (!first) return { ...kept, nodes: [], origins: new Map() };
  const circumstances = `${digest(await styleTextOf(tab, visit))} ${JSON.stringify(view)} ${[...tab.sheets.values()].map(({ isInline, sourceURL }) => isInline || sourceURL)}`;
  const known = visit.origins.get(circumstances) ?? new Map();
  visit.origins.set(circumstances, known);
  const origins = await traceOrigins(
    tab,
    snapshot,
    suspects.map(({ blame = [] }) => blame),
    { places, known },
  );
  return {
    ...kept,
    nodes: thinned(snapshot.nodes, suspects),
    origins,
    picture: visit.wantsPicture() ? await pictureOf(tab, around(first, others), capture) : undefined,
  };
}

/** The page's whole width, from a little above the first problem. */
async function pictureOf(
  tab: Tab,
  problems: Rect,
  { view, width, height }: Pick<Capture, "view" | "width" | "height">,
): Promise<Picture> {
  const page = {
    x: 0,
    y: 0,
    width: Math.min(Math.max(width, view.width), view.width * 4),
    height: Math.max(height, 1),
  };
  const near = wholePixels({ ...grown(problems, 120), x: 0, width: page.width }, page);
  const part =
    near.height > 0 ? { ...near, height: Math.min(near.height, TALLEST_PICTURE) } : { ...page, height: view.height };
  return { ...part, jpeg: await tab.screenshot(part, "jpeg", isBeyond(part, view)) };
}

function animationsOf({ nodes, ids }: Snapshot, { running, restless }: Remote<Settled>): RunningAnimation[] {
  const declared = running.map(({ element, pseudo, ...rest }): RunningAnimation => {
    const owner = ids.indexOf(element);
    return { ...rest, node: pseudo ? nodes.findIndex(({ parent, tag }) => parent === owner && tag === pseudo) : owner };
  });
  const scripted = restless.map((element) => ({
    node: ids.indexOf(element),
    name: "",
    properties: ["transform"],
    duration: 0,
    endless: true,
  }));
  return [...declared, ...scripted].filter(({ node }) => node !== -1);
}
