import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";

const APP = {
  "package.json": '{ "dependencies": { "react": "19", "tailwindcss": "^4.1.0" } }',
  "app.css": `@import "tailwindcss";
@custom-variant dark (&:where(.dark, .dark *));
:root { --paper: #fdfcfa; --ink: #1c1a17; }
.dark { --paper: #14120f; --ink: #f1ede6; }
@theme inline { --color-paper: var(--paper); --color-ink: var(--ink); }
body { @apply bg-paper text-ink; }`,
};
const FARE = { "Fare.tsx": 'export const Fare = () => <h2 className="text-stone-900">Return fare</h2>;' };
const showing = (markup, path = "Page.tsx", from = ".") => ({
  [path]: `import { Fare } from "${from}/Fare";\nimport * as Menu from "@radix-ui/react-menu";\nimport { Paper } from "kit";\nexport default () => ${markup};`,
});
const found = async (files, rule = "a11y:declared-contrast") =>
  (await judge(files)).findings
    .filter((finding) => finding.rule === rule)
    .map(({ path, blocking }) => `${path}${blocking ? " blocks" : ""}`);

describe("a fixed colour in a component with no ground of its own", () => {
  it.each([
    ["is advice where nothing renders it", {}, ["Fare.tsx"]],
    [
      "blocks on a caller's ground that turns dark",
      showing('<div className="bg-paper"><Fare /></div>'),
      ["Fare.tsx blocks"],
    ],
    ["is not reported on a caller's fixed ground", showing('<div className="bg-white"><Fare /></div>'), []],
    [
      "stays advice inside a library's component",
      showing('<div className="bg-paper"><Paper><Fare /></Paper></div>'),
      ["Fare.tsx"],
    ],
    [
      "blocks inside a headless part",
      showing('<div className="bg-paper"><Menu.Item><Fare /></Menu.Item></div>'),
      ["Fare.tsx blocks"],
    ],
    [
      "stays advice behind a portal",
      showing('<div className="bg-paper"><Menu.Portal><Fare /></Menu.Portal></div>'),
      ["Fare.tsx"],
    ],
    [
      "blocks on the page that a route's layout writes",
      {
        ...showing("<Fare />", "app/fares/page.tsx", "../.."),
        "app/layout.tsx": `import { Inter } from "next/font/google";\nconst inter = Inter({});
export default ({ children }) => <html><body className={inter.className}>{children}</body></html>;`,
      },
      ["Fare.tsx blocks"],
    ],
  ])("%s", async (_, callers, expected) => {
    expect(await found({ ...APP, ...FARE, ...callers })).toEqual(expected);
  });

  it("is judged where the helper that returns it is called", async () => {
    const card = `export function Card() {
  const title = () => <h2 className="text-stone-900">Return fare</h2>;
  return <div className="bg-paper">{title()}</div>;
}`;
    expect(await found({ ...APP, "Card.tsx": card })).toEqual(["Card.tsx blocks"]);
  });

  it("ends in a component that renders itself", async () => {
    const tree = 'export const Tree = () => <p className="text-stone-900">Fare <Tree /></p>;';
    expect(await found({ ...APP, "Tree.tsx": tree })).toEqual(["Tree.tsx"]);
  });
});

it("reports an icon that cannot be seen, and not one that is faint", async () => {
  const icon = (color) => ({
    "A.tsx": `export const A = () => <p className="bg-white"><Info className="${color}" /></p>;`,
  });
  expect(await found({ ...APP, ...icon("text-gray-100") })).toEqual(["A.tsx"]);
  expect(await found({ ...APP, ...icon("text-gray-300") })).toEqual([]);
});

it("judges text in each theme that changes one of its colours, however indirectly", async () => {
  const css = `:root { --a: #111; --b: var(--a); --paper: #fff; --edge: #ccc; }
:root[data-theme=lined] { --edge: #000; --paper: #fff; }
:root[data-theme=faint] { --a: #eee; --edge: #eee; }
.fare { color: var(--unset, var(--b)); background: var(--paper); }`;
  const { findings } = await judge({ "a.css": css });
  expect(findings.find(({ rule }) => rule === "a11y:declared-contrast").violation).toContain("faint");
});

it.each([
  ["an attribute", "A.tsx", 'export const A = () => <svg><path stroke="var(--see)" /></svg>;'],
  ["an attribute of a template", "A.vue", '<template><p bg="[rgb(var(--see))]">Fare</p></template>'],
  ["a style that a script assigns", "a.ts", 'box.style.color = "var(--see)";'],
])("finds an undefined variable in %s", async (_, path, text) => {
  const files = { "a.css": ":root { --sea: #0b5fd0; }", [path]: text };
  expect(await found(files, "tokens:undefined-variable")).toEqual([`${path} blocks`]);
});

it("judges a UnoCSS shortcut, with the variables that it reads", async () => {
  const config = `import { defineConfig } from "unocss";
export default defineConfig({ shortcuts: [{ solid: "text-white bg-$buoy" }] });`;
  const files = { "package.json": "{}", "a.css": ":root { --buoy: #ea9e44; }", "uno.config.ts": config };
  expect(await found(files)).toEqual(["uno.config.ts blocks"]);
});

it("advises on small sentences and long animations, and not on badges or brief ones", async () => {
  const css = `@keyframes rise { from { translate: 0 4px; } }
.badge { font-size: 10px; border-radius: 4px; animation: rise 0.2s; }
.terms { font-size: 10px; animation: rise 0.6s 9; }`;
  const { findings } = await judge({ "a.css": css });
  expect(findings.map(({ rule, line }) => `${rule} ${line}`).sort()).toEqual([
    "a11y:reduced-motion 3",
    "a11y:tiny-text 3",
  ]);
});

it("puts a skin after the stylesheets that it overrides", async () => {
  const files = {
    "main.js": 'import "./pick.js";\nimport "./base.css";',
    "pick.js": `link.href = \`themes/\${name}.css\`;`,
    "base.css": "body { color: #111; background: #fff; }\n.fare { color: #111; background: #f6f6f6; }",
    "themes/day.css": ".fare { border: 0; }",
    "themes/dusk.css": ":root { --ink: #f3f3f3; }\n.fare { color: var(--ink) !important; background: #28333d; }",
  };
  expect(await found(files)).toEqual([]);
});

it("leaves light-dark() of a shadow to Mantine's build, and to no other", async () => {
  const css = { "a.css": ".card { box-shadow: light-dark(0 2px 4px #0002, none); }" };
  const manifest = { "package.json": '{ "devDependencies": { "postcss-preset-mantine": "1" } }' };
  expect(await found(css, "styles:dropped-declaration")).toEqual(["a.css blocks"]);
  expect(await found({ ...css, ...manifest }, "styles:dropped-declaration")).toEqual([]);
});

it("says when there are more themes than it measures", async () => {
  const themes = (count) =>
    Array.from({ length: count }, (_, at) => `:root[data-theme=t${at}] { --ink: #11111${at % 10}; }`).join("\n");
  const subjects = async (count) => {
    const css = `:root { --ink: #111; }\n${themes(count)}\np { color: var(--ink); background: #fff; }`;
    return (await judge({ "a.css": css })).unjudgeable.map(({ at }) => at.subject);
  };
  expect([await subjects(31), await subjects(32)]).toEqual([[], ["themes"]]);
});

it("reports badges too once a team makes small text block", async () => {
  const { findings } = await judge({
    "design-check.yml": 'overrides: [{ files: a.css, rules: { "a11y:tiny-text": { severity: 3 } } }]',
    "a.css": ".badge { font-size: 10px; border-radius: 4px; }",
  });
  expect(findings.map(({ rule }) => rule)).toEqual(["a11y:tiny-text"]);
});
