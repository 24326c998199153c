import { describe, expect, it } from "vitest";
import { themedApp, verdictsOf } from "../support/verdicts.ts";

const focus = verdictsOf("a11y:focus-indication");

describe("a library's part with no outline", () => {
  const wrapped = (name, markup) => ({
    ...themedApp(),
    "Part.tsx": `import { Kit } from "harbour-kit";\nexport const ${name} = () => ${markup};`,
  });

  it.each([
    ["is advice as the root of a control", "FareButton", '<Kit.Root className="outline-none" />', ["advice"]],
    ["does not take that name inside it", "FareButton", '<div><Kit.Root className="outline-none" /></div>', []],
    ["is advice by its own name", "Fare", '<div><Kit.Button className="outline-none" /></div>', ["advice"]],
    ["has a caret where it is named as a text field", "Fare", '<Kit.Input className="outline-none" />', []],
    ["has one where its wrapper is", "FareInput", '<Kit.Root className="outline-none" />', []],
  ])("%s", async (_, name, markup, expected) => {
    expect(await focus(wrapped(name, markup))).toEqual(expected);
  });
});

it.each([
  ["dialogVariants", []],
  ["buttonVariants", ["advice"]],
])("a recipe named %s that removes the outline gives %j", async (name, expected) => {
  const recipe = `import { cva } from "class-variance-authority";\nexport const ${name} = cva("focus:outline-none");`;
  expect(await focus({ ...themedApp(), "recipes.ts": recipe })).toEqual(expected);
});

it("a transparent input loses nothing with its outline", async () => {
  const focus = (more) =>
    verdictsOf("a11y:focus-indication")({ "a.css": `input[type=file] { outline: none; ${more} }` });
  expect([await focus(""), await focus("opacity: 0;")]).toEqual([["blocks"], []]);
});

it.each([
  [":focus", ["blocks"]],
  [":focus-within", []],
])("an outline removed on %s gives %j", async (state, expected) => {
  expect(await verdictsOf("a11y:focus-indication")({ "a.css": `.search${state} { outline: none; }` })).toEqual(
    expected,
  );
});
