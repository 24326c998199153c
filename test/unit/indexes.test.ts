import fc from "fast-check";
import { expect, it } from "vitest";
import { deltaE } from "../../src/syntax/values/color.ts";
import { ColorIndex } from "../../src/syntax/values/color-index.ts";
import { computeColor } from "../../src/syntax/values/derived-color.ts";
import { nearestName, Speller } from "../../src/syntax/values/spelling.ts";

const SEEDED = { seed: 20_260_101, numRuns: 150 };

it("a long list of names gives the suggestion that a search of each name does, for a slip of one letter", () => {
  const padding = Array.from({ length: 1001 }, (_, index) => `--zzzzzzzz-${index}`);
  const name = fc.string({ unit: fc.constantFrom(..."abB-_"), maxLength: 7, size: "max" }).map((text) => `--${text}`);
  let suggested = 0;
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 101, maxLength: 200 }), name, (names, typed) => {
      const expected = nearestName(typed, names, 1);
      suggested += expected ? 1 : 0;
      expect(new Speller([...names, ...padding]).nearest(typed, 1)).toEqual(expected);
    }),
    SEEDED,
  );
  expect(suggested).toBeGreaterThan(30);
});

it("a long list of names gives the one that is two slips away, at either end", () => {
  const steps = Array.from({ length: 3000 }, (_, index) => `--color-step-${index}`);
  const speller = new Speller([...steps, "--color-surface-raised"]);
  for (const typed of ["--color-surface-rased2", "--kolour-surface-raised"])
    expect(speller.nearest(typed)).toEqual({ name: "--color-surface-raised", clear: false });
});

it("the colour index finds the first of the nearest colours", () => {
  const channel = fc.integer({ min: -10, max: 265 }).map((value) => value / 255);
  const color = fc.record({ mode: fc.constant("rgb"), r: channel, g: channel, b: channel, alpha: fc.constant(1) });
  fc.assert(
    fc.property(fc.array(color, { minLength: 1, maxLength: 40, size: "max" }), color, (colors, wanted) => {
      const items = [...colors, ...colors].map((each) => ({ color: each }));
      const distances = items.map((item) => deltaE(wanted, item.color));
      const { item } = new ColorIndex(items).nearest(wanted, Infinity, () => 0);
      expect(items.indexOf(item)).toBe(distances.indexOf(Math.min(...distances)));
    }),
    SEEDED,
  );
});

it("a mix of greys, which has no hue, comes to a colour", async () => {
  expect(computeColor("color-mix(in srgb, black 50%, transparent)")).toMatchObject({ r: 0, g: 0, b: 0, alpha: 0.5 });
});
