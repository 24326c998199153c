import { describe, expect, it } from "vitest";
import { compare } from "../support/checking.ts";
import { findingsOf, ruleLines, verdictsOf } from "../support/verdicts.ts";

it("a page that a CSS-in-JS library rendered is not judged", async () => {
  const page = (attribute) => ({ "api.html": `<html><style${attribute}>.a{cursor:normal}</style></html>` });
  expect([await ruleLines(page("")), await ruleLines(page(' data-styled="true"'))]).toEqual([
    ["styles:dropped-declaration:1"],
    [],
  ]);
});

it("a minified page is not judged", async () => {
  const page = (count) => ({ "api.html": `<html><style>${".a{top:0}".repeat(count)}.b{cursor:normal}</style></html>` });
  expect([await ruleLines(page(1)), await ruleLines(page(6000))]).toEqual([["styles:dropped-declaration:1"], []]);
});

it.each([
  ["", []],
  [".b { color: var(--kit-gray-2); }", ["blocks"]],
])("the tokens of a copied library are the project's once it reads one: %j gives %j", async (read, expected) => {
  const steps = Array.from({ length: 20 }, (_, step) => step);
  const tokens = steps.map((step) => `--kit-gray-${step}: rgb(${step * 10 + 3} ${step * 10 + 3} ${step * 10 + 3});`);
  const kit = `:root { ${tokens.join(" ")} }\n${steps.map((step) => `.k${step} { fill: var(--kit-gray-${step}); }`).join("\n")}`;
  const files = { "copy.css": kit, "a.css": `.a { border-color: #212121; }\n${read}` };
  expect(await verdictsOf("tokens:raw-value")(files)).toEqual(expected);
});

it.each([
  ["public/assets/css/libs/upload.css", []],
  ["src/lib/upload.css", ["styles:dropped-declaration:1"]],
])("%s gives %j", async (path, expected) => {
  expect(await ruleLines({ [path]: ".a { cursor: normal; }" })).toEqual(expected);
});

describe("a stylesheet with hundreds of classes", () => {
  const names = Array.from({ length: 300 }, (_, at) => `kit-${at}`);
  const sheet = { "kit.css": `${names.map((name) => `.${name} { top: 0; }`).join("\n")}\n.a { cursor: normal; }` };
  const views = (used, count = 10) =>
    Object.fromEntries(
      names.slice(0, count).map((name) => [`${name}.html`, `<p class="${names.slice(0, used).join(" ")}">Fares</p>`]),
    );
  const dropped = verdictsOf("styles:dropped-declaration");

  it.each([
    ["is a library's where the app names few of them", views(30), []],
    ["is the app's where it names many", views(100), ["blocks"]],
    ["is the product where there is hardly any markup", views(30, 2), ["blocks"]],
  ])("%s", async (_, markup, expected) => {
    expect(await dropped({ ...sheet, ...markup })).toEqual(expected);
  });

  it("stays what it was on the base", async () => {
    const [few, many] = [
      { ...sheet, ...views(30) },
      { ...sheet, ...views(100) },
    ];
    const statuses = async (base, head) =>
      findingsOf(await compare(base, head), "styles:dropped-declaration").map(({ status }) => status);
    expect([await statuses(few, many), await statuses(many, few)]).toEqual([[], ["existing"]]);
  });
});
