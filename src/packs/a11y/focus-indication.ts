import * as z from "zod";
import { memoize, memoizeWeakly } from "../../model/collections.ts";
import { type Block, type Declaration, MIXIN, OWN_CLASS } from "../../model/facts.ts";
import { code, listOf, plural } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { judgedDeclarations } from "../../semantic/declarations.ts";
import { appliesToKeyboard, isOutline, isTabStop, removesOutline } from "../../semantic/elements/focus.ts";
import { elementsOf, labelOf, targetsOf } from "../../semantic/elements/targets.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";
import { animatedIndicators } from "./animated-focus.ts";
import { type Answer, answerTo, type Effort, type Removal } from "./focus-answers.ts";
import { keyboardReach } from "./focus-reach.ts";
import { unseenFocus } from "./focus-seen.ts";
import { isBareField, isTextField, mayShowOtherwise, seenUnderAncestors } from "./focus-signs.ts";

/** For one file. */
const MOST_STEPS = 5_000_000;
/** An element takes about as long as this many rules. */
const ELEMENT_STEPS = 10;

export default defineDetector({
  name: "focus-indication",
  summary: "reports outlines that are removed where no rule in the project shows focus in their place",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: () => ({
    /** Also report an indicator that fades or slides in. */
    animated: z.boolean().default(false),
    /** A text field's caret is enough to make a removal a matter for review. */
    caret: z.boolean().default(false),
  }),
  decides: { "core:focus-indication": { animated: true } },
  measures: ["focus"],
  look: unseenFocus,
  *run(analysis: Analysis, { animated, caret }): Generator<Observation> {
    const effortOn = memoize((_file: SourceFile): Effort => ({ steps: 0 }));
    for (const placed of judgedDeclarations(analysis, (property) => property.startsWith("outline"))) {
      const effort = effortOn(placed.file);
      if (effort.steps > MOST_STEPS || removalIn(placed.block) !== placed.declaration) continue;
      const observation = judge(placed, analysis, caret, effort);
      if (effort.steps > MOST_STEPS) {
        const subject = `matching its removed outlines with focus rules and elements takes over ${plural(MOST_STEPS, "step")}`;
        yield { ...siteOf(placed), subject, verdict: "PAST_LIMIT" };
      } else if (observation) yield observation;
    }
    if (animated) yield* animatedIndicators(analysis);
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
  readonly hasCaret: boolean;
}

function judge(placed: Placed, analysis: Analysis, caret: boolean, effort: Effort): Observation | undefined {
  const losses = targetsOf(placed).flatMap((target): Loss[] => {
    if (effort.steps > MOST_STEPS) return [];
    const { compounds, subject, specificity, file, block, selector } = target;
    const removal = { compounds, subject, specificity, file, block, selector, declaration: placed.declaration };
    const candidates = elementsOf(analysis, target);
    effort.steps += candidates.length * ELEMENT_STEPS;
    // Two components may use one class for different things.
    const seen = target.subject.keys.length > 0 ? seenUnderAncestors(removal, candidates) : [];
    const known = seen.length > 0 ? seen : candidates;
    const reach = keyboardReach(removal, known);
    if (reach === "never") return [];
    const answer = answerTo(
      removal,
      known.filter(({ element }) => isTabStop(element) !== false),
      analysis,
      effort,
    );
    // A mixin beside the removal may bring the focus style with it.
    const isWhole =
      placed.block.kind === "style" && !placed.block.declarations.some(({ property }) => property === MIXIN);
    if (answer.extent === "full") return [];
    const isEditable = known.length > 0 && known.every(({ element }) => "contenteditable" in element.attributes);
    const hasCaret = isEditable || isBareField(removal, known) || (caret && isTextField(removal, known));
    const isSure = reach === "certain" && answer.extent !== "partial" && isWhole && !hasCaret;
    return [{ removal, answer, hasCaret, certain: isSure && !mayShowOtherwise(removal, known, analysis) }];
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

function consequence({ answer, certain, hasCaret }: Loss): string {
  if (answer.extent === "outranked") return `and this outranks the one that ${code(labelOf(answer.indicator))} draws`;
  if (answer.extent === "partial")
    return `and ${code(labelOf(answer.indicator))} may not show focus everywhere that it applies`;
  if (hasCaret) return "and only the caret shows focus";
  return certain ? "and nothing shows focus in its place" : "and if the keyboard reaches it nothing here shows focus";
}

function suggestedRule({ selector, declaration }: Removal): string {
  if (declaration.utility) return "focus-visible:ring-2";
  const base = selector.includes(OWN_CLASS) ? "&" : selector.replace(/:focus(-visible|-within)?$/, "");
  return `${base.length > 60 ? "&" : base}:focus-visible { outline: 2px solid${declaration.important ? " !important" : ""} }`;
}
