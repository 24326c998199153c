/** What a browser measured on one page. Plain, immutable data. */

/** CSS pixels, from the top left of the document. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface View {
  readonly width: number;
  readonly height: number;
  readonly scheme: "light" | "dark";
  readonly reducedMotion: boolean;
  /** Absent for the one that the page opens in. */
  readonly theme?: string | undefined;
}

export type State = "rest" | "hover" | "focus";

/** Computed values by longhand name. Nodes that look alike share one. */
export type Style = Readonly<Record<string, string>>;

/** A run of an element's own text, on one line. */
export interface TextLine extends Rect {
  readonly text: string;
}

/** An element of the flat tree, so shadow DOM is included, or a `::before` or `::after`. In document order. */
export interface RenderedNode {
  /** Index of the parent, or -1. */
  readonly parent: number;
  /** Lower-case; `::before` and `::after` for those. */
  readonly tag: string;
  /** A field's current text is under `value`, and `checked` is its current state. */
  readonly attributes: Readonly<Record<string, string>>;
  /** The border box, after transforms. Empty under `display: contents`. */
  readonly box: Rect;
  /** What its ancestors' clipping leaves of the page. What can be scrolled into view is not clipped. */
  readonly clip: Rect;
  readonly style: Style;
  /** Its own text as drawn, with white space collapsed. */
  readonly text: string;
  readonly lines: readonly TextLine[];
  /** With that of its ancestors. */
  readonly opacity: number;
  /** Not hidden, transparent, clipped away or off the page. */
  readonly visible: boolean;
  /** A higher one is painted later. */
  readonly paintOrder: number;
}

/** The colours of one element's text in one state, as hex. A state that looks like the resting one has no sample. */
export interface TextSample {
  readonly node: number;
  readonly state: State;
  readonly placeholder: boolean;
  readonly ink: string;
  readonly ground: string;
  /** What paints the ground, or -1 for the canvas. */
  readonly groundNode: number;
  /** Set when no one pair of colours describes it. The range is of contrast ratios, where pixels could be had. */
  readonly varies?: { readonly cause: string; readonly range: readonly [number, number] | undefined } | undefined;
}

/** A stop of the Tab key that shows nothing, or that something covers. */
export interface FocusFault {
  readonly node: number;
  /** `unmeasured`: the page has more such stops than are photographed. */
  readonly fault: "unseen" | "covered" | "unmeasured";
  /** What covers it. */
  readonly by?: number | undefined;
}

/** A text, or a control with none, that the base showed whole and this page does not. */
export interface LostSight {
  readonly node: number;
  readonly how: "covered" | "cut across" | "cut down";
  /** What covers it, or the box that cuts it off. */
  readonly by: number;
  /** How much of it is lost, from 0 to 1. */
  readonly share: number;
}

/** An element that fails a rule of axe-core. */
export interface AxeFailure {
  readonly node: number;
  readonly rule: string;
  /** In axe-core's words: what the rule asks, and what is wrong with this element. */
  readonly help: string;
  readonly detail: string;
}

export interface RunningAnimation {
  readonly node: number;
  /** Empty when script drives it. */
  readonly name: string;
  readonly properties: readonly string[];
  /** Of one iteration, in milliseconds. */
  readonly duration: number;
  readonly endless: boolean;
}

/** The declaration that won the cascade. */
export interface Origin {
  readonly property: string;
  readonly value: string;
  /** The node whose `style` attribute holds it. */
  readonly inline?: number | undefined;
  /** The node that it is declared on: the blamed one, or the ancestor that this inherits from. */
  readonly owner?: number | undefined;
  /** The custom properties that its value reads, nearest first. */
  readonly through?: readonly Origin[] | undefined;
  readonly selector: string;
  /** Where it was written: a source map's word first, then the file that was served. Lines and columns count from 1. */
  readonly places: readonly { readonly path: string; readonly line: number; readonly column: number }[];
}

/** What a detector may ask to have measured, beyond boxes, text and colours. `styles` is some eighty properties. */
export type Measure = "styles" | "contrast" | "focus" | "reflow" | "motion" | "palette" | "sight" | "axe";

export interface Capture {
  /**
   * Every page that loads has a `main` capture. It has one for each other `theme`, a `focus` one if a stop of the Tab
   * key is at fault, a `narrow` one if it scrolls sideways at 320 px, and a `still` one if anything moves under reduced
   * motion.
   */
  readonly purpose: "main" | "theme" | "focus" | "narrow" | "still";
  readonly view: View;
  readonly nodes: readonly RenderedNode[];
  /** The size that can be scrolled over. */
  readonly width: number;
  readonly height: number;
  /** The colour behind everything, as hex. */
  readonly canvas: string;
  readonly texts: readonly TextSample[];
  readonly focus: readonly FocusFault[];
  readonly lost: readonly LostSight[];
  readonly axe: readonly AxeFailure[];
  /** The texts that stand out from their ground in another theme, or did at base. */
  readonly legibleElsewhere: ReadonlySet<string>;
  /** Those that were still running once the page had loaded. They are stopped before anything else is measured. */
  readonly animations: readonly RunningAnimation[];
  /** Uncaught script errors. */
  readonly errors: readonly string[];
  /** The commonest colours of the first screen, each with its share of the pixels. */
  readonly palette: readonly { readonly color: string; readonly share: number }[];
}

/** What a rule sees of a node. It is placed at the first blamed declaration that can be traced, or else at the element. */
export interface Sighting {
  readonly node: number;
  readonly blame?: readonly Blame[] | undefined;
  /** The fault is in the element's markup, and not in a style. */
  readonly isOfMarkup?: boolean | undefined;
  readonly verdict: "VIOLATION" | "NEEDS_REVIEW" | "UNJUDGEABLE";
  /** These are as in a remark on the source. */
  readonly subject: string;
  readonly violation: string;
  readonly remedy: string;
  readonly cause?: string | undefined;
  readonly measure?: number | undefined;
  readonly slack?: number | undefined;
}

/** What is kept of a capture once the rules have looked, so that memory does not grow with the size of each page. */
export interface KeptCapture extends Pick<Capture, "view" | "palette"> {
  /** By rule. */
  readonly sightings: ReadonlyMap<string, readonly Sighting[]>;
  /** Whole only for what was sighted, and its ancestors. The rest keep their tag, id and class. */
  readonly nodes: readonly RenderedNode[];
  /** By `originKey`, for the properties that were blamed. */
  readonly origins: ReadonlyMap<string, Origin>;
  readonly picture?: Picture | undefined;
}

/** A screenshot of one part of a page. */
export interface Picture extends Rect {
  /** A JPEG, in base 64. */
  readonly jpeg: string;
}

/** A property of a node, in a state. */
export interface Blame {
  readonly node: number;
  readonly property: string;
  readonly state?: State | undefined;
  /** Values that are not to blame, such as those of a reset. */
  readonly except?: RegExp | undefined;
}

export function originKey({ node, property, state = "rest" }: Blame): string {
  return `${node} ${property} ${state}`;
}

/** A box on a picture, for a finding to point at. */
export interface Mark {
  readonly page: string;
  readonly view: View;
  readonly picture: Picture;
  readonly box: Rect;
  /** Set by a walk: the same place in the frame, which is shown beside the page. */
  readonly design?: { readonly picture: Picture | undefined; readonly box: Rect } | undefined;
}
