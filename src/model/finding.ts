import type { Mark } from "./capture.ts";
import { type Identity, identityKey } from "./fingerprint.ts";
import type { RuleClass } from "./rule.ts";
import type { Tier } from "./verdict.ts";

/** Replaces `before`, which starts at this position and lies on one line, with `after`. */
export interface Fix {
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly after: string;
}

/** The part of its first line that a code frame shows, and the span of the finding within that. */
export interface Excerpt {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The anchor of a finding that belongs to its file as a whole, and so has moved only if the file is gone. */
export const WHOLE_FILE = "(file)";

export type Status = "new" | "worsened" | "existing";

/** Lines and columns count from 1. A finding about the run as a whole has no path and line 0. */
export interface Located extends Identity {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  /** One past the last character. */
  readonly endColumn: number;
}

/** Tells a finding from every other of its side. */
export function placeKey(at: Located): string {
  return `${identityKey(at)}\0${at.line}\0${at.column}`;
}

/** Where in the browser a finding showed. */
export interface Seen {
  readonly elements: number;
  /** The one that the message describes comes first. */
  readonly pages: readonly string[];
  /** It is placed in a page for want of a source, and is the same finding whichever page that is. */
  readonly roaming: boolean;
}

export interface Finding extends Located {
  readonly verdict: "VIOLATION" | "NEEDS_REVIEW";
  readonly class: RuleClass;
  readonly severity: number;
  readonly tier: Tier;
  readonly systemBlind: boolean;
  readonly violation: string;
  readonly remedy: string;
  readonly fingerprint: string;
  /** It would stop a change that introduced it. With a base: it stops this change. */
  readonly blocking: boolean;
  /** Findings that share a cause are shown together. That of unreadable text is its two colours, in hex. */
  readonly cause: string;
  /** How bad, where that is a number. Larger is worse. */
  readonly measure?: number | undefined;
  /** By how much the measure may grow before it is worse. */
  readonly slack?: number | undefined;
  /** The `placeKey` of the base's finding that its rule knows it to be, though it may stand elsewhere. */
  readonly repeats?: string | undefined;
  /** Only a change elsewhere can alter its verdict, such as a new token or a first use, and that is never punished. */
  readonly steady?: boolean | undefined;
  /** The tokens that it rests on, by name. */
  readonly tokens?: readonly string[] | undefined;
  readonly fix?: Fix | undefined;
  readonly excerpt?: Excerpt | undefined;
  readonly seen?: Seen | undefined;
  readonly marks?: readonly Mark[] | undefined;
  /** Set in a change, unless it was seen only on pages that have no baseline. */
  readonly status?: Status | undefined;
}

/** Written out, since spreading an object this large and adding to it is many times slower, and takes six times the room. */
export function findingOf(
  draft: Omit<Finding, "fingerprint" | "blocking">,
  fingerprint: string,
  blocking: boolean,
  status?: Status,
): Finding {
  const finding: Record<keyof Finding, unknown> & Finding = {
    rule: draft.rule,
    path: draft.path,
    anchor: draft.anchor,
    subject: draft.subject,
    line: draft.line,
    column: draft.column,
    endLine: draft.endLine,
    endColumn: draft.endColumn,
    verdict: draft.verdict,
    class: draft.class,
    severity: draft.severity,
    tier: draft.tier,
    systemBlind: draft.systemBlind,
    violation: draft.violation,
    remedy: draft.remedy,
    cause: draft.cause,
    measure: draft.measure,
    slack: draft.slack,
    repeats: draft.repeats,
    steady: draft.steady,
    tokens: draft.tokens,
    fix: draft.fix,
    excerpt: draft.excerpt,
    seen: draft.seen,
    marks: draft.marks,
    fingerprint,
    blocking,
    status,
  };
  return finding;
}

type Measured = Pick<Finding, "measure" | "slack">;

export function measuresWorse({ measure, slack = 0 }: Measured, before: Measured): boolean {
  return measure !== undefined && before.measure !== undefined && measure > before.measure + slack;
}

export type UnjudgeableReason =
  | "tier"
  | "judgement"
  | "no-detector"
  | "no-contract"
  | "no-input"
  | "unreadable"
  | "not-read"
  | "not-rendered"
  | "doubt"
  | "obligation";

/** Something that the run could not decide. Never a pass. */
export interface Unjudgeable {
  readonly rule: string;
  readonly reason: UnjudgeableReason;
  readonly violation: string;
  readonly remedy: string;
  /** Doubts with one cause are shown together. */
  readonly cause?: string | undefined;
  /** Absent when the whole rule is undecided. */
  readonly at?: Located;
}
