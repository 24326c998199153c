import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Box } from "../../semantic/elements/box.ts";
import { markupOf } from "../../semantic/elements/boxes.ts";
import { isDrawnElsewhere } from "../../semantic/elements/elsewhere.ts";
import { groundOf, hasUnseenStyles, isDark } from "../../semantic/elements/ground.ts";
import { inkOf } from "../../semantic/elements/ink.ts";
import { placementsOf } from "../../semantic/elements/placements.ts";
import { themesShowing } from "../../semantic/elements/readings.ts";
import { routeOf } from "../../semantic/elements/routes.ts";
import { hasText, ownText } from "../../semantic/elements/text.ts";
import { describeTheme } from "../../semantic/themes/environments.ts";
import { toHex } from "../../syntax/values/color.ts";
import type { Remark } from "../detector.ts";
import { isExempt } from "./contrast-exemptions.ts";

/**
 * Text that nothing colours, from the app's root down, on a ground that the project makes dark. Where a stylesheet was
 * not read the model takes such text to be light, so this is said apart, and never blocks.
 */
export function* uncoloredText(analysis: Analysis): Generator<Remark> {
  for (const { scope, boxes } of markupOf(analysis)) {
    const { file, environments, isPage } = scope;
    const dark = environments.find(({ theme }) => theme.name === "dark");
    if (!dark || isPage || isDrawnElsewhere(analysis, file)) continue;
    for (const box of boxes.filter(hasWords)) {
      const themed = box.assuming([], dark);
      const { element, label } = box.is;
      if (!element || !isUncolored(themed) || isExempt(box) || !themesShowing(box).includes(dark)) continue;
      const placed = placementsOf(themed);
      const [color] = placed[0] ? groundOf(placed[0]).colors : [];
      if (!color || inkOf(placed[0] as Box).certain || !placed.every(isBlackOnDark)) continue;
      const { anchor, start, end } = element;
      yield {
        ...{ file, anchor, start, end },
        subject: "uncolored",
        verdict: "NEEDS_REVIEW",
        violation: `nothing around ${code(label)} colours its text in ${describeTheme(dark.theme)}, so it is most likely black on ${code(toHex(color))}`,
        remedy: `give it a colour for that theme, or give ${code("body")} one`,
      };
    }
  }
}

/** An expression in a bare container is as likely markup, with colours of its own. */
function hasWords(box: Box): boolean {
  return hasText(box) && (box.is.tag !== "div" || ownText(box) !== "");
}

function isUncolored(box: Box): boolean {
  const { declared, color, undecided } = inkOf(box);
  return !declared && color !== undefined && undecided === undefined && !box.inherited("color-scheme");
}

function isBlackOnDark(box: Box): boolean {
  const ground = groundOf(box);
  return isUncolored(box) && ground.declared !== undefined && isDark(ground) && isSeenFromRoot(box);
}

/** Every element between the box and the page is known. */
function isSeenFromRoot(box: Box): boolean {
  let top = box;
  for (let at: Box | undefined = box; at && !at.node.isRoot; at = at.parent) {
    if (hasUnseenStyles(at) || !at.standing("color").certain) return false;
    top = at;
  }
  const { analysis, file, isPage } = top.scope;
  return isPage || routeOf(analysis, file)?.kind === "mounted";
}
