import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { fixture, REGISTRY } from "../support/checking.ts";
import { folderWith } from "../support/command-line.ts";
import { annotated, commandsIn, propose, startGitHub, TYPO } from "../support/github.ts";
import { toHtml } from "../support/markdown.ts";

const DEBT = { "ui/old.css": ".old { color: var(--gone); background: #0b5fd0 }\n" };
const push = (before, after, more = {}) => ({
  name: "push",
  sha: after,
  payload: { ref: "refs/heads/topic", before, after, repository: { default_branch: "main" }, ...more },
});
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

describe("push", () => {
  it("is judged from the commit before it, and gets no comment", async () => {
    const hub = await startGitHub();
    const [first, second] = [hub.commit("topic", DEBT), hub.commit("topic", { "card.css": TYPO })];
    expect([(await hub.run(push(first, second))).exit, annotated(hub), hub.comments]).toEqual([
      1,
      ["failure card.css:2"],
      [],
    ]);
  });

  it.each([{ forced: true }, { forced: false }])(
    "whose earlier tip is gone is judged from the default branch: %j",
    async (more) => {
      const hub = await startGitHub(DEBT);
      await hub.run(push("1".repeat(40), hub.commit("topic", { "card.css": TYPO }), more));
      expect(annotated(hub)).toEqual(["failure card.css:2"]);
    },
  );

  it("that creates the default branch is an audit, and one that deletes a branch is nothing", async () => {
    const hub = await startGitHub();
    const head = hub.commit("main", DEBT);
    const first = await hub.run(push("0".repeat(40), head, { ref: "refs/heads/main" }));
    expect([first.exit, first.outputs.findings]).toEqual([0, "2"]);
    expect((await hub.run({ ...push(head, "0".repeat(40)), sha: head })).log).toContain("deleted its branch");
  });
});

it("pull_request_target reads the head as data, though the checkout is the default branch", async () => {
  const hub = await startGitHub();
  const { payload } = propose(
    hub,
    { "card.css": TYPO, "tailwind.config.js": 'process.stdout.write("RAN"); export default { theme: {} };' },
    { fork: "someone/shop" },
  );
  const { exit, log } = await hub.run({ name: "pull_request_target", sha: payload.pull_request.base.sha, payload });
  expect([exit, annotated(hub), log.includes("RAN")]).toEqual([1, ["failure card.css:2"], false]);
});

describe("workflow_run posts a fork's saved report", () => {
  async function forkRun() {
    const hub = await startGitHub({ "print.styl": "a\n  top 0" });
    hub.permissions = [];
    const event = propose(hub, { "card.css": TYPO, "x.css": "/* open" }, { fork: "someone/shop" });
    const { outputs, summary } = await hub.run(event);
    hub.permissions = ["checks", "pull-requests"];
    const source = {
      event: "pull_request",
      head_sha: event.payload.pull_request.head.sha,
      head_branch: "topic",
      head_repository: { full_name: "someone/shop" },
    };
    const relay = (changes = {}) =>
      hub.run(
        {
          name: "workflow_run",
          sha: event.payload.pull_request.base.sha,
          payload: { workflow_run: { ...source, ...changes } },
        },
        { workspace: folderWith(), inputs: { report: outputs["report-path"] } },
      );
    return { hub, relay, summary, path: outputs["report-path"] };
  }

  it("as the first run rendered it, with no checkout and no verdict of its own", async () => {
    const { hub, relay, summary } = await forkRun();
    expect((await relay()).exit).toBe(0);
    expect(hub.comments[0].body).toContain(summary.trim());
    expect([annotated(hub), hub.checkRuns[0].conclusion, hub.reviewComments.length]).toEqual([
      ["failure x.css:1", "failure card.css:2"],
      "neutral",
      1,
    ]);
  });

  it("only to the pull request whose head it is about", async () => {
    const { hub, relay } = await forkRun();
    expect((await relay({ head_sha: "a".repeat(40) })).log).toContain("The report is not about");
    expect((await relay({ head_repository: { full_name: "someone/other" } })).log).toContain("nothing was posted");
    expect([hub.comments, hub.checkRuns]).toEqual([[], []]);
  });

  it("only if it is valid, and with its words kept as text", async () => {
    const { hub, relay, path } = await forkRun();
    const saved = JSON.parse(readFileSync(path, "utf8"));
    writeFileSync(path, JSON.stringify({ ...saved, "policy-digest": "<b>" }));
    expect(await relay()).toMatchObject({ exit: 2, log: expect.stringContaining("`policy-digest` is not valid") });
    writeFileSync(
      path,
      JSON.stringify({
        ...saved,
        notes: ["@octocat <img src=x> [a](https://example.invalid) www.example.invalid\n# big `"],
      }),
    );
    await relay();
    expect(toHtml(hub.comments[0].body)).not.toMatch(/@octocat|<img|href="[^"]*example\.invalid|<h1/);
  });
});

describe("a waiver that a change adds", () => {
  const waivers = (entries) => `---\nspec: PDS/1.0\nkind: WAIVERS\nentries: [${entries}]\n---\n`;
  const ENTRY =
    "{rule-id: tokens:undefined-variable, scope: card.css, expiry: 2999-01-01, reason: set by the host, granted-by: github:author, counter-signed-by: github:lead}";
  const review = (state, commit_id) => ({ user: { login: "Lead" }, state, commit_id });

  it("counts once its signer has approved that head, on the pull request, in the queue and after the merge", async () => {
    const hub = await startGitHub({
      "design-check.yml": "waivers: WAIVERS.md\nreviewers: [lead]",
      "WAIVERS.md": waivers(""),
    });
    const event = propose(hub, { "card.css": TYPO, "WAIVERS.md": waivers(ENTRY) });
    const { base, head } = event.payload.pull_request;
    const group = {
      base_sha: base.sha,
      head_sha: event.sha,
      head_ref: `refs/heads/gh-readonly-queue/main/pr-1-${base.sha}`,
    };
    const events = [
      { ...event, name: "pull_request_review" },
      { name: "merge_group", sha: event.sha, payload: { merge_group: group } },
      push(base.sha, event.sha),
    ];
    const exits = async (...reviews) => {
      hub.reviews = reviews;
      const results = [];
      for (const each of events) results.push((await hub.run(each, { inputs: { suggestions: "false" } })).exit);
      return results;
    };
    expect(await exits(review("APPROVED", base.sha))).toEqual([1, 1, 1]);
    expect(hub.comments[0].body).toContain("counts once `lead` has approved");
    expect(await exits(review("APPROVED", head.sha), review("CHANGES_REQUESTED", head.sha))).toEqual([1, 1, 1]);
    expect(await exits(review("APPROVED", head.sha), review("COMMENTED", head.sha))).toEqual([0, 0, 0]);
  });
});

describe("the audit", () => {
  const schedule = (sha) => ({ name: "schedule", sha, payload: {} });

  it("shows the whole tree against a week before, and keeps one issue that it closes when clean", async () => {
    const hub = await startGitHub({}, { date: daysAgo(9) });
    hub.permissions = ["issues"];
    const planted = hub.add(hub.issues, {
      number: 7,
      state: "open",
      user: { login: "someone" },
      body: "<!-- design-check:audit:default -->",
    });
    const head = hub.commit("main", DEBT);
    const { exit, summary } = await hub.run(schedule(head));
    expect(exit).toBe(0);
    for (const part of [
      "Since a week ago: 2 findings are new or worse, and 0 fixed. Values that use a token went from 100% to 75%.",
      "| `tokens:raw-value` | 0 | 1 |",
      "| `ui` | 50% (1 of 2) | 2 |",
    ]) {
      expect(summary).toContain(part);
    }
    await hub.run({
      name: "workflow_dispatch",
      sha: head,
      payload: { ref: "refs/heads/main", repository: { default_branch: "main" } },
    });
    expect(hub.issues).toMatchObject([planted, { state: "open", title: "Design Check audit: 2 findings" }]);
    await hub.run(schedule(hub.commit("main", { "ui/old.css": null })));
    expect(hub.issues.map(({ state }) => state)).toEqual(["open", "closed"]);
  });

  it("fails on old debt only when asked to, and does not warn of a permission that it can do without", async () => {
    const hub = await startGitHub();
    const event = schedule(hub.commit("main", DEBT));
    const quiet = await hub.run(event);
    expect([quiet.exit, commandsIn(quiet.log).includes("warning"), quiet.summary]).toEqual([
      0,
      false,
      expect.stringContaining("No trend is shown"),
    ]);
    expect((await hub.run(event, { inputs: { "fail-on-debt": "true" } })).exit).toBe(1);
  });

  it("takes the contract's claim, and fails when it is not verified or the run is refused", async () => {
    const hub = await startGitHub({ ...REGISTRY, ...fixture("run"), "design-check.yml": "ignore: [theme.css]" });
    const inputs = { rules: "" };
    const sound = await hub.run(schedule(hub.commit("main", {})), { inputs });
    expect([sound.exit, sound.outputs.level]).toEqual([0, "L3"]);
    expect((await hub.run(schedule(hub.commit("main", { "consensus.md": null })), { inputs })).exit).toBe(1);
    expect((await hub.run(schedule(hub.commit("main", {})), { inputs: { registry: "gone.md" } })).exit).toBe(3);
  });
});
