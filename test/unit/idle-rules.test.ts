import { compileStyle } from "@vue/compiler-sfc";
import { describe, expect, it } from "vitest";
import { judge, read } from "../support/checking.ts";
import { findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const [SELECTOR, DROPPED, KEY] = ["styles:invalid-selector", "styles:dropped-declaration", "styles:missing-module-key"];
const THEME = { "theme.css": ":root { --ink: #111; }\n.dark { --ink: #eee; }\nbody { color: var(--ink); }" };

describe("a key that its CSS module lacks", () => {
  const IMPORT = 'import s from "./a.module.css";';
  it.each([
    [
      "taken out of it",
      "a.tsx",
      (key) => `${IMPORT} const { ${key} } = s; export const A = () => <p className={${key}} />;`,
    ],
    [
      "imported by name",
      "a.tsx",
      (key) => `import { ${key} } from "./a.module.css"; export const A = () => <p className={${key}} />;`,
    ],
    ["read by Svelte's template", "a.svelte", (key) => `<script>${IMPORT}</script><p class={s.${key}}/>`],
    ["read by Astro's template", "a.astro", (key) => `---\n${IMPORT}\n---\n<p class={s.${key}}>Fare</p>`],
    [
      "read from `$style`",
      "a.vue",
      (key) => `<template><p :class="$style.${key}" /></template><style module>.card { top: 0; }</style>`,
    ],
  ])("blocks where it is %s", async (_, path, source) => {
    const files = (key) => ({ "a.module.css": ".card { top: 0; }", [path]: source(key) });
    expect(findingsOf(await judge(files("crad")), KEY)).toMatchObject([
      { blocking: true, remedy: expect.stringContaining("`card`") },
    ]);
    expect(findingsOf(await judge(files("card")), KEY)).toEqual([]);
  });
});

it("a module's key that is also a variable's name has no fix", async () => {
  const source = 'import { titel } from "./a.module.css"; export const A = () => <p className={titel} />;';
  const report = await judge({ "a.module.css": ".title { top: 0; }", "a.tsx": source });
  expect(findingsOf(report, KEY)).toMatchObject([{ fix: undefined, remedy: expect.stringContaining("`title`") }]);
});

it.each([
  `<template><p :class="$style['no-pe'] || ''" /></template><style module>.card { top: 0; }</style>`,
  '<template><p :class="$style.card" /></template>',
])("a key of `$style` with a fallback, or with no module in the file, is passed over", async (source) => {
  expect(findingsOf(await judge({ "a.vue": source }), KEY)).toEqual([]);
});

it("Vue's `$style` gives an element its colours", async () => {
  const markup = '<template><div :class="$style.card"><p :class="$style.hint">Fare</p></div></template>';
  const files = { "a.vue": `${markup}<style module>.card { background: #fff; } .hint { color: #eee; }</style>` };
  expect(await verdictsOf("a11y:declared-contrast")(files)).toEqual(["blocks"]);
});

it.each(["a.svelte", "a.astro"])("a tag of %s closes with a slash straight after an expression", async (path) => {
  const { elements } = (await read(path, "<div><Icon size={n}/><p>Fare</p></div>")).facts;
  expect(elements.map(({ parent }) => parent)).toEqual([-1, 0, 0]);
});

describe("a rule that the browser drops", () => {
  it.each([
    [SELECTOR, "@keyframes rise { 0 { top: 0; } to { top: 1px; } }", "0%"],
    [SELECTOR, ".a::before:hover { top: 0; }", ":hover::before"],
    ["styles:invalid-media-query", "@meida (min-width: 4px) { .a { top: 0; } }", "media"],
    [DROPPED, ".a { transition: opacity 1s, backgroundColor 1s; }", "background-color"],
  ])("is %s in `%s`", async (rule, css, meant) => {
    expect(findingsOf(await judge({ "a.css": css }), rule)).toMatchObject([
      { blocking: true, remedy: expect.stringContaining(`\`${meant}\``) },
    ]);
  });

  it.each([
    "@keyframes rise { 0%, entry 10% { top: 0; } }",
    ".a:hover::before, .a::after::marker { top: 0; }",
    "@mixin narrow { .a { top: 0; } }",
    ".a { transition: linear 1s, all 1s, --lift 1s, inset-shadow 1s; }",
  ])("is not `%s`", async (css) => {
    expect((await judge({ "a.css": css })).findings.filter(({ rule }) => rule.startsWith("styles:"))).toEqual([]);
  });

  it("is advice where a template's declaration runs on after an expression", async () => {
    const styled = (end) => ({
      "a.tsx": `import styled from "styled-components"; export const A = styled.p\`\n  color: \${tint}${end}\n  margin: 0;\n\`;`,
    });
    expect(await verdictsOf(DROPPED)(styled(""))).toEqual(["advice"]);
    expect(await verdictsOf(DROPPED)(styled(";"))).toEqual([]);
  });
});

describe("a scoped rule for a theme of the page's", () => {
  const remedies = async (files) =>
    findingsOf(await judge({ ...THEME, ...files }), SELECTOR).map(({ remedy }) => remedy);
  const svelte = (selector, tag = '<p class="a">') => ({
    "a.svelte": `${tag}Fare</p><style>${selector} { top: 0; }</style>`,
  });
  const module = (selector, key) => ({
    "a.module.css": `.a { top: 1px; } ${selector} { top: 0; }`,
    "a.tsx": `import s from "./a.module.css"; export const A = ({ tone }) => <p className={s${key}} />;`,
  });
  const vue = (selector) => ({
    "a.vue": `<template><p class="a" /></template><style scoped>${selector} { top: 0; }</style>`,
  });

  it.each([svelte(".dark .a"), module(".dark .a", ".a")])("needs `:global`", async (files) => {
    expect(await remedies(files)).toEqual(["write `:global(.dark)`"]);
  });

  it("needs `:host-context` in Angular", async () => {
    const files = {
      "a.component.ts":
        'import { Component } from "@angular/core"; @Component({ templateUrl: "./a.component.html", styleUrl: "./a.component.css" }) export class A {}',
      "a.component.html": '<p class="a">Fare</p>',
      "a.component.css": ".dark .a { top: 0; }",
    };
    expect(await remedies(files)).toEqual(["write `:host-context(.dark)`"]);
  });

  it("loses what follows `:global` in Vue, as its compiler shows", async () => {
    const compiled = (selector) =>
      compileStyle({ source: `${selector}{top:0}`, id: "data-v-1", scoped: true, filename: "a.vue" }).code;
    expect(compiled(":global(.dark) .a")).not.toContain(".a");
    expect(compiled(".dark .a")).toContain(".dark .a[data-v-1]");
    expect(await remedies(vue(":global(.dark) .a"))).toEqual(["write `.dark .a`"]);
    expect(await remedies(vue(":global(.dark) :global(.a)"))).toEqual(["write `:global(.dark .a)`"]);
  });

  it.each([
    svelte(":global(.dark) .a"),
    svelte(".dark .a", '<p class="a" class:dark={late}>'),
    svelte(".dark .a", "<p class={tone}>"),
    module(":global(.dark) .a", ".a"),
    module(".dark .a", ".dark"),
    module(".dark .a", "[tone]"),
    svelte(".dark .a", "<p class={{ a: true, dark: late }}>"),
    {
      "a.svelte": `<script>let { class: given } = $props();</script>${svelte(".dark .a", "<p class={given}>")["a.svelte"]}`,
    },
    { "a.astro": '<html><body><p class="a">Fare</p></body></html><style>.dark .a { top: 0; }</style>' },
    module(".dark .a", ".a} classes={s"),
    { "a.vue": '<template><p class="a" /></template><style scoped>:global(.dark) { .a { top: 0; } }</style>' },
    vue(".dark .a"),
    vue(":global(.dark .a)"),
  ])("is sound where it leaves its scope, or the component may have the class", async (files) => {
    expect(await remedies(files)).toEqual([]);
  });
});

describe("a helper of Rails's", () => {
  const view = (markup) => ({ ...themedApp(), "app/views/fares/show.html.erb": markup });
  const contrast = verdictsOf("a11y:declared-contrast");

  it("has its classes judged", async () => {
    const report = await judge(
      view('<%= link_to "Fares", fares_path,\n  class: "itms-center #{"flex" if wide} px-2" %>'),
    );
    expect(findingsOf(report, "styles:dead-class")).toMatchObject([
      { line: 2, blocking: true, fix: { after: "items-center" } },
    ]);
  });

  it("has them judged in single quotes too", async () => {
    expect(
      await verdictsOf("styles:dead-class")(view("<%= link_to 'Fares', fares_path, class: 'itms-center px-2' %>")),
    ).toEqual(["blocks"]);
  });

  it("hides the ground of what is in its block, if it has a look", async () => {
    const page = (option) =>
      view(
        `<div class="bg-white"><%= link_to fares_path${option} do %><b class="text-gray-50">Fares</b><% end %></div>`,
      );
    expect(await contrast(page(""))).toContain("blocks");
    expect(await contrast(page(', class: "bg-black"'))).not.toContain("blocks");
  });
});

it("offers no `theme()` to a server's template, which Tailwind does not compile", async () => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "3.4.0" } }',
    "tailwind.config.js":
      'module.exports = { content: ["**/*.erb"], theme: { extend: { colors: { sand: "#faf7f5" } } } };',
    "app.css": "@tailwind utilities;\n.card { background: #faf7f5; }",
    "show.html.erb": '<p class="card">Fare</p><style>p { background: #faf7f5; }</style>',
  };
  const offered = (await judge(files)).findings.filter(({ remedy }) => remedy.includes("theme("));
  expect(offered.map(({ path }) => path)).toEqual(["app.css"]);
});
