import { expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { findingsOf } from "../support/verdicts.ts";

const twice = (declaration, first, second) => ({
  "a.css": ":root { --sea: #0b5fd0; }",
  "a.tsx": `import "./a.css";
${declaration}
export const A = () => <><p style={{ ...look, ${first} }}>One</p><p style={{ ...look, ${second} }}>Two</p></>;`,
});

it.each(['const look = { color: "#eee" };', 'const look: CSSProperties = { color: "#eee" };'])(
  "judges %s on each element that uses it",
  async (declaration) => {
    const report = await judge(twice(declaration, 'background: "#000"', 'background: "#fff"'));
    expect(findingsOf(report, "a11y:declared-contrast")).toMatchObject([
      { blocking: true, violation: expect.stringContaining("`#eeeeee` on `#ffffff`") },
    ]);
  },
);

it("reports and counts a constant's literal once", async () => {
  const report = await judge(twice('const look = { color: "#0b5fd0", colr: "red" };', "top: 0", "left: 0"));
  expect(findingsOf(report, "tokens:raw-value")).toHaveLength(1);
  expect(findingsOf(report, "styles:dropped-declaration")).toHaveLength(1);
  expect(report.adoption).toEqual({ throughTokens: 0, literal: 1 });
});

it("refuses a file whose constants are too long to write out", async () => {
  const look = `const look = { content: "${"a".repeat(100_000)}" };`;
  const report = await judge({ "a.tsx": `${look}\nexport const A = () => <>${"<p style={look} />".repeat(200)}</>;` });
  expect(JSON.stringify(report.unjudgeable)).toContain("once its constants are written out");
});

it.each([
  ['background: "#222", ...card', 0],
  ['...card, background: "#222"', 1],
  ['color: "#fff", background: "#222", ...(on && card)', 0],
])("takes the members of { %s } in their order", async (members, count) => {
  const script = `const card = { color: "#111", background: "#fff" };\nexport const A = ({ on }) => <p style={{ ${members} }}>One</p>;`;
  expect(findingsOf(await judge({ "a.tsx": script }), "a11y:declared-contrast")).toHaveLength(count);
});

it.each([
  ["top: 0", true],
  ["borderColor: look.color", true],
  ["background: `${look.color}20`", false],
  ["borderColor: darken(0.1, look.color)", false],
])("fixes a constant beside `%s` only if nothing is worked out from it", async (member, isFixed) => {
  const report = await judge(twice('const look = { color: "#0b5fd0" };', member, "left: 0"));
  expect(findingsOf(report, "tokens:raw-value").some(({ fix }) => fix)).toBe(isFixed);
});
