import { groupBy } from "../model/collections.ts";
import { code, plural } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { TOKEN_CHANGES, type TokenChange } from "../model/tokens.ts";

/** One row for each token that a change touches: what reaches furthest first, and new ones last. */
export function tokenRows({ delta }: Report): TokenChange[] {
  const byToken = groupBy(delta?.tokens ?? [], ({ name, uses, values, change }) =>
    JSON.stringify([name, uses, values, change]),
  );
  const rows = [...byToken.values()].flatMap((edits): TokenChange[] => {
    const [first] = edits;
    if (!first) return [];
    // Where nothing comes to another value, what changed is how it is written.
    const isRewritten = first.change === "changed" && first.values.every(({ before, after }) => before === after);
    return [isRewritten ? { ...first, values: edits } : first];
  });
  const rank = ({ change }: TokenChange): number => TOKEN_CHANGES.indexOf(change);
  return rows.sort(
    (a, b) =>
      Number(a.change === "added") - Number(b.change === "added") || (b.uses ?? 0) - (a.uses ?? 0) || rank(a) - rank(b),
  );
}

/** As a message. Empty for a token that only has another value. */
export function describeChange({ change, formerly = "" }: TokenChange): string {
  return {
    changed: "",
    added: "new",
    removed: "removed",
    deprecated: "now deprecated",
    renamed: `renamed from ${code(formerly)}`,
  }[change];
}

export function describeUses({ uses, change }: TokenChange): string {
  if (uses === undefined) return "not counted";
  return uses === 0 ? "nowhere" : `${plural(uses, "place")}${change === "removed" ? " before" : ""}`;
}
