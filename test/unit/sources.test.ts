import { describe, expect, it } from "vitest";
import { compare, judge, places, read, THEME } from "../support/checking.ts";

/** In each source, `§` marks where the one literal's declaration or class begins. */
const SOURCES = [
  ["a.html", '<p style="font-family: &quot;A&quot;; §color: #0b5fd0">#0b5fd0</p>'],
  ["a.HTML", "<STYLE>\np { §color: #0b5fd0 }</STYLE><!-- <style>p { color: #0b5fd0 }</style> -->"],
  ["a.html", '<p {% if x %}hidden{% endif %} class="{{ a > b }} §text-[#0b5fd0]">'],
  ["a.html.erb", '<%# <p style="color: #0b5fd0"> %><p style="top: <%= a ? "1" : "2" %>px; §color: #0b5fd0">'],
  ["a.blade.php", '<p @class(["a" => $b > 1]) {{-- style="color: #0b5fd0" --}} style="§color: #0b5fd0">'],
  ["a.twig", '{# <p style="color: #0b5fd0"> #}<style>p { {% if a %}§color: #0b5fd0;{% endif %} }</style>'],
  ["a.liquid", '{% comment %}<p style="color: #0b5fd0">{% endcomment %}\n<p class="§bg-[#0b5fd0]">'],
  ["a.liquid", "{% stylesheet %}\np { §color: #0b5fd0 }\n{% endstylesheet %}"],
  ["a.mdx", '```html\n<p style="color: #0b5fd0">\n```\n`<b class="bg-[#0b5fd0]">`\n<p style={{ §color: "#0b5fd0" }}>'],
  ["a.vue", "<template><p :style=\"{ top: y, §color: '#0b5fd0' }\" /></template>"],
  ["a.vue", "<template><p :class=\"[a, { '§bg-[#0b5fd0]': on }]\">{{ a < b }}</p></template>"],
  ["a.vue", '<style lang="less" scoped>\n// color: #0b5fd0;\n.a { &-b { §color: #0b5fd0; top: v-bind(y); } }</style>'],
  ["a.svelte", "{#if a<b}<p onclick={() => x > 1} class=\"a {on ? '§bg-[#0b5fd0]' : ''}\"></p>{/if}"],
  ["a.svelte", '<p style="flex: {share}; {extra}" style:§color="#0b5fd0"></p>'],
  [
    "a.astro",
    '---\n// <p class="bg-[#0b5fd0]">\n---\n{items.map((i) => <li class:list={["p-2", { "§bg-[#0b5fd0]": i }]} />)}',
  ],
  ["a.module.css", ".a { composes: b from './b.css'; :global(.c) & { §color: #0b5fd0; } }"],
  ["a.tsx", 'const A = () => <p style={{ top: 1, §backgroundColor: on ? "#0b5fd0" : other }} title="#0b5fd0" />;'],
  [
    "a.jsx",
    'const styles = { a: { §color: "#0b5fd0" } };\nconst A = () => <><p style={styles.a} /><b style={styles.a} /></>;',
  ],
  ["a.tsx", 'const A = () => <p className={cn(a === "bg-[#0b5fd0]" && `x ${y} §text-[#0b5fd0]`)} />;'],
  [
    "a.ts",
    'cva("p-2", { variants: { tone: { sea: ["§bg-[#0b5fd0]"] } }, defaultVariants: { tone: "bg-[#0b5fd0]" } });',
  ],
  ["a.ts", 'tv({ slots: { icon: "p-2" }, compoundVariants: [{ on: true, class: { icon: "§bg-[#0b5fd0]" } }] });'],
  ["a.ts", "const A = styled.a.attrs({})<P>`\n  ${mixin}\n  ${B}:hover & { §color: #0b5fd0; top: ${y}px; }\n`;"],
  ["a.ts", "const A = styled(B)`\n  ${(p) => p.on && css`\n    §color: #0b5fd0;\n  `}\n`;\nconst b = css`1px solid`;"],
  ["a.ts", 'const A = styled.a`\n  ${(p) => p.on && "§color: #0b5fd0;"}\n`;'],
  ["a.tsx", 'const A = () => <p css={{ "&:hover": { §color: "#0b5fd0" } }} />;'],
  [
    "a.css.ts",
    'import { style } from "@vanilla-extract/css";\nstyle({ "@media": { screen: { selectors: { "&:hover": { §color: "#0b5fd0" } } } } });',
  ],
  ["a.ts", 'import { css } from "lit";\nclass A { static styles = css`:host { §color: #0b5fd0; }`; }'],
  ["a.ts", 'import { html } from "lit";\nconst a = <T>(x: T) => html`<p style="top: ${x}; §color: #0b5fd0"></p>`;'],
  ["a.jsx", "const A = () => <style jsx>{`p { §color: #0b5fd0; }`}</style>;"],
];

describe.each(SOURCES)("%s %j", (path, marked) => {
  const text = marked.replace("§", "");
  const before = marked.slice(0, marked.indexOf("§")).split("\n");

  it("has its one literal found at the exact line and column", async () => {
    const { findings, coverage } = await judge({ "theme.css": THEME, [path]: text });
    expect(findings.map(({ line, column, blocking }) => [line, column, blocking])).toEqual([
      [before.length, before.at(-1).length + 1, true],
    ]);
    expect(coverage.map(({ state }) => state)).toEqual(["read", "read"]);
  });

  it("is clean once the finding's fix is made", async () => {
    const [{ fix }] = (await judge({ "theme.css": THEME, [path]: text })).findings;
    const lines = text.split("\n");
    const line = lines[fix.line - 1];
    expect(line.slice(fix.column - 1).startsWith(fix.before)).toBe(true);
    lines[fix.line - 1] = line.slice(0, fix.column - 1) + fix.after + line.slice(fix.column - 1 + fix.before.length);
    expect((await judge({ "theme.css": THEME, [path]: lines.join("\n") })).verdict).toBe("PASS");
  });
});

it("takes a bare number for pixels in JSX, but not in a theme-aware prop or a unitless property", async () => {
  const { declared } = await read("a.tsx", "<p style={{ margin: -4, zIndex: 2 }} sx={{ padding: 2 }} />");
  expect(declared).toEqual(["1:13 margin: -4px", "1:25 z-index: 2", "1:44 padding: ?"]);
});

it("reports a script that does not parse at its line, and skims one with no styles unparsed", async () => {
  expect((await read("a.tsx", 'const a = 1;\nconst B = <p className="a">;')).problems).toEqual([
    expect.stringMatching(/^2 the script does not parse/),
  ]);
  expect((await read("a.ts", "this is ( not code")).problems).toEqual([]);
});

it("shows a language that it does not read as not read, and never as a pass of its own", async () => {
  const report = await judge({
    "a.styl": ".a\n  --from-stylus: 1",
    "b.vue": '<style lang="sass">\n.b\n  top: 0</style>',
    "c.css": ".c { top: var(--from-stylus) }",
  });
  expect(report.coverage.map(({ state }) => state)).toEqual(["unsupported", "partial", "read"]);
  expect(report.unjudgeable.map(({ reason, at }) => `${reason} ${at.path}`)).toEqual([
    "not-read a.styl",
    "not-read b.vue",
  ]);
  expect(report.findings).toEqual([]);
  expect((await judge({ "a.sass": ".a\n  top: 0" })).exit).toBe(4);
});

it.each([
  ["a.sass", ".a\n  top: 0"],
  ["a.vue", '<style lang="sass">\n.b\n  top: 0</style>'],
  ["a.js", '---\n---\nel.html("<p>a</p>");\n{% include b.js %}'],
])("%s, which is not read, keeps a clean tree from PASS and blocks no change", async (path, text) => {
  const { verdict, gate } = await compare({ "theme.css": THEME }, { [path]: text });
  expect([verdict, gate.passed]).toEqual(["UNJUDGEABLE", true]);
});

describe("scope", () => {
  const BAD = ".a { color: var(--nope); }\n";

  it.each([
    ["dist/a.css", BAD, "generated"],
    ["a.min.css", BAD, "minified"],
    ["a.css", ".a{color:var(--nope)}".repeat(200), "minified"],
    ["a.css", `:root{--path:${"M 1 2 L 3 4 ".repeat(400)}}${".a{color:var(--nope)}".repeat(400)}`, "minified"],
    ["a.css", `/* Generated by a tool. Do not edit. */\n${BAD}`, "generated"],
    ["a.css", `/*! kit v1.2.3 */\n${BAD}`, "a built library"],
    [".sketches/a.html", `<style>${BAD}</style>`, "a tool's own page"],
    [
      "a.html",
      `<style>${BAD}${" ".repeat(4000)}</style><meta name="generator" content="pandoc">${" ".repeat(2000)}`,
      "generated",
    ],
    ["public/editor_7.9.3/skin.css", BAD, "vendored"],
    ["a.jsx", 'var g5 = Object.defineProperty;\nconst a = <p style={{ color: "var(--nope)" }} />;', "generated"],
    ["vendor/a.css", BAD, "vendored"],
    ["src/__tests__/a.css", BAD, "a test"],
    ["a.stories.tsx", '<p style={{ color: "var(--nope)" }} />', "a story"],
  ])("skips %s visibly, unless it is named or included", async (path, text, reason) => {
    const files = { "theme.css": THEME, [path]: text };
    const report = await judge(files);
    expect([report.findings, report.coverage.find((file) => file.path === path)]).toEqual([
      [],
      expect.objectContaining({ state: "skipped", reason }),
    ]);
    expect((await judge(files, { rules: ["tokens"], paths: [path] })).findings).not.toEqual([]);
    expect((await judge({ ...files, "design-check.yml": `include: ["${path}"]` })).findings).not.toEqual([]);
  });

  it("judges hidden tool folders, and a page called build", async () => {
    const { findings } = await judge({
      ".storybook/a.css": BAD,
      ".vitepress/theme/a.css": BAD,
      "src/pages/build/a.css": BAD,
    });
    expect(findings).toHaveLength(3);
  });

  it.each(["/*", "/*!"])("judges a WordPress theme whose header opens with %s", async (opening) => {
    const header = `${opening}\nTheme Name: Harbour\nVersion: 1.2.0\nLicense: GPL\n*/`;
    expect((await judge({ "style.css": `${header}\n${BAD}` })).findings).toHaveLength(1);
  });

  it.each([
    ["tailwindcss -i in.css -o css/a.css", "skipped"],
    ["postcss in.css > ./css/a.css", "skipped"],
    ["sass in.scss:css/a.css", "skipped"],
    ["sass --no-source-map in.scss css/a.css", "skipped"],
    ["postcss css/a.css -o css/a.css", "read"],
    ["stylelint in.scss css/a.css", "read"],
  ])("takes a sheet that the script `%s` names as %s", async (build, state) => {
    const { coverage } = await judge({
      "web/package.json": JSON.stringify({ scripts: { build } }),
      "web/css/a.css": BAD,
    });
    expect(coverage.find(({ path }) => path === "web/css/a.css").state).toBe(state);
  });

  it("judges a sheet whose plain header gives a version", async () => {
    const { findings } = await judge({ "style.css": `/*\nKit 1.2.3\nCopyright 2020 Kit\n*/\n${BAD}` });
    expect(findings).toHaveLength(1);
  });

  it("honours linguist-generated, set and cleared", async () => {
    const attributes = "*.css linguist-generated\nown/** -linguist-generated\n";
    expect(
      places((await judge({ ".gitattributes": attributes, "a.css": BAD, "own/dist/a.css": BAD })).findings),
    ).toEqual(["tokens:undefined-variable own/dist/a.css:1"]);
  });

  it("takes a folder for vendored where that is said, and not a whole language", async () => {
    const files = {
      ".gitattributes": "*.css linguist-vendored\nlent/*.css linguist-vendored\n",
      "a.css": BAD,
      "lent/a.css": BAD,
    };
    expect(places((await judge(files)).findings)).toEqual(["tokens:undefined-variable a.css:1"]);
  });

  it("takes tokens from a generated stylesheet, and from outside the named paths", async () => {
    const { findings } = await judge(
      { "dist/theme.css": THEME, "ui/a.css": ".a { color: #0b5fd0; fill: var(--color-text) }", "b.css": BAD },
      { rules: ["tokens"], paths: ["ui"] },
    );
    expect(places(findings)).toEqual(["tokens:raw-value ui/a.css:1"]);
  });

  it("doubts only the names that an unreadable file's unread text holds", async () => {
    const report = await judge({
      "old.css": "/* open\n:root { --maybe: 1 }",
      "a.css": ".a { top: var(--maybe); left: var(--nope) }",
    });
    expect(report.findings.map(({ subject }) => subject)).toEqual(["--nope"]);
    expect(report.unjudgeable.filter(({ reason }) => reason === "doubt").map(({ at }) => at.subject)).toEqual([
      "--maybe",
    ]);
  });
});

describe("a template under a stylesheet's name", () => {
  const RULE = ".a { top: var(--nope) }";
  it.each([
    ["a.scss", `---\n---\n// b\n${RULE}`, "read"],
    ["a.css", `---\r\nlayout: null\r\n---\r\n${RULE}`, "read"],
    ["a.css", `<% if (a) { %>\n.b { top: 0 }\n<% } %>\n${RULE}`, "partial"],
    ["a.css", `.b {\n  color: {{ site.color }};\n} {% include c.css %}\n${RULE}`, "partial"],
    ["a.css", `---\n.b { top: 0 }\n\n${RULE}\n---`, "unreadable"],
    ["a.css", `.b {{\n  top: 0\n}}}\n${RULE}`, "unreadable"],
    ["a.css", `<% if (a) { %>\n}\n<% } %>\n${RULE}`, "unreadable"],
  ])("%s %j is %s", async (path, text, state) => {
    const { coverage, findings } = await judge({ [path]: text });
    expect([coverage[0].state, places(findings)]).toEqual([state, [`tokens:undefined-variable ${path}:4`]]);
  });
});

it("a script that is a template is not read, and one that is only broken is unreadable", async () => {
  const { coverage } = await judge({
    "a.js": '---\n---\nel.html("<p>a</p>");\n{% include b.js %}',
    "b.js": 'el.html("<p>a</p>"',
  });
  expect(coverage.map(({ state }) => state)).toEqual(["partial", "unreadable"]);
});

it.each([
  ["a.liquid", "{% style %}\n:root { --ink: {{ settings.ink }}; }\n{%- endstyle -%}", []],
  ["a.twig", "{% block css %}\n:root {\n  --ink: {{ ink }};\n}\n{% endblock %}", []],
  ["a.twig", "<pre>:root { --ink: red }</pre><!-- --ink: red --><style>/* --ink: red */</style>", ["--ink"]],
])("a variable that %s sets in %j leaves undefined %j", async (path, text, names) => {
  const { findings } = await judge({ [path]: text, "a.css": ".a { color: var(--ink) }" });
  expect(findings.map(({ subject }) => subject)).toEqual(names);
});

it.each([
  ['<div tabindex="0" class="focus:outline-none"><p><button>A</button></p></div>', "", []],
  ['<div tabindex="0" class="focus:outline-none"><b>A</b></div>', "", ["VIOLATION"]],
  ['<div tabindex="0" role="button" class="focus:outline-none"><a href="#">A</a></div>', "", ["VIOLATION"]],
  ['<input class="border-none focus:outline-none">', "", []],
  ["", ".find__input { border: none } .find__input:focus { outline: 0 }", []],
  ["", ".find__input { border: 1px solid } .find__input:focus { outline: 0 }", ["NEEDS_REVIEW"]],
  ["", ".pick--focused { box-shadow: 0 0 0 2px } .pick__button:focus { outline: 0 }", []],
  ['<button class="{{ a }} focus:outline-none"><b class="group-focus:ring-2">A</b></button>', "", ["NEEDS_REVIEW"]],
  ['<input class="bg-transparent outline-none">', "", []],
  ["", "li[aria-selected=true] a { outline: 0 }", []],
  ['<button class="fold">A</button>', ".pane .fold { outline: 0 }", ["NEEDS_REVIEW"]],
  ['<button class="fold">A</button><p class="fold">B</p>', ".pane .fold { outline: 0 }", []],
  ["", ".tab--disabled button:focus { outline: 0 }", []],
  ["", "button:not(.disabled):focus { outline: 0 }", ["VIOLATION"]],
])("the outline removed in %j %j is %j", async (html, css, verdicts) => {
  const { findings } = await judge({ "a.html": html, "a.css": css }, { rules: ["a11y:focus-indication"] });
  expect(findings.map(({ verdict }) => verdict)).toEqual(verdicts);
});

it("a host may supply the names that it reserves, and no others", async () => {
  const { findings } = await judge({
    "package.json": '{ "engines": { "ghost": ">=5", "node": ">=20" } }',
    "a.css": ".a { color: var(--ghost-accent); top: var(--node-gap) }",
  });
  expect(findings.map(({ subject }) => subject)).toEqual(["--node-gap"]);
});

it.each([
  ["@vite('theme.css')", "VIOLATION"],
  ['<link rel="stylesheet" href="{{ a }}">', "VIOLATION"],
])("a literal in a template whose head is %s is %s", async (head, verdict) => {
  const page = `<head>${head}<style>a { color: #0b5fd0 }</style></head>`;
  const { findings } = await judge({ "theme.css": THEME, "a.blade.php": page });
  expect(findings.map((finding) => finding.verdict)).toEqual([verdict]);
});

it("white equals a token by chance", async () => {
  const theme = `:root { ${["red", "blue", "teal", "plum", "gold"].map((hue) => `--${hue}-contrast: white;`).join("")} }`;
  const { findings } = await judge(
    { "theme.css": theme, "a.css": ".a { background: white }\n.b { color: white }" },
    { rules: ["tokens:raw-value"] },
  );
  expect(findings.map(({ line, verdict }) => `${line} ${verdict}`).sort()).toEqual([]);
});

it("a token that only the dark theme defines is offered only there", async () => {
  const { findings } = await judge(
    { "theme.css": `${THEME}.dark { --glow: #ffd400 }`, "a.css": ".a { color: #ffd400 }\n.dark .a { color: #ffd400 }" },
    { rules: ["tokens:raw-value"] },
  );
  expect(findings.filter(({ remedy }) => remedy.includes("--glow")).map(({ line }) => line)).toEqual([2]);
});

it.each([
  ["themes/sea/a.css", "--wave", "VIOLATION"],
  ["a.css", "--pagefind-ui-primary", "NEEDS_REVIEW"],
])("a literal in one theme that equals %s's %s is %s", async (path, name, verdict) => {
  const files = {
    "package.json": '{ "dependencies": { "pagefind": "1" } }',
    "themes/sea/b.css": ".a { color: #0b5fd0 }",
    "public/app.5cf5ee7e.css": ".a { color: #0b5fd0 }",
    [path]: `:root { ${name}: #0b5fd0 }`,
  };
  expect((await judge(files, { rules: ["tokens:raw-value"] })).findings.map((each) => each.verdict)).toEqual([verdict]);
});

it.each([
  [".quote { border-color: #ddd }", "--comment-border-color: #ddd", undefined],
  [".comment { border-color: #ddd }", "--comment-border-color: #ddd", "VIOLATION"],
  [".quote { border-color: #ddd }", "--acme-border-color: #ddd; --acme-a: red; --acme-b: blue", "VIOLATION"],
  [".quote { border-color: #d33 }", "--comment-border-color: #d33", "NEEDS_REVIEW"],
  [".quote { border-color: #d33 }", "--error-border-color: #d33", "VIOLATION"],
])("%s beside %s is %s", async (rule, tokens, verdict) => {
  const { findings } = await judge(
    { "theme.css": `${THEME}:root { ${tokens} }`, "a.css": rule },
    { rules: ["tokens:raw-value"] },
  );
  expect(findings.map((finding) => finding.verdict)).toEqual(verdict ? [verdict] : []);
});

it.each([
  [{ "mkdocs.yml": "theme: material" }, []],
  [{}, ["--md-typeset-color"]],
])("beside %j, the undefined names are %j", async (files, names) => {
  const { findings } = await judge(
    { ...files, "docs/a.css": ":root { --md-primary: red } a { color: var(--md-typeset-color) }" },
    { rules: ["tokens:undefined-variable"] },
  );
  expect(findings.map(({ subject }) => subject)).toEqual(names);
});

it("white in a mix is a tint and does not block, as another token's colour there does", async () => {
  const { findings } = await judge(
    { "theme.css": `${THEME}:root { --white: #fff }`, "a.css": ".a { color: color-mix(in srgb, #0b5fd0 5%, white) }" },
    { rules: ["tokens:raw-value"] },
  );
  expect(findings.map(({ verdict }) => verdict).sort()).toEqual(["VIOLATION"]);
});

describe("names that are not the design system's", () => {
  const declared = (prefix, value) =>
    [..."abcdefghij"].map((letter) => `--${prefix}-${letter}${letter}: ${value};`).join(" ");
  const used = (prefix) =>
    [..."abcdefghij"].map((letter) => `.${letter} { color: var(--${prefix}-${letter}${letter}) }`).join(" ");

  it("a class that declares a whole theme holds no raw values, but its other declarations may", async () => {
    const app = `.app { ${declared("app", "#0b5fd0")}\n color: #0b5fd0 } ${used("app")}`;
    expect(places((await judge({ "theme.css": THEME, "a.css": app })).findings)).toEqual(["tokens:raw-value a.css:2"]);
  });
});

describe("exceptions", () => {
  const IGNORE = "design-check-ignore tokens:raw-value -- the logo's own blue";
  const run = (path, text) => judge({ "theme.css": THEME, [path]: text });

  it.each([
    ["a.css", `.a { color: #0b5fd0; } /* ${IGNORE} */`],
    ["a.css", `/* ${IGNORE} */\n.a {\n  top: 0;\n  color: #0b5fd0;\n}`],
    ["a.scss", `.a {\n  // ${IGNORE}\n  color: #0b5fd0;\n}`],
    ["a.html", `<!-- ${IGNORE} -->\n<p\n  style="color: #0b5fd0">`],
    ["a.erb", `<%# ${IGNORE} %>\n<p style="color: #0b5fd0">`],
    ["a.twig", `{# ${IGNORE} #}\n<p style="color: #0b5fd0">`],
    ["a.blade.php", `{{-- ${IGNORE} --}}\n<p style="color: #0b5fd0">`],
    ["a.tsx", `<div>\n  {/* ${IGNORE} */}\n  <p style={{ color: "#0b5fd0" }} />\n</div>`],
  ])("excuses a finding in %s: %j", async (path, text) => {
    const { verdict, exceptions } = await run(path, text);
    expect([verdict, exceptions.map(({ reason }) => reason)]).toEqual(["PASS", ["the logo's own blue"]]);
  });

  it.each([
    ["tokens:raw-value", "it gives no reason"],
    ["tokens:raw-valu -- x", "did you mean `tokens:raw-value`"],
    ["core:literal-outside-token-layer -- x", "only the waiver file can excuse"],
  ])("does not honour %j", async (rest, complaint) => {
    const { findings } = await run("a.css", `/* design-check-ignore ${rest} */\n.a { color: #0b5fd0; }`);
    expect(places(findings)).toEqual(["design-check:invalid-ignore a.css:1", "tokens:raw-value a.css:2"]);
    expect(findings[0].violation).toContain(complaint);
  });

  it("reaches one line only, and reports one that is stale", async () => {
    const { findings } = await run("a.css", `.a { top: 0; } /* ${IGNORE} */\n.b { color: #0b5fd0; }`);
    expect(places(findings)).toEqual(["design-check:stale-ignore a.css:1", "tokens:raw-value a.css:2"]);
  });
});

it("a tag that a constant chooses is the native element among its choices", async () => {
  const { findings } = await judge({
    "Key.tsx": `export function Key({ bare }) {
      const Tag = bare ? Slot : "button";
      return <Tag style={{ outline: "none" }}>A</Tag>;
    }`,
  });
  expect(findings.map(({ rule, verdict }) => [rule, verdict])).toEqual([["a11y:focus-indication", "VIOLATION"]]);
});

it.each([
  ["clock", "--tab-open", ["NEEDS_REVIEW"]],
  ["clock", "--dial-face", []],
  ["clock/face.css", "--tab-open", []],
])("with %s not installed, the undefined %s is %j", async (specifier, name, verdicts) => {
  const { findings } = await judge({
    "package.json": '{ "dependencies": { "clock": "1" } }',
    "main.js": `import "${specifier}"; import "./a.css";`,
    "a.css": `:root { --tab-shut: #333 } a { color: var(--tab-shut); fill: var(${name}) }`,
  });
  expect(findings.map(({ verdict }) => verdict)).toEqual(verdicts);
});

it.each([
  ["gridRowGap", "grid-row-gap: 10px"],
  ["flexBasis", "flex-basis: 10px"],
  ["flexGrow", "flex-grow: 10"],
  ["gridRowEnd", "grid-row-end: 10"],
  ["WebkitLineClamp", "-webkit-line-clamp: 10"],
])("React reads a number for %s as %s", async (key, expected) => {
  const { declared } = await read("a.tsx", `<p style={{ ${key}: 10 }} />`);
  expect(declared.map((line) => line.replace(/^\S+ /, ""))).toEqual([expected]);
});
