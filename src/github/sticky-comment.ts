import { type Client, unlessMissing } from "./client.ts";
import { ownership } from "./identity.ts";
import { currentHead } from "./pull-requests.ts";

export interface Sticky {
  readonly number: number;
  /** The commit that was judged. */
  readonly head: string;
  /** Tells the comments of matrix jobs apart. */
  readonly key: string;
  readonly body: string;
  /** When this run began. */
  readonly started: Date;
  /** False to bring an existing comment up to date and open none. */
  readonly create: boolean;
}

export type StickyOutcome = "created" | "updated" | "unchanged" | "superseded" | "not needed";

interface Comment {
  readonly id: number;
  readonly body: string;
}

/** Comments that are already posted are found by this, so it must never change. */
function markerOf(key: string): string {
  return `<!-- design-check:${key} -->`;
}

const STAMP = /^.*\r?\n<!-- judged (\S+) -->\r?\n/;

/** Keeps exactly one comment of ours on the pull request, and never lets an older run overwrite a newer one. */
export async function upsertComment(client: Client, sticky: Sticky): Promise<StickyOutcome> {
  const { api, repository } = client;
  const { number, key, started } = sticky;
  const body = `${markerOf(key)}\n<!-- judged ${started.toISOString()} -->\n${sticky.body}`;
  const isOurs = await ownership(client);
  // Anyone can post the marker, so the author must be ours too.
  const list = async (): Promise<Comment[]> => {
    const all = await client.read(() =>
      api.paginate(api.issues.listComments, { ...repository, issue_number: number, per_page: 100 }),
    );
    return all.flatMap(({ id, user, body: text = "" }) =>
      isOurs(user) && text.startsWith(markerOf(key)) ? [{ id, body: text }] : [],
    );
  };
  const update = (id: number, text: string) =>
    unlessMissing(client.write(() => api.issues.updateComment({ ...repository, comment_id: id, body: text })));
  /** Two runs may both have created one. The oldest comment stays, with the newest text. */
  const settle = async (comments: readonly Comment[], ours: string): Promise<StickyOutcome | undefined> => {
    const [kept, ...extra] = comments;
    if (!kept) return undefined;
    const newest = [ours, ...comments.map((comment) => comment.body)].reduce((a, b) =>
      stampOf(b) > stampOf(a) ? b : a,
    );
    const isSame = withoutStamp(newest) === withoutStamp(kept.body);
    if (!isSame && !(await update(kept.id, newest))) return undefined;
    for (const { id } of extra)
      await unlessMissing(client.write(() => api.issues.deleteComment({ ...repository, comment_id: id })));
    return newest !== ours ? "superseded" : isSame ? "unchanged" : "updated";
  };

  const existing = await list();
  if (existing.length === 0 && !sticky.create) return "not needed";
  if ((await currentHead(client, number)) !== sticky.head) return "superseded";
  const outcome = await settle(existing, body);
  if (outcome || !sticky.create) return outcome ?? "not needed";
  await client.write(
    async () => (await api.issues.createComment({ ...repository, issue_number: number, body })).data.id,
    async () => (await list())[0]?.id,
  );
  await settle(await list(), body);
  return "created";
}

function stampOf(body: string): string {
  return STAMP.exec(body)?.[1] ?? "";
}

function withoutStamp(body: string): string {
  return body.replace(STAMP, "").replaceAll("\r\n", "\n").trim();
}
