import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CLEAN_ENV, writeFiles } from "../stand-in/files.mjs";
import { THEME } from "../support/checking.ts";
import { built, cli, folderWith, repositoryWith } from "../support/command-line.ts";
import { annotated, propose, startGitHub } from "../support/github.ts";
import { ADR, block, DESIGN, decision, design, LEDGER } from "./support.ts";

const DOCS = { [DESIGN]: design(), [ADR]: decision() };
const listed = (run) =>
  run.json()["findings-detail"].map(({ rule, path, line, status }) => `${status} ${rule} ${path}:${line}`);

it("reads a ledger that git ignores only when it is supplied, and then holds the change to all of it", () => {
  const folder = repositoryWith({ ...DOCS, ".gitignore": ".scratch/\n" });
  writeFiles(folder, { [LEDGER]: `${block()}{\n`, [DESIGN]: design("Two modules serve REQ-SHIP-001.") });

  const unsupplied = cli(folder, "check --rules records --base HEAD");
  expect([unsupplied.exit, unsupplied.stdout]).toEqual([0, expect.stringContaining("did not run: git does not track")]);

  const supplied = cli(join(folder, "docs"), `check .. --rules records --base HEAD --json --ledger ../${LEDGER}`);
  expect([supplied.exit, listed(supplied)]).toEqual([
    1,
    [`new records:invalid-record ../${LEDGER}:2`, "new records:uncovered-change system-design.md:5"],
  ]);
});

it("takes a ledger from outside the repository, and refuses one that is missing or that no rule reads", () => {
  const [folder, elsewhere] = [repositoryWith(DOCS), folderWith({ "my log.jsonl": block({ req_id: "REQ-SHIP-002" }) })];
  const ledger = join(elsewhere, "my log.jsonl");
  const run = (rules, path) => cli(folder, ["check", "--rules", rules, "--ledger", path]);
  expect(run("records", ledger)).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining("my log.jsonl:1 the verdict"),
  });
  expect(run("records", elsewhere)).toMatchObject({ exit: 2, stderr: expect.stringContaining("is not a file") });
  expect(run("tokens", ledger)).toMatchObject({ exit: 2, stderr: expect.stringContaining("no rule reads it") });
});

it("runs other packs from a bundle that lacks the Markdown parser", () => {
  const copy = folderWith();
  cpSync(built(""), copy, { recursive: true });
  const parsers = readdirSync(copy).filter((name) => readFileSync(join(copy, name), "utf8").includes("setextHeading"));
  expect(parsers).not.toEqual([]);
  for (const name of parsers) rmSync(join(copy, name));
  const options = { cwd: folderWith({ ...DOCS, "theme.css": THEME }), env: CLEAN_ENV };
  const exitOf = (rules) =>
    spawnSync(process.execPath, [join(copy, "cli.js"), "check", "--rules", rules], options).status;
  expect([exitOf("recommended"), exitOf("records")]).toEqual([0, 2]);
});

it("as an Action, annotates the ledger that the input names and puts the checklist in the comment", async () => {
  const hub = await startGitHub({ ...DOCS, "log/handoff.jsonl": block() });
  const event = propose(hub, { "log/handoff.jsonl": block({ verdict: "minor" }), "src/auth.ts": "export {};\n" });
  const { exit } = await hub.run(event, { inputs: { rules: "records", ledger: "log/handoff.jsonl" } });
  expect([exit, annotated(hub)]).toEqual([1, ["failure log/handoff.jsonl:1"]]);
  expect(hub.comments[0].body).toMatch(/rewrites line 1[\s\S]*Review checklist: 8 items/);
});
