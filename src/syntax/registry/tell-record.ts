import * as z from "zod";
import type { Tell } from "../../model/rule.ts";

/** A record's `x-tell`. */
export const TELL = z.strictObject({
  kind: z.enum(["slop", "quality"]),
  category: z.enum(["scaffold", "surface", "type", "color", "layout", "motion", "copy", "states", "imagery"]),
  tier: z.enum(["auto-fix", "ask", "possible"]),
  impact: z.enum(["high", "medium", "polish"]),
  confidence: z.enum(["high", "medium", "low"]),
  handoff: z.enum(["typeset", "layout", "colorize", "harden", "clarify", "polish", "animate", "quieter"]),
});

export function tellOf(fields: z.output<typeof TELL>, never: string | undefined, prose: string): Tell {
  const [, remedy = ""] = prose.split(/^Remedy: /m);
  return { ...fields, never, remedy: remedy.replace(/\s+/g, " ").replace(/\.$/, "") };
}

/** It closes the rule's text, so that every output with help in it carries the whole entry. */
export function describeTell({ tier, impact, confidence, handoff }: Tell): string {
  return `Tier ${tier}, impact ${impact}, confidence ${confidence}. Hand-off: \`/impeccable ${handoff}\`.`;
}
