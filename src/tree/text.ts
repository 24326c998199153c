import { isUtf8 } from "node:buffer";

export type Encoding = "utf8" | "utf16le" | "utf16be" | "latin1";

export interface DecodedText {
  /** Without the byte order mark. */
  readonly text: string;
  readonly encoding: Encoding;
  /** How many marks it had. A tool that keeps one as text and writes its own leaves two. */
  readonly marks: number;
}

/** Decodes a file as an editor would: by its mark, else as UTF-8, else as Latin-1. */
export function decode(content: Uint8Array): DecodedText {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const encoding = encodingOf(bytes);
  const marked = encoding === "utf16be" ? swapped(bytes).toString("utf16le") : bytes.toString(encoding);
  const mark = encoding === "latin1" ? "\xef\xbb\xbf" : "\ufeff";
  let marks = 0;
  while (marked.startsWith(mark, marks * mark.length)) marks += 1;
  return { text: marked.slice(marks * mark.length), encoding, marks };
}

/** The inverse of `decode`. */
export function encode({ text, encoding, marks }: DecodedText): Buffer {
  const marked = (encoding === "latin1" ? "\xef\xbb\xbf" : "\ufeff").repeat(marks) + text;
  return encoding === "utf16be" ? swapped(Buffer.from(marked, "utf16le")) : Buffer.from(marked, encoding);
}

function encodingOf(bytes: Buffer): Encoding {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && c !== 0 && d === 0)) return "utf16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b !== 0 && c === 0 && d !== 0)) return "utf16be";
  return isUtf8(bytes) ? "utf8" : "latin1";
}

function swapped(bytes: Buffer): Buffer {
  return Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2))).swap16();
}
