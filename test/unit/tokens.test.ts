import { describe, expect, it } from "vitest";
import { contrast, deltaE, parseColor, toHex } from "../../src/syntax/values/color.ts";
import { diskAt } from "../../src/tree/disk.ts";
import { judge, places } from "../support/checking.ts";
import { folderWith } from "../support/command-line.ts";
import { component, findingsOf, themedApp } from "../support/verdicts.ts";

const json = JSON.stringify;
const RAW = { rules: ["tokens:raw-value", "tokens:arbitrary-utility", "tokens:undefined-variable"] };
const remedies = async (files, rest) => (await judge(files, RAW, rest)).findings.map(({ remedy }) => remedy);
const LITERAL = { "a.css": ".a { color: #0b5fd0 }" };

describe("colour", () => {
  it.each([
    "#F00",
    "RGB(255, 0, 0)",
    "hsl(0DEG 100% 50%)",
    "\\72 ed",
    "hwb(0 0% 0%)",
    "oklch(0.628 0.2577 29.23)",
    "color(srgb 1 0 0)",
  ])("reads %s", (text) => {
    expect(toHex(parseColor(text))).toBe("#ff0000");
  });

  it.each(["add", "100", "constructor", "#12345", "rgb(var(--x))", "rgb(from red r g b)"])(
    "does not take %s for one",
    (text) => {
      expect(parseColor(text)).toBeUndefined();
    },
  );

  it("measures WCAG contrast unrounded and with alpha", () => {
    const white = parseColor("#fff");
    expect(contrast(parseColor("#000"), white)).toBeCloseTo(21, 5);
    expect(contrast(parseColor("#617a8c"), white)).toBeLessThan(4.5);
    expect(contrast(parseColor("rgb(0 0 0 / 50%)"), white)).toBeCloseTo(3.98, 2);
    expect(deltaE(parseColor("#000"), white)).toBeCloseTo(100, 3);
  });

  it.each([
    ["srgb", [1, 0, 0]],
    ["srgb-linear", [1, 0, "none"]],
    ["hsl", [0, 100, 50]],
    ["hwb", [0, 0, 0]],
    ["lab", [54.291, 80.805, 69.891]],
    ["lch", [54.291, 106.837, 40.858]],
    ["oklab", [0.62796, 0.22486, 0.12585]],
    ["oklch", [0.62796, 0.25768, 29.234]],
    ["display-p3", [0.91749, 0.20029, 0.13856]],
    ["a98-rgb", [0.85859, 0, 0]],
    ["prophoto-rgb", [0.70225, 0.27572, 0.10355]],
    ["rec2020", [0.79198, 0.23098, 0.07376]],
    ["xyz-d65", [0.41239, 0.21264, 0.01933]],
    ["xyz-d50", [0.43607, 0.22249, 0.01392]],
  ])("computes a DTCG colour in %s", async (colorSpace, components) => {
    const tokens = json({ alarm: { $type: "color", $value: { colorSpace, components } } });
    expect(await remedies({ "tokens.json": tokens, "a.css": ".a { color: red }" })).toEqual(["write `var(--alarm)`"]);
  });
});

it.each([
  ["a theme selector", { "t.css": '[data-theme="light"] { --sea: #0b5fd0 }' }, "write `var(--sea)`"],
  [
    "channels in another variable",
    { "t.css": ":root { --rgb: 11 95 208; --sea: rgb(var(--rgb)) }" },
    "write `var(--sea)`",
  ],
  ["color-mix()", { "t.css": ":root { --sea: color-mix(in srgb, #0b5fd0 50%, #0b5fd0) }" }, "write `var(--sea)`"],
  [
    "Style Dictionary",
    { "t.json": json({ color: { base: { value: "#0b5fd0" }, ink: { value: "#111" } } }) },
    "write `var(--color-base)`",
  ],
  [
    "Tokens Studio",
    {
      "t.json": json({
        global: { sea: { value: "#0b5fd0", type: "color" }, b: { value: "#111", type: "color" } },
        $themes: [],
      }),
    },
    "write `var(--sea)`",
  ],
  ["DESIGN.md", { "DESIGN.md": '---\ncolors:\n  sea: "#0b5fd0"\n---\n' }, "write `var(--color-sea)`"],
  [
    "a Tailwind config",
    {
      "tailwind.config.js":
        'throw 1;\nconst sea = { DEFAULT: "#0b5fd0" };\nexport default { theme: { extend: { colors: { sea } } } };',
    },
    "write `theme(colors.sea.DEFAULT)`",
  ],
  [
    "a prefix that the stylesheets use",
    {
      "t.tokens": json({ color: { seaBlue: { $value: "#0b5fd0" } } }),
      "b.css": ".b { color: var(--ds-color-sea-blue) }",
    },
    "write `var(--ds-color-sea-blue)`",
  ],
  [
    "a prefix in the config",
    { "t.tokens": json({ sea: { $value: "#0b5fd0" } }), "design-check.yml": "tokens: { prefix: acme }" },
    "write `var(--acme-sea)`",
  ],
  [
    "a dropped group",
    {
      "t.tokens": json({ semantic: { sea: { $value: "#0b5fd0" }, ink: { $value: "#111" } } }),
      "b.css": ".b { color: var(--sea); fill: var(--ink) }",
    },
    "write `var(--sea)`",
  ],
  [
    "only the listed sources",
    { "t.css": ":root { --sea: #0b5fd0 }", "u.css": ":root { --b: #0b5fd0 }", "design-check.yml": "tokens: [t.css]" },
    "write `var(--sea)`",
  ],
  [
    "two equal tokens, naming both",
    { "t.css": ":root { --text: #0b5fd0; --bg: #0b5fd0 }" },
    "write `var(--text)` or `var(--bg)`",
  ],
])("finds tokens in %s", async (_, files, remedy) => {
  expect(await remedies({ ...files, ...LITERAL })).toEqual([remedy]);
});

it("offers Sass and Less variables only in their own language, with a fix only where they are in scope", async () => {
  const files = {
    "_colors.scss": "$sea: #0b5fd0;\n$ink: #111;",
    "colors.less": "@sea: #0b5fd0;",
    ...LITERAL,
    "a.less": LITERAL["a.css"],
    "a2.scss": LITERAL["a.css"],
  };
  const { findings } = await judge({ ...files, "b.scss": "@import 'colors';\n.b { color: #0b5fd0; fill: $ink }" }, RAW);
  expect(findings.map(({ path, remedy, fix }) => [path, remedy, fix?.after])).toEqual([
    ["a.less", "load `colors.less` here, and read the token from it", undefined],
    ["a2.scss", "load `_colors.scss` here, and read the token from it", undefined],
    ["b.scss", "write `$sea`", "$sea"],
  ]);
});

it("edits nothing where several tokens fit, or the one that does changes with the theme", async () => {
  for (const theme of [":root { --a: #0b5fd0; --b: #0b5fd0 }", ":root { --a: #0b5fd0 } .dark { --a: #9cf }"]) {
    const [finding] = (await judge({ "t.css": theme, ...LITERAL }, RAW)).findings;
    expect([finding.blocking, finding.fix]).toEqual([true, undefined]);
  }
});

it("takes themes from a resolver, and judges a pairing in each", async () => {
  const pairings = { "org.parley.pds": { pairings: [{ text: "{ink}", on: "{paper}" }] } };
  const { findings } = await judge(
    {
      "x.resolver.json": json({
        resolutionOrder: [],
        modifiers: {
          theme: { default: "day", contexts: { day: [{ $ref: "./a.json" }], dusk: [{ $ref: "./b.json" }] } },
        },
      }),
      "a.json": json({ $extensions: pairings, ink: { $value: "#111" }, paper: { $value: "#fff" } }),
      "b.json": json({ paper: { $value: "#222" } }),
    },
    { rules: ["a11y"] },
  );
  expect(findings.map(({ violation }) => violation)).toEqual([expect.stringContaining("in the theme `dusk`")]);
});

it("keeps one page's tokens, and one package's, to themselves", async () => {
  const files = {
    "a.html": "<!doctype html><style>:root { --sea: #0b5fd0 }</style><p>Sea</p>",
    "x/package.json": "{}",
    "x/t.css": ":root { --x: #0b5fd0 }",
    "y/package.json": "{}",
    "y/a.css": LITERAL["a.css"],
  };
  expect(await remedies({ ...files, ...LITERAL })).toEqual([]);
});

describe("a token package", () => {
  const files = {
    "a.css": '@import "@acme/tokens";\n.a { color: #0b5fd0; fill: var(--acme-sea); top: var(--acme-nope) }',
  };

  it("is read from disk when it is installed, and labelled external", async () => {
    const disk = diskAt(
      folderWith({
        "node_modules/@acme/tokens/package.json": json({ exports: { ".": { style: "./dist/index.css" } } }),
        "node_modules/@acme/tokens/dist/index.css": '@import "./colors.css";',
        "node_modules/@acme/tokens/dist/colors.css": ":root { --acme-sea: #0b5fd0 }",
      }),
    );
    const report = await judge(files, RAW, { disk });
    expect(report.findings.map(({ rule }) => rule)).toEqual(["tokens:raw-value", "tokens:undefined-variable"]);
    expect(report.tokenSources).toEqual([expect.objectContaining({ tokens: 1, external: true })]);
  });

  it("makes the names that it may supply unknown when it is not", async () => {
    const report = await judge(files, RAW);
    expect([report.findings, report.unjudgeable.map(({ at }) => at.subject)]).toEqual([
      [],
      ["--acme-sea", "--acme-nope"],
    ]);
  });

  it("is not confused with a reset, and excuses no plain misspelling", async () => {
    const reset = { "a.css": '@import "normalize.css";\n.a { top: var(--nope) }' };
    const typo = { "a.css": '@import "@acme/tokens";\n:root { --color-text: #111 }\n.a { color: var(--color-txet) }' };
    expect(places((await judge(reset, RAW)).findings)).toEqual(["tokens:undefined-variable a.css:2"]);
    expect(places((await judge(typo, RAW)).findings)).toEqual(["tokens:undefined-variable a.css:3"]);
  });
});

it.each([
  ['{ "a": { "$value": "#fff" }', "it is not valid JSON"],
  ["version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"],
  ["[".repeat(20_000), "nests more than 200 deep"],
])("calls a token file that does not parse unreadable: %#", async (text, reason) => {
  const { coverage, exit } = await judge({ "tokens.json": text, "a.css": ".a { top: 0 }" }, RAW);
  expect([coverage[1].reason, exit]).toEqual([expect.stringContaining(reason), 4]);
});

it("does not take other JSON for tokens", async () => {
  const files = {
    "options.json": json({ a: { value: "12px" } }),
    "schema.json": json({ $schema: "https://json-schema.org/x", properties: { $value: {} } }),
    "model.json": json({ type: "object", properties: { key: { $ref: "./shared.json#/definitions/Key" } } }),
    "broken.json": "{",
  };
  expect((await judge(files)).coverage.map(({ state }) => state)).toEqual(Array(4).fill("unrelated"));
});

describe("a stylesheet that gives a token another value is judged by its own", () => {
  const BASE = { "base.css": ":root { --ink: #1c2430; --paper: #0b5fd0 }\np { color: var(--ink) }" };
  const NIGHT = ":root { --ink: #f3e9d2 }\n";

  it("in its contrast", async () => {
    const { findings } = await judge({ ...BASE, "night.css": `${NIGHT}p { color: var(--ink); background: #28333d }` });
    expect(findings.filter(({ rule }) => rule === "a11y:declared-contrast")).toEqual([]);
  });

  it("in the token that it is told to write", async () => {
    const { findings } = await judge({ ...BASE, "night.css": `${NIGHT}a { color: #1c2430 }\nb { color: #f3e9d2 }` });
    const equal = findings.filter(({ violation }) => violation.includes("the value of `--ink`"));
    expect(places(equal)).toEqual(["tokens:raw-value night.css:3"]);
  });
});

it("a stroke in brackets is left alone, unless brackets are forbidden", async () => {
  const files = { ...themedApp(), ...component('<p className="ring-[3px]" />') };
  const found = async (pack) => findingsOf(await judge(files, { rules: [pack] }), "tokens:arbitrary-utility").length;
  expect([await found("recommended"), await found("strict")]).toEqual([0, 1]);
});
