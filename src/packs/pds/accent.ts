import { code } from "../../model/message.ts";
import type { RenderedSummary } from "../../model/report.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { RenderedPage } from "../../semantic/rendering.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { deltaE, parseColor, toHex } from "../../syntax/values/color.ts";
import type { Judging, Results } from "../hooks.ts";

const ACCENT = /(^|[-._$@])(accent|primary|brand)([-._]|$)/i;
const NOT_ACCENT = /(^|[-._$@])(on|text|foreground|fg|contrast|subtle|muted|bg|background|surface)([-._]|$)/i;
/** The just-noticeable difference. */
const SAME_COLOR = 2.3;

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

/** Gives what was measured to whoever judges whether the accent is used as area. */
export function withAccentEvidence(results: Results, { analysis }: Judging): Results {
  const [largest] = [...accentShares(analysis)].sort(([, a], [, b]) => b - a);
  if (!largest) return results;
  const [page, share] = largest;
  const evidence = `the accent covers ${(share * 100).toFixed(1)}% of the first screen of ${code(page.name)}, its most`;
  const unjudgeable = results.unjudgeable.map((entry) =>
    entry.rule === "web:accent-footprint" && entry.reason === "judgement"
      ? { ...entry, violation: `${entry.violation}; ${evidence}` }
      : entry,
  );
  return { ...results, unjudgeable };
}

export function withAccentShares(rendered: RenderedSummary, analysis: Analysis): RenderedSummary {
  const shares = new Map([...accentShares(analysis)].map(([{ name }, share]) => [name, Number(share.toFixed(3))]));
  return { ...rendered, pages: rendered.pages.map((page) => ({ ...page, accent: shares.get(page.name) })) };
}
