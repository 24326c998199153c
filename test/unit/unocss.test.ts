import { describe, expect, it } from "vitest";
import { judge, read } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const COLORS = 'colors: { mist: "#eeeeee", gray: { 200: "#222222" } }';
const configured = (path, from, theme) => ({
  "package.json": "{}",
  [path]: `import { defineConfig } from "${from}";\nexport default defineConfig({ theme: { ${theme} } });`,
});
const UNO = configured("uno.config.ts", "unocss", COLORS);

describe.each([
  ["UnoCSS", UNO],
  ["Windi CSS", configured("windi.config.ts", "windicss/helpers", `extend: { ${COLORS} }`)],
])("the colours in a config for %s", (_, config) => {
  it.each([
    ["are judged", "text-mist", ["blocks"]],
    ["replace Tailwind's of the same name", "text-gray-200", []],
    ["leave Tailwind's others in place", "text-stone-200", ["blocks"]],
  ])("%s", async (_, ink, expected) => {
    expect(await contrast({ ...config, ...component(`<p className="bg-white ${ink}">Fare</p>`) })).toEqual(expected);
  });
});

describe("a variant group", () => {
  it.each([
    ["hover:(bg-white text-mist) p-2", ["hover:bg-white", "hover:text-mist", "p-2"]],
    ["md:hover:(flex gap-2)", ["md:hover:flex", "md:hover:gap-2"]],
    ["font-(bold mono)", ["font-bold", "font-mono"]],
    ["bg-(--paper) text-(--ink)", ["bg-(--paper)", "text-(--ink)"]],
    ["w-[calc(1px+2px)] flex", ["w-[calc(1px+2px)]", "flex"]],
  ])("in %j is read as %j", async (classes, expected) => {
    const { facts } = await read("a.html", `<p class="${classes}">Fare</p>`);
    expect(facts.classLists[0].classes.map(({ name }) => name)).toEqual(expected);
  });

  it("gives each class the span of its own word", async () => {
    const text = '<p class="p-2 hover:(flex  gap-2)">Fare</p>';
    const { classes } = (await read("a.html", text)).facts.classLists[0];
    expect(classes.map(({ start, end }) => text.slice(start, end))).toEqual(["p-2", "flex", "gap-2"]);
  });

  it("is judged in its state", async () => {
    const link = (ink) => component(`<a className="bg-black text-white hover:(bg-white ${ink})">Fare</a>`);
    expect(await contrast({ ...UNO, ...link("text-mist") })).toEqual(["blocks"]);
    expect(await contrast({ ...UNO, ...link("text-black") })).toEqual([]);
  });
});

describe("a variant group under Tailwind", () => {
  const dead = async (classes, project = themedApp()) =>
    findingsOf(await judge({ ...project, ...component(`<a className="${classes}">Fare</a>`) }), "styles:dead-class");

  it.each([
    ["p-2 hover:(bg-ink text-paper)", "hover:bg-ink hover:text-paper"],
    ["md:hover:(flex)", "md:hover:flex"],
    ["font-(bold mono)", "font-bold font-mono"],
  ])("in %j blocks once, and is written out as %j", async (classes, after) => {
    expect(await dead(classes)).toMatchObject([{ blocking: true, fix: { after } }]);
  });

  it.each(["md:(hover:(flex gap-2) p-2)", "hover:(bg-(--ink) flex)"])("in %j blocks with no fix", async (classes) => {
    const [first] = await dead(classes);
    expect([first.blocking, Boolean(first.fix)]).toEqual([true, false]);
  });

  it.each(["hover:bg-(--ink) text-(color:--paper)", "[&:is(a,b)]:flex", "when:(open shut)"])(
    "is not seen in %j",
    async (classes) => expect(await dead(classes)).toEqual([]),
  );

  it.each([
    ["a config for UnoCSS", UNO],
    ["a config for Windi CSS", configured("windi.config.ts", "windicss/helpers", "")],
    ...["unocss", "@unocss/vite", "vite-plugin-windicss", "twin.macro", "twind", "@twind/core"].map((name) => [
      name,
      themedApp({ [name]: "1" }),
    ]),
  ])("is sound with %s", async (_, project) => {
    expect(await dead("hover:(flex gap-2) md:(block)", project)).toEqual([]);
  });
});

it.each([
  ["after:left--5px", []],
  ["itms-center", ["advice"]],
])("under UnoCSS, %s as a dead class gives %j", async (name, expected) => {
  expect(await verdictsOf("styles:dead-class")({ ...UNO, ...component(`<hr className="${name}" />`) })).toEqual(
    expected,
  );
});

it.each([
  '<p className="bg-white text-mist dark:c-black">Fare</p>',
  '<p className="bg-white text-mist" text="black">Fare</p>',
])("does not block beside what only UnoCSS makes a colour of: %s", async (markup) => {
  expect(await contrast({ ...UNO, ...component(markup) })).not.toContain("blocks");
});

it("takes a length in a class for UnoCSS's own", async () => {
  expect(await verdictsOf("styles:dead-class")({ ...UNO, ...component('<hr className="max-w-36%" />') })).toEqual([]);
});
