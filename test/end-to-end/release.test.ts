import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLEAN_ENV, commitFiles, git, writeFiles } from "../stand-in/files.mjs";
import { projectPath, THEME } from "../support/checking.ts";
import { built, folderWith, repositoryWith } from "../support/command-line.ts";
import { TYPO } from "../support/github.ts";

describe("the release script", () => {
  const filesOf = (version) => ({
    "package.json": JSON.stringify({ version }),
    "CHANGELOG.md": `# Changelog\n\n## ${version}\n`,
    "README.md": `uses: OWNER/design-check@v${version.split(".")[0]}\n`,
    "dist/cli.js": `console.log("design-check ${version}");\n`,
  });

  function project() {
    const [origin, clone] = [folderWith(), repositoryWith({})];
    git(origin, ["init", "--quiet", "--bare"]);
    git(clone, ["remote", "add", "origin", origin]);
    const merge = (version, edits = {}) => {
      const commit = commitFiles(clone, { ...filesOf(version), ...edits });
      git(clone, ["push", "--quiet", "origin", "main"]);
      return commit;
    };
    const release = () =>
      spawnSync("sh", [projectPath("scripts/release.sh")], { cwd: clone, env: CLEAN_ENV, encoding: "utf8" });
    const tags = () =>
      Object.fromEntries(
        git(origin, ["tag"])
          .split("\n")
          .filter(Boolean)
          .map((tag) => [tag, git(origin, ["rev-parse", `${tag}^{}`])]),
      );
    return { origin, clone, merge, release, tags };
  }

  it("tags each version, and moves only its own major tag", () => {
    const { merge, release, tags } = project();
    const commits = ["1.9.0", "1.10.0", "2.0.0"].map((version) => {
      const commit = merge(version);
      expect(release()).toMatchObject({ status: 0, stderr: "" });
      return commit;
    });
    const expected = {
      "v1.9.0": commits[0],
      "v1.10.0": commits[1],
      v1: commits[1],
      "v2.0.0": commits[2],
      v2: commits[2],
    };
    expect(tags()).toEqual(expected);
    expect([release().status, tags()]).toEqual([0, expected]);
  });

  it("takes over from annotated tags that were made by hand", () => {
    const { clone, merge, release, tags } = project();
    const first = merge("1.0.0");
    for (const tag of ["v1", "v1.0.0"]) git(clone, ["tag", "--message", tag, tag]);
    git(clone, ["push", "--quiet", "--tags"]);
    expect(release().status).toBe(0);
    const second = merge("1.0.1");
    expect([release().status, tags()]).toEqual([0, { "v1.0.0": first, "v1.0.1": second, v1: second }]);
  });

  it.each([
    ["1.2.0", { "a.txt": "" }, "v1.2.0 already names"],
    ["1.1.9", {}, "v1 may not move back"],
    ["1.3.0-rc.1", {}, "must be like 1.2.3"],
    ["1.3.0", { "CHANGELOG.md": "## Unreleased\n\n## 1.3.01\n" }, "no heading '## 1.3.0'"],
    ["1.3.0", { "dist/cli.js": filesOf("1.2.0")["dist/cli.js"] }, "dist/ is not version 1.3.0"],
    ["2.0.0", { "README.md": filesOf("1.2.0")["README.md"] }, "design-check@v2"],
  ])("refuses %s after 1.2.0, given %j", (version, edits, reason) => {
    const { merge, release, tags } = project();
    const commit = merge("1.2.0");
    release();
    merge(version, edits);
    expect(release()).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
    expect(tags()).toEqual({ "v1.2.0": commit, v1: commit });
  });

  it("refuses what is not committed, or not on main", () => {
    const { clone, merge, release, tags } = project();
    merge("1.0.0");
    writeFiles(clone, { "a.txt": "" });
    expect(release().stderr).toContain("not committed");
    commitFiles(clone, {});
    expect([release().stderr, tags()]).toEqual([expect.stringContaining("not on origin's main"), {}]);
  });

  it("pushes neither tag when the remote refuses one", () => {
    const { origin, merge, release, tags } = project();
    merge("1.0.0");
    writeFileSync(join(origin, "hooks/update"), '#!/bin/sh\n[ "$1" != refs/tags/v1 ]\n', { mode: 0o755 });
    expect([release().status, tags()]).toEqual([1, {}]);
  });
});

it.each(["a tarball", "a git URL"])(
  "installs from %s with no network, and runs",
  (source) => {
    const clone = repositoryWith({});
    for (const file of ["package.json", "package-lock.json", "action.yml", ".gitignore"])
      cpSync(projectPath(file), join(clone, file));
    cpSync(built(""), join(clone, "dist"), { recursive: true });
    commitFiles(clone, {});
    const home = folderWith();
    const env = { ...CLEAN_ENV, HOME: home, npm_config_offline: "true", npm_config_update_notifier: "false" };
    const npm = (cwd, ...args) => execFileSync("npm", [...args, "--silent"], { cwd, env, encoding: "utf8" }).trim();
    const from = source === "a tarball" ? join(clone, npm(clone, "pack")) : `git+file://${clone}`;
    npm(home, "install", "--global", "--prefix", home, from);

    const cwd = folderWith({ "theme.css": THEME, "card.css": TYPO });
    const run = spawnSync(join(home, "bin/design-check"), ["check", "--rules", "recommended"], {
      cwd,
      env,
      encoding: "utf8",
    });
    expect([run.status, run.stdout]).toEqual([1, expect.stringContaining("tokens:undefined-variable — card.css:2")]);
  },
  60_000,
);
