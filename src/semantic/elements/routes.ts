import { groupBy } from "../../model/collections.ts";
import { folderOf, foldersUp, nameOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { importersIn } from "../graph/module-graph.ts";
import { packageOf } from "../graph/packages.ts";
import { componentOf, defaultOf } from "../scripts/components.ts";
import { surestSlots } from "./components.ts";
import { APP_ROOT } from "./markup.ts";
import type { Source } from "./node.ts";

/** Next's and SvelteKit's routes, each of which is shown in the nearest layout above it. */
const NESTED = /(?:^|\/)(?:app\/(?:.*\/)?(page|layout|not-found|error)\.[jt]sx|\+(page|layout|error)\.svelte)$/;
/** Those of Nuxt, the older Next, Remix and React Router, which are shown in an outlet. */
const IN_PAGES = /(^|\/)(pages|layouts|app\/routes)\/.*\.(vue|[jt]sx)$/;
/** TanStack Router's, which name the component that they show. */
const FILE_ROUTE = /\bcreate(Lazy)?FileRoute\(/;
const ROUTER = /^(vue-router|react-router(-dom)?|@tanstack\/\w+-router|@remix-run\/react)$/;
/** A table of routes may be kept apart from the router that it is given to. */
const ROUTE_RECORD = /\bpath: ["'`][^{}]{0,200}\b(component|element):/;
const OUTLET = /^(Outlet|RouterProvider|RouterView|router-view|NuxtPage|nuxt-page|Nuxt|nuxt)$/;
export const MOUNTS =
  /\b(createRoot|hydrateRoot|createApp|ReactDOM\.render|new Vue)\(|\{ (render|hydrate) \} from ["'](react-dom|preact|solid-js\/web)["']/;

const ROOT_NAME = /(?<=\b(createApp|h|createElement)\(\s{0,20}|["'`]<|\.\.\.|\bextends: )[A-Z]\w*/g;

function hasRouter({ facts }: SourceFile): boolean {
  return facts.imports.some(({ specifier }) => ROUTER.test(specifier));
}

/** The script that mounts an app may also import a component that it hands to a plugin. */
function mounts(analysis: Analysis, script: SourceFile, file: SourceFile): boolean {
  const roots = MOUNTS.test(script.text) ? (script.text.match(ROOT_NAME) ?? []) : [];
  return roots.some((name) => componentOf(analysis, script, name)?.file === file);
}

function isLayout({ path }: SourceFile): boolean {
  return NESTED.test(path) && /^\+?layout\./.test(nameOf(path));
}

const layoutsByFolder = query(
  ({ files }) => new Map(files.filter(isLayout).map((file) => [folderOf(file.path), file])),
);

function tagsOf(file: SourceFile): Source[] {
  return file.facts.elements.map((_, index) => ({ file, index, caller: undefined }));
}

const outletsByPackage = query((analysis) => {
  const outlets = analysis.files.filter(isProduct).flatMap((file) => {
    const isOutlet = ({ tag }: { tag: string }): boolean =>
      OUTLET.test(tag) || (tag === "Component" && nameOf(file.path).startsWith("_app."));
    return file.facts.elements.some(isOutlet)
      ? tagsOf(file).filter(({ index }) => isOutlet(file.facts.elements[index] ?? { tag: "" }))
      : [];
  });
  // This hook gives an outlet that no tag shows.
  const hooked = new Set(
    analysis.files.filter(({ text }) => text.includes("useOutlet(")).map((file) => packageOf(analysis, file)),
  );
  return groupBy(
    outlets.filter(({ file }) => !hooked.has(packageOf(analysis, file))),
    ({ file }) => packageOf(analysis, file),
  );
});

/** Where a framework shows a component that no tag renders. */
export type Route =
  /** In the page's own body. */
  | { readonly kind: "mounted" }
  /** Inside the one element of its layout. */
  | { readonly kind: "layout"; readonly slots: readonly Source[] }
  /** In place of one of these, and which one is for a table of routes to say. */
  | { readonly kind: "outlet"; readonly outlets: readonly Source[] };

/** `name` is that of the declaration that holds the markup. In lower case it is no component, and may be a table of routes. */
export function routeOf(analysis: Analysis, file: SourceFile, name = ""): Route | undefined {
  if (NESTED.test(file.path)) {
    const layout = foldersUp(folderOf(file.path))
      .map((folder) => layoutsByFolder(analysis).get(folder))
      .find((each) => each && each !== file);
    if (!layout) return { kind: "mounted" };
    const places = surestSlots([...layout.facts.elements.entries()].filter(([, { slot }]) => slot));
    const slots = places.map(([index]) => ({ file: layout, index, caller: undefined }));
    return slots.length > 0 ? { kind: "layout", slots } : routeOf(analysis, layout);
  }
  const importers = [...(importersIn(analysis).get(file) ?? [])];
  const isItsPage = (page: SourceFile): boolean => {
    const shown = NESTED.test(page.path) ? defaultOf(analysis, page) : undefined;
    return shown?.file === file && shown.name === name;
  };
  const page = importers.find(isItsPage);
  if (page) return routeOf(analysis, page);
  const isRoot = APP_ROOT.test(file.path);
  if (isRoot || MOUNTS.test(file.text)) return { kind: "mounted" };
  const isRouted = (table: SourceFile): boolean =>
    /\bpath\b/.test(table.text) &&
    (hasRouter(table) ||
      (ROUTE_RECORD.test(table.text) && [...(importersIn(analysis).get(table) ?? [])].some(hasRouter)));
  const outlets = outletsByPackage(analysis).get(packageOf(analysis, file));
  const tables = /^(?!default$)[a-z]/.test(name) ? [file, ...importers] : importers;
  const isShownBy = ({ text }: SourceFile): boolean => FILE_ROUTE.test(text) && text.includes(`component: ${name}`);
  if (outlets && (IN_PAGES.test(file.path) || tables.some(isRouted) || [file, ...importers].some(isShownBy)))
    return { kind: "outlet", outlets };
  return importers.some((each) => mounts(analysis, each, file)) ? { kind: "mounted" } : undefined;
}
