import { describe, expect, it } from "vitest";
import { judge } from "./support/checking.ts";
import { forFile, forNodes, forVariables, node, rgba, solid, text } from "./support/figma.ts";
import { edited, walker } from "./support/walking.ts";

const BASE = `<!doctype html><style>*{box-sizing:border-box;margin:0}body{padding:24px;font:16px/1.5 sans-serif;color:#1c2430}svg,img{display:block}</style>\n`;
const DOT = "data:image/gif;base64,R0lGODlhAQABAIAAAAUEBAAAACwAAAAAAQABAAACAkQBADs=";
const svg = (name) =>
  `<svg class="lucide-${name}" width="24" height="24" viewBox="0 0 24 24" fill="none" stroke="currentColor"><path d="M4 4l16 8-16 8z"/></svg>`;
const ink = { strokes: [solid("#1c2430")], strokeWeight: 2 };
const icon = (name, x, y) =>
  node(
    "INSTANCE",
    name,
    [x, y, 24, 24],
    { fills: [{ ...solid("#ffffff"), visible: false }], clipsContent: true },
    node("VECTOR", "Vector", [x + 3, y + 3, 16, 16], ink),
    node("GROUP", "Group", [x + 16, y + 16, 5, 5], {}, node("VECTOR", "Vector", [x + 16, y + 16, 5, 5], ink)),
  );
const stack = (layoutMode, itemSpacing, across, down = across) => ({
  ...{ layoutMode, itemSpacing, paddingLeft: across, paddingRight: across, paddingTop: down, paddingBottom: down },
});
const hugs = { textAutoResize: "WIDTH_AND_HEIGHT" };
const button = (more) =>
  node(
    "INSTANCE",
    "Primary",
    [24, 24, 108, 48],
    {
      ...stack("HORIZONTAL", 8, 24, 12),
      layoutSizingHorizontal: "HUG",
      componentId: "2:1",
      cornerRadius: 8,
      fills: [solid("#0b5fd0", "accent")],
      ...more,
    },
    // Narrower than any font here draws it.
    text("Pay now", [48, 36, 60, 24], hugs, { fills: [solid("#ffffff")] }),
  );
const BUTTON =
  '<button style="display:block;padding:12px 24px;border:0;border-radius:8px;background:#0b5fd0;color:#fff;font:inherit">Pay now</button>';
const variant = (State) => ({ componentProperties: { State: { type: "VARIANT", value: State } } });
const fade = (from, to) => ({
  type: "GRADIENT_LINEAR",
  gradientHandlePositions: [from, to].map(([x, y]) => ({ x, y })),
  gradientStops: ["#eef1f5", "#0b5fd0"].map((hex, position) => ({ color: rgba(hex), position })),
});

/** A frame's layers, a page that is faithful to it, and edits to that page with the one finding that each makes. */
const DESIGNS = {
  instance: [
    [button(variant("Default"))],
    BUTTON,
    [["12px 24px", "8px 24px"], /button `Pay now` is 40px high, and the design says 48px/],
    [["#0b5fd0", "#1b6e3a"], /write `background-color: #0b5fd0`, bound to `accent` in Figma/],
  ],
  variant: [
    [button(variant("Disabled"))],
    edited(BUTTON, ["<button", "<button disabled"]),
    [[" disabled", ""], /^walk:wrong-state .*disabled/],
  ],
  hidden: [
    [
      text("Shown", [24, 24, 327, 24]),
      node("FRAME", "Draft", [24, 64, 99, 24], { visible: false }, text("Not shown", [24, 64, 99, 24])),
      text("Faded out", [24, 64, 327, 24], {}, { opacity: 0 }),
      node("RECTANGLE", "Spacer", [24, 64, 99, 24]),
      node("FRAME", "Window", [24, 64, 99, 24], { clipsContent: true }, text("Scrolled away", [24, 120, 99, 24])),
    ],
    "<p>Shown</p>",
    [["</p>", "</p><p>Not shown</p>"], /^walk:extra .*`Not shown`/],
  ],
  mask: [
    [
      node(
        "GROUP",
        "Mask group",
        [24, 24, 48, 48],
        {},
        node("ELLIPSE", "Mask", [24, 24, 48, 48], { isMask: true, fills: [solid("#d9d9d9")] }),
        node("RECTANGLE", "Photo", [4, 10, 90, 120], { fills: [{ type: "IMAGE", scaleMode: "FILL", imageRef: "a1" }] }),
      ),
    ],
    `<img alt="" src="${DOT}" style="width:48px;height:48px;border-radius:50%;object-fit:cover">`,
    [["50%", "4px"], /shape of the image `Photo` is `4px`, and the design says `circle`/],
  ],
  masks: [
    ["First", "Second"].flatMap((name, at) => [
      node("RECTANGLE", "Mask", [24, 24 + at * 24, 327, 24], { isMask: true }),
      text(name, [24, 24 + at * 24, 327, 24]),
    ]),
    "<p>First</p><p>Second</p>",
  ],
  logo: [
    [node("FRAME", "Logo", [24, 24, 120, 24], {}, icon("Mark", 24, 24), node("VECTOR", "Name", [56, 28, 88, 16], ink))],
    '<svg width="120" height="24"><path d="M0 0h120v24z"/></svg>',
    [[/.*/, "<hr hidden>"], /^walk:missing .*`Mark`/],
  ],
  carousel: [
    ["North", "East", "South"].map((name, at) =>
      node(
        "FRAME",
        "Tile",
        [24 + at * 216, 24, 200, 56],
        { fills: [solid("#eef1f5")] },
        text(name, [40 + at * 216, 40, 168, 24]),
      ),
    ),
    `<div style="display:flex;gap:16px;overflow:auto;margin-right:-24px">${["North", "East", "South"].map((name) => `<p style="flex:0 0 200px;padding:16px;background:#eef1f5">${name}</p>`).join("")}</div>`,
  ],
  mixed: [
    [
      text(
        "No account? Sign up today",
        [24, 24, 327, 24],
        {},
        {
          characterStyleOverrides: [...Array(12).fill(0), 3, 3, 3, 3, 4, 4, 4],
          styleOverrideTable: {
            3: { fontWeight: 700, fills: [solid("#0b5fd0")] },
            4: { fontWeight: 700, fills: [solid("#0b5fd0")], hyperlink: {} },
          },
        },
      ),
    ],
    '<p>No account? <b style="color:#0b5fd0">Sign up</b> today</p>',
    [["color:", "font-weight:400;color:"], /font weight of the text `Sign up` is `400`/],
    [[/<b.*b>/, "Sign up"], /`Sign up` has a style of its own, `16px 700 #0b5fd0`, in the design/],
  ],
  paragraphs: [
    [
      text("First of all\nAnd then", [24, 24, 327, 60], { paragraphSpacing: 12 }),
      text("Apples\nPears", [24, 100, 327, 48], {}, { lineTypes: ["UNORDERED", "UNORDERED"] }),
    ],
    '<p>First of all</p><p style="margin:12px 0 16px">And then</p><ul style="padding-left:24px"><li>Apples</li><li>Pears</li></ul>',
    [["12px 0", "20px 0"], /gap between .* is 20px, and the design says 12px/],
  ],
  wrapped: [
    // Figma's font needed one line less than ours does.
    [
      text("A day by the sea, with lunch in a harbour town and then the last train back home", [24, 24, 327, 48]),
      text("More trips", [24, 88, 327, 24]),
    ],
    '<p>A day by the sea, with lunch in a harbour town and then the last train back home</p><p style="margin-top:16px">More trips</p>',
  ],
  icons: [
    [
      node(
        "FRAME",
        "Tools",
        [24, 24, 64, 24],
        stack("HORIZONTAL", 16, 0),
        icon("Icon / Search", 24, 24),
        icon("Cog", 64, 24),
      ),
    ],
    `<div style="display:flex;gap:16px">${svg("search")}${svg("settings")}</div>`,
    [[svg("settings"), ""], /^walk:missing .*the icon `Cog`/],
    [["gap:16px", "gap:16px;color:#b3261e"], /tint of the icon `Icon \/ Search` is `#b3261e`.*1 more element/],
  ],
  card: [
    [
      node(
        "GROUP",
        "Card",
        [24, 24, 327, 56],
        {},
        node("RECTANGLE", "Ground", [24, 24, 327, 56], {
          fills: [fade([0, 0.5], [1, 0.5])],
          strokes: [solid("#8b94a3")],
          rectangleCornerRadii: [8, 8, 0, 0],
          effects: [
            { type: "DROP_SHADOW", visible: true, color: rgba("#000000", 0.25), offset: { x: 0, y: 4 }, radius: 12 },
          ],
        }),
        text("Coast path", [40, 40, 200, 24], { textCase: "UPPER" }),
      ),
      node("LINE", "Rule", [24, 96, 327, 1.00001], { strokes: [solid("#8b94a3")] }),
    ],
    '<p style="padding:15px;border:1px solid #8b94a3;border-radius:8px 8px 0 0;background:linear-gradient(to right,#eef1f5,#0b5fd0);box-shadow:0 4px 12px #0004;text-transform:uppercase">Coast path</p><hr style="margin-top:16px;border:0;border-top:1px solid #8b94a3">',
    [["to right", "to bottom"], /gradient of the container `Ground`/],
    [[/<hr.*/, ""], /^walk:missing .*divider `Rule`/],
  ],
};

const screen = (name, layers, fill = solid("#ffffff")) =>
  node("FRAME", name, [0, 0, 375, 300], { fills: [fill], clipsContent: true }, ...layers);
const pages = Object.entries(DESIGNS).flatMap(([frame, [, body, ...defects]]) => [
  { frame, page: `${frame}.html`, body, expected: [] },
  ...defects.map(([edit, pattern], at) => ({
    ...{ frame, page: `${frame}-${at}.html`, body: edited(body, edit) },
    expected: [expect.stringMatching(pattern)],
  })),
]);
const FILE = forFile(
  Object.entries(DESIGNS).map(([name, [layers]]) => screen(name, layers)),
  { "2:1": { name: "State=Default", componentSetId: "2:0" } },
  { "2:0": { name: "Button" } },
);
const NODES = forNodes([screen("Night", [button()], solid("#ffffff", "paper"))]);

describe("a Figma frame", { timeout: 300_000 }, () => {
  const walk = walker(
    {
      "ui.figma.json": FILE,
      "night.figma.json": NODES,
      "variables.figma.json": forVariables({
        Theme: [["Light", "Dark"], { accent: ["#0b5fd0", "#6ea8fe"], paper: ["#ffffff", "#14120f"] }],
      }),
      "night.html": `${BASE}<style>@media (prefers-color-scheme:dark){body{background:#14120f}}</style>${BUTTON}`,
      ...Object.fromEntries(pages.map(({ page, body }) => [page, BASE + body])),
    },
    [
      ...pages.map(({ page, frame }) => ({ page, frame: `ui.figma.json#${frame}` })),
      { page: "night.html", frame: "night.figma.json#Night", dark: true },
    ],
  );

  it.each(pages)("gives $page exactly the findings of its defect", async ({ page, expected }) => {
    const { said, result } = await walk(page);
    expect([said, result.state]).toEqual([expected, "judged"]);
  });

  it("counts an icon's vectors once, and nothing that is hidden or only masks", async () => {
    const all = await Promise.all(["icons", "hidden", "mask"].map((name) => walk(`${name}.html`)));
    expect(all.map(({ walk: { components } }) => components)).toEqual([2, 1, 1]);
  });

  it("takes its dark colours from the variables that it is bound to", async () => {
    expect((await walk("night.html")).said).toEqual([
      expect.stringMatching(/in dark, the background .* is `#0b5fd0`, and the design says `#6ea8fe`/),
    ]);
  });
});

it.each([
  [NODES.slice(0, 900), /`x.figma.json(:\d+)?` cannot be read: it is cut off in the middle of its JSON/],
  [NODES.slice(0, NODES.indexOf('"children"') - 9), /cut off/],
  [NODES.replace('"name"', "name"), /`x.figma.json:2` cannot be read: it is not valid JSON/],
  ["", /it is empty/],
  ['{ "name": "app", "scripts": {} }', /not what Figma's REST API answers .*; its keys are `name` and `scripts`/],
  ['{ "status": 403, "err": "Invalid token" }', /an error that Figma answered with: `Invalid token`/],
  ['{ "nodes": { "4:1": null } }', /Figma found no node `4:1`/],
  ["version https://git-lfs.github.com/spec/v1\n", /Git LFS pointer/],
  [
    NODES.replace('"width": 108', '"width": "108"'),
    /`absoluteBoundingBox.width` of `Primary 24:24` is not as Figma writes it/,
  ],
])("names the cause when an export is %#", async (content, cause) => {
  const files = { "x.figma.json": content, "index.html": "<p>Here</p>" };
  const report = await judge(files, { render: ["index.html"], frames: ["x.figma.json#Night"], rules: ["walk"] });
  expect([report.verdict, report.rendered.pages[0].reason]).toEqual(["UNJUDGEABLE", expect.stringMatching(cause)]);
});

it("lists the frames of an export that lacks the one named", async () => {
  const request = { render: ["index.html"], frames: ["x.figma.json#Nigt"], rules: ["walk"] };
  await expect(judge({ "x.figma.json": NODES, "index.html": "" }, request)).rejects.toThrow("did you mean `Night`?");
});
