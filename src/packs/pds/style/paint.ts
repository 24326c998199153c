import { type FunctionPart, flatten, partsOf } from "../../../syntax/values/parts.ts";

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
