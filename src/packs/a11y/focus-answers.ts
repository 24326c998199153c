import { groupBy, memoizeWeakly } from "../../model/collections.ts";
import type { Block, Declaration } from "../../model/facts.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { type Indicator, indicatorsNear } from "../../semantic/elements/focus.ts";
import {
  ancestorsOf,
  compoundOf,
  coversEach,
  type PlacedElement,
  type Target,
} from "../../semantic/elements/targets.ts";
import { type Compound, covers, isUniversal } from "../../syntax/values/selector.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

/** How far other rules make up for a removed outline. */
export type Answer =
  | { readonly extent: "full" | "none" }
  /** `partial`: it answers for some of the elements, or may. `outranked`: it would, but the removal wins the cascade. */
  | { readonly extent: "partial" | "outranked"; readonly indicator: Indicator };

export interface Removal extends Target {
  readonly declaration: Declaration;
}

/** How many rules have been set against removals and their elements. */
export interface Effort {
  steps: number;
}

export function answerTo(
  removal: Removal,
  elements: readonly PlacedElement[],
  analysis: Analysis,
  effort: Effort,
): Answer {
  const all = indicatorsNear(analysis, removal, elements);
  effort.steps += all.length;
  const near = all.filter(
    (each) =>
      !each.isForOnePart ||
      each.focused.tag ||
      each.file === removal.file ||
      elements.some((placed) => holds(placed, each.subject)),
  );
  const outer = removal.compounds.slice(0, -1);
  const sharesNames = ({ file, isLocal }: Indicator): boolean => file === removal.file || !isLocal;
  const isEffective = (indicator: Indicator): boolean => sharesNames(indicator) && !isOutranked(indicator, removal);
  const bySelector = (indicator: Indicator): boolean => reaches(indicator, removal.subject, outer);
  const byMarkup = (placed: PlacedElement): boolean => {
    effort.steps += near.length;
    const [element, ancestors] = [compoundOf(placed.element), ancestorsOf(placed).map(compoundOf)];
    return near.some(
      (each) =>
        (each.file === placed.file || sharesNames(each)) &&
        reaches(each, element, ancestors) &&
        !isOutranked(each, removal),
    );
  };
  if (near.some((each) => bySelector(each) && isEffective(each)) || (elements.length > 0 && elements.every(byMarkup)))
    return { extent: "full" };
  const related = near.find((each) => isEffective(each) && mayReach(each, removal, elements));
  if (related) return { extent: "partial", indicator: related };
  const outranked = near.find((each) => sharesNames(each) && bySelector(each));
  return outranked ? { extent: "outranked", indicator: outranked } : { extent: "none" };
}

function holds({ file, element }: PlacedElement, part: Compound): boolean {
  return (childrenIn(file).get(element) ?? []).some((child) => covers(part, compoundOf(child)));
}

const childrenIn = memoizeWeakly(({ facts: { elements } }: SourceFile) =>
  groupBy(elements, ({ parent }) => elements[parent]),
);

/** Whether the indicator shows whenever this element, under these ancestors, has focus. */
function reaches(indicator: Indicator, element: Compound, ancestors: readonly Compound[]): boolean {
  if (indicator.isForOnePart) return false;
  const { above, focused } = indicator;
  const holdsIt =
    focused.states.includes("focus-within") &&
    (ancestors.some((ancestor) => covers(focused, ancestor)) || isWrapperOf(focused, element));
  const isIt =
    covers(focused, element) && !focused.negated.some((key) => key === element.tag || element.keys.includes(key));
  return (holdsIt || isIt) && coversEach(above, ancestors);
}

function mayReach(indicator: Indicator, removal: Removal, elements: readonly PlacedElement[]): boolean {
  const { focused } = indicator;
  const { subject } = removal;
  // A wrapper in the same file most likely holds it.
  if (focused.states.includes("focus-within") && indicator.file === removal.file) return true;
  if (!isUniversal(subject) && !coversEach(indicator.above, removal.compounds) && !covers(subject, focused))
    return false;
  if (focused.tag && subject.tag && focused.tag !== subject.tag) return false;
  if (elements.some(({ element }) => covers(focused, compoundOf(element)))) return true;
  if (isUniversal(subject) || covers(focused, subject)) return true;
  if (elements.length > 0 || indicator.compounds.length > 1 !== removal.compounds.length > 1)
    return covers(subject, focused);
  return covers(subject, focused) || (focused.keys.length === 0 && !subject.tag) || sharesStem(focused, subject);
}

/** `.field` holds `.field__input`, and so does `.field__input-wrapper`. */
function isWrapperOf(outer: Compound, inner: Compound): boolean {
  const wraps = (wrapper: string, key: string): boolean =>
    key.startsWith(`${wrapper}__`) || wrapper.replace(/[-_]+(wrap(per)?|container)$/, "\0") === `${key}\0`;
  return outer.keys.some((wrapper) => inner.keys.some((key) => wraps(wrapper, key)));
}

/** `.btn` and `.btn-primary` are as a rule the same element. */
function sharesStem(a: Compound, b: Compound): boolean {
  const extends_ = (long: string, short: string): boolean =>
    long === short || (long.startsWith(short) && /[-_]/.test(long[short.length] ?? ""));
  return a.keys.some((one) => b.keys.some((other) => extends_(one, other) || extends_(other, one)));
}

/** CSS Cascade 5 §6.1, as far as source shows it: importance, then layers, then specificity. A tie may go either way. */
function isOutranked({ outline, block, specificity }: Indicator, removal: Removal): boolean {
  if (!outline) return false;
  if (outline.important !== removal.declaration.important) return removal.declaration.important;
  const layer = layerOf(removal.block);
  if (layerOf(block) !== layer) return layer === "" && !outline.important && !removal.declaration.utility;
  return specificity < removal.specificity;
}

function layerOf({ conditions }: Block): string {
  return conditions.length === 0 ? "" : conditions.filter((each) => each.startsWith("@layer")).join();
}
