// Each fast path gives what the general code beside it gives.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emptyFacts } from "../../src/model/facts.ts";
import { PLAIN_DECLARATION, PLAIN_PRELUDE } from "../../src/syntax/css/plain.ts";
import { excerptAt } from "../../src/syntax/css/source.ts";
import { readStyles } from "../../src/syntax/css/stylesheet.ts";
import { parseColor } from "../../src/syntax/values/color.ts";
import { referencesOf } from "../../src/syntax/values/references.ts";
import { alternativesOf, parsedAlternatives } from "../../src/syntax/values/selector.ts";

const SEEDED = { seed: 20_260_102, numRuns: 1500 };
/** Mostly the first kind of piece, so that the fast path is often taken and often just missed. */
const mostly = (usual, odd, maxLength) =>
  fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 12 }, fc.constantFrom(...odd)), {
      minLength: 1,
      maxLength,
    })
    .map((pieces) => pieces.join(""));

const ODD = [..."()[]{};:,'\"\\&@#$!*/\n\t\f%é", "//", "/*", "*/", "#{", "url(", "URL(a)", "-->", "\ue000", "  "];
const selector = mostly(
  [
    "a",
    ".b",
    ".c-1",
    "#d",
    " .e",
    " > .f",
    ":hover",
    ":focus-visible",
    "::before",
    ":after",
    ":root",
    ".focus-visible",
  ],
  [...ODD, ", ", ",\n", " + ", ">", "~", "[x]", '[x="y z"]', ":not(.g)", ":is(a)", "A", ".1", ":var(", ":global"],
  5,
);
const value = mostly(
  ["1px", " ", "red", "var(--a)", " var(--b-1)", ", ", "#fff", "calc(1 + var(--a))", "-", " / ", "50%", "$x"],
  [...ODD, "var(", "var(--a, 1)", "VAR(--a)", "var( --a)", "var(a)", " !important", "!IMPORTANT", "--a", "1var(--a)"],
  5,
);

it.each(["css", "scss", "less"])("a pattern reads a plain item of %s as the tokenizer does", (dialect) => {
  const declaration = fc.tuple(mostly(["top", "--a", "-x", "Top"], ODD, 1), mostly([":", ": "], [" :"], 1), value);
  const rule = fc
    .tuple(
      selector,
      fc.constantFrom("{", " {", "\n{"),
      fc.array(declaration, { maxLength: 3 }),
      fc.constantFrom("}", ";\n}", ""),
    )
    .map(([prelude, open, all, close]) => prelude + open + all.map((parts) => parts.join("")).join(";\n ") + close);
  const factsOf = (text, isTokenized) => {
    const facts = emptyFacts();
    readStyles({ ...excerptAt(text, 0), dialect, scoped: false, isTokenized }, facts);
    return facts;
  };
  let plain = 0;
  fc.assert(
    fc.property(fc.constantFrom("", "@media (a) {", "@keyframes k {", ".p {"), rule, rule, (around, first, second) => {
      const text = around + first + second;
      PLAIN_PRELUDE.lastIndex = 0;
      if (PLAIN_PRELUDE.test(first)) {
        PLAIN_DECLARATION.lastIndex = PLAIN_PRELUDE.lastIndex;
        if (PLAIN_DECLARATION.test(first)) plain += 1;
      }
      expect(factsOf(text, false)).toEqual(factsOf(text, true));
    }),
    SEEDED,
  );
  expect(plain).toBeGreaterThan(100);
});

it("a plain selector is what the parser makes of it", () => {
  fc.assert(
    fc.property(selector, (text) => {
      expect(alternativesOf(text)).toEqual(parsedAlternatives(text));
    }),
    SEEDED,
  );
});

describe("a plain value is what the tokenizer makes of it", () => {
  // A comment before a value sends it the long way.
  const COMMENT = "/**/";

  it("in its references", () => {
    fc.assert(
      fc.property(value, (text) => {
        expect(referencesOf(" ".repeat(COMMENT.length) + text)).toEqual(referencesOf(COMMENT + text));
      }),
      SEEDED,
    );
  });

  it.each([
    "#abc",
    "#abcd",
    "#abcde",
    "rgb(1, 2, 3)",
    "rgba(1, 2%, 3, 0.5)",
    "hsl(10deg, 20%, 30.5%)",
    "hsl(1%, 2, 3)",
  ])("in the colour of %s", (text) => expect(parseColor(text)).toEqual(parseColor(COMMENT + text)));
});
