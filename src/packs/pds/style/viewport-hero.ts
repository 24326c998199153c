import { append } from "../../../model/collections.ts";
import type { Block, Element } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import { blocksOf, declarationsOf, type Placed } from "../../../semantic/declarations.ts";
import { elementsOf, type PlacedElement, type Target, targetsOf } from "../../../semantic/elements/targets.ts";
import { partsOf } from "../../../syntax/values/parts.ts";
import { isProduct } from "../../../workspace/workspace.ts";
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
      const verdict = targetsOf(placed)
        .map((target) => judge(target, placed, analysis))
        .find((each) => each !== undefined);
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

/** The elements whose text some rule centres. */
const centredElements = query((analysis: Analysis): ReadonlySet<Element> => {
  const blocks = blocksOf(analysis, analysis.files.filter(isProduct), centres);
  return new Set(
    blocks.flatMap(targetsOf).flatMap((target) => elementsOf(analysis, target).map(({ element }) => element)),
  );
});

function judge(target: Target, { block }: Placed, analysis: Analysis): "VIOLATION" | "NEEDS_REVIEW" | undefined {
  if (/^(html|body)$/.test(target.subject.tag ?? "")) return undefined;
  const elements = elementsOf(analysis, target);
  // With no markup to look at, only the rule's own name says that it opens the page.
  if (elements.length === 0) return centres(block) && OPENING_NAME.test(block.label) ? "NEEDS_REVIEW" : undefined;
  return elements.some((placed) => isCentredOpening(placed, centredElements(analysis))) ? "VIOLATION" : undefined;
}

/** It holds the page's first heading, centred, and an action, and no section or form of its own. */
function isCentredOpening({ file, element }: PlacedElement, centred: ReadonlySet<Element>): boolean {
  const { elements } = file.facts;
  const children = new Map<number, Element[]>();
  for (const each of elements) append(children, each.parent, each);
  const inside = [element];
  for (const each of inside) inside.push(...(children.get(elements.indexOf(each)) ?? []));
  const headline = elements.find(({ tag }) => /^h[12]$/.test(tag));
  if (
    !headline ||
    !inside.includes(headline) ||
    inside.slice(1).some(({ tag }) => /^(section|footer|form|main)$/i.test(tag))
  )
    return false;
  const line = [headline];
  for (let at = elements[headline.parent]; at && inside.includes(at); at = elements[at.parent]) line.push(at);
  return line.some((each) => centred.has(each)) && inside.some(({ tag }) => /^(a|button|link)$/i.test(tag));
}
