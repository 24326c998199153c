// Ways in which Actions of this kind have failed their users.
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { git } from "../stand-in/files.mjs";
import { THEME } from "../support/checking.ts";
import { annotated, commandsIn, propose, startGitHub, TYPO, typos, validate } from "../support/github.ts";
import { outsideCode } from "../support/markdown.ts";

const DEBT = { "old.css": ".old { color: var(--gone); }\n" };
const CARD = { "card.css": TYPO };
const MARKER = "<!-- design-check:default -->";
const [CREATE_COMMENT, CREATE_REVIEW] = ["POST /issues/{issue_number}/comments", "POST /pulls/{pull_number}/reviews"];
const warnings = (log) => log.match(/^::warning::.*/gm) ?? [];

it("the stand-in refuses what GitHub's description refuses", () => {
  const annotation = { path: "a", start_line: 1, end_line: 1, message: "m", annotation_level: "failure" };
  const run = (annotations) => () =>
    validate("POST /check-runs", [], { name: "n", head_sha: "s", output: { title: "t", summary: "s", annotations } });
  expect(run([annotation])).not.toThrow();
  expect(run([{ ...annotation, annotation_level: "error" }])).toThrow();
  expect(run(Array(51).fill(annotation))).toThrow();
});

describe("large changes", () => {
  it("more files than the API will list are all judged", async () => {
    const hub = await startGitHub();
    const many = Object.fromEntries(
      Array.from({ length: 3100 }, (_, index) => [`a/${index}.css`, `.a${index} { top: 0 }`]),
    );
    await hub.run(propose(hub, { ...many, "z.css": ".z { top: var(--nope) }" }));
    expect(annotated(hub)).toEqual(["failure z.css:1"]);
  });

  it("a file too large to have a patch is judged, and gets no suggestion", async () => {
    const hub = await startGitHub();
    await hub.run(propose(hub, { "card.css": ".a { top: 0 }\n".repeat(2500) + TYPO }));
    expect([annotated(hub), hub.reviews]).toEqual([["failure card.css:2502"], []]);
  });

  it("annotations go in batches of 50, each once, though a stored batch is answered with 502", async () => {
    const hub = await startGitHub();
    hub.faults = ["POST /check-runs", "PATCH /check-runs/{check_run_id}"].map((route) => ({
      route,
      times: 1,
      status: 502,
      lands: true,
    }));
    await hub.run(propose(hub, { "card.css": typos(120) }));
    expect(hub.checkRuns).toHaveLength(1);
    expect(annotated(hub)).toEqual(Array.from({ length: 120 }, (_, index) => `failure card.css:${index + 1}`));
  });

  it("10,000 findings give a check summary, a comment and a step summary within their byte limits, in 30 requests", async () => {
    const hub = await startGitHub();
    const { exit, summary, outputs } = await hub.run(propose(hub, { [`${"é".repeat(100)}/card.css`]: typos(10_000) }));
    expect([exit, outputs.new, annotated(hub).length]).toEqual([1, "10000", 1000]);
    expect(hub.checkRuns[0].output.summary).toContain("Only the first 1,000 findings of 10000");
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
    for (const text of [hub.comments[0].body, hub.checkRuns[0].output.summary, summary])
      expect(text).toMatch(/10,000 findings block[\s\S]*[\d,]+ more findings not shown/);
    expect(hub.comments[0].body).toContain("[Full report]");
    expect(hub.requests.length).toBeLessThanOrEqual(30);
  });
});

describe("the base", () => {
  it("that cannot be fetched is an error, and never makes old debt new", async () => {
    const hub = await startGitHub(DEBT);
    await hub.run(propose(hub, { "a.css": ".a { top: 0 }" }));
    const event = propose(hub, { "b.css": ".b { top: 0 }" });
    const workspace = await hub.checkout(event.sha);
    hub.gitIsDown = true;
    const { exit, log } = await hub.run(event, { workspace });
    expect([exit, log]).toEqual([2, expect.stringContaining("cannot be fetched")]);
    expect([hub.checkRuns.length, hub.comments[0].body]).toEqual([1, expect.stringContaining("the run failed")]);
  });

  it("that the API will not name is worked out from history, in a shallow clone and in a full one", async () => {
    const hub = await startGitHub(DEBT);
    hub.faults = [{ route: "GET /compare/{basehead}", times: 2, status: 403 }];
    const event = propose(hub, CARD);
    expect([(await hub.run(event)).outputs.new, (await hub.run(event, { depth: [] })).outputs.new]).toEqual(["1", "1"]);
  });

  it("that has moved far on is found from a depth-1 clone, and lines are the head's, not the merge commit's", async () => {
    const filler = ".x { top: 0 }\n".repeat(10);
    const hub = await startGitHub({ "card.css": filler });
    hub.commit("topic", { "card.css": filler + TYPO });
    for (let step = 1; step <= 20; step += 1)
      hub.commit("main", { "card.css": "/* more */\n".repeat(step) + filler, ...DEBT });
    const { outputs } = await hub.run(hub.pullRequest("topic"));
    expect([annotated(hub), outputs.findings, outputs.fixed]).toEqual([["failure card.css:12"], "1", "0"]);
  });

  it("is one commit when there are several merge bases", async () => {
    const hub = await startGitHub();
    const [ours, theirs] = [
      hub.commit("topic", { "a.css": ".a { top: 0 }" }),
      hub.commit("main", { "b.css": ".b { top: 0 }" }),
    ];
    git(hub.origin, ["merge", "--quiet", "-m", "cross", ours]);
    git(hub.origin, ["checkout", "--quiet", "topic"]);
    git(hub.origin, ["merge", "--quiet", "-m", "cross", theirs]);
    const event = propose(hub, CARD);
    expect(git(hub.origin, ["merge-base", "--all", "main", "topic"]).split("\n")).toHaveLength(2);
    expect([(await hub.run(event)).exit, annotated(hub)]).toEqual([1, ["failure card.css:2"]]);
  });

  it("of a merge group is the group's own, so old debt does not fail the queue", async () => {
    const hub = await startGitHub(DEBT);
    const queue = ({ sha, payload }) => ({
      name: "merge_group",
      sha,
      payload: { merge_group: { base_sha: payload.pull_request.base.sha, head_sha: sha } },
    });
    expect((await hub.run(queue(propose(hub, { "a.css": ".a { top: 0 }" })))).exit).toBe(0);
    const event = queue(propose(hub, CARD));
    expect([(await hub.run(event)).exit, hub.checkRuns[1].head_sha, hub.comments]).toEqual([1, event.sha, []]);
  });

  it("of a branch's first push is where it left the default branch", async () => {
    const hub = await startGitHub(DEBT);
    const after = hub.commit("topic", CARD);
    await hub.run({
      name: "push",
      sha: after,
      payload: { ref: "refs/heads/topic", before: "0".repeat(40), after, repository: { default_branch: "main" } },
    });
    expect(annotated(hub)).toEqual(["failure card.css:2"]);
  });

  it("is fetched with one credential, though the checkout kept another", async () => {
    const hub = await startGitHub();
    const event = propose(hub, CARD);
    const workspace = await hub.checkout(event.sha);
    git(workspace, ["config", `http.${hub.url}/.extraheader`, "AUTHORIZATION: basic b3RoZXI="]);
    expect((await hub.run(event, { workspace })).outputs.new).toBe("1");
  });
});

describe("paths", () => {
  it("with accents and spaces arrive as they are", async () => {
    const hub = await startGitHub();
    await hub.run(propose(hub, { "décor (neu)/carte à.css": TYPO }));
    expect([annotated(hub), hub.comments[0].body]).toEqual([
      ["failure décor (neu)/carte à.css:2"],
      expect.stringContaining("/d%C3%A9cor%20%28neu%29/carte%20%C3%A0.css#L2"),
    ]);
  });

  it("a renamed file keeps its old findings old, even one that leaves an ignored path", async () => {
    const hub = await startGitHub({ ...DEBT, "legacy/card.css": TYPO, "design-check.yml": "ignore: [legacy/]" });
    await hub.run(
      propose(hub, {
        "old.css": null,
        "ui/older.css": DEBT["old.css"],
        "legacy/card.css": null,
        "ui/card.css": TYPO,
        "ui/new.css": ".new { top: var(--nowhere) }",
      }),
    );
    expect(annotated(hub)).toEqual(["failure ui/new.css:1"]);
  });
});

describe("a token that cannot write", () => {
  it("on a fork keeps the verdict, and falls back to the log, blocking findings first, and the summary", async () => {
    const hub = await startGitHub();
    hub.permissions = [];
    const advice = Array.from({ length: 20 }, (_, index) => `.a${index} { font-size: ${6 + index / 5}px }\n`).join("");
    const { exit, log, summary } = await hub.run(
      propose(hub, { "a.css": advice, "z.css": typos(20) }, { fork: "someone/shop" }),
    );
    const commands = commandsIn(log).filter((name) => name !== "add-mask");
    expect([exit, commands[0], summary]).toEqual([1, "error", expect.stringContaining("20 findings block")]);
    expect(["error", "warning"].map((level) => commands.filter((name) => name === level).length)).toEqual([10, 10]);
    expect(log).toMatch(/^::error title=tokens%3Aundefined-variable,file=z.css,line=1,/m);
    expect(warnings(log)).toEqual([expect.stringContaining("lacks checks: write and pull-requests: write")]);
  });

  it("on a branch of the repository itself stays green on a clean change, and names the one permission", async () => {
    const hub = await startGitHub();
    hub.permissions = ["checks"];
    const { exit, log } = await hub.run(propose(hub, { "a.css": ".a { top: 0 }" }));
    expect([exit, warnings(log)]).toEqual([0, [expect.stringContaining("lacks pull-requests: write.")]]);
  });

  it("the job is the gate and has the report, wherever the check run is listed", async () => {
    const hub = await startGitHub();
    hub.faults = [{ route: "POST /check-runs", times: 9, status: 500 }];
    const { exit, summary, log } = await hub.run(propose(hub, CARD));
    expect([exit, hub.checkRuns, summary, log]).toEqual([
      1,
      [],
      expect.stringContaining("card.css:2"),
      expect.stringContaining("file=card.css,line=2"),
    ]);
  });
});

describe("rate limits", () => {
  it.each([
    [
      "secondary",
      () => ({ status: 403, message: "You have exceeded a secondary rate limit", headers: { "retry-after": "1" } }),
    ],
    [
      "primary",
      () => ({
        status: 429,
        headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + 1) },
      }),
    ],
  ])("the %s one is waited out", async (_, refusal) => {
    const hub = await startGitHub();
    hub.faults = [{ route: CREATE_COMMENT, times: 1, ...refusal() }];
    const { log } = await hub.run(propose(hub, CARD));
    expect([hub.comments.length, warnings(log)]).toEqual([1, []]);
  });

  it("a long one is not, and is not taken for a missing permission", async () => {
    const hub = await startGitHub();
    hub.faults = [
      {
        route: CREATE_COMMENT,
        times: 9,
        status: 403,
        message: "API rate limit exceeded",
        headers: { "retry-after": "3600" },
      },
    ];
    const { exit, log } = await hub.run(propose(hub, CARD));
    expect([exit, warnings(log)]).toEqual([
      1,
      [expect.stringContaining("The comment was not written (403 API rate limit exceeded")],
    ]);
  });
});

describe("the comment", () => {
  it("is found under another token's name, past the first page, and a planted marker is left alone", async () => {
    const hub = await startGitHub();
    hub.user = { login: "design-app[bot]" };
    for (let index = 0; index < 120; index += 1)
      hub.add(hub.comments, { on: 1, user: { login: "someone" }, body: `${MARKER}\nplanted` });
    await hub.run(propose(hub, CARD));
    await hub.run(propose(hub, { "card.css": null }));
    expect(hub.comments.slice(119).map(({ body }) => /planted|✅/.exec(body)[0])).toEqual(["planted", "✅"]);
  });

  it("is not another of the same bot's, nor another job's", async () => {
    const hub = await startGitHub();
    hub.add(hub.comments, { on: 1, user: hub.user, body: `Coverage is fine. ${MARKER}` });
    const event = propose(hub, CARD);
    for (const key of ["web", "web-admin", "web"]) await hub.run(event, { inputs: { "comment-key": key } });
    expect(hub.comments.map(({ body }) => body.split("\n")[0])).toEqual([
      `Coverage is fine. ${MARKER}`,
      "<!-- design-check:web -->",
      "<!-- design-check:web-admin -->",
    ]);
  });

  it("is not doubled by a 502 after it was stored, and comes back if it was deleted meanwhile", async () => {
    const hub = await startGitHub();
    hub.faults = [
      { route: CREATE_COMMENT, times: 1, status: 502, lands: true },
      { route: "PATCH /issues/comments/{comment_id}", times: 1, before: () => hub.comments.pop() },
    ];
    await hub.run(propose(hub, CARD));
    expect(hub.comments).toHaveLength(1);
    await hub.run(propose(hub, { "card.css": ".a { top: 0 }" }));
    expect(hub.comments).toMatchObject([{ body: expect.stringContaining("✅") }]);
  });

  it("is one after overlapping runs, and says what the newer found", async () => {
    const hub = await startGitHub();
    const older = propose(hub, CARD);
    hub.faults = [
      { route: CREATE_COMMENT, times: 1, before: () => hub.run(propose(hub, { "card.css": ".a { top: 0 }" })) },
    ];
    await hub.run(older);
    expect(hub.comments).toMatchObject([{ body: expect.stringContaining("✅") }]);
    expect((await hub.run(older)).log).toContain("The comment: superseded");
    expect([hub.comments[0].body.includes("✅"), hub.reviews]).toEqual([true, []]);
  });

  it("mentions nobody", async () => {
    const hub = await startGitHub();
    await hub.run(
      propose(hub, {
        "@scope/a.less":
          "@media (width > 1px) { .a { @team: red; color: var(--colour-text) } }\n.b { @someone else; oops }",
      }),
    );
    expect([hub.comments[0].body.includes("@scope"), outsideCode(hub.comments[0].body).includes("@")]).toEqual([
      true,
      false,
    ]);
  });
});

describe("a review", () => {
  it("that was stored and answered with 502 is not sent again", async () => {
    const hub = await startGitHub();
    hub.faults = [{ route: CREATE_REVIEW, times: 1, status: 502, lands: true }];
    await hub.run(propose(hub, CARD));
    expect([hub.reviews.length, hub.reviewComments.length]).toEqual([1, 1]);
  });

  it("fences a line that holds a fence", async () => {
    const hub = await startGitHub();
    await hub.run(propose(hub, { "card.css": '.a { content: "````"; color: #0b5fd0 }' }));
    expect(hub.reviewComments[0].body).toContain(
      '`````suggestion\n.a { content: "````"; color: var(--color-accent) }\n`````',
    );
  });

  it("leaves a fix outside the diff to its annotation, and changes no verdict when it is refused", async () => {
    const hub = await startGitHub({ "far.css": ".a { color: var(--color-text) }" });
    await hub.run(propose(hub, { "theme.css": THEME.replaceAll("--color-text", "--color-ink") }));
    expect([annotated(hub), hub.reviews]).toEqual([["failure far.css:1", "failure theme.css:2"], []]);
    hub.faults = [{ route: CREATE_REVIEW, times: 1, status: 422, message: "could not be resolved" }];
    const { exit, log } = await hub.run(
      propose(hub, { "theme.css": `${THEME}:root { --space-3: 12px }`, "a.css": ".a { gap: 12px }" }),
    );
    expect([exit, warnings(log)]).toEqual([0, [expect.stringContaining("The review was not written")]]);
  });
});

it("behind a proxy, every API request goes through it, and only to the Enterprise host", async () => {
  const hub = await startGitHub();
  const tunnels = [];
  const proxy = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    const upstream = connect(hub.server.address().port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const [from, to] of [
      [socket, upstream],
      [upstream, socket],
    ])
      from.on("error", () => to.destroy()).pipe(to);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const env = {
    GITHUB_API_URL: "http://ghe.test/api/v3",
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: "127.0.0.1",
  };
  const { exit } = await hub.run(propose(hub, CARD), { env });
  expect([exit, hub.comments.length, [...new Set(tunnels)]]).toEqual([1, 1, ["ghe.test:80"]]);
});
