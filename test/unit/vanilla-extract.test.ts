import { describe, expect, it } from "vitest";
import { ruleLines, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");

describe("vanilla-extract", () => {
  const recipe = (body) => ({
    "chip.css.ts": `import { recipe } from "@vanilla-extract/recipes";\nexport const chip = recipe({\n${body}\n});`,
  });

  it("takes a recipe's variants for no selectors", async () => {
    expect(await ruleLines(recipe("variants: { size: { '300': { width: 4 }, '400': { width: 8 } } }"))).toEqual([]);
  });

  it("pairs each variant with the base, and never with another", async () => {
    const tones = "variants: { tone: { day: { color: '#111' }, night: { color: '#eee', background: '#111' } } }";
    expect(await contrast(recipe(`base: [{ background: '#fff' }],\n${tones}`))).toEqual([]);
    expect(await contrast(recipe(`base: [{ background: '#333' }],\n${tones}`))).toHaveLength(1);
  });

  it("applies a compound variant", async () => {
    const body = "base: { color: '#111', background: '#fff' }, variants: { filled: { true: { background: '#222' } } },";
    const compound = "compoundVariants: [{ variants: { filled: true }, style: { color: '#fff' } }]";
    expect([await contrast(recipe(body)), await contrast(recipe(body + compound))]).toEqual([["blocks"], []]);
  });

  it.each([
    ["*, ::before", []],
    ["a:is(.b, .c),\\n  [d='e,f']", []],
    ["a, b:hovr", ["styles:invalid-selector:2"]],
  ])("reads the list %s in globalStyle", async (list, expected) => {
    const script = `import { globalStyle } from "@vanilla-extract/css";\nglobalStyle("${list}", { top: 0 });`;
    expect(await ruleLines({ "global.css.ts": script })).toEqual(expected);
  });
});
