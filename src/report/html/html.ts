import { createHash } from "node:crypto";
import { unique } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { placed } from "../../model/finding-lines.ts";
import { asSentence, listOf, plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import { groupByCause, groupNotInspected, groupUnjudgeable } from "../tally.ts";
import { closingLines, headerRows } from "../text.ts";
import { SCRIPT, STYLE } from "./assets.ts";
import { prose, text } from "./escaping.ts";
import { pageDifferences } from "./page-differences.ts";
import { markNumbers, pictures } from "./pictures.ts";
import { walkSections } from "./walk-sections.ts";

const MOST_FINDINGS = 5000;
const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

function kindOf({ blocking, verdict }: Finding): string {
  return blocking ? "blocking" : verdict === "VIOLATION" ? "violation" : "review";
}

/** One page that needs nothing else: no request, no font, no library. */
export function renderHtml(report: Report): string {
  const { gate, verdict, findings, exit } = report;
  const title = `Design Check: ${gate ? `this change ${gate.passed ? "passes" : "is blocked"}` : verdict}`;
  const rows = headerRows(report).map(([label, value]) => `<dt>${text(label)}</dt><dd>${prose(value)}</dd>`);
  const ordered = groupByCause(findings).flat().slice(0, MOST_FINDINGS);
  const numbers = markNumbers(ordered);
  const unjudgeable = groupUnjudgeable(report.unjudgeable).map((group) => {
    const subjects = unique(group.map(({ rule, at }) => `<code>${text(at ? placed(at, "").trim() : rule)}</code>`));
    return `${listOf(subjects, "and", 30)}: ${prose(group[0]?.violation ?? "")}`;
  });
  const notInspected = groupNotInspected(report.coverage).map(
    ([reason, files]) =>
      `${prose(reason)}: ${listOf(
        files.map(({ path }) => `<code>${text(path)}</code>`),
        "and",
        10,
      )}`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="Design Check">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1 class="${exit === 0 ? "passed" : "failed"}">${title}</h1>
<p>${closingLines(report).map(prose).join("<br>")}</p>
<dl>${rows.join("")}</dl>
<h2>${plural(findings.length, "finding")}${findings.length > ordered.length ? `, of which the first ${ordered.length} are here` : ""}</h2>
${findings.length > 0 ? filters(ordered) : ""}
${ordered.map((finding) => article(finding, numbers.get(finding))).join("\n")}
${walkSections(report, numbers)}${pictures(numbers)}${pageDifferences(report.pageDifferences)}
${section("Unjudgeable: not decided, and not counted as passing", unjudgeable)}
${section("Not inspected", notInspected)}
</main>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

function section(title: string, items: readonly string[]): string {
  return items.length === 0 ? "" : `<h2>${title}</h2>\n<ul>${items.map((item) => `<li>${item}</li>`).join("\n")}</ul>`;
}

function filters(findings: readonly Finding[]): string {
  const select = (label: string, name: string, values: readonly string[]): string => {
    const options = unique(values)
      .sort()
      .map((value) => `<option>${text(value)}</option>`);
    return options.length === 0
      ? ""
      : `<label>${label}<select name="${name}"><option value="">all</option>${options.join("")}</select></label>`;
  };
  return `<form>
<label>Search<input type="search" name="text"></label>
${select(
  "Rule",
  "rule",
  findings.map(({ rule }) => rule),
)}
${select("Kind", "kind", findings.map(kindOf))}
${select(
  "Status",
  "status",
  findings.flatMap(({ status }) => status ?? []),
)}
<output aria-live="polite"></output>
</form>`;
}

function article(finding: Finding, number: number | undefined): string {
  const { rule, status = "", violation, remedy } = finding;
  const kind = kindOf(finding);
  return `<article data-rule="${text(rule)}" data-kind="${kind}" data-status="${status}">
<p>${number ? `<b class="mark" id="mark-${number}">${number}</b> ` : ""}<b>${text(placed(finding, ""))}</b><b class="${kind}">${kind}</b> <span class="rule">${text(rule)}${status && `, ${status}`}</span></p>
<p>${prose(asSentence(violation))}</p>${excerpt(finding)}
<p>${prose(asSentence(remedy))}</p>
</article>`;
}

function excerpt({ excerpt: shown, line }: Finding): string {
  if (!shown) return "";
  const { text: source, start, end } = shown;
  return `<pre tabindex="0"><span class="number">${line}  </span>${text(source.slice(0, start))}<mark>${text(source.slice(start, end))}</mark>${text(source.slice(end))}</pre>`;
}
