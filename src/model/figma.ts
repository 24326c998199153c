import type * as Api from "@figma/rest-api-spec";
import type { PenDocument } from "./pen.ts";

/** The keys that we read of one of Figma's types. It leaves out any whose value is the default. */
type Some<T, Key extends keyof T> = { readonly [Each in Key]?: T[Each] | undefined };

type Paints = Omit<Api.SolidPaint, "type"> & Omit<Api.GradientPaint, "type"> & Omit<Api.ImagePaint, "type">;
type Frame = Omit<Api.FrameNode, "type" | "children">;

export interface FigmaPaint
  extends Some<
    Paints,
    "visible" | "opacity" | "color" | "boundVariables" | "gradientHandlePositions" | "gradientStops" | "scaleMode"
  > {
  readonly type: Api.Paint["type"];
}

export interface FigmaEffect
  extends Some<Api.BaseShadowEffect, "visible" | "color" | "offset" | "radius" | "spread" | "boundVariables"> {
  readonly type: NonNullable<Api.Effect["type"]>;
}

export interface FigmaStyle
  extends Some<
    Api.TypeStyle,
    | `font${"Family" | "Weight" | "Size"}`
    | `text${"Case" | "Decoration" | "AlignHorizontal" | "AlignVertical" | "AutoResize" | "Truncation"}`
    | `lineHeight${"Px" | "Unit"}`
    | "italic"
    | "letterSpacing"
    | "paragraphSpacing"
    | "listSpacing"
  > {
  readonly fills?: readonly FigmaPaint[] | undefined;
}

/** A node of any type. An instance holds its descendants, with every override worked in. */
export interface FigmaNode
  extends Some<
      Frame,
      | `layout${"Mode" | "SizingHorizontal" | "SizingVertical"}`
      | `padding${"Top" | "Right" | "Bottom" | "Left"}`
      | `${"primary" | "counter"}AxisAlignItems`
      | `stroke${"Weight" | "Align" | "Dashes"}`
      | "visible"
      | "opacity"
      | "rotation"
      | "isMask"
      | "clipsContent"
      | "absoluteBoundingBox"
      | "itemSpacing"
      | "cornerRadius"
      | "rectangleCornerRadii"
      | "individualStrokeWeights"
      | "fillGeometry"
      | "explicitVariableModes"
    >,
    Some<Api.TextNode, "characters" | "characterStyleOverrides" | "lineTypes">,
    Some<Api.InstanceNode, "componentId"> {
  readonly id: string;
  readonly name: string;
  readonly type: Api.Node["type"];
  readonly fills?: readonly FigmaPaint[] | undefined;
  readonly strokes?: readonly FigmaPaint[] | undefined;
  readonly effects?: readonly FigmaEffect[] | undefined;
  readonly style?: FigmaStyle | undefined;
  readonly styleOverrideTable?: Readonly<Record<string, FigmaStyle>> | undefined;
  readonly componentProperties?: Readonly<Record<string, Some<Api.ComponentProperty, "type" | "value">>> | undefined;
  readonly children?: readonly FigmaNode[] | undefined;
}

/** A saved answer of Figma's REST API: nodes, variables or both. */
export interface FigmaExport {
  /** What lies on its pages and in their sections. */
  readonly nodes: readonly FigmaNode[];
  /** By id: a component's name, or for a variant that of its set. */
  readonly components: ReadonlyMap<string, string>;
  /** The name of each mode, by its id. */
  readonly modes: ReadonlyMap<string, string>;
  /** Its variables, in the model that Pencil's have. A collection is an axis, and its modes are the themes. */
  readonly document: PenDocument;
}
