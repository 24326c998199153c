import { memoizeWeakly } from "../../model/collections.ts";
import { type Block, type Element, OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { isFocusableTag, isTabStop, soundsLikeControl } from "../../project/focus.ts";
import { kebab } from "../../project/names.ts";
import type { SourceFile } from "../../project/project.ts";
import type { PlacedElement } from "../../project/targets.ts";
import { isFocusState, isUniversal } from "../../values/selector.ts";
import type { Removal } from "./focus-answers.ts";

const CONTAINER =
  /(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/;
const POINTER_ONLY = /mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i;
const DISABLED = /(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/;
/** Script keeps these in step with focus. */
const FOCUS_CLASS = /\.([\w-]*[-_])?(focused|(tab|keyboard)-focus)(?![\w-])|\.(has|is)-focus(?![\w-])/;
const ROVING_STATE = /\[(data|aria)-(selected|highlighted)/;
const FIELD_NAME = /(input|textarea)(__control|[-_]+field)?$/i;

/** Whether the removal applies to something that has keyboard focus. */
export function keyboardReach(
  { subject, selector, block }: Removal,
  known: readonly PlacedElement[],
): "certain" | "perhaps" | "never" {
  const { tag, keys, states, negated, pseudoElement } = subject;
  const onFocus = states.some(isFocusState);
  const onOtherState = states.some((state) => state === "hover" || state === "active" || state === "disabled");
  if (pseudoElement || onOtherState || negated.some(isFocusState) || keys.includes("[tabindex=-1]")) return "never";
  if (POINTER_ONLY.test(selector) || (block.kind === "template" && !onFocus)) return "never";
  if (DISABLED.test(selector.replace(/:not\([^)]*\)/g, ""))) return "never";
  if (selector.includes(HOLE)) return onFocus ? "perhaps" : "never";
  const stops = known.map(({ element }) => isTabStop(element));
  if (stops.includes(true) && known.every((placed) => !isTabStop(placed.element) || isRegion(placed))) return "perhaps";
  if (
    stops.includes(true) ||
    isUniversal(subject) ||
    keys.some((key) => /^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/.test(key))
  )
    return "certain";
  if (stops.length > 0 && !stops.includes(undefined)) {
    // Script can still make it focusable, and a rule for its focus suggests that some does.
    const isSkipped = known.every(({ element }) => "tabindex" in element.attributes || isFocusableTag(element.tag));
    if (tag === undefined || !isFocusableTag(tag) || block.element !== undefined)
      return onFocus && !isSkipped ? "perhaps" : "never";
  }
  if (tag !== undefined && isFocusableTag(tag)) return "certain";
  if (tag !== undefined && !tag.includes("-"))
    return onFocus && /^(div|span|li|label)$/.test(tag) ? "perhaps" : "never";
  const isOwn = selector.includes(OWN_CLASS) && keys.some((key) => key.startsWith(OWN_CLASS));
  const names = (isOwn ? [block.label.replace(/[:[].*/, "")] : keys).map(kebab);
  if (names.some((name) => CONTAINER.test(name))) return onFocus && !isOwn ? "perhaps" : "never";
  // A component that is wrapped or given classes may bring a focus style of its own.
  return !isOwn && (onFocus || names.some(soundsLikeControl)) ? "certain" : "perhaps";
}

/** A dialog, a menu or an application's frame takes focus to receive keys, and is not itself operated. */
function isRegion({ file, element }: PlacedElement): boolean {
  if (isFocusableTag(element.tag)) return false;
  const isOperated = Object.keys(element.attributes).some((name) => /click/i.test(name));
  const holdsMany = file.facts.elements.filter(({ parent }) => file.facts.elements[parent] === element).length > 3;
  return (
    holdsMany ||
    (!isOperated && !soundsLikeControl(element.attributes.role ?? "") && holdersOfControls(file).has(element)) ||
    element.classes.some((name) => CONTAINER.test(kebab(name)))
  );
}

const holdersOfControls = memoizeWeakly(({ facts: { elements } }: SourceFile): ReadonlySet<Element> => {
  const holders = new Set<Element>();
  for (const element of elements.toReversed()) {
    const parent = elements[element.parent];
    const isControl = isTabStop(element) !== false && !/icon/i.test(element.tag);
    if (parent && (isControl || element.tag === "slot" || holders.has(element))) holders.add(parent);
  }
  return holders;
});

/** Focus may show by means that no focus rule reveals: a caret, or a class or a state that script sets. */
export function mayShowOtherwise(removal: Removal, known: readonly PlacedElement[]): boolean {
  const { declaration, selector, file } = removal;
  // The `group` class that ties such a variant to this element may come from a variable.
  const mayBeGroup = declaration.utility !== undefined && /\b(group|peer)-focus/.test(file.text);
  return mayBeGroup || isBareField(removal, known) || ROVING_STATE.test(selector) || hasFocusClass(file);
}

const hasFocusClass = memoizeWeakly(({ facts }: SourceFile): boolean =>
  facts.blocks.some(({ selectors }) => selectors.some((selector) => FOCUS_CLASS.test(selector))),
);

/** A text field with its frame taken off on purpose shows focus by its caret, which WCAG accepts. */
function isBareField({ subject, selector, block, file }: Removal, known: readonly PlacedElement[]): boolean {
  const fields =
    known.length > 0
      ? known.map(({ element }) => `${element.tag}[type=${element.attributes.type ?? "text"}]`)
      : [(subject.tag ?? (subject.keys.some((key) => FIELD_NAME.test(key)) ? "input" : "")) + subject.keys.join("")];
  const isField = fields.every(
    (field) => /^(input|textarea)/i.test(field) && !/checkbox|radio|range|button|submit|file|color/.test(field),
  );
  return (
    isField &&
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
