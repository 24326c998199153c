import { expect, it } from "vitest";
import { verdictsOf } from "../support/verdicts.ts";

const rawValues = verdictsOf("tokens:raw-value");

it.each([
  ["an alias", ":root { --color-voyage-bg: var(--color-voyage); } .voyage { background: var(--color-voyage-bg); }", {}],
  ["a script", "", { "voyage.ts": 'export const line = "var(--color-voyage)";' }],
])("knows whose a token is from a use through %s", async (_name, rules, files) => {
  const project = (selector) => ({
    ...files,
    "a.css": `:root { --color-voyage: #66bb6a; } ${rules}\n${selector} { border-color: #66bb6a; }`,
  });
  expect([await rawValues(project(".log")), await rawValues(project(".voyage-leg"))]).toEqual([["advice"], ["blocks"]]);
});
