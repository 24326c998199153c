import { expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const version3 = {
  "package.json": '{ "dependencies": { "tailwindcss": "^3.4.0" } }',
  "tailwind.config.js": "module.exports = {};",
  "app.css": "@tailwind utilities;",
};

it.each([
  ["z-60", "did you mean `z-[60]`?"],
  ["text-medium", "did you mean `font-medium`?"],
  ["p3", "did you mean `p-3`?"],
  ["w-[calc(100% - 1rem)]", "write `_` for each space"],
])("says what to write for %s", async (name, remedy) => {
  const [finding] = findingsOf(
    await judge({ ...version3, ...component(`<p className="${name}" />`) }),
    "styles:dead-class",
  );
  expect(finding.remedy).toContain(remedy);
});

it("advises on a new class with no step, though a plugin was not read", async () => {
  const base = { ...themedApp(), "app.css": '@import "tailwindcss"; @plugin "layouts";' };
  const report = await compare(base, component('<p className="pointer-events-all" />'));
  expect(findingsOf(report, "styles:dead-class").map(({ blocking }) => blocking)).toEqual([false]);
});

it.each(["---sea", "--color-sea"])("finds the token behind %s", async (name) => {
  const report = await judge({ "a.css": `:root { --sea: #0b5fd0; }\na { color: var(${name}); }` });
  expect(findingsOf(report, "tokens:undefined-variable")[0].remedy).toContain("did you mean `--sea`?");
});

it("mends the dashes in front of `var()`", async () => {
  const report = await judge({ "a.css": ":root { --gap: 1px; }\na { top: --var(--gap); }" });
  expect(findingsOf(report, "styles:dropped-declaration")).toMatchObject([{ blocking: true, remedy: "write `var()`" }]);
});

it("takes any stylesheet for a module in a package that reads classes from one", async () => {
  const missing = (keys) =>
    verdictsOf("styles:missing-module-key")({
      "Fare.css": ".fare { top: 0; }",
      ...component(`<p className={clsx(${keys})} />`, 'import styles from "./Fare.css";'),
    });
  expect(await missing("styles.fare, styles.fare, styles.price")).toEqual(["blocks"]);
  expect(await missing("styles.fare, styles.cssText")).toEqual([]);
});

it.each([
  ["colors.text.plain", []],
  ["colors.text.primary", ["blocks"]],
  ['colors.text.primary ?? "red"', []],
  ["colors.more.anything", []],
  ["colors.text.late", []],
])("judges %s, which a style reads from an imported object", async (read, verdicts) => {
  const files = {
    "colors.js": 'export default { text: { plain: "#111" }, more: makeColors() };',
    "setup.js": 'import colors from "./colors"; colors.text.late = "red";',
    "fare.js": `import styled from "styled-components"; import colors from "./colors";
export const Fare = styled.p\`color: \${${read}};\`;`,
  };
  expect(await verdictsOf("styles:missing-theme-key")(files)).toEqual(verdicts);
});

it.each([
  ["font-style: bold", "give the value to `font-weight`"],
  ["background-color: linear-gradient(red, blue)", "give the value to `background-image`"],
  ["margin: none", "write `0` or `auto`"],
  ["display: 'block'", "take the quotes off"],
])("says what %s most likely meant", async (declaration, remedy) => {
  const [finding] = findingsOf(await judge({ "a.css": `a { ${declaration}; }` }), "styles:dropped-declaration");
  expect(finding.remedy).toContain(remedy);
});

it("takes a class for a near miss only if its rule could then apply", async () => {
  const misses = (css) =>
    verdictsOf("styles:near-miss-class")({ "a.css": css, ...component('<p className="fareName" />') });
  expect(await misses(".fare-name { top: 0; }")).toEqual(["advice"]);
  expect(await misses(".receipt .fare-name { top: 0; }")).toEqual([]);
});

it("does not call a class cancelled while it has other rules", async () => {
  const sheet = `${themedApp()["app.css"]} @utility ringed { border-radius: 2px; &:focus-visible { outline: 2px solid; } }`;
  const files = { ...themedApp(), "app.css": sheet, ...component('<p className="ringed rounded-lg" />') };
  expect(await verdictsOf("styles:cancelled-class")(files)).toEqual([]);
});

it.each([
  ["export const flag = (key) => `--${key}`; const known = { sea: 1 };", ["blocks"]],
  ["export const paint = (key, style) => style.setProperty(`--${key}`, 0); const known = { sea: 1 };", []],
])("weighs the names that %s builds", async (script, verdicts) => {
  const files = { "a.js": script, "a.css": "a { color: var(--sea); }" };
  expect(await verdictsOf("tokens:undefined-variable")(files)).toEqual(verdicts);
});

it("takes classes that each set one long list of variables for themes", async () => {
  const list = Array.from({ length: 30 }, (_, at) => `--part${at}: 0;`).join("");
  const css = `.plain { ${list} --link: blue; }\n.fancy { ${list} }\na { color: var(--link); }`;
  expect(await verdictsOf("tokens:undefined-variable")({ "a.css": css })).toEqual(["blocks"]);
});

it("leaves a class that a script tests for", async () => {
  const dead = (above) =>
    verdictsOf("styles:dead-class")({ ...themedApp(), ...component('<p className="bg-swap" />', above) });
  expect(await dead("")).toEqual(["blocks"]);
  expect(await dead('const isSwapped = (node) => node.classList.contains("bg-swap");')).toEqual([]);
});

it("leaves a dropped longhand that a later shorthand sets anyway", async () => {
  const dropped = (css) => verdictsOf("styles:dropped-declaration")({ "a.css": `a { ${css} }` });
  expect(await dropped("background-color: initial initial; background: #fff;")).toEqual([]);
  expect(await dropped("background: #fff; background-color: initial initial;")).toEqual(["blocks"]);
});

it("leaves a class that Sass puts together in an `@apply`", async () => {
  const files = { ...version3, "a.scss": "$gap: 3px; .a { @apply w-[#{$gap}]; }" };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual([]);
});

it("blocks a stray letter, and only advises on a word that may be new", async () => {
  const dropped = (value) => verdictsOf("styles:dropped-declaration")({ "a.css": `a { padding: 0 ${value}; }` });
  expect([await dropped("m"), await dropped("snuggly")]).toEqual([["blocks"], ["advice"]]);
});

it("knows which classes a plugin for variants or icons cannot supply", async () => {
  const config = 'module.exports = { plugins: [require("tailwindcss-radix")] };';
  const dead = (name) =>
    verdictsOf("styles:dead-class")({
      ...version3,
      "tailwind.config.js": config,
      ...component(`<p className="${name}" />`),
    });
  expect([await dead("text-brand-500"), await dead("radix-state-open:flex")]).toEqual([["blocks"], []]);
});
