import type { RenderRequest } from "../browser/pages.ts";
import type { ApprovalSource } from "../model/approvals.ts";
import { code } from "../model/message.ts";
import type { Level } from "../model/verdict.ts";
import type { Sides } from "../packs/hooks.ts";
import { type Analysis, analysisOf } from "../semantic/analysis.ts";
import { withLongChains } from "../semantic/long-chains.ts";
import { type Compilers, withTailwind } from "../semantic/tailwind/load.ts";
import type { Disk } from "../tree/disk.ts";
import type { Tree } from "../tree/tree.ts";
import type { FactStore } from "../workspace/fact-store.ts";
import { type LoadOptions, loadWorkspace } from "../workspace/load.ts";
import { namesPages, rendersPages } from "./policy/pages.ts";
import type { Policy, PolicyRequest } from "./policy/policy.ts";

/** A request with its defaults settled, and the store that its sides share. */
export interface Run extends Sides<Tree> {
  readonly policy: PolicyRequest;
  readonly now: Date;
  readonly disk: Disk;
  readonly baseDisk?: Disk | undefined;
  readonly store: FactStore;
  readonly compilers: Compilers;
  readonly approvals?: ApprovalSource | undefined;
  readonly render?: RenderRequest | undefined;
  readonly newOnly?: boolean | undefined;
  readonly skipsPages?: boolean | undefined;
}

/** Reads one tree. It shares the files that it has in common with `previous`. */
export async function load(
  { store, compilers, ...run }: Pick<Run, "store" | "compilers" | "disk">,
  tree: Tree,
  { settings }: Policy,
  { previous, kept, disk = run.disk }: Partial<Pick<LoadOptions, "kept" | "disk"> & { previous: Analysis }> = {},
): Promise<Analysis> {
  const workspace = await loadWorkspace(tree, { settings, store, disk, previous, kept });
  return withTailwind(withLongChains(analysisOf({ ...workspace, shared: previous?.shared ?? new Map() })), compilers);
}

/** The sides with what the policy's packs read for themselves. */
export async function withPackInputs(run: Run, { hooks }: Policy, loaded: Sides<Analysis>): Promise<Sides<Analysis>> {
  const job = { trees: { head: run.head, base: run.base }, store: run.store, disk: run.disk };
  let sides = loaded;
  for (const { read } of hooks) sides = (await read?.({ ...job, ...sides })) ?? sides;
  return sides;
}

/** The sides with their pages measured. `next` is the head's own policy. */
export async function withPages(
  run: Run,
  policy: Policy,
  next: Policy,
  sides: Sides<Analysis>,
): Promise<Sides<Analysis>> {
  const request = run.render ?? {};
  if (run.skipsPages || !rendersPages(policy, request, Boolean(run.policy.render?.length))) return sides;
  const { head, base } = sides;
  const { renderSides } = await import("./render.ts");
  const rendered = await renderSides({
    head: { tree: run.head, analysis: head },
    base: run.base && base && { tree: run.base, analysis: base },
    policy,
    next,
    disk: run.disk,
    request,
  });
  return {
    head: analysisOf({ ...head, rendering: rendered.head }),
    base: base && analysisOf({ ...base, rendering: rendered.base }),
  };
}

/** What a reader must know that the run was told to leave out. */
export function notesOn({ skipsPages }: Run, policy: Policy): string[] {
  if (!skipsPages || !namesPages(policy)) return [];
  return [`${code("--no-render")} skipped the config's pages, so nothing that needs a browser was judged`];
}

/** The level that a side's own files claim. */
export function claimIn(analysis: Analysis, { hooks }: Policy): Level | undefined {
  return hooks.map(({ claim }) => claim?.(analysis)).find((level) => level !== undefined);
}
