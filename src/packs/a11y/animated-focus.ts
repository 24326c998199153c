import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { judgedDeclarations } from "../../semantic/declarations.ts";
import { animationNames } from "../../semantic/elements/motion.ts";
import { labelOf, rulesOf } from "../../semantic/elements/rule-index.ts";
import { flatten, partsOf } from "../../syntax/values/parts.ts";
import { isFocusState } from "../../syntax/values/selector.ts";
import { type Observation, siteOf } from "../detector.ts";

const INDICATOR_PROPERTY = /^(all|outline.*|box-shadow)$/;

/** Focus rules that ease their own indicator in, so that someone tabbing quickly outruns it. */
export function* animatedIndicators(analysis: Analysis): Generator<Observation> {
  for (const placed of judgedDeclarations(analysis, (property) =>
    /^(transition(-property)?|animation(-name)?)$/.test(property),
  )) {
    const { block, declaration } = placed;
    if (!block.selectors.some((selector) => /focus/i.test(selector))) continue;
    const target = rulesOf(analysis, placed).find(({ alternative }) => alternative.subject.states.some(isFocusState));
    const eased = flatten(partsOf(declaration.value)).some(
      (part) => part.type === "ident" && INDICATOR_PROPERTY.test(part.name),
    );
    if (!target || !(declaration.property.startsWith("transition") ? eased : animationNames(declaration).length > 0))
      continue;
    yield {
      ...siteOf(placed),
      subject: "animated",
      verdict: "VIOLATION",
      violation: `${code(labelOf(target))} animates its focus indicator with ${code(`${declaration.property}: ${declaration.value}`)}`,
      remedy: "leave the indicator out of the transition, so that it shows in the frame in which focus moves",
    };
  }
}
