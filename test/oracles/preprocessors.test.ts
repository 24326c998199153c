import fc from "fast-check";
import postcss from "postcss";
import { expect, it } from "vitest";
import { valueAt } from "../../src/semantic/bindings/values.ts";
import { declarationsOf } from "../../src/semantic/declarations.ts";
import { environmentsOf } from "../../src/semantic/themes/environments.ts";
import { analyse } from "../support/analysis.ts";
import { preprocess } from "../support/compilers.ts";
import { seeded } from "../support/seeded.ts";

const name = fc.constantFrom("a", "b", "c");
const length = fc.integer({ min: 1, max: 99 }).map((count) => `${count}px`);
const text = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));
const lines = (line, maxLength) => fc.array(line, { minLength: 1, maxLength }).map((all) => all.join("\n"));

/** Each `PROBE` becomes a property of its own, so that its value can be found in the output. */
function numbered(files) {
  let count = 0;
  return Object.fromEntries(
    Object.entries(files).map(([path, source]) => [path, source.replaceAll("PROBE", () => `probe-${count++}`)]),
  );
}

/** Holds each probe that we are certain of to the compiler, and returns how many there were and how many were certain. */
async function compareProbes(programs, entry, runs = 200) {
  const tally = { probes: 0, certain: 0 };
  await fc.assert(
    fc.asyncProperty(programs.map(numbered), async (files) => {
      const css = await preprocess(files, entry).catch(() => undefined);
      if (css === undefined) return;
      const analysis = await analyse(files);
      const probes = declarationsOf(analysis, analysis.files, ({ property }) => property.startsWith("probe-"));
      postcss.parse(css).walkDecls(/^probe-/, ({ prop, value }) => {
        const placed = probes.find(({ declaration }) => declaration.property === prop);
        const ours = valueAt(analysis, placed, environmentsOf(analysis, placed.file)[0]);
        tally.probes += 1;
        tally.certain += Number(ours.certain);
        if (ours.certain) expect([prop, ours.text]).toEqual([prop, value]);
      });
    }),
    seeded(runs),
  );
  return tally;
}

it("is certain of no wrong value after control flow assigns to a variable of @use as *", async () => {
  const step = fc.constantFrom(
    "$a: 2px;",
    "@if false {} @else { $a: 3px; }",
    "@each $i in 1 { $a: 4px; }",
    ".q { $a: 5px; }",
  );
  const programs = fc.record({
    "_lib.scss": fc.constant("$a: 1px;"),
    "main.scss": text('@use "lib" as *;\n', lines(step, 4), "\n.r { PROBE: $a; }"),
  });
  const { probes, certain } = await compareProbes(programs, "main.scss", 40);
  expect(certain / probes).toBeGreaterThan(0.5);
});

it("a Sass value that is certain is the one that Sass compiles", async () => {
  const value = (prefix) =>
    fc.oneof(length, text(prefix, "$", name), text(prefix, "$", name, " + ", length), text("$", name, " * 2"));
  const statement = (prefix) => {
    const assignment = text("$", name, ": ", value(prefix), fc.constantFrom("", "", " !default"), ";");
    const probe = text("PROBE: ", value(prefix), ";");
    const inner = lines(
      fc.oneof(assignment, probe, text("$", name, ": ", length, " !global;"), text("@include set(", length, ");")),
      3,
    );
    return fc.oneof(
      assignment,
      text(".r {", inner, probe, "}"),
      text(".r {", inner, ".s {", inner, probe, "}", "}"),
      text("@if $", name, " > 50px {", assignment, "} @else {", assignment, "}"),
      text("@each $", name, " in 1px, 2px {", assignment, "}"),
    );
  };
  const start = "$a: 1px !default; $b: 2px !default; $c: 3px !default;\n@mixin set($to) { $a: $to !global; }\n";
  const library = lines(statement(""), 3).map((body) => start + body);
  const loading = fc.oneof(
    fc.constantFrom(
      ['@use "lib" as *;', ""],
      ['@import "lib";', ""],
      ['$b: 40px;\n@import "lib";', ""],
      [`@use "lib";\n${start}`, "lib."],
    ),
    length.map((each) => [`@use "lib" as kit with ($a: ${each});\n${start}`, "kit."]),
    length.map((each) => [`@use "index" with ($b: ${each});\n${start}`, "index."]),
  );
  const main = loading.chain(([head, prefix]) => text(head, "\n", lines(statement(prefix), 5)));
  const programs = fc.record({
    "_lib.scss": library,
    "_index.scss": fc.constant('@forward "lib";'),
    "main.scss": main,
  });
  const { probes, certain } = await compareProbes(programs, "main.scss");
  expect(probes).toBeGreaterThan(400);
  expect(certain / probes).toBeGreaterThan(0.6);
});

it("a Less value that is certain is the one that Less compiles", async () => {
  const value = fc.oneof(length, text("@", name), text("(@", name, " + ", length, ")"));
  const assignment = text("@", name, ": ", fc.oneof(length, length, value), ";");
  const probe = text("PROBE: ", value, ";");
  const inner = lines(fc.oneof(assignment, probe, fc.constant(".brings();")), 3);
  const statement = fc.oneof(
    assignment,
    text(".r {", probe, inner, "}"),
    text(".r {", inner, ".s {", probe, inner, "}", "}"),
  );
  const library = text("@a: 1px; @b: 2px; @c: 3px;\n.brings() { @c: 77px; }\n", lines(statement, 3));
  const main = text(lines(statement, 2), '\n@import "lib";\n', lines(statement, 3));
  const { probes, certain } = await compareProbes(fc.record({ "lib.less": library, "main.less": main }), "main.less");
  expect(probes).toBeGreaterThan(400);
  expect(certain / probes).toBeGreaterThan(0.6);
});
