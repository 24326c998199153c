import { describe, expect, it, vi } from "vitest";
import { memoize } from "../src/model/collections.ts";
import { compare, judge } from "./support/checking.ts";
import { configOf, edited, walker } from "./support/walking.ts";

const text = (content, more) => ({
  type: "text",
  content,
  fontFamily: "sans-serif",
  fontSize: 16,
  lineHeight: 1.5,
  fill: "#1C2430",
  ...more,
});
const row = (more, ...children) => ({ type: "frame", gap: 8, ...more, children });
const card = (...children) => row({ name: "Card", width: "fill_container", padding: 16, fill: "#EEF1F5" }, ...children);
const icon = (name) => ({ type: "icon_font", iconFontName: name, width: 24, height: 24, fill: "#1C2430" });
const svg = (name, path = "M4 4l16 8-16 8z") =>
  `<svg ${name && `class="lucide lucide-${name}"`} width="24" height="24" fill="none" stroke="currentColor"><path d="${path}"/></svg>`;
const all = (names, write) => names.map(write).join("\n");
const ps = (...texts) => all(texts, (each) => `<p>${each}</p>`);
const html = (body) =>
  `<!doctype html><style>*{margin:0}body,main{display:grid;gap:16px}body{padding:24px;font:16px/1.5 sans-serif;color:#1c2430}h1{font:inherit}div,nav{display:flex;gap:8px}.card{padding:16px;background:#eef1f5}</style>\n${body}`;

const SHELVES = ["Poetry", "Travel", "History"];
const MENU = ["Home", "Loans", "Shelves", "Help", "Account"];
const HELP = ["Sign in to go on", "Use your work address", "We never share it", "Forgot your password?"];
const FRAMES = {
  help: HELP.map((each) => text(each)),
  shell: [row({}, ...MENU.map((each) => text(each, { fontSize: 16 }))), ...HELP.map((each) => text(each))],
  shelves: [text("Your shelves"), ...SHELVES.map((name) => card(icon("book"), text(name), text("Open the shelf")))],
  order: [
    text("Your order"),
    text("Ada Lovelace"),
    text("ada@example.org"),
    text("Desk lamp"),
    text("$40.00"),
    text("Thank you for waiting"),
  ],
  sizes: [text("Welcome back", { fontSize: 24 }), text("Nothing is due"), text("Terms apply", { fontSize: 12 })],
  tight: [
    text("Welcome back", { fontSize: 24, lineHeight: 1.25 }),
    text("Nothing is due", { lineHeight: 1.25 }),
    text("Terms apply", { lineHeight: 1.25 }),
  ],
  bar: [row({}, text("Library"), icon("settings")), text("No books yet")],
};
const PEN = JSON.stringify({
  version: "2.11",
  children: Object.entries(FRAMES).map(([name, children]) =>
    row({ name, width: 480, layout: "vertical", gap: 16, padding: 24, fill: "#FFFFFF" }, ...children),
  ),
});
const shelves = (write = (name) => `${svg("book")}<p>${name}</p><span>Open the shelf</span>`, names = SHELVES) =>
  `<h1>Your shelves</h1>\n${all(names, (name) => `<div class="card">${write(name)}</div>`)}`;
const NAV = `<nav>${ps(...MENU)}</nav>`;
const bar = (...icons) => `<div><p>Library</p>${icons.join("")}</div>${ps("No books yet")}`;

const CASES = [
  [
    "an inherited line height is one, whatever the sizes",
    "tight",
    `<h1 style="font-size:24px">Welcome back</h1>${ps("Nothing is due", "Terms apply")}`,
    [/2 more elements.*write `line-height: 1.25`/],
  ],
  [
    "a padding is mended on all its sides",
    "shelves",
    `<style>body .card{padding:24px}</style>${shelves()}`,
    [/write `padding: 16px`/],
  ],
  [
    "another screen is one finding",
    "shelves",
    ps("Error 502", "The gateway did not answer"),
    [/^walk:wrong-state the page is another screen/],
  ],
  [
    "another screen in the same shell is one too",
    "shell",
    NAV + ps("Nothing was found", "Try another word", "Or browse the shelves"),
    [/another screen: it lacks 4 of/],
  ],
  ["a page that is half built is not another screen", "shell", NAV, [/^walk:missing .*`Sign in to go on`/]],
  [
    "a reworded sentence",
    "help",
    ps(...HELP.with(1, "Use your home address")),
    [/reads `Use your home address`.*write `Use your work address`/],
  ],
  ["a typo", "shell", edited(NAV, ["Shelves", "Shelfes"]) + ps(...HELP), [/reads `Shelfes`/]],
  [
    "two wrong texts are two",
    "help",
    ps(...HELP.with(0, "Hello there").with(3, "undefined")),
    [/`Hello there`/, /`undefined`/],
  ],
  [
    "a text that is marked as data",
    "help",
    edited(ps(...HELP), [">We never share it", " data-design-value>Sent by post"]),
    [],
  ],
  ["other items in a list are data", "shelves", shelves(undefined, ["Sea stories", "Maps", "Cooking for one"]), []],
  [
    "the wrong label in each card is one",
    "shelves",
    shelves().replaceAll("Open the shelf", "See more"),
    [/`See more`.*2 more elements/],
  ],
  [
    "names, addresses and prices are data",
    "order",
    ps("Your order", "Grace Hopper", "g@navy.example", "Desk lamp", "$7.50", "Thank you for waiting"),
    [],
  ],
  [
    "an icon lost from each card is one",
    "shelves",
    shelves().replaceAll(svg("book"), ""),
    [/^walk:missing .*`book`.*2 more elements/],
  ],
  [
    "a text lost from each card is one",
    "shelves",
    shelves().replaceAll("<span>Open the shelf</span>", ""),
    [/^walk:missing .*2 more elements/],
  ],
  [
    "each card in the wrong order is one",
    "shelves",
    shelves((name) => `<p>${name}</p>${svg("book")}<span>Open the shelf</span>`),
    [/^walk:reordered .*2 more elements/],
  ],
  [
    "each card without its ground is one",
    "shelves",
    `<style>.card{background:none!important}</style>${shelves()}`,
    [/^walk:wrong-container .*2 more elements/],
  ],
  [
    "two other extras are two",
    "shelves",
    edited(shelves(), ["Poetry</p>", `Poetry</p>${svg("star")}`], ["Travel</p>", `Travel</p>${svg("trash")}`]),
    [/`star`.*list `svg.lucide.lucide-star`/, /`trash`.*list `svg.lucide.lucide-trash`/],
  ],
  [
    "an inherited font is one",
    "shelves",
    `<style>html body{font-family:serif}</style>${shelves()}`,
    [/font family .*6 more elements.*write `font-family: sans-serif`/],
  ],
  [
    "a rule that is right for one text is not rewritten for two others",
    "sizes",
    ps("Welcome back", "Nothing is due", "Terms apply"),
    [/give it `font-size: 24px`; it now takes/, /give it `font-size: 12px`/],
  ],
  [
    "an extra that has no name of its own cannot be ignored",
    "bar",
    bar(svg("", "M0 0h9v9z"), svg("")),
    [/^walk:extra [^;]*; remove it, or add it to the design$/],
  ],
  [
    "a pseudo-element's holder is not offered",
    "help",
    `<style>.new::after{content:"›";margin-left:20px}</style>${edited(ps(...HELP), ["<p>", '<p class="new">'])}`,
    [/^walk:extra (?!.*`ignore`)/],
  ],
  [
    "of two icons, the one of another name is extra",
    "bar",
    bar(svg("refresh-cw"), svg("settings")),
    [/^walk:extra the page has the icon `refresh-cw`/],
  ],
];

describe("causes", { timeout: 300_000 }, () => {
  const files = Object.fromEntries(CASES.map(([, , body], at) => [`${at}.html`, html(body)]));
  const walk = walker(
    { "ui.pen": PEN, ...files, "banner.html": html(`<h2 class="ad">Sale</h2>${ps(...HELP.slice(1))}`) },
    [
      ...CASES.map(([, frame], at) => ({ page: `${at}.html`, frame: `ui.pen#${frame}` })),
      { page: "banner.html", frame: "ui.pen#help", ignore: [".ad"] },
    ],
  );

  it.each(CASES.map((each, at) => [...each, at]))("%s", async (_, __, ___, patterns, at) => {
    const { said, findings } = await walk(`${at}.html`);
    expect(said).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
    expect(findings.filter(({ verdict }) => verdict !== "VIOLATION")).toEqual([]);
  });

  it("does not let an ignored element excuse another in its place", async () => {
    expect((await walk("banner.html")).said).toEqual([expect.stringMatching(/^walk:missing .*`Sign in to go on`/)]);
  });
});

it("opens a page with the session and the steps that the config gives it", { timeout: 300_000 }, async () => {
  const script = `<script>onclick = () => document.body.innerHTML = localStorage.user ? '${ps(...HELP).replaceAll("\n", "")}' : "<p>Who are you?"</script>`;
  const render = { storage: { user: "ann" }, pages: [{ page: "app.html", steps: [{ click: "button" }] }] };
  const config = JSON.stringify({ render, walk: [{ page: "app.html", frame: "ui.pen#help" }] });
  const files = { "ui.pen": PEN, "app.html": html(`<button>Open</button>${script}`), "design-check.yml": config };
  const { findings, rendered } = await judge(files, { rules: ["walk"] });
  expect([findings, rendered.pages[0].walk.counterparts]).toEqual([[], 4]);
});

it("keeps a session's secret out of what it reports", { timeout: 300_000 }, async () => {
  vi.stubEnv("DESIGN_CHECK_KEY", "open-sesame");
  const script =
    '<script>document.querySelector("input").value = document.querySelector("b").textContent = localStorage.pass</script>';
  const config = JSON.stringify({
    render: { storage: { pass: "${DESIGN_CHECK_KEY}" } },
    walk: [{ page: "app.html", frame: "ui.pen#help" }],
  });
  const files = {
    "ui.pen": PEN,
    "app.html": html(`${ps(...HELP.slice(0, 3))}<input style="font:inherit;border:0;padding:0"><b></b>${script}`),
    "design-check.yml": config,
  };
  const report = JSON.stringify(await judge(files, { rules: ["walk"] }).finally(vi.unstubAllEnvs));
  expect([report.includes("the page has `xxxxxxxxxxx`, which is taken"), report.includes("sesame")]).toEqual([
    true,
    false,
  ]);
});

describe("a change", { timeout: 300_000 }, () => {
  const tall = '<p style="font-size:20px">';
  const CHANGES = {
    "takes a designed icon from beside an extra one": [
      "bar",
      bar(svg("refresh-cw"), svg("settings")),
      bar(svg("refresh-cw")),
      "blocks, 0 fixed",
    ],
    "takes a designed text from beside an extra one": [
      "help",
      ps(...HELP, "Made with care"),
      ps(...HELP.slice(0, 3), "Made with care"),
      "blocks, 0 fixed",
    ],
    "takes the extra icon away": [
      "bar",
      bar(svg("refresh-cw"), svg("settings")),
      bar(svg("settings")),
      "passes, 1 fixed",
    ],
    "deletes the element that was wrong": [
      "help",
      edited(ps(...HELP), ["<p>", tall]),
      ps(...HELP.slice(1)),
      "blocks, 0 fixed",
    ],
    "replaces a flawed page by another screen": [
      "help",
      edited(ps(...HELP), ["<p>", tall]),
      ps("Closed today", "Come back soon"),
      "blocks, 0 fixed",
    ],
    "builds the middle of what was missing": ["help", ps(HELP[0]), ps(HELP[0], HELP[2]), "passes, 0 fixed"],
    "mends the first card of three": [
      "shelves",
      shelves().replaceAll(svg("book"), ""),
      edited(shelves().replaceAll(svg("book"), ""), ["<p>Poetry", `${svg("book")}<p>Poetry`]),
      "passes, 0 fixed",
    ],
    "mends one card and breaks another": [
      "shelves",
      edited(shelves(), [`${svg("book")}<p>Poetry`, "<p>Poetry"]),
      edited(shelves(), [`${svg("book")}<p>Travel`, "<p>Travel"]),
      "blocks, 0 fixed",
    ],
  };
  const entries = Object.values(CHANGES);
  const pages = (side) => Object.fromEntries(entries.map((each, at) => [`${at}.html`, html(each[side])]));
  const pairs = entries.map(([frame], at) => ({ page: `${at}.html`, frame: `ui.pen#${frame}` }));
  const reportOf = memoize(() =>
    compare({ "ui.pen": PEN, ...configOf(pairs), ...pages(1) }, pages(2), { rules: ["walk"] }),
  );

  it.each(Object.keys(CHANGES).map((name, at) => [name, at]))("that %s", async (_, at) => {
    const report = await reportOf();
    const own = (findings) => findings.filter(({ seen }) => seen.pages[0].startsWith(`${at}.html`));
    const blocks = own(report.findings).some(({ blocking }) => blocking);
    expect(`${blocks ? "blocks" : "passes"}, ${own(report.delta.fixed).length} fixed`).toBe(entries[at][3]);
  });
});
