import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const TEXT = '<p className="text-stone-900">Return fare</p>';
const withMarkup = (markup, above) => ({ ...themedApp(), ...component(markup, above) });

describe("a fixed colour on a ground that a library's state may change", () => {
  const inTab = (fill) =>
    withMarkup(
      `<div className="bg-paper"><Tab className="data-[state=active]:${fill}">${TEXT}</Tab></div>`,
      'import { Tab } from "@headlessui/react";',
    );

  it("blocks where it fails on both grounds", async () => {
    expect(await contrast(inTab("bg-paper"))).toEqual(["blocks"]);
  });

  it("stays advice where one of them would do", async () => {
    expect(await contrast(inTab("bg-white"))).toEqual(["advice"]);
  });
});

describe("text with a condition of its own, on a ground with another", () => {
  const inRow = (fill) =>
    withMarkup(`<div className={props.isOld ? "bg-paper" : "${fill}"}>{props.fare && ${TEXT}}</div>`);

  it("blocks where it fails in both arms", async () => {
    expect(await contrast(inRow("bg-white dark:bg-black"))).toEqual(["blocks"]);
  });

  it("is not reported where it may be meant for one arm", async () => {
    expect(await contrast(inRow("bg-white"))).toEqual([]);
  });
});

it("a component that each caller holds in the light theme is not judged in the dark one", async () => {
  const files = (classes) => ({
    ...withMarkup('<p className="bg-paper text-black">Return fare</p>'),
    "app.css": `${themedApp()["app.css"].replace(":root {", ":root, .light {")}`,
    "Ticket.tsx": `import { Fare } from "./Fare"; export const Ticket = () => <div className="${classes}"><Fare /></div>;`,
  });
  expect(await contrast(files("p-2"))).toEqual(["blocks"]);
  expect(await contrast(files("light"))).toEqual([]);
});

it("the marks in a card's corners are no backdrop", async () => {
  const card = (size) =>
    `<div className="relative bg-paper"><i className="absolute inset-0"><i className="${size} bg-ink" /></i>${TEXT}</div>`;
  expect(await contrast(withMarkup(card("h-0.5 w-4")))).toEqual(["blocks"]);
  for (const size of ["size-full", "h-full w-0 group-hover:w-full", "h-1 min-h-full"])
    expect(await contrast(withMarkup(card(size)))).toEqual([]);
});

it("the colour of a checkbox is not that of text", async () => {
  const sheet = `${themedApp()["app.css"]}\n.dark input[type="checkbox"] { color: #2563eb; background: #1f2937; }`;
  expect(await contrast({ ...withMarkup("<input type={props.type} />"), "app.css": sheet })).toEqual([]);
});

it.each([
  '<i className="bg-current text-red-500" {...props} />',
  '<i className="bg-red-200 text-red-200 hover:bg-red-200" />',
])("%s is a shape, and has no text", async (markup) => {
  expect(await contrast(withMarkup(markup))).toEqual([]);
});

it("a message that Lingui tags is text", async () => {
  const markup = '<div className="bg-paper"><h2 className="text-stone-900">{t`Return fare`}</h2></div>';
  expect(await contrast(withMarkup(markup))).toEqual(["blocks"]);
});

it("an empty attribute does not make a Boolean prop of Vue's false", async () => {
  const files = (given) => ({
    ...themedApp(),
    "Panel.vue": `<script setup>defineProps({ dark: Boolean });</script>
<template><div :class="dark ? 'bg-black' : 'bg-white'"><slot /></div></template>`,
    "Fare.vue": `<script setup>import Panel from "./Panel.vue";</script>
<template><Panel ${given}><p class="text-stone-100">Return fare</p></Panel></template>`,
  });
  expect(await contrast(files(""))).toContain("blocks");
  expect(await contrast(files('dark=""'))).not.toContain("blocks");
});

describe("the remedy", () => {
  const remedyIn = async (files) => findingsOf(await judge(files), "a11y:declared-contrast")[0].remedy;

  it("names a shade of the fill where the text has none", async () => {
    const files = withMarkup('<b className="bg-blue-500 text-white">Pay</b>');
    expect(await remedyIn(files)).toContain("write `bg-blue-600` for `bg-blue-500`");
  });

  it("leaves the fill alone where other text stands on it", async () => {
    const files = withMarkup('<div className="bg-gray-700 text-black">Pay<p className="text-white">Details</p></div>');
    expect(await remedyIn(files)).not.toContain("bg-gray");
  });

  it("does not turn a dark ground pale", async () => {
    const page = '<!doctype html><body style="color: #6b7280"><code style="background: #1f2937">fare</code></body>';
    expect(await remedyIn({ "index.html": page })).toContain("make the text");
  });
});

it("a token that gets back a value which a comment had kept is the cause", async () => {
  const base = withMarkup('<p className="bg-paper text-ink">Return fare</p>');
  const sheet = base["app.css"];
  const { findings } = await compare(
    { ...base, "app.css": `${sheet}\n/* --ink: #26221d; */` },
    { "app.css": sheet.replace("--ink: #f1ede6;", "--ink: #26221d;") },
  );
  expect(findings.filter(({ blocking }) => blocking).map(({ path, line }) => `${path}:${line}`)).toEqual(["app.css:4"]);
});

it("tokens that become aliases of the same colours turn no old debt red", async () => {
  const sheet = (ink, rest = "") =>
    `${themedApp()["app.css"].replace("--ink: #f1ede6;", `--ink: ${ink};`)}\n:root { ${rest} }`;
  const base = { ...withMarkup('<p className="bg-paper text-ink">Return fare</p>'), "app.css": sheet("#26221d") };
  const blockingAfter = async (night) =>
    (await compare(base, { "app.css": sheet("var(--night-ink)", `--night-ink: ${night};`) })).findings.filter(
      ({ blocking, status }) => blocking && status !== "existing",
    );
  expect(await blockingAfter("#26221d")).toEqual([]);
  expect(await blockingAfter("#1b1814")).toHaveLength(1);
});
