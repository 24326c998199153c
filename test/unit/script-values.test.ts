import { describe, expect, it } from "vitest";
import { judge, read } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");

/** The classes of the file's last element, and whether more may come at run time. */
async function classesIn(path, text) {
  const { elements, classLists } = (await read(path, text)).facts;
  const { classes, open } = classLists.findLast(({ owner }) => owner.element === elements.length - 1);
  return [...classes.map(({ name }) => name), ...(open ? ["…"] : [])].join(" ");
}

describe("the classes of a JSX element come", () => {
  it.each([
    ["from each return of a function", 'function f(x) { if (x) return "a"; return "b"; }', "f(x)", "a b"],
    ["from each case", 'const f = (x) => { switch (x) { case 1: return "a"; default: return "b"; } };', "f(x)", "a b"],
    ["through `useMemo`", 'const c = useMemo(() => (x ? "a" : "b"), [x]);', "c", "a b"],
    ["from a member of what a function returns", 'const f = () => ({ c: "a", d: "b" });', "f().c", "a"],
    ["through a pattern", 'const { c } = { on: { c: "a" }, off: { c: "b" } }[x];', "c", "a b"],
    ["from each assignment", 'let c = "a"; if (x) c = "b";', "c", "a b"],
    ["from what is appended", 'let c = "a"; if (x) c += " b";', "c", "a b"],
    ["from what is pushed", 'const c = ["a"]; if (x) c.push("b");', 'c.join(" ")', "a b"],
    ["from nothing that is glued on", 'let c = "bg-"; c += x;', "c", "…"],
    ["from beside a function that calls itself", "const f = () => f();", 'cn("a", f())', "a"],
  ])("%s", async (_, before, expression, expected) => {
    const text = `export function Fare({ x }) { ${before} return <p className={${expression}} />; }`;
    expect(await classesIn("a.jsx", text)).toBe(expected);
  });

  it.each([
    ["from the nearest declaration", 'const c = "a"; function F() { const c = "b"; return <p className={c} />; }', "b"],
    ["from none in another function", 'function E() { const c = "a"; } const F = () => <p className={c} />;', "…"],
    ["from none that a parameter hides", 'const c = "a"; const F = ({ c }) => <p className={c} />;', "…"],
    ["from a default, among others", 'const F = ({ c = "a" }) => <p className={c} />;', "a …"],
    [
      "from a write to a parameter, among others",
      'function F(c) { if (!c) c = "a"; return <p className={c} />; }',
      "a …",
    ],
    ["from each row of a table", 'const R = [{ c: "a" }, { c: "b" }]; R.map((r) => <p className={r.c} />);', "a b"],
    [
      "through a renamed helper",
      'import { twMerge as m } from "tailwind-merge"; <p className={m("a", "b")} />;',
      "a b",
    ],
  ])("%s", async (_, text, expected) => {
    expect(await classesIn("a.jsx", text)).toBe(expected);
  });
});

describe("the classes of a template's element come from its component's script", () => {
  const vue = (script, bound) => `<script>${script}</script><template><p :class="${bound}" /></template>`;

  it.each([
    ["a.vue", vue('const c = computed(() => (x ? "a" : "b"));', "c"), "a b"],
    ["a.vue", vue('const SIZES = { s: "a", l: "b" };', "SIZES[size]"), "a b"],
    ["a.vue", vue('export default { computed: { c() { return "a"; } } };', "c"), "a"],
    ["a.vue", vue('function f() { const c = "a"; }', "c"), "…"],
    ["a.svelte", '<script>const c = $derived(x ? "a" : "b");</script><p class={c} />', "a b"],
    ["a.svelte", '<script>export let c = "a";</script><p class={c} />', "a …"],
    ["a.astro", '---\nconst c = "a";\n---\n<p class={c} />', "a"],
    ["a.vue", '<script>const c = "a";</script><template><p v-for="c in all" :class="c" /></template>', "…"],
    ["a.svelte", '<script>const c = "a";</script>{#each all as c}<p class={c} />{/each}', "…"],
    ["a.svelte", '<script>import { twMerge as m } from "tailwind-merge";</script><p class={m("a", "b")} />', "a b"],
    ["a.html", '<script>const c = "a";</script><p :class="c"></p>', "…"],
  ])("%s: %s", async (path, text, expected) => {
    expect(await classesIn(path, text)).toBe(expected);
  });

  it("and a dead one is reported once, where it is written", async () => {
    const text =
      '<script setup>\nconst c = cn("bg-papr");\n</script>\n<template><p :class="c" /><p :class="c" /></template>';
    const found = findingsOf(await judge({ ...themedApp(), "Fare.vue": text }), "styles:dead-class");
    expect(found.map(({ line }) => line)).toEqual([2]);
  });
});

it.each([
  ["an option", 'toast("Saved", { className: "bg-papr" });'],
  ["a part of a component", '<Calendar classNames={{ day: "bg-papr" }} />;'],
])("a dead class in %s blocks", async (_, above) => {
  expect(await verdictsOf("styles:dead-class")({ ...themedApp(), ...component("<p />", above) })).toEqual(["blocks"]);
});

it("a dead class for a step of a transition blocks", async () => {
  const files = {
    ...themedApp(),
    "Fare.vue": '<template><Transition enter-from-class="opacty-0"><p /></Transition></template>',
  };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual(["blocks"]);
});

describe("what a function returns early", () => {
  const badge = (first, second) => ({
    ...themedApp(),
    ...component(
      "<p className={look(props.late)}>Late</p>",
      `function look(late) { if (late) return "${first}"; return "${second}"; }`,
    ),
  });

  it("is not paired with what it returns later", async () => {
    expect(await contrast(badge("bg-black text-white", "bg-white text-black"))).toEqual([]);
  });

  it("blocks where it cannot be read", async () => {
    expect(await contrast(badge("bg-white text-amber-200", "bg-white text-black"))).toEqual(["blocks"]);
  });
});

it("one value of a lookup blocks as one arm of a condition does", async () => {
  const files = component(
    '<p className={cn("text-black", TONES[props.tone])}>Late</p>',
    'const TONES = { late: "bg-red-950", fine: "bg-white" };',
  );
  expect(await contrast({ ...themedApp(), ...files })).toEqual(["blocks"]);
});

it("a recipe that no element uses keeps Tailwind's order, however it is written", async () => {
  const recipe =
    'const tone = { loud: "bg-sky-100 dark:bg-sky-950 dark:text-white" };\nexport const look = cva("text-black", { variants: { tone } });';
  expect(await contrast({ ...themedApp(), "look.ts": recipe })).toEqual([]);
});

it.each([
  ["an argument", 'const f = (on) => (on ? "bg-black" : "bg-white");', "f(true)"],
  ["a recipe's option", 'const f = cva("", { variants: { v: { a: "bg-black", b: "bg-white" } } });', 'f({ v: "a" })'],
  ["an early return", 'let c = "bg-black"; if (x) c += " bg-white";', "c"],
])("an arm that %s may rule out does not block", async (_, above, expression) => {
  const files = component(`<p className={cn("text-white", ${expression})}>Late</p>`, above);
  expect(await contrast({ ...themedApp(), ...files })).not.toContain("blocks");
});

it("two functions' conditions are not one for being spelt alike", async () => {
  const above = 'const bg = (on) => (on ? "bg-black" : "bg-white"), fg = (on) => (on ? "text-black" : "text-white");';
  expect(await contrast({ ...themedApp(), ...component("<p className={cn(bg(x), fg(!x))}>Late</p>", above) })).toEqual(
    [],
  );
});

it("works out once a table whose members lead back to it", async () => {
  const members = ["a", "b", "c", "d", "e", "f"].map((name) => `${name}: looks[key]`).join(", ");
  const script = `const looks = { ${members}, plain: { color: "red" } };\nexport const A = () => <p style={looks[key]} />;`;
  const { all, problems } = await read("a.tsx", script);
  expect([all.map(({ value }) => value), problems]).toEqual([["red"], []]);
});

it("reports a variable that a script assigns to a style once", async () => {
  const { findings } = await judge({
    "app.css": ":root { --ink: #111; } p { color: var(--ink); }",
    "app.js": 'function warn(note) { note.style.color = "var(--warning)"; }',
  });
  expect(findings.filter(({ rule }) => rule === "tokens:undefined-variable")).toHaveLength(1);
});
