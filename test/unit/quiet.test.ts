import { describe, expect, it } from "vitest";
import { compare, judge, THEME } from "../support/checking.ts";

const [BLOCKS, REVIEW] = ["VIOLATION", "NEEDS_REVIEW"];
const verdicts = async (rule, files) => (await judge(files, { rules: [rule] })).findings.map(({ verdict }) => verdict);
const empty = (folder, names) => Object.fromEntries(names.map((name) => [`${folder}/${name}`, ""]));

describe("what a tool wrote or a library lent", () => {
  const BAD = ".a { color: var(--nope); }\n";
  const TYPEDOC = empty("static/api/assets", ["search.js", "main.js", "highlight.css"]);

  it.each([
    ["web/playwright-report/a.css", {}, "generated"],
    ["notes/.obsidian/plugins/maps/styles.css", {}, "vendored"],
    ["static/api/assets/style.css", TYPEDOC, "generated"],
    ["kit/wells.less", empty("kit", ["bootstrap.less", "carousel.less", "list-group.less"]), "vendored"],
    ["flat.rtl.css", { "flat.css": ".a { color: var(--a, red) }\n" }, "generated"],
    ["fixes.rtl.css", { "fixes.css": ".a { top: 0 }\n".repeat(9) }, undefined],
    ["static/libs/select2-4.1/a.css", {}, "vendored"],
    ["src/pages/vendors/a.css", {}, undefined],
    ["static/app.css", TYPEDOC, undefined],
    ["bootstrap/overrides.less", empty("bootstrap", ["bootstrap.less"]), undefined],
  ])("%s beside %j is skipped as %s", async (path, others, reason) => {
    const { findings, coverage } = await judge({ ...others, [path]: BAD });
    expect([findings.length, coverage.find((file) => file.path === path).reason]).toEqual([reason ? 0 : 1, reason]);
  });

  it("is judged when its folder is named, or when a change only adds the tool's marks", async () => {
    const own = { "static/api/a.css": BAD };
    expect((await judge({ ...TYPEDOC, ...own }, { rules: ["tokens"], paths: ["static/api"] })).findings).toHaveLength(
      1,
    );
    expect((await compare({ "static/api/a.css": ".a { top: 0 }" }, { ...TYPEDOC, ...own })).gate.passed).toBe(false);
  });
});

describe("a colour that equals a token", () => {
  const THEMED = `:root { --color-text: #15171a; --color-danger: #a94442; --color-surface: #fafafa; --color-accent: #0b5fd0 }
    .dark { --color-text: #eee; --color-danger: #f88; --color-surface: #111; --color-accent: #8bf }`;
  const blocking = async (files) =>
    (await verdicts("tokens:raw-value", files)).filter((each) => each === BLOCKS).length;

  it.each([
    [".a { color: #15171a }", 1],
    [".a { color: #15171a; background: #ffd }", 0],
    [".a { color: #a94442; background: #f2dede }", 0],
    [".a { color: #15171a; background: url(sky.jpg) }", 0],
    [".menu { background: #fff } .menu li a:hover { color: #15171a }", 0],
    [".menu { background: #fff } .menubar a { color: #15171a }", 1],
    [".menu { background: #fff } .menu a { color: #15171a; background: var(--color-surface) }", 1],
    [".a { color: #345; background: #fafafa }", 0],
    [".a { color: #15171a; background: #fafafa }", 0],
    [".a { color: #fff; background: #0b5fd0 }", 0],
  ])("that follows the theme blocks in %j %i times", async (css, count) => {
    expect(await blocking({ "theme.css": THEMED, "a.css": css })).toBe(count);
  });

  it.each([
    ["--surface: #fff", ".badge { color: #fff }", 0],
    ["--surface: #fff", ".card { background: #fff }", 0],
    ["--button-color: #84ce88", ".lobby { color: #84ce88 }", 0],
    ["--button-color: #84ce88", ".btn { color: #84ce88 }", 1],
    ["--link-color: #84ce88", "a { color: #84ce88 }", 1],
    ["--plan-border: #90caf9", ".log { background: #90caf9 }", 0],
    ["--light-gray: #eaeaea", ".footer { background: #eaeaea }", 1],
    ["--color-black: #000; --base: #000", "video { background: black }", 0],
    ["--panel-border-color: #ddd", "fieldset { border-color: #ddd }", 0],
    ["--color-black: #000", "video { background: #000 }", 0],
    ["--gray-50: #fafafa", ".hljs { background: #fafafa }", 0],
    ["--active-bg: #4285f4", "#mark { fill: #4285f4 }", 0],
    ["--dark-header-bg: #161b33", ".btn { background: #161b33 }", 0],
    ["--link-bg: #eee", ".link { background: #eee }", 1],
  ])("named %j blocks in %j %i times", async (token, css, count) => {
    expect(await blocking({ "theme.css": `${THEME}:root { ${token} }`, "a.css": css })).toBe(count);
  });

  const [TOKEN, LITERAL] = [":root { --wave: #0b5fd0; --foam: #def }", ".a { color: #0b5fd0 }"];
  const page = (...sheets) => `<head>${sheets.map((href) => `<link rel="stylesheet" href="${href}">`).join("")}</head>`;

  it.each([
    [{ "a.html": page("a.css"), "b.html": page("b.css") }, 0],
    [{ "a.html": page("a.css", "/b.css?v=2") }, 1],
    [{ "a.html": page("a.css", "all.css"), "all.css": '@import "b.css";' }, 1],
    [{ "a.html": page("a.css", "built.css") }, 1],
    [{ "a.html": `${page("a.css")}<script type="module" src="/main.ts"></script>` }, 1],
    [{ "a.html": page("a.css"), "main.ts": 'import "./a.css";' }, 1],
  ])("of another stylesheet blocks beside %j %i times", async (pages, count) => {
    expect(await blocking({ "a.css": LITERAL, "b.css": TOKEN, ...pages })).toBe(count);
  });

  it.each([
    [{ "themes/base/a.css": TOKEN, "themes/sea/a.css": `${LITERAL} b { fill: var(--foam) }` }, 1],
    [{ "themes/sea/a.css": TOKEN, "themes/land/a.css": TOKEN, "a.css": LITERAL }, 1],
    [{ "css/theme.css": TOKEN, "css/admin/a.css": LITERAL, "css/admin/b.css": "b { fill: var(--foam) }" }, 1],
  ])("blocks in %j %i times", async (files, count) => {
    expect(await blocking(files)).toBe(count);
  });

  it.each([
    ["a.scss", "@mixin day { --wave: #0b5fd0; } :root { @include day; }", 1],
    ["a.scss", "@mixin light-scheme { --wave: #0b5fd0; }", 0],
    ["a.less", ".day() { --wave: #0b5fd0; } :root { .day(); }", 1],
    ["a.scss", "@mixin day { --wave: #0b5fd0; } .card { @include day; }", 0],
    ["a.scss", "@mixin light { .card { --wave: #0b5fd0; } }", 0],
  ])("of a mixin in %s, %j, blocks %i times", async (path, text, count) => {
    expect(await blocking({ [path]: text, "b.css": LITERAL })).toBe(count);
  });

  it("of a Tailwind config is written as Tailwind takes it: by its whole path, and never inline", async () => {
    const files = {
      "tailwind.config.js": 'export default { theme: { colors: { wave: { DEFAULT: "#0b5fd0" } } } };',
      "a.css": LITERAL,
      "b.tsx": '<b style={{ color: "#0b5fd0" }} />',
    };
    const { findings } = await judge(files, { rules: ["tokens:raw-value"] });
    expect(findings.map(({ remedy, fix }) => [remedy, fix?.after])).toEqual([
      ["write `theme(colors.wave.DEFAULT)`", "theme(colors.wave.DEFAULT)"],
    ]);
  });

  it.each([
    ["public/widget.css", 0],
    ["src/widget.css", 1],
  ])("of a Tailwind config blocks in %s %i times", async (path, count) => {
    const config = 'export default { theme: { extend: { colors: { wave: "#0b5fd0" } } } };';
    expect(await blocking({ "tailwind.config.js": config, [path]: LITERAL })).toBe(count);
  });
});

it.each([
  ['<input type="checkbox" class="border outline-none">', "", [BLOCKS]],
  ['<select class="border outline-none"></select>', "", [BLOCKS]],
  ["", "input:focus { outline: 0 }", [BLOCKS]],
  ['<button class="focus-ring outline-none">A</button>', "", []],
  ['<button class="no-focus outline-none">A</button>', "", [BLOCKS]],
  ['<button class="outline-none" onfocus="mark(this)">A</button>', "", []],
  ["<style>.focus-ring:focus-visible { box-shadow: 0 0 0 2px }</style>", ".btn { outline: 0 }", []],
  ["<style>.pick.is-focused { box-shadow: 0 0 0 2px }</style>", ".pick__button { outline: 0 }", []],
  ["<style>.tags.is-focused { box-shadow: 0 0 0 2px }</style>", ".pick__button { outline: 0 }", [BLOCKS]],
  ["", "input:focus + button { outline: 0 }", []],
  ["", "iframe { outline: 0 }", []],
  ["", ".select { outline: 0 }", []],
  ['<div class="note" contenteditable></div>', ".note { outline: 0 }", []],
  ['<p class="reader"><b class="size"></b></p><button class="size"></button>', ".reader .size { outline: 0 }", []],
  ["", "input.range { outline: 0 }", [BLOCKS]],
  ["<style>:focus .icon { fill: red }</style>", ".pay-button { outline: 0 }", [BLOCKS]],
  ['<style>:focus .icon { fill: red }</style><a class="pay"><i class="icon"></i></a>', ".pay { outline: 0 }", []],
])("the outline removed in %j %j is %j", async (html, css, expected) => {
  expect(await verdicts("a11y:focus-indication", { "a.html": html, "a.css": css })).toEqual(expected);
});

it.each([
  [".item { color: #fff; background: #fbf9f6 }", BLOCKS],
  [".tip__inner { color: #111; background: #222 }", BLOCKS],
  [".highlight .err { color: #960050; background: #1e0010 }", REVIEW],
  [".highlight .price { color: #960050; background: #1e0010 }", BLOCKS],
  [".item { color: #fff; background: #3498db; font-size: 12px } .item a { color: #000 }", BLOCKS],
])("the contrast of %j is %s", async (css, verdict) => {
  expect(await verdicts("a11y:declared-contrast", { "a.css": css })).toEqual([verdict]);
});

describe("a DESIGN.md", () => {
  const colors = ['primary: "#0b5fd0"', 'ink: "#1c2430"', 'paper: "#fdf6e3"', 'alarm: "#b3261e"'];
  const DESIGN = { "DESIGN.md": `---\nname: Tide\ncolors:\n  ${colors.join("\n  ")}\n---\n` };
  const copy = (primary) => `:root { ${primary} --color-ink: #1c2430; --color-paper: #fdf6e3 }`;
  const USES = "a { color: var(--color-primary) }";

  it("that the stylesheets copy by hand does not stand in for a variable that they lose", async () => {
    const base = { ...DESIGN, "theme.css": copy("--color-primary: #0b5fd0;"), "a.css": USES };
    expect((await compare(base, { "theme.css": copy("") })).gate.passed).toBe(false);
    expect(await verdicts("tokens:undefined-variable", { ...DESIGN, "a.css": USES })).toEqual([]);
  });

  it.each([
    [":root { --brand: teal }", REVIEW],
    [`:root { --brand: teal } ${USES}`, BLOCKS],
  ])("has a colour that, written out beside %j, is %s", async (theme, verdict) => {
    const files = { ...DESIGN, "theme.css": theme, "a.css": "b { color: #b3261e }" };
    const { findings } = await judge(files, { rules: ["tokens:raw-value"] });
    expect(findings.map((each) => [each.verdict, each.fix !== undefined])).toEqual([[verdict, verdict === BLOCKS]]);
  });
});

describe("an undefined variable", () => {
  it.each([
    ["obsidian", "--text-muted", []],
    ["obsidian", "--color-txet", [REVIEW]],
    ["@harbour/calendar", "--ec-event-color", [BLOCKS]],
  ])("beside the package %s, %s is %j", async (name, variable, expected) => {
    const files = { "package.json": JSON.stringify({ dependencies: { [name]: "1" } }), "theme.css": THEME };
    expect(await verdicts("tokens:undefined-variable", { ...files, "a.css": `a { fill: var(${variable}) }` })).toEqual(
      expected,
    );
  });

  it("that resembles a plugin's own never blocks, since the host may supply it", async () => {
    const css = "a { --mod-cover: red; fill: var(--mod-hover) var(--mod-border) var(--mod-error) var(--mod-cover) }";
    const files = { "package.json": '{ "devDependencies": { "obsidian": "1" } }', "a.css": css };
    expect(await verdicts("tokens:undefined-variable", files)).not.toContain(BLOCKS);
  });

  it("that one declaration uses twice is one finding, whose fix mends both", async () => {
    const css = "a { background: linear-gradient(var(--color-txet, red), blue, var(--color-txet)) }";
    const { findings } = await judge({ "theme.css": THEME, "a.css": css }, { rules: ["tokens:undefined-variable"] });
    expect(findings.map(({ verdict, fix }) => [verdict, fix.after])).toEqual([
      [BLOCKS, "--color-text, red), blue, var(--color-text"],
    ]);
  });
});

const styled = (name) => ({ "a.tsx": `export const ${name} = styled.input\`&:focus { outline: none; }\`;` });

it.each([
  [{ "a.html": '<input class="border outline-none">' }, REVIEW],
  [{ "a.css": "textarea:focus, input[type=email]:focus { outline: 0 }" }, REVIEW],
  [{ "a.css": "input#link { outline: 0 }" }, REVIEW],
  [styled("NameInput"), REVIEW],
  [styled("RangeInput"), BLOCKS],
])("the outline removed in %j is %s, and blocks where the config accepts no caret", async (files, verdict) => {
  const config = "overrides: [{ rules: { a11y:focus-indication: { options: { caret: false } } } }]";
  expect(await verdicts("a11y:focus-indication", files)).toEqual([verdict]);
  expect(await verdicts("a11y:focus-indication", { ...files, "design-check.yml": config })).toEqual([BLOCKS]);
});

it.each([
  ".item { color: #fff; background: #fbf9f6 } .item > a { color: #333 }",
  ".mark { color: #111; background: #222; width: 13px; height: 13px }",
  ".picker__control { color: #111; background: #222 } .picker__value { color: #fff }",
  "iframe { color: #111; background: #222 }",
])("%j most likely has no text of its own", async (css) => {
  expect(await verdicts("a11y:declared-contrast", { "a.css": css })).toEqual([]);
});
