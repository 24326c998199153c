import { flawOf, type RenderedPage } from "../../browser/pages.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import { code, listOf } from "../../model/message.ts";
import type { RenderedSummary } from "../../model/report.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { deltaE, parseColor, toHex } from "../../syntax/values/color.ts";
import { locate } from "./locate.ts";

/** Stands for every rendered rule in an entry about a page. */
const NOT_RENDERED = "design-check:not-rendered";
const ACCENT = /(^|[-._$@])(accent|primary|brand)([-._]|$)/i;
const NOT_ACCENT = /(^|[-._$@])(on|text|foreground|fg|contrast|subtle|muted|bg|background|surface)([-._]|$)/i;
/** The just-noticeable difference. */
const SAME_COLOR = 2.3;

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

function accentShares(analysis: Analysis): Map<RenderedPage, number> {
  const pages = (analysis.rendering?.pages ?? []).filter(({ captures: [main] }) => main?.palette.length);
  const tokens = pages.length > 0 ? analysis.files.flatMap((file) => tokensDefinedIn(analysis, file)) : [];
  const accents = tokens.flatMap(({ name, value = "" }) =>
    ACCENT.test(name) && !NOT_ACCENT.test(name) ? (parseColor(value) ?? []) : [],
  );
  const isAccent = (hex: string): boolean =>
    accents.some((accent) => toHex(accent) === hex || deltaE(accent, parseColor(hex) ?? accent) < SAME_COLOR);
  const shareOf = ({ captures: [main] }: RenderedPage): number =>
    (main?.palette ?? []).reduce((total, { color, share }) => total + (isAccent(color) ? share : 0), 0);
  return new Map(accents.length > 0 ? pages.map((page) => [page, shareOf(page)]) : []);
}

/** What was measured for whoever judges whether the accent is used as area. */
export function accentEvidence(analysis: Analysis): string | undefined {
  const [largest] = [...accentShares(analysis)].sort(([, a], [, b]) => b - a);
  return (
    largest &&
    `the accent covers ${(largest[1] * 100).toFixed(1)}% of the first screen of ${code(largest[0].name)}, its most`
  );
}

export function renderedSummary(analysis: Analysis): RenderedSummary | null {
  if (!analysis.rendering) return null;
  const { browser, view, pages, shard } = analysis.rendering;
  const shares = accentShares(analysis);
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
      accent: shares.has(page) ? Number(shares.get(page)?.toFixed(3)) : undefined,
    })),
    shard: shard ?? null,
    baseline: null,
  };
}
