import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { findingsOf, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const PAGE = { "views/fare.erb": '<div class="panel"><p class="fare">Return fare</p></div>' };
const sheets = (folder, day, night) => ({ ...PAGE, [`${folder}/harbour.css`]: day, [`${folder}/tunnel.css`]: night });
const [GROUND, INK] = [".panel { background: #111111; }", ".fare { color: #222222; }"];

describe("sheets that stand side by side", () => {
  it.each([
    ["themes", []],
    ["public/skins", []],
    ["styles", ["blocks"]],
  ])("in %s give %j for the ground of one and the text of another", async (folder, expected) => {
    expect(await contrast(sheets(folder, GROUND, INK))).toEqual(expected);
  });

  it("are paired where one sheet imports both", async () => {
    const main = { "main.css": '@import "./themes/harbour.css";\n@import "./themes/tunnel.css";' };
    expect(await contrast({ ...sheets("themes", GROUND, INK), ...main })).toEqual(["blocks"]);
  });

  it("are paired where they are parts of one skin", async () => {
    expect(await contrast(sheets("themes/harbour", GROUND, INK))).toEqual(["blocks"]);
  });

  it("are each judged by the two colours of one rule, whichever would win", async () => {
    const [faint, plain] = ["#222222", "#eeeeee"].map((ink) => `.fare { color: ${ink}; background: #111111; }`);
    expect(await contrast(sheets("themes", faint, plain))).toEqual(["blocks"]);
    expect(await contrast(sheets("themes", plain, faint))).toEqual(["blocks"]);
    expect(await contrast(sheets("themes", plain, plain))).toEqual([]);
  });

  it("may be laid over one another, so two rules of one are not paired", async () => {
    expect(await contrast(sheets("themes", `${GROUND}\n${INK}`, ".rail { gap: 0; }"))).toEqual([]);
  });
});

it("a skin with variables of its own does not stand for the default theme", async () => {
  const files = {
    "a.css": ":root { --hint: #bbbbbb; } .dark { --hint: #333333; } .hint { color: var(--hint); background: #ffffff; }",
    "grid.css": '[data-theme="grid"] { --rule: #dddddd; } [data-theme="grid"] td { border-color: var(--rule); }',
  };
  const found = findingsOf(await judge(files), "a11y:declared-contrast");
  expect(found).toMatchObject([{ violation: expect.not.stringContaining("grid") }]);
});
