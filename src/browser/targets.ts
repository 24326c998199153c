import { isAbsolute, posix } from "node:path";
import * as z from "zod";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Disk } from "../tree/disk.ts";
import { folderOf, foldersUp, isWithin, nameOf } from "../tree/paths.ts";
import { readFile, type Tree } from "../tree/tree.ts";
import { isUrl } from "./settings.ts";
import type { Files } from "./site.ts";

export interface PageAddress {
  /** The same on both sides of a change. */
  readonly name: string;
  /** From the site's origin, or whole. */
  readonly url: string;
  /** The file that it is, or that a story is written in. */
  readonly path: string | undefined;
  readonly isStory: boolean;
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
const DEEPEST = 12;
const STORY = z.object({ id: z.string(), type: z.string().default("story"), importPath: z.string().optional() });
const STORY_INDEX = z.object({
  entries: z.record(z.string(), STORY).optional(),
  stories: z.record(z.string(), STORY).optional(),
});

/** The pages at a URL, a file or a folder. `name` is what they are called, when they stand in for another target's. */
export async function targetOf(place: string, shelf: Shelf, name = place): Promise<Target> {
  if (isUrl(place)) {
    if (!URL.canParse(place)) throw new RunError(`${code(place)} is not a URL`);
    return {
      name,
      kind: "url",
      pages: [{ name: withoutCredentials(name), url: place, path: undefined, isStory: false }],
    };
  }
  const { tree, other, disk } = shelf;
  const isTracked = (path: string): boolean => tree.entries.has(path) || other?.entries.has(path) === true;
  const isWithheld = (path: string): boolean =>
    HIDDEN.test(path) || (shelf.isBase === true && kind === "tree" && BUILT.test(path));
  const read = async (path: string): Promise<Uint8Array | undefined> =>
    isTracked(path) ? readFile(tree, path) : isWithheld(path) ? undefined : disk.read(path);
  const isPageIn = (path: string): boolean => isWithin(path, place) && PAGE.test(path);
  const tracked = [...tree.entries.keys()].filter(isPageIn);
  const kind = tracked.length > 0 || [...(other?.entries.keys() ?? [])].some(isPageIn) ? "tree" : "build";
  const isFile = PAGE.test(place);
  // Pages in git may reach up for their styles, and a site's absolute paths start from some folder above it.
  const root = !isFile ? place : isAbsolute(place) ? folderOf(place) : "";
  const roots =
    isFile && root === "" ? ["", ...foldersUp(folderOf(place))] : kind === "tree" ? foldersUp(root) : [root];
  const files: Files = {
    async find(urlPath: string): ReturnType<Files["find"]> {
      if (urlPath.split(/[\\/]/).includes("..")) return undefined;
      const within = roots.map((folder) => posix.join(folder, urlPath.replace(/^\/+/, "")));
      for (const path of within.flatMap((each) => [each, posix.join(each, "index.html"), `${each}.html`])) {
        const bytes = await read(path);
        if (bytes) return { path, bytes };
      }
      return undefined;
    },
  };
  const stories = isFile ? undefined : await storiesIn(files, name);
  const onDisk = isFile ? [place].filter((path) => disk.read(path)) : pagesOnDisk(disk, place, 0);
  const pages = (kind === "tree" ? tracked : onDisk).map((path): PageAddress => {
    const url = path
      .slice(root === "" ? 0 : root.length + 1)
      .split("/")
      .map(encodeURIComponent)
      .join("/");
    return {
      name: isFile ? name : posix.join(name, path.slice(place.length).replace(/^\//, "")),
      url: `/${url}`,
      path,
      isStory: false,
    };
  });
  return { name, kind, files, pages: stories ?? pages };
}

function withoutCredentials(url: string): string {
  return url.replace(/^(\w+:\/\/)[^/@]*@/, "$1");
}

function pagesOnDisk(disk: Disk, folder: string, depth: number): string[] {
  const inside = depth > DEEPEST ? [] : disk.list(folder).map((name) => posix.join(folder, name));
  return inside
    .filter((path) => !/^(\.|node_modules$)/.test(nameOf(path)))
    .flatMap((path) => (PAGE.test(path) ? [path] : pagesOnDisk(disk, path, depth + 1)));
}

/** A static Storybook lists its stories in `index.json`, or before version 7 in `stories.json`. */
async function storiesIn(files: Files, name: string): Promise<PageAddress[] | undefined> {
  const index =
    (await files.find("iframe.html")) && ((await files.find("index.json")) ?? (await files.find("stories.json")));
  if (!index) return undefined;
  let listed: z.output<typeof STORY_INDEX>;
  try {
    listed = STORY_INDEX.parse(JSON.parse(new TextDecoder().decode(index.bytes)));
  } catch {
    throw new RunError(`${code(index.path)} is not a Storybook's list of stories`);
  }
  return Object.values(listed.entries ?? listed.stories ?? {})
    .filter(({ type }) => type === "story")
    .map(({ id, importPath }) => ({
      name: `${name}#${id}`,
      url: `/iframe.html?id=${encodeURIComponent(id)}&viewMode=story`,
      path: importPath && posix.join(folderOf(name), importPath),
      isStory: true,
    }));
}
