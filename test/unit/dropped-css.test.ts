import { describe, expect, it } from "vitest";
import { judge, places, read } from "../support/checking.ts";
import { findingsOf, ruleLines, verdictsOf } from "../support/verdicts.ts";

const [DROPPED, INVALID] = ["styles:dropped-declaration", "styles:invalid-selector"];
const sheet = (declaration) => ({ "a.css": `:root { --ink: #1c1a17; }\n.a { ${declaration}; }` });
const dropped = async (declaration) => findingsOf(await judge(sheet(declaration)), DROPPED);

describe("a CSS-wide keyword", () => {
  it.each([
    ["color: inheirt", "inherit"],
    ["display: intial", "initial"],
    ["margin: revert-layr", "revert-layer"],
  ])("that is misspelt in `%s` blocks, and `%s` is offered", async (declaration, keyword) => {
    expect(await dropped(declaration)).toMatchObject([{ blocking: true, remedy: expect.stringContaining(keyword) }]);
    expect(await dropped(declaration.replace(/\S+$/, keyword))).toEqual([]);
  });
});

describe("a unit after a variable", () => {
  it.each([
    ["width: var(--span)px", "calc(var(--span) * 1px)"],
    ["width: var(--span)%", "calc(var(--span) * 1%)"],
    ["transform: rotate(var(--turn)deg)", "calc(var(--turn) * 1deg)"],
  ])("in `%s` blocks, whatever the variable holds", async (declaration, mended) => {
    expect(await dropped(declaration)).toMatchObject([{ blocking: true, remedy: expect.stringContaining(mended) }]);
  });

  it.each(["width: calc(var(--span) * 1px)", "border: var(--span)solid", 'content: "var(--span)px"'])(
    "is not seen in `%s`",
    async (declaration) => expect(await dropped(declaration)).toEqual([]),
  );
});

describe("a name as a fallback", () => {
  it("blocks where it is a token's, and is fixed to its value", async () => {
    expect(await dropped("color: var(--tint, --ink)")).toMatchObject([
      { blocking: true, fix: { after: "var(--ink)" } },
    ]);
  });

  it.each(["color: var(--tint, var(--ink))", "position-anchor: var(--anchor, --menu)"])(
    "is not seen in `%s`",
    async (declaration) => expect(await dropped(declaration)).toEqual([]),
  );
});

describe("a semicolon", () => {
  const BETWEEN = ".a { top: 0; };\n.b { top: 0; }";

  it.each([
    ["between two rules blocks", "a.css", BETWEEN, ["blocks"]],
    ["between two rules of a media query blocks", "a.css", `@media print { ${BETWEEN} }`, ["blocks"]],
    ["between two nested rules is an empty declaration", "a.css", `.list { ${BETWEEN} }`, []],
    ["that ends an at-rule is quiet", "a.css", "@layer base;\n.b { top: 0; }", []],
    ["before a comment blocks", "a.css", `.a { top: 0; }; /* ${"note ".repeat(30)} */\n.b { top: 0; }`, ["blocks"]],
    ["after a comment blocks", "a.css", ".a { top: 0; } /* note */;\n.b { top: 0; }", ["blocks"]],
    ["before a media query blocks", "a.css", ".a { top: 0; };\n@media print { .b { top: 0; } }", ["blocks"]],
    ["before a font face blocks", "a.css", ".a { top: 0; };\n@font-face { font-family: Fare; }", ["blocks"]],
    ["between two keyframes blocks", "a.css", "@keyframes rise { from { top: 0; }; to { top: 1px; } }", ["blocks"]],
    ["that is doubled after an at-rule blocks", "a.css", "@layer base;;\n.b { top: 0; }", ["blocks"]],
    ["that is doubled between two rules is one finding", "a.css", BETWEEN.replace("};", "};;"), ["blocks"]],
    ["in a style block blocks", "a.html", `<style>${BETWEEN}</style>`, ["blocks"]],
    ["after the last rule is quiet", "a.css", "@media print { .a { top: 0; }; }\n.b { top: 0; }; /* end */", []],
    ["in a comment is quiet", "a.css", ".a { top: 0; } /* }; */\n.b { top: 0; }", []],
    ["in `@scope` is an empty declaration", "a.css", `@scope (.list) { ${BETWEEN} }`, []],
    ["before a template's last tag is quiet", "a.twig", "<style>{% if on %}.a { top: 0; };{% endif %}</style>", []],
    ["is taken away by Tailwind 4", "a.css", `@import "tailwindcss";\n${BETWEEN}`, []],
    ["is taken away by styled-components", "a.js", `createGlobalStyle\`${BETWEEN}\`;`, []],
    ["is taken away by Sass", "a.scss", BETWEEN, []],
    ["is taken away by Less", "a.less", BETWEEN, []],
  ])("%s", async (_, path, text, expected) => {
    expect(await verdictsOf(INVALID)({ [path]: text })).toEqual(expected);
  });

  it("is reported where it stands, and the fix deletes it", async () => {
    expect(findingsOf(await judge({ "a.css": BETWEEN }), INVALID)).toMatchObject([
      { line: 1, column: 15, fix: { after: "" } },
    ]);
  });
});

describe("a declaration with no colon", () => {
  const HOLE = "$" + "{mixin}";
  const styled = (body) => `import styled, { css } from "styled-components";\nexport const Fare = ${body};`;

  it.each([
    ["a.css", ".a {\n  margin 1rem 0;\n}"],
    ["a.css", ".a {\n  margin 1rem 0 !important\n}"],
    ["a.css", ".a { @media print {\n  margin = 1rem 0; } }"],
    ["a.css", ".a { top: <%= top %>;\n  margin 1rem 0; }"],
    ["a.html", "<style>.a {\n  margin 1rem 0; }</style>"],
    ["a.vue", "<style scoped>.a {\n  margin 1rem 0; }</style>"],
    ["a.html", '<p\n  style="margin 1rem 0; top: 0">Fares</p>'],
    ["a.html", '<p\n  style="margin 1rem 0">Fares</p>'],
    ["a.js", styled("styled.p`margin 1rem 0; top: 0;`")],
    ["a.js", styled(`styled.p\`${HOLE} margin 1rem 0;\``)],
    ["a.js", styled("css`margin 1rem 0;`")],
  ])("in %s blocks at its line, with a fix: %j", async (path, text) => {
    const { findings } = await judge({ [path]: text }, { rules: ["styles"] });
    expect(findings).toMatchObject([
      { rule: DROPPED, line: 2, blocking: true, remedy: expect.stringContaining("`margin: 1rem 0`") },
    ]);
    expect(findings[0].fix.after).toBe("margin:");
  });

  it("costs the stylesheet nothing else", async () => {
    const text = ":root { --ink: #1c1a17; }\n.a { color var(--ink);\n  cursor: normal; }";
    const { findings, unjudgeable } = await judge({ "a.css": text });
    expect([places(findings), unjudgeable]).toEqual([[`${DROPPED} a.css:2`, `${DROPPED} a.css:3`], []]);
  });

  it.each(["colr red", "color", "color 1rem", "font size: 1rem", "color var(--ink)\n  top: 0"])(
    "has no fix in %j, which a colon does not mend",
    async (declaration) => {
      expect((await dropped(declaration)).map(({ blocking, fix }) => [blocking, Boolean(fix)])).toEqual([
        [true, false],
      ]);
    },
  );

  it.each([
    ["a.less", ".ring() { top: 0; }\n.a { .ring(); .ring; each(@list, { top: 0; }); }"],
    ["a.scss", "@mixin ring { top: 0; }\n.a { @include ring; @extend .b; }\n.b { top: 0; }"],
    ["a.css", ".a { margin <%= colon %> 0; }"],
    ["a.twig", '<p style="color: {% if on %} red; {% else %} blue; {% endif %}">Fares</p>'],
    ["a.twig", "<style>.a { {{ side }} 1rem; top {{ rest }}; }</style>"],
    ["a.vue", '<template><Icon style="solid" /><Icon style="bold italic (" /></template>'],
    ["a.js", styled(`styled.p\`${HOLE}; ${HOLE} 1rem; margin ${HOLE}; ${HOLE} auto;\``)],
    ["a.js", styled("css`color var(--speed)`")],
    ["a.jsx", '<p style={{ background: "red; no repeat" }} />'],
  ])("is not seen in %s: %j", async (path, text) => {
    const { findings } = await judge({ [path]: text }, { rules: [DROPPED] });
    expect([findings, (await read(path, text)).facts.problems]).toEqual([[], []]);
  });

  it.each(["a.scss", "a.less"])("leaves %s unreadable, as its compiler does", async (path) => {
    expect((await read(path, ".a { color red; }")).problems).toHaveLength(1);
  });
});

it("a slash after a Less variable may be a division", async () => {
  const dropped = (value) => verdictsOf("styles:dropped-declaration")({ "a.less": `@h: 2rem;\n.a { top: ${value}; }` });
  expect([await dropped("@h / 2"), await dropped("@h 2px")]).toEqual([[], ["blocks"]]);
});

it.each([
  ["a.css", ["blocks"]],
  ["a.scss", []],
])("hsla() with no percent signs in %s gives %j", async (path, expected) => {
  const sheet = ".a { box-shadow: 0 0 5px hsla(0, 0, 0, .1); }";
  expect(await verdictsOf("styles:dropped-declaration")({ [path]: sheet })).toEqual(expected);
});

it("a literal hsl() in Sass excuses nothing beside it", async () => {
  const sheet = ".a { border: 1px soild hsl(210, 50%, 40%); }";
  expect(await verdictsOf("styles:dropped-declaration")({ "a.scss": sheet })).toEqual(["blocks"]);
});

it.each([
  ["transition-delay: 0", "add a unit, as in `0s`"],
  ["animation-duration: 300", "add a unit, as in `300ms`"],
  ["max-width: auto", "write `none`,"],
  ["border-radius: none", "write `0`,"],
  ["position: center", "`sticky` or `fixed`"],
  ["padding: cacl(var(--unknown-gap) / 2)", "`calc`"],
  ["transform: rotate(45)", "`rotate(45deg)`"],
])("says what to write for `%s`", async (declaration, remedy) => {
  expect(await dropped(declaration)).toMatchObject([{ blocking: true, remedy: expect.stringContaining(remedy) }]);
});

it.each(["--ticket: #12345", "--edge: none; border: 1px solid var(--edge)"])(
  "leaves `%s` alone",
  async (declaration) => {
    expect(await dropped(declaration)).toEqual([]);
  },
);

it("judges only the definition that the root keeps", async () => {
  const root = (first, last) => ({ "a.css": `:root { --ink: #111; --text: ${first}; }\n:root { --text: ${last}; }` });
  const lines = async (files) => findingsOf(await judge(files), DROPPED).map(({ line }) => line);
  expect(await lines(root("hsl(var(--ink))", "var(--ink)"))).toEqual([]);
  expect(await lines(root("var(--ink)", "hsl(var(--ink))"))).toEqual([2]);
});

it.each([
  ["#9eb5cboh", 1],
  ["#facebook", 0],
])("takes the token %s for %i malformed colour", async (value, count) => {
  expect(findingsOf(await judge({ "a.css": `:root { --tint: ${value}; }` }), DROPPED)).toHaveLength(count);
});

it("a key of a style object that is no property is advice, whatever its value", async () => {
  const files = { "Dot.jsx": "export const Dot = ({ hue }) => <i style={{ ringColor: hue, color: hue }} />;" };
  expect(await verdictsOf(DROPPED)(files)).toEqual(["advice"]);
});

it.each([
  ["@dcloudio/uni-app", []],
  ["vue", ["styles:dropped-declaration:1"]],
])("knows whether `rpx` is a unit beside %s", async (name, expected) => {
  const manifest = JSON.stringify({ dependencies: { [name]: "3" } });
  expect(await ruleLines({ "package.json": manifest, "a.css": "p { width: 750rpx; }" })).toEqual(expected);
});

it("leaves a sum in a query to Sass, and names the unit that was meant", async () => {
  expect(await ruleLines({ "a.scss": "@media (max-width: 768px-1) { p { top: 0; } }" })).toEqual([]);
  const { findings } = await judge({ "a.css": "@media (max-width: 40rme) { p { top: 0; } }" });
  expect(findings).toMatchObject([{ remedy: "write `40rem`" }]);
});

it("does not offer to make text transparent", async () => {
  const { findings } = await judge({ "a.css": "p { color: none; }" });
  expect(findings).toMatchObject([{ remedy: expect.stringContaining("`inherit`") }]);
});
