import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

describe("a selector with the wrong mark", () => {
  const remedies = async (selector, attribute, more = {}) => {
    const files = { "a.css": `${selector} { margin: 0; }`, ...component(`<hr ${attribute}="fare-table" />`), ...more };
    return findingsOf(await judge(files), "styles:near-miss-class").map(({ remedy }) => remedy);
  };

  it.each([
    [".fare-table", "id", "#fare-table"],
    ["#fare-table", "className", ".fare-table"],
  ])("%s is advice where markup has only the %s", async (selector, attribute, meant) => {
    expect(await remedies(selector, attribute)).toEqual([`write \`${meant}\`, or delete the rule`]);
    expect(await remedies(meant, attribute)).toEqual([]);
    expect(await remedies(`${selector}, ${meant}`, attribute)).toEqual([]);
  });

  it("is not looked for in an attribute's value, nor where a class is put together", async () => {
    expect(await remedies('a[href="#fare-table"]', "className")).toEqual([]);
    const built = { "Row.tsx": "export const Row = ({ kind }) => <hr className={`fare-${kind}`} />;" };
    expect(await remedies(".fare-table", "id", built)).toEqual([]);
  });

  it("is left alone where a script may write the name in that way", async () => {
    expect(await remedies(".fare-table", "id", { "a.js": 'show(row, "fare-table");' })).toEqual([]);
    expect(await remedies("#fare-table", "className", { "a.js": 'row.id = "fare-table";' })).toEqual([]);
  });
});

it.each([
  ["text-well", ["advice"]],
  ["text-well-foreground", []],
  ["text-paper", []],
])("%s on a guessed ground gives %j", async (name, expected) => {
  const app = themedApp();
  app["app.css"] += `
:root { --well: #f4f2ee; --well-text: #444; }
.dark { --well: #1c1a17; --well-text: #ccc; }
@theme inline { --color-well: var(--well); --color-well-foreground: var(--well-text); }`;
  const files = { ...app, ...component(`<p className="${name}">Fare</p>`) };
  expect(await verdictsOf("a11y:declared-contrast")(files)).toEqual(expected);
});

it.each(["vendor/kit.css", "kit-min.css"])(
  "%s counts where a server's template gives a helper its name",
  async (path) => {
    const files = (name) => ({
      [`static/${path}`]: "/*! Kit v2.0 */ a.button { color: #000; }",
      "static/site.css": "a { color: #1b98f8; } .button { background: #42dd53; }",
      "templates/page.html": `{% extends "base.html" %}<link rel="stylesheet" href="{{ asset(file='${name}') }}"><a class="button">Go</a>`,
    });
    const contrast = verdictsOf("a11y:declared-contrast");
    expect([await contrast(files("other.css")), await contrast(files(path.replace("vendor/", "")))]).toEqual([
      ["blocks"],
      [],
    ]);
  },
);

it("two classes that a component may merge are not said to cancel in Tailwind's order", async () => {
  const cancelled = (tag, dependencies) =>
    verdictsOf("styles:cancelled-class")({
      ...themedApp(dependencies),
      ...component(`<${tag} className="p-4 p-2" />`),
    });
  expect(await cancelled("Field", { "tailwind-merge": "3" })).toEqual([]);
  expect(await cancelled("Field", {})).toEqual(["advice"]);
  expect(await cancelled("div", { "tailwind-merge": "3" })).toEqual(["advice"]);
});
