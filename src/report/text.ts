import { groupBy, unique } from "../model/collections.ts";
import { findingLine, placed, plainPath, rejectionLine, unjudgeableLine, waiverLine } from "../model/finding-lines.ts";
import { listOf, oneLine, plural } from "../model/message.ts";
import { countNew, introduced, isInspected, type Report } from "../model/report.ts";
import { packRows } from "./pack-sections.ts";
import { countsOf, describeLevel, describeRendering, groupDoubts, groupNotInspected, isNearExpiry } from "./tally.ts";

const MOST_DOUBTS = 3;
const MOST_PLACES = 10;

/** Plain text for pipes and logs: one finding a line, the same from run to run. */
export function renderText(report: Report): string {
  const shown = introduced(report);
  const sections: [string, string[]][] = [
    ["VIOLATION", shown.filter(({ verdict }) => verdict === "VIOLATION").map(findingLine)],
    ["NEEDS_REVIEW", shown.filter(({ verdict }) => verdict === "NEEDS_REVIEW").map(findingLine)],
    ["WAIVED", report.waivers.filter(({ state }) => state === "applied").map(waiverLine)],
    ["FIXED", report.delta?.fixed.map(findingLine) ?? []],
    ["UNJUDGEABLE", (report.delta?.becameUnjudgeable ?? report.unjudgeable).map(unjudgeableLine)],
  ];
  const body = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [title, ...lines.map((line) => `  ${line}`)].join("\n"));
  const header = headerRows(report).map(([label, text]) => `${label.padEnd(12)} ${text}`);
  return `${[["Design Check — implements PDS/1.0", ...header].join("\n"), ...body, [...blockingLines(report), ...closingLines(report)].join("\n")].join("\n\n")}\n`;
}

/** What the run was made of, as label and text. */
export function headerRows(report: Report): [string, string][] {
  const { registry, coverage, level, tokenSources, delta, waivers } = report;
  const rows: [string, string][] = [];
  const add = (label: string, ...texts: (string | false | null | undefined)[]): void => {
    for (const text of texts) if (text) rows.push([label, text]);
  };
  if (registry.status === "absent") add("registry", "absent — rule checks refused");
  add(
    "registry",
    registry.path && `${registry.version ?? "unversioned"} digest ${registry.digest} (${plainPath(registry.path)})`,
  );
  add(
    "packs",
    registry.status !== "absent" &&
      registry.packs.length > 0 &&
      `${registry.packs.join(", ")}${registry.path ? "" : ` digest ${registry.digest}`}`,
  );
  add("surface", registry.path && report.surface);
  add("contract", report.contract && plainPath(report.contract));
  add(
    "level",
    level &&
      (level.verified
        ? `claimed ${level.claimed}, verified ${level.verified}`
        : `claimed ${level.claimed}, not verified`),
  );
  add(
    "unmet",
    level?.obligations
      .filter(({ result }) => result !== "met")
      .map(({ obligation }) => obligation)
      .join(", "),
  );
  add(
    "tokens",
    tokenSources.length > 0 &&
      listOf(
        tokenSources.map(
          ({ path, tokens, external }) => `${plainPath(path)} (${tokens}${external ? ", external" : ""})`,
        ),
      ),
  );
  add("rendered", report.rendered && describeRendering(report.rendered), ...(report.rendered?.baseline?.notes ?? []));
  for (const [label, text] of packRows(report)) add(label, text);
  add("read", plural(coverage.filter(isInspected).length, "file"));
  add(
    "not read",
    groupNotInspected(coverage)
      .map(([reason, files]) => `${files.length} ${reason}`)
      .join("; "),
  );
  add(
    "unreadable",
    ...coverage
      .filter(({ state }) => state === "unreadable")
      .map(({ path, line = 0, reason = "" }) => placed({ path, line }, reason)),
  );
  add(
    "base",
    delta &&
      `${delta.base.commit?.slice(0, 12) ?? "given"}, ${describeLevel(delta.base.level).replace("not claimed", "no level claimed")}`,
  );
  add(
    "claim",
    delta?.policy?.lowered && `lowered from ${delta.policy.lowered.from} to ${delta.policy.lowered.to ?? "none"}`,
  );
  add(
    "policy",
    delta?.policy &&
      `edited${delta.policy.files.length > 0 ? ` in ${listOf(delta.policy.files.map(plainPath))}` : ""}; judged by the ${delta.policy.applied}'s; the edit would hide ${plural(delta.policy.hidden.length, "finding")}`,
  );
  const anchorless = level?.recusalNotAnchored ?? [];
  add(
    "recusal",
    anchorless.length > 0 && oneLine(`not anchored for ${anchorless.join(", ")}: no other artifact records the id`),
  );
  add("not decided", level?.systemRulesNotDecided.join(", "));
  add("waiver rejected:", ...waivers.filter(({ state }) => state === "rejected").map(rejectionLine));
  add("waiver unused:", ...waivers.filter(({ state }) => state === "unused").map(waiverLine));
  add("waiver expiring:", ...waivers.filter(isNearExpiry).map(waiverLine));
  add("note", ...registry.warnings, ...report.notes);
  return rows;
}

/** Which findings block, by rule. A rule's places are left out only when they are many and all of them block. */
function blockingLines(report: Report): string[] {
  const shown = introduced(report);
  if (shown.length === 0) return [];
  const lines = [...groupBy(shown, ({ rule }) => rule)].flatMap(([rule, all]) => {
    const blocking = all.filter((finding) => finding.blocking);
    const places = unique(
      blocking.map(
        (finding) => placed(finding, "").trim() || plainPath(finding.seen?.pages[0] ?? "the run as a whole"),
      ),
    );
    if (blocking.length === all.length && places.length > MOST_PLACES) return `  ${rule}: all ${all.length}`;
    return blocking.length > 0 ? `  ${rule}: ${places.join(", ")}` : [];
  });
  const count = shown.filter((finding) => finding.blocking).length;
  const effect = report.gate ? "this change" : "a change that added them";
  const verb = !report.gate ? "would block" : count === 1 ? "blocks" : "block";
  return [`${count} of ${plural(shown.length, "finding")} ${verb} ${effect}${count > 0 ? ":" : ""}`, ...lines];
}

function verdictLine(report: Report): string {
  const counts = countsOf(report);
  const tally = `violations ${counts.violation}, needs-review ${counts["needs-review"]}, unjudgeable ${counts.unjudgeable}, waived ${counts.waived}, out of scope ${counts["out-of-scope"]}`;
  return `verdict ${report.verdict} — ${tally}`;
}

/** The gate of a change, or else the verdict. */
export function outcomeLine(report: Report): string {
  const { gate, delta, findings } = report;
  if (!gate || !delta) return verdictLine(report);
  const fresh = introduced(report).length;
  const changes = delta.inScope
    ? `new ${countNew(report)}, fixed ${delta.fixed.length}${report.newOnly ? "" : `, existing ${findings.length - fresh}`}${fresh > countNew(report) ? `, with no baseline ${fresh - countNew(report)}` : ""}`
    : "the change touches nothing in scope";
  return `gate ${gate.passed ? "passed" : "failed"} — ${changes}`;
}

export function closingLines(report: Report): string[] {
  const { gate, delta } = report;
  if (!gate || !delta) return [verdictLine(report), ...doubtLines(report)];
  const reasons = gate.reasons.map(({ path = null, line = 0, message }) => `  ${placed({ path, line }, message)}`);
  return [verdictLine(report), outcomeLine(report), ...reasons, ...(delta.inScope ? doubtLines(report) : [])];
}

/** Each cause of doubt once, with what would settle it. */
function doubtLines(report: Report): string[] {
  const groups = groupDoubts(report);
  const lines = groups
    .slice(0, MOST_DOUBTS)
    .flatMap(({ length, 0: first }) =>
      first
        ? `  ${plural(length, "place")} could not be decided: ${placed(first.at, first.violation)} — ${first.remedy}`
        : [],
    );
  const left = groups.length - lines.length;
  return left > 0 ? [...lines, `  and ${plural(left, "more cause")} of doubt`] : lines;
}
