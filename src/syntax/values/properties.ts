import { HOLE } from "../../model/message.ts";

/** The kinds of value that tokens govern. */
export type ValueKind = "color" | LengthKind;
export type LengthKind = "space" | "radius" | "font-size";

export const KIND_NOUNS: Readonly<Record<ValueKind, string>> = {
  color: "colour",
  space: "spacing",
  radius: "radius",
  "font-size": "font size",
};

export const SIDES = "(-(top|right|bottom|left|(block|inline)(-start|-end)?))?";
const COLOR_PROPERTY = new RegExp(
  `^(color|.+-color|background(-image)?|border${SIDES}|border-image(-source)?|outline|column-rule|` +
    "text-(decoration|emphasis|shadow|stroke)|box-shadow|fill|stroke|filter)$",
);
const SPACE_PROPERTY = new RegExp(`^((margin|padding)${SIDES}|(grid-)?(row-|column-)?gap)$`);
const RADIUS_PROPERTY = /^border(-[a-z]+-[a-z]+)?-radius$/;

export function unprefixed(property: string): string {
  return property.startsWith("-") ? property.replace(/^-(webkit|moz|ms|o)-/, "") : property;
}

/** Custom properties, and Sass and Less variables. A name that starts with an expression is taken for one. */
export function isVariable(property: string): boolean {
  const first = property[0];
  return isCustom(property) || first === "$" || first === "@" || first === HOLE;
}

export function isCustom(property: string): boolean {
  return property.charCodeAt(0) === 0x2d && property.charCodeAt(1) === 0x2d;
}

export function governedKind(written: string): ValueKind | undefined {
  if (isVariable(written)) return undefined;
  const property = unprefixed(written);
  if (COLOR_PROPERTY.test(property)) return "color";
  if (SPACE_PROPERTY.test(property)) return "space";
  if (RADIUS_PROPERTY.test(property)) return "radius";
  return property === "font-size" || property === "font" ? "font-size" : undefined;
}

/** A shorthand and its longhands are one family, so that rewriting one as the other makes nothing new. */
export function familyOf(property: string): string {
  if (isVariable(property)) return property;
  const name = unprefixed(property);
  return name.endsWith("gap") ? "gap" : (name.split("-", 1)[0] ?? name);
}

/** The property that a script spells in camel case. */
export function cssName(key: string): string {
  return key.startsWith("--")
    ? key
    : key.replace(/^ms(?=[A-Z])/, "Ms").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
