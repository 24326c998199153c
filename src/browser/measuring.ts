import type {
  Capture,
  KeptCapture,
  Measure,
  Picture,
  Rect,
  RunningAnimation,
  Sighting,
  State,
  View,
} from "../model/capture.ts";
import { unique } from "../model/collections.ts";
import { digest } from "../model/fingerprint.ts";
import { around, grown, lineage } from "../model/geometry.ts";
import { classesOfNode } from "../model/rendered-nodes.ts";
import { composite, contrast, parseColor, toHex, WHITE } from "../syntax/values/color.ts";
import { screenOf } from "./arrival-in-page.ts";
import { runAxe } from "./axe.ts";
import { type KnownOrigins, traceOrigins } from "./cascade.ts";
import type { Shot } from "./differences.ts";
import { measureFocus } from "./focus.ts";
import type { Settled } from "./in-page.ts";
import type { Remote } from "./inspector.ts";
import { isBeyond, paletteOf, wholePixels } from "./pixels.ts";
import { styleTextOf } from "./sheets.ts";
import { measureSight, type Sight } from "./sight.ts";
import { ALL_PROPERTIES, PAINT_PROPERTIES, SIGHT_PROPERTIES, type Snapshot, thinned } from "./snapshot.ts";
import type { SourcePlaces } from "./source-places.ts";
import type { StoryOptions } from "./storybook.ts";
import type { Tab } from "./tab.ts";
import { measureTexts } from "./texts.ts";

/** What the rules want of a page. */
export interface Interest {
  readonly measures: ReadonlySet<Measure>;
  /** What each sees in a capture, if anything. It is traced and photographed while the page is still open. */
  look(capture: Capture, path: string): KeptCapture["sightings"];
}

/** What the pages of one site share. */
export interface SiteMemory {
  readonly places: SourcePlaces;
  readonly focusLooks: Map<string, boolean>;
  readonly sheetTexts: Map<string, string>;
  /** By stylesheets and view. */
  readonly origins: Map<string, KnownOrigins>;
}

/** What a page showed, for another showing of it to be held against. */
export interface Appearance {
  sight?: Sight | undefined;
  /** The texts that stood out from their ground at all. */
  readonly legible: Set<string>;
  /** Those whose colour the page's own styles chose, and that could be read. */
  readonly clear: Set<string>;
  /** By theme. */
  readonly shots: Map<string, Shot>;
}

/** One page while it is being measured. */
export interface PageContext {
  /** What the config's overrides know it by. */
  readonly path: string;
  readonly interest: Interest;
  readonly memory: SiteMemory;
  /** Filled in as it goes. */
  readonly appearance: Appearance;
  /** The base's. */
  readonly before: Appearance | undefined;
  readonly takesShots: boolean;
  /** Set for a story. */
  readonly story: StoryOptions | undefined;
  /** Classes that a stylesheet which the page did not get may style. */
  readonly unstyled: ReadonlySet<string>;
  /** False once the run has as many pictures as a report should hold. */
  wantsPicture(): boolean;
}

export interface Showing {
  readonly purpose: Capture["purpose"];
  readonly view: View;
  readonly settled: Remote<Settled>;
  readonly states?: readonly State[];
  readonly revealed?: ReadonlyMap<number, number>;
}

const TALLEST_PICTURE = 3000;
const TALLEST_SHOT = 8000;

/** Measures the page as it stands, and lets the rules look. */
export async function measure(tab: Tab, context: PageContext, showing: Showing): Promise<KeptCapture[]> {
  const { purpose, view, settled, states, revealed = new Map() } = showing;
  const { interest, appearance, before, memory } = context;
  const wants = (measured: Measure): boolean => purpose === "main" && interest.measures.has(measured);
  const errors = purpose === "main" ? [...tab.traffic.errors] : [];
  await tab.still();
  const failures = states && interest.measures.has("axe") ? await runAxe(tab, purpose === "theme", context.story) : [];
  const snapshot = await tab.snapshot(
    unique([...(wants("styles") ? ALL_PROPERTIES : PAINT_PROPERTIES), ...(wants("sight") ? SIGHT_PROPERTIES : [])]),
    failures.map(({ element }) => element),
  );
  const { nodes, ids, width, height } = snapshot;
  if (context.takesShots && states) {
    const part = tab.held ?? {
      x: 0,
      y: 0,
      width: view.width,
      height: Math.min(Math.max(height, view.height), TALLEST_SHOT),
    };
    appearance.shots.set(view.theme ?? "", await tab.screenshot(part, "png", isBeyond(part, view)));
  }
  const canvas = composite(parseColor(settled.canvas) ?? WHITE, WHITE);
  const { sight, lost = [] } = wants("sight")
    ? await measureSight(tab, { snapshot, view, revealed }, before?.sight)
    : {};
  appearance.sight ??= sight;
  const capture: Capture = {
    ...{ purpose, view, nodes, width, height, errors, lost },
    canvas: toHex(canvas),
    animations: animationsOf(snapshot, settled),
    palette: wants("palette") ? await paletteOf(tab, view) : [],
    texts:
      states && interest.measures.has("contrast") ? await measureTexts({ tab, view, canvas, snapshot }, states) : [],
    focus: [],
    axe: failures.map(({ element, ...failure }) => ({ ...failure, node: Math.max(0, ids.indexOf(element)) })),
    legibleElsewhere: new Set([...appearance.legible, ...(before?.legible ?? [])]),
  };
  for (const { node, ink, ground } of capture.texts.filter(({ state }) => state === "rest")) {
    const text = nodes[node]?.text ?? "";
    if (ink !== ground) appearance.legible.add(text);
    if (ink !== "#000000" && contrast(parseColor(ink) ?? WHITE, parseColor(ground) ?? WHITE) >= 3)
      appearance.clear.add(text);
  }
  const kept = [await keep(tab, context, snapshot, capture)];
  if (!wants("focus")) return kept;
  // Moving focus closes menus, so it waits until the rest has been traced and photographed.
  const focus = await measureFocus(tab, snapshot, memory.focusLooks);
  tab.held &&= await tab.run(screenOf);
  const toured: Capture = { ...capture, purpose: "focus", focus, texts: [], axe: [], lost: [], palette: [] };
  return focus.length > 0 ? [...kept, await keep(tab, context, snapshot, toured)] : kept;
}

async function keep(tab: Tab, context: PageContext, snapshot: Snapshot, capture: Capture): Promise<KeptCapture> {
  const { interest, memory, unstyled, before } = context;
  const { view, palette, nodes } = capture;
  // Text that the base made readable without the missing sheet does not rely on it.
  const mayBeRestyled = ({ verdict, node }: Sighting): boolean =>
    verdict === "VIOLATION" &&
    !before?.clear.has(nodes[node]?.text ?? "") &&
    lineage(nodes, node).some((at) => classesOfNode(nodes[at]).some((name) => unstyled.has(name)));
  const sightings = new Map(
    [...interest.look(capture, context.path)].map(([rule, seen]) => [
      rule,
      seen.map(
        (each): Sighting => (unstyled.size > 0 && mayBeRestyled(each) ? { ...each, verdict: "NEEDS_REVIEW" } : each),
      ),
    ]),
  );
  const suspects = [...sightings.values()].flat();
  const kept = { view, palette, sightings };
  const [first, ...others] = suspects.flatMap(({ node }) => nodes[node]?.box ?? []);
  if (!first) return { ...kept, nodes: [], origins: new Map() };
  const sheets = [...tab.sheets.values()].map(({ isInline, sourceURL }) => isInline || sourceURL);
  const circumstances = `${digest(await styleTextOf(tab, memory.sheetTexts))} ${JSON.stringify(view)} ${sheets}`;
  const known = memory.origins.get(circumstances) ?? new Map();
  memory.origins.set(circumstances, known);
  const blames = suspects.flatMap(({ blame = [] }) => blame);
  // Any of them may be what a change edited, so each is traced.
  const lists = blames.map((blame) => [{ ...blame, except: undefined }]);
  return {
    ...kept,
    origins: await traceOrigins(tab, snapshot, lists, { places: memory.places, known }),
    nodes: thinned(nodes, [...suspects, ...blames]),
    picture: context.wantsPicture() ? await pictureOf(tab, around(first, others), capture) : undefined,
  };
}

/** The page's whole width, from a little above the first problem. */
async function pictureOf(tab: Tab, problems: Rect, { view, width, height }: Capture): Promise<Picture> {
  const page = {
    x: 0,
    y: 0,
    width: Math.min(Math.max(width, view.width), view.width * 4),
    height: Math.max(height, 1),
  };
  const near = wholePixels({ ...grown(problems, 120), x: 0, width: page.width }, page);
  const part =
    tab.held ??
    (near.height > 0 ? { ...near, height: Math.min(near.height, TALLEST_PICTURE) } : { ...page, height: view.height });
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
