import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const contrast = verdictsOf(RULE);
const THEMES = `:root { --paper: #fdfcfa; --ink: #1c1a17; --edge: #55606e; }
.dark { --paper: #14120f; --ink: #f1ede6; --edge: #6b7685; }
body { background: var(--paper); color: var(--ink); }\n`;

describe("a fixed colour on a guessed ground, in the default theme", () => {
  it.each([
    ["is advice where it cannot be seen", '<p className="text-amber-100">Fare</p>', ["advice"]],
    ["may be faint", '<p className="text-amber-500">Fare</p>', []],
    ["is meant for a fill where it is white", '<p className="text-white">Fare</p>', []],
    ["is meant for a fill on an icon", '<svg className="text-amber-100" />', []],
  ])("%s", async (_, markup, expected) => {
    expect(await contrast({ ...themedApp(), ...component(markup) })).toEqual(expected);
  });
});

it.each([
  [".token.comment", []],
  [".hljs-comment", []],
  [".remark", ["advice"]],
])("a fixed colour for %s gives %j, since a highlighter brings its own ground", async (selector, expected) => {
  expect(await contrast({ "a.css": `${THEMES}${selector} { color: #1c1917; }` })).toEqual(expected);
});

describe("a placeholder", () => {
  it.each([
    ["that cannot be seen is advice", "#eeeeee", ["advice"]],
    ["may be faint", "#bbbbbb", []],
  ])("%s", async (_, color, expected) => {
    const files = {
      "a.css": `.stop { color: #111111; background: #ffffff; }\n.stop::placeholder { color: ${color}; }`,
      ...component('<input className="stop" placeholder="Pier" />'),
    };
    expect(await contrast(files)).toEqual(expected);
  });
});

describe("a token that the theme turns round", () => {
  const sheet = (rules) => ({ "a.scss": `@use "harbour-kit" as kit;\n${THEMES}${rules}` });

  it.each([
    ["is advice on an unread Sass variable", ".tag { color: var(--ink); background: kit.$sand; }", ["advice"]],
    ["is advice under one", ".tag { color: kit.$sand; background-color: var(--paper); }", ["advice"]],
    ["is quiet where the token only shifts", ".tag { color: var(--edge); background: kit.$sand; }", []],
    [
      "is quiet where the variable is read, and follows the theme",
      "$sand: var(--paper);\n.tag { color: var(--ink); background: $sand; }",
      [],
    ],
    [
      "is quiet where the theme has a rule of its own",
      ".tag { color: var(--ink); background: kit.$sand; }\n.dark .tag { background: #000000; }",
      [],
    ],
  ])("%s", async (_, rules, expected) => {
    expect(await contrast(sheet(rules))).toEqual(expected);
  });

  it("is named with its two colours", async () => {
    const [{ violation }] = findingsOf(await judge(sheet(".tag { color: var(--ink); background: kit.$sand; }")), RULE);
    expect(violation).toMatch(/`kit\.\$sand`.*`var\(--ink\)`.*`#1c1a17` to `#f1ede6`/);
  });
});

it.each([
  [".logo { filter: invert(1); }", []],
  [":root { --edge: #333; }", ["advice"]],
])("%s for the dark scheme gives %j on a fixed ground", async (rule, expected) => {
  const sheet = `:root { --edge: #ccc; }\n@media (prefers-color-scheme: dark) { ${rule} }\n.panel { background: #f8f8f8; }`;
  expect(await contrast({ "a.css": sheet, ...component('<p className="panel">Fares</p>') })).toEqual(expected);
});

it("one token for text and ground draws a shape, in every theme", async () => {
  const markup = component('<a className="bg-ink text-ink" href="/">#</a>');
  expect(await contrast({ ...themedApp(), ...markup })).toEqual([]);
});

describe("a colour of the theme's whose value is only likely", () => {
  const app = themedApp();
  app["app.css"] += "\n:root { --well: #ffffff; }\n@theme inline { --color-well: var(--well); }";
  const base = { ...app, "skin.ts": 'export const skin = (well) => document.body.style.setProperty("--well", well);' };
  const added = async (markup) => findingsOf(await compare(base, component(markup)), RULE);

  it.each([
    ["as a ground that stays under text that follows the theme", '<div className="bg-well"><p>Fare</p></div>'],
    ["in one list with a colour that cannot be seen on it", '<p className="bg-well text-stone-50">Fare</p>'],
  ])("is advice %s", async (_, markup) => {
    expect(await added(markup)).toMatchObject([{ blocking: false }]);
  });

  it("is left alone in a pair that is only faint", async () => {
    expect(await added('<p className="bg-well text-stone-400">Fare</p>')).toEqual([]);
  });
});
