import type * as z from "zod";
import type { View } from "../model/capture.ts";
import { unique } from "../model/collections.ts";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { resolveInside } from "../tree/paths.ts";
import type { RENDER, Scenario, Step } from "./config.ts";

export interface RenderSettings {
  /** Tree paths, absolute paths and URLs. */
  readonly targets: readonly string[];
  /** Each is of one of the targets. */
  readonly scenarios: readonly Scenario[];
  /** What holds for every page, also one that is only walked. */
  readonly shared: Omit<Scenario, "page">;
  /** Origins that a page may reach besides its own. */
  readonly allow: readonly string[];
  readonly view: View;
  /** For a page to load, or to answer, in milliseconds. */
  readonly timeout: number;
  /** Findings block even where there is no baseline to tell new from old. */
  readonly block: boolean;
}

export function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** A URL or a tree path. A path that leaves the tree stays as written, since a build may lie outside the checkout. */
export function toTarget(written: string): string {
  return isUrl(written) ? written : (resolveInside("", written) ?? written);
}

export function renderSettingsOf(
  config: z.output<typeof RENDER> | string[] | undefined,
  asked: readonly string[] = [],
): RenderSettings {
  const {
    pages = [],
    allow = [],
    width = 1280,
    height = 800,
    timeout = 20,
    block = false,
    ...shared
  }: z.output<typeof RENDER> = Array.isArray(config) ? { pages: config } : (config ?? {});
  const listed = pages
    .map((each) => (typeof each === "string" ? { page: each } : each))
    .map((each) => ({ ...each, page: toTarget(each.page) }));
  const targets = unique([...asked, ...listed.map(({ page }) => page)]);
  // Where the config says how to open a place, naming the place again adds nothing.
  const bare = targets.filter((place) => !listed.some(({ page }) => page === place)).map((page) => ({ page }));
  const scenarios = [...bare, ...listed].map((own: Scenario) => ({
    ...shared,
    ...own,
    storage: { ...shared.storage, ...own.storage },
    cookies: { ...shared.cookies, ...own.cookies },
  }));
  return {
    targets,
    scenarios: [...new Map(scenarios.map((scenario) => [JSON.stringify(scenario), scenario])).values()],
    shared,
    allow: allow.map((origin) => new URL(origin).origin),
    view: { width, height, scheme: "light", reducedMotion: false },
    timeout: timeout * 1000,
    block,
  };
}

/** Without what it fills in, which may be a secret. */
export function describeStep({ value: _, ...action }: Step): string {
  return Object.entries(action).flat().join(" ");
}

/** `2/4` is the second of four. */
export function parseShard(written: string | undefined): { index: number; count: number } | undefined {
  if (written === undefined) return undefined;
  const [index = 0, count = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(written)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new RunError(`a shard is written as ${code("2/4")}, from 1 to the count, and not as ${code(written)}`);
}
