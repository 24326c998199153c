import { describe, expect, it } from "vitest";
import { DETECTORS } from "./support/catalog.ts";
import { fixture } from "./support/checking.ts";
import { edited, SHARED, walker } from "./support/walking.ts";

const css = (rule) => ({ css: [[/$/, `${rule}\n`]], at: rule.slice(rule.indexOf("{") + 2) });
const change = (before, after) => ({ css: [[before, after]], at: after });
const html = (at, ...edits) => ({ html: edits, at });
const [POSTAGE, MUG] = [/ +<dt>Postage.*\n/, / +<li>.*Stoneware.*\n/];
const TERMS = / +<p class="terms">.*\n/;
const line = (pattern) => pattern.exec(SHARED["checkout.html"])[0];

/** A defect, the rule that finds it, what that says, and (`at`) how the source begins where it points. */
const DEFECTS = [
  [
    "1 inset of the screen",
    change("padding: 1rem; }\nmain >", "padding: 1rem 1.5rem; }\nmain >"),
    "deviation",
    /24px from the left of the screen.* 16px/,
  ],
  [
    "1 leading rail",
    css("[for=zip] { margin-left: 8px; }"),
    "deviation",
    /`Postcode` is 24px from the left.*leading rail.*margin-left: 0/,
  ],
  [
    "2 gap between sections",
    change("margin-top: 1.25rem", "margin-top: 1.75rem"),
    "deviation",
    /gap between .* is 28px.* 20px.*margin-top: 20px/,
  ],
  [
    "2 gap from icon to label",
    change("margin-inline-end: 8px", "margin-inline-end: 16px"),
    "deviation",
    /`lock` and the text `Pay now` is 16px/,
  ],
  [
    "2 gap in a row",
    change("column-gap: 12px", "column-gap: 20px"),
    "deviation",
    /`Photo` and the text `Desk lamp` is 20px.*column-gap: 12px/,
  ],
  ["3 size", css(".badge { min-width: 120px; }"), "deviation", /`Badge` is 120px wide/],
  [
    "4 font size",
    change("font-size: 1.25rem", "font-size: 1.5rem"),
    "deviation",
    /font size of the text `Checkout` is `24px`.*font-size: 20px/,
  ],
  ["4 font weight", css("h2 { font-weight: 400; }"), "deviation", /font weight of the text `Your order`/],
  ["4 font family", css("h1 { font-family: serif; }"), "deviation", /font family of the text `Checkout`/],
  ["4 line height", css("h2 { line-height: 2.25; }"), "deviation", /line height of the text `Your order` is `36px`/],
  [
    "4 letter case",
    css("label[for] { text-transform: uppercase; }"),
    "deviation",
    /`EMAIL` is written `Email`.*1 more element/,
  ],
  ["4 letter spacing", css(".pay { letter-spacing: 1px; }"), "deviation", /letter spacing of the text `Pay now`/],
  [
    "4 truncation",
    css(".terms { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }"),
    "deviation",
    /ends in an ellipsis/,
  ],
  [
    "5 text colour",
    css("li small { color: #8b94a3; }"),
    "deviation",
    /`Brushed steel` is `#8b94a3`.*2 more elements.*var\(--soft\)/,
  ],
  ["5 screen background", css("#app { background: #e8ecf2; }"), "deviation", /background of the screen/],
  ["5 opacity", css(".order { opacity: 0.7; }"), "deviation", /opacity of the container `Order card`/],
  ["6 border", css(".totals { border-width: 3px; }"), "deviation", /border of the container `Totals card` is `3px/],
  [
    "6 radius",
    css(".order { border-radius: 4px; }"),
    "deviation",
    /corner radius of the container `Order card` is `4px`/,
  ],
  ["7 shadow", css(".order { box-shadow: none; }"), "deviation", /shadow of the container `Order card` is `none`/],
  ["8 shape", css(".avatar { border-radius: 6px; }"), "deviation", /shape of the container `Avatar`.*circle/],
  [
    "9 icon size",
    change("width: 16px; height: 16px", "width: 24px; height: 24px"),
    "deviation",
    /`lock` is 24 by 24px/,
  ],
  ["9 icon tint", css(".back { color: #b3261e; }"), "deviation", /tint of the icon `arrow-left`/],
  [
    "10 crop mode",
    change("object-fit: cover", "object-fit: fill"),
    "deviation",
    /`Photo` is stretched.*2 more elements/,
  ],
  [
    "11 button height",
    change("padding: 1rem; font: bold", "padding: 0.75rem; font: bold"),
    "deviation",
    /button `Pay now` is 48px high.* 56px.*padding-block: 16px/,
  ],
  [
    "11 button fill",
    css(".pay { background: #1b6e3a; }"),
    "deviation",
    /background of the button `Pay now`.*var\(--accent\)/,
  ],
  [
    "12 field height",
    change("height: 48px", "height: 40px"),
    "deviation",
    /field `Input` is 40px high.*1 more element/,
  ],
  [
    "12 placeholder colour",
    { ...css("::placeholder { color: #c5cbd3; }"), at: '<input id="mail"' },
    "deviation",
    /placeholder colour/,
  ],
  [
    "13 card padding",
    css(".totals { padding: 1.5rem; }"),
    "deviation",
    /25px from the left of the container `Totals card`/,
  ],
  [
    "14 divider colour",
    css("li + li { border-color: #8b94a3; }"),
    "deviation",
    /colour of the divider `Rule`.*1 more element/,
  ],
  ["15 bar height", change("height: 3.5rem", "height: 4.5rem"), "deviation", /`Header` is 72px high/],
  ["18 alignment of values", change("text-align: end", "text-align: start"), "deviation", /\$/],
  ["18 centring", css(".pay { justify-content: start; }"), "deviation", /from the left of the button `Pay now`/],
  ["22 accessible name", html('<a class="back"', [' aria-label="Back"', ""]), "deviation", /no accessible name/],
  [
    "22 focus order",
    html("<button", ['class="pay"', 'class="pay" tabindex="1"']),
    "deviation",
    /focus reaches the button `Pay now` before/,
  ],
  [
    "25 raw key",
    html("<dt>checkout", [">Postage<", ">checkout.postage<"]),
    "localization",
    /`checkout.postage` where the design has `Postage`/,
  ],
  ["26 digit grouping", html("<dd>$2332", ["$2,332.25", "$2332.25"]), "deviation", /digit grouping/],
  ["26 date", html("<dd>2031", ["Apr 2, 2031", "2031-04-02"]), "deviation", /date format/],
  [
    "27 icon missing",
    html("<button", [/<svg class="lucide-lock".*/, ""]),
    "missing",
    /icon `lock` before the text `Pay now`/,
  ],
  ["27 last row missing", html("<button", [TERMS, ""]), "missing", /`You can cancel/],
  [
    "27 pair dropped",
    html("<dt>Subtotal", [POSTAGE, ""]),
    "missing-between",
    /`Postage` and the text `\$4.00` between/,
  ],
  ["27 list item dropped", html("<", [MUG, ""]), "missing-between", /`Stoneware mug`/],
  [
    "27 extra row",
    html("<p>Free", ["<form>", "<p>Free returns on all orders</p><form>"]),
    "extra",
    /`Free returns on all orders`/,
  ],
  ["27 extra chevron", css('li data::after { content: "›"; margin-left: 8px; }'), "extra", /`›`.*2 more elements/],
  ["27 extra underline", css("h2 { text-decoration: underline; }"), "extra", /`Your order` has an underline/],
  [
    "27 rows swapped",
    html("<d", [POSTAGE, ""], ["      <dt>Subtotal", `${line(POSTAGE)}      <dt>Subtotal`]),
    "reordered",
    /Postage.*Subtotal|Subtotal.*Postage/,
  ],
  [
    "27 icon on the other side",
    css(".pay { flex-direction: row-reverse; gap: 8px; } .pay svg { margin: 0; }"),
    "reordered",
    /`lock`/,
  ],
  [
    "27 card left out",
    html("<dl", ['class="totals"', 'class="totals" style="border: 0; padding: 0; background: none"']),
    "wrong-container",
    /`Subtotal`.* bare on the screen.*`Totals card`/,
  ],
  [
    "27 text put in a card",
    html('<p class="terms"', [TERMS, ""], ["    </section>", `${line(TERMS)}</section>`]),
    "wrong-container",
    /`You can cancel.* in the container `Order card`/,
  ],
  ["21 switch off", html('<input type="checkbox"', [" checked>", ">"]), "wrong-state", /`Switch` is off/],
  [
    "21 other tab selected",
    html('<a href="#pick-up"', [' aria-current="page"', ""], ['"#pick-up"', '"#pick-up" aria-current="page"']),
    "wrong-state",
    /`Pick up` is selected.*`Delivery`/,
  ],
  [
    "21 field filled in",
    html('<input id="mail"', ['type="email"', 'type="email" value="a@example.org"']),
    "wrong-state",
    /is filled in/,
  ],
];

const FIXTURES = DETECTORS.filter(({ walks }) => walks).map(({ name }) => name);
const pageOf = (at) => `seeded/${at}.html`;
const seeded = DEFECTS.map(([, { html: markup = [], css: styles = [] }], at) => ({
  [pageOf(at)]: edited(SHARED["checkout.html"], ["checkout.css", `${at}.css`], ...markup),
  [`seeded/${at}.css`]: edited(SHARED["checkout.css"], ...styles),
}));
const walk = walker(Object.assign({}, ...seeded), [
  { page: "checkout.html", frame: "checkout.pen#Checkout", dark: true, rtl: true, widths: [320, 768] },
  ...DEFECTS.map((_, at) => ({ page: pageOf(at), frame: "checkout.pen#Checkout" })),
]);

describe("a checkout screen", { timeout: 300_000 }, () => {
  it("has no finding, although its page is built another way than its frame", async () => {
    const { said, walk: summary, result } = await walk("checkout.html");
    expect(said).toEqual([]);
    expect(result.state).toBe("judged");
    expect(summary.components).toBeGreaterThan(50);
    expect(summary).toMatchObject({
      counterparts: summary.components,
      complete: true,
      attempts: 2,
      catalog: "derived",
    });
    expect(summary.captures).toEqual(["at 320px", "at 768px", "in dark", "right to left"]);
  });

  it.each(DEFECTS.map((each, at) => [...each, at]))(
    "has one finding for: %s",
    async (_, { at }, rule, pattern, index) => {
      const { said, findings } = await walk(pageOf(index));
      expect(said).toEqual([expect.stringMatching(pattern)]);
      expect(findings[0]).toMatchObject({ rule: `walk:${rule}`, verdict: "VIOLATION" });
      expect(findings[0].source.slice(0, Math.min(at.length, 12))).toBe(at.slice(0, 12));
    },
  );
});

const files = Object.fromEntries(
  FIXTURES.flatMap((name) =>
    ["fail", "pass"].map((kind) => [`${name}-${kind}.html`, fixture(`detectors/${name}/${kind}`)["index.html"]]),
  ),
);
const fixtures = walker(
  files,
  Object.keys(files).map((page) => ({ page, frame: "basket.pen#Basket" })),
);

describe.each(FIXTURES)("%s", (name) => {
  it("reports exactly the marked line of its failing page, and nothing on its passing one", async () => {
    const [fail, pass] = [await fixtures(`${name}-fail.html`), await fixtures(`${name}-pass.html`)];
    const marked = files[`${name}-fail.html`].split("\n").findIndex((text) => text.includes("expect: VIOLATION")) + 1;
    expect(fail.findings.map(({ rule, line: at, verdict }) => `${rule} ${at} ${verdict}`)).toEqual([
      `${name.replace("-", ":")} ${marked} VIOLATION`,
    ]);
    expect([pass.result.state, ...pass.said]).toEqual(["judged"]);
  });
});
