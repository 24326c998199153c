import type { Finding } from "../../model/finding.ts";
import { placed } from "../../model/finding-lines.ts";
import { asSentence, plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import type { WalkNote } from "../../model/walk.ts";
import { describeWalk, findingsOn, isLocalization, walkedPages } from "../../packs/walk/section.ts";
import { walkPictures } from "../walk-pictures.ts";
import { prose, text } from "./escaping.ts";

function folded(title: string, items: readonly string[]): string {
  const list = items.length > 0 ? `<ul>${items.map((item) => `<li>${item}</li>`).join("\n")}</ul>` : "<p>None.</p>";
  return `<details><summary>${title}: ${items.length}</summary>${list}</details>`;
}

/** Each walk: its count, its pictures, and its five sections. */
export function walkSections(report: Report, numbers: ReadonlyMap<Finding, number>): string {
  const sections = walkedPages(report).map((page) => {
    const { matches, ignored, not_verified: unverified } = page.walk;
    const own = findingsOn(page, report.findings).sort((a, b) => (numbers.get(a) ?? 0) - (numbers.get(b) ?? 0));
    const figures = walkPictures([...numbers].filter(([finding]) => own.includes(finding))).map(
      ({ title, svg }) =>
        `<figure><figcaption>${text(title)}</figcaption><img style="width:auto;max-width:100%" alt="${text(title)}, with the findings numbered" src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}"></figure>`,
    );
    const listed = (isLocal: boolean): string[] =>
      own
        .filter((finding) => isLocalization(finding) === isLocal)
        .map((finding) => {
          const number = numbers.get(finding);
          return `${number ? `<a class="mark" href="#mark-${number}">${number}</a> ` : ""}${text(placed(finding, ""))}${prose(asSentence(finding.violation))}`;
        });
    const noted = ({ item, reason }: WalkNote): string => prose(`${item}: ${reason}`);
    const agreed = matches.map(({ component, counterpart, cells }) => {
      const values = cells.map(
        ({ check, design, measured }) => `${check} ${design === measured ? design : `${design} → ${measured}`}`,
      );
      return `${prose(component)} → <code>${text(counterpart)}</code>, ${plural(cells.length, "cell")}: ${text(values.join("; "))}`;
    });
    return [
      `<p>${prose(describeWalk(page))}.</p>`,
      ...figures,
      folded("Deviations", listed(false)),
      folded("Localization", listed(true)),
      folded("Matches", agreed),
      folded("Ignored", ignored.map(noted)),
      folded("Not verified", unverified.map(noted)),
    ].join("\n");
  });
  return sections.length > 0 ? `<h2>Component walk</h2>\n${sections.join("\n")}` : "";
}
