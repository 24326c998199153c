import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { themeInForce } from "../../../semantic/themes/themes.ts";
import { tokenValuesOf } from "../../../semantic/tokens/values.ts";
import { type FunctionPart, flatten, partsOf } from "../../../syntax/values/parts.ts";

/** The value with its tokens written out, or as it stands where they cannot be. */
export function resolvedValue({ file, block, declaration: { value } }: Placed, analysis: Analysis): string {
  return tokenValuesOf(analysis, file).resolve(value, themeInForce(block)) ?? value;
}

export function functionsIn(value: string): FunctionPart[] {
  return flatten(partsOf(value)).filter((part) => part.type === "function");
}

export function isGradient({ name }: FunctionPart): boolean {
  return name.endsWith("-gradient");
}

/** Whether the value is `none`, zero or a keyword that paints nothing of its own. */
export function isBlank(value: string): boolean {
  return partsOf(value).every((part) =>
    part.type === "number"
      ? part.value === 0
      : part.type === "ident" && /^(none|inherit|initial|unset|transparent)$/.test(part.name),
  );
}
