import { code } from "../../../model/message.ts";
import { namesOf } from "./presence.ts";
import type { Inventory, Row } from "./rows.ts";
import type { Difference, Sheet } from "./sheet.ts";

const MOST_ATTEMPTS = 8;
const CLEAN_ATTEMPTS = 2;

export interface Convergence {
  /** Of the last attempt. */
  readonly sheet: Sheet;
  readonly differences: readonly Difference[];
  readonly attempts: number;
}

export function keyOfDifference({ kind, violation }: Difference): string {
  return `${kind} ${violation}`;
}

/** The component that a difference is about, or the element where the design has none. */
function componentOf({ design: [row], node }: Difference): string {
  return row ? `${row.kind} ${row.node}` : `element ${node}`;
}

function isUnchanged(a: Inventory, b: Inventory): boolean {
  // The browser's ids are not in an inventory, so equal ones mean that nothing has moved.
  const written = ({ screen, rows }: Inventory): string => JSON.stringify([screen.nodes.length, rows]);
  return written(a) === written(b);
}

/**
 * Measures again until, for each component, two attempts in a row find nothing new. What is reported is the last
 * attempt's, so a fault that the page mends as it settles is none. A component that is still changing at the eighth
 * has that warning in place of its findings.
 */
export async function converge(
  measure: () => Promise<Inventory>,
  compare: (built: Inventory) => Sheet,
): Promise<Convergence> {
  const seen = new Set<string>();
  /** The last attempt that found something new, by component. */
  const lastNews = new Map<string, number>();
  let last: { inventory: Inventory; sheet: Sheet } | undefined;
  for (let attempts = 1; ; attempts += 1) {
    const inventory = await measure();
    last = last && isUnchanged(last.inventory, inventory) ? last : { inventory, sheet: compare(inventory) };
    const { sheet } = last;
    for (const difference of sheet.differences.filter((each) => !seen.has(keyOfDifference(each))))
      lastNews.set(componentOf(difference), attempts);
    for (const difference of sheet.differences) seen.add(keyOfDifference(difference));
    const restless = new Set(
      [...lastNews].filter(([, at]) => attempts - at < CLEAN_ATTEMPTS).map(([component]) => component),
    );
    if (restless.size === 0 && attempts >= CLEAN_ATTEMPTS) return { sheet, differences: sheet.differences, attempts };
    if (attempts < MOST_ATTEMPTS) continue;
    const rows: Row[] = sheet.design.rows.filter((row) => restless.has(`${row.kind} ${row.node}`));
    const built = rows.flatMap((row) => sheet.matchOf(row)?.built ?? []);
    const warning: Difference = {
      kind: "deviation",
      check: "did-not-converge",
      design: rows,
      built,
      node: built[0]?.node ?? sheet.differences.find((each) => restless.has(componentOf(each)))?.node ?? 0,
      suspects: [],
      isUnsure: true,
      violation: `did-not-converge: ${namesOf(sheet.design, rows) || "the page"} still gave new findings after ${MOST_ATTEMPTS} attempts`,
      remedy: `stop what moves it while the page is checked, or list it under the pair's ${code("ignore")}`,
    };
    return {
      sheet,
      attempts,
      differences: [...sheet.differences.filter((each) => !restless.has(componentOf(each))), warning],
    };
  }
}
