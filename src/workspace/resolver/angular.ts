import { isJsonObject, type Json, type JsonObject } from "../../model/facts.ts";
import { folderOf, foldersUp, inFolder, resolveInside } from "../../tree/paths.ts";
import { stringsIn } from "./aliases.ts";
import type { Files } from "./files.ts";

/** The build of one Angular or Nx application. Its paths are tree paths. */
export interface AngularBuild {
  readonly config: string;
  /** The page, the global stylesheets in order, and the first module. */
  readonly roots: readonly string[];
  /** Stylesheets that are built and not put in the page. */
  readonly lazyStyles: readonly string[];
  readonly loadPaths: readonly string[];
}

const objectOf = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});

export function angularBuildsIn(files: Files): AngularBuild[] {
  const workspaces = files.named("angular.json").flatMap((config) => {
    const projects = Object.values(objectOf(files.jsonAt(config)?.projects));
    return projects.map((project) => buildOf(config, folderOf(config), objectOf(project)));
  });
  const projects = files.named("project.json").map((config) => {
    const top = foldersUp(folderOf(config)).find((folder) => files.has(inFolder(folder, "nx.json")));
    return buildOf(config, top ?? "", files.jsonAt(config) ?? {});
  });
  return [...workspaces, ...projects].filter(({ roots }) => roots.length > 0);
}

function buildOf(config: string, top: string, project: JsonObject): AngularBuild {
  const options = objectOf(objectOf(objectOf(project.architect ?? project.targets).build).options);
  const placed = (value: Json | undefined): string[] =>
    stringsIn(isJsonObject(value) ? value.input : value).flatMap((path) => resolveInside(top, path) ?? []);
  const styles: readonly Json[] = Array.isArray(options.styles) ? options.styles : [];
  const isLazy = (style: Json): boolean => objectOf(style).inject === false;
  const injected = styles.filter((style) => !isLazy(style));
  const isApp = options.index !== undefined || options.browser !== undefined;
  return {
    config,
    roots: isApp ? [options.index, ...injected, options.browser ?? options.main].flatMap(placed) : [],
    lazyStyles: styles.filter(isLazy).flatMap(placed),
    loadPaths: placed(objectOf(options.stylePreprocessorOptions).includePaths),
  };
}
