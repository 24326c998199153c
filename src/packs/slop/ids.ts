/** The pack that speaks impeccable's rule ids. */
export const SLOP = "slop";

/** `side-tab` for `slop:side-tab`; undefined for a rule of another pack or of a registry. */
export function tellOf(rule: string): string | undefined {
  return rule.startsWith(`${SLOP}:`) ? rule.slice(SLOP.length + 1) : undefined;
}
