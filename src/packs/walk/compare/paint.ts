import { code } from "../../../model/message.ts";
import { toHex } from "../../../syntax/values/color.ts";
import { checkColor, checkOpacity, describeColor, isSameColor, isSameGradient, known, suspectsIn } from "./colors.ts";
import type { Match } from "./matching.ts";
import { strokeProperty } from "./presence.ts";
import { px, type Row, type Shadow, type Stroke, type Surface } from "./rows.ts";
import type { Sheet } from "./sheet.ts";
import { CORNERS, SIDES } from "./surfaces.ts";

function checkBorder(sheet: Sheet, match: Match, drawn: Surface, built: Surface): void {
  const isSame = (a: Stroke | undefined, b: Stroke | undefined): boolean =>
    a && b
      ? Math.abs(a.width - b.width) <= sheet.tolerances.fine &&
        a.style === b.style &&
        isSameColor(sheet, a.color, b.color)
      : a === b;
  const at = Math.max(
    0,
    SIDES.findIndex((_, side) => !isSame(drawn.strokes[side], built.strokes[side])),
  );
  // A border in the colour of the fill cannot be seen.
  const [a, b] = [drawn, built].map(({ strokes: { [at]: stroke }, fill }) =>
    stroke && !(fill.alpha === 1 && isSameColor(sheet, stroke.color, fill)) ? stroke : undefined,
  );
  const property = (part: string): string => strokeProperty({ ...match.built, stroke: b }, part);
  const [design, measured] = [a, b].map((stroke) =>
    stroke ? `${px(stroke.width)} ${stroke.style} ${toHex(stroke.color)}` : "none",
  );
  const isAlike = a && b ? Math.abs(a.width - b.width) <= sheet.tolerances.fine && a.style === b.style : a === b;
  const suspects = (b ? [property(a?.style === b.style ? "width" : "style")] : ["border-top-style"]).flatMap((each) =>
    suspectsIn(match.built, each, b?.source === "box-shadow" ? undefined : design).map((suspect) => ({
      ...suspect,
      written: b?.source === "outline" ? "outline" : "border",
    })),
  );
  sheet.check(
    match,
    { check: "border", design: known(sheet, match.design, "stroke", design ?? ""), measured, agrees: isAlike },
    { suspects, amount: Math.abs((a?.width ?? 0) - (b?.width ?? 0)) },
  );
  if (a && b && isAlike) checkColor(sheet, match, "border colour", [a.color, b.color], [property("color")], "stroke");
}

function shapeOf({ box }: Row, radii: readonly number[]): string {
  const isRound = radii.every((radius) => radius >= Math.min(box.width, box.height) / 2 - 0.5);
  if (isRound) return Math.abs(box.width - box.height) <= 1 ? "circle" : "pill";
  return new Set(radii).size === 1 ? px(radii[0] ?? 0) : radii.map(px).join(" ");
}

function checkCorners(sheet: Sheet, match: Match, drawn: Surface, built: Surface): void {
  const [design, measured] = [shapeOf(match.design, drawn.radii), shapeOf(match.built, built.radii)];
  const offs = drawn.radii.map((radius, at) => Math.abs(radius - (built.radii[at] ?? 0)));
  const amount = Math.max(...offs);
  const isRound = (shape: string): boolean => !shape.includes("px");
  // A pill that was made higher keeps its radius, and that is its height's finding.
  const agrees = amount <= sheet.tolerances.length || (isRound(design) && isRound(measured));
  const wanted = design === "circle" ? "50%" : design === "pill" ? "9999px" : design;
  const suspects = suspectsIn(match.built, `border-${CORNERS[offs.indexOf(amount)]}-radius`, wanted).map((each) => ({
    ...each,
    written: "border-radius",
  }));
  const check = isRound(design) || isRound(measured) ? "shape" : "corner radius";
  sheet.check(
    match,
    { check, design, measured, agrees },
    { suspects, amount, remedy: `give it ${code(`border-radius: ${wanted}`)}` },
  );
}

function describeShadows(shadows: readonly Shadow[]): string {
  const each = shadows.map(
    ({ inset, lengths, color }) =>
      `${inset ? "inset " : ""}${lengths.map((length) => (length ? px(length) : "0")).join(" ")} ${toHex(color)}`,
  );
  return each.join(", ") || "none";
}

export function checkShadows(
  sheet: Sheet,
  match: Match,
  drawn: readonly Shadow[],
  built: readonly Shadow[],
  property: string,
): void {
  const isSame = (a: Shadow, b: Shadow): boolean =>
    a.inset === b.inset &&
    isSameColor(sheet, a.color, b.color) &&
    a.lengths.every((length, at) => Math.abs(length - (b.lengths[at] ?? 0)) <= sheet.tolerances.length);
  const agrees = drawn.length === built.length && drawn.every((shadow) => built.some((other) => isSame(shadow, other)));
  const design = describeShadows(drawn);
  const entry = {
    check: "shadow",
    design: known(sheet, match.design, "effect", design),
    measured: describeShadows(built),
    agrees,
  };
  sheet.check(match, entry, {
    suspects: suspectsIn(match.built, property, design),
    remedy: `give it ${code(`${property}: ${design}`)}`,
  });
}

function checkBlur(sheet: Sheet, match: Match, property: string, check: string): void {
  const [drawn = 0, built = 0] = [match.design, match.built].map(({ style }) =>
    Number(/blur\(([\d.]+)px/.exec(style[property] ?? "")?.[1] ?? 0),
  );
  if (drawn === 0 && built === 0) return;
  // Design tools give a blur's radius, and CSS half of that. Pages are written with either figure.
  const agrees = built > 0 && [drawn, drawn * 2].some((each) => Math.abs(each - built) <= sheet.tolerances.length);
  const [design, measured] = [drawn, built].map((blur) => (blur ? `blur(${px(blur)})` : "none"));
  sheet.check(match, { check, design, measured, agrees }, { suspects: suspectsIn(match.built, property, design) });
}

function checkDivider(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  const [drawn = 0, measured = 0] = [design, built].map(({ box }) => Math.min(box.width, box.height));
  const size = built.stroke ? strokeProperty(built) : built.box.width > built.box.height ? "height" : "width";
  // Browsers draw no line thinner than a pixel.
  const agrees = Math.abs(Math.max(1, drawn) - Math.max(1, measured)) <= sheet.tolerances.fine;
  const suspects = suspectsIn(built, size, size === "box-shadow" ? undefined : px(drawn));
  sheet.check(
    match,
    { check: "thickness", design: px(drawn), measured: px(measured), agrees },
    { suspects, amount: Math.abs(drawn - measured) },
  );
  const [wanted, line] = [design, built].map(({ stroke }) =>
    /dashed|dotted|double/.test(stroke?.style ?? "") ? stroke?.style : "solid",
  );
  sheet.check(
    match,
    { check: "line style", design: wanted, measured: line, agrees: wanted === line },
    { suspects: suspectsIn(built, strokeProperty(built, "style"), wanted) },
  );
  const [a, b] = [design, built].map(({ ink, surface }) => ink ?? surface?.fill);
  if (a && b)
    checkColor(
      sheet,
      match,
      "colour",
      [a, b],
      [built.stroke ? strokeProperty(built, "color") : "background-color"],
      design.stroke ? "stroke" : "fill",
    );
}

/** Groups 5 to 8: fills, borders, shadows and shapes. */
export function checkPaint(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  if (built.isNative) {
    sheet.fill(design, { check: "look", design: design.kind, measured: undefined, agrees: false });
    return;
  }
  checkOpacity(sheet, match);
  checkBlur(sheet, match, "filter", "blur");
  if (design.kind === "divider" || built.kind === "divider") checkDivider(sheet, match);
  if (!design.surface || !built.surface) return;
  checkBlur(sheet, match, "backdrop-filter", "background blur");
  const [drawn, painted] = [design.surface, built.surface];
  // A plain shape in a design often stands for a picture.
  if (design.kind !== "image" && built.kind !== "image") {
    if (drawn.gradient || painted.gradient) {
      const [wanted = "", measured] = [drawn, painted].map(({ gradient, fill }) => gradient ?? describeColor(fill));
      const suspects = ["background-image", "background-color"].flatMap((property) =>
        suspectsIn(built, property, wanted).map((each) => ({ ...each, written: "background" })),
      );
      sheet.check(
        match,
        {
          check: "gradient",
          design: known(sheet, design, "fill", wanted),
          measured,
          agrees: isSameGradient(sheet, drawn.gradient, painted.gradient),
        },
        { suspects },
      );
    } else checkColor(sheet, match, "background", [drawn.fill, painted.fill], ["background-color"]);
  }
  checkBorder(sheet, match, drawn, painted);
  if (!design.isFaint && !built.isFaint) checkCorners(sheet, match, drawn, painted);
  checkShadows(sheet, match, drawn.shadows, painted.shadows, "box-shadow");
}
