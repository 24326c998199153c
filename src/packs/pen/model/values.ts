import { memoizeWeakly } from "../../../model/collections.ts";
import type { PenValue } from "../../../model/pen.ts";
import type { Category } from "../../../semantic/tokens/categories.ts";
import type { Design } from "./designs.ts";
import { drawnType, type PlacedNode, placedNodes } from "./nodes.ts";

/** One colour, number or reference that a node's property holds. */
export interface PlacedValue {
  readonly at: PlacedNode;
  /** The innermost key above the value. Its findings stand there. */
  readonly property: PenValue;
  /** The keys that lead to it, as in `stroke.fill`. */
  readonly path: string;
  /** The node's own key, which for a stroke is the same in both of its shapes. */
  readonly family: string;
  readonly written: PenValue;
  /** Absent where the value draws nothing: in a paint that is switched off, or on a note. */
  readonly kind: "color" | Category | undefined;
  /** The format is known to take a variable there. */
  readonly bindable: boolean;
}

const words = (text: string): ReadonlySet<string> => new Set(text.split(" "));

/** Free text, where a `$` is only a character, and the keys that hold other nodes. */
const NOT_VALUES = words("id type name context metadata url href geometry content ref slot theme children descendants");
const BINDABLE = words(
  "fill stroke strokeWidth effect gap padding cornerRadius width height x y rotation opacity enabled flipX flipY clip " +
    "fontFamily fontSize fontWeight fontStyle letterSpacing lineHeight underline strikethrough iconFontName " +
    "iconFontFamily icon library weight polygonCount innerRadius startAngle sweepAngle",
);
const PAINTED = words("fill stroke effect");
const COLOR_PATH = /(^|\.)(fill|stroke|colors?)$|\.uniforms\./;
const ANNOTATIONS = words("note prompt context");
const CATEGORY_OF: ReadonlyMap<string, Category> = new Map([
  ["gap", "spacing"],
  ["padding", "spacing"],
  ["cornerRadius", "radius"],
  ["fontSize", "font-size"],
  ["fontWeight", "font-weight"],
  ["lineHeight", "line-height"],
  ["letterSpacing", "letter-spacing"],
  ["strokeWidth", "border-width"],
  ["opacity", "opacity"],
]);

export function isAnnotation(at: PlacedNode): boolean {
  return ANNOTATIONS.has(drawnType(at) ?? "");
}

/** Most properties are a word or a coordinate, and are passed over before anything is allocated. */
function mayMatter(key: string, { value }: PenValue): boolean {
  const isPlain = typeof value === "string" ? !value.includes("$") : typeof value !== "object";
  return !(isPlain && !CATEGORY_OF.has(key) && !PAINTED.has(key)) && !NOT_VALUES.has(key);
}

/** The values that a rule can speak of: those of a known kind, and whatever looks like a reference. */
export const placedValues: (design: Design) => readonly PlacedValue[] = memoizeWeakly((design: Design) => {
  const values: PlacedValue[] = [];
  const collect = (
    at: PlacedNode,
    property: PenValue,
    written: PenValue,
    path: string,
    family: string,
    drawn: boolean,
  ): void => {
    const { value, items, members } = written;
    if (items) for (const item of items) collect(at, property, item, path, family, drawn);
    else if (members) {
      const isDrawn = drawn && members.get("enabled")?.value !== false;
      members.forEach((member, key) => {
        const own = family === "stroke" && key === "thickness" ? "strokeWidth" : family;
        if (!NOT_VALUES.has(key)) collect(at, member, member, `${path}.${key}`, own, isDrawn);
      });
    } else {
      const kind = drawn
        ? PAINTED.has(family) && COLOR_PATH.test(path)
          ? "color"
          : CATEGORY_OF.get(family)
        : undefined;
      if (kind || (typeof value === "string" && value.includes("$")))
        values.push({ at, property, path, family, written, kind, bindable: BINDABLE.has(family) });
    }
  };
  for (const at of placedNodes(design)) {
    const drawn = !isAnnotation(at);
    const read = (members: PenValue["members"], prefix: string): void =>
      members?.forEach((property, key) => {
        if (mayMatter(key, property)) collect(at, property, property, prefix + key, key, drawn);
      });
    read(at.node.members, "");
    // Older files may give a text as styled runs.
    for (const run of at.node.members.get("content")?.items ?? []) read(run.members, "content.");
  }
  return values;
});
