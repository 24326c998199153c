import { createHash } from "node:crypto";
import { type Entry, indexEntries, type Tree } from "./tree.ts";

/** The id that git gives these bytes. */
export function blobId(content: Uint8Array, algorithm = "sha1"): string {
  return createHash(algorithm).update(`blob ${content.length}\0`).update(content).digest("hex");
}

export function memoryTree(files: Readonly<Record<string, string | Uint8Array>>): Tree {
  const contents = new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  const entries = [...contents].map(
    ([path, bytes]): Entry => ({ path, kind: "file", size: bytes.length, id: blobId(bytes) }),
  );
  return {
    commit: null,
    entries: indexEntries(entries),
    read: async (wanted) => wanted.map(({ path }) => contents.get(path) ?? Buffer.alloc(0)),
  };
}
