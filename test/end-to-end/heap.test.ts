import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { projectPath } from "../support/checking.ts";

/** Every run has names and values of its own, so that a cache which outlives a run would grow. */
const SCRIPT = `
import { importSource } from ${JSON.stringify(projectPath("scripts/fuzz/source.mjs"))};
const { check, memoryTree } = await importSource(["engine/check.ts", "tree/memory-tree.ts"]);
const filesOf = (run) => {
  const each = (write) => Array.from({ length: 60 }, (_, at) => write("n" + run + "x" + at, (run * 60 + at + 0x100000).toString(16))).join("\\n");
  return {
    ["theme" + run + ".css"]: ":root {" + each((name, hex) => "--" + name + ": #" + hex + ";") + "}",
    ["parts" + run + ".scss"]: each((name, hex) => "$" + name + ": 1px; ." + name + " { top: $" + name + "; color: #" + hex + "; background: var(--" + name + "); " + name + ": 0 }"),
    ["View" + run + ".tsx"]: 'import "./parts' + run + '.scss"; <div>' + each((name) => '<p className="' + name + '">Text</p>') + "</div>",
    "package.json": "{}",
  };
};
const heaps = [];
let findings = 0;
for (let run = 1; run <= 200; run += 1) {
  findings += (await check({ head: memoryTree(filesOf(run)), policy: { rules: ["recommended", "slop"] }, now: new Date() })).findings.length;
  if (run % 100 > 0) continue;
  gc();
  heaps.push(process.memoryUsage().heapUsed);
}
console.log(JSON.stringify({ heaps, findings }));
`;

/** Compiled code comes and goes by a megabyte with the machine's load. The interpreter alone leaves only data to weigh. */
const FLAGS = ["--expose-gc", "--max-opt=0", "--no-flush-bytecode", "--single-threaded"];

it("200 checks in one process leave the heap flat", { timeout: 240_000 }, () => {
  const output = execFileSync(process.execPath, [...FLAGS, "--input-type=module", "--eval", SCRIPT], {
    encoding: "utf8",
  });
  const { heaps, findings } = JSON.parse(output);
  expect(findings).toBeGreaterThan(200 * 50);
  expect(heaps[1] - heaps[0]).toBeLessThan(100_000);
});
