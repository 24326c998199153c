import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { axeRules } from "../../src/browser/axe.ts";
import { renderHtml } from "../../src/report/html/html.ts";
import { renderJson } from "../../src/report/json.ts";
import { renderedPages } from "../../src/report/markdown/rendered.ts";
import { parseSavedRendering } from "../../src/report/saved-report.ts";
import { allPackRules } from "../support/catalog.ts";
import { compare, judge } from "../support/checking.ts";
import { FAINT, page } from "../support/pages.ts";

const SLOW = 180_000;
const rules = ["a11y:rendered-contrast"];
const standing = ({ findings }) => findings.map(({ path, line, status }) => `${path}:${line} ${status}`);
const linked = (body) => page(`<link rel="stylesheet" href="site.css">${body}`);
/** What git does not track. */
const diskOf = (files) => ({
  read: (path) => (path in files ? new TextEncoder().encode(files[path]) : undefined),
  list: (folder) =>
    Object.keys(files).flatMap((path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : [])),
});

it("each rule of axe-core that is run belongs to one rule of ours", async () => {
  const listed = allPackRules().flatMap(({ detector, options }) => (detector === "axe" ? options.rules : []));
  expect(listed.sort()).toEqual((await axeRules()).sort());
});

it(
  "a theme is switched on as its stylesheet says, on the root or the body, unless the config leaves it out",
  async () => {
    const css = `:root { --ink: #111; --paper: #fff }
      [data-theme="night"] { --ink: #eee; --paper: #111 }
      body.theme-sepia { --ink: #432; --paper: #c9b48a }
      .theme-draft { --ink: #eee; --paper: #fff }
      body { color: var(--ink); background: var(--paper) }
      .fixed { color: #111 }
      .soft { color: #767676 }
      [data-skin=paper] body { background: #fffdf8 }`;
    const { findings, rendered } = await judge(
      {
        "site.css": css,
        "a.html": linked('<p class="fixed">Lost at night</p><p class="soft">Faint in two</p>'),
        "design-check.yml": "render: { themes: { draft: false } }",
      },
      { rules, render: ["a.html"] },
    );
    expect(rendered.pages[0].themes).toEqual(["night", "sepia", "paper"]);
    expect(findings.map(({ line, verdict, violation }) => [line, verdict, /theme `(\w+)`/.exec(violation)[1]])).toEqual(
      [
        [6, "VIOLATION", "night"],
        [7, "VIOLATION", "sepia"],
      ],
    );
  },
  SLOW,
);

describe("a new finding stands at what the change edited", () => {
  const theme = (lead, soft, comment = "") =>
    `:root {\n  --lead: ${lead};${comment}\n  --action: var(--lead);\n  --soft: ${soft};\n}\n`;
  const card = (ink) =>
    `export const Card = () => (\n  <div className="card">\n    <p className="note ${ink}">Return fare</p>\n    <b className="text-ink">Total</b>\n  </div>\n);\n`;
  const build = (folder, tokens, ink) => ({
    [`${folder}/app.css`]: `${tokens.replace(/\s+|\/\*.*?\*\//g, "")}.buy,.pay{color:#fff;background:var(--action)}.old{color:var(--soft)}.text-ink{color:#111}.text-mist{color:#ccc}`,
    [`${folder}/index.html`]: page(
      `<link rel="stylesheet" href="app.css"><div id="app"></div><script>app.innerHTML = '<p class="buy">Buy</p><p class="pay">Pay</p><p class="old">Old</p><div class="card"><p class="note ${ink}">Return fare</p><b class="text-ink">Total</b></div>'</script>`,
    ),
  });
  const BASE = {
    "src/theme.css": theme("#0b5fd0", "#aaa"),
    "src/parts.css": ".buy, .pay { color: #fff; background: var(--action) }\n.old { color: var(--soft) }\n",
    "src/card.jsx": card("text-ink"),
  };
  const change = (tokens, ink, render = { baseBuilds: ["before"] }, base = BASE) =>
    compare(
      base,
      { "src/theme.css": tokens, "src/card.jsx": card(ink) },
      { rules, render: ["dist"] },
      {
        render,
        disk: diskOf({ ...build("before", BASE["src/theme.css"], "text-ink"), ...build("dist", tokens, ink) }),
      },
    );

  it(
    "a token or a class, while old debt that got better stays old, and a saved report of that change is a baseline",
    async () => {
      const tokens = theme("#ed990e", "#999");
      const report = await change(tokens, "text-mist");
      expect(standing(report)).toEqual(["src/card.jsx:3 new", "src/parts.css:2 existing", "src/theme.css:2 new"]);
      expect(report.findings[2].seen.elements).toBe(2);
      const merged = { ...BASE, "src/theme.css": tokens, "src/card.jsx": card("text-mist") };
      const next = await change(
        tokens,
        "text-mist",
        { saved: parseSavedRendering(renderJson(report), "saved") },
        merged,
      );
      expect([next.findings.map(({ status }) => status), next.delta.fixed]).toEqual([
        ["existing", "existing", "existing"],
        [],
      ]);
    },
    SLOW,
  );

  it(
    "where an ignore comment excuses it",
    async () => {
      const comment = " /* design-check-ignore a11y:rendered-contrast -- the brand's orange */";
      const report = await change(theme("#ed990e", "#aaa", comment), "text-ink");
      expect([standing(report), report.exceptions.map(({ path, line }) => `${path}:${line}`)]).toEqual([
        ["src/parts.css:2 existing"],
        ["src/theme.css:2"],
      ]);
    },
    SLOW,
  );
});

it(
  "of two elements alike, the one that loses its text alternative is new, and a class that is swapped is where its finding stands",
  async () => {
    const body = (alt, name) =>
      page(
        `<img src="data:," width="20" height="9"${alt}>\n<img src="data:," width="9" height="9">\n<p class="${name}">Fare</p>`,
        ".ink { color: #111 } .mist { color: #ccc }",
      );
    const policy = { rules: [...rules, "a11y:text-alternative"], render: ["a.html"] };
    const report = await compare({ "a.html": body(' alt="Map"', "ink") }, { "a.html": body("", "mist") }, policy);
    expect(standing(report)).toEqual(["a.html:5 new", "a.html:6 existing", "a.html:7 new"]);
  },
  SLOW,
);

it(
  "a refused stylesheet leaves the gate on, except for new text that it may style",
  async () => {
    const body = (sheet, ink, more = "") =>
      page(
        `<link rel="stylesheet" href="http://127.0.0.1:9/${sheet}.css"><main class="hook"><p>Fare</p>${more}</main>`,
        `p { font-family: Inter; color: ${ink} }`,
      );
    const { findings, rendered } = await compare(
      { "site/face.html": body("inter", "#111"), "site/kit.html": body("kit", "#111") },
      {
        "site/face.html": body("inter", "#ccc"),
        "site/kit.html": body("kit", "#bbb", '<h1 style="color: #eee">New</h1>'),
      },
      { rules, render: ["site"] },
    );
    expect(rendered.pages.map(({ state }) => state)).toEqual(["judged", "partial"]);
    expect(findings.map(({ path, line, blocking }) => `${path}:${line} ${blocking}`)).toEqual([
      "site/face.html:4 true",
      "site/kit.html:4 true",
      "site/kit.html:5 false",
    ]);
  },
  SLOW,
);

it(
  "old debt in one theme does not hide a new failure in another",
  async () => {
    const css = (ink) =>
      `:root { --ink: ${ink} }\n@media (prefers-color-scheme: dark) { :root { --ink: #333 } body { background: #222 } }\np { color: var(--ink) }\n`;
    const base = { "site.css": css("#111"), "a.html": linked("<p>Fare</p>") };
    const report = await compare(base, { "site.css": css("#888") }, { rules, render: ["a.html"] });
    expect([standing(report), report.findings[0].violation]).toEqual([
      ["site.css:1 worsened"],
      expect.stringContaining("`#888888` on `#ffffff`, which"),
    ]);
  },
  SLOW,
);

it(
  "a saved report is compared page by page, and a page that it lacks is new",
  async () => {
    const [before, policy] = [{ "dist/a.html": page(FAINT) }, { rules, render: ["dist"] }];
    const saved = parseSavedRendering(renderJson(await judge({}, policy, { disk: diskOf(before) })), "saved");
    const disk = diskOf({ ...before, "dist/b.html": page('<h1 style="color: #ccc">Added</h1>') });
    const report = await compare({}, {}, policy, { disk, render: { saved } });
    expect(standing(report)).toEqual(["dist/a.html:5 existing", "dist/b.html:5 new"]);
  },
  SLOW,
);

it(
  "a change may rename what a step clicks and add a state, but cannot drop a step to hide a fault",
  async () => {
    const menus = (id, ink) =>
      page(
        `<details><summary id="${id}">Account</summary><p>Sign out</p></details>
<details><summary id="help">Help</summary><p style="color: ${ink}">Ask us</p></details>
<details><summary id="old">More</summary>${FAINT}</details>`,
      );
    const config = (...states) =>
      JSON.stringify({
        render: { timeout: 12, pages: states.map(([name, click]) => ({ page: "a.html", name, steps: [{ click }] })) },
      });
    const report = await compare(
      { "a.html": menus("open", "#111"), "design-check.yml": config(["account", "#open"], ["help", "#help"]) },
      { "a.html": menus("menu", "#ccc"), "design-check.yml": config(["account", "#menu"], ["more", "#old"]) },
      { rules },
    );
    expect(report.rendered.pages.map(({ name, state }) => `${name} ${state}`)).toEqual(
      ["account", "help", "more"].map((name) => `a.html (${name}) judged`),
    );
    expect(standing(report)).toEqual(["a.html:6 new", "a.html:7 existing"]);
  },
  SLOW,
);

it(
  "a page that the change's own config adds is judged, and a URL that it adds is not opened",
  async () => {
    const report = await compare(
      { "a.html": page("<p>Fine</p>"), "design-check.yml": "render: [a.html]" },
      { "b.html": page(FAINT), "design-check.yml": "render: [a.html, b.html, 'http://127.0.0.1:9/']" },
      { rules },
    );
    expect([report.rendered.pages.map(({ name }) => name), standing(report)]).toEqual([
      ["a.html", "b.html"],
      ["b.html:5 new"],
    ]);
  },
  SLOW,
);

it(
  "a page that looks different is shown before and after, without what differs on every load, and passes",
  async () => {
    const noise = `<p id="noise" style="position: absolute; top: 600px"></p><script>noise.textContent = crypto.randomUUID()</script>`;
    const card = (fill) =>
      page(
        `<div style="position: absolute; inset: 200px auto auto 400px; width: 80px; height: 40px; background: ${fill}"></div>${noise}`,
      );
    const report = await compare(
      { "site/<b>.html": card("#fff"), "site/same.html": page(noise) },
      { "site/<b>.html": card("#f4f5f7") },
      { rules, render: ["site"] },
    );
    const [{ regions, pictures }, ...others] = report.pageDifferences;
    expect([report.gate.passed, others, regions]).toEqual([true, [], [{ x: 400, y: 200, width: 80, height: 40 }]]);
    const colorIn = (png) => {
      const { data, width } = PNG.sync.read(Buffer.from(png, "base64"));
      return data.toString("hex", ((220 - pictures.part.y) * width + 440) * 4).slice(0, 6);
    };
    expect([pictures.before, pictures.after].map(colorIn)).toEqual(["ffffff", "f4f5f7"]);
    expect(renderedPages(report)).toContain("1 page looks different: `site/<b>.html`");
    expect(renderHtml(report)).toContain(
      `alt="After: site/&#60;b&#62;.html" src="data:image/png;base64,${pictures.after}"`,
    );
  },
  SLOW,
);
