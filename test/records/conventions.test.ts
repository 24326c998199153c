import { describe, expect, it } from "vitest";
import { changed, doubted, found, judged, PRD, said } from "./support.ts";

const nygard = (status = "Accepted") => `# 1. Keep notes\n\nDate: 2026-02-03\n\n## Status\n\n${status}\n\n## Context\n`;
const listed = (status = "accepted") => `# Keep notes\n\n- Status: ${status}\n- Deciders: [Quay](../quay.md)\n`;
const madr = (status = "accepted") => `---\nstatus: ${status}\n---\n\n# Keep notes\n`;
const DEAD = nygard("Superseded by [9. Gone](0009-gone.md)");
const LOG = Object.fromEntries(["0001-notes", "0002-tickets"].map((name) => [`docs/adr/${name}.md`, nygard()]));
const THIRD = "docs/adr/0003-piers.md";

describe("the folder of decision records", () => {
  it.each([
    ["doc/adr", {}],
    ["docs/decisions", {}],
    ["adrs", {}],
    ["docs/architecture/decisions", {}],
    ["packages/quay/docs/adr", {}],
    ["notes/why", { ".adr-dir": "notes/why\r\n" }],
    ["quay/why", { "quay/.adr-dir": "why/" }],
    ["quay/why", { ".log4brains.yml": "project:\n  adrFolder: ./log\n  packages:\n    - adrFolder: ./quay/why\n" }],
    ["why", { "design-check.yml": "records:\n  decisions: [log, why]\n" }],
  ])("is found at %s, given %j", async (folder, config) => {
    const report = await judged({ ...config, [`${folder}/0001-notes.md`]: DEAD });
    expect(found(report)).toEqual([`!decision-status ${folder}/0001-notes.md:7`]);
  });

  it.each(["content/decisions", "test/fixtures/docs/adr", "integration-tests/adr", "node_modules/x/doc/adr"])(
    "is not %s",
    async (folder) => expect(found(await judged({ ...LOG, [`${folder}/0001-notes.md`]: DEAD }))).toEqual([]),
  );

  it("is only the one that the config names", async () => {
    const files = { ...LOG, "doc/adr/0001-notes.md": DEAD, "design-check.yml": "records:\n  decisions: docs/adr\n" };
    expect(found(await judged(files))).toEqual([]);
  });

  it("brings no old fault into the change that names it", async () => {
    expect(found(await changed({ "why/0001-notes.md": DEAD }, { ".adr-dir": "why\n" }))).toEqual([]);
  });

  it("is said to be guessed when Log4brains' config cannot be read", async () => {
    const { notes } = await judged({ ...LOG, ".log4brains.yml": "project:\n  adrFolder: 4\n" });
    expect(notes.at(-1)).toMatch(/^only the usual folders .* \.log4brains\.yml:2: /);
  });

  it("is where the design document's links lead", async () => {
    const design = "# Design\n\nNever retry ([why](../doc/adr/0001-notes.md)).\n\nAlways sign.\n";
    const report = await judged(
      { "docs/system-design.md": design, "doc/adr/0001-notes.md": nygard() },
      "adr-back-link",
    );
    expect(said(report)).toEqual([expect.stringMatching(/^5 .*\(\.\.\/doc\/adr\/NAME\.md\)/)]);
  });
});

describe("a status", () => {
  it.each([
    nygard("Superceded by [2. Tickets](0002-tickets.md)"),
    nygard("Accepted\n\nAmended by [2. Tickets](0002-tickets.md)"),
    nygard("~~Accepted~~ Superseded by [2](../0002-tickets/)"),
    nygard("2026-02-03: \u2705 Accepted"),
    nygard("Partially superseded by ADR 2"),
    nygard("Superseded\n\nSuperseded by: the [second](0002-tickets.md)"),
    listed("draft"),
    listed("superseded by [tickets](0002-tickets.md)"),
    madr('"superseded by ADR-0002" # since March'),
    "# Piers\n\n**Date:** 2026-02-03 | **Status:** Accepted | **Owner:** [Quay](gone.md)\n",
    "# Piers\n\nDate: 2026-02-03, Status: `accepted`\n",
    "# Piers\n\n> **Status**: Proposed\n\n## Design\n\n### Status\n\nOne of three codes.\n",
    "# Piers\n\n**Status** \u2013 Accepted\n",
  ])("is read from %j", async (text) => {
    expect(found(await judged({ ...LOG, [THIRD]: text }))).toEqual([]);
  });

  it.each([
    [nygard("Acepted"), `!decision-status ${THIRD}:7`],
    [nygard("Pending"), `decision-status ${THIRD}:7`],
    [nygard("Superceded by [9. Gone](0009-gone.md)"), `!decision-status ${THIRD}:7`],
    [madr('"superseded by [ADR-9](0009-gone.md)"'), `!decision-status ${THIRD}:2`],
    ["# Piers\n\nThe reply has a status: 404.\n", `!decision-status ${THIRD}:1`],
  ])("is at fault in %j", async (text, expected) => {
    expect(found(await judged({ ...LOG, [THIRD]: text }))).toEqual([expected]);
  });

  it("is the team's own once two records have it, unless the team lists its statuses", async () => {
    const files = { ...LOG, [THIRD]: nygard("Pending"), "docs/adr/0004-fares.md": nygard("Pending") };
    const config = "overrides:\n  - rules:\n      records:decision-status: { options: { statuses: [Accepted] } }\n";
    expect(found(await judged(files))).toEqual([]);
    expect(found(await judged({ ...files, "design-check.yml": config }))).toEqual([
      `!decision-status ${THIRD}:7`,
      "!decision-status docs/adr/0004-fares.md:7",
    ]);
  });

  it.each([listed(), madr()])("is optional beside %j", async (text) => {
    const files = { "docs/adr/0001-a.md": text, "docs/adr/0002-b.md": text, [THIRD]: "# Piers\n" };
    expect(found(await judged(files))).toEqual([]);
  });
});

describe("a name", () => {
  it.each([
    ["20260112-tickets.md", "20260112-snacks.md"],
    ["20260112093000-tickets.md", "2026-1-5_Snacks.md"],
    ["ADR-007.md", "adr008-snacks.md"],
    ["API-7-tickets.md", "WEB-7-snacks.md"],
    ["0007-tickets.md", "0007a-snacks.md"],
    ["0007-tickets.md", "0007-tickets.fr.md"],
    ["0007-tickets/README.md", "0008-snacks/index.md"],
  ])("may be %s beside %s", async (...names) => {
    const files = Object.fromEntries(names.map((name) => [`docs/adr/${name}`, listed()]));
    expect(found(await judged({ ...LOG, ...files }))).toEqual([]);
  });

  it("is asked for in the style of its neighbours", async () => {
    const names = ["20260112-tickets.md", "20260113-snacks.md", "piers.md"];
    const report = await judged(Object.fromEntries(names.map((name) => [`docs/adr/${name}`, listed()])));
    expect(report.findings.map(({ remedy }) => remedy)).toEqual(["rename it to `YYYYMMDD-piers.md`"]);
  });

  it("is not asked for where the team numbers none", async () => {
    expect(found(await judged({ "docs/adr/tickets.md": listed(), "docs/adr/piers.md": listed() }))).toEqual([]);
  });
});

it.each([
  ["AGENTS.md", "# For assistants\n\n## Status\n\nAccepted or Rejected.\n"],
  ["glossary.md", "# Words\n"],
  ["adr-template-minimal.md", madr("{proposed | accepted}")],
  ["0002-tickets/benchmarks.md", "# Times\n"],
])("takes %s for no record", async (name, text) => {
  expect(found(await judged({ ...LOG, [`docs/adr/${name}`]: text }))).toEqual([]);
});

it.each([
  "## Crossing\n\nOne trip of one boat.\n\nAvoid: Voyage.\n",
  "## Boats\n\n**Crossing**\nOne trip of one boat.\n_Avoid_: Voyage\n",
  "- Crossing: one trip of one boat. Avoid: Voyage.\n",
  "Crossing\n: One trip of one boat. Avoid: Voyage.\n",
  "| Term | Meaning | Aliases to avoid |\n|---|---|---|\n| **Crossing** | One trip | Voyage |\n",
])("reads the vocabulary %j", async (entry) => {
  const files = { "docs/ubiquitous-language.md": `# Words\n\n${entry}`, [PRD]: "# Aims\n\nSell each voyage.\n" };
  expect(said(await judged(files))).toEqual([expect.stringMatching(/^3 .*`voyage`.*`Crossing`/)]);
});

it("says so when it finds no record at all", async () => {
  const { notes, verdict } = await judged({ "site/content/decisions/piers.md": listed() });
  expect([verdict, notes.at(-1)]).toEqual(["UNJUDGEABLE", expect.stringContaining("`records.decisions`")]);
});

it("does not take a bundler's alias for a package", async () => {
  const files = {
    "design-check.yml": "records:\n  layers: [src/domain, src/infra]\n",
    "package.json": '{"dependencies":{"@domain/kit":"1"}}',
    "src/domain/fare.ts": 'import "@infra/db";\nimport "@domain/kit";\nimport "left/pad";\n',
    "src/infra/db.ts": "",
  };
  const report = await judged(files, "layer-direction");
  expect([doubted(report).length, report.unjudgeable[0].at.line]).toEqual([1, 1]);
});

it("calls out a new library in Gradle's version catalog", async () => {
  const path = "gradle/libs.versions.toml";
  const before = '[libraries]\nold = "org.a:old:1.0"\n';
  const added = 'guava = { module = "org.a:guava", version = "1" }\nh2 = { group = "org.b", name = "h2" }\n';
  const { findings } = await changed(
    { [path]: before },
    { [path]: before.replace("1.0", "2.0") + added },
    "new-dependency",
  );
  expect(findings.map(({ line, subject }) => `${line} ${subject}`)).toEqual(["3 org.a:guava", "4 org.b:h2"]);
});
