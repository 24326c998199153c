import type { Span } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import { extensionOf, nameOf } from "../../../tree/paths.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { folderHolding, recordNameOf } from "../model/decisions.ts";
import { isExternal, linkFrom, lookUp, pathOfUrl, targetOf } from "../model/paths.ts";
import { type Document, passagesOf, perRecords, type Records } from "../model/records.ts";
import { statusOf } from "../model/status.ts";
import type { Link, Paragraph } from "../model/types.ts";
import { nearestPath } from "./nearest-path.ts";
import { at, gist, over } from "./records-check.ts";

/** Only the first word counts. It may follow a pasted bullet, a task box or a quote mark, and `Always-on` is another word. */
const IMPERATIVE =
  /^((?:[-+\u2022]\u00a0)?\s*(?:\[[ xX]\]\s+)?["\u201c]?)(do|don['\u2019]t|always|never|require)(?=[\s,:.!]|$)/i;

export default defineDetector({
  name: "adr-back-link",
  summary: "reports imperative lines of the design document that link to no decision record, and dead links to one",
  ...over(
    ({ briefs }) => briefs.design,
    function* (design, records): Generator<Observation> {
      for (const { links } of passagesOf(design)) yield* deadLinks(links, design, records);
      for (const paragraph of design.paragraphs) {
        for (const rule of rulesIn(paragraph)) yield* judge(rule, design, records);
      }
    },
  ),
});

interface Imperative extends Span {
  readonly word: string;
  readonly prose: string;
  readonly links: readonly Link[];
}

/** A wrapped line that happens to begin with such a word is no rule, and a wrapped rule may end with its link. */
function rulesIn({ prose, start, links, within }: Paragraph): Imperative[] {
  if (within === "quote") return [];
  const openings: { from: number; to: number; word: string }[] = [];
  let [offset, isFresh] = [0, true];
  for (const line of prose.split("\n")) {
    const [, lead = "", word] = IMPERATIVE.exec(line) ?? [];
    const written = line.trimEnd();
    const isQuestion = /^[^.!?]*\?/.test(written);
    const opens = isFresh || /^\p{Lu}/u.test(word ?? "");
    if (word && opens && !isQuestion) openings.push({ from: offset + lead.length, to: offset + written.length, word });
    if (written !== "") isFresh = /[.!?:]["')\u201d ]*$/.test(written.slice(-200));
    offset += line.length + 1;
  }
  return openings.map(({ from, to, word }, index) => {
    const until = openings[index + 1]?.from ?? prose.length;
    const own = links.filter(({ end }) => end > start + from && end <= start + until);
    return { start: start + from, end: start + to, word, prose: prose.slice(from, until), links: own };
  });
}

/** An address on the web counts when it ends in the path of one of this repository's records. */
function decisionAt({ url }: Link, { file }: Document, records: Records): string | undefined {
  if (!isExternal(url)) {
    const target = targetOf(url, file.path);
    return target !== undefined && folderHolding(target, records.folders) !== undefined ? target : undefined;
  }
  const paths = [...records.folders].flatMap((folder) => {
    const [, name] = pathOfUrl(url).split(`/${folder}/`);
    return name ? [`${folder}/${name}`] : [];
  });
  return paths.find((path) => lookUp(records, path) === "found");
}

/** A record in another markup is not read, but a link to it is a link to a decision. */
function isRecord(path: string, { folders }: Records): boolean {
  const folder = folderHolding(path, folders);
  const isText = /^\.(md|markdown|mdx|adoc|rst|txt)$/.test(extensionOf(path));
  return isText && folder !== undefined && recordNameOf(path, folder) !== undefined;
}

function* deadLinks(links: readonly Link[], design: Document, records: Records): Generator<Observation> {
  for (const link of links) {
    const target = decisionAt(link, design, records);
    if (target === undefined || lookUp(records, target) !== "absent") continue;
    const near = nearestPath(records, target);
    yield {
      ...at(design.file, link),
      verdict: "VIOLATION",
      subject: target,
      violation: `it links to ${code(target)}, which does not exist`,
      remedy: near
        ? `link to ${code(linkFrom(design.file.path, near))}`
        : "write that record, or link to one that exists",
    };
  }
}

const decisionsByPath = perRecords(({ decisions }) => new Map(decisions.map((each) => [each.file.path, each])));

function* judge(rule: Imperative, design: Document, records: Records): Generator<Observation> {
  const site = { ...at(design.file, rule), subject: gist(rule.prose) };
  const folder = records.paths.decisions;
  const targets = rule.links.flatMap((link) => decisionAt(link, design, records) ?? []);
  const found = targets.filter((path) => lookUp(records, path) === "found" && isRecord(path, records));
  const statuses = found.map((path) => {
    const decision = decisionsByPath(records).get(path);
    return (decision && statusOf(decision)?.word) ?? "";
  });
  if (found.length > 0) {
    if (!statuses.every((word) => /^(superseded|deprecated|rejected)$/.test(word))) return;
    const violation = `this rule rests on ${code(found[0] ?? "")}, which is ${statuses[0]}`;
    yield { ...site, verdict: "NEEDS_REVIEW", violation, remedy: "link to the decision in force, or drop the rule" };
    return;
  }
  // The dead link is the finding.
  if (targets.some((path) => lookUp(records, path) === "absent")) return;
  const isElsewhere = ({ url }: Link): boolean => isExternal(url) && /\/(adrs?|decisions)\/./i.test(url);
  if (rule.links.some(isElsewhere) || targets.some((path) => lookUp(records, path) === "unknown")) {
    const violation = "the decision that this rule links to is outside the repository";
    yield { ...site, verdict: "UNJUDGEABLE", violation, remedy: "check the link in review" };
    return;
  }
  const example = `([decision](${linkFrom(design.file.path, `${folder}/NAME.md`)}))`;
  const [misplaced] = rule.links.flatMap(
    ({ url }) => nearestPath(records, `${folder}/${nameOf(pathOfUrl(url))}`) ?? [],
  );
  yield {
    ...site,
    verdict: "VIOLATION",
    cause: "no link",
    violation: `this line starts with ${code(rule.word)} and links to no decision record`,
    remedy:
      misplaced && isRecord(misplaced, records)
        ? `link to ${code(linkFrom(design.file.path, misplaced))}`
        : `add ${code(example)}, writing the record first if there is none`,
  };
}
