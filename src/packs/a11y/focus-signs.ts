import { memoizeWeakly } from "../../model/collections.ts";
import { type Block, type Element, OWN_CLASS } from "../../model/facts.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { isTabStop } from "../../semantic/elements/focus.ts";
import { ancestorsOf, compoundOf, coversEach, type PlacedElement } from "../../semantic/elements/targets.ts";
import { perCompany } from "../../semantic/graph/packages.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import type { Removal } from "./focus-answers.ts";

/** Script keeps these in step with focus. */
const FOCUS_CLASS =
  /\.([\w-]{0,80}[-_])?(focus+ed|(tab|keyboard|has|is|-)-focus)(?![\w-])|\.focus(?![\w-])|\[data-focus(ed|-visible)?[\]=]/;
const FOCUS_HANDLER = /^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/;
const ROVING_STATE = /\[(data|aria)-(selected|highlighted)/;
/** A class whose one job is the ring, and which a plugin or a library may define. */
const RING_CLASS = /^(?!.*(:|\bno-|none|outline-0))([\w-]*-)?(focus(able|-ring|-outline|-style|-visible[\w-]*|Ring))$/;
const FIELD_NAME = /(input|textarea)(__control|[-_]+field)?$/i;
const NO_CARET = /checkbox|radio|range|button|submit|reset|image|file|color|slider|toggle|switch/i;

/** Focus may show by means that no focus rule for the element reveals: a second class, or a state that script sets. */
export function mayShowOtherwise(removal: Removal, known: readonly PlacedElement[], analysis: Analysis): boolean {
  const { declaration, selector, file, compounds, subject } = removal;
  // The `group` class that ties such a variant to this element may come from a variable.
  if (declaration.utility && /\b(group|peer)-focus/.test(file.text)) return true;
  if (ROVING_STATE.test(selector) || scriptedIn(file).length > 0) return true;
  const { scripted, hasRingClass } = signsOf(analysis, file);
  const isScripted = (name: string): boolean => scripted.has(blockOf(name));
  if (compounds.some(({ keys }) => keys.some((key) => key.startsWith(".") && isScripted(key.slice(1))))) return true;
  if (known.length === 0) return hasRingClass && subject.keys.some((key) => key.startsWith("."));
  return known.every(
    (placed) =>
      placed.element.classes.some((name) => RING_CLASS.test(name)) ||
      Object.keys(placed.element.attributes).some((name) => FOCUS_HANDLER.test(name)) ||
      [placed.element, ...ancestorsOf(placed).slice(0, 2)].some(({ classes }) => classes.some(isScripted)),
  );
}

/** `field` for `field__input` and `field--focused`. */
function blockOf(name: string): string {
  return name.replace(/(__|--).*|[-_]focus+ed$/, "");
}

const scriptedIn = memoizeWeakly(({ facts }: SourceFile): string[] =>
  facts.blocks.flatMap(({ selectors }) => selectors.filter((selector) => FOCUS_CLASS.test(selector))),
);

const isRing = (selector: string): boolean =>
  selector.includes(":focus") && RING_CLASS.test(/^\.([\w-]+):focus/.exec(selector)?.[1] ?? "");

const definesRingClass = memoizeWeakly(({ facts }: SourceFile): boolean =>
  facts.blocks.some(({ selectors }) => selectors.some(isRing)),
);

const signsOf = perCompany(({ files }) => {
  const own = files.filter(isProduct);
  const compounds = own.flatMap(scriptedIn).flatMap((selector) => selector.split(/[\s>+~]+/));
  const classes = compounds
    .filter((each) => FOCUS_CLASS.test(each))
    .flatMap((each) => each.match(/(?<=\.)[\w-]+/g) ?? []);
  return {
    scripted: new Set(classes.map(blockOf)),
    hasRingClass: own.some(definesRingClass),
  };
});

/** Whether all that the removal reaches shows a caret, which WCAG accepts as a sign of focus. */
export function isTextField(removal: Removal, candidates: readonly PlacedElement[]): boolean {
  const { subject } = removal;
  const known = reachedBy(removal, candidates);
  const isParticular = subject.tag === "textarea" || subject.keys.some((key) => !key.startsWith(":"));
  // `input` alone also selects the checkboxes that the markup does not show.
  return (known.length > 0 || isParticular) && mayBeTextField(removal, known);
}

/** A tag alone selects much of the project's markup, so its ancestors must be seen too. */
function reachedBy(removal: Removal, candidates: readonly PlacedElement[]): readonly PlacedElement[] {
  return removal.subject.keys.length > 0 ? candidates : seenUnderAncestors(removal, candidates);
}

/** The elements that the selector's ancestors are seen to hold. Others may get theirs from another file. */
export function seenUnderAncestors(
  { compounds }: Removal,
  candidates: readonly PlacedElement[],
): readonly PlacedElement[] {
  const above = compounds.slice(0, -1);
  return above.length === 0
    ? candidates
    : candidates.filter((placed) => coversEach(above, ancestorsOf(placed).map(compoundOf)));
}

function mayBeTextField({ subject: { tag, keys }, block }: Removal, known: readonly PlacedElement[]): boolean {
  const styledName = keys.some((key) => key.startsWith(OWN_CLASS)) ? block.label : "";
  const stops = known.filter(({ element }) => isTabStop(element) !== false);
  const fields =
    stops.length > 0
      ? stops.map(({ element: { tag, attributes } }) =>
          "contenteditable" in attributes ? "textarea" : `${tag}[type=${attributes.type ?? "text"}]`,
        )
      : [(tag ?? (keys.some((key) => FIELD_NAME.test(key)) ? "input" : "")) + keys.join("") + styledName];
  return fields.every((field) => /^(input|textarea)/i.test(field) && !NO_CARET.test(field));
}

/** A text field with its frame taken off on purpose has nothing to draw a ring on. */
export function isBareField(removal: Removal, candidates: readonly PlacedElement[]): boolean {
  const { selector, block, file } = removal;
  const known = reachedBy(removal, candidates);
  return (
    mayBeTextField(removal, known) &&
    (isBorderless(block) ||
      borderlessIn(file).has(selector.replace(/:focus(-visible)?$/, "")) ||
      (known.length > 0 && known.every(({ element }) => isFrameless(element))))
  );
}

/** Tailwind's reset takes the border off, so a field has one only by a class. */
function isFrameless({ classes }: Element): boolean {
  const borders = classes.filter((name) => /^border(-|$)/.test(name));
  return (
    borders.some((name) => /^border-(none|0)$/.test(name)) ||
    (borders.length === 0 && classes.includes("bg-transparent"))
  );
}

const borderlessIn = memoizeWeakly(
  ({ facts }: SourceFile): ReadonlySet<string> =>
    new Set(facts.blocks.filter(isBorderless).flatMap(({ selectors }) => selectors)),
);

function isBorderless({ declarations }: Block): boolean {
  return declarations.some(
    ({ property, value }) => /^border(-width|-style)?$/.test(property) && /^(0|0px|none)$/.test(value),
  );
}
