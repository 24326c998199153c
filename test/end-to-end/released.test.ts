// What earlier releases wrote, as scripts/store-release.mjs kept it.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { fixture, projectPath } from "../support/checking.ts";
import { cli, folderWith } from "../support/command-line.ts";
import { annotated, propose, startGitHub } from "../support/github.ts";

const [BASE, HEAD] = ["base", "head"].map((side) => fixture(`released/project/${side}`));
const RELEASES = readdirSync(projectPath("fixtures/released")).filter((name) => name !== "project");

/** The paths of an object's keys. The items of a list share theirs. */
function keysOf(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, `${path}[]`));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [`${path}.${key}`, ...keysOf(inner, `${path}.${key}`)]);
}

describe.each(RELEASES)("what %s wrote", (release) => {
  const stored = fixture(`released/${release}`);
  const saved = JSON.parse(stored["pull-request-report.json"]);
  const start = () => startGitHub({ ...BASE, "theme.css": "" });

  it("is judged as it was: the same findings, waiver and exception, under the same keys", async () => {
    const hub = await start();
    const { exit, outputs } = await hub.run(propose(hub, HEAD));
    const report = JSON.parse(readFileSync(outputs["report-path"], "utf8"));
    // Advice may come and go between releases.
    const essence = (each) => ({
      violations: each["findings-detail"]
        .filter(({ verdict }) => verdict === "VIOLATION")
        .map(({ rule, path, line, status, blocking, fingerprint }) => [
          rule,
          path,
          line,
          status,
          blocking,
          fingerprint,
        ]),
      waivers: each.waivers.map(({ "days-left": _, ...waiver }) => waiver),
      exceptions: each.exceptions.map(({ rule, path, line }) => [rule, path, line]),
    });
    expect([exit, report.schema, saved.waivers[0].state]).toEqual([1, saved.schema, "applied"]);
    expect(essence(report)).toEqual(essence(saved));
    const keys = new Set(keysOf(report));
    expect(keysOf(saved).filter((key) => !keys.has(key) && !key.includes("findings-by-rule."))).toEqual([]);
  });

  it("has its comment updated in place, and its suggestion not repeated", async () => {
    const hub = await start();
    const event = propose(hub, HEAD);
    // A comment from a later run would be left alone, whatever this machine's clock says.
    const body = stored["comment.txt"].replace(/(?<=<!-- judged )\d{4}/, "2000");
    const { id } = hub.add(hub.comments, { on: 1, user: hub.user, body });
    const suggestions = JSON.parse(stored["suggestions.json"]);
    hub.reviewComments.push(...suggestions);
    await hub.run(event);
    expect(hub.comments).toMatchObject([{ id, body: expect.stringContaining(event.payload.pull_request.head.sha) }]);
    expect([suggestions.length, hub.reviewComments.length]).toEqual([1, 1]);
  });

  it("has its audit's issue updated in place", async () => {
    const hub = await start();
    hub.permissions = ["issues"];
    const { id } = hub.add(hub.issues, { number: 7, state: "open", user: hub.user, body: stored["audit-issue.txt"] });
    const sha = hub.commit("main", HEAD);
    await hub.run({ name: "schedule", sha, payload: {} });
    expect(hub.issues).toMatchObject([{ id, state: "open", body: expect.stringContaining(sha.slice(0, 7)) }]);
  });

  it("is posted for a fork by today's workflow_run", async () => {
    const hub = await start();
    const { base, head } = propose(hub, HEAD, { fork: "someone/shop" }).payload.pull_request;
    const report = stored["pull-request-report.json"].replaceAll(saved.delta.head.commit, head.sha);
    const workflow_run = {
      event: "pull_request",
      head_sha: head.sha,
      head_branch: "topic",
      head_repository: head.repo,
    };
    const { exit } = await hub.run(
      { name: "workflow_run", sha: base.sha, payload: { workflow_run } },
      { workspace: folderWith({ "report.json": report }), inputs: { report: "report.json" } },
    );
    expect([exit, annotated(hub)]).toEqual([0, ["failure src/card.css:2"]]);
    expect(hub.comments[0].body).toContain("1 finding blocks this change");
  });

  it("serves as the tells' baseline", () => {
    const folder = folderWith({ ...BASE, "old.json": stored["audit-report.json"] });
    const report = cli(folder, "check --json --detector-baseline old.json").json();
    expect(report["detector-change"]).toMatchObject({
      state: "compared",
      before: { total: 1 },
      appeared: [],
      disappeared: [],
    });
  });

  it("has a config and a workflow from init that still work", () => {
    const folder = folderWith({
      "src/theme.css": BASE["src/theme.css"],
      ...HEAD,
      "design-check.yml": stored["init-config.yml"],
    });
    expect(cli(folder, "check")).toMatchObject({ exit: 1, stdout: expect.stringContaining("src/card.css:2") });
    const { inputs } = parse(readFileSync(projectPath("action.yml"), "utf8"));
    const steps = Object.values(parse(stored["init-workflow.yml"]).jobs).flatMap((job) => job.steps);
    const given = steps
      .filter(({ uses }) => uses?.includes("design-check@"))
      .flatMap((step) => Object.keys(step.with ?? {}));
    expect(given.filter((name) => !(name in inputs))).toEqual([]);
  });
});
