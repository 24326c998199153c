import { lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { type Color, colorOf, composite, deltaE, toHex } from "../../../syntax/values/color.ts";
import { flatten, partsOf } from "../../../syntax/values/parts.ts";
import type { Match } from "./matching.ts";
import { numberIn, type Row } from "./rows.ts";
import { both, type Sheet, suspectsIn } from "./sheet.ts";
import { CLEAR } from "./surfaces.ts";

/** The design's, then the page's. */
type Colors = readonly (Color | undefined)[];

export function isSameColor(sheet: Sheet, a: Color, b: Color): boolean {
  const { color, opacity } = sheet.tolerances;
  return Math.abs(a.alpha - b.alpha) <= opacity && (a.alpha === 0 || deltaE(a, b) <= color);
}

function seen(color: Color, { ground, opacity }: Row): Color {
  return composite({ ...color, alpha: color.alpha * opacity }, ground);
}

export function describeColor(color: Color): string {
  return color.alpha === 0 ? "transparent" : toHex(color);
}

/** Colours agree when they are written alike, or come out alike on their grounds. */
export function checkColor(sheet: Sheet, match: Match, check: string, colors: Colors, properties: string[]): void {
  const [drawn, built] = colors;
  if (!drawn || !built) return;
  const [a, b] = [seen(drawn, match.design), seen(built, match.built)];
  const suspects = suspectsIn(match.built, properties, describeColor(drawn)).map((suspect) => ({
    ...suspect,
    ...(suspect.property === "box-shadow" && { wanted: undefined }),
    ...(/^(fill|stroke)$/.test(suspect.property) && { except: /^none$/i }),
    ...(check === "border colour" && { written: suspect.property.replace(/-(top|right|bottom|left)/, "") }),
  }));
  const key = check === "border colour" || match.design.stroke ? "stroke" : "fill";
  const agrees = isSameColor(sheet, drawn, built) || isSameColor(sheet, a, b);
  sheet.check(match, check, [drawn, built].map(describeColor), { agrees, key, suspects, amount: deltaE(a, b) });
}

export function checkOpacity(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  const [drawn, painted] = both(match, ({ ink, surface }) => ink ?? surface?.fill);
  const comesOutAlike =
    drawn && painted && drawn.alpha !== painted.alpha && isSameColor(sheet, seen(drawn, design), seen(painted, built));
  const apart = Math.abs(design.opacity - built.opacity);
  const agrees = apart <= sheet.tolerances.opacity || comesOutAlike === true;
  const fading = (each: Match | undefined): number => (each ? each.built.opacity / each.design.opacity : Infinity);
  // What lies in a faded box is faded by it.
  if (!agrees && Math.abs(fading(sheet.matchOf(sheet.design.parentOf(design))) - fading(match)) < 0.01) return;
  const values = both(match, ({ opacity }) => String(Number(opacity.toFixed(2))));
  const suspects = (agrees ? [] : lineage(sheet.built.nodes, built.node))
    .filter((node) => node === built.node || numberIn(sheet.built.nodes[node]?.style, "opacity") < 1)
    .map((node) => ({ node, property: "opacity", wanted: values[0] }));
  sheet.check(match, "opacity", values, { agrees, suspects, amount: apart * 100 });
}

const ANGLES: Readonly<Record<string, number>> = { top: 0, right: 90, bottom: 180, left: 270 };

function gradientOf(value: string): { kind: string; angle: number; colors: Color[]; stops: number[] } {
  const parts = flatten(partsOf(value));
  const towards = /\(to ([a-z ]+?)( in |,)/.exec(value)?.[1];
  const angle = Number(towards ? ANGLES[towards] : (/\((-?[\d.]+)deg/.exec(value)?.[1] ?? 180));
  const colors = parts.flatMap((part) => colorOf(part) ?? []);
  const written = [...value.matchAll(/(?:rgba?|oklch|oklab|lab|lch|color)\([^()]*\)(?: (-?[\d.]+)%)?/g)];
  const stops = written.map(([, stop], at) => (stop ? Number(stop) : (at * 100) / Math.max(1, written.length - 1)));
  return { kind: /(\w+)-gradient/.exec(value)?.[1] ?? "", angle, colors, stops };
}

export function isSameGradient(sheet: Sheet, drawn: string | undefined, built: string | undefined): boolean {
  if (!drawn || !built) return drawn === built;
  const [a, b] = [gradientOf(drawn), gradientOf(built)];
  // A corner's angle depends on the box.
  const turn = a.kind === "linear" ? (((a.angle - b.angle) % 360) + 360) % 360 || 0 : 0;
  const isReversed = Math.abs(turn - 180) <= 2;
  const isSameStop = (color: Color, at: number): boolean => {
    const other = isReversed ? b.colors.length - 1 - at : at;
    const stop = isReversed ? 100 - (b.stops[other] ?? 0) : (b.stops[other] ?? 0);
    return isSameColor(sheet, color, b.colors[other] ?? CLEAR) && Math.abs((a.stops[at] ?? 0) - stop) <= 2;
  };
  const isAligned = isReversed || Math.min(turn, 360 - turn) <= 2;
  return a.kind === b.kind && isAligned && a.colors.length === b.colors.length && a.colors.every(isSameStop);
}

/** The colour of the screen itself. A frame with no fill says nothing of it. */
export function checkBackdrop(sheet: Sheet): void {
  const [drawn, built] = [sheet.design.inventory.backdrop, sheet.built.inventory.backdrop];
  if (sheet.design.nodes.some(({ attributes }) => attributes["data-unknown"]?.includes("backdrop"))) return;
  const isSame =
    drawn.gradient || built.gradient
      ? isSameGradient(sheet, drawn.gradient, built.gradient)
      : isSameColor(sheet, drawn.color, built.color);
  if (isSame || sheet.matches.some(({ design }) => design.isOptional && design.kind === "container")) return;
  const [wanted = "", measured = ""] = [drawn, built].map(({ gradient, color }) => gradient ?? toHex(color));
  const property = built.gradient ? "background-image" : "background-color";
  const suspects = built.nodes.map((node) => ({ node, property, written: "background", wanted }));
  const violation = `the background of the screen is ${code(measured)}, and the design says ${code(wanted)}`;
  const more = { node: built.nodes[0] ?? 0, suspects, amount: deltaE(drawn.color, built.color) };
  sheet.report({}, "screen background", violation, `give the page ${code(`background: ${wanted}`)}`, more);
}
