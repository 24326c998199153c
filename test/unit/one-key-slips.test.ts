import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { buildTailwind } from "../support/compilers.ts";
import { seeded } from "../support/seeded.ts";
import { component, findingsOf, themedApp } from "../support/verdicts.ts";

const deadIn = async (name, more = {}) =>
  findingsOf(await judge({ ...themedApp(), ...component(`<hr className="${name}" />`), ...more }), "styles:dead-class");

describe("a class", () => {
  it.each([
    ["boder-gray-300", "did you mean `border-gray-300`? Write that"],
    ["ext-slate-500", "did you mean `text-slate-500`?"],
    ["txt-lg", "did you mean `text-lg`?"],
    ["w-ful", "did you mean `w-full`?"],
    ["rounded-llg", "did you mean `rounded-lg`?"],
    ["overflow-hiddens", "did you mean `overflow-hidden`?"],
    ["boder-t", "did you mean `border-t`?"],
    ["md:felx", "did you mean `md:flex`?"],
    ["gap-1e", "did you mean `gap-1`?"],
    ["text-gray-20", "did you mean `text-gray-200`?"],
    ["mt-", "add a step"],
  ])("`%s` blocks", async (name, remedy) => {
    expect(await deadIn(name)).toMatchObject([{ blocking: true, remedy: expect.stringContaining(remedy) }]);
  });

  it("is a name of the project's where its odd word is a word of the project's", async () => {
    expect(await deadIn("order-list")).toMatchObject([{ blocking: true }]);
    expect(await deadIn("order-list", { "orders.ts": "export const list = [];" })).not.toMatchObject([
      { blocking: true },
    ]);
  });

  it.each(["order-paper", "top-paper", "no-border", "list-items", "table-rows", "tag-1", "is-4", "g-3", "col-2nd"])(
    "`%s` may be a name, and does not block",
    async (name) => {
      const sheet = `${themedApp()["app.css"]}\n@theme { --color-border: #ccc; }`;
      expect((await deadIn(name, { "app.css": sheet })).filter(({ blocking }) => blocking)).toEqual([]);
    },
  );

  it("with brackets is excused by a safelist that another file makes", async () => {
    const files = {
      "package.json": '{ "dependencies": { "tailwindcss": "^3.4.0" } }',
      "tailwind.config.js": 'module.exports = { safelist: require("./widths.js") };',
      "app.css": "@tailwind utilities;",
      ...component("<hr className={`w-[${props.share}%]`} />"),
    };
    expect(findingsOf(await judge(files), "styles:dead-class")).toEqual([]);
  });

  it("may be a hook beside a stylesheet that was not read", async () => {
    expect(await deadIn("flx-1", { "main.ts": 'import "./app.css"; import "harbour-kit/kit.css";' })).toMatchObject([
      { blocking: false },
    ]);
  });

  it.each(["min-w-lh", "prose-xs"])("`%s` gets no fix that changes its side or its size", async (name) => {
    const app = themedApp();
    const [finding] = await deadIn(name, { "app.css": `${app["app.css"]}\n@plugin "@tailwindcss/typography";` });
    expect(finding.remedy).not.toContain("Write that");
  });

  it("of a hue that the theme leaves out is no slip for another hue", async () => {
    const sheet = '@import "tailwindcss";\n@theme { --color-*: initial; --color-base-600: #555; }';
    const [{ violation, remedy }] = await deadIn("text-rose-600", { "app.css": sheet });
    expect(violation).toContain("the theme leaves out Tailwind's `rose-600`");
    expect(remedy).not.toContain("did you mean");
  });

  it("with a value in brackets that is glued together blocks, though the theme has a safelist", async () => {
    const app = themedApp();
    const files = { ...app, "app.css": `${app["app.css"]}\n@source inline("underline");` };
    const { findings } = await judge({ ...files, ...component("<hr className={`max-w-[${props.width}px]`} />") });
    expect(findings).toMatchObject([{ rule: "styles:dead-class", blocking: true }]);
  });

  it("with one key wrong blocks nine times in ten, and never where Tailwind still makes it", async () => {
    const usual =
      "items-center justify-between rounded-lg text-sm gap-2 px-4 w-full font-medium border-gray-200 bg-paper";
    const slips = [
      (name, at) => name.slice(0, at) + name.slice(at + 1),
      (name, at) => name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2),
      (name, at) => name.slice(0, at + 1) + name.slice(at),
    ];
    const typo = fc
      .tuple(fc.constantFrom(...usual.split(" ")), fc.constantFrom(...slips), fc.nat(20))
      .map(([name, slip, at]) => slip(name, at % name.length));
    const names = [...new Set(fc.sample(typo, seeded(300)))];
    const css = await buildTailwind(themedApp()["app.css"], names);
    const dead = names.filter((name) => !css.includes(`.${name} {`));
    const markup = `<p>\n${names.map((name) => `<hr className="${name}" />`).join("\n")}</p>`;
    const { findings } = await compare({ ...themedApp(), ...component("<p />") }, component(markup));
    const blocked = findings.filter(({ blocking }) => blocking).map(({ line }) => names[line - 2]);
    expect(dead).toEqual(expect.arrayContaining(blocked));
    expect(blocked.length / dead.length).toBeGreaterThan(0.9);
  });
});

describe.each([
  ["shadcn/tailwind.css", "no-scrollbar shimmer-duration-200"],
  ["fumadocs-ui/css/preset.css", "text-fd-muted-foreground dark:prose-invert"],
])("beside %s, which is not installed,", (specifier, own) => {
  it("its classes are sound and another dead one blocks", async () => {
    const sheet = `@import "tailwindcss";\n@import "${specifier}";`;
    expect(await deadIn(`${own} text-md`, { "app.css": sheet })).toMatchObject([
      { blocking: true, violation: expect.stringContaining("`text-md`") },
    ]);
  });
});

it("`import {} from` brings no stylesheet that could define a variable", async () => {
  const files = { "package.json": '{ "dependencies": { "react": "19" } }', "a.css": "p { color: var(--ink); }" };
  const { findings } = await judge({ ...files, ...component("<p />", 'import {} from "react"; import "./a.css";') });
  expect(findings).toMatchObject([{ rule: "tokens:undefined-variable", blocking: true }]);
});

it("a class that the file's own script adds is no near miss", async () => {
  const part = (script) => ({
    "Poster.svelte": `<script>${script}</script>\n<div class="img-loader" />\n<style>.img-loader { top: 0 } .img-loaded { top: 1px }</style>`,
  });
  expect(findingsOf(await judge(part("")), "styles:near-miss-class")).toHaveLength(1);
  expect(findingsOf(await judge(part('mark("img-loaded");')), "styles:near-miss-class")).toEqual([]);
});
