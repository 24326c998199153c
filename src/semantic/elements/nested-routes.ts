import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";

/** The name under which a layout is handed the routes inside its own. */
export const NESTED_ROUTES = "(routes)";

/** By the index of each route that has an `element`: the outlet among the tags in that, or else the last of them. */
export const layoutsIn = query((_analysis, { facts: { elements } }: SourceFile): ReadonlyMap<number, number> => {
  const [routes, layouts] = [new Map<number, number>(), new Map<number, number>()];
  for (const [index, { parent, handedAs }] of elements.entries()) {
    const route = handedAs === undefined ? routes.get(parent) : handedAs === "element" ? parent : undefined;
    if (route === undefined) continue;
    routes.set(index, route);
    if (elements[layouts.get(route) ?? -1]?.tag !== "Outlet") layouts.set(route, index);
  }
  return layouts;
});
