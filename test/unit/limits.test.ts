import { describe, expect, it } from "vitest";
import { compare, judge, places, read, THEME } from "../support/checking.ts";
import { cli, folderWith } from "../support/command-line.ts";

const times = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");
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
    [
      "it cannot be read: Excessive alias count",
      `a0: &a0 [x]\n${times(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}`,
    ],
  ])("the config is an error that names it: %s", async (reason, text) => {
    await expect(judge({ ...SOUND, "design-check.yml": text })).rejects.toThrow(`design-check.yml:1: ${reason}`);
  });

  it("a name that lies beyond the last installed stylesheet to be followed is unknown, and not undefined", async () => {
    const read = (path) => {
      const depth = Number(/^node_modules\/theme\/s(\d+)\.css$/.exec(path)?.[1] ?? Number.NaN);
      if (path === "node_modules/theme/package.json") return Buffer.from("{}");
      return depth >= 0 ? Buffer.from(depth < 600 ? `@import "./s${depth + 1}.css";` : ":root{--deep:0}") : undefined;
    };
    const files = { "a.css": '@import "theme/s0.css";\n.a { top: var(--deep) }' };
    const { findings, unjudgeable } = await judge(files, undefined, { disk: { read, list: () => [] } });
    expect(findings).toEqual([]);
    expect(unjudgeable).toMatchObject([{ rule: "tokens:undefined-variable", at: { line: 2 } }]);
  });
});

describe("just within a limit", () => {
  it("a chain of 64 variables is followed to its end", async () => {
    const chain = `:root{${times(63, (n) => `--a${n}:var(--a${n + 1});`)}--a63:#eee}`;
    const { findings } = await judge({ "a.css": `${chain}\n.a{color:var(--a0);background:#fff}` });
    expect(places(findings)).toContain("a11y:declared-contrast a.css:2");
  });

  it("constants that each name the next twice are followed once each", async () => {
    const steps = times(7, (n) => `const a${n} = [${times(30, () => `x ? a${n + 1} :`)} ""];\n`);
    const { declared } = await read("a.tsx", `${steps}const a7 = "p-[3px]";\n<a className={a0} />`);
    expect(declared).toEqual([expect.stringMatching(/^8:\d+ padding: 3px$/)]);
  });
});
