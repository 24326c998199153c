import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";

const TAILWIND = {
  "package.json": '{"dependencies":{"react":"^19.0.0","tailwindcss":"^4.0.0"}}',
  "src/app.css": '@import "tailwindcss";\n',
};
const TOKENS = `---
name: Ferry
colors:
  primary: "#12406b"
  hushed: "#55606b"
typography:
  body: { fontFamily: Pier Sans, fontSize: 16px }
rounded:
  sm: 4px
components:
  button: { backgroundColor: "{colors.primary}" }
---
`;

const findings = async (files, ...rules) => (await judge(files, { rules })).findings;
const rulesIn = async (files, ...rules) => (await findings(files, ...rules)).map(({ rule }) => rule);

describe("a DESIGN.md in prose", () => {
  const guide = (ink, ground, level = "##") =>
    `# Look\n\n${level} Palette\n\n- Ink: ${ink}\n- Ground: ${ground}\n\n${level} Fonts\n\n- Body: Pier Sans\n`;

  it.each([
    ["oklch(0.2 0.02 230)", "oklch(98% 0.01 230deg / 90%)"],
    ["rgb(16 24 32)", "hsl(0, 0%, 100%)"],
    ["#123", "#fff"],
    ["lab(10 0 -5)", "color(display-p3 1 1 1)"],
    ["222 47% 11%", "0 0% 100%"],
    ["`slate-900`", "`stone-100`"],
  ])("is a design system with the colours %s and %s", async (ink, ground) => {
    for (const level of ["##", "###"])
      expect(await rulesIn({ "DESIGN.md": guide(ink, ground, level) }, "design-md")).toEqual([
        "design-md:missing-tokens",
      ]);
  });

  it("is none where a program's design only speaks of colours and fonts", async () => {
    expect(await rulesIn({ "DESIGN.md": guide("see the parser", "see #1"), "a.css": "" }, "design-md")).toEqual([]);
  });

  it("keeps its own order of sections", async () => {
    const text = "# Look\n\n## Typography\n\nPier Sans.\n\n## Colors\n\nBlue.\n";
    expect(await rulesIn({ "DESIGN.md": text }, "design-md")).toEqual(["design-md:missing-tokens"]);
  });

  it.each([
    ["## Typography\n\n- Body: Inter, for its figures, not Arial", true],
    ["## Look\n\nThe product's typeface is **Inter Variable**.", true],
    ["## Typography\n\n| Role | Face |\n|---|---|\n| Body | `Inter` |", true],
    ["## Typography\n\n**Avoid:**\n\n- Arial\n\n**Body:**\n\n- Inter", true],
    ["## Typography\n\nPier Sans. Never use Inter or Arial.", false],
    ["## Typography\n\nInter is banned.", false],
    ["## Typography\n\n**Avoid:**\n\n- Inter", false],
    ["## Typography\n\n### Don't\n\n- Set the body in Inter", false],
    ["## Typography\n\nLeave inter-word spacing alone in the interface.", false],
    ["## Sponsors\n\nInter pays for the pier.", false],
  ])("records Inter by %j: %s", async (body, isRecorded) => {
    const files = { "DESIGN.md": `# Ferry\n\n${body}\n`, "site.css": "body { font-family: Inter, sans-serif; }\n" };
    expect(await rulesIn(files, "slop:overused-font")).toHaveLength(isRecorded ? 0 : 1);
  });

  it.each([
    ["slop:cream-palette", "body { background: #f7f1e3; }", "The ground is `rgb(247 241 227)`."],
    ["slop:design-system-color", "p { color: #aa3311; }", "Warnings are #a31."],
    ["slop:design-system-radius", "p { border-radius: 18px; }", "Cards have 18px corners."],
    ["slop:design-system-font-size", "p { font-size: 13px; }", "## Typography\n\n- Captions: 0.8125rem"],
    ["slop:design-system-font", "p { font-family: Quay Serif; }", "Headings are set in Quay Serif."],
    ["slop:system-font-primary", "body { font-family: system-ui; }", "We use the system font, for speed."],
  ])("answers %s", async (rule, css, prose) => {
    expect(await rulesIn({ "DESIGN.md": TOKENS, "site.css": css }, rule)).toEqual([rule]);
    expect(await rulesIn({ "DESIGN.md": `${TOKENS}\n${prose}\n`, "site.css": css }, rule)).toEqual([]);
  });
});

it.each([
  [{ "a.css": ":root { --ink: #000; }" }, 1],
  [{ "a.css": ":root { --hushed: #56616c; }" }, 0],
  [{ "a.scss": "$color-hushed: gray;" }, 0],
  [{ "a.css": "p { color: rgb(85 96 107); }" }, 0],
  [{ "a.test.css": "p { color: #55606b; }" }, 1],
  [{ "DESIGN.md": `${TOKENS}\nNotes are in {colors.hushed}.\n` }, 0],
])("finds a colour of DESIGN.md in %j, leaving %i orphaned", async (files, count) => {
  expect(await rulesIn({ "DESIGN.md": TOKENS, ...files }, "design-md:orphaned-tokens")).toHaveLength(count);
});

describe("variants that exclude each other", () => {
  const ways = {
    lookup: (a, b) => [`const looks = { a: "${a}", b: "${b}" };`, "looks[look]"],
    fallback: (a, b) => [`const looks = { a: "${a}", b: "${b}" };`, "looks[look] ?? looks.b"],
    ternary: (a, b) => ["", `look ? "${a}" : "${b}"`],
    recipe: (a, b) => [`const key = cva("", { variants: { look: { a: "${a}", b: "${b}" } } });`, "key({ look })"],
  };
  const component = ([above, classes], tag, inside) =>
    `${above}\nexport const Key = ({ look }) => <section className="rounded-xl border p-6"><${tag} className={${classes}}>${inside}</${tag}></section>;\n`;

  it.each([
    ["slop:gpt-thin-border-wide-shadow", "shadow-[0_12px_32px_rgba(0,0,0,0.3)]", "border border-slate-200", "div"],
    ["slop:gradient-text", "bg-linear-to-r from-sky-500 to-red-500", "bg-clip-text", "h1"],
    ["slop:nested-cards", "rounded-lg p-4", "border p-4", "div"],
    ["slop:border-accent-on-rounded", "border-t-4 border-t-sky-600", "rounded-xl", "div"],
  ])("are no %s", async (rule, a, b, tag) => {
    const run = (way) =>
      rulesIn({ ...TAILWIND, "src/Key.tsx": component(way, tag, "Boats leave the pier hourly.") }, rule);
    for (const way of Object.values(ways)) {
      expect(await run(way(a, b))).toEqual([]);
      expect(await run(way("p-4", `${a} ${b}`))).toEqual([rule]);
    }
  });

  it("are told apart by their classes in a stylesheet", async () => {
    const css = ".loud { box-shadow: 0 12px 32px #0005; }\n.plain { border: 1px solid #ccc; }\n";
    const run = (classes) =>
      rulesIn(
        {
          "a.css": css,
          "Key.jsx": `import "./a.css";\nexport const Key = ({ on }) => <p className={${classes}}>Go</p>;`,
        },
        "slop:gpt-thin-border-wide-shadow",
      );
    expect(await run('on ? "loud" : "plain"')).toEqual([]);
    expect(await run('on ? "loud plain" : ""')).toHaveLength(1);
  });
});

it.each([
  ["-mt-[7px]", "snap to `-8px`, which is `-mt-[8px]`"],
  ["md:-mx-[13px]!", "snap to `-12px`, which is `md:-mx-[12px]!`"],
  ["mt-[-7px]", "snap to `-8px`"],
  ["-mt-[-7px]", "snap to `8px`, which is `-mt-[-8px]`"],
  ["-tracking-[0.03em]", "snap to `-0.025em`, which is `-tracking-[0.025em]`"],
  ["-z-[5]", undefined],
])("keeps the sign of %s", async (name, remedy) => {
  const files = { ...TAILWIND, "src/Tag.tsx": `export const Tag = () => <i className="${name}" />;\n` };
  expect((await findings(files, "scale"))[0]?.remedy).toBe(remedy);
});

describe("an assistant's installed skill", () => {
  const page = { "site.css": ":root { --ink: #123; }\np { color: var(--probe); }\n" };
  const overlay = ":root { --probe: red; }\n.probe { color: var(--gone); }\n";
  const paths = async (folder) =>
    (await findings({ ...page, [`${folder}/lens/overlay.css`]: overlay }, "tokens:undefined-variable")).map(
      ({ path }) => path,
    );

  it.each([".agents/skills", ".claude/skills", ".github/skills", "web/.cursor/skills", ".claude/plugins/kit/skills"])(
    "in %s is not judged, and defines nothing",
    async (folder) => expect(await paths(folder)).toEqual(["site.css"]),
  );

  it("is not a folder of the product's that has that name", async () => {
    expect(await paths("src/skills")).toEqual(["src/skills/lens/overlay.css"]);
  });
});

it.each([
  ['{"$type":"colour","$value":"#112233"}', 1],
  ['{"$type":"colr","$value":{"colorSpace":"srgb","components":[0,0,0]}}', 1],
  ['{"$type":"System.String","$value":"Pier"}', 0],
])("counts %s, alone in its file, as %i tokens", async (token, count) => {
  const { coverage } = await judge({ "design.json": `{"ink":${token}}` }, { rules: ["tokens"] });
  expect(coverage.filter(({ kind, state }) => kind === "tokens" && state === "read")).toHaveLength(count);
});

it("offers the whole colour for a DESIGN.md token that has only its channels", async () => {
  const [{ blocking, fix }] = await findings(
    { "DESIGN.md": TOKENS.replace("#55606b", "222 47% 11%") },
    "design-md:invalid-value",
  );
  expect([blocking, fix.after]).toEqual([false, '"hsl(222 47% 11%)"']);
});
