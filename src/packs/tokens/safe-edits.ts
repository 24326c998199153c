import type { Analysis } from "../../semantic/analysis.ts";
import { settersOf } from "../../semantic/bindings/setters.ts";
import { inheritsVariable } from "../../semantic/elements/registered.ts";
import { environmentsAt } from "../../semantic/themes/environments.ts";
import { rootDefinitions } from "../../semantic/themes/root-rules.ts";
import type { Spelling } from "../../semantic/tokens/spelling.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import type { PlacedLiteral } from "./governed.ts";

/** Whether a token that has a literal's value on the root is sure to paint the same in its place. */
export function paintsTheSame(
  { token, measureIn }: Pick<Spelling, "measureIn"> & { readonly token: Token },
  placed: PlacedLiteral,
  analysis: Analysis,
): boolean {
  const environments = environmentsAt(analysis, placed);
  // Each page and app that has the file must have the token too.
  if (environments.some((environment) => measureIn(environment) === undefined) || hasOpacityClass(placed)) return false;
  const { variable } = token;
  if (!variable.startsWith("--")) return true;
  const rules = (rootDefinitions(analysis).get(variable) ?? []).map(({ rule }) => rule);
  const isOnHtml = placed.block.selectors.some((selector) => /^(html|:root)\S*$/.test(selector));
  return (
    !isReadByScript(placed) &&
    !settersOf(analysis).rules.has(variable) &&
    !rules.some(({ isOccasional, isOnBody }) => isOccasional || (isOnBody && isOnHtml)) &&
    inheritsVariable(analysis, environments[0].entry, variable)
  );
}

/** In version 3, `bg-opacity-20` thins a literal colour, and does nothing to most tokens. */
function hasOpacityClass({ block, declaration: { utility } }: PlacedLiteral): boolean {
  return utility !== undefined && block.declarations.some((each) => each.utility?.name.includes("-opacity-"));
}

/** A script may take the value for a canvas or a sum, where `var()` means nothing. */
function isReadByScript({ file, block, declaration }: PlacedLiteral): boolean {
  const element = block.written === "object" ? file.facts.elements[block.element ?? -1] : undefined;
  const isOfConstant = element !== undefined && (declaration.start < element.start || declaration.start > element.end);
  return isOfConstant ? !declaration.isOnlyStyle : block.selectors.includes(":export");
}
