import { describe, expect, it } from "vitest";
import { formatOf } from "../src/packs/walk/compare/content.ts";
import { converge } from "../src/packs/walk/compare/convergence.ts";
import { renderHtml } from "../src/report/html/html.ts";
import { renderJson } from "../src/report/json.ts";
import { renderAudit } from "../src/report/markdown/audit.ts";
import { renderMarkdown } from "../src/report/markdown/markdown.ts";
import { parseSavedReport } from "../src/report/saved-report.ts";
import { compare, judge } from "./support/checking.ts";
import { configOf, edited, SHARED, walker } from "./support/walking.ts";

const BASKET = "basket.pen#Basket";
const PAGE = `<!doctype html>
<link rel="stylesheet" href="/basket.css">
<p>Your basket</p>
<section><p>Two tickets</p><p>Window seats</p><p>Open return</p></section>
<button>Pay now</button>
`;
const page = (css, ...edits) => `${edited(PAGE, ...edits)}<style>\n${css}\n</style>`;
const pen = (children, rest = {}) => JSON.stringify({ version: "2.17", children, ...rest });
const text = (id, content, more = {}) => ({
  type: "text",
  id,
  content,
  fontFamily: "sans-serif",
  fontSize: 16,
  lineHeight: 1.5,
  fill: "#1C2430",
  ...more,
});
const screen = (name, children, more = {}) => ({
  type: "frame",
  name,
  width: 375,
  layout: "vertical",
  gap: 16,
  padding: 24,
  fill: "#FFFFFF",
  children,
  ...more,
});
const plain = (body, css = "") =>
  `<!doctype html><link rel="stylesheet" href="/basket.css"><style>${css}</style>\n${body}`;
const WALK = { rules: ["walk"] };

describe("pairs", { timeout: 300_000 }, () => {
  const library = pen(
    [
      {
        type: "frame",
        id: "chip",
        reusable: true,
        padding: 8,
        fill: "$ground",
        stroke: "#8B94A3",
        strokeWidth: 1,
        strokeAlignment: "inner",
        children: [text("label", "Chip"), text("hint", "Hint")],
      },
      {
        type: "frame",
        id: "bar",
        reusable: true,
        gap: 8,
        children: [
          { type: "ref", id: "first", ref: "chip" },
          { type: "frame", id: "slot" },
        ],
      },
    ],
    {
      themes: { tone: ["calm", "loud"] },
      variables: {
        ground: { type: "color", value: [{ value: "#EEF1F5" }, { value: "#FFD400", theme: { tone: "loud" } }] },
      },
    },
  );
  const instance = {
    type: "ref",
    ref: "ui:bar",
    theme: { "ui:tone": "loud" },
    descendants: {
      "ui:first/ui:label": { content: "Sale" },
      "ui:first/ui:hint": { enabled: false },
      "ui:slot": text("own", "$5 off"),
    },
  };
  const titled = (name, padding) => screen(name, [text("t", "Settings")], { padding });
  const walk = walker(
    {
      "parts.lib.pen": library,
      "more.pen": pen(
        [
          screen("Instances", [instance, { type: "note", content: "Not on the screen" }]),
          screen("Broken", [text("a", "Here"), { type: "ref", ref: "gone" }]),
          screen("Scripted", [text("a", "Here"), { type: "script" }]),
          screen(
            "Twins",
            ["Ada", "Grace", "Edith"].map((name) => text(name, name)),
          ),
          screen("Blank", [text("a", "Here", { fill: "$nowhere" })]),
          screen(
            "Free",
            [
              { type: "rectangle", x: 24, y: 24, width: 200, height: 60, fill: "#EEF1F5" },
              text("a", "Here", { x: 40, y: 42 }),
            ],
            { layout: "none", height: 200 },
          ),
          screen(
            "Long",
            Array.from({ length: 1300 }, (_, at) => text(`r${at}`, `Row number ${at}`)),
          ),
          ...[24, 24, 32].map((padding, at) => ({ ...titled(`Sibling ${at}`, padding), width: 400 })),
        ],
        { imports: { ui: "parts.lib.pen" } },
      ),
      "hover.pen": edited(SHARED["basket.pen"], ["#0B5FD0", "#084298"]),
      "dark.pen": edited(SHARED["basket.pen"], ["#EEF1F5", "#C5CBD3"]),
      "instances.html": plain(
        '<div style="display:flex;gap:8px"><p style="padding:7px;border:1px solid #8b94a3;background:#ffd400">Sale</p><p>$9 off</p></div>',
      ),
      "here.html": plain("<p>Here</p>"),
      "free.html": plain(
        '<p style="width:168px;padding:18px 16px;background:#eef1f5">Here</p><p style="margin-top:200px">Below</p>',
      ),
      "twins.html": plain("<p>Mary</p><p>Joan</p>"),
      "named.html": plain('<p data-design-id="Ada">Mary</p><p data-design-id="Edith">Joan</p>'),
      "long.html": plain(Array.from({ length: 1300 }, (_, at) => `<p>Row number ${at}</p>`).join("")),
      ...Object.fromEntries(
        [24, 24, 32].map((padding, at) => [
          `sibling-${at}.html`,
          plain("<p>Settings</p>", `body{padding:${padding}px}`),
        ]),
      ),
      "mock.html": PAGE,
      "mocked.html": page("button { height: 48px; }", [
        "<button>Pay now</button>",
        '<button>Pay now</button><p class="ad">Advert</p>',
      ]),
      "part.html": page("#part { display: grid; gap: 16px; width: 327px; padding: 24px; }", [
        "<p>Your",
        '<h1>Shop</h1><div id="part"><p>Your',
      ]),
      "captures.html": page(
        "section { min-width: 295px; }\n@media (width > 340px) { section { padding-left: 16px; } }\nbutton:hover { background: #1b6e3a; }\np:first-of-type { text-align: left; }",
      ),
      "de.html": page(
        "button { white-space: nowrap; overflow: hidden; }",
        ["Your basket", "Ihr Warenkorb"],
        ["Two tickets", "basket.tickets"],
        ["Open return", '<span translate="no">Open return</span>'],
        ["Pay now", "Jetzt zahlungspflichtig bestellen und die Bedingungen annehmen"],
      ),
      "restless.html": `${PAGE}<script>let high = 60; (function grow() { document.querySelector("button").style.height = high++ + "px"; setTimeout(grow, 5); })();</script>`,
      "unreachable.html": PAGE,
    },
    [
      { page: "restless.html", frame: BASKET },
      { page: "instances.html", frame: "more.pen#Instances" },
      { page: "here.html", frame: "more.pen#Broken" },
      { page: "here.html", frame: "more.pen#Blank" },
      { page: "here.html", frame: "more.pen#Scripted" },
      { page: "free.html", frame: "more.pen#Free" },
      { page: "twins.html", frame: "more.pen#Twins" },
      { page: "named.html", frame: "more.pen#Twins" },
      { page: "long.html", frame: "more.pen#Long" },
      ...[0, 1, 2].map((at) => ({ page: `sibling-${at}.html`, frame: `more.pen#Sibling ${at}` })),
      { page: "mocked.html", frame: "mock.html", width: 500, ignore: [".ad"] },
      { page: "part.html", frame: BASKET, root: "#part" },
      {
        page: "captures.html",
        frame: BASKET,
        widths: [320],
        dark: "dark.pen#Basket",
        rtl: true,
        locale: "de.html",
        states: [{ frame: "hover.pen#Basket", hover: "button" }],
      },
      { page: "unreachable.html", frame: BASKET, states: [{ frame: BASKET, click: ".gone" }] },
    ],
  );

  it("draws instances, nested overrides, imports and themes", async () => {
    const { said, walk: summary } = await walk("instances.html");
    expect([said, summary.components]).toEqual([[], 3]);
    expect(summary.ignored[0].reason).toContain("`$9 off`, which is taken for a dynamic value");
  });

  it("takes a shape behind a text for its container, and leaves out what lies below a frame of a set height", async () => {
    expect((await walk("free.html")).said).toEqual([]);
  });

  it("walks against a mock-up, without what is ignored", async () => {
    const { said, walk: summary } = await walk("mocked.html");
    expect([said, summary.width]).toEqual([[expect.stringMatching(/is 48px high, and the design says 56px/)], 500]);
  });

  it("walks one element of a page", async () => {
    expect((await walk("part.html")).said).toEqual([]);
  });

  it("asks for review of an ambiguous match, which an id settles", async () => {
    const [unsure, sure] = [await walk("twins.html"), await walk("named.html")];
    expect(unsure.findings).toMatchObject([{ rule: "walk:missing", verdict: "NEEDS_REVIEW", blocking: false }]);
    expect(sure.findings).toMatchObject([{ rule: "walk:missing-between", verdict: "VIOLATION", blocking: true }]);
    expect(sure.said[0]).toContain("has the text `Grace`");
  });

  it("leaves a cell blank where the design has no value", async () => {
    const { said, walk: summary } = await walk("here.html", "more.pen#Blank");
    expect([said, summary.cells - summary.verified]).toEqual([[], 1]);
    expect(summary.not_verified[0]).toEqual({
      item: "the text colour of the text `Here`",
      reason: "blank, as the design gives no value",
    });
  });

  it.each([
    ["here.html", "more.pen#Broken", "the component `gone` cannot be found"],
    ["here.html", "more.pen#Scripted", "a node of the type `script` cannot be drawn"],
    ["long.html", "more.pen#Long", "the frame has more than 1,200 components"],
  ])("calls the inventory of %s against %s incomplete, with no share", async (name, frame, reason) => {
    const { result, report } = await walk(name, frame);
    expect(result).toMatchObject({
      state: "partial",
      reason: expect.stringContaining(reason),
      walk: { complete: false },
    });
    const row = new RegExp(`^\\| \`${frame}\`.*`, "m").exec(renderAudit(report, undefined, {}))[0];
    expect(row).toMatch(/incomplete: at least[^%]*$/);
  });

  it("finds the outlier among sibling screens", async () => {
    const all = await Promise.all([0, 1, 2].map((at) => walk(`sibling-${at}.html`)));
    expect(all.map(({ said }) => said)).toEqual([
      [],
      [],
      [expect.stringContaining("32px from the left, as in its frame, and 24px on 2 sibling screens")],
    ]);
  });

  it("makes the extra captures, and lists only those that it did not make", async () => {
    const { said, walk: summary } = await walk("captures.html");
    expect(said.sort()).toEqual(
      [
        /^walk:deviation at 320px, the container `section` runs 31px past the edge.*min-width: 295px/,
        /^walk:deviation in dark, the background of the container `Card` is `#eef1f5`, and the design says `#c5cbd3`/,
        /^walk:deviation in the state `hover.pen#Basket`, the background of the button `Pay now` is `#1b6e3a`/,
        /^walk:localization in the second locale, the page shows the key `basket.tickets`/,
        /^walk:localization in the second locale, the text `Jetzt zahlungspflichtig.* is cut off/,
        /^walk:localization in the second locale, the text `Window seats` did not change/,
        /^walk:localization right to left, the layout is not mirrored.*text-align: left/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    const skipped = ({ not_verified: notes }) =>
      notes.filter(({ reason }) => reason.includes("the pair has no")).length;
    expect([skipped(summary), skipped((await walk("part.html")).walk)]).toEqual([0, 5]);
  });

  it("does not pass a capture that failed", async () => {
    const { result, report } = await walk("unreachable.html");
    expect(result).toMatchObject({
      state: "partial",
      reason: expect.stringContaining("nothing in it matches `.gone`"),
    });
    expect(report.unjudgeable.some(({ violation }) => violation.includes("`.gone`"))).toBe(true);
  });

  it("stops at eight attempts on a component that keeps changing", async () => {
    const { findings, walk: summary } = await walk("restless.html");
    expect(summary.attempts).toBe(8);
    expect(findings).toMatchObject([
      { verdict: "NEEDS_REVIEW", violation: expect.stringMatching(/^did-not-converge: the button `Pay now`/) },
    ]);
  });
});

it("measures until two attempts in a row find nothing new, and reports the last", async () => {
  const attemptsFor = async (...found) => {
    const measure = async () => ({
      inventory: { screen: { nodes: [] }, rows: found.length > 1 ? found.shift() : found[0] },
    });
    const sheetOf = ({ rows }) => ({
      differences: rows.map((violation) => ({ kind: "deviation", violation, design: [] })),
    });
    const { attempts, differences } = await converge(measure, sheetOf);
    return [attempts, ...differences.map(({ violation }) => violation)];
  };
  expect(await attemptsFor([])).toEqual([2]);
  expect(await attemptsFor(["font"])).toEqual([3, "font"]);
  expect(await attemptsFor(["font"], ["font"], ["margin"])).toEqual([5, "margin"]);
});

it.each([
  ["$1,240.00", "$7.25", []],
  ["Total: €1.240,00", "Total: €12.000,50", []],
  ["2031", "12,500", []],
  ["Order #1042", "Order #99871", []],
  ["14 March 2031", "2 Apr 2030", []],
  ["$12.50", "12.50 $", ["currency"]],
  ["$12.50", "12.50", ["currency"]],
  ["$12.50", "$12.5", ["number of decimals"]],
  ["12,500 points", "48200 points", ["digit grouping"]],
  ["2:30 PM", "14:30", ["time format"]],
  ["14 Mar", "Mar 14", ["date format"]],
])("holds the shape of %s against %s", (drawn, shown, faults) => {
  const actual = formatOf(shown);
  expect(
    [...formatOf(drawn)].filter(([key, value]) => (actual.get(key) ?? value) !== value).map(([key]) => key),
  ).toEqual(faults);
});

describe("a change", { timeout: 300_000 }, () => {
  const styles = (more) => ({ "basket.css": `${SHARED["basket.css"]}${more}` });
  const base = {
    ...SHARED,
    "index.html": PAGE,
    ...configOf([{ page: "index.html", frame: BASKET }]),
    ...styles("section { border-radius: 9px; }\nbutton { height: 52px; }\np { font-style: italic; }\n"),
  };

  it("answers for what it broke or made worse, in the comment, the JSON and the picture", async () => {
    const report = await compare(
      base,
      {
        ...styles("section { border-radius: 9px; }\nbutton { height: 40px; }\n"),
        "index.html": edited(PAGE, ["<p>Window seats</p>", ""]),
      },
      WALK,
    );
    expect(
      report.findings.map(({ rule, path, line, status, blocking }) => `${rule} ${path}:${line} ${status} ${blocking}`),
    ).toEqual([
      "walk:deviation basket.css:5 existing false",
      "walk:deviation basket.css:6 worsened false",
      "walk:missing-between index.html:4 new true",
    ]);
    expect([report.gate.passed, report.delta.fixed.length]).toEqual([false, 1]);
    const comment = renderMarkdown(report);
    expect(comment).toMatch(
      /\| 7 design components → 6 counterparts \| \d+ of \d+ cells verified \(9\d%\) \| \*\*1 new\*\*, \*\*1 worse\*\*, 1 fixed, 1 as before \|/,
    );
    expect(renderMarkdown(parseSavedReport(renderJson(report), "saved"))).toContain(
      /#### Component walk[^#]*/.exec(comment)[0],
    );

    const [{ walk }] = JSON.parse(renderJson(report)).rendered.pages;
    expect(Object.keys(walk).slice(-5)).toEqual(["deviations", "localization", "matches", "ignored", "not_verified"]);
    expect(walk.deviations.map(({ number }) => number)).toEqual([1, 2, 3]);
    expect(walk.matches[0].cells).toContainEqual({ check: "left inset", design: "24px", measured: "24px" });

    const svg = Buffer.from(/data:image\/svg\+xml;base64,([^"]+)/.exec(renderHtml(report))[1], "base64").toString();
    const [drawn, built] = svg
      .split("<g ")
      .slice(1)
      .map((panel) => panel.match(/fill="none" stroke/g).length);
    expect([svg.match(/<image /g).length, drawn, built]).toEqual([2, 3, 2]);
  });

  it("is blocked when it leaves the design unreadable", async () => {
    const broken = await compare(base, { "basket.pen": "{ nope" }, WALK);
    expect(broken.gate.reasons.map(({ kind }) => kind)).toContain("lost-evidence");
    expect([broken.delta.fixed.length, broken.delta.unverified.length]).toEqual([0, 3]);
  });

  it("walks nothing where pages may not be opened, and does not pass", async () => {
    const report = await judge(base, WALK, { render: { refusal: "it is a fork's" } });
    expect([report.verdict, report.rendered.browser, report.unjudgeable.map(({ reason }) => reason)]).toEqual([
      "UNJUDGEABLE",
      null,
      ["not-rendered"],
    ]);
  });

  it("gives each shard its share of the pairs", async () => {
    const files = {
      ...base,
      "other.html": PAGE,
      ...configOf(["index.html", "other.html"].map((name) => ({ page: name, frame: BASKET }))),
    };
    const names = async (index) =>
      (await judge(files, WALK, { render: { refusal: "no", shard: { index, count: 2 } } })).rendered.pages.map(
        ({ name }) => name,
      );
    expect([await names(1), await names(2)]).toEqual([
      [`index.html against ${BASKET}`],
      [`other.html against ${BASKET}`],
    ]);
  });
});

it.each([
  [
    { render: ["index.html"], frames: ["basket.pen#Baskit"] },
    "",
    "`basket.pen` has no frame `Baskit`; its frames are `Basket`; did you mean `Basket`?",
  ],
  [
    { render: ["index.html"], frames: ["baskets.pen#Basket"] },
    "",
    "the design `baskets.pen` is not a file of the repository; did you mean `basket.pen`?",
  ],
  [
    { render: ["index.html"], frames: ["checkout.pen"] },
    "",
    "name a frame of `checkout.pen` after a `#`; its frames are `Checkout`, `Item` and `Sum`",
  ],
  [
    { render: ["index.html"], frames: ["checkout.pen#Input"] },
    "",
    "has 2 frames named `Input`; name one by its id: `checkout.pen#mail-box` or",
  ],
  [{ render: ["index.html"], frames: ["basket.fig"] }, "", "a frame is written as `ui.pen#Name`"],
  [{ frames: [BASKET] }, "", "each frame needs its page"],
  [
    {},
    `walk: [{ page: indx.html, frame: "${BASKET}" }]`,
    "there is no page to walk at `indx.html`; did you mean `index.html`?",
  ],
  [{}, `walk: [{ page: index.html, frame: "${BASKET}", dark: true }]`, "`basket.pen` has no dark theme"],
  [
    {},
    `walk:\n  pairs:\n    - page: index.html\n      frame: ${BASKET}\n      locle: de.html`,
    "design-check.yml:5: unknown key `locle`; did you mean `locale`?",
  ],
  [{}, "walk: [{ page: index.html, frame: ../ui.pen }]", "expected a frame inside the repository"],
])("refuses %j %s", async (request, config, message) => {
  await expect(
    judge({ ...SHARED, "index.html": PAGE, "design-check.yml": config }, { ...WALK, ...request }),
  ).rejects.toThrow(message);
});
