import * as z from "zod";
import { groupBy } from "../../../model/collections.ts";
import { code, listOf } from "../../../model/message.ts";
import { nearestName } from "../../../syntax/values/spelling.ts";
import { extensionOf, nameOf } from "../../../tree/paths.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { linkFrom, lookUp, targetOf } from "../model/paths.ts";
import { type Decision, holdsConventions, perRecords, type Records } from "../model/records.ts";
import { type Status, SUPERSEDED_BY, statusOf, USUAL_STATUSES } from "../model/status.ts";
import { isCustomary, logsOf } from "./custom.ts";
import { nearestPath } from "./nearest-path.ts";
import { at, over } from "./records-check.ts";

interface Choices {
  readonly statuses: readonly string[];
  /** The project allows no others. The templates' own lists are open. */
  readonly isClosed: boolean;
}

export default defineDetector({
  name: "decision-status",
  summary: "reports decision records with no status, an unknown one, or a successor that does not exist",
  options: () => ({ statuses: z.array(z.string().min(1)).min(1).nullable().default(null) }),
  ...over(logsOf, function* (logs, records, { statuses }: { statuses: string[] | null }): Generator<Observation> {
    const choices = { statuses: statuses ?? USUAL_STATUSES, isClosed: statuses !== null || holdsConventions(records) };
    for (const log of logs) {
      yield* missing(log, choices, records);
      yield* unknown(log, choices);
    }
    for (const decision of records.decisions) {
      const status = statusOf(decision);
      if (status?.word === "superseded") yield* withoutSuccessor(decision, status, records);
    }
  }),
});

function oneOf(statuses: readonly string[]): string {
  return listOf(
    statuses.map((each) => code(each)),
    "or",
    9,
  );
}

function* missing(log: readonly Decision[], { statuses, isClosed }: Choices, records: Records): Generator<Observation> {
  const faulty = log.filter((each) => !statusOf(each));
  const stated = log.flatMap((each) => statusOf(each) ?? []);
  const isRequired = isClosed || stated.filter(({ isOptional }) => !isOptional).length * 2 > stated.length;
  for (const { file, headings } of faulty) {
    const site = { ...at(file, headings[0]), subject: "no status" };
    if (!isRequired || isCustomary(records, faulty, log)) yield { ...site, verdict: "DORMANT" };
    else {
      yield {
        ...site,
        verdict: "VIOLATION",
        steady: true,
        violation: "this decision has no status",
        remedy: `add one under the title: ${oneOf(statuses)}`,
      };
    }
  }
}

function* unknown(log: readonly Decision[], { statuses, isClosed }: Choices): Generator<Observation> {
  const known = new Set(statuses.map((status) => /\p{L}+/u.exec(status)?.[0].toLowerCase()));
  const byWord = groupBy(log, (each) => statusOf(each)?.word);
  const hasUsual = log.some((each) => statusOf(each)?.isUsual);
  for (const decision of log) {
    const status = statusOf(decision);
    if (!status || known.has(status.word) || known.has(status.words[0])) continue;
    const site = { ...at(decision.file, status), subject: status.word };
    // A word that two records share is one of the team's own.
    if (!isClosed && (byWord.get(status.word)?.length !== 1 || !hasUsual)) {
      yield { ...site, verdict: "DORMANT" };
      continue;
    }
    const near = nearestName(status.word, statuses);
    const isSlip = near?.clear === true;
    yield {
      ...site,
      verdict: isClosed || isSlip ? "VIOLATION" : "NEEDS_REVIEW",
      steady: true,
      violation: `${code(status.text, 40)} is ${isClosed || isSlip ? "not a status" : "no usual status, and no other record has it"}`,
      remedy: `write ${oneOf(near ? [near.name] : statuses)}`,
    };
  }
}

const stemOf = (name: string): string => name.replace(/\.\w+$/, "");
const recordStems = perRecords(({ decisions }) => new Set(decisions.map(({ name }) => stemOf(name))));

/** A site generator serves a record without its `.md`, at a path of its own choosing. */
function isDead(path: string, records: Records): boolean {
  const isPage = ["", ".html"].includes(extensionOf(path)) && recordStems(records).has(stemOf(nameOf(path)));
  return !isPage && lookUp(records, path) === "absent";
}

function* withoutSuccessor({ file }: Decision, status: Status, records: Records): Generator<Observation> {
  const site = at(file, status);
  const dead = status.urls.flatMap((url) => targetOf(url, file.path) ?? []).find((path) => isDead(path, records));
  const remedy = `write ${code("Superseded by [title](NAME.md)")}, linking to the record in force`;
  if (dead) {
    const near = nearestPath(records, dead);
    yield {
      ...site,
      verdict: "VIOLATION",
      subject: dead,
      violation: `it is superseded by ${code(dead)}, which does not exist`,
      remedy: near ? `link to ${code(linkFrom(file.path, near))}` : remedy,
    };
  } else if (status.urls.length === 0 && !/\d/.test(status.text) && !SUPERSEDED_BY.test(file.text)) {
    // The successor may be named further down, in other words.
    yield {
      ...site,
      verdict: "NEEDS_REVIEW",
      subject: "no successor",
      violation: "the status names no successor",
      remedy,
    };
  }
}
