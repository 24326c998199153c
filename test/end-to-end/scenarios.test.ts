import { execFile, spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CLEAN_ENV, writeFiles } from "../stand-in/files.mjs";
import { built, cli, folderWith, repositoryWith } from "../support/command-line.ts";
import { FAINT, page } from "../support/pages.ts";

const CONTRAST = "check --json --rules a11y:rendered-contrast";
const config = (render) => JSON.stringify({ render });
const outcomes = ({ rendered }) =>
  Object.fromEntries(rendered.pages.map(({ name, reason }) => [name, reason ?? "judged"]));
const said = (report) => report["findings-detail"].map(({ violation }) => violation);
const script = (text) => `<script>${text}</script>`;
const failed = (cause) => `it could not be rendered: ${cause}`;

async function listening(answer, port = 0) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return server;
}

describe("an app", () => {
  it("is served under its base path, with its fallback, and a route that it lacks is not a pass", () => {
    const cwd = repositoryWith({
      ".gitignore": "dist\n",
      "design-check.yml": config({
        pages: [{ page: "dist", routes: ["/", "/shop/orders/7", "/gone", "/old", "/terms"] }],
      }),
    });
    writeFiles(cwd, {
      "dist/index.html": page('<main></main><script type="module" src="/shop/assets/app.js"></script>'),
      "dist/terms/index.html": page('<p style="color: #bbb">Terms</p>'),
      "dist/assets/app.js": `const main = document.querySelector("main");
        if (location.pathname === "/shop/old") history.replaceState(null, "", "/shop/");
        const view = { "/shop/": "<p>Home</p>", "/shop/orders/7": '${FAINT}' }[location.pathname];
        setTimeout(() => { main.innerHTML = view ?? "<p>Page not found</p>"; }, 150);`,
    });
    const report = cli(cwd, CONTRAST).json();
    expect(outcomes(report)).toEqual({
      "dist/": "judged",
      "dist/shop/orders/7": "judged",
      "dist/gone": failed("it shows the app's screen for a route that does not exist"),
      "dist/old": failed("it goes on to `/shop/`"),
      "dist/terms": "judged",
    });
    expect(said(report)).toEqual([
      expect.stringMatching(/`Faint`.*on `dist\/shop\/orders\/7`/),
      expect.stringMatching(/^dist\/terms\/index.html:5 `Terms`/),
    ]);
  });

  it("is brought to a state by steps, and one that fails, a blank page or an error is no pass", () => {
    const steps = [{ fill: "input", value: "Oban" }, { press: "Shift+Enter" }, { hover: ".result" }, { wait: ".tip" }];
    const cwd = folderWith({
      "design-check.yml": config({
        timeout: 16,
        pages: [
          { page: "search.html", name: "found", steps },
          { page: "search.html", steps: [{ click: "a[" }] },
          ...["blank.html", "throws.html", "spins.html", "leaves.html"],
        ],
      }),
      "search.html": page(
        `<input onkeydown="if (event.shiftKey && event.key === 'Enter') result.textContent = value">
         <p class="result" id="result" onmouseenter="tip.hidden = false"></p><p class="tip" id="tip" hidden>Twice a day</p>`,
        ".tip { color: #aaa }",
      ),
      "blank.html": page(`<div id="app" style="min-height: 100vh; background: #eee"></div>${script("data.list")}`),
      "spins.html": page(
        `<div></div>${script("reject()")}`,
        "div { width: 24px; height: 24px; background: #111; animation: spin 1s infinite } @keyframes spin { to { rotate: 1turn } }",
      ),
      "leaves.html": page(`<p>One moment</p>${script('setTimeout(() => location.assign("search.html"), 900)')}`),
      "throws.html": page(`<h1>Orders</h1>${script("null.list")}`),
    });
    const report = cli(cwd, CONTRAST).json();
    expect(outcomes(report)).toEqual({
      "search.html (found)": "judged",
      "search.html (click a[)": expect.stringContaining("step 1, `click a[`, failed"),
      "blank.html": failed("it is blank, and its script threw `ReferenceError: data is not defined`"),
      "spins.html": expect.stringContaining("it is still loading"),
      "leaves.html": failed("it goes on to `/search.html`"),
      "throws.html": expect.stringMatching(/^its script threw `TypeError/),
    });
    expect(said(report)).toEqual([expect.stringContaining("`Twice a day`")]);
  });
});

describe("a session", () => {
  const SECRET = "s3cret-0f-the-job";

  it("comes from the environment and from a storage state, and no report shows it", () => {
    const state = {
      cookies: [{ name: "sid", value: "saved-cookie-value", domain: "localhost", path: "/", expires: -1 }],
      origins: [{ origin: "http://localhost:5173", localStorage: [{ name: "user", value: "Ada" }] }],
    };
    const shows = `out.textContent = [JSON.parse(localStorage.auth).token, document.cookie].join(" ");
      who.textContent = localStorage.user + " " + document.cookie.split(";").length; throw new Error(out.textContent)`;
    const cwd = repositoryWith({
      ".gitignore": "state.json\n",
      "design-check.yml": config({
        storage: { auth: { token: `\${DESIGN_CHECK_TOKEN}` } },
        cookies: { plan: "gold" },
        pages: [
          { page: "a.html", "storage-state": "state.json" },
          { page: "a.html", name: "unset", cookies: { sid: `\${DESIGN_CHECK_UNSET}` } },
          "next.html",
        ],
      }),
      "a.html": page(`<p id="out" style="color: #bbb"></p>\n<p id="who" style="color: #aaa"></p>${script(shows)}`),
      "next.html": page(
        `<p>Fine</p>${script('if (localStorage.user || /sid/.test(document.cookie)) throw "left over"')}`,
      ),
    });
    writeFiles(cwd, { "state.json": JSON.stringify(state) });
    const run = cli(cwd, CONTRAST, { DESIGN_CHECK_TOKEN: SECRET });
    expect(outcomes(run.json())).toEqual({
      "a.html": expect.stringMatching(/^its script threw `Error: x{17} .*sid=x{18}/),
      "a.html (unset)": failed("the variable `DESIGN_CHECK_UNSET` is not set"),
      "next.html": "judged",
    });
    expect(said(run.json()).join()).toContain("`Ada 2`");
    expect(run.stdout + run.stderr).not.toMatch(/s3cret|saved-cookie/);
  });

  it("cannot read a variable that was not named for it", () => {
    const cwd = folderWith({ "design-check.yml": `render:\n  pages: [a.html]\n  cookies:\n    a: \${GITHUB_TOKEN}\n` });
    expect(cli(cwd, CONTRAST)).toMatchObject({
      exit: 2,
      stderr: expect.stringMatching(/design-check.yml:4.*begin with DESIGN_CHECK_/),
    });
  });

  it("waits for a server that is still starting, and gives its password to no other origin", async () => {
    const offered = [];
    const challenge = (response) => response.writeHead(401, { "www-authenticate": "Basic" }).end();
    const other = await listening(({ headers }, response) => {
      offered.push(headers.authorization);
      challenge(response);
    });
    const elsewhere = `http://127.0.0.1:${other.address().port}`;
    let asked = 0;
    const site = await listening(({ headers }, response) => {
      if (asked++ < 2) return response.writeHead(503).end();
      if (headers.authorization !== `Basic ${btoa(`ada:${SECRET}`)}`) return challenge(response);
      response.setHeader("content-type", "text/html").end(page(`${FAINT}<iframe src="${elsewhere}"></iframe>`));
    });
    const url = `http://127.0.0.1:${site.address().port}`;
    const auth = { username: "ada", password: `\${DESIGN_CHECK_PASSWORD}` };
    const cwd = folderWith({
      "design-check.yml": config({ auth, allow: [elsewhere], pages: [{ page: url, routes: ["/orders"] }] }),
    });
    const env = { ...CLEAN_ENV, DESIGN_CHECK_PASSWORD: SECRET };
    const run = promisify(execFile)(process.execPath, [built("cli.js"), ...CONTRAST.split(" ")], { cwd, env });
    const report = JSON.parse((await run.catch((error) => error)).stdout);
    expect(outcomes(report)).toEqual({ [`${url}/orders`]: "judged" });
    expect([report["findings-detail"].map(({ path }) => path), offered]).toEqual([[null], [undefined]]);
  });
});

it("a run that is cancelled leaves no profile", async () => {
  const temp = folderWith();
  let isLoading = false;
  const site = await listening(({ method }, response) => {
    if (method === "HEAD") response.end();
    else isLoading = true;
  });
  const args = [built("cli.js"), ...CONTRAST.split(" "), "--render", `http://127.0.0.1:${site.address().port}`];
  const child = spawn(process.execPath, args, { cwd: folderWith(), env: { ...CLEAN_ENV, TMPDIR: temp } });
  await vi.waitUntil(() => isLoading, { timeout: 60_000 });
  expect(readdirSync(temp)).not.toEqual([]);
  child.kill("SIGTERM");
  const signal = await new Promise((resolve) => child.on("exit", (_, cause) => resolve(cause)));
  expect([signal, readdirSync(temp)]).toEqual(["SIGTERM", []]);
});

it("a Storybook's stories are played, and left out by their tags and parameters", () => {
  const stories = { played: [], untagged: undefined, off: [], failing: [] };
  const entries = Object.entries(stories).map(([name, tags]) => [
    name,
    { id: `kit--${name}`, importPath: "./src/kit.stories.jsx", tags: tags ? ["dev", "test"] : ["dev"] },
  ]);
  // The signs that a Storybook 11 build gives.
  const preview = `const id = new URLSearchParams(location.search).get("id");
    const parameters = id === "kit--off" ? { a11y: { test: "off" } } : {};
    const currentRender = { phase: "playing", story: { parameters } };
    const last = (event) => id === "kit--failing" && event === "playFunctionThrewException" ? [{ message: "no button" }] : undefined;
    __STORYBOOK_PREVIEW__ = { currentRender, channel: { last } };
    document.body.append("Closed");
    setTimeout(() => { document.body.insertAdjacentHTML("beforeend", "<button></button>"); currentRender.phase = "finished"; }, 400);`;
  const cwd = repositoryWith({
    ".gitignore": "out\n",
    "ui/src/kit.stories.jsx": "export default {};\n\nexport const Played = { play() {} };\n",
  });
  writeFiles(cwd, {
    "out/ui/index.json": JSON.stringify({ entries: Object.fromEntries(entries) }),
    "out/ui/iframe.html": `<!doctype html><div id="storybook-root"></div>${script(preview)}`,
  });
  const report = cli(cwd, "check --json --rules a11y:control-name,a11y:document --render out/ui").json();
  expect([outcomes(report), report.rendered.omitted]).toEqual([
    { "out/ui#kit--played": "judged", "out/ui#kit--failing": failed("its story failed: `no button`") },
    ["out/ui#kit--untagged", "out/ui#kit--off"],
  ]);
  expect(report["findings-detail"].map(({ rule, path, line }) => `${rule} ${path}:${line}`)).toEqual([
    "a11y:control-name ui/src/kit.stories.jsx:3",
  ]);
});
