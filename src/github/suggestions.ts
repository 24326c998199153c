import { groupBy, unique } from "../model/collections.ts";
import type { Finding } from "../model/finding.ts";
import { digest } from "../model/fingerprint.ts";
import { applyEdits } from "../model/fixes.ts";
import { sentence, span } from "../model/markdown.ts";
import { plural } from "../model/message.ts";
import type { Client } from "./client.ts";
import { ownership } from "./identity.ts";
import { MOST_SUGGESTIONS } from "./limits.ts";
import { linesInPatch } from "./patch.ts";
import { currentHead } from "./pull-requests.ts";

interface Suggestion {
  readonly path: string;
  readonly line: number;
  readonly marker: string;
  readonly body: string;
}

const LONGEST_LINE = 2000;

/** Posts the findings' fixes as one review: one suggestion a line, on lines in the diff, none that was posted before. */
export async function suggestFixes(
  client: Client,
  number: number,
  head: string,
  findings: readonly Finding[],
): Promise<number> {
  const fixable = findings.filter(({ fix }) => fix).sort((a, b) => Number(b.blocking) - Number(a.blocking));
  if (fixable.length === 0) return 0;
  const { api, repository } = client;
  const pull = { ...repository, pull_number: number };
  const files = await client.read(() => api.paginate(api.pulls.listFiles, { ...pull, per_page: 100 }));
  // A large file has no patch, and then no anchor can be checked.
  const shown = new Map(files.map(({ filename, patch = "" }) => [filename, linesInPatch(patch)]));
  const all = [...groupBy(fixable, ({ path, fix }) => `${path}\0${fix?.line}`).values()].flatMap((group) =>
    toSuggestion(group, shown),
  );
  const wanted = all.slice(0, MOST_SUGGESTIONS);
  const isOurs = await ownership(client);
  const unposted = async (): Promise<Suggestion[]> => {
    const comments = await client.read(() => api.paginate(api.pulls.listReviewComments, { ...pull, per_page: 100 }));
    return wanted.filter(({ marker }) => !comments.some(({ user, body }) => isOurs(user) && body.startsWith(marker)));
  };
  const fresh = wanted.length === 0 ? [] : await unposted();
  // The list of files describes the pull request as it is now.
  if (fresh.length === 0 || (await currentHead(client, number)) !== head) return 0;
  const rest =
    all.length > wanted.length
      ? ` For the other ${all.length - wanted.length}, run ${span("design-check check --fix")}.`
      : "";
  const review = {
    ...pull,
    commit_id: head,
    event: "COMMENT" as const,
    body: `Design Check suggests ${plural(fresh.length, "fix", "fixes")}.${rest}`,
    comments: fresh.map(({ path, line, body }) => ({ path, line, side: "RIGHT", body })),
  };
  return client.write(
    () => api.pulls.createReview(review).then(() => fresh.length),
    async () => ((await unposted()).length < fresh.length ? fresh.length : undefined),
  );
}

/** A suggestion replaces its line whole, so all the fixes on one line go in together. */
function toSuggestion(
  group: readonly Finding[],
  shown: ReadonlyMap<string, ReadonlyMap<number, string>>,
): Suggestion[] {
  const { path, fix } = group[0] ?? {};
  const original =
    path && fix
      ? shown
          .get(path)
          ?.get(fix.line)
          ?.replace(/^\ufeff/, "")
      : undefined;
  // A line in another encoding would come back with its letters changed.
  if (!path || !fix || original === undefined || original.length > LONGEST_LINE || original.includes("\ufffd"))
    return [];
  const { text, applied } = applyEdits(
    original,
    group.flatMap((finding) => (finding.fix ? [{ ...finding.fix, line: 1 }] : [])),
  );
  if (applied === 0 || /[\r\n]/.test(text)) return [];
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const marker = `<!-- design-check:fix ${digest(
    group
      .map(({ fingerprint }) => fingerprint)
      .sort()
      .join(),
    16,
  )} -->`;
  const reasons = unique(group.map(({ rule, violation }) => `${span(rule)}: ${sentence(violation)}`));
  return [
    {
      path,
      line: fix.line,
      marker,
      body: [marker, ...reasons.slice(0, 5), `${fence}suggestion\n${text}\n${fence}`].join("\n\n"),
    },
  ];
}
