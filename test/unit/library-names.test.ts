import { describe, expect, it } from "vitest";
import { compare } from "../support/checking.ts";
import { findingsOf, verdictsOf } from "../support/verdicts.ts";

const RULE = "tokens:undefined-variable";
const undefinedNames = verdictsOf(RULE);
const reading = (library, name, above = "") => ({
  "package.json": JSON.stringify({ dependencies: { [library]: "1" } }),
  "a.css": `${above}\n:root { --ink: #1c1a17; }\n.a { color: var(${name}); }`,
});

describe("a known library that is not installed", () => {
  it.each([
    ["naive-ui", "--n-text-color"],
    ["@atlaskit/tokens", "--ds-text"],
    ["@taiga-ui/core", "--tui-text-primary"],
    ["monaco-editor", "--monaco-monospace-font"],
    ["emoji-mart", "--em-color-border"],
    ["dockview-core", "--dv-separator-border"],
  ])("such as %s may set %s at run time, and no other name", async (library, name) => {
    expect(await undefinedNames(reading(library, name))).toEqual([]);
    expect(await undefinedNames(reading(library, "--harbour"))).toEqual(["blocks"]);
  });

  it.each([
    ["@douyinfe/semi-ui", "--semi-color-text-0"],
    ["vant", "--van-text-color"],
    ["tdesign-vue-next", "--td-brand-color"],
    ["@vaadin/button", "--lumo-primary-color"],
    ["datatables.net-dt", "--dt-row-selected"],
    ["@arco-design/web-react", "--arcoblue-6"],
    ["@radix-ui/colors", "--slate-a11"],
    ["@radix-ui/themes", "--accent-9"],
  ])("such as %s may ship %s, and no other name", async (library, name) => {
    const sheet = `@import "${library}/index.css";`;
    expect(await undefinedNames(reading(library, name, sheet))).toEqual([]);
    expect(await undefinedNames(reading(library, "--harbour", sheet))).toEqual(["blocks"]);
  });

  it.each([
    ["notyf", ["blocks"]],
    ["react-tabs", ["blocks"]],
    ["filepond", ["blocks"]],
    ["purecss", ["blocks"]],
    ["harbour-kit", []],
  ])("with the stylesheet of %s, a name that nothing defines gives %j", async (library, expected) => {
    expect(await undefinedNames(reading(library, "--harbour", `@import "${library}/index.css";`))).toEqual(expected);
  });
});

describe("a new name that only an unread package could define", () => {
  const base = {
    "package.json": '{ "dependencies": { "harbour-kit": "1" } }',
    "a.css": '@import "harbour-kit";\n.a { color: var(--kit-primary-dark); fill: var(--kit-blue-500); }',
  };
  const adding = async (name) =>
    findingsOf(await compare(base, { "a.css": `${base["a.css"]}\n.b { color: var(${name}); }` }), RULE);

  it("is advice with no fix where it misspells a word of one that the base reads", async () => {
    const [{ blocking, remedy, fix }] = await adding("--kit-primray-dark");
    expect([blocking, Boolean(fix)]).toEqual([false, false]);
    expect(remedy).toContain("did you mean `--kit-primary-dark`?");
  });

  it.each([
    ["a name that the base reads", "--kit-primary-dark"],
    ["another step by its word", "--kit-primary-darker"],
    ["another step by its number", "--kit-blue-600"],
    ["another word", "--kit-primary-mark"],
  ])("is quiet where it is %s", async (_, name) => {
    expect(await adding(name)).toEqual([]);
  });
});
