import { describe, expect, it } from "vitest";
import { describeTells } from "../../src/packs/slop/section.ts";
import { renderJson } from "../../src/report/json.ts";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { parseSavedReport } from "../../src/report/saved-report.ts";
import { compare, judge, places } from "../support/checking.ts";
import { folderWith } from "../support/command-line.ts";

const STRIPE = ".note { border-left: 4px solid #7c3aed; border-radius: 8px; }";
const BOUNCE = ".pop { transition: scale 200ms cubic-bezier(.3, 1.6, .6, 1); }";
const PLAIN = ".a { top: 0; }";
const TELLS = { rules: ["slop:side-tab", "slop:bounce-easing", "slop:overused-font"] };
const CONFIG = ".impeccable/config.json";

const found = (antipattern, file, line, rest = {}) => ({
  antipattern,
  name: "Name",
  file,
  line,
  snippet: "seen",
  ...rest,
});
const config = (detector) => JSON.stringify({ detector });
const tellsIn = ({ findings }) => places(findings.filter(({ rule }) => rule.startsWith("slop:")));

/** A policy that names a file with this content under one of the two flags. */
function naming(flag, content, rules = []) {
  const root = folderWith({ "saved.json": typeof content === "string" ? content : JSON.stringify(content) });
  return { rules, interop: { [flag]: "saved.json", root, cwd: root } };
}

describe("saved findings", () => {
  it("join ours without duplicates, keep unknown ids, and never block", async () => {
    const files = {
      "web/a.css": `${STRIPE}\n${"\n".repeat(10)}${PLAIN}\n`,
      "web/index.html": '<link rel="stylesheet" href="a.css?v=2">\n',
      "web/a.test.tsx": "",
    };
    const saved = [
      found("side-tab", "/ci/work/web/a.css", 1),
      found("side-tab", "C:\\work\\web\\index.html", 0),
      found("side-tab", "web/a.css", 12),
      found("side-tab", "web/a.css", 12),
      found("side-tab", "web/a.test.tsx", 1),
      found("Brand_New", "file:///ci/my%20work/web/index.html", 0, { snippet: "`<b>`\n@all" }),
      found("line-length", "https://example.test/web/a.css", 0),
    ];
    const report = await judge(files, naming("impeccable", saved));
    expect(tellsIn(report)).toEqual([
      "slop:line-length null:0",
      "slop:side-tab web/a.css:1",
      "slop:side-tab web/a.css:12",
      "slop:brand-new web/index.html:1",
    ]);
    expect(report.findings.map(({ violation }) => violation.startsWith("impeccable"))).toEqual([
      true,
      false,
      true,
      true,
    ]);
    expect(report.findings[3].violation).toBe("impeccable reports `Name`: `'<b>' @all`");
    expect(report.findings.some(({ blocking }) => blocking)).toBe(false);
  });

  it("are ours when they stand at the selector of our rule, or name a face that we name in that file", async () => {
    const text = `.note {${"\n".repeat(8)}${STRIPE.slice(7)}\nh1 { font-family: Inter; }${"\n".repeat(9)}${PLAIN}`;
    const saved = [
      found("side-tab", "a.css", 1),
      found("overused-font", "a.css", 19, { snippet: "Google Fonts: inter" }),
    ];
    expect(tellsIn(await judge({ "a.css": text }, naming("impeccable", saved)))).toEqual([
      "slop:side-tab a.css:9",
      "slop:overused-font a.css:10",
    ]);
  });

  it("are not repeated when another pack says the same", async () => {
    const files = { "a.css": "p { color: #aaa; background: #fff; font-size: 14px; }\n" };
    const { findings } = await judge(files, naming("impeccable", [found("low-contrast", "a.css", 1)], ["a11y"]));
    expect(places(findings)).toEqual(["a11y:declared-contrast a.css:1"]);
  });

  it("do not name a face that DESIGN.md records", async () => {
    const files = {
      "DESIGN.md": "---\ntypography:\n  body:\n    fontFamily: Open Sans\n---\n",
      "a.html": "<p>Hello</p>",
      "b.html": "<p>Hello</p>",
    };
    const saved = [
      found("overused-font", "a.html", 0, { snippet: "Primary font: open sans" }),
      found("overused-font", "b.html", 0, { snippet: "Primary font: roboto" }),
    ];
    expect(tellsIn(await judge(files, naming("impeccable", saved)))).toEqual(["slop:overused-font b.html:1"]);
  });

  it("are new in a change only on an added line or in an added file", async () => {
    const saved = [
      found("novel", "a.css", 1, { snippet: "x" }),
      found("novel", "a.css", 2),
      found("novel", "a.css", 0),
      found("novel", "b.css", 0),
    ];
    const report = await compare(
      { "a.css": `${PLAIN}\n` },
      { "a.css": `.b { left: 0; }\n${PLAIN}\n`, "b.css": ".c { top: 1px }" },
      naming("impeccable", saved),
    );
    expect(
      report.findings.map(({ path, line, endColumn, status }) => `${path}:${line}:${endColumn} ${status}`).sort(),
    ).toEqual(["a.css:1:1 existing", "a.css:1:16 new", "a.css:2:15 existing", "b.css:1:1 new"]);
    expect([report.gate.passed, report.delta.fixed]).toEqual([true, []]);
  });

  it("obey an override of ours", async () => {
    const files = {
      "a.css": PLAIN,
      "old/a.css": PLAIN,
      "design-check.yml": "overrides:\n  - { files: old/, rules: { slop: off } }",
    };
    const saved = [found("novel", "a.css", 1), found("novel", "old/a.css", 1)];
    expect(tellsIn(await judge(files, naming("impeccable", saved)))).toEqual(["slop:novel a.css:1"]);
  });

  it.each([
    ["", /`saved.json:1` is not the output of .*: it is empty/],
    ['{"findings": []}', /expected array/],
    [
      '[\n{"antipattern": "a", "file": "a.css"},\n{"antipattern": "a", "file": 3}]',
      /`saved.json:3` .*`1.file`: expected string/,
    ],
    ["[\n{]", /`saved.json:2` .*not valid JSON/],
  ])("%j fails the run with its line and cause", async (text, message) => {
    await expect(judge({ "a.css": PLAIN }, naming("impeccable", text))).rejects.toThrow(message);
  });
});

describe("impeccable's config", () => {
  const files = {
    "a.css": `${STRIPE}\nh1 { font-family: "Space Grotesk"; }\n`,
    "web/b.css": `${BOUNCE}\nh2 { font-family: Inter; }\n`,
  };
  const all = [
    "slop:side-tab a.css:1",
    "slop:overused-font a.css:2",
    "slop:bounce-easing web/b.css:1",
    "slop:overused-font web/b.css:2",
  ];
  it.each([
    [{ [CONFIG]: config({ ignoreRules: ["Side-Tab"] }) }, [0]],
    [{ [CONFIG]: JSON.stringify({ hook: { ignoreFiles: ["b.{css,less}"] } }) }, [2, 3]],
    [
      {
        [CONFIG]: config({ ignoreRules: ["side-tab"] }),
        ".impeccable/config.local.json": config({ ignoreFiles: ["web/**"] }),
      },
      [0, 2, 3],
    ],
    [{ [`web/${CONFIG}`]: config({ ignoreRules: ["overused-font"] }) }, [3]],
    [{ [CONFIG]: config({ ignoreValues: [{ rule: "overused-font", value: "'space+grotesk'" }] }) }, [1]],
    [{ [CONFIG]: config({ ignoreValues: [{ rule: "overused-font", value: "Inter", file: "a.css" }] }) }, []],
    [{ [CONFIG]: config({ ignoreValues: [{ rule: "bounce-easing", value: "cubic-bezier(0.3,1.6,0.6,1)" }] }) }, [2]],
    [{ [CONFIG]: config({ ignoreValues: [{ rule: "side-tab", value: "*" }] }) }, []],
    [{ [CONFIG]: config({ ignoreValues: [{ rule: "side-tab", value: "*", files: ["*.css"] }] }) }, [0]],
  ])("%j hides %j", async (more, hidden) => {
    expect(tellsIn(await judge({ ...files, ...more }, TELLS))).toEqual(
      all.filter((_, index) => !hidden.includes(index)),
    );
  });

  it("compares colours by value, and can turn the design-system rules off", async () => {
    const own = {
      "DESIGN.md": '---\ncolors:\n  primary: "#000"\n---\n',
      "a.css": "a { color: #f00; }\nb { color: #0f0; }\n",
    };
    const under = (keys) => judge({ ...own, [CONFIG]: config(keys) }, { rules: ["slop:design-system-color"] });
    expect(tellsIn(await under({ ignoreValues: [{ rule: "design-system-color", value: "rgb(255, 0, 0)" }] }))).toEqual([
      "slop:design-system-color a.css:2",
    ]);
    expect(tellsIn(await under({ designSystem: { enabled: false } }))).toEqual([]);
  });

  it("and its comments reach no other pack, and leave its digest alone", async () => {
    const typo = { "a.css": "/* impeccable-disable */\na { color: var(--gone); }\n" };
    const ignoring = { ...typo, [CONFIG]: config({ ignoreFiles: ["**"], ignoreRules: ["undefined-variable"] }) };
    expect(places((await judge(ignoring, { rules: ["tokens", "slop"] })).findings)).toEqual([
      "tokens:undefined-variable a.css:2",
    ]);
    expect((await judge(ignoring)).policyDigest).toBe((await judge(typo)).policyDigest);
  });

  it("is policy: a change cannot excuse itself with it", async () => {
    const { findings, delta } = await compare(
      { "a.css": PLAIN },
      { "b.css": STRIPE, [CONFIG]: config({ ignoreRules: ["side-tab"] }) },
      TELLS,
    );
    expect(findings).toMatchObject([{ rule: "slop:side-tab", status: "new" }]);
    expect(delta.policy).toMatchObject({ files: [CONFIG], applied: "base", hidden: [{ rule: "slop:side-tab" }] });
  });

  it("is passed over with a note when it is not valid", async () => {
    const report = await judge({ "a.css": STRIPE, [CONFIG]: '{\n"detector": {"ignoreRules": "side-tab"}}' }, TELLS);
    expect([tellsIn(report), report.notes]).toEqual([
      ["slop:side-tab a.css:1"],
      [expect.stringMatching(/config.json:2` is not an impeccable config/)],
    ]);
  });
});

describe("inline ignores", () => {
  it.each([
    [`${STRIPE}\n${BOUNCE}\n/* impeccable-disable */`, []],
    [`${STRIPE}\n${BOUNCE}\n/* IMPECCABLE-DISABLE dark-glow, side-tab: a callout, bounce-easing */`, [2]],
    [`${STRIPE} /* impeccable-disable-line * */\n${BOUNCE}`, [2]],
    [`// impeccable-disable-next-line side-tab bounce-easing -- meant\n${STRIPE}\n${BOUNCE}`, [3]],
    [`${STRIPE} /* impeccable-disable-line side-tabs*/\n/* impeccable-disabled */`, [1]],
  ])("%j leaves lines %j", async (text, lines) => {
    expect((await judge({ "a.scss": text }, TELLS)).findings.map(({ line }) => line)).toEqual(lines);
  });

  it("the attribute covers an element and what is within it", async () => {
    const box = '<div style="border-left: 4px solid #7c3aed; border-radius: 8px">A note to the reader</div>';
    const page = [
      `<main data-impeccable-ignore="side-tab"><section>${box}</section></main>`,
      box,
      `<main data-impeccable-ignore="dark-glow">${box}</main>`,
      `<main data-impeccable-ignore>${box}</main>`,
    ];
    expect((await judge({ "page.dom.html": page.join("\n") }, TELLS)).findings.map(({ line }) => line)).toEqual([2, 3]);
  });

  it("a finding with no line obeys only the whole-file form", async () => {
    const files = {
      "a.html": "<!-- impeccable-disable-line novel -->",
      "b.html": "\n<!-- impeccable-disable novel-->",
    };
    const report = await judge(files, naming("impeccable", [found("novel", "a.html", 0), found("novel", "b.html", 0)]));
    expect(tellsIn(report)).toEqual(["slop:novel a.html:1"]);
  });

  it("one that a change adds is shown with its reason, and is no fix", async () => {
    const { delta } = await compare(
      { "a.css": STRIPE },
      { "a.css": `${STRIPE} /* impeccable-disable-line side-tab -- a status */` },
      TELLS,
    );
    expect(delta).toMatchObject({ fixed: [], addedExceptions: [{ rule: "slop:side-tab", reason: "a status" }] });
  });
});

describe("the baseline by rule", () => {
  const files = { "a.css": `${STRIPE}\n${STRIPE.replace("note", "tip")}\n` };

  it("reports carry the tells by id, and say when the pack did not run", async () => {
    const summaryOf = async (policy) => JSON.parse(renderJson(await judge(files, policy))).detector;
    expect(await summaryOf(TELLS)).toEqual({
      mode: "source",
      engine: expect.stringMatching(/^\d+\.\d+\.\d+$/),
      total: 2,
      byRule: { "side-tab": 2 },
    });
    expect(await summaryOf({ rules: ["recommended"] })).toMatchObject({ mode: "none", total: 0 });
  });

  it.each([
    [{ schemaVersion: 2, designScore: "B" }, /^no detector baseline \(first scan\); total 2$/],
    [{ detector: { mode: "none" } }, /first scan/],
    [
      { detector: { mode: "dom", engine: "0.1.3", total: 0, byRule: {} } },
      /^detector modes differ \(dom vs source\), no delta$/,
    ],
    [
      {
        detector: {
          mode: "Source",
          engine: "sha256:0123456789ab",
          byRule: { marquee: "3", "side-tab": 0 },
          targetSet: "ab",
        },
      },
      /^appeared: `side-tab` \(2\); disappeared: `marquee` \(3\); total 3 → 2; engine changed `sha256:0123456789ab` → `[\d.]+`, so the rule set may differ; the baseline may have covered other/,
    ],
  ])("against %j", async (baseline, line) => {
    expect(describeTells(await judge(files, naming("detectorBaseline", baseline)))).toMatch(line);
  });

  it("a report of ours is a baseline, and a count alone is no appearance", async () => {
    const earlier = renderJson(await judge({ "a.css": STRIPE }, { rules: ["slop"] }));
    expect(describeTells(await judge(files, naming("detectorBaseline", earlier)))).toBe(
      "no id appeared or disappeared; total 1 → 2",
    );
  });

  it("the comment names the ids against the base, also when it is posted from a saved report", async () => {
    const report = await compare(files, { "a.css": BOUNCE }, TELLS);
    const line = "**Tells since the base:** appeared: `bounce-easing` (1); disappeared: `side-tab` (2); total 2 → 1.";
    expect(renderMarkdown(report)).toContain(line);
    expect(renderMarkdown(parseSavedReport(renderJson(report), "report.json"))).toContain(line);
    expect(renderMarkdown(await compare(files, { "b.css": PLAIN }, TELLS))).not.toContain("Tells since");
  });
});
