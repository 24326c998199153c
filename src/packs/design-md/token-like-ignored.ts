import { DIMENSION, HEX_COLOR, namedEntries, SCHEMA_KEYS, TYPOGRAPHY_PROPERTIES } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { overTokens, siteOfEntry } from "./scope.ts";
import { meantKey } from "./unknown-key.ts";

export default defineDetector({
  name: "design-md-token-like-ignored",
  summary: "reports maps of colours, lengths or type under a top-level key that DESIGN.md's tools do not read",
  ...overTokens(function* ({ entries }, file): Generator<Remark> {
    for (const entry of entries) {
      if (entry.form !== "map" || SCHEMA_KEYS.includes(entry.key) || meantKey(entry) !== undefined) continue;
      const held = namedEntries(entry.entries).map((named) => named.entry);
      const holds = (pattern: RegExp): boolean => held.some(({ value }) => pattern.test(String(value)));
      const lengths = /rad|corner|round/i.test(entry.key) ? "rounded" : "spacing";
      const isType = held.some(({ key }) => TYPOGRAPHY_PROPERTIES.includes(key));
      const group = isType ? "typography" : holds(HEX_COLOR) ? "colors" : holds(DIMENSION) ? lengths : undefined;
      if (!group) continue;
      yield {
        ...siteOfEntry(file, { name: entry.key, entry }),
        subject: entry.key,
        verdict: "NEEDS_REVIEW",
        violation: `${code(entry.key)} holds what look like tokens, and the format reads none under that key`,
        remedy: `move them under ${code(group)}, or into the prose`,
      };
    }
  }),
});
