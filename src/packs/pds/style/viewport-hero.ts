import type { Block } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { declarationsOf, type Placed } from "../../../semantic/declarations.ts";
import type { Box } from "../../../semantic/elements/box.ts";
import { selectedBy } from "../../../semantic/elements/boxes.ts";
import { subtreeOf } from "../../../semantic/elements/text.ts";
import { partsOf } from "../../../syntax/values/parts.ts";
import { defineDetector, type Observation, siteOf } from "../../detector.ts";

const OPENING_NAME = /hero|masthead|splash|jumbotron|landing|intro/i;
const LEAST_SHARE = 90;

export default defineDetector({
  name: "viewport-hero",
  summary: "reports an opening region that is as tall as the viewport and centres its headline",
  tier: "T1",
  inputs: ["styles", "markup"],
  decides: { "web:viewport-hero": {} },
  *run(analysis: Analysis): Generator<Observation> {
    for (const placed of declarationsOf(
      analysis,
      analysis.judged,
      ({ property, value }) => /^(min-)?(height|block-size)$/.test(property) && fillsViewport(value),
    )) {
      const verdict = judge(placed, analysis);
      if (!verdict) continue;
      yield {
        ...siteOf(placed),
        subject: "hero",
        verdict,
        violation: `${code(placed.block.label)} fills the first screen with a headline on the centre line`,
        remedy: "size the region to what it has to say, and set its text on an axis that you chose",
      };
    }
  },
});

function fillsViewport(value: string): boolean {
  const [size] = partsOf(value);
  return size?.type === "number" && /^[dsl]?vh$/.test(size.unit) && size.value >= LEAST_SHARE;
}

function centres({ declarations }: Block): boolean {
  return declarations.some(({ property, value }) => property === "text-align" && /^center$/i.test(value));
}

function judge(placed: Placed, analysis: Analysis): "VIOLATION" | "NEEDS_REVIEW" | undefined {
  const regions = selectedBy(analysis, placed).filter(({ node }) => !node.isRoot);
  // With no markup to look at, only the rule's own name says that it opens the page.
  if (regions.length === 0)
    return centres(placed.block) && OPENING_NAME.test(placed.block.label) ? "NEEDS_REVIEW" : undefined;
  return regions.some(isCentredOpening) ? "VIOLATION" : undefined;
}

/** It holds the page's first heading, centred, and an action, and no section or form of its own. */
function isCentredOpening(region: Box): boolean {
  const first = region.scope.file.facts.elements.find(({ tag }) => /^h[12]$/.test(tag));
  const [, ...inside] = subtreeOf(region);
  const holds = (tags: RegExp): boolean => inside.some(({ is }) => tags.test(is.element?.tag ?? ""));
  const headline = inside.find(({ is }) => is.element === first);
  return (
    headline?.inherited("text-align")?.value === "center" &&
    holds(/^(a|button|link)$/i) &&
    !holds(/^(section|footer|form|main)$/i)
  );
}
