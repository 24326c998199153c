import type * as z from "zod";
import { toTarget } from "../../browser/settings.ts";
import { RunError } from "../../model/errors.ts";
import { code, plural } from "../../model/message.ts";
import { nameOfPair, type Pair, splitFrame, type Tolerances, type WalkSettings } from "../../model/walk.ts";
import { resolveInside } from "../../tree/paths.ts";
import type { WALK } from "./config.ts";

const DEFAULT_TOLERANCES: Tolerances = { length: 1, fine: 0.4, color: 1, opacity: 0.02 };
export const DESIGN_FILE = /\.(pen|json|x?html?)$/i;

function toFrame(written: string): string {
  const { path, name } = splitFrame(written);
  return `${resolveInside("", path) ?? path}${name ? `#${name}` : ""}`;
}

/** Frames go with pages in their order. A lone page goes with every frame. */
function pairsOf(frames: readonly string[], pages: readonly string[]): Pair[] {
  if (frames.length > 0 && pages.length !== 1 && pages.length !== frames.length)
    throw new RunError(
      `each frame needs its page, and there ${frames.length === 1 ? "is" : "are"} ${plural(frames.length, "frame")} for ${plural(pages.length, "page")}; give one ${code("--render")} for each ${code("--frame")}, in the same order`,
    );
  return frames.map((frame, at) => {
    if (DESIGN_FILE.test(splitFrame(frame).path)) return { page: pages[at] ?? pages[0] ?? "", frame: toFrame(frame) };
    throw new RunError(
      `a frame is written as ${code("ui.pen#Name")}, ${code("ui.figma.json#Name")} or ${code("mock.html")}, and not as ${code(frame)}`,
    );
  });
}

export function walkSettingsOf(
  config: z.output<typeof WALK> | undefined,
  frames: readonly string[] = [],
  pages: readonly string[] = [],
): WalkSettings {
  const { pairs = [], tolerances } = Array.isArray(config) ? { pairs: config, tolerances: {} } : (config ?? {});
  const listed = pairs.map(
    ({ page, frame, dark, rtl, locale, states, ...rest }): Pair => ({
      ...rest,
      page: toTarget(page),
      frame: toFrame(frame),
      dark: typeof dark === "string" ? toFrame(dark) : dark,
      rtl: typeof rtl === "string" ? toTarget(rtl) : rtl,
      locale: locale && toTarget(locale),
      states: states?.map((state) => ({
        ...state,
        frame: toFrame(state.frame),
        page: state.page && toTarget(state.page),
      })),
    }),
  );
  // The config's entry says more than a flag can, so it stands for both.
  const byName = new Map([...pairsOf(frames, pages), ...listed].map((pair) => [nameOfPair(pair), pair]));
  return { pairs: [...byName.values()], tolerances: { ...DEFAULT_TOLERANCES, ...tolerances } };
}
