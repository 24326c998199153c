import * as z from "zod";
import type { View } from "../model/capture.ts";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { resolveInside } from "../tree/paths.ts";

export interface RenderSettings {
  /** Tree paths, absolute paths and URLs. */
  readonly targets: readonly string[];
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

/** A page or folder inside the repository, or a URL. */
export const RENDER_TARGET = z
  .string()
  .min(1)
  .refine(
    (text) => (isUrl(text) ? URL.canParse(text) : resolveInside("", text) !== undefined),
    "expected a URL, or a path inside the repository",
  );

export function toTarget(written: string): string {
  return isUrl(written) ? written : (resolveInside("", written) ?? written);
}

const ORIGIN = z
  .string()
  .regex(/^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?\/?$/i, "expected an origin, such as https://fonts.example")
  .refine((text) => URL.canParse(text));

export const RENDER = z.strictObject({
  pages: z.array(RENDER_TARGET).optional().describe("HTML files, built folders, static Storybooks and URLs."),
  allow: z.array(ORIGIN).optional().describe("Origins that a page may reach besides its own."),
  width: z.int().min(320).max(4000).optional().describe("Of the viewport. The default is 1280."),
  height: z.int().min(256).max(4000).optional().describe("Of the viewport. The default is 800."),
  timeout: z
    .number()
    .min(1)
    .max(600)
    .optional()
    .describe("Seconds that a page may take to load, or to answer. The default is 20."),
  block: z.boolean().optional().describe("Whether rendered findings block a change that has no baseline."),
});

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
  } = Array.isArray(config) ? { pages: config } : (config ?? {});
  return {
    targets: [...new Set([...asked, ...pages.map(toTarget)])],
    allow: allow.map((origin) => new URL(origin).origin),
    view: { width, height, scheme: "light", reducedMotion: false },
    timeout: timeout * 1000,
    block,
  };
}

/** `2/4` is the second of four. */
export function parseShard(written: string | undefined): { index: number; count: number } | undefined {
  if (written === undefined) return undefined;
  const [index = 0, count = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(written)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new RunError(`a shard is written as ${code("2/4")}, from 1 to the count, and not as ${code(written)}`);
}
