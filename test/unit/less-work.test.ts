import fc from "fast-check";
import { expect, it } from "vitest";
import { slotsAmong, slotsIn } from "../../src/semantic/bindings/substitution.ts";
import { partsOf } from "../../src/syntax/values/parts.ts";
import { nearestName, Speller } from "../../src/syntax/values/spelling.ts";
import { analyse } from "../support/analysis.ts";
import { seeded } from "../support/seeded.ts";

const textOf = (pieces, maxLength) => fc.array(fc.constantFrom(...pieces), { maxLength }).map((all) => all.join(""));

it("finds by a pattern the var() calls that the tokenizer finds", () => {
  const pieces = [
    "var(--a)",
    "var(--b,",
    "var(",
    "VAR(",
    "rgb(",
    "(",
    ")",
    ")",
    ", ",
    " ",
    "1",
    "-",
    "#",
    "x",
    "/",
    "'",
  ];
  fc.assert(
    fc.property(textOf(pieces, 9), (text) => {
      expect(slotsIn(text)).toEqual(slotsAmong(partsOf(text), text));
    }),
    seeded(5000),
  );
});

it("finds in a long list each name that is one slip away", () => {
  const names = Array.from({ length: 1500 }, (_, at) => `--${(at * 37).toString(5).replace(/\d/g, (d) => "abcde"[d])}`);
  const speller = new Speller(names);
  fc.assert(
    fc.property(textOf([..."abcdef"], 8), (typed) => {
      expect(speller.nearest(`--${typed}`, 1)).toEqual(nearestName(`--${typed}`, names, 1));
    }),
    seeded(400),
  );
});

it("resolves one name apart in a folder with its own config, and below it", async () => {
  const config = (folder) => JSON.stringify({ compilerOptions: { paths: { "#kit": [`./${folder}/kit.ts`] } } });
  const { resolver } = await analyse({
    "tsconfig.json": config("shared"),
    "shared/kit.ts": "",
    "app/admin/tsconfig.json": config("own"),
    "app/admin/own/kit.ts": "",
  });
  const from = (path) => resolver.resolve(path, { specifier: "#kit", kind: "script" }).path;
  expect(["app/a.ts", "app/admin/deep/a.ts", "app/shop/a.ts"].map(from)).toEqual([
    "shared/kit.ts",
    "app/admin/own/kit.ts",
    "shared/kit.ts",
  ]);
});
