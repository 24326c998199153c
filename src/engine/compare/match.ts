import { groupBy } from "../../model/collections.ts";
import type { Located, Seen } from "../../model/finding.ts";
import { identityKey } from "../../model/fingerprint.ts";
import { containerCount, isShared, type Sides } from "./sides.ts";

/** Pairs each head item with the base item that it is, if there is one. */
export function match<Before extends Located, After extends Located>(
  before: readonly Before[],
  after: readonly After[],
  sides: Sides,
): Map<After, Before> {
  const pairs = new Map<After, Before>();
  // Most files are untouched and say the same on both sides, and their items need no keys.
  const [baseByPath, settled] = [groupBy(before, ({ path }) => path), new Set<string | null>()];
  for (const [path, items] of groupBy(after, (item) => item.path)) {
    const partners = baseByPath.get(path);
    if (sides.changes.changed.has(path ?? "") || partners?.length !== items.length) continue;
    if (!items.every((item, at) => isSame(item, partners[at] as Before))) continue;
    for (const [at, item] of items.entries()) pairs.set(item, partners[at] as Before);
    settled.add(path);
  }
  const isOpen = ({ path }: Located): boolean => !settled.has(path);
  pairByKeys(before.filter(isOpen), after.filter(isOpen), sides, pairs);
  return pairs;
}

function isSame(a: Located, b: Located): boolean {
  return a.line === b.line && a.rule === b.rule && a.anchor === b.anchor && a.subject === b.subject;
}

function pairByKeys<Before extends Located, After extends Located>(
  before: readonly Before[],
  after: readonly After[],
  sides: Sides,
  pairs: Map<After, Before>,
): void {
  const taken = new Set<Before>();
  const pairBy = (
    baseKey: (item: Before) => string | undefined,
    headKey: (item: After) => string | undefined,
  ): void => {
    const waiting = groupBy(before.filter((item) => !taken.has(item)).reverse(), baseKey);
    waiting.delete(undefined);
    for (const item of after) {
      const partner = waiting.size === 0 || pairs.has(item) ? undefined : waiting.get(headKey(item))?.pop();
      if (!partner) continue;
      pairs.set(item, partner);
      taken.add(partner);
    }
  };
  const mapped = (item: Before): string => identityKey({ ...item, path: sides.headPath(item.path) });
  const headLine = ({ path, line }: After): number | undefined => sides.baseLine(path, line);
  const kind = ({ rule, subject }: Located): string => `${rule}\0${subject}`;

  // An untouched line goes first, so that of two alike it is the added one that is new.
  pairBy(
    (item) => `${mapped(item)}\0${item.line}`,
    (item) => `${identityKey(item)}\0${headLine(item)}`,
  );
  pairBy(mapped, identityKey);
  const roaming = (item: Located & { seen?: Seen | undefined }): string | undefined =>
    item.seen?.roaming ? `${kind(item)}\0${item.anchor}` : undefined;
  pairBy(roaming, roaming);

  // Only what has lost its container may have moved: otherwise fixing one and adding one would cancel out.
  const isHomeless = ({ path, anchor }: Before): boolean =>
    containerCount(sides.head, sides.headPath(path), anchor) < Math.max(1, containerCount(sides.base, path, anchor));
  const ifHomeless = (key: (item: Before) => string) => (item: Before) => (isHomeless(item) ? key(item) : undefined);
  pairBy(
    ifHomeless((item) => `${kind(item)}\0${item.anchor}`),
    (item) => `${kind(item)}\0${item.anchor}`,
  );
  pairBy(
    ifHomeless((item) => `${kind(item)}\0${sides.headPath(item.path)}\0${item.line}`),
    (item) => `${kind(item)}\0${item.path}\0${headLine(item)}`,
  );
  pairBy(
    ifHomeless((item) => `${kind(item)}\0${sides.headPath(item.path)}`),
    (item) => `${kind(item)}\0${item.path}`,
  );
  pairBy(ifHomeless(kind), kind);

  // What is lifted into a new mixin or helper leaves its container standing.
  const isLifted = ({ path, anchor }: After): boolean =>
    isShared(sides.head, path, anchor) && containerCount(sides.base, sides.basePath(path), anchor) === 0;
  pairBy(kind, (item) => (isLifted(item) ? kind(item) : undefined));
}
