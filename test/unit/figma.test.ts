import { expect, it } from "vitest";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { compare, judge, places } from "../support/checking.ts";
import { alias, forNodes, forVariables, node, solid, text } from "../support/figma.ts";

const PEN = { rules: ["pen"] };
const variables = (night = "#6ea8fe") =>
  forVariables(
    {
      Palette: [["Value"], { "blue/600": ["#0b5fd0"] }],
      Theme: [
        ["Light mode", "Dark mode"],
        { "color/accent": [alias("blue/600"), night], Surface: ["#ffffff", "#14120f"] },
      ],
      Space: [["Desktop", "Mobile"], { sm: [12, 8] }],
      Radius: [["Value"], { sm: [4], "opacity/dim": [40] }],
    },
    { Surface: "var(--paper)" },
  );
const CSS = `:root {
  --color-accent: #0b5fd0;
  --paper: #fff;
  --space-sm: 0.5rem;
  --radius-sm: 4px;
  --opacity-dim: 0.4;
}
.dark {
  --color-accent: #6ea8fe;
  --paper: #14120f;
}
`;
const FILES = { "variables.figma.json": variables(), "theme.css": CSS };

it("lists exported variables as a token source, and finds no drift where each mode agrees", async () => {
  const { findings, tokenSources } = await judge(FILES, PEN);
  expect(findings).toEqual([]);
  expect(tokenSources).toContainEqual({
    path: "variables.figma.json",
    format: "Figma variables",
    tokens: 6,
    external: false,
  });
});

it.each([
  ["#6ea8fe", "#99c2ff", "Theme:Dark mode", "in the theme `Dark mode`, `color/accent` is `#6ea8fe`"],
  ["#0b5fd0", "#1d4ed8", "Theme:Light mode", "in the theme `Light mode`, `color/accent` is `#0b5fd0`"],
  ["#14120f", "#000", "Theme:Dark mode", "`Surface` is `#14120f`"],
  ["4px", "6px", "Radius:Value", "`Radius/sm` is `4`"],
  ["0.5rem", "1rem", "Space:Desktop", "`Space/sm` is `12`"],
])("reports %s in Figma against %s in code, at the mode's value", async (before, after, mode, said) => {
  const { findings } = await judge(
    { "tokens/variables.json": variables(), "theme.css": CSS.replace(before, after) },
    PEN,
  );
  expect(findings).toMatchObject([{ rule: "pen:token-drift", violation: expect.stringContaining(said) }]);
  expect(variables().split("\n")[findings[0].line - 1]).toContain(`"${mode}": `);
});

it("puts a drift where the change made it", async () => {
  const { findings } = await compare(FILES, { "theme.css": CSS.replace("#6ea8fe", "#99c2ff") }, PEN);
  expect(places(findings)).toEqual(["pen:token-drift theme.css:9"]);
  expect(findings[0].remedy).toBe("set `color/accent` to `#99c2ff` in Figma and export it again");
});

it("tells a change to an export in words", async () => {
  const pay = (x, fill, label, ...more) => ({
    ...node(
      "FRAME",
      "Pay",
      [x, 0, 375, 200],
      { layoutMode: "VERTICAL" },
      { ...text(label, [x, 0, 99, 24], {}, { fills: [solid(fill)] }), id: "2", name: "Title" },
      ...more,
    ),
    id: "1",
  });
  const still = node("FRAME", "Cart", [900, 0, 375, 200]);
  const report = await compare(
    { ...FILES, "ui.figma.json": forNodes([pay(0, "#1c2430", "Basket"), still]), "same.figma.json": forNodes([still]) },
    {
      "variables.figma.json": variables("#99c2ff"),
      "ui.figma.json": forNodes([pay(50, "#0b5fd0", "Bag", text("Coupon", [50, 40, 99, 24])), still]),
      "same.figma.json": forNodes([still], {}, "2"),
    },
    PEN,
  );
  const comment = renderMarkdown(report);
  expect(comment).toContain(
    "Changes the frame `Pay`: gains `Coupon`; `fills` of `Title` goes from `#1c2430` to `#0b5fd0`; `characters` of `Title` goes from `Basket` to `Bag`\n",
  );
  expect(comment).toMatch(
    /Changes the variable `color\/accent`: from .*`#6ea8fe` in `Dark mode` to .*`#99c2ff` in `Dark mode`/,
  );
  expect(comment).toMatch(/same.figma.json.*saved again, with no change to the design/);
});

it("names a colour that lacks a channel, and does not compare another mode's in its place", async () => {
  const { coverage } = await judge(
    { ...FILES, "variables.figma.json": variables().replace(/"r": [\d.]+/, '"r": null') },
    PEN,
  );
  expect(coverage.find(({ state }) => state === "unreadable").reason).toMatch(
    /of `VariableID:blue\/600` is not as Figma writes it/,
  );
});

it("fails a change that cuts an export off, but leaves other JSON of that name alone", async () => {
  const cut = await compare(FILES, { "variables.figma.json": variables().slice(0, -200) }, PEN);
  expect([cut.gate.passed, cut.coverage.find(({ state }) => state === "unreadable").reason]).toEqual([
    false,
    "it is cut off in the middle of its JSON",
  ]);
  const others = {
    "sync.figma.json": '{ "nodes": ["1:2"] }',
    "tokens.figma.json": '{ "ink": { "$type": "color", "$value": "#111" } }',
  };
  const { coverage } = await judge(others, PEN);
  expect(coverage.map(({ state, kind }) => `${state} ${kind}`)).toEqual(["unrelated undefined", "read tokens"]);
});
