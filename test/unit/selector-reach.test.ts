import { describe, expect, it } from "vitest";
import { verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const THEMES = `:root { --paper: #fdfcfa; --ink: #1c1a17; }
.dark { --paper: #14120f; --ink: #f1ede6; }
body { background: var(--paper); color: var(--ink); }\n`;

describe("a selector that an expression completes", () => {
  const sheet = (rules) => ({ "a.scss": `@use "harbour-kit" as kit;\n${THEMES}${rules}` });
  const [FARE, RAIL] = [".#{kit.$fare}", ".#{kit.$rail}"];

  it("is not judged by one colour alone", async () => {
    expect(await contrast(sheet(`${FARE} { color: #1c1917; }`))).toEqual([]);
    expect(await contrast(sheet(".fare { color: #1c1917; }"))).toEqual(["advice"]);
  });

  it("is judged by its own pair, which another such selector does not override", async () => {
    const rules = (ink) => `${FARE} { color: ${ink}; background: #111111; }\n${RAIL} { color: #eeeeee !important; }`;
    expect(await contrast(sheet(rules("#333333")))).toEqual(["blocks"]);
    expect(await contrast(sheet(rules("#dddddd")))).toEqual([]);
  });
});

describe("a scoped rule of another component", () => {
  const FAINT = '<div class="panel"><p class="fare">Return fare</p></div>';
  const CSS = ".panel { background: #111111; }\n.fare { color: #222222; }";
  const RESCUE = "{ color: #eeeeee !important; }";

  it.each([
    [":global(.fare)", []],
    [":global(.panel .fare)", []],
    [".fare", ["blocks"]],
    [":global(.panel) .fare", ["blocks"]],
  ])("with the selector %s leaves %j in Svelte", async (selector, expected) => {
    const files = { "a.css": CSS, "Fare.svelte": FAINT, "Shell.svelte": `<style>${selector} ${RESCUE}</style>` };
    expect(await contrast(files)).toEqual(expected);
  });

  it.each([
    [":deep(.fare)", []],
    ["::v-deep .fare", []],
    [".fare", ["blocks"]],
  ])("with the selector %s leaves %j in Vue", async (selector, expected) => {
    const files = {
      "a.css": CSS,
      "Fare.vue": `<template>${FAINT}</template>`,
      "Shell.vue": `<template><slot /></template>\n<style scoped>${selector} ${RESCUE}</style>`,
    };
    expect(await contrast(files)).toEqual(expected);
  });
});

it.each([
  [":global(.fare)", []],
  [".fare", ["blocks"]],
])("%s in a scoped block, against a global rule with a tag and a class, gives %j", async (selector, expected) => {
  const files = {
    "a.css": "p.fare { color: #eeeeee; background: #111111; }",
    "Fare.svelte": `<p class="fare">Return fare</p>\n<style>${selector} { color: #222222; }</style>`,
  };
  expect(await contrast(files)).toEqual(expected);
});

it.each([
  ["SvelteKit fills in has the app's tokens", "%sveltekit.body%", []],
  ["nothing fills in has only what it links", "Return fare", ["blocks"]],
])("a page that %s", async (_, content, expected) => {
  const files = {
    "package.json": "{}",
    "src/app.css": THEMES,
    "src/reset.css": "p { margin: 0; }",
    "src/app.html": `<!doctype html><link rel="stylesheet" href="reset.css"><body><div style="color: var(--ink)">${content}</div></body>`,
  };
  expect(await verdictsOf("tokens:undefined-variable")(files)).toEqual(expected);
});

it.each([
  ["is judged in that theme alone", ".dark + .fare", "#eeeeee", []],
  ["is still judged there", ".dark + .fare", "#222222", ["blocks"]],
])("a rule that names a theme in a place that the root cannot have %s", async (_, selector, ink, expected) => {
  const rule = `${selector} { color: ${ink}; background: var(--paper); }`;
  expect(await contrast({ "a.css": THEMES + rule })).toEqual(expected);
});

it.each([
  [".wrap >>> .kid", []],
  [".wrap /deep/ .kid", []],
  [".wrap ::v-deep .kid", []],
  [".wrap :deep .kid", []],
  [".wrap :deep(.kid)", []],
  [".wrap .kid", ["blocks"]],
])("in Vue, %s against an element inside another component leaves %j", async (selector, expected) => {
  const files = {
    "Kid.vue": '<template><div style="background: #fff"><div class="kid"><slot /></div></div></template>',
    "Page.vue": `<template><div class="wrap"><Kid><span class="fare">Fare</span></Kid></div></template>
      <style scoped>.fare { color: #fff } ${selector} { background: #000 }</style>`,
  };
  expect(await contrast(files)).toEqual(expected);
});

it.each([
  ["global", []],
  ["", ["blocks"]],
])("Svelte's <style %s> against an element of another component leaves %j", async (attribute, expected) => {
  const files = {
    "Kid.svelte": '<div style="background: #fff"><div class="kid"><slot /></div></div>',
    "Page.svelte": `<script>import Kid from "./Kid.svelte";</script><Kid><span class="fare">Fare</span></Kid>
      <style ${attribute}>.fare { color: #fff } .kid { background: #000 }</style>`,
  };
  expect(await contrast(files)).toEqual(expected);
});
