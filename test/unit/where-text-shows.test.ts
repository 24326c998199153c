import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const contrast = verdictsOf(RULE);
const onPaper = (markup, above) => ({
  ...themedApp(),
  ...component(`<div className="bg-paper">${markup}</div>`, above),
});
const TOKENS = ":root { --paper: #fff; --ink: #1b1f24; --sea: #0b5cad; } .dark { --paper: #0f1216; --ink: #e8ecf1; }";
const page = (rules, body) => ({
  "a.css": `${TOKENS}\nbody { background: var(--paper); color: var(--ink); }\n${rules}`,
  "index.html": `<!doctype html><html><link rel="stylesheet" href="a.css"><body>${body}</body></html>`,
});

describe("text is judged only where it is shown", () => {
  const [day, night] = ['<p className="text-black">Day</p>', '<p className="text-white">Night</p>'];
  it.each([
    ["an arm for each scheme", onPaper(`{theme === "dark" ? ${night} : ${day}}`)],
    ["a name for that test", onPaper(`{late ? ${night} : ${day}}`, 'const late = theme === "dark";')],
    ["a theme that scales it away", onPaper('<p className="text-black dark:scale-0">Day</p>')],
    ["text for paper alone", onPaper('<p className="hidden text-black print:block">Day</p>')],
    ["text for a narrow window", onPaper('<p className="bg-black text-white lg:bg-transparent lg:hidden">Menu</p>')],
    ["markup in a table", onPaper('<p className="bg-white">{row.logo}</p>', "const row = { logo: <img /> };")],
  ])("%s is quiet", async (_name, files) => {
    expect(await contrast(files)).toEqual([]);
  });

  it.each([
    ["the arms of a scheme the wrong way round", onPaper(`{theme === "dark" ? ${day} : null}`)],
    ["an arm whose test only mentions a scheme", onPaper(`{logos.for_light && ${day}}`)],
    ["an arm of another test", onPaper(`{open ? ${day} : null}`)],
    ["text that a width hides and does not recolour", onPaper('<p className="text-black lg:hidden">Menu</p>')],
  ])("%s blocks", async (_name, files) => {
    expect(await contrast(files)).toEqual(["blocks"]);
  });

  it.each([
    ["isDark", []],
    ["isOpen", ["blocks", "blocks"]],
  ])("follows Vue's `v-if` on %s", async (test, expected) => {
    const markup = `<p v-if="${test}" class="text-white">Night</p><p v-else class="text-black">Day</p>`;
    expect(
      await contrast({ ...themedApp(), "Fare.vue": `<template><div class="bg-paper">${markup}</div></template>` }),
    ).toEqual(expected);
  });
});

it.each([
  ["composes: solid;", []],
  ['composes: solid from "./b.module.css";', []],
  ["", ["blocks"]],
])("gives an element the classes of `%s`", async (composes, expected) => {
  const solid = ".solid { background: #123; }";
  const files = {
    "a.module.css": `.card { background: #fff; } ${solid} .tip { ${composes} color: #fff; }`,
    "b.module.css": solid,
    ...component("<div className={s.card}><p className={s.tip}>Tip</p></div>", 'import s from "./a.module.css";'),
  };
  expect(await contrast(files)).toEqual(expected);
});

it.each([
  ['color: "#eee"', []],
  ["top: 0", ["blocks"]],
])("applies MUI's styles for the dark scheme, with %s", async (dark, expected) => {
  const styles = `({ theme }) => ({ color: "#222", background: "var(--paper)", ...theme.applyStyles("dark", { ${dark} }) })`;
  const files = { "a.css": TOKENS, ...component("<Hint>Fare</Hint>", `const Hint = styled("p")(${styles});`) };
  expect(await contrast(files)).toEqual(expected);
});

it.each([
  ["span", []],
  ["button", ["blocks"]],
])("asks the %s of an `asChild` whether the Tab key stops there", async (tag, expected) => {
  const above =
    'const Button = ({ asChild, ...rest }) => { const Tag = asChild ? Slot : "button"; return <Tag {...rest} />; };';
  const markup = `<Button asChild className="outline-none"><${tag}>Book</${tag}></Button>`;
  expect(await verdictsOf("a11y:focus-indication")({ ...themedApp(), ...component(markup, above) })).toEqual(expected);
});

it.each([
  ["tr:nth-child(even) { background: #f9f9f9; }", ["blocks"]],
  ["tr:nth-child(2n) { background: #f9f9f9; color: #111; }", []],
  ["tr:nth-child(odd) { background: #111; color: #fff; } tr:nth-child(even) { background: #fff; color: #111; }", []],
])("judges the stripes of %s", async (rules, expected) => {
  expect(await contrast(page(rules, "<table><tr><td>One</td></tr><tr><td>Two</td></tr></table>"))).toEqual(expected);
});

it("pairs a Vue row's text with the ground of its chosen state", async () => {
  const row = `<template><li :class="{ on }">{{ title }} <i>{{ due }}</i></li></template>
<style scoped>i { color: #57606a; } .on { background: #0b5cad; color: #fff; }</style>`;
  expect(await contrast({ "Row.vue": row })).toEqual(["blocks"]);
});

describe("a control has the browser's colours", () => {
  it.each([
    ["button { background: var(--paper); }", "<button>Pay</button>", "give it a text colour too"],
    ["input { color: var(--ink); }", "<input>", "give it a background too"],
  ])("under %s", async (rules, body, remedy) => {
    expect(findingsOf(await judge(page(rules, body)), RULE)).toMatchObject([
      { blocking: true, line: 3, remedy: expect.stringContaining(remedy) },
    ]);
  });

  it.each([
    ["a scheme", ".dark { color-scheme: dark; }"],
    ["a reset", "button { color: inherit; } input { background: none; }"],
    ["a stylesheet that was not read", '@import "https://kit.example/reset.css";'],
  ])("and %s may change them", async (_name, more) => {
    const files = page(
      "button { background: var(--paper); } input { color: var(--ink); }",
      "<button>Pay</button><input>",
    );
    const found = await contrast({ ...files, "a.css": `${more}\n${files["a.css"]}` });
    expect(found.filter((each) => each === "blocks")).toEqual([]);
  });
});

it("stands at a component that brings its own ground into a band", async () => {
  const above = 'const Card = ({ children }) => <p className="bg-white">{children}</p>;\n';
  const markup = '<div className="bg-black text-white">\n<Card>Buy</Card></div>';
  expect(
    findingsOf(await judge({ ...themedApp(), ...component(markup, above) }), RULE).filter(({ line }) => line > 1),
  ).toMatchObject([{ line: 3, remedy: expect.stringContaining("give `<Card>` a text colour") }]);
});

it.each([
  ['<table><thead class="head"><tr><th>Fare</th></tr></thead></table>'],
  ['<table class="head"><tr><th>Fare</th></tr></table>'],
])("gives no stripe to the first row of %s", async (table) => {
  const rules =
    ".head { background: #123456; color: #fff; } tr:nth-child(even) { background: #f2f2f2; color: inherit; }";
  expect((await contrast(page(rules, table))).filter((each) => each === "blocks")).toEqual([]);
});

it("judges each stripe of the rows that a loop makes", async () => {
  expect(
    await contrast(onPaper('{rows.map((row) => <p className="text-ink even:bg-gray-50">{row.name}</p>)}')),
  ).toEqual(["blocks"]);
});

it.each([
  [
    "an arm for a scheme that no theme has",
    component('isDark ? <p style={{ color: "#333", background: "#222" }}>A</p> : null'),
  ],
  [
    "a narrow window's menu with a pair of its own",
    onPaper('<div className="md:bg-gray-50"><p className="bg-white text-gray-200 md:hidden">Menu</p></div>'),
  ],
  [
    "literals under a provider",
    component(
      '<div><ThemeProvider theme={sizes}><p style={{ color: "#ddd", background: "#fff" }}>A</p></ThemeProvider></div>',
    ),
  ],
])("still blocks %s", async (_name, files) => {
  expect(await contrast(files)).toEqual(["blocks"]);
});

it("does not give a component's control the browser's colour where a container may colour it", async () => {
  const files = (rule) => ({
    "a.css": `.go { background: #333; } ${rule}`,
    ...component('<button className="go">Go</button>'),
  });
  expect([await contrast(files("")), await contrast(files(".bar button { color: #fff; }"))]).toEqual([["blocks"], []]);
});

it.each([
  ['<h1 className="hidden">Fares</h1>', []],
  ['<h1 className="hidden md:block">Fares</h1>', ["blocks"]],
  ['<h1 className="hidden" id="later">Fares</h1>', ["blocks"]],
  ['<h1 className="hidden" ref={props.handle}>Fares</h1>', ["blocks"]],
])("%s is judged if something can show it", async (heading, expected) => {
  const files = { ...themedApp(), ...component(`<div className="bg-white text-gray-200">${heading}</div>`) };
  expect(await verdictsOf("a11y:declared-contrast")(files)).toEqual(expected);
});

it("text that a rule of the project's hides is judged, since a script can find it by that class", async () => {
  const tip = component('<div className="bg-white text-gray-200"><p className="tip">Fares</p></div>');
  const files = { ...themedApp(), "a.css": ".tip { display: none; }", ...tip };
  expect(await verdictsOf("a11y:declared-contrast")(files)).toEqual(["blocks"]);
});

it("a span of code in MDX is text wherever it stands, and a template in an expression is not", async () => {
  const page = "Remote `img`, `poster`, (`a`) and `<style>` work.\n\n<style>{`p { colr: red; }`}</style>\n";
  const { findings, unjudgeable } = await judge({ "a.mdx": page }, { rules: ["styles"] });
  expect([findings.map(({ line }) => line), unjudgeable]).toEqual([[3], []]);
});

it.each(['export const title = "Fares"\n', "A brace, \\{, is text.\n"])(
  "a fence in MDX is code after %j",
  async (above) => {
    const page = `${above}\n\`\`\`html\n<p style="colr: red">Fare</p>\n\`\`\`\n`;
    expect((await judge({ "a.mdx": page }, { rules: ["styles"] })).findings).toEqual([]);
  },
);
