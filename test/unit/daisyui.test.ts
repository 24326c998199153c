import functions4 from "daisyui4/src/theming/functions.js";
import themes4 from "daisyui4/src/theming/themes.js";
import { describe, expect, it } from "vitest";
import { fromPlain } from "../../src/semantic/scripts/values.ts";
import { rulesOfConfig } from "../../src/semantic/tailwind/config/daisyui.ts";
import { deltaE, parseColor } from "../../src/syntax/values/color.ts";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, verdictsOf } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const contrast = verdictsOf(RULE);
const version4 = (options = "{}", above = "", version = "^4.12.0") => ({
  "package.json": JSON.stringify({ dependencies: { react: "19", tailwindcss: "^3.4.0", daisyui: version } }),
  "tailwind.config.js": `${above} module.exports = { plugins: [require("daisyui")], daisyui: ${options} };`,
  "app.css": "@tailwind base;\n@tailwind utilities;",
});
const version5 = (plugins = '@plugin "daisyui";') => ({
  "package.json": JSON.stringify({ dependencies: { react: "19", tailwindcss: "^4.1.0", daisyui: "^5.0.0" } }),
  "app.css": `@import "tailwindcss";\n${plugins}`,
});
const onCard = (classes) => component(`<div className="card bg-base-100"><p className="${classes}">Fare</p></div>`);

it("the colours that version 4 works out are those of its own build", () => {
  const sparse = { primary: "#0369a1", secondary: "gold", accent: "#fff", neutral: "#000", "base-100": "#20252b" };
  for (const theme of [...Object.values(themes4), sparse, { ...sparse, "base-200": "#eee", info: "#036" }]) {
    const ours = Object.values(
      rulesOfConfig(fromPlain({ themes: [{ own: theme }] }), { namedThemes: [], skippedThemes: [] })[1],
    )[0];
    const colors = Object.entries(functions4.convertColorFormat(theme)).filter(([name]) => /^--\w{1,3}$/.test(name));
    expect(colors).toHaveLength(20);
    for (const [name, channels] of colors)
      expect(deltaE(parseColor(`oklch(${channels})`), parseColor(`oklch(${ours[name]})`)), name).toBeLessThan(0.1);
  }
});

describe.each([
  [4, version4()],
  [5, version5()],
])("the stock themes of version %i", (_, app) => {
  it("turn a card dark under a fixed text colour", async () => {
    expect(findingsOf(await judge({ ...app, ...onCard("text-gray-700") }), RULE)).toMatchObject([
      { blocking: true, path: "Fare.tsx", violation: expect.stringContaining("on `#1d232a` in the theme `dark`") },
    ]);
  });

  it.each(["text-base-content", "text-gray-700 dark:text-gray-200", "text-neutral-700 dark:text-neutral-200"])(
    "suit %s",
    async (classes) => {
      expect((await judge({ ...app, ...onCard(classes) })).findings).toEqual([]);
    },
  );

  it("give the page its text colour", async () => {
    const findings = findingsOf(await judge({ ...app, ...component('<p className="bg-white">Fare</p>') }), RULE);
    expect(findings).toMatchObject([{ remedy: expect.stringMatching(/`bg-white` does not/) }]);
  });

  it("colour `prose` too", async () => {
    const typography = Object.entries(app).map(([path, text]) => [
      path,
      text
        .replace('require("daisyui")', 'require("@tailwindcss/typography"), $&')
        .replace('@plugin "daisyui";', '@plugin "@tailwindcss/typography"; $&'),
    ]);
    expect(await contrast({ ...Object.fromEntries(typography), ...onCard("prose") })).toEqual([]);
  });

  it("leave the ground of a component unknown", async () => {
    const button = '<div className="bg-base-100"><a className="btn btn-neutral text-white">Go</a></div>';
    expect(await contrast({ ...app, ...component(button) })).toEqual([]);
  });
});

describe("a project's own themes", () => {
  const day = '{ day: { "color-scheme": "light", "base-100": "#fff" } }';
  const dusk = '{ dusk: { "color-scheme": "dark", "base-100": "#111" } }';
  const own5 = `@plugin "daisyui" { themes: false; }
@plugin "daisyui/theme" { name: "day"; default: true; color-scheme: light; --color-base-100: #fff; }
@plugin "daisyui/theme" { name: "dusk"; color-scheme: dark; --color-base-100: #111; }`;

  it.each([
    ["version 4", version4(`{ themes: [${day}, ${dusk}] }`)],
    ["version 5", version5(own5)],
  ])("are each judged in %s, and one of them may come with `dark:`", async (_, app) => {
    expect(await contrast({ ...app, ...onCard("text-gray-800") })).toEqual(["blocks"]);
    expect(await contrast({ ...app, ...onCard("text-gray-800 dark:text-gray-200") })).toEqual([]);
  });

  it.each([
    ["one light theme", version4(`{ themes: [${day}] }`)],
    ["a list that cannot be read", version4("{ themes: list }", 'const list = require("some-themes");')],
    ["a theme that cannot be read", version4("{ themes: [{ own: { ...kit } }] }", 'const kit = require("kit");')],
    ["version 3", version4("{}", "", "^3.9.0")],
  ])("dark text does not block under %s", async (_, app) => {
    expect(await contrast({ ...app, ...onCard("text-gray-800") })).not.toContain("blocks");
  });

  it.each([
    ["#999999", ["advice"]],
    ["#f4f4f4", ["blocks"]],
  ])("a further theme that turns a colour %s makes a new use of it %j", async (primary, expected) => {
    const themes = ["#036", primary].map((each, at) => `{ t${at}: { primary: "${each}", "base-100": "#fff" } }`);
    const { findings } = await compare(version4(`{ themes: [${themes}] }`), onCard("text-primary"));
    expect(findings.map(({ blocking }) => (blocking ? "blocks" : "advice"))).toEqual(expected);
  });

  it("may start from a stock one", async () => {
    const own = '{ themes: [{ own: { ...require("daisyui/src/theming/themes").dark, primary: "red" } }] }';
    expect(await contrast({ ...version4(own), ...onCard("text-gray-800") })).toEqual(["blocks"]);
  });
});

it.each([
  ["oklch", []],
  ["hsl", ["blocks"]],
])("the channels of version 4 in %s() give %j", async (space, expected) => {
  const sheet = { "a.css": `.fare { border-color: ${space}(var(--bc) / 0.2); }` };
  expect(await verdictsOf("styles:dropped-declaration")({ ...version4(), ...sheet })).toEqual(expected);
});

it("a variable of version 4 is defined under that version, and not under 5", async () => {
  const sheet = { "a.css": ".fare { color: oklch(var(--bc)); border-radius: var(--rounded-btn); }" };
  const [under4, under5] = await Promise.all([version4(), version5()].map((app) => judge({ ...app, ...sheet })));
  expect([under4.findings, under4.unjudgeable]).toEqual([[], []]);
  expect(findingsOf(under5, "tokens:undefined-variable")).toMatchObject([{ blocking: true }, { blocking: true }]);
});

it.each(["^4.12.0", "^3.9.0"])("`theme()` finds the colours of %s", async (version) => {
  const sheet = { "app.css": '@tailwind base;\n@tailwind utilities;\nhr { color: theme("colors.base-300"); }' };
  expect(await verdictsOf("styles:missing-theme-key")({ ...version4("{}", "", version), ...sheet })).toEqual([]);
});

it("the themes that a project's own plugin adds to the base layer are judged", async () => {
  const base = '{ ":root": { "--paper": "#fff" }, ".dark": { "--paper": "#111" }, body: { "@apply bg-paper": {} } }';
  const app = {
    ...version4(),
    "tailwind.config.js": `module.exports = { darkMode: "class", theme: { extend: { colors: { paper: "var(--paper)" } } },
      plugins: [({ addBase }) => addBase(${base})] };`,
  };
  const on = (classes) => component(`<div className="bg-paper"><p className="${classes}">Fare</p></div>`);
  expect(await contrast({ ...app, ...on("text-gray-800") })).toEqual(["blocks"]);
  expect(await contrast({ ...app, ...on("text-gray-800 dark:text-gray-200") })).toEqual([]);
});

it("a theme of the project's replaces the stock one of its name, after a plugin with no options", async () => {
  const own = '@plugin "daisyui";\n@plugin "daisyui/theme" { name: "light"; default: true; --color-warning: #7a4b00; }';
  expect(await contrast({ ...version5(), ...onCard("text-warning") })).toEqual(["blocks"]);
  expect(await contrast({ ...version5(own), ...onCard("text-warning") })).toEqual([]);
});

it.each([
  ["a list", version4('{ themes: ["light", "dark", "dracula"] }')],
  ["all of version 4", version4("{ themes: true }")],
  ["all of version 5", version5('@plugin "daisyui" { themes: all; }')],
])("a stock theme that markup names among %s is the one that is judged there", async (_, app) => {
  const page = (classes) => ({
    "index.html": `<!doctype html><html data-theme="dracula"><link rel="stylesheet" href="app.css"><body><p class="${classes}">Fare</p></body></html>`,
  });
  const part = (classes) => component(`<section data-theme="dracula"><p className="${classes}">Fare</p></section>`);
  for (const place of [page, part]) {
    expect(await contrast({ ...app, ...place("text-neutral-content") })).toEqual([]);
    expect(await contrast({ ...app, ...place("text-gray-800") })).toEqual(["blocks"]);
  }
});

it("a remedy has no `dark:` that follows the system, where `data-theme` switches the theme too", async () => {
  const [{ remedy }] = findingsOf(await judge({ ...version4(), ...onCard("text-gray-800") }), RULE);
  expect(remedy).not.toContain("`dark:");
});

it("each stylesheet of one config has the themes, and no report names them as a file", async () => {
  const page = (sheet) =>
    `<!doctype html><link rel="stylesheet" href="${sheet}"><p class="bg-primary text-primary-content">Fare</p>`;
  const files = { "a.html": page("app.css"), "z.html": page("z.css"), "z.css": version4()["app.css"] };
  const report = await judge({ ...version4(), ...files });
  expect(report.unjudgeable).toEqual([]);
  expect(JSON.stringify(report)).not.toContain("?plugins");
});

it.each([
  ["^4.12.0", ["blocks"]],
  ["^3.9.0", []],
])("the `-focus` colours of version 3 under %s give %j", async (version, expected) => {
  const files = { ...version4("{}", "", version), ...component('<hr className="hover:bg-primary-focus" />') };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual(expected);
});

it("a theme that only a preview names is not judged outside it", async () => {
  const app = version5('@plugin "daisyui" { themes: light --default, pastel; }');
  const preview = { "Preview.tsx": 'export const Preview = () => <div data-theme="pastel">Preview</div>;' };
  expect((await compare({ ...app, ...onCard("text-gray-100 bg-primary") }, preview)).findings).toEqual([]);
});

it("`data-theme` on a button holds no theme that only the root can have", async () => {
  const files = {
    "a.css": `:root { --paper: #fff; } :root[data-theme="dark"] { --paper: #111; }
.switch { color: #222; background: var(--paper); }`,
    ...component('<button data-theme="light" className="switch">Light</button>'),
  };
  expect(await contrast(files)).toEqual(["blocks"]);
});

it("more themes of a plugin's than are measured keep the verdict from PASS", async () => {
  const themes = Array.from({ length: 40 }, (_, at) => `{ own${at}: { "color-scheme": "light", "base-100": "#fff" } }`);
  const { unjudgeable } = await judge({ ...version4(`{ themes: [${themes}] }`), ...onCard("text-base-content") });
  expect(unjudgeable).toMatchObject([{ violation: expect.stringContaining("only the first 32") }]);
});

it.each([
  [version4('{ themes: ["light", "dark", "retro"] }'), "`retro`"],
  [version4("{ themes: true }"), "more"],
  [version5('@plugin "daisyui" { themes: light --default, dark --prefersdark, retro; }'), "`retro`"],
  [version5('@plugin "daisyui" { themes: all; }'), "more"],
])("a stock theme that is not measured keeps the verdict from PASS: %#", async (app, named) => {
  const { unjudgeable } = await judge({ ...app, ...onCard("text-base-content") });
  expect(unjudgeable).toMatchObject([{ violation: expect.stringContaining(named) }]);
});

it("the usual two themes leave nothing unjudged", async () => {
  for (const app of [version4(), version5()])
    expect((await judge({ ...app, ...onCard("text-base-content") })).unjudgeable).toEqual([]);
});
