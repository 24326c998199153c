// Runs benchmarks: `npm run bench -- [NAME...] [--flag VALUE | ./FOLDER]...` runs each `scripts/bench/NAME.mjs` with the rest.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { machine } from "./bench/timing.mjs";

const args = process.argv.slice(2);
const firstFlag = args.findIndex((arg) => !/^\w+$/.test(arg));
const flags = firstFlag === -1 ? [] : args.splice(firstFlag);
const scripts = (args.length > 0 ? args : ["peers"]).map((name) =>
  fileURLToPath(new URL(`bench/${name}.mjs`, import.meta.url)),
);
const missing = scripts.find((script) => !existsSync(script));
if (missing) {
  console.error(`There is no benchmark ${missing}`);
  process.exit(2);
}
console.log(machine());
for (const script of scripts) {
  if (spawnSync(process.execPath, [script, ...flags], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
