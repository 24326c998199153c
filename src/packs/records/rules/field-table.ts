import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { titleKey } from "../model/types.ts";
import { at, byConvention, over } from "./records-check.ts";

export default defineDetector({
  name: "field-table",
  summary: "reports tables of fields or parameters in the design document",
  ...over(
    ({ briefs }) => briefs.design,
    function* ({ file, tables }, records): Generator<Observation> {
      for (const { header } of tables) {
        const title = titleKey(header.cells[0]?.prose ?? "");
        if (!/^(field|parameter|param|argument|arg)s?$/.test(title)) continue;
        yield {
          ...at(file, header),
          verdict: byConvention(records),
          subject: title.replace(/s$/, ""),
          violation: `this ${code(title)} table copies what the source says, and will drift from it`,
          remedy: "say what the contract guarantees, and point at its source file",
        };
      }
    },
  ),
});
