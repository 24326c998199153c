import { code } from "../../../model/message.ts";
import type { Inventory } from "./rows.ts";
import { about, type Difference, type Sheet } from "./sheet.ts";

const MOST_ATTEMPTS = 8;
const CLEAN_ATTEMPTS = 2;

export function keyOfDifference({ kind, violation }: Difference): string {
  return `${kind} ${violation}`;
}

/** The component that a difference is about, or the element where the design has none. */
function componentOf({ design: [row], node }: Difference): string {
  return row ? `${row.kind} ${row.node}` : `element ${node}`;
}

/**
 * Measures again until, for each component, two attempts in a row find nothing new. What is reported is the last
 * attempt's, so a fault that the page mends as it settles is none. A component that is still changing at the eighth
 * has that warning in place of its findings.
 */
export async function converge<Measured extends { readonly inventory: Inventory }>(
  measure: () => Promise<Measured>,
  compare: (built: Inventory) => Sheet,
): Promise<{ measured: Measured; sheet: Sheet; differences: readonly Difference[]; attempts: number }> {
  const seen = new Set<string>();
  /** The last attempt that found something new, by component. */
  const lastNews = new Map<string, number>();
  let last: { written: string; sheet: Sheet } | undefined;
  for (let attempts = 1; ; attempts += 1) {
    const measured = await measure();
    // The browser's ids are not in an inventory, so equal ones mean that nothing has moved.
    const written = JSON.stringify([measured.inventory.screen.nodes.length, measured.inventory.rows]);
    if (last?.written !== written) last = { written, sheet: compare(measured.inventory) };
    const { sheet } = last;
    for (const difference of sheet.differences.filter((each) => !seen.has(keyOfDifference(each))))
      lastNews.set(componentOf(difference), attempts);
    for (const difference of sheet.differences) seen.add(keyOfDifference(difference));
    const restless = new Set(
      [...lastNews].flatMap(([component, at]) => (attempts - at < CLEAN_ATTEMPTS ? component : [])),
    );
    if (restless.size === 0 && attempts >= CLEAN_ATTEMPTS)
      return { measured, sheet, attempts, differences: sheet.differences };
    if (attempts < MOST_ATTEMPTS) continue;
    const isMoving = (each: Difference): boolean => restless.has(componentOf(each));
    const design = sheet.design.rows.filter((row) => restless.has(`${row.kind} ${row.node}`));
    const built = design.flatMap((row) => sheet.matchOf(row)?.built ?? []);
    const violation = `did-not-converge: ${sheet.design.names(design) || "the page"} still gave new findings after ${MOST_ATTEMPTS} attempts`;
    const remedy = `stop what moves it while the page is checked, or list it under the pair's ${code("ignore")}`;
    const more = { design, built, node: (built[0] ?? sheet.differences.find(isMoving))?.node ?? 0, isUnsure: true };
    const warning = about({}, "did-not-converge", violation, remedy, more);
    return {
      measured,
      sheet,
      attempts,
      differences: [...sheet.differences.filter((each) => !isMoving(each)), warning],
    };
  }
}
