import * as z from "zod";
import { memoizeWeakly } from "../../model/collections.ts";
import { type Block, type Declaration, MIXIN, OWN_CLASS } from "../../model/facts.ts";
import { code, HOLE, listOf } from "../../model/message.ts";
import {
  appliesToKeyboard,
  isFocusableTag,
  isOutline,
  isTabStop,
  removesOutline,
  soundsLikeControl,
} from "../../project/focus.ts";
import { kebab } from "../../project/names.ts";
import { declarationsOf, type Placed, type Project } from "../../project/project.ts";
import { elementsOf, labelOf, type PlacedElement, targetsOf } from "../../project/targets.ts";
import { isFocusState, isUniversal } from "../../values/selector.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";
import { animatedIndicators } from "./animated-focus.ts";
import { type Answer, answerTo, type Removal } from "./focus-answers.ts";

const CONTAINER =
  /(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/;
const POINTER_ONLY = /mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i;

export default defineDetector({
  name: "focus-indication",
  summary: "reports outlines that are removed where no rule in the project shows focus in their place",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: {
    /** Also report an indicator that fades or slides in. */
    animated: z.boolean().default(false),
  },
  decides: { "core:focus-indication": { animated: true } },
  *run(project: Project, { animated }): Generator<Observation> {
    for (const placed of declarationsOf(project.judged, removesOutline)) {
      const observation = removalIn(placed.block) === placed.declaration ? judge(placed, project) : undefined;
      if (observation) yield observation;
    }
    if (animated) yield* animatedIndicators(project);
  },
});

/** The block's first removal, unless something later in the block brings the outline back. */
const removalIn = memoizeWeakly((block: Block): Declaration | undefined => {
  const outlines = block.declarations.filter(isOutline);
  const first = outlines.find(removesOutline);
  const last = outlines.findLast(({ property }) => property === "outline" || property === first?.property);
  const isStyle = block.kind === "style" || block.kind === "template";
  return isStyle && appliesToKeyboard(block) && last && removesOutline(last) ? first : undefined;
});

interface Loss {
  readonly removal: Removal;
  readonly answer: Answer;
  readonly certain: boolean;
}

function judge(placed: Placed, project: Project): Observation | undefined {
  const losses = targetsOf(placed).flatMap((target): Loss[] => {
    const removal = { ...target, declaration: placed.declaration };
    const known = elementsOf(project, target);
    const reach = keyboardReach(removal, known);
    if (reach === "never") return [];
    const answer = answerTo(
      removal,
      known.filter(({ element }) => isTabStop(element) !== false),
      project,
    );
    // A mixin beside the removal may bring the focus style with it.
    const isWhole =
      placed.block.kind === "style" && !placed.block.declarations.some(({ property }) => property === MIXIN);
    return answer.extent === "full"
      ? []
      : [
          {
            removal,
            answer,
            certain: reach === "certain" && answer.extent !== "partial" && isWhole && !isBareField(removal, known),
          },
        ];
  });
  const certain = losses.filter((loss) => loss.certain);
  const shown = certain.length > 0 ? certain : losses;
  const [first] = shown;
  if (!first) return undefined;
  const labels = listOf([...new Set(shown.map(({ removal }) => code(labelOf(removal))))], "and", 3);
  return {
    ...siteOf(placed),
    subject: "outline",
    cause: "outline",
    verdict: first.certain ? "VIOLATION" : "NEEDS_REVIEW",
    violation: `the focus outline is removed from ${labels}, ${consequence(first)}`,
    remedy: `delete the removal, or add ${code(suggestedRule(first.removal))}`,
  };
}

function consequence({ answer, certain }: Loss): string {
  if (answer.extent === "outranked") return `and this outranks the one that ${code(labelOf(answer.indicator))} draws`;
  if (answer.extent === "partial")
    return `and ${code(labelOf(answer.indicator))} may not show focus everywhere that it applies`;
  return certain ? "and nothing shows focus in its place" : "and if the keyboard reaches it nothing here shows focus";
}

function suggestedRule({ selector, declaration }: Removal): string {
  if (declaration.utility) return "focus-visible:ring-2";
  const base = selector.includes(OWN_CLASS) ? "&" : selector.replace(/:focus(-visible|-within)?$/, "");
  return `${base.length > 60 ? "&" : base}:focus-visible { outline: 2px solid${declaration.important ? " !important" : ""} }`;
}

/** Whether the removal applies to something that has keyboard focus. */
function keyboardReach(
  { subject, selector, block }: Removal,
  known: readonly PlacedElement[],
): "certain" | "perhaps" | "never" {
  const { tag, keys, states, negated, pseudoElement } = subject;
  const onFocus = states.some(isFocusState);
  const onOtherState = states.some((state) => state === "hover" || state === "active" || state === "disabled");
  if (pseudoElement || onOtherState || negated.some(isFocusState) || keys.includes("[tabindex=-1]")) return "never";
  if (POINTER_ONLY.test(selector) || (block.kind === "template" && !onFocus)) return "never";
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

/** A dialog or an application's frame takes focus to receive keys, and is not itself operated. */
function isRegion({ file, element }: PlacedElement): boolean {
  if (isFocusableTag(element.tag)) return false;
  const { elements } = file.facts;
  const holdsMany = elements.filter(({ parent }) => elements[parent] === element).length > 3;
  return holdsMany || element.classes.some((name) => CONTAINER.test(kebab(name)));
}

/** A text field with its frame taken off on purpose shows focus by its caret, which WCAG accepts. */
function isBareField({ subject, block }: Removal, known: readonly PlacedElement[]): boolean {
  const fields =
    known.length > 0
      ? known.map(({ element }) => `${element.tag}[type=${element.attributes.type ?? "text"}]`)
      : [subject.tag + subject.keys.join("")];
  const isField = fields.every(
    (field) => /^(input|textarea)/.test(field) && !/type=(checkbox|radio|range|button|submit|file|color)/.test(field),
  );
  return (
    isField &&
    block.declarations.some(
      ({ property, value }) => /^border(-width|-style)?$/.test(property) && /^(0|0px|none)$/.test(value),
    )
  );
}
