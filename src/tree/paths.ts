import { posix } from "node:path";

/** The folder of a tree path; empty at the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Lower-case, with its dot; empty when there is none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") + 1 && !path.endsWith("..") ? path.slice(dot).toLowerCase() : "";
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

/** A path that the repository wrote, as a tree path. Undefined when it would leave the tree. */
export function resolveInside(folder: string, written: string): string | undefined {
  const relative = written.replaceAll("\\", "/");
  if (/^([a-z]:)?\//i.test(relative)) return undefined;
  const path = posix.join(folder, relative).replace(/\/$/, "");
  if (path === ".." || path.startsWith("../")) return undefined;
  return path === "." ? "" : path;
}

/** The folder itself, then each folder above it, ending with the root. */
export function foldersUp(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; at !== ""; at = folderOf(at)) folders.push(folderOf(at));
  return folders;
}

/** The path in a URL, with its escapes decoded. A stray `%` is taken as it stands. */
export function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Of these paths, the first that shares the most folders with this one. */
export function nearestTo(folder: string, paths: readonly string[]): string | undefined {
  if (paths.length < 2) return paths[0];
  const shared = foldersUp(folder).find((above) => paths.some((path) => isWithin(path, above))) ?? "";
  return paths.find((path) => isWithin(path, shared));
}

export function inFolder(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}
