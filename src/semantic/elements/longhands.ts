import { MIXIN } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { fontShorthandSize } from "../../syntax/values/literals.ts";
import { isDelim, type Part, partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { query } from "../analysis.ts";

export const SIDES = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof SIDES)[number];

/** The logical names of each side, in a left-to-right page. */
const LOGICAL: Readonly<Record<string, readonly [axis: string, end: string]>> = {
  top: ["block", "start"],
  bottom: ["block", "end"],
  left: ["inline", "start"],
  right: ["inline", "end"],
};
const SIDED = /^(?:(padding|margin|border)-)?(top|right|bottom|left)(-width|-color)?$/;
const CORNERS = "top-left top-right bottom-left bottom-right start-start start-end end-start end-end".split(" ");
const CSS_WIDE = /^(inherit|initial|unset|revert|revert-layer)$/i;
/** With any other word, `background` has a colour that is not known, or is dropped and leaves an earlier one. */
const BACKGROUND_KEYWORD =
  /^(none|auto|cover|contain|center|top|right|bottom|left|scroll|fixed|local|space|round|text|(no-)?repeat(-[xy])?|\w+-box)$/i;
const BORDER_STYLE = /^(none|hidden|auto|solid|dashed|dotted|double|groove|ridge|inset|outset)$/;
const NAMED_WIDTHS: ReadonlyMap<string, string> = new Map([
  ["thin", "1px"],
  ["medium", "3px"],
  ["thick", "5px"],
]);

/** The properties that can set a longhand. */
export const settersOf = query((_analysis, longhand: string): readonly string[] =>
  longhand === MIXIN ? [MIXIN] : ["all", ...shorthandsOf(longhand), `-webkit-${longhand}`, longhand],
);

function shorthandsOf(longhand: string): string[] {
  const [, family = "inset", side, aspect = ""] = SIDED.exec(longhand) ?? [];
  if (side) {
    const [axis, end] = LOGICAL[side] ?? [];
    const names = [family, `${family}-${axis}`, `${family}-${axis}-${end}`, `${family}-${side}`];
    return names.flatMap((name) => [name, name + aspect]).filter((name) => name !== longhand);
  }
  if (longhand === "border-radius") return CORNERS.map((corner) => `border-${corner}-radius`);
  if (longhand === "width" || longhand === "height")
    return ["size", longhand === "width" ? "inline-size" : "block-size"];
  if (longhand === "line-height") return ["font"];
  return (
    /^(background(?=-(color|image|clip|size))|(font|animation|overflow|outline|text-decoration)(?=-))/
      .exec(longhand)
      ?.slice(0, 1) ?? []
  );
}

/** The longhand's share of a property's value. What cannot be known is a hole. */
export function longhandIn(longhand: string, property: string, value: string): string {
  if (CSS_WIDE.test(value)) return value.toLowerCase();
  if (property.endsWith(longhand) && !SIDED.test(longhand)) return value;
  const parts = partsOf(value);
  const textOf = (part: Part | undefined): string | undefined => part && value.slice(part.start, part.end);
  const [, family, side, aspect] = SIDED.exec(longhand) ?? [];
  if (side && family === "border" && !/-(width|color)$/.test(property)) return borderPart(aspect, parts, textOf);
  // Another rule may give an outline its style, and it then has the width that `none` left it.
  if (property === "outline" && longhand === "outline-width" && value === "none") return "3px";
  if (property === "outline") return borderPart(longhand.slice("outline".length), parts, textOf);
  if (side) return textOf(sidePart(side as Side, property, parts)) ?? HOLE;
  if (property === "background") return backgroundPart(longhand, value, parts);
  return property === "font" ? fontPart(longhand, value, parts) : value;
}

function sidePart(side: Side, property: string, parts: readonly Part[]): Part | undefined {
  const [first, second = first, third = first, fourth = second] = parts;
  if (/(block|inline)(-width|-color)?$/.test(property)) return LOGICAL[side]?.[1] === "start" ? first : second;
  return [first, second, third, fourth][SIDES.indexOf(side)];
}

function borderPart(
  aspect: string | undefined,
  parts: readonly Part[],
  textOf: (part: Part | undefined) => string | undefined,
): string {
  const nameOf = (part: Part): string => (part.type === "ident" ? part.name : "");
  const style = parts.map(nameOf).find((name) => BORDER_STYLE.test(name));
  const width = parts.find(
    (part) =>
      part.type === "number" || NAMED_WIDTHS.has(nameOf(part)) || (part.type === "function" && part.name === "calc"),
  );
  if (aspect === "-style") return style ?? (parts.some(({ type }) => type === "unknown") ? HOLE : "none");
  if (aspect === "-color")
    return textOf(parts.findLast((part) => part !== width && nameOf(part) !== style)) ?? "currentcolor";
  if (style === "none" || style === "hidden") return "0";
  if (width) return NAMED_WIDTHS.get(nameOf(width)) ?? textOf(width) ?? HOLE;
  return parts.some(({ type }) => type === "unknown") ? HOLE : style ? "3px" : "0";
}

function backgroundPart(longhand: string, value: string, parts: readonly Part[]): string {
  const isImage = (part: Part): boolean =>
    part.type === "url" || (part.type === "function" && /gradient$|image/.test(part.name));
  if (longhand === "background-image") return parts.some(isImage) ? value : "none";
  if (longhand === "background-clip") return /(^|\s)text\s*$/i.test(value) ? "text" : "border-box";
  if (longhand === "background-size") {
    const slash = parts.findIndex((part) => isDelim(part, "/"));
    const size = slash === -1 ? [] : parts.slice(slash + 1, slash + 3).filter(({ type }) => type === "number");
    return size.map(({ start, end }) => value.slice(start, end)).join(" ") || "auto";
  }
  const last = (splitAtCommas(parts).at(-1) ?? []).filter((part) => !isImage(part));
  // `${colour}20` adds an alpha only to a hex colour, and the browser drops the rest.
  if (last.some((part) => part.type === "number" && part.unit === "" && part.value !== 0)) return HOLE;
  const color = last.map(({ start, end }) => value.slice(start, end)).find((text) => computeColor(text));
  const isOpen =
    last.some(({ type }) => type === "unknown" || type === "function" || type === "variable") ||
    last.some((part) => part.type === "ident" && !BACKGROUND_KEYWORD.test(part.name));
  return color ?? (isOpen ? HOLE : "transparent");
}

function fontPart(longhand: string, value: string, parts: readonly Part[]): string {
  const [size] = fontShorthandSize(parts);
  if (!size) return HOLE;
  const at = parts.indexOf(size);
  const height = isDelim(parts[at + 1], "/") ? parts[at + 2] : undefined;
  const before = value.slice(0, size.start);
  if (longhand === "font-size") return value.slice(size.start, size.end);
  if (longhand === "line-height") return height ? value.slice(height.start, height.end) : "normal";
  if (longhand === "font-family") return value.slice((height ?? size).end).trim();
  return (longhand === "font-style" ? /italic|oblique/i : /bold|\d{3}/i).exec(before)?.[0] ?? "normal";
}

/** The longhands on which the contrast of text turns. */
export const PAINTS = ["color", "background-color", "background-image", "opacity"];
