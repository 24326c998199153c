import { append, memoize, unique } from "../../model/collections.ts";
import { type Block, type Declaration, type Element, MIXIN } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Part, partsOf } from "../../syntax/values/parts.ts";
import { unprefixed } from "../../syntax/values/properties.ts";
import { type Compound, isFocusState } from "../../syntax/values/selector.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { query } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";
import { blocksOf } from "../declarations.ts";
import { perCompany } from "../graph/packages.ts";
import { ancestorsOf, compoundOf, isFileLocal, type PlacedElement, type Target, targetsOf } from "./targets.ts";

/** A rule that changes how something looks when an element has focus. */
export interface Indicator extends Target {
  /** The compound that has, or holds, the focus. */
  readonly focused: Compound;
  /** The compounds before that one. */
  readonly above: readonly Compound[];
  /** `:focus .icon` shows only on the elements that hold such an icon. */
  readonly isForOnePart: boolean;
  /** Its classes mean nothing outside its file. */
  readonly isLocal: boolean;
  /** Set when all that it paints is the focused element's own outline, which a removal can outrank. */
  readonly outline: Declaration | undefined;
}

const PAINTS =
  /^(box-shadow|border(?!.*radius)|background|text-(decoration|shadow)|color$|fill$|stroke|filter|opacity|transform$|scale|translate|font-weight|content|clip|top$|left$|--)/;
const NOT_FOR_KEYBOARD = /^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/;
const CONTROL =
  /(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/;
const LONGEST_STEM = 200;
const FOCUSABLE_TAG = /^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/;

function isNothing(part: Part): boolean {
  return part.type === "number"
    ? part.value === 0
    : part.type === "ident" && /^(none|hidden|transparent)$/.test(part.name);
}

export function isOutline({ property }: Declaration): boolean {
  return /^outline(-(style|width|color))?$/.test(property);
}

export function removesOutline(declaration: Declaration): boolean {
  return isOutline(declaration) && partsOf(declaration.value).some(isNothing);
}

function paints({ property, value }: Declaration): boolean {
  // What a mixin brings cannot be seen, and in a focus rule it is most likely the ring.
  if (property === MIXIN) return true;
  const parts = partsOf(value);
  const isBlank = /^(top|left|clip)/.test(property)
    ? false
    : parts.every(isNothing) || /^(inherit|initial|unset)$/i.test(value);
  return PAINTS.test(unprefixed(property)) && !isBlank;
}

export function appliesToKeyboard({ conditions }: Block): boolean {
  return !conditions.some((condition) => NOT_FOR_KEYBOARD.test(condition));
}

/** A rule that a file repeats answers for nothing more. */
const indicatorsIn = query((analysis, file: SourceFile): Indicator[] => {
  const keyOf = ({ selector, block, outline }: Indicator): string =>
    JSON.stringify([selector, block.conditions, block.scoped, outline?.important]);
  const firsts = new Map<string, Block>();
  return everyIndicatorIn(analysis, file).filter((indicator) => {
    const key = keyOf(indicator);
    if (!firsts.has(key)) firsts.set(key, indicator.block);
    return firsts.get(key) === indicator.block;
  });
});

function isAboutFocus(block: Block): boolean {
  return block.selectors.some((selector) => /focus|highlighted/i.test(selector)) && appliesToKeyboard(block);
}

function indicatorOf(target: Target, focused: Compound, outline: Declaration | undefined): Indicator {
  const { file, block, selector, compounds, subject, specificity } = target;
  const above = compounds.slice(0, compounds.indexOf(focused));
  const isForOnePart = above.length === 0 && focused.keys.length === 0 && subject.keys.length > 0;
  return {
    compounds,
    subject,
    specificity,
    file,
    block,
    selector,
    focused,
    above,
    outline,
    isForOnePart,
    isLocal: isFileLocal(target),
  };
}

function everyIndicatorIn(analysis: Analysis, file: SourceFile): Indicator[] {
  return blocksOf(analysis, [file], isAboutFocus).flatMap((placed) => {
    const { selectors, declarations } = placed.block;
    const outlines = declarations.filter(isOutline);
    const outline = outlines.some(removesOutline)
      ? undefined
      : (outlines.find(({ property }) => property !== "outline-color") ?? outlines[0]);
    const otherwise = declarations.some(paints);
    return targetsOf(placed).flatMap((target): Indicator[] => {
      const focused = target.compounds.find(({ states }) => states.some(isFocusState));
      if (!focused || focused.negated.includes("focus-visible")) return [];
      // A look that the same rule also gives at rest shows nothing.
      const atRest = target.selector.replace(/:focus(-visible|-within)?/g, "");
      if (atRest !== target.selector && selectors.includes(atRest)) return [];
      const elsewhere = focused !== target.subject || focused.pseudoElement !== undefined;
      if (elsewhere)
        return declarations.some((each) => !removesOutline(each)) ? [indicatorOf(target, focused, undefined)] : [];
      return outline || otherwise ? [indicatorOf(target, focused, otherwise ? undefined : outline)] : [];
    });
  });
}

/** `.btn` and `.btn-x` for `.btn-x__icon`: what a variant, a part or a wrapper is named after. */
const stemsOf = memoize((key: string): string[] =>
  Array.from(key.slice(0, LONGEST_STEM).matchAll(/[-_]/g), ({ index }) => key.slice(0, index)),
);

/** Places in the list of all indicators. */
interface Group {
  readonly every: number[];
  readonly byKey: Map<string, number[]>;
  readonly byStem: Map<string, number[]>;
}

const indicatorIndex = perCompany(({ files }, analysis) => {
  // Build output repeats its sources, and a stale copy would answer for an indicator that was deleted.
  const all = files.filter(({ role }) => role !== "generated").flatMap((file) => indicatorsIn(analysis, file));
  // Those whose classes mean nothing outside their file are grouped under it, and the rest under none.
  const groups = new Map<SourceFile | undefined, Group>();
  const holdersByFile = new Map<SourceFile, number[]>();
  for (const [index, indicator] of all.entries()) {
    const { focused, file } = indicator;
    const home = indicator.isLocal ? file : undefined;
    const group: Group = groups.get(home) ?? { every: [], byKey: new Map(), byStem: new Map() };
    groups.set(home, group);
    group.every.push(index);
    for (const key of focused.keys.length === 0 ? [""] : focused.keys) {
      append(group.byKey, key, index);
      for (const stem of stemsOf(key)) append(group.byStem, stem, index);
    }
    if (focused.states.includes("focus-within")) append(holdersByFile, file, index);
  }
  return { all, groups, holdersByFile };
});

/** The indicators, in their order, that may have to do with a target or with these elements and their ancestors. */
export function indicatorsNear(
  analysis: Analysis,
  target: Target,
  elements: readonly PlacedElement[],
): readonly Indicator[] {
  const { all, groups, holdersByFile } = indicatorIndex(analysis, target.file);
  const inReach = unique([undefined, target.file, ...elements.map(({ file }) => file)]).flatMap(
    (file) => groups.get(file) ?? [],
  );
  const lists =
    target.subject.keys.length === 0 ? inReach.map(({ every }) => every) : namesakes(inReach, target, elements);
  const near: Indicator[] = [];
  const places = [...(holdersByFile.get(target.file) ?? [])];
  for (const list of lists) for (const place of list) places.push(place);
  let last = -1;
  for (const place of new Uint32Array(places).sort()) {
    if (place !== last) near.push(all[place] as Indicator);
    last = place;
  }
  return near;
}

function namesakes(groups: readonly Group[], target: Target, elements: readonly PlacedElement[]): number[][] {
  const around = new Set(elements.flatMap((placed) => [placed.element, ...ancestorsOf(placed)]));
  const keys = new Set([...target.compounds, ...[...around].map(compoundOf)].flatMap((compound) => compound.keys));
  const related = new Set(["", ...keys, ...[...keys].flatMap(stemsOf)]);
  // Whichever of the two is smaller is gone through.
  const listsOf = (index: ReadonlyMap<string, number[]>, wanted: ReadonlySet<string>): number[][] =>
    [...(index.size < wanted.size ? index.keys() : wanted)]
      .filter((key) => wanted.has(key))
      .map((key) => index.get(key) ?? []);
  return groups.flatMap(({ byKey, byStem }) => [...listsOf(byKey, related), ...listsOf(byStem, keys)]);
}

/** Whether a class is named for something that people operate. */
export function soundsLikeControl(name: string): boolean {
  return CONTROL.test(kebab(name.replace(/--.*/, "")));
}

export function isFocusableTag(tag: string): boolean {
  return FOCUSABLE_TAG.test(tag);
}

/** Whether the Tab key stops at the element. Undefined for a component, or where an expression decides. */
export function isTabStop({ tag, attributes }: Element): boolean | undefined {
  const { tabindex, contenteditable, type } = attributes;
  if (tabindex !== undefined) return tabindex.includes(HOLE) ? undefined : !tabindex.startsWith("-");
  if (contenteditable !== undefined && contenteditable !== "false") return true;
  if (type === "hidden" || attributes.disabled === "") return false;
  if (isFocusableTag(tag)) return true;
  return /^[a-z][a-z\d]*$/.test(tag) ? false : undefined;
}
