import * as z from "zod";
import { groupBy } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import type { DetectorChange, RuleCount } from "../../model/interop.ts";
import { prose, type Writer } from "../../model/markdown.ts";
import { code, listOf } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import type { Section } from "../pack.ts";
import { tellOf } from "./ids.ts";

const MOST_IDS = 30;

export const SECTION: Section = {
  markdown: tells,
  rows: (report) => [["tells", describeTells(report)]],
  merge: joinTells,
};

/** Which tells appeared and disappeared, as one line. Empty when a change's own base has the same ones. */
export function describeTells({ detector, detectorChange: change }: Report, most: number = MOST_IDS): string {
  if (!detector || !change) return "";
  const { before, state, appeared, disappeared, against, ownTargets } = change;
  if (!before) return `no detector baseline (first scan); total ${detector.total}`;
  if (state === "modes-differ") return `detector modes differ (${before.mode} vs ${detector.mode}), no delta`;
  if (against === "base" && appeared.length + disappeared.length === 0) return "";
  const named = (verb: string, counts: readonly RuleCount[]): string | false =>
    counts.length > 0 &&
    `${verb} ${listOf(
      counts.map(({ id, count }) => `${code(id)} (${count})`),
      "and",
      most,
    )}`;
  return [
    named("appeared:", appeared),
    named("disappeared:", disappeared),
    appeared.length + disappeared.length === 0 && "no id appeared or disappeared",
    `total ${before.total} → ${detector.total}`,
    before.engine !== detector.engine &&
      `engine changed ${code(before.engine)} → ${code(detector.engine)}, so the rule set may differ`,
    ownTargets && "the baseline may have covered other files or pages",
  ]
    .filter((part) => part)
    .join("; ");
}

/** The comment's section. */
function tells(report: Report, { rows }: Writer): string {
  const line = describeTells(report, Math.min(MOST_IDS, Math.max(rows, 2)));
  return line && `**Tells since the ${report.detectorChange?.against}:** ${prose(line)}.`;
}

export function tellChangeJson(change: DetectorChange | undefined): object | null {
  if (!change) return null;
  const { ownTargets, ...rest } = change;
  return { ...rest, "own-targets": ownTargets };
}

/** The two keys in a saved report, which may come from a fork's run. */
export function savedTells(): {
  detector: z.ZodType<Report["detector"]>;
  "detector-change": z.ZodType<Report["detectorChange"]>;
} {
  const [id, count] = [z.string().regex(/^[a-z\d-]{1,100}$/), z.int().min(0).max(1e9)];
  const summary = z.object({ mode: z.enum(["dom", "source", "none"]), engine: z.string().max(200), total: count });
  const counts = z.array(z.object({ id, count }));
  const change = z.object({
    against: z.enum(["base", "baseline"]),
    state: z.enum(["compared", "first-scan", "modes-differ"]),
    before: summary.nullable(),
    appeared: counts,
    disappeared: counts,
    "own-targets": z.boolean(),
  });
  return {
    detector: summary.extend({ byRule: z.record(id, count) }).optional(),
    "detector-change": change
      .nullish()
      .transform((saved) => (saved ? { ...saved, ownTargets: saved["own-targets"] } : undefined)),
  };
}

function joinTells(
  reports: readonly Report[],
  findings: readonly Finding[],
): Pick<Report, "detector" | "detectorChange"> {
  const { detector, detectorChange } = reports[0] ?? {};
  const tells = groupBy(
    findings.filter(({ rule }) => tellOf(rule)),
    ({ rule }) => tellOf(rule) ?? "",
  );
  const byRule = Object.fromEntries([...tells].map(([id, list]) => [id, list.length]));
  const idsThat = (key: "appeared" | "disappeared"): RuleCount[] => [
    ...new Map(reports.flatMap((report) => report.detectorChange?.[key] ?? []).map((each) => [each.id, each])).values(),
  ];
  return {
    detector: detector && { ...detector, byRule, total: [...tells.values()].flat().length },
    detectorChange: detectorChange && {
      ...detectorChange,
      appeared: idsThat("appeared").flatMap(({ id }) =>
        tells.get(id)?.some(({ status }) => status === "existing" || status === "worsened")
          ? []
          : [{ id, count: byRule[id] ?? 0 }],
      ),
      disappeared: idsThat("disappeared").filter(({ id }) => !tells.has(id)),
    },
  };
}
