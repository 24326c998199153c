import { describe, expect, it } from "vitest";
import { fnmatcher } from "../../src/packs/records/model/paths.ts";
import { judge, THEME } from "../support/checking.ts";
import { ADR, block, DESIGN, decision, design, doubted, found, judged, LEDGER, PRD, said } from "./support.ts";

const LINK = "adr/2026-03-01-no-dependencies.md";

describe("an imperative line", () => {
  const linesOf = async (body) =>
    (
      await judged({ [DESIGN]: design(body), [ADR]: decision(), "docs/adr/0002-é x.md": "" }, "adr-back-link")
    ).findings.map(({ line }) => line - 4);

  it.each([
    ["1. NEVER retry.", [1]],
    ["- [ ] don’t retry", [1]],
    ["- Rules:\n  * _Always_ sign.", [2]],
    ["Labels are signed.\nNever retry.", [2]],
    ["-\u00a0Never\u00a0retry.", [1]],
    [`Always sign.\nNever retry ([why](${LINK})).`, [1]],
    [`Never retry. <!-- [why](${LINK}) -->`, [1]],
    [`Never retry \`[why](${LINK})\`.`, [1]],
    [`Never retry ([why](docs/${LINK})).`, [1]],
    ["Never retry ([why](prd.md)).", [1]],
    ["<!--\n\nNever mind.\n\n-->", []],
    ["- item\n\n  ~~~\n  Never mind.\n  ~~~", []],
    ["    Never mind.", []],
    ["Do we retry? No.\n\nRequired labels are signed.\n\n`Do` runs it.\n\n### Never retry", []],
    [`Never retry ([why](/docs/${LINK}?plain=1)).`, []],
    [`Never retry (<a href="./${LINK}">why</a>).`, []],
    ["Never retry ([why](adr/0002-e%CC%81%20x.md)).", []],
    [`Never retry ([why](https://example.invalid/o/r/blob/main/docs/${LINK})).`, []],
  ])("%j is reported at %j", async (body, lines) => expect(await linesOf(body)).toEqual(lines));

  it("is offered the record that its dead link means", async () => {
    const files = { [DESIGN]: design("Never retry ([why](adr/2026-03-02-no-dependencies.md))."), [ADR]: decision() };
    expect(said(await judged(files, "adr-back-link"))).toEqual([expect.stringContaining(`link to \`${LINK}\``)]);
  });
});

describe("documents as people save them", () => {
  const text = design("Étiquettes 📦 <!-- x -->\n\n- Always sign.\n\n| Field | Type |\n|---|---|");
  it.each([
    ["a BOM", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["frontmatter", text.replace("# Design\n\n", "---\n---\n")],
  ])("with %s give the clean file's findings", async (_, saved) => {
    const report = await judged({ [DESIGN]: saved, [ADR]: decision() });
    expect(found(report)).toEqual([`!adr-back-link ${DESIGN}:7`, `field-table ${DESIGN}:9`]);
  });

  it("are found in another letter case", async () => {
    const report = await judged({ "docs/PRD.md": "- REQ-SHIP-002\n", [DESIGN]: design() }, "requirement-ids");
    expect(said(report)).toEqual([expect.stringContaining("`REQ-SHIP-001` is not in `docs/PRD.md`")]);
  });

  it.each([
    [DESIGN, "# Design\n\n<<<<<<< ours\nNever.\n", 3, "merge conflict"],
    [DESIGN, `\n${"- ".repeat(5000)}x\n`, 2, "nests"],
    [DESIGN, "[".repeat(6000), 1, "brackets"],
    [DESIGN, "word ".repeat(500_000), 1, "longer than"],
    [DESIGN, `# Design\n\n${"line\n".repeat(5000)}`, 3, "too long"],
    ["scripts/layout.toml", "test = []\nprod_roots = [\n", 3, "not valid TOML"],
    ["scripts/layout.toml", 'test = []\nprod_roots = "src/"\n', 2, "`prod_roots`: expected array"],
    ["scripts/layout.toml", '[[module]]\nmatch = "*"\nfrom = "regex:("\n', 3, "regular expression"],
  ])("%s is unreadable by name (%#)", async (path, content, line, reason) => {
    const report = await judged({ [path]: content });
    expect(report.coverage).toMatchObject([
      { path, state: "unreadable", line, reason: expect.stringContaining(reason) },
    ]);
    expect(report.verdict).toBe("UNJUDGEABLE");
  });
});

describe("a team with a layout of its own", () => {
  const files = {
    "design-check.yml": "records:\n  design: ARCHITECTURE.md\n  decisions: doc/decisions/\n",
    "ARCHITECTURE.md": "# Architecture\n\nNever retry ([why](doc/decisions/0001-no-retries.md)).\n\nAlways sign.\n",
    "doc/decisions/0001-no-retries.md": "# 1. No retries\n",
    "doc/decisions/ADR-002-Use-SQLite.md": "# 2. SQLite\n",
  };

  it("is held to its links, and not to headings, files or statuses that it never had", async () => {
    expect(found(await judged(files))).toEqual(["!adr-back-link ARCHITECTURE.md:5"]);
  });

  it("can demand sections and one style of name", async () => {
    const overrides = `overrides:
  - rules:
      records:adr-back-link: off
      records:required-section: { options: { sections: { design: [Modules] } } }
      records:decision-name: { options: { names: dated } }\n`;
    const report = await judged({ ...files, "design-check.yml": files["design-check.yml"] + overrides });
    expect(report.findings.map(({ remedy }) => remedy)).toEqual([
      "add `## Modules`",
      "rename it to `YYYY-MM-DD-no-retries.md`",
      "rename it to `YYYY-MM-DD-use-sqlite.md`",
    ]);
  });

  it("is told of a path that does not exist, and of a key that does not", async () => {
    const { notes } = await judged({ ...files, "design-check.yml": "records:\n  design: ARCHITECTUR.md\n" });
    expect(notes.at(-1)).toBe(
      "the config names `ARCHITECTUR.md`, which does not exist; did you mean `ARCHITECTURE.md`?",
    );
    await expect(judged({ "design-check.yml": "records:\n  decision: x\n" })).rejects.toThrow(/:2: .*`decisions`/);
  });
});

it("blocks on the layout's conventions only where the project holds them", async () => {
  const files = { [PRD]: `# PRD\n\n### REQ-SHIP-001\n\n${"word ".repeat(18_000)}\n`, [DESIGN]: "| Arg |\n|---|\n" };
  const run = async (more) =>
    found(await judged({ ...files, ...more })).filter((each) => !/section|foundation/.test(each));
  expect(await run({})).toEqual([`word-limit ${PRD}:1`, `field-table ${DESIGN}:1`]);
  expect(await run({ "scripts/layout.toml": "[harness]\n" })).toEqual([
    `!word-limit ${PRD}:1`,
    `!requirement-ids ${PRD}:3`,
    `!field-table ${DESIGN}:1`,
  ]);
});

it("cannot judge a source in a neighbouring repository, and can in this one", async () => {
  const rows = "| A | `../api/a.proto` |\n| B | `../src/b.ts` |\n| C | `../../c.ts` |\n";
  const files = { [DESIGN]: `## Contracts\n\n| Contract | Source |\n|---|---|\n${rows}`, "src/a.ts": "" };
  const report = await judged(files, "contract-source");
  expect([found(report), doubted(report).length]).toEqual([[`!contract-source ${DESIGN}:6`], 2]);
});

it.each([
  ["`src/a`, `src/a:12`, `src/a.ts (print)`, `src.Load`, `src/pkg.Load`, src/a.ts", []],
  ["src/b.ts", ["!"]],
  ["`src/b`", ["!"]],
  ["`net/http`", [""]],
])("takes the source %s as a reader would", async (cell, marks) => {
  const files = {
    [DESIGN]: `## Constants\n\n| Name | Source |\n|---|---|\n| A | ${cell} |\n`,
    "src/a.ts": "",
    "src/pkg/a.go": "",
  };
  expect(found(await judged(files, "contract-source"))).toEqual(
    marks.map((mark) => `${mark}contract-source ${DESIGN}:5`),
  );
});

it("calls out a design that is only derived from the code, until some of it is confirmed", async () => {
  const run = (body) => judged({ [DESIGN]: design(body), [ADR]: decision() }, "foundation-gap");
  const derived = "> Provenance: derived from the source.\n\nOne module holds parcels";
  expect(said(await run(`${derived}.`))).toEqual([expect.stringContaining("nobody has confirmed")]);
  expect(said(await run(`${derived} (confirmed 2026-03-02).`))).toEqual([]);
});

it("lets a comment excuse a finding in a document", async () => {
  const body = "<!-- design-check-ignore records:adr-back-link -- it quotes the law -->\nNever open a parcel.";
  const report = await judged({ [DESIGN]: design(body) }, "adr-back-link");
  expect([found(report), report.exceptions.length]).toEqual([[], 1]);
});

it("lists no rule whose document is absent, and passes nothing that it was not asked to read", async () => {
  const files = { [ADR]: decision(), "src/theme.css": THEME };
  expect(await judged(files)).toMatchObject({ verdict: "PASS", unjudgeable: [] });
  expect((await judge(files, { rules: ["records"], paths: ["src"] })).verdict).toBe("UNJUDGEABLE");
});

it("leaves the records alone in a run that does not select them", async () => {
  const files = { [DESIGN]: design("Never retry."), [LEDGER]: block(), "theme.css": THEME };
  const [without, both] = [await judge(files), await judge(files, { rules: ["recommended", "records"] })];
  expect([without.notes, without.coverage.map(({ state }) => state)]).toEqual([[], ["unrelated", "unrelated", "read"]]);
  expect(both.coverage.map(({ kind }) => kind)).toEqual(["records", "records", "styles"]);
});

it.each([
  ["*.md", "docs/a.md", true],
  ["**/*.md", "a.md", false],
  ["**/*.md", "docs/a.md", true],
  ["src/[a-c]?[!x].go", "src/b1y.go", true],
  ["src/[a-c]?[!x].go", "src/b1x.go", false],
  [`${"*a".repeat(40)}b`, "a".repeat(200), false],
])("matches %s against %s as fnmatch does", (glob, path, matches) => expect(fnmatcher([glob])(path)).toBe(matches));
