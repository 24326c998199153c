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
