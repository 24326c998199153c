import * as z from "zod";
import { unique } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { placed } from "../../model/finding-lines.ts";
import { bullets, details, paragraphs, sentence, span, table, type Writer } from "../../model/markdown.ts";
import { code, listOf, oneLine, plural } from "../../model/message.ts";
import type { PageResult, Report } from "../../model/report.ts";
import type { WalkSummary } from "../../model/walk.ts";
import type { Section } from "../pack.ts";

type WalkedPage = PageResult & { readonly walk: WalkSummary };

const CATALOGS: Readonly<Record<WalkSummary["catalog"], string>> = {
  configured: "the configured token catalog",
  derived: "a token catalog derived from the repository",
  none: "no token catalog, so remedies give plain values",
};

export const SECTION: Section = {
  markdown: walks,
  rows: (report) => walkedPages(report).map((page) => ["walk", describeWalk(page)]),
};

export function isLocalization({ rule }: { readonly rule: string }): boolean {
  return rule === "walk:localization";
}

export function walkedPages({ rendered }: Report): WalkedPage[] {
  return (rendered?.pages ?? []).filter((page): page is WalkedPage => page.walk !== undefined);
}

export function findingsOn({ name }: PageResult, findings: readonly Finding[]): Finding[] {
  return findings.filter(({ seen }) => seen?.pages.includes(name));
}

function presenceOf({ components, counterparts, complete }: WalkSummary): string {
  return `${complete ? "" : "incomplete: at least "}${plural(components, "design component")} → ${plural(counterparts, "counterpart")}`;
}

/** A share of a part would mislead, so an incomplete inventory has none. */
function cellsOf({ cells, verified, complete }: WalkSummary): string {
  return complete
    ? `${verified.toLocaleString("en")} of ${plural(cells, "cell")} verified (${Math.floor((verified / Math.max(1, cells)) * 100)}%)`
    : `${plural(verified, "cell")} verified`;
}

export function describeWalk({ walk }: WalkedPage): string {
  const { page, frame, width, captures, catalog, not_verified: unverified } = walk;
  const also = captures.length > 0 ? `; also ${listOf(captures, "and", 8)}` : "";
  return `${code(page)} against ${code(frame)} at ${width}px: ${presenceOf(walk)}, ${cellsOf(walk)}${also}; ${plural(unverified.length, "item")} not verified; ${CATALOGS[catalog]}`;
}

/** `rendered` as the JSON report has it: each walk with its findings as two numbered sections. */
export function withWalkSections({ rendered, findings }: Report): object | null {
  const sectioned = (page: PageResult): object => {
    if (!page.walk) return page;
    const { matches, ignored, not_verified, ...counts } = page.walk;
    const own = findingsOn(page, findings).map(({ rule, verdict, path, line, remedy, fingerprint, ...rest }, at) => {
      const violation = placed({ path, line }, rest.violation);
      return { number: at + 1, rule, verdict, path, line, violation, remedy, fingerprint };
    });
    const [deviations, localization] = [own.filter((each) => !isLocalization(each)), own.filter(isLocalization)];
    return { ...page, walk: { ...counts, deviations, localization, matches, ignored, not_verified } };
  };
  return rendered && { ...rendered, pages: rendered.pages.map(sectioned) };
}

/** The comment's section: how much was covered, and what the change made worse. */
function walks(report: Report, { rows }: Writer): string {
  const pages = walkedPages(report);
  if (pages.length === 0) return "";
  const { findings, delta } = report;
  const changeOn = (page: PageResult): string => {
    const own = findingsOn(page, findings);
    const count = (status: Finding["status"]): number => own.filter((finding) => finding.status === status).length;
    const counts = {
      new: count("new"),
      worse: count("worsened"),
      fixed: findingsOn(page, delta?.fixed ?? []).length,
      "as before": count("existing"),
      [delta ? "with no baseline" : "open"]: count(undefined),
    };
    const said = Object.entries(counts).map(
      ([which, total], at) => total && (at < 2 ? `**${total} ${which}**` : `${total} ${which}`),
    );
    return said.filter(Boolean).join(", ") || "none";
  };
  const shown = pages.slice(0, Math.max(1, rows));
  const body = shown.map((page) => {
    const { walk } = page;
    return [span(walk.frame), span(walk.page), presenceOf(walk), cellsOf(walk), changeOn(page)];
  });
  const notes = unique(pages.flatMap(({ walk }) => walk.not_verified.map(({ item, reason }) => `${item}: ${reason}`)));
  return paragraphs(
    "#### Component walk",
    table(["Frame", "Page", "Presence", "Cells", "Findings"], body),
    pages.length > shown.length && `${plural(pages.length - shown.length, "more walk")} not shown.`,
    sentence(`it used ${CATALOGS[pages[0]?.walk.catalog ?? "none"]}`),
    details(`${plural(notes.length, "item")} not verified`, bullets(notes, rows, sentence)),
  );
}

/** A walk as a saved report holds it, bounded like the rest. */
export function savedWalk(): z.ZodType<WalkSummary | undefined> {
  const text = z.string().max(4000).transform(oneLine);
  const count = z.int().min(0).max(1e9);
  const notes = z.array(z.object({ item: text, reason: text })).max(5000);
  const cells = z.array(z.object({ check: text, design: text, measured: text })).max(200);
  return z
    .object({
      page: text,
      frame: text,
      width: count,
      components: count,
      counterparts: count,
      cells: count,
      verified: count,
      complete: z.boolean(),
      attempts: count,
      catalog: z.enum(["configured", "derived", "none"]),
      captures: z.array(text).max(100),
      matches: z.array(z.object({ component: text, counterpart: text, cells })).max(5000),
      ignored: notes,
      not_verified: notes,
    })
    .optional();
}
