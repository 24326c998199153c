import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

it("a view whose classes are mostly not Tailwind's may have another stylesheet", async () => {
  const dead = (classes) =>
    verdictsOf("styles:dead-class")({
      ...themedApp(),
      "a.html.erb": `<p class="mb-4 text-muted ${classes}">Fares</p>`,
    });
  expect([await dead("flex"), await dead("row col-md-8 btn btn-link")]).toEqual([["blocks"], []]);
});

it("a package is compiled by the stylesheet whose @source names it", async () => {
  const files = (source) => ({
    "package.json": '{ "workspaces": ["packages/*"] }',
    "packages/theme/package.json": '{ "name": "theme", "dependencies": { "tailwindcss": "4" } }',
    "packages/theme/all.css": `@import "tailwindcss";\n${source}\n@theme { --color-sea: #0b5fd0; }`,
    "packages/kit/package.json": '{ "name": "kit", "dependencies": { "tailwindcss": "4" } }',
    "packages/kit/own.css": '@import "tailwindcss";',
    "packages/kit/Fare.tsx": 'export const Fare = () => <p className="bg-sea" />;',
  });
  const dead = verdictsOf("styles:dead-class");
  expect([await dead(files("")), await dead(files('@source "../kit/src/**/*.tsx";'))]).toEqual([["blocks"], []]);
});

it("version 3 is not taken for version 4 because one of its tools is installed too", async () => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "3.4.17", "@tailwindcss/postcss": "4" } }',
    "tailwind.config.js": "module.exports = {};",
    "app.css": "@tailwind base;\n@tailwind utilities;",
    ...component('<p className="px-2 bg-opacity-90 text-md" />'),
  };
  expect((await judge(files)).findings.map(({ subject }) => subject)).toEqual(["text-md"]);
});

it.each([
  [49, 49, 0],
  [50, 0, 50],
])("of %i classes that the theme lacks, %i block and %i are not judged", async (count, blocking, unjudged) => {
  const markup = Array.from({ length: count }, (_, at) => `<p id="p${at}" className="flex bg-harbour" />`).join("\n");
  const { findings, unjudgeable } = await judge({ ...themedApp(), ...component(`<>${markup}</>`) });
  expect([findings.filter((each) => each.blocking).length, unjudgeable.length]).toEqual([blocking, unjudged]);
});

it.each([
  ["./src/**/*.tsx", ["advice"]],
  ["./node_modules/harbour-kit/**/*.js", []],
])("with the content %s, a colour that no class reads gives %j", async (content, expected) => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "3" } }',
    "tailwind.config.js": `module.exports = { content: ["${content}"], theme: { extend: { colors: { sea: "#0b5fd0" } } } };`,
    "app.css": "@tailwind utilities;",
    ...component('<p className="flex" />'),
  };
  expect(await verdictsOf("tokens:unused")(files)).toEqual(expected);
});

it.each([
  ['{ tablet: "640px" }', ["blocks"]],
  ["mapValues(sizes, (size) => size + 'px')", []],
])("with the screens %s, a variant that is not known gives %j", async (screens, expected) => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "3" } }',
    "tailwind.config.js": `import { mapValues, sizes } from "harbour-kit";\nexport default { theme: { screens: ${screens} } };`,
    "app.css": "@tailwind utilities;",
    ...component('<p className="max-wide:flex" />'),
  };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual(expected);
});

describe("among very many dead classes", () => {
  const many = component(
    `<>${Array.from({ length: 50 }, (_, at) => `<p id="p${at}" className="bg-harbour" />`).join("")}</>`,
  );
  const blocking = ({ findings }) => findings.filter((each) => each.blocking).length;

  it("the change that brings them is not excused", async () => {
    expect(blocking(await compare(themedApp(), many))).toBe(50);
  });

  it("a slip that no theme could supply still blocks", async () => {
    const more = { "Stop.tsx": 'export const Stop = () => <p className="itms-center bg-quay" />;' };
    expect(blocking(await compare({ ...themedApp(), ...many }, more))).toBe(1);
  });
});

it("a config with no default export is its named exports", async () => {
  const files = (name) => ({
    "package.json": '{ "dependencies": { "tailwindcss": "3.4.17" } }',
    "tailwind.config.js": 'export const theme = { extend: { colors: { sea: "#0b5fd0" } } };',
    "app.css": "@tailwind utilities;",
    ...component(`<p className="${name}" />`),
  });
  const dead = verdictsOf("styles:dead-class");
  expect([await dead(files("bg-sea")), await dead(files("bg-sae"))]).toEqual([[], ["blocks"]]);
});

it("daisyUI under a prefix may have any class", async () => {
  const files = (options) => ({
    "package.json": '{ "dependencies": { "tailwindcss": "3.4.17", "daisyui": "4" } }',
    "tailwind.config.js": `module.exports = { plugins: [require("daisyui")], daisyui: ${options} };`,
    "app.css": "@tailwind utilities;",
    ...component('<p className="md:op-btn-sm" />'),
  });
  const dead = verdictsOf("styles:dead-class");
  expect([await dead(files('{ prefix: "op-" }')), await dead(files("{}"))]).toEqual([[], ["blocks"]]);
});

it.each([
  ['modules: ["@nuxtjs/tailwindcss"]', ["blocks"]],
  ['modules: ["@nuxt/ui"]', []],
  ['extends: ["../base"]', []],
  ["tailwindcss: { config: { theme } }", []],
])("a colour that version 3 lacks may come from Nuxt's `%s`", async (options, expected) => {
  const files = {
    "package.json": '{ "dependencies": { "nuxt": "3", "tailwindcss": "3" } }',
    "tailwind.config.js": "export default { theme: {} };",
    "nuxt.config.ts": `export default defineNuxtConfig({ ${options} });`,
    "app.vue": '<template><hr class="bg-primary-500"></template>',
  };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual(expected);
});

it("a container's size may be read by a variant alone", async () => {
  const app = themedApp();
  app["app.css"] += "\n@theme { --container-tiny: 9rem; }";
  expect(await verdictsOf("tokens:unused")({ ...app, ...component('<hr className="@tiny:flex" />') })).toEqual([]);
});

it("a constant's class is not cancelled by one of the elements that have it", async () => {
  const cancelled = (markup) =>
    verdictsOf("styles:cancelled-class")({ ...themedApp(), ...component(markup, 'const size = "w-10";') });
  expect(await cancelled("<hr className={`${size} w-full`} />")).toEqual([]);
  expect(await cancelled('<hr className="w-10 w-full" />')).toEqual(["advice"]);
});
