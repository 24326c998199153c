import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../src/model/fixes.ts";
import { resolveVariable } from "../../src/model/pen.ts";
import { introduced } from "../../src/model/report.ts";
import { renderJson } from "../../src/report/json.ts";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { parseSavedReport } from "../../src/report/saved-report.ts";
import { compare, judge, places, read } from "../support/checking.ts";

const BOTH = { rules: ["pen", "scale"] };
const color = (value) => ({ type: "color", value });
const number = (value) => ({ type: "number", value });
const frame = (id, rest = {}) => ({ type: "frame", id, ...rest });
const pen = (children, variables = {}, rest = {}) =>
  JSON.stringify({ version: "2.11", children, variables, ...rest }, null, 2);
const ui = (...args) => ({ "ui.pen": pen(...args) });
const standing = ({ findings }) =>
  findings.map(({ rule, status, blocking }) => `${rule} ${status}${blocking ? " blocks" : ""}`);
const INK = { ink: color("#1c2430") };
const MODES = { themes: { mode: ["light", "dark"] } };
const themed = (light, dark) => color([{ value: light }, { value: dark, theme: { mode: "dark" } }]);

describe("the reader", () => {
  it.each([
    ["version https://git-lfs.github.com/spec/v1\n", "1 it is a Git LFS pointer, not the file itself"],
    ['{\n<<<<<<< ours\n"children": []\n}', "2 it holds an unresolved merge conflict"],
    ['{\n"children": [\n', expect.stringMatching(/^3 it is not valid JSON/)],
    ["PK\u0003\u0004\0\0", expect.stringContaining("binary")],
    ["[1]", "1 it is JSON, but not a Pencil document"],
    ['{"children": [{\n"children": "..."}]}', '2 its "children" is not a list of nodes'],
    [`${'{"children":['.repeat(5000)}${"]}".repeat(5000)}`, "1 it nests more than 200 deep"],
    [pen([], { a: color(Array(300).fill({ value: "#000" })) }), "7 it has more than 256 values for one variable"],
  ])("names why a file is unreadable (%#)", async (text, problem) => {
    expect((await read("ui.pen", text)).problems).toEqual([problem]);
    expect((await judge({ "ui.pen": text })).verdict).toBe("UNJUDGEABLE");
  });

  it("passes an empty file and a version from the future", async () => {
    const future = JSON.stringify({ version: "9.0", fileToken: "x", children: [{ type: "hologram", glow: [1] }] });
    expect((await judge({ "a.pen": "", "B.PEN": future })).verdict).toBe("PASS");
  });

  it("leaves a Pencil file alone when no rule asks for it", async () => {
    const report = await judge({ "ui.pen": "not JSON", "a.css": "a { top: 0 }" }, { rules: ["tokens"] });
    expect(report.verdict).toBe("PASS");
  });

  it("resolves a variable by the last entry that holds, through references and a library's own axis", async () => {
    const scopeOf = async (text, library) => ({
      document: (await read("a.pen", text)).facts.pen,
      imported: () => library,
    });
    const library = await scopeOf(pen([], { bg: themed("#fff", "#000") }, MODES));
    const scope = await scopeOf(
      pen([], { page: color("$sys:bg"), a: color("$b"), b: color("$a") }, { imports: { sys: "l.pen" } }),
      library,
    );
    const outcomes = [
      ["page", {}],
      ["page", { "sys:mode": "dark" }],
      ["a", {}],
      ["sys:x", {}],
    ].map(([name, theme]) => resolveVariable(scope, name, theme));
    expect(outcomes.map(({ state, value }) => value ?? state)).toEqual(["#fff", "#000", "cycle", "undeclared"]);
  });

  it("judges any JSON in any place without failing", async () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("$a", "\\$a", "a", 13, "#000"));
    const keys = "type id name ref theme fill stroke effect padding fontSize lineHeight content width value".split(" ");
    const node = fc.dictionary(fc.constantFrom(...keys), value);
    const file = fc
      .tuple(node, node, node)
      .map(([a, b, c]) => ui([{ ...a, children: [b], descendants: { a: c } }], { a: c, "radius-b": b }));
    const property = fc.asyncProperty(file, file, async (base, head) => {
      const report = await compare({ ...base, "a.css": ":root { --a: #fff }" }, head, BOTH);
      expect(parseSavedReport(renderJson(report), "report").findings).toHaveLength(report.findings.length);
    });
    await fc.assert(property, { seed: 6, numRuns: 150 });
  });
});

describe("references", () => {
  it("names the frame, the node and its id, and carries the restoring edit", async () => {
    const text = pen(
      [frame("home", { name: "Home", children: [frame("c1", { name: "Card", stroke: { fill: "\\$ink" } })] })],
      INK,
    );
    const [finding] = (await judge({ "ui.pen": text })).findings;
    expect(finding.violation).toBe("`Card` (`c1`) in `Home` sets `stroke.fill` to `\\$ink`, and should have `$ink`");
    expect(finding.remedy).toContain("replace_all_matching_properties");
    expect(applyEdits(text, [finding.fix]).text).toBe(text.replace("\\\\$", "$"));
  });

  it("mends every item of a list in one edit", async () => {
    const file = (padding, cornerRadius) =>
      JSON.stringify({
        children: [frame("a", { padding, cornerRadius })],
        variables: { gap: number(8), r: number(4) },
      });
    const text = file([8, 0, 8, 0], ["\\$r", 0, "\\$r", "$r"]);
    const fixes = (await judge({ "ui.pen": text })).findings.map(({ fix }) => fix);
    expect(applyEdits(text, fixes).text).toBe(file(["$gap", 0, "$gap", 0], ["$r", 0, "$r", "$r"]));
  });

  it("says when the restored name is not declared either, and suggests the nearest name", async () => {
    const { findings } = await judge(ui([frame("a", { fill: "\\$gone" }), frame("b", { fill: "$--ink" })], INK));
    expect(findings.map(({ violation, remedy }) => `${violation}; ${remedy}`)).toEqual([
      expect.stringContaining("`$gone`, which is not declared either"),
      expect.stringContaining("did you mean `$ink`?"),
    ]);
  });

  it("reports the users of a variable that a library loses, though the library is not judged", async () => {
    const base = {
      "design/ui.pen": pen([frame("a", { fill: "$sys:ink" })], {}, { imports: { sys: "../vendor/my%20kit.lib.pen" } }),
      "vendor/my kit.lib.pen": pen([], INK),
    };
    expect(standing(await compare(base, { "vendor/my kit.lib.pen": pen([]) }))).toEqual([
      "pen:undeclared-reference new blocks",
    ]);
    const lost = await compare(base, { "vendor/my kit.lib.pen": null });
    expect([lost.findings, lost.delta.becameUnjudgeable.map(({ rule }) => rule)]).toEqual([
      [],
      ["pen:undeclared-reference"],
    ]);
  });
});

describe("one finding for a property", () => {
  const GAP = { "gap-odd": number(13) };

  it("does not call new what restoring a reference uncovers", async () => {
    const report = await compare(ui([frame("a", { fill: "\\$gone" })]), ui([frame("a", { fill: "$gone" })]));
    expect(standing(report)).toEqual(["pen:undeclared-reference existing"]);
    expect(report.delta.fixed.map(({ rule }) => rule)).toEqual(["pen:corrupted-reference"]);
    expect(report.delta.base.findingsByRule).toEqual({ "pen:corrupted-reference": 1 });
  });

  it("does not call new what adding or removing a variable uncovers", async () => {
    const [without, withIt] = [ui([frame("a", { gap: 13 })]), ui([frame("a", { gap: 13 })], GAP)];
    expect(standing(await compare(withIt, without, BOTH))).toEqual(["scale:off-scale existing"]);
    expect(standing(await compare(without, withIt, BOTH))).toEqual([
      "pen:raw-value existing",
      "scale:off-scale new blocks",
    ]);
  });

  it("lets a raw value block for the off-scale value that it hides", async () => {
    const report = await compare(ui([], GAP), ui([frame("a", { gap: 13 })], GAP), BOTH);
    expect(standing(report)).toEqual(["pen:raw-value new blocks", "scale:off-scale existing"]);
  });

  it("never hides a new finding behind an old one", async () => {
    const padded = (side) => ui([frame("a", { padding: [16, side] })], { "space-4": number(16) });
    const report = await compare(padded(12), padded(13), BOTH);
    expect(standing(report)).toEqual(["scale:off-scale new blocks"]);
    expect(report.findings[0].remedy).toBe("snap to `[16, 12]`");
  });

  it("finds nothing new, and no edit, in a file that the editor saved", async () => {
    const text = { type: "text", name: "Title", fontSize: 13, fill: "\\$ink" };
    const byHand = [
      frame("a", {
        stroke: { fill: "#1C2430FF", thickness: 3, align: "inside" },
        padding: [13, 13, 13, 13],
        opacity: 1,
        children: [text],
      }),
      frame("b", { fill: { type: "color", color: "#1c2430" } }),
    ];
    const saved = [
      frame("b", { fill: "#1c2430" }),
      frame("a", {
        children: [{ id: "t", ...text }],
        padding: 13,
        strokeWidth: 3,
        strokeAlignment: "inner",
        stroke: "#1c2430",
      }),
    ];
    const report = await compare(
      { "ui.pen": JSON.stringify({ variables: INK, children: byHand }) },
      ui(saved, INK),
      BOTH,
    );
    expect([report.findings.length, introduced(report), report.delta.fixed]).toEqual([6, [], []]);
    expect(renderMarkdown(report)).toContain("saved again, with no change to the design");
  });

  it("calls a repeated structure worse only when it gains a copy", async () => {
    const header = { type: "frame", name: "Header", children: [{ type: "text" }, { type: "icon" }] };
    const screens = (ids) => ui([...ids].map((id) => frame(id, { children: [{ ...header, id: `${id}h` }] })));
    expect(standing(await compare(screens("abcd"), screens("dcb")))).toEqual(["pen:reuse-candidate existing"]);
    expect(standing(await compare(screens("abc"), screens("abcd")))).toEqual(["pen:reuse-candidate worsened"]);
  });
});

describe("design against code", () => {
  const design = (value, rest) => ui([], { "color-accent": typeof value === "string" ? color(value) : value }, rest);
  const sheet = (value, rest = "") => ({ "a.css": `:root {\n  --color-accent: ${value};\n}\n${rest}` });
  const drift = (report) => report.findings.filter(({ rule }) => rule === "pen:token-drift");

  it("lists variables as a token source, and asks no code to write one", async () => {
    const report = await judge({ ...design("#0b5fd0"), "a.scss": "a { color: #0b5fd0; fill: var(--color-accent) }" });
    expect(report.tokenSources).toEqual([{ path: "ui.pen", format: "Pencil variables", tokens: 1, external: false }]);
    expect(report.findings.map(({ rule }) => rule)).toEqual(["tokens:undefined-variable"]);
  });

  it("stands where the change moved one side, with both places", async () => {
    const base = { ...design("#0b5fd0"), ...sheet("#0b5fd0") };
    const [inCode] = drift(await compare(base, sheet("#1d4ed8")));
    expect(inCode).toMatchObject({ path: "a.css", line: 2, status: "new", remedy: "set `$color-accent` to `#1d4ed8`" });
    expect(inCode.violation).toBe(
      "`$color-accent` is `#0b5fd0` at `ui.pen:7`, and `--color-accent` is `#1d4ed8` at `a.css:2`; this change moves only the code",
    );
    expect(places(drift(await compare(base, design("#1d4ed8"))))).toEqual(["pen:token-drift ui.pen:7"]);
    expect(drift(await compare(base, { ...design("#1d4ed8"), ...sheet("#1d4ed8") }))).toEqual([]);
  });

  it("leaves an old drift alone until one side moves again", async () => {
    const base = { ...design("#0b5fd0"), ...sheet("#111") };
    expect(drift(await compare(base, sheet("#111111"))).map(({ status }) => status)).toEqual(["existing"]);
    expect(drift(await compare(base, sheet("#222"))).map(({ status }) => status)).toEqual(["worsened"]);
  });

  it("reports values that cannot be compared only when one moves alone", async () => {
    const sized = (size) => ({
      ...ui([], { "text-xl": number(size) }),
      "a.css": ":root { --text-xl: clamp(1rem, 2vw, 2rem) }",
    });
    expect(drift(await judge(sized(20)))).toEqual([]);
    expect(drift(await compare(sized(20), sized(24)))).toMatchObject([{ verdict: "NEEDS_REVIEW", status: "new" }]);
  });

  it("pairs themes by name, and takes any value where only one side has themes", async () => {
    const swapped = await judge({
      ...design(themed("#fff", "#000"), MODES),
      ...sheet("#000", ".dark { --color-accent: #fff }"),
    });
    expect(drift(swapped)).toHaveLength(2);
    expect(drift(await judge({ ...design(themed("#fff", "#000"), MODES), ...sheet("#000") }))).toEqual([]);
    expect(drift(await judge({ ...design("#000"), ...sheet("#fff", ".dark { --color-accent: #000 }") }))).toEqual([]);
  });

  it("finds the token in a package below, under Tailwind's namespace or in a token document", async () => {
    const report = await judge({
      ...ui([], { accent: color("#0b5fd0"), spaceSm: number(8) }),
      "web/package.json": "{}",
      "web/a.css": "@theme { --color-accent: #1d4ed8 }",
      "web/a.tokens.json": '{ "space": { "sm": { "$type": "dimension", "$value": "0.75rem" } } }',
    });
    expect(drift(report).map(({ remedy }) => remedy)).toEqual([
      "set `--color-accent` to `#0b5fd0`, or set `$accent` to `#1d4ed8`",
      "set `space.sm` to `8px`, or set `$spaceSm` to `12`",
    ]);
  });
});

describe("the comment", () => {
  it("tells what a change did to a design, also from a saved report", async () => {
    const checkout = (gap, ...more) =>
      frame("c", { name: "Checkout", children: [frame("t", { name: "Totals", gap }), ...more] });
    const base = {
      ...ui([checkout(12), frame("o", { name: "Old" })], { accent: color("#0b5fd0") }),
      "a.scss": "a { top: 0 }",
    };
    const head = ui([checkout(16, frame("k", { name: "Coupon" })), frame("n", { name: "@all <b>" })], {
      accent: color("#1d4ed8"),
    });
    const report = await compare(base, head, BOTH);
    const comment = renderMarkdown(report);
    expect(comment).toContain(
      [
        "- Adds the frame `@all <b>`",
        "- Removes the frame `Old`",
        "- Changes the frame `Checkout`: gains `Coupon`; `gap` of `Totals` goes from `12` to `16`",
        "- Changes the variable `accent`: from `#0b5fd0` to `#1d4ed8`",
      ].join("\n"),
    );
    expect(comment).toContain("1 design file and 1 code file, styled with Sass");
    expect(renderMarkdown(parseSavedReport(renderJson(report), "report"))).toBe(comment);
  });

  it("tells of a file that comes or goes, and of an override", async () => {
    const instance = (content) => pen([{ type: "ref", id: "i", ref: "b", descendants: { label: { content } } }]);
    const base = { "a.pen": instance("Pay"), "gone.pen": pen([frame("x")], INK, MODES) };
    const { delta } = await compare(base, { "a.pen": instance("Buy"), "gone.pen": null, "new.pen": "" });
    expect(
      delta.designs.map(({ path, change, edits }) => [
        path,
        change,
        edits.map(({ kind, detail }) => `${kind} ${detail}`),
      ]),
    ).toEqual([
      ["a.pen", "edited", ["node `content` of `i` goes from `Pay` to `Buy`"]],
      ["new.pen", "added", []],
      ["gone.pen", "removed", ["frame ", "variable `#1c2430`", "theme `light` and `dark`"]],
    ]);
  });

  it("leads with corruption, and keeps a hundred cases of it to one screen", async () => {
    const nodes = Array.from({ length: 100 }, (_, index) =>
      frame(`n${index}`, { fill: `\\$c${index}`, stroke: "#1c2430" }),
    );
    const comment = renderMarkdown(
      await compare(ui([], INK), { ...ui(nodes, INK), "a.css": "a { color: var(--gone) }" }),
    );
    expect(comment.split("\n")[2]).toMatch(/100 places.*Release blocker/);
    const open = comment
      .replace(/<\/summary>[\s\S]*?<\/details>/g, "")
      .split("\n")
      .filter((line) => line !== "");
    expect(open.length).toBeLessThanOrEqual(32);
    expect(comment).toContain("RELEASE BLOCKER: 100 corrupted references, 0 undeclared references, 100 raw values");
  });
});

it.each([
  ["$sys:nope", "declare `nope` in `kit.pen`"],
  ["$other:nope", "import a library as `other`"],
])("says where %s is to be declared", async (fill, remedy) => {
  const files = { "kit.pen": pen([], {}), "ui.pen": pen([frame("a", { fill })], {}, { imports: { sys: "kit.pen" } }) };
  const { findings } = await judge(files, { rules: ["pen:undeclared-reference"] });
  expect(findings.map((finding) => finding.remedy)).toEqual([`${remedy}, or write a variable that exists`]);
});
