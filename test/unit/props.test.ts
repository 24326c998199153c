import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp } from "../support/verdicts.ts";

const blocked = async (files) =>
  findingsOf(await judge({ ...themedApp(), ...files }), "a11y:declared-contrast")
    .filter(({ blocking }) => blocking)
    .map(({ path }) => path);
const PALE = "<p class='text-gray-100'>Return fare</p>";

describe("a prop chooses the ground that a React component gives its content", () => {
  const panel = (head, classes, after = "") =>
    `export function Panel(${head}) { return <div className={${classes}}>{children}</div>; }\n${after}`;
  const shown = (source, attributes) =>
    blocked({
      "Panel.tsx": source,
      ...component(
        `<Panel ${attributes}>${PALE.replace("class", "className")}</Panel>`,
        'import { Panel } from "./Panel";',
      ),
    });
  const BY_TONE = 'tone === "day" ? "bg-white" : "bg-black"';

  it.each([
    ["a flag that is left out", panel("{ dim, children }", 'dim ? "bg-black" : "bg-white"'), "", "dim"],
    ["a flag with text", panel("{ title, children }", 'title ? "bg-white" : "bg-black"'), 'title="Fares"', ""],
    ["a flag that is false", panel("{ dim = true, children }", 'dim ? "bg-black" : "bg-white"'), "dim={false}", ""],
    ["a comparison", panel("{ tone, children }", BY_TONE), 'tone="day"', 'tone="night"'],
    ["a default", panel('{ tone = "day", children }', BY_TONE), "", 'tone="night"'],
    ["a prop with another name", panel("{ look: tone, children }", BY_TONE), 'look="day"', 'tone="day"'],
    ["a member of the props", panel("props", `props.${BY_TONE}`), 'tone="day"', ""],
    [
      "a table",
      panel("{ tone, children }", "TONES[tone]", 'const TONES = { day: "bg-white", night: "bg-black" };'),
      'tone="day"',
      'tone="night"',
    ],
  ])("by %s", async (_, source, white, black) => {
    expect(await shown(source, white)).toEqual(["Fare.tsx"]);
    expect(await shown(source, black)).toEqual([]);
  });

  const DIM = 'dim ? "bg-black" : "bg-white"';
  it.each([
    ["an expression gives it", panel("{ dim, children }", DIM), "dim={props.late}"],
    ["a spread may give it", panel("{ dim, children }", DIM), "{...props}"],
    ["its default is worked out", panel("{ dim = isNight(), children }", DIM), ""],
    ["the component has default props", panel("{ dim, children }", DIM, "Panel.defaultProps = { dim: true };"), ""],
    ["a wrapper may add it", panel("{ dim, children }", DIM, "export default connect(toProps)(Panel);"), ""],
    ["the name is no prop", panel("{ children }", DIM).replace("return", "const { dim } = useHour(); return"), ""],
    ["the component changes it", panel("{ dim, children }", DIM).replace("return", "dim ??= isNight(); return"), ""],
  ])("but not where %s", async (_, source, attributes) => {
    expect(await shown(source, attributes)).toEqual([]);
  });

  const inner = panel("{ tone, children }", BY_TONE).replace("export function Panel", "function Inner");
  it.each([
    ["by name", "{ tone, children }", "tone={tone}"],
    ["in a spread", "{ children, ...rest }", "{...rest}"],
  ])("through a wrapper that hands it on %s", async (_, head, handed) => {
    const source = `${inner}export const Panel = (${head}) => <Inner ${handed}>{children}</Inner>;`;
    expect(await shown(source, 'tone="day"')).toEqual(["Fare.tsx"]);
    expect(await shown(source, 'tone="night"')).toEqual([]);
  });

  it("and not through one that keeps it", async () => {
    const source = `${inner}export const Panel = ({ tone, children, ...rest }) => <Inner {...rest}>{children}</Inner>;`;
    expect(await shown(source, 'tone="day"')).toEqual([]);
  });
});

describe("a prop's default is read", () => {
  const vue = (script) => [
    "vue",
    `<template><div :class="pageTone === 'day' ? 'bg-white' : 'bg-black'"><slot /></div></template>${script}`,
    'page-tone="night"',
  ];
  const svelte = (script) => [
    "svelte",
    `<script>${script}</script><div class:bg-white={tone === "day"} class:bg-black={tone !== "day"}><slot /></div>`,
    'tone="night"',
  ];
  it.each([
    [
      "from `withDefaults`",
      ...vue(
        '<script setup lang="ts">withDefaults(defineProps<{ pageTone?: string }>(), { pageTone: "day" });</script>',
      ),
    ],
    [
      "from `defineProps`",
      ...vue('<script setup>defineProps({ pageTone: { type: String, default: "day" } });</script>'),
    ],
    [
      "from a pattern of Vue's",
      ...vue('<script setup>const { pageTone = "day" } = defineProps(["pageTone"]);</script>'),
    ],
    ["from Vue's options", ...vue('<script>export default { props: { pageTone: { default: "day" } } };</script>')],
    ["from Svelte's `$props`", ...svelte('let { tone = "day" } = $props();')],
    ["from Svelte's `export let`", ...svelte('export let tone = "day";')],
  ])("%s", async (_, extension, source, other) => {
    const page = (attributes) => {
      const [script, markup] = [`import Panel from "./Panel.${extension}";`, `<Panel ${attributes}>${PALE}</Panel>`];
      const text = `<script>${script}</script>${extension === "vue" ? `<template>${markup}</template>` : markup}`;
      return blocked({ [`Panel.${extension}`]: source, [`Fare.${extension}`]: text });
    };
    expect(await page("")).toEqual([`Fare.${extension}`]);
    expect(await page(other)).toEqual([]);
  });
});

describe("a recipe that its own file gives to an element", () => {
  const kit = (head = "{ tone, className, children }") => ({
    "Key.tsx": `export const keyLook = cva("text-sm", {
      variants: { tone: { day: "bg-white text-black", night: "bg-black text-white" } },
      defaultVariants: { tone: "day" },
    });
    export const Key = (${head}) => <button className={cn(keyLook({ tone }), className)}>{children}</button>;`,
  });
  const IMPORT = 'import { Key, keyLook } from "./Key";';

  it("is followed from another file too", async () => {
    const link = (options) =>
      component(`<a href="/" className={cn(keyLook(${options}), "bg-gray-950")}>Fares</a>`, IMPORT);
    expect(await blocked({ ...kit(), ...link("") })).toEqual(["Fare.tsx"]);
    expect(await blocked({ ...kit(), ...link('{ tone: "night" }') })).toEqual([]);
  });

  it("takes the prop's own default before its own", async () => {
    const key = component('<Key className="bg-gray-950">Fares</Key>', IMPORT);
    expect(await blocked({ ...kit(), ...key })).toEqual(["Fare.tsx"]);
    expect(await blocked({ ...kit('{ tone = "night", className, children }'), ...key })).toEqual([]);
  });
});

describe("a ground is not taken for white", () => {
  const DIM = 'dim ? "bg-black" : "bg-white"';
  const PANEL = `export const Panel = ({ dim, children }) => <div className={${DIM}}>{children}</div>;`;
  const react = (source, open = "<Panel>", close = "</Panel>") => ({
    "Panel.tsx": source,
    ...component(open + PALE.replace("class", "className") + close, 'import { Panel, Group } from "./Panel";'),
  });
  const markup = (extension, source, tag = `<Panel>${PALE}</Panel>`) => ({
    [`Panel.${extension}`]: source,
    [`Fare.${extension}`]: `<script>import Panel from "./Panel.${extension}";</script>${extension === "vue" ? `<template>${tag}</template>` : tag}`,
  });
  const VUE = `<template><div :class='${DIM}'><slot /></div></template>`;
  const panel = (classes, above) =>
    `${above} export const Panel = ({ tone, children }) => <div className={${classes}}>{children}</div>;`;

  it.each([
    [
      "a parent clones the tag",
      react(
        `${PANEL} export const Group = ({ children }) => <p>{cloneElement(children, { dim: true })}</p>;`,
        "<Group><Panel>",
        "</Panel></Group>",
      ),
    ],
    ["a constant that is merged last replaces it", react(panel('cn("bg-white", NIGHT)', 'const NIGHT = "bg-black";'))],
    [
      "an imported constant that is merged last replaces it",
      {
        ...react(panel('cn("bg-white", night)', 'import { night } from "./looks";')),
        "looks.ts": 'export const night = "p-2 bg-gray-900";',
      },
    ],
    [
      "a table has a fallback",
      react(
        panel('cn("bg-white", TONES[tone] ?? TONES.night)', 'const TONES = { night: "bg-black", day: "bg-white" };'),
      ),
    ],
    [
      "`tv` takes the arm for false",
      react(
        panel("look({ tone })", 'const look = tv({ base: "bg-white", variants: { tone: { false: "bg-black" } } });'),
      ),
    ],
    [
      "a picture lies between",
      react(
        'export const Panel = ({ children }) => <div className="relative bg-white"><img className="absolute inset-0" src="a.png" /><div className="relative">{children}</div></div>;',
      ),
    ],
    [
      "the content is also handed to another tag",
      react(
        'export const Panel = ({ dim, children }) => (dim ? <Night content={children} /> : <div className="bg-white">{children}</div>);',
        "<Panel dim>",
      ),
    ],
    ["the tag is rendered as another", react(PANEL, '<Panel render={<a className="bg-black" />}>')],
    [
      "Svelte's template sets the prop",
      markup(
        "svelte",
        `<script>export let dim = false;</script><div on:click={() => (dim = true)} class={${DIM}}><slot /></div>`,
      ),
    ],
    [
      "Svelte's template binds the prop",
      markup(
        "svelte",
        `<script>export let dim = false;</script><details bind:open={dim} class={${DIM}}><slot /></details>`,
      ),
    ],
    [
      "Vue's prop is described elsewhere",
      markup("vue", `${VUE}<script setup>defineProps({ dim: truthProp });</script>`),
    ],
    [
      "Vue's prop is bound with a modifier",
      markup("vue", `${VUE}<script setup>defineProps(["dim"]);</script>`, `<Panel :dim.sync="late">${PALE}</Panel>`),
    ],
    [
      "Vue lets the prop fall through",
      {
        ...markup(
          "vue",
          '<script setup>import Base from "./Base.vue";</script><template><Base><slot /></Base></template>',
          `<Panel dim>${PALE}</Panel>`,
        ),
        "Base.vue": `${VUE}<script setup>defineProps(["dim"]);</script>`,
      },
    ],
    [
      "Vue chooses the component",
      markup("vue", VUE, `<main class="bg-white"><component :is="Panel">${PALE}</component></main>`),
    ],
    [
      "Vue's component is in lower case",
      markup(
        "vue",
        '<template><div class="bg-black"><slot /></div></template>',
        `<main class="bg-white"><panel>${PALE}</panel></main>`,
      ),
    ],
    [
      "a directive of Angular's paints",
      {
        "fare.html": `<div class="bg-white"><div appKey>${PALE}</div></div>`,
        "key.ts": '@Directive({ selector: "[appKey]", host: { class: "bg-black" } }) export class Key {}',
      },
    ],
  ])("where %s", async (_, files) => {
    expect(await blocked(files)).toEqual([]);
  });

  it("though it is where nothing of the kind is so", async () => {
    expect(await blocked(react(PANEL))).toEqual(["Fare.tsx"]);
    expect(await blocked(markup("vue", `${VUE}<script setup>defineProps(["dim"]);</script>`))).toEqual(["Fare.vue"]);
    expect(await blocked({ "fare.html": `<div class="bg-white"><div appKey>${PALE}</div></div>` })).toEqual([
      "fare.html",
    ]);
  });
});

it("a recipe is judged where it is called, so not on a disabled control", async () => {
  const above = 'const look = cva("bg-white text-gray-300 text-sm", { variants: { size: { wide: "px-4" } } });';
  const key = (attribute) => component(`<button ${attribute} className={look({ size: "wide" })}>Pay</button>`, above);
  expect(await blocked(key("disabled"))).toEqual([]);
  expect(await blocked(key(""))).toEqual(["Fare.tsx"]);
});

it("a recipe's other arms are judged where a call stands outside markup", async () => {
  const recipe =
    'const look = cva("text-sm", { variants: { tone: { night: "bg-black text-white", day: "bg-white text-gray-300" } } });';
  const fare = (more) => component('<p className={look({ tone: "night" })}>Fare</p>', recipe + more);
  expect(await blocked(fare('box.className = look({ tone: "day" });'))).toEqual(["Fare.tsx"]);
  expect(await blocked(fare(""))).toEqual([]);
});

it.each([
  [
    "Page.tsx",
    'import { Note } from "./Note";\nexport const Page = () => <Note PROP className="text-white">Fare</Note>;',
  ],
  ["Page.svelte", '<script>import { Note } from "./Note";</script>\n<Note PROP class="text-white">Fare</Note>'],
])("in %s a prop that is only named is true, and an empty one is false", async (path, page) => {
  const files = (prop) => ({
    "Note.tsx":
      'export const Note = ({ loud, className, children }) => <p className={cn(loud ? "bg-black" : "bg-zinc-50", className)}>{children}</p>;',
    [path]: page.replace("PROP", prop),
  });
  expect(await blocked(files("loud"))).toEqual([]);
  expect(await blocked(files('loud=""'))).toContain(path);
});

it.each([
  ["Key disabled", []],
  ["button disabled={true}", []],
  ["span aria-hidden", []],
  ["Key", ["Fare.tsx"]],
])("faint text in <%s> blocks in %j", async (tag, expected) => {
  expect(await blocked(component(`<${tag} className="bg-gray-200 text-gray-400">Save</${tag.split(" ")[0]}>`))).toEqual(
    expected,
  );
});
