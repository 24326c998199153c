import { code } from "../../model/message.ts";
import type { ComputedValue } from "../../semantic/elements/box.ts";
import { luminanceOf } from "../../semantic/elements/ground.ts";
import { readingsInEachTheme } from "../../semantic/elements/readings.ts";
import { subtreeOf } from "../../semantic/elements/text.ts";
import { isDrawing, solePaintOf } from "../../semantic/elements/text-holders.ts";
import { describeTheme } from "../../semantic/themes/environments.ts";
import { colorKey, contrast } from "../../syntax/values/color.ts";
import type { Failure } from "./contrast-failures.ts";
import { passingShadeOf } from "./other-shades.ts";
import { contrastRemedy } from "./pairings.ts";

export function remedyFor(failure: Failure, culprit: ComputedValue, floor: number): string {
  const { box, ground, fixed } = failure;
  if (culprit === ground.veil?.declared)
    return `raise the opacity until the text reaches ${floor}:1, or give it a solid colour`;
  // No colour may be enough under it.
  if (ground.veil && !fixed) return `take the opacity away, and choose a pair that reaches ${floor}:1 without it`;
  if (isDrawing(box) && culprit.declaration.property === "color")
    return `${solePaintOf(box)?.isUnset ? `give it ${code('fill="currentColor"')}` : `write ${code("currentColor")} in its place`}, so that the drawing follows the text around it`;
  if (!fixed) return withoutTransparency(failure, culprit, floor) ?? otherColor(failure, culprit, floor);
  const { utility, value } = culprit.declaration;
  const written = code(utility?.name ?? (culprit.through[0]?.name || culprit.value || value));
  const [stays, moves] = fixed === "text" ? ["text", "background"] : ["background", "text"];
  const theme = describeTheme(box.situation.environment.theme);
  return (culprit.declaration.property === "color") === (fixed === "text")
    ? `the ${moves} follows the theme and ${written} does not: use a ${stays} colour that does, or give it a value for ${theme}`
    : `${written} follows the theme and the ${stays} does not: use a ${moves} colour that reaches ${floor}:1 on it in ${theme} too`;
}

/** It keeps the colour that was chosen, and so whatever theme that follows. */
function withoutTransparency(
  { ink, ground, behind }: Failure,
  culprit: ComputedValue,
  floor: number,
): string | undefined {
  const { color, declared } = ink;
  if (!color || declared !== culprit || ground.veil || contrast({ ...color, alpha: 1 }, behind) < floor)
    return undefined;
  const name = culprit.declaration.utility?.name ?? "";
  const solid = name.replace(/\/[\d.[\]%]+(?=!?$)/, "");
  return solid === name ? undefined : `write ${code(solid)}, or choose another pair that reaches ${floor}:1`;
}

function otherColor(failure: Failure, culprit: ComputedValue, floor: number): string {
  const { box, ink, ground, text, behind, isOfTheme } = failure;
  const shade = passingShadeOf(failure, culprit, floor);
  if (shade) return `write ${code(shade)}, or choose another pair that reaches ${floor}:1`;
  // Other text stands on an ancestor's ground too.
  const isShared = ink.setter?.node !== ground.painter?.node;
  // `text-white` has no other shade, and the fill beside it has.
  const hasOtherText =
    ground.painter &&
    subtreeOf(ground.painter)
      .slice(1)
      .some((inner) => inner.contenders("color").length > 0);
  const partner =
    isShared || hasOtherText ? undefined : [ink, ground].find(({ declared }) => declared !== culprit)?.declared;
  const ofPartner = partner?.file === culprit.file ? passingShadeOf(failure, partner, floor) : undefined;
  if (ofPartner)
    return `write ${code(ofPartner)} for ${code(partner?.declaration.utility?.name ?? "")}, or choose another pair that reaches ${floor}:1`;
  const [isTextInArm, isGroundInArm] = [ink, ground].map(({ declared }) =>
    declared?.requirements.some(({ kind }) => kind === "branch"),
  );
  // The text has to stay readable in the other arm.
  if (isGroundInArm && !isTextInArm)
    return `give the text a colour for this arm that reaches ${floor}:1, or change the arm's background`;
  // A tint for a state is there to differ from the ground at rest, and a paler one would not.
  const isForState = (ground.declared?.match.states.length ?? 0) > 0 && luminanceOf(text) < luminanceOf(behind);
  const own = culprit === ground.declared && !isOfTheme && !isForState ? "ground" : "text";
  const names = { text: "the text", ground: "the background" };
  const remedy = contrastRemedy(text, behind, floor, names, isShared || isOfTheme || isForState ? own : undefined);
  // A literal in a token's place would be the same in every theme.
  const isThemed = readingsInEachTheme(box).some((other) => colorKey(other.behind) !== colorKey(behind));
  return isThemed ? `in ${describeTheme(box.situation.environment.theme)} alone, ${remedy}` : remedy;
}
