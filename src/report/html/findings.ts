import { groupBy, unique } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { asSentence, plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import { groupByCause } from "../tally.ts";
import { fold, type Permalink, placeLink } from "./elements.ts";
import { prose, text } from "./escaping.ts";

/** What a list of findings is written with. */
export interface Listing {
  readonly permalink: Permalink;
  /** The number that a finding has on the pictures. */
  readonly numbers: ReadonlyMap<Finding, number>;
}

/** Past this many findings, each cause starts folded. */
const MOST_OPEN = 30;

function kindOf({ blocking }: Finding): string {
  return blocking ? "blocking" : "advice";
}

/** Each cause once, with its places inside. */
export function causes(findings: readonly Finding[], listing: Listing, isOpen = findings.length <= MOST_OPEN): string {
  return groupByCause(findings)
    .map((group) => {
      const [first] = group as [Finding];
      const count = group.length > 1 ? `<b>${plural(group.length, "place")}.</b> ` : "";
      const places = group.map((finding) => article(finding, first, listing));
      return fold(
        `${count}${prose(asSentence(first.violation))} <small>${text(first.rule)}</small>`,
        places.join("\n"),
        isOpen,
      );
    })
    .join("\n");
}

/** The same under each rule, all folded, for a list that may hold thousands. */
export function causesByRule(findings: readonly Finding[], { rules }: Report, listing: Listing): string {
  const names = new Map(rules.map(({ id, name }) => [id, name]));
  return [...groupBy(groupByCause(findings).flat(), ({ rule }) => rule)]
    .map(([rule, own]) => {
      const blocking = own.filter((finding) => finding.blocking).length;
      const note = blocking > 0 ? `, <span class="blocking">${blocking} would block</span>` : "";
      return fold(
        `<b>${prose(names.get(rule) ?? rule)}</b>: ${plural(own.length, "finding")}${note}`,
        causes(own, listing, own.length === 1),
      );
    })
    .join("\n");
}

function article(finding: Finding, first: Finding, { permalink, numbers }: Listing): string {
  const { rule, status = "", violation, remedy, path, line, excerpt } = finding;
  const number = numbers.get(finding);
  const said = [...(violation === first.violation ? [] : [violation]), remedy].map((clause) =>
    prose(asSentence(clause)),
  );
  const source =
    excerpt &&
    `${text(excerpt.text.slice(0, excerpt.start))}<mark>${text(excerpt.text.slice(excerpt.start, excerpt.end))}</mark>${text(excerpt.text.slice(excerpt.end))}`;
  return `<article data-rule="${text(rule)}" data-kind="${kindOf(finding)}" data-status="${status}">
<p>${number ? `<b class="mark" id="mark-${number}">${number}</b> ` : ""}${placeLink(permalink, path, line)}${status === "worsened" ? " <small>worse than before</small>" : ""}</p>${source ? `<pre>${source}</pre>` : ""}
<p>${said.join(" ")}</p>
</article>`;
}

export function filters(findings: readonly Finding[]): string {
  const select = (label: string, name: string, of: (finding: Finding) => string | undefined): string => {
    const options = unique(findings.flatMap((finding) => of(finding) ?? []))
      .sort()
      .map((value) => `<option>${text(value)}</option>`);
    return options.length < 2
      ? ""
      : `<label>${label}<select name="${name}"><option value="">all</option>${options.join("")}</select></label>`;
  };
  return `<form role="search">
<label>Search the findings<input type="search" name="text"></label>
${select("Rule", "rule", ({ rule }) => rule)}${select("Kind", "kind", kindOf)}${select("Status", "status", ({ status }) => status)}
<output aria-live="polite"></output>
</form>`;
}
