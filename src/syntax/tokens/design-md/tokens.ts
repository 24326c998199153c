import { type DesignMd, type Entry, entryIn, referenceIn, tokensIn } from "../../../model/design-md.ts";
import type { Json } from "../../../model/facts.ts";
import type { Pairing, TokenDocument, TokenNode } from "../../../model/token-document.ts";
import { parseColor } from "../../values/color.ts";

/** The token groups, and the type of each. A component's properties have none of their own. */
const GROUPS: ReadonlyMap<string, string | undefined> = new Map([
  ["colors", "color"],
  ["spacing", "dimension"],
  ["rounded", "dimension"],
  ["typography", "typography"],
  ["components", undefined],
]);

/** The tokens of a DESIGN.md. A component that sets both colours declares a pairing. */
export function readDesignTokens(document: DesignMd): TokenDocument {
  const nodes = [...GROUPS].flatMap(([group, type]) => nodesOf(entryIn(document.entries, group), [group], type));
  const colors = new Map(tokensIn(document, "colors").map(({ name, entry }) => [name, entry.value]));
  const isClear = (value: string): boolean =>
    /^(none|inherit)$/.test(value) || parseColor(String(colors.get(referenceIn(value) ?? "") ?? value))?.alpha === 0;
  const pairings = tokensIn(document, "components").flatMap(({ name, entry: { entries } }): Pairing[] => {
    const [ink, on] = [entryIn(entries, "textColor"), entryIn(entries, "backgroundColor")?.value];
    // WCAG asks no contrast of what is inactive, and a component with no ground of its own names no pair.
    if (typeof ink?.value !== "string" || typeof on !== "string" || /disabled/i.test(name) || isClear(on)) return [];
    return [{ name, text: ink.value, on, kind: "text", start: ink.start, end: ink.end }];
  });
  return { format: "DESIGN.md", nodes, pairings };
}

function nodesOf(entry: Entry | undefined, path: readonly string[], type: string | undefined): TokenNode[] {
  if (!entry) return [];
  const { form, entries, start, end } = entry;
  const isComposite = type === "typography" && path.length > 1 && entries.some((member) => member.form !== "map");
  const isGroup = form === "map" && !isComposite;
  const self = {
    path,
    type,
    value: isGroup ? undefined : jsonOf(entry),
    inherits: undefined,
    reserved: false,
    start,
    end,
  };
  return [self, ...(isGroup ? entries.flatMap((member) => nodesOf(member, [...path, member.key], type)) : [])];
}

function jsonOf({ form, value, entries }: Entry): Json {
  if (form === "scalar") return value;
  return form === "list" ? entries.map(jsonOf) : Object.fromEntries(entries.map((entry) => [entry.key, jsonOf(entry)]));
}
