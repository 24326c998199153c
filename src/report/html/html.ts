import { createHash } from "node:crypto";
import type { Finding } from "../../model/finding.ts";
import { placed } from "../../model/finding-lines.ts";
import { asSentence, plural } from "../../model/message.ts";
import type { Delta, Report } from "../../model/report.ts";
import { bestRemedies, debtByFolder, describeAdoption, describeTrend } from "../debt.ts";
import { gapsIn, headlineOf } from "../headline.ts";
import { groupByCause } from "../tally.ts";
import { SCRIPT, STYLE } from "./assets.ts";
import { BESIDE, fold, list, type Permalink, placeLink, type Section, table } from "./elements.ts";
import { prose, text } from "./escaping.ts";
import { aboutTheRun, gapList } from "./evidence.ts";
import { causes, causesByRule, filters, type Listing } from "./findings.ts";
import { pageDifferences } from "./page-differences.ts";
import { markNumbers, pictures } from "./pictures.ts";
import { tokenChanges, tokenSheet } from "./tokens.ts";
import { walkSections } from "./walk-sections.ts";

export interface HtmlOptions {
  readonly permalink?: Permalink | undefined;
  /** The change since a week before, in an audit. */
  readonly trend?: Report | undefined;
}

const MOST_FINDINGS = 5000;
/** Fewer findings need no search. */
const FEWEST_SEARCHED = 2;
const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

/** One page that needs nothing else: no request, no font, no library. */
export function renderHtml(report: Report, { permalink = BESIDE, trend }: HtmlOptions = {}): string {
  const { state, text: gist, remedy } = headlineOf(report);
  const isOld = ({ status }: Finding): number => Number(status === "existing");
  const shown = groupByCause(report.findings)
    .flat()
    .sort((a, b) => isOld(a) - isOld(b))
    .slice(0, MOST_FINDINGS);
  const listing = { permalink, numbers: markNumbers(shown) };
  const opening = report.delta ? ofChange(report, report.delta, shown, listing) : ofTree(report, shown, listing);
  const closing: Section[] = [
    { id: "tokens", title: "Tokens", body: tokenSheet(report, permalink) },
    { id: "adoption", title: "Adoption", body: adoption(report) },
    { id: "run", title: "About this run", body: aboutTheRun(report, permalink) },
  ];
  const present = (sections: readonly Section[]): Section[] => sections.filter(({ body }) => body.trim());
  const write = (sections: readonly Section[]): string =>
    present(sections)
      .map(({ id, title, body }) => `<h2 id="${id}">${title}</h2>\n${body}`)
      .join("\n");
  const { refused } = report.registry;
  const notes = [
    ...(remedy ? [remedy] : []),
    ...(refused && !report.gate ? [refused] : []),
    ...(trend ? [describeTrend(trend)] : []),
    ...(report.findings.length > shown.length
      ? [`the first ${shown.length} of ${plural(report.findings.length, "finding")} are here`]
      : []),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="Design Check">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Design Check: ${text(gist)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1 class="${state}">Design Check: ${prose(gist)}</h1>
${notes.map((note) => `<p>${prose(asSentence(note))}</p>`).join("")}
<nav aria-label="Sections">${present([...opening, ...closing])
    .map(({ id, title }) => `<a href="#${id}">${title}</a>`)
    .join("")}</nav>
${shown.length >= FEWEST_SEARCHED ? filters(shown) : ""}
${write(opening)}
${pageDifferences(report.pageDifferences)}${walkSections(report, listing.numbers)}${pictures(listing.numbers)}
${write(closing)}
</main>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

function ofChange(report: Report, { fixed }: Delta, shown: readonly Finding[], listing: Listing): Section[] {
  const { permalink } = listing;
  const reasons = (report.gate?.reasons ?? [])
    .filter(({ kind }) => kind !== "findings")
    .map(({ path = null, line = 0, message }) => prose(asSentence(placed({ path, line }, message))));
  const fresh = shown.filter(({ status }) => status !== "existing");
  const old = shown.filter(({ status }) => status === "existing");
  const gone = fixed
    .slice(0, MOST_FINDINGS)
    .map(({ path, line, violation }) => `${placeLink(permalink, path, line, "base")} ${prose(asSentence(violation))}`);
  const earlier =
    fold(`${plural(fixed.length, "finding")} fixed by this change`, list(gone)) +
    fold(`${plural(old.length, "finding")} from before this change`, causesByRule(old, report, listing));
  return [
    {
      id: "blocking",
      title: "What blocks",
      body:
        list(reasons) +
        causes(
          fresh.filter(({ blocking }) => blocking),
          listing,
        ),
    },
    { id: "gaps", title: "Could not be checked", body: gapList(gapsIn(report), permalink) },
    { id: "changes", title: "Changed tokens", body: tokenChanges(report, permalink) },
    {
      id: "advice",
      title: "To look at",
      body: causes(
        fresh.filter(({ blocking }) => !blocking),
        listing,
      ),
    },
    { id: "earlier", title: "Earlier findings", body: earlier },
  ];
}

function ofTree(report: Report, shown: readonly Finding[], listing: Listing): Section[] {
  const remedies = bestRemedies(report).map(
    ({ what, findings: { length, 0: first } }) =>
      `<b>Clears ${length}.</b> ${prose(asSentence(what))}<br>${placeLink(listing.permalink, first?.path, first?.line)}`,
  );
  return [
    { id: "gaps", title: "Could not be checked", body: gapList(gapsIn(report).slice(0, 5), listing.permalink) },
    { id: "edits", title: "The edits that would clear the most", body: list(remedies, "ol") },
    { id: "findings", title: "Findings", body: causesByRule(shown, report, listing) },
  ];
}

function adoption(report: Report): string {
  const rows = debtByFolder(report).map((each) => {
    const total = each.throughTokens + each.literal;
    const meter =
      total > 0 ? `<meter aria-hidden="true" max="${total}" value="${each.throughTokens}"></meter><br>` : "";
    return [text(each.folder), `${meter}${describeAdoption(each)}`, String(each.findings)];
  });
  const share = `<p>Of the colours, spacing, radii and font sizes, ${describeAdoption(report.adoption)} use a token.</p>`;
  return report.inventory?.folders.length ? share + table(["Folder", "Use a token", "Findings"], rows) : "";
}
