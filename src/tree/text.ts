import { isUtf8 } from "node:buffer";

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "latin1";

/** A tool that keeps a byte order mark as text leaves a second one, or one before Latin-1. */
const STRAY_MARKS = /^(\ufeff|\xef\xbb\xbf)+/;

/** The text of a file, without its byte order mark. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(STRAY_MARKS, "");
}

/** `text` saved as `original` is. Undefined if that would alter a byte that no edit touched, or lose a character. */
export function encodeLike(original: Buffer, text: string): Buffer | undefined {
  const encoding = encodingOf(original);
  const body = encode(decode(original), encoding);
  const mark = original.subarray(0, original.length - body.length);
  const bytes = Buffer.concat([mark, encode(text, encoding)]);
  return Buffer.concat([mark, body]).equals(original) && decode(bytes) === text ? bytes : undefined;
}

/** As an editor decides: by the mark, or by UTF-16's zero bytes; else UTF-8 if it is valid. */
function encodingOf(bytes: Uint8Array): Encoding {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && c !== 0 && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b !== 0 && c === 0 && d !== 0)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "latin1";
}

function encode(text: string, encoding: Encoding): Buffer {
  return encoding === "utf-16be" ? Buffer.from(text, "utf-16le").swap16() : Buffer.from(text, encoding);
}
