import { existsSync, readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { memoryTree } from "../src/tree/memory-tree.ts";
import { allPackRules, DETECTORS } from "./support/catalog.ts";
import { fixture, judge, marked, projectPath, REGISTRY } from "./support/checking.ts";

/**
 * A detector's fixtures run under its pack rule where it has one, and else under the test registry and contract.
 * A tell that shares another rule's detector has fixtures of its own, in a folder of that detector's.
 */
const CASES = DETECTORS.flatMap(({ name, tier, decides }) => {
  const packRules = allPackRules().filter(({ detector }) => detector === name);
  const [tells, others] = [packRules.filter(({ tell }) => tell), packRules.filter(({ tell }) => !tell)];
  // The rules of the team pack are those of its fixtures' config.
  const [rule, ...sharing] = [
    others[0]?.id ?? Object.keys(decides)[0] ?? (tells.length > 0 ? [] : "team"),
    ...tells.map(({ id }) => id),
  ].flat();
  return [
    { tier, rule, folder: name },
    ...sharing.map((id) => ({ tier, rule: id, folder: `${name}/${id.split(":")[1]}` })),
  ];
});

/** A detector that needs a change has a `base` beside its fixtures, and each of those is the whole of a head. */
async function run(rule, folder, files) {
  const base = `detectors/${folder}/base`;
  const change = existsSync(projectPath(`fixtures/${base}`)) ? { base: memoryTree(fixture(base)) } : {};
  const report = await (rule === "team" || allPackRules().some(({ id }) => id === rule)
    ? judge(files, { rules: [rule] }, change)
    : judge({ ...REGISTRY, ...fixture("contract"), ...files }, {}));
  const findings = report.findings.filter((finding) => [finding.rule, finding.rule.split(":")[0]].includes(rule));
  return {
    findings,
    undecided: report.unjudgeable.filter((entry) => entry.rule === rule && entry.reason !== "doubt"),
  };
}

it("has a fixture folder for each detector and for nothing else", () => {
  expect(readdirSync(projectPath("fixtures/detectors")).sort()).toEqual(DETECTORS.map(({ name }) => name).sort());
});

it("has a failing and a passing fixture for each", () => {
  const folders = CASES.flatMap(({ folder }) => [`${folder}/fail`, `${folder}/pass`]);
  expect(folders.filter((folder) => !existsSync(projectPath(`fixtures/detectors/${folder}`)))).toEqual([]);
});

// The fixtures of a detector that needs a browser have a harness of their own.
describe.each(CASES.filter(({ tier }) => tier < "T2"))("$folder", ({ rule, folder }) => {
  it("reports exactly the marked lines of its failing fixture", async () => {
    const files = fixture(`detectors/${folder}/fail`);
    const { findings } = await run(rule, folder, files);
    expect(marked(files)).not.toEqual([]);
    expect(findings.map(({ path, line, verdict }) => `${path}:${line} ${verdict}`).sort()).toEqual(
      marked(files).sort(),
    );
    const said = findings.map(({ path, line, violation, remedy, fix }) =>
      [`${path}:${line} ${violation}`, `  ${remedy}`, ...(fix ? [`  fix: ${fix.before} => ${fix.after}`] : [])].join(
        "\n",
      ),
    );
    await expect(`${said.join("\n")}\n`).toMatchFileSnapshot(projectPath(`fixtures/detectors/${folder}/findings.txt`));
  });

  it("judges its passing fixture and finds nothing", async () => {
    const { findings, undecided } = await run(rule, folder, fixture(`detectors/${folder}/pass`));
    expect(findings.map(({ path, line, violation }) => `${path}:${line} ${violation}`)).toEqual([]);
    expect(undecided).toEqual([]);
  });
});
