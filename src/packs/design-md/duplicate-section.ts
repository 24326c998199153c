import { foldTitle, rankOf, type Section } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { overDocuments } from "./scope.ts";

export default defineDetector({
  name: "design-md-duplicate-section",
  summary: "reports a level-2 heading that a DESIGN.md has twice",
  ...overDocuments(function* ({ form, sections }, file): Generator<Remark> {
    if (form === "legacy") return;
    const [byTitle, byRank] = [new Map<string, Section>(), new Map<number | undefined, Section>()];
    for (const section of sections) {
      const { title, start, end } = section;
      const [key, rank] = [foldTitle(title), rankOf(title)];
      const [same, synonym] = [byTitle.get(key), byRank.get(rank)];
      if (!same) byTitle.set(key, section);
      if (!synonym && rank !== undefined) byRank.set(rank, section);
      const first = same ?? synonym;
      if (!first || key === "") continue;
      yield {
        file,
        anchor: key,
        start,
        end,
        subject: key,
        // A file with no YAML may not mean to follow the format.
        verdict: same && form === "spec" ? "VIOLATION" : "NEEDS_REVIEW",
        violation: same
          ? `there is already a section ${code(title)}, and the format tells its tools to reject a file that has two`
          : `${code(title)} is another title for the section ${code(first.title)}, which is already there`,
        remedy: `merge it into the one on line ${file.lines.position(first.start).line}, or make it a ${code("###")} heading`,
      };
    }
  }),
});
