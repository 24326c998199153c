import { expect, it } from "vitest";
import { renderAudit } from "../../src/report/markdown/audit.ts";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { compare, fixture, judge, THEME } from "../support/checking.ts";

const comment = async (base, edits) => renderMarkdown(await compare(base, edits), { rows: 25 });
const inTheOpen = (markdown) => markdown.replace(/<details>.*?<\/details>/gs, "");
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const FROM_A_PACKAGE = {
  "package.json": '{ "dependencies": { "@acme/tokens": "1.0.0" } }',
  "pnpm-lock.yaml": "",
  "index.html": '<link rel="stylesheet" href="https://cdn.example/icons.css"><p>Fares</p>',
  "a.css": '@import "@acme/tokens/tokens.css";\n.a { color: var(--acme-ink); }',
};

it("gives the outcome, what blocks, the tokens, the advice and the standing figures, in that order", async () => {
  const advice = lines(6, (index) => `.small-${index} { font-size: ${index + 4}px; }`);
  const text = inTheOpen(await comment(fixture("sample/base"), { ...fixture("sample/head"), "src/small.css": advice }));
  const marks = ["3 findings block", "text-stone-700", "**2 places.**", "| `--brand` |", "To look at", "As before."];
  const offsets = marks.map((mark) => text.indexOf(mark));
  expect(offsets).toEqual(offsets.filter((offset) => offset !== -1).sort((a, b) => a - b));
  expect(text).toContain(
    "| `--brand` | `#0b5fd0`<br>`#8fbcff` in `dark` | `#0f766e`<br>`#5eead4` in `dark` | 5 places |",
  );
  expect(text).toContain("| `--color-sale`<br>removed | `#c2410c` |  | 2 places before |");
  expect(text.match(/a11y:tiny-text/g)).toHaveLength(3);
  expect(text).toMatch(
    /^<sub>As before\. Conformance level: not claimed · Unjudgeable.*: 0 · Registry digest.*`\w{12}`<\/sub>$/m,
  );
});

it("writes a translucent colour so that GitHub still draws it", async () => {
  const sheet = (value) => ({ "a.css": `:root { --veil: ${value}; }\n.a { fill: var(--veil); }` });
  expect(await comment(sheet("#000"), sheet("rgb(0 0 0 / 50%)"))).toContain(
    "| `#000000` | `#000000` at 50% | 1 place |",
  );
});

it("says in its first line what could not be checked, and what would check it", async () => {
  const text = await comment(FROM_A_PACKAGE, { "b.css": ".b { color: var(--acme-sea); }" });
  const remedy = "run `pnpm install --frozen-lockfile --ignore-scripts` before the check";
  expect(text.split("\n")[0]).toBe(
    `### ⚠️ Design Check: no new findings, but 1 new place could not be checked. To check it, ${remedy}`,
  );
  expect(text).toContain("| Unjudgeable (could not be checked) | 1 | **2** |");
  expect(text).not.toContain("| Conformance level");
  expect(renderAudit(await judge(FROM_A_PACKAGE), undefined, {}).split("\n")[0]).toBe(
    `### ⚠️ Design Check: 1 place could not be checked. To check it, ${remedy}`,
  );
});

it("ranks an audit's edits by what they clear, and gives adoption by folder", async () => {
  const files = {
    "theme.css": THEME,
    "shop/a.css": lines(4, (index) => `.a${index} { fill: var(--gone); }`),
    "docs/b.css": `.b { font-size: 9px; }\n${lines(2, (index) => `.c${index} { fill: var(--lost); }`)}`,
  };
  const text = renderAudit(await judge(files, { rules: ["recommended"], inventory: true }), undefined, {});
  expect([...text.matchAll(/^\d\. \*\*Clears (\d)/gm)].map(([, count]) => count)).toEqual(["4", "2", "1"]);
  expect(text).toContain("| `docs` | 66% (2 of 3) | 3 |");
});
