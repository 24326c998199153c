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

describe("a name means what its scope says", () => {
  const sheet = { "a.module.css": ".row { top: 0; }" };
  it.each([
    ["all.map((s) => s.rows)", 0],
    ["(({ s }) => s.rows)(all)", 0],
    ["all.map((each) => s.rows)", 1],
  ])("in %s, beside a CSS module", async (read, count) => {
    const files = { ...sheet, ...component(`<p className={s.row}>{${read}}</p>`, 'import s from "./a.module.css";') };
    expect(await saidOf("styles:missing-module-key", files)).toHaveLength(count);
  });

  it.each([
    ["t", 0],
    ["each", 1],
  ])("beside a theme, under a parameter %s", async (parameter, count) => {
    const script = `import { ThemeProvider, useTheme } from "styled-components";
export const App = () => <ThemeProvider theme={{ ink: "#111" }}><i /></ThemeProvider>;
export function List({ all }) { const t = useTheme(); return all.map((${parameter}) => <i title={t.swatch} />); }`;
    expect(await saidOf("styles:missing-theme-key", { "App.tsx": script })).toHaveLength(count);
  });
});

it.each([
  [
    "a.scss",
    "@mixin anim($name) { @keyframes #{$name} { to { top: 0; } } } @include anim(pop); a { animation: pop 1s; }",
  ],
  ["a.scss", "@each $k in up, down { @keyframes slide-#{$k} { to { top: 0; } } } a { animation: slide-up 1s; }"],
  ["a.less", "@name: wobble; @keyframes @name { to { top: 0; } } a { animation: wobble 1s; }"],
  ["a.less", "@sizes: { width: 4; }; #config() { width: 10; } a { top: (@sizes[width] * #config[width] * 1px); }"],
  ["a.module.css", "@value gray1: #111; @value small: 4px; .a { color: gray1; padding: small; }"],
  ["a.css", "a { order: sibling-index(); background: alpha(red, 0.5); }"],
])("is quiet on what the build of %s makes whole: %s", async (path, text) => {
  expect((await judge({ [path]: text })).findings.filter(({ rule }) => rule.startsWith("styles:"))).toEqual([]);
});

it("misses keyframes that no mixin is asked for", async () => {
  const text =
    "@mixin anim($name) { @keyframes #{$name} { to { top: 0; } } } @include anim(pop); a { animation: ebb 1s; }";
  expect(await saidOf("styles:missing-keyframes", { "a.scss": text })).toHaveLength(1);
});

it("takes a CSS module that builds names on its own selector to have any key", async () => {
  const files = {
    "a.module.scss": ".card { $self: &; #{$self}__icon { top: 0; } }",
    ...component("<p className={s.card__icon} />", 'import s from "./a.module.scss";'),
  };
  expect(await saidOf("styles:missing-module-key", files)).toEqual([]);
});

it.each([
  ['bsae from "./b.module.css"', ["blocks, fixed: did you mean `base`? Write that"]],
  ['base from "./b.module.css"', []],
  ["anything from global", []],
  ["anything from aliased", []],
  ["other", ["blocks: add the class there, or stop composing it"]],
])("judges `composes: %s`", async (value, expected) => {
  const files = { "a.module.css": `.a { composes: ${value}; }`, "b.module.css": ".base { top: 0; }" };
  expect(await saidOf("styles:missing-module-key", files)).toEqual(expected);
});

it.each([
  ["color: bold", "blocks: write a value that `color` takes"],
  ["font-height: 1.5", "blocks: did you mean `font-weight`? If not"],
  ["font-size: normal", "blocks: write a value that `font-size` takes"],
  ["font-size: 1.5", "blocks: add a unit, as in `1.5rem`"],
  ["visibility: none", "blocks: write `visible`, `hidden` or `collapse`"],
  ["color: fff", "blocks: write `#fff`"],
  ["animation: spin 1s infinte", "blocks, fixed: did you mean `infinite`?"],
])("offers no harm for %s", async (declaration, start) => {
  const [remedy] = await saidOf("styles:dropped-declaration", { "a.css": `a { ${declaration}; }` });
  expect(remedy.slice(0, start.length)).toBe(start);
});

it("judges each arm of a style's condition", async () => {
  const files = component('<p style={{ display: props.on ? "hidden" : "block" }} />');
  expect(await saidOf("styles:dropped-declaration", files)).toHaveLength(1);
});

it.each([
  ["felx", ["advice: did you mean `flex`?"]],
  ["@md:flex", ["blocks: use a class that exists"]],
  ["content", []],
])("weighs the class %s", async (name, expected) => {
  const found = await saidOf("styles:dead-class", { ...version3, ...component(`<p className="${name}" />`) });
  expect(found).toEqual(expected.map((each) => expect.stringContaining(each)));
});

it("does not cancel the classes of a template's two branches", async () => {
  const page = { "a.html": '<p class="flex {% if a %}p-2{% else %}p-4{% endif %}"></p>' };
  expect(await saidOf("styles:cancelled-class", { ...version3, ...page })).toEqual([]);
});

it.each(["(max-width: 600 px)", "(min-width: 40rem and max-width: 60rem)"])("blocks the query %s", async (query) => {
  expect(await saidOf("styles:invalid-media-query", { "a.css": `@media ${query} { a { top: 0; } }` })).toHaveLength(1);
});
