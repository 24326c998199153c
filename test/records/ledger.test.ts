import { describe, expect, it } from "vitest";
import { autofix, block, DESIGN, design, found, judged, LEDGER, PRD, record, said } from "./support.ts";

const ask = (fields) => record("consultation-request", { target: "human", context: "C", question: "Q?", ...fields });
const answer = (fields) =>
  record("consultation-response", { author: "human", in_response_to: 1, answer: "A.", ...fields });
const faults = async (text, rule = "invalid-record") => said(await judged({ [LEDGER]: text }, rule));

describe("a ledger line", () => {
  it.each([
    ["\n", "the line is blank"],
    ["[1]\n", "not an object"],
    ['{"a":NaN}\n', "not valid JSON"],
    [`${"[".repeat(100_000)}\n`, "not valid JSON"],
    [block().replace("{", '{"x":{"k":1,"\\u006b":2},'), "the key `k` is given twice"],
    [block().trimEnd(), "no newline"],
    [record(undefined), "the record has no `type`"],
    [record("novel", { req_id: "REQ-SHIP-01" }), "with three digits"],
    [block({ ts: "2026-03-02T10:00:00" }), "a timestamp such as"],
    [block({ ts: "2026-03-02T10:00:00+0100" }), "a timestamp such as"],
    [block({ verdict: "Minor" }), '`verdict` is `"Minor"`; set `verdict` to `minor`'],
    [block({ author: "root" }), "set `author` to `system-design-expert`"],
    [block({ primary_paths: [] }), "at least one item"],
    [block({ risks: [{ risk: "R" }, { risk: "S" }] }), "the record has no `risks[0].mitigation`"],
    [block({ verdict: "conflicting", escalations: [] }), "has no `escalations`"],
    [block({ supersedes_record_at: 0 }), "1 or more"],
    [block({ supersedes_record_at: 1 }), "names line 1, which is a `consultation-request`"],
    [block({ supersedes_record_at: 2 }), "not an earlier line"],
    [answer({ req_id: "REQ-SHIP-002" }), "belongs to `REQ-SHIP-001`"],
    [answer({ author: "root" }), "put to `human`"],
    [ask({ author: "human" }), "puts a question to `human`"],
    [record("dispatch-start", { responding_to: [0, 1, 3] }), "names line 3"],
    [autofix("a", "b", { lines_changed: 6 }), "5 or less"],
  ])("is reported at its line (%#)", async (line, message) => {
    expect(await faults(ask() + line)).toEqual([expect.stringMatching(/^2 /)]);
    expect((await faults(ask() + line))[0]).toContain(message);
  });

  it("that is malformed leaves the lines after it judged, and numbered as they are", async () => {
    const ledger = `${block()}{"type":\n${block({ req_id: "REQ-SHIP-002" })}${block({ supersedes_record_at: 1 })}`;
    const report = await judged({ [LEDGER]: ledger, [DESIGN]: design() });
    expect(found(report).filter((each) => each.startsWith("!"))).toEqual([
      `!invalid-record ${LEDGER}:2`,
      `!contracts-sync ${LEDGER}:3`,
    ]);
  });

  it("that is malformed is no pass when the rule that reports it is not run", async () => {
    const report = await judged({ [LEDGER]: `${block()}{\n`, [DESIGN]: design() }, "contracts-sync");
    expect(report).toMatchObject({ verdict: "UNJUDGEABLE", unjudgeable: [{ at: { path: LEDGER, line: 2 } }] });
  });

  it("may have a BOM, CRLF, a line separator in a string, or a key that another object has too", async () => {
    const line = block({ notes: 'a\u2028"b": c', x: { type: [{ type: 1 }] } });
    for (const text of ["", `\ufeff${line}${line}`.replaceAll("\n", "\r\n")]) {
      expect(await judged({ [LEDGER]: text })).toMatchObject({ verdict: "PASS", notes: [] });
    }
  });
});

describe("an open autofix", () => {
  const long = "The scanner reads each label at the gate. ".repeat(20);
  it.each([
    [long, long.replace("each", "every"), []],
    ["a\nb\nc\nd\ne", "A\nB\nC\nD\nE", []],
    ["a", `a${"b".repeat(200)}`, []],
    ["a", `a${"b".repeat(201)}`, ["more than 200 characters"]],
    ["a", "a\nb\nb\nb\nb\nb\nb", ["more than 5 lines"]],
    ["### Parcel", "### Parcels", []],
    ["  ```", "  ```text", ["a code fence"]],
    ["x", '<a id="x"></a>x', ["anchors"]],
    ["REQ-A-001, REQ-A-002", "REQ-A-002, REQ-A-001", []],
    ["REQ-A-001", "REQ-A-002", ["requirement ids"]],
  ])("is measured from its content (%#)", async (before, after, breaches) => {
    expect(await faults(autofix(before, after), "autofix-bounds")).toEqual(
      breaches.map((each) => expect.stringContaining(each)),
    );
  });

  it("must be the proposed fix, and in a PRD may not touch a non-goal", async () => {
    const row = autofix("| NG-1 | a |", "| NG-1 | b |", { type: "prd-autofix", file: PRD });
    expect(await faults(autofix("a", "b", { new_content: "c" }) + row, "autofix-bounds")).toEqual([
      expect.stringMatching(/^1 .*not the fix/),
      expect.stringMatching(/^2 .*Non-Goals row/),
    ]);
  });

  it("is closed only by a block of its own slice", async () => {
    expect(await faults(autofix("## A", "## B") + block({ req_id: "REQ-SHIP-002" }), "autofix-bounds")).toHaveLength(1);
  });
});

it.each([
  ["intake:1", "Refunds are in.", []],
  ["intake:1", "Everything is in.", ["quotes words that line 1 does not hold"]],
  ["consultation:1", "Refunds are in.", ["no decision by `human` in this slice"]],
  ["dispatch", "Refunds are in.", ["the ledger has an intake"]],
])("a scope override from %s that quotes %j", async (source, owner_decision, expected) => {
  const intake = record("intake-decision", { author: "human", decisions: ["Refunds are in."] });
  const entry = record("prd-entry", { scope_overrides: [{ non_goal_id: "NG-1", owner_decision, source }] });
  expect(await faults(intake + entry, "scope-lock")).toEqual(expected.map((each) => expect.stringContaining(each)));
});

it("wants an implemented requirement in the PRD too, unless it has been retired", async () => {
  const run = async (prd) =>
    said(await judged({ [LEDGER]: block(), [DESIGN]: design(), [PRD]: prd }, "contracts-sync"));
  expect(await run("# PRD\n")).toEqual([expect.stringContaining("`docs/prd.md` does not name `REQ-SHIP-001`")]);
  const retired = { [LEDGER]: block(), [DESIGN]: "", [PRD]: "## Superseded\n\n- REQ-SHIP-001 is withdrawn.\n" };
  expect(said(await judged(retired, "contracts-sync"))).toEqual([]);
});
