import { describe, expect, it } from "vitest";
import { describeRule, explainRule, renderChecklist, renderNeverLine } from "../../src/report/rule-text.ts";
import { renderSarif } from "../../src/report/sarif.ts";
import { allPackRules, detectorOf } from "../support/catalog.ts";
import { compare, fixture, judge, places, REGISTRY } from "../support/checking.ts";

/** What `impeccable detect --list-rules --json` lists in 4.8.0. */
const IMPECCABLE = `side-tab border-accent-on-rounded overused-font flat-type-hierarchy gradient-text ai-color-palette
  cream-palette nested-cards monotonous-spacing bounce-easing pulsing-dot blinking-cursor shape-assembled-illustration
  organic-clip-path buried-raster hard-offset-shadow dark-glow radial-halo radial-spotlight-glow marquee icon-tile-stack
  italic-serif-display hero-eyebrow-chip kicker-above-heading numbered-section-labels em-dash-overuse marketing-buzzword
  aphoristic-cadence oversized-h1 extreme-negative-tracking broken-image script-error content-hidden-at-rest
  edge-flush-cards text-occlusion first-viewport-column-overflow gray-on-color low-contrast line-length cramped-padding
  body-text-viewport-edge tight-leading skipped-heading heading-rhythm justified-text straggler unbalanced-heading
  tiny-text undersized-ui-text all-caps-body wide-tracking text-overflow repeated-container-text
  clipped-overflow-container design-system-font design-system-color design-system-radius design-system-font-size
  gpt-thin-border-wide-shadow repeating-stripes-gradient codex-grid-background theater-slop-phrase`.split(/\s+/);
const TELLS = allPackRules().filter(({ id }) => id.startsWith("slop:"));
const DESCRIBED = TELLS.map((rule) => describeRule(rule, detectorOf(rule), 0));

const found = async (files, ...rules) => places((await judge(files, { rules })).findings);
const page = (head, body) => `<!doctype html>\n<html>\n<head>${head}</head>\n<body>\n${body}\n</body>\n</html>\n`;

describe("the catalog", () => {
  it("has a detector for each of impeccable's 62 ids", () => {
    const detected = DESCRIBED.filter(({ detector }) => detector).map(({ id }) => id);
    expect(IMPECCABLE).toHaveLength(62);
    expect(IMPECCABLE.filter((id) => !detected.includes(`slop:${id}`))).toEqual([]);
  });

  it("gives every entry a remedy, and lets none block at any threshold", () => {
    expect(DESCRIBED.filter(({ tell, blocks }) => !tell?.remedy || blocks)).toEqual([]);
  });

  it("lists what no detector decides as unjudgeable, and puts just that on the checklist", async () => {
    const { unjudgeable } = await judge({ "a.css": "a { color: red }" }, { rules: ["slop"] });
    const listed = [...renderChecklist(DESCRIBED).matchAll(/`(slop:[\w-]+)`/g)].map(([, id]) => id);
    expect(listed).toEqual(expect.arrayContaining(["slop:identical-cards", "slop:hero-metrics"]));
    expect(listed).toEqual(DESCRIBED.filter(({ detector }) => !detector).map(({ id }) => id));
    expect(unjudgeable.map(({ rule }) => rule).sort()).toEqual(listed.toSorted());
  });

  it("names ten tells to a generator, in plain words", () => {
    const ids = `ai-color-palette cream-palette dark-glow gradient-text hero-metrics icon-tile-stack identical-cards
      kicker-above-heading nested-cards pulsing-dot`.split(/\s+/);
    expect(TELLS.flatMap(({ id, tell }) => (tell.never ? id.slice(5) : [])).sort()).toEqual(ids);
    expect(renderNeverLine(DESCRIBED)).toMatch(/^Never by default: ([a-z -]+, ){9}[a-z -]+\.\n$/);
  });

  it("gives SARIF the help that explain prints, with the hand-off", async () => {
    const report = await judge({ "a.css": "p { text-align: justify }" }, { rules: ["slop"] });
    const [{ id, help }] = JSON.parse(renderSarif(report)).runs[0].tool.driver.rules;
    expect(explainRule(DESCRIBED.find((rule) => rule.id === id))).toContain(help.text);
    expect(help.text).toContain("Tier auto-fix, impact polish, confidence high. Hand-off: `/impeccable typeset`.");
  });

  it("blocks a change only where a team raises it", async () => {
    const config = "rules: [slop]\noverrides:\n  - rules: { slop: 4 }\n";
    const report = await compare({ "design-check.yml": config, "a.css": "" }, { "a.html": '<img alt="Map">' }, {});
    expect(report.findings).toMatchObject([{ rule: "slop:broken-image", severity: 4, status: "new", blocking: true }]);
    expect((await compare({ "a.css": "" }, { "a.html": '<img alt="Map">' }, { rules: ["slop"] })).gate.passed).toBe(
      true,
    );
  });
});

describe("what two rules see", () => {
  it("is reported by the a11y or tokens rule alone", async () => {
    const files = {
      "DESIGN.md": fixture("detectors/design-system-color/fail")["DESIGN.md"],
      "a.css": ".a { font-size: 9px }\n.b { color: #aaa;\n background: var(--color-paper) }\n",
    };
    const tells = ["slop:tiny-text", "slop:low-contrast", "slop:design-system-color"];
    expect(await found(files, ...tells)).toEqual([
      "slop:tiny-text a.css:1",
      "slop:design-system-color a.css:2",
      "slop:low-contrast a.css:2",
    ]);
    expect(await found(files, ...tells, "a11y", "tokens:raw-value")).toEqual([
      "a11y:tiny-text a.css:1",
      "a11y:declared-contrast a.css:2",
      "slop:design-system-color a.css:2",
    ]);
  });

  it("is reported by the registry's rule alone", async () => {
    const css = `.a { border-left: 4px solid teal; border-radius: 8px }
      .b { background: linear-gradient(red, gold); background-clip: text }
      .c { transition: scale 1s cubic-bezier(0.3, 1.6, 0.6, 1) }`;
    const all = await found({ ...REGISTRY, "a.css": css }, "slop");
    expect(all).toEqual(
      expect.arrayContaining(["web:edge-stripe a.css:1", "web:gradient-text a.css:2", "web:motion-defaults a.css:3"]),
    );
    expect(all.filter((place) => place.startsWith("slop:"))).toEqual([]);
  });

  it("is no tell where the contract records it", async () => {
    const files = { "a.css": "body { font-family: Inter }" };
    const contract = fixture("contract");
    const [path, text] = Object.entries(contract).find(([, each]) => /^faces:/m.test(each));
    const recorded = { ...contract, [path]: text.replace(/^faces:.*(\n .*)*/m, "faces: [Inter]") };
    expect(await found({ ...contract, ...files }, "slop:overused-font")).toEqual(["slop:overused-font a.css:1"]);
    expect(await found({ ...recorded, ...files }, "slop:overused-font")).toEqual([]);
  });
});

describe("the cascade", () => {
  const GLOW = "box-shadow: 0 0 20px";
  it.each([
    ["a.scss", `$tint: cyan;\n.a { &:hover {\n${GLOW} $tint; } }`],
    ["a.less", `@tint: cyan;\n.a {\n${GLOW} @tint; }`],
    ["A.vue", `<template><p class="a" /></template>\n<style scoped>\n.a { ${GLOW} cyan }</style>`],
    ["A.svelte", `<p>\n<b\nstyle="${GLOW} cyan">{name}</b></p>`],
    ["A.astro", `---\n---\n<p class="shadow-[0_0_20px_cyan]" />`],
    ["a.html.erb", `<%= title %>\n<p\nstyle="${GLOW} cyan">`],
    ["A.tsx", `const A = styled.p\`\n--tint: cyan;\n${GLOW} var(--tint);\``],
    ["B.tsx", `const B = () => <p\nstyle={{\nboxShadow: "0 0 20px cyan" }} />`],
    ["c.ts", `const c = cva("p-2", {\nvariants: { on: {\nyes: "shadow-[0_0_20px_cyan]" } } })`],
    ["a.css", ".a {\n@apply p-2\nshadow-[0_0_20px_cyan]; }"],
  ])("finds a tell at its line in %s", async (path, text) => {
    expect(await found({ [path]: text }, "slop:dark-glow")).toEqual([`slop:dark-glow ${path}:3`]);
  });

  const FAINT = "color: #ccc";
  it.each([
    ["specificity", `#a { ${FAINT} }\np.a { color: #000 }`, 1],
    ["order", `.a { color: #000 }\n.a { ${FAINT} }`, 2],
    ["importance", `p { ${FAINT} !important }\n#a { color: #000 }`, 1],
    ["layers", `p { ${FAINT} }\n@layer base { #a { color: #000 } }`, 1],
    ["a query that a desktop window meets", `.a { color: #000 }\n@media (min-width: 48em) { .a { ${FAINT} } }`, 2],
    ["a query that it does not meet", `.a { ${FAINT} }\n@media (max-width: 600px) { .a { color: #000 } }`, 1],
    ["combinators", `h1 + p { ${FAINT} }\nmain > p.a, p:not(.a) { color: #000 }`, 1],
    ["a variable that an ancestor sets", `:root { --ink: #000 } body { --ink: #ccc }\n.a { color: var(--ink) }`, 2],
  ])("goes by %s", async (_, css, line) => {
    const files = {
      "a.html": page('<link rel="stylesheet" href="a.css">', '<h1></h1><p id="a" class="a">Fares</p>'),
      "a.css": css,
    };
    expect(await found(files, "slop:low-contrast")).toEqual([`slop:low-contrast a.css:${line}`]);
  });

  it("gives a page only the stylesheets that it links, and a component those that the app imports", async () => {
    const files = {
      "a.html": page("", '<p class="a">Fares</p>'),
      "main.tsx":
        'import "./app.css";\nexport const A = () => <div style={{ background: "#fff" }}><p className="b c">Fares</p></div>;',
      "app.css": `.a { ${FAINT} }\n.b { ${FAINT} }`,
    };
    expect(await found(files, "slop:low-contrast")).toEqual(["slop:low-contrast app.css:2"]);
  });

  it("judges a page that leaves out its html and body tags", async () => {
    const files = { "a.html": `<!doctype html>\n<style>body { ${FAINT} }</style>\n<p>Fares</p>` };
    expect(await found(files, "slop:low-contrast")).toEqual(["slop:low-contrast a.html:2"]);
  });

  it("does not guess at the ground under a stylesheet that it could not read, nor take its classes for Tailwind's", async () => {
    const body = '<div class="navbar bg-black"><p style="color: #eee">Fares</p><p style="color: #111">Times</p></div>';
    const link = '<link rel="stylesheet" href="https://cdn.example/bootstrap.css">';
    expect(await found({ "a.html": page(link, body) }, "slop:low-contrast")).toEqual([]);
    expect(await found({ "a.html": page("", body) }, "slop:low-contrast")).toEqual(["slop:low-contrast a.html:5"]);
  });

  it("takes a covering layer for the ground, and not a bar or a faint wash", async () => {
    const under = (layer) =>
      found(
        { "a.html": page("", `<div style="position: fixed; ${layer}"></div><p style="${FAINT}">Fares</p>`) },
        "slop:low-contrast",
      );
    expect(await under("inset: 0; background: #000")).toEqual([]);
    expect(await under("inset: auto 0 0; background: #000")).toHaveLength(1);
    expect(await under("inset: 0; background: #0001")).toHaveLength(1);
  });

  it("judges a placeholder on its field's fill", async () => {
    const style = "<style>input { background: #222; color: #fff }\ninput::placeholder { color: #555 }</style>";
    expect(await found({ "a.html": page(style, '<input placeholder="Quay">') }, "slop:low-contrast")).toEqual([
      "slop:low-contrast a.html:4",
    ]);
  });

  it("does not pair the classes of two branches", async () => {
    const view = (classes) => ({ "A.tsx": `export const A = ({ on }) => <p className={${classes}}>Fares</p>;` });
    expect(await found(view('on ? "text-white" : "bg-gray-50"'), "slop:low-contrast")).toEqual([]);
    expect(await found(view('cn("text-white", on && "bg-gray-50")'), "slop:low-contrast")).toHaveLength(1);
  });

  it("takes a utility's value from the project's theme", async () => {
    const view = { "A.tsx": 'export const A = () => <p className="bg-white text-gray-900">Fares</p>;' };
    const themes = [
      { "a.css": '@import "tailwindcss";\n@theme { --color-gray-900: #ccc; }' },
      { "tailwind.config.js": 'export default { theme: { extend: { colors: { gray: { 900: "#ccc" } } } } };' },
    ];
    expect(await found(view, "slop:low-contrast")).toEqual([]);
    for (const theme of themes)
      expect(await found({ ...view, ...theme }, "slop:low-contrast")).toEqual(["slop:low-contrast A.tsx:1"]);
  });

  it("follows inheritance through deep markup, and past cycles of variables", async () => {
    const style = `<style>body { --a: var(--b); --b: var(--a); box-shadow: var(--a); line-height: 1 }</style>`;
    const body = `${"<div>".repeat(3000)}<p>${"A long line of text. ".repeat(4)}</p>`;
    expect(await found({ "a.html": page(style, body) }, "slop")).toEqual(["slop:tight-leading a.html:3"]);
  });

  it("names a page whose selectors and elements are too many to match", async () => {
    const rules = Array.from({ length: 2500 }, (_, index) => `p[data-n="${index}"] { color: red }`).join("\n");
    const { unjudgeable } = await judge(
      { "a.html": page(`<style>${rules}</style>`, "<p>x</p>".repeat(2500)) },
      { rules: ["slop:nested-cards"] },
    );
    expect(unjudgeable).toMatchObject([{ reason: "doubt", at: { path: "a.html" } }]);
  });
});
