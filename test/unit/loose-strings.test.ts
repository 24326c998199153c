import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, ruleLines, themedApp, verdictsOf } from "../support/verdicts.ts";

const TOKENS = { "a.css": ":root { --sea: #0b5fd0; } a { color: var(--sea); }", "main.ts": 'import "./chart";' };

describe("a variable in a script's string", () => {
  it.each([
    'export const series = { color: "var(--see)" };',
    'export const colors = ["red", "var(--see)"];',
    'export const colorOf = (isLate) => (isLate ? "var(--see)" : "red");',
    'line.attr("stroke", "var(--see)");',
    "export const edge = `1px solid var(--see)`;",
  ])("is judged where the string is handed on: %s", async (script) => {
    expect(await ruleLines({ ...TOKENS, "chart.ts": `\n${script}` })).toEqual(["tokens:undefined-variable:2"]);
  });

  it.each([
    'export const series = { color: "var(--sea)" };',
    'export const isOld = (color) => color === "var(--see)";',
    'export const isOld = (color) => color.includes("var(--see)");',
    'export const names = { "var(--see)": "Sea" };',
    'export const help = "You can also write var(--see) here";',
    'export const sample = "color: var(--see);";',
    'export const colorOf = (name) => "var(--chart-" + name + ")";',
    'export const color = "var(--see, blue)";',
    'export const field = { hint: "e.g. var(--see)", placeholder: "var(--see)" };',
    'fail("Expected var(--see)");',
    'export const isOld = (color) => ["var(--see)"].includes(color);',
    'export const pattern = "var(--chart-N)";',
  ])("is not reported here: %s", async (script) => {
    const verdicts = await verdictsOf("tokens:undefined-variable")({ ...TOKENS, "chart.ts": script });
    expect(verdicts).not.toContain("blocks");
  });

  it("is not judged in a script that nothing loads", async () => {
    expect(await ruleLines({ ...TOKENS, "migrate.mjs": 'const old = ["var(--see)"];' })).toEqual([]);
  });

  it("is judged as a colour inside a colour function", async () => {
    const report = await judge({ ...TOKENS, "chart.ts": 'export const series = { color: "hsl(var(--sea))" };' });
    expect(findingsOf(report, "styles:dropped-declaration")).toMatchObject([
      { blocking: true, violation: expect.stringContaining("`hsl(var(--sea))` comes to `hsl(#0b5fd0)`") },
    ]);
  });

  it("is left to the classes in Tailwind's config", async () => {
    const files = {
      "package.json": '{ "dependencies": { "tailwindcss": "3.4.0" } }',
      "tailwind.config.js": 'module.exports = { theme: { extend: { colors: require("./colors.js") } } };',
      "colors.js": 'module.exports = { sea: "var(--see)" };',
      "app.css": "@tailwind utilities;",
      "a.jsx": 'export default () => <hr className="bg-sea" />;',
    };
    expect(findingsOf(await judge(files), "tokens:undefined-variable").map(({ path }) => path)).toEqual(["a.jsx"]);
  });
});

it.each([
  ["on the module path", "{}", ["blocks"]],
  ["that is a dependency's too", '{ "dependencies": { "shared": "1" } }', []],
])("follows an import by a name %s", async (_, manifest, expected) => {
  const files = {
    "package.json": manifest,
    "shared/theme.js": 'export default { text: { plain: "#222222" } };',
    "src/Link.js": 'import theme from "shared/theme";\nexport const Link = styled.a`color: $' + "{theme.text.main};`;",
  };
  expect(await verdictsOf("styles:missing-theme-key")(files)).toEqual(expected);
});

it("reads a string of a style object once", async () => {
  const files = component('<p style={{ color: "var(--nowhere)" }}>Fare</p>');
  expect(await verdictsOf("tokens:undefined-variable")(files)).toEqual(["blocks"]);
});

it.each([
  ['row.className = "flex itms-center";', ["blocks"]],
  ["row.className = `flex itms-center ${tone}`;", ["blocks"]],
  ['row.classList.add("flex", "itms-center");', ["blocks"]],
  ['row.classList.toggle("bg-grey-200", isWide);', ["blocks"]],
  ['row.classList.replace("bg-white", "bg-grey-200");', ["blocks"]],
  ['row.setAttribute("class", "flex itms-center");', ["blocks"]],
  ['row.classList.toggle("is-open", kind === "itms-center");', []],
  ['row.className = "text-layer"; row.classList.add("bg-loaded");', []],
  ['row.classList.remove("itms-center"); row.classList.add("items-center");', []],
  ['row.setAttribute("title", "itms-center"); names.add("itms-center");', []],
])("a script with %s gives %j", async (statement, expected) => {
  const files = { ...themedApp(), "rows.ts": `export function dress(row) { ${statement} }` };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual(expected);
});
