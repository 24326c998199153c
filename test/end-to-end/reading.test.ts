import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { emptyFacts } from "../../src/model/facts.ts";
import { formatOf } from "../../src/syntax/format.ts";
import { cacheFolderFor, usualCacheFolder } from "../../src/workspace/cache/cache-folder.ts";
import { Pack } from "../../src/workspace/cache/pack.ts";
import { readAll } from "../../src/workspace/cache/threads.ts";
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
const packsIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

it("cold, threaded, warm and damaged-cache runs give the same bytes", () => {
  const [project, cache] = [repositoryWith(FILES), folderWith()];
  const run = (env) => cli(project, CHECK, env);
  const cold = run({ DESIGN_CHECK_THREADS: "0" });
  expect(cold.json()["findings-detail"].length).toBeGreaterThan(12);
  const same = { exit: cold.exit, stdout: cold.stdout, stderr: "" };
  expect(run({ DESIGN_CHECK_THREADS: "2", DESIGN_CHECK_CACHE: cache })).toMatchObject(same);
  const inodes = () => packsIn(cache).map((path) => statSync(path).ino);
  const before = inodes();
  expect(before).toHaveLength(2);
  expect(run({ DESIGN_CHECK_CACHE: cache })).toMatchObject(same);
  // A run that missed any facts or code would have replaced their pack.
  expect(inodes()).toEqual(before);

  for (const path of packsIn(cache))
    writeFileSync(path, readFileSync(path, "latin1").replaceAll("color", "cover"), "latin1");
  expect(run({ DESIGN_CHECK_CACHE: cache })).toMatchObject(same);

  writeFileSync(join(project, "c3.tsx"), component(99));
  const { findings } = cli(project, `${CHECK} --base HEAD`, { DESIGN_CHECK_CACHE: cache }).json();
  expect(findings.filter((line) => /--color-gone-(3|99)`/.test(line))).toEqual([
    expect.stringContaining("--color-gone-99"),
  ]);
});

it("a change that was just checked is answered from the cache, until anything that it rests on is another", () => {
  const project = repositoryWith({ ".gitignore": "node_modules\n", "a.css": '@import "tokens/a.css";\n' });
  const cache = folderWith();
  const write = (path, text) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  };
  const run = (flags = "") => {
    const result = cli(project, `${CHECK} --base HEAD ${flags}`.trim(), { DESIGN_CHECK_CACHE: cache });
    expect(result.stdout).toBe(
      cli(project, `${CHECK} --base HEAD ${flags}`.trim(), { DESIGN_CHECK_CACHE: "off" }).stdout,
    );
    return result.exit;
  };
  const inodes = () => packsIn(cache).map((path) => statSync(path).ino);
  write("node_modules/tokens/package.json", "{}");
  write("node_modules/tokens/a.css", ":root { --gap: 1px }");
  write("b.css", "a { top: var(--gap) }");
  expect([run(), run()]).toEqual([0, 0]);
  const before = inodes();
  expect([run(), inodes()]).toEqual([0, before]);
  write("node_modules/tokens/a.css", ":root { --pad: 1px }");
  expect(run()).toBe(1);
  expect(run("a.css")).toBe(0);
  write("b.css", "a { top: var(--pad) }");
  expect(run()).toBe(0);
});

it("a cache in the checked tree is neither made nor used, and the run says so", () => {
  const project = folderWith(FILES);
  const { stderr, exit } = cli(project, CHECK, { DESIGN_CHECK_CACHE: ".cache" });
  expect([exit, existsSync(join(project, ".cache"))]).toEqual([1, false]);
  expect(stderr).toContain("the cache `.cache` overlaps the checked tree");
});

it("a cache in the repository is not made by a run in one of its folders", () => {
  const project = repositoryWith({ "ui/a.css": THEME });
  expect(cli(join(project, "ui"), CHECK, { HOME: project }).exit).toBe(0);
  expect(existsSync(join(project, ".cache"))).toBe(false);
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
  const ENTRIES = new Map([
    ["a", Buffer.from("one\n")],
    ["é", Buffer.from("two")],
  ]);
  const packAt = (folder, build = "one build") => new Pack(folder, "subject", build);
  const written = () => {
    const folder = folderWith();
    packAt(folder).write(ENTRIES);
    return folder;
  };

  it("is read only by the build that wrote it", () => {
    const folder = written();
    expect([packAt(folder).read(), packAt(folder, "another").read()]).toEqual([ENTRIES, new Map()]);
  });

  it.each([0, 10, 40])("is empty once it is cut to %i bytes", (length) => {
    const folder = written();
    for (const path of packsIn(folder)) truncateSync(path, length);
    expect(packAt(folder).read()).toEqual(new Map());
  });

  it("that cannot be written fails nothing", () => {
    const pack = packAt(join(folderWith({ file: "" }), "file"));
    pack.write(ENTRIES);
    expect(pack.read()).toEqual(new Map());
  });

  it("that is a month old goes when a new one comes, and other files stay", () => {
    const folder = written();
    writeFileSync(join(folder, "notes.txt"), "");
    const old = packsIn(folder);
    for (const path of old) utimesSync(path, 0, 0);
    new Pack(folder, "another subject", "one build").write(ENTRIES);
    expect(old.filter(existsSync)).toEqual([join(folder, "notes.txt")]);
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

describe("a name on disk", () => {
  const DEFECT = "a { top: var(--gone) }";

  it.each([
    ["outside a repository", folderWith],
    ["in one", repositoryWith],
  ])("that is not UTF-8 is read %s", (_, make) => {
    const project = make({ "a.css": THEME });
    const at = (path) => Buffer.concat([Buffer.from(project), Buffer.from(path, "latin1")]);
    mkdirSync(at("/café"));
    writeFileSync(at("/café/é.css"), DEFECT);
    expect(cli(project, CHECK).json().findings).toContainEqual(expect.stringContaining("caf\ufffd/\ufffd.css:1"));
  });

  it.each([
    ["files", "/è.css", "/é.css", 2],
    ["folders", "/è/a.png", "/é/b.css", 2],
    ["pictures", "/è.png", "/é.png", 0],
  ])("that as text hides another stops a run that would read it: %s", (_, first, second, exit) => {
    const project = repositoryWith({ "a.css": THEME });
    const at = (path) => Buffer.concat([Buffer.from(project), Buffer.from(path, "latin1")]);
    for (const path of [first, second]) {
      mkdirSync(at(dirname(path)), { recursive: true });
      writeFileSync(at(path), path === first ? "" : DEFECT);
    }
    const stderr = exit === 2 ? expect.stringContaining("differ only in bytes that are not UTF-8") : "";
    expect(cli(project, CHECK)).toMatchObject({ exit, stderr });
  });

  it("is found when its accent is typed as one character and stored as two", () => {
    const project = folderWith({ "cafe\u0301.css": DEFECT });
    expect(cli(project, `${CHECK} caf\u00e9.css`).exit).toBe(1);
  });
});
