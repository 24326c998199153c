import { describe, expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const withPlugin = (name) => {
  const app = themedApp();
  return { ...app, "app.css": app["app.css"].replace("\n", `\n@plugin "${name}";\n`) };
};
const within = (classes) =>
  component(`<div className="bg-white"><div className="${classes}"><p className="text-stone-100">Fare</p></div></div>`);

describe("a class that nothing explains", () => {
  it.each([
    ["may be the ground, where a plugin was not read", withPlugin("tide-tables"), "bg-tide", []],
    ["may bring any style there", withPlugin("tide-tables"), "tide-panel", []],
    ["is no doubt where it is a marker", withPlugin("tide-tables"), "group", ["blocks"]],
    ["is no doubt where it compiles", withPlugin("tide-tables"), "p-4", ["blocks"]],
    ["is no ground where everything was read", themedApp(), "bg-tide", ["blocks"]],
  ])("%s", async (_, app, classes, expected) => {
    expect(await contrast({ ...app, ...within(classes) })).toEqual(expected);
  });

  it.each([
    ["may be the text's colour", "text-tide", []],
    ["leaves the colour alone where it is a size", "text-sm", ["blocks"]],
  ])("%s", async (_, name, expected) => {
    const markup = `<div className="text-stone-900"><p className="bg-black ${name}">Fare</p></div>`;
    expect(await contrast({ ...withPlugin("tide-tables"), ...component(markup) })).toEqual(expected);
  });
});

describe("daisyUI", () => {
  it("may give one of its components a ground", async () => {
    expect(await contrast({ ...withPlugin("daisyui"), ...within("btn btn-primary") })).toEqual([]);
    expect(await contrast({ ...withPlugin("daisyui"), ...within("p-4") })).toEqual(["blocks"]);
  });

  it("leaves Tailwind's shades of `neutral` beside its own colour of that name", async () => {
    const app = {
      "package.json": '{ "dependencies": { "tailwindcss": "^3.4.0", "daisyui": "3" } }',
      "tailwind.config.js": 'module.exports = { plugins: [require("daisyui")] };',
      "app.css": "@tailwind utilities;",
    };
    const on = (ground) => contrast({ ...app, ...component(`<p className="${ground} text-black">Fare</p>`) });
    expect([await on("bg-neutral-900"), await on("bg-neutral")]).toEqual([["blocks"], []]);
  });
});

describe("a hue with an unknown spread", () => {
  const hue = (members, classes) => ({
    "package.json": '{ "dependencies": { "tailwindcss": "^3.4.0" } }',
    "tailwind.config.js": `const { greys } = require("harbour-palette");
module.exports = { theme: { extend: { colors: { gray: { ${members} } } } } };`,
    "app.css": "@tailwind utilities;",
    ...component(`<p className="bg-black ${classes}">Fare</p>`),
  });

  it.each([
    ["may replace Tailwind's shades", "...greys", "text-gray-900", []],
    ["keeps a shade that is written after it", '...greys, 900: "#111111"', "text-gray-900", ["blocks"]],
    ["leaves other hues alone", "...greys", "text-stone-900", ["blocks"]],
  ])("%s", async (_, members, classes, expected) => {
    expect(await contrast(hue(members, classes))).toEqual(expected);
  });
});

it.each([
  ["has classes from a call that cannot be read is advice", "look()", ["advice"]],
  ["has only classes that are written out blocks", '"p-4"', ["blocks"]],
])("a fixed colour in a component that %s", async (_, classes, expected) => {
  const card = `import { cn, look } from "harbour-kit";
export const Card = ({ className, children }) => <div className={cn(${classes}, className)}>{children}</div>;`;
  const markup = '<div className="bg-paper"><Card><p className="text-stone-900">Fare</p></Card></div>';
  const files = { ...themedApp(), "Card.tsx": card, ...component(markup, 'import { Card } from "./Card";') };
  expect(await contrast(files)).toEqual(expected);
});

it("a class that the project styles may still have a library's colour", async () => {
  const files = (library) => ({
    "package.json": '{ "dependencies": { "harbour-kit": "1" } }',
    "a.css": `${library}\na { color: #186cda; }\n.go { background: #1c58d9; }`,
    ...component('<a className="go" href="/">Fares</a>'),
  });
  expect(await contrast(files(""))).toEqual(["blocks"]);
  expect(await contrast(files('@import "harbour-kit/kit.css";'))).not.toContain("blocks");
});

it("a script may give classes to an element that it holds", async () => {
  const markup = '<p ref={own} className="bg-paper text-stone-900">Fares</p>';
  const files = (script) => ({ ...themedApp(), ...component(markup, script) });
  expect(await contrast(files('document.body.classList.add("locked");'))).toEqual(["blocks"]);
  expect(await contrast(files('const pick = (own) => own.classList.add("on");'))).not.toContain("blocks");
});
