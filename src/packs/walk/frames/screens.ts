import { PageFailure } from "../../../browser/failure.ts";
import { isBeyond } from "../../../browser/pixels.ts";
import { ALL_PROPERTIES, type Snapshot } from "../../../browser/snapshot.ts";
import type { Tab } from "../../../browser/tab.ts";
import type { Picture, View } from "../../../model/capture.ts";
import { code } from "../../../model/message.ts";
import { inventoryOf } from "../compare/inventory.ts";
import type { Inventory } from "../compare/rows.ts";
import { readDetails, select } from "./frame-in-page.ts";

const PROPERTIES: readonly string[] = [
  ...new Set([
    ...ALL_PROPERTIES,
    ..."row-gap column-gap justify-content align-items align-self flex-grow flex-wrap list-style-type list-style-position box-sizing text-indent min-width max-width min-height max-height".split(
      " ",
    ),
  ]),
];
const TALLEST_PICTURE = 6000;

/** The part of a page that is walked. */
export interface Extent {
  readonly root: string | undefined;
  /** Selectors, or names and ids of a design's nodes. */
  readonly ignore: readonly string[];
}

export interface Measured {
  readonly inventory: Inventory;
  readonly snapshot: Snapshot;
}

/** The browser's id of the first element that a selector finds. */
export async function elementAt(tab: Tab, selector: string): Promise<number> {
  const [found] = await tab.run(select, [selector]);
  if (found?.[0] === undefined)
    throw new PageFailure(found ? `nothing in it matches ${code(selector)}` : `${code(selector)} is not a selector`);
  return found[0];
}

/** Measures what the tab shows. A frame and a page are both measured by this alone. */
export async function measureScreen(tab: Tab, { width, height }: View, { root, ignore }: Extent): Promise<Measured> {
  const { canvas } = await tab.settle();
  const [snapshot, details, ignored, rootId] = await Promise.all([
    tab.snapshot(PROPERTIES),
    tab.run(readDetails),
    ignore.length > 0 ? tab.run(select, ignore) : [],
    root === undefined ? undefined : elementAt(tab, root),
  ]);
  const { nodes, ids } = snapshot;
  const indexOf = new Map(ids.map((id, index) => [id, index]));
  const top = rootId === undefined ? -1 : indexOf.get(rootId);
  if (top === undefined) throw new PageFailure(`${code(root ?? "")} is not displayed`);
  const named = nodes.flatMap(({ attributes }, at) => {
    const names = [
      attributes["data-name"],
      attributes["data-design-id"],
      attributes["data-design-id"]?.split("/").at(-1),
    ];
    return names.some((name) => name && ignore.includes(name)) ? [at] : [];
  });
  const inventory = inventoryOf({
    nodes,
    details: new Map(details.map(({ element, detail }) => [indexOf.get(element) ?? -1, detail])),
    root: top,
    ignored: new Set([...named, ...ignored.flatMap((elements) => elements ?? []).map((id) => indexOf.get(id) ?? -1)]),
    box: nodes[top]?.box ?? { x: 0, y: 0, width, height },
    canvas,
  });
  return { inventory, snapshot };
}

export async function photographScreen(
  tab: Tab,
  view: View,
  { inventory: { screen }, snapshot }: Measured,
): Promise<Picture> {
  const box = screen.root === -1 ? { ...screen.box, height: Math.max(snapshot.height, view.height) } : screen.box;
  const part = {
    x: Math.floor(box.x),
    y: Math.floor(box.y),
    width: Math.max(1, Math.ceil(box.width)),
    height: Math.max(1, Math.min(Math.ceil(box.height), TALLEST_PICTURE)),
  };
  return { ...part, jpeg: await tab.screenshot(part, "jpeg", isBeyond(part, view)) };
}
