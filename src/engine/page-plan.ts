import type { PagePair } from "../browser/pairs.ts";
import { isUrl } from "../browser/settings.ts";
import { type PageAddress, type Shelf, type Target, targetOf } from "../browser/targets.ts";
import { unique } from "../model/collections.ts";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { didYouMean } from "../syntax/values/spelling.ts";
import type { Policy } from "./policy/policy.ts";

/** One site on each side that has it, and its pages. */
export interface SitePlan {
  readonly head: Target;
  readonly base: Target | undefined;
  readonly pairs: readonly PagePair[];
}

export interface Planning {
  readonly shelves: { readonly head: Shelf; readonly base: Shelf | undefined };
  readonly policy: Policy;
  /** The head's own policy. */
  readonly next: Policy;
  readonly baseBuilds: readonly string[];
}

/** The pages of the policy that applies, and those that the change's own policy adds. A URL that it adds is not opened: it could be any. */
export async function planSites({ shelves, policy, next, baseBuilds }: Planning): Promise<SitePlan[]> {
  const builds = [...baseBuilds];
  const assertPages = ({ pages }: Target, place: string): void => {
    if (pages.length > 0) return;
    const hint = didYouMean(place, shelves.head.tree.entries.keys()) || "; if it is built, build it first";
    throw new RunError(`there is no page to render at ${code(place)}${hint}`);
  };
  const plans: SitePlan[] = [];
  for (const place of unique([...policy.render.targets, ...next.render.targets.filter((each) => !isUrl(each))])) {
    const [applied, proposed] = [policy, next].map(({ render }) =>
      render.scenarios.filter(({ page }) => page === place),
    );
    const isEdited = JSON.stringify(applied) !== JSON.stringify(proposed);
    const versionsAt = async (at: string, shelf: Shelf): Promise<[Target, Target]> => {
      const own = await targetOf(at, shelf, place, applied);
      return [own, isEdited ? await targetOf(at, shelf, place, proposed) : own];
    };
    const head = await versionsAt(place, shelves.head);
    if (next.render.targets.includes(place)) assertPages(head[1], place);
    const before = head[0].kind === "tree" ? place : builds.shift();
    const base = shelves.base && before !== undefined ? await versionsAt(before, shelves.base) : undefined;
    if (base && before && head[0].kind !== "tree") assertPages(joined(base), before);
    plans.push({ head: joined(head), base: base && joined(base), pairs: pairsOf(head, base) });
  }
  if (builds[0] !== undefined)
    throw new RunError(
      `the base build ${code(builds[0])} has no built folder or URL to be compared with; pages in git are rendered at the base by themselves`,
    );
  return plans;
}

/** One site that serves the pages of both policies. */
function joined([applied, proposed]: readonly [Target, Target]): Target {
  if (applied === proposed) return applied;
  const [known, first, second] = [byName(applied), applied.files, proposed.files];
  return {
    ...applied,
    pages: [...applied.pages, ...proposed.pages.filter(({ name }) => !known.has(name))],
    ...(first && { files: { find: async (...asked) => (await first.find(...asked)) ?? second?.find(...asked) } }),
  };
}

function byName(target: Target | undefined): Map<string, PageAddress> {
  return new Map(target?.pages.map((page) => [page.name, page]));
}

function pairsOf(head: readonly [Target, Target], base: readonly [Target, Target] | undefined): PagePair[] {
  const [applied, proposed] = [byName(head[0]), byName(head[1])];
  const [appliedAtBase, proposedAtBase] = [byName(base?.[0]), byName(base?.[1])];
  return unique([...applied.keys(), ...proposed.keys(), ...appliedAtBase.keys()]).map((name): PagePair => {
    const [own, other] = [applied.get(name), proposed.get(name)];
    if (!own && other) return { head: other, base: appliedAtBase.get(name) ?? proposedAtBase.get(name), isAdded: true };
    const isSame = own === other || JSON.stringify(own) === JSON.stringify(other);
    return { head: own, base: appliedAtBase.get(name), proposed: isSame ? undefined : (other ?? null) };
  });
}
