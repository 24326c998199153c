import { describe, expect, it } from "vitest";
import { compare, fixture, judge, places, REGISTRY } from "../support/checking.ts";
import { FAINT, page } from "../support/pages.ts";

const SLOW = 180_000;

describe("L4", () => {
  const RUN = { ...REGISTRY, ...fixture("run") };
  const l4 = ({ level }) => level.obligations.find(({ level: owing }) => owing === "L4").result;

  it(
    "is verified when L3 holds and the pages are clean, and the accent's share is there for whoever judges it",
    async () => {
      const files = { ...RUN, "design-check.yml": "render: board.html", "brand.css": ":root { --accent: #0b5fd0 }" };
      const banner =
        '<svg width="640" height="400" style="position: fixed; right: 0; bottom: 0"><rect width="640" height="400" fill="#0b5fd0"/></svg>';
      const report = await judge(
        { ...files, "board.html": RUN["board.html"] + banner },
        { level: "L4", paths: [...Object.keys(RUN)] },
      );
      expect([report.level.verified, report.exit, report.rendered.pages[0].accent]).toEqual(["L4", 0, 0.25]);
      expect(report.unjudgeable.find(({ rule }) => rule === "web:accent-footprint").violation).toContain(
        "covers 25.0% of the first screen",
      );
    },
    SLOW,
  );

  // Script adds each defect, so that no source rule sees it and L3 stands.
  it.each([
    ["web:contrast-ratio", "failed", "<p style='color: #aaa'>Faint</p>"],
    ["web:contrast-ratio", "unverified", "<p style='background: linear-gradient(#fff, #eee)'>Over a gradient</p>"],
    ["web:target-size", "failed", "<p><a href='/'>A lone link</a></p>"],
    ["web:reflow-narrow", "failed", "<p style='width: 500px'>Wide</p>"],
    ["core:focus-indication", "failed", "<button style='outline: 0; padding: 12px'>Go</button>"],
    [
      "core:motion-without-reduced-path",
      "failed",
      "<style>@keyframes a { to { translate: 9px } }</style><p style='animation: a 1s infinite'>Adrift</p>",
    ],
  ])(
    "is sunk by %s (%s)",
    async (rule, result, markup) => {
      const script = `<script>document.body.insertAdjacentHTML("beforeend", atob("${btoa(markup)}"))</script>`;
      const report = await judge(
        { ...RUN, "board.html": RUN["board.html"] + script },
        { level: "L4", render: ["board.html"] },
      );
      expect(report.findings.map((finding) => finding.rule)).toContain(rule);
      expect([report.level.verified, l4(report)]).toEqual([null, result]);
      expect(report.level.obligations.filter((each) => each.result !== "met")).toHaveLength(1);
    },
    SLOW,
  );

  it(
    "is not verified by a page that lacks its stylesheet",
    async () => {
      const report = await judge(
        { ...RUN, "board.html": `${RUN["board.html"]}<link rel="stylesheet" href="gone.css">` },
        { level: "L4", render: ["board.html"] },
      );
      expect([report.exit, l4(report)]).toEqual([4, "unverified"]);
    },
    SLOW,
  );
});

it(
  "focus and motion are judged by what the browser does, and said once where the source says the same",
  async () => {
    const styles = `
    button { padding: 12px; border: 0; }
    .none:focus { outline: none; }
    .white:focus { outline: 2px solid #fff; }
    .tight { display: inline-flex; overflow: hidden; }
    .clipped:focus { outline: 2px solid #000; outline-offset: 2px; }
    .filled:focus { outline: 0; background: #000; color: #fff; }
    .scripted.on { background: #000; color: #fff; }
    .bar { position: fixed; inset: auto 0 0; height: 200px; background: #fff; }
    .kite { animation: drift 1s infinite !important; }
    .calm { animation: drift 1s infinite; }
    @keyframes drift { to { translate: 9px; } }
    @media (prefers-reduced-motion: reduce) { p { animation: none !important; } }`;
    const body = `<button class="none">A</button> <button class="white">B</button> <span class="tight"><button class="clipped">C</button></span>
    <button class="filled">D</button> <button class="scripted" style="outline: 1px solid #fff" onfocus="classList.add('on')" onblur="classList.remove('on')">E</button>
    <p class="kite">Kite</p><p class="calm">Calm</p><button style="position: absolute; top: 700px">F</button><div class="bar"></div>`;
    const { findings } = await judge(
      { "a.html": page(body, styles) },
      { rules: ["a11y:focus-indication", "a11y:reduced-motion"], render: ["a.html"] },
    );
    expect(findings.map(({ rule, line, verdict, tier }) => `${rule} ${line} ${verdict} ${tier}`)).toEqual([
      "a11y:focus-indication 6 VIOLATION T2",
      "a11y:focus-indication 7 VIOLATION T2",
      "a11y:focus-indication 9 VIOLATION T2",
      "a11y:focus-indication 12 NEEDS_REVIEW T2",
      "a11y:reduced-motion 13 VIOLATION T2",
    ]);
  },
  SLOW,
);

describe("pages in git are rendered at base too", () => {
  const POLICY = { rules: ["a11y:rendered-contrast"], render: ["site"] };
  const linked = (body) => page(`<link rel="stylesheet" href="site.css">${body}`);

  it(
    "so that only what the change did is new, wherever its cause stands",
    async () => {
      const css =
        ".old { color: #999 }\n.mended { color: #aaa }\n.worse { color: #888 }\n.calm { color: #666 }\n.well { background: #fff }\n";
      const base = {
        "site/site.css": css,
        "site/b.html": linked(
          `<p class="old">A</p><p class="mended">B</p><p class="worse">C</p><div class="well"><p class="calm">D</p></div><p class="vendor">E</p><link rel="stylesheet" href="x.min.css">`,
        ),
        "site/x.min.css": ".vendor{color:#aaa}",
      };
      const { findings, delta, gate } = await compare(
        base,
        {
          "site/site.css": `\n${css.replace("#aaa", "#555").replace("#888", "#bbb").replace("#fff", "#ccc")}`,
          "site/a.html": linked(
            `<p class="old">Again</p><p class="vendor">E</p><link rel="stylesheet" href="x.min.css">\n${FAINT}`,
          ),
        },
        POLICY,
      );
      expect(findings.map(({ path, line, status }) => `${path}:${line} ${status}`)).toEqual([
        "site/a.html:5 existing",
        "site/a.html:6 new",
        "site/site.css:2 existing",
        "site/site.css:4 worsened",
        "site/site.css:6 new",
      ]);
      expect(findings[0].remedy).toContain("comes from `.vendor` in `site/x.min.css`");
      expect([places(delta.fixed), gate.passed]).toEqual([["a11y:rendered-contrast site/site.css:2"], false]);
    },
    SLOW,
  );

  it(
    "so that a page which can no longer be judged blocks, and what it had is not called fixed",
    async () => {
      const base = {
        "site/site.css": ".old { color: #999 }",
        "site/a.html": linked('<p class="old">A</p>'),
        "site/gone.html": page(""),
      };
      const { delta, gate } = await compare(base, { "site/site.css": null, "site/gone.html": null }, POLICY);
      expect(gate.reasons).toEqual([
        {
          kind: "lost-evidence",
          message: "`site/a.html` can no longer be judged: it was rendered without `/site.css`",
        },
      ]);
      expect([delta.fixed.length, delta.unverified.length]).toEqual([0, 1]);
    },
    SLOW,
  );
});
