import type { PenValue, PenVariable } from "../../model/pen.ts";
import type { Design } from "../../project/pen.ts";
import type { PlacedValue } from "../../project/pen-values.ts";
import type { Edit, Site } from "../detector.ts";

export function siteOfValue({ at, property: { start, end } }: PlacedValue): Site {
  return { file: at.design.file, anchor: at.node.anchor, start, end };
}

export function siteOfVariable({ file }: Design, { anchor }: PenVariable, { start, end }: PenValue): Site {
  return { file, anchor, start, end };
}

/** Puts a reference in place of a number or a string, and leaves the key before it. */
export function editToReference({ file }: Design, { start, end, value }: PenValue, name: string): Edit | undefined {
  const written = file.text.slice(start, end);
  const literal = typeof value === "string" ? JSON.stringify(value) : /[\d.eE+-]{1,40}$/.exec(written.slice(-40))?.[0];
  return literal && written.endsWith(literal)
    ? { start: end - literal.length, end, text: JSON.stringify(`$${name}`) }
    : undefined;
}
