/** The component walk: a built screen measured against its design frame. */

/** The rules of the `walk` pack, without their namespace. */
export type WalkKind =
  | "missing"
  | "missing-between"
  | "extra"
  | "reordered"
  | "wrong-container"
  | "wrong-state"
  | "deviation"
  | "localization";

/** A state of the screen, the way to reach it, and the frame that shows it. The three ways are CSS selectors. */
export interface StateFrame {
  readonly frame: string;
  readonly page?: string | undefined;
  readonly hover?: string | undefined;
  readonly focus?: string | undefined;
  readonly click?: string | undefined;
}

/** A page and its design. A frame is written `ui.pen#Name`, `ui.figma.json#Name`, `mock.html` or `mock.html#id`. */
export interface Pair {
  readonly page: string;
  readonly frame: string;
  /** Selects the element that the frame shows, where that is not the whole page. */
  readonly root?: string | undefined;
  /** Selectors of the page's elements, and names or ids of the design's nodes. */
  readonly ignore?: readonly string[] | undefined;
  /** Of the viewport, for a mock-up or with a root. Otherwise it is the frame's. */
  readonly width?: number | undefined;
  readonly widths?: readonly number[] | undefined;
  /** `true` is the same frame under its dark theme. */
  readonly dark?: string | boolean | undefined;
  /** `true` is the same page with `dir="rtl"`. */
  readonly rtl?: string | boolean | undefined;
  readonly locale?: string | undefined;
  readonly states?: readonly StateFrame[] | undefined;
}

export interface Tolerances {
  /** Positions, sizes, radii and shadows, in px. */
  readonly length: number;
  /** Font size and stroke width, in px. Line height has twice this, and letter spacing a quarter. */
  readonly fine: number;
  /** ΔE2000. */
  readonly color: number;
  readonly opacity: number;
}

export interface WalkSettings {
  readonly pairs: readonly Pair[];
  readonly tolerances: Tolerances;
}

/** What a walk is called among the rendered pages. */
export function nameOfPair({ page, frame }: Pair): string {
  return `${page.replace(/^(\w+:\/\/)[^/@]*@/, "$1")} against ${frame}`;
}

/** A file's own name may hold a `#`, and so may a frame's. */
export function splitFrame(frame: string): { path: string; name: string | undefined } {
  const [, path = frame, name] = /^(.*?\.(?:pen|json|x?html?))#(.*)$/is.exec(frame) ?? [];
  return { path, name: name || undefined };
}

/** One check of one component, on which both sides agree. */
export interface Cell {
  readonly check: string;
  readonly design: string;
  readonly measured: string;
}

export interface WalkNote {
  readonly item: string;
  readonly reason: string;
}

/** What a walk covered. What it found is among the report's findings. */
export interface WalkSummary {
  readonly page: string;
  readonly frame: string;
  readonly width: number;
  readonly components: number;
  readonly counterparts: number;
  readonly cells: number;
  /** The cells that have both a design value and a measured one. */
  readonly verified: number;
  /** False when the inventory was cut short, so that no share of it means anything. */
  readonly complete: boolean;
  readonly attempts: number;
  readonly catalog: "configured" | "derived" | "none";
  /** The extra captures that were made. */
  readonly captures: readonly string[];
  readonly matches: readonly {
    readonly component: string;
    readonly counterpart: string;
    readonly cells: readonly Cell[];
  }[];
  readonly ignored: readonly WalkNote[];
  readonly not_verified: readonly WalkNote[];
}
