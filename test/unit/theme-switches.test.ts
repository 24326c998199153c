import { expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const contrast = verdictsOf(RULE);
const page = (body) => ({
  "index.html": `<!doctype html><html><link rel="stylesheet" href="a.css"><body>${body}</body></html>`,
});

it("tells once that `dark:` no longer follows the class that the tokens do", async () => {
  const base = { ...themedApp(), ...component('<p className="text-black dark:text-white">Fare</p>') };
  const report = await compare(base, { "app.css": base["app.css"].replace(/@custom-variant.*/, "") });
  expect(await contrast(base)).toEqual([]);
  expect(findingsOf(report, RULE)).toMatchObject([
    { path: "app.css", blocking: false, remedy: "add `@custom-variant dark (&:where(.dark, .dark *));`" },
  ]);
});

it.each([
  ["@media (prefers-color-scheme: dark) { .code { background: #233323; } }", []],
  [".dark .code { background: #233323; }", ["blocks"]],
])("offers a token of the class's dark theme in %s only if the class switches it", async (rule, expected) => {
  const sheet = `:root { --card: #fefffe; } .dark { --card: #233323; }\n${rule}`;
  expect(await verdictsOf("tokens:raw-value")({ "a.css": sheet })).toEqual(expected);
});

it("does not take a skin for the default theme because of tokens that are named for it", async () => {
  const sheet = `:root { --fill: #ddd; --ink: #999; --mark: #2196f3; }
.fair-theme { --mark: #ff8c00; --fair-black: #1a1a1a; --fair-grey: #ccc; }
p { color: var(--ink); background: var(--fill); }`;
  const [{ violation }] = findingsOf(await judge({ "a.css": sheet, ...page("<p>Fare</p>") }), RULE);
  expect(violation).not.toContain("fair");
});

it("holds a remedy to one theme where only the text follows it", async () => {
  const sheet = ":root { --ink: #1b1f24; } .dark { --ink: #e6edf3; } p { background: #0a58ca; color: var(--ink); }";
  const [{ remedy }] = findingsOf(await judge({ "a.css": sheet, ...page("<p>Fare</p>") }), RULE);
  expect(remedy).toMatch(/^in the default theme alone/);
});

it("names the dead class that was to paint the ground", async () => {
  const report = await judge({
    ...themedApp(),
    ...component('<p className="bg-white"><a className="bg-sea-600 text-white">Fare</a></p>'),
  });
  expect(findingsOf(report, RULE)[0].remedy).toContain("mend `bg-sea-600`");
});

it.each([
  ["", ["blocks"]],
  ["pointer-events: none;", []],
])("judges a hover that `%s` allows", async (declaration, expected) => {
  const sheet = `p { color: #000; background: #fff; ${declaration} } p:hover { background: #333; }`;
  expect(await contrast({ "a.css": sheet, ...page("<p>Fare</p>") })).toEqual(expected);
});

it("judges inherited text under the element's own opacity", async () => {
  const layout = {
    "app/layout.tsx": 'import "../app.css"; export default ({ children }) => <html><body>{children}</body></html>;',
  };
  expect(
    await contrast({
      ...themedApp(),
      ...layout,
      "app/page.tsx": 'export default () => <p className="opacity-20">Fare</p>;',
    }),
  ).toEqual(["blocks"]);
});

it("keeps an app's stylesheets from a mail's layout that has its own", async () => {
  const files = {
    "app/views/layouts/application.html.erb":
      "<!DOCTYPE html><html><head><%= stylesheet_link_tag :app %></head><body><%= yield %></body></html>",
    "app/views/layouts/mailer.html.erb":
      "<!DOCTYPE html><html><head><style>body { color: #17233c; }</style></head><body>Hello <%= yield %></body></html>",
    "app/assets/base.css":
      ":root { --page: #fff; } .dark { --page: #0d181d; } body { background: var(--page); } .dark body { color: #eee; }",
  };
  expect(await contrast(files)).toEqual([]);
});

it("skips a built stylesheet whose custom properties keep their spaces", async () => {
  const tokens = Array.from({ length: 200 }, (_, at) => `--a${at}: rgba(1, 2, 3, 0.5)`).join(";");
  expect(await contrast({ "a.css": `:root{${tokens}}p{color:#eee;background:#fff}` })).toEqual([]);
});

it.each([
  ["html", []],
  [".preview", ["blocks"]],
])("a class that %s extends is a theme only if that is not the root", async (extender, verdicts) => {
  const sheet = `:root { --paper: #ffffff; --ink: #111111; }
.ocean { --paper: #002244; --ink: #eeeeff; }
${extender} { @extend .ocean; }
p { color: #222222; background: var(--paper); }`;
  const blocks = (await verdictsOf("a11y:declared-contrast")({ "a.scss": sheet })).filter((each) => each === "blocks");
  expect(blocks).toEqual(verdicts);
});
