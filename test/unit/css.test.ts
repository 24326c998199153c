import { testCorpus } from "@rmenke/css-tokenizer-tests";
import { describe, expect, it } from "vitest";
import { Scanner, Token } from "../../src/syntax/values/scanner.ts";
import { read } from "../support/checking.ts";

it("ends every token where the CSS tokenizer test corpus does", () => {
  const disagreeing = Object.entries(testCorpus).filter(([, { css, tokens }]) => {
    const scanner = new Scanner(css);
    const pieces = [];
    while (scanner.next() !== Token.End) pieces.push(css.slice(scanner.start, scanner.end));
    return JSON.stringify(pieces) !== JSON.stringify(tokens.map(({ raw }) => raw));
  });
  expect(Object.keys(testCorpus).length).toBeGreaterThan(200);
  // The corpus follows a draft that narrows which non-ASCII letters start a name; browsers take them all.
  expect(disagreeing.filter(([, { css }]) => /^\p{ASCII}*$/u.test(css)).map(([name]) => name)).toEqual([]);
});

describe("a declaration after a hard construct is still read", () => {
  it.each([
    'content: "}"',
    'content: "x\\41\n"',
    'content: "say \\"hi\\""',
    "grid-area: main\\}area",
    "background: url(a}b.svg)",
    "background: u\\72l(a/*b.svg)",
    "background: url(var(--x))",
    "grid-template: fn(a, {b; c})",
    "--mixin: { a: b; }",
    "*zoom: 1",
    "li:last-child { top: 0 }",
    "@media (width > 1px) { top: 0 }",
    "top: if(style(--a): 1px; else: 2px)",
  ])("%j", async (construct) => {
    const { declared, problems } = await read("a.css", `.a { ${construct}; COL\\6fR: red !IMPORTANT }`);
    expect(declared.at(-1)).toMatch(/ color: red$/);
    expect(problems).toEqual([]);
  });
});

describe("an unreadable file is named with its line and still read up to there", () => {
  it.each([
    ["/* open", "2 a comment is never closed"],
    ['.b { content: "open', "2 a string is never closed"],
    ['.b { content: "open\n; }', "2 a string is not closed on its line"],
    [".b { background: url(open", "2 a url() is never closed"],
    ["}", "2 a brace closes no block"],
    [".b {\n top: 0", "2 a block is never closed"],
    [".b { top: calc(1px; }", "2 a parenthesis or bracket is never closed"],
    [".b { top: f(a)); }", "2 a parenthesis closes nothing"],
    [".b { 1px solid; }", "2 `1px solid` is neither a declaration nor a rule"],
    ["color red;", "2 `color red` is neither a declaration nor a rule"],
    ["color: red;", "2 `color` stands outside any rule"],
    [".b { // note\n top: 0; }", "2 `//` does not start a comment in CSS"],
    ["<<<<<<< HEAD", "2 it holds an unresolved merge conflict"],
    [".b {".repeat(300), "2 rules nest more than 200 deep"],
    [`.b { top: ${"(".repeat(200)}${")".repeat(200)} }`, "2 brackets nest more than 100 deep"],
    [`${"a,b,c,d,e,f,g,h{".repeat(5)}${"}".repeat(5)}`, "2 nesting expands this rule past 4096 selectors"],
  ])("%j", async (fault, problem) => {
    const { declared, problems } = await read("a.css", `.a { color: red }\n${fault}`);
    expect(declared[0]).toBe("1:6 color: red");
    expect(problems[0]).toContain(problem);
  });
});

it.each([
  ["a.css", ".a, .b { .c>i { top: 0 } }", [".a .c > i", ".b .c > i"]],
  ["a.css", ".a { .b & { top: 0 } }", [".b .a"]],
  ["a.css", ".a { &:is(:hover,:focus) { top: 0 } }", [".a:is(:hover, :focus)"]],
  ["a.css", ".a { > b, & + & { top: 0 } }", [".a > b", ".a + .a"]],
  ["a.css", "@layer x { @scope (.card) to (.end) { img { top: 0 } } }", [".card img"]],
  ["a.css", '<!-- [title="a, &"] { top: 0 } -->', ['[title="a, &"]']],
  ["a.scss", ".a { &__b { @at-root .c { top: 0 } } }", [".c"]],
  ["a.scss", ".a { &__b { @include wide { top: 0 } } }", [".a__b"]],
  ["a.less", ".a { &-b { top: 0 } }", [".a-b"]],
])("resolves nesting in %s: %s", async (path, text, selectors) => {
  expect((await read(path, text)).all.at(-1).block.selectors).toEqual(selectors);
});

it("reads Sass: comments, variables, nested properties, interpolation and mixins", async () => {
  const text = [
    "$gap: 4px !default; // it's {",
    ".a {",
    "  padding: { top: $gap; }",
    '  #{$side}-x: var(--a-#{map.get($m, "}")});',
    '  background: url($root + "/a.png");',
    "  @include ring;",
    "}",
  ];
  const { declared, problems } = await read("a.scss", text.join("\n"));
  expect(declared).toEqual([
    "1:1 $gap: 4px",
    "3:14 padding-top: $gap",
    "4:3 ?-x: var(--a-?)",
    '5:3 background: url($root + "/a.png")',
    "6:12 (mixin): ring",
  ]);
  expect(problems).toEqual([]);
});

it("reads Less: variables, mixins, guards and interpolation", async () => {
  const text = [
    '@wide: ~"(min-width: 60em)";',
    ".ring(@a; @b) when (@a) { outline: @a; }",
    "@media @{wide} { .a { .ring(1; 2); &:extend(.b); top+_: 1px; } }",
  ];
  const { declared, problems } = await read("a.less", text.join("\n"));
  expect(declared.filter((each) => !each.includes("(mixin)"))).toEqual([
    '1:1 @wide: ~"(min-width: 60em)"',
    "2:27 outline: @a",
    "3:50 top: 1px",
  ]);
  expect(problems).toEqual([]);
});

it("reads Tailwind's at-rules", async () => {
  const text =
    '@import "tailwindcss";\n@theme { --color-*: initial; --*: initial; }\n@custom-variant dark (&:is(.dark *));\n@utility tag { @apply p-[3px]; }';
  const { declared, problems, facts } = await read("a.css", text);
  expect(declared.at(-1)).toBe("4:23 (apply): p-[3px]");
  expect([problems, facts.imports[0].specifier]).toEqual([[], "tailwindcss"]);
});

it("counts only LF as a line break, as git does", async () => {
  expect((await read("a.css", ".a {\r\n\f\r top: 0 }")).declared).toEqual(["2:4 top: 0"]);
});

it("takes a dot or a slash in a name as Tailwind does in @theme, and as a browser does elsewhere", async () => {
  const { declared, problems } = await read("a.css", "@theme { --gap-0.5: 2px; --w-1/2: 50% }\n:root { --a-0.5: 2px }");
  expect(declared).toEqual(["1:10 --gap-0.5: 2px", "1:26 --w-1/2: 50%"]);
  expect(problems).toEqual(["2 `--a-0.5: 2px` is neither a declaration nor a rule"]);
});

it("keeps a hole in a name whose expression a formatter has wrapped", async () => {
  const { facts } = await read("a.js", "css += `--color-$" + "{name\n  .toLowerCase()}-light: red`;");
  expect(facts.mentions.set).toEqual(["--color-\ue000-light"]);
});

it("does not take an API's description for tokens", async () => {
  const schemas = { Size: { type: "number", value: "4px" }, Tree: { parent: { $ref: "#/schemas/Tree" } } };
  const { facts } = await read("api.json", JSON.stringify({ openapi: "3.0.0", schemas }));
  expect(facts.tokens).toBeUndefined();
});
