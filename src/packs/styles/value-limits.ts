// What a property asks of its value in prose, and not in its grammar.
import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { type Part, splitAtCommas } from "../../syntax/values/parts.ts";

/** What to do about a value that matches its grammar and is dropped all the same. */
export function limitFault(property: string, parts: readonly Part[]): string | undefined {
  if (/^grid(-template(-areas)?)?$/.test(property)) return areasFault(parts);
  if (property.endsWith("-duration") && parts.some((part) => part.type === "number" && part.value < 0))
    return "write a time that is not negative";
  const items = /^transition(-property)?$/.test(property) ? splitAtCommas(parts) : [];
  const hasNone = items.length > 1 && parts.some((part) => part.type === "ident" && part.name === "none");
  return hasNone ? `take ${code("none")} out of the list` : undefined;
}

/** CSS Grid 2 §7.3. */
function areasFault(parts: readonly Part[]): string | undefined {
  const rows = parts.flatMap((part) => (part.type === "string" ? [part.text.match(/\.+|[^\s.]+/g) ?? []] : []));
  if (rows.some(({ length }) => length !== rows[0]?.length))
    return `give each row the same number of cells, with ${code(".")} for an empty one`;
  const cells = rows.flatMap((names, row) => names.map((name, column) => ({ name, row, column })));
  const spanOf = (places: number[]): number => Math.max(...places) - Math.min(...places) + 1;
  for (const [name, own] of groupBy(cells, ({ name }) => name)) {
    const box = spanOf(own.map(({ row }) => row)) * spanOf(own.map(({ column }) => column));
    if (!name.startsWith(".") && box !== own.length) return `make the area ${code(name)} one rectangle`;
  }
  return undefined;
}
