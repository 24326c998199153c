import { Browser } from "../browser/browser.ts";
import { PageFailure } from "../browser/failure.ts";
import type { RenderRequest } from "../browser/pages.ts";
import { asFailure, renderTarget } from "../browser/render.ts";
import { type PageAddress, type Target, targetOf } from "../browser/targets.ts";
import type { Interest } from "../browser/views.ts";
import type { Capture, KeptCapture, Measure } from "../model/capture.ts";
import { RunError } from "../model/errors.ts";
import { emptyFacts } from "../model/facts.ts";
import { digest } from "../model/fingerprint.ts";
import { code } from "../model/message.ts";
import type { MeasuredPages } from "../packs/hooks.ts";
import type { Analysis } from "../semantic/analysis.ts";
import type { RenderedPage, Rendering } from "../semantic/rendering.ts";
import { formatOf } from "../syntax/format.ts";
import { readFacts } from "../syntax/read.ts";
import { didYouMean } from "../syntax/values/spelling.ts";
import type { Disk } from "../tree/disk.ts";
import type { Tree } from "../tree/tree.ts";
import { contentOf } from "../workspace/fact-store.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import { packPages } from "./policy/pages.ts";
import type { Policy } from "./policy/policy.ts";

export interface Side {
  readonly tree: Tree;
  readonly analysis: Analysis;
}

export interface SidesJob {
  readonly head: Side;
  readonly base?: Side | undefined;
  readonly policy: Policy;
  /** The head's own policy. A page that the change takes out of it may be gone. */
  readonly next: Policy;
  readonly disk: Disk;
  readonly request: RenderRequest;
}

/** More would make a report too large to open. */
const MOST_PICTURES = 40;

/** Renders the head's pages, and the base's where there are any to be had, in one browser. */
export async function renderSides(job: SidesJob): Promise<{ head: Rendering; base: Rendering }> {
  const { head, base, policy, request } = job;
  const { view, allow, timeout } = policy.render;
  const all = await targetsOf(job);
  const walked = packPages(policy);
  // A page that is only walked gets no plain capture.
  const looks = policy.rules.some(({ binding }) => binding?.detector.measures) && all.head.length > 0;
  const captured = new Set(
    looks ? [...all.head, ...all.base].flatMap(({ pages }) => pages.map(({ name }) => name)) : [],
  );
  const names = [...captured, ...walked].sort();
  const { index = 1, count = 1 } = request.shard ?? {};
  const mine = new Set(names.filter((_, at) => at % count === index - 1));
  const browser = new Browser(request.browser, timeout);
  let [pictures, done] = [0, 0];

  const render = async ({ analysis, tree }: Side, targets: readonly Target[]): Promise<Rendering> => {
    const isBase = targets === all.base;
    const wantsPicture = (): boolean => !isBase && pictures++ < MOST_PICTURES;
    const interest = interestOf(policy, analysis);
    const [pages, waiting]: [RenderedPage[], Set<string>] = [[], new Set(mine)];
    for (const whole of targets) {
      const target = { ...whole, pages: whole.pages.filter(({ name }) => waiting.delete(name)) };
      const fileOf = (page: PageAddress, captures: readonly KeptCapture[]): Promise<SourceFile> =>
        pageFile(
          page,
          target,
          analysis,
          captures.some(({ sightings }) => sightings.size > 0),
        );
      if (request.refusal) {
        const failure = asFailure(new PageFailure(request.refusal));
        for (const page of target.pages) pages.push({ name: page.name, file: await fileOf(page, []), ...failure });
      } else if (target.pages.length > 0) {
        const onPage = (): void => request.onPage?.(++done);
        pages.push(...(await renderTarget(target, { browser, view, allow, interest, wantsPicture, fileOf, onPage })));
      }
    }
    const measured: MeasuredPages[] = [];
    for (const { pages: own } of base || !isBase ? policy.hooks : []) {
      if (!own || own.names.length === 0) continue;
      measured.push(
        await own.render({
          ...{ browser, settings: policy.render, analysis, targets, isBase, mine, captured, wantsPicture },
          shelf: { tree, other: isBase ? head.tree : base?.tree, disk: job.disk, isBase },
          kept: packPages(job.next),
          refusal: request.refusal,
          fileOf: ({ page, target }, isNeeded) => pageFile(page, target, analysis, isNeeded),
        }),
      );
    }
    const covered = all.head.filter(({ name }) => looks && targets.some((target) => target.name === name));
    return {
      browser: browser.version,
      view,
      pages: [...pages, ...measured.flatMap((each) => each.pages)],
      walks: walked.length === 0 ? undefined : looks ? "too" : "only",
      shard: request.shard && { ...request.shard, pages: digest(names.join("\n")) },
      covers: new Set([
        ...covered.flatMap((target) => target.pages.map(({ name }) => name)),
        ...measured.flatMap(({ covers }) => covers),
      ]),
    };
  };
  try {
    const after = await render(head, all.head);
    return { head: after, base: withoutUnlike(await render(base ?? head, all.base), after) };
  } finally {
    await browser.close();
  }
}

/** A page that lacked at base what it has at head, such as a stylesheet that is built, is no baseline for it. */
function withoutUnlike(base: Rendering, head: Rendering): Rendering {
  const now = new Map(head.pages.map((page) => [page.name, page]));
  const isUnlike = ({ name, lacking }: RenderedPage): boolean =>
    lacking.some((url) => now.has(name) && !now.get(name)?.failure && !now.get(name)?.lacking.includes(url));
  const unlike = new Set(base.pages.filter(isUnlike).map(({ name }) => name));
  return {
    ...base,
    pages: base.pages.filter(({ name }) => !unlike.has(name)),
    covers: new Set([...base.covers].filter((name) => !unlike.has(name))),
  };
}

async function targetsOf({
  head,
  base,
  policy,
  next,
  disk,
  request,
}: SidesJob): Promise<Record<"head" | "base", Target[]>> {
  const targets: Record<"head" | "base", Target[]> = { head: [], base: [] };
  const builds = [...(request.baseBuilds ?? [])];
  const assertPages = ({ pages }: Target, place: string): void => {
    if (pages.length > 0) return;
    const hint = didYouMean(place, head.tree.entries.keys()) || "; if it is built, build it first";
    throw new RunError(`there is no page to render at ${code(place)}${hint}`);
  };
  for (const place of policy.render.targets) {
    const target = await targetOf(place, { tree: head.tree, other: base?.tree, disk });
    if (next.render.targets.includes(place)) assertPages(target, place);
    targets.head.push(target);
    const before = target.kind === "tree" ? place : builds.shift();
    if (!base || before === undefined) continue;
    const earlier = await targetOf(before, { tree: base.tree, other: head.tree, disk, isBase: true }, place);
    if (target.kind !== "tree") assertPages(earlier, before);
    targets.base.push(earlier);
  }
  if (builds[0] !== undefined)
    throw new RunError(
      `the base build ${code(builds[0])} has no built folder or URL to be compared with; pages in git are rendered at the base by themselves`,
    );
  return targets;
}

function interestOf({ rules }: Policy, analysis: Analysis): Interest {
  const looking = rules.flatMap(({ rule, binding }) =>
    binding?.detector.measures ? [{ ...binding, id: rule.id }] : [],
  );
  const wantsAccent = rules.some(({ rule }) => rule.tier === "T3");
  return {
    measures: new Set<Measure>([
      ...looking.flatMap(({ detector }) => detector.measures ?? []),
      ...(wantsAccent ? (["palette"] as const) : []),
    ]),
    look(capture: Capture, path: string): KeptCapture["sightings"] {
      const seen = looking.map(
        ({ id, settingAt }) => [id, [...(settingAt(path)?.check.look(capture, analysis) ?? [])]] as const,
      );
      return new Map(seen.filter(([, sightings]) => sightings.length > 0));
    },
  };
}

/** The project's own file where it has one. A built page is read only if there is something to place in it. */
async function pageFile(
  { name, path, url, isStory }: PageAddress,
  { files }: Target,
  analysis: Analysis,
  isNeeded: boolean,
): Promise<SourceFile> {
  const own = analysis.byPath.get(path ?? "");
  if (own && (own.format.reader === "markup" || isStory)) return own;
  const found = isNeeded && !isStory ? await files?.find(decodeURIComponent(url.slice(1))) : undefined;
  const content = contentOf(found?.bytes ?? new Uint8Array());
  const format = formatOf("page.html");
  const facts = found ? readFacts(format, content.text) : emptyFacts();
  return { ...content, path: path ?? name, role: "external", format, facts };
}
