import { tokensIn } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { isUsed } from "../tokens/usage.ts";
import { entriesByName, referencesIn } from "./references.ts";
import { overTokens, siteOfEntry } from "./scope.ts";

/** Families that every interface has a use for, whether or not a component shows it. */
const STANDARD: readonly string[] = "primary secondary tertiary error surface background outline".split(" ");

export default defineDetector({
  name: "design-md-orphaned-tokens",
  summary: "reports DESIGN.md colours that no component, token or style uses",
  ...overTokens(function* (document, file, analysis): Generator<Remark> {
    if (tokensIn(document, "components").length === 0) return;
    const named = [...entriesByName(document).values()].flatMap(referencesIn);
    const used = new Set([...STANDARD, ...named.filter((name) => name.startsWith("colors.")).map(familyOf)]);
    const tokens = new Map(tokensDefinedIn(analysis, file).map((token) => [token.name, token]));
    for (const color of tokensIn(document, "colors")) {
      const token = tokens.get(color.name);
      if (used.has(familyOf(color.name)) || (token && isUsed(token, analysis))) continue;
      yield {
        ...siteOfEntry(file, color),
        subject: color.name,
        cause: "orphaned colours",
        verdict: "NEEDS_REVIEW",
        violation: `no component uses ${code(color.name)}, so nothing shows what it is for`,
        remedy: "use it in a component, or delete it",
      };
    }
  }),
});

/** Material's names: `on-accent-container` belongs with `accent`. */
function familyOf(name: string): string {
  return name
    .slice("colors.".length)
    .replace(/^(on-|inverse-)+/, "")
    .replace(/-(container|fixed).*$|-(dim|bright|tint|variant)$/, "");
}
