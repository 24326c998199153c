// What every benchmark shares: alternating runs of named commands, and their medians, ratios and peak memory.
import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The bundle that is timed. `BENCH_CLI` names another. */
export const CLI = resolve(process.env.BENCH_CLI ?? fileURLToPath(new URL("../../dist/cli.js", import.meta.url)));
/** Outside the repository, or git would take the inputs for a part of it. `BENCH_HOME` names another. */
export const HOME = resolve(process.env.BENCH_HOME ?? join(tmpdir(), "design-check-bench"));

/** GNU time reports CPU seconds and peak memory. Without it only wall time is measured. */
const GNU_TIME = ["/usr/bin/time", "gtime"].find((path) => spawnSync(path, ["-f", "%M", "true"]).status === 0);

/** An empty folder under `HOME`, filled with these files, by path. */
export function folderWith(name, files = {}) {
  const folder = join(HOME, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A run of `design-check check`, with no cache unless `env` names one. */
export function checker(name, cwd, args, { env, ...rest } = {}) {
  const argv = [process.execPath, CLI, "check", ...args];
  return { name, cwd, argv, exits: [0, 1, 4], env: { DESIGN_CHECK_CACHE: "off", ...env }, ...rest };
}

/**
 * Runs the commands in turn, `runs` times over, so that a machine's changing load falls on all alike.
 * A command is `{ name, argv, cwd?, env?, exits?, before? }`. An exit code outside `exits` stops the benchmark, and
 * `before` runs untimed ahead of each run. Each result is `{ name, runs, seconds, cpuSeconds, megabytes, output }`:
 * median times, the highest peak, and what the last run printed.
 */
export function alternate(commands, runs = 5) {
  const samples = commands.map(() => []);
  const outputs = [];
  for (let run = 0; run < runs; run += 1) {
    for (const [index, command] of commands.entries()) {
      const { output, ...sample } = timeOnce(command);
      samples[index].push(sample);
      outputs[index] = output;
    }
  }
  return commands.map(({ name }, index) => ({
    name,
    runs,
    seconds: median(samples[index].map(({ seconds }) => seconds)),
    cpuSeconds: median(samples[index].map(({ cpuSeconds }) => cpuSeconds)),
    megabytes: Math.max(...samples[index].map(({ megabytes }) => megabytes)),
    output: outputs[index],
  }));
}

function timeOnce({ name, argv, cwd, env, exits = [0], before }) {
  before?.();
  mkdirSync(HOME, { recursive: true });
  // Output goes to files, so that no command waits for this process to empty a pipe.
  const [usage, out, err] = ["usage", "out", "err"].map((kind) => join(HOME, `${process.pid}.${kind}`));
  const [program, ...args] = GNU_TIME ? [GNU_TIME, "-f", "%U %S %M", "-o", usage, ...argv] : argv;
  const descriptors = [out, err].map((path) => openSync(path, "w"));
  const options = { cwd, env: { ...process.env, ...env }, stdio: ["ignore", ...descriptors] };
  const started = performance.now();
  const { status, error } = spawnSync(program, args, options);
  const seconds = (performance.now() - started) / 1000;
  for (const descriptor of descriptors) closeSync(descriptor);
  const [output, complaint] = [out, err].map((path) => readFileSync(path, "utf8"));
  const last = GNU_TIME ? readFileSync(usage, "utf8").trim().split("\n").at(-1) : "";
  for (const path of [usage, out, err]) rmSync(path, { force: true });
  if (!exits.includes(status)) throw new Error(`${name} exited with ${status}: ${error ?? complaint.slice(0, 2000)}`);
  const [user, system, kilobytes] = last.split(" ").map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, output: output || complaint };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Prints the results of `alternate`, each with its time as a multiple of the first's. */
export function printResults(title, results) {
  console.log(`\n${title} (median of ${results[0].runs})`);
  const width = Math.max(...results.map(({ name }) => name.length));
  const cell = (value, digits, unit) => `${Number.isNaN(value) ? "?" : value.toFixed(digits)} ${unit}`.padStart(13);
  for (const { name, seconds, cpuSeconds, megabytes } of results) {
    const cells = [cell(seconds, 3, "s"), cell(cpuSeconds, 2, "s CPU"), cell(megabytes, 0, "MB")];
    console.log(`  ${name.padEnd(width)}${cells.join("")}${cell(seconds / results[0].seconds, 2, "x")}`);
  }
}

export function machine() {
  return `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model.trim() ?? "an unknown processor"}`;
}
