import { append } from "../../model/collections.ts";
import type { Block, Element, Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { ownSelector } from "../../syntax/elements.ts";
import { colorKey, parseColor } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import { nativeTagOf } from "./libraries.ts";

/** The colour that an icon is drawn in, as its attributes leave it. */
export interface Paint extends Span {
  readonly value: string;
  /** No attribute gives it, so it is what the drawing inherits. */
  readonly isUnset?: boolean;
}

const SHAPE = /^(path|circle|rect|ellipse|polygon|polyline)$/;
/** What these hold is not drawn. */
const TEMPLATE = /^(defs|clippath|mask|symbol|pattern|marker)$/i;

function paintOf({ text }: SourceFile, { attributes, start: from, end }: Element, name: string): Paint {
  const written = new RegExp(`(?<=\\s${name}=)["'][^"']*["']|(?<=\\s)(:${name}|${name}=\\{)`).exec(
    text.slice(from, end),
  );
  const start = from + (written?.index ?? 0);
  return { value: attributes[name] ?? "", start, end: start + (written?.[0].length ?? 0) };
}

/** A shape with no fill is black, unless a spread gives its drawing one. */
function unsetFillOf({ attributes, start }: Element): Paint {
  return { value: HOLE in attributes ? HOLE : "black", start, end: start + "<svg".length, isUnset: true };
}

/** For each `svg` that is written out, the paints of its shapes. One that cannot be known is a hole. */
export const paintsOfDrawings = query((_analysis, file: SourceFile): ReadonlyMap<number, readonly Paint[]> => {
  const paints = new Map<number, Paint[]>();
  const places: ({ readonly svg: number; readonly isFilled: boolean } | undefined)[] = [];
  for (const [index, element] of file.facts.elements.entries()) {
    const { tag, parent, attributes, classes, start, end } = element;
    const outer = places[parent] ?? (tag === "svg" ? { svg: index, isFilled: false } : undefined);
    if (!outer || TEMPLATE.test(tag)) continue;
    const { svg } = outer;
    const isFilled = outer.isFilled || attributes.fill !== undefined;
    places[index] = { svg, isFilled };
    for (const name of ["fill", "stroke"])
      if ((attributes[name] ?? "none") !== "none") append(paints, svg, paintOf(file, element, name));
    // One that stretches is a divider, and one under a condition may have a twin for another theme.
    const isNoIcon = attributes.preserveaspectratio === "none" || (element.isConditional === true && parent !== -1);
    const isOpen = index === svg ? isNoIcon : HOLE in attributes;
    const isStyled = index !== svg && (classes.length > 0 || /\sstyle=/.test(file.text.slice(start, end)));
    if (isOpen || isStyled || /^([A-Z]|use$|image$)/.test(tag)) append(paints, svg, { value: HOLE, start, end });
    else if (SHAPE.test(tag) && !isFilled) append(paints, svg, unsetFillOf(file.facts.elements[svg] as Element));
  }
  return paints;
});

/** The paint of each drawing that has one colour, by the index of its `svg`. */
export const solePaintsIn = query((analysis, file: SourceFile): ReadonlyMap<number, Paint> => {
  const sole = new Map<number, Paint>();
  for (const [svg, [first, ...others]] of file.text.includes("<svg") ? paintsOfDrawings(analysis, file) : []) {
    const keyOf = ({ value }: Paint): string | undefined => {
      const color = parseColor(value);
      return color && colorKey(color);
    };
    const isPaintedByClass = file.facts.elements[svg]?.classes.some((name) =>
      /^(\w+-)?(fill|stroke)-[a-z[]/.test(name),
    );
    if (first && !isPaintedByClass && keyOf(first) && others.every((other) => keyOf(other) === keyOf(first)))
      sole.set(svg, first);
  }
  return sole;
});

/** The colour of each icon in a file that has one in an attribute, as the inline style that it amounts to. */
export const iconColorsIn = query((analysis, file: SourceFile): readonly Block[] =>
  file.facts.elements.flatMap((icon, element): Block[] => {
    const { tag, anchor, classes, attributes } = icon;
    const isOfSet = attributes.color !== undefined && /^[A-Z]/.test(tag) && nativeTagOf(analysis, file, tag) === "svg";
    const paint = isOfSet ? paintOf(file, icon, "color") : tag === "svg" && solePaintsIn(analysis, file).get(element);
    if (!paint || paint.value === "") return [];
    // Icon sets differ on whether the attribute or a class wins.
    const value = isOfSet && classes.some((name) => name.includes("text-")) ? HOLE : paint.value;
    const { start, end } = paint;
    const declarations = [{ property: "color", value, valueStart: -1, important: false, start, end }];
    const [label, selectors] = [`<${tag}>`, [ownSelector(tag, icon.start)]];
    return [{ kind: "style", anchor, label, selectors, conditions: [], declarations, start, scoped: false, element }];
  }),
);
