import { unprefixed } from "../../syntax/values/properties.ts";

/** Whether a name is one of these, in which `*` stands for any text. It takes time in step with the name. */
export function isAmong(name: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => {
    const [first = "", ...pieces] = pattern.split("*");
    const last = pieces.pop();
    if (last === undefined) return name === first;
    let at = name.startsWith(first) ? first.length : Infinity;
    for (const piece of pieces) at = name.includes(piece, at) ? name.indexOf(piece, at) + piece.length : Infinity;
    return at <= name.length - last.length && name.endsWith(last);
  });
}

const SIDE = /-(top|right|bottom|left|block|inline|start|end)\b/g;
/** The shorthands that set more than sides, with what follows their name in each longhand. */
const SHORTHANDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["background", ["color", "image", "position", "size", "repeat", "origin", "clip", "attachment"]],
  ["border", ["color", "width", "style"]],
  ["outline", ["color", "width", "style"]],
  ["font", ["size", "family", "weight", "style"]],
  ["text-decoration", ["color", "line", "style", "thickness"]],
  ["transition", ["duration", "delay", "property", "timing-function"]],
  ["animation", ["duration", "delay", "name", "timing-function"]],
  ["flex", ["grow", "shrink", "basis"]],
  ["overflow", ["x", "y"]],
]);

/** A property without its side or corner, so that `padding-inline` and `margin-top` are `padding` and `margin`. */
function withoutSide(property: string): string {
  if (/^(top|right|bottom|left)$/.test(property)) return "inset";
  return property.replace(/^(grid-)?(row-|column-)?gap$/, "gap").replace(SIDE, "");
}

/**
 * Whether a declaration of this property sets one that the patterns name. The answer is the longhand, where it is a
 * shorthand that sets others too, and else the property itself.
 */
export function propertySet(written: string, patterns: readonly string[]): string | undefined {
  const property = unprefixed(written);
  const plain = withoutSide(property);
  const [shorthand = plain] =
    [...SHORTHANDS].find(([name, parts]) => parts.some((part) => plain === `${name}-${part}`)) ?? [];
  // `margin: 0` sets `margin-top`, and `margin-left` does not.
  const isWhole =
    property === plain &&
    patterns.some((pattern) => withoutSide(pattern).replace(/-\*$/, "") === plain && !SHORTHANDS.has(plain));
  if (isWhole || [property, plain, shorthand].some((name) => isAmong(name, patterns))) return property;
  const longhands = (SHORTHANDS.get(plain) ?? []).map((part) => `${plain}-${part}`);
  return longhands.find((longhand) => isAmong(longhand, patterns));
}
