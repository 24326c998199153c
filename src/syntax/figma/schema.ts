import type * as Api from "@figma/rest-api-spec";
import * as z from "zod";
import type { FigmaEffect, FigmaNode, FigmaPaint, FigmaStyle } from "../../model/figma.ts";

// Parsing with these checks an answer, drops the keys that we do not read, and puts the rest in one order.

/** Plugins save a list as an object and an object as a list. */
function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((value) => (value && typeof value === "object" ? Object.values(value) : value), z.array(item));
}

function nodeSchema(): z.ZodType<FigmaNode> {
  const [number, flag, text] = [z.number(), z.boolean(), z.string()];
  // Figma adds to its enumerations without notice, so any word is taken for a member of one.
  const word = z.custom<never>((value) => typeof value === "string", "expected string");
  const color = z.object({ r: number, g: number, b: number, a: number.default(1) });
  const point = z.object({ x: number, y: number });
  const boundVariables = z.object({
    color: z.object({ type: z.literal("VARIABLE_ALIAS"), id: text }).exactOptional(),
  });
  const paint: z.ZodType<FigmaPaint> = z.object({
    type: word,
    ...z
      .object({
        visible: flag,
        opacity: number,
        color,
        boundVariables,
        gradientHandlePositions: z.array(point),
        gradientStops: z.array(z.object({ position: number, color, boundVariables: boundVariables.exactOptional() })),
        scaleMode: word,
      })
      .partial().shape,
  });
  const effect: z.ZodType<FigmaEffect> = z.object({
    type: word,
    ...z.object({ visible: flag, color, offset: point, radius: number, spread: number, boundVariables }).partial()
      .shape,
  });
  const style: z.ZodType<FigmaStyle> = z
    .object({
      fontFamily: text,
      fontWeight: number,
      fontSize: number,
      italic: flag,
      letterSpacing: number,
      lineHeightPx: number,
      lineHeightUnit: word,
      paragraphSpacing: number,
      listSpacing: number,
      textCase: word,
      textDecoration: word,
      textAlignHorizontal: word,
      textAlignVertical: word,
      textAutoResize: word,
      textTruncation: word,
      fills: z.array(paint),
    })
    .partial();
  const traits = z.object({
    visible: flag,
    absoluteBoundingBox: point.extend({ width: number, height: number }).nullable(),
    rotation: number,
    opacity: number,
    isMask: flag,
    clipsContent: flag,
    layoutMode: word,
    layoutSizingHorizontal: word,
    layoutSizingVertical: word,
    primaryAxisAlignItems: word,
    counterAxisAlignItems: word,
    itemSpacing: number,
    paddingTop: number,
    paddingRight: number,
    paddingBottom: number,
    paddingLeft: number,
    fills: z.array(paint),
    fillGeometry: z.array(z.object({ path: text, windingRule: word })),
    strokes: z.array(paint),
    strokeWeight: number,
    individualStrokeWeights: z.object({ top: number, right: number, bottom: number, left: number }),
    strokeAlign: word,
    strokeDashes: z.array(number),
    cornerRadius: number,
    rectangleCornerRadii: z.array(number),
    effects: z.array(effect),
    characters: text,
    style,
    characterStyleOverrides: z.array(number),
    styleOverrideTable: z.record(text, style),
    lineTypes: z.array(word),
    componentId: text,
    componentProperties: z.record(
      text,
      z.object({ type: word, value: z.union([text, flag]).optional().catch(undefined) }),
    ),
    explicitVariableModes: z.record(text, text),
  });
  const node: z.ZodType<FigmaNode> = z.object({
    id: text,
    name: text.default(""),
    type: word,
    ...traits.partial().shape,
    children: z.lazy(() => z.array(node)).optional(),
  });
  return node;
}

/** A whole file, or one entry of an answer for nodes. */
export interface Subtree {
  readonly document: FigmaNode;
  readonly components: Record<string, { name: string; componentSetId?: string | undefined }>;
  readonly componentSets: Record<string, { name: string }>;
}

export function subtreeSchema(): z.ZodType<Subtree> {
  const named = z.object({ name: z.string(), componentSetId: z.string().optional() });
  const byId = z.record(z.string(), named).default({});
  return z.object({ document: nodeSchema(), components: byId, componentSets: byId });
}

export interface Variable extends Pick<Api.LocalVariable, "id" | "name" | "variableCollectionId"> {
  readonly resolvedType: string;
  readonly valuesByMode: Record<string, unknown>;
  readonly codeSyntax?: { readonly WEB?: string | undefined } | undefined;
  readonly deletedButReferenced?: boolean | undefined;
}

export interface Variables {
  readonly variableCollections: Pick<Api.LocalVariableCollection, "id" | "name" | "defaultModeId" | "modes">[];
  readonly variables: Variable[];
}

/** A value may be of a kind that is new to us, but a colour must have its channels. */
function isWhole(value: unknown): boolean {
  const { r, g, b } = Object(value) as Record<string, unknown>;
  return new Set([typeof r, typeof g, typeof b]).size === 1 && /number|undefined/.test(typeof r);
}

export function variablesSchema(): z.ZodType<Variables> {
  const [id, name] = [z.string(), z.string()];
  return z.object({
    variableCollections: listOf(
      z.object({ id, name, defaultModeId: id, modes: listOf(z.object({ modeId: id, name })) }),
    ),
    variables: listOf(
      z.object({
        id,
        name,
        variableCollectionId: id,
        resolvedType: name,
        valuesByMode: z.record(id, z.unknown().refine(isWhole, "expected numbers for r, g and b")),
        codeSyntax: z.object({ WEB: name.optional() }).optional(),
        deletedButReferenced: z.boolean().optional(),
      }),
    ),
  });
}
