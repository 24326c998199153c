import type { Rect, RenderedNode, State, TextSample, View } from "../model/capture.ts";
import { groupBy } from "../model/collections.ts";
import { around, descendants, lineage } from "../model/geometry.ts";
import { isLargeText, takesFocus } from "../model/rendered-nodes.ts";
import { BLACK, type Color, composite, contrast, parseColor, toHex } from "../syntax/values/color.ts";
import { kindOf } from "./cascade.ts";
import { placeholderColor } from "./in-page.ts";
import { type Composed, Layers } from "./layers.ts";
import { distance, photograph, type Raster, tiles, toColor } from "./pixels.ts";
import { PAINT_PROPERTIES, type Snapshot } from "./snapshot.ts";
import type { Tab } from "./tab.ts";

/** One element's text, before pixels have had their say. */
interface Reading extends Composed {
  readonly node: number;
  readonly lines: readonly Rect[];
  readonly placeholder: boolean;
  /** The text's own colour, with the opacity that it is painted at. */
  readonly paint: Color;
  readonly floor: number;
}

export interface Scene {
  readonly tab: Tab;
  readonly view: View;
  readonly canvas: Color;
  readonly snapshot: Snapshot;
}

const NO_GLYPHS = "-webkit-text-fill-color:transparent!important";
const TEXTLESS_INPUT = /^(checkbox|radio|range|color|file|image|hidden)$/;
/** Elements that look alike are put in a state once; this many kinds to a page. */
const MOST_KINDS = 500;
/** Differences of this much in a channel are rounding. */
const NOISE = 3;

/** The colours of each element's text at rest, and in each of these states where they differ. */
export async function measureTexts(scene: Scene, states: readonly State[]): Promise<TextSample[]> {
  const { tab, snapshot, canvas } = scene;
  const { nodes, ids } = snapshot;
  const placeholders = await placeholdersOf(scene);
  const read = (from: Snapshot, layers: Layers, index: number): Reading[] =>
    readingOf(from.nodes, layers, index, placeholders.get(from.ids[index] ?? 0));
  const layers = new Layers(nodes, canvas);
  const resting = nodes.flatMap((_, index) => read(snapshot, layers, index));
  const samples = await verified(scene, resting, "rest");
  const looks = new Map(resting.map((reading) => [reading.node, lookOf(reading)]));
  const indexOf = new Map(ids.map((id, index) => [id, index]));

  for (const state of states) {
    const candidates =
      state === "hover" ? resting.map(({ node }) => node) : [...nodes.keys()].filter((at) => takesFocus(nodes[at]));
    const kinds = [...groupBy(candidates, (at) => kindOf(nodes, at)).values()].slice(0, MOST_KINDS);
    const lineages = kinds.map(([first = -1]) => lineage(nodes, first).map((at) => ids[at] ?? 0));
    const changed = await tab.inState(state, lineages, async () => {
      const now = await tab.snapshot(PAINT_PROPERTIES);
      const atRest = (at: number): number => indexOf.get(now.ids[at] ?? 0) ?? -1;
      const forced = new Set(lineages.map(([id]) => id));
      const subjects = [...now.ids.keys()].filter((at) => forced.has(now.ids[at]));
      // Every menu and tooltip is open at once here, as it never is for a user.
      const counts = (at: number): boolean =>
        nodes[atRest(at)]?.visible === true || now.nodes[at]?.tag.startsWith("::") === true;
      const stacked = new Layers(now.nodes, canvas, counts);
      const readings = (state === "focus" ? subjects.flatMap((at) => [at, ...descendants(now.nodes, at)]) : subjects)
        .flatMap((at) => read(now, stacked, at))
        .map((reading) => ({ ...reading, node: atRest(reading.node), groundNode: atRest(reading.groundNode) }))
        .filter((reading) => reading.node !== -1 && lookOf(reading) !== looks.get(reading.node));
      return verified({ ...scene, snapshot: now }, readings, state);
    });
    const alike = new Map(kinds.map((kind) => [kind[0], kind]));
    for (const sample of changed)
      for (const node of alike.get(sample.node) ?? [sample.node]) samples.push({ ...sample, node });
  }
  return samples;
}

function lookOf({ ink, ground, doubt }: Reading): string {
  return `${toHex(ink)} ${toHex(ground)} ${doubt?.kind === "shape" ? undefined : doubt?.cause}`;
}

async function placeholdersOf({ tab, snapshot: { nodes, ids } }: Scene): Promise<Map<number, string>> {
  const empty = ids.filter((_, at) => {
    const { tag = "", visible, attributes = {} } = nodes[at] ?? {};
    return visible && /^(input|textarea)$/.test(tag) && attributes.placeholder?.trim() && !attributes.value;
  });
  return new Map(await Promise.all(empty.map(async (id) => [id, await tab.runOn(id, placeholderColor)] as const)));
}

function readingOf(
  nodes: readonly RenderedNode[],
  layers: Layers,
  index: number,
  placeholder: string | undefined,
): Reading[] {
  const node = nodes[index];
  if (!node?.visible) return [];
  const { tag, attributes, box, style } = node;
  const showsValue =
    tag === "select" ||
    (/^(input|textarea)$/.test(tag) && attributes.value && !TEXTLESS_INPUT.test(attributes.type ?? ""));
  // The browser does not say where a field's text lies, only where the field does.
  const field = {
    x: box.x + 4,
    y: box.y + 4,
    width: box.width - (tag === "select" ? 32 : 8),
    height: Math.min(box.height - 8, 40),
  };
  const lines = showsValue || placeholder ? [field].filter(({ width, height }) => width > 0 && height > 0) : node.lines;
  const color = lines.length > 0 ? parseColor(placeholder ?? style["-webkit-text-fill-color"] ?? "") : undefined;
  if (!color || /^(text|tspan|textpath)$/.test(tag)) return [];
  const composed = lines.flatMap((line) => layers.compose(index, line, color) ?? []);
  const ratio = ({ ink, ground, doubt }: Composed): number => (doubt ? 0 : contrast(ink, ground));
  const [worst] = composed.sort((a, b) => ratio(a) - ratio(b));
  if (!worst || (color.alpha === 0 && worst.doubt?.cause !== "a fill of its own")) return [];
  const paint = { ...color, alpha: color.alpha * node.opacity };
  return [
    {
      ...worst,
      node: index,
      lines,
      placeholder: placeholder !== undefined,
      paint,
      floor: isLargeText(style) ? 3 : 4.5,
    },
  ];
}

/** Whatever is in doubt, and whatever seems to fail, is held against screenshots with its glyphs and without. */
async function verified(
  { tab, view, snapshot }: Scene,
  readings: readonly Reading[],
  state: State,
): Promise<TextSample[]> {
  const needsPixels = ({ doubt, ink, ground, floor, scrolledAway }: Reading): boolean =>
    !scrolledAway && (doubt !== undefined || contrast(ink, ground) < floor);
  const page = tab.held ?? { x: 0, y: 0, width: Math.min(snapshot.width, view.width * 2), height: snapshot.height };
  const seen = new Map<Reading, TextSample | undefined>();
  for (const { part, items } of tiles(
    readings.filter(needsPixels),
    ({ lines: [first = page, ...rest] }) => around(first, rest),
    page,
  )) {
    const drawn = await photograph(tab, part, view);
    await tab.still(NO_GLYPHS);
    const bare = await photograph(tab, part, view);
    await tab.still();
    for (const reading of items) seen.set(reading, fromPixels(reading, state, drawn, bare));
  }
  return readings.flatMap((reading) => {
    if (seen.has(reading)) return seen.get(reading) ?? [];
    const { doubt } = reading;
    return toSample(
      reading,
      state,
      doubt && doubt.kind !== "shape" ? { cause: doubt.cause, range: undefined } : undefined,
    );
  });
}

function toSample(
  { node, placeholder, ink, ground, groundNode }: Reading,
  state: State,
  varies?: TextSample["varies"],
): TextSample {
  return { node, state, placeholder, ink: toHex(ink), ground: toHex(ground), groundNode, ...(varies && { varies }) };
}

/** Undefined when no glyph shows, for a cause that the boxes do not tell. */
function fromPixels(reading: Reading, state: State, drawn: Raster, bare: Raster): TextSample | undefined {
  const { doubt, lines, paint, floor } = reading;
  const grounds = new Map<number, number>();
  let strongest = { drawn: 0, bare: 0, by: 0 };
  for (const line of lines) {
    bare.each(line, (x, y) => {
      const [withGlyph, without] = [drawn.at(x, y), bare.at(x, y)];
      if (withGlyph === without) return;
      grounds.set(without, (grounds.get(without) ?? 0) + 1);
      const by = distance(withGlyph, without);
      if (by > strongest.by) strongest = { drawn: withGlyph, bare: without, by };
    });
  }
  if (grounds.size === 0) {
    if (doubt?.cause === "a fill of its own") return toSample(reading, state, { cause: doubt.cause, range: undefined });
    return (!doubt || doubt.kind === "textured") && toHex(reading.ink) === toHex(reading.ground)
      ? toSample(reading, state)
      : undefined;
  }
  const expected = Number.parseInt(toHex(reading.ground).slice(1), 16);
  const pixels = (wanted: (pixel: number) => boolean): number =>
    [...grounds].reduce((total, [pixel, count]) => total + (wanted(pixel) ? count : 0), 0);
  // An underline, an outline or a border may touch a few glyphs.
  const isAsComposed =
    pixels((pixel) => distance(pixel, expected) > NOISE) <= pixels(() => true) * (doubt?.kind === "patch" ? 0 : 0.15);
  if (isAsComposed && doubt?.kind !== "recoloured" && doubt?.kind !== "textured") return toSample(reading, state);
  // Only the stems of glyphs show the ink undiluted.
  const inkOn = (ground: Color): Color =>
    doubt?.kind === "recoloured" ? toColor(strongest.drawn) : composite(paint, ground);
  const pairs = [...grounds.keys()].map(toColor).map((ground) => ({ ground, ratio: contrast(inkOn(ground), ground) }));
  const [worst = { ground: BLACK, ratio: 1 }] = pairs.sort((a, b) => a.ratio - b.ratio);
  const measured = { ...reading, ground: worst.ground, ink: inkOn(worst.ground) };
  const isDecided = doubt?.kind !== "textured" && worst.ratio >= floor;
  const range = [worst.ratio, pairs.at(-1)?.ratio ?? worst.ratio] as const;
  return toSample(measured, state, isDecided ? undefined : { cause: doubt?.cause ?? "several colours", range });
}
