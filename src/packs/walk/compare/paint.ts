import { toHex } from "../../../syntax/values/color.ts";
import { checkColor, checkOpacity, describeColor, isSameColor, isSameGradient } from "./colors.ts";
import type { Match } from "./matching.ts";
import { px, type Row, type Shadow, type Stroke, type Surface } from "./rows.ts";
import { both, type Sheet, suspectsIn } from "./sheet.ts";
import { CORNERS, SIDES, strokeProperty } from "./surfaces.ts";

function checkBorder(sheet: Sheet, match: Match, surfaces: readonly [Surface, Surface]): void {
  const isAlike = (a: Stroke | undefined, b: Stroke | undefined): boolean =>
    a && b ? Math.abs(a.width - b.width) <= sheet.tolerances.fine && a.style === b.style : a === b;
  const differs = (side: number): boolean => {
    const [a, b] = surfaces.map(({ strokes }) => strokes[side]);
    return !isAlike(a, b) || (a !== undefined && b !== undefined && !isSameColor(sheet, a.color, b.color));
  };
  const at = [...SIDES.keys()].find(differs) ?? 0;
  // A border in the colour of the fill cannot be seen.
  const [a, b] = surfaces.map(({ strokes: { [at]: stroke }, fill }) =>
    stroke && !(fill.alpha === 1 && isSameColor(sheet, stroke.color, fill)) ? stroke : undefined,
  );
  const values = [a, b].map((stroke) =>
    stroke ? `${px(stroke.width)} ${stroke.style} ${toHex(stroke.color)}` : "none",
  );
  const property = b ? strokeProperty(b, a?.style === b.style ? "width" : "style") : "border-top-style";
  const [written, amount] = [
    b?.source === "outline" ? "outline" : "border",
    Math.abs((a?.width ?? 0) - (b?.width ?? 0)),
  ];
  const wanted = property === "box-shadow" ? undefined : values[0];
  sheet.check(match, "border", values, { agrees: isAlike(a, b), key: "stroke", property, written, wanted, amount });
  if (isAlike(a, b)) checkColor(sheet, match, "border colour", [a?.color, b?.color], [strokeProperty(b, "color")]);
}

function shapeOf({ box, surface }: Row): string {
  const radii = surface?.radii ?? [];
  const isRound = radii.every((radius) => radius >= Math.min(box.width, box.height) / 2 - 0.5);
  if (isRound) return Math.abs(box.width - box.height) <= 1 ? "circle" : "pill";
  return new Set(radii).size === 1 ? px(radii[0] ?? 0) : radii.map(px).join(" ");
}

function checkCorners(sheet: Sheet, match: Match, [drawn, built]: readonly [Surface, Surface]): void {
  const shapes = both(match, shapeOf);
  const offs = drawn.radii.map((radius, at) => Math.abs(radius - (built.radii[at] ?? 0)));
  const [amount, rounds] = [Math.max(...offs), shapes.filter((shape) => !shape.includes("px")).length];
  sheet.check(match, rounds > 0 ? "shape" : "corner radius", shapes, {
    // A pill that was made higher keeps its radius, and that is its height's finding.
    agrees: amount <= sheet.tolerances.length || rounds === 2,
    property: `border-${CORNERS[offs.indexOf(amount)]}-radius`,
    written: "border-radius",
    wanted: shapes[0].replace("circle", "50%").replace("pill", "9999px"),
    amount,
  });
}

function describeShadow({ inset, lengths, color }: Shadow): string {
  return `${inset ? "inset " : ""}${lengths.map((length) => (length ? px(length) : "0")).join(" ")} ${toHex(color)}`;
}

export function checkShadows(sheet: Sheet, match: Match, sides: (readonly Shadow[])[], property: string): void {
  const [drawn = [], built = []] = sides;
  const isSame = (a: Shadow, b: Shadow): boolean =>
    a.inset === b.inset &&
    isSameColor(sheet, a.color, b.color) &&
    a.lengths.every((length, at) => Math.abs(length - (b.lengths[at] ?? 0)) <= sheet.tolerances.length);
  const agrees = drawn.length === built.length && drawn.every((shadow) => built.some((other) => isSame(shadow, other)));
  const values = sides.map((shadows) => shadows.map(describeShadow).join(", ") || "none");
  sheet.check(match, "shadow", values, { agrees, key: "effect", property });
}

function checkBlur(sheet: Sheet, match: Match, property: string, check: string): void {
  const [drawn, built] = both(match, ({ style }) => Number(/blur\(([\d.]+)px/.exec(style[property] ?? "")?.[1] ?? 0));
  // Design tools give a blur's radius, and CSS half of that. Pages are written with either figure.
  const agrees = built > 0 && [drawn, drawn * 2].some((each) => Math.abs(each - built) <= sheet.tolerances.length);
  const values = [drawn, built].map((blur) => (blur ? `blur(${px(blur)})` : "none"));
  if (drawn || built) sheet.check(match, check, values, { agrees, property });
}

function checkDivider(sheet: Sheet, match: Match): void {
  const { stroke, box } = match.built;
  const [drawn, built] = both(match, (row) => Math.min(row.box.width, row.box.height));
  const property = stroke ? strokeProperty(stroke) : box.width > box.height ? "height" : "width";
  // Browsers draw no line thinner than a pixel.
  const amount = Math.abs(Math.max(1, drawn) - Math.max(1, built));
  const [agrees, wanted] = [amount <= sheet.tolerances.fine, property === "box-shadow" ? undefined : px(drawn)];
  sheet.check(match, "thickness", [px(drawn), px(built)], { agrees, property, wanted, amount });
  const lines = both(match, (row) => /dashed|dotted|double/.exec(row.stroke?.style ?? "")?.[0] ?? "solid");
  sheet.check(match, "line style", lines, { property: strokeProperty(stroke, "style") });
  const inks = both(match, ({ ink, surface }) => ink ?? surface?.fill);
  const blamed = stroke ? strokeProperty(stroke, "color") : "background-color";
  checkColor(sheet, match, "colour", inks, [blamed]);
}

function checkFill(sheet: Sheet, match: Match, [drawn, built]: readonly [Surface, Surface]): void {
  const values = [drawn, built].map(({ gradient, fill }) => gradient ?? describeColor(fill));
  const suspects = suspectsIn(match.built, ["background-image", "background-color"], values[0], "background");
  const agrees = isSameGradient(sheet, drawn.gradient, built.gradient);
  if (drawn.gradient || built.gradient) sheet.check(match, "gradient", values, { agrees, key: "fill", suspects });
  else checkColor(sheet, match, "background", [drawn.fill, built.fill], ["background-color"]);
}

/** Groups 5 to 8: fills, borders, shadows and shapes. */
export function checkPaint(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  const kinds = [design.kind, built.kind];
  checkOpacity(sheet, match);
  checkBlur(sheet, match, "filter", "blur");
  if (kinds.includes("divider")) checkDivider(sheet, match);
  if (!design.surface || !built.surface) return;
  const surfaces = [design.surface, built.surface] as const;
  checkBlur(sheet, match, "backdrop-filter", "background blur");
  // A plain shape in a design often stands for a picture.
  if (!kinds.includes("image")) checkFill(sheet, match, surfaces);
  checkBorder(sheet, match, surfaces);
  if (!design.isFaint && !built.isFaint) checkCorners(sheet, match, surfaces);
  checkShadows(sheet, match, [design.surface.shadows, built.surface.shadows], "box-shadow");
}
