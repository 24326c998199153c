/** The neutral frame. Pencil's and Figma's nodes are translated into it, and nothing after that knows the tool. */

/** In hex. */
type Color = string;

export type Paint =
  | { readonly type: "color"; readonly color: Color }
  | {
      readonly type: "linear" | "radial" | "conic";
      /** Clockwise from the top. */
      readonly angle: number;
      readonly stops: readonly (readonly [Color, percent: number])[];
    }
  /** `path` is the picture's in the repository. */
  | { readonly type: "image"; readonly fit: "cover" | "contain" | "100% 100%"; readonly path?: string | undefined }
  | { readonly type: "unknown" };

export type Effect =
  | { readonly type: "shadow" | "inset"; readonly color: Color; readonly lengths: readonly number[] }
  | { readonly type: "blur" | "backdrop"; readonly radius: number }
  | { readonly type: "unknown" };

/** What sets a size, and the size itself where the design says it. The browser works out the rest. */
export interface Size {
  readonly mode?: "hug" | "fill" | "fixed" | undefined;
  readonly pixels?: number | undefined;
}

export interface Stack {
  readonly direction: "row" | "column";
  readonly gap: number;
  readonly padding: readonly number[];
  readonly justify?: string | undefined;
  readonly align?: string | undefined;
}

export interface LayerStroke {
  readonly paints: readonly Paint[];
  /** Clockwise from the top. */
  readonly widths: readonly number[];
  /** How much of it lies inside the box, from 0 to 1. */
  readonly inside: number;
  readonly isDashed: boolean;
  readonly takesRoom?: boolean;
}

/** A stretch of text in one style. A value that is absent is unknown to the design. */
export interface Run {
  readonly text: string;
  readonly paints: readonly Paint[];
  readonly family: string | undefined;
  readonly size: number | undefined;
  readonly weight: number | undefined;
  /** Null leaves it to the font. */
  readonly lineHeight: number | null;
  readonly letterSpacing: number;
  readonly isItalic: boolean;
  readonly decoration: string | undefined;
  readonly transform?: string | undefined;
}

export interface Text {
  readonly runs: readonly Run[];
  readonly align?: string | undefined;
  readonly alignDown?: string | undefined;
  readonly marker?: string | undefined;
  readonly isTruncated?: boolean;
  /** The tool set it on one line, which a wider font must not break. */
  readonly isOneLine?: boolean;
}

/** The strings that go into CSS as they are, such as `align`, are words of our own and never the file's. */
export interface Layer {
  /** A `drawing` is vectors that make one icon or illustration. */
  readonly kind: "box" | "ellipse" | "line" | "text" | "vector" | "drawing";
  readonly id?: string | undefined;
  /** Its own, then those of its components. */
  readonly names: readonly string[];
  /** Words for the state that it is drawn in, beyond its name. */
  readonly state?: string | undefined;
  /** From its parent's corner. Absent where the parent's stack places it. */
  readonly at?: { readonly x: number; readonly y: number } | undefined;
  readonly width: Size;
  readonly height: Size;
  readonly rotation?: number | undefined;
  readonly flips?: readonly boolean[];
  readonly opacity?: number | undefined;
  readonly clips?: boolean | undefined;
  readonly stack?: Stack | undefined;
  /** From the bottom up. */
  readonly fills?: readonly Paint[];
  readonly stroke?: LayerStroke | undefined;
  readonly radii?: readonly number[];
  readonly effects?: readonly Effect[];
  readonly text?: Text | undefined;
  /** Of a vector. One with none is drawn as a mark of its size and colour. */
  readonly path?: { readonly geometry: string; readonly isEvenOdd: boolean } | undefined;
  readonly icon?: string | undefined;
  readonly children: readonly Layer[];
}

/** A frame of a design tool, with its instances worked in and its variables resolved. */
export interface Drawing {
  readonly root: Layer | undefined;
  readonly isDark: boolean;
  /** What could not be drawn. */
  readonly gaps: readonly string[];
  /** The variables that its colours are bound to, by colour. */
  readonly bound?: ReadonlyMap<Color, readonly string[]>;
}

const MOST_LAYERS = 10_000;
const DEEPEST = 100;
export const DARK = /dark|night/i;

/** Says so in `gaps`, if it is. */
export function isPastLimit(count: number, depth: number, gaps: Set<string>): boolean {
  if (depth > DEEPEST) gaps.add(`the frame is nested more than ${DEEPEST} deep`);
  if (count > MOST_LAYERS) gaps.add(`the frame has more than ${MOST_LAYERS} nodes`);
  return depth > DEEPEST || count > MOST_LAYERS;
}

/** The first dark value of each axis that has one. */
export function darkThemeOf(axes: Iterable<readonly [string, readonly string[]]>): Record<string, string> {
  const dark = [...axes].map(([axis, values]) => [axis, values.find((value) => DARK.test(value))]);
  return Object.fromEntries(dark.filter(([, value]) => value));
}

/** Our word for one of the file's. */
export function wordFor<T>(words: Readonly<Record<string, T>>, written: unknown): T | undefined {
  return Object.hasOwn(words, String(written)) ? words[String(written)] : undefined;
}
