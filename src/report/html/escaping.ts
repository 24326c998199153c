import { oneLine } from "../../model/message.ts";
import { toHex } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";

export function text(written: string): string {
  return oneLine(written).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A message with its quotations as code, and a swatch before each that is a colour. */
export function prose(message: string): string {
  const pieces = message.split("`").map((piece, index) => {
    if (index % 2 === 0) return text(piece);
    const color = computeColor(/\[(#\w+)\]/.exec(piece)?.[1] ?? piece);
    return `<code>${color ? swatch(toHex(color)) : ""}${text(piece)}</code>`;
  });
  return pieces.join("");
}

/** A picture, and not a style, so that a forced palette and a printer keep it. */
export function swatch(hex: string): string {
  return `<svg class="swatch" aria-hidden="true"><rect width="100%" height="100%" fill="${text(hex)}"/></svg>`;
}
