import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const blocked = async (files) =>
  findingsOf(await judge({ ...themedApp(), ...files }), "a11y:declared-contrast")
    .filter(({ blocking }) => blocking)
    .map(({ violation }) => /on `(#\w+)`/.exec(violation)?.[1]);
const card = (head, content) =>
  `<div><header class="bg-black">${head}</header><main class="bg-white">${content}</main></div>`;
const jsx = (markup) => markup.replaceAll("class=", "className=");
const react = (source, tag) => ({ "Card.tsx": jsx(source), ...component(jsx(tag), 'import { Card } from "./Card";') });
const CARD = `export const Card = ({ head, children }) => ${card("{head}", "{children}")};`;
const vue = (source, tag) => ({
  "Card.vue": `<template>${source}</template>`,
  "Fare.vue": `<script setup>import Card from "./Card.vue";</script><template>${tag}</template>`,
});
const svelte = (source, tag) => ({
  "Card.svelte": source,
  "Fare.svelte": `<script>import Card from "./Card.svelte";</script>${tag}`,
});
const SLOTS = card('<slot name="head" />', "<slot />");

describe("markup that a component is handed by a name", () => {
  it.each([
    ["a React prop", (text) => react(CARD, `<Card head={${text}} />`)],
    [
      "a member of the props",
      (text) =>
        react(`export const Card = (props) => ${card("{props.head}", "{props.children}")};`, `<Card head={${text}} />`),
    ],
    ["a function", (text) => react(CARD.replace(">{head}", ">{head()}"), `<Card head={() => ${text}} />`)],
    [
      "a prop that a spread hands on",
      (text) =>
        react(
          `${CARD.replace("export const Card", "const Inner")} export const Card = (props) => <Inner {...props} />;`,
          `<Card head={${text}} />`,
        ),
    ],
    ["a slot of Vue's", (text) => vue(SLOTS, `<Card><template #head>${text}</template></Card>`)],
    [
      "a slot of Vue's in full",
      (text) => vue(SLOTS, `<Card><template v-slot:head="{ row }">${text}</template></Card>`),
    ],
    ["a slot of Svelte's", (text) => svelte(SLOTS, `<Card><div slot="head">${text}</div></Card>`)],
    [
      "a snippet",
      (text) =>
        svelte(card("{@render head()}", "{@render children()}"), `<Card>{#snippet head()}${text}{/snippet}</Card>`),
    ],
    ["a slot on Vue's tag", (text) => vue(SLOTS, `<Card #head>${text}</Card>`)],
    [
      "a slot that is handed on",
      (text) => ({
        ...svelte(
          '<script>import Base from "./Base.svelte";</script><Base><slot name="top" slot="head" /><slot /></Base>',
          `<Card><div slot="top">${text}</div></Card>`,
        ),
        "Base.svelte": SLOTS,
      }),
    ],
    [
      "a route whose parent wraps its outlet",
      (text) => ({
        "Card.tsx": jsx(CARD.replace("{head}", "{children}").replace('white">{children}', 'white">')),
        ...component(
          jsx(`<Routes><Route element={<Card><Outlet /></Card>}><Route element={${text}} /></Route></Routes>`),
          'import { Outlet } from "react-router"; import { Card } from "./Card";',
        ),
      }),
    ],
    [
      "a route inside another",
      (text) => ({
        "Card.tsx": jsx(`import { Outlet } from "react-router"; export const Card = () => ${card("<Outlet />", "")};`),
        ...component(
          jsx(
            `<div class="bg-white"><Routes><Route element={<Card />}><Route element={${text}} /></Route></Routes></div>`,
          ),
          'import { Card } from "./Card";',
        ),
      }),
    ],
  ])("stands where %s is shown, and not with the content", async (_, files) => {
    expect(await blocked(files('<h2 class="text-gray-900">Fares</h2>'))).toEqual(["#000000"]);
    expect(await blocked(files('<h2 class="text-gray-50">Fares</h2>'))).toEqual([]);
  });

  const PALE = '<h2 class="text-gray-50">Fares</h2>';
  it.each([
    ["the component is not seen to show it", vue(SLOTS, `<Card><template #foot>${PALE}</template></Card>`)],
    ["its name is worked out", vue(SLOTS, `<Card><template #[place]>${PALE}</template></Card>`)],
    ["a handler makes it", react(CARD, `<main class="bg-white"><Link onClick={() => toast(${PALE})} /></main>`)],
    ["it is a snippet for another place", svelte(SLOTS, `<p class="bg-white">{#snippet row()}${PALE}{/snippet}</p>`)],
  ])("does not block where %s", async (_, files) => {
    expect(await blocked(files)).toEqual([]);
  });

  it("leaves the content in its own place", async () => {
    expect(await blocked(vue(SLOTS, `<Card><template #default>${PALE}</template></Card>`))).toEqual(["#ffffff"]);
    const after = `<Card>{#snippet head()}<b>Fares</b>{/snippet}${PALE}</Card>`;
    expect(await blocked(svelte(card("{@render head()}", "{@render children()}"), after))).toEqual(["#ffffff"]);
  });

  it("may be a wrapper's own content", async () => {
    const source = `${CARD.replace("export const Card", "const Inner")} export const Card = ({ children }) => <Inner head={<b>{children}</b>} />;`;
    expect(await blocked(react(source, '<Card><h2 class="text-gray-900">Fares</h2></Card>'))).toEqual(["#000000"]);
  });
});

it.each([
  ["in the call", "props: mergeProps({ className: cn('bg-black', className) }, props)", ["#000000"]],
  ["in a constant", "props: mergeProps(usual, props)", ["#000000"]],
  ["not written out", "props: mergeProps(usual, look(), props)", []],
])("follows Base UI's `useRender`, with props %s", async (_, given, expected) => {
  const source = `import { useRender } from "@base-ui/react/use-render";
    export function Card({ className, render, ...props }) {
      const usual = { className: cn("bg-black", className) };
      return useRender({ defaultTagName: "section", ${given}, render });
    }`;
  const files = {
    "Card.tsx": source,
    ...component('<Card><h2 className="text-gray-900">Fares</h2></Card>', 'import { Card } from "./Card";'),
  };
  expect(await blocked(files)).toEqual(expected);
});

it("judges the content of a component that renders itself", async () => {
  const files = vue("<Card><slot /></Card>", '<Card><p class="bg-white text-gray-50">Fares</p></Card>');
  expect(await blocked(files)).toEqual(["#ffffff"]);
});

it("takes no other part of a router for a layout's outlet", async () => {
  const routes =
    '<Route element={<><Card /><ScrollRestoration /></>}><Route element={<p class="text-gray-50">Fares</p>} /></Route>';
  const above = 'import { ScrollRestoration } from "react-router"; import { Card } from "./Card";';
  const files = {
    "Card.tsx": jsx(`import { Outlet } from "react-router"; export const Card = () => ${card("<Outlet />", "")};`),
    ...component(jsx(`<div class="bg-white"><Routes>${routes}</Routes></div>`), above),
  };
  expect(await blocked(files)).toEqual([]);
});

describe("a component with two places for its content", () => {
  const said = (first, second) => {
    const note = `const Note = ({ wide, children }) => <div className="bg-stone-800">{wide ? ${first} : ${second}}</div>;`;
    const files = {
      ...themedApp(),
      ...component('<Note wide={props.wide}><p className="text-stone-700">Fare</p></Note>', note),
    };
    return verdictsOf("a11y:declared-contrast")(files);
  };
  const PLAIN = '<span className="flex gap-2">{children}</span>';

  it("is followed where only wrappers for layout tell them apart", async () => {
    expect(await said(PLAIN, '<div className="grid"><div>{children}</div></div>')).toEqual(["blocks"]);
  });

  it.each([
    '<div className="bg-white">{children}</div>',
    '<div className="absolute">{children}</div>',
    '<div className="panel">{children}</div>',
    "<div style={look}>{children}</div>",
    "<Panel>{children}</Panel>",
    '<div><img className="absolute inset-0" /><div>{children}</div></div>',
    '<div className="grid"><img className="row-start-1" /><div className="row-start-1">{children}</div></div>',
  ])("is not followed where one is %s", async (other) => {
    expect(await said(PLAIN, other)).not.toContain("blocks");
  });
});
