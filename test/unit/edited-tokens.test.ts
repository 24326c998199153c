import { describe, expect, it } from "vitest";
import { compare, judge, places } from "../support/checking.ts";
import { findingsOf, verdictsOf } from "../support/verdicts.ts";

const [DROPPED, UNDEFINED] = ["styles:dropped-declaration", "tokens:undefined-variable"];
const newPlaces = (report, rule) => places(findingsOf(report, rule).filter(({ status }) => status === "new"));

describe("a token's new value", () => {
  const tokens = (light, dark) => ({ "tokens.css": `:root {\n--ink: ${light};\n}\n.dark {\n--ink: ${dark};\n}` });
  const base = { ...tokens("0 0% 10%", "0 0% 90%"), "a.css": "a { color: hsl(var(--ink)); }" };

  it("is reported at the edit too, where it spoils a declaration of another file", async () => {
    const report = await compare(base, tokens("0 0% 12%", "#eeeeee"));
    expect(newPlaces(report, DROPPED).sort()).toEqual([`${DROPPED} a.css:1`, `${DROPPED} tokens.css:5`]);
  });

  it("is not reported past a comment that excuses the declaration", async () => {
    const excused = { ...base, "a.css": `/* design-check-ignore ${DROPPED} -- for old browsers */\n${base["a.css"]}` };
    expect(newPlaces(await compare(excused, tokens("#111111", "#eeeeee")), DROPPED)).toEqual([]);
  });

  it("is not blamed where another edited token may be at fault", async () => {
    const sheet = (width, color) => ({ "tokens.css": `:root { --width: ${width}; --line: ${color}; }` });
    const before = { ...sheet("1px", "#cccccc"), "a.css": "a { border: var(--width) solid var(--line); }" };
    expect(newPlaces(await compare(before, sheet("1", "#dddddd")), DROPPED)).toEqual([`${DROPPED} a.css:1`]);
  });

  it("is not blamed for a declaration that was dropped before", async () => {
    const broken = { ...base, ...tokens("#111111", "#eeeeee") };
    expect(newPlaces(await compare(broken, tokens("#222222", "#dddddd")), DROPPED)).toEqual([]);
  });
});

describe("a name that one theme lacks, beside a stylesheet that is not installed", () => {
  const sheet = (light) => ({
    "package.json": '{ "dependencies": { "harbour-kit": "1" } }',
    "a.css": `@import "harbour-kit/all.css";\n:root { --paper: #ffffff; ${light} }\n.dark { --paper: #000000; --rail: #333333; }
a { border-color: var(--rail); }`,
  });

  it("may be that stylesheet's", async () => {
    expect(await verdictsOf(UNDEFINED)(sheet(""))).toEqual([]);
  });

  it("blocks the change that takes the project's own value away", async () => {
    expect(findingsOf(await compare(sheet("--rail: #cccccc;"), sheet("")), UNDEFINED)).toMatchObject([
      { blocking: true },
    ]);
  });
});

it.each([
  ["--note-bg-color", "--note-bg"],
  ["--modal-overlay", "--color-modal-overlay"],
  ["--panel-edge", undefined],
])("suggests the one name that is a word away from %s", async (name, meant) => {
  const names = ["--note-bg", "--color-modal-overlay", "--panel-edge-inner", "--panel-edge-outer"];
  const report = await judge({ "a.css": `:root { ${names.join(": red; ")}: red; } a { color: var(${name}); }` });
  expect(/did you mean `(.*?)`/.exec(findingsOf(report, UNDEFINED)[0].remedy)?.[1]).toBe(meant);
});

it("finds a word after a hash in Sass, which passes it on", async () => {
  expect(await verdictsOf(DROPPED)({ "a.scss": "a { color: #black; }" })).toEqual(["blocks"]);
});

describe("the arms of a styled component's colours", () => {
  const badge = (ink) => ({
    "main.jsx": `import { ThemeProvider } from "styled-components";
import "./Badge";
const theme = { sun: "#ffdd44", sea: "#003366", night: "#111111", snow: "#ffffff" };
export default () => <ThemeProvider theme={theme} />;`,
    "Badge.jsx": `export const Badge = styled.span\`
  background: \${({ isNew, theme }) => (isNew ? theme.sun : theme.sea)};
  color: \${({ isNew, theme }) =>
    isNew ? theme.${ink} : "white"};\`;`,
  });

  it("are not judged where only one half has them", async () => {
    const label = `const Label = styled.p\`color: \${(p) => (p.isInverse ? "#ffffff" : "#111111")};\`;
export default () => <div style={{ background: "#111111" }}><Label isInverse>Return fare</Label></div>;`;
    expect(await verdictsOf("a11y:declared-contrast")({ "Label.jsx": label })).toEqual([]);
  });

  it("are given no fix that only a template could hold", async () => {
    const files = badge("night");
    files["Badge.jsx"] = files["Badge.jsx"].replace("theme.sea", '"#003366"');
    const found = findingsOf(await judge(files), "tokens:raw-value");
    expect(found.map(({ remedy, fix }) => [remedy, fix])).toEqual([["write `theme.sea`", undefined]]);
  });

  it("are paired, each with its own", async () => {
    expect(await verdictsOf("a11y:declared-contrast")(badge("night"))).toEqual([]);
    expect(findingsOf(await judge(badge("snow")), "a11y:declared-contrast")).toMatchObject([
      { blocking: true, path: "Badge.jsx", line: 4 },
    ]);
  });
});
