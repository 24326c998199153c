import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { hasLibraryPrefix } from "../../semantic/bindings/libraries.ts";
import { isTemplate } from "../../semantic/bindings/names.ts";
import { readersOf } from "../../semantic/bindings/readers.ts";
import { isDefinedByProject, type Resolution, resolveVariable } from "../../semantic/bindings/resolution.ts";
import { winnerAtRoot } from "../../semantic/bindings/root-cascade.ts";
import { declarationsOf, type Placed } from "../../semantic/declarations.ts";
import { isInApp } from "../../semantic/elements/unwritten.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { isUtilityVariable } from "../../semantic/tailwind/variables.ts";
import { describeTheme, environmentsOf } from "../../semantic/themes/environments.ts";
import { allTokens, tokensByVariable } from "../../semantic/tokens/tokens.ts";
import { type Reference, referencesOf } from "../../syntax/values/references.ts";
import type { Suggestion } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Edit, editValue, type Observation, type Remark, siteOf } from "../detector.ts";
import { formerOf } from "../former.ts";
import { removedTokens } from "./removals.ts";
import { isNoName, nearestRead, nearestVariable, successorOf } from "./successors.ts";
import { isUsed } from "./usage.ts";

/** The uses of one name in one declaration. `reference` is the barest. */
interface Use {
  readonly placed: Placed;
  readonly reference: Reference;
  readonly all: readonly Reference[];
}

export default defineDetector({
  name: "undefined-variable",
  summary: "reports var() references to custom properties that nothing in reach defines",
  tier: "T1",
  inputs: ["styles", "markup"],
  needsUse: true,
  judge: judgeFile,
  *compare({ base, head }): Generator<Observation> {
    yield* removedTokens({ base, head }, judgeFile, ({ variable }) => variable);
    // A copied or built sheet is not judged, but it still needs the tokens that it reads.
    for (const file of head.files) {
      if ((file.role !== "vendored" && file.role !== "generated") || !importersIn(head).has(file)) continue;
      const said = new Set<string>();
      for (const use of usesIn(file, head)) {
        const { name, hasFallback } = use.reference;
        if (hasFallback || said.size === said.add(name).size) continue;
        const resolution = resolveVariable(head, use.placed, name);
        const remark = resolution.state === "absent" ? removal(use, resolution, base, head) : undefined;
        if (remark)
          yield { ...remark, edit: undefined, remedy: `restore ${code(name)}, since this file is not yours to edit` };
      }
    }
  },
});

function* judgeFile(file: SourceFile, analysis: Analysis): Generator<Observation> {
  const said = new Set<string>();
  for (const use of usesIn(file, analysis)) {
    const resolution = resolveVariable(analysis, use.placed, use.reference.name);
    // One class may make several declarations.
    const key = `${use.placed.declaration.start} ${use.reference.name}`;
    if (resolution.state === "found" || said.has(key)) continue;
    said.add(key);
    const observation = judge(use, resolution, analysis);
    yield {
      ...observation,
      ...(isUnwrittenAlias(use.placed, analysis) && { isWeak: true }),
      against: (base) =>
        removal(use, resolution, base, analysis) ??
        (observation.verdict === "VIOLATION" ? undefined : novelty(use, resolution, base, analysis)),
    };
  }
}

/** Tailwind writes out no variable of an app's theme that nothing uses, so what that reads is never read. */
function isUnwrittenAlias({ file, block, declaration }: Placed, analysis: Analysis): boolean {
  const tokens = block.kind === "theme" ? tokensByVariable(analysis).get(declaration.property) : undefined;
  return tokens !== undefined && isInApp(analysis, file) && !tokens.some((each) => isUsed(each, analysis));
}

function* usesIn(file: SourceFile, analysis: Analysis): Generator<Use> {
  for (const placed of declarationsOf(analysis, [file], ({ value }) => value.includes("("))) {
    const { value, utility } = placed.declaration;
    const setup = utility && !utility.arbitrary ? setupsOf(analysis, file)[0] : undefined;
    // Version 4's theme and a rule of the project's own stand in a stylesheet, which is judged itself.
    if (utility && setup && (setup.version === 4 || setup.utilities.compiler.isOwnRule(utility.name))) continue;
    for (const [name, all] of groupBy(referencesOf(value), (each) => each.name)) {
      const reference =
        all.find(({ hasFallback, behind }) => !hasFallback && behind.length === 0) ?? (all[0] as Reference);
      const isHelper = isUtilityVariable(name) && (utility !== undefined || setupsOf(analysis, file).length > 0);
      if (!isTemplate(name) && !isHelper) yield { placed, reference, all };
    }
  }
}

function judge(
  use: Use,
  resolution: Exclude<Resolution, { state: "found" }>,
  analysis: Analysis,
): Exclude<Observation, { verdict: "PAST_LIMIT" }> {
  const { placed, reference } = use;
  const { name, hasFallback, behind } = reference;
  const site = { ...siteOf(placed), subject: name };
  const isOnlyHere = resolution.state === "absent" || resolution.state === "unknown";
  const slip = isOnlyHere ? nearestVariable(analysis, placed.file, name, 1) : undefined;
  // With a fallback, an unset variable is a hook for others to set, unless it looks like a slip.
  if (hasFallback && !(slip?.clear && resolution.state === "absent")) return { ...site, verdict: "DORMANT" };
  const isShielded = hasFallback || behind.some((outer) => resolveVariable(analysis, placed, outer).state !== "absent");
  const verdict = isShielded || isUnwrittenAlias(placed, analysis) ? "NEEDS_REVIEW" : "VIOLATION";
  switch (resolution.state) {
    case "unknown": {
      const { why, remedy } = resolution.unread;
      const isSlip = slip?.clear && readersOf(analysis).byName.get(name)?.length === 1;
      if (
        isSlip &&
        slip &&
        isNoName(name, slip.name) &&
        isDefinedByProject(analysis, placed.file.path, slip.name, false)
      )
        return { ...remark(use, "is defined nowhere", "define it", slip), verdict };
      if (isSlip || (resolution.unread.isUnlikely && ownFamilies(analysis).has(familyOf(name))))
        return {
          ...remark(use, `the project does not define, though ${why}`, "define it", slip),
          verdict: "NEEDS_REVIEW",
          edit: undefined,
        };
      return {
        ...site,
        verdict: "UNJUDGEABLE",
        cause: why,
        violation: `${code(name)} has no definition that can be seen: ${why}`,
        remedy,
      };
    }
    case "in some themes": {
      const { lacking, definition, certain, isExcused } = resolution;
      if (isExcused) return { ...site, verdict: "DORMANT" };
      const state = `has no value in ${describeTheme(lacking.theme)}`;
      const remedy = `give it one there too, beside the one in ${code(definition.path)}, or add a fallback`;
      return { ...remark(use, state, "", undefined), remedy, verdict: certain ? verdict : "NEEDS_REVIEW" };
    }
    case "not loaded": {
      const { definition, entry, certain } = resolution;
      const state = `only ${code(definition.path)} defines, and ${code(entry.name || placed.file.path)} does not load that`;
      const remedy = "load that file here, or use a variable that is in reach";
      // A mixin is read where it is included, which may be beside that file.
      const isProved = certain && placed.block.kind !== "template";
      return { ...remark(use, state, "", undefined), remedy, verdict: isProved ? verdict : "NEEDS_REVIEW" };
    }
    default: {
      const suggestion = slip ?? nearestVariable(analysis, placed.file, name);
      return { ...remark(use, "is defined nowhere", "define it", suggestion), verdict };
    }
  }
}

function remark(
  use: Use,
  state: string,
  otherwise: string,
  suggestion: Suggestion | undefined,
): Omit<Remark, "verdict"> {
  const {
    placed,
    reference: { name, hasFallback },
  } = use;
  const {
    block,
    declaration: { utility, property },
  } = placed;
  return {
    ...siteOf(placed),
    subject: name,
    violation: `${code(utility?.name ?? (block.kind === "file" ? property : block.label))} uses ${code(name)}, which ${state}${hasFallback ? ", so the fallback always applies" : ""}`,
    remedy: suggestion
      ? `did you mean ${code(suggestion.name)}? ${suggestion.clear ? "Write that, or" : "If not,"} ${otherwise}`
      : `${otherwise}, or use a variable that exists`,
    edit: suggestion?.clear ? renaming(use, suggestion.name) : undefined,
  };
}

/** Nothing that the run could not read hides a name that the project itself defined until this change. */
function removal(use: Use, resolution: Resolution, base: Analysis, head: Analysis): Remark | undefined {
  const {
    placed,
    reference: { name, hasFallback, behind },
  } = use;
  const verdict = hasFallback || behind.length > 0 || isUnwrittenAlias(placed, head) ? "NEEDS_REVIEW" : "VIOLATION";
  if (resolution.state === "in some themes") {
    const { lacking, certain, isExcused } = resolution;
    const old = isExcused && certain ? formerOf(base, placed.file) : undefined;
    const before = old && environmentsOf(base, old).find(({ theme }) => theme.name === lacking.theme.name);
    if (!before || winnerAtRoot(base, before, name, true)?.definition.file.role !== "judged") return undefined;
    const state = `this change leaves with no value in ${describeTheme(lacking.theme)}`;
    return { ...remark(use, state, "", undefined), remedy: "restore its value there", verdict };
  }
  if (resolution.state === "not loaded") {
    const { definition, entry } = resolution;
    const remedy = `load ${code(definition.path)} again, or use a variable that is in reach`;
    const wasLoaded = isDefinedByProject(base, entry.name, name, true);
    return wasLoaded
      ? { ...remark(use, "is in a file that this change no longer loads", "", undefined), remedy, verdict }
      : undefined;
  }
  if (!isDefinedByProject(base, placed.file.path, name, false)) return undefined;
  const suggestion = successorOf(head, base, name) ?? nearestVariable(head, placed.file, name);
  // The project most likely only gave another value to a name that its library defines.
  const isOverride = resolution.state === "unknown" && hasLibraryPrefix(head, entriesOf(head, placed.file)[0], name);
  return {
    ...remark(use, "this change removed", "restore it", suggestion),
    verdict: isOverride ? "NEEDS_REVIEW" : verdict,
  };
}

/** One edit that covers every use in the declaration. */
function renaming({ placed, all }: Use, name: string): Edit | undefined {
  const { valueStart } = placed.declaration;
  const sorted = all.toSorted((a, b) => a.start - b.start);
  const between = sorted
    .slice(1)
    .map(({ start }, index) => placed.file.text.slice(valueStart + (sorted[index]?.end ?? 0), valueStart + start));
  const span = { start: sorted[0]?.start ?? 0, end: sorted.at(-1)?.end ?? 0 };
  return editValue(placed, span, ["", ...between, ""].join(name));
}

/** A name that nothing read before is seldom an unread package's, if it misses a known one or is of the project's own family. */
function novelty(use: Use, resolution: Resolution, base: Analysis, head: Analysis): Remark | undefined {
  const { name, hasFallback } = use.reference;
  if (resolution.state !== "unknown" || hasFallback || readersOf(base).byName.has(name)) return undefined;
  const near = nearestVariable(head, use.placed.file, name) ?? nearestRead(base, name);
  const [start = name] = /^--[^-]+-/.exec(name) ?? [];
  if (!near && ![...ownFamilies(head)].some((family) => family.startsWith(start) || family === familyOf(name)))
    return undefined;
  const state = `the project does not define, though ${resolution.unread.why}`;
  return { ...remark(use, state, "define it", near), verdict: "NEEDS_REVIEW", edit: undefined };
}

function familyOf(name: string): string {
  return name.replace(/(?<=\w)-[^-]*$/, "-");
}

const ownFamilies = query(
  (analysis): ReadonlySet<string> =>
    new Set(allTokens(analysis).flatMap(({ file, variable }) => (file.role === "judged" ? familyOf(variable) : []))),
);
