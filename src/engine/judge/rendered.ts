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

function remedyFor({ failure = "", refused, walk }: RenderedPage): string {
  if (walk?.gap) return `mend the frame or the pair, or walk the screen in parts with ${code("root")}`;
  if (/Chrom|browser.*(exist|start)/.test(failure))
    return `install Chrome, or name it with ${code("--browser")} or ${code("CHROME_PATH")}`;
  if (failure.includes("still busy after")) return `mend the page, or raise ${code("render.timeout")} in the config`;
  return refused.length > 0
    ? `list ${listOf(refused.map((origin) => code(origin)))} under ${code("render.allow")} in the config, or serve the files with the page`
    : "mend the page, or build what it loads first";
}

export function renderedSummary(analysis: Analysis): RenderedSummary | null {
  if (!analysis.rendering) return null;
  const { browser, view, pages, shard } = analysis.rendering;
  return {
    browser,
    viewport: { width: view.width, height: view.height },
    pages: pages.map((page) => ({
      name: page.name,
      state: page.failure ? "failed" : flawOf(page) ? "partial" : "judged",
      reason: flawOf(page),
      schemes: [...new Set(page.captures.map((capture) => capture.view.scheme))],
      refused: page.refused,
      walk: page.walk?.summary,
    })),
    shard: shard ?? null,
    baseline: null,
  };
}
