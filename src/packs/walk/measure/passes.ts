import { traceOrigins } from "../../../browser/cascade.ts";
import type { OpenSite } from "../../../browser/render.ts";
import type { Tab } from "../../../browser/tab.ts";
import type { Blame, Origin, Picture, View } from "../../../model/capture.ts";
import { lineage } from "../../../model/geometry.ts";
import type { Pair, StateFrame, Tolerances } from "../../../model/walk.ts";
import { compareScreens } from "../compare/compare.ts";
import { converge, keyOfDifference } from "../compare/convergence.ts";
import type { Inventory } from "../compare/rows.ts";
import type { Sheet, Suspect } from "../compare/sheet.ts";
import type { Side } from "../compare/side.ts";
import type { Variant } from "../compare/variants.ts";
import type { Frame } from "../frames/designs.ts";
import { readFonts } from "./in-page.ts";
import { elementAt, type Measured, measureScreen, photographScreen } from "./screens.ts";
import { fontsFor, type LaidOut, type Located, type Studio } from "./studio.ts";

/** What a capture is of. `label` is empty for the first, and for another a phrase such as "in dark". */
export interface Shot {
  readonly label: string;
  readonly located: Located;
  readonly view: View;
}

/** One capture of a page, with what it showed. */
export interface Pass extends Shot, Variant {
  readonly frame?: Frame;
  readonly design?: Side;
  readonly sound: readonly Suspect[];
  readonly origins: ReadonlyMap<string, Origin>;
  readonly pictures: { readonly built: Picture; readonly design: Picture | undefined } | undefined;
  readonly lacking: readonly string[];
  readonly refused: readonly string[];
}

export interface FramePass extends Pass {
  readonly frame: Frame;
  readonly sheet: Sheet;
  readonly attempts: number;
}

export interface PassJob {
  readonly studio: Studio;
  readonly pair: Pair;
  readonly tolerances: Tolerances;
  wantsPicture(): boolean;
}

/** Values that only hand the choice on to something else. */
const NEUTRAL = /^(auto|none|normal|initial|100%|0(px)?|fit-content)$/i;

/** A suspect that is there to take a new value may hold any. Another must say something. */
function blameOf(suspect: Suspect): Blame {
  const isLength = /^(min-|max-)?(width|height)$/.test(suspect.property);
  return suspect.wanted === undefined || isLength ? { ...suspect, except: NEUTRAL } : suspect;
}

/** Traces and photographs what was found, while the page is still open. */
async function withEvidence<Found extends Shot & Variant>(
  job: PassJob,
  [tab, { places }]: [Tab, OpenSite],
  measured: Measured,
  found: Found,
  agreed: readonly Suspect[] = [],
): Promise<Found & Pass> {
  const suspects = found.differences.map((each) => each.suspects.map(blameOf));
  const blamed = new Set(suspects.flat().map(({ property }) => property));
  const sound = agreed.filter(({ property }) => blamed.has(property));
  const origins = await traceOrigins(tab, measured.snapshot, [...suspects, ...sound.map((each) => [each])], {
    places,
    known: new Map(),
  });
  const picture = suspects.length > 0 && job.wantsPicture() && (await photographScreen(tab, found.view, measured));
  const pictures = picture ? { built: picture, design: undefined } : undefined;
  return { ...found, sound, origins, pictures, lacking: tab.traffic.lacking(), refused: tab.traffic.refused() };
}

/** Does the work while the page is in a state. */
async function inState<T>(tab: Tab, { click, focus, hover }: Partial<StateFrame>, work: () => Promise<T>): Promise<T> {
  if (click) await tab.runOn(await elementAt(tab, click), (element) => (element as HTMLElement).click?.());
  if (focus)
    await tab.runOn(await elementAt(tab, focus), (element) => (element as HTMLElement).focus({ preventScroll: true }));
  const lineagesOf = async (selector: string | undefined): Promise<number[][]> => {
    if (!selector) return [];
    const [id, { nodes, ids }] = await Promise.all([elementAt(tab, selector), tab.snapshot([])]);
    return [lineage(nodes, ids.indexOf(id)).map((node) => ids[node] ?? 0)];
  };
  const [hovered, focused] = [await lineagesOf(hover), await lineagesOf(focus)];
  return tab.inState("hover", hovered, () => tab.inState("focus", focused, work));
}

/** A page against a frame. What `first` found already is not said again. */
export async function passAgainst(
  job: PassJob,
  shot: Shot,
  frame: Frame,
  first?: Pass,
  state: Partial<StateFrame> = {},
): Promise<FramePass> {
  const { studio, pair, tolerances } = job;
  const { root, ignore = [], width } = pair;
  const usual: View = { ...shot.view, width: width ?? shot.view.width, scheme: frame.isDark ? "dark" : "light" };
  let drawn: LaidOut = await studio.layOut(frame, usual, ignore);
  // An element of a page lies in a page of the usual size.
  const view = root === undefined ? drawn.view : { ...usual, width: width ?? drawn.view.width };
  const known = new Set(first?.differences.map(keyOfDifference));
  const pass = await studio.visit(shot.located, view, async (tab, site) => {
    await tab.settle();
    const fonts = fontsFor(drawn, await tab.run(readFonts));
    if (fonts.length > 0) drawn = await studio.layOut(frame, usual, ignore, fonts);
    return inState(tab, state, async () => {
      const measure = (): Promise<Measured> => measureScreen(tab, view, pair);
      const { measured, sheet, attempts, ...last } = await converge(measure, (built) =>
        compareScreens(drawn.inventory, built, tolerances),
      );
      const differences = last.differences.filter((difference) => !known.has(keyOfDifference(difference)));
      const found = { ...shot, view, frame, sheet, attempts, differences, design: sheet.design, built: sheet.built };
      return withEvidence(job, [tab, site], measured, found, sheet.sound);
    });
  });
  const pictures = pass.pictures && { ...pass.pictures, design: await drawn.photograph() };
  return { ...pass, pictures, lacking: [...pass.lacking, ...drawn.lacking] };
}

/** A capture that has no frame, and is held against the first one. */
export function passBeside(
  job: PassJob,
  shot: Shot,
  compare: (built: Inventory) => Variant,
  isTurned = false,
): Promise<Pass> {
  return job.studio.visit(shot.located, shot.view, async (tab, site) => {
    if (isTurned) await tab.run(() => void document.documentElement.setAttribute("dir", "rtl"));
    const measured = await measureScreen(tab, shot.view, job.pair);
    return withEvidence(job, [tab, site], measured, { ...shot, ...compare(measured.inventory) });
  });
}
