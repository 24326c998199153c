import { describe, expect, it } from "vitest";
import { verdictsOf } from "../support/verdicts.ts";

const undefinedBeside = (path, text) =>
  verdictsOf("tokens:undefined-variable")({ [path]: text, "a.css": ".a { width: var(--gutter); }" });

describe.each([
  ["a script", "cli.js", (text) => `console.log(\`${text}\`);`],
  ["a component", "Help.jsx", (text) => `export const Help = () => <pre className="help">{\`${text}\`}</pre>;`],
  ["Python", "cli.py", (text) => `print("""${text}""")`],
])("a help text in %s", (_, path, printing) => {
  it.each([
    "Options:\n  --gutter value\n  --help",
    "Options:\n  --gutter 12   the space between columns",
    "--gutter <size>",
    "Options:\n  -g, --gutter <size>",
    "-g, --gutter",
    "Usage: fares [--gutter=size]",
  ])("sets no custom property with %j", async (text) => {
    expect(await undefinedBeside(path, printing(text))).toEqual(["blocks"]);
  });
});

it.each([
  ["a.js", 'box.style.setProperty("--gutter", size);'],
  ["a.js", 'setVariable(box, "--gutter", size);'],
  ["a.js", 'const NAMES = "--margin, --gutter";'],
  ["a.js", 'style["--gutter"] = size;'],
  ["a.js", 'box.style.cssText = "top: 0; --gutter: 1rem";'],
  ["a.rb", 'style = { "--gutter" => size }'],
  ["a.svelte", '<Grid --gutter="1rem" />'],
  ["a.vue", '<style lang="stylus">\n.a\n  --gutter 1rem\n</style>'],
])("%s may set a custom property with %j", async (path, text) => {
  expect(await undefinedBeside(path, text)).toEqual([]);
});

it.each([
  [":root\n  --radius-large 1rem\n", []],
  [":root\n  --radius-large sets the radius of a card\n", ["blocks"]],
])("Stylus sets a variable with no colon: %j gives %j", async (sheet, expected) => {
  const files = { "a.styl": sheet, "a.css": ".a { border-radius: var(--radius-large); }" };
  expect(await verdictsOf("tokens:undefined-variable")(files)).toEqual(expected);
});
