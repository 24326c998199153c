import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isTemplate } from "../../semantic/bindings/names.ts";
import { isDrawnElsewhere } from "../../semantic/elements/elsewhere.ts";
import { scopeOf } from "../../semantic/elements/scope.ts";
import { mayBeUnreadClass } from "../../semantic/elements/strange-classes.ts";
import { classUsesIn, styledClasses, writtenClasses } from "../../semantic/tailwind/class-uses.ts";
import { type Setup, setupsOf } from "../../semantic/tailwind/setups.ts";
import { withStep } from "../../semantic/tailwind/spelling.ts";
import { isPastLimit } from "../../semantic/tailwind/utilities.ts";
import { allTokens } from "../../semantic/tokens/tokens.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Remark, type Site } from "../detector.ts";
import { formerOf, formerPath } from "../former.ts";
import { removedTokens } from "../tokens/removals.ts";
import { renamedTo } from "../tokens/successors.ts";
import { frameworkFor, isAccountedFor, isForTwin, unreadSupplier } from "./class-suppliers.ts";
import { setupFault } from "./diagnoses.ts";
import { judgeGlued } from "./glued-classes.ts";
import { doubtOn, misreadingOf } from "./setup-doubts.ts";
import { correction } from "./slips.ts";
import { strayStep } from "./stray-steps.ts";
import { shapesUnder } from "./utility-shapes.ts";
import { deadGroups } from "./variant-groups.ts";

type Setups = readonly [Setup, ...Setup[]];

export default defineDetector({
  name: "dead-class",
  summary: "reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",
  tier: "T1",
  inputs: ["markup", "styles"],
  needsUse: true,
  judge: judgeFile,
  compare: (sides) => removedTokens(sides, judgeFile, ({ step }) => step),
});

function* judgeFile(file: SourceFile, analysis: Analysis): Generator<Observation> {
  const uses = classUsesIn(file);
  const [first, ...others] = uses.length > 0 ? setupsOf(analysis, file) : [];
  // A mail or a picture is compiled with a theme of its own.
  if (!first || first.kind === "assumed" || isDrawnElsewhere(analysis, file)) return;
  const setups: Setups = [first, ...others];
  for (const { anchor, classes, isApplied } of uses) {
    yield* deadGroups({ file, anchor }, classes, setups, analysis);
    // The classes of one plugin have one remedy, so the first in a list stands for the rest.
    const said = new Set<string>();
    for (const { name, start, end } of classes) {
      if (isPastLimit(name) || setups.some(({ utilities }) => utilities.makesCss(name))) continue;
      // Sass and Less write out what they interpolate before Tailwind sees it.
      if ((isApplied && isTemplate(name)) || isForTwin(analysis, file, first, name)) continue;
      const site = { file, anchor, start, end };
      const observation = isTemplate(name)
        ? judgeGlued(site, name, setups, analysis)
        : judge(site, name, setups, analysis);
      const plugin = observation?.verdict === "VIOLATION" ? setupFault(analysis, name, first)?.plugin : undefined;
      if (!observation || (plugin && said.has(plugin))) continue;
      if (plugin) said.add(plugin);
      yield plugin ? { ...observation, subject: plugin } : observation;
    }
  }
}

/** `isTrusted` takes the setup for the build's, however many classes are dead under it. */
function judge(
  site: Site,
  name: string,
  setups: Setups,
  analysis: Analysis,
  isTrusted = false,
): Observation | undefined {
  const [setup] = setups;
  if (styledClasses(analysis).has(name)) return undefined;
  const against = (base: Analysis): Remark | undefined =>
    removal(site, name, setups, base, analysis) ?? amongMany(site, name, setups, base, analysis);
  const common = { ...site, subject: name, cause: parseClassName(name).base, against };
  const shape = shapesUnder(analysis, setup)(name);
  if (!shape) return { ...common, ...strayStep(analysis, site.file, setups, name) };
  if (isAccountedFor(analysis, setups, name)) return { ...common, verdict: "DORMANT" };

  const { evidence } = shape;
  const { why, near, remedy = "use a class that exists, or delete it" } = setupFault(analysis, name, setup) ?? shape;
  // UnoCSS takes more than Tailwind does, so only a slip says anything there.
  const isImitated = setup.kind === "compatible";
  // No theme supplies a slip for a utility that takes no step.
  const isBeyondDoubt = isTrusted || (evidence === "slip" && !setup.utilities.split(name));
  const unread =
    unreadSupplier(analysis, site.file, setups, name) ??
    (isBeyondDoubt ? undefined : doubtOn(analysis, site.file, setup));
  const mayBeUnread = evidence === "likely" && mayBeUnreadClass(scopeOf(analysis, site.file), site.file, name);
  // UnoCSS writes a negative step as `left--2`, takes any length, as in `w-36%`, and lets a variant follow `!` or end in a dash.
  const isUnos = /^!|--\d|\d(%|[a-z]{2,3})$/.test(name) || near?.name === name.replace("-", ":");
  if (isImitated && (evidence !== "slip" || isUnos)) return { ...common, verdict: "DORMANT" };
  if (unread && evidence !== "slip") {
    const violation = `${code(name)} makes no CSS that can be seen: ${unread.why}`;
    // A class that nothing had before is seldom an unread plugin's, if it is near a known one or takes no step of a theme.
    const takesNoStep = setup.utilities.hasVariants(parseClassName(name).variants) && !setup.utilities.split(name);
    const ifNovel = (base: Analysis): Remark | undefined =>
      (near || (takesNoStep && evidence === "sure")) && !writtenClasses(base).has(name)
        ? {
            ...site,
            subject: name,
            verdict: "NEEDS_REVIEW",
            violation,
            ...correction(site, name, near && { ...near, clear: false }, unread.remedy),
          }
        : undefined;
    const ifNew = { ...common, against: (base: Analysis) => against(base) ?? ifNovel(base) };
    // What may be a hook is not worth listing as unread.
    if (evidence === "likely") return { ...ifNew, verdict: "DORMANT" };
    return { ...ifNew, verdict: "UNJUDGEABLE", cause: unread.why, violation, remedy: unread.remedy };
  }
  if (mayBeUnread && !near) return { ...common, verdict: "DORMANT" };
  const isProved = (evidence !== "likely" || (shape.isNoHook === true && !mayBeUnread)) && !unread && !isImitated;
  return {
    ...common,
    verdict: isProved ? "VIOLATION" : "NEEDS_REVIEW",
    isWeak: unread !== undefined && frameworkFor(analysis, site.file) !== undefined,
    violation: `${code(name)} makes no CSS${isProved || evidence === "likely" ? "" : " that can be seen"}: ${why}`,
    ...correction(site, name, near && { ...near, clear: near.clear && isProved && !setup.isVersion2 }, remedy),
  };
}

/** A change cannot put a sound setup in doubt by the number of dead classes that it brings. */
function amongMany(site: Site, name: string, setups: Setups, base: Analysis, head: Analysis): Remark | undefined {
  const before = base.tailwind?.find(({ file }) => file.path === formerPath(base, setups[0].file));
  if (!before || !misreadingOf(head, setups[0]) || misreadingOf(base, before)) return undefined;
  const said = judge(site, name, setups, head, true);
  return said?.verdict === "VIOLATION" ? said : undefined;
}

/** A class that the base compiled needs no shape to be missed, and nothing that both sides leave unread excuses it. */
function removal(site: Site, name: string, [setup]: Setups, base: Analysis, head: Analysis): Remark | undefined {
  const before = formerOf(base, site.file);
  const old = before && setupsOf(base, before).find(({ utilities, certain }) => certain && utilities.makesCss(name));
  const unreadIn = ({ unread, sheets }: Setup): number => unread.length + sheets.unread.length;
  if (!old || !setup.certain || unreadIn(setup) > unreadIn(old) || (setup.unreadKeys && !old.unreadKeys))
    return undefined;
  if (isAccountedFor(head, [setup], name)) return undefined;
  const renamed = renamedTo(head, base, tokensByStep(base).get(old.utilities.split(name)?.step));
  const successor = renamed?.token.step === undefined ? undefined : withStep(setup, name, renamed.token.step);
  const near =
    successor && setup.utilities.makesCss(successor) ? { name: successor, clear: renamed?.clear === true } : undefined;
  const shape = shapesUnder(head, setup)(name);
  const upgrade = old.version === setup.version ? undefined : shape?.remedy;
  return {
    ...site,
    subject: name,
    cause: old.utilities.split(name)?.step ?? parseClassName(name).base,
    verdict: "VIOLATION",
    violation: `${code(name)} made CSS before this change, and makes none now`,
    ...correction(site, name, near ?? shape?.near, upgrade ?? "restore it in the theme, or use a class that exists"),
  };
}

const tokensByStep = query(
  (analysis) =>
    new Map(
      allTokens(analysis).flatMap((token) => (token.step ? [[token.step as string | undefined, token] as const] : [])),
    ),
);
