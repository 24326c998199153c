import { isAbsolute, posix } from "node:path";
import { Parser } from "htmlparser2";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Disk } from "../tree/disk.ts";
import { folderOf, foldersUp, isWithin, nameOf, unescaped } from "../tree/paths.ts";
import { decode } from "../tree/text.ts";
import { readFile, type Tree } from "../tree/tree.ts";
import type { Scenario } from "./config.ts";
import { describeStep, isUrl } from "./settings.ts";
import { decodedPath, type Files } from "./site.ts";
import { storiesIn } from "./storybook.ts";

export interface PageAddress {
  /** The same on both sides of a change. */
  readonly name: string;
  /** From the site's origin, or whole. */
  readonly url: string;
  /** The file that it is, or that a story is written in. */
  readonly path: string | undefined;
  readonly isStory: boolean;
  readonly scenario?: Scenario | undefined;
  /** A story whose tags leave it out. */
  readonly isOmitted?: boolean | undefined;
}

/** One thing that was asked to be rendered. */
export interface Target {
  readonly name: string;
  /** `tree`: its pages are among the tree's files. `build`: they are only on disk. */
  readonly kind: "tree" | "build" | "url";
  readonly pages: readonly PageAddress[];
  /** Absent for a URL. */
  readonly files?: Files;
}

/** Where one side of a change keeps its files. */
export interface Shelf {
  readonly tree: Tree;
  /** The other side. A file that only it has must not be found on disk. */
  readonly other?: Tree | undefined;
  readonly disk: Disk;
  /** Styles and scripts that were built on disk are the head's, so a base's pages in git do not get them. */
  readonly isBase?: boolean | undefined;
}

const PAGE = /\.x?html?$/i;
const HIDDEN = /(^|\/)\.(git|env)[^/]*(\/|$)/i;
const BUILT = /^(?!(.*\/)?node_modules\/).*\.(css|m?js)$/i;
const REDIRECT = /<meta\s(?=[^>]*http-equiv=["']?refresh)[^>]*content=["']?\s*\d+\s*[;,]\s*url/i;
const DEEPEST = 12;

/** The pages at a URL, a file or a folder. `name` is what they are called, when they stand in for another target's. */
export async function targetOf(
  place: string,
  shelf: Shelf,
  name = place,
  scenarios: readonly Scenario[] = [{ page: place }],
): Promise<Target> {
  if (isUrl(place)) return urlTarget(place, name, scenarios);
  const { tree, other, disk } = shelf;
  const isPageIn = (path: string): boolean => isWithin(path, place) && PAGE.test(path);
  const tracked = [...tree.entries.keys()].filter(isPageIn);
  const kind = tracked.length > 0 || [...(other?.entries.keys() ?? [])].some(isPageIn) ? "tree" : "build";
  const isFile = PAGE.test(place);
  const hasRoutes = scenarios.some(({ routes }) => routes);
  const isApp = hasRoutes || (kind === "build" && nameOf(place) === "index.html");
  const root = !isFile ? place : isAbsolute(place) || isApp ? folderOf(place) : "";
  // Pages in git may reach up for their styles, and a site's absolute paths start from some folder above it.
  const reachesUp = kind === "tree" || (isFile && !isAbsolute(place));
  const roots = isFile && root === "" ? ["", ...foldersUp(folderOf(place))] : reachesUp ? foldersUp(root) : [root];
  const plain = filesUnder(roots, shelf, kind);
  const stories = isFile ? undefined : await storiesIn(plain, name, tree);
  const paths = kind === "tree" ? tracked : isFile ? [place].filter(disk.read) : pagesOnDisk(disk, place, 0);
  // Hosts serve one of these for a path that is no file.
  const shell = isFile
    ? paths[0]
    : ["200.html", "index.html", "404.html"].map((each) => posix.join(root, each)).find((each) => paths.includes(each));
  const within = (path: string): string => path.slice(root === "" ? 0 : root.length + 1);
  const named = scenarios.find(({ base }) => base)?.base;
  const base = (
    named ?? (shell && !stories && (hasRoutes || kind === "build") ? await baseOf(within(shell), plain) : "")
  ).replace(/\/$/, "");
  const files: Files = {
    async find(urlPath: string, isNavigation = false): ReturnType<Files["find"]> {
      const inner = `/${urlPath}/`.startsWith(`${unescaped(base)}/`) ? urlPath.slice(unescaped(base).length) : urlPath;
      const found = inner === "" && hasRoutes && isFile ? undefined : await plain.find(inner);
      const fallback = !found && isNavigation && hasRoutes && shell ? await plain.find(within(shell)) : undefined;
      // A page with no script cannot be another route's.
      return found ?? (fallback && (inner === "" || /<script/i.test(decode(fallback.bytes))) ? fallback : undefined);
    },
  };

  const listed: PageAddress[] = [];
  for (const { id, ...story } of stories ?? [])
    listed.push({
      ...story,
      name: `${name}#${id}`,
      url: `/iframe.html?id=${encodeURIComponent(id)}&viewMode=story`,
      isStory: true,
    });
  for (const path of stories ? [] : paths) {
    // A site's stub for a page that has moved is shown to nobody.
    if (!isFile && paths.length > 1 && REDIRECT.test(await startOf(within(path), plain))) continue;
    const url = within(path)
      .split("/")
      .map(encodeURIComponent)
      .join("/")
      .replace(/(^|\/)index\.html$/, "$1");
    const own = isFile ? name : posix.join(name, within(path));
    listed.push({ name: own, url: `${base}/${url}`, path, isStory: false });
  }
  const routed = new Map<string, PageAddress>();
  for (const route of paths.length > 0 ? scenarios.flatMap(({ routes = [] }) => routes) : []) {
    const written = route.startsWith("/") ? route : `/${route}`;
    const url = base && `${written}/`.startsWith(`${base}/`) ? written : base + written;
    // A route may have been built into a file of its own.
    const path = (await files.find(decodedPath(url), true))?.path;
    routed.set(route, { name: isFile ? `${name} at ${written}` : name + written, url, path, isStory: false });
  }
  const pages = inScenarios(scenarios, ({ routes }) => routes?.flatMap((route) => routed.get(route) ?? []) ?? listed);
  return { name, kind, files, pages };
}

function urlTarget(place: string, name: string, scenarios: readonly Scenario[]): Target {
  const shown = withoutCredentials(name);
  if (!URL.canParse(place)) throw new RunError(`${code(withoutCredentials(place))} is not a URL`);
  const page = { name: shown, url: place, path: undefined, isStory: false };
  const under = (site: string, route: string): string => site.replace(/\/?([?#].*)?$/, "") + route.replace(/^\/?/, "/");
  const routeOf = (route: string): PageAddress => ({ ...page, name: under(shown, route), url: under(place, route) });
  return { name, kind: "url", pages: inScenarios(scenarios, ({ routes }) => routes?.map(routeOf) ?? [page]) };
}

/** Each scenario's pages, under names that tell them apart. */
function inScenarios(scenarios: readonly Scenario[], pagesOf: (scenario: Scenario) => PageAddress[]): PageAddress[] {
  const counts = new Map<string, number>();
  return scenarios.flatMap((scenario) =>
    pagesOf(scenario).map((page) => {
      const label = scenario.name ?? scenario.steps?.map(describeStep).join(", ");
      const name = label ? `${page.name} (${label})` : page.name;
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return { ...page, name: count > 1 ? `${name} (${count})` : name, scenario };
    }),
  );
}

/** A file that either side tracks is that side's; the disk has the rest. */
export function readFrom({ tree, other, disk }: Shelf, path: string): Promise<Uint8Array | undefined> {
  return tree.entries.has(path) || other?.entries.has(path) ? readFile(tree, path) : Promise.resolve(disk.read(path));
}

function filesUnder(roots: readonly string[], shelf: Shelf, kind: Target["kind"]): Files {
  const isWithheld = (path: string): boolean =>
    !shelf.tree.entries.has(path) &&
    (HIDDEN.test(path) || (shelf.isBase === true && kind === "tree" && BUILT.test(path)));
  return {
    async find(urlPath: string): ReturnType<Files["find"]> {
      if (urlPath.split(/[\\/]/).includes("..")) return undefined;
      const within = roots.map((folder) => posix.join(folder, urlPath.replace(/^\/+/, "")));
      for (const path of within.flatMap((each) => [each, posix.join(each, "index.html"), `${each}.html`])) {
        const bytes = isWithheld(path) ? undefined : await readFrom(shelf, path);
        if (bytes) return { path, bytes };
      }
      return undefined;
    },
  };
}

async function startOf(urlPath: string, files: Files): Promise<string> {
  return new TextDecoder().decode((await files.find(urlPath))?.bytes.subarray(0, 2000));
}

/** The path that a build expects to be served under: its `<base>`, or what must go from its scripts' paths to find them. */
async function baseOf(shell: string, files: Files): Promise<string> {
  const [bases, assets]: [string[], string[]] = [[], []];
  const onopentag = (tag: string, { src, href = src ?? "" }: Record<string, string>): void => {
    if (/^(base|script|link)$/.test(tag) && /^\/(?!\/)/.test(href)) (tag === "base" ? bases : assets).push(href);
  };
  new Parser({ onopentag }).end(decode((await files.find(shell))?.bytes ?? new Uint8Array()));
  if (bases[0]) return bases[0].replace(/[^/]*$/, "");
  const paths = assets.filter((each) => /\.(m?js|css)\b/.test(each)).map((each) => each.replace(/[?#].*/, ""));
  const segments = paths[0]?.split("/") ?? [];
  for (let depth = 1; depth < segments.length; depth += 1) {
    const base = segments.slice(0, depth).join("/");
    const isUnder = paths.every((path) => path.startsWith(`${base}/`));
    if (isUnder && (await files.find(unescaped(segments.slice(depth).join("/"))))) return base;
  }
  return "";
}

function withoutCredentials(url: string): string {
  return url.replace(/^(\w+:\/\/)[^/]*@/, "$1");
}

function pagesOnDisk(disk: Disk, folder: string, depth: number): string[] {
  const inside = depth > DEEPEST ? [] : disk.list(folder).map((name) => posix.join(folder, name));
  return inside
    .filter((path) => !/^(\.|node_modules$)/.test(nameOf(path)))
    .flatMap((path) => (PAGE.test(path) ? [path] : pagesOnDisk(disk, path, depth + 1)));
}
