import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DETECTORS } from "../src/detectors/catalog.generated.ts";
import { allPackRules } from "../src/policy/packs.ts";
import { fixture, judge, projectPath, REGISTRY } from "./support/checking.ts";

/** A fixture marks each finding with `expect: VERDICT` on its line, or `expect next: VERDICT` on the line before. */
function marked(files) {
  return Object.entries(files).flatMap(([path, text]) =>
    text.split("\n").flatMap((line, index) => {
      const [, next, verdict] = /expect( next)?: (\w+)/.exec(line) ?? [];
      return verdict ? [`${path}:${index + (next ? 2 : 1)} ${verdict}`] : [];
    }),
  );
}

/** Under its pack rule where it has one, and else under the test registry and contract. */
async function run(detector, files) {
  const pack = allPackRules().find((rule) => rule.detector === detector.name)?.id;
  const rule = pack ?? Object.keys(detector.decides)[0];
  const report = await (pack
    ? judge(files, { rules: [pack] })
    : judge({ ...REGISTRY, ...fixture("contract"), ...files }, {}));
  const findings = report.findings.filter((finding) => finding.rule === rule);
  return {
    report,
    findings,
    undecided: report.unjudgeable.filter((entry) => entry.rule === rule && entry.reason !== "doubt"),
  };
}

it("has a fixture folder for each detector and for nothing else", () => {
  expect(readdirSync(projectPath("fixtures/detectors")).sort()).toEqual(DETECTORS.map(({ name }) => name).sort());
});

describe.each(DETECTORS)("$name", (detector) => {
  it("reports exactly the marked lines of its failing fixture", async () => {
    const files = fixture(`detectors/${detector.name}/fail`);
    const { findings } = await run(detector, files);
    expect(marked(files)).not.toEqual([]);
    expect(findings.map(({ path, line, verdict }) => `${path}:${line} ${verdict}`).sort()).toEqual(
      marked(files).sort(),
    );
    for (const { violation, remedy } of findings)
      expect([violation, remedy]).toEqual([expect.stringMatching(/^[^—\n]+$/), expect.stringMatching(/^[^—\n]+$/)]);
  });

  it("judges its passing fixture and finds nothing", async () => {
    const { report, findings, undecided } = await run(detector, fixture(`detectors/${detector.name}/pass`));
    expect(findings.map(({ path, line, violation }) => `${path}:${line} ${violation}`)).toEqual([]);
    expect(undecided).toEqual([]);
    expect(report.verdict).not.toBe("UNJUDGEABLE");
  });
});
