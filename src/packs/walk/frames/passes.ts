import { traceOrigins } from "../../../browser/cascade.ts";
import type { OpenSite } from "../../../browser/render.ts";
import type { Tab } from "../../../browser/tab.ts";
import type { Origin, Picture, View } from "../../../model/capture.ts";
import { lineage } from "../../../model/geometry.ts";
import type { Pair, StateFrame, Tolerances } from "../../../model/walk.ts";
import { compareScreens } from "../compare/compare.ts";
import { type Convergence, converge, keyOfDifference } from "../compare/convergence.ts";
import type { Inventory } from "../compare/rows.ts";
import type { Difference, Sheet, Side, Suspect } from "../compare/sheet.ts";
import type { Variant } from "../compare/variants.ts";
import type { Frame } from "./designs.ts";
import { clickOn, focusOn, readFonts, turnRightToLeft } from "./frame-in-page.ts";
import { elementAt, type Measured, measureScreen, photographScreen } from "./screens.ts";
import { fontsFor, type Located, type Studio } from "./studio.ts";

/** One capture of a page, with what it showed. */
export interface Pass {
  /** Empty for the first. For another, a phrase such as "in dark". */
  readonly label: string;
  readonly located: Located;
  readonly view: View;
  readonly design: Side | undefined;
  readonly built: Side;
  readonly differences: readonly Difference[];
  readonly origins: ReadonlyMap<string, Origin>;
  readonly pictures: { readonly built: Picture; readonly design: Picture | undefined } | undefined;
  readonly lacking: readonly string[];
  readonly refused: readonly string[];
}

export interface FramePass extends Pass {
  readonly sheet: Sheet;
  readonly attempts: number;
  readonly gaps: readonly string[];
}

export interface PassJob {
  readonly studio: Studio;
  readonly pair: Pair;
  readonly view: View;
  readonly tolerances: Tolerances;
  wantsPicture(): boolean;
}

/** Values that only hand the choice on to something else. */
const NEUTRAL = /^(auto|none|normal|initial|100%|0(px)?|fit-content)$/i;

/** A suspect that is there to take a new value may hold any. Another must say something. */
function blamesOf({ suspects }: Difference): Suspect[] {
  const isLength = ({ property }: Suspect): boolean =>
    /(^|-)(width|height)$/.test(property) && !/^(border|outline|line)/.test(property);
  return suspects.map((suspect) =>
    suspect.wanted === undefined || isLength(suspect) ? { ...suspect, except: NEUTRAL } : suspect,
  );
}

async function evidenceOf(
  job: PassJob,
  [tab, { places }]: readonly [Tab, OpenSite],
  view: View,
  measured: Measured,
  differences: readonly Difference[],
): Promise<Pick<Pass, "origins" | "lacking" | "refused"> & { picture: Picture | undefined }> {
  return {
    origins: await traceOrigins(tab, measured.snapshot, differences.map(blamesOf), { places, known: new Map() }),
    picture: differences.length > 0 && job.wantsPicture() ? await photographScreen(tab, view, measured) : undefined,
    lacking: tab.traffic.lacking(),
    refused: tab.traffic.refused(),
  };
}

/** Does the work while the page is in a state. */
async function inState<T>(tab: Tab, { click, focus, hover }: Partial<StateFrame>, work: () => Promise<T>): Promise<T> {
  if (click) await tab.runOn(await elementAt(tab, click), clickOn);
  if (focus) await tab.runOn(await elementAt(tab, focus), focusOn);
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
  located: Located,
  frame: Frame,
  label = "",
  first?: Pass,
  state: Partial<StateFrame> = {},
): Promise<FramePass> {
  const { studio, pair, tolerances } = job;
  const { root, ignore = [], width = job.view.width } = pair;
  const usual: View = { ...job.view, width, scheme: frame.isDark ? "dark" : "light" };
  let design = await studio.layOut(frame, usual, ignore);
  // An element of a page lies in a page of the usual size.
  const view = root === undefined ? design.view : { ...usual, width: pair.width ?? design.view.width };
  const known = new Set(first?.differences.map(keyOfDifference));
  const { picture, ...pass } = await studio.visit(located, view, async (tab, site) => {
    await tab.settle();
    const fonts = fontsFor(design, await tab.run(readFonts));
    if (fonts.length > 0) design = await studio.layOut(frame, usual, ignore, fonts);
    return inState(tab, state, async () => {
      let measured: Measured | undefined;
      const {
        sheet,
        attempts,
        differences: all,
      }: Convergence = await converge(
        async () => {
          measured = await measureScreen(tab, view, { root, ignore });
          return measured.inventory;
        },
        (built) => compareScreens(design.inventory, built, tolerances),
      );
      const differences = all.filter((difference) => !known.has(keyOfDifference(difference)));
      return {
        sheet,
        attempts,
        differences,
        ...(await evidenceOf(job, [tab, site], view, measured as Measured, differences)),
      };
    });
  });
  return {
    ...pass,
    label,
    located,
    view,
    design: pass.sheet.design,
    built: pass.sheet.built,
    gaps: frame.gaps,
    lacking: [...pass.lacking, ...design.lacking],
    pictures: picture && { built: picture, design: await design.photograph() },
  };
}

/** A capture that has no frame, and is held against the first one. */
export function passBeside(
  job: PassJob,
  located: Located,
  view: View,
  label: string,
  compare: (built: Inventory) => Variant,
  isTurned = false,
): Promise<Pass> {
  const { root, ignore = [] } = job.pair;
  return job.studio.visit(located, view, async (tab, site) => {
    if (isTurned) await tab.run(turnRightToLeft);
    const measured = await measureScreen(tab, view, { root, ignore });
    const { built, differences } = compare(measured.inventory);
    const { picture, ...evidence } = await evidenceOf(job, [tab, site], view, measured, differences);
    return {
      ...evidence,
      label,
      located,
      view,
      design: undefined,
      built,
      differences,
      pictures: picture && { built: picture, design: undefined },
    };
  });
}
