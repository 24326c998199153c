import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { RunError } from "../../../model/errors.ts";
import type { EngineFinding } from "../../../model/interop.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { resolveInside } from "../../../tree/paths.ts";
import { parseFindings, placed } from "./findings.ts";
import { type Engine, isInside } from "./installs.ts";

const SCANNED = /\.(html?|css|scss|sass|less|[jt]sx?|vue|svelte|astro|blade\.php)$/i;
/** What the engine looks up for a file that it scans. Its config is not among them: that is policy, and we apply it. */
const CONSULTED = /\.css$|(^|\/)(design\.md|package\.json|\.impeccable\/design\.json)$/i;
/** Windows takes a command line of 32,767 characters. */
const LONGEST_COMMAND = 24_000;
const MINUTES = 5;

/**
 * Runs the engine on a copy of one side's files. The work tree would not do: the base is not in it, and on a runner
 * it holds a merge commit, whose lines are not the head's.
 */
export function scan(engine: Engine, analysis: Analysis, root: string): EngineFinding[] {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "design-check-")));
  try {
    const own = analysis.files.filter(({ path, role }) => role !== "external" && resolveInside("", path) === path);
    const targets = own.filter(({ path, role }) => role === "judged" && SCANNED.test(path));
    // The mark of a project's root, above which the engine looks for nothing.
    mkdirSync(join(folder, ".git"));
    for (const { path, text } of new Set([...targets, ...own.filter(({ path }) => CONSULTED.test(path))])) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const found = batches(targets.map(({ path }) => join(folder, path))).flatMap((files) =>
      detect(engine, files, folder, root),
    );
    return placed(found, new Set(own.map(({ path }) => path)), "");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function batches(paths: readonly string[]): string[][] {
  const all: string[][] = [];
  let length = Infinity;
  for (const path of paths) {
    if (length + path.length > LONGEST_COMMAND) {
      all.push([]);
      length = 0;
    }
    all.at(-1)?.push(path);
    length += path.length + 3;
  }
  return all;
}

/** Always `--json` and absolute paths: its text mode probes ports, and it would load a target that reads as a URL. */
function detect({ path }: Engine, files: readonly string[], cwd: string, root: string): EngineFinding[] {
  const { status, signal, stdout, stderr, error } = spawnSync(path, ["detect", "--json", ...files], {
    cwd,
    env: environment(root),
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    timeout: MINUTES * 60_000,
    killSignal: "SIGKILL",
    maxBuffer: 1 << 28,
  });
  // 2 means that it found something.
  if (!error && (status === 0 || status === 2)) return parseFindings(stdout, "the engine's output");
  const said = stderr?.trim() ? `: ${code(stderr.replaceAll(cwd, "."), 300)}` : "";
  const isSlow = error !== undefined && "code" in error && error.code === "ETIMEDOUT";
  const how = isSlow
    ? `did not finish in ${MINUTES} minutes`
    : `failed with ${error?.message ?? signal ?? `exit code ${status}`}`;
  throw new RunError(`the impeccable engine ${code(path)} ${how}${said}`);
}

/** Without the job's tokens, and with no folder of the checked tree to find an interpreter in. */
function environment(root: string): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^(INPUT|ACTIONS)_|TOKEN|SECRET|^PATH$/i.test(name));
  const folders = (process.env.PATH ?? "").split(delimiter).filter((each) => isAbsolute(each) && !isInside(root, each));
  return { ...Object.fromEntries(kept), PATH: folders.join(delimiter), DO_NOT_TRACK: "1" };
}
