import { describe, expect, it } from "vitest";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { renderText } from "../../src/report/text.ts";
import { compare, fixture, judge, REGISTRY, THEME } from "../support/checking.ts";

const RUN = { ...REGISTRY, ...fixture("run"), "old.css": ".old { color: #123456 }" };
const ENTRY = {
  "rule-id": "core:literal-outside-token-layer",
  scope: "old.css",
  expiry: "2031-01-01",
  reason: "replaced soon",
  "granted-by": "agent-a",
  "counter-signed-by": "agent-b",
};

function waiverFile(changes = {}) {
  const fields = Object.entries({ ...ENTRY, ...changes }).filter(([, value]) => value !== null);
  return {
    "WAIVERS.md": `---\nspec: PDS/1.0\nkind: WAIVERS\nentries:\n  - {${fields.map(([key, value]) => `${key}: "${value}"`).join(", ")}}\n---\n`,
  };
}
const isOpen = ({ findings }) => findings.some(({ rule }) => rule === ENTRY["rule-id"]);

it("suppresses the finding at its one file, and leaves the level verified", async () => {
  const report = await judge({ ...RUN, ...waiverFile() }, { level: "L3" });
  expect([isOpen(report), report.waivers[0].state, report.level.verified]).toEqual([false, "applied", "L3"]);
  expect(isOpen(await judge({ ...RUN, ...waiverFile(), "sub/old.css": RUN["old.css"] }, {}))).toBe(true);
});

it("does not report a waived literal again as off the ramp", async () => {
  const atOld = ({ findings }) => findings.filter(({ path }) => path === "old.css").map(({ rule }) => rule);
  expect(atOld(await judge(RUN, {}))).toContain("core:colour-off-ramp");
  expect(atOld(await judge({ ...RUN, ...waiverFile() }, {}))).toEqual([]);
});

it.each([
  [{ "rule-id": "core:*" }, "more than one rule"],
  [{ "rule-id": "core:literal-outside-token-layr" }, "did you mean"],
  [{ scope: "**/*.css" }, "wildcard"],
  [{ reason: null }, "no `reason`"],
  [{ expiry: "2031-02-30" }, "not a date"],
  [{ expiry: "2030-05-31" }, "expired on 2030-05-31"],
  [{ "granted-by": null }, "no `granted-by`"],
  [{ "counter-signed-by": "Agent-A" }, "its own waiver"],
  [{ "counter-signed-by": "stranger" }, "`stranger` is not on the roster"],
  [{ "granted-by": "stranger" }, "`stranger` is not on the roster"],
  [{ "counter-signed-by": "agent-c" }, "but its own critique"],
  [{ scope: "round-01/agent-b.tokens.json" }, "wrote the waived work"],
  [{ "rule-id": "core:contrast-floor", scope: "round-01/agent-a.tokens.json" }, "would widen"],
])("rejects %j, and prints why", async (changes, problem) => {
  const report = await judge({ ...RUN, ...waiverFile(changes) }, {});
  expect(isOpen(report)).toBe(true);
  expect(
    renderText(report)
      .split("\n")
      .find((line) => line.startsWith("waiver rejected: WAIVERS.md:5")),
  ).toContain(problem);
});

it("counts for nothing with no roster, or in a file that the contract does not name", async () => {
  const alone = await judge({ ...RUN, ...waiverFile() }, { paths: ["FINAL.md", "old.css"] });
  expect([isOpen(alone), alone.waivers[0].problem]).toEqual([true, expect.stringContaining("no roster")]);
  expect(isOpen(await judge({ ...RUN, "OTHER.md": waiverFile()["WAIVERS.md"] }, {}))).toBe(true);
});

it("reports a waiver file that the contract names and nobody can read, and fails on one named by a flag", async () => {
  expect((await judge({ ...RUN, "WAIVERS.md": null }, {})).findings[0]).toMatchObject({ path: "FINAL.md", line: 9 });
  await expect(judge(RUN, { waivers: "FINAL.md" })).rejects.toThrow("is not a WAIVERS artifact");
});

it("lists those that are unused or within 14 days of expiry", async () => {
  const text = async (changes) => renderText(await judge({ ...RUN, ...waiverFile(changes) }, {}));
  expect(await text({ scope: "board.css" })).toContain("waiver unused:");
  expect(await text({ expiry: "2030-06-15" })).toContain("waiver expiring:");
  expect(await text({ expiry: "2030-06-16" })).not.toContain("waiver expiring:");
});

it("backs a waived answer only at the winner's work", async () => {
  const run = { ...RUN, "old.css": null, "consensus.md": RUN["consensus.md"].replace("accepted", "waived") };
  const verified = async (scope) =>
    (await judge({ ...run, ...waiverFile({ "rule-id": "core:focus-indication", scope }) }, { level: "L2" })).level
      .verified;
  expect([await verified("round-01/agent-a.md"), await verified("board.css")]).toEqual(["L2", null]);
});

describe("in a change", () => {
  it("an expiry does not fail an unrelated change, and a removed waiver makes its finding new", async () => {
    expect(
      (await compare({ ...RUN, ...waiverFile({ expiry: "2030-01-01" }) }, { "n.css": ".n { order: 1 }" }, {})).exit,
    ).toBe(0);
    expect((await compare({ ...RUN, ...waiverFile() }, { "WAIVERS.md": RUN["WAIVERS.md"] }, {})).exit).toBe(1);
  });

  const TEAM = {
    "theme.css": THEME,
    "design-check.yml": "rules: recommended\nwaivers: WAIVERS.md\nreviewers: [Lead]",
    "WAIVERS.md": RUN["WAIVERS.md"],
  };
  const signed = (changes = {}) =>
    waiverFile({
      "rule-id": "tokens:raw-value",
      scope: "n.css",
      "granted-by": "github:author",
      "counter-signed-by": "github:lead",
      ...changes,
    });
  const CHANGE = { "n.css": ".n { color: #0b5fd0 }", ...signed() };
  const approvals = (author, ...approvers) => ({ approvals: async () => ({ author, approvers: new Set(approvers) }) });

  it("one that is added counts once its signer, who is not the author, has approved", async () => {
    const waiting = await compare(TEAM, CHANGE, {}, approvals("author", "someone"));
    expect([waiting.exit, renderMarkdown(waiting)]).toEqual([
      1,
      expect.stringContaining("counts once `lead` has approved"),
    ]);
    expect((await compare(TEAM, CHANGE, {}, approvals("author", "lead"))).exit).toBe(0);
    expect((await compare(TEAM, CHANGE, {}, approvals("lead", "lead"))).exit).toBe(1);
  });

  it("one that the base had needs no approval, until it is edited", async () => {
    expect((await compare({ ...TEAM, ...signed() }, CHANGE, {})).exit).toBe(0);
    expect((await compare({ ...TEAM, ...signed({ expiry: "2030-07-01" }) }, CHANGE, {})).exit).toBe(1);
  });

  it("the roster is the base's", async () => {
    const edits = {
      ...CHANGE,
      ...signed({ "counter-signed-by": "github:friend" }),
      "design-check.yml": TEAM["design-check.yml"].replace("Lead", "friend"),
    };
    expect((await compare(TEAM, edits, {}, approvals("author", "friend"))).waivers[0].problem).toContain(
      "not on the roster",
    );
  });

  it("one on the base lets a file become unreadable", async () => {
    const base = { ...TEAM, "n.css": "/* closed */" };
    const waiver = signed({ "rule-id": "design-check:unreadable" });
    expect((await compare({ ...base, ...waiver }, { "n.css": "/* open" }, {})).exit).toBe(0);
    expect((await compare(base, { "n.css": "/* open", ...waiver }, {}, approvals("author", "lead"))).exit).toBe(1);
  });
});
