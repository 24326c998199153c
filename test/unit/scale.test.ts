import { describe, expect, it } from "vitest";
import { compare, judge, places } from "../support/checking.ts";

const SCALE = { rules: ["scale"] };

/** What each declaration, in a rule of its own, is told to be. Undefined where it is left alone. */
async function snaps(declarations, config = "") {
  const css = declarations.map((each, index) => `.a${index} { ${each} }`).join("\n");
  const { findings } = await judge({ "a.css": css, "design-check.yml": config }, SCALE);
  return declarations.map((_, index) => findings.find(({ line }) => line === index + 1)?.remedy.split("`")[1]);
}

describe("snap targets", () => {
  it.each([
    ["gap", "px", "3:4 5:4 7:8 9:8 11:12 13:12 15:16 17:16 18:20 22:24 26:24 30:32 34:32 -13:-12"],
    [
      "font-size",
      "px",
      "9:12 11:12 13:14 15:14 17:18 19:20 21:20 22:24 23:24 25:24 27:30 29:30 34:36 38:36 42:36 52:48 64:60",
    ],
    ["line-height", "", "1.1:1.25 1.15:1.25 1.2:1.25 1.3:1.25 1.4:1.375 1.6:1.625 1.8:1.625 1.8125:2"],
    ["border-radius", "px", "3:4 5:6 7:6 10:8 14:12 20:16 28:24"],
  ])("follow the table, then nearness, then the tie rule for %s", async (property, unit, table) => {
    const rows = table.split(" ").map((row) => row.split(":"));
    expect(await snaps(rows.map(([from]) => `${property}: ${from}${unit}`))).toEqual(rows.map(([, to]) => to + unit));
  });

  it("take the surroundings into account", async () => {
    const declarations = [
      "font-size: 36px; line-height: 1.8125",
      "width: 40px; border-radius: 20px",
      "font-size: 16px; line-height: 22px",
      "font-size: 16px; line-height: 23px",
      "height: 38px; line-height: 38px; font-size: 16px",
      "font-size: 20px; line-height: 1.4",
      "font-size: 16px; letter-spacing: 1px",
    ];
    expect(await snaps(declarations, "scale: { size: off }")).toEqual([
      "1.625",
      "9999px",
      undefined,
      "1.5",
      undefined,
      undefined,
      "0.8px",
    ]);
  });
});

describe("the config", () => {
  it("replaces, extends or switches off a category", async () => {
    const config =
      'scale:\n  radius: [0, 5]\n  z-index: off\n  shadow: ["0 2px 8px"]\n  extend: { font-size: [13], spacing: [19] }';
    const declarations = [
      "border-radius: 5px",
      "border-radius: 4px",
      "z-index: 99",
      "font-size: 13px",
      "font-size: 17px",
      "gap: 18px",
      "box-shadow: 0 1px 2px red",
    ];
    expect(await snaps(declarations, config)).toEqual([
      undefined,
      "5px",
      undefined,
      undefined,
      "18px",
      "19px",
      "0 2px 8px",
    ]);
  });

  it("gives one folder another scale", async () => {
    const config = "overrides:\n  - files: [mail/**]\n    rules: { scale: { options: { font-size: [13] } } }";
    const css = "a { font-size: 13px }";
    const report = await judge({ "a.css": css, "mail/a.css": css, "design-check.yml": config }, SCALE);
    expect(places(report.findings)).toEqual(["scale:off-scale a.css:1"]);
  });

  it.each([
    ["scale:\n  extend:\n    raduis: [3]", /design-check.yml:3.*did you mean `radius`/],
    ["scale:\n  radius: [3px]", /design-check.yml:2.*`scale.radius`.*expected number/],
    ["scale:\n  shadow: [soft]", /design-check.yml:2.*expected a box-shadow/],
  ])("names the line of a mistake (%#)", async (config, message) => {
    await expect(judge({ "design-check.yml": config }, SCALE)).rejects.toThrow(message);
  });
});

describe("a change", () => {
  it("is not blamed for respelling an old value, and is for a new one beside it", async () => {
    const base = { "a.css": "a { margin: 13px }" };
    expect((await compare(base, { "a.css": "a {\n margin-top: 0.8125rem }" }, SCALE)).gate.passed).toBe(true);
    expect((await compare(base, { "a.css": "a { margin: 13px 15px }" }, SCALE)).gate.passed).toBe(false);
  });

  it("is not blamed for one more use of a variable that is off the scale", async () => {
    const pen = (...ids) =>
      JSON.stringify({
        children: ids.map((id) => ({ type: "frame", id, gap: "$g" })),
        variables: { g: { type: "number", value: 13 } },
      });
    const { findings, gate } = await compare({ "ui.pen": pen("a") }, { "ui.pen": pen("a", "b") }, SCALE);
    expect([findings.length, gate.passed]).toEqual([1, true]);
  });
});

it("does not take a variable's name for its purpose when its value rules that out", async () => {
  const variables = { "icon-weight": { type: "number", value: 1.5 }, "text-max-lines": { type: "number", value: 7 } };
  const files = { "ui.pen": JSON.stringify({ children: [], variables }), "a.css": ":root { --text-column: 650px }" };
  expect((await judge(files, SCALE)).findings).toEqual([]);
});
