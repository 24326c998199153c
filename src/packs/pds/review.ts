import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Draft } from "../draft.ts";
import type { Judging, Results } from "../hooks.ts";
import { designRunOf } from "./design-run.ts";
import { conformanceDraft, verifyLevel } from "./levels/levels.ts";
import { failed } from "./levels/outcome.ts";
import { ratifiedOf } from "./ratified.ts";
import { GITHUB_ID, signersOf } from "./waivers/signers.ts";
import { UNREADABLE, type WaiverContext } from "./waivers/validity.ts";
import { type WaiverFile, waiverFileOf } from "./waivers/waiver-file.ts";
import { applyWaivers } from "./waivers/waivers.ts";

/** Applies the waiver file, then holds what stands to the claimed level. */
export async function review(results: Results, side: Judging): Promise<Results> {
  const { analysis, level: claimed } = side;
  const file = waiverFileOf(analysis);
  const context = await waiverContext(file, side);
  const { open: unwaived, waived, valid, waivers } = applyWaivers(results.drafts, file.entries, context, analysis);
  const open = withoutEchoes(unwaived, waived);
  const standing = claimed && claimed >= "L3" ? open.filter((draft) => !isAliasFault(draft, analysis)) : open;
  const { level, drafts, unjudgeable } = verifyLevel(claimed, {
    analysis,
    run: designRunOf(analysis),
    rules: context.rules,
    observed: results.drafts,
    open: standing,
    waived,
    unjudgeable: results.unjudgeable,
    waivers: { all: file.entries, valid },
  });
  return {
    ...results,
    drafts: [...standing, ...drafts, ...missingWaiverFile(file, analysis)],
    unjudgeable: [...results.unjudgeable, ...unjudgeable],
    waived,
    waivers,
    mayBeUnreadable: valid.flatMap(({ rule, paths }) => (rule === UNREADABLE ? paths : [])),
    level,
  };
}

async function waiverContext({ entries }: WaiverFile, side: Judging): Promise<WaiverContext> {
  const { analysis, rules, reviewers, now, change } = side;
  const context = {
    rules: new Map(rules.map(({ rule }) => [rule.id, rule])),
    signers: signersOf(change?.authority ?? analysis, reviewers),
    today: now.toISOString().slice(0, 10),
  };
  if (!change?.base || change.approvals === "granted") return context;
  const inherited = new Set(waiverFileOf(change.base).entries.map(({ identity }) => identity));
  const needsApproval = entries.some(
    ({ identity, counterSignedBy }) => !inherited.has(identity) && counterSignedBy.toLowerCase().startsWith(GITHUB_ID),
  );
  return { ...context, change: { inherited, approvals: needsApproval ? await change.approvals?.() : undefined } };
}

/** A literal that is waived may have any value, so it is not off the ramp or the scale either. */
function withoutEchoes(open: readonly Draft[], waived: readonly Draft[]): Draft[] {
  const placeOf = ({ path, line, column }: Draft): string => `${path}\0${line}\0${column}`;
  const literals = new Set(waived.filter(({ rule }) => rule === "core:literal-outside-token-layer").map(placeOf));
  const isEcho = ({ rule }: Draft): boolean => rule === "core:colour-off-ramp" || rule === "core:value-off-scale";
  return open.filter((draft) => !(isEcho(draft) && literals.has(placeOf(draft))));
}

/** From L3 on, a broken alias in the ratified document is an obligation's finding, and is not counted against the rules. */
function isAliasFault({ rule, path }: Draft, analysis: Analysis): boolean {
  const isAboutAliases = rule === "core:token-used-undeclared" || rule === "tokens:broken-alias";
  return isAboutAliases && ratifiedOf(analysis).files.some((file) => file.path === path);
}

/** Naming a waiver file that nobody can read is not the same as naming none. */
function missingWaiverFile({ error }: WaiverFile, analysis: Analysis): Draft[] {
  if (!error) return [];
  const site = designRunOf(analysis).contract?.site("waivers");
  const remedy = `restore the file, or write ${code('waivers: ""')} if there is none`;
  const violation = `the waiver file cannot be used: ${error}`;
  return [conformanceDraft(failed("l2-process-order", site, "waivers", violation, remedy))];
}
