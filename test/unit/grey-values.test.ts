import { expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const rawValues = verdictsOf("tokens:raw-value");

it.each([
  ["blocks where the token is for that role", "--text-quiet-harbour", "#666666", ["blocks"]],
  ["blocks where the token is a step of a palette", "--quiet-harbour-600", "#666666", ["blocks"]],
  ["blocks where the token has a plain name", "--color-pewter", "#666666", ["blocks"]],
  ["is advice where the token is named for something else", "--timetable-stripe", "#666666", ["advice"]],
  ["blocks there all the same where it has a hue", "--timetable-stripe", "#0b5fd0", ["blocks"]],
])("a grey that equals a token %s", async (_, name, value, expected) => {
  const files = { "tokens.css": `:root { ${name}: ${value}; }`, "a.css": `.a { color: ${value}; }` };
  expect(await rawValues(files)).toEqual(expected);
});

it.each([
  ["fill", ["blocks"]],
  ["color", ["advice"]],
])("a colour for %s that equals a token of the `fill` namespace gives %j", async (property, expected) => {
  const files = {
    "tokens.css": ":root { --fill-brand: #0b5fd0; }\n.mark { fill: var(--fill-brand); }",
    "a.css": `.a { ${property}: #0b5fd0; }`,
  };
  expect(await rawValues(files)).toEqual(expected);
});

it.each([
  ["is advice on a page", "harbour-kit", ["advice"]],
  ["is quiet in a mail, which needs its pixels", "@react-email/components", []],
])("a length in brackets that equals a step %s", async (_, from, expected) => {
  const files = { ...themedApp(), ...component('<Text className="p-[16px]" />', `import { Text } from "${from}";`) };
  expect(await verdictsOf("tokens:arbitrary-utility")(files)).toEqual(expected);
});

it("a variant that is named for a scheme keeps its literal", async () => {
  const rulesFor = async (selector) => {
    const sheet = `:root { --color-border: #dadada; }\nhr { border-color: var(--color-border); }\n${selector} { border-color: #dadada; }`;
    return (await judge({ "a.css": sheet })).findings.map(({ rule }) => rule);
  };
  expect(await rulesFor(".swatch")).toEqual(["tokens:raw-value"]);
  expect(await rulesFor(".swatch-light")).toEqual([]);
});
