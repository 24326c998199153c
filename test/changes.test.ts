import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { check } from "../src/engine/check.ts";
import { introduced } from "../src/model/report.ts";
import { commitTree } from "../src/tree/commit-tree.ts";
import { Git } from "../src/tree/git.ts";
import { commitFiles, editsBetween } from "./stand-in/files.mjs";
import { fixture, NOW, places, projectPath } from "./support/checking.ts";
import { repositoryWith } from "./support/command-line.ts";

it.each(readdirSync(projectPath("fixtures/changes")))("%s", async (name) => {
  const [before, after] = ["base", "head"].map((side) => fixture(`changes/${name}/${side}`));
  const { remedy, ...expected } = JSON.parse(
    readFileSync(projectPath(`fixtures/changes/${name}/expected.json`), "utf8"),
  );
  const folder = repositoryWith(before);
  commitFiles(folder, editsBetween(before, after));
  const [base, head] = await Promise.all(["HEAD~1", "HEAD"].map((commit) => commitTree(new Git(folder), commit)));

  const report = await check({ base, head, policy: { rules: ["recommended"] }, now: NOW });

  const { gate, delta } = report;
  expect({
    gate: gate.reasons.map(({ kind }) => kind),
    introduced: introduced(report).map(
      (finding) => `${finding.status}${finding.blocking ? " blocking" : ""} ${places([finding])}`,
    ),
    fixed: places(delta.fixed),
    unverified: places(delta.unverified),
    hidden: places(delta.policy?.hidden ?? []),
    exceptions: places(delta.addedExceptions),
    inScope: delta.inScope,
  }).toEqual({ fixed: [], unverified: [], hidden: [], exceptions: [], inScope: true, ...expected });
  expect(report.exit).toBe(expected.gate.length === 0 ? 0 : 1);
  if (remedy) expect(introduced(report)[0].remedy).toContain(remedy);
});
