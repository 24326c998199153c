import { fontShorthandSize } from "./literals.ts";
import { isDelim, type Part, partsOf, splitAtCommas } from "./parts.ts";

const GENERIC =
  /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+|math|emoji|fangsong|-apple-system|blinkmacsystemfont|inherit|initial|unset|revert(-layer)?|caption|icon|menu)$/i;

/** The first face of a `font-family` or `font` value. Undefined for a generic family, or one that cannot be known. */
export function primaryFace(property: string, value: string): string | undefined {
  const [first = []] = splitAtCommas(partsOf(value));
  const words = property === "font" ? afterSize(first) : first;
  const names = words.flatMap((part) => (part.type === "ident" || part.type === "string" ? [part.text.trim()] : []));
  const face = names.join(" ");
  return names.length === words.length && face !== "" && !face.includes("\ue000") && !GENERIC.test(face)
    ? face
    : undefined;
}

function afterSize(parts: readonly Part[]): Part[] {
  const [size] = fontShorthandSize(parts);
  const at = size ? parts.indexOf(size) + 1 : parts.length;
  return parts.slice(isDelim(parts[at], "/") ? at + 2 : at);
}
