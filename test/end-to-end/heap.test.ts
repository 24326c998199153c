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
  // V8 may hold on to one run while it compiles in the background, so each figure is the least of five.
  if ((run - 1) % 50 < 45) continue;
  gc();
  const at = Math.floor((run - 1) / 50);
  heaps[at] = Math.min(heaps[at] ?? Infinity, process.memoryUsage().heapUsed);
}
console.log(JSON.stringify({ heaps, findings }));
`;

it("200 checks in one process leave the heap flat", { timeout: 240_000 }, () => {
  const output = execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "--eval", SCRIPT], {
    encoding: "utf8",
  });
  const { heaps, findings } = JSON.parse(output);
  expect(findings).toBeGreaterThan(200 * 50);
  // What is left is compiled code, which the first hundred runs mostly settle.
  expect(heaps[3] - heaps[1]).toBeLessThan(1_000_000);
});
