import * as z from "zod";
import type { Capture } from "../../model/capture.ts";
import { memoizeWeakly } from "../../model/collections.ts";
import { type Block, MIXIN } from "../../model/facts.ts";
import { lineage } from "../../model/geometry.ts";
import { code } from "../../model/message.ts";
import { selectorOf } from "../../model/rendered-nodes.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { judgedDeclarations } from "../../semantic/declarations.ts";
import { animationNames, type Motion, motionAudience, motionOf } from "../../semantic/elements/motion.ts";
import {
  compoundOf,
  coversEach,
  elementsOf,
  labelOf,
  shareNames,
  type Target,
  targetsOf,
} from "../../semantic/elements/targets.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import { covers } from "../../syntax/values/selector.ts";
import { defineDetector, type Observation, type Sighting, siteOf } from "../detector.ts";

/** Motion that reports progress may go on (WCAG 2.2 SC 2.3.3: it is essential). */
const PROGRESS = /spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i;
const STANDS_STILL =
  /^(opacity|visibility|.*color|fill|stroke|background|box-shadow|filter|outline.*|animation-timing-function)$/;
const STILLS = /^(-\w+-)?(animation|display$|visibility$)/;

export default defineDetector({
  name: "reduced-motion",
  summary: "reports animations that no prefers-reduced-motion rule in the project accounts for",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: () => ({
    /** Count animations that only fade or change colour. */
    fades: z.boolean().default(false),
  }),
  decides: { "core:motion-without-reduced-path": { fades: true } },
  measures: ["motion"],
  look: stillMoving,
  *run(analysis: Analysis, { fades }): Generator<Observation> {
    const reported = new Set<object>();
    for (const placed of judgedDeclarations(analysis, (property) => property.includes("animation"))) {
      const { block, declaration } = placed;
      // A prefixed twin is the same animation.
      const isTwin = declaration.property.startsWith("-") && hasUnprefixed(block);
      if (block.kind !== "style" || motionAudience(block) !== "all" || isTwin) continue;
      const motion = motionOf(analysis, placed.file);
      const names = animationNames(declaration).filter(
        (name) => !motion.redefined.has(name) && (fades || moves(name, motion)),
      );
      const target =
        names.length > 0 && !isTunedAway(motion)(block)
          ? targetsOf(placed).find((each) => lacksPath(each, placed, motion, analysis))
          : undefined;
      // An element that animates in and out is one thing to mend.
      const owner = placed.file.facts.elements[block.element ?? -1] ?? declaration;
      if (!target || reported.has(owner)) continue;
      reported.add(owner);
      const [name = ""] = names;
      const rule = declaration.utility
        ? `motion-safe:${declaration.utility.name}`
        : "@media (prefers-reduced-motion: reduce) { animation: none }";
      yield {
        ...siteOf(placed),
        subject: "animation",
        cause: "animation",
        verdict: "VIOLATION",
        violation: `${code(labelOf(target))} runs ${name ? `the animation ${code(name)}` : "an animation"} for people who asked for less motion too`,
        remedy: declaration.utility
          ? `write ${code(rule)}`
          : `add ${code(rule)} to it, or one such rule for every element`,
      };
    }
  },
});

/** What the browser finds still running when it asks for reduced motion. */
function* stillMoving({ purpose, nodes, animations }: Capture, { fades }: { fades: boolean }): Generator<Sighting> {
  for (const { node, name, properties } of purpose === "still" ? animations : []) {
    const words = lineage(nodes, node)
      .slice(0, 3)
      .flatMap((at) => [nodes[at]?.attributes.class, nodes[at]?.attributes.role]);
    const isFade = properties.every((property) => STANDS_STILL.test(property));
    if (
      nodes[node]?.style.visibility !== "visible" ||
      (isFade && !fades) ||
      PROGRESS.test(`${name} ${words.join(" ")}`)
    )
      continue;
    yield {
      node,
      blame: [{ node, property: "animation-name" }],
      verdict: name ? "VIOLATION" : "NEEDS_REVIEW",
      subject: "animation",
      violation: `${code(selectorOf(nodes, node))} goes on ${name ? `running the animation ${code(name)}` : "moving by script"} when the browser asks for reduced motion`,
      remedy: name
        ? `set ${code("animation: none")} under ${code("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`
        : `start it only when ${code("(prefers-reduced-motion: no-preference)")} matches`,
    };
  }
}

function moves(name: string, { keyframes }: Motion): boolean {
  const properties = keyframes.get(name);
  return properties
    ? [...properties].some((property) => !STANDS_STILL.test(property))
    : !/fade|^pulse$|blink/i.test(name);
}

/** Its name or duration is a variable that the reduced-motion query sets, or a mixin beside it speaks of motion. */
const isTunedAway = memoizeWeakly(({ redefined }: Motion) =>
  memoizeWeakly(({ declarations }: Block): boolean =>
    declarations.some(({ property, value }) =>
      property === MIXIN
        ? /motion/i.test(value)
        : property.includes("animation") && referencesOf(value).some(({ name }) => redefined.has(name)),
    ),
  ),
);

const hasUnprefixed = memoizeWeakly(({ declarations }: Block): boolean =>
  declarations.some(({ property }) => /^animation(-name)?$/.test(property)),
);

function lacksPath(target: Target, { declaration }: Placed, { reduced }: Motion, analysis: Analysis): boolean {
  const elements = elementsOf(analysis, target).map(({ element }) => compoundOf(element));
  const reaching = reduced.filter(
    (path) =>
      shareNames(path, target) &&
      coversEach(path.compounds.slice(0, -1), target.compounds) &&
      (covers(path.subject, target.subject) ||
        (elements.length > 0 && elements.every((element) => covers(path.subject, element)))),
  );
  const sets = (pattern: RegExp): boolean =>
    reaching.some(({ block }) => block.declarations.some(({ property }) => pattern.test(property)));
  if (sets(STILLS)) return false;
  // A query that singles it out and touches no motion at all was meant to still it, and failed.
  const isBotched = reaching.length > 0 && !sets(/transition|scroll|transform|^--/);
  return isBotched || !PROGRESS.test(`${labelOf(target)} ${target.block.anchor} ${declaration.value}`);
}
