import * as z from "zod";
import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { type Document, holdsConventions, withCode } from "../model/records.ts";
import { BRIEFS, type Brief, titleKey } from "../model/types.ts";
import { anyOf, at, over } from "./records-check.ts";

const SECTIONS: Readonly<Record<Brief | "decisions", readonly string[]>> = {
  design: ["Package Structure", "Dependency Policy", "Threat Model"],
  prd: ["Goals", "Non-Goals", "Requirements"],
  vocabulary: ["Domain Terms"],
  architecture: ["Module Boundaries", "Domain Core", "Pattern Catalog", "Naming"],
  security: ["Trust Boundaries"],
  testing: ["Test Pyramid", "Mocking Policy", "Test Naming", "Coverage"],
  decisions: ["Context", "Options Considered", "Decision", "Consequences", "Implementation", "References"],
};

type Sections = Partial<Record<keyof typeof SECTIONS, string[]>>;

export default defineDetector({
  name: "required-section",
  summary: "reports the level 2 headings that a document must have and lacks",
  options: () => ({ sections: z.partialRecord(z.enum([...BRIEFS, "decisions"]), z.array(z.string())).default({}) }),
  ...over(
    ({ briefs, decisions }) => anyOf(...Object.values(briefs), decisions[0]),
    function* (_, records, { sections }: { sections: Sections }): Generator<Observation> {
      for (const brief of BRIEFS) {
        const document = records.briefs[brief];
        const titles = sections[brief] ?? (holdsConventions(records) ? SECTIONS[brief] : []);
        if (document) yield* lacking(document, titles);
        if (document && brief === "testing" && titles.includes("Test Pyramid")) yield* withoutShares(document);
      }
      const titles = sections.decisions ?? (records.settings.full ? SECTIONS.decisions : []);
      for (const decision of records.decisions) yield* lacking(decision, titles);
    },
  ),
});

function* lacking({ file, headings }: Document, titles: readonly string[]): Generator<Observation> {
  for (const title of titles) {
    const key = titleKey(title);
    const named = headings.filter((heading) => `${heading.key} `.startsWith(`${key} `));
    if (named.some(({ depth }) => depth === 2)) continue;
    const misplaced = named.find((heading) => heading.key === key);
    yield {
      ...at(file, misplaced ?? headings[0]),
      verdict: "VIOLATION",
      subject: key,
      violation: misplaced ? `${code(title)} is not a level 2 heading` : `it has no ${code(title)} section`,
      remedy: `${misplaced ? "write" : "add"} ${code(`## ${title}`)}`,
    };
  }
}

function* withoutShares(document: Document): Generator<Observation> {
  const { file, headings } = document;
  const heading = headings.find(({ key, depth }) => depth === 2 && key.startsWith("test pyramid"));
  if (!heading) return;
  const next = headings.find(({ start, depth }) => start > heading.start && depth <= 2);

  if (/\d ?%/.test(withCode(document, heading.end, next?.start))) return;
  yield {
    ...at(file, heading),
    verdict: "VIOLATION",
    subject: "percentage",
    violation: "the test pyramid gives no percentage",
    remedy: `give each level its share, such as ${code("unit tests: 80%")}`,
  };
}
