import { describe, expect, it } from "vitest";
import { diskAt } from "../../src/tree/disk.ts";
import { keptLines } from "../../src/tree/line-map.ts";
import { compare, judge, places, read, THEME } from "../support/checking.ts";
import { cli, folderWith } from "../support/command-line.ts";

const times = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");
const filesOf = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));
const SOUND = { "theme.css": THEME, "sound.css": ".a { color: var(--gone) }" };

const PAST_A_LIMIT = [
  ["a.css", "rules nest more than 200 deep", () => "a{\n".repeat(100_000)],
  ["a.css", "brackets nest more than 100 deep", () => `a{top:${"(".repeat(50_000)}${")".repeat(50_000)}}`],
  ["a.scss", "past 4096 selectors", () => `${"a,b{".repeat(40)}top:0${"}".repeat(40)}`],
  [
    "a.scss",
    "once its nesting is written out",
    () => `${times(2000, (n) => `.${"a".repeat(200)}${n},`)}a{${"b{}".repeat(200)}}`,
  ],
  ["a.css", "more than 200,000 tokens", () => `a{top:${"0 ".repeat(200_001)}}`],
  [
    "a.css",
    "`--a0` starts a chain of more than 64 variables",
    () => `:root{${times(66, (n) => `--a${n}:var(--a${n + 1});`)}}`,
  ],
  ["a.css", "tokens in long values and selectors", () => `a{${`top:${"0 ".repeat(1000)};\n`.repeat(1000)}}`],
  ["a.css", "more than 200,000 definitions of variables", () => `a{${"--a:0;\n".repeat(200_001)}}`],
  [
    "a.html",
    "saved as UTF-32",
    () => Buffer.from([..."\ufeff<p style>"].flatMap((c) => [...Buffer.from(c, "utf16le"), 0, 0])),
  ],
  ["a.tsx", "saved as UTF-32", () => Buffer.from([..."<p style/>"].flatMap((c) => [0, 0, 0, c.charCodeAt(0)]))],
  ["a.html", "more than 1,000 different variants", () => `<p class="${times(1001, (n) => `[&_a${n}]:p-1 `)}">`],
  ["a.css", "more than 10,000 imports", () => '@import "a";\n'.repeat(10_001)],
  ["a.html", "elements nest more than 5000 deep", () => "<div>".repeat(20_000)],
  ["a.svelte", "more than 1,500,000 tags, braces and directives", () => "{".repeat(1_500_001)],
  ["a.html", "characters of class and style attributes", () => `<p class="${"p-1 ".repeat(1_000_001)}">`],
  ["a.tsx", "nests too deeply", () => `<a/>;${"[".repeat(50_000)}`],
  ["a.tsx", "more than 1,000,000 words and marks", () => `<a/>;\n${"a,\n".repeat(500_001)}a`],
  ["tokens.json", "nests more than 200 deep", () => '{"a":'.repeat(100_000)],
  ["tokens.json", "more than 1,000,000 values", () => `[${"0,".repeat(1_000_001)}]`],
  [
    "tokens.json",
    "`a0` starts a chain of more than 200 aliases",
    () => `{${times(202, (n) => `"a${n}":{"$value":"{a${n + 1}}"},`)}}`,
  ],
  ["a.pen", "more than 1,000,000 values", () => `{"children":[${"0,".repeat(1_000_001)}0]}`],
  ["a.html", "more than 10,000 script elements", () => "<script></script>".repeat(10_001)],
  ["tokens.json", "more than 100,000 tokens and groups", () => `{${times(100_000, (n) => `"a${n}":{"$value":0},`)}}`],
  ["tokens.json", "more than 500,000 braces", () => `{"a":{"$value":"${"{a}".repeat(500_000)}"}}`],
  [
    "tokens.json",
    "characters in the full names",
    () => `{"${"a".repeat(100_000)}":{${times(101, (n) => `"a${n}":{"$value":0},`)}}}`,
  ],
  ["a.vue", "starts a chain", () => `<style>a{${times(66, (n) => `--a${n}:var(--a${n + 1});`)}}</style>`],
  ["DESIGN.md", "it is 33 MB", () => Buffer.alloc(32 * 2 ** 20 + 1)],
  ["DESIGN.md", "more than 200,000 lines", () => "\n".repeat(200_001)],
  ["a.pen", "nests more than 200 deep", () => '{"children":['.repeat(50_000)],
  [
    "DESIGN.md",
    "more than 100,000 values",
    () =>
      `---\ncolors:\n  primary: "#000"\n  a0: &a0 [x]\n${times(30, (n) => `  a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}---\n`,
  ],
];

describe("past a limit", () => {
  it.each(PAST_A_LIMIT)("%s is unreadable, and the rest is judged: %s", async (path, reason, make) => {
    const { coverage, findings } = await judge({ ...SOUND, [path]: make() });
    expect(coverage.find((file) => file.path === path)).toMatchObject({
      state: "unreadable",
      reason: expect.stringContaining(reason),
    });
    expect(places(findings)).toContain("tokens:undefined-variable sound.css:1");
  });

  it.each([
    ["docs/prd.md", "more than 100,000 lines", () => "a\n".repeat(100_001)],
    [".scratch/handoff.jsonl", "more than 1,000,000 values", () => `[${"0,".repeat(1_000_000)}0]\n`],
    [".scratch/handoff.jsonl", "more than 200,000 lines", () => "\n".repeat(200_001)],
    ["scripts/layout.toml", "over 1 MB", () => "#\n".repeat(600_000)],
  ])("the record %s is unreadable: %s", async (path, reason, make) => {
    const { coverage } = await judge({ [path]: make() }, { rules: ["records"] });
    expect(coverage).toMatchObject([{ path, state: "unreadable", reason: expect.stringContaining(reason) }]);
  });

  it("JSON that is too large to be searched for tokens is listed as skipped", async () => {
    const { coverage } = await judge({ "data.json": Buffer.alloc(32 * 2 ** 20 + 1) });
    expect(coverage).toMatchObject([{ state: "skipped", reason: "it is 33 MB, and the limit is 32 MB" }]);
  });

  it("of very many unreadable files, the later ones are listed once each", async () => {
    const { unjudgeable } = await judge(filesOf(300, (n) => [`a${100 + n}.css`, "a{}}"]));
    const entriesAt = (path) => unjudgeable.filter(({ at }) => at?.path === path).length;
    expect([entriesAt("a100.css") > 1, entriesAt("a399.css")]).toEqual([true, 1]);
  });

  it("the verdict is not PASS, and a change that brings the file fails", async () => {
    const deep = { "a.css": "a{".repeat(300) };
    expect((await judge({ "theme.css": THEME })).verdict).toBe("PASS");
    expect((await judge({ "theme.css": THEME, ...deep })).verdict).toBe("UNJUDGEABLE");
    expect((await compare({ "theme.css": THEME }, deep)).gate.reasons).toMatchObject([
      { kind: "unreadable", path: "a.css" },
    ]);
  });

  it("a selector that is too long to be read keeps the verdict from PASS", async () => {
    const { verdict, coverage } = await judge({ "a.css": `button${".a".repeat(1001)} { outline: none }` });
    expect([verdict, coverage[0].state]).toEqual(["UNJUDGEABLE", "partial"]);
  });

  it("the largest files are refused by name in a 512 MB heap", () => {
    const files = {
      "big.css": " ".repeat(32 * 2 ** 20 + 1),
      "elements.html": "<br>".repeat(250_001),
      "findings.css": "a{top:var(--gone)}\n".repeat(100_001),
      "rules.css": "a{}\n".repeat(300_001),
    };
    const env = { NODE_OPTIONS: "--max-old-space-size=512" };
    const { exit, stderr, json } = cli(
      folderWith({ ...SOUND, ...files }),
      "check --rules tokens:undefined-variable --json",
      env,
    );
    expect([exit, stderr]).toEqual([1, ""]);
    const report = json();
    expect(report.inputs.unreadable).toEqual([
      "big.css (line 1: it is 33 MB, and the limit is 32 MB)",
      "elements.html (line 1: it has more than 250,000 elements)",
      "findings.css (line 1: it has more than 100,000 findings)",
      "rules.css (line 300001: it has more than 300,000 rules)",
    ]);
    expect(report["findings-detail"].at(-1).path).toBe("sound.css");
  });

  it("a script that makes the parser backtrack without end is cut short", async () => {
    const { problems } = await read("a.tsx", `<a/>;${"async<T>(a=".repeat(60)}`);
    expect(problems).toEqual(["1 its script takes more than 5 seconds to read"]);
  });

  it.each([
    ["it is over 1 MB", `ignore:\n${"  - a\n".repeat(200_000)}`],
    ["it has more than 10,000 keys", times(10_001, (n) => `a${n}: 1\n`)],
    ["it has more than 10,000 keys", `tokens: {${times(10_001, (n) => `a${n},`)}}`],
    ["it has more than 1,000 aliases", `ignore: [${times(1001, (n) => `&a${n} x, *a${n},`)}]`],
    ["it nests too deeply to be read", `ignore: ${"[".repeat(20_000)}${"]".repeat(20_000)}`],
    [
      "it cannot be read: Excessive alias count",
      `a0: &a0 [x]\n${times(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}`,
    ],
  ])("the config is an error that names it: %s", async (reason, text) => {
    await expect(judge({ ...SOUND, "design-check.yml": text })).rejects.toThrow(`design-check.yml:1: ${reason}`);
  });

  it.each([
    [".gitattributes", "more than 100,000 linguist attributes", () => "a linguist-generated\n".repeat(100_001)],
    ["skills/parley-design/references/RULES.md", "it is over 4 MB", () => "\n".repeat(4 * 2 ** 20 + 1)],
  ])("%s is an error that names it: %s", async (path, reason, make) => {
    await expect(judge({ ...SOUND, [path]: make() })).rejects.toThrow(new RegExp(`${path}: .*${reason}`));
  });

  it("a name that lies beyond the last installed stylesheet to be followed is unknown, and not undefined", async () => {
    const sheets = Array.from({ length: 2100 }, (_, n) => [
      `node_modules/theme/s${n}.css`,
      n < 2099 ? `@import "./s${n + 1}.css";` : ":root{--deep:0}",
    ]);
    const disk = diskAt(folderWith({ "node_modules/theme/package.json": "{}", ...Object.fromEntries(sheets) }));
    const files = { "a.css": '@import "theme/s0.css";\n.a { top: var(--deep) }' };
    const { findings, unjudgeable } = await judge(files, undefined, { disk });
    expect(findings).toEqual([]);
    expect(unjudgeable).toMatchObject([{ rule: "tokens:undefined-variable", at: { line: 2 } }]);
  });
});

describe("a chain across files", () => {
  const design = (n, value) => ({
    version: "2.8",
    imports: { next: `a${n + 1}.pen` },
    variables: { [`a${n}`]: { type: "color", value } },
  });
  const CHAINS = [
    ["css", 64, (n) => `:root { --a${n}: var(--a${n + 1}) }`, (n) => `:root { --a${n}: #123 }`],
    ["scss", 64, (n) => `$a${n}: $a${n + 1};`, (n) => `$a${n}: #123;`],
    ["less", 64, (n) => `@a${n}: @a${n + 1};`, (n) => `@a${n}: #123;`],
    ["tokens", 200, (n) => `{"a${n}":{"$value":"{a${n + 1}}"}}`, (n) => `{"a${n}":{"$value":"#123"}}`],
    [
      "tokens",
      200,
      (n) => `{"a${n}":{"$extends":"{a${n + 1}}","x":{"$value":0}}}`,
      (n) => `{"a${n}":{"x":{"$value":0}}}`,
    ],
    ["pen", 31, (n) => JSON.stringify(design(n, `$next:a${n + 1}`)), (n) => JSON.stringify(design(n, "#123"))],
  ];
  const unreadable = ({ coverage }) => coverage.filter(({ state }) => state === "unreadable");

  it.each(CHAINS)("of .%s files makes its head unreadable past %i links", async (extension, most, link, end) => {
    const chain = (length) => filesOf(length + 1, (n) => [`a${n}.${extension}`, n < length ? link(n) : end(n)]);
    const policy = { rules: ["tokens:broken-alias", "pen:corrupted-reference"] };
    expect((await judge(chain(most), policy)).verdict).toBe("PASS");
    const report = await judge(chain(most + 1), policy);
    expect([report.verdict, unreadable(report)]).toMatchObject([
      "UNJUDGEABLE",
      [{ path: `a0.${extension}`, line: 1, reason: expect.stringContaining("a0` starts a chain of more than") }],
    ]);
  });

  it("does not run through packages that cannot see each other", async () => {
    const half = (from) => `:root{${times(40, (n) => `--a${from + n}:var(--a${from + n + 1});`)}}`;
    const files = { "x/a.css": half(0), "y/a.css": half(40) };
    expect(unreadable(await judge(files))).toHaveLength(1);
    expect(unreadable(await judge({ ...files, "x/package.json": "{}", "y/package.json": "{}" }))).toEqual([]);
  });
});

describe("just within a limit", () => {
  it("a chain of 64 variables is followed to its end", async () => {
    const chain = `:root{${times(64, (n) => `--a${n}:var(--a${n + 1});`)}--a64:#eee}`;
    const { findings } = await judge({ "a.css": `${chain}\n.a{color:var(--a0);background:#fff}` });
    expect(places(findings)).toContain("a11y:declared-contrast a.css:2");
  });

  it("each of thousands of ignore comments excuses its own finding", async () => {
    const rule = (n) => `.a${n} { top: var(--gone) } /* design-check-ignore tokens:undefined-variable -- no. ${n} */\n`;
    const { findings, exceptions } = await judge({ "theme.css": THEME, "a.css": times(5000, rule) });
    expect([findings, exceptions.length, exceptions.at(-1).reason]).toEqual([[], 5000, "no. 4999"]);
  });

  it("the lines of a very long file are paired around and between its edits", () => {
    const long = "\n".repeat(500_000);
    const kept = keptLines(`top\na\nb\nc\n${long}end`, `top\nnew\nA\nb\nC\n${long}end`);
    const lines = [1, 2, 3, 4, 5, 6, 500_006];
    expect(lines.map((line) => kept.get(line))).toEqual([1, undefined, undefined, 3, undefined, 5, 500_005]);
  });

  it("constants that each name the next twice are followed once each", async () => {
    const steps = times(7, (n) => `const a${n} = [${times(30, () => `x ? a${n + 1} :`)} ""];\n`);
    const { facts } = await read("a.tsx", `${steps}const a7 = "p-[3px]";\n<a className={a0} />`);
    expect(new Set(facts.classLists[0].classes.map(({ name }) => name))).toEqual(new Set(["p-[3px]"]));
  });
});

it("a glob that would backtrack for years is an error in the config, and is passed over in .gitattributes", async () => {
  const glob = `${"*a".repeat(30)}b`;
  const files = { ...SOUND, [`${"a".repeat(100)}.css`]: "" };
  await expect(judge({ ...files, "design-check.yml": `ignore: "${glob}"` })).rejects.toThrow(
    "more than 5 stars in one name",
  );
  expect(places((await judge({ ...files, ".gitattributes": `${glob} linguist-generated\n` })).findings)).toContain(
    "tokens:undefined-variable sound.css:1",
  );
});

it("a script that the records cannot parse in the stack is no crash", async () => {
  const files = {
    "design-check.yml": "records: { modules: src/*, layers: [src/a, src/b] }",
    "src/a/a.ts": `import "../b/b";${"[".repeat(50_000)}`,
    "src/b/b.ts": 'import "../a/a";',
  };
  const { unjudgeable } = await judge(files, { rules: ["records"] });
  expect(unjudgeable.map(({ violation }) => violation).join()).toContain("nests too deeply");
});

it("too many colour tokens to compare are listed as unjudgeable", async () => {
  const tokens = times(30_001, (n) => `--c${n}:#${n.toString(16).padStart(6, "0")};\n`);
  const { unjudgeable, findings } = await judge({ "a.css": `:root{${tokens}}` }, { rules: ["tokens:near-duplicate"] });
  expect([findings, unjudgeable]).toMatchObject([[], [{ violation: expect.stringContaining("30,000 colour tokens") }]]);
});
