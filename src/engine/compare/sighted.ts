import type { PageSite } from "../../browser/page-sites.ts";
import { groupBy } from "../../model/collections.ts";
import type { Span } from "../../model/facts.ts";
import { type Finding, type Located, measuresWorse, placeKey } from "../../model/finding.ts";
import { fingerprint, identityKey } from "../../model/fingerprint.ts";
import { byPlace, excerptOf, locate } from "../../packs/draft.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { joined, kindOf, type PlacedSighting, sightingsOf } from "../judge/sightings.ts";
import type { Sides } from "./sides.ts";

/**
 * Each side places what it saw by itself, at the declaration that set it, so that a finding keeps its identity. Here
 * the sides are held together element by element, and what is new is moved to the cause that the change edited.
 */

const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** A rule's sightings on one side: by finding, and by the element, page and theme that each is of. */
const indexOf = query((analysis: Analysis, rule: string) => {
  const byFinding = new Map<string, readonly PlacedSighting[]>();
  const [byElement, elementOf] = [new Map<string, [PlacedSighting, string]>(), new Map<PlacedSighting, string>()];
  const counts = new Map<string, number>();
  for (const remark of sightingsOf(analysis, rule)) {
    const finding = placeKey(locate(rule, remark, remark.subject));
    byFinding.set(finding, remark.sightings);
    for (const sighting of remark.sightings) {
      const { page, capture, subject, node } = sighting;
      const tags = kindOf(sighting).replace(/\.[^<]*/g, "");
      const alike = [page.name, capture.view.theme, subject, tags, capture.nodes[node]?.text].join("\0");
      counts.set(alike, (counts.get(alike) ?? 0) + 1);
      const element = `${alike}\0${counts.get(alike)}`;
      byElement.set(element, [sighting, finding]);
      elementOf.set(sighting, element);
    }
  }
  return { byFinding, byElement, elementOf };
});

function sightingsIn(analysis: Analysis, finding: Finding): readonly PlacedSighting[] {
  return (finding.seen && indexOf(analysis, finding.rule).byFinding.get(placeKey(finding))) ?? [];
}

function isWorse(now: PlacedSighting, before: PlacedSighting): boolean {
  return (now.verdict === "VIOLATION" && before.verdict !== "VIOLATION") || measuresWorse(now, before);
}

/** The key of the base's finding that has the same element, and no better. */
function formerOf(sighting: PlacedSighting, rule: string, { base, head }: Sides): string | undefined {
  const element = indexOf(head.analysis, rule).elementOf.get(sighting) ?? "";
  const [before, finding] = indexOf(base.analysis, rule).byElement.get(element) ?? [];
  return before && !isWorse(sighting, before) ? finding : undefined;
}

function freshIn(finding: Finding, sides: Sides): PlacedSighting[] {
  return sightingsIn(sides.head.analysis, finding).filter((each) => !formerOf(each, finding.rule, sides));
}

/** Gives a partner to each finding that is old, and only stands elsewhere than it did. */
export function pairSighted(pairs: Map<Located, Located>, sides: Sides): void {
  const before = new Map(sides.base.allFindings.filter(({ seen }) => seen).map((each) => [placeKey(each), each]));
  const taken = new Set(before.size > 0 ? pairs.values() : []);
  // A saved report of a change has its new findings at their edited causes.
  const saved = new Map(
    sides.baseline.findings.map((each) => [`${each.rule}\0${each.path}\0${each.line}\0${each.column}`, each]),
  );
  for (const finding of before.size > 0 ? sides.head.allFindings : []) {
    const [sightings, { rule }] = [pairs.has(finding) ? [] : sightingsIn(sides.head.analysis, finding), finding];
    const formers = sightings.map((each) => formerOf(each, rule, sides));
    const savedAt = (site: PageSite): Finding | undefined => {
      const { path, line, column } = locate(rule, site, "");
      return saved.get(`${rule}\0${sides.basePath(path)}\0${sides.baseLine(path, line)}\0${column}`);
    };
    const partner = formers.includes(undefined)
      ? (saved.size > 0 ? (sightings[0]?.causes() ?? []) : []).map(savedAt).find((each) => each)
      : before.get(formers[0] ?? "");
    // Of two elements alike, the one that is not the base's is new.
    if (partner && !(sightings[0]?.isOfMarkup && taken.has(partner))) pairs.set(finding, partner);
  }
}

/** Whether an old finding now fails where it did not, although its worst case is no worse. */
export function hasSpread(finding: Finding, partner: Finding, sides: Sides): boolean {
  const before = sightingsIn(sides.base.analysis, partner);
  if (before.length === 0) return false;
  return freshIn(finding, sides).some((now) => {
    if (now.verdict !== "VIOLATION" || !sides.baseline.comparable.has(now.page.name)) return false;
    const inTheme = before.filter(({ capture }) => capture.view.theme === now.capture.view.theme);
    if (inTheme.every((each) => isWorse(now, each))) return true;
    const isAnother = !now.isOfMarkup && !inTheme.some(({ cause }) => cause === now.cause);
    return isAnother && now.causes().some((site) => isEdited(site, sides));
  });
}

/** Whether the change wrote this very text, and did not only touch its line. */
function isEdited(site: PageSite, sides: Sides): boolean {
  const { file, start, end } = site;
  const at = locate("", site, "");
  // What is taken out of a tag that spans lines adds no line.
  if (!sides.changes.changed.has(file.path) || !(sides.isOnAddedLine(at) || at.endLine > at.line)) return false;
  const before = sides.base.analysis.byPath.get(sides.basePath(file.path) ?? "")?.text ?? "";
  const flat = (text: string): string => text.replace(/\s+/g, " ");
  const pattern = new RegExp(
    `(?<![\\w:-])${flat(file.text.slice(start, Math.min(end, start + 2000))).replace(/[^\w ]/g, "\\$&")}(?![\\w/-])`,
    "g",
  );
  const countIn = (text: string): number => flat(text).match(pattern)?.length ?? 0;
  return countIn(file.text) > countIn(before);
}

/** Each new or worsened finding tells of what is new in it, at the token, class or declaration that the change edited. */
export function atEditedCauses(findings: readonly Finding[], sides: Sides): Finding[] {
  const edited = new Map<string, boolean>();
  const wasEdited = (site: PageSite): boolean => {
    const key = `${site.file.path}\0${site.start}\0${site.end}`;
    if (!edited.has(key)) edited.set(key, isEdited(site, sides));
    return edited.get(key) === true;
  };
  const kept: Finding[] = [];
  const moving: { readonly finding: Finding; readonly sighting: PlacedSighting; readonly isMoved: boolean }[] = [];
  for (const finding of findings) {
    const fresh = finding.status === "new" || finding.status === "worsened" ? freshIn(finding, sides) : [];
    if (fresh.length === 0) kept.push(finding);
    for (const sighting of fresh) {
      const causes = sighting.causes();
      // What was taken out has no line, so its rule or its tag stands for it.
      const { file, anchor, start, end } =
        causes.find(wasEdited) ??
        causes.find((cause) => cause.around && wasEdited({ ...cause, ...spanOf(cause.around) })) ??
        sighting;
      const isMoved = file !== sighting.file || start !== sighting.start;
      const moved = { ...sighting, file, anchor, start, end, standsFor: undefined, foreign: undefined };
      moving.push({ finding, sighting: isMoved ? moved : sighting, isMoved });
    }
  }
  if (moving.length === 0) return kept;
  const places = groupBy(moving, ({ finding, sighting: { file, start, subject, isOfMarkup, standsFor } }) =>
    [finding.rule, standsFor ?? `${file.path}\0${start}`, isOfMarkup || standsFor ? subject : ""].join("\0"),
  );
  const placed = [...places.values()].flatMap((group) =>
    joined(group.map(({ sighting }) => sighting)).flatMap((remark): Finding[] => {
      const lead = group.find(({ sighting }) => sighting === remark.sightings[0]);
      if (!lead) return [];
      const { finding, isMoved } = lead;
      const { file, violation, remedy, cause = finding.cause, seen, marks } = remark;
      const verdict = remark.verdict === "VIOLATION" ? remark.verdict : "NEEDS_REVIEW";
      const at = locate(finding.rule, remark, remark.subject);
      return [
        {
          ...{ ...finding, ...at, verdict, violation, remedy, cause, seen, marks },
          blocking: group.some((each) => each.finding.blocking && each.sighting.verdict === each.finding.verdict),
          excerpt: file.text === "" ? undefined : excerptOf(file, at),
          fingerprint: isMoved
            ? fingerprint(`${identityKey(at)}\0${file.text.slice(remark.start, remark.end)}`, 0)
            : finding.fingerprint,
        },
      ];
    }),
  );
  return [...kept, ...placed].sort(byPlace);
}
