import { PageFailure } from "../../../browser/failure.ts";
import { isBeyond } from "../../../browser/pixels.ts";
import { ALL_PROPERTIES, type Snapshot } from "../../../browser/snapshot.ts";
import type { Tab } from "../../../browser/tab.ts";
import type { Picture, RenderedNode, View } from "../../../model/capture.ts";
import { unique } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Pair } from "../../../model/walk.ts";
import { inventoryOf } from "../compare/inventory.ts";
import type { Detail, Inventory } from "../compare/rows.ts";
import { readDetails, select } from "./in-page.ts";

const LAYOUT = `row-gap column-gap justify-content align-items align-self flex-grow flex-wrap list-style-type
  list-style-position box-sizing text-indent min-width max-width min-height max-height`;
const PROPERTIES: readonly string[] = unique([...ALL_PROPERTIES, ...LAYOUT.split(/\s+/)]);
const TALLEST_PICTURE = 6000;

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

/** Measures what the tab shows. A frame and a page are both measured by this alone. No selector is meant for one that `isDrawn` by us. */
export async function measureScreen(
  tab: Tab,
  { width, height }: View,
  { root, ignore = [] }: Pick<Pair, "root" | "ignore">,
  isDrawn = false,
): Promise<Measured> {
  const { canvas } = await tab.settle();
  const [snapshot, details, ignored, rootId] = await Promise.all([
    tab.snapshot(PROPERTIES),
    tab.run(readDetails),
    ignore.length > 0 && !isDrawn ? tab.run(select, ignore) : [],
    root === undefined ? undefined : elementAt(tab, root),
  ]);
  const { nodes, ids } = snapshot;
  const indexOf = new Map(ids.map((id, index) => [id, index]));
  const top = rootId === undefined ? -1 : indexOf.get(rootId);
  if (top === undefined) throw new PageFailure(`${code(root ?? "")} is not displayed`);
  const namesOf = ({ "data-name": name, "data-design-id": id }: RenderedNode["attributes"]): unknown[] => [
    name,
    id,
    id?.split("/").at(-1),
  ];
  const named = nodes.flatMap(({ attributes }, at) =>
    ignore.some((each) => namesOf(attributes).includes(each)) ? at : [],
  );
  const concealed = ({ shown, label, ...rest }: Detail): Detail => ({
    ...rest,
    ...(shown && { shown: { ...shown, text: tab.conceal(shown.text) } }),
    ...(label && { label: tab.conceal(label) }),
  });
  const inventory = inventoryOf({
    nodes,
    details: new Map(details.map(({ element, detail }) => [indexOf.get(element) ?? -1, concealed(detail)])),
    root: top,
    ignored: new Set([...named, ...ignored.flatMap((elements) => elements ?? []).map((id) => indexOf.get(id) ?? -1)]),
    box: nodes[top]?.box ?? { x: 0, y: 0, width, height },
    canvas,
  });
  return { inventory, snapshot };
}

export async function photographScreen(tab: Tab, view: View, { inventory, snapshot }: Measured): Promise<Picture> {
  const { box, root } = inventory.screen;
  const height = Math.min(root === -1 ? Math.max(snapshot.height, view.height) : box.height, TALLEST_PICTURE);
  const part = {
    x: Math.floor(box.x),
    y: Math.floor(box.y),
    width: Math.ceil(box.width) || 1,
    height: Math.ceil(height) || 1,
  };
  return { ...part, jpeg: await tab.screenshot(part, "jpeg", isBeyond(part, view)) };
}
