import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** No setting of the machine's own may reach a test. */
export const CLEAN_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.invalid",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.invalid",
};

export function git(cwd, args, env = {}) {
  const options = { cwd, env: { ...CLEAN_ENV, ...env }, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  return execFileSync("git", args, options).replace(/\n$/, "");
}

export function readFolder(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

/** `null` deletes a file. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (content === null) rmSync(join(folder, path));
    else writeFileSync(join(folder, path), content);
  }
}

/** The edits that turn one set of files into another. */
export function editsBetween(before, after) {
  return { ...Object.fromEntries(Object.keys(before).map((path) => [path, null])), ...after };
}

export function commitFiles(folder, files, date) {
  writeFiles(folder, files);
  git(folder, ["add", "--all", "--force"]);
  git(folder, ["commit", "--quiet", "--allow-empty", "-m", "change"], date ? { GIT_COMMITTER_DATE: date } : {});
  return git(folder, ["rev-parse", "HEAD"]);
}
