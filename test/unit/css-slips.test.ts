import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const dropped = verdictsOf("styles:dropped-declaration");

/** Of the file's one finding, which blocks. */
async function remedyIn(text, path = "a.css") {
  const { findings } = await judge({ [path]: text }, { rules: ["styles"] });
  expect(findings.map(({ blocking }) => blocking)).toEqual([true]);
  return findings[0].remedy;
}

it.each([
  ["margin: -var(--gap)", "calc(-1 * var(--gap))"],
  ["transition: opacity 1sease-in", "opacity 1s ease-in"],
  ["color: hsl(49% 0.3 275 / 0.5)", "oklch()"],
  ["align-items: top", "write `start`"],
  ["box-shadow: 0 2px 8px oklch(70% 0.1 40)/30", "color-mix()"],
  ["color: red !imporant", "!important"],
  ["color: red important", "!important"],
  ["border: 1px solid --line", "var(--line)"],
  ["color: var (--ink)", "var(--ink)"],
  ["transform: traslateX(2px)", "translateX"],
  ["width: calc(100% - 4pxpx)", "take one unit off"],
])("`%s` blocks", async (declaration, remedy) => {
  expect(await remedyIn(`p { ${declaration}; }`)).toContain(remedy);
});

it.each([
  "color: red !ie",
  "width: fluid(1rem, 2rem)",
  "width: fclamp(1px, 2vw, 3px)",
  "transform: translateX(2px)",
  "anchor-name: --tip",
])("`%s` is quiet", async (declaration) => {
  expect(await dropped({ "a.css": `p { ${declaration}; }` })).toEqual([]);
});

it.each([
  ["screen and(max-width: 40em)", "and ("],
  ["(prefers-color-scheme: drak)", "dark"],
  ["(min-width: 60em) and (max-width: 40em)", "swap"],
])("the query `%s` blocks", async (query, remedy) => {
  expect(await remedyIn(`@media ${query} { p { margin: 0; } }`)).toContain(remedy);
});

it.each([
  ["a.less", "screen and(max-width: 40em)"],
  ["a.css", "not all and (min-width: 60em) and (max-width: 40em)"],
  ["a.css", "(min-width: 60px) and (max-width: 40em)"],
])("in %s the query `%s` is quiet", async (path, query) => {
  expect(await verdictsOf("styles:invalid-media-query")({ [path]: `@media ${query} { p { margin: 0; } }` })).toEqual(
    [],
  );
});

it.each([
  ["a.css", "li:first { margin: 0; }", ":first-child"],
  ["a.css", "p::before > b { margin: 0; }", "last"],
  ["a.vue", "<style scoped>:root { margin: 0; }</style>", ":global(:root)"],
])("in %s `%s` blocks", async (path, text, remedy) => {
  expect(await remedyIn(text, path)).toContain(remedy);
});

it.each([
  ["a.css", "@page :first { margin: 0; }"],
  ["a.vue", "<style>:root { margin: 0; }</style>"],
  ["a.svelte", "<style>:root { margin: 0; }</style>"],
])("in %s `%s` is quiet", async (path, text) => {
  expect(await verdictsOf("styles:invalid-selector")({ [path]: text })).toEqual([]);
});

describe("a Sass variable in plain CSS", () => {
  const FILES = { "_colors.scss": "$brand: #0b5fd0;", "Fare.vue": "<style>p { color: $brand; }</style>" };

  it.each([
    ["blocks", {}, ["blocks"]],
    [
      "is quiet beside a plugin that fills it in",
      { "package.json": '{"devDependencies":{"postcss-simple-vars":"7"}}' },
      [],
    ],
    ["is quiet where no Sass declares it", { "_colors.scss": "" }, []],
  ])("%s", async (_, more, expected) => {
    expect(await dropped({ ...FILES, ...more })).toEqual(expected);
  });
});

it.each([
  ["a.scss", "p { top: 40px - 1px; left: 40px-1px; }"],
  ["a.less", "p { top: 40px - 1px; left: 40px-1px; }"],
  ["a.scss", "@if false { p { top: 40px - 1px; } }"],
])("in %s a difference is the compiler's to work out: %s", async (path, text) => {
  expect(await dropped({ [path]: text })).toEqual([]);
});

it.each([
  ["style", ["blocks"]],
  ["css", []],
])("`!important` in React's `%s`", async (attribute, expected) => {
  expect(await dropped({ ...themedApp(), ...component(`<p ${attribute}={{ margin: "0 !important" }} />`) })).toEqual(
    expected,
  );
});

it("a command's option that a script builds excuses no variable", async () => {
  const files = {
    "a.css": "p { color: var(--ink); }",
    "run.ts": ["export const flag = (key) => `--$", "{key} `;"].join(""),
  };
  expect(await verdictsOf("tokens:undefined-variable")(files)).toEqual(["blocks"]);
});

it("a Tailwind config may work a colour out with bit operators", async () => {
  const files = {
    "package.json": '{"devDependencies":{"tailwindcss":"3"}}',
    "tailwind.config.js":
      'module.exports = { content: ["*.tsx"], theme: { extend: { colors: { slate: "#" + ((0x24 << 16) | 0x2424).toString(16) } } } };',
    "a.css": "@tailwind utilities;",
    ...component('<p className="bg-slate text-black">Return fare</p>'),
  };
  expect(await verdictsOf("a11y:declared-contrast")(files)).toEqual(["blocks"]);
});

it.each([
  ["a string", '"fare"', ["advice"]],
  ["the module's key", "{styles.fare}", []],
])("a CSS module's class that is written as %s", async (_, written, expected) => {
  const markup = `<p className={styles.row}><b className=${written} /></p>`;
  const files = {
    "a.module.css": ".row, .fare { margin: 0; }",
    ...component(markup, 'import styles from "./a.module.css";'),
  };
  expect(await verdictsOf("styles:near-miss-class")(files)).toEqual(expected);
});

it("beside an unread plugin, a new class that is near a known one is advice", async () => {
  const app = themedApp();
  const before = {
    ...app,
    "app.css": `${app["app.css"]}\n@plugin "layouts";`,
    ...component('<p className="md:flex" />'),
  };
  const found = async (name) =>
    findingsOf(await compare(before, component(`<p className="${name}" />`)), "styles:dead-class");
  expect((await found("fmd:flex")).map(({ blocking }) => blocking)).toEqual([false]);
  expect(await found("portrait-tablet:flex")).toEqual([]);
});

it("a framework's class is no near miss for the project's own in camel case", async () => {
  const files = { "a.css": ".textLight { margin: 0; }", ...component('<p className="text-light" />') };
  const missed = verdictsOf("styles:near-miss-class");
  expect(await missed(files)).toEqual(["advice"]);
  expect(await missed({ ...files, "b.css": '@import "bootstrap/dist/css/bootstrap.css";' })).toEqual([]);
});

it.each([".dark :root", ".dark html", "body.sea\nbody.sand", "main > html p"])(
  "`%s` never matches",
  async (selector) => {
    expect(await remedyIn(`${selector} { top: 0; }`)).toContain("first, or mend a comma");
  },
);

it.each([".dark body", "html.dark > body", ":root body", "* html p", "body:is(.dark *)", "html:where(.dark, .dark *)"])(
  "`%s` is sound",
  async (selector) => {
    expect((await judge({ "a.css": `${selector} { top: 0; }` }, { rules: ["styles"] })).findings).toEqual([]);
  },
);

it.each([
  ["0bd48c", "color", ["blocks"]],
  ["#0bd48", "color", ["blocks"]],
  ["0bd48c", "content", []],
  ["#0bd48c", "color", []],
])("a wrapper's variable that is %s, and is read for %s", async (value, property, verdicts) => {
  const css = `.kiosk { --good: ${value}; display: grid; }\n.paid { ${property}: var(--good); }`;
  expect(await verdictsOf("styles:dropped-declaration")({ "a.css": css })).toEqual(verdicts);
});
