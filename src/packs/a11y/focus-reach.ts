import { append } from "../../model/collections.ts";
import { isSet, OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { query } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { sameElementAs } from "../../semantic/elements/as-child.ts";
import type { Box } from "../../semantic/elements/box.ts";
import { isFocusableTag, isTabStop, soundsLikeControl } from "../../semantic/elements/focus.ts";
import { isOfMenu } from "../../semantic/elements/libraries.ts";
import { allDocuments } from "../../semantic/elements/markup.ts";
import type { Match } from "../../semantic/elements/matches.ts";
import type { ElementNode } from "../../semantic/elements/node.ts";
import { subtreeOf, within } from "../../semantic/elements/text.ts";
import { isFocusState, isUniversal, namesIn } from "../../syntax/values/selector.ts";

type Reach = "certain" | "perhaps" | "never";

const CONTAINER =
  /(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/;
/** As often the name of a box around a control as of the control. */
const MAY_WRAP = /(^|-)(select|field|control|checkbox|radio|switch|slider)$/;
const POINTER_ONLY = /mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i;
const DISABLED = /(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/;
const TAB_STOP_KEY = /^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;

const keepsTabOut = within(({ is, node: { sources, attributes }, scope }) => {
  const [source] = sources;
  return (
    isSet(attributes.inert) ||
    (is.tag === "fieldset" && isSet(attributes.disabled)) ||
    (source !== undefined && isOfMenu(scope.analysis, source.file, source.file.facts.elements[source.index]?.tag ?? ""))
  );
});

/** Whether the Tab key stops at an element that a rule selects. */
export function keyboardReach(box: Box, match: Match): Reach {
  const { selector, pseudoElement } = match;
  if (pseudoElement || box.is.tag === "iframe" || POINTER_ONLY.test(selector)) return "never";
  if (box.is.tag === "a" && namesIn(match.alternative.subject.negated).includes("[href]")) return "never";
  if (DISABLED.test(selector.replace(/:not\([^)]*\)/g, ""))) return "never";
  // Markup names each class of a module or a scoped block that it uses, so there one that is not seen is not used.
  if (!box.is.element) {
    if (match.block.scoped && box.is.classes.length > 0 && !match.block.written) return "never";
    const reach = reachBySelector(match);
    // A tag that the component's own markup lacks is at most the root of one that it renders.
    const isOwnMarkup =
      match.block.scoped &&
      match.file.format.reader === "markup" &&
      !/:(:v-|:ng-)?(deep|global|slotted)/.test(selector);
    if (reach === "certain" && isOwnMarkup) return "perhaps";
    return reach === "never" && isClassOfTabStops(box) ? "perhaps" : reach;
  }
  if (box.parent && keepsTabOut(box.parent)) return "never";
  const stops = isTabStop(sameElementAs(box.node).findLast((each) => box.node.contains(each)) ?? box.node);
  if (stops === undefined) return namesOfPart(box).some(soundsLikeControl) ? "perhaps" : "never";
  return stops && !isRegion(box) ? "certain" : "never";
}

/** What a component that could not be followed is called: by its library, and by the project's wrappers around it. */
export function namesOfPart({ node }: Box): string[] {
  const tags = node.sources.flatMap(({ file, index }) => file.facts.elements[index] ?? []);
  return tags.flatMap(({ tag, parent, component = "" }, at) => (at === 0 && parent === -1 ? [tag, component] : [tag]));
}

const elementsByClass = query((analysis): ReadonlyMap<string, readonly ElementNode[]> => {
  const byClass = new Map<string, ElementNode[]>();
  for (const { all } of allDocuments(analysis))
    for (const node of all) for (const name of node.is.classes) append(byClass, name, node);
  return byClass;
});

/** The markup shows the class only on controls, though not under the ancestors that the selector names. */
function isClassOfTabStops({ is, scope }: Box): boolean {
  const carriers = elementsByClass(scope.analysis).get(is.classes[0] ?? "");
  return carriers?.every((node) => isFocusableTag(node.is.tag) && isTabStop(node)) ?? false;
}

function reachBySelector({ selector, block, alternative: { subject } }: Match): Reach {
  const { tag, keys, states } = subject;
  const onFocus = states.some((state) => isFocusState(state) && state !== "focus-within");
  if (keys.includes("[tabindex=-1]") || selector.includes(HOLE)) return "never";
  if (isUniversal(subject) || keys.some((key) => TAB_STOP_KEY.test(key)) || isFocusableTag(tag ?? "")) return "certain";
  if (tag !== undefined && !tag.includes("-")) return "never";
  const isOwn = keys.some((key) => key.startsWith(OWN_CLASS));
  const names = (isOwn ? [block.label.replace(/[:[].*/, "")] : keys).map(kebab);
  if (names.some((name) => CONTAINER.test(name.replace(/-variants$/, "")))) return "never";
  const isControl = names.some((name) => soundsLikeControl(name) && !MAY_WRAP.test(name));
  // A component that is wrapped, or reached by its data attribute, may bring a focus style of its own.
  const isForeign = isOwn || keys.every((key) => key.startsWith("[data-"));
  if (!isControl && !onFocus) return "never";
  return isForeign ? "perhaps" : "certain";
}

/** A dialog, a menu or an application's frame takes focus to receive keys, and is not itself operated. */
function isRegion(box: Box): boolean {
  const { is, node, children } = box;
  if (isFocusableTag(is.tag)) return false;
  const isOperated =
    Object.keys(node.attributes).some((name) => /click/i.test(name)) || soundsLikeControl(node.attributes.role ?? "");
  const holdsControls = subtreeOf(box, 30).some(
    (each) => each !== box && (each.is.element?.slot || isTabStop(each.node)),
  );
  return (
    children.length > 3 || (!isOperated && holdsControls) || is.classes.some((name) => CONTAINER.test(kebab(name)))
  );
}
