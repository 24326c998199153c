// Runs a released commit's dist/ on fixtures/released/project, and keeps what it wrote in fixtures/released/<commit>.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLEAN_ENV, git, readFolder, writeFiles } from "../test/stand-in/files.mjs";
import { GitHub } from "../test/stand-in/github.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const [release] = process.argv.slice(2);
if (!release) throw new Error("usage: node scripts/store-release.mjs <tag or commit>");
const project = (side) => readFolder(join(root, "fixtures/released/project", side));
const scratch = mkdtempSync(join(tmpdir(), "design-check-release-"));
const hub = await GitHub.start(scratch, join(scratch, "dist/index.js"));
try {
  git(root, ["archive", `--output=${join(scratch, "dist.tar")}`, release, "dist"]);
  execFileSync("tar", ["-xf", "dist.tar"], { cwd: scratch });
  hub.permissions = ["checks", "pull-requests", "issues"];
  const env = { DESIGN_CHECK_CACHE: "off" };
  const main = hub.commit("main", project("base"));
  const audit = await hub.run({ name: "schedule", sha: main, payload: {} }, { env });
  hub.commit("topic", project("head"));
  const pull = await hub.run(hub.pullRequest("topic"), { env });

  const bare = join(scratch, "bare");
  writeFiles(bare, { "src/theme.css": project("base")["src/theme.css"] });
  execFileSync(process.execPath, [join(scratch, "dist/cli.js"), "init"], { cwd: bare, env: { ...CLEAN_ENV, ...env } });

  writeFiles(join(root, "fixtures/released", release), {
    "audit-report.json": readFileSync(audit.outputs["report-path"]),
    "audit-issue.txt": hub.issues[0].body,
    "pull-request-report.json": readFileSync(pull.outputs["report-path"]),
    "comment.txt": hub.comments[0].body,
    "suggestions.json": `${JSON.stringify(hub.reviewComments, null, 2)}\n`,
    "init-config.yml": readFileSync(join(bare, "design-check.yml")),
    "init-workflow.yml": readFileSync(join(bare, ".github/workflows/design-check.yml")),
  });
} finally {
  hub.stop();
  rmSync(scratch, { recursive: true, force: true });
}
