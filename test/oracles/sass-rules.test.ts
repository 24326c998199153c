// Holds the rules that we take a Sass sheet to make, with its mixins and its extensions, to those that Sass writes.
import fc from "fast-check";
import * as sass from "sass";
import { expect, it } from "vitest";
import { markupOf } from "../../src/semantic/elements/boxes.ts";
import { analyse } from "../support/analysis.ts";
import { hex, joined, maybe, text } from "../support/generators.ts";
import { numbered, paintCheck, showsWord } from "../support/painting.ts";
import { seeded } from "../support/seeded.ts";

const property = fc.constantFrom("color", "background");
const declaration = text`${property}: ${fc.oneof(hex, hex, fc.constantFrom("$ink", "$wash"))};`;
const statement = fc.oneof(
  { weight: 4, arbitrary: declaration },
  text`@include paint(${hex});`,
  fc.constantFrom("@include hovered;", "@extend %plain;", "@extend .base;"),
  text`@include ${fc.constantFrom("wide", "narrow", "dark")} { ${declaration} }`,
  text`@if ${fc.constantFrom("$is-on", "not $is-on")} { ${declaration} } @else { ${declaration} }`,
  text`${fc.constantFrom("&:hover", "&-part", "&.y", "p", "> p", ".dark &", "@at-root .y")} { ${declaration} }`,
);
const rule = text`${fc.constantFrom(".x", ".y", "p", ".x .y", ".x-part")} { ${joined(statement, 3, 1)} }`;
const sheet = text`$ink: ${hex}; $wash: ${hex}; $is-on: true;
@mixin paint($color) { ${property}: $color; }
@mixin hovered { ${maybe(declaration)} &:hover { ${declaration} } }
@mixin wide { @media (min-width: 600px) { @content; } }
@mixin narrow { @media (max-width: 600px) { @content; } }
@mixin dark { .dark & { @content; } }
body { color: #111; background: #fff } .dark body { color: #eee }
%plain { ${declaration} } .base { ${declaration} } ${joined(rule, 4, 1)}`;
const { element } = fc.letrec((tie) => ({
  element: fc
    .tuple(fc.subarray(["x", "y", "x-part"]), fc.oneof({ maxDepth: 2 }, fc.constant(""), joined(tie("element"), 2)))
    .map(([classes, inside]) =>
      inside ? `<div class="${classes.join(" ")}">${inside}</div>` : `<p class="${classes.join(" ")}">WORD</p>`,
    ),
}));

it("a colour that is certain is the one that the CSS from Sass paints", async () => {
  const { expectAsPainted, certainShare } = await paintCheck();
  await fc.assert(
    fc.asyncProperty(sheet, joined(element, 3, 1).map(numbered), async (source, markup) => {
      const html = `<!doctype html><html><head><link rel="stylesheet" href="app.scss"></head><body>${markup}</body></html>`;
      const [{ boxes }] = markupOf(await analyse({ "index.html": html, "app.scss": source }));
      const { css } = sass.compileString(source, { logger: sass.Logger.silent });
      await expectAsPainted(boxes.filter(showsWord), css, markup);
    }),
    seeded(100),
  );
  expect(certainShare()).toBeGreaterThan(0.5);
});
