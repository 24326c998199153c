import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { projectPath } from "../support/checking.ts";

const WEIGHED_AFTER = [80, 120, 160, 200];

/** Every run has names and values of its own, so that a cache which outlives a run would grow. */
const SCRIPT = `
import { writeHeapSnapshot } from "node:v8";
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
// A stack trace makes V8 index the lines of the source, without which a snapshot takes Node 20 twenty times as long.
await check().catch(({ stack }) => stack);
let findings = 0;
for (let run = 1; run <= 200; run += 1) {
  findings += (await check({ head: memoryTree(filesOf(run)), policy: { rules: ["recommended", "slop"] }, now: new Date() })).findings.length;
  if (${JSON.stringify(WEIGHED_AFTER)}.includes(run)) writeHeapSnapshot(run + ".heapsnapshot");
}
console.log(findings);
`;

/** What V8 keeps for itself comes and goes by a megabyte, and so does the count of `heapUsed`. */
const NO_DATA = ["code", "hidden", "object shape", "native", "synthetic"];

/** The bytes of the objects, arrays and strings that a snapshot holds. */
function dataIn(path) {
  const { snapshot, nodes } = JSON.parse(readFileSync(path, "utf8"));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const size = fields.indexOf("self_size");
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!NO_DATA.includes(types[nodes[at]])) bytes += nodes[at + size];
  return bytes;
}

it("200 checks in one process leave the heap flat", { timeout: 240_000 }, () => {
  const cwd = mkdtempSync(join(tmpdir(), "heap-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  // The optimising compiler works in the background, and may hold on to a whole run.
  const findings = execFileSync(process.execPath, ["--max-opt=1", "--input-type=module", "--eval", SCRIPT], {
    cwd,
  });
  expect(Number(findings)).toBeGreaterThan(200 * 50);
  const sizes = WEIGHED_AFTER.map((run) => dataIn(join(cwd, `${run}.heapsnapshot`)));
  const [, median] = sizes
    .slice(1)
    .map((size, at) => size - sizes[at])
    .sort((a, b) => a - b);
  // A leak grows in every stretch of 40 runs. Now and then a single stretch has a step that is none.
  expect(median, `sizes: ${sizes}`).toBeLessThan(40_000);
});
