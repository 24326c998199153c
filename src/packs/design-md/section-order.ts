import { rankOf, type Section } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { overDocuments } from "./scope.ts";

export default defineDetector({
  name: "design-md-section-order",
  summary: "reports the first section of a DESIGN.md that is out of the format's order",
  ...overDocuments(function* ({ form, sections }, file): Generator<Remark> {
    // A file with no YAML has not taken the format on.
    if (form !== "spec") return;
    const earlier = new Map<number, Section>();
    for (const section of sections) {
      const rank = rankOf(section.title);
      // A second copy is a duplicate, wherever it stands.
      if (rank === undefined || earlier.has(rank)) continue;
      const [, later] = [...earlier].find(([other]) => other > rank) ?? [];
      earlier.set(rank, section);
      if (!later) continue;
      const { start, end, title } = section;
      yield {
        file,
        anchor: "sections",
        start,
        end,
        subject: "order",
        verdict: "VIOLATION",
        violation: `the section ${code(title)} comes after ${code(later.title)}, and the format has it before`,
        remedy: `move it above ${code(later.title)}`,
      };
      return;
    }
  }),
});
