import { entryIn, TOKEN_GROUPS, tokensIn } from "../../model/design-md.ts";
import { code, listOf } from "../../model/message.ts";
import { nearestName } from "../../syntax/values/spelling.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { omissionsOf } from "./omissions.ts";
import { overTokens, siteOfEntry } from "./scope.ts";

export default defineDetector({
  name: "design-md-omitted-rules",
  summary: "reports entries of a DESIGN.md's omitted list that name no group, or one that has tokens",
  ...overTokens(function* (document, file): Generator<Remark> {
    const list = entryIn(document.entries, "omitted");
    if (list && list.form !== "list" && (list.value !== null || list.entries.length > 0)) {
      const site = siteOfEntry(file, { name: "omitted", entry: list });
      const remedy = `write a list, as in ${code("omitted: [spacing]")}`;
      yield { ...site, subject: "", verdict: "NEEDS_REVIEW", violation: `${code("omitted")} is not a list`, remedy };
    }
    const filled = TOKEN_GROUPS.filter((group) => tokensIn(document, group).length > 0);
    for (const { section, entry } of omissionsOf(document)) {
      const group = TOKEN_GROUPS.find((known) => known === section.toLowerCase());
      if (group && !filled.includes(group)) continue;
      const near = group ? undefined : nearestName(section, TOKEN_GROUPS)?.name;
      const choices = listOf(
        TOKEN_GROUPS.map((known) => code(known)),
        "or",
        TOKEN_GROUPS.length,
      );
      yield {
        ...siteOfEntry(file, { name: "omitted", entry }),
        subject: section,
        verdict: "NEEDS_REVIEW",
        violation: `${code(section)} is listed as omitted, and ${group ? "has tokens" : "is not a token group"}`,
        remedy: group ? "take it off the list" : near ? `did you mean ${code(near)}? Write that` : `name ${choices}`,
      };
    }
  }),
});
