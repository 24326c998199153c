// Runs the built Action on the sample pull request, against a stand-in for GitHub, and prints the comment it posts.
// With a file's name it also draws the comment there, which is how docs/comment.png is made.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { editsBetween, readFolder } from "../test/stand-in/files.mjs";
import { GitHub } from "../test/stand-in/github.mjs";

const here = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "design-check-demo-"));
const hub = await GitHub.start(folder, here("dist/index.js"));
try {
  const [base, head] = ["base", "head"].map((side) => readFolder(here(`fixtures/sample/${side}`)));
  hub.commit("main", base);
  hub.commit("fares", editsBetween(base, head));
  const { exit, log } = await hub.run(hub.pullRequest("fares"), { inputs: { "html-artifact": "design-report" } });
  if (hub.comments.length === 0) throw new Error(`The Action posted no comment:\n${log}`);
  console.log(hub.comments[0].body.replaceAll(hub.url, "https://github.example"));
  if (process.argv[2]) await (await import("./picture.mjs")).drawComment(hub.comments[0].body, process.argv[2]);
  const [annotations, suggestions] = [hub.checkRuns[0].annotations.length, hub.reviewComments.length];
  console.error(`The job exited with ${exit}, after ${annotations} annotations and ${suggestions} suggestions.`);
} finally {
  hub.stop();
  rmSync(folder, { recursive: true, force: true });
}
