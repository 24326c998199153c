import { kebab } from "../../../semantic/bindings/names.ts";
import { toHex } from "../../../syntax/values/color.ts";
import { type Row, sizeOf } from "./rows.ts";
import { isSymbol } from "./texts.ts";

/** A number, a price or a date. */
export function isValue({ words }: Row): boolean {
  const key = words?.key ?? "";
  return /\p{N}/u.test(key) && key.replace(/\P{L}/gu, "").length <= 5;
}

/** Equal for the names of one icon, such as `alert-circle` and `Icon / Circle alert / 24`. */
export function iconKey(name: string): string {
  const words = kebab(name).split("-");
  return words
    .filter((word) => !/^(icons?|ic|\d\d)$/.test(word))
    .sort()
    .join();
}

/** Equal for rows that look alike, whatever they say. */
export function lookOf({ words, style, ink, surface }: Row): string {
  const color = ink ?? surface?.fill;
  return `${words ? `${style["font-size"]} ${style["font-weight"]}` : ""} ${color ? toHex(color) : ""}`;
}

function isGraphic({ kind }: Row): boolean {
  return kind === "icon" || kind === "image";
}

/** What it costs to take one for the other, in px of distance. Undefined when it cannot be. */
export function unlikeness(design: Row, built: Row): number | undefined {
  const look = lookOf(design) === lookOf(built) ? 0 : 2;
  if (design.kind === "marker" || built.kind === "marker") {
    const isSmall = ({ words, box }: Row): boolean =>
      words ? /^(\p{N}{1,3}\W?|\P{L}|\p{L}[.)])$/u.test(words.key) : Math.max(box.width, box.height) <= 24;
    return isSmall(design) && isSmall(built) ? 2 : undefined;
  }
  if (design.words && built.words && isSymbol(design) !== isSymbol(built)) return undefined;
  if (design.words && built.words) return look + (design.words.key === built.words.key ? 0 : 2);
  if (design.words || built.words) {
    const [text, other] = design.words ? [design, built] : [built, design];
    return isSymbol(text) &&
      Math.max(other.box.width, other.box.height) <= 48 &&
      /^(icon|image|shape)$/.test(other.kind)
      ? 4
      : undefined;
  }
  const [a, b] = [design.box, built.box];
  const ratios = (["x", "y"] as const).map((axis) => Math.abs(Math.log(sizeOf(a, axis) / sizeOf(b, axis))));
  if (design.kind === "divider" || built.kind === "divider") {
    const isThin = Math.max(Math.min(a.width, a.height), Math.min(b.width, b.height)) <= 12;
    return isThin && a.width > a.height === b.width > b.height ? look + Math.min(...ratios) * 4 : undefined;
  }
  if (Math.min(...ratios) > 1.1 || (isGraphic(design) !== isGraphic(built) && Math.max(...ratios) > 1.1))
    return undefined;
  return look + (design.kind === built.kind ? 0 : 2) + Math.min(...ratios) * 8 + Math.max(...ratios) * 4;
}
