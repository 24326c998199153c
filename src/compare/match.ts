import { groupBy } from "../model/collections.ts";
import type { Located, Seen } from "../model/finding.ts";
import { identityKey } from "../model/fingerprint.ts";
import { containerCount, type Sides } from "./sides.ts";

/** Pairs each head item with the base item that it is, if there is one. */
export function match<Before extends Located, After extends Located>(
  before: readonly Before[],
  after: readonly After[],
  sides: Sides,
): Map<After, Before> {
  const pairs = new Map<After, Before>();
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
  return pairs;
}
