// The part of GitHub's REST API that the Action uses, with the rules that its documentation states.
import { git } from "./files.mjs";

export class Refusal extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

function demand(condition, message) {
  if (!condition) throw new Refusal(422, `Validation Failed: ${message}`);
}

function found(thing) {
  if (!thing) throw new Refusal(404, "Not Found");
  return thing;
}

const fits = (text, bytes) => Buffer.byteLength(text ?? "") <= bytes;

function checkOutput({ summary, annotations = [] }) {
  demand(summary && fits(summary, 65_535), "summary is missing or over 65535 bytes");
  demand(annotations.length <= 50, "over 50 annotations");
  for (const each of annotations) {
    demand(each.path && each.start_line >= 1 && each.end_line >= each.start_line, "lines");
    demand(["notice", "warning", "failure"].includes(each.annotation_level), "annotation_level");
    demand(
      each.start_line === each.end_line || !("start_column" in each || "end_column" in each),
      "columns on a range",
    );
    demand((each.title ?? "").length <= 255 && each.message && fits(each.message, 65_536), "title or message");
  }
  return annotations;
}

function attempt(folder, args) {
  try {
    return git(folder, args);
  } catch {
    throw new Refusal(404, "Not Found");
  }
}

function filesOf(hub, { base, head }) {
  const from = git(hub.origin, ["merge-base", base.sha, head.sha]);
  const names = git(hub.origin, ["diff", "-z", "--name-only", from, head.sha]).split("\0").filter(Boolean);
  return names.slice(0, 3000).map((filename) => {
    const patch = git(hub.origin, ["--literal-pathspecs", "diff", from, head.sha, "--", filename]).replace(
      /^[\s\S]*?(?=^@@)/m,
      "",
    );
    return patch.split("\n").length > 2000 ? { filename } : { filename, patch };
  });
}

function isInDiff(files, { path, line }) {
  const hunks = files.find(({ filename }) => filename === path)?.patch?.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm) ?? [];
  return [...hunks].some(([, start, count = 1]) => line >= Number(start) && line < Number(start) + Number(count));
}

const runView = ({ annotations, ...run }) => ({
  ...run,
  output: { ...run.output, annotations_count: annotations.length },
});
const pull = (hub, number) => found(hub.pulls.find((each) => each.number === Number(number)));
const byId = (list, id) => found(list.find((each) => each.id === Number(id)));

/** By method and path under the repository: the permission that a write needs, and the handler. */
export const ROUTES = {
  "GET /compare/{basehead}": (hub, { basehead }) => ({
    merge_base_commit: { sha: attempt(hub.origin, ["merge-base", ...basehead.split("...")]) },
  }),
  "GET /commits": (hub, { sha, until }) =>
    attempt(hub.origin, ["rev-list", `--until=${until}`, sha])
      .split("\n")
      .filter(Boolean)
      .map((id) => ({ sha: id })),
  "GET /commits/{commit_sha}/pulls": (hub, { commit_sha }) =>
    hub.pulls.filter(({ head, merge_commit_sha }) => [head.sha, merge_commit_sha].includes(commit_sha)),
  "GET /commits/{ref}/check-runs": (hub, { ref, check_name }) => ({
    check_runs: hub.checkRuns.filter((run) => run.head_sha === ref && run.name === check_name).map(runView),
  }),
  "POST /check-runs": (hub, _, body) => {
    demand(body.status !== "completed" || (body.conclusion && body.conclusion !== "stale"), "conclusion");
    demand(body.output.title, "title");
    attempt(hub.origin, ["cat-file", "-e", body.head_sha]);
    return runView(hub.add(hub.checkRuns, { ...body, annotations: [...checkOutput(body.output)] }));
  },
  "GET /check-runs/{check_run_id}": (hub, { check_run_id }) => runView(byId(hub.checkRuns, check_run_id)),
  "PATCH /check-runs/{check_run_id}": (hub, { check_run_id }, body) => {
    const run = byId(hub.checkRuns, check_run_id);
    run.annotations.push(...checkOutput(body.output));
    return runView(run);
  },
  "GET /issues/{issue_number}/comments": (hub, { issue_number }) =>
    hub.comments.filter(({ on }) => on === Number(issue_number)),
  "POST /issues/{issue_number}/comments": (hub, { issue_number }, { body }) => {
    demand(body && fits(body, 65_536), "body is too long (maximum is 65536 characters)");
    return hub.add(hub.comments, { on: pull(hub, issue_number).number, body, user: hub.user });
  },
  "PATCH /issues/comments/{comment_id}": (hub, { comment_id }, { body }) => {
    demand(body && fits(body, 65_536), "body is too long (maximum is 65536 characters)");
    return Object.assign(byId(hub.comments, comment_id), { body });
  },
  "DELETE /issues/comments/{comment_id}": (hub, { comment_id }) => {
    hub.comments.splice(hub.comments.indexOf(byId(hub.comments, comment_id)), 1);
  },
  "GET /issues": (hub, { state }) => hub.issues.filter((issue) => issue.state === state).reverse(),
  "POST /issues": (hub, _, body) => {
    demand(body.title.length <= 256 && fits(body.body, 65_536), "title or body");
    return hub.add(hub.issues, { ...body, number: 100 + hub.issues.length, state: "open", user: hub.user });
  },
  "PATCH /issues/{issue_number}": (hub, { issue_number }, body) =>
    Object.assign(found(hub.issues.find(({ number }) => number === Number(issue_number))), body),
  "GET /pulls": (hub, { head }) => hub.pulls.filter((each) => each.head.label === head),
  "GET /pulls/{pull_number}": (hub, { pull_number }) => pull(hub, pull_number),
  "GET /pulls/{pull_number}/files": (hub, { pull_number }) => filesOf(hub, pull(hub, pull_number)),
  "GET /pulls/{pull_number}/comments": (hub) => hub.reviewComments,
  "GET /pulls/{pull_number}/reviews": (hub) => hub.reviews,
  "POST /pulls/{pull_number}/reviews": (hub, { pull_number }, { comments, ...review }) => {
    const files = filesOf(hub, pull(hub, pull_number));
    demand(review.event === "COMMENT" && review.body && review.commit_id, "event, body or commit_id");
    demand(
      comments.every((comment) => comment.side === "RIGHT" && isInDiff(files, comment)),
      "line must be part of the diff",
    );
    for (const comment of comments) hub.add(hub.reviewComments, { ...comment, user: hub.user });
    return hub.add(hub.reviews, { ...review, state: "COMMENTED", user: hub.user });
  },
};

export function permissionFor(route) {
  if (route.startsWith("GET")) return undefined;
  if (route.includes("check-runs")) return "checks";
  return /comments|pulls/.test(route) ? "pull-requests" : "issues";
}
