import { describe, expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const focus = verdictsOf("a11y:focus-indication");
const dropped = verdictsOf("styles:dropped-declaration");
const inApp = (markup, above) => ({ ...themedApp(), ...component(markup, above) });

describe("contrast", () => {
  it.each([
    ["is not proved by one stop of a gradient around the text", "from-red-900 to-red-50", []],
    ["is proved by all of its stops", "from-red-700 to-red-500", ["blocks"]],
  ])("%s", async (_, stops, expected) => {
    const markup = `<div className="bg-linear-to-t ${stops}"><p className="text-red-600">Fares</p></div>`;
    expect(await contrast(inApp(markup))).toEqual(expected);
  });

  it.each([
    ['<button aria-label="Menu" className="bg-orange-600 text-white">{icon("menu")}</button>', []],
    ['<button aria-label="Menu" className="bg-orange-300 text-white">{icon("menu")}</button>', ["blocks"]],
    ['<button aria-label="Open the menu" className="bg-orange-600 text-white">Menu</button>', ["blocks"]],
    ['<i className="bg-orange-600 text-white font-[Material_Symbols]">menu</i>', []],
  ])("holds what shows no words to 3:1: %s", async (markup, expected) => {
    expect(await contrast(inApp(markup))).toEqual(expected);
  });

  it("does not block text that has a stroke", async () => {
    const sheet = (more) => ({ "a.css": `h1 { color: #fafafa; background: #fff; ${more} }` });
    expect(await contrast(sheet(""))).toEqual(["blocks"]);
    expect(await contrast(sheet("-webkit-text-stroke: 2px black;"))).not.toContain("blocks");
  });

  it.each([
    ["is advice where no caller picks it", "<Badge>New</Badge>", ["advice"]],
    ["blocks where one does", '<Badge tone="alarm">New</Badge>', ["blocks"]],
    ["blocks where one may", "<Badge tone={props.tone}>New</Badge>", ["blocks"]],
    [
      "blocks where a script with no styles does",
      "<Badge>New</Badge>",
      ["blocks"],
      'import { Badge } from "./Badge"; export const a = <Badge tone="alarm" />;',
    ],
    ["blocks where the component has no caller", "<p />", ["blocks"]],
  ])("of a recipe's variant %s", async (_, markup, expected, other = "") => {
    const badge = `import { cva } from "class-variance-authority";
const looks = cva("text-xs", { variants: { tone: { plain: "bg-black text-white", alarm: "bg-red-400 text-white" } }, defaultVariants: { tone: "plain" } });
export const Badge = ({ tone, children }) => <span className={looks({ tone })}>{children}</span>;`;
    expect(
      await contrast({
        ...inApp(`<div className="p-2">${markup}</div>`, 'import { Badge } from "./Badge";'),
        "Badge.tsx": badge,
        "other.tsx": other,
      }),
    ).toEqual(expected);
  });
});

describe("a removed outline", () => {
  it.each([
    ['<a href="/fares" className="outline-none">Fares</a>', ["blocks"]],
    ['<a className="outline-none">Fares</a>', []],
    ['<MenuItem><button className="outline-none">Fares</button></MenuItem>', []],
    ['<DisclosurePanel><button className="outline-none">Fares</button></DisclosurePanel>', ["blocks"]],
  ])("matters where Tab stops: %s", async (markup, expected) => {
    expect(await focus(inApp(markup, 'import { DisclosurePanel, MenuItem } from "@headlessui/react";'))).toEqual(
      expected,
    );
  });

  it.each([
    ["", ["blocks"]],
    [":host([focused]) .frame { border-color: blue; }", ["advice"]],
    ["button:focus-visible ~ .thumb { outline: 2px solid; }", ["advice"]],
  ])("is weighed with the other sheets of its shadow root: %s", async (rule, expected) => {
    const files = {
      "base.ts": 'import { css } from "lit";\nexport const base = css`button { outline: none; }`;',
      "stepper.ts": `import { css } from "lit";\nimport { base } from "./base";\nexport const styles = [base, css\`${rule}\`];`,
    };
    expect(await focus(files)).toEqual(expected);
  });

  it("is advice for a tag that the component's own markup lacks", async () => {
    const view = (markup) => ({
      "Item.vue": `<template>${markup}</template><style scoped>button { outline: 0; }</style>`,
    });
    expect([await focus(view("<button>Go</button>")), await focus(view("<v-list-item />"))]).toEqual([
      ["blocks"],
      ["advice"],
    ]);
  });
});

describe("a dropped declaration", () => {
  it("is not made of a module's own value for a token of the page", async () => {
    const files = {
      "page.css": ":root { --ground: 0 0% 5%; --edge: 0 0% 9%; }\nbody { background: hsl(var(--ground)); }",
      "frame.module.css": ".frameLightMode { --ground: white; --edge: gray; }\n.editor { background: var(--ground); }",
    };
    expect(await dropped(files)).toEqual([]);
    expect(await dropped({ ...files, "frame.module.css": ".editor { background: var(--ground); }" })).toEqual([
      "blocks",
    ]);
  });

  it("is not a bare number in SVG", async () => {
    const page = (tag) => ({ "a.html": `<${tag}><g style="font-size: 16"></g></${tag}>` });
    expect([await dropped(page("svg")), await dropped(page("div"))]).toEqual([[], ["blocks"]]);
  });
});
