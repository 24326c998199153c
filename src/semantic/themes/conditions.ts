/** What the at-rules around a rule say about when it holds. */
export interface Conditions {
  /** The colour scheme that it asks the system for. */
  readonly scheme: "light" | "dark" | undefined;
  /** It holds only on some screens, on paper, or under something else that no theme decides. */
  readonly isOccasional: boolean;
  readonly isLayered: boolean;
}

const SCHEME_QUERY = /\(prefers-color-scheme: ?(dark|light)\)/i;
/** What is left of a query that holds on every screen. */
const EVERY_SCREEN = /^@media(\s+(only|screen|all|and))*\s*$/i;
/** They group rules, and decide nothing in a current browser. */
const ALWAYS = /^@(layer|theme|supports(?! not\b)|at-root|property)\b/;

export const UNCONDITIONAL: Conditions = { scheme: undefined, isOccasional: false, isLayered: false };

/** The scheme that one at-rule asks for: a media query, or Tailwind's `@variant dark`. */
export function schemeAskedBy(condition: string): Conditions["scheme"] {
  if (condition === "@variant dark") return "dark";
  const asked = condition.startsWith("@media") ? SCHEME_QUERY.exec(condition)?.[1]?.toLowerCase() : undefined;
  if (asked === undefined) return undefined;
  return (asked === "dark") === /^@media not\b/i.test(condition) ? "light" : "dark";
}

export function readConditions(conditions: readonly string[]): Conditions {
  if (conditions.length === 0) return UNCONDITIONAL;
  let { scheme, isOccasional, isLayered } = UNCONDITIONAL;
  for (const condition of conditions) {
    const asked = schemeAskedBy(condition);
    const rest = asked ? condition.replace(SCHEME_QUERY, "").replace(/ not\b/i, "") : condition;
    scheme = asked ?? scheme;
    isLayered ||= /^@(layer|theme)\b/.test(condition);
    isOccasional ||= !ALWAYS.test(rest) && !EVERY_SCREEN.test(rest) && rest !== "@variant dark";
  }
  return { scheme, isOccasional, isLayered };
}
