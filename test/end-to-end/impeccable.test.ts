import { chmodSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { findEngine } from "../../src/packs/slop/impeccable/installs.ts";
import { writeFiles } from "../stand-in/files.mjs";
import { cli, folderWith, repositoryWith } from "../support/command-line.ts";
import { annotated, propose, startGitHub } from "../support/github.ts";

const PLATFORM = `${process.platform}-${process.arch}`;
const SKILL = `skills/impeccable/scripts/bin/${PLATFORM}/impeccable`;

/** Reports each line that holds `odd`, and records how it was called beside itself. */
const MOCK = `#!${process.execPath}
const fs = require("fs");
const args = process.argv.slice(2);
fs.writeFileSync(__filename + ".call", JSON.stringify({ args, env: process.env, config: fs.existsSync(".impeccable/config.json") }));
const found = args.slice(2).flatMap((file) =>
  fs.readFileSync(file, "utf8").split("\\n").flatMap((snippet, index) =>
    snippet.includes("odd") ? [{ antipattern: "odd-one", name: "Odd one", file, line: index + 1, snippet }] : []));
console.log(JSON.stringify(found));
process.exitCode = found.length > 0 ? 2 : 0;
`;

/** A folder in which each of these files is a program. */
function programs(files, folder = folderWith()) {
  writeFiles(folder, files);
  for (const path of Object.keys(files)) chmodSync(join(folder, path), 0o755);
  return folder;
}

describe("running the engine", () => {
  it("happens only when asked, on both sides, with --json and local files, and without tokens or the head's config", () => {
    const engine = join(programs({ impeccable: MOCK, VERSION: "0.1.3\n" }), "impeccable");
    const repository = repositoryWith({ "a.css": ".odd { top: 0 }\n", "gone.css": ".odd-too { top: 0 }\n" });
    writeFiles(repository, {
      "a.css": ".new-odd { left: 0 }\n.odd { top: 0 }\n",
      "gone.css": "",
      "--cdp=1 é.css": "",
      ".impeccable/config.json": '{"detector": {"ignoreRules": ["odd-one"]}}',
    });
    const env = {
      IMPECCABLE_BIN: engine,
      GITHUB_TOKEN: "t",
      PATH: [join(repository, "bin"), process.env.PATH].join(delimiter),
    };
    cli(repository, "check --rules slop:side-tab", env);
    expect(existsSync(`${engine}.call`)).toBe(false);

    const report = cli(repository, "check --impeccable run --base HEAD --json", env).json();
    expect(
      report["findings-detail"].map(({ rule, path, line, status }) => `${rule} ${path}:${line} ${status}`),
    ).toEqual(["slop:odd-one a.css:1 new", "slop:odd-one a.css:2 existing"]);
    expect(report).toMatchObject({
      exit: 0,
      delta: { fixed: [{ path: "gone.css" }] },
      detector: { engine: expect.stringMatching(/\+impeccable\.0\.1\.3$/) },
    });
    const call = JSON.parse(readFileSync(`${engine}.call`, "utf8"));
    expect(call.args).toEqual(["detect", "--json", ...Array(3).fill(expect.stringMatching(/^\/.*\.css$/))]);
    expect([
      call.config,
      call.env.GITHUB_TOKEN,
      call.env.PATH.includes(repository),
      existsSync(dirname(call.args[2])),
    ]).toEqual([false, undefined, false, false]);
  });

  it.each([
    ["echo 'cannot read a.css' >&2; echo '[]'; exit 1", /failed with exit code 1: `cannot read a.css`/],
    ["echo 'No findings'", /not the output of `impeccable detect --json`/],
  ])("fails the run when it does: %s", (script, message) => {
    const IMPECCABLE_BIN = join(programs({ engine: `#!/bin/sh\n${script}\n` }), "engine");
    expect(cli(folderWith({ "a.css": "a { top: 0 }" }), "check --impeccable run", { IMPECCABLE_BIN })).toMatchObject({
      exit: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});

describe("finding the engine", () => {
  const each = (...paths) => Object.fromEntries(paths.map((path) => [path, "#!/bin/sh\n"]));
  const plugin = (version) => `.claude/plugins/cache/market/impeccable/${version}`;
  const skill = (version) => `${plugin(version)}/skills/impeccable/SKILL.md`;
  const ORDER = [
    "bin/impeccable",
    ".impeccable/bin/0.1.10/impeccable",
    ".impeccable/bin/0.1.10-rc.1/impeccable",
    ".impeccable/bin/0.1.9/impeccable",
    `.claude/${SKILL}`,
    `.agents/${SKILL}`,
    `${plugin("4.10.0")}/${SKILL}`,
  ];
  const find = (home, env = {}, root = folderWith()) =>
    findEngine(root, { HOME: home, PATH: join(home, "bin"), ...env });

  it.each(ORDER.map((path, index) => [path, index]))("%s goes before those after it", (path, index) => {
    const others = [
      skill("4.10.0"),
      skill("4.9.0"),
      skill("unknown"),
      `${plugin("4.9.0")}/${SKILL}`,
      `${plugin("5.0.0")}/${SKILL}`,
    ];
    const home = programs(each(...ORDER.slice(index), ...others, ".impeccable/bin/latest/impeccable"));
    expect(find(home).path).toBe(join(home, path));
  });

  it("a newer plugin does not borrow an older one's engine", () => {
    const home = programs(each(skill("2.0.0"), skill("1.0.0"), `${plugin("1.0.0")}/${SKILL}`));
    expect(() => find(home)).toThrow(/no impeccable engine is installed/);
  });

  it("CLAUDE_CONFIG_DIR moves the profile, unless it is relative or in the repository", () => {
    const [home, moved, root] = [programs(each(`.claude/${SKILL}`)), programs(each(SKILL)), programs(each(SKILL))];
    expect(find(home, { CLAUDE_CONFIG_DIR: moved }, root).path).toBe(join(moved, SKILL));
    for (const CLAUDE_CONFIG_DIR of [root, "."])
      expect(find(home, { CLAUDE_CONFIG_DIR }, root).path).toBe(join(home, ".claude", SKILL));
  });

  it("nothing in the checked tree is taken, by name, from PATH or through a link", () => {
    const [root, home] = [programs(each("bin/impeccable")), programs(each("bin/other"))];
    symlinkSync(join(root, "bin/impeccable"), join(home, "bin/impeccable"));
    for (const env of [{}, { PATH: join(root, "bin") }, { IMPECCABLE_BIN: join(root, "bin/impeccable") }])
      expect(() => find(home, env, root)).toThrow(/inside the checked repository/);
  });

  it("a launcher is never taken, but the engine that came with it is", () => {
    const manifest = '{"name": "impeccable", "optionalDependencies": {"@impeccable/cli-linux-x64": "0.1.18"}}';
    const home = programs({
      ...each("lib/impeccable/cli/bin/cli.js"),
      "lib/impeccable/package.json": manifest,
      "bin/wrapper": "#!/bin/sh\nexec npx impeccable",
    });
    symlinkSync("../lib/impeccable/cli/bin/cli.js", join(home, "bin/impeccable"));
    expect(() => find(home)).toThrow(/is a launcher with no engine beside it/);
    expect(() => find(home, { IMPECCABLE_BIN: join(home, "bin/wrapper") })).toThrow(/is a launcher/);
    const own = `lib/@impeccable/cli-${PLATFORM}`;
    programs(
      { ...each(`${own}/bin/impeccable`), [`${own}/package.json`]: '{"name": "@impeccable/cli", "version": "0.1.18"}' },
      home,
    );
    expect(find(home)).toEqual({ path: join(home, own, "bin/impeccable"), version: "0.1.18" });
  });
});

it("the Action takes both inputs, and its comment names the ids", async () => {
  const hub = await startGitHub({
    "design-baseline.json": '{"detector": {"mode": "source", "engine": "0.1.3", "total": 1, "byRule": {"marquee": 1}}}',
  });
  const saved = join(
    folderWith({ "found.json": '[{"antipattern": "odd-one", "file": "/elsewhere/a.css", "line": 1}]' }),
    "found.json",
  );
  const event = propose(hub, { "a.css": ".odd { top: 0 }\n" });
  const { exit } = await hub.run(event, { inputs: { impeccable: saved, "detector-baseline": "design-baseline.json" } });
  expect([exit, annotated(hub)]).toEqual([0, [expect.stringMatching(/^(notice|warning) a.css:1$/)]]);
  expect(hub.comments[0].body).toContain(
    "appeared: `odd-one` (1); disappeared: `marquee` (1); total 1 → 1; engine changed",
  );
});

it("a run that renders pages is a scan of the DOM, and is not compared with one of the source", () => {
  const folder = folderWith({
    "index.html": "<!doctype html><p>Hello</p>",
    "baseline.json": '{"detector": {"mode": "source"}}',
  });
  const report = cli(folder, "check --render index.html --detector-baseline baseline.json --json").json();
  expect([report.detector.mode, report["detector-change"].state]).toEqual(["dom", "modes-differ"]);
});
