import {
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
import { cacheFolderFor, usualCacheFolder } from "../../src/workspace/cache/cache-folder.ts";
import { Pack } from "../../src/workspace/cache/pack.ts";
import { fixture, THEME } from "../support/checking.ts";
import { cli, folderWith, repositoryWith } from "../support/command-line.ts";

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

it("cold, warm and damaged-cache runs give the same bytes", () => {
  const [project, cache] = [repositoryWith(FILES), folderWith()];
  const run = (env) => cli(project, CHECK, env);
  const cold = run({});
  expect(cold.json()["findings-detail"].length).toBeGreaterThan(12);
  const same = { exit: cold.exit, stdout: cold.stdout, stderr: "" };
  expect(run({ DESIGN_CHECK_CACHE: cache })).toMatchObject(same);
  const written = () => packsIn(cache).map((path) => statSync(path).mtimeMs);
  const before = written();
  expect(before).toHaveLength(1);
  expect(run({ DESIGN_CHECK_CACHE: cache })).toMatchObject(same);
  // A run that missed any facts would have replaced the pack.
  expect(written()).toEqual(before);

  for (const path of packsIn(cache))
    writeFileSync(path, readFileSync(path, "latin1").replaceAll("color", "cover"), "latin1");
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

it("a cache in the repository is not made by a run in one of its folders", () => {
  const project = repositoryWith({ "ui/a.css": THEME });
  expect(cli(join(project, "ui"), CHECK, { HOME: project }).exit).toBe(0);
  expect(existsSync(join(project, ".cache"))).toBe(false);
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
