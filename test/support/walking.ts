import { memoize } from "../../src/model/collections.ts";
import { fixture, judge } from "./checking.ts";

export const SHARED = fixture("walk");

/** Each `[before, after]` must apply, or a defect could be seeded in nothing. */
export function edited(text, ...edits) {
  return edits.reduce((result, [before, after]) => {
    const next = result.replace(before, () => after);
    if (next === result) throw new Error(`nothing to edit: ${before}`);
    return next;
  }, text);
}

export function configOf(pairs, rest = {}) {
  return { "design-check.yml": JSON.stringify({ render: { timeout: 60 }, walk: { pairs, ...rest } }) };
}

/** Walks many pairs in one browser, on first use, and tells of each page by its path. */
export function walker(files, pairs, rest) {
  const all = { ...SHARED, ...files, ...configOf(pairs, rest) };
  const reportOf = memoize(() => judge(all, { rules: ["walk"] }));
  return async (page, frame = "") => {
    const report = await reportOf();
    const result = report.rendered.pages.find(({ name }) => name.startsWith(`${page} against ${frame}`));
    const findings = report.findings
      .filter(({ seen }) => seen.pages.includes(result.name))
      .map((finding) => ({
        ...finding,
        source: all[finding.path].split("\n")[finding.line - 1].slice(finding.column - 1),
        said: `${finding.rule} ${finding.violation}; ${finding.remedy}`,
      }));
    return { report, result, walk: result.walk, findings, said: findings.map(({ said }) => said) };
  };
}
