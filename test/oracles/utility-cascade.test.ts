// Holds the cascade of utilities, `@apply` and layers to Tailwind's own build, as Chromium paints it.
import fc from "fast-check";
import { expect, it } from "vitest";
import { markupOf } from "../../src/semantic/elements/boxes.ts";
import { analyse } from "../support/analysis.ts";
import { buildTailwind } from "../support/compilers.ts";
import { joined } from "../support/generators.ts";
import { numbered, paintCheck, showsWord } from "../support/painting.ts";
import { seeded } from "../support/seeded.ts";

const COLORS = { ash: "#555555", fog: "#dddddd", moss: "#228833", rust: "#bb4411", sea: "#1155cc" };
const VARIANTS = [
  "dark:",
  "hover:",
  "dark:hover:",
  "hover:dark:",
  "md:",
  "max-md:",
  "first:",
  "[&_p]:",
  "*:",
  "group-hover:",
];

// Version 3 takes two declarations of one value for the same, though only one is important.
const base = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom(
      ...[...Object.keys(COLORS), "[#aa00aa]"].flatMap((name) => [`bg-${name}`, `text-${name}`]),
    ),
  },
  fc.constantFrom("!bg-[#00aa00]", "!bg-[#000088]", "!text-[#00aa00]", "!text-[#000088]"),
);
const utility = fc.tuple(fc.oneof(fc.constant(""), fc.constantFrom(...VARIANTS)), base).map((parts) => parts.join(""));
const statement = fc.oneof(
  { weight: 3, arbitrary: joined(utility, 4, 1).map((classes) => `@apply ${classes};`) },
  fc.constantFrom("color: #010203;", "background: #fafbfc;", "background-color: #00aaaa;"),
);
const body = joined(statement, 3, 1);
const rule = fc
  .tuple(
    fc.constantFrom("", "base", "components", "utilities"),
    fc.constantFrom(".card", ".note", "p", "div", ".card p", ".note:hover", ".dark .card"),
    body,
  )
  .map(([layer, selector, inside]) =>
    layer ? `@layer ${layer} { ${selector} { ${inside} } }` : `${selector} { ${inside} }`,
  );
const { element } = fc.letrec((tie) => ({
  element: fc
    .tuple(
      fc.subarray(["card", "note", "group", "chip"]),
      joined(utility, 4),
      fc.oneof({ maxDepth: 2 }, fc.constant(""), joined(tie("element"), 2)),
    )
    .map(([own, utilities, inside]) => {
      const tag = inside ? "div" : "p";
      return `<${tag} class="${[...own, utilities].join(" ")}">${inside || "WORD"}</${tag}>`;
    }),
}));

const PAGE = "body { color: #111; background: #fff } .dark body { color: #eee; background: #000 }";
const config = { darkMode: "class", theme: { colors: COLORS } };
const theme = Object.entries(COLORS).map(([name, value]) => `--color-${name}: ${value};`);
const SETUPS = {
  3: (rules, chip) => {
    const sheet = `@tailwind base; @tailwind components; @tailwind utilities;\n${PAGE}\n@layer utilities { .chip { ${chip} } }\n${rules}`;
    const files = { "app.css": sheet, "tailwind.config.js": `module.exports = ${JSON.stringify(config)}` };
    return { files, build: (classes) => buildTailwind(config, classes, sheet) };
  },
  4: (rules, chip) => {
    const sheet = `@import "tailwindcss";\n@custom-variant dark (&:where(.dark, .dark *));\n@theme { ${theme.join(" ")} }\n${PAGE}\n@utility chip { ${chip} }\n${rules}`;
    return { files: { "app.css": sheet }, build: (classes) => buildTailwind(sheet, classes) };
  },
};

it.each([3, 4])("a colour that is certain is the one that the build of Tailwind %i paints", async (version) => {
  const { expectAsPainted, certainShare } = await paintCheck();
  await fc.assert(
    fc.asyncProperty(joined(rule, 4), body, joined(element, 2, 1).map(numbered), async (rules, chip, markup) => {
      const { files, build } = SETUPS[version](rules, chip);
      const analysis = await analyse({
        ...files,
        "package.json": JSON.stringify({ dependencies: { tailwindcss: `^${version}.4.0` } }),
        "index.html": `<!doctype html><html><head><link rel="stylesheet" href="app.css"></head><body>${markup}</body></html>`,
      });
      const classes = [...markup.matchAll(/class="([^"]*)"/g)].flatMap(([, list]) => list.match(/\S+/g) ?? []);
      await expectAsPainted(markupOf(analysis)[0].boxes.filter(showsWord), await build(classes), markup);
    }),
    seeded(60),
  );
  expect(certainShare()).toBeGreaterThan(0.7);
});
