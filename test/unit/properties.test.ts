import fc from "fast-check";
import { expect, it } from "vitest";
import { introduced } from "../../src/model/report.ts";
import { decode, encode } from "../../src/tree/text.ts";
import { compare, fixture, judge, REGISTRY, read, THEME } from "../support/checking.ts";

const SEEDED = { seed: 20_260_101, numRuns: 60 };
const PIECES = [
  ..."{}()[];:,\"'`\\\n &@#$<>=/*",
  "/*",
  "*/",
  "//",
  "url(",
  "var(--a)",
  "color",
  "#0b5fd0",
  "#{",
  "${",
  "{{",
  "}}",
  "<%",
  "%>",
  "<style>",
  "</style>",
  '<p style="',
  "<p class={",
  "outline:0",
  "a:focus",
  "---\n",
  '"$value"',
  "spec: PDS/1.0\n",
  "styled.a`",
];
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));

it.each([
  "a.css",
  "a.scss",
  "a.less",
  "a.html",
  "a.erb",
  "a.vue",
  "a.svelte",
  "a.astro",
  "a.mdx",
  "a.tsx",
  "tokens.json",
  "DESIGN.md",
])("any text as %s is judged, with every span inside it", async (path) => {
  await fc.assert(
    fc.asyncProperty(soup, async (text) => {
      const { all } = await read(path, text);
      for (const { start, end } of all) expect(start >= 0 && start <= end && end <= text.length).toBe(true);
      expect([0, 1, 4]).toContain(
        (await judge({ ...REGISTRY, ...fixture("contract"), "theme.css": THEME, [path]: text })).exit,
      );
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

const DECLARATIONS = [
  "color: #0b5fd0",
  "top: var(--gone)",
  "background: #1c2430",
  "fill: #123456",
  "display: block",
  "font-size: 9px",
];
const sheet = fc.array(fc.shuffledSubarray(DECLARATIONS, { minLength: 1 }), { minLength: 1, maxLength: 6 });
const print = (rules, name, gap) =>
  rules.map((declarations, index) => `.${name}${index}${gap}{${gap}${declarations.join(`;${gap}`)}${gap}}\n`);

it("reformatting, renaming and reordering make nothing new", async () => {
  await fc.assert(
    fc.asyncProperty(
      sheet,
      fc.constantFrom("", "\n  ", "\r\n\t"),
      fc.constantFrom("a", "b"),
      fc.constantFrom("a.css", "ui/b.css"),
      async (rules, gap, name, path) => {
        const head = print(
          rules.map((declarations) => declarations.toReversed()),
          name,
          gap,
        )
          .reverse()
          .join("");
        const report = await compare(
          { "theme.css": THEME, "a.css": print(rules, "a", " ").join("") },
          { "a.css": null, [path]: head.replaceAll("#0b5fd0", "RGB(11 95 208)") },
        );
        expect([introduced(report), report.delta.fixed]).toEqual([[], []]);
      },
    ),
    SEEDED,
  );
});

it("an injected defect is the one new finding, at its own line", async () => {
  await fc.assert(
    fc.asyncProperty(sheet, fc.nat(), async (rules, seed) => {
      const lines = print(rules, "a", " ");
      const at = seed % (lines.length + 1);
      const report = await compare(
        { "theme.css": THEME, "a.css": lines.join("") },
        { "a.css": lines.toSpliced(at, 0, `.a${seed % 8} { top: var(--gone); order: 1 }\n`).join("") },
      );
      expect(introduced(report).map(({ line, blocking }) => [line, blocking])).toEqual([[at + 1, true]]);
    }),
    SEEDED,
  );
});

it("the colour that a contrast finding offers passes when it is written in", async () => {
  const hex = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);
  const run = async (ink, ground) => (await judge({ "a.css": `.a { color: ${ink}; background: ${ground} }` })).findings;
  await fc.assert(
    fc.asyncProperty(hex, hex, async (ink, ground) => {
      const [finding] = await run(ink, ground);
      fc.pre(finding !== undefined);
      const [, part, color] = /^make the (text|background) `(#\w{6})`/.exec(finding.remedy);
      expect(await (part === "text" ? run(color, ground) : run(ink, color))).toEqual([]);
    }),
    SEEDED,
  );
  expect((await run("#888888", "#ffffff"))[0].remedy).toContain("the text `#767676`");
});

const CSS = `/* café */\n${THEME}.é { color: #0b5fd0; top: var(--nope) }\n`;

it.each([
  ["a byte order mark", Buffer.from(`\ufeff${CSS}`)],
  ["CRLF", Buffer.from(CSS.replaceAll("\n", "\r\n"))],
  ["UTF-16 LE", Buffer.from(`\ufeff${CSS}`, "utf16le")],
  ["UTF-16 BE with no mark", Buffer.from(CSS, "utf16le").swap16()],
  ["Latin-1", Buffer.from(CSS, "latin1")],
])("a file saved with %s gives the clean file's findings, and is written back as it was", async (_, bytes) => {
  expect((await judge({ "a.css": bytes })).findings).toEqual((await judge({ "a.css": CSS })).findings);
  expect(encode(decode(bytes))).toEqual(bytes);
});

it("a PDS run saved with a mark and CRLF verifies as the clean one does", async () => {
  const files = Object.entries({ ...REGISTRY, ...fixture("run") }).map(([path, text]) => [
    path,
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
  ]);
  expect(await judge(Object.fromEntries(files), { level: "L3" })).toMatchObject({ exit: 0, notes: [] });
});
