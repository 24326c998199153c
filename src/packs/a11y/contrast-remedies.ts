import { code } from "../../model/message.ts";
import type { ComputedValue } from "../../semantic/elements/box.ts";
import { isFocusableTag } from "../../semantic/elements/focus.ts";
import { luminanceOf } from "../../semantic/elements/ground.ts";
import { readingsInEachTheme } from "../../semantic/elements/readings.ts";
import { colorIn } from "../../semantic/elements/surface.ts";
import { subtreeOf } from "../../semantic/elements/text.ts";
import { isDrawing, solePaintOf } from "../../semantic/elements/text-holders.ts";
import { styledClasses } from "../../semantic/tailwind/class-uses.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { describeTheme } from "../../semantic/themes/environments.ts";
import { colorKey, contrast, deltaE, toHex } from "../../syntax/values/color.ts";
import { type Mend, mendContrast } from "../../syntax/values/legible.ts";
import { type Trial, trialOf } from "./class-trials.ts";
import { definitionsOf } from "./contrast-changes.ts";
import type { Failure } from "./contrast-failures.ts";
import { movedShadesOf, passingShadeOf } from "./other-shades.ts";
import { contrastRemedy } from "./pairings.ts";
import { partnerFor } from "./partner-classes.ts";
import { invertedProseFor, themedClassesFor } from "./themed-classes.ts";
import { usualClassesFor } from "./usual-classes.ts";

/** As a colour difference. */
const SLIGHT = 5;

export function remedyFor(failure: Failure, culprit: ComputedValue, floor: number): string {
  const { box, ground, fixed } = failure;
  const dead = deadGroundOf(failure);
  if (dead) return `mend ${code(dead)}, which makes no CSS and so paints no ground`;
  if (ground.painter && !ground.declared) return "give it a background too, in place of the browser's own";
  if (!failure.ink.declared && isFocusableTag(box.is.tag))
    return "give it a text colour too, in place of the browser's own";
  if (culprit === ground.veil?.declared)
    return `raise the opacity until the text reaches ${floor}:1, or give it a solid colour`;
  // No colour may be enough under it.
  if (ground.veil && !fixed) return `take the opacity away, and choose a pair that reaches ${floor}:1 without it`;
  if (isDrawing(box) && culprit.declaration.property === "color")
    return `${solePaintOf(box)?.isUnset ? `give it ${code('fill="currentColor"')}` : `write ${code("currentColor")} in its place`}, so that the drawing follows the text around it`;
  const isAtFixedHalf = /^(color|fill|stroke)$/.test(culprit.declaration.property) === (fixed === "text");
  // A colour that is written for this theme is no oversight of it.
  if (!fixed || (isAtFixedHalf && culprit.requirements.some(({ kind }) => kind === "theme")))
    return withoutTransparency(failure, culprit, floor) ?? otherColor(failure, culprit, floor);
  const { utility, value } = culprit.declaration;
  const written = code(utility?.name ?? (culprit.through[0]?.name || culprit.value || value));
  const [stays, moves] = fixed === "text" ? ["text", "background"] : ["background", "text"];
  const theme = describeTheme(box.situation.environment.theme);
  if (!isAtFixedHalf)
    return `${written} follows the theme and the ${stays} does not: use a ${moves} colour that reaches ${floor}:1 on it in ${theme} too`;
  const trial = trialOf(failure, culprit, floor);
  const classes =
    invertedProseFor(failure, culprit) ??
    (trial &&
      (themedClassesFor(trial, failure, true) ?? usualClassesFor(trial, failure) ?? partnerFor(trial, failure)));
  return `the ${moves} follows the theme and ${written} does not: ${classes ?? `use a ${stays} colour that does, or ${textInTheme(failure, floor)}`}`;
}

/** The colour that the text needs in the failing theme: on a ground that stays, the one that it has in another. */
function textInTheme({ box, text, behind }: Failure, floor: number): string {
  const kept = readingsInEachTheme(box).find(
    (each) => contrast(each.text, behind) >= floor && each.ratio >= floor,
  )?.text;
  const color = kept ?? mendContrast(text, behind, floor, "text")?.color ?? text;
  return `make the text ${code(toHex(color))} in ${describeTheme(box.situation.environment.theme)}`;
}

/** The class that was meant to paint the ground of the element that colours the text. */
function deadGroundOf({ ink: { setter } }: Failure): string | undefined {
  if (!setter || setter.computed("background-color")) return undefined;
  const { analysis, file } = setter.scope;
  const setups = setupsOf(analysis, file);
  const isDead = (name: string): boolean =>
    !styledClasses(analysis).has(name) && setups.every(({ utilities }) => !utilities.makesCss(name));
  return setups.length > 0 ? setter.is.classes.find((name) => name.startsWith("bg-") && isDead(name)) : undefined;
}

/** For a finding that stands at a token, where no class is written. */
export function remedyAtToken(failure: Failure, token: string, floor: number): string {
  const { box, ink, text, behind, fixed } = failure;
  const theme = describeTheme(box.situation.environment.theme);
  if (fixed) return `give ${code(token)} a value for ${theme} on which the text can be read`;
  const isInk = ink.declared && definitionsOf(ink.declared, box.scope.analysis).some(({ name }) => name === token);
  const remedy = contrastRemedy(text, behind, floor, (mend) => tokenFor(failure, mend), isInk ? "text" : "ground");
  return inOneTheme(failure, remedy, floor);
}

/** A literal in a token's place would be the same in every theme. */
function inOneTheme({ box, text, behind }: Failure, remedy: string, floor: number): string {
  const { environment } = box.situation;
  const others = readingsInEachTheme(box).filter(
    (other) => colorKey(other.behind) !== colorKey(behind) || colorKey(other.text) !== colorKey(text),
  );
  const also = others.find(({ ratio, box: { situation } }) => ratio < floor && situation.environment !== environment);
  if (also)
    return `in ${describeTheme(environment.theme)}, ${remedy}; ${describeTheme(also.box.situation.environment.theme)} needs another pair too`;
  return others.length > 0 ? `in ${describeTheme(environment.theme)} alone, ${remedy}` : remedy;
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

/** `named` is the class, where the finding does not stand at it. */
function otherShade(trial: Trial, failure: Failure, named?: string): string | undefined {
  const [from, to] = movedShadesOf(trial) ?? [named, passingShadeOf(trial, failure)];
  return to && `write ${code(to)}${from ? ` for ${code(from)}` : ""}`;
}

function otherColor(failure: Failure, culprit: ComputedValue, floor: number): string {
  const { ink, ground, text, behind, isOfTheme } = failure;
  const trial = trialOf(failure, culprit, floor);
  const classes =
    trial && (otherShade(trial, failure) ?? themedClassesFor(trial, failure, false) ?? partnerFor(trial, failure));
  if (classes) return `${classes}, or choose another pair that reaches ${floor}:1`;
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
  const second = partner?.file === culprit.file ? trialOf(failure, partner, floor) : undefined;
  const ofPartner = second && otherShade(second, failure, second.name);
  if (ofPartner) return `${ofPartner}, or choose another pair that reaches ${floor}:1`;
  // A text's token is read as text alone, and a ground's has to stay apart from the grounds around it.
  const ofText = mendContrast(text, behind, floor, "text");
  const isTextMended = ofText?.part === "text" && tokenFor(failure, ofText) !== undefined;
  const usual = trial && !isTextMended ? usualClassesFor(trial, failure) : undefined;
  if (usual) return `${usual}, or choose another pair that reaches ${floor}:1`;
  const [isTextInArm, isGroundInArm] = [ink, ground].map(({ declared }) =>
    declared?.requirements.some(({ kind }) => kind === "branch"),
  );
  // The text has to stay readable in the other arm.
  if (isGroundInArm && !isTextInArm && !isTextMended)
    return `give the text a colour for this arm that reaches ${floor}:1, or change the arm's background`;
  // A tint for a state is there to differ from the ground at rest, and a paler one would not.
  const isForState = (ground.declared?.match.states.length ?? 0) > 0 && luminanceOf(text) < luminanceOf(behind);
  const own = culprit === ground.declared && !isOfTheme && !isForState ? "ground" : "text";
  const isOfTwoFiles = ink.declared?.file !== ground.declared?.file;
  const nameOf = (mend: Mend): string | undefined => tokenFor(failure, mend);
  const remedy = contrastRemedy(
    text,
    behind,
    floor,
    nameOf,
    isTextMended ? "text" : isShared || isOfTheme || isForState || isOfTwoFiles ? own : undefined,
  );
  return inOneTheme(failure, remedy, floor);
}

/** The token that gives a half its whole colour. It has other uses, so it is named only for a change that they would not notice. */
function tokenFor({ box, ink, ground }: Failure, { part, color }: Mend): string | undefined {
  const { declared } = part === "text" ? ink : ground;
  const now = colorIn(box, declared?.value);
  if (!declared || now?.alpha !== 1 || deltaE(now, color) > SLIGHT) return undefined;
  const own = definitionsOf(declared, box.scope.analysis).filter(({ file }) => file.role === "judged");
  // A config's colour as a rule only reads the variable.
  const token = own.find(({ name }) => name.startsWith("--")) ?? own[0];
  return token && `the token ${code(token.name)}`;
}
