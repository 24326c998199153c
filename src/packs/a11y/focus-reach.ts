import { memoizeWeakly } from "../../model/collections.ts";
import { type Element, OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { isFocusableTag, isTabStop, soundsLikeControl } from "../../semantic/elements/focus.ts";
import type { PlacedElement } from "../../semantic/elements/targets.ts";
import { isFocusState, isUniversal } from "../../syntax/values/selector.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Removal } from "./focus-answers.ts";

const CONTAINER =
  /(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/;
/** As often the name of a box around a control as of the control. */
const MAY_WRAP = /(^|-)(select|field|control|checkbox|radio|switch|slider)$/;
const POINTER_ONLY = /mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i;
const DISABLED = /(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/;

/** Whether the removal applies to something that has keyboard focus. */
export function keyboardReach(
  { subject, compounds, selector, block }: Removal,
  known: readonly PlacedElement[],
): "certain" | "perhaps" | "never" {
  const { tag, keys, states, negated, pseudoElement } = subject;
  const onFocus = states.some(isFocusState);
  const onOtherState = states.some((state) => state === "hover" || state === "active" || state === "disabled");
  if (pseudoElement || onOtherState || negated.some(isFocusState) || keys.includes("[tabindex=-1]")) return "never";
  if (POINTER_ONLY.test(selector) || (block.kind === "template" && !onFocus)) return "never";
  if (DISABLED.test(selector.replace(/:not\([^)]*\)/g, ""))) return "never";
  // `input:focus + .toggle` applies only while something else has focus, and a frame hands focus to its document.
  const isElsewhere = compounds
    .slice(0, -1)
    .some((each) => each.states.some((state) => /^focus(-visible)?$/.test(state)));
  if (
    (isElsewhere && !onFocus) ||
    tag === "iframe" ||
    (known.length > 0 && known.every(({ element }) => element.tag === "iframe"))
  )
    return "never";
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
  // A component that is wrapped, given classes or reached by its data attribute may bring a focus style of its own.
  const isForeign = isOwn || keys.every((key) => key.startsWith("[data-"));
  return !isForeign && (onFocus || names.some((name) => soundsLikeControl(name) && !MAY_WRAP.test(name)))
    ? "certain"
    : "perhaps";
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
