// biome-ignore-all lint/suspicious/noTemplateCurlyInString: they are the source under test
import { expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component } from "../support/verdicts.ts";

const said = async (files) =>
  (await judge(files, { rules: ["styles"] })).findings.map(({ blocking, line, remedy }) => [blocking, line, remedy]);
const blocks = (line, remedy) => [[true, line, expect.stringContaining(remedy)]];
const styled = (css) => ({
  "Fare.tsx": `import styled from "styled-components";\nexport const Fare = styled.p\`${css}\`;`,
});

it.each([
  ["a.css", "p { height: calc(100vh-34px); }"],
  ["a.css", "p { height: calc((100% -4px) / 2); }"],
  ["a.css", "p { height: calc(100vh-var(--bar)); }"],
  ["a.css", "p { height: calc(100%-var(--bar)); }"],
  ["a.scss", "$bar: 4px; p { height: calc(100%-#{$bar}); }"],
  ["Fare.tsx", 'export const Fare = () => <Box sx={{ height: "calc(100vh-64px)" }} />;'],
])("a sum with no spaces blocks in %s: %s", async (path, text) => {
  expect(await said({ [path]: text })).toEqual(blocks(1, "put a space on both sides"));
});

it.each([
  "p { top: calc(1px var(--sign) 2px); }",
  "p { top: calc(var(--bar) var(--sign) -1px); }",
  "p { top: calc(-1 * var(--bar)); }",
  "p { top: calc(var(--bar) * -1); }",
  "p { top: min(1px, -2px); }",
  "p { top: calc(1e-3px + 2px); }",
])("`%s` is sound", async (text) => {
  expect(await said({ "a.css": text })).toEqual([]);
});

it.each([
  ":root {\n--sea: #0e7490\n--sand: #fde68a;\n}",
  "p {\nscrollbar-width: none\n-ms-overflow-style: none;\n}",
  "p {\nmargin: 0\npadding: var(--gap);\nmargin: 1px;\n}",
])("a missing semicolon blocks, whatever follows it: %j", async (text) => {
  expect(await said({ "a.css": text })).toEqual(blocks(2, "end it with a semicolon"));
});

it("a missing semicolon blocks before a declaration with an expression", async () => {
  expect(await said(styled("\npadding: 0 4px\ncursor: ${cursor};"))).toEqual(blocks(3, "semicolon"));
});

it("a custom property may hold a block of declarations", async () => {
  expect(await said({ "a.css": ":root { --card: {\ncolor: red;\ntop: 0;\n}; }" })).toEqual([]);
});

it.each([
  [{ "a.scss": "$tablet: 40em;\n@media (max-wdth: $tablet) { p { top: 0; } }" }],
  [styled("@media (max-wdth: ${tablet}px) { top: 0; }")],
])("a misspelt media feature blocks beside a value that the build gives", async (files) => {
  expect(await said(files)).toEqual(blocks(2, "did you mean `max-width`?"));
});

it("a feature whose name an expression ends is not judged", async () => {
  expect(await said(styled("@media (max-widt${end}: 1px) { top: 0; }"))).toEqual([]);
});

it.each([
  [{ "a.css": "input:focus,\ntextarea:focs { top: 0; }" }],
  [{ "a.svelte": "<p></p>\n<style>:global(.card a:focs) { top: 0; }</style>" }],
  [component('<Box\nsx={{ "&:focs": { top: 0 } }} />')],
])("a misspelt pseudo-class blocks, at its own line", async (files) => {
  expect(await said(files)).toEqual(blocks(2, "did you mean `:focus`?"));
});

it.each([
  ['display: "flx"', "`flex`"],
  ['justiyContent: "center"', "`justify-content`"],
])("a library's style object blocks on `%s`", async (member, meant) => {
  expect(await said(component(`<Box sx={{ ${member} }} />`))).toEqual(blocks(1, meant));
  expect(await said(component(`<Box style={{ ${member} }} />`))).toEqual(blocks(1, meant));
});

it("a library's style object may have its theme's keys and its own names", async () => {
  const members =
    'bgcolor: "paper", color: "gren", marginX: 2, width: "ful", fontWeight: "bolt", paddings: 2, typography: "body1"';
  expect(await said(component(`<Box sx={{ ${members} }} />`))).toEqual([]);
});

it("a rule's own variable is not relied on where an element's style sets it too", async () => {
  const sheet = ".tip { --left: 0; left: calc(var(--left) + 5px); }";
  const tip = (style) => ({ "a.css": sheet, ...component(`<p className="tip" style={{ ${style} }} />`) });
  expect(await said(tip("top: 0"))).toEqual(blocks(1, "unit"));
  expect(await said(tip('"--left": "4px"'))).toEqual([]);
});

it("an animated element has names of its own for a transform", async () => {
  expect(await said(component('<animated.div style={{ translateY: "4px" }} />'))).toEqual([]);
  expect(await said(component('<div style={{ translateY: "4px" }} />'))).toHaveLength(1);
});

it("a piece of a template's expression is no class that just misses one", async () => {
  const page = `<p class="{maskStyle ? 'mask-style' : ''}"></p><style>.mask-style { top: 0; }</style>`;
  expect(await said({ "Spinner.html": page })).toEqual([]);
});

it("the pseudo-classes of a build are no slips", async () => {
  const style = "<style scoped>.a :slotted(p), .a :deep(p), :global(p) { top: 0; }</style>";
  expect(await said({ "Fare.vue": `<template><slot /></template>${style}` })).toEqual([]);
});

it("a variable's name is no sum", async () => {
  expect(await said(styled("top: calc(100% - var(--bar-4px-${size}));"))).toEqual([]);
});
