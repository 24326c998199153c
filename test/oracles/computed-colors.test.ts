// Holds the cascade of plain CSS to Chromium's.
import fc from "fast-check";
import { expect, it } from "vitest";
import { markupOf } from "../../src/semantic/elements/boxes.ts";
import { analyse } from "../support/analysis.ts";
import { hex, joined, maybe, text } from "../support/generators.ts";
import { numbered, paintCheck, showsWord } from "../support/painting.ts";
import { seeded } from "../support/seeded.ts";

const variable = fc.constantFrom("--a", "--b", "--c");
const color = fc.oneof(
  hex,
  hex,
  text`var(${variable})`,
  text`var(${variable}, ${hex})`,
  text`light-dark(${hex}, ${hex})`,
);
const declaration = text`${fc.oneof(
  { weight: 5, arbitrary: text`${fc.constantFrom("color", "color", "background", "background-color")}: ${color}` },
  { weight: 2, arbitrary: text`${variable}: ${fc.oneof(hex, hex, text`var(${variable})`)}` },
  text`${fc.constantFrom("color", "background-color", "background")}: ${fc.constantFrom("inherit", "currentcolor", "unset", "initial", "revert", "revert-layer")}`,
  fc.constantFrom("background: none", "all: unset", "all: revert", "color-scheme: dark"),
)}${fc.constantFrom("", "", "", "", " !important")}`;
const compound = fc.oneof(
  fc.constantFrom(".x", ".y", ".z", "p", "div", "#one", ".x.y", "*"),
  fc.constantFrom(
    ...[
      "div:not(.z)",
      ":is(.x, #one)",
      ":where(.y)",
      "p:not(.x.y)",
      "p:not(.x *)",
      "p:not(.x, .y)",
      ".x:not(:hover)",
      "p:not(:is(.y .z))",
    ],
    ...[
      "p:first-child",
      "p:last-child",
      "p:not(:first-child)",
      "p:nth-child(2)",
      ".x:only-child",
      "div:has(> .x)",
      "div:not(:has(.y))",
    ],
    ...[
      ".x:hover",
      "div:hover",
      "[data-kind]",
      "[data-kind=a]",
      "[class~=x]",
      "p:not([data-kind=b])",
      ".x:not(.y:hover)",
    ],
  ),
);
const combinator = fc.constantFrom(" ", " ", " > ", " + ", " ~ ");
const selector = fc.oneof(
  compound,
  compound,
  text`${compound}${combinator}${compound}`,
  text`${fc.constantFrom(".dark", "html:not(.dark)", ":root.dark body")} ${compound}`,
);
const declarations = joined(declaration, 2, 1, "; ");
const nested = text`; ${fc.oneof(text`&${combinator}${compound}`, compound, fc.constantFrom("&:hover", "&.y", "@media (min-width: 600px)"))} { ${declarations} }${maybe(text` ${declaration}`)}`;
const around = fc.oneof(
  { weight: 2, arbitrary: fc.constant("") },
  fc.constantFrom(
    ...["@layer one", "@layer two", "@layer one.inner", "@layer", "@scope (.x)", "@container (min-width: 1px)"],
    ...[
      "@media (min-width: 600px)",
      "@media (max-width: 600px)",
      "@media print",
      "@media not print",
      "@media (400px < width < 900px)",
    ],
    ...["@supports (display: grid)", "@supports not (display: grid)"],
  ),
);
const rule = fc
  .tuple(around, text`${selector} { ${declarations}${fc.oneof(fc.constant(""), maybe(nested))} }`)
  .map(([atRule, plain]) => (atRule ? `${atRule} { ${plain} }` : plain));
const { element } = fc.letrec((tie) => ({
  element: fc
    .tuple(
      fc.subarray(["x", "y", "z"]),
      maybe(fc.constantFrom("data-kind=a", "data-kind=b")),
      maybe(maybe(declaration)),
      fc.oneof({ maxDepth: 3 }, fc.constant(""), joined(tie("element"), 3)),
    )
    .map(([classes, kind, style, inside]) => {
      const tag = inside ? "div" : "p";
      return `<${tag} class="${classes.join(" ")}" ${kind} style="${style}">${inside || "WORD"}</${tag}>`;
    }),
}));
const sheet = text`:root { --a: ${hex}; --b: ${hex} } :root.dark { --a: ${hex}; color-scheme: dark !important } ${joined(rule, 8, 2)}`;
const body = text`<div id="one">${joined(element, 3, 1)}</div>`.map(numbered);

it("a colour that is certain is the one that Chromium computes, in each theme", async () => {
  const { expectAsPainted, certainShare } = await paintCheck();
  await fc.assert(
    fc.asyncProperty(sheet, body, async (css, markup) => {
      const html = `<!doctype html><html><head><style>${css}</style></head><body>${markup}</body></html>`;
      const [{ boxes }] = markupOf(await analyse({ "index.html": html }));
      await expectAsPainted(boxes.filter(showsWord), css, markup);
    }),
    seeded(200),
  );
  expect(certainShare()).toBeGreaterThan(0.5);
});
