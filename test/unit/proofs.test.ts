import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const CONTRAST = "a11y:declared-contrast";
const contrast = verdictsOf(CONTRAST);

describe("a theme's ancestor", () => {
  const app = (classes) => ({
    "package.json": '{ "dependencies": { "react": "19", "tailwindcss": "^3.4.0" } }',
    "tailwind.config.js": 'module.exports = { darkMode: "class" };',
    "app.css": "@tailwind base;\n@tailwind utilities;",
    ...component(
      `<div className="group bg-white dark:bg-black"><input className="peer" /><p className="text-black dark:text-white ${classes}">Fares</p></div>`,
    ),
  });

  it.each([
    ["group-hover:text-stone-900", ["blocks"]],
    ["group-hover:text-stone-900 group-hover:dark:text-stone-100", []],
    ["group-hover:text-stone-900 dark:group-hover:text-stone-100", []],
  ])("may lie around a group: %s gives %j", async (classes, expected) => {
    expect(await contrast(app(classes))).toEqual(expected);
  });

  it.each([".a .b", ".a > .b", ".c + .b"])("may lie around all of `%s`", async (selector) => {
    const files = (more) => ({
      "a.css": `body { background: #fff } .dark body { background: #111; color: #eee }\n${selector} { color: #222 }\n${more}`,
      "index.html":
        '<html><link rel="stylesheet" href="a.css"><body><div class="a"><i class="c"></i><p class="b">Fares</p></div></body></html>',
    });
    expect(await contrast(files(""))).toEqual(["blocks"]);
    expect(await contrast(files(`${selector}:is(.dark *) { color: #ddd }`))).toEqual([]);
  });
});

describe("an Angular component's stylesheet", () => {
  const view = (name, options) => ({
    [`${name}.component.ts`]: `import { Component, ViewEncapsulation } from "@angular/core";\n@Component({ templateUrl: "./${name}.component.html", ${options} })\nexport class View {}`,
    [`${name}.component.html`]: '<div class="panel"><p class="note">Fares</p></div>',
  });
  const app = (fare, stop = "") => ({
    "package.json": '{ "dependencies": { "@angular/core": "20" } }',
    "styles.css": ".panel { background: #ffffff; }",
    "note.css": ".note { color: #eeeeee; }",
    "ground.css": ".panel { background: #111111; }",
    ...view("fare", `styleUrls: ["./note.css", "./ground.css"], ${fare}`),
    ...view("stop", stop),
  });

  it.each([
    ["reaches its own template alone", app(""), []],
    ["reaches each component that names it", app("", 'styleUrl: "./note.css"'), ["blocks"]],
    ["may be written in the component", app("", "styles: `.note { color: #f4f4f4; }`"), ["blocks"]],
  ])("%s", async (_, files, expected) => {
    expect(await contrast(files)).toEqual(expected);
  });

  it("reaches every template when a global stylesheet imports it too", async () => {
    const files = app("");
    expect(await contrast({ ...files, "styles.css": `@import "./note.css";\n${files["styles.css"]}` })).toEqual([
      "blocks",
    ]);
  });

  it("reaches every template when it is not encapsulated", async () => {
    const files = { ...app(""), ...view("all", 'styleUrl: "./all.css", encapsulation: ViewEncapsulation.None') };
    delete files["all.component.html"];
    expect(await contrast({ ...files, "all.css": ".note { color: #f4f4f4; }" })).toEqual(["blocks"]);
  });

  it.each([
    ["is named", view("stop", 'styleUrl: "./note.css"')],
    ["is edited", { "ground.css": ".panel { background: #fafafa; }" }],
  ])("is followed by --new-only when it %s", async (_, edits) => {
    const report = await compare(app(""), edits, undefined, { newOnly: true });
    expect(findingsOf(report, CONTRAST).map(({ blocking }) => blocking)).toEqual([true]);
  });
});

describe("the cascade", () => {
  it("keeps the order of layers that are listed one by one", async () => {
    const files = (order) => ({
      ...themedApp(),
      "order.css": order.map((name) => `@layer ${name};`).join("\n"),
      "own.css": "@layer own { p { color: #f4f4f4; } }",
      ...component('<p className="bg-white text-black">Fares</p>'),
    });
    expect(await contrast(files(["base", "own", "utilities"]))).toEqual([]);
    expect(await contrast(files(["base", "utilities", "own"]))).toEqual(["blocks"]);
  });

  it("has a minified sheet that a template links", async () => {
    const files = (ground) => ({
      "static/kit.min.css": `body{background:${ground}}`,
      "static/site.css": ".note { color: #eeeeee; }",
      "page.html": `<html><head><link rel="stylesheet" href="{% static 'kit.min.css' %}"><link rel="stylesheet" href="{% static 'site.css' %}"></head><body><p class="note">Fares</p></body></html>`,
    });
    expect(await contrast(files("#111"))).toEqual([]);
    expect(await contrast(files("#fff"))).toEqual(["blocks"]);
  });

  it("is in doubt where a class that was not read may outrank a tag", async () => {
    const files = (classes) => ({
      "a.css": '@import "harbour-kit/kit.css";\na { color: #17541f; }\n.bar { background: #17541f; }',
      "package.json": '{ "dependencies": { "harbour-kit": "1" } }',
      ...component(`<nav className="bar"><a className="${classes}" href="/">Fares</a></nav>`),
    });
    expect(await contrast(files(""))).toEqual(["blocks"]);
    expect(await contrast(files("nav-link"))).not.toContain("blocks");
  });

  it("does not put one page's rule for a tag on another page's markup", async () => {
    const files = (other) => ({
      "editor.css": "body { background: #fff; }\nthead { background: #333333; }",
      "setup.css": `${other}\n.name { color: #444444; }`,
      ...component('<table><thead><tr><th className="name">Fare</th></tr></thead></table>', 'import "./setup.css";'),
    });
    expect(await contrast(files(""))).toEqual(["blocks"]);
    expect(await contrast(files("body { background: #fafafa; }"))).toEqual([]);
  });

  it("leaves a highlighter's theme alone", async () => {
    const files = (name) => ({
      "a.css": `.highlight { background: #f5f5f5; }\n.highlight .${name} { color: #999999; }`,
      "index.html": `<html><link rel="stylesheet" href="a.css"><body><pre class="highlight"><span class="${name}">ls</span></pre></body></html>`,
    });
    expect([await contrast(files("nb")), await contrast(files("caption"))]).toEqual([[], ["blocks"]]);
  });
});

describe("a page", () => {
  it.each([
    ['className="dark"', []],
    ['className={props.isNight ? "dark" : ""}', ["blocks"]],
  ])("with <html %s> is dark only if it always is", async (attribute, expected) => {
    const markup = `<html ${attribute}><body><p className="bg-paper text-stone-100">Fares</p></body></html>`;
    expect(await contrast({ ...themedApp(), ...component(markup) })).toEqual(expected);
  });

  it("may be dark by an attribute", async () => {
    const files = (attribute) => ({
      "a.css":
        ":root { --paper: #fff; } [data-theme=dark] { --paper: #111; }\n.note { color: #eee; background: var(--paper); }",
      "index.html": `<html ${attribute}><link rel="stylesheet" href="a.css"><body><p class="note">Fares</p></body></html>`,
    });
    expect([await contrast(files('data-theme="dark"')), await contrast(files(""))]).toEqual([[], ["blocks"]]);
  });
});

describe("an icon", () => {
  it.each([
    ['<Anchor className="text-stone-900" stroke="#f59e0b" />', []],
    ['<Anchor className="text-stone-900" fill="#f59e0b" />', []],
    ['<Anchor className="text-stone-900 fill-current" />', ["blocks"]],
    ['<Anchor fill="black" color="black" />', ["blocks"]],
    ['<Anchor className="text-ink" color="#1c1917" />', []],
  ])("%s gives %j", async (icon, expected) => {
    const markup = component(`<div className="bg-paper">${icon}</div>`, 'import { Anchor } from "lucide-react";');
    expect(await contrast({ ...themedApp(), ...markup })).toEqual(expected);
  });
});

describe("a literal with a token's value", () => {
  const raw = verdictsOf("tokens:raw-value");
  const TOKENS = ":root { --color-brand: #0b5fd0; }\n.a { color: var(--color-brand); }";

  it.each([
    ["blocks in a page that links the token", '<link rel="stylesheet" href="a.css">', ["blocks"]],
    ["is nothing in a page whose script brings it later", '<script type="module" src="/main.js"></script>', []],
  ])("%s", async (_, head, expected) => {
    const page = `<html><head>${head}</head><body><p style="color: #0b5fd0">Loading</p></body></html>`;
    expect(await raw({ "a.css": TOKENS, "main.js": 'import "./a.css";', "index.html": page })).toEqual(expected);
  });

  it("is chance for a grey that only a library's part reads", async () => {
    const sheet = ":root { --crumb-current-color: #777777; --crumb-a: red; --crumb-b: red }\n.tag { color: #777777; }";
    expect(await raw({ "a.css": sheet, "vendor/kit.css": ".crumb { color: var(--crumb-current-color); }" })).toEqual(
      [],
    );
  });

  it("is not Tailwind's multiplier", async () => {
    const files = themedApp();
    files["app.css"] +=
      "\n@theme { --spacing: 0.25rem; --spacing-gutter: 1rem; }\n.a { margin: 0.25rem; padding: 1rem; }";
    const found = findingsOf(await judge(files), "tokens:raw-value");
    expect(found.map(({ remedy }) => remedy)).toEqual(["write `var(--spacing-gutter)`"]);
  });
});

describe("a declaration", () => {
  const dropped = verdictsOf("styles:dropped-declaration");

  it.each([
    ["text-spacing-trim: normal", []],
    ["color: revert-rule", []],
    ["speak: none", []],
    ["speak: never", []],
    ["r: 4", []],
    ["resize: auto", []],
    ["resize: both", []],
    ["cursor: normal", ["blocks"]],
    ["padding: 1rem 2 rem", ["blocks"]],
    ["width: var(--n, 4)px", ["blocks"]],
  ])("%s gives %j", async (declaration, expected) => {
    expect(await dropped({ "a.css": `.a { ${declaration}; }` })).toEqual(expected);
  });

  it("is advice where a script replaces the values that it reads", async () => {
    const files = { "a.css": ":root { --tone-sea: 28 28 32; }\n.a { background-color: var(--tone-sea); }" };
    const script = "for (const key in { sea: 1 }) root.style.setProperty(`--tone-$" + "{key}`, tones[key]);";
    expect([await dropped(files), await dropped({ ...files, "a.js": script })]).toEqual([["blocks"], ["advice"]]);
  });

  it.each(["@define-color main #fff;", ".b {\n  -fx-text-fill: red;\n}"])("is no browser's beside %s", async (sign) => {
    const sheet = ".a { cursor: normal; }";
    expect([await dropped({ "a.css": sheet }), await dropped({ "a.css": `${sign}\n${sheet}` })]).toEqual([
      ["blocks"],
      [],
    ]);
  });
});

it.each([
  [".a { top: 0; };\n.b, .c > [d='e'] { top: 0; }", ["blocks"]],
  [".list { .a { top: 0; };\n.list-item { top: 0; } }", []],
  ["ul { li { top: 0; };\nul { top: 0; } }", []],
])("a semicolon drops a rule only outside another: %s", async (sheet, expected) => {
  expect(await verdictsOf("styles:invalid-selector")({ "a.css": sheet })).toEqual(expected);
});

it("a Sass variable may be for a library that was not read", async () => {
  const files = (more) => ({
    "package.json": '{ "dependencies": { "bootstrap": "5" } }',
    "a.scss": `$link-color: #0b5fd0;\n$ink: #1c2430;\n${more}\n.a { color: $ink; }`,
  });
  const unused = verdictsOf("tokens:unused");
  expect(await unused(files(""))).toEqual(["advice"]);
  expect(await unused(files('@import "bootstrap/scss/bootstrap";'))).toEqual([]);
});

it("`hidden` beside `flex` is for a script to take away, where no framework renders it", async () => {
  const cancelled = verdictsOf("styles:cancelled-class");
  expect(await cancelled({ ...themedApp(), "a.html": '<p class="hidden flex">Fares</p>' })).toEqual([]);
  expect(await cancelled({ ...themedApp(), ...component('<p className="hidden flex" />') })).toEqual(["advice"]);
});

it("a utility with a word before it is no slip", async () => {
  const dead = (name) => verdictsOf("styles:dead-class")({ ...themedApp(), ...component(`<p className="${name}" />`) });
  expect([await dead("d-table-cell"), await dead("tabel-cell")]).toEqual([[], ["blocks"]]);
});

it.each([
  ["dark-text-white", ["blocks"]],
  ["hover-bg-red-500", ["blocks"]],
  ["focus-ring", []],
  ["active-list-item", []],
  ["dark-harbour-view", []],
])("a hyphen for a variant's colon: %s gives %j", async (name, expected) => {
  const files = { ...themedApp(), ...component(`<p className="${name}" />`) };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual(expected);
});

it.each([
  ["", "ui-open:flex", []],
  ["", "menu-open:flex", ["blocks"]],
  ['({ prefix: "menu" })', "menu-open:flex", []],
])("a known plugin%s with %s gives %j", async (options, name, expected) => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "^3.4.0", "@headlessui/tailwindcss": "0.2" } }',
    "tailwind.config.js": `module.exports = { plugins: [require("@headlessui/tailwindcss")${options}] };`,
    "app.css": "@tailwind utilities;",
    ...component(`<p className="${name}" />`),
  };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual(expected);
});

it.each([
  ["webpack.config.ts", ["blocks"]],
  ["main.ts", []],
])("what %s imports for its effect leaves an undefined variable as %j", async (path, expected) => {
  const files = {
    "package.json": '{ "devDependencies": { "harbour-server": "1" } }',
    [path]: 'import "harbour-server";',
    "a.css": ".a { color: var(--missing); }",
  };
  expect(await verdictsOf("tokens:undefined-variable")(files)).toEqual(expected);
});

it("a hover colour in a shared rule may count on an unread library's ground", async () => {
  const files = (library) => ({
    "package.json": '{ "dependencies": { "harbour-kit": "1" } }',
    "a.css": `${library}\n.bar { background: #111; color: #eee; }\n.go:hover { color: #222; }`,
    ...component('<nav className="bar"><span className="go">Fares</span></nav>'),
  });
  expect([await contrast(files("")), await contrast(files('@import "harbour-kit/kit.css";'))]).toEqual([
    ["blocks"],
    [],
  ]);
});

it("a variant whose ground is the base's text colour is no attempt to hide the text", async () => {
  const button = (classes) => ({ ...themedApp(), ...component(`<button className={${classes}}><b>Pay</b></button>`) });
  expect(await contrast(button('clsx("text-white", props.isPlain && "bg-white")'))).toEqual(["blocks"]);
  expect(await contrast(button('"text-white bg-white"'))).toEqual(["advice"]);
});
