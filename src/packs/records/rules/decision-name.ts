import * as z from "zod";
import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { folderOf, nameOf } from "../../../tree/paths.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import type { Document } from "../model/records.ts";
import { isCustomary } from "./custom.ts";
import { at, over } from "./records-check.ts";

const STYLES = ["either", "dated", "numbered"] as const;
type Style = (typeof STYLES)[number];

const LOOKS_DATED = /^\d{4}-\d\d?-\d\d?\b/;
const NUMBERED = /^(?:adr[-_]?)?(\d+)[-_][^\s]+\.md$/i;

export default defineDetector({
  name: "decision-name",
  summary: "reports decision records whose names are neither dated nor numbered, and numbers that are taken twice",
  options: () => ({ names: z.enum(STYLES).default("either") }),
  ...over(
    ({ decisions }) => decisions.length > 0 && decisions,
    function* (decisions, records, { names }: { names: Style }): Generator<Observation> {
      const name = ({ file }: Document): string => nameOf(file.path);
      const numbered = decisions.filter((each) => names !== "dated" && numberOf(name(each)) !== undefined);
      const dated = decisions.filter((each) => names !== "numbered" && isDated(name(each)));
      const sound = new Set([...numbered, ...dated]);
      const faulty = decisions.filter((each) => !sound.has(each));
      const prefix = names === "numbered" || numbered.length > dated.length ? "NNNN" : "YYYY-MM-DD";
      const verdict = names === "either" && isCustomary(records, faulty) ? "NEEDS_REVIEW" : "VIOLATION";
      for (const decision of faulty) {
        yield {
          ...at(decision.file),
          verdict,
          steady: true,
          subject: "name",
          violation: `${code(name(decision))} is not a ${names === "either" ? "dated or numbered" : names} name`,
          remedy: `rename it to ${code(renamed(name(decision), prefix))}`,
        };
      }
      const keyOf = (each: Document): string => `${folderOf(each.file.path)}\0${numberOf(name(each))}`;
      for (const twins of groupBy(numbered, keyOf).values()) {
        // Whichever the change brought is the one to renumber.
        const isOld = ({ file }: Document): number => Number(records.change?.base.entries.has(file.path) ?? true);
        const [first, ...rest] = twins.toSorted((a, b) => isOld(b) - isOld(a));
        for (const decision of rest) {
          yield {
            ...at(decision.file),
            verdict: "NEEDS_REVIEW",
            subject: "number",
            violation: `${code(nameOf(first?.file.path ?? ""))} has the same number`,
            remedy: "give this record the next free one",
          };
        }
      }
    },
  ),
});

function isDated(name: string): boolean {
  const day = /^(\d{4}-\d\d-\d\d)-[\p{Ll}\p{Lo}\p{M}\d-]+\.md$/u.exec(name)?.[1];
  return day !== undefined && new Date(day).toJSON()?.startsWith(day) === true;
}

function numberOf(name: string): number | undefined {
  const digits = LOOKS_DATED.test(name) ? undefined : NUMBERED.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function renamed(name: string, prefix: string): string {
  const slug = name
    .replace(/^(adr)?[\d\s_-]+|\.\w+$/gi, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, "-")
    .replace(/^-|-$/g, "");
  const keepingDay = `${name.slice(0, 10)}-${slug}.md`;
  return prefix !== "NNNN" && isDated(keepingDay) ? keepingDay : `${prefix}-${slug || "title"}.md`;
}
