import { groupBy, memoizeWeakly } from "../../../model/collections.ts";
import type { Ledger, Records } from "./records.ts";
import type { LedgerRecord } from "./types.ts";

const IMPLEMENTING: readonly string[] = ["covered", "minor", "new", "foundational"];
/** The record that closes each kind of autofix, by taking the document over. */
const CLOSED_BY: ReadonlyMap<string, string> = new Map([
  ["design-doc-autofix", "design-block"],
  ["prd-autofix", "prd-entry"],
]);

const index = memoizeWeakly(({ records }: Ledger) =>
  groupBy(records, ({ type, requirement }) => `${type}\0${requirement}`),
);

/** The records of one type in one slice of work, in order. */
export function inSlice(ledger: Ledger, type: string, requirement: string): readonly LedgerRecord[] {
  return index(ledger).get(`${type}\0${requirement}`) ?? [];
}

/** The design blocks that no later one supersedes. */
export const standingBlocks = memoizeWeakly(({ records }: Ledger): LedgerRecord[] => {
  const blocks = records.filter(({ type }) => type === "design-block");
  const superseded = new Set(
    blocks
      .filter(
        ({ line, supersedes, requirement }) =>
          supersedes < line && records[supersedes - 1]?.requirement === requirement,
      )
      .map(({ supersedes }) => supersedes),
  );
  return blocks.filter(({ line }) => !superseded.has(line));
});

export function isImplementing({ verdict }: LedgerRecord): boolean {
  return IMPLEMENTING.includes(verdict);
}

export function isOpenAutofix({ type, requirement, line }: LedgerRecord, ledger: Ledger): boolean {
  const closer = CLOSED_BY.get(type);
  return closer !== undefined && (inSlice(ledger, closer, requirement).at(-1)?.line ?? 0) < line;
}

export function lineOf({ file }: Ledger, { start, end }: LedgerRecord): string {
  return file.text.slice(start, end);
}

/** The records that the base's ledger lacks. With no base, or no ledger there, that is all of them. */
export function appendedIn({ ledger, change }: Records): readonly LedgerRecord[] {
  const before = change?.base.ledger;
  if (!ledger || !before) return ledger?.records ?? [];
  const old = new Set(before.records.map((record) => lineOf(before, record)));
  return ledger.records.filter((record) => !old.has(lineOf(ledger, record)));
}
