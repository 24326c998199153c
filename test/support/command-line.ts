import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLEAN_ENV, commitFiles, git, writeFiles } from "../stand-in/files.mjs";

export const built = (file) => join(process.env.TEST_SCRATCH, "dist", file);

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(process.env.TEST_SCRATCH, "case-"));
  writeFiles(folder, files);
  return folder;
}

export function repositoryWith(files) {
  const folder = folderWith();
  git(folder, ["init", "--quiet", "--initial-branch=main"]);
  commitFiles(folder, files);
  return folder;
}

export function cli(cwd, args, env = {}) {
  const options = { cwd, env: { ...CLEAN_ENV, ...env }, encoding: "utf8", maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [built("cli.js"), ...(Array.isArray(args) ? args : args.split(" "))],
    options,
  );
  return { exit: status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Whether a run loads a part of the bundle that has this text in it. */
export function loads(cwd, args, text) {
  const { stderr } = cli(cwd, args, { NODE_DEBUG: "esm", CHROME_PATH: "none" });
  const paths = new Set(stderr.match(/(?<=Translating StandardModule file:\/\/)\S+/g));
  return [...paths].some((path) => readFileSync(decodeURI(path), "utf8").includes(text));
}
