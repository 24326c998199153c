import { compileFunction } from "node:vm";
import { expect, it } from "vitest";
import * as z from "zod";
import { chunkFrom, compile } from "../../scripts/bundle/modules.mjs";
import { entryOf } from "../../scripts/catalog.mjs";
import { defineDetector } from "../../src/packs/detector.ts";

async function bundled(source, require) {
  const exports = {};
  compileFunction(await chunkFrom([await compile("src/a.ts", source)]), ["exports", "require"])(exports, require);
  return exports.a();
}

it("a module's import is loaded when it is first used, and once", async () => {
  const loaded = [];
  const { separator } = await bundled(
    'import { sep } from "node:path"; export const separator = () => sep;',
    (name) => {
      loaded.push(name);
      return { sep: "/" };
    },
  );
  expect(loaded).toEqual([]);
  expect([separator(), separator(), loaded]).toEqual(["/", "/", ["node:path"]]);
});

it("a string with dollars and a digit is not taken for an import", async () => {
  const { sass } = await bundled('export const sass = (name: string) => name.replace(/--(.+)/, "$$$1");');
  expect(sass("--ink")).toBe("$ink");
});

it("a source that holds the bundler's own mark is refused", async () => {
  await expect(compile("src/a.ts", 'export const a = "__import_0";')).rejects.toThrow("src/a.ts holds __import_");
});

it.each([Number.POSITIVE_INFINITY, /a/, new Set(["a"])])(
  "the catalog refuses the default %s, which it would lose",
  (value) => {
    const options = () => ({ most: z.unknown().default(value) });
    const detector = defineDetector({ name: "a", summary: "", tier: "T1", inputs: [], options });
    expect(() => entryOf(detector)).toThrow("a: the option most has a value that JSON cannot hold");
  },
);
