import type { Client } from "./client.ts";

type Author = { readonly login: string } | null | undefined;

/** A test for whether the token's own account wrote something. */
export async function ownership(client: Client): Promise<(author: Author) => boolean> {
  const login = await client.login();
  // REST puts `[bot]` after an app's name, and GraphQL may not.
  return (author) => author?.login === login || author?.login === `${login}[bot]`;
}
