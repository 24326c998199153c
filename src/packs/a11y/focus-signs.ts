import { append } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { lastOf } from "../../semantic/declarations.ts";
import type { Box } from "../../semantic/elements/box.ts";
import { hasCaret, isOnFocus } from "../../semantic/elements/focus.ts";
import { hasUnreadStyles } from "../../semantic/elements/ground.ts";
import type { Match } from "../../semantic/elements/matches.ts";
import { isStyledClass } from "../../semantic/elements/rule-index.ts";
import { borderedSides } from "../../semantic/elements/surface.ts";
import { subtreeOf } from "../../semantic/elements/text.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { classesOf } from "../../semantic/tailwind/class-uses.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { namesOfPart } from "./focus-reach.ts";

/** Script keeps such classes and attributes in step with focus. */
const FOCUS_HANDLER = /^(on:?|@|v-on:|x-on:|\(|while)focus(in)?(\W|$)/;
/** Angular Material lays a tint over a button that has focus. */
const MATERIAL_BUTTON = /^mat-?[a-z-]*(button|fab)$/;
const FOCUS_INSIDE = /focus-within:|has-\[?:?focus/;
const BY_FOCUS_ATTRIBUTE = /data-\[?focus/;
const MOST_INSIDE = 10;
const ROVING_STATE = /\[(data|aria)-(selected|highlighted)/;
const RING_CLASS = /^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/;
const FIELD_NAME = /(input|textarea)(__control|[-_]+field)?$/i;
const NO_CARET = /checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;

/** `field` for `field__input`, `field-wrapper` and `field--focused`. */
function stemOf(name: string): string {
  return name.replace(/(?<=.)[-_].*/, "");
}

function doesMoreThanRemove({ declarations }: Block): boolean {
  return declarations.some(({ property, value }) => !(property.startsWith("outline") && /^(none|0)/.test(value)));
}

/** The rules that speak of focus and do more than remove an outline, by the stem of each class in them. */
const focusRulesByStem = query(({ files }: Analysis): ReadonlyMap<string, readonly Block[]> => {
  const byStem = new Map<string, Block[]>();
  for (const block of files.filter(isProduct).flatMap(({ facts }) => facts.blocks)) {
    if (!doesMoreThanRemove(block)) continue;
    for (const selector of block.selectors.filter((each) => /focus/i.test(each)))
      for (const name of selector.match(/(?<=\.)[\w-]+/g) ?? []) append(byStem, stemOf(name), block);
  }
  return byStem;
});

/** It has classes or styles that were not worked out, or its parent has in a file that styles by the focus inside. */
export function mayShowUnseen(box: Box): boolean {
  const { node, scope } = box;
  const isWrapped = node.parent?.hasOpenList === true && FOCUS_INSIDE.test(scope.file.text);
  return node.hasUnknownClasses || node.hasOpenList || hasUnreadStyles(box) || isWrapped;
}

/** Something speaks of its focus by means that the cascade does not reveal: a class or a wrapper that no markup shows, or a script. */
export function seemsToShowOtherwise(box: Box, match: Match): boolean {
  const { node, is, scope, matches } = box;
  if (ROVING_STATE.test(match.selector) || wrappedForFocus(scope.analysis, match.file).has(match.selector)) return true;
  if (subtreeOf(box, MOST_INSIDE).some((each) => each.is.classes.some((name) => BY_FOCUS_ATTRIBUTE.test(name))))
    return true;
  if (Object.keys(node.attributes).some((name) => FOCUS_HANDLER.test(name))) return true;
  if (Object.keys(node.attributes).some((name) => MATERIAL_BUTTON.test(name)) || hasRingOfFormsPlugin(box)) return true;
  if (paintedByFocusClass(scope.analysis, match.file).has(atRest(match.selector))) return true;
  if (!is.element && showingInside(scope.analysis, match.file).has(atRest(match.selector))) return true;
  const written = match.alternative.compounds.flatMap(({ keys }) =>
    keys.filter((key) => key.startsWith(".")).map((key) => key.slice(1)),
  );
  const weighed = new Set(matches.filter(isOnFocus).map(({ block }) => block));
  // Beside `.option:focus`, `.option.focused` stands for the same state, and what the rule paints shows it.
  const ways = new Set(match.block.selectors.map((each) => /:focus|focus/i.exec(each)?.[0].toLowerCase()));
  if (ways.size === 2 && !ways.has(undefined) && lastOf(match.block, /^(box-shadow|border|background)/)) return true;
  // A wrapper that this file's own markup has was weighed already.
  const own = new Set(is.element && scope.file.facts.moduleKeys.map(({ name }) => kebab(name)));
  const isElsewhere = (block: Block): boolean =>
    !weighed.has(block) && !classesOf(block.selectors).some((name) => own.has(kebab(name)));
  if (componentRulesFor(scope.analysis, match).some(isElsewhere)) return true;
  // A class whose one job is the ring may come from a plugin, or be on an element that no markup shows.
  if (is.classes.some((name) => RING_CLASS.test(name) && !isStyledClass(scope.analysis, scope.file, name))) return true;
  const stems = is.element
    ? is.classes.map(stemOf)
    : [...written.map(stemOf), ...(written.length > 0 ? ["focus"] : [])];
  // What a script inserts its markup in is not known.
  const isInContainer = (selector: string): boolean =>
    scope.file.format.reader === "script" && is.element?.component === "" && / \S*:focus\S*$/.test(selector);
  // A seen element's classes are all known, so only a wrapper or a class that script adds is left.
  const mayReach = ({ selectors }: Block): boolean =>
    !is.element || selectors.some((each) => /focus-within|[^:]focus+ed|[.-]focus\b/.test(each) || isInContainer(each));
  return stems.some((stem) =>
    focusRulesByStem(scope.analysis)
      .get(stem)
      ?.some((block) => !weighed.has(block) && mayReach(block)),
  );
}

/** The base styles of Tailwind's forms plugin give each control a ring, which only a ring or a shadow of its own replaces. */
function hasRingOfFormsPlugin(box: Box): boolean {
  const { analysis, file } = box.scope;
  if (!/^(input|select|textarea)$/.test(box.is.tag)) return false;
  const isLoaded = setupsOf(analysis, file).some(({ utilities, file: sheet, config }) => {
    const isByClass = [sheet, config].some((each) => /\bstrategy: ["']?class/.test(each?.text ?? ""));
    return utilities.makesCss(utilities.classOf("form-select")) && !isByClass;
  });
  const isReplaced =
    box.contenders("--tw-ring-shadow").length > 0 ||
    box.contenders("--tw-ring-color").some(({ declaration }) => declaration.value === "transparent") ||
    box.contenders("box-shadow").some(({ declaration }) => !declaration.value.includes("--tw-ring-shadow"));
  return isLoaded && !isReplaced;
}

/** A component may show focus on its host or on a wrapper, by rules for markup that is put together elsewhere. */
function componentRulesFor(analysis: Analysis, { file, block }: Match): Block[] {
  // The sheets of one shadow root are listed together by whoever imports them.
  const isShadow =
    block.written === "template" &&
    (file.text.includes(":host") || file.facts.imports.some(({ specifier }) => /^lit(-element)?$/.test(specifier)));
  const sheets = isShadow
    ? [file, ...(importersIn(analysis).get(file) ?? [])]
    : block.scoped && file.format.reader === "styles"
      ? [file]
      : [];
  return sheets.flatMap((sheet) => aroundFocusIn(analysis, sheet));
}

const aroundFocusIn = query((_analysis, { facts }: SourceFile): readonly Block[] =>
  facts.blocks.filter(
    (block) =>
      doesMoreThanRemove(block) &&
      block.selectors.some((each) => /:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(each)),
  ),
);

/** The selectors under which a file styles something inside an element when that has focus. */
const showingInside = query((_analysis, { facts }: SourceFile): ReadonlySet<string> => {
  const selectors = facts.blocks.flatMap((block) => block.selectors);
  return new Set(selectors.flatMap((selector) => /^.*?:focus\S*(?= )/.exec(selector)?.map(atRest) ?? []));
});

/** The selectors that a file styles further under a class for focus, which a script adds. */
const paintedByFocusClass = query((_analysis, { facts }: SourceFile): ReadonlySet<string> => {
  const selectors = facts.blocks.filter(doesMoreThanRemove).flatMap((block) => block.selectors);
  return new Set(selectors.flatMap((selector) => /^(.+)\.[\w-]*focus(ed)?$/.exec(selector)?.[1] ?? []));
});

/** The selectors to which a file gives styles by way of a mixin that puts them under a focus state of its own. */
const wrappedForFocus = query((_analysis, { facts }: SourceFile): ReadonlySet<string> => {
  const isWrapped = (block: Block): boolean =>
    block.conditions.some((condition) => /^@include.*focus/i.test(condition)) && doesMoreThanRemove(block);
  const selectors = facts.blocks.filter(isWrapped).flatMap((block) => block.selectors);
  return new Set(selectors.map((selector) => selector.replace(/::?(before|after)$/, "")));
});

function atRest(selector: string): string {
  return selector.replace(/:focus(-visible|-within)?/g, "").replace("()", "");
}

/** WCAG accepts a caret as a sign of focus. `input` alone also selects the checkboxes that no markup shows. */
export function caretOf(
  box: Box,
  { block, alternative: { compounds, subject } }: Match,
): "framed" | "bare" | undefined {
  const { is } = box;
  const isNamed = is.element
    ? is.tag === "" && namesOfPart(box).some((name) => FIELD_NAME.test(name))
    : (is.tag === "" || is.tag === "input") && FIELD_NAME.test(box.node.is.label.replace(/^input/, "") || block.label);
  const isEveryInput = !is.element && is.tag === "input" && subject.keys.length === 0 && compounds.length === 1;
  if (!(hasCaret(box) || isNamed) || isEveryInput || (!is.element && NO_CARET.test(`${is.label} ${block.label}`)))
    return undefined;
  const hasOwnBorder =
    box.computed("border-top-width") !== undefined || box.scope.isReset || !/^(input|textarea|)$/.test(is.tag);
  return hasOwnBorder && borderedSides(box).length === 0 ? "bare" : "framed";
}
