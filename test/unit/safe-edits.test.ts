import { expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, verdictsOf } from "../support/verdicts.ts";

const ROOT = ":root { --sea: #0b5fd0; }";
const USE = "a { border-color: #0b5fd0; }";
const fixes = async (files) =>
  (await judge(files)).findings
    .filter(({ rule, fix }) => rule.startsWith("tokens:") && fix)
    .map(({ remedy }) => remedy);

it("writes a token in where it paints the same", async () => {
  expect(await fixes({ "a.css": `${ROOT} ${USE}` })).toEqual(["write `var(--sea)`"]);
});

it("writes it in a constant that only styles use", async () => {
  const script = 'const look = { color: "#0b5fd0" }; paint(other.look, other.color, { look: 1 });';
  expect(await fixes({ "a.css": ROOT, ...component("<p style={look} />", script) })).toEqual(["write `var(--sea)`"]);
});

it.each([
  ["an ancestor may give it another value", { "a.css": `${ROOT} .promo { --sea: #117733; } ${USE}` }],
  ["a narrow window does", { "a.css": `${ROOT} @media (max-width: 600px) { :root { --sea: #117733; } } ${USE}` }],
  ["it is set below the element", { "a.css": "body { --sea: #0b5fd0; } html { background: #0b5fd0; }" }],
  ["it is not inherited", { "a.css": `@property --sea { syntax: "*"; inherits: false; } ${ROOT} ${USE}` }],
  ["scripts import the value", { "a.css": ROOT, "a.module.css": ":export { color: #0b5fd0; }" }],
  ...["ctx.fillStyle = look.color;", "paint(look);", "paint({ look });", "export { look };"].map((use) => [
    `its constant is also in ${use}`,
    { "a.css": ROOT, ...component("<p style={look} />", `const look = { color: "#0b5fd0" }; ${use}`) },
  ]),
  [
    "its constant is exported",
    { "a.css": ROOT, ...component("<p style={look} />", 'export const look = { color: "#0b5fd0" };') },
  ],
  [
    "one of its pages lacks it",
    {
      "tokens.css": ROOT,
      "a.css": USE,
      "index.html": '<html><link rel="stylesheet" href="tokens.css"><link rel="stylesheet" href="a.css"><a>A</a>',
      "embed.html": '<html><link rel="stylesheet" href="a.css"><a>A</a>',
    },
  ],
  [
    "another class thins the colour",
    {
      "package.json": '{ "dependencies": { "tailwindcss": "^3.4.0" } }',
      "tailwind.config.js": 'module.exports = { theme: { extend: { colors: { sea: "var(--sea)" } } } };',
      "a.css": `@tailwind utilities; ${ROOT}`,
      ...component('<p className="bg-[#0b5fd0] bg-opacity-20" />'),
    },
  ],
])("offers no fix where %s", async (_name, files) => {
  expect(await fixes(files)).toEqual([]);
});

it.each([
  ['@import "tailwindcss" prefix(tw); @theme', ["write `var(--tw-color-sea)`"]],
  ['@import "tailwindcss"; @theme reference', []],
])("spells a variable of %s as Tailwind writes it", async (start, expected) => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "^4.1.0" } }',
    "a.css": `${start} { --color-sea: #0b5fd0; } ${USE}`,
  };
  expect(findingsOf(await judge(files), "tokens:raw-value").map(({ remedy }) => remedy)).toEqual(expected);
});

const undefinedIn = verdictsOf("tokens:undefined-variable");

it.each([
  ["a.ts", 'paint(getComputedStyle(root).getPropertyValue("--seaa").trim());', ["blocks"]],
  ["a.ts", 'paint(getComputedStyle(root).getPropertyValue("--seaa").trim() || "blue");', []],
  ["a.ts", 'paint(getComputedStyle(root).getPropertyValue("--sea"));', []],
  ["A.vue", `<template><path :fill="on ? 'var(--seaa)' : 'none'" /></template>`, ["blocks"]],
  ["A.svelte", '<path fill={on ? "var(--seaa)" : "none"} />', ["blocks"]],
  ["a.html", `<p [style.color]="'var(--seaa)'">A</p>`, ["blocks"]],
  [
    "A.astro",
    '---\nconst vars = { edge: "3px" };\n---\n<p /><style define:vars={vars}>p { top: var(--edge); }</style>',
    [],
  ],
])("judges the variable that %s reads in %s", async (path, text, expected) => {
  expect(await undefinedIn({ "a.css": ROOT, "main.ts": 'import "./a.ts";', [path]: text })).toEqual(expected);
});

it("does not block a name whose start a script takes from a constant", async () => {
  const files = {
    "a.css": "a { top: var(--panel-width); }",
    "a.ts": "root.style.setProperty(`${PREFIX}-width`, width);",
  };
  expect(await undefinedIn(files)).not.toContain("blocks");
});
