import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { Unread } from "../lookup.ts";
import { UNREAD_KEY } from "./compiler.ts";
import type { Setup } from "./setups.ts";
import { withStep } from "./spelling.ts";

/** Classes that Tailwind's variants and its typography plugin look for, and that make nothing themselves. */
export const MARKER = /^(group|peer|dark|light|not-prose|lead)$/;

/** A part of a setup that was not read, and that could make CSS of the class. */
export function unreadSupplierIn(setup: Setup, name: string): Unread | undefined {
  const hasUnreadKey =
    setup.unreadKeys &&
    (setup.utilities.makesCss(withStep(setup, name, UNREAD_KEY) ?? "") || mayNeedScreen(setup, name));
  return setup.hidden ?? setup.unread[0] ?? setup.sheets.unread[0] ?? (hasUnreadKey ? setup.unreadKeys : undefined);
}

/** Each screen is a variant, and so is `max-` before it. */
function mayNeedScreen({ utilities }: Setup, name: string): boolean {
  const { variants, base } = parseClassName(name);
  const bare = utilities.unprefixed(base);
  return variants.length > 0 && utilities.makesCss(utilities.classOf(bare, [UNREAD_KEY]));
}
