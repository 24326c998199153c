import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { formatOf } from "../../src/formats/format.ts";
import { emptyFacts } from "../../src/model/facts.ts";
import { FactCache } from "../../src/project/reading/fact-cache.ts";
import { cacheFolderFor, usualCacheFolder } from "../../src/project/reading/resources.ts";
import { readAll } from "../../src/project/reading/threads.ts";
import { fixture, read, THEME } from "../support/checking.ts";
import { built, cli, folderWith, repositoryWith } from "../support/command-line.ts";

const CHECK = "check --rules recommended,slop --json";
const PADDING = `/* ${"x".repeat(30_000)} */\n`;
const component = (index) => `${PADDING}export const A = styled.a\`\n  top: var(--color-gone-${index});\n\`;\n`;
const FILES = {
  "theme.css": THEME,
  "broken.tsx": "<a",
  "page.vue": "<template><p :style=\"{ color: '#0b5fd0' }\">a</p></template>",
  ...fixture("detectors/broken-alias/fail"),
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`c${index}.tsx`, component(index)])),
};
const packIn = (folder) => join(folder, readdirSync(folder)[0]);

it("cold, threaded, warm and damaged-cache runs give the same bytes", () => {
  const [project, cache] = [repositoryWith(FILES), folderWith()];
  const run = (env) => cli(project, CHECK, env);
  const cold = run({ DESIGN_CHECK_THREADS: "0" });
  expect(cold.json()["findings-detail"].length).toBeGreaterThan(12);
  const same = { exit: cold.exit, stdout: cold.stdout, stderr: "" };
  expect(run({ DESIGN_CHECK_THREADS: "2", DESIGN_CHECK_CACHE: cache })).toMatchObject(same);
  const { ino } = statSync(packIn(cache));
  expect(run({ DESIGN_CHECK_CACHE: cache })).toMatchObject(same);
  // A run that missed anything would have replaced the pack.
  expect(statSync(packIn(cache)).ino).toBe(ino);

  const pack = readFileSync(packIn(cache), "latin1");
  writeFileSync(packIn(cache), pack.replaceAll("--color-gone-", "--color-kept-"), "latin1");
  expect(run({ DESIGN_CHECK_CACHE: cache })).toMatchObject(same);

  writeFileSync(join(project, "c3.tsx"), component(99));
  const { findings } = cli(project, `${CHECK} --base HEAD`, { DESIGN_CHECK_CACHE: cache }).json();
  expect(findings.filter((line) => /--color-gone-(3|99)`/.test(line))).toEqual([
    expect.stringContaining("--color-gone-99"),
  ]);
});

it("a cache in the checked tree is neither made nor used, and the run says so", () => {
  const project = folderWith(FILES);
  const { stderr, exit } = cli(project, CHECK, { DESIGN_CHECK_CACHE: ".cache" });
  expect([exit, existsSync(join(project, ".cache"))]).toEqual([1, false]);
  expect(stderr).toContain("the cache `.cache` overlaps the checked tree");
});

it("a thread count that is no number is an error", () => {
  expect(cli(folderWith(FILES), CHECK, { DESIGN_CHECK_THREADS: "all" })).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("`DESIGN_CHECK_THREADS` takes a number"),
  });
});

describe("the cache's folder", () => {
  it("is the user's own by default", () => {
    expect(usualCacheFolder({ HOME: "/home/a" }, "linux")).toBe("/home/a/.cache/design-check");
    expect(usualCacheFolder({ HOME: "/home/a" }, "darwin")).toBe("/home/a/Library/Caches/design-check");
    expect(usualCacheFolder({ HOME: "/home/a", XDG_CACHE_HOME: "/x" }, "linux")).toBe("/x/design-check");
    expect(usualCacheFolder({ XDG_CACHE_HOME: "relative" }, "linux")).toBeUndefined();
  });

  it("is none where it overlaps the tree, through a link in either direction too", () => {
    const [tree, outside] = [folderWith(), folderWith()];
    symlinkSync(tree, join(outside, "in"));
    symlinkSync(outside, join(tree, "out"));
    for (const folder of [join(tree, "a/b"), join(outside, "in/a"), join(tree, "out/a"), join(tree, "..")])
      expect(cacheFolderFor(tree, folder, {})).toBeUndefined();
    expect(cacheFolderFor(tree, join(outside, "a"), {})).toBe(join(outside, "a"));
    expect(cacheFolderFor(tree, outside, { DESIGN_CHECK_CACHE: "off" })).toBeUndefined();
  });
});

describe("a pack", () => {
  const saved = () => {
    const folder = folderWith();
    const cache = new FactCache(folder, "/project", "one build");
    cache.set("key", emptyFacts());
    cache.save();
    return folder;
  };

  it("is read only by the build that wrote it", () => {
    const folder = saved();
    expect(new FactCache(folder, "/project", "one build").get("key")).toEqual(emptyFacts());
    expect(new FactCache(folder, "/project", "another").get("key")).toBeUndefined();
  });

  it.each([0, 10, 40])("is empty once it is cut to %i bytes", (length) => {
    const folder = saved();
    writeFileSync(packIn(folder), readFileSync(packIn(folder)).subarray(0, length));
    expect(new FactCache(folder, "/project", "one build").get("key")).toBeUndefined();
  });

  it("that cannot be written fails nothing", () => {
    const cache = new FactCache(join(folderWith({ file: "" }), "file"), "/project", "one build");
    cache.set("key", emptyFacts());
    expect(() => cache.save()).not.toThrow();
  });
});

describe("workers", () => {
  const jobs = Array.from({ length: 8 }, (_, index) => ({ format: formatOf("a.tsx"), text: component(index) }));
  const readWith = async (script) => {
    const found = new Map();
    await readAll(jobs, { script, count: 1 }, (job, facts) => found.set(job, facts));
    return jobs.map((job) => found.get(job));
  };
  const expected = () => Promise.all(jobs.map(async ({ text }) => (await read("a.tsx", text)).facts));

  it("give the facts that the main thread does", async () => {
    expect(await readWith(built("worker.js"))).toEqual(await expected());
  });

  it("leave their files to the main thread when they die", async () => {
    const folder = folderWith();
    cpSync(built("worker.js"), join(folder, "worker.js"));
    expect(await readWith(join(folder, "worker.js"))).toEqual(await expected());
  });

  it("are really asked", async () => {
    const marked = { ...emptyFacts(), gaps: [{ start: 0, reason: "from the worker" }] };
    const answer = `const { parentPort: port } = require("node:worker_threads");
      port.on("message", (jobs) => port.postMessage(jobs.map(() => (${JSON.stringify(marked)}))));`;
    expect(await readWith(join(folderWith({ "worker.cjs": answer }), "worker.cjs"))).toContainEqual(marked);
  });
});
