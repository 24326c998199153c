import { type NamedEntry, tokensIn } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { overTokens, siteOfEntry } from "./scope.ts";

export default defineDetector({
  name: "design-md-name-collision",
  summary: "reports DESIGN.md tokens whose names are the same once dots become hyphens",
  ...overTokens(function* (document, file): Generator<Remark> {
    const taken = new Map<string, NamedEntry>();
    for (const token of (["colors", "rounded", "spacing"] as const).flatMap((group) => tokensIn(document, group))) {
      const flat = token.name.replaceAll(".", "-");
      const rival = taken.get(flat);
      taken.set(flat, rival ?? token);
      if (!rival) continue;
      yield {
        ...siteOfEntry(file, token),
        subject: flat,
        verdict: "VIOLATION",
        violation: `${code(token.name)} and ${code(rival.name)} both export as ${code(flat.slice(flat.indexOf("-") + 1))}`,
        remedy: "rename one of the two",
      };
    }
  }),
});
