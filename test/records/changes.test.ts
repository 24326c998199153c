// Every change here is two commits of a real repository.
import { describe, expect, it } from "vitest";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import {
  ADR,
  autofix,
  block,
  changed,
  DESIGN,
  decision,
  design,
  doubted,
  found,
  LEDGER,
  PRD,
  record,
  said,
} from "./support.ts";

describe("documents", () => {
  const rule = "Never retry ([why](adr/2026-03-01-no-dependencies.md)).";

  it("answer for a new rule, and not for an old one that moved", async () => {
    const report = await changed(
      { [DESIGN]: design("Always sign.") },
      { [DESIGN]: design("Never retry.\n\n- Always sign.") },
    );
    expect([found(report), report.gate.passed]).toEqual([[`!adr-back-link ${DESIGN}:5`], false]);
  });

  it("break where an untouched line points at what the change moved", async () => {
    const text = `${design(rule)}\n## Contracts\n\n| Contract | Source |\n|---|---|\n| A | \`src/a.go\` |\n`;
    const edits = {
      [ADR]: null,
      "docs/adr/0001-vendoring.md": decision(),
      "src/a.go": null,
      "src/b.go": "package a\n",
    };
    const report = await changed({ [DESIGN]: text, [ADR]: decision(), "src/a.go": "package a\n" }, edits);
    expect(report.findings.map(({ line, remedy, blocking }) => [line, remedy, blocking])).toEqual([
      [5, "link to `adr/0001-vendoring.md`", true],
      [15, "write `src/b.go`", true],
    ]);
  });

  it("may be deleted, unless the layout is full", async () => {
    const files = { [DESIGN]: design(), [ADR]: decision() };
    expect((await changed(files, { [DESIGN]: null })).gate).toEqual({ passed: true, reasons: [] });
    const full = { ...files, "design-check.yml": "records:\n  layout: full\n" };
    const report = await changed(full, { [DESIGN]: null, "design-check.yml": "" }, "required-file");
    expect(found(report)).toEqual([`!required-file ${DESIGN}:1`]);
  });

  it("call out a removed non-goal, and a new line of code for a declined requirement", async () => {
    const table = "## Non-Goals\n\n| ID | Non-Goal |\n|---|---|\n| NG-1 | Freight (REQ-SHIP-009) |\n";
    const base = { [PRD]: `${table}| NG-2 | Refunds |\n`, "a.go": "// REQ-SHIP-009\n" };
    const report = await changed(base, { [PRD]: table, "a.go": "// REQ-SHIP-009\n// For REQ-SHIP-009\n" });
    expect(said(report)).toEqual([
      expect.stringMatching(/^2 this is work on `REQ-SHIP-009`, which `docs\/prd.md:5` has declined/),
      expect.stringMatching(/^1 this change removes the non-goal `NG-2`, which declined `Refunds`/),
    ]);
    expect(report.gate.passed).toBe(true);
  });
});

describe("the ledger", () => {
  const [first, second, third] = ["a", "b", "c"].map((notes) => block({ notes }));
  it.each([
    [first + second + third, []],
    [(first + second).replaceAll("\n", "\r\n"), []],
    [first + third, ["2 this change rewrites line 2"]],
    [second, ["1 this change deletes line 1"]],
    [third + first + second, ["1 this change moves line 1"]],
    [first, ["1 this change deletes the last 1 line"]],
    [null, ["1 this change deletes the ledger"]],
  ])("may only grow (%#)", async (text, expected) => {
    const report = await changed({ [LEDGER]: first + second }, { [LEDGER]: text });
    expect(said(report)).toEqual(expected.map((each) => expect.stringContaining(each)));
    expect(report.gate.reasons.map(({ kind }) => kind)).toEqual(expected.map(() => "findings"));
  });

  it("does not blame a change for a malformed line that the base has", async () => {
    const report = await changed({ [LEDGER]: "{\n" }, { [LEDGER]: `{\n${first}{\n` });
    expect(found(report)).toEqual([`!invalid-record ${LEDGER}:3`]);
  });

  it("does not let a corrected override unlock a non-goal, or a new one name an unchanged row", async () => {
    const table = (scope) => `| ID | Non-Goal |\n|---|---|\n| NG-1 | ${scope} |\n| NG-2 | Freight |\n`;
    const entry = (id, source) =>
      record("prd-entry", { scope_overrides: [{ non_goal_id: id, owner_decision: "Yes.", source }] });
    const edits = { [PRD]: table("Refunds"), [LEDGER]: entry("NG-1", "intake:9") + entry("NG-2", "dispatch") };
    expect(found(await changed({ [PRD]: table("Returns") }, edits, "scope-lock"))).toEqual([
      `!scope-lock ${LEDGER}:2`,
      `!scope-lock ${PRD}:3`,
    ]);
  });

  const old = block({ supporting_paths: [DESIGN, ADR] });
  const update = record("consultation-response", { memory_updates: [{ path: DESIGN, summary: "S" }] });
  it.each([
    ["nothing", "", { [DESIGN]: design("Two.") }, [`${DESIGN}:5`]],
    ["nothing", "", { [ADR]: null }, [`${ADR}:1`]],
    ["a consultation", update, { [DESIGN]: design("Two.") }, []],
    ["an autofix", autofix("One.", "Two."), { [DESIGN]: design("Two.") }, []],
    ["an autofix that tells half", autofix("One.", "Two."), { [DESIGN]: design("Two.\nThree.") }, [`${DESIGN}:6`]],
    ["an override", record("prd-entry", { scope_overrides: [{}] }), { "docs/adr/0002-non-goal-x.md": "X" }, []],
    ["nothing", "", { "docs/adr/README.md": "X" }, ["docs/adr/README.md:1"]],
  ])("covers a design change with %s (%#)", async (_, appended, edits, expected) => {
    const base = { [LEDGER]: old, [DESIGN]: design("One."), [ADR]: decision() };
    const report = await changed(base, { ...edits, [LEDGER]: old + appended }, "uncovered-change");
    expect(found(report)).toEqual(expected.map((place) => `!uncovered-change ${place}`));
  });
});

describe("modules", () => {
  const ring = {
    "src/a/x.ts": 'import "../b/y";\n',
    "src/b/y.ts": 'import "../c";\n',
    "src/c/index.ts": "export {};\n",
  };
  const paths = '{ "compilerOptions": { "paths": { "app/*": ["./src/*"], } } } // aliases';

  it.each([
    ["src/c/index.ts", 'import "../a/x.js";\n', {}],
    ["src/c/z.cjs", 'require("../a/x");\n', {}],
    ["src/c/z.tsx", "const a = <a onClick={() => import(`@/a/x`)}>it's</a>;\n", {}],
    ["src/c/Z.vue", '<script setup lang="ts">import "~/a/x";</script>\n<template><p /></template>\n', {}],
    [
      "src/c/z.ts",
      'export * from "app/a/x";\n',
      { "tsconfig.json": '{ "extends": "./tsconfig.base" }', "tsconfig.base.json": paths },
    ],
    [
      "src/c/z.ts",
      'import "#own/a/x";\n',
      { "package.json": '{ "imports": { "#own/*": { "default": "./src/*.ts" } } }' },
    ],
  ])("close a cycle through %s (%#)", async (path, text, more) => {
    const report = await changed({ ...ring, ...more }, { [path]: text }, "module-cycle");
    expect(found(report)).toEqual([`module-cycle ${path}:1`]);
    expect(said(report)[0]).toContain("`src/c` → `src/a` → `src/b` → `src/c`, which comes back through `src/b/y.ts`");
  });

  it("do not answer for an old cycle, even when one of them is renamed", async () => {
    const base = { ...ring, "src/c/index.ts": 'import "../a/x";\n' };
    const edits = { "src/c/index.ts": null, "src/d/index.ts": 'import "../a/x";\n', "src/b/y.ts": 'import "../d";\n' };
    expect(found(await changed(base, { ...edits, "src/a/more.ts": 'import "../b/y";\n' }))).toEqual([]);
  });

  it.each(["first-segment-after:code/", "regex:^(?P<name>code/[^/]+)/"])("may be declared as %s", async (from) => {
    const layout = `[[module]]\nmatch = "code/**"\nfrom = "${from}"\n`;
    const base = { "scripts/layout.toml": layout, "code/a/deep/x.js": 'import "../../b/y.js";\n', "code/b/y.js": "" };
    const report = await changed(base, { "code/b/y.js": 'import "../a/deep/x.js";\n' }, "module-cycle");
    expect(report.findings).toMatchObject([{ verdict: "VIOLATION", subject: "code/b > code/a" }]);
  });

  it("keep a workspace package's source and unexported paths to themselves", async () => {
    const base = {
      "packages/ui/package.json":
        '{ "name": "@acme/ui", "exports": { ".": "./dist/index.js", "./icons/*": "./dist/*.js" } }',
      "packages/ui/src/state.ts": "export {};\n",
      "apps/web/package.json": '{ "name": "web" }',
    };
    const imports = ["@acme/ui", "@acme/ui/icons/add", "@acme/ui/src/state", "../../../packages/ui/src/state"];
    const report = await changed(base, { "apps/web/src/a.ts": imports.map((each) => `import "${each}";\n`).join("") });
    expect(found(report)).toEqual([3, 4].map((line) => `module-internals apps/web/src/a.ts:${line}`));
  });

  it("block on a layer crossed in one file although another stops crossing it", async () => {
    const base = {
      "design-check.yml": "records:\n  layers: [src/domain, [src/infra, src/web]]\n",
      "src/domain/a.ts": 'import "../infra/db";\n',
      "src/domain/b.ts": "export {};\n",
      "src/infra/db.ts": "export {};\n",
    };
    const edits = {
      "src/domain/a.ts": "",
      "src/domain/b.ts": 'import type { Db } from "../infra/db";\n',
      "design-check.yml": "",
    };
    const report = await changed(base, { ...edits, "src/domain/b.test.ts": 'import "../infra/db";\n' });
    expect([found(report), report.delta.fixed.length]).toEqual([["!layer-direction src/domain/b.ts:1"], 1]);
    expect(report.delta.policy.hidden).toHaveLength(1);
  });

  it("are in a layer by their path from the root", async () => {
    const base = { "design-check.yml": "records:\n  layers: [server, plugins]\n", "plugins/a/name.ts": "" };
    const edits = { "plugins/a/server/x.ts": 'import "../name";\n', "server/y.ts": 'import "../plugins/a/name";\n' };
    expect(found(await changed(base, edits))).toEqual(["!layer-direction server/y.ts:1"]);
  });

  it("are unjudgeable in another language, or behind an unknown alias", async () => {
    const edits = { "src/a/x.go": "package a\n", "src/a/y.go": "package b\n", "src/a/z.ts": 'import "#gone";\n' };
    const report = await changed(ring, edits, "module-cycle");
    expect(doubted(report)).toEqual([
      "src/a/x.go the imports of Go are not read",
      expect.stringMatching(/^src\/a\/z.ts no `tsconfig.json`/),
    ]);
    expect(report.gate.passed).toBe(true);
  });

  it("are called out when new and not in the design document", async () => {
    const base = { [DESIGN]: design("```\nsrc/\n  parcel/\n  label/\n```"), [ADR]: decision(), "src/parcel/a.py": "" };
    const report = await changed(
      base,
      { "src/label/a.py": "a = 1\n", "src/billing/b.py": "b = 1\n" },
      "foundation-gap",
    );
    expect(found(report)).toEqual(["foundation-gap src/billing/b.py:1"]);
  });

  it("may stay outside the roots, but not move there", async () => {
    const base = {
      "scripts/layout.toml": 'prod_roots = ["src/"]\n',
      "src/a.go": "package a\n",
      "old/b.go": "package b\n",
      "old/c.go": "",
    };
    const moves = { "src/a.go": null, "lib/a.go": "package a\n", "old/b.go": null, "older/b.go": "package b\n" };
    const report = await changed(base, { ...moves, "old/c.go": "package c\n", "vite.config.ts": "export {};\n" });
    expect(found(report)).toEqual(["!outside-roots lib/a.go:1"]);
  });
});

it("calls out a new dependency in each kind of manifest, unless a record or the policy names it", async () => {
  const policy = "| Source |\n|---|\n| `@acme/*`, `golang.org/x/*` |\n\n### Prohibited\n\n- `pad`\n";
  const base = {
    [DESIGN]: `## Dependency Policy\n\n${policy}`,
    "old/package.json": '{ "dependencies": { "old": "1" } }',
  };
  const edits = {
    "package.json":
      '{ "dependencies": { "old": "2", "@acme/ui": "1", "own": "workspace:*",\n"pad": "1" },\n"devDependencies": { "dev": "1" } }',
    "go.mod":
      "module a.test/a\n\nrequire (\n\tgolang.org/x/sync v0.1.0\n\tb.test/b v1.0.0\n\tc.test/c v1.0.0 // indirect\n)\n",
    "Cargo.toml": '[dependencies]\nnear = { path = "../near" }\nserde = "1"\n[dev-dependencies]\ndev = "1"\n',
    "pyproject.toml": '[project]\ndependencies = [\n  "flask>=3",\n]\n',
    Gemfile: 'gem "rails"\ngem "pry", group: :test\ngroup :test do\n  gem "rspec"\nend\n',
    "build.gradle.kts": 'dependencies {\n  implementation("org.a:guava:1")\n  testImplementation("org.a:junit:5")\n}\n',
    "pom.xml":
      "<project><artifactId>own</artifactId>\n<dependency>\n<artifactId>h2</artifactId></dependency></project>\n",
  };
  const { findings } = await changed(base, edits, "new-dependency");
  expect(findings.map(({ path, line, subject }) => `${path}:${line} ${subject}`)).toEqual([
    "Cargo.toml:3 serde",
    "Gemfile:1 rails",
    "build.gradle.kts:2 org.a:guava",
    "go.mod:5 b.test/b",
    "package.json:2 pad",
    "pom.xml:3 h2",
    "pyproject.toml:3 flask",
  ]);
});

describe("the checklist", () => {
  const base = { [DESIGN]: design(), [ADR]: decision(), "src/a.ts": "await fetch(old);\n", "src/auth.ts": "" };
  const asked = ({ unjudgeable }) =>
    unjudgeable.filter(({ reason }) => reason === "judgement").map(({ rule }) => rule.slice(8));

  it("asks, once and folded, what the added lines raise", async () => {
    const report = await changed(base, { "src/a.ts": "await fetch(old);\nawait fetch(url);\n" });
    expect(asked(report)).toEqual(["failure-modes", "timeouts", "resource-limits", "cancellation"]);
    const comment = renderMarkdown(report);
    expect(comment).toContain("<details><summary>Review checklist: 4 items for a person to judge</summary>");
    expect(comment.match(/- \[ \] Every blocking operation has a timeout/g)).toHaveLength(1);
    expect(comment).not.toMatch(/(Newly|No longer) unjudgeable/);
    expect(report.gate.passed).toBe(true);
  });

  it("asks nothing of a change that raises nothing, and leaves out what the config turns off", async () => {
    const quiet = await changed(base, { "src/a.ts": "await fetch(old);\nconst two = 2;\n" });
    expect([quiet.unjudgeable, quiet.delta.becameJudgeable]).toEqual([[], []]);
    const config = { "design-check.yml": "overrides:\n  - rules: { records:secrets: off }\n" };
    const report = await changed({ ...base, ...config }, { "src/auth.ts": "export {};\n" });
    expect(asked(report)).toEqual(["trust-boundaries", "least-privilege", "vulnerability-classes"]);
  });

  it("keeps a change to nothing that it reads out of scope", async () => {
    expect((await changed(base, { "README.md": "# Parcels\n" })).delta.inScope).toBe(false);
  });
});
