import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLEAN_ENV, commitFiles, git, readFolder, writeFiles } from "../stand-in/files.mjs";
import { THEME } from "../support/checking.ts";
import { built, cli, folderWith, repositoryWith } from "../support/command-line.ts";

const CHECK = "check --rules recommended";
const CLEAN = ".card { color: var(--color-text); }\n";
const BROKEN = ".card { color: var(--missing); }\n";
const OLD_DEBT = ".old { color: var(--long-gone); }\n";
const PROJECT = { "theme.css": THEME, "card.css": CLEAN, "old.css": OLD_DEBT };

const fresh = (run) =>
  run
    .json()
    ["findings-detail"].filter(({ status }) => status !== "existing")
    .map(({ rule, path, line }) => `${rule} ${path}:${line}`);

function staging(files, base = PROJECT) {
  const folder = repositoryWith(base);
  writeFiles(folder, files);
  git(folder, ["add", "--all"]);
  return folder;
}

it.each([
  ["words.json", '{ "day": "Tag" }', 1],
  ["worker.js", "self.close();", 1],
  ["export.html", "<hr>", 1],
  ["more.css", ".more { top: 0; }", 2],
])("with the content of %s gone from git's objects, a broken change exits as it should", (path, content, exit) => {
  const folder = repositoryWith({ ...PROJECT, [path]: content });
  const id = git(folder, ["rev-parse", `HEAD:${path}`]).trim();
  rmSync(join(folder, ".git/objects", id.slice(0, 2), id.slice(2)));
  rmSync(join(folder, path));
  writeFiles(folder, { "card.css": BROKEN });
  expect(cli(folder, `${CHECK} --base HEAD`).exit).toBe(exit);
});

it("JSON whose content git lacks is listed as not read, and keeps the verdict from PASS", () => {
  const tokens = '{ "color": { "sea": { "$type": "color", "$value": "#0e7490" } } }';
  const folder = repositoryWith({ "theme.css": THEME, "card.css": CLEAN, "brand.json": tokens });
  const id = git(folder, ["rev-parse", "HEAD:brand.json"]).trim();
  rmSync(join(folder, ".git/objects", id.slice(0, 2), id.slice(2)));
  rmSync(join(folder, "brand.json"));
  const { verdict, inputs } = cli(folder, `${CHECK} --staged --json`).json();
  expect([verdict, JSON.stringify(inputs.unreadable)]).toEqual(["UNJUDGEABLE", expect.stringContaining("brand.json")]);
});

it("a script that a sparse checkout leaves out, and that git lacks, is listed as not read", () => {
  const folder = repositoryWith({ "theme.css": THEME, "card.css": CLEAN, "chart.js": "export const bars = 3;" });
  const id = git(folder, ["rev-parse", "HEAD:chart.js"]).trim();
  git(folder, ["sparse-checkout", "set", "--no-cone", "/*", "!/chart.js"]);
  rmSync(join(folder, ".git/objects", id.slice(0, 2), id.slice(2)));
  expect(JSON.stringify(cli(folder, `${CHECK} --json`).json().inputs.unreadable)).toContain("chart.js");
});

describe("--staged", () => {
  it("blocks a staged defect that the work tree has mended, and passes one that is not staged", () => {
    const folder = staging({ "card.css": `\n${BROKEN}` });
    writeFiles(folder, { "card.css": CLEAN, "old.css": OLD_DEBT + BROKEN, "untracked.css": BROKEN });
    const run = cli(folder, `${CHECK} --staged --json`);
    expect([run.exit, fresh(run)]).toEqual([1, ["tokens:undefined-variable card.css:2"]]);
    git(folder, ["add", "card.css"]);
    expect(cli(folder, `${CHECK} --staged`).exit).toBe(0);
  });

  it("takes no definition from a file that the commit will not have", () => {
    const folder = staging({ "card.css": `@import "./more.css";\n${BROKEN}` });
    writeFiles(folder, { "more.css": ":root { --missing: red; }\n" });
    git(folder, ["add", "--intent-to-add", "more.css"]);
    const report = cli(folder, `${CHECK} --staged --json`).json();
    expect([report.exit, report.delta.files.map(({ path }) => path)]).toEqual([1, ["card.css"]]);
  });

  it("sees a staged removal and a staged rename, from a folder below the root", () => {
    const folder = repositoryWith({ ...PROJECT, "app/a.css": CLEAN, "app/old.css": OLD_DEBT });
    git(folder, ["mv", "app/old.css", "app/older.css"]);
    expect(cli(join(folder, "app"), `${CHECK} --staged`).exit).toBe(0);
    git(folder, ["rm", "--quiet", "--cached", "theme.css"]);
    expect(fresh(cli(join(folder, "app"), `${CHECK} --staged --json`))).toEqual(["tokens:undefined-variable a.css:1"]);
  });

  it("finds the top of a linked work tree under the variables that git gives its hooks", () => {
    const [folder, linked] = [repositoryWith({ ...PROJECT, "app/a.css": CLEAN }), join(folderWith(), "linked")];
    git(folder, ["worktree", "add", "--quiet", linked]);
    writeFiles(linked, { "app/a.css": BROKEN, "card.css": BROKEN });
    git(linked, ["add", "--all"]);
    const env = { GIT_DIR: git(linked, ["rev-parse", "--absolute-git-dir"]) };
    expect(fresh(cli(linked, `${CHECK} app --staged --json`, env))).toEqual(["tokens:undefined-variable app/a.css:1"]);
  });

  it("judges the first commit of a repository", () => {
    const folder = folderWith(PROJECT);
    git(folder, ["init", "--quiet"]);
    git(folder, ["add", "--all"]);
    expect(fresh(cli(folder, `${CHECK} --staged --json`))).toEqual(["tokens:undefined-variable old.css:1"]);
  });

  it("compares with the merge base when it is given --base", () => {
    const folder = repositoryWith(PROJECT);
    git(folder, ["switch", "--quiet", "--create", "topic"]);
    commitFiles(folder, { "card.css": BROKEN });
    expect([cli(folder, `${CHECK} --staged`).exit, cli(folder, `${CHECK} --staged --base main`).exit]).toEqual([0, 1]);
  });

  it("names a file in conflict, and needs a repository", () => {
    const folder = repositoryWith(PROJECT);
    git(folder, ["branch", "other"]);
    commitFiles(folder, { "card.css": BROKEN });
    git(folder, ["switch", "--quiet", "other"]);
    commitFiles(folder, { "card.css": OLD_DEBT });
    expect(() => git(folder, ["merge", "main"])).toThrow();
    expect(cli(folder, `${CHECK} --staged`).stderr).toContain("`card.css` has a merge conflict");
    expect(cli(folderWith(PROJECT), `${CHECK} --staged`).stderr).toContain("`--staged` needs a git repository");
  });

  it("fixes the work tree and not the index, and leaves alone a file that is staged in part", () => {
    const slip = ".card { color: var(--color-txet); }\n";
    const folder = staging({ "card.css": slip, "half.css": slip });
    writeFiles(folder, { "half.css": `/* more */\n${slip}` });
    const run = cli(folder, `${CHECK} --staged --fix`);
    expect(run.exit).toBe(1);
    expect(run.stderr).toContain("left `half.css` alone: it has changes that are not staged");
    expect(readFolder(folder)).toMatchObject({ "card.css": CLEAN, "half.css": `/* more */\n${slip}` });
    expect(git(folder, ["show", ":card.css"])).toBe(slip.trim());
  });
});

describe("--new-only", () => {
  it.each(["text", "json", "markdown", "sarif", "html", "audit"])("leaves old findings out of %s", (format) => {
    const run = cli(staging({ "card.css": BROKEN }), `${CHECK} --staged --new-only --format ${format}`);
    expect(run.exit).toBe(1);
    expect(run.stdout).toContain("--missing");
    expect(run.stdout).not.toMatch(/--long-gone|old\.css/);
  });

  it("does not grow with the repository, and keeps what the change fixed", () => {
    const debt = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`debt/${at}.css`, OLD_DEBT]));
    const [small, large] = [PROJECT, { ...PROJECT, ...debt }].map((base) =>
      cli(
        staging({ "card.css": BROKEN, "old.css": ".old { top: 0; }\n" }, base),
        `${CHECK} --staged --new-only --json`,
      ),
    );
    expect(large.stdout.length - small.stdout.length).toBeLessThan(20);
    expect(large.json().delta.fixed.map(({ path }) => path)).toEqual(["old.css"]);
  });

  it("passes a harmless change to a repository with old findings", () => {
    const run = cli(staging({ "card.css": `${CLEAN}.more { top: 0; }\n` }), `${CHECK} --staged --new-only --json`);
    expect(run.json()).toMatchObject({ exit: 0, verdict: "PASS", findings: [] });
  });
});

it("skips the config's pages with --no-render, and says so", () => {
  const config = "rules: [recommended]\nrender:\n  pages: [dist]\n";
  const folder = staging({ "card.css": BROKEN }, { "theme.css": THEME, "card.css": CLEAN, "design-check.yml": config });
  expect(cli(folder, "check theme.css").exit).toBe(2);
  const run = cli(folder, "check theme.css --no-render", { CHROME_PATH: "none" });
  expect(run.exit).toBe(0);
  expect(run.stdout).toContain("`--no-render` skipped the config's pages");
  for (const format of ["json", "markdown", "html"])
    expect(cli(folder, `check --staged --no-render --format ${format}`).stdout).toMatch(
      /skipped the config.{1,6}s pages/,
    );
  expect(cli(folderWith(PROJECT), `${CHECK} --no-render`).stdout).not.toContain("skipped");
});

describe("--fix --dry-run", () => {
  const slip = (at) => `.a${at} { color: var(--color-txet); }`;
  const filler = Array.from({ length: 9 }, (_, at) => `.b${at} { top: 0; }`);
  const FILES = {
    "theme.css": THEME,
    "two hunks.css": `${[slip(0), slip(1), ...filler, slip(2)].join("\n")}\n`,
    "windows.css": `\ufeff${[slip(3), ...filler, slip(4)].join("\r\n")}`,
    "café.css": Buffer.from(`/* café */\n${slip(5)}\n`, "latin1"),
  };
  const bytesIn = (folder) => Object.keys(FILES).map((path) => readFileSync(join(folder, path), "hex"));

  it("writes nothing, and prints a patch that does what --fix does", () => {
    const [folder, fixed] = [repositoryWith(FILES), folderWith(FILES)];
    const before = bytesIn(folder);
    const args = [built("cli.js"), ...CHECK.split(" "), "--fix", "--dry-run"];
    const run = spawnSync(process.execPath, args, { cwd: folder, env: CLEAN_ENV });
    expect([run.status, String(run.stderr)]).toEqual([1, "design-check: would make 6 edits in 3 files\n"]);
    expect(bytesIn(folder)).toEqual(before);
    execFileSync("git", ["apply"], { cwd: folder, env: CLEAN_ENV, input: run.stdout, stdio: "pipe" });
    cli(fixed, `${CHECK} --fix`);
    expect(bytesIn(folder)).toEqual(bytesIn(fixed));
    expect(bytesIn(folder)).not.toEqual(before);
  });

  it("leaves standard output to a report for programs", () => {
    const run = cli(folderWith(FILES), `${CHECK} --fix --dry-run --json`);
    expect(run.json().findings).toHaveLength(6);
    expect(run.stderr).toContain("+.a0 { color: var(--color-text); }");
  });
});

describe("--output", () => {
  it("writes what would be printed, again and again, and gives the outcome on standard error", () => {
    const [folder, file] = [folderWith(PROJECT), join(folderWith(), "new/report.json")];
    for (const format of ["text", "json"]) {
      const run = cli(folder, `${CHECK} --format ${format} --output ${file}`);
      expect(run).toMatchObject({ exit: 1, stdout: "" });
      expect(run.stderr).toContain("verdict VIOLATION");
      expect(readFileSync(file, "utf8")).toBe(cli(folder, `${CHECK} --format ${format} --output -`).stdout);
    }
  });

  it.each(["json", "sarif", "html"])(
    "leaves a %s report in the tree that the next run learns nothing from",
    (format) => {
      const folder = folderWith({ "card.css": ".card { --mine: red; color: var(--missing); }\n" });
      cli(folder, `${CHECK} --format ${format} --output report.${format === "html" ? "html" : "json"}`);
      writeFiles(folder, { "card.css": `${BROKEN}.more { color: var(--mine); }\n` });
      expect(fresh(cli(folder, `${CHECK} --json`))).toEqual(
        [1, 2].map((line) => `tokens:undefined-variable card.css:${line}`),
      );
    },
  );

  it("never replaces a stylesheet, and fails where it cannot write", () => {
    const folder = folderWith(PROJECT);
    expect(cli(folder, `${CHECK} --output card.css old.css`).stderr).toContain("would replace `card.css`");
    expect(cli(folder, `${CHECK} --output card.css/report.txt`).exit).toBe(2);
    expect(readFolder(folder)).toEqual(PROJECT);
  });
});

it("says in piped text which findings block", () => {
  const advice = ".hook { color: var(--color-txet, red); }\n";
  const folder = staging({ "card.css": advice + BROKEN });
  expect(cli(folder, `${CHECK} --staged`).stdout).toContain(
    "\n1 of 2 findings blocks this change:\n  tokens:undefined-variable: card.css:2\nverdict ",
  );
  expect(cli(folder, CHECK).stdout).toContain(
    "\n2 of 3 findings would block a change that added them:\n  tokens:undefined-variable: card.css:2, old.css:1\n",
  );
});

it.each([
  ["--dry-run", "`--dry-run` needs `--fix`"],
  ["--new-only", "add `--staged` or `--base REF`"],
  ["--no-render --render index.html", "`--no-render` and `--render` disagree"],
])("refuses %s", (flags, message) => {
  const run = cli(folderWith(PROJECT), `${CHECK} ${flags}`);
  expect(run.exit).toBe(2);
  expect(run.stderr).toContain(message);
});
