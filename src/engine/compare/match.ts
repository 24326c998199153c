import { groupBy } from "../../model/collections.ts";
import type { Finding, Located, Seen } from "../../model/finding.ts";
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

type Key<Item> = (item: Item) => string | undefined;
type Likeness = Key<Located & Partial<Pick<Finding, "measure" | "excerpt" | "cause">>>;

const writtenAt: Likeness = ({ excerpt }) => excerpt?.text.slice(excerpt.start, excerpt.end);

/** A subject that has a measure, such as contrast, says little of which finding it is. These say more, the surest first. */
const LIKENESSES: readonly Likeness[] = [
  (item) => (item.measure === undefined ? undefined : `${item.measure} ${writtenAt(item)}`),
  (item) => (item.measure === undefined ? undefined : writtenAt(item)),
  ({ measure, cause }) => (measure === undefined ? undefined : cause),
];
const ANY: Likeness = () => "";
const UNMEASURED: Likeness = ({ measure }) => (measure === undefined ? "" : undefined);

function pairByKeys<Before extends Located, After extends Located>(
  before: readonly Before[],
  after: readonly After[],
  sides: Sides,
  pairs: Map<After, Before>,
): void {
  const taken = new Set<Before>();
  const pairBy = (baseKey: Key<Before>, headKey: Key<After>, likeness: Likeness = ANY): void => {
    const keyOf = <Item extends Located>(item: Item, key: Key<Item>): string | undefined => {
      const like = likeness(item);
      const own = like === undefined ? undefined : key(item);
      return own && `${own}\0${like}`;
    };
    const waiting = groupBy(before.filter((item) => !taken.has(item)).reverse(), (item) => keyOf(item, baseKey));
    waiting.delete(undefined);
    for (const item of after) {
      const partner = waiting.size === 0 || pairs.has(item) ? undefined : waiting.get(keyOf(item, headKey))?.pop();
      if (!partner) continue;
      pairs.set(item, partner);
      taken.add(partner);
    }
  };
  const mapped = (item: Before): string => identityKey({ ...item, path: sides.headPath(item.path) });
  const headLine = ({ path, line }: After): number | undefined => sides.baseLine(path, line);
  const kind = ({ rule, subject }: Located): string => `${rule}\0${subject}`;

  // An untouched line goes first, so that of two alike it is the added one that is new.
  for (const likeness of [...LIKENESSES, ANY])
    pairBy(
      (item) => `${mapped(item)}\0${item.line}`,
      (item) => `${identityKey(item)}\0${headLine(item)}`,
      likeness,
    );
  for (const likeness of [...LIKENESSES, ANY]) pairBy(mapped, identityKey, likeness);
  const roaming = (item: Located & { seen?: Seen | undefined }): string | undefined =>
    item.seen?.roaming ? `${kind(item)}\0${item.anchor}` : undefined;
  pairBy(roaming, roaming);

  // Only what has lost its container may have moved: otherwise fixing one and adding one would cancel out.
  const isHomeless = ({ path, anchor }: Before): boolean =>
    containerCount(sides.head, sides.headPath(path), anchor) < Math.max(1, containerCount(sides.base, path, anchor));
  const ifHomeless = (key: (item: Before) => string) => (item: Before) => (isHomeless(item) ? key(item) : undefined);
  // What is lifted into a new mixin or helper leaves its container standing.
  const isLifted = ({ path, anchor }: After): boolean =>
    isShared(sides.head, path, anchor) && containerCount(sides.base, sides.basePath(path), anchor) === 0;
  const pairMoved = (near: Likeness, far: Likeness): void => {
    pairBy(
      ifHomeless((item) => `${kind(item)}\0${item.anchor}`),
      (item) => `${kind(item)}\0${item.anchor}`,
      near,
    );
    pairBy(
      ifHomeless((item) => `${kind(item)}\0${sides.headPath(item.path)}\0${item.line}`),
      (item) => `${kind(item)}\0${item.path}\0${headLine(item)}`,
      near,
    );
    pairBy(
      ifHomeless((item) => `${kind(item)}\0${sides.headPath(item.path)}`),
      (item) => `${kind(item)}\0${item.path}`,
      near,
    );
    pairBy(ifHomeless(kind), kind, far);
    pairBy(kind, (item) => (isLifted(item) ? kind(item) : undefined), far);
  };
  for (const likeness of LIKENESSES) pairMoved(likeness, likeness);
  // A fault that is deleted in one file does not excuse an unlike one in another.
  pairMoved(ANY, UNMEASURED);
}
