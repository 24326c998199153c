import { describe, expect, it } from "vitest";
import { compare } from "../support/checking.ts";
import { findingsOf } from "../support/verdicts.ts";

const [PAPER, INK, GAP] = ["--paper: #fdfcfa;", "--ink: #1c1a17;", "--gap: 8px;"];
const tokens = (...lines) => ({ "tokens.css": `:root {\n${lines.join("\n")}\n}` });
const USES = { "a.css": ".a { color: var(--ink); }", "b.css": "\n.b { fill: var(--ink); }" };
const atToken = async (base, edits, rule = "tokens:undefined-variable") =>
  findingsOf(await compare(base, edits), rule).filter(({ violation }) => violation.includes("still used"));

describe("a custom property that files outside the change still use", () => {
  const base = { ...tokens(GAP, "--wide: 960px;", PAPER, INK), ...USES };
  const without = tokens(GAP, "--wide: 960px;", PAPER);

  it("blocks once beside the deleted line, and names the uses", async () => {
    expect(await atToken(base, without)).toMatchObject([
      {
        path: "tokens.css",
        line: 4,
        blocking: true,
        violation: expect.stringMatching(/removes `--ink`.* 2 places: `a.css:1` and `b.css:2`/),
      },
    ]);
  });

  it("blocks at its successor when it is renamed", async () => {
    expect(await atToken(base, tokens("--text: #1c1a17;", GAP, "--wide: 960px;", PAPER))).toMatchObject([
      {
        path: "tokens.css",
        line: 2,
        blocking: true,
        violation: expect.stringContaining("renames `--ink` to `--text`"),
      },
    ]);
  });

  it("blocks on the first line of a file that keeps no token", async () => {
    expect(await atToken(base, tokens())).toMatchObject([{ path: "tokens.css", line: 1 }]);
  });

  it.each([
    ["a use is in a file that the change edits", base, { ...without, "a.css": ".a { color: var(--ink); top: 0; }" }],
    ["its uses go with it", base, { ...without, "a.css": null, "b.css": null }],
    ["it moves to another file", base, { ...without, "ink.css": `:root { ${INK} }` }],
    ["its file is deleted", base, { "tokens.css": null }],
    ["each use has a fallback", { ...base, "a.css": ".a { color: var(--ink, black); }", "b.css": "" }, without],
  ])("has no finding of its own when %s", async (_, before, edits) => {
    expect(await atToken(before, edits)).toEqual([]);
  });
});

describe("a colour of Tailwind's theme", () => {
  const theme = (lines) => ({ "app.css": `@import "tailwindcss";\n@theme {\n--color-paper: #fdfcfa;\n${lines}}` });
  const removedUnder = (classes) =>
    atToken(
      {
        "package.json": '{ "dependencies": { "tailwindcss": "^4.1.0" } }',
        ...theme("--color-quiet: #55606e;\n"),
        "a.html": `<p class="${classes}">Fare</p>`,
      },
      theme(""),
      "styles:dead-class",
    );

  it("blocks beside the deleted line while a class still names it", async () => {
    expect(await removedUnder("text-quiet")).toMatchObject([{ path: "app.css", line: 3, blocking: true }]);
    expect(await removedUnder("text-paper")).toEqual([]);
  });
});

it.each([
  ["--mantine-color-body", true],
  ["--page-color", false],
])("removing %s beside a library that is not installed passes: %s", async (name, passed) => {
  const base = {
    "package.json": '{ "dependencies": { "@mantine/core": "8" } }',
    "main.js": 'import "@mantine/core/styles.css";\nimport "./theme.css";\nimport "./card.css";',
    "theme.css": `:root { --gap: 4px; ${name}: #f8f9fa; }`,
    "card.css": `.card { background: var(${name}); margin: var(--gap); }`,
  };
  const { gate, findings } = await compare(base, { "theme.css": ":root { --gap: 4px; }" });
  expect(gate.passed).toBe(passed);
  expect(findings).toContainEqual(expect.objectContaining({ rule: "tokens:undefined-variable", path: "card.css" }));
});

it("a library whose names begin with common words excuses no removal", async () => {
  const base = {
    "package.json": '{ "dependencies": { "@radix-ui/themes": "3" } }',
    "main.js": 'import "@radix-ui/themes/styles.css";\nimport "./theme.css";\nimport "./card.css";',
    "theme.css": ":root { --color-brand: #0b5fd0; }",
    "card.css": ".card { background: var(--color-brand); }",
  };
  expect((await compare(base, { "theme.css": ":root { --color-primary: #0b5fd0; }" })).gate.passed).toBe(false);
});
