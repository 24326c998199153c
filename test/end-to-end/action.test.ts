import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { git } from "../stand-in/files.mjs";
import { projectPath } from "../support/checking.ts";
import { folderWith } from "../support/command-line.ts";
import { annotated, commandsIn, propose, startGitHub, TYPO } from "../support/github.ts";
import { outsideCode, toHtml } from "../support/markdown.ts";

const DEBT = { "old.css": ".old { color: var(--gone); }\n" };

describe("a pull request", () => {
  it.each([true, false])(
    "that misspells a token goes red at that line (persisted credentials: %s)",
    async (persistCredentials) => {
      const hub = await startGitHub(DEBT);
      const event = propose(hub, { "card.css": TYPO });
      const { exit, outputs, summary, log, workspace } = await hub.run(event, { persistCredentials });

      const head = event.payload.pull_request.head.sha;
      expect(exit).toBe(1);
      expect(hub.checkRuns).toMatchObject([{ head_sha: head, conclusion: "failure" }]);
      expect(hub.checkRuns[0].annotations).toMatchObject([
        {
          path: "card.css",
          start_line: 2,
          start_column: 3,
          annotation_level: "failure",
          message: expect.stringContaining("Did you mean `--color-text`?"),
        },
      ]);
      for (const text of [hub.comments[0].body, summary]) {
        expect(text).toContain("1 finding blocks this change");
        expect(text).toContain(`/blob/${head}/card.css#L2`);
        expect(text).toMatch(/As before\. Conformance level: not claimed.*Registry digest.*`\w{12}`/);
      }
      expect(outputs).toMatchObject({
        gate: "fail",
        verdict: "VIOLATION",
        level: "",
        findings: "2",
        new: "1",
        blocking: "1",
        fixed: "0",
      });
      expect(Object.keys(outputs)).toEqual(Object.keys(parse(readFileSync(projectPath("action.yml"), "utf8")).outputs));
      expect(JSON.parse(readFileSync(outputs["report-path"], "utf8")).registry.digest).toBe(outputs["registry-digest"]);
      expect([existsSync(outputs["sarif-path"]), existsSync(outputs["html-path"])]).toEqual([true, true]);
      const unmasked = log.replace(/^::add-mask::.*$/gm, "");
      expect([unmasked.includes(hub.token), unmasked.includes(hub.gitCredentials.slice(6))]).toEqual([false, false]);
      expect(git(workspace, ["status", "--porcelain"])).toBe("");
    },
  );

  it("that only moves old debt stays green", async () => {
    const hub = await startGitHub(DEBT);
    const { exit } = await hub.run(
      propose(hub, { "old.css": null, "parts/moved.css": `/* moved */\n${DEBT["old.css"]}` }),
    );
    expect([exit, annotated(hub), hub.comments[0].body]).toEqual([0, [], expect.stringContaining("no new findings")]);
  });

  it("has its one comment updated in place, also when all is fixed, and left alone when nothing changed", async () => {
    const hub = await startGitHub();
    await hub.run(propose(hub, { "card.css": TYPO }));
    const [{ id }] = hub.comments;
    const reverted = propose(hub, { "card.css": null });
    expect((await hub.run(reverted)).exit).toBe(0);
    expect(hub.comments).toMatchObject([{ id, body: expect.stringContaining("✅") }]);
    hub.requests.length = 0;
    await hub.run(reverted);
    expect(hub.requests.filter((route) => /^(POST|PATCH) \/issues/.test(route))).toEqual([]);
  });

  it("links to the uploaded report, whose places lead to the head's lines", async () => {
    const hub = await startGitHub();
    const event = propose(hub, { "card.css": TYPO });
    const { outputs } = await hub.run(event, { inputs: { "html-artifact": "design-report" } });
    expect(hub.comments[0].body).toMatch(/actions\/runs\/1#artifacts\): download `design-report`/);
    const html = readFileSync(outputs["html-path"], "utf8");
    expect(html).toContain(`/blob/${event.payload.pull_request.head.sha}/card.css#L2"`);
    expect(html).toContain("Colours in theme.css");
  });

  it("that touches nothing in scope passes, says so, and opens no comment", async () => {
    const hub = await startGitHub(DEBT);
    const { exit, summary } = await hub.run(propose(hub, { "README.md": "Hello" }));
    expect([exit, hub.comments, summary]).toEqual([
      0,
      [],
      expect.stringContaining("touches no styles, markup or tokens"),
    ]);
  });

  it("can have every finding in its changed files annotated", async () => {
    const hub = await startGitHub({ ...DEBT, "other.css": DEBT["old.css"] });
    await hub.run(propose(hub, { "old.css": DEBT["old.css"] + TYPO }), { inputs: { annotations: "changed-files" } });
    expect(annotated(hub)).toEqual(["failure old.css:3", "notice old.css:1"]);
  });

  it("that leaves a file unreadable is blocked, with an annotation at the cause", async () => {
    const hub = await startGitHub();
    const { exit } = await hub.run(propose(hub, { "card.css": ".a { top: 0 }\n/* open" }));
    expect([exit, annotated(hub)]).toEqual([1, ["failure card.css:2"]]);
    expect(hub.comments[0].body).toMatch(/It cannot be read[\s\S]*New in this change[\s\S]*Partly read/);
  });

  it("cannot excuse itself by config, attributes or .gitignore, unless the workflow opts out", async () => {
    const hub = await startGitHub();
    const event = propose(hub, {
      "card.css": TYPO,
      "design-check.yml": "ignore: [card.css]",
      ".gitignore": "card.css",
      ".gitattributes": "card.css -diff export-ignore linguist-generated",
    });
    expect((await hub.run(event)).exit).toBe(1);
    expect(hub.comments[0].body).toMatch(
      /edits Design Check's settings in `.gitattributes` and `design-check.yml`.*would hide or unblock 1 finding/,
    );
    expect((await hub.run(event, { inputs: { "policy-from": "head" } })).exit).toBe(0);
  });

  it("is judged from a full clone without making it shallow, and from a partial one", async () => {
    const hub = await startGitHub(DEBT);
    const event = propose(hub, { "card.css": TYPO, "old.css": null });
    const full = await hub.run(event, { depth: [] });
    expect([full.exit, git(full.workspace, ["rev-parse", "--is-shallow-repository"])]).toEqual([1, "false"]);
    const trace = join(hub.folder, "git-trace");
    const partial = await hub.run(event, {
      filter: ["--filter=blob:none"],
      persistCredentials: false,
      env: { GIT_TRACE: trace },
    });
    expect(partial.outputs, partial.log).toMatchObject({ new: "1", fixed: "1" });
    // A background repack would race with the second fetch.
    expect(readFileSync(trace, "utf8")).toContain("git fetch");
    expect(readFileSync(trace, "utf8")).not.toMatch(/git (maintenance|gc) /);
  });
});

describe("a run that cannot judge fails", () => {
  it.each([
    [{ rules: "" }, 3, "rules: recommended"],
    [{ rules: "recomended" }, 2, "did you mean `recommended`"],
    [{ annotations: "changed-file" }, 2, "did you mean `changed-files`"],
    [{ paths: "theme.cs" }, 2, "did you mean `theme.css`"],
    [{ registry: "../RULES.md" }, 2, "inside the repository"],
  ])("with the inputs %j", async (inputs, code, message) => {
    const hub = await startGitHub();
    const { exit, log, summary, outputs } = await hub.run(propose(hub, { "card.css": TYPO }), { inputs });
    expect([exit, outputs.gate]).toEqual([code, "fail"]);
    expect([log, summary]).toEqual([expect.stringContaining(message), expect.stringContaining(message)]);
  });

  it("with no checkout", async () => {
    const hub = await startGitHub();
    const { exit, log } = await hub.run(propose(hub, { "card.css": TYPO }), { workspace: folderWith() });
    expect([exit, log]).toEqual([2, expect.stringContaining("actions/checkout")]);
  });
});

describe("untrusted text stays text", () => {
  it("in the comment and the log", async () => {
    const hub = await startGitHub();
    const hostile = "@octocat #1 | <img src=x> [a](b) ``` <!-- design-check:default --> ##[error]x";
    const name = `${hostile.replaceAll("/", "")}\n::stop-commands::x.css`;
    const css = `:root { --t: "${hostile}" }\n[title="${hostile}"] { color: var(--colour-text) }\n.a { ${hostile.slice(1, 11)} x; }`;
    hub.permissions = ["pull-requests"];
    const { exit, log, summary } = await hub.run(
      propose(hub, {
        [name]: css,
        "b.css": `/* design-check-ignore tokens:raw-value -- ${hostile} */\n.b { color: #0b5fd0 }`,
      }),
    );

    expect(exit).toBe(1);
    for (const markdown of [hub.comments[0].body.split("\n").slice(2).join("\n"), summary]) {
      expect(toHtml(markdown)).toContain("@octocat");
      expect(outsideCode(markdown)).not.toMatch(/octocat|<img|#1\b|```/);
      expect(markdown).not.toContain("<!--");
      // A pipe that split the token's value would push its uses out of the last cell.
      expect(toHtml(markdown)).toMatch(/<td>nowhere<\/td>\s*<\/tr>/);
    }
    expect([...new Set(commandsIn(log))].sort()).toEqual(["add-mask", "error", "warning"]);
    expect(log).not.toContain("##[");
  });

  it("a link, or a path in an import, does not lead out of the repository", async () => {
    const outside = folderWith({ "secret.css": ":root { --secret: red } .s { top: var(--leak) }" });
    const hub = await startGitHub();
    hub.commit("topic", {});
    symlinkSync(join(outside, "secret.css"), join(hub.origin, "link.css"));
    symlinkSync(outside, join(hub.origin, "out"));
    const imports = `@import "./out/secret.css"; @import "${"../".repeat(12)}${outside.slice(1)}/secret.css";`;
    const { summary } = await hub.run(propose(hub, { "a.css": `${imports}\n.a { color: var(--secret) }` }));
    expect([annotated(hub), summary]).toEqual([
      ["failure a.css:2"],
      expect.stringContaining("a symbolic link, which is not followed"),
    ]);
  });
});

describe("suggestions", () => {
  it("are one a line, only on lines in the diff, at most 30, and never repeated", async () => {
    const hub = await startGitHub();
    const lines = Array.from(
      { length: 40 },
      (_, index) => `\t.a${index} { color: #0b5fd0; fill: var(--colour-text); }\r\n`,
    );
    const event = propose(hub, { "card.css": lines.join("") });
    await hub.run(event);
    await hub.run(event);
    expect(hub.reviews).toMatchObject([
      { commit_id: event.payload.pull_request.head.sha, body: expect.stringContaining("the other 10") },
    ]);
    expect(new Set(hub.reviewComments.map(({ line }) => line)).size).toBe(30);
    expect(hub.reviewComments).toHaveLength(30);
    expect(hub.reviewComments[0].body).toContain(
      "```suggestion\n\t.a0 { color: var(--color-accent); fill: var(--color-text); }\n```",
    );
  });

  it("can be turned off, as the comment can", async () => {
    const hub = await startGitHub();
    await hub.run(propose(hub, { "card.css": TYPO }), { inputs: { suggestions: "false", comment: "false" } });
    expect([hub.reviews, hub.comments, annotated(hub)]).toEqual([[], [], ["failure card.css:2"]]);
  });
});
