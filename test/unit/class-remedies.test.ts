import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, ruleLines, themedApp, verdictsOf } from "../support/verdicts.ts";

const VERSION_3 = {
  "package.json": '{ "dependencies": { "react": "19", "tailwindcss": "^3.4.0" } }',
  "tailwind.config.js": 'module.exports = { theme: { extend: { colors: { sea: "var(--sea)" } } } };',
  "app.css": "@tailwind base;\n@tailwind utilities;\n:root { --sea: #0e7490; }\nhr { color: var(--sea); }",
};
const withClass = (name, app = VERSION_3) => ({ ...app, ...component(`<hr className="${name}" />`) });

describe("a dead class", () => {
  it.each([
    ["h-17", "did you mean `h-16`?"],
    ["duration-650", "did you mean `duration-700`?"],
    ["border-1", "did you mean `border`?"],
    ["hover:p-2!", "did you mean `hover:!p-2`? Write that"],
    ["bg-sea/50", "write the colour with `<alpha-value>` in the config, or write `bg-sea`"],
    ["hover:zoom-in-95", "load `tailwindcss-animate` in `tailwind.config.js`"],
    ["max-h-auto", "use a class that exists", themedApp()],
  ])("%s has the remedy: %s", async (name, remedy, app = VERSION_3) => {
    const findings = findingsOf(await judge(withClass(name, app)), "styles:dead-class");
    expect(findings.map((each) => each.remedy.slice(0, remedy.length))).toEqual([remedy]);
  });

  it("is not made of a class with an escaped quote", async () => {
    const view = String.raw`<template><i :class="cn('flex [&_svg:not([class*=\'size-\'])]:size-4 justfy-center')" /></template>`;
    const findings = findingsOf(await judge({ ...themedApp(), "Item.vue": view }), "styles:dead-class");
    expect(findings.map(({ subject, column }) => [subject, column])).toEqual([
      ["justfy-center", view.indexOf("justfy-center") + 1],
    ]);
  });
});

describe("a class that markup often has", () => {
  const near = verdictsOf("styles:near-miss-class");
  const page = (usual, other) => ({
    "package.json": '{ "dependencies": { "bootstrap": "5" } }',
    "list.html": `${`<p class="${usual}"></p>`.repeat(5)}<p class="${other}"></p>`,
  });

  it.each([
    ["align-items-center", "alig-items-center", ["advice"]],
    ["col-lg-6", "col-lgl6", ["advice"]],
    ["col-lg-6", "col-lg-5", []],
    ["ms-auto", "me-auto", []],
    ["fa-user", "fa-users", []],
  ])("%s makes a slip of %s: %j", async (usual, other, expected) => {
    expect(await near(page(usual, other))).toEqual(expected);
  });

  it("leaves the slip to the compiler where there is one", async () => {
    const markup = `<>${'<i className="justify-center" />'.repeat(5)}<i className="jutify-center" /></>`;
    expect(await ruleLines({ ...themedApp(), ...component(markup) })).toEqual(["styles:dead-class:1"]);
  });
});

it.each([
  ["animate-[shine_1s_linear]", ["blocks"]],
  ["animate-[spin_3s_linear]", []],
  ["animate-pulse", []],
])("the keyframes of %s give %j", async (name, expected) => {
  for (const app of [VERSION_3, themedApp()])
    expect(await verdictsOf("styles:missing-keyframes")(withClass(name, app))).toEqual(expected);
});

it("an undefined variable stands where it is written, and not at each `@apply` of its rule", async () => {
  const css = `${VERSION_3["app.css"]}\n@layer components {\n.quiet { color: var(--gone); }\n.note { @apply quiet; }\n}`;
  const findings = findingsOf(await judge({ ...VERSION_3, "app.css": css }), "tokens:undefined-variable");
  expect(findings.map(({ line }) => line)).toEqual([6]);
});
