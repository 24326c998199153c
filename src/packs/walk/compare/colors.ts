import { code } from "../../../model/message.ts";
import { type Color, colorOf, composite, deltaE, toHex } from "../../../syntax/values/color.ts";
import { flatten, partsOf } from "../../../syntax/values/parts.ts";
import type { Match } from "./matching.ts";
import { numberIn, type Row } from "./rows.ts";
import type { Sheet, Suspect } from "./sheet.ts";
import { CLEAR } from "./surfaces.ts";

export function isSameColor(sheet: Sheet, a: Color, b: Color): boolean {
  const { color, opacity } = sheet.tolerances;
  return Math.abs(a.alpha - b.alpha) <= opacity && (a.alpha === 0 || deltaE(a, b) <= color);
}

/** A design value that could not be resolved leaves its cell blank. */
export function known(sheet: Sheet, row: Row, key: string, value: string): string | undefined {
  return sheet.design.attribute(row, "data-unknown")?.split(" ").includes(key) ? undefined : value;
}

export function suspectsIn({ nodes }: Row, property: string, wanted?: string): Suspect[] {
  return nodes.map((node) => ({ node, property, wanted }));
}

function seen(color: Color, { ground, opacity }: Row): Color {
  return composite({ ...color, alpha: color.alpha * opacity }, ground);
}

export function describeColor(color: Color): string {
  return color.alpha === 0 ? "transparent" : toHex(color);
}

/** Colours agree when they are written alike, or come out alike on their grounds. */
export function checkColor(
  sheet: Sheet,
  match: Match,
  check: string,
  [drawn, built]: readonly [Color, Color],
  properties: readonly string[],
  key = "fill",
): void {
  const agrees =
    isSameColor(sheet, drawn, built) || isSameColor(sheet, seen(drawn, match.design), seen(built, match.built));
  const suspects = properties.flatMap((property) =>
    suspectsIn(match.built, property, property === "box-shadow" ? undefined : describeColor(drawn)).map((suspect) =>
      /^(fill|stroke)$/.test(property) ? { ...suspect, except: /^none$/i } : suspect,
    ),
  );
  const entry = {
    check,
    design: known(sheet, match.design, key, describeColor(drawn)),
    measured: describeColor(built),
    agrees,
  };
  sheet.check(match, entry, {
    suspects,
    amount: agrees ? 0 : deltaE(seen(drawn, match.design), seen(built, match.built)),
  });
}

export function checkOpacity(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  const [drawn, painted] = [design, built].map(({ ink, surface }) => ink ?? surface?.fill);
  const comesOutAlike =
    drawn && painted && drawn.alpha !== painted.alpha && isSameColor(sheet, seen(drawn, design), seen(painted, built));
  const agrees = Math.abs(design.opacity - built.opacity) <= sheet.tolerances.opacity || comesOutAlike === true;
  const holder = sheet.matchOf(sheet.design.parentOf(design));
  // What lies in a faded box is faded by it.
  if (
    !agrees &&
    holder &&
    Math.abs(holder.built.opacity / holder.design.opacity - built.opacity / design.opacity) < 0.01
  )
    return;
  const [wanted, measured] = [design.opacity, built.opacity].map((value) => String(Number(value.toFixed(2))));
  const suspects: Suspect[] = [];
  for (let node = built.node; node !== -1 && !agrees; node = sheet.built.nodes[node]?.parent ?? -1)
    if (node === built.node || numberIn(sheet.built.nodes[node]?.style, "opacity") < 1)
      suspects.push({ node, property: "opacity", wanted });
  sheet.check(
    match,
    { check: "opacity", design: wanted, measured, agrees },
    { suspects, amount: Math.abs(design.opacity - built.opacity) * 100 },
  );
}

const ANGLES: Readonly<Record<string, number>> = { top: 0, right: 90, bottom: 180, left: 270 };

function gradientOf(value: string): {
  kind: string;
  angle: number | undefined;
  colors: Color[];
  stops: (number | undefined)[];
} {
  const parts = flatten(partsOf(value));
  const towards = /\(to ([a-z ]+?)( in |,)/.exec(value)?.[1];
  const angle = towards ? ANGLES[towards] : Number(/\((-?[\d.]+)deg/.exec(value)?.[1] ?? 180);
  const colors = parts.flatMap((part) => colorOf(part) ?? []);
  const written = [...value.matchAll(/(?:rgba?|oklch|oklab|lab|lch|color)\([^()]*\)(?: (-?[\d.]+)%)?/g)].map(
    ([, stop]) => stop,
  );
  const stops = written.map((stop, at) => (stop ? Number(stop) : (at * 100) / Math.max(1, written.length - 1)));
  return { kind: /(\w+)-gradient/.exec(value)?.[1] ?? "", angle, colors, stops };
}

export function isSameGradient(sheet: Sheet, drawn: string | undefined, built: string | undefined): boolean {
  if (!drawn || !built) return drawn === built;
  const [a, b] = [gradientOf(drawn), gradientOf(built)];
  // A corner's angle depends on the box.
  const turn =
    a.kind !== "linear" || a.angle === undefined || b.angle === undefined
      ? 0
      : (((a.angle - b.angle) % 360) + 360) % 360;
  const isReversed = Math.abs(turn - 180) <= 2;
  const [colors, stops] = isReversed
    ? [b.colors.toReversed(), b.stops.toReversed().map((stop) => 100 - (stop ?? 0))]
    : [b.colors, b.stops];
  return (
    a.kind === b.kind &&
    (isReversed || Math.min(turn, 360 - turn) <= 2) &&
    a.colors.length === colors.length &&
    a.colors.every(
      (color, at) =>
        isSameColor(sheet, color, colors[at] ?? CLEAR) && Math.abs((a.stops[at] ?? 0) - (stops[at] ?? 0)) <= 2,
    )
  );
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
  sheet.differences.push({
    kind: "deviation",
    check: "screen background",
    design: [],
    built: [],
    node: built.nodes[0] ?? 0,
    suspects: built.nodes.map((node) => ({
      node,
      property: built.gradient ? "background-image" : "background-color",
      written: "background",
      wanted,
    })),
    amount: deltaE(drawn.color, built.color),
    violation: `the background of the screen is ${code(measured)}, and the design says ${code(wanted)}`,
    remedy: `give the page ${code(`background: ${wanted}`)}`,
  });
}
