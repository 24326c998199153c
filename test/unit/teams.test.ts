import { describe, expect, it } from "vitest";
import { compare, judge, places, THEME } from "../support/checking.ts";

const TAILWIND = (version) => JSON.stringify({ private: true, dependencies: { tailwindcss: `^${version}.4.0` } });
const blocked = ({ findings }) => places(findings.filter(({ blocking }) => blocking));

describe("a team's rules", () => {
  const LAYERS = "team:\n  layers:\n    properties: [z-index]\n    allow: [token]\n    message: Use a layer.\n";
  const base = { "design-check.yml": LAYERS, "theme.css": THEME, "old.css": ".old { z-index: 9; }\n" };

  it("block only new breaches, with the team's message", async () => {
    const report = await compare(base, { "old.css": "\n.old { z-index: 9; }\n.new { z-index: 9; }\n" });
    expect(blocked(report)).toEqual(["team:layers old.css:3"]);
    expect(report.findings.map(({ remedy }) => remedy)).toEqual(["Use a layer.", "Use a layer."]);
  });

  it("hold in Svelte, Astro, Angular and server templates", async () => {
    const markup = '<button style="z-index: 9">Pay</button>';
    const config = `${LAYERS}  kit: { elements: button, message: Use Button. }\n`;
    const files = Object.fromEntries(["A.astro", "A.svelte", "a.twig"].map((path) => [path, markup]));
    const component = `import { Component } from "@angular/core";\n@Component({ template: \`${markup}\` })\nexport class A {}`;
    const { findings } = await judge({ ...files, "a.component.ts": component, "design-check.yml": config }, {});
    expect(findings.map(({ rule }) => rule).join()).toBe(Array(4).fill("team:kit,team:layers").join());
  });

  it("run with no pack", async () => expect(blocked(await judge(base, {}))).toEqual(["team:layers old.css:1"]));

  it("cannot be dropped by the change that breaks them", async () => {
    const report = await compare(base, { "design-check.yml": "rules: recommended\n", "a.css": ".a { z-index: 1; }" });
    expect(blocked(report)).toEqual(["team:layers a.css:1"]);
  });

  it("obey an ignore comment and their own override, and not one of `recommended`", async () => {
    const excused = ".a { z-index: 1; } /* design-check-ignore team:layers -- above the map */";
    expect((await judge({ ...base, "old.css": excused })).findings).toEqual([]);
    const under = (name) => judge({ ...base, "design-check.yml": `${LAYERS}overrides: [{ rules: { ${name}: off } }]` });
    expect(blocked(await under("team:layers"))).toEqual([]);
    expect(blocked(await under("recommended"))).toHaveLength(1);
  });

  it.each([
    ["a:\n    message: No.", /:3: `team.a`: it forbids nothing/],
    ["a:\n    tokens: [--x]", /:3: `team.a.message`: it is missing/],
    ["a:\n    token: [--x]\n    message: No.", /:3: unknown key `token`; did you mean `tokens`/],
    ["a:\n    tokens: [--x]\n    elements: [b]\n    message: No.", /:4: .*make a rule for each/],
    ["a:\n    message: No.\n    elements: [Button]", /:4: .*`Button` is not a native element/],
    ["a:\n    message: No.\n    tokens: [--x]\n    allow: [a]", /:5: .*does not go with `tokens`/],
    ["No Good: { important: true, message: No. }", /:2: .*small letters/],
    [
      "a: { properties: [z-idnex], message: No. }",
      /:2: team:a: .*`z-idnex` is not a CSS property; did you mean `z-index`/,
    ],
    [
      "a: { important: true, message: No. }\noverrides:\n  - rules:\n      team:b: off",
      /:5: `team:b` is not a pack rule/,
    ],
  ])("refuse %j at its line", async (rule, message) => {
    await expect(judge({ "design-check.yml": `team:\n  ${rule}\n`, "a.css": THEME })).rejects.toThrow(message);
  });
});

describe("strict", () => {
  const STRICT = { rules: ["strict"] };
  const SCALE = ":root { --space-2: 8px; --space-4: 16px; }\nbody { gap: var(--space-2) var(--space-4); }\n";
  const base = { "theme.css": THEME, "scale.css": SCALE, "old.css": ".old { color: #a1b; }" };

  it("blocks each new value of a kind that has tokens, and names a near one", async () => {
    const edits = {
      "a.css": ".a { padding: 13px; }\n.b { fill: #e11d48; }\n.c { border-radius: 3px; margin: 0 auto; }",
    };
    const report = await compare(base, edits, STRICT);
    expect(blocked(report)).toEqual(["tokens:raw-value a.css:1", "tokens:raw-value a.css:2"]);
    expect(report.findings[0].remedy).toContain("var(--space-4)");
    expect(blocked(await compare(base, edits))).toEqual([]);
  });

  it("does not block the change that brings the first tokens of a kind", async () => {
    const old = { "theme.css": THEME, "a.css": ".a { padding: 13px; }" };
    const report = await compare(old, { "scale.css": SCALE }, STRICT);
    expect([report.findings.map(({ status }) => status), report.gate.passed]).toEqual([["existing"], true]);
  });

  it("yields to the config's own severity", async () => {
    const config = { "design-check.yml": "overrides: [{ files: old.css, rules: { tokens:raw-value: 2 } }]" };
    expect(blocked(await judge(base, STRICT))).toEqual(["tokens:raw-value old.css:1"]);
    expect(blocked(await judge({ ...base, ...config }, STRICT))).toEqual([]);
  });
});

describe("a deprecated token", () => {
  const sheet = (mark) => `:root {\n  --ink: #1c2430;\n  ${mark}\n  --sea: #0b5fd0;\n}\nbody { color: var(--ink); }\n`;
  const MARKED = sheet("/* @deprecated Use --ink */");

  it("makes no standing use new, and blocks a new one under strict", async () => {
    const base = { "theme.css": sheet(""), "a.css": ".a { fill: var(--sea); }" };
    const report = await compare(
      base,
      { "theme.css": MARKED, "b.css": ".b { fill: var(--sea); }" },
      { rules: ["strict"] },
    );
    expect(report.findings.map(({ path, status, blocking }) => [path, status, blocking])).toEqual([
      ["a.css", "existing", false],
      ["b.css", "new", true],
    ]);
    expect(report.delta.tokens).toMatchObject([{ name: "--sea", change: "deprecated", uses: 2 }]);
  });

  it("is marked in Less, a theme object and a Tailwind config too, with any line ends", async () => {
    const files = {
      "package.json": JSON.stringify({ dependencies: { tailwindcss: "^3.4.0", "styled-components": "^6.0.0" } }),
      "v.less": "@gap: 8px;\r\n// @deprecated Use @gap\r\n@gutter: 8px;\r\n",
      "a.less": '@import "v";\n.a { margin: @gutter; }',
      "tailwind.config.js":
        'module.exports = { theme: { extend: { colors: {\n  brand: "#0b5fd0",\n  /** @deprecated Use colors.brand */\n  sea: "#0a4fb0",\n} } } };',
      "app.css": '@tailwind utilities;\n.b { fill: theme("colors.sea"); }',
      "App.tsx": `import styled, { ThemeProvider } from "styled-components";
const theme = {
  ink: "#1c2430",
  soot: "#333a44", // @deprecated Use theme.ink
};
const Note = styled.p\`color: \${(props) => props.theme.soot};\`;
export const App = () => <ThemeProvider theme={theme}><Note className="fill-sea" /></ThemeProvider>;`,
    };
    const { findings } = await judge(files, { rules: ["tokens:deprecated"] });
    expect(findings.map(({ fix }) => `${fix?.before} ${fix?.after}`)).toEqual([
      "soot ink",
      "fill-sea fill-brand",
      "@gutter @gap",
      'theme("colors.sea") theme(colors.brand)',
    ]);
  });

  it("is named by no remedy", async () => {
    const files = {
      "package.json": TAILWIND(4),
      "theme.css": `@import "tailwindcss";\n${MARKED}@theme {\n  --spacing-roomy: 17px; /* @deprecated */\n}\n`,
      "a.css": ".a { fill: #0b5fd0; stroke: #0b5fd1; caret-color: var(--seaa); }",
      "A.tsx": 'export const A = () => <b className="p-[17px] fill-[#0b5fd0]" />;',
    };
    const { findings } = await judge(files, { rules: ["strict"] });
    const remedies = findings.filter(({ path }) => path !== "theme.css").map(({ remedy }) => remedy);
    expect(remedies).toHaveLength(5);
    expect(remedies.join()).not.toMatch(/--sea|roomy/);
  });
});

describe("a token change", () => {
  const changes = async (base, edits) => (await compare(base, edits)).delta.tokens;
  const themed = (light, dark = "#8ab4f8") =>
    `:root { --sea: ${light}; --brand: var(--sea); }\n.dark { --sea: ${dark}; }\nbody { fill: var(--brand); }\n`;

  it("has its values in each theme, and its uses through aliases", async () => {
    const base = {
      "theme.css": themed("#0b5fd0"),
      "a.css": ".a { border: 1px solid var(--sea); fill: var(--brand); }",
    };
    const [change, other] = await changes(base, { "theme.css": themed("rgb(10 79 176)") });
    expect(other).toBeUndefined();
    expect(Object.keys(change).slice(0, 2)).toEqual(["name", "uses"]);
    expect(change).toMatchObject({ name: "--sea", uses: 3, change: "changed", after: "rgb(10 79 176)", line: 1 });
    expect(change.values).toEqual([
      { theme: "", before: "#0b5fd0", after: "#0a4fb0" },
      { theme: "dark", before: "#8ab4f8", after: "#8ab4f8" },
    ]);
  });

  it("is one entry for a rename, with the aliases that follow it", async () => {
    const base = { "theme.css": themed("#0b5fd0") };
    expect(await changes(base, { "theme.css": base["theme.css"].replaceAll("--sea", "--ocean") })).toMatchObject([
      { name: "--ocean", formerly: "--sea", change: "renamed", uses: 1 },
    ]);
  });

  it("counts the uses that a removed token had", async () => {
    const base = {
      "theme.css": ":root { --a: #111; --b: #222; }",
      "a.css": ".a { fill: var(--a); stroke: var(--a); }",
    };
    expect(await changes(base, { "theme.css": ":root { --b: #222; }" })).toMatchObject([
      { change: "removed", uses: 2 },
    ]);
  });

  it("reaches through a Tailwind 3 config, and shows bare channels as a colour", async () => {
    const sheet = (channels) => `@tailwind utilities;\n:root { --brand: ${channels}; }\n`;
    const base = {
      "package.json": TAILWIND(3),
      "tailwind.config.js": 'module.exports = { theme: { extend: { colors: { brand: "hsl(var(--brand))" } } } };',
      "app.css": sheet("0 100% 50%"),
      "A.tsx": 'export const A = () => <i className="border-brand hover:fill-brand/50 fill-red-500" />;',
    };
    expect(await changes(base, { "app.css": sheet("240 100% 50%") })).toMatchObject([
      { uses: 2, values: [{ before: "#ff0000", after: "#0000ff" }] },
    ]);
  });

  it("reaches through Sass variables and the aliases of a document", async () => {
    const files = (hex) => ({
      "_v.scss": `$sea: ${hex};\n$link_ink: $sea;\n`,
      "a.scss": '@use "v";\n.a { fill: v.$link-ink; stroke: v.$sea; }',
      "t.tokens.json": JSON.stringify({ c: { $type: "color", sea: { $value: hex }, link: { $value: "{c.sea}" } } }),
      "b.css": ".b { fill: var(--c-link); }",
    });
    const all = await changes(files("#0b5fd0"), files("#0a4fb0"));
    expect(all.map(({ name, uses }) => [name, uses])).toEqual([
      ["$sea", 2],
      ["c.sea", 1],
    ]);
  });

  it("does not count another package's token of the same name", async () => {
    const app = (name, hex) => ({
      [`${name}/package.json`]: JSON.stringify({ name, private: true }),
      [`${name}/a.css`]: `:root { --brand: ${hex}; }\n.a { fill: var(--brand); }`,
    });
    const base = { ...app("shop", "#0b5fd0"), ...app("docs", "#0b5fd0") };
    expect(await changes(base, app("shop", "#0a4fb0"))).toMatchObject([{ path: "shop/a.css", uses: 1 }]);
  });
});
