import type { Approvals } from "../../../model/approvals.ts";
import { code } from "../../../model/message.ts";
import type { Rule } from "../../../model/rule.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { didYouMean } from "../../../syntax/values/spelling.ts";
import { designRunOf, fileNamedBy } from "../design-run.ts";
import { ratifiedOf } from "../ratified.ts";
import { GITHUB_ID, type Signers } from "./signers.ts";
import type { WaiverEntry } from "./waiver-file.ts";

/** The id that excuses an unreadable file from the gate. */
export const UNREADABLE = "design-check:unreadable";

export interface WaiverContext {
  readonly rules: ReadonlyMap<string, Rule>;
  readonly signers: Signers;
  /** `YYYY-MM-DD`, in UTC. */
  readonly today: string;
  /** For the head of a change: the entries that the base had, and the approvals where they can be known. */
  readonly change?: { readonly inherited: ReadonlySet<string>; readonly approvals: Approvals | undefined } | undefined;
}

/** Why PDS §8 rejects the entry, if it does. */
export function rejectionOf(entry: WaiverEntry, context: WaiverContext, analysis: Analysis): string | undefined {
  return (
    formFault(entry, context) ??
    signatureFault(entry, context, analysis) ??
    wideningFault(entry, context, analysis) ??
    approvalFault(entry, context)
  );
}

function formFault({ rule, scope, reason, expiry }: WaiverEntry, { rules, today }: WaiverContext): string | undefined {
  if (rule === "") return `it has no ${code("rule-id")}`;
  if (/[*?,\s]/.test(rule)) return "it names more than one rule, and a waiver names exactly one";
  if (!rules.has(rule) && rule !== UNREADABLE)
    return `${code(rule)} is not a rule of this run${didYouMean(rule, rules.keys())}`;
  if (scope === "") return `it has no ${code("scope")}`;
  if (/[*?]/.test(scope)) return "its scope is a wildcard, and a scope is the path of one file";
  if (reason === "") return `it gives no ${code("reason")}`;
  const isDate = /^\d{4}-\d\d-\d\d$/.test(expiry) && new Date(expiry).toJSON()?.startsWith(expiry);
  if (!isDate) return `its ${code("expiry")} is not a date of the form YYYY-MM-DD`;
  return expiry < today ? `it expired on ${expiry}` : undefined;
}

function signatureFault(entry: WaiverEntry, { signers }: WaiverContext, analysis: Analysis): string | undefined {
  const [grantor, signer] = [entry.grantedBy.toLowerCase(), entry.counterSignedBy.toLowerCase()];
  if (grantor === "") return `it has no ${code("granted-by")}`;
  if (signer === "") return `it has no ${code("counter-signed-by")}`;
  if (grantor === signer) return `${code(signer)} counter-signed its own waiver`;
  const pair = `${code(grantor)} and ${code(signer)}`;
  if (signers.members.size === 0) {
    return `there is no roster to check ${pair} against; pass the run's artifacts too, or list ${code("reviewers")} in the config`;
  }
  // Anyone with an account may ask a listed reviewer for a waiver.
  const mayGrant = signers.members.has(grantor) || (grantor.startsWith(GITHUB_ID) && signer.startsWith(GITHUB_ID));
  const stranger = signers.members.has(signer) ? (mayGrant ? undefined : grantor) : signer;
  if (stranger) return `of ${pair}, ${code(stranger)} is not on the roster, so independence cannot be established`;
  if (signers.unanchored.has(signer))
    return `nothing records ${code(signer)} but its own critique, so independence cannot be established`;
  return authorsOf(entry.paths, analysis).includes(signer)
    ? `${code(signer)} wrote the waived work, and cannot counter-sign for it`
    : undefined;
}

/** PDS §8 rule 2: a round file belongs to the agent that it names. Other work has no owner. */
function authorsOf(paths: readonly string[], analysis: Analysis): string[] {
  const named = paths.flatMap((path) => /(?:^|\/)round-\d+\/([^/]+?)(?:\.tokens\.json|\.md)$/.exec(path)?.[1] ?? []);
  const directions = designRunOf(analysis).of("DIRECTION");
  const owners = directions.filter((direction) =>
    [direction.file, fileNamedBy(direction, "tokens", analysis)].some((file) => paths.includes(file?.path ?? "")),
  );
  return [...named, ...owners.map(({ author }) => author)].map((id) => id.toLowerCase());
}

function wideningFault({ rule, paths }: WaiverEntry, { rules }: WaiverContext, analysis: Analysis): string | undefined {
  const { contract } = designRunOf(analysis);
  const system = contract ? [contract.file, ...ratifiedOf(analysis).files] : [];
  const widens = rules.get(rule)?.systemBlind && system.some(({ path }) => paths.includes(path));
  return widens ? `${code(rule)} is system-blind, and a waiver at the ratified system would widen it` : undefined;
}

/** A name in a file is only a claim. For an entry that a change adds, an approval of that change is the signature. */
function approvalFault({ counterSignedBy, identity }: WaiverEntry, { change }: WaiverContext): string | undefined {
  const signer = counterSignedBy.toLowerCase();
  if (!change || change.inherited.has(identity) || !signer.startsWith(GITHUB_ID)) return undefined;
  const login = signer.slice(GITHUB_ID.length);
  if (change.approvals?.author === login)
    return `${code(login)} is the author of this change, and cannot counter-sign it`;
  return change.approvals?.approvers.has(login)
    ? undefined
    : `this change adds it, and it counts once ${code(login)} has approved the head commit`;
}
