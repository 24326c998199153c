import { isJsonObject, type Json } from "../../../model/facts.ts";
import { HOLE } from "../../../model/message.ts";
import { modifyColor } from "../../../syntax/tokens/studio-color.ts";
import { evaluateMath } from "../../../syntax/tokens/studio-math.ts";
import { toCssText } from "../../../syntax/tokens/values.ts";
import { toHex } from "../../../syntax/values/color.ts";
import { computeColor } from "../../../syntax/values/derived-color.ts";
import type { Transform } from "./documents.ts";
import type { Plan } from "./plan.ts";
import type { TokenSet } from "./token-set.ts";

const SIZE_TYPE = /^(dimension|fontSize)$/;
const STUDIO_SIZE_TYPE = /^(spacing|sizing|borderRadius|borderWidth|fontSizes|paragraphSpacing)$/;
const NUMBER = /^-?[\d.]+$/;

/** What the plan's tool does to values. With no config it is Tokens Studio's where the documents show it, and else Style Dictionary's `css` group. */
export function transformOf({ tool, platform, sets }: Plan): Transform {
  const names = platform?.transforms.includes(HOLE) ? undefined : platform?.transforms;
  const isStudio = names
    ? names.some((name) => name.startsWith("ts/"))
    : tool === "Tokens Studio" || sets.some(isFromStudio);
  const bare = isStudio || sets.some(({ format }) => format === "DESIGN.md") ? "ts/size/px" : "size/rem";
  const sizes = (names ?? [bare]).filter((name) => name.includes("size/"));
  return ({ node }, { value, modify, type, targets }) => {
    const text = toCssText(value);
    if (text === undefined || text.includes(HOLE)) return value;
    if (isJsonObject(modify)) return modifyColor(text, modify) ?? HOLE;
    if (typeof value === "object") return value;
    const computed = isStudio ? studioValue(text, type) : text;
    // Style Dictionary 3 took the type from the first group.
    const isSize = type ? SIZE_TYPE.test(type) || (isStudio && STUDIO_SIZE_TYPE.test(type)) : node.path[0] === "size";
    // Its own transforms pass over an alias, whose target they have already changed.
    const applied = isSize ? sizes.filter((name) => targets.length === 0 || name.startsWith("ts/")) : [];
    const result = applied.reduce((size, name) => resize(size, name, platform?.basePxFontSize ?? 16), computed);
    return result === text ? (value as Json) : result;
  };
}

function isFromStudio({ format, tokens }: TokenSet): boolean {
  return (
    format === "Tokens Studio" ||
    tokens.some(({ node, groupType }) => node.modify || STUDIO_SIZE_TYPE.test(node.type ?? groupType ?? ""))
  );
}

function studioValue(text: string, type: string | undefined): string {
  if (type !== "color")
    return NUMBER.test(text) || /^(text|other|asset)$/.test(type ?? "") ? text : (evaluateMath(text) ?? text);
  // `rgba({color.ink}, 0.5)`.
  const color = /^rgba\(\s*#/.test(text) ? computeColor(text) : undefined;
  return color ? toHex(color) : text;
}

function resize(text: string, transform: string, base: number): string {
  const number = Number.parseFloat(text);
  if (transform === "ts/size/px") {
    const sides = text.split(" ");
    return sides.every((side) => NUMBER.test(side)) ? sides.map((side) => `${side}px`).join(" ") : text;
  }
  if (Number.isNaN(number)) return text;
  switch (transform) {
    case "size/px":
      return `${number}px`;
    case "size/rem":
      return NUMBER.test(text) && number !== 0 ? `${number}rem` : text;
    case "size/pxToRem":
      return number === 0 ? "0" : `${number / base}rem`;
    case "size/remToPx":
      return `${(number * base).toFixed(0)}px`;
    default:
      // The project's own transform may give a bare number any unit.
      return NUMBER.test(text) && number !== 0 ? HOLE : text;
  }
}
