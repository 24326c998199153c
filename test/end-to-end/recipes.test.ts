import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { CLEAN_ENV, commitFiles, git, writeFiles } from "../stand-in/files.mjs";
import { projectPath, THEME } from "../support/checking.ts";
import { built, folderWith, repositoryWith } from "../support/command-line.ts";

const PAGE = readFileSync(projectPath("docs/local-loop.md"), "utf8");
const HOOKS = readFileSync(projectPath(".pre-commit-hooks.yaml"), "utf8");
const CLEAN = ".card { color: var(--color-text); }\n";
const BROKEN = ".card { color: var(--missing); }\n";
const PROJECT = { "theme.css": THEME, "card.css": CLEAN, "old.css": ".old { color: var(--long-gone); }\n" };

/** The recipe as the docs give it. */
const recipe = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(PAGE)[1];

/** Runs shell commands in a folder, with `design-check` installed. */
function shellIn(cwd) {
  const home = folderWith();
  symlinkSync(built("cli.js"), join(home, "design-check"));
  const env = { ...CLEAN_ENV, PATH: `${home}:${CLEAN_ENV.PATH}`, PRE_COMMIT_HOME: join(home, "hooks") };
  return (command) => {
    const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" });
    return { exit: status, stdout, said: stdout + stderr };
  };
}

function expectToGuardCommits(folder, sh) {
  writeFiles(folder, { "card.css": BROKEN });
  // With --all, git hands the hook an index of its own.
  const refused = sh("git commit --all -m broken");
  expect(refused.exit).toBe(1);
  expect(refused.said).toContain("card.css:1 `.card` uses `--missing`");
  expect(refused.said).not.toContain("--long-gone");
  writeFiles(folder, { "notes.md": "Notes\n" });
  expect(sh("git add notes.md && git commit -m notes").exit).toBe(0);
}

it("stops a commit from a git hook, but not a merge", () => {
  const folder = repositoryWith(PROJECT);
  git(folder, ["switch", "--quiet", "--create", "theirs"]);
  commitFiles(folder, { "theirs.css": BROKEN });
  git(folder, ["switch", "--quiet", "main"]);
  writeFiles(folder, { ".git/hooks/pre-commit": recipe("sh") });
  chmodSync(join(folder, ".git/hooks/pre-commit"), 0o755);
  const sh = shellIn(folder);
  expectToGuardCommits(folder, sh);
  expect(sh("git merge --no-commit theirs && git commit -m merge").exit).toBe(0);
});

it("stops a commit with the command that the pre-commit hook declares", () => {
  const [{ id, args }] = parse(recipe("yaml")).repos[0].hooks;
  const { entry } = parse(HOOKS).find((hook) => hook.id === id);
  const folder = repositoryWith(PROJECT);
  writeFiles(folder, { ".git/hooks/pre-commit": `#!/bin/sh\nexec ${built("..")}/${entry} ${args.join(" ")}\n` });
  chmodSync(join(folder, ".git/hooks/pre-commit"), 0o755);
  expectToGuardCommits(folder, shellIn(folder));
});

it.skipIf(spawnSync("pre-commit", ["--version"]).status !== 0)("stops a commit through pre-commit itself", () => {
  const release = repositoryWith({ ".pre-commit-hooks.yaml": HOOKS });
  cpSync(built(""), join(release, "dist"), { recursive: true });
  commitFiles(release, {});
  git(release, ["tag", "v1"]);
  const folder = repositoryWith({
    ...PROJECT,
    ".pre-commit-config.yaml": recipe("yaml").replace(/https:\S+/, release),
  });
  const sh = shellIn(folder);
  expect(sh("pre-commit install").exit).toBe(0);
  expectToGuardCommits(folder, sh);
});

it("leads an agent from a broken edit to a passing one", () => {
  const [lookUp, check, explain] = recipe("markdown").match(/(?<=`)design-check [^`]+/g);
  const folder = repositoryWith(PROJECT);
  const sh = shellIn(folder);
  writeFiles(folder, { "new.css": `.slip { color: var(--color-txet); }\n${BROKEN}` });
  const first = sh(check);
  const left = JSON.parse(first.stdout)["findings-detail"];
  expect([first.exit, left]).toMatchObject([1, [{ path: "new.css", line: 2, blocking: true }]]);
  expect(sh(explain).stdout).toContain(left[0].rule);
  const [token] = /--[\w-]+/.exec(sh(lookUp).stdout);
  writeFiles(folder, { "new.css": readFileSync(join(folder, "new.css"), "utf8").replace("--missing", token) });
  expect(sh(check).exit).toBe(0);
  expect(readFileSync(join(folder, "new.css"), "utf8")).toContain("var(--color-accent)");
});
