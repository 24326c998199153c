import { code } from "../../model/message.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { type Remark, siteOf } from "../detector.ts";
import type { Grammar } from "./grammar.ts";
import { correction } from "./slips.ts";

const SHORTEST_SLIP = 5;

/** Any word is valid as the property of a transition, so a misspelt one is kept and eases nothing. */
export function idleTransition(placed: Placed, grammar: Grammar): Remark | undefined {
  const { property, value, utility } = placed.declaration;
  if (utility || !/^transition(-property)?$/.test(property)) return undefined;
  for (const [first] of splitAtCommas(partsOf(value))) {
    if (first?.type !== "ident" || first.name.length < SHORTEST_SLIP || first.name.startsWith("-")) continue;
    const isKnown = grammar.hasProperty(first.name) || grammar.keywordsOf("transition").has(first.name);
    const near = isKnown ? undefined : grammar.properties.nearest(first.name, 1);
    if (!near?.clear) continue;
    return {
      ...siteOf(placed),
      subject: property,
      verdict: "VIOLATION",
      violation: `${code(first.text)} is no CSS property, so its transition does nothing`,
      ...correction(siteOf(placed), first.text, near, "delete it"),
    };
  }
  return undefined;
}
