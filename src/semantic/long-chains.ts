import { memoize, memoizeWeakly } from "../model/collections.ts";
import type { Facts } from "../model/facts.ts";
import { code } from "../model/message.ts";
import type { Coverage } from "../model/report.ts";
import { headsOfLongChains, type Link, variableLinks } from "../syntax/chains.ts";
import { aliasLinks, LONGEST_ALIAS_CHAIN } from "../syntax/tokens/aliases.ts";
import { DEEPEST_CHAIN } from "../syntax/values/references.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import type { Analysis } from "./analysis.ts";
import { analysisOf } from "./analysis.ts";
import { type Entry, entriesOf } from "./graph/entries.ts";

interface ChainKind {
  readonly nouns: string;
  readonly most: number;
  readonly linksIn: (facts: Facts) => readonly Link[];
}

export type Fault = readonly [path: string, fault: Pick<Coverage, "reason" | "line">];

const KINDS: readonly ChainKind[] = [
  { nouns: "variables", most: DEEPEST_CHAIN, linksIn: memoizeWeakly(({ blocks }: Facts) => variableLinks(blocks)) },
  {
    nouns: "aliases",
    most: LONGEST_ALIAS_CHAIN,
    linksIn: memoizeWeakly(({ tokens }: Facts) => aliasLinks(tokens?.nodes ?? [])),
  },
];

/** A value at the end of too long a chain is never worked out, so no rule could speak of it. Its file is unreadable. */
export function withLongChains(analysis: Analysis): Analysis {
  return withFaults(
    analysis,
    KINDS.flatMap((kind) => faultsOf(kind, analysis)),
  );
}

export function withFaults(analysis: Analysis, found: readonly Fault[]): Analysis {
  const faults = new Map(found);
  if (faults.size === 0) return analysis;
  const coverage = analysis.coverage.map((file): Coverage => {
    const fault = file.state === "unreadable" ? undefined : faults.get(file.path);
    return fault ? { ...file, state: "unreadable", ...fault } : file;
  });
  return analysisOf({ ...analysis, coverage });
}

function faultsOf({ nouns, most, linksIn }: ChainKind, analysis: Analysis): Fault[] {
  const headsAmong = (files: readonly SourceFile[]): Set<string> =>
    headsOfLongChains(
      files.filter(({ facts }) => facts.blocks.length > 0 || facts.tokens).flatMap(({ facts }) => linksIn(facts)),
      most,
    );
  // One pass over the whole tree clears every ordinary project, however many packages it has.
  if (headsAmong(analysis.files).size === 0) return [];
  const headsAt = memoize((entry: Entry) => headsAmong(analysis.files.filter((file) => entry.load(file))));
  return analysis.judged.flatMap((file) => {
    const heads = headsAt(entriesOf(analysis, file)[0]);
    const head = linksIn(file.facts).find(({ name }) => heads.has(name));
    return head ? [faultAt(file, head, most, nouns)] : [];
  });
}

export function faultAt({ path, lines }: SourceFile, head: Omit<Link, "targets">, most: number, nouns: string): Fault {
  const reason = `${code(head.name)} starts a chain of more than ${most} ${nouns}`;
  return [path, { reason, line: lines.position(head.start).line }];
}
