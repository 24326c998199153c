// A stateful stand-in for GitHub and its runner, with one repository. It needs only Node and git.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CLEAN_ENV, commitFiles, git } from "./files.mjs";
import { serve } from "./server.mjs";

const execute = promisify(execFile);

export class GitHub {
  fullName = "acme/shop";
  token = "stand-in-token-0123456789";
  gitCredentials = `basic ${Buffer.from(`x-access-token:${this.token}`).toString("base64")}`;
  user = { login: "github-actions[bot]" };
  permissions = ["checks", "pull-requests"];
  pulls = [];
  checkRuns = [];
  comments = [];
  reviews = [];
  reviewComments = [];
  issues = [];
  /** Each: a `route`, how many `times`, and a `status` to answer with, whether the write `lands`, or a `before` hook. */
  faults = [];
  requests = [];
  gitRequests = 0;
  complaints = [];
  #nextId = 1;

  static async start(folder, entry) {
    const hub = Object.assign(new GitHub(), { folder, entry, origin: join(folder, "origin") });
    mkdirSync(hub.origin, { recursive: true });
    git(hub.origin, ["init", "--quiet", "--initial-branch=main"]);
    git(hub.origin, ["config", "uploadpack.allowAnySHA1InWant", "true"]);
    git(hub.origin, ["config", "uploadpack.allowFilter", "true"]);
    hub.server = await serve(hub);
    hub.url = `http://127.0.0.1:${hub.server.address().port}`;
    return hub;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  add(list, item) {
    list.push({ id: this.#nextId++, ...item });
    return list.at(-1);
  }

  /** Commits to a branch, which starts from `from` if it is new. */
  commit(branch, files, { from = "main", date } = {}) {
    const branches = git(this.origin, ["branch", "--format=%(refname:short)"]).split("\n");
    if (branches.includes(branch)) git(this.origin, ["checkout", "--quiet", branch]);
    else if (branch !== "main") git(this.origin, ["checkout", "--quiet", "-b", branch, from]);
    return commitFiles(this.origin, files, date);
  }

  /** Opens the pull request for a branch, or brings it up to date, with the test merge commit that GitHub makes. */
  pullRequest(branch, { fork } = {}) {
    const [base, head] = ["main", branch].map((name) => git(this.origin, ["rev-parse", name]));
    git(this.origin, ["checkout", "--quiet", "--detach", base]);
    git(this.origin, ["merge", "--quiet", "--no-ff", "-m", "merge", head]);
    const home = fork ?? this.fullName;
    const pull =
      this.pulls.find((each) => each.head.ref === branch) ?? this.add(this.pulls, { number: this.pulls.length + 1 });
    Object.assign(pull, {
      user: { login: "author" },
      base: { sha: base, ref: "main" },
      head: { sha: head, ref: branch, label: `${home.split("/")[0]}:${branch}`, repo: { full_name: home } },
      merge_commit_sha: git(this.origin, ["rev-parse", "HEAD"]),
    });
    git(this.origin, ["update-ref", `refs/pull/${pull.number}/merge`, "HEAD"]);
    return { name: "pull_request", sha: pull.merge_commit_sha, payload: structuredClone({ pull_request: pull }) };
  }

  /** What actions/checkout leaves by default: one commit, fetched over HTTP. */
  async checkout(sha, { persistCredentials = true, depth = ["--depth=1"], filter = [] } = {}) {
    const workspace = mkdtempSync(join(this.folder, "workspace-"));
    const header = `http.${this.url}/.extraheader`;
    const run = (...args) => execute("git", args, { cwd: workspace, env: CLEAN_ENV });
    await run("init", "--quiet");
    await run("remote", "add", "origin", `${this.url}/${this.fullName}`);
    await run("config", header, `AUTHORIZATION: ${this.gitCredentials}`);
    await run("fetch", "--quiet", "--no-tags", ...depth, ...filter, "origin", sha);
    await run("checkout", "--quiet", "--detach", sha);
    if (!persistCredentials) await run("config", "--unset", header);
    return workspace;
  }

  /** Starts the Action as a runner does. */
  async run({ name, sha, payload }, { inputs = {}, env = {}, workspace, ...checkout } = {}) {
    const cwd = workspace ?? (await this.checkout(sha, checkout));
    const temp = mkdtempSync(join(this.folder, "runner-"));
    const [eventPath, outputPath, summaryPath] = ["event.json", "output", "summary.md"].map((file) => join(temp, file));
    writeFileSync(eventPath, JSON.stringify(payload));
    for (const path of [outputPath, summaryPath]) writeFileSync(path, "");
    const given = Object.entries({ "github-token": this.token, rules: "recommended", ...inputs });
    const environment = {
      ...CLEAN_ENV,
      ...Object.fromEntries(given.map(([input, value]) => [`INPUT_${input.toUpperCase()}`, value])),
      GITHUB_API_URL: `${this.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${this.url}/api/graphql`,
      GITHUB_SERVER_URL: this.url,
      GITHUB_REPOSITORY: this.fullName,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: eventPath,
      GITHUB_SHA: sha,
      GITHUB_RUN_ID: "1",
      GITHUB_WORKSPACE: cwd,
      GITHUB_OUTPUT: outputPath,
      GITHUB_STEP_SUMMARY: summaryPath,
      RUNNER_TEMP: temp,
      ...env,
    };
    const {
      code = 0,
      stdout,
      stderr,
    } = await execute(process.execPath, [this.entry], { cwd, env: environment, maxBuffer: 1 << 26 }).catch(
      (error) => error,
    );
    const outputs = readFileSync(outputPath, "utf8").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
    return {
      exit: code,
      log: stdout + stderr,
      outputs: Object.fromEntries([...outputs].map(([, output, , value]) => [output, value])),
      summary: readFileSync(summaryPath, "utf8"),
      workspace: cwd,
    };
  }
}
