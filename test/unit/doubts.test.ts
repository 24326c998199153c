import { describe, expect, it } from "vitest";
import { compare } from "../support/checking.ts";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const focus = verdictsOf("a11y:focus-indication");
const dropped = verdictsOf("styles:dropped-declaration");
const inApp = (markup, above) => ({ ...themedApp(), ...component(markup, above) });

describe("contrast", () => {
  it.each([
    ["is not proved by one stop of a gradient around the text", "from-red-900 to-red-50", []],
    ["is proved by all of its stops", "from-red-700 to-red-500", ["blocks"]],
  ])("%s", async (_, stops, expected) => {
    const markup = `<div className="bg-linear-to-t ${stops}"><p className="text-red-600">Fares</p></div>`;
    expect(await contrast(inApp(markup))).toEqual(expected);
  });

  it.each([
    ['<button aria-label="Menu" className="bg-orange-600 text-white">{icon("menu")}</button>', []],
    ['<button aria-label="Menu" className="bg-orange-300 text-white">{icon("menu")}</button>', ["blocks"]],
    ['<button aria-label="Open the menu" className="bg-orange-600 text-white">Menu</button>', ["blocks"]],
    ['<i className="bg-orange-600 text-white font-[Material_Symbols]">menu</i>', []],
    ['<i className="bg-orange-600 text-white font-[Lexicon]">menu</i>', ["blocks"]],
  ])("holds what shows no words to 3:1: %s", async (markup, expected) => {
    expect(await contrast(inApp(markup))).toEqual(expected);
  });

  it.each([
    ["a stripe", "background-size: 100% 0.3rem; background-repeat: no-repeat;", []],
    ["a wash", "", ["blocks"]],
  ])("with a gradient that is %s", async (_, more, expected) => {
    const css = `.tab { color: #eee; background-color: #222; background-image: linear-gradient(#ad80ff, #ad80ff); ${more} }`;
    expect(await contrast({ "a.css": css })).toEqual(expected);
  });

  it.each([
    ["{#if open}<b>N</b>{/if}", []],
    ["{#if open}{name}{/if}", ["blocks"]],
  ])("takes no tag that only steers a template for text: %s", async (content, expected) => {
    const style = "<style>p { color: #ccc; } div { background: #eee; } b { color: #000; }</style>";
    expect(
      await contrast({
        "Bar.svelte": `<p><div>${content}</div></p>${style}`.replaceAll("p>", "main>").replace("p {", "main {"),
      }),
    ).toEqual(expected);
  });

  it.each([
    ["&:hover { background: $other; }", ["blocks"]],
    [".dark & { background: $other; }", []],
  ])("doubts what a mixin overrides for a theme: %s", async (nested, expected) => {
    const sheet = `:root { --ink: #111; --edge: #ccc; } .dark { --ink: #f6f6f6; --edge: #333; }
@mixin ground($usual, $other) { background: $usual; ${nested} }
.note { @include ground(#fff, #222); color: var(--ink); }`;
    expect((await contrast({ "a.scss": sheet })).filter((each) => each === "blocks")).toEqual(expected);
  });

  it("does not judge a variable that a plugin sets for each theme by its first value", async () => {
    const config = `module.exports = { darkMode: "class", plugins: [({ addBase }) => addBase({ ":root": { "--ink": "#222" }, ".dark": { "--ink": "#eee" } })] };`;
    const files = {
      "package.json": '{ "dependencies": { "tailwindcss": "^3.4.0" } }',
      "tailwind.config.js": config,
      "app.css": "@tailwind base;\n@tailwind utilities;",
      ...component('<p className="bg-white dark:bg-black text-[color:var(--ink)]">Fares</p>'),
    };
    expect(await contrast(files)).toEqual([]);
    expect(
      await contrast({ ...files, "tailwind.config.js": config.replace(', ".dark": { "--ink": "#eee" }', "") }),
    ).toEqual(["blocks"]);
  });

  it.each([
    ["{ tip, ...rest }", "tip", []],
    ["{ ...rest }", "rest", ["blocks"]],
  ])("puts content in an element only by the rest of its props: %s", async (props, spread, expected) => {
    const hint = `export const Hint = (${props}) => <div className="bg-white" {...${spread}} />;`;
    const files = inApp('<Hint><p className="text-stone-100">Fares</p></Hint>', 'import { Hint } from "./Hint";');
    expect((await contrast({ ...files, "Hint.tsx": hint })).filter((each) => each === "blocks")).toEqual(expected);
  });

  it.each([
    ["#1686c8, #8a25b1", []],
    ["#1686c8, #1a8ad0", ["blocks"]],
    ["#9cd3f5, #8a25b1", ["blocks"]],
  ])("of white on its own gradient of %s", async (stops, expected) => {
    const css = `.tab { font-size: 14px; color: #fff; background: linear-gradient(${stops}); }`;
    expect((await contrast({ "a.css": css })).filter((each) => each === "blocks")).toEqual(expected);
  });

  it("does not block text that has a stroke", async () => {
    const sheet = (more) => ({ "a.css": `h1 { color: #fafafa; background: #fff; ${more} }` });
    expect(await contrast(sheet(""))).toEqual(["blocks"]);
    expect(await contrast(sheet("-webkit-text-stroke: 2px black;"))).not.toContain("blocks");
  });

  it.each([
    ["is advice where no caller picks it", "<Badge>New</Badge>", ["advice"]],
    ["blocks where one does", '<Badge tone="alarm">New</Badge>', ["blocks"]],
    ["blocks where one may", "<Badge tone={props.tone}>New</Badge>", ["blocks"]],
    [
      "blocks where a script with no styles does",
      "<Badge>New</Badge>",
      ["blocks"],
      'import { Badge } from "./Badge"; export const a = <Badge tone="alarm" />;',
    ],
    ["blocks where the component has no caller", "<p />", ["blocks"]],
  ])("of a recipe's variant %s", async (_, markup, expected, other = "") => {
    const badge = `import { cva } from "class-variance-authority";
const looks = cva("text-xs", { variants: { tone: { plain: "bg-black text-white", alarm: "bg-red-400 text-white" } }, defaultVariants: { tone: "plain" } });
export const Badge = ({ tone, children }) => <span className={looks({ tone })}>{children}</span>;`;
    expect(
      await contrast({
        ...inApp(`<div className="p-2">${markup}</div>`, 'import { Badge } from "./Badge";'),
        "Badge.tsx": badge,
        "other.tsx": other,
      }),
    ).toEqual(expected);
  });
});

describe("a removed outline", () => {
  it.each([
    ['<a href="/fares" className="outline-none">Fares</a>', ["blocks"]],
    ['<a className="outline-none">Fares</a>', []],
    ['<MenuItem><button className="outline-none">Fares</button></MenuItem>', []],
    ['<DisclosurePanel><button className="outline-none">Fares</button></DisclosurePanel>', ["blocks"]],
  ])("matters where Tab stops: %s", async (markup, expected) => {
    expect(await focus(inApp(markup, 'import { DisclosurePanel, MenuItem } from "@headlessui/react";'))).toEqual(
      expected,
    );
  });

  it.each([
    ["", ["blocks"]],
    [":host([focused]) .frame { border-color: blue; }", []],
    ["button:focus-visible ~ .thumb { outline: 2px solid; }", []],
  ])("is weighed with the other sheets of its shadow root: %s", async (rule, expected) => {
    const files = {
      "base.ts": 'import { css } from "lit";\nexport const base = css`button { outline: none; }`;',
      "stepper.ts": `import { css } from "lit";\nimport { base } from "./base";\nexport const styles = [base, css\`${rule}\`];`,
    };
    expect(await focus(files)).toEqual(expected);
  });

  it("does not block beside a ring for the same state, or a class that was not worked out", async () => {
    const option = ".option:focus, .option.focused { outline: none; box-shadow: 0 0 0 2px blue; }";
    expect(await focus({ "a.css": option, "a.html": '<li class="option focused" tabindex="0">A</li>' })).not.toContain(
      "blocks",
    );
    const link = (more) =>
      inApp(
        `<a href="/" className={clsx("outline-none", ${more} props.className)}>A</a>`,
        'import { rings } from "./rings";',
      );
    expect([await focus(link("")), await focus(link("rings.inset,"))]).toEqual([["blocks"], ["advice"]]);
  });

  it("is advice for a tag that the component's own markup lacks", async () => {
    const view = (markup) => ({
      "Item.vue": `<template>${markup}</template><style scoped>button { outline: 0; }</style>`,
    });
    expect([await focus(view("<button>Go</button>")), await focus(view("<v-list-item />"))]).toEqual([
      ["blocks"],
      ["advice"],
    ]);
  });
});

describe("a dropped declaration", () => {
  it("is not made of a module's own value for a token of the page", async () => {
    const files = {
      "page.css": ":root { --ground: 0 0% 5%; --edge: 0 0% 9%; }\nbody { background: hsl(var(--ground)); }",
      "frame.module.css": ".frameLightMode { --ground: white; --edge: gray; }\n.editor { background: var(--ground); }",
    };
    expect(await dropped(files)).toEqual([]);
    expect(await dropped({ ...files, "frame.module.css": ".editor { background: var(--ground); }" })).toEqual([
      "blocks",
    ]);
  });

  it("is not a bare number in SVG", async () => {
    const page = (tag) => ({ "a.html": `<${tag}><g style="font-size: 16"></g></${tag}>` });
    expect([await dropped(page("svg")), await dropped(page("div"))]).toEqual([[], ["blocks"]]);
  });
});

describe("a variable that nothing in reach defines", () => {
  const undefinedOnes = verdictsOf("tokens:undefined-variable");

  it("may be Panda's, where Panda is a dependency", async () => {
    const files = (name) => ({
      "package.json": JSON.stringify({ devDependencies: { [name]: "1" } }),
      "a.css": "p { color: var(--colors-sea); }",
    });
    expect([await undefinedOnes(files("postcss")), await undefinedOnes(files("@pandacss/dev"))]).toEqual([
      ["blocks"],
      [],
    ]);
  });

  it("may be the host's, in a package that others load", async () => {
    const files = (manifest) => ({
      "host/package.json": "{}",
      "host/app.css": ":root { --gain: green; }",
      "addon/package.json": manifest,
      "addon/chart.css": "b { color: var(--gain); }",
    });
    expect([await undefinedOnes(files("{}")), await undefinedOnes(files('{ "main": "dist/addon.js" }'))]).toEqual([
      ["blocks"],
      ["advice"],
    ]);
    const server = '{ "main": "server.js", "scripts": { "start": "node server.js" } }';
    const desktop = '{ "main": "out/main.js", "devDependencies": { "electron": "33" } }';
    for (const app of [server, desktop]) expect(await undefinedOnes(files(app))).toEqual(["blocks"]);
  });
});

describe("a rule for a class that an app never writes", () => {
  const views = Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`views/part${at}.html`, "<hr>"]));
  const sheet = `:root { --accent: #0b5fd0; }
.callout-warning { color: #999; background: #fff; border-color: #0b5fd0; }
.callout-warning button { outline: none; }`;
  const verdicts = async (more) => {
    const files = { "a.css": sheet, ...more };
    return [await contrast(files), await focus(files), await verdictsOf("tokens:raw-value")(files)].flat();
  };

  it.each([
    ["blocks where a script has the name", { ...views, "a.js": 'box.className = "callout-warning";' }, "blocks"],
    ["blocks where a script has its beginning", { ...views, "a.js": 'box.className = "callout-" + tone;' }, "blocks"],
    ["blocks in a library", { ...views, "package.json": '{ "main": "a.css" }' }, "blocks"],
    ["blocks where there is little markup", {}, "blocks"],
  ])("%s", async (_, more, verdict) => {
    expect(await verdicts(more)).toEqual([verdict, verdict, verdict]);
  });

  it("gets one piece of advice in an audit, and the rest in a change", async () => {
    expect(await verdicts(views)).toEqual(["advice"]);
    const { findings } = await compare(views, { "a.css": sheet });
    const advised = findings.flatMap(({ blocking, rule }) => (blocking ? [] : rule));
    expect(advised).toEqual(
      expect.arrayContaining(["a11y:declared-contrast", "a11y:focus-indication", "tokens:raw-value"]),
    );
  });

  it("stays old debt when a change names the class", async () => {
    const { findings, gate } = await compare({ ...views, "a.css": sheet }, { "a.js": "// callout-warning" });
    const violations = findings.filter(({ rule }) => rule !== "tokens:unused");
    expect([violations.map(({ status }) => status), gate.passed]).toEqual([Array(3).fill("existing"), true]);
  });

  it.each([
    ["a dependency's", "a.css", ".day-picker__cell", { "day-picker": "1" }],
    ["a CSS module's", "a.module.css", ".overdue", {}],
  ])("blocks where the class is %s", async (_, path, selector, dependencies) => {
    const files = {
      ...views,
      "package.json": JSON.stringify({ dependencies }),
      [path]: `${selector} { color: #999; background: #fff; }`,
    };
    expect(await contrast(files)).toEqual(["blocks"]);
  });

  it.each([
    ["is never referred to", "export function Note() { return X; }", "", "advice"],
    [
      "is named elsewhere",
      "export function Note() { return X; }",
      'import { Note } from "~/Note"; show(Note);',
      "blocks",
    ],
    ["is the default export", "export default function Note() { return X; }", "", "blocks"],
    [
      "is used in its file",
      "function Note() { return X; }\nexport const Route = made({ component: Note });",
      "",
      "blocks",
    ],
  ])("has its like in a component that %s", async (_, code, other, verdict) => {
    const note = code.replace("X", '<p style={{ color: "#999", background: "#fff" }}>Fare</p>');
    expect(await contrast({ ...views, "Note.tsx": note, "main.ts": other })).toEqual([verdict]);
  });

  it("blocks on contrast where it reads the project's tokens", async () => {
    const css = ":root { --faint: #999; }\n.picker-day { color: var(--faint); background: #fff; }";
    expect(await contrast({ ...views, "a.css": css })).toEqual(["blocks"]);
  });
});

it("a call of Sass in a branch that does not run is no invalid CSS", async () => {
  const sheet = (value) => ({ "a.scss": `$debug: false;\np { @if $debug { background: ${value}; } }` });
  expect([await dropped(sheet("rgb(random(255), 0, 0)")), await dropped(sheet("12"))]).toEqual([[], ["blocks"]]);
});

it("what a canvas holds is not painted", async () => {
  const page = (tag) => ({ "a.html": `<${tag} style="color: #000; background: #000518">No canvas</${tag}>` });
  expect([await contrast(page("canvas")), await contrast(page("div"))]).toEqual([[], ["blocks"]]);
});

it("a bare number in the style of MDX has the unit that React gives it", async () => {
  const page = (name) => ({ [name]: "<div style={{ marginLeft: 20 }}>Fares</div>" });
  expect([await dropped(page("a.mdx")), await dropped(page("a.astro"))]).toEqual([[], ["blocks"]]);
});

it("a ring that one state has at rest does not block", async () => {
  const markup = '<button className={clsx("outline-none focus-visible:ring-1", props.isChosen && "ring-1")}>A</button>';
  expect(await focus(inApp(markup))).not.toContain("blocks");
});

it.each([
  ["another component", "", []],
  ["the same markup, beside the button", "<form className={styles.field} />", ["blocks"]],
])("a module's `:focus-within` rule for a wrapper in %s gives %j", async (_, beside, expected) => {
  const files = {
    "a.module.css": ".field:focus-within { border: 1px solid blue; }\n.clear { outline: none; }",
    ...component(
      `<div>${beside}<button className={styles.clear}>A</button></div>`,
      'import styles from "./a.module.css";',
    ),
  };
  expect(await focus(files)).toEqual(expected);
});

it("a translucent ground under an ancestor that only a variant names is not certain", async () => {
  const markup =
    '<div className="bg-white"><kbd className="in-data-[slot=tip]:bg-white/10 in-data-[slot=tip]:text-white">K</kbd></div>';
  expect(await contrast(inApp(markup))).not.toContain("blocks");
  expect(await contrast(inApp(markup.replace("/10", "").replace("text-white", "text-stone-200")))).toContain("blocks");
});

it("a keyword that browsers ship is valid, though a draft has renamed it", async () => {
  expect(await dropped({ "a.css": "p { position-visibility: anchors-visible; }" })).toEqual([]);
});

it("Sass works out `min()` and `max()`, where a bare number goes with a unit", async () => {
  const value = "hsl(0, 0%, max(0%, min(100%, $light + 35)))";
  expect(await dropped({ "a.scss": `$light: 7%;\np { color: ${value}; }` })).toEqual([]);
  expect(await contrast({ "a.scss": `$light: 7%;\np { color: ${value}; background: #777; }` })).toEqual(["blocks"]);
});

it.each([
  ["%flat { margin: 0 }", "@extend %flat", ["blocks"]],
  ["@mixin lit { &:disabled { opacity: 0.5 } }", "@include lit", ["blocks"]],
  ["@mixin lit { &:hover { color: #000 } }", "@include lit", []],
])("after %s, a faint pair under the pointer in a rule with %s gives %j", async (above, use, expected) => {
  const sheet = `${above}\n.key { ${use}; color: #fff; background: #000; &:hover { background: #eee } }`;
  const found = await contrast({ "a.scss": sheet, "a.html": '<p class="key">Go</p>' });
  expect(found.filter((each) => each === "blocks")).toEqual(expected);
});
