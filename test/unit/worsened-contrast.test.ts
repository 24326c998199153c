import { describe, expect, it } from "vitest";
import { compare } from "../support/checking.ts";
import { findingsOf } from "../support/verdicts.ts";

const tokens = (hint) => ({ "tokens.css": `:root { --hint: ${hint}; }` });
const rule = (ground) => ({ "a.css": `.hint { color: var(--hint); background: ${ground}; }` });
const after = async (edits) =>
  findingsOf(await compare({ ...tokens("#999999"), ...rule("#ffffff") }, edits), "a11y:declared-contrast").map(
    ({ path, status }) => `${path} ${status}`,
  );

describe("text that failed before", () => {
  it.each([
    ["stays old debt when a token makes it worse", tokens("#cccccc"), ["a.css existing", "tokens.css new"]],
    ["is not put down to a token that makes it better", tokens("#888888"), ["a.css existing"]],
    ["is worsened where its own rule makes it worse", rule("#dddddd"), ["a.css worsened"]],
  ])("%s", async (_, edits, expected) => {
    expect((await after(edits)).sort()).toEqual(expected);
  });
});
