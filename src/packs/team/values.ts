import { HOLE } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { settersOf } from "../../semantic/bindings/setters.ts";
import { valueAt } from "../../semantic/bindings/values.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { longhandIn } from "../../semantic/elements/longhands.ts";
import { environmentsAt } from "../../semantic/themes/environments.ts";
import { isOffTheme } from "../../semantic/tokens/adoption.ts";
import { isRootVariable } from "../../semantic/tokens/tokens.ts";
import { parseColor, toHex } from "../../syntax/values/color.ts";
import { partsOf } from "../../syntax/values/parts.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import { isAmong } from "./names.ts";

/** These take the value from elsewhere, and so choose none. */
const CSS_WIDE = /^(inherit|initial|unset|revert|revert-layer)$/i;
const READS_A_NAME = /[$@][a-z_{]|theme\(|--spacing\(/i;

/** The first part of a declaration's value that the list does not allow. What is known only at run time passes. */
export function disallowedPart(
  analysis: Analysis,
  placed: Placed,
  longhand: string,
  allow: readonly string[],
): string | undefined {
  const { property, value: whole, utility } = placed.declaration;
  const allowed = allow.map(normalized);
  const value = (
    property.endsWith(longhand) ? whole : longhandIn(longhand.replace(/^border-/, "border-top-"), property, whole)
  ).trim();
  const isListed = (text: string): boolean => isAmong(normalized(text), allowed);
  if (allow.length === 0) return whole;
  if (CSS_WIDE.test(value) || isListed(value) || (!whole.includes(value) && !property.endsWith(longhand)))
    return undefined;
  const takesTokens = allow.includes("token");
  if (utility && !utility.arbitrary) {
    const resolved = valueAt(analysis, placed, environmentsAt(analysis, placed)[0]).text;
    return (takesTokens && namesAStep(analysis, placed)) ||
      isListed(resolved) ||
      (/^calc\(.* \* 0\)$/.test(value) && isListed("0"))
      ? undefined
      : utility.name;
  }
  return partsOf(value)
    .filter(({ type }) => type !== "delim")
    .map(({ start, end }) => value.slice(start, end))
    .find((text) => !isListed(text) && !text.includes(HOLE) && !(takesTokens && readsToken(analysis, placed, text)));
}

function normalized(text: string): string {
  const color = parseColor(text);
  if (color) return toHex(color);
  const lower = text.includes("--") ? text : text.toLowerCase();
  return lower
    .replace(/\s+/g, " ")
    .replace(/^0(px|r?em|%)$/, "0")
    .replace(/^\./, "0.");
}

/** `z-menu` and `p-4` name a step of the theme. `z-50` and `z-auto` spell a value, and `bg-red-500` is none of the project's. */
function namesAStep(analysis: Analysis, { file, declaration: { utility, value } }: Placed): boolean {
  const step = utility?.step;
  if (isOffTheme(analysis, file, step)) return false;
  if (/var\(--(?!tw-)/.test(value)) return true;
  if (step === undefined) return value.endsWith("rem");
  return /^[\d.]+$/.test(step) ? value.endsWith("rem") : step !== value;
}

/** A custom property that a rule sets for itself is a token only if it is set from one. */
function readsToken(analysis: Analysis, placed: Placed, text: string): boolean {
  const isToken = (name: string): boolean => isRootVariable(analysis, name) || !settersOf(analysis).rules.has(name);
  const names = referencesOf(text).map(({ name }) => name);
  if (READS_A_NAME.test(text) || names.some(isToken)) return true;
  if (names.length === 0) return false;
  const { through, text: resolved } = valueAt(analysis, placed, environmentsAt(analysis, placed)[0]);
  return resolved.includes(HOLE) || through.some(({ name }) => isToken(name));
}
