import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, linkSync, readdirSync, readFileSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { applyFixes } from "../../src/cli/fix.ts";
import { workTree } from "../../src/tree/work-tree.ts";
import { CLEAN_ENV, readFolder } from "../stand-in/files.mjs";
import { judge, THEME } from "../support/checking.ts";
import { built, cli, folderWith } from "../support/command-line.ts";

const FIX = ["check", "--rules", "tokens:raw-value", "--fix"];
const [RAW, FIXED] = [".a { color: #0b5fd0 }\n", ".a { color: var(--color-accent) }\n"];
const textOf = (folder, path) => readFileSync(join(folder, path), "utf8");

it("keeps hard links, fixes a name that is not UTF-8, and names a file that it cannot write back", () => {
  const halfCharacter = Buffer.from(`\ufeff${RAW}/* \ud800 */`, "utf16le");
  const folder = folderWith({ "theme.css": THEME, "a.css": RAW, "half.css": halfCharacter });
  const [twin, latin1] = [join(folderWith(), "twin.css"), Buffer.from(`${folder}/café.css`, "latin1")];
  linkSync(join(folder, "a.css"), twin);
  writeFileSync(latin1, RAW);
  const { exit, stderr } = cli(folder, FIX);
  expect([exit, stderr]).toEqual([1, expect.stringMatching(/left `half.css` alone: .*byte for byte.*\n.*in 2 files/)]);
  expect([readFileSync(twin, "utf8"), readFileSync(latin1, "utf8")]).toEqual([FIXED, FIXED]);
  expect([statSync(twin).nlink, readFileSync(join(folder, "half.css"))]).toEqual([2, halfCharacter]);
});

it("leaves alone a file that was saved after it was read", async () => {
  const folder = folderWith({ "theme.css": THEME, "a.css": RAW, "b.css": RAW });
  const head = await workTree(folder, { git: undefined, named: [], comparable: false });
  const { findings } = await judge({}, { rules: ["tokens:raw-value"] }, { head });
  appendFileSync(join(folder, "a.css"), ".saved {}\n");
  const { leftAlone } = await applyFixes(folder, head, findings);
  expect(leftAlone).toEqual([{ path: "a.css", reason: "it changed after it was read" }]);
  expect([textOf(folder, "a.css"), textOf(folder, "b.css")]).toEqual([`${RAW}.saved {}\n`, FIXED]);
});

it("puts back a file whose write fails half way, fixes the rest, and leaves nothing in the cache", () => {
  const script = Array.from({ length: 3000 }, (_, index) => `export const a${index} = "--name-${index}";\n`).join("");
  const files = { "theme.css": THEME, "big.css": RAW + ".b { top: 0 }\n".repeat(3000), "c.css": RAW, "d.ts": script };
  const [folder, cache] = [folderWith(files), folderWith()];
  const { status, stderr } = spawnSync(
    "sh",
    ["-c", `trap '' XFSZ; ulimit -f 20; exec "$@"`, "sh", process.execPath, built("cli.js"), ...FIX],
    { cwd: folder, env: { ...CLEAN_ENV, DESIGN_CHECK_CACHE: cache }, encoding: "utf8" },
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining("left `big.css` alone: EFBIG")]);
  expect([readFolder(folder), readdirSync(cache)]).toEqual([{ ...files, "c.css": FIXED }, []]);
});

it("leaves every file whole, and no other, when it is interrupted", async () => {
  const files = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`${index}.css`, RAW]));
  const folder = folderWith({ ...files, "theme.css": THEME });
  const watcher = watch(folder);
  const child = spawn(process.execPath, [built("cli.js"), ...FIX], { cwd: folder, env: CLEAN_ENV, stdio: "ignore" });
  const ended = once(child, "exit");
  await Promise.race([once(watcher, "change"), ended]);
  watcher.close();
  child.kill("SIGINT");
  await ended;
  expect(Object.values(readFolder(folder)).filter((text) => text !== FIXED)).toEqual([THEME]);
});
