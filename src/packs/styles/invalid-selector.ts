import { type Block, OWN_CLASS } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { parseSelector, withBareOwnClass } from "../../semantic/elements/rule-index.ts";
import { hasOwnModule } from "../../semantic/elements/scoping.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import { setupsHolding } from "../../semantic/tailwind/setups.ts";
import { isRoot } from "../../semantic/themes/switches.ts";
import { type Alternative, isUniversal, LONGEST_SELECTOR } from "../../syntax/values/selector.ts";
import { nearestName, type Suggestion } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Remark, type Site } from "../detector.ts";
import { PSEUDOS } from "./grammar.ts";
import { malformed, QUOTED } from "./malformed-selectors.ts";
import { whyOutOfScope } from "./scoped-themes.ts";
import { correction } from "./slips.ts";

/** What a build rewrites before the browser sees it. */
const REWRITTEN = /[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/;

export default defineDetector({
  name: "invalid-selector",
  summary: "reports selectors for which the browser drops the whole rule",
  tier: "T1",
  inputs: ["styles", "markup"],
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    yield* strayMarks(file, analysis);
    yield* invalidVariants(file, analysis);
    yield* invalidKeyframes(file);
    yield* unswitchedRules(file, analysis);
    // A nested rule repeats the fault of the one around it.
    let reported: string | undefined;
    for (const block of file.facts.blocks) {
      const isWritten = block.kind === "style" && block.declarations.length > 0 && !block.declarations[0]?.utility;
      for (const selector of isWritten ? block.selectors : []) {
        if (selector.length > LONGEST_SELECTOR || (reported && selector.startsWith(reported))) continue;
        const slip = pseudoSlipIn(selector);
        // A build leaves a pseudo-class as it is spelt, whatever else it rewrites.
        const isRewritten = block.element !== undefined || block.written === "system" || REWRITTEN.test(selector);
        if (isRewritten && !slip?.near.clear) continue;
        const alternatives = parseSelector(analysis, selector);
        const never = slip
          ? undefined
          : (malformed(selector, block, file) ?? whyNeverMatched(selector, alternatives, block, file));
        if (!slip && !never && alternatives.length > 0) continue;
        reported = selector;
        const site = siteOfSelector(file, block, slip?.typed);
        yield {
          ...site,
          subject: "selector",
          verdict: "VIOLATION",
          violation: `${slip ? `${code(slip.typed)} does not exist` : `${code(block.label)} is no selector`}, so the browser drops the whole rule`,
          ...correction(site, slip?.typed ?? "", slip?.near, "mend the selector"),
          ...never,
        };
        break;
      }
    }
  },
});

/** Selectors 4 §3.6.5 allows no combinator after a pseudo-element. Vue asks of a scoped rule's subject that it be the component's. */
function whyNeverMatched(
  selector: string,
  alternatives: readonly Alternative[],
  { label, scoped, selectors }: Block,
  file: SourceFile,
): Pick<Remark, "violation" | "remedy"> | undefined {
  const [first] = alternatives;
  const inner = first?.compounds.slice(0, -1).find(({ pseudoElement }) => /^(before|after)$/.test(pseudoElement ?? ""));
  if (inner)
    return {
      violation: `nothing is inside or beside ${code(`::${inner.pseudoElement}`)}, so the browser drops the whole of ${code(label)}`,
      remedy: "put the pseudo-element last, or take it away",
    };
  const root = first && alternatives.every(misplacedRoot) && misplacedRoot(first);
  // A fragment of CSS-in-JS is as a rule for a global sheet, if it names the root.
  if (root && !selector.startsWith(OWN_CLASS))
    return {
      violation: `${code(selectors.length > 1 && !selector.includes(OWN_CLASS) ? selector : label)} never matches: ${code(root)} is not inside what stands before it`,
      remedy: `put ${code(root)} first, or mend a comma that is missing before it`,
    };
  if (!scoped || !file.path.endsWith(".vue") || hasOwnModule(file) || selectors.join() !== ":root") return undefined;
  return {
    violation: `${code(":root")} is no element of the component, so a scoped rule never matches it`,
    remedy: `write ${code(":global(:root)")}, or select the component's own root`,
  };
}

/** Nothing is around `html`, and only that is around `body`. `* html` is a hack for one browser. */
function misplacedRoot({ compounds }: Alternative): string | undefined {
  const at = compounds.findLastIndex(isRoot);
  const { tag = ":root", combinator = "" } = compounds[at] ?? {};
  const before = compounds.slice(0, Math.max(0, at));
  if (before.every(isUniversal) || !/^[ >]$/.test(combinator)) return undefined;
  return tag !== "body" || before.some((each) => each.tag === "body") ? tag : undefined;
}

/** A keyframe's place is a percentage, and zero needs its sign too. */
function* invalidKeyframes(file: SourceFile): Generator<Observation> {
  for (const block of file.facts.blocks) {
    const isWritten = block.kind === "keyframe" && block.written !== "object" && block.written !== "system";
    const bare = isWritten ? block.selectors.find((each) => /^[\d.]+$/.test(each)) : undefined;
    if (bare === undefined) continue;
    const site = siteOfSelector(file, block);
    yield {
      ...site,
      subject: "selector",
      verdict: "VIOLATION",
      violation: `${code(bare)} is no percentage, so the browser drops the keyframe`,
      ...correction(site, bare, { name: `${bare}%`, clear: bare === "0" || bare === "100" }, "delete the keyframe"),
    };
  }
}

function* unswitchedRules(file: SourceFile, analysis: Analysis): Generator<Observation> {
  for (const block of file.facts.blocks) {
    const selectors = block.kind === "style" && block.declarations.length > 0 ? block.selectors : [];
    const why = selectors.map((selector) => whyOutOfScope(analysis, file, block, selector)).find(Boolean);
    if (why) yield { ...siteOfSelector(file, block), subject: "scope", verdict: "VIOLATION", ...why };
  }
}

/** Tailwind writes out whatever stands in the brackets of a variant. */
function* invalidVariants(file: SourceFile, analysis: Analysis): Generator<Observation> {
  for (const { anchor, selectors, declarations } of file.text.includes("]:") ? blocksIn(analysis, file) : []) {
    const [{ utility, start = 0, end = 0 } = {}] = declarations;
    if (!utility?.certain || !utility.name.includes("]:")) continue;
    const written = selectors
      .map(withBareOwnClass)
      .filter((each) => each.length <= LONGEST_SELECTOR && !REWRITTEN.test(each));
    const slip = written.map(pseudoSlipIn).find(Boolean);
    if (!slip && written.every((selector) => parseSelector(analysis, selector).length > 0)) continue;
    const site = { file, anchor, start, end };
    yield {
      ...site,
      subject: utility.name,
      verdict: "VIOLATION",
      violation: `${code(utility.name)} has no valid selector in its brackets, so it does not select what it says`,
      ...correction(
        site,
        slip?.typed ?? "",
        slip?.near,
        `mend the selector, and write an attribute as ${code("[name='value']")} inside the variant's brackets`,
      ),
    };
  }
}

function* strayMarks(file: SourceFile, analysis: Analysis): Generator<Observation> {
  for (const { kind, anchor, label, start, end } of file.facts.discards) {
    // Version 4 prints its stylesheets anew, without such semicolons.
    const isReprinted = kind === "semicolon" && setupsHolding(analysis, file).some(({ version }) => version === 4);
    if (kind === "declaration" || isReprinted) continue;
    const fault = kind === "comma" ? `${code(label)} has a comma too many` : `a semicolon stands before ${code(label)}`;
    yield {
      ...{ file, anchor, start, end },
      subject: kind,
      verdict: "VIOLATION",
      violation: `${fault}, so the browser drops the whole rule`,
      remedy: `delete the ${kind}`,
      edit: { start, end, text: "" },
    };
  }
}

/** One that is near no other may be newer than the list. */
function pseudoSlipIn(selector: string): { typed: string; near: Suggestion } | undefined {
  for (const [typed] of selector.includes(":")
    ? selector.replace(QUOTED, "").matchAll(/::?[a-z][a-z-]*(?![a-z\ue000-])/gi)
    : []) {
    if (REWRITTEN.test(typed)) continue;
    // `:first` is for pages, and with `:last` it is jQuery's.
    if (PSEUDOS.has(`${typed}-child`)) return { typed, near: { name: `${typed}-child`, clear: false } };
    const near = PSEUDOS.has(typed.toLowerCase()) ? undefined : nearestName(typed, PSEUDOS, 1);
    if (near) return { typed, near };
  }
  return undefined;
}

/** In a list of several lines, it is the line that has `typed`. */
function siteOfSelector(file: SourceFile, { anchor, start }: Block, typed?: string): Site {
  const text = file.text.slice(start, start + LONGEST_SELECTOR);
  const written = text.slice(0, Math.max(0, text.search(/\s*(?<![#$@])\{/)));
  const lines = typed ? [...written.matchAll(/\S[^\r\n]*/g)] : [];
  const line = lines.find(([each]) => each.match(/::?[a-z][a-z-]*/gi)?.some((pseudo) => pseudo === typed));
  return {
    file,
    anchor,
    start: start + (line?.index ?? 0),
    end: start + (line ? line.index + line[0].length : written.length),
  };
}
