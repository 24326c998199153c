import { expect, it } from "vitest";
import { judge, under } from "../support/checking.ts";
import { findingsOf } from "../support/verdicts.ts";

const provider = (theme) => ({
  "App.tsx": `import { ThemeProvider } from "styled-components";\nexport const App = () => <ThemeProvider theme={${theme}} />;`,
});
const reading = (path) => ({
  "card.ts": `import styled from "styled-components";\nexport const Card = styled.div\`border-radius: \${({ theme }) => theme.${path}};\`;`,
});
const remedies = async (files) =>
  findingsOf(await judge(files), "styles:missing-theme-key").map(({ remedy }) => remedy);

it.each([
  ["radii.all.radius", ["write `theme.radii.all`, which is the value itself"]],
  ["radii.all", []],
  ["radii.all.trim()", []],
])("the path %s, into a string, gives %j", async (path, expected) => {
  expect(await remedies({ ...provider('{ radii: { all: "4px" } }'), ...reading(path) })).toEqual(expected);
});

it("a library with a provider of its own is not judged by the theme of an app that ships it", async () => {
  const files = {
    ...under("kit", { "package.json": '{ "name": "kit" }', ...reading("radii.all") }),
    ...under("site", { "package.json": '{ "dependencies": { "kit": "*" } }', ...provider("{ radii: {} }") }),
  };
  expect(await remedies(files)).toHaveLength(1);
  expect(await remedies({ ...files, ...under("kit", provider('{ radii: { all: "4px" } }')) })).toEqual([]);
});

it("takes a theme that changes another for one part of a page for no theme of the app", async () => {
  const provider = (name, theme) => `import { ThemeProvider } from "styled-components"; import { base } from "./base";
const own = ${theme};
export const ${name} = ({ children }) => <ThemeProvider theme={own}>{children}</ThemeProvider>;`;
  const report = await judge({
    "base.js": 'export const base = { colors: { ink: "#111111", paper: "#ffffff" }, space: { small: "4px" } };',
    "Menu.jsx": provider("Menu", '{ ...base, colors: { ...base.colors, ink: "#eeeeee" } }'),
    "Root.jsx": provider("Root", "base"),
    "Note.jsx": `import styled from "styled-components";
export const Note = styled.p\`color: \${(p) => p.theme.colors.ink}; background: \${(p) => p.theme.colors.paper};\`;`,
  });
  expect(report.findings.filter(({ rule }) => rule === "a11y:declared-contrast")).toEqual([]);
});
