import type { Hooks } from "../hooks.ts";
import type { Setup } from "../pack.ts";
import { withComingDeprecations } from "./deprecated.ts";
import { inventoryOf } from "./inventory.ts";

export function hooksFor({ request }: Setup): Hooks {
  return {
    read: ({ head, base }) => ({ head, base: base && withComingDeprecations(base, head) }),
    report: (report, { head }) => (request.inventory ? { ...report, inventory: inventoryOf(head.analysis) } : report),
  };
}
