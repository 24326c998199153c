import { check } from "../../src/engine/check.ts";
import { introduced } from "../../src/model/report.ts";
import { commitTree } from "../../src/tree/commit-tree.ts";
import { Git } from "../../src/tree/git.ts";
import { commitFiles } from "../stand-in/files.mjs";
import { judge, NOW } from "../support/checking.ts";
import { repositoryWith } from "../support/command-line.ts";

export const DESIGN = "docs/system-design.md";
export const PRD = "docs/prd.md";
export const LEDGER = ".scratch/handoff.jsonl";
export const ADR = "docs/adr/2026-03-01-no-dependencies.md";

export const decision = (status = "Accepted") => `# No dependencies\n\n**Status:** ${status}\n`;
/** A sound design document whose fifth line is `body`. */
export const design = (body = "One module holds parcels (REQ-SHIP-001).") =>
  `# Design\n\n## Package Structure\n\n${body}\n\n## Dependency Policy\n\n## Threat Model\n`;

export const record = (type, fields = {}) =>
  `${JSON.stringify({ type, req_id: "REQ-SHIP-001", ts: "2026-03-02T10:00:00Z", author: "system-design-expert", ...fields })}\n`;
export const block = (fields = {}) =>
  record("design-block", { verdict: "covered", architectural_fit: "It fits.", primary_paths: ["src"], ...fields });
export const autofix = (before, after, fields = {}) =>
  record("design-doc-autofix", {
    author: "root",
    file: DESIGN,
    category: "structural",
    old_content: before,
    new_content: after,
    lines_changed: 1,
    chars_changed: 1,
    source_finding: {
      review_feedback_author: "doc-reviewer",
      review_feedback_ts: "2026-03-02T09:00:00.123456+00:00",
      tag: "autofix",
      location: "line 5",
      description: "Wordy.",
      fix: after,
    },
    ...fields,
  });

const policyOf = (rule) => ({ rules: [rule ? `records:${rule}` : "records"] });

export const judged = (files, rule) => judge(files, policyOf(rule));

/** Commits `base`, then `edits` over it, and judges the second commit against the first. */
export async function changed(files, edits, rule) {
  const folder = repositoryWith(files);
  commitFiles(folder, edits);
  const [base, head] = await Promise.all(["HEAD~1", "HEAD"].map((commit) => commitTree(new Git(folder), commit)));
  return check({ base, head, policy: policyOf(rule), now: NOW });
}

/** What a report holds against its tree or its change, with `!` on what blocks. */
export const found = (report) =>
  introduced(report).map(({ rule, path, line, blocking }) => `${blocking ? "!" : ""}${rule.slice(8)} ${path}:${line}`);
export const said = (report) =>
  introduced(report).map(({ line, violation, remedy }) => `${line} ${violation}; ${remedy}`);
export const doubted = (report) =>
  report.unjudgeable.filter(({ reason }) => reason === "doubt").map(({ at, violation }) => `${at.path} ${violation}`);
