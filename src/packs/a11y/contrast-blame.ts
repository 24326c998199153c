import { type Box, boxAt, type ComputedValue } from "../../semantic/elements/box.ts";
import { groundOf, pageUnder } from "../../semantic/elements/ground.ts";
import { isFollowed } from "../../semantic/elements/matches.ts";
import { callersOf } from "../../semantic/elements/placements.ts";
import { LARGE_TEXT_FLOOR, type Reading, readingOf } from "../../semantic/elements/readings.ts";
import { colorKey, composite, contrast } from "../../syntax/values/color.ts";
import type { Half } from "./contrast-doubts.ts";
import { isAsFaint } from "./slack.ts";

/** The half of a pair that is the same here as in a theme where the text can be read. */
export function fixedHalf({ ink, ground }: Reading, usual: Reading): Half | undefined {
  const keysOf = (each: Pick<Reading, "ink" | "ground">): string[] =>
    [each.ink.color, each.ground.colors[0]].map((color) => (color ? colorKey(color) : ""));
  const [[text, behind], [usualText, usualBehind]] = [keysOf({ ink, ground }), keysOf(usual)];
  if (text === usualText) return ink.declared && "text";
  return behind === usualBehind || isFixedWash({ ink, ground }, usual) ? ground.declared && "ground" : undefined;
}

/** A translucent fill that is the same in both themes, without which the text could be read. */
function isFixedWash(
  { ink: { color }, ground: { declared, painter } }: Pick<Reading, "ink" | "ground">,
  usual: Reading,
): boolean {
  if (!color || !painter?.parent || painter.node.isRoot || declared?.value !== usual.ground.declared?.value)
    return false;
  const { colors } = groundOf(painter.parent);
  // In the usual theme such a fill is as a rule a scrim, with a panel on it.
  return (
    painter.situation.environment !== painter.scope.environments[0] &&
    colors.length > 0 &&
    colors.every((under) => contrast(color, under) >= 4.5)
  );
}

export function isReadableUnveiled({ ink, ground }: Pick<Reading, "ink" | "ground">, floor: number): boolean {
  return ground.colors.every((color) => contrast(composite(ink.color ?? color, color), color) >= floor);
}

/** The nearer of the two declarations, or the stronger: a body colour is not to blame for one dark panel. */
export function culpritOf({ box, ink, ground, ratio }: Reading, fixed: Half | undefined): ComputedValue | undefined {
  if (ground.veil && isReadableUnveiled({ ink, ground }, 4.5)) return ground.veil.declared;
  const isWrittenHere = (each: ComputedValue | undefined): boolean => {
    const holder = each === ink.declared ? ink.setter : ground.painter;
    const isOfRecipe = holder?.node.recipes.some(({ chooser }) => chooser === each?.match.caller);
    return !each || !holder || !(isOfRecipe || isFollowed(each.match, holder.node));
  };
  if (!fixed && isForOtherGround({ ink, ground })) return ground.declared;
  if (!fixed && failsAtRestToo({ box, ink, ground, ratio })) return ink.declared;
  const preferred = fixed && (fixed === "text" ? ink : ground).declared;
  if (preferred && isWrittenHere(preferred) && !(fixed === "text" ? ink.setter : ground.painter)?.node.isRoot)
    return preferred;
  const areBothLocal = [ink.setter, ground.painter].every((holder) => holder && !holder.node.isRoot);
  if (areBothLocal && isWrittenHere(ink.declared) !== isWrittenHere(ground.declared))
    return isWrittenHere(ink.declared) ? ink.declared : ground.declared;
  for (let at: Box | undefined = box; at; at = at.parent) {
    const { matches } = at;
    const strengthOf = (each: ComputedValue | undefined): number => (each ? matches.indexOf(each.match) : -1);
    if (at === ink.setter && !(at === ground.painter && strengthOf(ground.declared) > strengthOf(ink.declared)))
      return ink.declared;
    if (at === ground.painter) return ground.declared;
  }
  return ink.declared ?? ground.declared;
}

/**
 * A rule such as `span { color: … }`, or a component that other callers show too, has text that suits the page. That is not
 * to change for one ground.
 */
function isForOtherGround({
  ink: { setter, color, declared },
  ground: { painter },
}: Pick<Reading, "ink" | "ground">): boolean {
  if (!color || !setter?.is.element || !painter || painter.node === setter.node) return false;
  const { analysis, file } = setter.scope;
  const isForEveryTag =
    declared?.block.element === undefined &&
    !declared?.block.scoped &&
    /^[a-z][a-z\d]*$/.test(declared?.match.selector ?? "");
  const isShared = (): boolean =>
    painter.scope.file !== file && callersOf(analysis, file, setter.is.element?.component ?? "").length > 1;
  return (
    pageUnder(painter).colors.some((page) => contrast(composite(color, page), page) >= 4.5) &&
    (isForEveryTag || isShared())
  );
}

/** A state brings only the ground and makes nothing worse, and without it the same text is to blame already. */
function failsAtRestToo({ box, ink, ground, ratio }: Pick<Reading, "box" | "ink" | "ground" | "ratio">): boolean {
  if (!box.is.element || !ground.declared?.match.states.length || ink.setter?.node !== ground.painter?.node)
    return false;
  const { environment, assumed } = box.situation;
  if (!assumed.some(({ kind }) => kind === "state")) return false;
  const rest = readingOf(boxAt(box.node, environment).assuming(assumed.filter(({ kind }) => kind !== "state")));
  if (!rest || rest.ratio >= LARGE_TEXT_FLOOR || rest.ground.declared?.declaration === ground.declared.declaration)
    return false;
  const isNoWorse = ratio >= rest.ratio || isAsFaint({ ratio }, rest);
  return isNoWorse && culpritOf(rest, undefined)?.declaration === ink.declared?.declaration;
}
