import type { Declaration } from "../../model/facts.ts";
import type { Grammar } from "./grammar.ts";
import { hasCrampedSum } from "./math.ts";
import { faultOf } from "./value-faults.ts";

const COLOR_PROPERTY = /^(color|(background|border(-[a-z]+)?|outline)-color)$/;
/** Libraries have short names of their own, such as `bgcolor`, and plurals such as `paddings`. */
const SHORTEST_PROPERTY = 8;

/** A library reads its style objects with a theme and with names of its own. Whether a declaration has a fault that none explains. */
export function isFaultyInAnyLibrary({ property, value }: Declaration, grammar: Grammar): boolean {
  if (COLOR_PROPERTY.test(property)) return /^(#[#\w]*|none)$/.test(value);
  if (!grammar.hasProperty(property))
    return (
      property.length >= SHORTEST_PROPERTY &&
      !grammar.hasProperty(property.replace(/s$/, "")) &&
      grammar.properties.nearest(property, 1)?.clear === true
    );
  if (value.includes("(")) return hasCrampedSum(value);
  // A theme has keys for lengths, colours and fonts, and none for `display`.
  const takesOnlyKeywords = !["0", "1", "1s", "red", "any-name", "0 0"].some((each) => grammar.accepts(property, each));
  return takesOnlyKeywords && faultOf(property, value, grammar)?.slip?.near.clear === true;
}
