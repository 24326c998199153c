import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { CLEAN_ENV, writeFiles } from "../stand-in/files.mjs";
import { built, cli, folderWith, loads, repositoryWith } from "../support/command-line.ts";
import { annotated, propose, startGitHub } from "../support/github.ts";
import { FAINT, page, seenIn } from "../support/pages.ts";

const CONTRAST = "check --json --rules a11y:rendered-contrast";

async function listening(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Leaves this process free to answer the page's requests. */
async function cliWhileServing(cwd, args) {
  const run = promisify(execFile)(process.execPath, [built("cli.js"), ...args.split(" ")], { cwd, env: CLEAN_ENV });
  return JSON.parse((await run.catch((error) => error)).stdout);
}

const processesWith = (text) =>
  readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(text);
    } catch {
      return false;
    }
  });

describe("what is rendered", () => {
  it("a built folder is traced to its source, by a source map or by a selector, and each story of a Storybook is a page", () => {
    const cwd = repositoryWith({
      ".gitignore": "out\nstories-static\n",
      "src/é notes.css": ".ok { color: #000 }\n.note {\n  margin: 0;\n  color: #aaa;\n}\n",
      "src/twin.css": ".note { color: #aaa }\n",
      "src/chip.css": "\n.chip {\n  color: #bbbbbb;\n}\n",
      "src/chip.stories.js": "export default {};\n",
    });
    buildSync({
      absWorkingDir: cwd,
      entryPoints: { site: "src/é notes.css" },
      outdir: "out/assets",
      minify: true,
      sourcemap: true,
    });
    const story = `<div id="storybook-root"></div><p id="error-message">no such prop</p><script>
      if (location.search.includes("broken")) document.body.className = "sb-show-errordisplay";
      else setTimeout(() => { document.querySelector("div").innerHTML = "<b class=chip>Late</b>"; }, 300);</script>`;
    const entry = (id, type = "story") => [id, { id, type, importPath: "./src/chip.stories.js" }];
    writeFiles(cwd, {
      "out/index.html": page('<link rel="stylesheet" href="/assets/site.css"><p class="note">One</p>'),
      "out/deep/index.html": page(
        '<link rel="stylesheet" href="../assets/site.css"><p class="note">Two</p><p class="note">Three</p>',
      ),
      "stories-static/iframe.html": page(story, ".chip{color:#bbb}").replace(
        "<style>.chip{color:#bbb}</style>",
        '<link rel="stylesheet" href="chip.css">',
      ),
      "stories-static/chip.css": ".chip{color:#bbb}",
      "stories-static/index.json": JSON.stringify({
        entries: Object.fromEntries([entry("chip--plain"), entry("chip--broken"), entry("chip--docs", "docs")]),
      }),
    });
    const report = cli(cwd, `${CONTRAST} --render out --render stories-static`).json();
    expect(seenIn(report)).toEqual(["src/chip.css:3 1 on 1", "src/é notes.css:4 3 on 2"]);
    expect(report.rendered.pages.map(({ name, reason }) => reason ?? name)).toEqual([
      "out/deep/index.html",
      "out/index.html",
      "stories-static#chip--plain",
      "it could not be rendered: its story failed: `no such prop`",
    ]);
  });

  it("a URL reaches its own origin and those that the config allows, and no other", async () => {
    const reached = [];
    const other = (name) =>
      listening((_, response) => {
        reached.push(name);
        response.writeHead(200, { "content-type": "text/css" }).end(".note { color: #aaa }");
      });
    const [allowed, refused] = [await other("allowed"), await other("refused")];
    refused.server.on("connection", () => reached.push("refused"));
    const scripts = `fetch("${refused.origin}"); new WebSocket("${refused.origin.replace("http", "ws")}");
      new Worker(URL.createObjectURL(new Blob(['fetch("${refused.origin}")'])));`;
    const site = await listening(({ url }, response) => {
      if (url === "/away") return response.writeHead(302, { location: refused.origin }).end();
      const sheet = url === "/" ? allowed.origin : refused.origin;
      response.writeHead(url === "/gone" ? 404 : 200, { "content-type": "text/html" });
      response.end(
        page(
          `<link rel="stylesheet" href="${sheet}/a.css"><p class="note">Text</p><p style="color: #ccc">More</p><script>${scripts}</script>`,
        ),
      );
    });
    const pages = ["/", "/unstyled", "/gone", "/away"].map((path) => site.origin + path);
    const cwd = folderWith({ "design-check.yml": JSON.stringify({ render: { pages, allow: [allowed.origin] } }) });
    const report = await cliWhileServing(cwd, CONTRAST);
    expect([...new Set(reached)]).toEqual(["allowed"]);
    expect(report.rendered.pages.map(({ reason }) => reason)).toEqual([
      undefined,
      `it was rendered without \`${refused.origin}/a.css\``,
      "it could not be rendered: its server answered 404",
      `it could not be rendered: it goes to \`${refused.origin}\`, which it may not reach`,
    ]);
    expect(report["findings-detail"].map(({ path }) => path)).toEqual([null, null]);
  });

  it("names a page that does not exist, and a run whose rules would not look at it", () => {
    const cwd = folderWith({ "index.html": page("") });
    expect(cli(cwd, `${CONTRAST} --render indx.html`)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("did you mean `index.html`"),
    });
    expect(cli(cwd, "check --rules tokens --render index.html")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("add `a11y`"),
    });
    expect(cli(cwd, `${CONTRAST} --render index.html --shard 3/2`).exit).toBe(2);
  });

  it("a run that renders nothing loads nothing of the browser", () => {
    const cwd = folderWith({ "index.html": page("") });
    const loadsDriver = (args) => loads(cwd, args, "Target.createBrowserContext");
    expect([loadsDriver("check --rules a11y"), loadsDriver("check --rules a11y --render index.html")]).toEqual([
      false,
      true,
    ]);
  });
});

describe("what cannot be rendered is never a pass", () => {
  it("with no browser", () => {
    const cwd = repositoryWith({ "index.html": page("<p>Fine</p>") });
    const alone = cli(cwd, `${CONTRAST} --render index.html --browser no-such-browser`);
    expect([alone.exit, alone.json().unjudgeable.at(-1).violation]).toEqual([
      4,
      expect.stringContaining("the browser `no-such-browser` does not exist"),
    ]);
    const change = cli(cwd, `${CONTRAST} --render index.html --base HEAD`, { CHROME_PATH: "/bin/false" });
    expect([change.exit, change.json().gate.reasons.at(-1).message]).toEqual([
      1,
      expect.stringContaining("the browser did not start"),
    ]);
  });

  it("when a page hangs, or the browser dies; the rest is judged, and no process or profile is left", async () => {
    const temp = folderWith();
    const killer = await listening((_, response) => {
      for (const pid of processesWith(`--user-data-dir=${temp}`))
        execFileSync("sh", ["-c", `kill -9 ${pid} || true`], { stdio: "ignore" });
      response.end();
    });
    const cwd = folderWith({
      "hangs.html": page("<script>for (;;);</script>"),
      "faint.html": page(FAINT),
      "design-check.yml": JSON.stringify({
        render: { timeout: 8, pages: ["hangs.html", killer.origin, "faint.html"] },
      }),
    });
    const run = promisify(execFile)(process.execPath, [built("cli.js"), ...CONTRAST.split(" ")], {
      cwd,
      env: { ...CLEAN_ENV, TMPDIR: temp },
    });
    const report = JSON.parse((await run.catch((error) => error)).stdout);
    expect(report.rendered.pages.map(({ reason, state }) => reason ?? state)).toEqual([
      "it could not be rendered: it was still busy after 8 s",
      "it could not be rendered: the browser crashed",
      "judged",
    ]);
    expect(seenIn(report)).toHaveLength(1);
    expect([processesWith(temp), readdirSync(temp)]).toEqual([[], []]);
  });
});

describe("a built site's baseline", () => {
  const OLD = page(FAINT);
  const NEW = page(`${FAINT}<p style="color: #ccc">Added</p>`);
  const statuses = ({ json }) => json()["findings-detail"].map(({ status, blocking }) => `${status} ${blocking}`);

  it("is a base build or a saved report of the same pages; without one, findings are advice unless they are made to block", () => {
    const cwd = repositoryWith({ ".gitignore": "out\nbefore\n*.json\n", "a.css": "a { top: 0 }" });
    writeFiles(cwd, { "out/index.html": OLD, "before/index.html": OLD });
    const saved = cli(cwd, `${CONTRAST} --render out`).json();
    const save = (rendered) =>
      writeFileSync(
        join(cwd, "saved.json"),
        JSON.stringify({ ...saved, rendered: rendered && { ...saved.rendered, ...rendered } }),
      );
    writeFiles(cwd, { "out/index.html": NEW });
    const run = (more) => cli(cwd, `${CONTRAST} --render out --base HEAD ${more}`.trim());
    const notes = ({ json }) => json().rendered.baseline.notes.join();

    const first = run("");
    expect([
      first.exit,
      statuses(first),
      first.json().delta.counts.new,
      first.json().delta.head["findings-by-rule"],
    ]).toEqual([0, ["undefined false", "undefined false"], 0, {}]);
    expect(notes(first)).toMatch(/^first scan/);
    expect(statuses(run("--render-base before"))).toEqual(["existing false", "new true"]);
    save({ browser: "Chrome/1.0" });
    const against = run("--baseline saved.json");
    expect([against.exit, statuses(against), notes(against)]).toEqual([
      1,
      ["existing false", "new true"],
      expect.stringContaining("the browser changed from `Chrome/1.0`"),
    ]);
    save({ pages: [] });
    const otherPages = run("--baseline saved.json --render-blocks");
    expect([otherPages.exit, statuses(otherPages), notes(otherPages)]).toEqual([
      1,
      ["undefined true", "undefined true"],
      expect.stringMatching(/^no delta: .* another set of pages/),
    ]);
    save(null);
    expect(notes(run("--baseline saved.json"))).toMatch(/^no delta: .* from source alone/);
  }, 180_000);

  it("is not a page in git with the head's built stylesheet, which would make every fault look old", () => {
    const cwd = repositoryWith({
      ".gitignore": "built.css\n",
      "index.html": page('<link rel="stylesheet" href="built.css"><p>Text</p>'),
    });
    writeFiles(cwd, { "built.css": "p { color: #aaa }" });
    const run = cli(cwd, `${CONTRAST} --render index.html --base HEAD`);
    expect([statuses(run), run.json().rendered.baseline.kind, run.json().delta["became-judgeable"]]).toEqual([
      ["undefined false"],
      "none",
      [],
    ]);
  });
});

describe("in the Action", () => {
  const sheet = '<link rel="stylesheet" href="../site.css">';
  const SITE = {
    "site.css": ".old { color: #aaa }\n",
    "site/a.html": page(`${sheet}<p class="old new">A</p>`),
    "site/b.html": page(`${sheet}<p class="old">B</p><p class="new">C</p>`),
  };
  const EDIT = { "site.css": "\n.old { color: #aaa }\np.new:not(.old) { color: #bbb }\n" };
  const inputs = { rules: "a11y:rendered-contrast", render: "site" };

  it("shards post nothing, and their merged report is one verdict and one comment; a missing shard is no pass", async () => {
    const hub = await startGitHub(SITE);
    const event = propose(hub, EDIT);
    const [all, some] = [folderWith(), folderWith()];
    for (const index of [1, 2]) {
      const { outputs } = await hub.run(event, { inputs: { ...inputs, shard: `${index}/2` } });
      expect(outputs.gate).toBe(index === 1 ? "pass" : "fail");
      for (const folder of index === 1 ? [all, some] : [all]) {
        mkdirSync(join(folder, `shard-${index}`));
        writeFileSync(join(folder, `shard-${index}/design-check.json`), readFileSync(outputs["report-path"]));
      }
      if (index === 2)
        expect(readFileSync(outputs["html-path"], "utf8")).toMatch(
          /<img [^>]*data:image\/jpeg[^>]*>(<a class="frame"[^>]*>.*?<\/a>){2}<\/div>/,
        );
    }
    expect([hub.comments, hub.checkRuns]).toEqual([[], []]);

    const merged = await hub.run(event, { inputs: { merge: all } });
    expect([merged.exit, merged.outputs.new, annotated(hub), hub.comments.length]).toEqual([
      1,
      "1",
      ["failure site.css:3"],
      1,
    ]);
    expect(hub.comments[0].body).toMatch(/2 pages judged in `Chrome/);
    expect(seenIn(cli(all, "merge . --json").json())).toEqual(["site.css:2 2 on 2", "site.css:3 1 on 1"]);

    expect((await hub.run(event, { inputs: { merge: some } })).exit).toBe(1);
    expect(hub.comments.map(({ body }) => body)).toEqual([expect.stringContaining("no report of shard 2")]);
    expect(cli(all, ["merge", some, all])).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("are both shard 1"),
    });
  }, 180_000);

  it("a fork's pages are not opened under pull_request_target", async () => {
    const hub = await startGitHub(SITE);
    const event = { ...propose(hub, EDIT, { fork: "someone/shop" }), name: "pull_request_target" };
    const { exit, outputs } = await hub.run(event, { inputs });
    expect([exit, JSON.parse(readFileSync(outputs["report-path"], "utf8")).rendered.browser]).toEqual([1, null]);
    expect(hub.comments[0].body).toContain("a fork's pages are not opened");
  });
});
