import type { Finding, Unjudgeable } from "./finding.ts";
import type { DetectorChange, DetectorSummary } from "./interop.ts";
import type { PageDifference } from "./page-difference.ts";
import type { DesignChange, DesignSummary } from "./pen-report.ts";
import type { Inventory, TokenChange } from "./tokens.ts";
import type { ExitCode, Level, Surface, Tier, Verdict } from "./verdict.ts";
import type { WalkSummary } from "./walk.ts";

export interface RegistryStamp {
  /** `packs` when packs alone supply the rules; `absent` is a refusal. */
  readonly status: "loaded" | "packs" | "absent";
  readonly path: string | null;
  readonly version: string | null;
  readonly digest: string | null;
  readonly files: readonly { readonly path: string; readonly digest: string }[];
  readonly packs: readonly string[];
  readonly declaredWithoutRecord: readonly string[];
  readonly warnings: readonly string[];
  readonly refused?: string;
  readonly searched?: readonly string[];
}

export type InputKind = "artifacts" | "tokens" | "styles" | "markup" | "designs" | "records";

export interface Capability {
  readonly detector: string;
  readonly rule: string;
  readonly tier: Tier;
  readonly inputs: readonly InputKind[];
  readonly summary: string;
}

/** What became of one file. */
export interface Coverage {
  readonly path: string;
  /** `unsupported` is in a style language that no reader understands, `partial` in part; `unrelated` holds no style. */
  readonly state: "read" | "partial" | "unreadable" | "skipped" | "unsupported" | "unrelated";
  readonly kind?: InputKind | undefined;
  readonly reason?: string | undefined;
  readonly line?: number | undefined;
}

export function isInspected({ state }: Coverage): boolean {
  return state === "read" || state === "partial" || state === "unreadable";
}

export interface TokenSource {
  readonly path: string;
  readonly format: string;
  readonly tokens: number;
  readonly external: boolean;
}

export interface Obligation {
  readonly obligation: string;
  readonly level: Level;
  readonly owed: string;
  readonly result: "met" | "failed" | "unverified";
}

export interface LevelResult {
  readonly claimed: Level;
  readonly verified: Level | null;
  readonly obligations: readonly Obligation[];
  readonly recusalNotAnchored: readonly string[];
  readonly systemRulesNotDecided: readonly string[];
}

/** A finding that a `design-check-ignore` comment excused. */
export interface Exception {
  readonly rule: string;
  readonly path: string | null;
  readonly line: number;
  readonly reason: string;
}

/** What became of one entry of the waiver file. */
export interface Waiver {
  readonly rule: string;
  readonly scope: string;
  readonly reason: string;
  readonly expiry: string;
  readonly grantedBy: string;
  readonly counterSignedBy: string;
  /** Where the entry is. */
  readonly path: string;
  readonly line: number;
  readonly state: "applied" | "unused" | "rejected";
  /** Why it is rejected. */
  readonly problem?: string | undefined;
  /** How many findings it excuses. */
  readonly findings: number;
  readonly daysLeft?: number | undefined;
}

/** Declarations of governed properties, by how they get their value. */
export interface Adoption {
  readonly throughTokens: number;
  readonly literal: number;
}

/** One column of the base → head table. The digests are that side's own. */
export interface SideSummary {
  readonly commit: string | null;
  readonly verdict: Verdict;
  readonly level: { readonly claimed: Level; readonly verified: Level | null } | null;
  readonly findingsByRule: Readonly<Record<string, number>>;
  readonly unjudgeable: number;
  readonly adoption: Adoption;
  readonly registryDigest: string | null;
  readonly policyDigest: string | null;
}

export interface PolicyChange {
  readonly files: readonly string[];
  /** Which side's policy judged the change. */
  readonly applied: "base" | "head";
  /** Findings that the head's policy would drop, or would stop from blocking. */
  readonly hidden: readonly Finding[];
  /** Why the head's policy does not load. */
  readonly error: string | null;
  /** A level claim that the change lowers, or drops. */
  readonly lowered: { readonly from: Level; readonly to: Level | null } | null;
}

export interface ChangedFile extends Coverage {
  readonly change: "added" | "edited" | "renamed";
  readonly from?: string | undefined;
}

export interface Delta {
  readonly base: SideSummary;
  readonly head: SideSummary;
  /** False when the change touches nothing that a rule reads or that decides the policy. */
  readonly inScope: boolean;
  readonly files: readonly ChangedFile[];
  readonly fixed: readonly Finding[];
  /** Open at base, and at head in a place that could not be judged. */
  readonly unverified: readonly Finding[];
  readonly becameUnjudgeable: readonly Unjudgeable[];
  readonly becameJudgeable: readonly Unjudgeable[];
  /** Obligations that one side meets and the other does not, as they stand at head. */
  readonly obligations: readonly Obligation[];
  readonly tokens: readonly TokenChange[];
  readonly designs?: readonly DesignChange[] | undefined;
  readonly addedExceptions: readonly Exception[];
  readonly policy: PolicyChange | null;
}

export interface GateReason {
  readonly kind: "findings" | "unreadable" | "lost-evidence" | "level" | "policy" | "refused" | "nothing-judged";
  readonly message: string;
  readonly path?: string | undefined;
  readonly line?: number | undefined;
}

export interface Gate {
  readonly passed: boolean;
  readonly reasons: readonly GateReason[];
}

export interface PageResult {
  readonly name: string;
  readonly state: "judged" | "partial" | "failed";
  readonly reason?: string | undefined;
  /** `dark` is there only if the page has a dark appearance. */
  readonly schemes: readonly ("light" | "dark")[];
  /** The themes that it was judged in, besides the one that it opens in. */
  readonly themes?: readonly string[] | undefined;
  /** The themes in which it looks different from the base. The one that it opens in is the empty string. */
  readonly differs?: readonly string[] | undefined;
  /** Origins that it was kept from. */
  readonly refused: readonly string[];
  /** The accent colour's share of its first screen. */
  readonly accent?: number | undefined;
  /** Set when it stands for a page against a frame. */
  readonly walk?: WalkSummary | undefined;
}

export interface RenderedSummary {
  readonly browser: string | null;
  readonly viewport: { readonly width: number; readonly height: number };
  readonly pages: readonly PageResult[];
  /** Stories that their own tags or parameters leave out. */
  readonly omitted?: readonly string[] | undefined;
  /** `pages` is a digest of the names of every shard's pages. */
  readonly shard: { readonly index: number; readonly count: number; readonly pages: string } | null;
  /** Set in a change. */
  readonly baseline: { readonly kind: "base" | "report" | "none"; readonly notes: readonly string[] } | null;
}

/** What an earlier report says of rendered pages. It has no viewport if it rendered none. */
export interface SavedRendering extends Pick<RenderedSummary, "browser" | "pages" | "shard"> {
  readonly viewport: RenderedSummary["viewport"] | undefined;
  readonly policyDigest: string;
  readonly findings: readonly Finding[];
}

/** The result of one run. Every output is rendered from this alone. */
export interface Report {
  /** The commit that was judged; none for a work tree. */
  readonly commit?: string | null | undefined;
  readonly surface: Surface;
  readonly registry: RegistryStamp;
  readonly policyDigest: string;
  /** The rules of the run, for outputs that carry their own help. */
  readonly rules: readonly { readonly id: string; readonly name: string; readonly text: string }[];
  readonly capability: readonly Capability[];
  readonly coverage: readonly Coverage[];
  readonly stack: readonly string[];
  readonly tokenSources: readonly TokenSource[];
  readonly inventory?: Inventory | undefined;
  readonly rendered: RenderedSummary | null;
  /** For the HTML report. A saved report has only each page's `differs`. */
  readonly pageDifferences?: readonly PageDifference[] | undefined;
  readonly designSummary?: DesignSummary | undefined;
  readonly contract: string | null;
  readonly level: LevelResult | null;
  readonly findings: readonly Finding[];
  readonly unjudgeable: readonly Unjudgeable[];
  readonly outOfScope: readonly { readonly rule: string; readonly surface: string }[];
  readonly waivers: readonly Waiver[];
  readonly adoption: Adoption;
  readonly exceptions: readonly Exception[];
  readonly notes: readonly string[];
  /** The tells by id, and how they stand to a baseline. */
  readonly detector?: DetectorSummary | undefined;
  readonly detectorChange?: DetectorChange | undefined;
  readonly verdict: Verdict;
  readonly exit: ExitCode;
  /** All that the change left as it was is left out, and is not counted. */
  readonly newOnly?: true | undefined;
  readonly delta: Delta | null;
  readonly gate: Gate | null;
}

/** A finding that has no baseline to be held against is neither new nor old. */
export function countNew({ findings }: Report): number {
  return findings.filter(({ status }) => status === "new" || status === "worsened").length;
}

/** The findings that a change answers for; all of them when there is no base. */
export function introduced(report: Report): Finding[] {
  return report.findings.filter((finding) => finding.status !== "existing");
}
