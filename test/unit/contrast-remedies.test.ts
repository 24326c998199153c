import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const found = async (markup, app = themedApp()) => findingsOf(await judge({ ...app, ...component(markup) }), RULE);

describe("a class that no one shade mends in both themes", () => {
  it.each([
    ["text-stone-700", '<div className="bg-paper"><p className="_">Fare</p></div>', "add `dark:text-stone-300`"],
    [
      "hover:text-stone-700",
      '<div className="bg-paper text-ink"><p className="_">Fare</p></div>',
      "add `dark:hover:text-stone-300`",
    ],
    [
      "text-amber-500",
      '<div className="bg-paper"><p className="_">Fare</p></div>',
      "write `text-amber-700 dark:text-amber-500`",
    ],
    ["bg-sky-100", '<div className="_"><p className="text-ink">Fare</p></div>', "add `dark:bg-sky-900`"],
    [
      "bg-white",
      '<main className="bg-paper"><div className="_"><p className="text-ink">Fare</p></div></main>',
      "write `bg-paper`",
    ],
  ])("%s is told what to write, and then passes", async (name, markup, remedy) => {
    expect(await found(markup.replace("_", name))).toMatchObject([{ remedy: expect.stringContaining(remedy) }]);
    const [, verb, classes] = /(\w+) `(.*)`/.exec(remedy);
    expect(await found(markup.replace("_", verb === "add" ? `${name} ${classes}` : classes))).toEqual([]);
  });

  it("gets no dark ground that would hide other text on it", async () => {
    const markup =
      '<div className="bg-sky-100"><p className="text-ink">Fare</p><p className="text-black">Due</p></div>';
    expect(await found(markup)).toMatchObject([{ remedy: expect.not.stringContaining("dark:") }]);
  });

  it.each([
    ["in a component inside it", "<Chip />"],
    ["under the pointer", '<b className="hover:bg-white">Due</b>'],
  ])("gets no light text that would be hidden %s", async (_, inside) => {
    const markup = `<div className="bg-paper"><p className="text-sky-900">Fare ${inside}</p></div>`;
    const files = component(markup, 'const Chip = () => <b className="bg-white">Due</b>;');
    const findings = findingsOf(await judge({ ...themedApp(), ...files }), RULE).filter(({ blocking }) => blocking);
    expect(findings).toMatchObject([{ remedy: expect.stringContaining("use a text colour that does") }]);
  });

  it("gets no `dark:` that would take the place of its colour under the pointer", async () => {
    const link = '<a className="text-stone-700 hover:bg-white hover:text-black">Fare</a>';
    const [finding] = await found(`<div className="bg-paper">${link}</div>`);
    expect(finding.remedy).toContain("use a text colour that does");
  });

  it("gets no `dark:` where that asks the system, and the theme is a class", async () => {
    const app = themedApp();
    app["app.css"] = app["app.css"].replace(/@custom-variant.*/, "").replace(".dark {", ".dusk {");
    const [finding] = await found('<div className="bg-paper"><p className="text-stone-700">Fare</p></div>', app);
    expect(finding.remedy).toContain("use a text colour that does");
  });
});

it.each([
  ["#7a7a7a", "make the token `--hint` `#767676`"],
  ["#bbbbbb", "make the text `#767676`"],
])("a token of %s is named only where its other uses would not notice", async (value, remedy) => {
  const sheet = `:root { --hint: ${value}; } .hint { color: var(--hint); background: #fff; }`;
  expect(findingsOf(await judge({ "a.css": sheet }), RULE)).toMatchObject([
    { remedy: expect.stringContaining(remedy) },
  ]);
});

it("a finding that stands at a token is given a colour, and no class", async () => {
  const app = themedApp();
  app["app.css"] += "\n.dark { --color-sky-700: #0b2a3c; }";
  const [finding] = await found('<div className="bg-paper"><p className="text-sky-700">Fare</p></div>', app);
  expect(finding).toMatchObject({
    path: "app.css",
    remedy: expect.stringMatching(/^in the theme `dark` alone, make the text `#/),
  });
});

describe("the theme's own colour for a place is named, and then passes", () => {
  const base = themedApp({ "@tailwindcss/typography": "0.5" });
  const app = {
    ...base,
    "app.css": `${base["app.css"]}
@plugin "@tailwindcss/typography";
:root { --brand: #14306b; --on-brand: #fff; --soft: #f4f2ee; --soft-text: #333; }
.dark { --brand: #cfe0ff; --on-brand: #111; --soft: #1c1a17; --soft-text: #eee; }
@theme inline {
  --color-brand: var(--brand); --color-on-brand: var(--on-brand);
  --color-soft: var(--soft); --color-soft-text: var(--soft-text);
}`,
  };
  const onPaper = (classes) => `<main className="bg-paper text-ink"><p className="${classes}">Fare</p></main>`;

  it.each([
    ["bg-brand", "add `text-on-brand`", "bg-brand text-on-brand"],
    ["hover:bg-brand", "add `hover:text-on-brand`", "hover:bg-brand hover:text-on-brand"],
    ["bg-brand text-ink", "write `text-on-brand`", "bg-brand text-on-brand"],
    ["text-soft", "write `text-soft-text`", "text-soft-text"],
    ["bg-white/90", "write `bg-paper/90`", "bg-paper/90"],
    ["prose", "add `dark:prose-invert`", "prose dark:prose-invert"],
    ["prose prose-invert", "write `dark:prose-invert` for `prose-invert`", "prose dark:prose-invert"],
  ])("for `%s`", async (classes, remedy, mended) => {
    expect(await found(onPaper(classes), app)).toMatchObject([{ remedy: expect.stringContaining(remedy) }]);
    expect(await found(onPaper(mended), app)).toEqual([]);
  });

  it("but not where text on another ground would inherit it", async () => {
    const [{ remedy }] = await found(
      '<main className="text-ink"><div className="bg-brand">Fare <p className="bg-paper">Stop</p></div></main>',
      app,
    );
    expect(remedy).not.toContain("text-on-brand");
  });
});

it("names the element around a translation", async () => {
  const [{ violation }] = await found('<p className="bg-paper text-black"><Trans>Return fare</Trans></p>');
  expect(violation).toContain("`<p>` puts");
});

describe("a colour of the theme's that has no shades", () => {
  const base = themedApp();
  const app = {
    ...base,
    "app.css": `${base["app.css"]}
:root { --alarm: #ef4444; --hint: #76726b; --well: #f1f0ec; }
.dark { --alarm: #7f1d1d; --hint: #aaa; --well: #222; }
@theme inline { --color-alarm: var(--alarm); --color-hint: var(--hint); --color-well: var(--well); }`,
    "Other.tsx":
      'export const names = <i className={cn("text-ink text-red-400 text-red-700 text-blue-700 text-gray-900")} />;',
  };
  const inFare = async (markup) => (await found(markup, app)).filter(({ path }) => path === "Fare.tsx");

  it.each([
    ["text-alarm", '<p className="bg-paper _">Fare</p>', "write `text-red-700 dark:text-red-400`"],
    ["text-hint/50", '<p className="bg-well _">Fare</p>', "write `text-ink`"],
    ["bg-white", '<div className="_"><p>Fare</p><b className="text-black">Due</b></div>', "add `text-gray-900`"],
  ])("%s is told a class that the project has, and then passes", async (name, markup, remedy) => {
    expect(await inFare(markup.replace("_", name))).toMatchObject([{ remedy: expect.stringContaining(remedy) }]);
    const [, verb, classes] = /(\w+) `(.*)`/.exec(remedy);
    expect(await inFare(markup.replace("_", verb === "add" ? `${name} ${classes}` : classes))).toEqual([]);
  });

  it("is moved a little as text, before its ground is made as pale as the page", async () => {
    expect(await inFare('<p className="text-hint bg-well">Fare</p>')).toMatchObject([
      { remedy: expect.stringContaining("make the token `--hint`") },
    ]);
  });

  it("does not become the colour that it has under the pointer", async () => {
    const [{ remedy }] = await inFare('<p className="bg-well text-hint/50 hover:text-ink">Fare</p>');
    expect(remedy).not.toContain("`text-ink`");
  });

  it("is not turned dark on a coloured fill", async () => {
    expect(await inFare('<p className="bg-[#fb7a00] text-white">Fare</p>')).toMatchObject([
      { remedy: expect.stringContaining("make the background") },
    ]);
  });
});

it("a fixed colour in a stylesheet is told the text's colour for the failing theme", async () => {
  const sheet = (own) => `:root { --ink: #222222; } .dark { --ink: #eeeeee; }
.note { color: var(--ink); background: #ffffff; } ${own}`;
  const said = async (own) => findingsOf(await judge({ "a.css": sheet(own) }), RULE);
  expect(await said("")).toMatchObject([{ remedy: expect.stringContaining("`#222222` in the theme `dark`") }]);
  expect(await said(".dark .note { color: #222222; background: #ffffff; }")).toEqual([]);
});
