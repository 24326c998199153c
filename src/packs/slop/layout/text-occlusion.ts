import type { Rect } from "../../../model/capture.ts";
import { append } from "../../../model/collections.ts";
import { areaOf, intersection } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { parseColor } from "../../../syntax/values/color.ts";
import { defineDetector } from "../../detector.ts";
import { bottomOf, type Drawn, fillAlpha, renderedTell, type Spot } from "../rendered-page.ts";

interface Cover {
  readonly node: Drawn;
  readonly rect: Rect;
  readonly isText: boolean;
}

const [UNDER_BOX, UNDER_TEXT] = [0.3, 0.45];
/** Covers are filed by bands of the page this tall, so that a text meets only those near it. */
const BAND = 200;
const MOST_IN_BAND = 500;

export default defineDetector(
  renderedTell({
    name: "text-occlusion",
    summary: "reports text that lies under an opaque box or under other text",
    *find(nodes: readonly Drawn[]): Generator<Spot> {
      const shown = nodes.filter(({ visible, opacity, floats }) => visible && opacity >= 0.9 && !floats);
      const texts = shown.filter(
        ({ text, lines, attributes }) =>
          lines.length > 0 && /[\p{L}\p{N}]{2}/u.test(text) && attributes["aria-hidden"] !== "true",
      );
      const bands = new Map<number, Cover[]>();
      const covers = [
        ...shown
          .filter((node) => fillAlpha(node) >= 0.9)
          .map((node) => ({ node, rect: intersection(node.box, node.clip), isText: false })),
        ...texts
          .filter(({ style }) => (parseColor(style.color ?? "")?.alpha ?? 1) >= 0.5)
          .flatMap((node) => node.lines.map((line) => ({ node, rect: inked(line), isText: true }))),
      ];
      for (const cover of covers)
        for (let band = bandOf(cover.rect.y); band <= bandOf(bottomOf(cover.rect)); band += 1)
          append(bands, band, cover);
      for (const node of texts) {
        const lines = node.lines.map(inked);
        const covered = new Map<Drawn, { area: number; isText: boolean }>();
        for (const line of lines) {
          for (const { node: other, rect, isText } of bands.get(bandOf(line.y))?.slice(0, MOST_IN_BAND) ?? []) {
            const area = isOver(other, node, isText) ? areaOf(intersection(line, rect)) : 0;
            const before = covered.get(other);
            if (area > 0 && (before?.isText ?? isText) === isText)
              covered.set(other, { area: area + (before?.area ?? 0), isText });
          }
        }
        const whole = lines.reduce((total, line) => total + areaOf(line), 0);
        const [, worst] =
          [...covered].find(([, { area, isText }]) => area >= whole * (isText ? UNDER_TEXT : UNDER_BOX)) ?? [];
        // What is covered altogether is a slide or the back of a card, and is meant to be.
        if (!worst || (!worst.isText && worst.area >= whole * 0.99)) continue;
        yield {
          node: node.index,
          violation: `${Math.min(100, Math.round((worst.area / whole) * 100))}% of ${code(node.text, 40)} lies under ${worst.isText ? "other text" : "an opaque box"}`,
          remedy: "give each its own room",
        };
      }
    },
  }),
);

function bandOf(y: number): number {
  return Math.floor(Math.min(y, 1e6) / BAND);
}

/** A line's box is taller than its letters, and those of tightly set lines overlap. */
function inked({ x, y, width, height }: Rect): Rect {
  return { x, y: y + height * 0.25, width, height: height * 0.5 };
}

function isOver(other: Drawn, node: Drawn, isText: boolean): boolean {
  // The same words twice are an outline or a shadow.
  if (other === node || other.text === node.text) return false;
  return (
    other.paintOrder > node.paintOrder || (isText && other.paintOrder === node.paintOrder && other.index > node.index)
  );
}
