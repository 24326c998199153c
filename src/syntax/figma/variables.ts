import { visit } from "jsonc-parser/lib/esm/main.js";
import { groupBy } from "../../model/collections.ts";
import { isJsonObject, type Json, type Span } from "../../model/facts.ts";
import type { FigmaExport } from "../../model/figma.ts";
import type { PenVariable } from "../../model/pen.ts";
import { toHex } from "../values/color.ts";
import type { Variable, Variables } from "./schema.ts";

const TYPES: Readonly<Record<string, string>> = { COLOR: "color", FLOAT: "number", STRING: "string" };

export function hexOf({ r, g, b, a = 1 }: { r: number; g: number; b: number; a?: number }, opacity = 1): string {
  return toHex({ mode: "rgb", r, g, b, alpha: a * opacity });
}

/** Figma holds 32-bit floats, so 0.3 comes as 0.30000001192092896. */
export function rounded(value: number): number {
  return Number(value.toFixed(4));
}

/** The key of each value, by the variable's id and the mode's. */
function placesIn(text: string): Map<string, Span> {
  const places = new Map<string, Span>();
  const open: { key: string; id: unknown; values: [string, Span][] }[] = [];
  visit(text, {
    onObjectBegin: () => void open.push({ key: "", id: undefined, values: [] }),
    onObjectProperty(key: string, start: number, length: number): void {
      const [own, outer] = [open.at(-1), open.at(-2)];
      if (own) own.key = key;
      if (outer?.key === "valuesByMode") outer.values.push([key, { start, end: start + length }]);
    },
    onLiteralValue(value: unknown): void {
      const own = open.at(-1);
      if (own?.key === "id") own.id = value;
    },
    onObjectEnd(): void {
      const { id, values = [] } = open.pop() ?? {};
      for (const [mode, span] of values) places.set(`${id} ${mode}`, span);
    },
  });
  return places;
}

export function readVariables(
  { variables: all, variableCollections }: Variables,
  text: string,
): Pick<FigmaExport, "document" | "modes"> {
  const places = all.length > 0 ? placesIn(text) : new Map<string, Span>();
  const collections = new Map(variableCollections.map((each) => [each.id, each]));
  const fullName = ({ name, variableCollectionId: id }: Variable): string => `${collections.get(id)?.name}/${name}`;
  const kept = all.filter(({ deletedButReferenced }) => !deletedButReferenced);
  const namesakes = groupBy(kept, ({ name }) => name);
  const names = new Map(kept.map((each) => [each.id, namesakes.get(each.name)?.[1] ? fullName(each) : each.name]));
  /** Undefined for an alias into a library that the export lacks, and for a kind of value that we do not know. */
  const valueFrom = (value: Json): Json | undefined => {
    if (!isJsonObject(value)) return typeof value === "number" ? rounded(value) : value;
    const { r, g, b, a = 1, id } = value;
    if (typeof r === "number" && typeof g === "number" && typeof b === "number")
      return hexOf({ r, g, b, a: Number(a) });
    return names.has(String(id)) ? `$${names.get(String(id))}` : undefined;
  };
  const variables = kept.map((variable): [string, PenVariable] => {
    const { id, resolvedType, valuesByMode, codeSyntax } = variable;
    const { name: axis = "", modes = [] } = collections.get(variable.variableCollectionId) ?? {};
    const values = modes.flatMap(({ modeId, name: mode }) => {
      const [value, span] = [valueFrom(valuesByMode[modeId] as Json), places.get(`${id} ${modeId}`)];
      const theme = modes.length > 1 ? { [axis]: mode } : {};
      return span && value !== undefined ? [{ theme, written: { value, ...span } }] : [];
    });
    const name = names.get(id) ?? "";
    const { start = 0, end = 0 } = values[0]?.written ?? {};
    const inCode = codeSyntax?.WEB?.replace(/^var\(|[,)].*/gs, "");
    const codeNames = inCode ? [inCode] : [fullName(variable), name];
    return [name, { id, name, codeNames, anchor: `$${name}`, type: TYPES[resolvedType], values, start, end }];
  });
  const themes = variableCollections
    .filter(({ modes }) => modes.length > 1)
    .map(({ name, modes, defaultModeId }): [string, string[]] => [
      name,
      modes
        .toSorted((a, b) => Number(b.modeId === defaultModeId) - Number(a.modeId === defaultModeId))
        .map((mode) => mode.name),
    ]);
  return {
    modes: new Map(variableCollections.flatMap(({ modes }) => modes.map(({ modeId, name }) => [modeId, name]))),
    document: {
      version: undefined,
      children: [],
      variables: new Map(variables),
      themes: new Map(themes),
      imports: new Map(),
    },
  };
}
