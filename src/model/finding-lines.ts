import type { Finding, Located, Unjudgeable } from "./finding.ts";
import { oneLine } from "./message.ts";
import type { Waiver } from "./report.ts";

/** A path as plain text that cannot break a line or pass for the separator. */
export function plainPath(path: string): string {
  return oneLine(path).replaceAll(" — ", " - ");
}

/** The violation with its place before it, as the finding line has it. */
export function placed(at: Pick<Located, "path" | "line"> | undefined, violation: string): string {
  return at?.path ? `${plainPath(at.path)}${at.line > 0 ? `:${at.line}` : ""} ${violation}` : violation;
}

/** The stable `rule-id — violation — remedy` line. */
export function findingLine(finding: Finding): string {
  return `${finding.rule} — ${placed(finding, finding.violation)} — ${finding.remedy}`;
}

export function unjudgeableLine({ rule, at, violation, remedy }: Unjudgeable): string {
  return `${rule} — ${placed(at, violation)} — ${remedy}`;
}

export function waiverLine({ rule, scope, expiry, grantedBy, counterSignedBy }: Waiver): string {
  return oneLine(
    `${rule} at ${scope} — expires ${expiry}, granted by ${grantedBy}, counter-signed by ${counterSignedBy}`,
  );
}

export function rejectionLine({ path, line, rule, problem }: Waiver): string {
  return oneLine(`${path}:${line}: ${problem} (${rule})`);
}
