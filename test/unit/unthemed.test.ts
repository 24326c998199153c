import { describe, expect, it } from "vitest";
import { compare } from "../support/checking.ts";
import { component, findingsOf, themedApp } from "../support/verdicts.ts";

const said = async (base, edits) =>
  findingsOf(await compare(base, edits), "a11y:declared-contrast")
    .filter(({ status }) => status !== "existing")
    .map(
      ({ blocking, line, violation, remedy }) => `${blocking ? "blocks" : "advice"}: ${line} ${violation} | ${remedy}`,
    );

/** A dark theme whose page a library paints. */
const APP = {
  "package.json": '{ "dependencies": { "react": "19", "tailwindcss": "^4.1.0", "panels": "1" } }',
  "app.css": '@import "tailwindcss";\n@import "panels/panels.css";\n@custom-variant dark (&:where(.dark, .dark *));',
};
const tag = (classes) =>
  component(`<Panel><div className="${classes}">Return fare</div></Panel>`, 'import { Panel } from "panels";');

describe("a colour that a change stops from following the theme", () => {
  it("is advice on a shape too", async () => {
    const icon = (classes) => component(`<svg className="${classes}"><path /></svg>`);
    expect(await said({ ...APP, ...icon("fill-stone-700 dark:fill-white") }, icon("fill-white"))).toEqual([
      expect.stringMatching(/^advice.*the fill of `<svg>`.*restore `fill-stone-700`/),
    ]);
  });

  it("is advice, though the other half of the pair is a library's", async () => {
    expect(await said({ ...APP, ...tag("bg-stone-100 dark:bg-stone-900") }, tag("bg-stone-900"))).toEqual([
      expect.stringMatching(
        /^advice: .*was `#f5f5f4` in the default theme.*`#1c1917` in every theme \| restore `bg-stone-100`/,
      ),
    ]);
  });

  it.each([
    ["still follows it", "bg-stone-100 dark:bg-stone-900", "bg-stone-200 dark:bg-stone-800"],
    ["never did", "bg-stone-100", "bg-stone-900"],
    ["only changed its shade", "bg-sky-600 dark:bg-sky-700", "bg-sky-600"],
    ["is fixed together with its text", "bg-stone-100 dark:bg-stone-900", "bg-stone-900 text-white"],
  ])("is nothing if it %s", async (_, before, after) => {
    expect(await said({ ...APP, ...tag(before) }, tag(after))).toEqual([]);
  });

  it("is advice where it was a colour of a daisyUI theme that is not known", async () => {
    const daisy = {
      ...APP,
      "app.css": `${APP["app.css"]}\n@plugin "daisyui" { themes: false; }\n.a { @apply dark:underline; }`,
    };
    expect(await said({ ...daisy, ...tag("border-base-100") }, tag("border-white"))).toEqual([
      expect.stringMatching(/^advice: .*came from `.*base-100`.*restore `border-base-100`/),
    ]);
  });

  it("is advice where it was a tint", async () => {
    expect(
      await said({ ...APP, ...tag("border-green-50 dark:border-green-900/20") }, tag("border-green-50 dark:underline")),
    ).toEqual([expect.stringMatching(/^advice: .*restore `dark:border-green-900\/20`/)]);
  });

  it.each(["border", "border-b", "caret"])("is advice for a %s too", async (part) => {
    const before = tag(`${part}-black dark:${part}-white`);
    expect(await said({ ...APP, ...before }, tag(`${part}-white`))).toEqual([
      expect.stringContaining(`the ${part.split("-")[0]} of`),
    ]);
  });

  it("is advice for a panel whose text stays as it was, though that can be read", async () => {
    const before = { ...APP, ...tag("text-stone-500 bg-stone-50 dark:bg-stone-950 dark:shadow-none") };
    expect(await said(before, tag("text-stone-500 bg-stone-50 dark:shadow-none"))).toEqual([
      expect.stringMatching(/^advice: .*background .*was `#0c0a09` in the theme `dark`/),
    ]);
  });

  it("is said once where the pair is proved", async () => {
    const inPanel = (classes) => component(`<div className="bg-paper"><p className="${classes}">Return fare</p></div>`);
    expect(await said({ ...themedApp(), ...inPanel("text-ink") }, inPanel("text-stone-900"))).toEqual([
      expect.stringMatching(/^blocks: /),
    ]);
  });

  it.each([
    ["a grey in a project with a dark theme", ".dark { --edge: #333; }", "#f4f4f4", 1],
    ["a hue", ".dark { --edge: #333; }", "#e11d48", 0],
    ["a grey in a project with one theme", "", "#f4f4f4", 0],
  ])("counts a library's variable that becomes %s", async (_, dark, literal, count) => {
    const sheet = (ground) => ({
      "a.css": `@import "panels/panels.css";\n:root { --edge: #ccc; } ${dark}\nbody { color: var(--panel-ink); }\n.step { background: ${ground}; }`,
    });
    expect(
      await said(
        { "package.json": '{ "dependencies": { "panels": "1" } }', ...sheet("var(--panel-fill)") },
        sheet(literal),
      ),
    ).toHaveLength(count);
  });
});

describe("a token that a change stops from following the theme", () => {
  const sheet = (dark, use = "var(--rail)") => ({
    "a.css": `:root { --edge: #ccc; --rail: #fafafa; --track: var(--rail); }\n.dark { --edge: #333; ${dark} }\nhr { border-color: ${use}; outline-color: var(--track); }`,
  });

  it.each([
    ["loses its dark value", "", 1],
    ["is given its light value", "--rail: #fafafa;", 2],
  ])("is advice, once, where it %s", async (_, dark, line) => {
    expect(await said(sheet("--rail: #111111;"), sheet(dark))).toEqual([
      expect.stringContaining(`advice: ${line} \`--rail\` was \`#111111\` in the theme \`dark\``),
    ]);
  });

  it("is nothing where it only gets another dark value", async () => {
    expect(await said(sheet("--rail: #111111;"), sheet("--rail: #222222;"))).toEqual([]);
  });
});

it("text that fails since a change deleted a token's dark value is reported at the token, once", async () => {
  const app = themedApp();
  const markup = '<div className="bg-paper"><p className="text-ink">Out</p>\n<p className="text-ink">Back</p></div>';
  const edits = { "app.css": app["app.css"].replace("--ink: #f1ede6;", "") };
  expect(await said({ ...app, ...component(markup) }, edits)).toEqual([
    expect.stringMatching(/^blocks: 3 with this value of `--ink`.*`Fare.tsx:1`.*`Fare.tsx:2`/),
  ]);
});

describe("text that a change leaves with no colour in the dark theme", () => {
  const rule = 'export const Rule = () => <hr className="dark:border-white" />;';
  const before = { ...APP, ...tag("p-2 dark:text-stone-100"), "Rule.tsx": rule };

  it("is advice, though a library stands between it and the page", async () => {
    expect(await said(before, tag("p-2"))).toEqual([
      expect.stringMatching(/^advice: .*was `#f5f5f4` in the theme `dark`.* \| restore `dark:text-stone-100`/),
    ]);
  });

  it.each([
    ["the page has a colour", { "app.css": `${APP["app.css"]}\nbody { @apply dark:text-white; }`, ...tag("p-2") }],
    ["it keeps its colour", tag("p-4 dark:text-stone-100")],
  ])("is nothing where %s", async (_, edits) => {
    expect(await said(before, edits)).toEqual([]);
  });
});

it("a colour that stops following the theme in one arm of a condition is advice", async () => {
  const box = (done) =>
    component(
      `<Panel><div className={props.done ? "${done}" : "bg-sky-100 dark:bg-sky-900"}>Fare</div></Panel>`,
      'import { Panel } from "panels";',
    );
  expect(await said({ ...APP, ...box("bg-stone-100 dark:bg-stone-900") }, box("bg-stone-900"))).toEqual([
    expect.stringMatching(/^advice: .*restore `bg-stone-100`/),
  ]);
});

describe("a pair in a class list that gets more classes at run time", () => {
  const pill = (classes) => component(`<p className={cn("${classes}", props.look)}>Fare</p>`);

  it("is advice in the change that writes it", async () => {
    expect(await said(themedApp(), pill("bg-slate-200 text-slate-500"))).toEqual([
      expect.stringMatching(/^advice: .*most likely puts `#62748e` on `#e2e8f0`/),
    ]);
  });

  it("is nothing where it can be read", async () => {
    expect(await said(themedApp(), pill("bg-slate-200 text-slate-700"))).toEqual([]);
  });
});
