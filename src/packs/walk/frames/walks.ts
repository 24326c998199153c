import { availableParallelism } from "node:os";
import { PageFailure } from "../../../browser/failure.ts";
import { asFailure } from "../../../browser/render.ts";
import { targetOf } from "../../../browser/targets.ts";
import { unique } from "../../../model/collections.ts";
import { RunError } from "../../../model/errors.ts";
import { code } from "../../../model/message.ts";
import type { WalkSettings } from "../../../model/walk.ts";
import { nameOfPair, type Pair, type WalkNote } from "../../../model/walk.ts";
import type { RenderedPage } from "../../../semantic/rendering.ts";
import { didYouMean } from "../../../syntax/values/spelling.ts";
import type { PageJob } from "../../hooks.ts";
import { siblingDifferences } from "../compare/siblings.ts";
import { compareLocale, compareMirrored, compareWidth } from "../compare/variants.ts";
import { frameAt, NoSuchFrame } from "./designs.ts";
import { type FramePass, type Pass, type PassJob, passAgainst, passBeside } from "./passes.ts";
import { remarksOf } from "./remarks.ts";
import { type Located, Studio } from "./studio.ts";
import { summaryOf, truncationOf } from "./summary.ts";

/** One side of a change, to be walked. */
export interface WalkJob extends PageJob {
  readonly walk: WalkSettings;
  /** The ids of the run's rules. */
  readonly rules: ReadonlySet<string>;
}

interface Walked {
  readonly first: FramePass;
  readonly extras: readonly Pass[];
  readonly failures: readonly WalkNote[];
}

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

async function locate(place: string, { targets, shelf, isBase }: WalkJob): Promise<Located> {
  const listed =
    targets.find(({ pages }) => pages.some(({ name }) => name === place)) ?? targets.find(({ name }) => name === place);
  const target = listed ?? (await targetOf(place, shelf));
  const { pages } = target;
  const page =
    pages.find(({ name }) => name === place) ??
    (pages.length === 1 ? pages[0] : pages.find(({ name }) => name === `${place}/index.html`.replace(/^\//, "")));
  // What is built, or served, is the head's.
  const isHeads = isBase && !listed && target.kind !== "tree";
  if (page && !isHeads) return { target, page };
  const names = [...targets, target].flatMap((each) => each.pages.map(({ name }) => name));
  const hint =
    pages.length > 1
      ? "; it has several, so name one"
      : didYouMean(place, [...names, ...shelf.tree.entries.keys()]) || "; if it is built, build it first";
  throw Object.assign(new NoSuchPage(`there is no page to walk at ${code(place)}${hint}`), { isKnown: !isHeads });
}

/** Finds all that a pair names before a browser starts, so that a mistake in it costs nothing. */
async function planOf(pair: Pair, job: WalkJob): Promise<Plan> {
  const { analysis, shelf } = job;
  const located = await locate(pair.page, job);
  const { dark, rtl, locale, widths = [], states = [] } = pair;
  const extras: [string, (pass: PassJob, first: FramePass, label: string) => Promise<Pass>][] = [];
  const add = async (label: string, plan: () => Promise<(typeof extras)[number][1]>): Promise<void> => {
    try {
      extras.push([label, await plan()]);
    } catch (error) {
      if (error instanceof PageFailure) extras.push([label, () => Promise.reject(error)]);
      // The base need not have all that the change adds.
      else if (!(job.isBase && error instanceof RunError)) throw error;
    }
  };
  const frame = await frameAt(pair.frame, analysis, shelf).catch((error: unknown) =>
    error instanceof PageFailure ? error : Promise.reject(error),
  );
  for (const width of widths)
    await add(
      `at ${width}px`,
      async () => (pass, first, label) =>
        passBeside(pass, located, { ...first.view, width }, label, (built) => compareWidth(first.sheet, built)),
    );
  if (dark)
    await add("in dark", async () => {
      const other = await frameAt(dark === true ? pair.frame : dark, analysis, shelf, dark === true);
      return (pass, first, label) => passAgainst(pass, located, { ...other, isDark: true }, label, first);
    });
  if (rtl)
    await add("right to left", async () => {
      const other = rtl === true ? located : await locate(rtl, job);
      return (pass, { view, built }, label) =>
        passBeside(
          pass,
          other,
          view,
          label,
          (turned) => compareMirrored(built.inventory, turned, job.walk.tolerances),
          rtl === true,
        );
    });
  if (locale)
    await add("in the second locale", async () => {
      const other = await locate(locale, job);
      return (pass, first, label) =>
        passBeside(pass, other, first.view, label, (built) => compareLocale(first.sheet, built));
    });
  for (const state of states)
    await add(`in the state ${code(state.frame)}`, async () => {
      const [page, other] = [
        state.page ? await locate(state.page, job) : located,
        await frameAt(state.frame, analysis, shelf),
      ];
      return (pass, first, label) => passAgainst(pass, page, other, label, first, state);
    });
  const run = async (pass: PassJob): Promise<Walked> => {
    if (job.refusal) throw new PageFailure(job.refusal);
    if (frame instanceof PageFailure) throw frame;
    const first = await passAgainst(pass, located, frame);
    if (first.sheet.design.rows.length === 0) throw new PageFailure(first.gaps[0] ?? "its frame shows nothing");
    const walked = { first, extras: [] as Pass[], failures: [] as WalkNote[] };
    for (const [label, work] of extras) {
      try {
        walked.extras.push(await work(pass, first, label));
      } catch (error) {
        walked.failures.push({ item: `the capture ${label}`, reason: asFailure(error).failure ?? "" });
      }
    }
    return walked;
  };
  return { pair, located, run };
}

async function pageOf(
  { pair, located }: Plan,
  walked: Walked,
  all: readonly Walked[],
  job: WalkJob,
): Promise<RenderedPage> {
  const { analysis } = job;
  const { first, extras, failures } = walked;
  const passes = [first, ...extras];
  const cut = unique(passes.flatMap((pass) => ("sheet" in pass ? truncationOf(pass as FramePass) : [])));
  const lacking = unique(passes.flatMap((pass) => pass.lacking));
  const remarks = [];
  for (const pass of passes.filter(({ differences }) => differences.length > 0))
    remarks.push(
      ...remarksOf(
        pass,
        pair,
        analysis,
        await job.fileOf(pass.located, true),
        cut.length > 0 || pass.lacking.length > 0,
      ),
    );
  const summary = summaryOf(pair, first, extras, failures, {
    analysis,
    rules: job.rules,
    isCaptured: job.captured.has(located.page.name),
    siblings: all.filter((other) => other.first.view.width === first.view.width).length,
  });
  const [gap] = [
    ...cut.map((reason) => `its inventory is incomplete: ${reason}`),
    ...failures.map(({ item, reason }) => `${item} failed: ${reason}`),
  ];
  const refused = unique(passes.flatMap((pass) => pass.refused));
  return {
    name: nameOfPair(pair),
    file: await job.fileOf(located, false),
    captures: [],
    lacking,
    refused,
    walk: { summary, remarks, gap },
  };
}

/** Walks this side's pairs. `covers` names those that it has walked, or is known to lack. */
export async function walkSide(job: WalkJob): Promise<{ pages: RenderedPage[]; covers: string[] }> {
  const { browser, settings, shelf, isBase, kept, mine, wantsPicture } = job;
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
  const studio = new Studio(browser, settings.allow, shelf);
  const outcomes = new Map<Plan, Walked | ReturnType<typeof asFailure>>();
  const waiting = plans.values();
  const work = async (): Promise<void> => {
    for (const plan of waiting)
      outcomes.set(
        plan,
        await plan.run({ studio, pair: plan.pair, view: settings.view, tolerances, wantsPicture }).catch(asFailure),
      );
  };
  try {
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, work));
  } finally {
    await studio.close();
  }
  const all = plans.flatMap((plan) => outcomes.get(plan) ?? []).filter((outcome) => "first" in outcome);
  const outliers = siblingDifferences(
    all.map(({ first }) => first.sheet),
    tolerances.length,
  );
  const pages = plans.map(async (plan): Promise<RenderedPage> => {
    const outcome = outcomes.get(plan) ?? asFailure(new PageFailure("it was not walked"));
    if (!("first" in outcome))
      return { name: nameOfPair(plan.pair), file: await job.fileOf(plan.located, false), ...outcome };
    const { first } = outcome;
    const differences = [...first.differences, ...(outliers.get(first.sheet) ?? [])];
    return pageOf(plan, { ...outcome, first: { ...first, differences } }, all, job);
  });
  return { pages: await Promise.all(pages), covers };
}
