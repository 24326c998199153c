// Looks for inputs whose cost grows faster than their size: `npm run fuzz:growth -- [PATTERN]`.
// Each shape is judged under every pack, and one that is slow is judged again at four times the size.
import { once } from "node:events";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { fileOf, SHAPES } from "./shapes.mjs";
import { importSource } from "./source.mjs";

const SIZE = 30_000;
const [SLOW_MS, HOPELESS_MS] = [250, 2000];
/** Linear growth gives 4 and quadratic 16. */
const STEEPEST = 7;
const PATIENCE_MS = 30_000;
const THEME = ":root{--color-accent:#0b5fd0;--space-1:4px;--unused:0}a{color:var(--color-accent);top:var(--gone)}";

async function answer() {
  const source = await importSource(["engine/check.ts", "tree/memory-tree.ts", "engine/policy/packs.ts"]);
  parentPort.on("message", async ({ shape, size }) => {
    const head = source.memoryTree({ "theme.css": THEME, [shape.path]: fileOf(shape, size) });
    const policy = { rules: source.PACK_NAMES, paths: ["", shape.path] };
    const started = process.cpuUsage();
    const fault = await source.check({ head, policy, now: new Date() }).then(() => undefined, String);
    parentPort.postMessage({ fault, milliseconds: process.cpuUsage(started).user / 1000 });
  });
  parentPort.postMessage("ready");
}

async function search(pattern) {
  let worker;
  const cost = async (shape, size) => {
    if (!worker) {
      worker = new Worker(new URL(import.meta.url), {
        resourceLimits: { maxOldGenerationSizeMb: 512, stackSizeMb: 1 },
      });
      await once(worker, "message");
    }
    worker.postMessage({ shape, size });
    try {
      return (await once(worker, "message", { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];
    } catch (error) {
      await worker.terminate();
      worker = undefined;
      return { fault: error.name === "AbortError" ? `no answer at ${size} characters` : error.message };
    }
  };
  const nameOf = ({ path, place, piece }) => `${path} ${JSON.stringify(place)} ${JSON.stringify(piece)}`;
  const shapes = SHAPES.filter((shape) => pattern.test(nameOf(shape)));
  let failed = 0;
  for (const shape of shapes) {
    const small = await cost(shape, SIZE);
    const large =
      small.milliseconds > SLOW_MS && small.milliseconds < HOPELESS_MS ? await cost(shape, SIZE * 4) : small;
    const growth = large === small ? 1 : large.milliseconds / small.milliseconds;
    if (!large.fault && growth <= STEEPEST && small.milliseconds < HOPELESS_MS) continue;
    failed += 1;
    console.log(
      `${nameOf(shape)}: ${large.fault ?? `${small.milliseconds.toFixed(0)} ms, then ${growth.toFixed(0)} times that`}`,
    );
  }
  await worker?.terminate();
  console.log(`${failed} of ${shapes.length} shapes failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}

await (isMainThread ? search(new RegExp(process.argv[2] ?? "")) : answer());
