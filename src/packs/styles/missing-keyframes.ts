import { append } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { declarationsOf, type Placed } from "../../semantic/declarations.ts";
import { animationNames } from "../../semantic/elements/motion.ts";
import { usualValue } from "../../semantic/elements/prefilter.ts";
import { entriesOf, mayBeLoadedWith } from "../../semantic/graph/entries.ts";
import { moduleOf } from "../../semantic/graph/module-graph.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { tailwindKeyframes } from "../../semantic/tailwind/variables.ts";
import { Speller } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Remark, siteOf } from "../detector.ts";
import { formerOf } from "../former.ts";
import { correction } from "./slips.ts";

/** In any language, read or not. A mixin that writes keyframes is as a rule called `keyframes` too. */
const DEFINITION = /keyframes[\s("']+(?:-global-|:global\()?([\w-]+)(?![\w-]|[#@]\{)/g;

export default defineDetector({
  name: "missing-keyframes",
  summary: "reports animations whose keyframes nothing in reach defines",
  tier: "T1",
  inputs: ["styles", "markup"],
  isLocal: true,
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    for (const placed of declarationsOf(
      analysis,
      [file],
      ({ property, utility }) => /^animation(-name)?$/.test(property) && utility?.certain !== false,
    )) {
      if (placed.block.kind !== "style" || placed.block.written === "system") continue;
      for (const written of animationNames({ ...placed.declaration, value: usualValue(analysis, placed) })) {
        const name = written.replace(/["']/g, "");
        if (!/^[a-z_][\w-]*$/i.test(name)) continue;
        if (!isDefined(analysis, file, name)) yield judge(placed, name, analysis);
        else if (isRenamed(placed, name) && !isInModule(analysis, file, name)) yield outsideModule(placed, name);
      }
    }
  },
});

const definitionsIn = query(({ files }) => {
  const byName = new Map<string, SourceFile[]>();
  const holders = files.filter(({ role, text }) => role !== "test" && text.includes("keyframes"));
  for (const file of holders) for (const [, name = ""] of file.text.matchAll(DEFINITION)) append(byName, name, file);
  // A theme or a config keeps them as the keys of an object.
  for (const file of holders.filter(({ format }) => format.reader === "script"))
    for (const [, name = ""] of /keyframes["']?\s*:/.test(file.text)
      ? file.text.matchAll(/([\w-]+)["']?\s*:\s*\{/g)
      : [])
      append(byName, name, file);
  return { byName, speller: new Speller(byName.keys()) };
});

/** The keyframes whose names Sass or Less put together, and the words that it may do so from. */
const builtNamesIn = query(({ files }) => {
  const sheets = files.filter(({ role, facts }) => role !== "test" && facts.programs.length > 0);
  const built = sheets.flatMap((file) =>
    file.facts.atRules.flatMap(({ name, prelude }) => {
      const [, head, tail = ""] =
        (name.endsWith("keyframes") && /^([\w-]*)(?:\ue000.*?|[$@][\w-]+)([\w-]*)$/.exec(prelude.trim())) || [];
      return head === undefined ? [] : { file, head, tail };
    }),
  );
  const given = (built.length > 0 ? sheets : []).flatMap(({ facts: { atRules, blocks } }) => [
    ...atRules.map(({ prelude }) => prelude),
    ...blocks.flatMap(({ declarations }) =>
      declarations.flatMap(({ property, value }) => (property.startsWith("animation") ? [] : value)),
    ),
  ]);
  return { built, words: new Set(given.flatMap((text) => text.match(/[\w-]+/g) ?? [])) };
});

function buildersOf(analysis: Analysis, name: string): SourceFile[] {
  const { built, words } = builtNamesIn(analysis);
  return built.flatMap(({ file, head, tail }) => {
    const filled = name.slice(head.length, name.length - tail.length);
    return name.startsWith(head) && name.endsWith(tail) && (head + tail !== "" || words.has(filled)) ? file : [];
  });
}

function isDefined(analysis: Analysis, file: SourceFile, name: string): boolean {
  const entries = entriesOf(analysis, file);
  const isInReach = (other: SourceFile): boolean =>
    other === file || entries.some((entry) => entry.load(other)) || mayBeLoadedWith(analysis, file, other);
  return (
    (definitionsIn(analysis).byName.get(name)?.some(isInReach) ?? false) ||
    entries.some((entry) => tailwindKeyframes(analysis, entry).includes(name)) ||
    buildersOf(analysis, name).some(isInReach)
  );
}

/** A CSS module renames the animations that it writes out, whether or not it has their keyframes. */
function isRenamed({ file: { format }, block, declaration: { value, utility } }: Placed, name: string): boolean {
  const isLocal = format.reader === "styles" && format.scoped && !block.selectors.join().includes(":global");
  return isLocal && !utility && value.split(/[\s,]+/).includes(name);
}

function isInModule(analysis: Analysis, file: SourceFile, name: string): boolean {
  const sheets = new Set([file]);
  for (const sheet of sheets) {
    const { edges, unread } = moduleOf(analysis, sheet);
    // `@value` can bring the name that another module gives them.
    if (unread.length > 0 || sheet.facts.atRules.some((rule) => rule.name === "value")) return true;
    for (const { target } of edges) sheets.add(target);
  }
  const homes = [...(definitionsIn(analysis).byName.get(name) ?? []), ...buildersOf(analysis, name)];
  return homes.some((each) => sheets.has(each));
}

function outsideModule(placed: Placed, name: string): Remark {
  return {
    ...siteOf(placed),
    subject: name,
    verdict: "VIOLATION",
    violation: `${code(placed.block.label)} runs the animation ${code(name)}, which a CSS module renames, and its keyframes are outside this one`,
    remedy: `define ${code(`@keyframes ${name}`)} in this file`,
  };
}

function judge(placed: Placed, name: string, analysis: Analysis): Remark {
  const { file, block, declaration } = placed;
  const guess = definitionsIn(analysis).speller.nearest(name);
  const near = guess && isDefined(analysis, file, guess.name) ? guess : undefined;
  const remark = (state: string): Remark => ({
    ...siteOf(placed),
    subject: name,
    verdict: "VIOLATION",
    violation: `${code(declaration.utility?.name ?? block.label)} runs the animation ${code(name)}, ${state}`,
    ...correction(siteOf(placed), name, near, `define ${code(`@keyframes ${name}`)}, or delete the animation`),
  });
  const against = (base: Analysis): Remark | undefined => {
    const before = formerOf(base, file);
    return before && isDefined(base, before, name) ? remark("whose keyframes this change removed") : undefined;
  };
  const [unread] = [
    ...entriesOf(analysis, file).flatMap((entry) => entry.unread()),
    ...(declaration.utility ? setupsOf(analysis, file).flatMap((setup) => setup.unread) : []),
  ];
  if (!unread || near?.clear) return { ...remark("whose keyframes are defined nowhere"), against };
  const violation = `the animation ${code(name)} has no keyframes that can be seen: ${unread.why}`;
  return {
    ...siteOf(placed),
    subject: name,
    verdict: "UNJUDGEABLE",
    cause: unread.why,
    violation,
    remedy: unread.remedy,
    against,
  };
}
