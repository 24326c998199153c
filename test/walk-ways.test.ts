import { expect, it } from "vitest";
import { edited, walker } from "./support/walking.ts";

const FILL = "fill_container";
const text = (content, more = {}) => ({
  type: "text",
  content,
  fontFamily: "sans-serif",
  fontSize: 16,
  lineHeight: 1.5,
  fill: "#1C2430",
  ...more,
});
const row = (more, ...children) => ({ type: "frame", ...more, children });
const column = (more, ...children) => row({ layout: "vertical", ...more }, ...children);
const icon = (name, size = 24) => ({
  type: "icon_font",
  iconFontName: name,
  width: size,
  height: size,
  fill: "#1C2430",
});
const rule = () => ({ type: "rectangle", width: FILL, height: 1, fill: "#D9DDE3" });
const stroke = (thickness) => ({ stroke: { align: "inside", thickness, fill: "#8B94A3" } });
const SVG =
  '<svg width="24" height="24" viewBox="0 0 24 24" fill="none" stroke="currentColor" aria-hidden="true"><path d="M9 6l6 6-6 6"/></svg>';
const DOT = "data:image/gif;base64,R0lGODlhAQABAIAAAAUEBAAAACwAAAAAAQABAAACAkQBADs=";
const BASE =
  "body{margin:0;padding:24px;font:16px/1.5 sans-serif;color:#1c2430}*{box-sizing:border-box}p,ul,h1{margin:0;padding:0;font:inherit}svg,img{display:block}";
const three = (tag) => ["Profile", "Billing", "Security"].map(tag).join("");
const tiles = (names) =>
  `<div style="display:grid;grid-template-columns:1fr 1fr;gap:16px">${names.map((name) => `<p style="padding:16px;background:#eef1f5">${name}</p>`).join("")}</div>`;
const tile = (name) => row({ width: FILL, padding: 16, fill: "#EEF1F5" }, text(name));
const BUTTON = "border:0;border-radius:8px;background:#0b5fd0;color:#fff;font:inherit";

/** A design, then pages that are faithful to it, then edits to the first of those with the one finding that each makes. */
const DESIGNS = {
  stack: [
    [text("Profile"), text("Billing"), text("Security")],
    [
      `<style>p+p{margin-top:16px}</style>${three((name) => `<p>${name}</p>`)}`,
      `<div><div style="display:grid;gap:8px">${three((name) => `<div style="padding-bottom:8px"><span>${name}</span></div>`)}</div></div>`,
      `<style>body{line-height:40px;padding-top:16px}</style>${three((name) => `<p>${name}</p>`)}`,
      three((name, at) => `<p style="position:absolute;left:24px;top:${24 + at * 40}px">${name}</p>`),
      `<table style="border-spacing:0">${three((name) => `<tr><td style="padding:0 0 16px">${name}`)}</table>`,
      `<div style="display:flex;flex-direction:column-reverse;gap:16px;background:#fff"><p>Security<p>Billing<p>Profile</div><p style="position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)">Skip`,
      `<x-a><template shadowrootmode="open"><div style="display:grid;gap:16px"><slot></slot></div></template>${three((name) => `<p>${name}</p>`)}</x-a>`,
    ],
    [
      [["<style>", "<style>p{display:list-item}"], /^walk:extra .*marker.*2 more elements/],
      [["<p>Profile</p>", ""], /^walk:missing .*`Profile`/],
      [["<p>Security</p>", "<p>Security</p><p>Help</p>"], /^walk:extra .*`Help`/],
      [["<p>Billing</p>", "<p>Help</p><p>Billing</p>"], /^walk:extra .*`Help`/],
      [[/<p>.*/, "<p>Security</p><p>Billing</p><p>Profile</p>"], /^walk:reordered/],
      [["<p>Billing", '<p style="padding:12px;background:#eef1f5">Billing'], /^walk:wrong-container .*`Billing`/],
      [["<p>Billing", '<p style="text-align:center">Billing'], /`Billing` is .* from the left.*text-align: center/],
      [["<p>Billing", '<p style="font-size:20px">Billing'], /font size of the text `Billing`/],
      [["<p>Billing", '<p style="position:relative;top:6px">Billing'], /`Billing` is 22px.*top: 6px/],
      [["<p>Billing", '<p style="visibility:hidden">Billing'], /^walk:missing-between .*`Billing`/],
      [["<style>", "<style>body{padding:32px}"], /`Profile` is 32px from the left/],
      [["<style>", "<style>body{line-height:2}"], /line height of the text `Profile`.*2 more/],
      [
        [
          "<style>",
          '<style>p:first-of-type::before{content:"";display:inline-block;width:8px;height:8px;margin-right:8px;background:red}',
        ],
        /^walk:extra .*::before/,
      ],
      [["<style>", "<style>body{display:flex;gap:16px}p{margin:0!important}"], /`Billing` stands beside/],
    ],
  ],
  button: [
    [
      row(
        { name: "Button", padding: [12, 24], gap: 8, cornerRadius: 8, fill: "#0B5FD0", alignItems: "center" },
        { ...icon("plus"), fill: "#FFFFFF" },
        text("Add a card", { fill: "#FFFFFF" }),
      ),
    ],
    [
      `<button style="${BUTTON};display:flex;gap:8px;padding:12px 24px">${SVG}Add a card</button>`,
      `<a href="/" style="${BUTTON};display:inline-grid;grid-auto-flow:column;align-items:center;height:48px;padding:0 24px;line-height:1;text-decoration:none">${SVG}<span style="margin-left:8px">Add a card</span></a>`,
      `<style>button::before{content:"";width:24px;height:24px;background:#fff;mask:linear-gradient(#000,#000)}</style><button style="${BUTTON};border:2px solid #0b5fd0;display:flex;gap:8px;padding:10px 22px">Add a card</button>`,
      `<button style="${BUTTON};display:flex;gap:8px;padding:12px 24px"><img src="${DOT}" alt="" width="24" height="24">Add a card</button>`,
      `<button style="${BUTTON};display:flex;gap:8px;padding:12px 24px"><span style="width:24px">+</span>Add a card</button>`,
    ],
    [
      [["12px 24px", "8px 16px"], /button `Add a card` is .* by 40px/],
      [["display:flex", "display:flex;width:100%"], /button `Add a card` is 327px wide/],
      [["gap:8px", "gap:16px"], /gap between the icon `plus` and/],
      [[SVG, ""], /^walk:missing .*`plus`/],
      [["Add a card</", `Add a card${SVG}</`], /^walk:extra .*icon/],
      [["Add a card</", "Remove</"], /reads `Remove`, and the design has `Add a card`/],
      [["background:#0b5fd0", "background:none"], /background of the button/],
      [[/<button.*/, ""], /^walk:missing .*button `Add a card`/],
      [["<button", "<button disabled"], /^walk:wrong-state .*disabled/],
    ],
  ],
  card: [
    [
      column(
        { name: "Card", width: FILL, cornerRadius: 12, clip: true, fill: "#FFFFFF", ...stroke(1) },
        { type: "rectangle", width: FILL, height: 120, fill: { type: "image", url: "photo.svg" } },
        column(
          { width: FILL, padding: 16, gap: 4 },
          text("Coast path", { fontWeight: "700" }),
          text("A day by the sea, with lunch in a harbour town and the last train home.", {
            textGrowth: "fixed-width",
            width: FILL,
          }),
        ),
      ),
      text("More trips"),
    ],
    [
      '<div style="border:1px solid #8b94a3;border-radius:12px;overflow:hidden;margin-bottom:16px"><img src="/photo.svg" alt="" style="width:100%;height:120px;object-fit:cover"><div style="padding:16px"><p style="font-weight:700;margin-bottom:4px">Coast path</p><p>A day by the sea, with lunch in a harbour town and the last train home.</p></div></div><p>More trips</p>',
      '<div style="box-shadow:0 0 0 1px #8b94a3;border-radius:12px;padding:0 16px 16px"><div style="margin:0 -16px 16px;height:120px;border-radius:12px 12px 0 0;background:url(/photo.svg) center/cover"></div><strong>Coast path</strong><p style="padding-top:4px">A day by the sea, with lunch in a <span>harbour town</span> and the last train home.</p></div><p style="margin-top:16px">More trips</p>',
    ],
    [
      [[/<img.*?>/, ""], /^walk:missing .*image/],
      [["height:120px", "height:160px"], /is 160px high/],
      [["padding:16px", "padding:24px"], /`Coast path` is 24px.*its left inset.*padding-top: 16px/],
      [["/photo.svg", "/gone.png"], /did not load/],
      [["border:1px solid", "border:1px dashed"], /border of the container `Card`/],
      [["</div></div><p>More trips</p>", "<p>More trips</p></div></div>"], /^walk:wrong-container .*`More trips`/],
      [["margin-bottom:16px", "margin-bottom:16px;width:300px"], /`Card` is 300px wide/],
    ],
  ],
  list: [
    [
      column(
        { width: FILL },
        ...["Profile", "Billing", "Security"].flatMap((name, at) => [
          ...(at ? [rule()] : []),
          row(
            { width: FILL, height: 56, gap: 12, alignItems: "center" },
            icon("user"),
            text(name, { textGrowth: "fixed-width", width: FILL }),
            icon("chevron-right"),
          ),
        ]),
      ),
    ],
    [
      `<style>li{display:flex;align-items:center;gap:12px;height:56px}li+li{border-top:1px solid #d9dde3;height:57px}span{flex:1}</style><ul>${three((name) => `<li>${SVG}<span>${name}</span>${SVG}</li>`)}</ul>`,
      `<style>p{display:grid;grid-template-columns:36px 1fr auto;padding:16px 0}hr{margin:0;border:0;height:1px;background:#d9dde3}</style>${three((name, at) => `${at ? "<hr>" : ""}<p>${SVG}${name}${SVG}</p>`)}`,
      `<style>p{display:flex;gap:12px;padding:16px 0}p:not(:last-child){box-shadow:0 1px 0 #d9dde3}svg:last-child{margin-left:auto}</style>${three((name) => `<p>${SVG}${name}${SVG}</p>`)}`,
    ],
    [
      [[`<li>${SVG}<span>Billing</span>${SVG}</li>`, ""], /^walk:missing-between .*`Billing`/],
      [[`Billing</span>${SVG}`, "Billing</span>"], /^walk:missing .*`chevron-right` after the text `Billing`/],
      [[`${SVG}<span>Billing`, "<span>Billing"], /^walk:missing .*`user` before the text `Billing`/],
      [["</ul>", `<li>${SVG}<span>Help</span>${SVG}</li></ul>`], /^walk:extra .*`Help`/],
      [[/Profile.*Billing/, `Billing</span>${SVG}</li><li>${SVG}<span>Profile`], /^walk:reordered/],
      [["</style>", "li{height:48px!important}</style>"], /deviation .*height: 56px/],
      [["</style>", "li{padding:0 16px}</style>"], /is 40px from the left.*padding-inline: 0/],
      [["1px solid", "3px solid"], /thickness of .* divider is `3px`/],
    ],
  ],
  form: [
    [
      column(
        { width: FILL, gap: 4 },
        text("Name"),
        row(
          {
            name: "Input",
            width: FILL,
            height: 44,
            padding: [0, 12],
            alignItems: "center",
            cornerRadius: 6,
            fill: "#FFFFFF",
            ...stroke(1),
          },
          text("Your name", { fill: "#757575" }),
        ),
      ),
      row(
        { gap: 8, alignItems: "center" },
        row(
          { name: "Checkbox", width: 20, height: 20, fill: "#0B5FD0", justifyContent: "center", alignItems: "center" },
          { ...icon("check", 14), fill: "#FFFFFF" },
        ),
        text("Remember me"),
      ),
    ],
    [
      '<label>Name<input placeholder="Your name" style="display:block;width:100%;height:44px;margin:4px 0 16px;padding:0 12px;border:1px solid #8b94a3;border-radius:6px;font:inherit;color:inherit"></label><label style="display:flex;gap:8px;align-items:center"><input type="checkbox" checked style="margin:0;width:20px;height:20px">Remember me</label>',
      '<p id="n">Name</p><div style="margin:4px 0 16px;padding:9px 11px;border:1px solid #8b94a3;border-radius:6px"><input aria-labelledby="n" placeholder="Your name" style="display:block;padding:0;border:0;font:inherit;background:#fff"></div><label style="display:flex;align-items:center"><input type="checkbox" checked style="margin:0 8px 0 0;width:20px;height:20px">Remember me</label>',
    ],
    [
      [[" checked", ""], /^walk:wrong-state .*`Checkbox` is off/],
      [["height:44px", "height:36px"], /field `Input` is 36px high/],
      [["padding:0 12px", "padding:0 24px"], /`Your name` is 25px from the left.*padding-left: 12px/],
      [[/<input placeholder.*?>/, ""], /^walk:missing .*field `Input`/],
      [["#8b94a3", "#b3261e"], /border colour of the field/],
    ],
  ],
  grid: [
    [
      row({ width: FILL, gap: 16 }, tile("North"), tile("East")),
      row({ width: FILL, gap: 16 }, tile("South"), tile("West")),
    ],
    [tiles(["North", "East", "South", "West"])],
    [
      [[/.*/, tiles(["North", "South", "West"])], /^walk:missing.*`East`/],
      [[/.*/, tiles(["North", "Middle", "East", "South", "West"])], /^walk:extra/],
      [[/.*/, tiles(["East", "North", "South", "West"])], /^walk:reordered/],
      [["gap:16px", "gap:24px"], /gap between .* is 24px/],
      [["1fr 1fr", "1fr"], /stands below/],
    ],
  ],
  steps: [
    [text("Step 1"), text("Step 2"), text("Step 3")],
    ['<p>Step 1<p style="margin:16px 0">Step 2<p>Step 3'],
    [
      [[/Step 2.*/, "Step 3"], /^walk:missing-between .*has the text `Step 2`/],
      [[/Step 2.*/, "Step 3<p>Step 2"], /^walk:reordered/],
    ],
  ],
  bullets: [
    ["Profile", "Billing"].map((name) =>
      row({ gap: 8, alignItems: "center" }, { type: "ellipse", width: 6, height: 6, fill: "#1C2430" }, text(name)),
    ),
    [
      '<ul style="padding-left:14px"><li>Profile<li style="margin-top:16px">Billing</ul>',
      '<style>p::before{content:"•";display:inline-block;width:14px}</style><p>Profile<p style="margin-top:16px">Billing',
    ],
    [],
  ],
  columns: [
    [row({ gap: 32 }, column({}, text("Shop"), text("Prices")), column({}, text("About"), text("Careers")))],
    ['<div style="display:flex;gap:32px"><div><p>Shop<p>Prices</div><div><p>About<p>Careers</div></div>'],
    [[["<div><p>Shop", '<div style="order:1"><p>Shop'], /^walk:reordered/]],
  ],
  tabs: [
    [
      row(
        { gap: 24 },
        column({ name: "Tab selected", gap: 4 }, text("Inbox", { fill: "#0B5FD0" }), {
          type: "rectangle",
          width: FILL,
          height: 2,
          fill: "#0B5FD0",
        }),
        text("Archive"),
      ),
      text("Nothing new"),
    ],
    [
      '<style>[role=tab]{display:inline-block;margin:0 24px 16px 0;padding-bottom:4px;vertical-align:top}[aria-selected=true]{color:#0b5fd0;border-bottom:2px solid}</style><b role="tab" aria-selected="true" style="font-weight:400">Inbox</b><span role="tab" aria-selected="false">Archive</span><p>Nothing new',
      '<style>.on{position:relative;color:#0b5fd0}.on::after{content:"";position:absolute;inset:28px 0 auto;height:2px;background:currentColor}</style><div style="display:flex;gap:24px;height:46px"><p class="on">Inbox<p>Archive</div><p>Nothing new',
    ],
    [
      [
        [/"true" (.*)"false"/, '"false" style="font-weight:400">Inbox</b><span role="tab" aria-selected="true"'],
        /^walk:wrong-state .*`Archive` is selected/,
      ],
      [['"true"', '"false"'], /^walk:wrong-state .*not selected/],
      [[";border-bottom:2px solid", ""], /^walk:missing .*divider/],
    ],
  ],
  profile: [
    [
      row(
        {
          name: "Card",
          width: FILL,
          padding: 16,
          gap: 12,
          alignItems: "center",
          cornerRadius: 12,
          fill: {
            type: "gradient",
            gradientType: "linear",
            rotation: 270,
            colors: [
              { color: "#EEF1F5", position: 0 },
              { color: "#D9DDE3", position: 1 },
            ],
          },
        },
        { type: "ellipse", name: "Avatar", width: 56, height: 56, fill: "#0B5FD0" },
        column({ width: FILL, gap: 4 }, text("Ada"), text("Engineer", { fontSize: 12 })),
        {
          type: "path",
          name: "Star",
          width: 6,
          height: 12,
          geometry: "M9 6l6 6-6 6",
          stroke: { thickness: 1, fill: "#1C2430" },
        },
      ),
      row(
        {
          name: "Select",
          width: 200,
          height: 40,
          padding: [0, 12],
          alignItems: "center",
          justifyContent: "space_between",
          fill: "#FFFFFF",
          ...stroke(1),
        },
        text("English"),
        icon("chevron-down", 16),
      ),
    ],
    [
      `<div style="display:flex;align-items:center;gap:12px;padding:16px;border-radius:12px;background:linear-gradient(to right,#eef1f5,#d9dde3)"><i style="width:56px;height:56px;border-radius:50%;background:#0b5fd0"></i><div style="flex:1"><p>Grace Brewster</p><p style="font-size:12px;margin-top:4px">Rear admiral</p></div><span style="margin-right:-9px">${SVG}</span></div><select aria-label="Language" style="display:block;margin-top:16px;width:200px;height:40px;padding:0 8px;border:1px solid #8b94a3;background:#fff;font:inherit;color:inherit"><option>English</select>`,
    ],
    [
      [["to right", "to bottom"], /gradient of the container `Card`/],
      [["width:56px;height:56px", "width:40px;height:40px"], /`Avatar` is 40 by 40px/],
      [["margin-top:4px", "margin-top:12px"], /gap between the text `Ada` and the text `Engineer` is 12px/],
      [["align-items:center", "align-items:start"], /from the top of the container `Card`/],
      [[/<i .*?<\/i>/, ""], /^walk:missing .*`Avatar`/],
      [[/<p style="font-size.*?<\/p>/, ""], /^walk:missing .*`Engineer`/],
    ],
  ],
  sentence: [
    [
      row({ gap: 5 }, text("No account?"), text("Sign up", { fill: "#0B5FD0", underline: true })),
      text("Hello, Ada. You have 3 messages."),
    ],
    [
      '<p>No account? <a href="/" style="color:#0b5fd0">Sign up</a></p><p style="margin-top:16px">Hello, <span>Grace</span>. You have <span>12</span> messages.</p>',
      '<p style="display:flex;gap:5px"><span>No <span>account?</span></span><u style="color:#0b5fd0">Sign up</u></p><p style="margin-top:16px">Hello, Ada. You have 3 messages.</p>',
    ],
    [
      [["#0b5fd0", "#0b5fd0;text-decoration:none"], /decoration of the text `Sign up` is `none`/],
      [["<span>12</span>", "1"], /plural after 1/],
    ],
  ],
};

const pages = Object.entries(DESIGNS).flatMap(([frame, [, faithful, defects]]) => [
  ...faithful.map((body, at) => ({ frame, page: `${frame}-${at}.html`, body, expected: [] })),
  ...defects.map(([edit, pattern], at) => ({
    frame,
    page: `${frame}-defect-${at}.html`,
    body: edited(faithful[0], edit),
    expected: [expect.stringMatching(pattern)],
  })),
]);
const frames = Object.entries(DESIGNS).map(([name, [children]]) =>
  column({ name, width: 375, padding: 24, gap: 16, fill: "#FFFFFF" }, ...children),
);
const walk = walker(
  {
    "ways.pen": JSON.stringify({ version: "2.11", children: frames }),
    ...Object.fromEntries(pages.map(({ page, body }) => [page, `<!doctype html><style>${BASE}</style>\n${body}`])),
  },
  pages.map(({ page, frame }) => ({ page, frame: `ways.pen#${frame}` })),
);

it.each(pages)("$page gives exactly the findings of its defect", { timeout: 300_000 }, async ({ page, expected }) => {
  const { said, result } = await walk(page);
  expect(said).toEqual(expected);
  expect(result.state).toBe("judged");
});
