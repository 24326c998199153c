import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { type Document, holdsConventions, type Records, withCode } from "../model/records.ts";
import { idsAt, idsIn, isWellFormed, type Mention, retiredIn } from "../model/requirements.ts";
import { anyOf, at, byConvention, over } from "./records-check.ts";

export default defineDetector({
  name: "requirement-ids",
  summary: "reports requirement ids that are malformed, that the PRD lacks, or that have no acceptance item",
  ...over(
    ({ briefs }) => anyOf(briefs.prd, briefs.design),
    function* (documents, records): Generator<Observation> {
      const { prd, design } = records.briefs;
      const stated = new Set(idsIn(prd ? withCode(prd) : "").map(({ id }) => id));
      const all = documents.flatMap(({ visible }) => idsIn(visible).map(({ id }) => id));
      // A team whose ids all have two digits, or four, has a format of its own.
      const hasOwnFormat = !holdsConventions(records) && new Set(all).size > 1 && !all.some(isWellFormed);
      for (const document of documents) {
        for (const mention of firstOfEach(document)) {
          const { id } = mention;
          const site = { ...at(document.file, mention), subject: id, verdict: "VIOLATION" } as const;
          if (!hasOwnFormat && !isWellFormed(id)) {
            const padded = id.replace(/\d+$/, (digits) => String(Number(digits)).padStart(3, "0"));
            const remedy = isWellFormed(padded) ? `write ${code(padded)}` : "number it from 001 to 999";
            const verdict = all.some(isWellFormed) ? "VIOLATION" : byConvention(records);
            yield { ...site, verdict, violation: `${code(id)} does not end in three digits`, remedy };
          } else if (prd && document === design && !stated.has(id)) {
            const violation = `${code(id)} is not in ${code(prd.file.path)}`;
            yield { ...site, violation, remedy: "state the requirement there, or cite the id that it has" };
          }
        }
      }
      if (prd) yield* withoutItem(prd, records);
    },
  ),
});

/** One finding an id, so that citing an old fault again is not a new one. */
function firstOfEach({ visible }: Document): Mention[] {
  return [
    ...new Map(
      idsIn(visible)
        .toReversed()
        .map((mention) => [mention.id, mention]),
    ).values(),
  ];
}

function* withoutItem(prd: Document, records: Records): Generator<Observation> {
  const items = prd.paragraphs.filter(({ within }) => within === "bullet");
  // Other teams give each requirement a heading, a numbered step or a table row.
  const rows = prd.tables.flatMap((table) => table.rows.flatMap(({ cells }) => cells.slice(0, 1)));
  const others = [...prd.headings, ...rows, ...prd.paragraphs.filter(({ within }) => within === "step")];
  const homes = holdsConventions(records) ? items : [...items, ...others];
  const listed = new Set(homes.flatMap((passage) => idsAt(prd, passage).map(({ id }) => id)));
  for (const mention of firstOfEach(prd)) {
    const { id } = mention;
    if (listed.has(id) || !isWellFormed(id) || retiredIn(prd).has(id)) continue;
    yield {
      ...at(prd.file, mention),
      verdict: byConvention(records),
      subject: `unlisted ${id}`,
      violation: `${code(id)} is in no list item, so nothing says when it is done`,
      remedy: `under ${code("**Done when:**")}, add ${code(`- [${id}] given ..., when ..., then ...`)}`,
    };
  }
}
