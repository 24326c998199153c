import * as z from "zod";
import type { Capture } from "../../model/capture.ts";
import { type Block, MIXIN } from "../../model/facts.ts";
import { lineage } from "../../model/geometry.ts";
import { code } from "../../model/message.ts";
import { selectorOf } from "../../model/rendered-nodes.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { blocksOf, judgedDeclarations, type PlacedBlock } from "../../semantic/declarations.ts";
import type { Box } from "../../semantic/elements/box.ts";
import { boxesOf, inBranchOf } from "../../semantic/elements/boxes.ts";
import { lengthOf } from "../../semantic/elements/lengths.ts";
import { animationNames, keyframesFor, motionAudience } from "../../semantic/elements/motion.ts";
import { usualValue } from "../../semantic/elements/prefilter.ts";
import { isPositioned } from "../../semantic/elements/surface.ts";
import { isInApp } from "../../semantic/elements/unwritten.ts";
import { type Entry, entriesOf } from "../../semantic/graph/entries.ts";
import { type Part, partsOf } from "../../syntax/values/parts.ts";
import { unprefixed } from "../../syntax/values/properties.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import { nameOf } from "../../tree/paths.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Sighting, siteOf } from "../detector.ts";

/** Motion that reports progress may go on (WCAG 2.2 SC 2.3.3: it is essential). */
const PROGRESS = /spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i;
const STANDS_STILL =
  /^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/;
/** In seconds, as in WCAG 2.2 SC 2.2.2. */
const LONGEST_BRIEF = 5;
const LARGEST_DOT = 16;
const STILLS = /^(-\w+-)?(animation|display$|visibility$)/;

export default defineDetector({
  name: "reduced-motion",
  summary: "reports animations that no prefers-reduced-motion rule in the project accounts for",
  tier: "T1",
  inputs: ["styles", "markup"],
  needsUse: true,
  isLocal: true,
  options: () => ({
    /** Count animations that only fade or change colour. */
    fades: z.boolean().default(false),
    /** Count animations that are over within five seconds. */
    brief: z.boolean().default(true),
  }),
  decides: { "core:motion-without-reduced-path": { fades: true } },
  whenRaised: { brief: true },
  measures: ["motion"],
  look: stillMoving,
  *run(analysis: Analysis, { fades, brief }): Generator<Observation> {
    const reported = new Set<object>();
    for (const placed of judgedDeclarations(analysis, (property) => property.includes("animation"))) {
      const { block, declaration } = placed;
      // A prefixed twin is the same animation.
      const isTwin = declaration.property.startsWith("-") && hasUnprefixed(block);
      if (block.kind !== "style" || motionAudience(block) !== "all" || isTwin) continue;
      // Working out the value may mean parsing a script, and out of a change's reach there is no box.
      const boxes = boxesOf(placed, analysis);
      if (boxes.length === 0) continue;
      const names = animationNames({ ...declaration, value: usualValue(analysis, placed) }).filter((name) =>
        moves(name, keyframesFor(analysis, placed.file, name), fades),
      );
      const isRunning =
        names.length > 0 &&
        !isTunedAway(analysis, block) &&
        !hasOwnSwitch(analysis, entriesOf(analysis, placed.file)[0]);
      const isFault = (box: Box): boolean => (brief || !isBrief(inBranchOf(box, placed))) && lacksPath(box, placed);
      const target = isRunning ? boxes.find(isFault) : undefined;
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
        isWeak: isInApp(analysis, placed.file) && isDot(target),
        verdict: "VIOLATION",
        violation: `${code(block.label)} runs ${name ? `the animation ${code(name)}` : "an animation"} for people who asked for less motion too`,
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

/** Keyframes that stand in a query about motion are accounted for. */
function moves(name: string, frames: readonly PlacedBlock[], fades: boolean): boolean {
  if (frames.some(({ block }) => motionAudience({ ...block, conditions: block.conditions.slice(0, -1) }) !== "all"))
    return false;
  if (fades || frames.length === 0) return fades || !/fade|^pulse$|blink/i.test(name);
  return frames.some(({ block }) =>
    block.declarations.some(({ property }) => !STANDS_STILL.test(unprefixed(property))),
  );
}

const setForLessMotion = query((analysis): ReadonlySet<string> => {
  const blocks = blocksOf(analysis, analysis.files, (block) => motionAudience(block) === "reduced");
  return new Set(blocks.flatMap(({ block }) => block.declarations.map(({ property }) => property)));
});

const stilledByClass = query((analysis) =>
  blocksOf(
    analysis,
    analysis.files.filter(isProduct),
    ({ selectors, declarations }) =>
      selectors.some((selector) => /reduced?-?motion\S* \*/i.test(selector)) &&
      declarations.some(({ property }) => STILLS.test(property)),
  ),
);

/** An app with a setting of its own stills every element under a class, and as a rule starts it from the user's preference. */
function hasOwnSwitch(analysis: Analysis, entry: Entry): boolean {
  return stilledByClass(analysis).some(({ file }) => entry.load(file));
}

/** Its name or duration is a variable that the reduced-motion query sets, or a mixin beside it speaks of motion. */
function isTunedAway(analysis: Analysis, { declarations }: Block): boolean {
  return declarations.some(({ property, value }) =>
    property === MIXIN
      ? /motion/i.test(value)
      : property.includes("animation") && referencesOf(value).some(({ name }) => setForLessMotion(analysis).has(name)),
  );
}

/** One whose length is not known is taken to be brief, unless it loops. */
function isBrief(box: Box): boolean {
  const [duration = "", count = ""] = ["duration", "iteration-count"].map(
    (aspect) => box.computed(`animation-${aspect}`)?.value,
  );
  const numbersIn = (value: string): Extract<Part, { type: "number" }>[] =>
    partsOf(value).filter((part) => part.type === "number");
  const time = numbersIn(duration).find(({ unit }) => unit.endsWith("s"));
  const seconds = (time?.value ?? 0) / (time?.unit === "ms" ? 1000 : 1);
  const times = numbersIn(count).find(({ unit }) => unit === "")?.value ?? 1;
  return !/\binfinite\b/.test(count) && seconds * times <= LONGEST_BRIEF;
}

/** It is no larger than a status light, by its own size or by that of the parent which it fills. */
function isDot(box: Box): boolean {
  const sized = lengthOf(box, "width") === undefined && isPositioned(box) ? box.parent : box;
  return ["width", "height"].every((side) => ((sized && lengthOf(sized, side)) ?? Infinity) <= LARGEST_DOT);
}

function hasUnprefixed({ declarations }: Block): boolean {
  return declarations.some(({ property }) => /^animation(-name)?$/.test(property));
}

function lacksPath({ matches }: Box, { file, block, declaration }: Placed): boolean {
  const reaching = matches.filter((match) => motionAudience(match.block) === "reduced");
  const sets = (pattern: RegExp): boolean =>
    reaching.some((match) => match.block.declarations.some(({ property }) => pattern.test(property)));
  if (sets(STILLS)) return false;
  // A query that singles it out and touches no motion at all was meant to still it, and failed.
  const isBotched = reaching.length > 0 && !sets(/transition|scroll|transform|^--/);
  return (
    isBotched ||
    !PROGRESS.test(
      `${nameOf(file.path).replace(/(up|down)load/i, "")} ${block.label} ${block.anchor} ${declaration.value}`,
    )
  );
}
