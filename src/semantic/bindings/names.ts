import { HOLE } from "../../model/message.ts";

/** `color.textMuted` is `color-text-muted`. */
export function kebab(text: string): string {
  return text
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase();
}

export function isTemplate(name: string): boolean {
  return name.includes(HOLE);
}
