// Holds the own colour and fill of every element to Chromium's, on sheets so plain that most must be certain.
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { markupOf } from "../../src/semantic/elements/boxes.ts";
import { inkOf } from "../../src/semantic/elements/ink.ts";
import { colorIn } from "../../src/semantic/elements/surface.ts";
import { parseColor, toHex } from "../../src/syntax/values/color.ts";
import { analyse } from "../support/analysis.ts";
import { launchChromium } from "../support/chromium.ts";
import { seeded } from "../support/seeded.ts";

const hex = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);
const variable = fc.constantFrom("--a", "--b", "--c");
const color = fc.oneof(
  hex,
  variable.map((name) => `var(${name})`),
  fc.tuple(variable, hex).map(([name, other]) => `var(${name}, ${other})`),
);
const declaration = fc
  .oneof(
    fc.tuple(fc.constantFrom("color", "color", "background", "background-color"), color),
    fc.tuple(variable, hex),
    fc.constantFrom(["color", "inherit"], ["color", "currentcolor"], ["background", "none"]),
  )
  .chain(([property, value]) =>
    fc.constantFrom("", "", "", " !important").map((flag) => `${property}: ${value}${flag}`),
  );
const compound = fc.constantFrom(
  ".x",
  ".y",
  ".z",
  "p",
  "div",
  "#one",
  ".x.y",
  "div:not(.z)",
  ":is(.x, #one)",
  ":where(.y)",
  "*",
  "p:first-child",
);
const selector = fc.oneof(
  compound,
  fc.tuple(compound, fc.constantFrom(" ", " > ", " + ", " ~ "), compound).map((parts) => parts.join("")),
  compound.map((each) => `.dark ${each}`),
);
const around = fc.constantFrom(
  "",
  "",
  "",
  "@layer one",
  "@layer two",
  "@media (min-width: 600px)",
  "@media (max-width: 600px)",
  "@media print",
);
const rule = fc
  .tuple(around, selector, fc.array(declaration, { minLength: 1, maxLength: 3 }))
  .map(([atRule, selects, body]) => {
    const plain = `${selects} { ${body.join("; ")} }`;
    return atRule ? `${atRule} { ${plain} }` : plain;
  });
const { element } = fc.letrec((tie) => ({
  element: fc
    .tuple(
      fc.subarray(["x", "y", "z"]),
      fc.option(declaration, { freq: 2 }),
      fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie("element"), { maxLength: 3 })),
    )
    .map(([classes, style, children]) => {
      const tag = children.length > 0 ? "div" : "p";
      return `<${tag} class="${classes.join(" ")}" style="${style ?? ""}">${children.join("") || "Text"}</${tag}>`;
    }),
}));
const page = fc
  .tuple(
    hex,
    hex,
    hex,
    fc.array(rule, { minLength: 3, maxLength: 10 }),
    fc.array(element, { minLength: 1, maxLength: 3 }),
  )
  .map(
    ([a, b, dark, rules, body]) =>
      `<!doctype html><html><head><style>:root { --a: ${a}; --b: ${b} } :root.dark { --a: ${dark} }\n${rules.join("\n")}</style></head>` +
      `<body><div id="one">${body.join("")}</div></body></html>`,
  );

it("a colour that is certain is the one that Chromium computes, in each theme", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const tab = await browser.newPage();
  await tab.setViewport({ width: 1280, height: 800 });
  const tally = { colors: 0, certain: 0 };
  await fc.assert(
    fc.asyncProperty(page, async (html) => {
      const [{ boxes, scope }] = markupOf(await analyse({ "index.html": html }));
      await tab.setContent(html);
      for (const name of ["", "dark"]) {
        const environment = scope.environments.find(({ theme }) => theme.name === name);
        const theirs = await tab.evaluate((theme) => {
          document.documentElement.className = theme;
          return [...document.querySelectorAll("div, p")].map((each) => [
            getComputedStyle(each).color,
            getComputedStyle(each).backgroundColor,
          ]);
        }, environment.theme.name);
        for (const [at, resting] of boxes.filter(({ is }) => is.tag === "div" || is.tag === "p").entries()) {
          const box = resting.assuming([], environment);
          const fill = {
            ...box.standing("background-color"),
            color: colorIn(box, box.computed("background-color")?.value ?? "transparent"),
          };
          for (const [half, ours] of [inkOf(box), fill].entries()) {
            tally.colors += 1;
            if (!ours.certain || !ours.color) continue;
            tally.certain += 1;
            expect([environment.theme.name, at, half, toHex(ours.color)]).toEqual([
              environment.theme.name,
              at,
              half,
              toHex(parseColor(theirs[at][half])),
            ]);
          }
        }
      }
    }),
    seeded(200),
  );
  expect(tally.certain / tally.colors).toBeGreaterThan(0.8);
});
