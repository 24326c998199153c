import { decodeHTMLAttribute } from "entities/decode";
import type { Excerpt } from "../css/source.ts";

/** Only the start of a text, or of an attribute that holds no style, is kept, and this much of it is plenty. */
export const LONGEST_DECODED = 10_000;

/** The excerpt with its character references decoded, still pointing at the text as written. */
export function decodeEntities(excerpt: Excerpt): Excerpt {
  if (!excerpt.text.includes("&")) return excerpt;
  const origins: number[] = [];
  let text = "";
  for (const { 0: written, index } of excerpt.text.matchAll(
    /&(?:#\d+;?|#x[\da-f]+;?|\w+;|[a-z]+(?![\w=]))|[^&]+|&/gi,
  )) {
    const decoded = written.startsWith("&") ? decodeHTMLAttribute(written) : written;
    for (let at = 0; at < decoded.length; at += 1) origins.push(decoded === written ? index + at : index);
    text += decoded;
  }
  return { text, locate: (index) => excerpt.locate(origins[index] ?? excerpt.text.length) };
}
