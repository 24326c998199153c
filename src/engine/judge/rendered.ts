import { unique } from "../../model/collections.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import { code, listOf } from "../../model/message.ts";
import type { RenderedSummary } from "../../model/report.ts";
import { locate } from "../../packs/draft.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { flawOf, type RenderedPage } from "../../semantic/rendering.ts";

/** Stands for every rendered rule in an entry about a page. */
const NOT_RENDERED = "design-check:not-rendered";

/** Whether rules that need a browser have anything to go by. A side or a shard with no pages lacks nothing. */
export function hasRenderedEvidence({ rendering }: Analysis): boolean {
  if (!rendering || rendering.walks === "only") return false;
  const pages = rendering.pages.filter(({ walk }) => !walk);
  return pages.length === 0 || pages.some(({ failure }) => !failure);
}

export function unrenderedPages({ rendering }: Analysis): Unjudgeable[] {
  return (rendering?.pages ?? []).flatMap((page): Unjudgeable[] => {
    const flaw = flawOf(page);
    const at = locate(NOT_RENDERED, { file: page.file, anchor: "", start: 0, end: 0 }, page.name);
    const violation = `${page.name === page.file.path ? "" : `${code(page.name)}: `}${flaw}`;
    return flaw ? [{ rule: NOT_RENDERED, reason: "not-rendered", violation, remedy: remedyFor(page), at }] : [];
  });
}

function remedyFor({ remedy, failure, lacking, error, refused, walk }: RenderedPage): string {
  if (walk?.gap) return `mend the frame or the pair, or walk the screen in parts with ${code("root")}`;
  if (remedy) return remedy;
  if (error && !failure && lacking.length === 0) return "mend the script, or give the page the data that it asks for";
  return refused.length > 0
    ? `list ${listOf(refused.map((origin) => code(origin)))} under ${code("render.allow")} in the config, or serve the files with the page`
    : "mend the page, or build what it loads first";
}

export function renderedSummary(analysis: Analysis): RenderedSummary | null {
  if (!analysis.rendering) return null;
  const { browser, view, pages, shard, omitted } = analysis.rendering;
  return {
    browser,
    viewport: { width: view.width, height: view.height },
    pages: pages.map((page) => ({
      name: page.name,
      state: page.failure ? "failed" : flawOf(page) ? "partial" : "judged",
      reason: flawOf(page),
      schemes: [...new Set(page.captures.map((capture) => capture.view.scheme))],
      themes: unique(page.captures.flatMap((capture) => capture.view.theme ?? [])),
      differs: page.differences?.length ? page.differences.map(({ theme }) => theme) : undefined,
      refused: page.refused,
      walk: page.walk?.summary,
    })),
    omitted: omitted?.length ? omitted : undefined,
    shard: shard ?? null,
    baseline: null,
  };
}
