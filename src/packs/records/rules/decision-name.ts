import * as z from "zod";
import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { folderOf, nameOf } from "../../../tree/paths.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { isOrdered } from "../model/decisions.ts";
import { type Decision, holdsConventions, type Records } from "../model/records.ts";
import { isCustomary, logsOf } from "./custom.ts";
import { at, over } from "./records-check.ts";

const STYLES = ["either", "dated", "numbered"] as const;
type Style = (typeof STYLES)[number];

const DATE = /^(?:adr[-_]?)?((?:19|20)\d\d)(?:-(\d\d?)-(\d\d?)(?!\d)|(\d\d)(\d\d))/i;
const NUMBERED = /^(?:adr[-_]?)?\d+[-_][^\s]+\.md$/i;
/** `0007a` and `7.1` are numbers of their own, as are `API-7` and `WEB-7`. */
const NUMBER = /^(?:adr[-_ ]?)?(\D*)0*(\d+(?:\.\d+|[a-z](?![a-z]))?)/i;

export default defineDetector({
  name: "decision-name",
  summary: "reports decision records whose names are neither dated nor numbered, and numbers that are taken twice",
  options: () => ({ names: z.enum(STYLES).default("either") }),
  ...over(logsOf, function* (logs, records, { names }: { names: Style }): Generator<Observation> {
    for (const log of logs) yield* misnamed(log, names, records);
    yield* takenTwice(records);
  }),
});

function* misnamed(log: readonly Decision[], names: Style, records: Records): Generator<Observation> {
  const isStrict = names !== "either" || holdsConventions(records);
  const isSound = ({ name }: Decision): boolean => {
    if (!DATE.test(name)) return names !== "dated" && (isStrict ? NUMBERED.test(name) : isOrdered(name));
    return names !== "numbered" && (isStrict ? isDated(name) : hasRealDate(name));
  };
  const faulty = log.filter((each) => !isSound(each));
  const dated = log.filter((each) => DATE.test(each.name) && isSound(each));
  const isNumbered = names === "either" ? log.filter(isSound).length > dated.length * 2 : names === "numbered";
  const isCompact = dated.filter(({ name }) => /^\d{8}/.test(name)).length * 2 > dated.length;
  const prefix = isNumbered ? "NNNN" : isCompact ? "YYYYMMDD" : "YYYY-MM-DD";
  const isOwnWay = !isStrict && (faulty.length === log.length || isCustomary(records, faulty, log));
  for (const { file, name } of faulty) {
    const site = { ...at(file), subject: "name" };
    if (isOwnWay) yield { ...site, verdict: "DORMANT" };
    else {
      yield {
        ...site,
        verdict: "VIOLATION",
        steady: true,
        violation: `${code(name)} is not a ${names === "either" ? "dated or numbered" : names} name`,
        remedy: `rename it to ${code(renamed(name, prefix))}`,
      };
    }
  }
}

function* takenTwice({ decisions, change }: Records): Generator<Observation> {
  const numbered = decisions.filter(({ name }) => isOrdered(name) && !/^(adr[-_]?)?(19|20)\d\d-?\d\d/i.test(name));
  const keyOf = ({ file, name }: Decision): string =>
    [
      name === nameOf(file.path) ? folderOf(file.path) : folderOf(folderOf(file.path)),
      NUMBER.exec(name.toLowerCase())?.slice(1),
    ].join("\0");
  // Whichever the change brought is the one to renumber.
  const isOld = ({ file }: Decision): number => Number(change?.base.entries.has(file.path) ?? true);
  // `0007-labels.fr.md` translates `0007-labels.md`.
  const titleOf = ({ name }: Decision): string => name.replace(/(\.[a-z]{2}([-_]\w+)?)?\.\w+$/, "");
  for (const twins of groupBy(numbered, keyOf).values()) {
    const [first, ...rest] = twins.toSorted((a, b) => isOld(b) - isOld(a));
    for (const decision of rest) {
      if (!first || titleOf(decision) === titleOf(first)) continue;
      yield {
        ...at(decision.file),
        verdict: "NEEDS_REVIEW",
        subject: "number",
        violation: `${code(first.name)} has the same number`,
        remedy: "give this record the next free one",
      };
    }
  }
}

function hasRealDate(name: string): boolean {
  const [, year, ...rest] = DATE.exec(name) ?? [];
  const day = [year, ...rest.flatMap((part) => part?.padStart(2, "0") ?? [])].join("-");
  return new Date(day).toJSON()?.startsWith(day) === true;
}

function isDated(name: string): boolean {
  return /^\d{4}(-?)\d\d\1\d\d-[\p{Ll}\p{Lo}\p{M}\d-]+\.md$/u.test(name) && hasRealDate(name);
}

function renamed(name: string, prefix: string): string {
  const slug = name
    .replace(/^(adr)?[\d\s_-]+|\.\w+$/gi, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, "-")
    .replace(/^-|-$/g, "");
  const keepingDay = `${DATE.exec(name)?.[0]}-${slug}.md`;
  return prefix !== "NNNN" && isDated(keepingDay) ? keepingDay : `${prefix}-${slug || "title"}.md`;
}
