import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../src/model/fixes.ts";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { compare, judge, places } from "../support/checking.ts";

const PACK = { rules: ["design-md"] };
const COMPLETE = 'omitted: [typography, rounded, spacing]\ncolors:\n  primary: "#0b5fd0"';
const file = (yaml, body = "") => `---\n${yaml}\n---\n${body}`;
const run = (text, policy = PACK) => judge({ "DESIGN.md": text }, policy);
const said = ({ findings }) => findings.map(({ line, violation, remedy }) => `${line} ${violation}; ${remedy}`);

describe("a design document about software", () => {
  it.each([
    ["the format's plainer headings, twice and out of order", "## Components\n## Overview\n## Layout\n## Overview\n"],
    ["front matter that lists components", file("name: Queue\ncomponents:\n  - broker\n  - worker", "## Overview\n")],
    ["a map of components", file("components:\n  broker:\n    size: 4\n    width: 2")],
    ["front matter that is not YAML", file("title: Queue: a design\ncomponents: [broker")],
    ["a rule on its first line", "---\n# Queue\n\n## Plan\n```yaml\ncolors:\n  error: '#ff0000'\n```\n"],
    ["an OpenAPI sample", "## Overview\n```yaml\ncomponents:\n  schemas:\n    Job: {type: object}\n```\n"],
    ["a sample of a program's settings", "## Settings\n```yaml\ncolors:\n  primary: #ff0000\n```\n"],
    [
      "a section on colours among its own",
      `${file("name: Pager")}## Goals\n## Input\n## Colors\n\`\`\`yaml\ncolors:\n  error: #f00\n\`\`\`\n`,
    ],
    ["legacy headings that any plan has", "## Product Context\n## Decisions Log\n"],
    ["nothing", ""],
  ])("with %s is neither judged nor unreadable", async (_, text) => {
    const report = await judge({ "docs/design.md": text, "a.css": "a { top: 0 }" });
    expect([report.verdict, report.findings, report.unjudgeable]).toEqual(["PASS", [], []]);
    expect(report.coverage.find(({ path }) => path === "docs/design.md").state).toBe("unrelated");
  });
});

it.each([
  [
    "description: Calm: blue",
    "2 its tokens cannot be read, as its YAML is not valid: the value of `description` holds a colon, which starts a map; write `description: 'Calm: blue'`",
  ],
  [
    'font: "Inter", sans-serif',
    "the value of `font` goes on after its closing quote; write `font: '\"Inter\", sans-serif'`",
  ],
  ["name: @ferry/ui", "the value of `name` starts with `@` and has no quotes; write `name: '@ferry/ui'`"],
  ["rounded:\n\tsm: 4px", /^3 .*a tab indents this line; indent with spaces/],
  ["name: 'Ferry", /^2 .*a quote is never closed/],
  ["rounded:\n    sm: 4px\n  md: 8px", /^4 .*do not line up/],
  ["palette: { sea: #0b5fd0 }", /^2 .*YAML takes `#0b5fd0` and the rest of the line for a comment; write `"#0b5fd0"`/],
  ["name: *brand", /^2 .*`\*brand` names no anchor/],
  ["<<<<<<< HEAD\nname: A\n=======\nname: B\n>>>>>>> topic", /^2 .*merge conflict/],
])("invalid YAML is one finding that names the cause: %j", async (yaml, message) => {
  const report = await run(file(`${yaml}\n${COMPLETE}`));
  expect(said(report)).toEqual([
    expect.stringMatching(typeof message === "string" ? new RegExp(message.replace(/[.*()|]/g, "\\$&")) : message),
  ]);
  expect([report.findings[0].blocking, report.unjudgeable]).toEqual([true, []]);
});

it("front matter that is never closed is named as that", async () => {
  expect(said(await run(`---\n${COMPLETE}\n\n## Colors\n\nSea: blue: deep.\n`))).toEqual([
    expect.stringMatching(/^1 .*never closed/),
  ]);
});

it("front matter that is never opened is named as that", async () => {
  expect(said(await run(`${COMPLETE}\n---\n`))).toEqual([expect.stringMatching(/^1 .*write a line of `---` above/)]);
});

it("a reference into a misspelt group names the key to mend", async () => {
  const text = file('colours:\n  sea: "#0b5fd0"\ncomponents:\n  link:\n    textColor: "{colors.sea}"');
  expect(said(await run(text, { rules: ["design-md:broken-ref"] }))).toEqual([
    expect.stringMatching(/^6 .*write `colors` for the key `colours`$/),
  ]);
});

it("without the pack, invalid YAML still keeps the verdict from PASS", async () => {
  expect((await run(file(`a: b: c\n${COMPLETE}`), { rules: ["tokens"] })).verdict).toBe("UNJUDGEABLE");
});

it("an unquoted colour or reference is one fault, and its edit mends it", async () => {
  const text = file(
    `${COMPLETE}\n  ink: #1c2430 # for text\n  link: {colors.primary}\n  text: "{colors.ink}"\ncomponents:\n  note:\n    textColor: "{colors.text}"\n    backgroundColor: #fff\n    borderColor: {colors.link}`,
  );
  const { findings } = await run(text, { rules: ["design-md:invalid-value", "design-md:broken-ref", "tokens"] });
  expect(said({ findings }).slice(0, 2)).toEqual([
    '5 `colors.ink` has no value: without quotes, YAML takes `#1c2430` for a comment; write `"#1c2430"`',
    '6 `colors.link` is no reference: without quotes, YAML takes `{colors.primary}` for a map; write `"{colors.primary}"`',
  ]);
  const mended = applyEdits(
    text,
    findings.map(({ fix }) => fix),
  );
  expect(mended.applied).toBe(4);
  expect(mended.text).toContain('ink: "#1c2430" # for text\n  link: "{colors.primary}"');
  expect(places((await run(mended.text)).findings)).toEqual(["design-md:unknown-key DESIGN.md:12"]);
});

it.each([
  ["rounded:\n  sm: 3pt", "4px"],
  ["rounded:\n  sm: 4 PX", "4px"],
  ["typography:\n  a:\n    fontWeight: Semi Bold", "600"],
  ["typography:\n  a:\n    lineHeight: 115%", "1.15"],
  ["colors:\n  a: color-mix(in srgb, #fff 20%, red)", '"color-mix(in srgb, #fff 20%, red)"'],
  ["components:\n  a:\n    border: 1px solid #ccc\n    textColor: navy #000080", '"1px solid #ccc"'],
  ["colors:\n  a: 001122", '"#001122"'],
  ['colors:\n  primary: red\n  a: "{colors.primray}"', "colors.primary"],
  ["colour:\n  a: '#fff'", "colors"],
])("%j is mended with %s", async (yaml, after) => {
  const { findings } = await run(file(`name: A\n${yaml}`, "## Colors\n"));
  expect(findings.flatMap(({ fix }) => fix?.after ?? [])).toEqual([after]);
});

it("a chain of ten references holds, and one of eleven is reported where it passes the limit", async () => {
  const links = Array.from({ length: 12 }, (_, at) => `  c${at + 1}: "{colors.${at === 0 ? "primary" : `c${at}`}}"`);
  expect(places((await run(file([COMPLETE, ...links].join("\n")))).findings)).toEqual([
    "design-md:broken-ref DESIGN.md:15",
  ]);
});

describe("one fault is reported once", () => {
  const text = file(
    `${COMPLETE}\n  secondary: "{colors.gone}"\ncomponents:\n  hint:\n    backgroundColor: white\n    textColor: "#aaa"`,
  );
  it.each([
    [["recommended"], ["design-md:broken-ref DESIGN.md:5", "a11y:declared-contrast DESIGN.md:9"]],
    [["design-md"], ["design-md:broken-ref DESIGN.md:5", "design-md:contrast-ratio DESIGN.md:9"]],
    [
      ["tokens", "a11y"],
      ["tokens:broken-alias DESIGN.md:5", "a11y:declared-contrast DESIGN.md:9"],
    ],
  ])("under %j", async (rules, expected) => {
    expect(places((await run(text, { rules })).findings)).toEqual(expected);
  });

  it("when a key is repeated, and a reference names what the second copy defines", async () => {
    const repeated = file(`${COMPLETE}\n  link: "{colors.sea}"`, '```yml\ncolors:\n  sea: "#04306b"\n```\n');
    expect(places((await run(repeated)).findings)).toEqual(["design-md:duplicate-key DESIGN.md:8"]);
  });
});

it("a reference does not reach into another file", async () => {
  const files = {
    "DESIGN.md": file(`${COMPLETE}\n  link: "{colors.sea}"`),
    "web/Design.md": file(`${COMPLETE}\n  sea: navy`),
  };
  expect(places((await judge(files, PACK)).findings)).toEqual(["design-md:broken-ref DESIGN.md:5"]);
});

it("tokens in fenced blocks alone are read, at their lines", async () => {
  const text =
    '# Ferry\n\nColors\n------\n\n- The palette:\n\n  ~~~ YAML\n  colors:\n    primary: "{colors.sea}"\n  ~~~\n';
  expect(places((await run(text, { rules: ["design-md:broken-ref"] })).findings)).toEqual([
    "design-md:broken-ref DESIGN.md:10",
  ]);
});

it.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte order mark", (text) => `\ufeff${text}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("%s changes nothing", async (_, save) => {
  const text = file(
    `${COMPLETE}\n  ink: #111\n  link: "{colors.gone}"`,
    "## Colors\n```\n## Colors\n```\n## Overview\n## Colors\n",
  );
  const clean = said(await run(text));
  expect(clean).toHaveLength(4);
  expect(said(await run(save(text)))).toEqual(clean);
});

it("a change that deletes a token is blocked at its user, and the comment shows what became of the tokens", async () => {
  const users = '\ncomponents:\n  link:\n    textColor: "{colors.sea}"\n    rounded: "{rounded.old}"';
  const base = { "DESIGN.md": file(`${COMPLETE}\n  sea: navy${users}`) };
  const report = await compare(base, {
    "DESIGN.md": file(`${COMPLETE.replace("0b5fd0", "0a4fb0")}\n  surface: white${users}`),
  });
  expect(report.findings.map(({ line, status, blocking }) => [line, status, blocking])).toEqual([
    [8, "new", true],
    [9, "existing", false],
  ]);
  const comment = renderMarkdown(report);
  for (const row of [
    "| `colors.primary` | `#0b5fd0` | `#0a4fb0` |",
    "| `colors.sea`<br>removed | `#000080` |  |",
    "| `colors.surface`<br>new |  | `#ffffff` |",
  ])
    expect(comment).toContain(row);
});

it("a comment in the YAML excuses a finding", async () => {
  const report = await run(
    file(`${COMPLETE}\n  # design-check-ignore design-md:invalid-value -- print only\n  ink: cmyk(0 0 0 1)`),
  );
  expect([report.verdict, report.exceptions.length]).toEqual(["PASS", 1]);
});

it.each([
  [
    "aliases that multiply",
    `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join("\n")}`,
    /more than 100,000 values/,
  ],
  ["deep nesting", `a: ${"[".repeat(300)}${"]".repeat(300)}`, /nests more than 200 deep/],
  ["great length", `a: ${"x".repeat(1 << 20)}`, /over 1 MB/],
])("YAML with %s is unreadable by name", async (_, yaml, reason) => {
  expect((await run(file(`${COMPLETE}\n${yaml}`))).coverage).toMatchObject([
    { state: "unreadable", reason: expect.stringMatching(reason) },
  ]);
});

it("any YAML under the groups is judged, with every finding on a line of the file", async () => {
  const piece = fc.constantFrom(
    ..."colors:|typography:|components:|rounded:|omitted:|\n|\n  |\n    |a: |b: |fontSize: |textColor: |- |? |#fff|'{colors.a}'|{colors.b}|&x |*x|{|}|[|]|'|4px|.inf|!!set |\n---\n|\n```yaml\n|\n## Colors\n".split(
      "|",
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30 }), async (pieces) => {
      const text = file(`${COMPLETE}\n  ${pieces.join("")}`);
      const { findings, coverage } = await run(text, { rules: ["recommended"] });
      expect(coverage[0].state).toMatch(/^(read|unreadable)$/);
      for (const { line } of findings) expect(line).toBeLessThanOrEqual(text.split("\n").length);
    }),
    { seed: 9, numRuns: 200 },
  );
});
