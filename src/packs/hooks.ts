import type { Browser } from "../browser/browser.ts";
import type { RenderSettings } from "../browser/settings.ts";
import type { PageAddress, Shelf, Target } from "../browser/targets.ts";
import type { ApprovalSource } from "../model/approvals.ts";
import type { Finding, Located, Unjudgeable } from "../model/finding.ts";
import type { Exception, LevelResult, Report, Waiver } from "../model/report.ts";
import type { Rule } from "../model/rule.ts";
import type { Level } from "../model/verdict.ts";
import type { Analysis } from "../semantic/analysis.ts";
import type { RenderedPage } from "../semantic/rendering.ts";
import type { Changes } from "../tree/changes.ts";
import type { Disk } from "../tree/disk.ts";
import type { Tree } from "../tree/tree.ts";
import type { FactStore } from "../workspace/fact-store.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import type { BoundRule, Options } from "./detector.ts";
import type { Draft } from "./draft.ts";

/** What a pack does beyond its rules, in the order of a run. Most packs have none. */
export interface Hooks {
  /** Files besides the config that it read its policy from. An edit to one is an edit to the policy. */
  readonly policyFiles?: readonly { readonly path: string; readonly text: string }[];
  /** Options for a rule, from the pack's config section or the registry. The record's own win over them. */
  options?(rule: Rule): Options | undefined;
  /** Loads more than the workspace holds, and returns each side with it attached. */
  read?(job: ReadJob): Sides<Analysis> | Promise<Sides<Analysis>>;
  /** Pages that it measures in the browser itself. */
  readonly pages?: { readonly names: readonly string[]; render(job: PageJob): Promise<MeasuredPages> };
  /** The conformance level that a side's own files claim. */
  claim?(analysis: Analysis): Level | undefined;
  /** Why a rule that has a detector must not be run on this side. */
  withhold?(rule: Rule, analysis: Analysis): Unjudgeable | undefined;
  /** Adds to what the rules said, or takes from it, before ignore comments apply. */
  amend?(results: Results, side: Judging): Results;
  /** Has the last word on a side, after ignore comments. */
  review?(results: Results, side: Judging): Results | Promise<Results>;
  /** Returns the report with the pack's own data. */
  report?(report: Report, sides: JudgedSides): Report;
}

/** The one tree of a run, or both of a change. */
export interface Sides<T> {
  readonly head: T;
  readonly base?: T | undefined;
}

export interface ReadJob extends Sides<Analysis> {
  readonly trees: Sides<Tree>;
  readonly store: FactStore;
  readonly disk: Disk;
}

/** One side, to be measured in the browser. */
export interface PageJob {
  readonly browser: Browser;
  readonly settings: RenderSettings;
  readonly analysis: Analysis;
  readonly shelf: Shelf;
  /** What this side renders, in which a page is looked for first. */
  readonly targets: readonly Target[];
  readonly isBase: boolean;
  /** The names that must exist. A change may take the others out. */
  readonly kept: readonly string[];
  /** The names of this shard's pages. */
  readonly mine: ReadonlySet<string>;
  /** The names of the pages that get a plain capture. */
  readonly captured: ReadonlySet<string>;
  readonly refusal: string | undefined;
  wantsPicture(): boolean;
  fileOf(located: { readonly page: PageAddress; readonly target: Target }, isNeeded: boolean): Promise<SourceFile>;
}

export interface MeasuredPages {
  readonly pages: readonly RenderedPage[];
  /** The names that this side has rendered or is known to lack. */
  readonly covers: readonly string[];
}

/** One side while it is judged. */
export interface Judging {
  readonly analysis: Analysis;
  readonly rules: readonly BoundRule[];
  readonly level: Level | undefined;
  /** GitHub logins that may counter-sign a waiver. */
  readonly reviewers: readonly string[];
  readonly now: Date;
  readonly change?: ChangeContext | undefined;
}

/** What a side is told when it is one of a change's two. */
export interface ChangeContext {
  /** Set on the head. */
  readonly base: Analysis | undefined;
  /** The side whose files say who may sign a waiver. */
  readonly authority: Analysis;
  readonly approvals: ApprovalSource | undefined;
}

/** What has been said of one side so far. */
export interface Results {
  /** The findings that stand. */
  readonly drafts: readonly Draft[];
  readonly unjudgeable: readonly Unjudgeable[];
  /** Findings that a comment excuses. */
  readonly exceptions: readonly (Exception & Located)[];
  readonly waived: readonly Draft[];
  readonly waivers: readonly Waiver[];
  /** Paths that do not fail the gate by being unreadable. */
  readonly mayBeUnreadable: readonly string[];
  readonly level: LevelResult | null;
}

export interface JudgedSides extends Sides<{ readonly analysis: Analysis; readonly findings: readonly Finding[] }> {
  readonly changes?: Changes | undefined;
}
