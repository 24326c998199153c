import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const contrast = verdictsOf(RULE);
const places = async (files) =>
  findingsOf(await judge(files), RULE).map(({ path, blocking }) => `${path} ${blocking ? "blocks" : "advice"}`);
const blocked = async (files) => (await places(files)).filter((each) => each.endsWith("blocks"));
const MOUNTED = {
  "index.html": '<html><body><div id="root"></div><script type="module" src="/main.tsx"></script></body></html>',
  "main.tsx": 'import "./app.css";\nimport { Fare } from "./Fare";\ncreateRoot(root).render(<Fare />);',
};
const app = (markup, above = "", more = {}) => ({ ...themedApp(), ...MOUNTED, ...component(markup, above), ...more });
const WHITE_BOX = '<p className="bg-white">Return fare</p>';

describe("a script that names a token", () => {
  const naming = (script) => app(WHITE_BOX, 'import "./frame";', { "frame.ts": script });
  it.each([
    ["and repeats its value leaves it known", "export const css = `:root { --ink: #1c1a17; }`;", "blocks"],
    ["and gives it another value puts it in doubt", "export const css = `:root { --ink: #222; }`;", "advice"],
    ["and sets it at run time puts it in doubt", 'root.style.setProperty("--ink", chosen);', "advice"],
  ])("%s", async (_, script, expected) => {
    expect(await contrast(naming(script))).toEqual([expected]);
  });
});

it("knows the page's colour where a version 3 utility with an opacity gives it", async () => {
  const files = {
    "package.json": JSON.stringify({ dependencies: { tailwindcss: "3.3.0" } }),
    "tailwind.config.js": 'module.exports = { content: ["*.html"] };',
    "app.css": "@tailwind base;\n@tailwind utilities;",
    "index.html":
      '<html><link rel="stylesheet" href="app.css"><body class="bg-gray-900"><p class="text-gray-800">Fare</p></body></html>',
  };
  expect(await contrast(files)).toEqual(["blocks"]);
});

describe("a component is followed", () => {
  const faint = (tag) => `<${tag}><p class="text-gray-100">Return fare</p></${tag}>`;
  const svelte = (panel) => ({
    ...themedApp(),
    "Panel.svelte": panel,
    "Fare.svelte": `<script>import "./app.css"; import Panel from "./Panel.svelte";</script>${faint("Panel")}`,
  });
  it.each([
    [
      "whose class prop has another name",
      '<script>const { class: extra, children } = $props();</script><div class="bg-white {extra}">{@render children()}</div>',
    ],
    [
      "that is a link or a button",
      '<script>const { href, children } = $props();</script>{#if href}<a {href} class="bg-white">{@render children()}</a>{:else}<button class="bg-white">{@render children()}</button>{/if}',
    ],
    [
      "that hands its content on in a spread",
      '<script>let { ...rest } = $props();</script><div class="bg-white" {...rest} />',
    ],
    [
      "whose tag is chosen at run time",
      '<script>const { as, children } = $props();</script><svelte:element this={as} class="bg-white">{@render children()}</svelte:element>',
    ],
  ])("%s", async (_, panel) => {
    expect(await blocked(svelte(panel))).toEqual(["Fare.svelte blocks"]);
  });

  it("unless its two tags differ in their classes", async () => {
    const panel = '{#if on}<a class="bg-white"><slot /></a>{:else}<button class="bg-black"><slot /></button>{/if}';
    expect(await blocked(svelte(panel))).toEqual([]);
  });

  it.each([
    ["components/ui/Panel.vue", "ui-panel"],
    ["components/ui/UiPanel.vue", "UiPanel"],
    ["components/ui/panel/index.vue", "UiPanel"],
  ])("by the name that Nuxt gives %s", async (path, tag) => {
    const files = {
      ...themedApp(),
      [path]: '<template><div class="bg-white"><slot /></div></template>',
      "components/other/Panel.vue": '<template><div class="bg-black"><slot /></div></template>',
      "Fare.vue": `<script setup>import "./app.css";</script><template>${faint(tag)}</template>`,
    };
    expect(await blocked(files)).toEqual(["Fare.vue blocks"]);
  });

  it("that extends another styled component", async () => {
    const styles = `import styled from "styled-components";
const Card = styled.div\`background: #fff;\`;
const WideCard = styled(Card)\`padding: 2rem;\`;
const Note = styled.p\`color: #eee;\`;`;
    expect(await contrast(component("<WideCard><Note>Return fare</Note></WideCard>", styles))).toEqual(["blocks"]);
  });

  it("that extends an imported one, and outranks it", async () => {
    const files = {
      "Card.tsx": 'import styled from "styled-components";\nexport const Card = styled.div`background: #fff;`;',
      ...component(
        '<Night><p style={{ color: "#eee" }}>Return fare</p></Night>',
        'import styled from "styled-components"; import { Card } from "./Card"; const Night = styled(Card)`background: #000;`;',
      ),
    };
    expect(await contrast(files)).toEqual([]);
  });

  it("that merges its caller's style into its own", async () => {
    const shell =
      'const Shell = ({ className, style, children }) => <div className={className} style={{ "--gap": "1px", ...style }}>{children}</div>;';
    expect(await contrast(app(`<Shell>${WHITE_BOX}</Shell>`, shell))).toEqual(["blocks"]);
  });

  it("from a page that only exports it", async () => {
    const files = {
      ...themedApp({ next: "15" }),
      "app/layout.tsx":
        'import "../app.css";\nexport default function Layout({ children }) { return <html><body>{children}</body></html>; }',
      "app/page.tsx": 'import { Fare } from "../Fare";\nexport default Fare;',
      ...component(WHITE_BOX),
    };
    expect(await contrast(files)).toEqual(["blocks"]);
  });
});

describe("a recipe from another file", () => {
  const KIT = {
    "recipes.ts": `export const button = cva("px-2", {
  variants: { tone: { solid: "bg-black text-white", pale: "bg-white text-black" } },
  defaultVariants: { tone: "solid" },
});`,
    "Button.tsx": `import { button } from "./recipes";
export const Button = ({ tone, className, children }) => <button className={cn(button({ tone }), className)}>{children}</button>;`,
  };
  const IMPORTS = 'import { Button } from "./Button"; import { button } from "./recipes";';
  it.each([
    ['<Button className="text-gray-900">Buy</Button>', ["Fare.tsx blocks"]],
    ['<Button tone="pale" className="text-gray-900">Buy</Button>', []],
    ['<Button tone={props.tone} className="text-gray-900">Buy</Button>', []],
    ['<a className={cn(button({ tone: "pale" }), "text-gray-100")}>Buy</a>', ["Fare.tsx blocks"]],
    ['<a className={cn(button({ tone: "solid" }), "text-gray-100")}>Buy</a>', []],
  ])("gives the arm that is chosen in %s", async (markup, expected) => {
    expect(await blocked(app(markup, IMPORTS, KIT))).toEqual(expected);
  });

  it.each([
    ["the prop's own default", '({ tone = "pale", className, children })', "{ tone }"],
    ["a context", "({ className, children })", "{ tone: context.tone }"],
  ])("is not given its default arm where %s chooses", async (_, parameters, options) => {
    const button = `import { button } from "./recipes";
export const Button = ${parameters} => <button className={cn(button(${options}), className)}>{children}</button>;`;
    const files = app('<Button className="text-gray-900">Buy</Button>', IMPORTS, { ...KIT, "Button.tsx": button });
    expect(await blocked(files)).toEqual([]);
  });

  it("is still judged in the arms that a caller may choose", async () => {
    const faint = { ...KIT, "recipes.ts": KIT["recipes.ts"].replace("text-black", "text-gray-100") };
    expect(await places(app("<Button tone={props.tone}>Buy</Button>", IMPORTS, faint))).toEqual([
      expect.stringMatching(/^recipes\.ts/),
    ]);
  });
});

describe("an attribute that mirrors a prop", () => {
  const item = `const Item = ({ tone = "plain", className, children }) =>
    <p data-tone={tone} className={cn("bg-white data-[tone=dark]:bg-black data-[tone=dark]:text-white", className)}>{children}</p>;`;
  it.each([
    ["has the default", "", ["blocks"]],
    ["has the caller's value", 'tone="dark"', []],
  ])("%s", async (_, prop, expected) => {
    expect(await contrast(app(`<Item ${prop} className="text-gray-100">Fare</Item>`, item))).toEqual(expected);
  });
});

describe("a class that nothing knows, beside a widget's unread stylesheet", () => {
  const inside = (name) =>
    app(`<div className="${name}">${WHITE_BOX}</div>`, 'import "highlight.js/styles/github.css";');
  it("is a hook", async () => expect(await contrast(inside("fare-list"))).toEqual(["blocks"]));
  it("is the widget's if it is named after that", async () =>
    expect(await contrast(inside("hljs"))).toEqual(["advice"]));
});

it.each([
  [
    "text that only the pointer shows",
    '<p className="opacity-0 hover:opacity-100 bg-white text-gray-200">Fare</p>',
    ["blocks"],
  ],
  ["a hover fill in the text's own colour", '<p className="text-black bg-white hover:bg-black">Fare</p>', ["blocks"]],
  ["`color: initial`", '<p className="bg-gray-900" style={{ color: "initial" }}>Fare</p>', ["blocks"]],
  [
    "no text on a fill whose name is put together",
    '<div className={`bg-tone-${props.tone}`}><p className="text-black">Fare</p></div>',
    [],
  ],
  ["no text that is for screen readers", `<VisuallyHidden>${WHITE_BOX}</VisuallyHidden>`, []],
])("judges %s", async (_, markup, expected) => {
  expect(await contrast(app(markup))).toEqual(expected);
});

it("blames a fixed translucent fill, and not the theme's text", async () => {
  expect(await places(app('<p className="bg-white/70">Return fare</p>'))).toEqual(["Fare.tsx blocks"]);
});

it("measures colours with eight bits a channel", async () => {
  const page = (color) => ({
    "a.html": `<html><body><p style="background: #fff; color: ${color}">Fare</p></body></html>`,
  });
  expect(await contrast(page("rgb(118.49 118.49 118.49)"))).toEqual([]);
  expect(await contrast(page("rgb(118.51 118.51 118.51)"))).toEqual(["blocks"]);
});

describe("a table of classes that no element of its file takes", () => {
  const rules = async (script) =>
    (await judge(app("<p>Fare</p>", 'import "./tones";', { "tones.ts": script }))).findings.map(({ rule }) => rule);
  it.each([
    ['export const TONES = { late: "bg-yellow-100 text-yellow-400" };', [RULE]],
    ['export const TONES = { late: "bg-yellow-100 text-yelow-900" };', ["styles:dead-class"]],
    ['export const TONES = { late: { fill: "bg-yellow-100", text: "text-yellow-900" } };', []],
    ['export const SAFE = ["bg-red-500 bg-blue-500 text-red-600 text-blue-600"];', []],
    ['export const HERO = ["bg-hero-800.webp"];', []],
    ['export const HELP = "Write text-yelow-900 in the field below";', []],
    ['export const isLate = (name) => name === "text-yelow-900";', []],
  ])("%s", async (script, expected) => expect(await rules(script)).toEqual(expected));
});

it("says when a change makes the dark theme's text colour hold in the light one", async () => {
  const heading = (classes) => ({
    ...themedApp(),
    ...component(`<h1 className="${classes}">Fares</h1>`, 'import "./app.css";'),
  });
  const { findings } = await compare(heading("dark:text-white"), heading("text-white"));
  expect(findings.map(({ remedy }) => remedy)).toEqual([expect.stringContaining("restore `dark:text-white`")]);
});

it.each([
  [
    "a row of an imported table",
    '<div className={TONES[props.status].className}><p className="text-white">Fare</p></div>',
  ],
  [
    "another object's style",
    '<div className={props.className} style={{ padding: 4, ...tile.style }}><p className="text-white">Fare</p></div>',
  ],
  [
    "an overlay that comes with it",
    '<div className="group relative"><div className="absolute inset-0 bg-black opacity-0 group-hover:opacity-100" /><p className="relative opacity-0 group-hover:opacity-100 text-white">Fare</p></div>',
  ],
])("does not block text whose ground %s may paint", async (_, markup) => {
  expect(await blocked(app(markup, 'import { TONES, tile } from "tones";'))).toEqual([]);
});

describe("text is proved on the page's ground", () => {
  const DARK_TEXT = '<p className="text-gray-900">Return fare</p>';
  const BODY = 'const Body = ({ children }) => <div className="p-2">{children}</div>;';
  const ROOT = "const Root = ({ children }) => <div>{children}</div>;";
  it.each([
    ["a part that is assigned to its component", `${BODY} export const Card = () => <i />; Card.Body = Body;`],
    ["a part that `Object.assign` adds", `${BODY} ${ROOT} export const Card = Object.assign(Root, { Body });`],
    ["a part in an object of parts", `${BODY} export const Card = { Body };`],
    [
      "a part that only returns its content",
      "const Body = ({ ok, children }) => (ok ? children : null); export const Card = { Body };",
    ],
  ])("inside %s", async (_, source) => {
    const files = app(`<Card.Body>${DARK_TEXT}</Card.Body>`, 'import { Card } from "./Card";', { "Card.tsx": source });
    expect(await contrast(files)).toEqual(["blocks"]);
    expect(await contrast({ ...files, "Card.tsx": "export const Card = makeCard();" })).toEqual(["advice"]);
  });

  it.each([
    ["no component that is only named as a context", "<FareContext value={1}>", "</FareContext>", "advice"],
    ["a layout class that is put together", "<div className={`gap-${props.gap}`}>", "</div>", "blocks"],
    ["no class of its own that is put together", "<div className={`fare--${props.kind}`}>", "</div>", "advice"],
  ])("inside %s", async (_, open, close, expected) => {
    expect(await contrast(app(open + DARK_TEXT + close))).toEqual([expected]);
  });

  it("where its classes are an imported constant", async () => {
    const files = app("<p className={ink}>Return fare</p>", 'import { ink } from "./looks";', {
      "looks.ts": 'export const ink = "text-sm text-gray-900";',
    });
    expect(await places(files)).toEqual(["looks.ts blocks"]);
  });
});

describe("a component that hands its classes to its child", () => {
  const pill = (props, classes) => ({
    ...themedApp(),
    ...component(
      `<Pill ${props}><a className="${classes}">Fare</a></Pill>`,
      'const Pill = ({ asChild, ...rest }) => { const Tag = asChild ? Slot : "span"; return <Tag className="bg-sky-900 text-white" {...rest} />; };',
    ),
  });

  it.each([
    ["proves nothing where both set the ground", "asChild", "bg-white/80", false],
    ["proves nothing where both set the text", "asChild", "text-sky-800", false],
    ["blocks where the child is an element of its own", "", "text-sky-800", true],
  ])("%s", async (_, props, classes, blocks) => {
    expect((await contrast(pill(props, classes))).includes("blocks")).toBe(blocks);
  });
});

it.each([
  ["asChild", "focus-visible:ring-2", "outline-none", []],
  ["asChild", "outline-none", "focus-visible:ring-2", []],
  ["asChild", "p-2", "outline-none", ["blocks"]],
  ["", "focus-visible:ring-2", "outline-none", ["blocks"]],
])("focus on <Pill %s> with %s, around a link with %s, gives %j", async (props, outer, inner, expected) => {
  const pill = `const Pill = ({ asChild, className, ...rest }) => { const Tag = asChild ? Slot : "button"; return <Tag className={className} {...rest} />; };`;
  const files = component(`<Pill ${props} className="${outer}"><a href="/" className="${inner}">Fare</a></Pill>`, pill);
  expect(await verdictsOf("a11y:focus-indication")({ ...themedApp(), ...files })).toEqual(expected);
});
