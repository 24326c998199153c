import type { Finding } from "../../model/finding.ts";
import { code } from "../../model/message.ts";
import type { TokenChange } from "../../model/tokens.ts";
import { type Draft, finish, locate } from "../../packs/draft.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import type { Judgement } from "../judge/judge.ts";

const WIDENING = "design-check:widening";

/**
 * PDS §7 rule 4: a system-blind rule must not be satisfied by widening the system. Source cannot show whether a
 * reader is better off, so a finding that went away with a token added or moved is put up for review.
 */
export function widenings(
  fixed: readonly Finding[],
  changes: readonly TokenChange[],
  { analysis, policy }: Judgement,
): Finding[] {
  const blind = fixed.filter(({ systemBlind }) => systemBlind);
  const tokens = blind.length > 0 ? analysis.judged.flatMap((file) => tokensDefinedIn(analysis, file)) : [];
  const changeTo = (token: Token): TokenChange | undefined =>
    changes.find(({ name, theme }) => name === token.name && theme === token.theme);
  const drafts = blind.flatMap((finding): Draft[] => {
    const rested = finding.tokens ?? [];
    const text = analysis.byPath.get(finding.path ?? "")?.text ?? "";
    const moved = tokens.find(
      (token) => changeTo(token) && (rested.includes(token.name) || rested.includes(token.variable)),
    );
    const isNamedThere = ({ name, variable }: Token): boolean =>
      text.includes(`{${name}}`) || text.includes(`"${name}"`) || text.includes(`(${variable})`);
    const token = moved ?? tokens.find((each) => changeTo(each)?.before === null && isNamedThere(each));
    if (!token) return [];
    return [
      {
        ...locate(WIDENING, token, `${finding.rule} ${finding.anchor}`),
        class: "quality",
        severity: finding.severity,
        tier: finding.tier,
        systemBlind: true,
        verdict: "NEEDS_REVIEW",
        cause: token.name,
        violation: `${code(finding.rule)} no longer fires on ${code(finding.anchor)}, and this change ${moved ? "moves" : "adds"} ${code(token.name)}`,
        remedy: "check that what a reader sees has changed, and not only what the system allows",
      },
    ];
  });
  return finish(drafts, policy.blockAt).map((finding) => ({ ...finding, status: "new" }));
}
