import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { findingsOf, verdictsOf } from "../support/verdicts.ts";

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
