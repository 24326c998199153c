import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { type Box, boxAt } from "../../semantic/elements/box.ts";
import { markupOf } from "../../semantic/elements/boxes.ts";
import { isDrawnElsewhere } from "../../semantic/elements/elsewhere.ts";
import { groundOf, hasUnseenStyles, isDark } from "../../semantic/elements/ground.ts";
import { inkOf } from "../../semantic/elements/ink.ts";
import { documentOf } from "../../semantic/elements/markup.ts";
import { placementsOf } from "../../semantic/elements/placements.ts";
import { readingOf, themesShowing } from "../../semantic/elements/readings.ts";
import { routeOf } from "../../semantic/elements/routes.ts";
import { colorIn } from "../../semantic/elements/surface.ts";
import { hasText, ownText, subtreeOf } from "../../semantic/elements/text.ts";
import type { Entry } from "../../semantic/graph/entries.ts";
import { describeTheme } from "../../semantic/themes/environments.ts";
import { BLACK, contrast, toHex } from "../../syntax/values/color.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { type BothSides, type Remark, siteOf } from "../detector.ts";
import { formerOf } from "../former.ts";
import { ILLEGIBLE } from "./contrast-doubts.ts";
import { isExempt } from "./contrast-exemptions.ts";

const MOST_INSIDE = 30;

/**
 * Text that nothing colours, from the app's root down, on a ground that the project makes dark. No declaration is to
 * blame, and by itself a component takes such text to be light, so this is said apart.
 */
export function* uncoloredText(analysis: Analysis): Generator<Remark> {
  for (const { scope, boxes } of markupOf(analysis)) {
    const { file, environments, isPage } = scope;
    const dark = environments.find(({ theme }) => theme.name === "dark");
    if (!dark || isPage || isDrawnElsewhere(analysis, file) || isSchemeSetByLibrary(analysis, scope.entry)) continue;
    for (const box of boxes.filter(hasWords)) {
      const themed = box.assuming([], dark);
      const { element, label } = box.is;
      if (!element || !isUncolored(themed) || isExempt(box) || !themesShowing(box).includes(dark)) continue;
      const placed = placementsOf(themed);
      const [color] = placed[0] ? groundOf(placed[0]).colors : [];
      if (!color || !placed.every(isBlackOnDark)) continue;
      const isProved = placed.every((each) => readingOf(each)?.certain && groundOf(each).undecided === undefined);
      const { anchor, start, end } = element;
      yield {
        ...{ file, anchor, start, end },
        subject: "uncolored",
        isWeak: !scope.isComplete,
        verdict: isProved ? "VIOLATION" : "NEEDS_REVIEW",
        violation: `nothing around ${code(label)} colours its text in ${describeTheme(dark.theme)}, so it is ${isProved ? "" : "most likely "}black on ${code(toHex(color))}`,
        remedy: `give it a colour for that theme, or give ${code("body")} one`,
      };
    }
  }
}

/** next-themes gives the root a `color-scheme` unless it is told not to, and the browser's own text is then white. */
const isSchemeSetByLibrary = query(
  (_analysis, entry: Entry): boolean =>
    entry.libraries().has("next-themes") && !entry.package.files.some(({ text }) => text.includes("enableColorScheme")),
);

/** Text whose own light colour for the dark theme this change took away, and that nothing is seen to colour now. */
export function* newlyUncoloredText({ base, head }: BothSides): Generator<Remark> {
  for (const { scope, boxes } of markupOf(head)) {
    const { file } = scope;
    const old = formerOf(base, file);
    if (!old || old.text === file.text || !isProduct(old) || isDrawnElsewhere(head, file)) continue;
    const before = groupBy(
      documentOf(base, old).nodes.map((node) => boxAt(node)),
      likenessOf,
    );
    for (const [likeness, alike] of groupBy(boxes, likenessOf)) {
      const twins = before.get(likeness) ?? [];
      for (const [at, box] of twins.length === alike.length ? alike.entries() : []) {
        const twin = twins[at] as Box;
        const remark = lostColor(inDark(box), inDark(twin)) ?? leakedColor(box, twin);
        if (remark) yield remark;
      }
    }
  }
}

function likenessOf({ is: { element } }: Box): string {
  return [element?.component, element?.tag, element?.text].join("\0");
}

function inDark(box: Box): Box | undefined {
  const dark = themesShowing(box).find(({ theme }) => theme.name === "dark");
  return dark && box.assuming([], dark);
}

function lostColor(box: Box | undefined, twin: Box | undefined): Remark | undefined {
  const lost = twin?.computed("color");
  const color = twin && colorIn(twin, lost?.value);
  const element = box?.is.element;
  if (!box || !element || !lost || !color || !lost.requirements.some(({ kind }) => kind === "theme")) return undefined;
  const isShown =
    subtreeOf(box, MOST_INSIDE).some((each) => hasText(each) && isUncolored(each)) || box.is.tag === "svg";
  const isLost = (placed: Box): boolean => isUncolored(placed) && isDark(groundOf(placed));
  if (!isShown || contrast(color, BLACK) < 4.5 || ![box, ...placementsOf(box)].every(isLost) || isExempt(box))
    return undefined;
  const { anchor, start, end } = element;
  const { utility, value } = lost.declaration;
  return {
    ...{ file: box.scope.file, anchor, start, end },
    subject: "uncolored",
    verdict: "NEEDS_REVIEW",
    violation: `the text of ${code(box.is.label)} was ${code(toHex(color))} in ${describeTheme(box.situation.environment.theme)}, and after this change nothing is seen to colour it`,
    remedy: `restore ${code(utility?.name ?? `color: ${value}`)}, unless a library colours the page's text`,
  };
}

/** The colour that was for the dark theme alone now holds in the light one too, where nothing is seen to be dark. */
function leakedColor(box: Box, twin: Box): Remark | undefined {
  const [declared, dark] = [box.computed("color"), inDark(twin)];
  const meant = dark?.computed("color");
  if (!declared || !dark || !meant || twin.computed("color") || !hasText(box) || declared.value !== meant.value)
    return undefined;
  const readings = [box, ...placementsOf(box)].map(readingOf);
  const [first] = readings;
  if (!first || !readings.every((each) => each && !each.certain && each.ratio < ILLEGIBLE) || isExempt(box))
    return undefined;
  const { utility, value } = meant.declaration;
  return {
    ...siteOf(declared),
    subject: "contrast",
    verdict: "NEEDS_REVIEW",
    violation: `the text of ${code(box.is.label)} was ${code(toHex(first.text))} only in ${describeTheme(dark.situation.environment.theme)}, and after this change it is so on a pale ground too`,
    remedy: `restore ${code(utility?.name ?? `color: ${value}`)} for that theme alone`,
  };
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
