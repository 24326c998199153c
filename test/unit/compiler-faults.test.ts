import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp } from "../support/verdicts.ts";

const version3 = {
  "package.json": '{ "dependencies": { "tailwindcss": "^3.4.0" } }',
  "tailwind.config.js": 'module.exports = { theme: { extend: { colors: { sea: { 600: "#1d4fd7" } } } } };',
  "app.css": "@tailwind utilities;",
};
const said = (report, rule) =>
  findingsOf(report, rule).map(
    ({ blocking, remedy, fix }) => `${blocking ? "blocks" : "advice"}${fix ? ", fixed" : ""}: ${remedy}`,
  );
const saidOf = async (rule, files) => said(await judge(files), rule);

describe("a value", () => {
  it.each([
    ["grid-template-columns: repeat(3, minmax(200, 1fr))", "`repeat(3, minmax(200px, 1fr))`"],
    ["filter: blur(4)", "`blur(4px)`"],
    ["background: linear-gradient(90, rgb(0, 0, 0), red)", "`linear-gradient(90deg, rgb(0, 0, 0), red)`"],
    ["width: max(0, 2rem)", "give every term a unit"],
    ["cursor: normal", "write `auto`"],
  ])("%s is dropped", async (declaration, remedy) => {
    expect(await saidOf("styles:dropped-declaration", { "a.css": `a { ${declaration}; }` })).toEqual([
      expect.stringMatching(new RegExp(`^blocks.*${remedy.replace(/[()]/g, "\\$&")}`)),
    ]);
  });

  it.each([
    ["a.css", "a { grid-template-columns: [full] repeat(auto-fill, minmax(min(10rem, 100%), 1fr)); }"],
    ["a.css", "a { filter: alpha(opacity=50); opacity: max(0, 0.5); }"],
    ["a.scss", "$a: 16px; a { top: - ($a + 1px); width: max(0, $a); }"],
  ])("is kept in %s: %s", async (path, text) => {
    expect(await saidOf("styles:dropped-declaration", { [path]: text })).toEqual([]);
  });

  it("is dropped from a class whose token loses its unit", async () => {
    const sheet = (radius) => ({ "app.css": `@import "tailwindcss"; @theme { --radius-card: ${radius}; }` });
    const report = await compare(
      { ...themedApp(), ...sheet("4px"), ...component('<p className="rounded-card" />') },
      sheet("4"),
    );
    expect(findingsOf(report, "styles:dropped-declaration").map(({ path }) => path)).toEqual(["Fare.tsx", "app.css"]);
  });
});

it.each([
  ["a.css", "h1, h2, { margin: 0; }", ["blocks, fixed: delete the comma"]],
  ["a.css", "h1,, h2 { margin: 0; }", ["blocks, fixed: delete the comma"]],
  ["a.css", 'h1, [title=","] { margin: 0; }', []],
  ["a.scss", "h1, h2, { margin: 0; }", []],
  ["a.ts", 'import { css } from "styled-components"; export const reset = css`html { margin: 0; }`;', []],
])("judges the selector of %s: %s", async (path, text, expected) => {
  expect(await saidOf("styles:invalid-selector", { [path]: text })).toEqual(expected);
});

it.each([
  ["max-w-8xl", "blocks: did you mean `max-w-7xl`?"],
  ["max-w-screen-3xl", "blocks: did you mean `max-w-screen-2xl`?"],
  ["xs:p-2", "blocks: did you mean `sm:p-2`?"],
  ["bg-linear-to-r", "blocks: did you mean `bg-gradient-to-r`?"],
  ["h-100vh", "blocks: did you mean `h-[100vh]`?"],
  ["cols-span-2", "blocks, fixed: did you mean `col-span-2`?"],
  ["flex,", "blocks, fixed: did you mean `flex`?"],
])("says what to write for %s", async (name, remedy) => {
  expect(await saidOf("styles:dead-class", { ...version3, ...component(`<p className="${name}" />`) })).toEqual([
    expect.stringContaining(remedy),
  ]);
});

it("knows a class that a styled component escapes", async () => {
  const styled = "const Spin = styled.p`&.hover\\\\:spin:hover { rotate: 1turn; }`;";
  expect(
    await saidOf("styles:dead-class", { ...version3, ...component('<Spin className="hover:spin" />', styled) }),
  ).toEqual([]);
});

it.each([
  ["colors.sea.500", ["blocks: did you mean `colors.sea.600`? If not, add it to the theme"]],
  ["colors.sea.600", []],
  ["spacing[2.5]", []],
])("asks Tailwind for the path %s", async (path, expected) => {
  expect(await saidOf("styles:missing-theme-key", { ...version3, "a.css": `a { top: theme("${path}"); }` })).toEqual(
    expected,
  );
});

it.each([
  ["({ theme: { colors } }) => colors.acent", 1],
  ["({ theme: own }) => own.colors.acent", 1],
  ["({ theme: { colors } }) => colors.accent", 0],
  ["({ look: { colors } }) => colors.acent", 0],
])("reads the theme through %s", async (read, count) => {
  const script = `import styled, { ThemeProvider } from "styled-components";
const Hint = styled.p\`color: \${${read}};\`;
export const App = () => <ThemeProvider theme={{ colors: { accent: "#0b57d0" } }}><Hint /></ThemeProvider>;`;
  expect(await saidOf("styles:missing-theme-key", { "App.tsx": script })).toHaveLength(count);
});

it.each([
  [".a { animation: turn 1s; }", ["blocks: define `@keyframes turn` in this file"]],
  [".a { animation: turn 1s; } @keyframes turn { to { rotate: 1turn; } }", []],
  [".a { animation: var(--turn); }", []],
  [":global(.a) { animation: turn 1s; }", []],
])("knows which keyframes the CSS module %s can name", async (text, expected) => {
  const shared = ":root { --turn: turn 1s; } @keyframes turn { to { rotate: 1turn; } }";
  expect(await saidOf("styles:missing-keyframes", { "shared.css": shared, "a.module.css": text })).toEqual(expected);
});

it("leaves the strings of a helper that is bound to a CSS module alone", async () => {
  const above = 'import names from "classnames/bind"; import s from "./a.module.css"; const cx = names.bind(s);';
  const files = {
    "a.module.css": ".title { top: 0; } .small { top: 0; }",
    ...component('<i className={cx("small", s.title)} />', above),
  };
  expect(await saidOf("styles:near-miss-class", files)).toEqual([]);
});
