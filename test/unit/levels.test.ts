import { describe, expect, it } from "vitest";
import { digest } from "../../src/model/fingerprint.ts";
import { OBLIGATIONS } from "../../src/packs/pds/levels/obligations.ts";
import { renderAuditArtifact } from "../../src/report/audit-artifact.ts";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { compare, fixture, judge, places, REGISTRY } from "../support/checking.ts";

const RUN = { ...REGISTRY, ...fixture("run") };
const [BRIEF, A, B, CRITIQUE, VERDICT, TOKENS] = [
  "DESIGN-BRIEF.md",
  "round-01/agent-a.md",
  "round-01/agent-b.md",
  "round-02/agent-c.md",
  "consensus.md",
  "round-01/agent-a.tokens.json",
];

function edit(path, from, to, files = RUN) {
  expect(files[path]).toContain(from);
  return { [path]: files[path].replace(from, to) };
}
const move = (from, to, text = RUN[from]) => ({ [from]: null, [to]: text });
/** Edits the winner's tokens and ratifies the result, so that G2 has nothing to say. */
function retoken(from, to) {
  const edited = edit(TOKENS, from, to);
  return { ...edited, ...edit(VERDICT, digest(RUN[TOKENS]), digest(edited[TOKENS])) };
}
const LITERAL = edit("board.css", "gap:", "fill: #1a264d;\n  gap:");
const unmet = ({ level }) =>
  level.obligations
    .filter(({ result }) => result !== "met")
    .map(({ obligation, result }) => `${obligation.slice(10)} ${result}`);

it("verifies L3 on a sound run, and says what the certificate leaves out", async () => {
  const report = await judge(RUN, { level: "L3" });
  expect([report.exit, report.findings, report.notes]).toEqual([0, [], []]);
  expect(report.level).toMatchObject({ verified: "L3", recusalNotAnchored: ["agent-c"], systemRulesNotDecided: [] });
  expect(report.level.obligations).toHaveLength(18);
});

/** The obligation, the edit that breaks it, and where the finding is; no place means that it goes unverified. */
const BREAKS = [
  [
    "l1-artifacts-present",
    Object.fromEntries(
      Object.keys(fixture("run"))
        .filter((path) => path.endsWith(".md"))
        .map((path) => [path, null]),
    ),
  ],
  ["l1-frontmatter-parses", { "x.md": "---\nspec: PDS/1.0\nkind: AUDIT # note\n---\n" }, "x.md:3"],
  ["l1-spec-version", edit(BRIEF, "PDS/1.0", "PDS/2.0"), `${BRIEF}:2`],
  ["l1-artifact-kind", { "x.md": "---\nspec: PDS/1.0\nkind: Audit\n---\n" }, "x.md:3"],
  ["l1-required-fields", edit(BRIEF, "targets: [web]\n", ""), `${BRIEF}:3`],
  ["l2-process-order", move(CRITIQUE, "round-01/agent-c.md"), "round-01/agent-c.md:3"],
  ["l2-process-order", edit(B, "agent-b.tokens", "agent-a.tokens"), `${B}:8`],
  ["l2-process-order", { "round-01/agent-b.tokens.json": null }, `${B}:8`],
  ["l2-process-order", { [CRITIQUE]: null }, "FINAL.md:10"],
  ["l2-recusal", edit(CRITIQUE, "agent: agent-c", "agent: agent-d"), `${CRITIQUE}:4`],
  [
    "l2-recusal",
    move(CRITIQUE, "round-02/agent-a.2.md", RUN[CRITIQUE].replace("agent-c", "agent-a.2")),
    "round-02/agent-a.2.md:5",
  ],
  ["l2-assignment", edit(A, "assigned: board", "assigned: list"), `${A}:7`],
  ["l2-assignment", edit(BRIEF, "ferry-timetable", "ferry-fares"), `${A}:7`],
  ["l2-assignment", edit(BRIEF, "[board, list]", "[board, board, list]"), `${BRIEF}:5`],
  ["l2-assignment", edit(B, "layout: list", "layout: board"), `${B}:6`],
  ["l2-gate-g1", edit(B, "pace: calm", "pace: brisk, mood: odd"), `${B}:6`],
  ["l2-gate-g1", edit(B, "pace: calm", "pace: idle"), `${B}:6`],
  [
    "l2-gate-g1",
    edit(B, "One sailing to a line, and never a grid.", "Departures are one board, so there are no cards."),
    `${B}:5`,
  ],
  ["l2-gate-g1", edit(A, "effects: []", "effects: [wake]"), `${VERDICT}:15`],
  [
    "l2-gate-g1",
    { [VERDICT]: RUN[VERDICT].replaceAll("fires: []", 'fires: ["core:decoration-unmotivated=wake"]') },
    `${B}:4`,
  ],
  ["l2-gate-g1", edit(VERDICT, "  - {direction: logbook, fires: []}\n", "")],
  ["l2-gate-g2", edit(TOKENS, "12", "16"), `${VERDICT}:6`],
  ["l2-gate-g2", edit(VERDICT, "{winner: harbour}", "{winner: harbour, second: logbook}"), `${VERDICT}:4`],
  ["l2-gate-g2", edit(VERDICT, "as: space.row", "as: space.wide"), `${VERDICT}:5`],
  [
    "l2-gate-g2",
    edit(VERDICT, "grafts: [", `grafts: [${"{from: logbook, part: a, as: space.row}, ".repeat(3)}`),
    `${VERDICT}:5`,
  ],
  ["l2-gate-g2", edit(VERDICT, "disposition: accepted", "disposition: waived"), `${VERDICT}:7`],
  ["l2-gate-g2", edit(VERDICT, "[{rule-id: core:focus-indication, disposition: accepted}]", "[]"), `${VERDICT}:7`],
  ["l2-gate-recorded", edit(VERDICT, "  - {id: G2, outcome: pass}\n", ""), `${VERDICT}:10`],
  ["l2-gate-recorded", edit(VERDICT, "G1, outcome: pass", "G1, outcome: fail"), `${VERDICT}:11`],
  ["l2-gate-recorded", LITERAL, `${VERDICT}:13`],
  ["l2-cited-rules", edit(VERDICT, "answers: [", "answers: [{rule-id: shop:unknown, disposition: accepted}, ")],
  ["l3-token-document", retoken('"$type": "dimension",', ""), `${TOKENS}:10`],
  ["l3-alias-resolves", retoken("{primitive.navy}", "{primitive.gone}"), `${TOKENS}:6`],
  ["l3-alias-direction", retoken('"ink":', '"link": { "$value": "{semantic.ink}" }, "ink":'), `${TOKENS}:6`],
  ["l3-colour-space", retoken('{ "colorSpace": "srgb", "components": [0.1, 0.15, 0.3] }', '"#1a264d"'), `${TOKENS}:3`],
  ["l3-colour-computable", retoken("0.1, 0.15, 0.3", "0.1"), `${TOKENS}:3`],
  ["l3-system-rules", LITERAL, "FINAL.md:10"],
  ["l3-system-rules", { "board.css": `${RUN["board.css"]}/* open` }],
  ["l4-rendered", {}],
];

it("has a way to break every obligation", () => {
  expect([...new Set(BREAKS.map(([name]) => name))]).toEqual(Object.keys(OBLIGATIONS));
});

it.each(BREAKS.map(([name, edits, place]) => ({ name, edits, place })))(
  "$name is not met: %#",
  async ({ name, edits, place }) => {
    const report = await judge({ ...RUN, ...edits }, { level: name === "l4-rendered" ? "L4" : "L3" });
    expect(unmet(report)).toContain(`${name} ${place ? "failed" : "unverified"}`);
    expect([report.level.verified, report.exit]).toEqual([null, report.findings.length > 0 ? 1 : 4]);
    if (place) expect(places(report.findings)).toContain(`pds-check:${name} ${place}`);
  },
);

it.each([
  [
    "a declined position with its reason",
    { ...edit(BRIEF, "list]", "list, map]"), ...edit(B, "layout: list}", "layout: map}\ndeclined: no room") },
    "l2-gate-g1",
  ],
  [
    "a critic whose id only begins like a proposer's",
    move(CRITIQUE, "round-02/agent-ab.md", RUN[CRITIQUE].replace("agent-c", "agent-ab")),
    "l2-recusal",
  ],
  ["a token file checked out with CRLF", { [TOKENS]: RUN[TOKENS].replaceAll("\n", "\r\n") }, "l2-gate-g2"],
  ["an empty required field", edit(BRIEF, "targets: [web]", "targets: []"), "l1-required-fields"],
])("accepts %s", async (_, edits, obligation) => {
  expect(unmet(await judge({ ...RUN, ...edits }, { level: "L3" })).join()).not.toContain(obligation);
});

describe("the canonical frontmatter subset", () => {
  const problemIn = async (line) =>
    (await judge({ ...REGISTRY, "x.md": `---\nspec: PDS/1.0\nkind: WAIVERS\n${line}\n---\n` }, {})).findings[0];

  it.each([
    "a: b: c",
    "a: [x, [y], {k: v}]",
    "a:\n  - {x: [y]}\n  - z",
    `a: 'say "hi"'`,
    'a: "x, #y"',
    "a: it's",
    "# note\n\na: {}",
    "a: [agent-a: it will not do]",
    "x-a: 000",
  ])("allows %j", async (line) => {
    expect(await problemIn(line)).toBeUndefined();
  });

  it.each([
    ["a: b # c", 4, "unquoted `#`"],
    ["a: b, c", 4, "unquoted `,`"],
    ["a:\n  b: c", 4, "Block mappings"],
    ["a: [x, [y, [z]]]", 4, "nested in two others"],
    ["a: |", 4, "block scalar"],
    ["a: &x y", 4, "anchor"],
    ['a: "x\\ny"', 4, "an escape"],
    ['a: "x', 4, "never closes"],
    ['a: x"', 4, "never opened"],
    ["a: b ", 4, "white space"],
    ["a: [x,]", 4, "an empty value"],
    ["a: {x}", 4, "map entry"],
    ["a: [x", 4, "not one flow list"],
    ["a: {x: 1, x: 2}", 4, "twice"],
    ["a: 1\na: 2", 5, "twice"],
    ["a: 1\n\tb: 2", 5, "a tab"],
  ])("refuses %j", async (text, line, reason) => {
    expect(await problemIn(text)).toMatchObject({
      rule: "pds-check:l1-frontmatter-parses",
      line,
      violation: expect.stringContaining(reason),
    });
  });
});

it("notes what the spec forbids and no obligation covers", async () => {
  const { notes, level } = await judge(
    { ...RUN, ...edit(VERDICT, "by: human:owner", "by: agent-a\ngaets: []") },
    { level: "L3" },
  );
  expect([level.verified, notes]).toEqual([
    "L3",
    [expect.stringContaining("did you mean `gates`"), expect.stringContaining("a proposer as the decider")],
  ]);
});

it("writes an AUDIT artifact that passes L1, whatever the findings quote", async () => {
  const broken = { ...RUN, "x.css": `[a="\\\\'"] { color: #123; outline: 0 }\nbutton { outline: 0 }` };
  const audit = renderAuditArtifact(await judge(broken, { level: "L3" }));
  expect(audit).toContain("core:literal-outside-token-layer — x.css:1");
  expect(await judge({ ...REGISTRY, "AUDIT.md": audit }, { level: "L1" })).toMatchObject({ exit: 0, notes: [] });
  const clean = renderAuditArtifact(await judge(RUN, { level: "L3" }));
  expect((await judge({ ...RUN, "AUDIT.md": clean }, { level: "L3" })).level.verified).toBe("L3");
});

describe("a change", () => {
  const kinds = ({ gate }) => [...new Set(gate.reasons.map(({ kind }) => kind))];

  it("takes the claim from the contract, and names each obligation that it breaks or meets", async () => {
    const broke = await compare(RUN, LITERAL, {});
    expect(kinds(broke)).toEqual(["findings", "level"]);
    expect(renderMarkdown(broke)).toMatch(
      /\*\*Broken\*\*: `pds-check:l3-system-rules`[\s\S]*Conformance level \| L3 verified \| \*\*L3 claimed, not verified/,
    );
    const mended = await compare({ ...RUN, ...LITERAL }, RUN, {});
    expect([mended.exit, renderMarkdown(mended)]).toEqual([
      0,
      expect.stringContaining("Now met: `pds-check:l3-system-rules`"),
    ]);
  });

  it("is not blocked by an obligation that the base did not meet either", async () => {
    expect((await compare({ ...RUN, ...LITERAL }, { "new.css": ".n { order: 1 }" }, {})).exit).toBe(0);
  });

  it("cannot pass by lowering the claim, unless the policy is taken from the head", async () => {
    const edits = { ...edit("FINAL.md", "level: L3", "level: L1"), ...edit(A, "assigned: board", "assigned: list") };
    const report = await compare(RUN, edits, {});
    expect([report.exit, report.delta.policy.lowered, report.delta.head.level]).toEqual([
      1,
      { from: "L3", to: "L1" },
      { claimed: "L1", verified: "L1" },
    ]);
    expect(renderMarkdown(report)).toMatch(/lowers the claimed level from L3 to L1.*would hide or unblock 1 finding/);
    expect((await compare(RUN, edits, {}, { policyFrom: "head" })).exit).toBe(0);
  });

  it("must earn a claim that it raises", async () => {
    expect(kinds(await compare(RUN, edit("FINAL.md", "level: L3", "level: L4"), {}))).toEqual(["level"]);
  });

  it("loses evidence when it deletes the contract", async () => {
    const report = await compare({ ...RUN, ...LITERAL }, { "FINAL.md": null }, {});
    expect(kinds(report)).toContain("lost-evidence");
    expect(places(report.delta.unverified)).toContain("core:literal-outside-token-layer board.css:3");
  });

  it("is not blamed for old literals when it brings the first contract", async () => {
    const report = await compare({ ...REGISTRY, "a.css": ".a { color: #123 }" }, fixture("contract"), {});
    expect([report.exit, report.findings.find(({ path }) => path === "a.css").status]).toEqual([0, "existing"]);
  });

  it("is called out when a token that it adds or moves makes a system-blind finding go away", async () => {
    const tokens = (on, ink, more = {}) => ({
      "t.json": JSON.stringify({
        $extensions: { "org.parley.pds": { pairings: [{ text: "{ink}", on }] } },
        ink: { $value: ink },
        paper: { $value: "#eee" },
        ...more,
      }),
    });
    const base = { ...REGISTRY, ...tokens("{paper}", "#767676") };
    for (const [edits, verb] of [
      [tokens("{alt}", "#767676", { alt: { $value: "#fff" } }), "adds `alt`"],
      [tokens("{paper}", "#111"), "moves `ink`"],
    ]) {
      const { findings, exit } = await compare(base, edits, {});
      expect([exit, findings]).toMatchObject([
        0,
        [{ rule: "design-check:widening", violation: expect.stringContaining(verb) }],
      ]);
    }
  });
});
