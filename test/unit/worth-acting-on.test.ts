import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const [contrast, focus, rawValue, tiny, dropped] = [
  "a11y:declared-contrast",
  "a11y:focus-indication",
  "tokens:raw-value",
  "a11y:tiny-text",
  "styles:dropped-declaration",
].map(verdictsOf);
const times = (count, write) => Array.from({ length: count }, (_, at) => write(at));

/** An app whose main script imports twelve views. */
const app = (more) => ({
  "package.json": '{ "private": true }',
  "main.jsx": times(12, (at) => `import Part${at} from "./parts/Part${at}";`).join("\n"),
  ...Object.fromEntries(times(12, (at) => [`parts/Part${at}.jsx`, "export default () => <hr />;"])),
  ...more,
});

describe("tokens on offer", () => {
  const scale = ":root { --radius-md: 6px; }";

  it("leaves a length alone where most of its kind are written out", async () => {
    const rules = (count, value) => times(count, (at) => `.a${at} { border-radius: ${value}; }`).join("\n");
    const [literal, adopted] = [rules(20, "6px"), rules(20, "var(--radius-md)")];
    expect(await rawValue({ "a.css": scale + literal })).toEqual([]);
    expect(await rawValue({ "a.css": scale + literal, "b.css": adopted })).toHaveLength(20);
    expect(
      findingsOf(await judge({ "a.css": scale + literal }, { rules: ["strict"] }), "tokens:raw-value"),
    ).toHaveLength(20);
  });

  it("offers a grey that is named for a state only in that state", async () => {
    const css = (selector) => ({ "a.css": `:root { --border-hover: #dddddd; }\n${selector} { border-color: #ddd; }` });
    expect(await rawValue(css(".card"))).toEqual([]);
    expect(await rawValue(css(".card:hover"))).toEqual(["blocks"]);
  });

  it("offers nothing from a stylesheet that an app neither loads nor reads", async () => {
    const files = app({ "spare.css": ":root { --sea: #0b5fd0; }", "a.css": "hr { color: #0b5fd0; }" });
    expect(await rawValue(files)).toEqual([]);
    expect(await rawValue({ ...files, "b.css": "b { color: var(--sea); }" })).toEqual(["blocks"]);
  });

  it("takes nothing from a built site that was copied in", async () => {
    const files = {
      "public/old/index.html": '<!doctype html><link rel="stylesheet" href="./_next/static/a.css"><body><p>Fares</p>',
      "public/old/_next/static/a.css": "/* @generated */ :root { --sea: #0b5fd0; }",
      "a.css": ".a { color: var(--sea); } .b { color: #0b5fd0; }",
    };
    expect(await rawValue(files)).toEqual([]);
    expect(await rawValue({ ...files, "built/a.css": files["public/old/_next/static/a.css"] })).toHaveLength(1);
  });

  it("offers nothing from another app of the same package", async () => {
    const page = "<!doctype html><body><app-root></app-root></body>";
    const files = {
      "web/index.html": page,
      "web/a.css": ":root { --sea: #0b5fd0; }",
      "phone/a.css": "a { color: #0b5fd0; }",
    };
    expect(await rawValue(files)).toHaveLength(1);
    expect(await rawValue({ ...files, "phone/index.html": page })).toEqual([]);
  });

  it("takes a file of mostly unused tokens for a catalogue", async () => {
    const names = "ash birch cedar elm fir hazel larch maple oak pine rowan yew".split(" ");
    const sheet = (used) => ({
      "a.css": `:root { ${names.map((name) => `--${name}: 1;`).join(" ")} }
${names
  .slice(0, used)
  .map((name) => `.${name} { order: var(--${name}); }`)
  .join("\n")}`,
    });
    expect(await verdictsOf("tokens:unused")(sheet(1))).toEqual([]);
    expect(await verdictsOf("tokens:unused")(sheet(9))).toHaveLength(3);
  });
});

describe("small text", () => {
  it.each([
    ["<p style={{ fontSize: 5 }}>Return fare</p>", ["advice"]],
    ["<svg><g style={{ fontSize: 5 }}><text>Return fare</text></g></svg>", []],
    ["<Axis style={{ labels: { fontSize: 5 } }} />", []],
  ])("%s is %j", async (markup, verdicts) => {
    expect(await tiny(component(markup))).toEqual(verdicts);
  });

  it("counts only running text at a size that the project writes everywhere", async () => {
    const css = (count) => ({
      "a.css": `${times(count, (at) => `.a${at} { font-size: 10px; }`).join("\n")} p { font-size: 10px; }`,
    });
    expect(await tiny(css(2))).toHaveLength(3);
    expect(await tiny(css(10))).toHaveLength(1);
  });
});

it("leaves the standard twin of a vendor's property, and a component's own `style`", async () => {
  expect(await dropped({ "a.css": "img { user-drag: none; }" })).toEqual(["advice"]);
  expect(await dropped({ "a.css": "img { -webkit-user-drag: none; user-drag: none; }" })).toEqual([]);
  expect(await dropped({ "A.svelte": '<Field style="wide px-1 focus:outline-none" />' })).toEqual([]);
  expect(await dropped({ "A.svelte": '<Field style="colr: red" />' })).toEqual(["blocks"]);
});

describe("focus", () => {
  it("knows that a link with no address takes none", async () => {
    expect(await focus({ "a.css": "a:not([href]):focus { outline: 0; }" })).toEqual([]);
  });

  it("speaks of a removal beside another sign of focus in a change, and not in an audit", async () => {
    const base = { "a.css": ".pick.is-focused { box-shadow: 0 0 0 2px; }" };
    const head = { "a.css": `${base["a.css"]}\n.pick__button { outline: 0; }` };
    const statuses = async (report) =>
      findingsOf(await report, "a11y:focus-indication").map(({ status, blocking }) => [status, blocking]);
    expect(await focus(head)).toEqual([]);
    expect(await statuses(compare(base, head))).toEqual([["new", false]]);
  });

  it("blocks a removal in a component that a change adds before anything imports it", async () => {
    const fresh = { "parts/Fresh.jsx": 'export default () => <button style={{ outline: "none" }}>Pay</button>;' };
    expect(findingsOf(await compare(app(), fresh), "a11y:focus-indication").map(({ blocking }) => blocking)).toEqual([
      true,
    ]);
  });

  it("counts what a mixin puts under a focus state", async () => {
    const scss = (mixin) => ({ "a.scss": `button { outline: none; @include ${mixin} { color: red; } }` });
    expect(await focus(scss("on-focus"))).toEqual([]);
    expect(await focus(scss("on-hover"))).not.toEqual([]);
  });

  it.each([
    [{ "a.css": "button { all: unset; }" }, "add `button:focus-visible { outline: 2px solid }`"],
    [component('<button style={{ outline: "none" }}>Pay</button>'), "take `outline` out of the element's own style"],
    [
      { ...themedApp(), ...component('<button className="outline-none focus-visible:outline-2">Pay</button>') },
      "add `focus-visible:outline-solid`",
    ],
  ])("gives a remedy that works there: %#", async (files, remedy) => {
    expect(findingsOf(await judge(files), "a11y:focus-indication").map((each) => each.remedy)).toEqual([remedy]);
  });
});

describe("contrast", () => {
  const themed = (markup) => ({ ...themedApp(), ...component(markup) });
  const remedies = async (files) =>
    findingsOf(await judge(files), "a11y:declared-contrast").map(({ remedy }) => remedy);

  it("reports a pair once, however many of its classes restate it", async () => {
    const classes = "bg-orange-500 text-white hover:bg-orange-500 dark:bg-orange-500";
    expect(await contrast(themed(`<button className="${classes}">Pay</button>`))).toEqual(["blocks"]);
  });

  it("asks 3:1 of a control that holds only a drawing in a wrapper", async () => {
    const button = (content) => themed(`<button className="bg-orange-600 text-white"><i>${content}</i></button>`);
    expect(await contrast(button("<Check />"))).toEqual([]);
    expect(await contrast(button("Pay"))).toEqual(["blocks"]);
  });

  it("is only advice in a file that nothing imports, where imports load the rest", async () => {
    const faint = 'export default () => <p style={{ color: "#ccc", background: "#fff" }}>Fares</p>;';
    expect(await contrast(app({ "parts/Spare.jsx": faint }))).toEqual(["advice"]);
    expect(await contrast(app({ "parts/Part1.jsx": faint }))).toEqual(["blocks"]);
    expect(
      await contrast(app({ "screens/Spare.jsx": faint, "screens/Home.jsx": "export default () => <hr />;" })),
    ).toEqual(["blocks"]);
  });

  it("blocks unreadable text in a component that a change adds, and not in one that it moves", async () => {
    const faint = 'export default () => <p style={{ color: "#ccc", background: "#fff" }}>Fares</p>;';
    const blocking = async (report) => findingsOf(await report, "a11y:declared-contrast").map((each) => each.blocking);
    expect(await blocking(compare(app(), { "parts/Spare.jsx": faint }))).toEqual([true]);
    const moved = { "parts/Spare.jsx": null, "parts/Extra.jsx": faint };
    expect(await blocking(compare(app({ "parts/Spare.jsx": faint }), moved))).toEqual([false]);
  });

  it("names one fault of a file that nothing imports", async () => {
    const faint = (color) => `<p style={{ color: "${color}", background: "#fff" }}>Fares</p>`;
    const spare = `export default () => <>${faint("#ccc")}${faint("#ddd")}${faint("#888")}</>;`;
    expect(await contrast(app({ "parts/Spare.jsx": spare }))).toEqual(["advice"]);
  });

  it.each([
    ["bg-black/70 text-black", ["blocks"]],
    ["bg-black/70 text-white", []],
  ])("needs no ground under a translucent %s: %j", async (classes, verdicts) => {
    expect(await contrast(themed(`<b className="absolute ${classes}">Fare</b>`))).toEqual(verdicts);
  });

  it.each([
    ['<path fill="#161614" />', ["advice"]],
    ['<g stroke="#161614" fill="none"><path /></g><defs><rect fill="#fff" /></defs>', ["advice"]],
    ['<path fill="currentColor" />', []],
    ['<path fill="#161614" /><path fill="#fff" />', []],
    ['<path fill="#161614" className="dark:fill-white" />', []],
  ])("judges a drawing of one colour as an icon: %s", async (shapes, verdicts) => {
    expect(await contrast(themed(`<p className="bg-paper"><svg>${shapes}</svg></p>`))).toEqual(verdicts);
  });

  it.each([
    '<a className="dark:invert"><svg><path fill="#000" /></svg></a>',
    '<b className="dark:hidden"><svg><path fill="#000" /></svg></b>',
    '<b className="text-black dark:hidden">Fare</b>',
    '{props.isDark ? <Pale /> : <svg><path fill="#000" /></svg>}',
    '<svg preserveAspectRatio="none"><path fill="#fdfcfa" /></svg>',
  ])("leaves what a theme hides or turns round, and a divider: %s", async (markup) => {
    expect(await contrast(themed(`<p className="bg-paper">${markup}</p>`))).toEqual([]);
  });

  it.each([
    ['props.variant === "dark"', ["blocks"]],
    ['props.theme === "dark"', []],
  ])("takes %s for a test of the scheme or not: %j", async (test, verdicts) => {
    const markup = `<p className="bg-paper"><b className={${test} ? "text-white" : "text-ink"}>Fare</b></p>`;
    expect(await contrast(themed(markup))).toEqual(verdicts);
  });

  it.each([
    {
      "app/shop/page.jsx": "FAINT",
      "app/shop/A.jsx": "export default () => <hr />;",
      "b.js": 'import "./app/shop/A";',
    },
    { "parts/Spare.jsx": "FAINT", "b.js": 'import.meta.glob("./parts/*.jsx");' },
  ])("knows the components that a router or a glob loads: %#", async (files) => {
    const faint = 'export default () => <p style={{ color: "#ccc", background: "#fff" }}>Fares</p>;';
    const written = Object.entries(files).map(([path, text]) => [path, text.replace("FAINT", faint)]);
    expect(await contrast(app(Object.fromEntries(written)))).toEqual(["blocks"]);
  });

  it.each([
    ["data-[state=on]:bg-black data-[state=off]:bg-stone-700", []],
    ["data-[state=on]:bg-black", ["blocks"]],
  ])("judges white text with %s at rest only if it may have no state: %j", async (classes, verdicts) => {
    expect(await contrast(themed(`<p className="bg-white"><b className="text-white ${classes}">Fare</b></p>`))).toEqual(
      verdicts,
    );
  });

  it("advises on markup that a script puts on a fixed ground", async () => {
    const markup = '<div className="bg-stone-900"><div dangerouslySetInnerHTML={props.log} /></div>';
    expect(await contrast(themed(markup))).toEqual(["advice"]);
  });

  it("puts an app on the ground of the element that it is mounted in", async () => {
    const files = (ground) => ({
      ...themedApp(),
      "index.html": '<!doctype html><body><div id="root"></div></body>',
      "root.css": `#root { background: ${ground}; }`,
      ...component('<p className="text-stone-900">Fare</p>'),
    });
    expect(await contrast(files("var(--paper)"))).toHaveLength(1);
    expect(await contrast(files("#fff"))).toEqual([]);
  });

  it.each([
    ["!props.isValid", []],
    ["props.isBusy || !props.isValid", []],
    ["props.isValid", ["blocks"]],
  ])("exempts the arm for a control that is disabled by %s: %j", async (reason, verdicts) => {
    const classes = 'props.isValid ? "bg-black text-white" : "bg-stone-300 text-white"';
    expect(await contrast(themed(`<button disabled={${reason}} className={${classes}}>Pay</button>`))).toEqual(
      verdicts,
    );
  });

  it.each([
    ['<b className="text-stone-800">Fare</b>', ["blocks"]],
    ['<b className="text-stone-800">{props.on || "Fare"}</b>', []],
    ['<b className="text-stone-800" hidden={props.on}>Fare</b>', []],
    ['{props.isCheap && <b className="text-stone-800">Fare</b>}', []],
  ])("pairs %s with an arm of its parent's ground: %j", async (child, verdicts) => {
    expect(await contrast(themed(`<p className={props.on ? "bg-stone-900" : "bg-white"}>${child}</p>`))).toEqual(
      verdicts,
    );
  });

  it.each([
    ['<b class="text-stone-800">Fare</b>', ["blocks"]],
    ['<b v-if="isCheap" class="text-stone-800">Fare</b>', []],
  ])("does so for %s in a template: %j", async (child, verdicts) => {
    const template = `<template><main><p :class="on ? 'bg-stone-900' : 'bg-white'">${child}</p></main></template>`;
    expect(await contrast({ ...themedApp(), "Fare.vue": template })).toEqual(verdicts);
  });

  it("takes a script's own test for the scheme to follow the theme", async () => {
    const markup = '<p className={props.isDark ? "bg-stone-900" : "bg-white"}><b className="text-ink">Fare</b></p>';
    expect(await contrast(themed(markup))).toEqual([]);
  });

  it("takes a few dark classes among many views for no dark page", async () => {
    const views = (count, markup) =>
      Object.fromEntries(times(count, (at) => [`${markup.length}/V${at}.jsx`, `export default () => ${markup};`]));
    const files = {
      "package.json": themedApp()["package.json"],
      "app.css": '@import "tailwindcss";',
      ...views(3, '<hr className="dark:border-white" />'),
      ...component('<p className="bg-white">Fare</p>'),
    };
    expect(await contrast(files)).toEqual(["advice"]);
    expect(await contrast({ ...files, ...views(80, "<hr />") })).toEqual([]);
  });

  it("takes the transparency off a colour that follows the theme", async () => {
    expect(await remedies(themed('<p className="bg-paper text-ink/30">Fare</p>'))).toEqual([
      "write `text-ink`, or choose another pair that reaches 4.5:1",
    ]);
  });

  it("changes the text, and not a ground that other text stands on", async () => {
    const page = '<!doctype html><body style="background:#d73f3f"><p style="color:#8a1010">Fare</p>';
    expect(await remedies({ "a.html": page })).toEqual([expect.stringMatching(/^make the text `#/)]);
  });
});

describe("an audit", () => {
  const small = "export default () => <p style={{ fontSize: 9 }}>Return fare</p>;";

  it("gives no advice on a component that only unused ones import", async () => {
    const user = 'import Small from "./Small"; export default () => <Small />;';
    expect(await tiny(app({ "parts/Small.jsx": small, "parts/Part1.jsx": user }))).toEqual(["advice"]);
    expect(await tiny(app({ "parts/Small.jsx": small, "parts/Spare.jsx": user }))).toEqual([]);
  });

  it.each([
    ["a tag", "export default () => <Small />;", ["advice"]],
    ["a value", "export default { cell: Small };", ["advice"]],
    ["another name", "export { Small as Note };", ["advice"]],
    [
      "a module that is taken whole",
      'import * as parts from "./Small"; export default (kind) => parts[kind];',
      ["advice"],
    ],
    ["a list of exports", "export { Small };", []],
    ["a type", "export type Props = ComponentProps<typeof Small>;", []],
    ["the tag of an unused component", "export const Spare = () => <Small />;", []],
  ])("looks at a component that only %s names", async (_, user, expected) => {
    const files = { "parts/Small.tsx": small.replace("default", "const Small ="), "parts/Part1.jsx": "" };
    const more = {
      "parts/Part1.jsx": 'import "./user";',
      "parts/user.tsx": `import { Small } from "./Small";\n${user}`,
    };
    expect(await tiny(app({ ...files, ...more }))).toEqual(expected);
  });

  it.each([
    ["a component that is shown", "Part1", ["blocks"]],
    ["a component that nothing imports", "Spare", []],
  ])("on an undefined variable in %s gives %j", async (_, name, expected) => {
    const part = 'export default () => <p style={{ color: "var(--inc)" }}>Fare</p>;';
    const files = app({ [`parts/${name}.jsx`]: part, "a.css": ":root { --ink: #111; }" });
    expect(await verdictsOf("tokens:undefined-variable")(files)).toEqual(expected);
  });

  it.each([
    ["a class that is read", ".fare", ["blocks"]],
    ["a class that nothing reads", ".toll", []],
    ["a library's class inside one that is read", ".fare :global(.toll)", ["blocks"]],
  ])("on invalid CSS in a module, under %s, gives %j", async (_, selector, expected) => {
    const part = 'import styles from "./a.module.css"; export default () => <p className={styles.fare} />;';
    const sheet = `.fare { top: 0; } ${selector} { margin: 4; }`;
    expect(await dropped(app({ "parts/Part1.jsx": part, "parts/a.module.css": sheet }))).toEqual(expected);
  });

  it("takes a library's component for no use of the app's own by that name", async () => {
    const files = (from) => ({
      "package.json": '{ "private": true, "dependencies": { "panels": "1" } }',
      "parts/index.js": 'export * from "./Small";',
      "parts/Small.jsx": small.replace("default", "const Small ="),
      "parts/Part1.jsx": `import "."; import { Small } from "${from}"; export default () => <Small />;`,
    });
    expect(await tiny(app(files("panels")))).toEqual([]);
    expect(await tiny(app(files("~/unmapped")))).toEqual(["advice"]);
  });

  it.each([
    ["a module declares", "@NgModule({ declarations: [NoteView], exports: [NoteView] }) class Kit {}", []],
    ["a route shows", 'export const routes = [{ path: "", component: NoteView }];', ["advice"]],
    ["a template shows", '@Component({ template: "<app-note />" }) class Shell {}', ["advice"]],
  ])("looks at an Angular component that only %s", async (_, user, expected) => {
    const core = 'import { Component, NgModule } from "@angular/core";';
    const files = {
      "note.ts": `${core}\n@Component({ selector: "app-note", templateUrl: "./note.html", styleUrl: "./note.css" }) export class NoteView {}`,
      "parts/Part1.jsx": 'import "../user";',
      "note.html": "<p>Return fare</p>",
      "note.css": "p { font-size: 9px }",
      "user.ts": `${core}\nimport { NoteView } from "./note";\n${user}`,
    };
    expect(await tiny(app(files))).toEqual(expected);
  });

  it("keeps a comment from going stale that excuses such advice", async () => {
    const { findings, exceptions } = await judge(
      app({ "parts/Spare.jsx": `// design-check-ignore a11y:tiny-text -- a footnote\n${small}` }),
    );
    expect([findings.length, exceptions.length]).toEqual([0, 1]);
  });

  it("says all under a rule that a team raised", async () => {
    const config = 'overrides:\n  - { files: parts/, rules: { "a11y:tiny-text": { severity: 4 } } }';
    expect(await tiny(app({ "parts/Spare.jsx": small, "design-check.yml": config }))).toEqual(["blocks"]);
  });

  it.each([
    ["styles.terms", ["advice"]],
    ["styles.other", []],
    ["styles[props.look]", ["advice"]],
  ])("advises on a module's class where its importer reads %s: %j", async (key, verdicts) => {
    const files = {
      "parts/a.module.css": ".terms { font-size: 9px; } .other { top: 0; }",
      "parts/Part1.jsx": `import styles from "./a.module.css"; export default (props) => <p className={${key}}>Return fare</p>;`,
    };
    expect(await tiny(app(files))).toEqual(verdicts);
  });

  it("leaves the palette to a project that takes most of its colours from it", async () => {
    const sheet = `${themedApp()["app.css"]} :root { --soft: #79716b; } .dark { --soft: #a6a09b; } @theme inline { --color-soft: var(--soft); }`;
    const files = (count) => ({
      ...themedApp(),
      "app.css": sheet,
      ...component(`<>${'<p className="text-stone-500">Fare</p>'.repeat(count)}</>`),
    });
    expect(await rawValue(files(2))).toHaveLength(2);
    expect(await rawValue(files(20))).toEqual([]);
  });
});

it("ends a styled declaration at the semicolon that its value brings", async () => {
  const files = (line) => ({
    "Bar.js": `import styled from "styled-components";\nconst LINE = "${line}";\nexport const Bar = styled.div\`border-top: \${LINE};\`;`,
  });
  expect([await dropped(files("1px solid #ddd;")), await dropped(files("1px soild #ddd;"))]).toEqual([[], ["blocks"]]);
});

it("takes single braces in a class or a style for an expression", async () => {
  const view = (unit) => ({ "menu.html": `<div style="top: {top}px; left: 4${unit}"></div>` });
  expect([await dropped(view("px")), await dropped(view(""))]).toEqual([[], ["blocks"]]);
});

it("takes no class that styles a component for a theme, whatever it is called", async () => {
  const css = `:root { --ink: #777 } p { color: var(--ink); background: #888 }
.shimmer-light-mode { --start: #eee; animation: none } .shimmer-dark-mode { --start: #111; animation: none }`;
  const found = findingsOf(await judge({ "a.css": css }), "a11y:declared-contrast");
  expect(found.map(({ violation }) => violation.includes("theme"))).toEqual([false]);
});

it("lists no length in an audit of a package that writes out a hundred, and still advises on a new one", async () => {
  const rule = "tokens:arbitrary-utility";
  const view = (count) => ({ ...themedApp(), ...component(`<>${'<p className="mt-[16px]" />'.repeat(count)}</>`) });
  expect(findingsOf(await judge(view(3)), rule)).toHaveLength(3);
  expect(findingsOf(await judge(view(100)), rule)).toEqual([]);
  const added = { ...view(100), "New.tsx": 'export const New = () => <p className="pb-[20px]" />;' };
  const { findings } = await compare(view(100), added);
  expect(findings.filter(({ status }) => status === "new").map(({ path }) => path)).toEqual(["New.tsx"]);
});

it("only advises on a mixin that reads what another app defines", async () => {
  const files = (rule) => ({
    "docs/package.json": "{}",
    "docs/a.scss": `:root { --sea: #00f } ${rule} { outline-color: var(--ring) }`,
    "app/package.json": "{}",
    "app/a.css": ":root { --ring: #00f }",
  });
  const verdicts = verdictsOf("tokens:undefined-variable");
  expect([await verdicts(files("@mixin ring")), await verdicts(files(".ring"))]).toEqual([["advice"], ["blocks"]]);
});

it("lets a theme's mixin read a variable that only it defines", async () => {
  const sheet = `@mixin day { --sea: #036; --pale: #def; --link: var(--pale); }
@mixin night { --sea: #9cf; --link: var(--sea); }
:root.light { @include day; } :root.dark { @include night; } a { color: var(--link); }`;
  expect(await verdictsOf("tokens:undefined-variable")({ "a.scss": sheet })).toEqual([]);
});

it("lets a recipe's compound variant replace the classes of its plain ones", async () => {
  const recipe = `export const pill = cva("px-2", {
variants: { tone: { sea: "bg-sky-100 text-sky-900" }, look: { solid: "" } },
compoundVariants: [{ tone: "sea", look: "solid", class: "bg-blue-800 text-neutral-50" }] });`;
  expect(await verdictsOf("a11y:declared-contrast")({ ...themedApp(), "pill.ts": recipe })).toEqual([]);
});

it("blocks no inherited colour under a rule whose file colours the text inside", async () => {
  const sheet = ".key { color: #555 } .user .key { background: #cb20e5 }";
  const contrast = verdictsOf("a11y:declared-contrast");
  expect(await contrast({ "a.css": sheet })).toEqual(["blocks"]);
  expect(await contrast({ "a.css": `${sheet} .user .key .label { color: #fff }` })).toEqual([]);
});

it.each([
  ['color: "##344054"', ["blocks"]],
  ['borderColor: "none"', ["blocks"]],
  ['color: "primary.main", background: "none", borderColor: "#345", width: 1', []],
])("judges of a library's style object only what no theme could have: %s", async (style, expected) => {
  const view = `import { Box } from "@mui/material"; export default () => <Box sx={{ ${style} }} />;`;
  expect(await verdictsOf("styles:dropped-declaration")({ "View.tsx": view })).toEqual(expected);
});

it.each([
  ["a colour that is almost a token's", "caret-color: #0b5fd1"],
  ["a white ground that a token would turn dark", "color: var(--color-text); background: #fff"],
])("%s is advice in a change, and is left out of an audit", async (_, declarations) => {
  const tokens = {
    "tokens.css": `:root { --color-accent: #0b5fd0; --color-text: #111; --color-background: #fff; }
.dark { --color-text: #eee; --color-background: #111; }
a { color: var(--color-accent); background: var(--color-background); }`,
  };
  const sheet = { "sheet.css": `.sheet { ${declarations}; }` };
  expect(findingsOf(await compare(tokens, sheet), "tokens:raw-value")).toMatchObject([{ blocking: false }]);
  expect(findingsOf(await judge({ ...tokens, ...sheet }), "tokens:raw-value")).toEqual([]);
});

it("pairs no arms of two conditions that test one name", async () => {
  const banner = (test) => `<main className="bg-stone-900"><div className={${test} ? "bg-stone-50" : ""}>
    <p className={props.tinted ? "bg-white/20 text-white" : ""}>Fare</p></div></main>`;
  const said = (test) => verdictsOf("a11y:declared-contrast")({ ...themedApp(), ...component(banner(test)) });
  expect(await said("!props.tinted || props.editing")).toEqual([]);
  expect(await said("!props.wide || props.editing")).toEqual(["blocks"]);
});

it.each([
  ["a.twig", '{% with side = 1 %}{% include "menu.twig" %}{% endwith %}', []],
  ["a.html.erb", '<%= render "menu" %>', []],
  ["a.blade.php", "@include('menu')", []],
  ["a.twig", '{% trans "Fares" %}', ["blocks"]],
  ["a.html.erb", "<%= rendered_fare %>", ["blocks"]],
])("in %s, %s gives %j, since markup that is brought in is not known to be text", async (path, inside, expected) => {
  const page = `<div style="color: #eee"><nav style="background: #fff">${inside}</nav></div>`;
  expect(await verdictsOf("a11y:declared-contrast")({ [path]: page })).toEqual(expected);
});

it.each([
  ["{children}", []],
  ["{children} Fares", ["blocks"]],
])("an audit of an app has, for a pair above 3:1 around %s, %j", async (inside, expected) => {
  const views = Array.from({ length: 10 }, (_, at) => [`pages/p${at}.tsx`, "export default () => <hr />;"]);
  const files = {
    ...themedApp(),
    ...Object.fromEntries(views),
    "pages/mark.tsx": `export default ({ children }) => <span className="bg-blue-500 text-white">${inside}</span>;`,
  };
  expect(await verdictsOf("a11y:declared-contrast")(files)).toEqual(expected);
});

describe("a pair that no page shows", () => {
  const faint = 'export default () => <p style={{ color: "#ccc", background: "#fff" }}>Fares</p>;';

  it("is in a folder of components of which few are used", async () => {
    const kit = Object.fromEntries(times(3, (at) => [`kit/Kit${at}.jsx`, "export default () => <hr />;"]));
    const user = { "parts/Part1.jsx": 'import Kit from "../kit/Kit0"; export default () => <Kit />;' };
    expect(await contrast(app({ ...kit, ...user, "kit/Spare.jsx": faint }))).toEqual(["advice"]);
    expect(await contrast(app({ ...kit, "kit/Spare.jsx": faint }))).toEqual(["blocks"]);
  });

  it("is in a component that only the docs name", async () => {
    expect(await contrast(app({ "parts/Spare.jsx": faint, "notes.md": "See `parts/Spare.jsx`." }))).toEqual(["advice"]);
  });

  it("is dimmed in an arm that its text need not be in", async () => {
    const text = '{!props.off && <p className="text-stone-400">Fare</p>}';
    const markup = `<main className="bg-white"><div className={props.off ? "opacity-60" : ""}>${text}</div></main>`;
    expect(findingsOf(await judge({ ...themedApp(), ...component(markup) }), "a11y:declared-contrast")).toMatchObject([
      { blocking: true, violation: expect.stringContaining("`#a6a09b` on `#ffffff`") },
    ]);
  });
});

describe("a ground for the pointer", () => {
  const found = async (markup) =>
    findingsOf(await judge({ ...themedApp(), ...component(markup) }), "a11y:declared-contrast");

  it("is not blamed for text that fails at rest too", async () => {
    const button = '<button className="bg-white text-emerald-500 hover:bg-stone-50">Copy</button>';
    expect(await found(button)).toMatchObject([{ remedy: expect.stringContaining("text-emerald-700") }]);
  });

  it("is new where it makes old debt worse", async () => {
    const button = (fill) => component(`<button className="bg-green-500 text-white hover:${fill}">Pay</button>`);
    const { gate } = await compare({ ...themedApp(), ...button("bg-green-800") }, button("bg-green-50"));
    expect(gate.passed).toBe(false);
  });

  it("is never mended with the colour that lies under it", async () => {
    const menu =
      '<div className="bg-zinc-800"><button className="text-sm text-blue-400 hover:bg-zinc-700">Grid</button></div>';
    const [{ remedy }] = await found(menu);
    expect(remedy).not.toContain("bg-zinc-800");
  });
});

describe("what is not there to be read", () => {
  const found = (markup) => contrast({ ...themedApp(), ...component(markup) });
  const [OFF, ON] = ['"bg-stone-300 text-white"', '"bg-black text-white"'];

  it.each([
    [`props.isReady && !props.isBusy ? ${ON} : ${OFF}`, []],
    [`!props.isReady || props.isBusy ? ${OFF} : ${ON}`, []],
    [`props.isReady && props.isCheap ? ${ON} : ${OFF}`, ["blocks"]],
  ])("is the arm that each of its causes disables: %s", async (classes, verdicts) => {
    const button = `<button disabled={!props.isReady || props.isBusy} className={${classes}}>Pay</button>`;
    expect(await found(button)).toEqual(verdicts);
  });

  it.each([
    ['<span className="text-amber-500">{props.kind.iconSvg}</span>', []],
    ['<i className="material-icons text-amber-500">check_circle</i>', []],
    ['<i className="text-amber-500">check_circle</i>', ["blocks"]],
  ])("is an icon: %s", async (inner, verdicts) => {
    expect(await found(`<main className="bg-white">${inner}</main>`)).toEqual(verdicts);
  });
});

describe("a starter's dark theme, beside a script that", () => {
  const files = (script) =>
    app({
      ...themedApp(),
      "index.html": '<!doctype html><html><body><div id="root"></div><script type="module" src="/main.jsx"></script>',
      "parts/Part1.jsx": `import "../app.css";\n${script}\nexport default () => <p className="bg-white text-ink">Fare</p>;`,
    });

  it.each([
    'const root = document.documentElement; root.style.setProperty("--slide-theme", "red");',
    'slide.setAttribute("data-theme", theme);',
    'if (theme) note.classList.add("is-empty");',
    'import { SlideTheme } from "./Part2"; const slide = <hr className={`slide-theme ${size}`} />;',
  ])("cannot put its class on, is not judged: %s", async (script) => {
    expect(await contrast(files(script))).toEqual([]);
  });

  it.each([
    'const root = document.documentElement; root.classList.toggle("dark");',
    "const root = document.documentElement; applyTheme(root);",
    'const { classList } = document.documentElement; classList.toggle("dark");',
    "page.classList.add(theme);",
    "const shell = <hr className={theme} />;",
    'import { ThemeToggle } from "harbour-kit";',
  ])("may put its class on, is judged: %s", async (script) => {
    expect(await contrast(files(script))).toEqual(["blocks"]);
  });
});

it("a theme is judged though a picker shows a sample of it", async () => {
  const css = `:root { --ink: #111; --paper: #fff; } p { color: var(--ink); background: var(--paper); }
body.ocean { --ink: #eee; } .picker .ocean { --ink: #024; }`;
  expect(await contrast({ "a.css": css })).toEqual(["blocks"]);
});

it("a style of Astro's that is left inline is for the whole page", async () => {
  const files = (mark) => ({
    "Colors.astro": `<style ${mark}>.note { background: #111; }</style>`,
    "Note.astro": '<p class="note" style="color: #222">Fare</p>',
  });
  expect([await contrast(files("is:inline")), await contrast(files(""))]).toEqual([["blocks"], []]);
});

it("a route of the same name does not keep a component in use", async () => {
  const faint = 'export default () => <p style={{ color: "#ccc", background: "#fff" }}>Fares</p>;';
  expect(await contrast(app({ "parts/Contact.jsx": faint, "links.js": 'go("/contact");' }))).toEqual(["advice"]);
});

it("text that every arm dims too far blocks", async () => {
  const text = '<p className={props.on ? "text-black opacity-20" : "text-black opacity-10"}>Fare</p>';
  expect(await contrast({ ...themedApp(), ...component(`<main className="bg-white">${text}</main>`) })).toContain(
    "blocks",
  );
});

it.each([
  ["fieldDisabled", []],
  ["disabled", []],
  ["field", ["`looks.field` puts"]],
])("a table's classes are named for their key: %s", async (key, said) => {
  const files = { ...themedApp(), "looks.ts": `export const looks = { ${key}: "bg-stone-100 text-stone-400" };` };
  expect(findingsOf(await judge(files), "a11y:declared-contrast").map(({ violation }) => violation)).toEqual(
    said.map((each) => expect.stringContaining(each)),
  );
});

it.each([
  ['{ className: "text-black" }', []],
  ['{ className: "border" }', ["blocks"]],
  ['{ role: "tooltip" }', ["blocks"]],
])("a getter of props that is given %s may colour the text", async (given, verdicts) => {
  const tip = `<div className="p-2" {...getTipProps(${given})}><p className="bg-white">Fare</p></div>`;
  const files = { ...themedApp(), ...component(`<main className="text-sky-300">${tip}</main>`) };
  expect((await contrast(files)).filter((each) => each === "blocks")).toEqual(verdicts);
});

it("a rule for every such tag is not blamed for one ground", async () => {
  const files = {
    "index.html": '<!doctype html><link rel="stylesheet" href="a.css"><body><p class="tag"><span>Fare</span></p>',
    "a.css": "body { background: #002030; }\nspan { color: #eeeeee; }\n.tag { background: #97d4c8; }",
  };
  expect(findingsOf(await judge(files), "a11y:declared-contrast")).toMatchObject([{ line: 3, blocking: true }]);
  const pale = { ...files, "a.css": files["a.css"].replace("#002030", "#ffffff") };
  expect(findingsOf(await judge(pale), "a11y:declared-contrast")).toMatchObject([{ line: 2, blocking: true }]);
});

it("a table's faint pair does not block where a change only hides which element takes it", async () => {
  const table = '{\n late: { look: "bg-sky-100 text-sky-400" },\n due: { look: "bg-sky-100 text-sky-900" },\n}';
  const badge = "<b className={clsx(looks[props.kind].look, props.extra)}>Fare</b>";
  const base = { ...themedApp(), ...component(badge, `const looks = ${table};`) };
  const hidden = (rows) => component(badge, `const make = () => (${rows}); const looks = useLooks(make);`);
  expect((await compare(base, hidden(table))).gate.passed).toBe(true);
  expect((await compare(base, hidden(table.replace("sky-900", "sky-300")))).gate.passed).toBe(false);
});
