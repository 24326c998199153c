import type { LostSight, Rect, RenderedNode } from "../model/capture.ts";
import { groupBy } from "../model/collections.ts";
import { digest } from "../model/fingerprint.ts";
import { areaOf, around, grown, lineage } from "../model/geometry.ts";
import { isControl, selectorOf, textIn } from "../model/rendered-nodes.ts";
import { type Hidden, isOutOfFlow, Obstacles, type Stage } from "./obstacles.ts";
import { isBeyond, wholePixels } from "./pixels.ts";
import type { Tab } from "./tab.ts";

/** How many things of each name a page shows whole, and how many it covers or cuts off. */
export type Sight = ReadonlyMap<string, { readonly shown: number; readonly hidden: number }>;

/** A text, or a control with none. */
interface Thing {
  readonly node: number;
  /** What it says, and where it stands. A change may edit either. */
  readonly names: readonly [string, string];
  readonly hidden: Hidden | undefined;
}

/** More are taken on the boxes' word. */
const MOST_PHOTOGRAPHED = 12;

function thingsOf(stage: Stage): Thing[] {
  const { nodes, cutAway } = stage.snapshot;
  const obstacles = new Obstacles(stage);
  const siblings = new Map<string, number>();
  const places: string[] = [];
  return nodes.flatMap((node, at): Thing[] => {
    const kind = `${node.parent} ${node.tag}`;
    siblings.set(kind, (siblings.get(kind) ?? 0) + 1);
    places[at] = digest(`${places[node.parent]}>${node.tag} ${siblings.get(kind)}`);
    if (node.style.visibility !== "visible" || node.opacity === 0) return [];
    const lines = /[\p{L}\p{N}]/u.test(node.text) ? [...node.lines, ...(cutAway.get(node) ?? [])] : [];
    const isBare = lines.length === 0 && isControl(node) && areaOf(node.box) > 16 && textIn(nodes, at) === "";
    if (lines.length === 0 && !isBare) return [];
    const hidden = obstacles.inFrontOf(at, isBare ? [node.box] : lines, !isBare);
    const says = isBare ? `${selectorOf(nodes, at)} ${labelOf(node)}` : node.text;
    return hidden === "on purpose" ? [] : [{ node: at, names: [says, `\0${places[at]}`], hidden }];
  });
}

function labelOf({ attributes: { "aria-label": label, name, placeholder, href } }: RenderedNode): string {
  return label ?? name ?? placeholder ?? href ?? "";
}

function sightOf(things: readonly Thing[]): Sight {
  const named = groupBy(
    things.flatMap(({ names, hidden }) => names.map((name) => ({ name, hidden }))),
    ({ name }) => name,
  );
  return new Map(
    [...named].map(([name, alike]) => {
      const hidden = alike.filter((each) => each.hidden).length;
      return [name, { hidden, shown: alike.length - hidden }];
    }),
  );
}

/** What the page shows, and what it covers or cuts off of all that `before` showed. */
export async function measureSight(
  tab: Tab,
  stage: Stage,
  before: Sight | undefined,
): Promise<{ sight: Sight; lost: LostSight[] }> {
  const things = thingsOf(stage);
  const sight = sightOf(things);
  const lost: LostSight[] = [];
  const { nodes } = stage.snapshot;
  const floats = (node: number): boolean => lineage(nodes, node).some((at) => nodes[at] && isOutOfFlow(nodes[at]));
  const freed = new Set(
    things.flatMap(({ node, names, hidden }) => (!hidden && before?.get(names[0])?.hidden ? lineage(nodes, node) : [])),
  );
  // To bring a popup out from behind the page is to cover the page.
  const isRaisedOver = (cover: number, node: number): boolean => freed.has(cover) && floats(cover) && !floats(node);
  let photographed = 0;
  for (const { node, names, hidden } of things) {
    const name = names.find((each) => before?.has(each)) ?? "";
    const [then, now] = [before?.get(name), sight.get(name)];
    if (!hidden || !then || !now || now.shown >= then.shown || now.hidden <= then.hidden) continue;
    if (hidden.how === "covered" && isRaisedOver(hidden.by, node)) continue;
    const isInDoubt = hidden.how === "covered" && !hidden.isVeiled && photographed++ < MOST_PHOTOGRAPHED;
    if (!isInDoubt || !(await showsThrough(tab, stage, node, hidden.parts)))
      lost.push({ node, how: hidden.how, by: hidden.by, share: hidden.share });
  }
  return { sight, lost };
}

/** A box says nothing of its corners, or of an image's clear parts. So the place is photographed with the thing and without. */
async function showsThrough(
  tab: Tab,
  { snapshot, view }: Stage,
  node: number,
  parts: readonly Rect[],
): Promise<boolean> {
  const [first] = parts;
  const owner = lineage(snapshot.nodes, node).find((at) => !snapshot.nodes[at]?.tag.startsWith("::")) ?? node;
  const part =
    first && wholePixels(grown(first, -2), tab.held ?? around({ ...view, x: 0, y: 0 }, [{ ...snapshot, x: 0, y: 0 }]));
  if (!part || areaOf(part) === 0) return false;
  const [id = 0, withIt] = [snapshot.ids[owner], await tab.screenshot(part, "png", isBeyond(part, view))];
  await tab.runOn(id, toggleHidden);
  const without = await tab.screenshot(part, "png", isBeyond(part, view));
  await tab.runOn(id, toggleHidden);
  return withIt !== without;
}

/** Runs inside the page. An animation changes no attribute, so the page's scripts do not notice. */
function toggleHidden(element: Element): void {
  const own = element.getAnimations().find(({ id }) => id === "design-check");
  if (own) own.cancel();
  else element.animate({ visibility: ["hidden", "hidden"] }, { id: "design-check", duration: 1e9 });
}
