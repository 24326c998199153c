import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLEAN_ENV, commitFiles, git, readFolder, writeFiles } from "../stand-in/files.mjs";
import { fixture, projectPath, THEME, under } from "../support/checking.ts";
import { built, cli, folderWith, repositoryWith } from "../support/command-line.ts";
import { TYPO, typos } from "../support/github.ts";

const PROJECT = { "theme.css": THEME, "ui/card.css": TYPO };
const CHECK = "check --rules recommended";
const paths = (result) =>
  result.json()["findings-detail"].map(({ path, status }) => (status ? `${path} ${status}` : path));

it.each([
  [0, { "theme.css": THEME }, CHECK],
  [1, PROJECT, CHECK],
  [3, PROJECT, "check"],
  [4, { "a.css": "/* open" }, CHECK],
  [4, { "notes.txt": "" }, CHECK],
])("exits %i", (exit, files, args) => {
  expect(cli(folderWith(files), args).exit).toBe(exit);
});

it.each([
  [0, `${CHECK} --fix`, {}],
  [0, `${CHECK} theme.css`, { DESIGN_CHECK_CACHE: ".cache" }],
  [2, "check --unknown", {}],
  [3, "check", {}],
])("exits %i from `%s` though nothing reads its output or its notes", async (exit, args, env) => {
  const options = { cwd: folderWith(PROJECT), env: { ...CLEAN_ENV, ...env } };
  const child = spawn(process.execPath, [built("cli.js"), ...args.split(" ")], options);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([exit, null]);
});

it("fails in one line, and not as if with findings, in a working directory that was deleted", () => {
  const args = ["-c", 'rmdir "$0" && exec "$@"', folderWith(), process.execPath, built("cli.js"), "check"];
  const { status, stderr } = spawnSync("sh", args, { cwd: args[2], env: CLEAN_ENV, encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^design-check: .*ENOENT.*\n$/)]);
});

it("prints one stable line a finding into a pipe, and accounts for every other file", () => {
  const { stdout } = cli(folderWith({ ...PROJECT, "a.png": "", "b.md": "", "dist/a.css": "" }), CHECK);
  expect(stdout).toContain(
    "\n  tokens:undefined-variable — ui/card.css:2 `.card` uses `--colour-text`, which is defined nowhere — did you mean `--color-text`? Write that, or define it\n",
  );
  expect(stdout).toContain("not read     1 generated; 2 no styles or tokens");
  expect(stdout).not.toContain("\x1b");
});

it("gives a terminal colour and a code frame", () => {
  const command = `${process.execPath} ${built("cli.js")} ${CHECK}`;
  const args =
    process.platform === "darwin" ? ["-q", "/dev/null", ...command.split(" ")] : ["-qec", command, "/dev/null"];
  const { stdout } = spawnSync("script", args, { cwd: folderWith(PROJECT), env: CLEAN_ENV, encoding: "utf8" });
  expect(stdout).toMatch(/ui\/card.css:2:3[\s\S]*2 │.* color: var\(--colour-text\);[\s\S]*\^{25}/);
  expect(stdout).toContain("\x1b[31m");
});

it("has the reference checker's JSON keys, and writes a long report whole", () => {
  const report = cli(folderWith({ "a.css": typos(3000) }), `${CHECK} --json`).json();
  const keys =
    "implements kind generated-by surface registry capability tiers inputs contract level findings findings-detail unjudgeable out-of-scope waivers-applied waiver-errors notes counts verdict exit schema policy-digest delta gate";
  expect(Object.keys(report)).toEqual(expect.arrayContaining(keys.split(" ")));
  expect(report["findings-detail"].at(-1)).toMatchObject({
    line: 3000,
    column: 10,
    blocking: true,
    fingerprint: expect.stringMatching(/^\w{16}$/),
    tier: "T1 SOURCE",
  });
});

it.each([
  ["check --ruls tokens", "did you mean `--rules`"],
  ["check --rules tokns", "did you mean `tokens`"],
  ["check --rules", "needs a value"],
  ["check ui/crad.css", "did you mean `ui/card.css`"],
  ["check --format jsno", "did you mean `json`"],
  ["check --level L9", "L1, L2, L3 or L4"],
  ["check --config bad.yml", "bad.yml:1: unknown key `rule`; did you mean `rules`"],
  [`${CHECK} --base main`, "needs a git repository"],
  [`${CHECK} --contract theme.css`, "is not a CONTRACT artifact"],
  ["chek", "did you mean `check`"],
  ["explain raw-value", "did you mean `tokens:raw-value`"],
])("%s is exit 2, with the cause", (args, message) => {
  expect(cli(folderWith({ ...PROJECT, "bad.yml": "rule: tokens" }), args)).toMatchObject({
    exit: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

it("lists and explains rules, and has help and a version", () => {
  const folder = folderWith(under("reg", fixture("registry")));
  expect(cli(folder, "rules").stdout).toMatch(/tokens:raw-value +can block[\s\S]*tokens:unused +advice/);
  expect(cli(folder, "rules --registry reg/RULES.md").stdout).toMatch(/core:category-guessable +unjudgeable/);
  expect(cli(folder, "explain a11y:tiny-text").stdout).toMatch(/`floor: 12`[\s\S]*Remedy:/);
  expect(cli(folder, "--help").stdout).toContain("Exit codes");
  expect(cli(folder, "--version").stdout.trim()).toBe(
    JSON.parse(readFileSync(projectPath("package.json"), "utf8")).version,
  );
});

describe("paths", () => {
  it("are relative to the working directory, and the rest of the repository still defines tokens", () => {
    const folder = repositoryWith(PROJECT);
    const result = cli(join(folder, "ui"), `${CHECK} --json`);
    expect([paths(result), result.json()["token-sources"][0].path]).toEqual([["card.css"], "../theme.css"]);
    expect(paths(cli(folderWith(), [...CHECK.split(" "), "--json", join(folder, "ui")]))[0]).toMatch(
      /^\.\.\/case-.*\/ui\/card.css$/,
    );
  });

  it.each([folderWith, repositoryWith])(
    "that .gitignore covers are left out unless named, and a link loop is no harm: %#",
    (make) => {
      const folder = make({ "theme.css": THEME, ".gitignore": "tmp/" });
      writeFiles(folder, { "tmp/a.css": TYPO, "b.css": TYPO });
      symlinkSync(".", join(folder, "loop"));
      expect(paths(cli(folder, `${CHECK} --json`))).toEqual(["b.css"]);
      expect(cli(folder, `${CHECK} --json tmp`).json()["findings-detail"]).toMatchObject([
        { path: "tmp/a.css", remedy: expect.stringContaining("--color-text") },
      ]);
    },
  );

  it("work in a repository with no commit, and with no command before them", () => {
    const folder = folderWith(PROJECT);
    git(folder, ["init", "--quiet"]);
    expect(paths(cli(folder, "--rules tokens --json ui"))).toEqual(["ui/card.css"]);
  });
});

it("finds a registry in PDS_REGISTRY, in an ignored skill folder, and above the project", () => {
  const outer = folderWith({
    ...under("skills/parley-design/references", fixture("registry")),
    ...under("run", fixture("run")),
  });
  const level = (cwd, env) => cli(cwd, "check --level L3 --json .", env).json().level.verified;
  expect(level(join(outer, "run"))).toBe("L3");
  expect(level(folderWith(fixture("run")), { PDS_REGISTRY: projectPath("fixtures/registry/RULES.md") })).toBe("L3");
  expect(
    level(
      folderWith({
        ...fixture("run"),
        ".gitignore": ".claude",
        ...under(".claude/skills/parley-design/references", fixture("registry")),
      }),
    ),
  ).toBe("L3");
});

describe("--base", () => {
  it("compares the work tree, untracked files too, with the merge base of a branch that has moved on", () => {
    const folder = repositoryWith(PROJECT);
    git(folder, ["branch", "topic"]);
    commitFiles(folder, { "ui/card.css": null });
    git(folder, ["checkout", "--quiet", "topic"]);
    expect(cli(folder, `${CHECK} --base main`)).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("touches nothing in scope"),
    });
    writeFiles(folder, { "new.css": ".n { top: var(--nope) }", "ui/card.css": null, "moved.css": TYPO });
    const result = cli(folder, `${CHECK} --base main --json`);
    expect([result.exit, paths(result)]).toEqual([1, ["moved.css existing", "new.css new"]]);
    expect(cli(folder, `${CHECK} --base main --format markdown`).stdout).toMatch(
      /^### ❌ Design Check: 1 finding blocks/,
    );
  });

  it("does not take a checkout's line ends for an edit", () => {
    const folder = repositoryWith({
      ...PROJECT,
      "old.css": ".a {}\n/* open\n",
      ".gitattributes": "*.css text eol=crlf",
    });
    writeFiles(folder, { "old.css": null });
    git(folder, ["checkout", "--", "old.css"]);
    expect([
      readFileSync(join(folder, "old.css"), "utf8").includes("\r\n"),
      cli(folder, `${CHECK} --base HEAD`).exit,
    ]).toEqual([true, 0]);
  });

  it("that cannot be had is an error, never a tree of new findings", () => {
    const folder = repositoryWith(PROJECT);
    git(folder, ["checkout", "--quiet", "--orphan", "apart"]);
    commitFiles(folder, { "x.txt": "" });
    for (const ref of ["nowhere", "main"])
      expect(cli(folder, `${CHECK} --base ${ref}`)).toMatchObject({ exit: 2, stdout: "" });
  });
});

it("--fix keeps encoding, line ends and mode, leaves no other file, and is idempotent", () => {
  const before = "/* é */\r\n.a { color: #0B5FD0; fill: var(--colour-text); margin: 12px  12px; stroke: #123456 }\r\n";
  const after =
    "/* é */\r\n.a { color: var(--color-accent); fill: var(--color-text); margin: var(--space-3)  var(--space-3); stroke: #123456 }\r\n";
  const encodings = {
    "a.css": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "b.css": (text) => Buffer.from(text, "latin1"),
    "c.css": (text) => Buffer.from(`\ufeff${text}`),
  };
  const folder = folderWith({
    "theme.css": `${THEME}:root { --space-3: 12px }`,
    ...Object.fromEntries(Object.entries(encodings).map(([path, encode]) => [path, encode(before)])),
  });
  chmodSync(join(folder, "a.css"), 0o750);
  expect(cli(folder, `${CHECK} --fix`).stderr).toContain("made 9 edits in 3 files");
  expect(cli(folder, `${CHECK} --fix`).stderr).toContain("made 0 edits");
  for (const [path, encode] of Object.entries(encodings))
    expect(readFileSync(join(folder, path))).toEqual(encode(after));
  expect([statSync(join(folder, "a.css")).mode & 0o777, readdirSync(folder).length]).toEqual([0o750, 4]);
});

it.each([
  ["check --force", "`--force` does not apply to `check`; it is for `figma`, `design-md write`"],
  ["--fix rules", "`--fix` does not apply to `rules`; it is for `check`"],
  ["design-md export --keep", "`--keep` does not apply to `design-md export`"],
])("%s is an error, since the flag would be ignored", (line, message) => {
  expect(cli(folderWith(), line)).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) });
});

it("init prints the stack and the tokens, writes a config that works, and overwrites nothing", () => {
  const folder = repositoryWith({
    ...PROJECT,
    "package.json": '{ "dependencies": { "tailwindcss": "4", "vue": "3" } }',
  });
  expect(cli(folder, "init").stdout).toMatch(
    /2 CSS[\s\S]*Tailwind, Vue[\s\S]*theme.css: 2, custom properties[\s\S]*Wrote design-check.yml/,
  );
  expect(cli(folder, "check").exit).toBe(1);
  const workflow = readFileSync(join(folder, ".github/workflows/design-check.yml"), "utf8");
  expect(readFileSync(projectPath("README.md"), "utf8")).toContain(workflow);
  writeFiles(folder, { "design-check.yml": "rules: tokens\n" });
  const files = readFolder(folder);
  expect(cli(folder, "init").stdout).toContain("Kept design-check.yml");
  expect(readFolder(folder)).toEqual(files);
});

describe("installed outside the checkout", () => {
  const npm = (cwd, ...args) =>
    execFileSync("npm", [...args, "--no-audit", "--no-fund", "--prefer-offline"], {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
    });

  function source() {
    const folder = folderWith();
    for (const path of ["package.json", "action.yml", "README.md", "LICENSE", "docs", "fixtures/registry"])
      cpSync(projectPath(path), join(folder, path), { recursive: true });
    cpSync(built(""), join(folder, "dist"), { recursive: true });
    return folder;
  }

  it.each([
    ["npm pack", (folder) => join(folder, npm(folder, "pack").trim())],
    ["a git URL", (folder) => `git+file://${repositoryWith(readFolder(folder))}`],
  ])("from %s, it runs, carries its licences and holds no registry record", (_, specifierOf) => {
    const home = folderWith({ "package.json": "{}" });
    npm(home, "install", specifierOf(source()));
    const { status, stdout } = spawnSync(join(home, "node_modules/.bin/design-check"), [...CHECK.split(" "), "."], {
      cwd: folderWith(PROJECT),
      encoding: "utf8",
    });
    expect([status, stdout]).toEqual([1, expect.stringContaining("ui/card.css:2")]);
    const shipped = readFolder(join(home, "node_modules/design-check"));
    expect(shipped["dist/licenses.txt"]).toMatch(/@actions\/core[\s\S]*css-tree[\s\S]*yaml[\s\S]*zod/);
    expect(
      Object.keys(shipped).filter((path) =>
        /pds-rule(\\n|\s)+id: (core|web):/.test(shipped[path].replaceAll("\\\n", "")),
      ),
    ).toEqual([]);
  });
});
