import { decodeArbitrary } from "./class-name.ts";

/** Where a utility applies: `&` stands for the element that carries it. */
export interface Placement {
  readonly selector: string;
  readonly conditions: readonly string[];
}

const PSEUDO_CLASS = /^(hover|focus|focus-visible|focus-within|active|disabled|checked|visited|invalid)$/;
const PSEUDO_ELEMENT = /^(before|after|placeholder|selection|marker|backdrop|file|first-letter|first-line)$/;
const MEDIA: ReadonlyMap<string, string> = new Map([
  ["dark", "@media (prefers-color-scheme:dark)"],
  ["motion-safe", "@media (prefers-reduced-motion:no-preference)"],
  ["motion-reduce", "@media (prefers-reduced-motion:reduce)"],
  ["forced-colors", "@media (forced-colors:active)"],
  ["print", "@media print"],
]);

export function placementOf(variants: readonly string[]): Placement {
  let selector = "&";
  const conditions: string[] = [];
  for (const variant of variants) {
    const template = templateOf(variant);
    const inner = selector;
    if (template && template.split("&").length <= 3) selector = template.replaceAll("&", () => inner);
    else conditions.push(MEDIA.get(variant) ?? `@variant ${variant}`);
  }
  return { selector, conditions };
}

function templateOf(variant: string): string | undefined {
  if (variant === "*") return "& > *";
  if (variant === "**") return "& *";
  if (PSEUDO_ELEMENT.test(variant)) return `&::${variant}`;
  if (variant.startsWith("[") && variant.includes("&")) return decodeArbitrary(variant.slice(1, -1));
  const [, relation, state = ""] = /^(?:(group|peer|has|not)-)?(.*?)(?:\/[\w-]+)?$/.exec(variant) ?? [];
  const test = testOf(state);
  if (!test) return undefined;
  if (relation === "group") return `.group${test} &`;
  if (relation === "peer") return `.peer${test} ~ &`;
  return relation ? `&:${relation}(${test})` : `&${test}`;
}

function testOf(state: string): string | undefined {
  if (PSEUDO_CLASS.test(state)) return `:${state}`;
  if (/^\[.*:.+\]$/.test(state) && !state.includes("@"))
    return decodeArbitrary(state.slice(1, -1)).replace(/^[^:]*/, "");
  const [, family, bracketed, bare] = /^(data|aria)-(?:\[([\w-]+(?:=['"]?[\w-]+['"]?)?)\]|([\w-]+))$/.exec(state) ?? [];
  return family && `[${family}-${bracketed ?? bare}]`;
}
