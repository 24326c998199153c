import fc from "fast-check";
import { expect, it } from "vitest";
import { PACK_NAMES } from "../../src/engine/policy/packs.ts";
import { Lines } from "../../src/model/lines.ts";
import { introduced } from "../../src/model/report.ts";
import { decode, encodeLike } from "../../src/tree/text.ts";
import { compare, fixture, judge, places, REGISTRY, read, THEME } from "../support/checking.ts";

const SEEDED = { seed: 20_260_101, numRuns: 30 };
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
  "a.pen",
  "a.blade.php",
  "tailwind.config.js",
  "package.json",
  "docs/adr/0001-a.md",
])("any text as %s is judged, with every span inside it", async (path) => {
  const project = { ...REGISTRY, ...fixture("contract"), "theme.css": THEME };
  await fc.assert(
    fc.asyncProperty(soup, async (text) => {
      const { all } = await read(path, text);
      for (const { start, end } of all) expect(start >= 0 && start <= end && end <= text.length).toBe(true);
      expect([0, 1, 4]).toContain((await judge({ ...project, [path]: text }, { rules: PACK_NAMES })).exit);
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

const splice = fc.record({ at: fc.nat(), cut: fc.nat(3), piece: fc.constantFrom("", ...PIECES) });

it.each([
  ["corrupted-reference", ["pen", "scale"]],
  ["design-md-broken-ref", ["design-md", "slop"]],
  ["broken-alias", ["recommended"]],
  ["invalid-record", ["records"]],
  ["adr-back-link", ["records"]],
  ["nested-cards", ["slop"]],
])("the files of %s, damaged, are judged, with every finding on a line of its file", async (name, rules) => {
  const files = fixture(`detectors/${name}/fail`);
  const paths = Object.keys(files).filter((path) => path !== "design-check.yml");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...paths),
      fc.array(splice, { minLength: 1, maxLength: 4 }),
      async (path, splices) => {
        let text = files[path];
        for (const { at, cut, piece } of splices) {
          const from = at % (text.length + 1);
          text = text.slice(0, from) + piece + text.slice(from + cut);
        }
        const { findings } = await judge({ ...files, [path]: text }, { rules });
        for (const { line, endLine } of findings.filter((finding) => finding.path === path))
          expect(1 <= line && line <= endLine && endLine <= text.split("\n").length).toBe(true);
      },
    ),
    { ...SEEDED, numRuns: 20 },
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

const HOSTS = {
  "a.css": (rules) => rules,
  "a.scss": (rules) => `// é\n.outer {\n${rules}}`,
  "a.less": (rules) => `@a: 1;\n${rules}`,
  "a.html": (rules) => `<p title="&amp;">{{ a }}</p><style>${rules}</style>`,
  "a.vue": (rules) => `<template><p :a="b" /></template><style scoped>${rules}</style>`,
  "a.svelte": (rules) => `<p on:click={() => a}>😀</p><style>${rules}</style>`,
  "a.astro": (rules) => `---\nconst a = 1;\n---\n<style>${rules}</style>`,
  "a.tsx": (rules) => `const A = styled.a\`${rules}\`;`,
};
const hosted = fc.record({
  rules: sheet,
  gap: fc.constantFrom("", " ", "\r\n\t", "/* ; */"),
  path: fc.constantFrom(...Object.keys(HOSTS)),
});
const textOf = ({ rules, gap, path }) => HOSTS[path](print(rules, "a", gap).join(""));

it("each span holds its declaration, and each value stands where it is said to", async () => {
  await fc.assert(
    fc.asyncProperty(hosted, async (host) => {
      const text = textOf(host);
      const own = (await read(host.path, text)).all.filter(({ property }) => property !== "@a");
      expect(own.map(({ start, end }) => text.slice(start, end))).toEqual(host.rules.flat());
      for (const { value, valueStart } of own) expect(text.startsWith(value, valueStart)).toBe(true);
    }),
    SEEDED,
  );
});

it("a fix removes its finding and no other", async () => {
  await fc.assert(
    fc.asyncProperty(hosted, fc.nat(), async (host, seed) => {
      // A colour on a background also makes a contrast finding, which may change with either.
      const rules = host.rules.map((declarations) => [
        ...declarations.filter((each) => !each.startsWith("background")),
        "stroke: #0b5fd0",
      ]);
      const base = { "theme.css": THEME, [host.path]: textOf({ ...host, rules }) };
      const { findings } = await judge(base);
      const fixable = findings.filter(({ fix }) => fix);
      const { fix, fingerprint } = fixable[seed % fixable.length];
      const text = base[host.path];
      const at = new Lines(text).offset(fix);
      const report = await compare(base, {
        [host.path]: text.slice(0, at) + fix.after + text.slice(at + fix.before.length),
      });
      expect([introduced(report), report.delta.fixed.map((fixed) => fixed.fingerprint)]).toEqual([[], [fingerprint]]);
      expect(report.findings).toHaveLength(findings.length - 1);
    }),
    SEEDED,
  );
});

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

it("the head of a change has the findings that it has alone, whatever it takes over from the base", async () => {
  // Each is a file's two texts. They reach the page through tokens, shared rules, the root and the theme.
  const EITHER = Object.entries({
    "theme.css": [":root { --ink: #7c3aed; --edge: 4px }", ":root { --ink: #111111; --edge: 1px }"],
    "tokens.json": ['{ "tint": { "$type": "color", "$value": "#777777" } }', '{ "shade": { "$value": "#7c3aed" } }'],
    "site.css": [".card { border-left: var(--edge) solid red; background: #0b5fd0 }", ".card { color: var(--tint) }"],
    "root.css": ["html { font-size: 50% } h1 { color: var(--ink) }", "html { --ink: #222 } body { color: #777 }"],
    "App.tsx": ['<html className="dark"><body /></html>', 'import "tailwindcss"; <main className="card">a</main>'],
  });
  const SAME = {
    "Card.tsx": '<div className="card text-gray-500"><h1>Title</h1><p style={{ fontSize: "1rem" }}>Words</p></div>',
    "page.html": '<!doctype html><link rel="stylesheet" href="site.css"><div class="card"><p>Words</p></div>',
    "rule.css": ".note { color: var(--tint); background: #0b5fd0; border-left: var(--edge) solid red; fill: #7c3aed }",
  };
  const policy = { rules: ["recommended", "slop"] };
  const side = fc.nat(2 ** EITHER.length - 1);
  const filesOf = (bits) => Object.fromEntries(EITHER.map(([path, texts], at) => [path, texts[(bits >> at) & 1]]));
  // In a change, text that a token made unreadable is reported at that token, and so is a token's removal.
  const isAtToken = ({ rule, violation }) => rule.endsWith("-contrast") || /still used in/.test(violation);
  const placed = (findings) => places(findings.filter((finding) => !isAtToken(finding)));
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(side, fc.nat(EITHER.length - 1), async (bits, flipped) => {
      const head = filesOf(bits ^ (1 << flipped));
      const alone = placed((await judge({ ...SAME, ...head }, policy)).findings);
      expect(placed((await compare({ ...SAME, ...filesOf(bits) }, head, policy)).findings)).toEqual(alone);
      outcomes.add(alone.join());
    }),
    SEEDED,
  );
  expect(outcomes.size).toBeGreaterThan(8);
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
  expect(encodeLike(bytes, decode(bytes))).toEqual(bytes);
});

it("a PDS run saved with a mark and CRLF verifies as the clean one does", async () => {
  const files = Object.entries({ ...REGISTRY, ...fixture("run") }).map(([path, text]) => [
    path,
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
  ]);
  expect(await judge(Object.fromEntries(files), { level: "L3" })).toMatchObject({ exit: 0, notes: [] });
});
