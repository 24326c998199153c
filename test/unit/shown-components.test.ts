import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { findingsOf, themedApp } from "../support/verdicts.ts";

const said = async (files) =>
  findingsOf(await judge({ ...themedApp(), ...files }), "a11y:declared-contrast").map(
    ({ blocking, path }) => `${blocking ? "blocks" : "advice"} ${path}`,
  );
const FARE = '<span className="text-[#707070]">Fare</span>';
const app = (around, tag, shown = FARE) => ({
  "Page.tsx": `import { Price } from "./Price";\nexport const Page = () => <div className="${around}">${tag}</div>;`,
  "Price.tsx": `export const Price = ({ on, className }) => ${shown};`,
});

describe("text with a colour of its own, on a ground that its component's caller paints", () => {
  it.each([
    ["a mid-tone ground", app("bg-blue-600", "<Price />")],
    ["a ground with its own text colour", app("bg-gray-600 text-white", "<Price />")],
    ["a tag with a prop", app("bg-gray-600", "<Price amount={3} />")],
    ["a component that takes classes", app("bg-gray-600", "<Price />", `<p className={className}>${FARE}</p>`)],
    [
      "a component inside the component",
      {
        ...app("bg-gray-600", "<Price />"),
        "Price.tsx": `const Sum = () => ${FARE};\nexport const Price = () => <Sum />;`,
      },
    ],
  ])("blocks with %s", async (_name, files) => {
    expect(await said(files)).toEqual(["blocks Price.tsx"]);
  });

  it.each([
    ["a prop that is left out may leave it out", app("bg-gray-600", "<Price />", `<p>{on && ${FARE}}</p>`)],
    ["the component may show nothing", app("bg-gray-600", "<Price />", `{ if (!on) return null; return ${FARE}; }`)],
    ["a prop may leave it out", app("bg-gray-600", "<Price on={false} />", `<p>{on && ${FARE}}</p>`)],
    [
      "a prop chooses its colour",
      app("bg-gray-600", "<Price on />", '<span className={on ? "text-white" : "text-[#707070]"}>Fare</span>'),
    ],
    [
      "its caller gives it another colour",
      app(
        "bg-gray-600",
        '<Price className="text-white!" />',
        "<span className={`text-[#707070] ${className}`}>Fare</span>",
      ),
    ],
    ["its component paints a ground too", app("bg-gray-600", "<Price />", `<p className="bg-paper">${FARE}</p>`)],
  ])("does not block where %s", async (_name, files) => {
    expect((await said(files)).filter((each) => each.startsWith("blocks"))).toEqual([]);
  });

  it("stands at the ground where other callers show the component too", async () => {
    const other = { "Other.tsx": 'import { Price } from "./Price";\nexport const Other = () => <Price />;' };
    expect(await said({ ...app("bg-gray-600", "<Price />"), ...other })).toEqual(["blocks Page.tsx"]);
  });

  it("is found at the root of a Vue component", async () => {
    const files = {
      "Page.vue":
        '<script setup>import Row from "./Row.vue";</script><template><div class="bg-gray-600"><Row /></div></template>',
      "Row.vue": `<template>${FARE.replace("className", "class")}</template>`,
    };
    expect(await said(files)).toEqual(["blocks Row.vue"]);
  });
});

it("follows a variant of a global selector out of its Svelte component", async () => {
  const list = (dark) => ({
    "Page.svelte": '<script>import List from "./List.svelte";</script><List><li class="text-ink">Fare</li></List>',
    "List.svelte": `<ul><slot /></ul><style>@reference "./app.css"; ul :global(li) { background: #fff; ${dark} }</style>`,
  });
  expect([await said(list("")), await said(list("@variant dark { background: #000; }"))]).toEqual([
    ["blocks List.svelte"],
    [],
  ]);
});
