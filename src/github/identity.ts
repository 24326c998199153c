import * as z from "zod";
import { memoizeWeakly } from "../model/collections.ts";
import type { Client } from "./client.ts";

const VIEWER = z.object({ viewer: z.object({ login: z.string() }) });
const WORKFLOW_BOT = "github-actions[bot]";

type Author = { readonly login: string } | null | undefined;

/** A test for whether the token's own account wrote something. `GET /user` is refused to a workflow's token; GraphQL is not. */
export const ownership: (client: Client) => Promise<(author: Author) => boolean> = memoizeWeakly(
  async (client: Client) => {
    const answer = await client.read(() => client.api.graphql("query { viewer { login } }")).catch(() => undefined);
    const login = VIEWER.safeParse(answer).data?.viewer.login ?? WORKFLOW_BOT;
    // REST puts `[bot]` after an app's name, and GraphQL may not.
    return (author: Author): boolean => author?.login === login || author?.login === `${login}[bot]`;
  },
);
