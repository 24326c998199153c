import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { fixture, judge, places, REGISTRY, THEME } from "../support/checking.ts";

const RULES = "skills/parley-design/references/RULES.md";
const ANNEX = "skills/parley-design/references/WEB-ANNEX.md";
const record = (id, extra = "") =>
  `### A rule\n\n\`\`\`pds-rule\nid: ${id}\nclass: quality\ntier: T1\nsurface: core\nenforced-by: check\nseverity: 3\nadded: 1.0.0\nstatus: stable\n${extra}\`\`\`\n\nWhy.\n`;
const own = (text, files = {}) =>
  judge({ "R.md": text, "a.css": ".a { font-size: 13px }", ...files }, { registry: "R.md" });

describe("the registry", () => {
  it("is stamped with the digest of its file; the policy digest also sees an annex and the config", async () => {
    const [plain, annex, config] = await Promise.all(
      [{}, { [ANNEX]: `${REGISTRY[ANNEX]}\n` }, { "design-check.yml": "block-at: 4" }].map((edit) =>
        judge({ ...REGISTRY, ...edit }, {}),
      ),
    );
    const digest = createHash("sha256").update(REGISTRY[RULES]).digest("hex").slice(0, 12);
    expect([plain, annex, config].map(({ registry }) => registry.digest)).toEqual([digest, digest, digest]);
    expect(new Set([plain, annex, config].map(({ policyDigest }) => policyDigest)).size).toBe(3);
    expect(plain.registry.version).toBe("fixture-rules/1.0.0");
  });

  it("is taken from the flag, then the config, then the environment, then an installed skill", async () => {
    const files = { ...REGISTRY, "flag.md": record("a:a"), "config.md": record("a:a"), "env.md": record("a:a") };
    const configured = { ...files, "design-check.yml": "registry: config.md" };
    const environmentRegistry = "env.md";
    const runs = [
      judge(configured, { registry: "flag.md", environmentRegistry }),
      judge(configured, { environmentRegistry }),
      judge(files, { environmentRegistry }),
      judge(files, {}),
    ];
    expect((await Promise.all(runs)).map(({ registry }) => registry.path)).toEqual([
      "flag.md",
      "config.md",
      "env.md",
      RULES,
    ]);
  });

  it.each([
    [{}, "--rules recommended"],
    [{ rules: ["recommended"], registry: "gone.md" }, "`gone.md` does not exist"],
    [{ rules: ["recommended"], level: "L1" }, "needs a PDS registry"],
  ])("refuses with %j, and still runs the structural and token checks", async (policy, message) => {
    const report = await judge(
      {
        "t.tokens": '{ "a": { "$value": "{b}" } }',
        "x.md": "---\nspec: PDS/1.0\nkind: NOPE\n---\n",
        "a.css": ".a { top: var(--nope) }",
      },
      policy,
    );
    expect([report.exit, report.registry.refused]).toEqual([3, expect.stringContaining(message)]);
    expect(report.findings.map(({ rule }) => rule)).toEqual(["tokens:broken-alias", "pds-check:l1-artifact-kind"]);
  });

  it.each([
    [`${record("a:a")}\n${record("a:a")}`, "declared twice: at R.md:1 and at R.md:16"],
    [record("a:a").replace("quality", "qualty"), "R.md:5: `class`"],
    [record("a:a").replace("severity: 3\n", ""), "`severity`: it is missing"],
    [record("a:a", "x-detector: tiny-txt\n"), "did you mean `tiny-text`"],
    [record("a:a", "x-detector: tiny-text\nx-options: {flor: 1}\n"), "did you mean `floor`"],
    ["### A\n```pds-rule\nid: a:a\n", "R.md:2: this pds-rule block is never closed"],
    ["# Nothing", "declares no rule"],
  ])("is fatal when broken: %#", async (text, message) => {
    await expect(own(text)).rejects.toThrow(message);
  });

  it("warns of unknown keys, stray blocks and a declared digest that differs", async () => {
    const { registry } = await own(
      `${record("a:a", "sorces: []\nx-mine: 1\n")}\n\`\`\`pds-rule\nid: a:b\n\`\`\`\n| \`web:gone\` | slop |\n`,
      { "PDS.md": "---\nregistry-digest: 000000000000\n---\n" },
    );
    expect(registry.warnings).toEqual([
      expect.stringContaining("not directly under"),
      expect.stringContaining("did you mean `sources`"),
      expect.stringContaining("mismatch"),
    ]);
    expect(registry.declaredWithoutRecord).toEqual(["web:gone"]);
  });

  it("binds a project's rule by x-detector, and leaves an unbound one unjudgeable", async () => {
    const report = await own(
      `${record("shop:large-type", "x-detector: tiny-text\nx-options: {floor: 14}\n")}\n${record("shop:tone")}`,
    );
    expect(places(report.findings)).toEqual(["shop:large-type a.css:1"]);
    expect(report.unjudgeable.map(({ rule, reason }) => `${rule} ${reason}`)).toEqual(["shop:tone no-detector"]);
  });

  it("says why each rule is undecided, and puts another surface's out of scope", async () => {
    const files = { ...REGISTRY, "a.css": ".a { top: 0 }" };
    const reasons = Object.fromEntries((await judge(files, {})).unjudgeable.map(({ rule, reason }) => [rule, reason]));
    expect(reasons).toMatchObject({
      "core:contrast-applied": "tier",
      "core:category-guessable": "judgement",
      "core:literal-outside-token-layer": "no-contract",
      "core:contrast-floor": "no-input",
    });
    expect((await judge(files, { surface: "core" })).outOfScope.map(({ rule }) => rule)).toContain("web:gradient-text");
  });

  it("takes over what a pack rule would say of the same place", async () => {
    const css = "button { outline: none; font-size: 9px; color: #0b5fd0; top: var(--nope) }";
    const { findings } = await judge({
      ...REGISTRY,
      ...fixture("contract"),
      "a.css": css,
      "a.html": '<p class="p-[12px]">',
    });
    expect(findings.filter(({ path }) => path.startsWith("a.")).map(({ rule }) => rule)).toEqual([
      "core:focus-indication",
      "core:literal-outside-token-layer",
      "core:text-below-legible-floor",
      "core:literal-outside-token-layer",
      "core:token-used-undeclared",
      "web:arbitrary-utility-value",
    ]);
    expect(findings.filter(({ rule }) => rule.startsWith("tokens:"))).toEqual([]);
  });

  it("holds prose and controls to 14px, an indicator to showing at once, and states to review without a contract", async () => {
    const css =
      "p { font-size: 13px }\n.meta { font-size: 13px }\n.tab:focus { outline: 1px solid; transition: outline 1s }\n.btn { top: 0; &:hover { top: 1px } }";
    const { findings } = await judge({ ...REGISTRY, "a.css": css }, {});
    expect(findings.map(({ rule, line, verdict }) => `${rule} ${line} ${verdict}`)).toEqual([
      "core:text-below-legible-floor 1 VIOLATION",
      "core:focus-indication 3 VIOLATION",
      "core:interaction-states-incomplete 4 NEEDS_REVIEW",
    ]);
  });
});

describe("the config", () => {
  it.each([
    ["rules: recommended\nignroe: []", "design-check.yml:2: unknown key `ignroe`; did you mean `ignore`?"],
    ["tokens:\n  prefx: a", "design-check.yml:2: unknown key `prefx`; did you mean `prefix`?"],
    ["rules: [tokens, a11i]", "did you mean `a11y`?"],
    ["level: L5", "design-check.yml:1: `level`"],
    ["registry: ../outside.md", "inside the repository"],
    ["overrides:\n  - rules:\n      core:focus-indication: off", "only a waiver can excuse"],
    ["overrides:\n  - rules:\n      a11y:tiny-text: { options: { floor: big } }", "option `floor`"],
    ["a: [", "it is not valid YAML"],
    ["- a", "expected object"],
  ])("names the place and the cause of %j", async (text, message) => {
    await expect(judge({ "design-check.yml": text })).rejects.toThrow(message);
  });

  it("may be empty, may live in .github, and may not be two", async () => {
    expect((await judge({ "design-check.yml": "# nothing", "theme.css": THEME })).verdict).toBe("PASS");
    expect(
      (await judge({ ".github/design-check.yml": "rules: tokens, a11y", "theme.css": THEME }, {})).registry.packs,
    ).toEqual(["a11y", "tokens"]);
    await expect(judge({ "design-check.yml": "", ".github/design-check.yml": "" })).rejects.toThrow("two config files");
  });

  it("overrides a rule's severity and options by path, the later entry winning", async () => {
    const css = ".a { font-size: 13px; top: var(--nope) }";
    const config = `overrides:
  - { files: [legacy/, mail/], rules: { tokens: 1 } }
  - { files: mail/, rules: { "tokens:undefined-variable": off, "a11y:tiny-text": { severity: 3, options: { floor: 14 } } } }`;
    const { findings } = await judge({
      "design-check.yml": config,
      "a.css": css,
      "legacy/a.css": css,
      "mail/a.css": css,
    });
    expect(findings.map(({ rule, path, blocking }) => `${rule} ${path} ${blocking}`)).toEqual([
      "tokens:undefined-variable a.css true",
      "tokens:undefined-variable legacy/a.css false",
      "a11y:tiny-text mail/a.css true",
    ]);
  });

  it("sets the severity that blocks, and the names that a host supplies", async () => {
    const { findings } = await judge({
      "design-check.yml": "block-at: 2\ntokens: { external: --host-* }",
      "a.css": ".a { font-size: 9px; top: var(--host-top) }",
    });
    expect(findings.map(({ rule, blocking }) => [rule, blocking])).toEqual([["a11y:tiny-text", true]]);
  });
});
