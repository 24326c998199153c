import { availableParallelism } from "node:os";
import { PageFailure } from "../../../browser/failure.ts";
import { asFailure } from "../../../browser/render.ts";
import { targetOf } from "../../../browser/targets.ts";
import { unique } from "../../../model/collections.ts";
import { RunError } from "../../../model/errors.ts";
import { code } from "../../../model/message.ts";
import { nameOfPair, type Pair, type StateFrame, type WalkNote } from "../../../model/walk.ts";
import type { RenderedPage } from "../../../semantic/rendering.ts";
import { didYouMean } from "../../../syntax/values/spelling.ts";
import type { Walk, WalkRemark } from "../change.ts";
import { standInsOf } from "../compare/presence.ts";
import type { Inventory } from "../compare/rows.ts";
import type { Sheet } from "../compare/sheet.ts";
import { siblingDifferences } from "../compare/siblings.ts";
import { compareLocale, compareMirrored, compareWidth, type Variant } from "../compare/variants.ts";
import { type Frame, frameAt, NoSuchFrame } from "../frames/designs.ts";
import { remarksOf } from "../remarks.ts";
import { summaryOf, truncationOf, type Walked, type WalkJob } from "../summary.ts";
import { type FramePass, type Pass, type PassJob, passAgainst, passBeside } from "./passes.ts";
import { type Located, Studio } from "./studio.ts";

type Comparison = (first: Sheet, built: Inventory) => Variant;
type Extra = (pass: PassJob, first: FramePass, label: string) => Promise<Pass>;

interface Plan {
  readonly pair: Pair;
  readonly located: Located;
  run(job: PassJob): Promise<Walked>;
}

/** The page is not on this side. `isKnown`: it is known not to be, and not merely unbuilt. */
class NoSuchPage extends RunError {
  isKnown = true;
}

const MOST_AT_ONCE = 4;

const isAnotherScreen = ({ differences }: Pass): boolean => differences[0]?.check === "screen";

async function locate(place: string, { targets, shelf, isBase, settings }: WalkJob): Promise<Located> {
  const listed =
    targets.find(({ pages }) => pages.some(({ name }) => name === place)) ?? targets.find(({ name }) => name === place);
  const target = listed ?? (await targetOf(place, shelf, place, [{ ...settings.shared, page: place }]));
  const { pages } = target;
  const page =
    pages.find(({ name }) => name === place) ??
    (pages.length === 1 ? pages[0] : pages.find(({ name }) => name === `${place}/index.html`.replace(/^\//, "")));
  // What is built, or served, is the head's.
  const isHeads = isBase && !listed && target.kind !== "tree";
  if (page && !isHeads) return { target, page };
  const names = [...targets, target].flatMap((each) => each.pages.map(({ name }) => name));
  const near = didYouMean(place, [...names, ...shelf.tree.entries.keys()]);
  const hint = pages.length > 1 ? "; it has several, so name one" : near || "; if it is built, build it first";
  throw Object.assign(new NoSuchPage(`there is no page to walk at ${code(place)}${hint}`), { isKnown: !isHeads });
}

/** Finds all that a pair names before a browser starts, so that a mistake in it costs nothing. */
async function planOf(pair: Pair, job: WalkJob): Promise<Plan> {
  const { settings } = job;
  const located = await locate(pair.page, job);
  const { dark, rtl, locale, widths = [], states = [] } = pair;
  const extras: [label: string, Extra][] = [];
  const add = async (label: string, plan: () => Promise<Extra>): Promise<void> => {
    try {
      extras.push([label, await plan()]);
    } catch (error) {
      if (error instanceof PageFailure) extras.push([label, () => Promise.reject(error)]);
      // The base need not have all that the change adds.
      else if (!(job.isBase && error instanceof RunError)) throw error;
    }
  };
  /** `true` is the same page, turned right to left. */
  const beside = async (place: string | true, compare: Comparison, width?: number): Promise<Extra> => {
    const other = place === true || place === pair.page ? located : await locate(place, job);
    return (pass, { view, sheet }, label) => {
      const shot = { label, located: other, view: { ...view, width: width ?? view.width } };
      return passBeside(pass, shot, (built) => compare(sheet, built), place === true);
    };
  };
  const against = async (frame: Frame, state?: StateFrame): Promise<Extra> => {
    const other = state?.page ? await locate(state.page, job) : located;
    return (pass, first, label) =>
      passAgainst(pass, { label, located: other, view: settings.view }, frame, first, state);
  };
  const frame = await frameAt(pair.frame, job).catch((error: unknown) =>
    error instanceof PageFailure ? error : Promise.reject(error),
  );
  for (const width of widths) await add(`at ${width}px`, () => beside(pair.page, compareWidth, width));
  const darkFrame = (): Promise<Frame> => frameAt(typeof dark === "string" ? dark : pair.frame, job, dark === true);
  if (dark) await add("in dark", async () => against({ ...(await darkFrame()), isDark: true }));
  if (rtl) await add("right to left", () => beside(rtl, compareMirrored));
  if (locale) await add("in the second locale", () => beside(locale, compareLocale));
  for (const state of states)
    await add(`in the state ${code(state.frame)}`, async () => against(await frameAt(state.frame, job), state));
  const run = async (pass: PassJob): Promise<Walked> => {
    if (job.refusal) throw new PageFailure(job.refusal);
    if (frame instanceof PageFailure) throw frame;
    const first = await passAgainst(pass, { label: "", located, view: settings.view }, frame);
    if (first.sheet.design.rows.length === 0) throw new PageFailure(frame.gaps[0] ?? "its frame shows nothing");
    const walked = { first, extras: [] as Pass[], failures: [] as WalkNote[] };
    for (const [label, work] of isAnotherScreen(first) ? [] : extras) {
      const outcome = await work(pass, first, label).catch(asFailure);
      if ("label" in outcome) walked.extras.push(outcome);
      else walked.failures.push({ item: `the capture ${label}`, reason: outcome.failure ?? "" });
    }
    return walked;
  };
  return { pair, located, run };
}

async function pageOf({ pair, located }: Plan, walked: Walked, siblings: number, job: WalkJob): Promise<RenderedPage> {
  const { first, extras, failures } = walked;
  const { sheet } = first;
  const passes = [first, ...extras];
  const cut = unique(passes.flatMap((pass) => ("sheet" in pass ? truncationOf(pass as FramePass) : [])));
  const remarksIn = async (pass: Pass): Promise<WalkRemark[]> => {
    const file = await job.fileOf(pass.located, pass.differences.length > 0);
    return remarksOf(pass, pair, job.analysis, file, cut.length + pass.lacking.length === 0);
  };
  const counterparts = sheet.design.rows.map((row) => {
    const { built, isCertain = false } = sheet.matchOf(row) ?? {};
    return [sheet.design.keyOf(row), built ? { signature: sheet.built.signatureOf(built), isCertain } : null] as const;
  });
  const walk: Walk = {
    summary: summaryOf(pair, walked, siblings, job),
    remarks: (await Promise.all(passes.map(remarksIn))).flat(),
    gap: cut[0]
      ? `its inventory is incomplete: ${cut[0]}`
      : failures[0] && `${failures[0].item} failed: ${failures[0].reason}`,
    isAnotherScreen: isAnotherScreen(first),
    counterparts: new Map(counterparts),
    standIns: job.shelf.other && !job.isBase ? await remarksIn({ ...first, differences: standInsOf(sheet) }) : [],
  };
  const [lacking = [], refused = []] = (["lacking", "refused"] as const).map((key) =>
    unique(passes.flatMap((pass) => pass[key])),
  );
  return { name: nameOfPair(pair), file: await job.fileOf(located, false), captures: [], lacking, refused, walk };
}

/** Walks this side's pairs. `covers` names those that it has walked, or is known to lack. */
export async function walkSide(job: WalkJob): Promise<{ pages: RenderedPage[]; covers: string[] }> {
  const { isBase, kept, mine, wantsPicture } = job;
  const { pairs, tolerances } = job.walk;
  const [plans, covers]: [Plan[], string[]] = [[], []];
  for (const pair of pairs) {
    try {
      const plan = await planOf(pair, job);
      if (mine.has(nameOfPair(pair))) plans.push(plan);
    } catch (error) {
      const isAbsent = error instanceof NoSuchPage || error instanceof NoSuchFrame;
      if (!isAbsent || (!isBase && kept.includes(nameOfPair(pair)))) throw error;
      if (error instanceof NoSuchPage && !error.isKnown) continue;
    }
    covers.push(nameOfPair(pair));
  }
  const studio = new Studio(job);
  const outcomes = new Map<Plan, Walked | ReturnType<typeof asFailure>>();
  const waiting = plans.values();
  const work = async (): Promise<void> => {
    for (const plan of waiting)
      outcomes.set(plan, await plan.run({ studio, pair: plan.pair, tolerances, wantsPicture }).catch(asFailure));
  };
  try {
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, work));
  } finally {
    await studio.close();
  }
  const sheets = plans
    .flatMap((plan) => outcomes.get(plan) ?? [])
    .flatMap((each) => ("first" in each ? each.first.sheet : []));
  const outliers = siblingDifferences(sheets, tolerances.length);
  const pages = plans.map(async (plan): Promise<RenderedPage> => {
    const outcome = outcomes.get(plan) ?? asFailure(new PageFailure("it was not walked"));
    if (!("first" in outcome))
      return { name: nameOfPair(plan.pair), file: await job.fileOf(plan.located, false), ...outcome };
    const { first } = outcome;
    const differences = [...first.differences, ...(outliers[sheets.indexOf(first.sheet)] ?? [])];
    const siblings = sheets.filter(
      ({ built }) => built.inventory.screen.box.width === first.built.inventory.screen.box.width,
    );
    return pageOf(plan, { ...outcome, first: { ...first, differences } }, siblings.length, job);
  });
  return { pages: await Promise.all(pages), covers };
}
