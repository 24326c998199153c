import { readFileSync } from "node:fs";
import { FactCache } from "./fact-cache.ts";
import { Pack } from "./pack.ts";

/** What a run may use to read faster. No report depends on it. */
export interface Resources {
  readonly cache?: FactCache | undefined;
}

/** The resources for judging the tree at `root`, with the cache in `folder` if there is one. */
export function resourcesFor(root: string, folder: string | undefined): Resources {
  return { cache: folder === undefined ? undefined : new FactCache(new Pack(folder, `facts ${root}`, buildId())) };
}

/** Changes with every byte of the bundle, and with the Node that runs it. scripts/bundle.mjs writes the file. */
function buildId(): string {
  const { build } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8")) as { build: string };
  return `${build} ${process.version} ${process.arch}`;
}
