import type { FocusFault } from "../model/capture.ts";
import { groupBy } from "../model/collections.ts";
import { areaOf, grown } from "../model/geometry.ts";
import { giveFocus, scrollHome, takeFocus, tourFocus } from "./focus-in-page.ts";
import { distance, Raster, wholePixels } from "./pixels.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Tab } from "./tab.ts";

const MOST_STOPS = 1000;
const MOST_PHOTOGRAPHED = 40;
const MARGIN = 24;
/** Focus shows when this many pixels change by this much in a channel. */
const LEAST_PIXELS = 8;
const LEAST_CHANGE = 6;

/** `known` holds, by look, whether focus showed, since the pages of a site share their controls. */
export async function measureFocus(tab: Tab, { ids }: Snapshot, known: Map<string, boolean>): Promise<FocusFault[]> {
  const { covered, unsure } = await tab.run(tourFocus, MOST_STOPS);
  const indexOf = new Map(ids.map((id, index) => [id, index]));
  const faults: FocusFault[] = covered.map(({ element, by }) => ({
    node: indexOf.get(element) ?? -1,
    fault: "covered",
    by: indexOf.get(by),
  }));
  const kinds = [...groupBy(unsure, ({ look }) => look)];
  for (const [rank, [look, alike]] of kinds.entries()) {
    const isMeasured = rank < MOST_PHOTOGRAPHED;
    if (isMeasured && !known.has(look)) known.set(look, await showsFocus(tab, alike[0]?.element ?? 0));
    if (isMeasured && known.get(look)) continue;
    for (const { element } of alike)
      faults.push({ node: indexOf.get(element) ?? -1, fault: isMeasured ? "unseen" : "unmeasured" });
  }
  if (kinds.length > 0) await tab.run(scrollHome);
  return faults.filter(({ node }) => node !== -1);
}

async function showsFocus(tab: Tab, id: number): Promise<boolean> {
  const { screen, box } = await tab.runOn(id, giveFocus);
  const part = wholePixels(grown(box, MARGIN), screen);
  const shoot = async (): Promise<string> => (areaOf(part) > 0 ? tab.screenshot(part, "png", false) : "");
  const focused = await shoot();
  await tab.runOn(id, takeFocus);
  const resting = await shoot();
  if (focused === resting) return false;
  const [before, after] = [new Raster(part, resting), new Raster(part, focused)];
  let changed = 0;
  after.each(part, (x, y) => {
    const [a, b] = [before.at(x, y), after.at(x, y)];
    if (a !== b && distance(a, b) >= LEAST_CHANGE) changed += 1;
  });
  return changed >= LEAST_PIXELS;
}
