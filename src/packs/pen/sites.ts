import type { PenValue, PenVariable } from "../../model/pen.ts";
import type { Edit, Site } from "../detector.ts";
import type { Design } from "./model/designs.ts";
import type { PlacedValue } from "./model/values.ts";

const MOST_ITEMS = 8;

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

/** One edit for all the items of a list that `nameOf` names. It is a fix only where they stand on one line. */
export function editItems(
  design: Design,
  items: readonly PenValue[],
  nameOf: (item: PenValue) => string | undefined,
): Edit | undefined {
  const edits = items.slice(0, MOST_ITEMS).flatMap((item) => {
    const name = nameOf(item);
    return (name !== undefined && editToReference(design, item, name)) || [];
  });
  const between = (index: number): string =>
    design.file.text.slice(edits[index - 1]?.end ?? Infinity, edits[index]?.start);
  const [first, last] = [edits[0], edits.at(-1)];
  return (
    first &&
    last && { start: first.start, end: last.end, text: edits.map(({ text }, index) => between(index) + text).join("") }
  );
}
