import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Where the bundle lies. scripts/bundle.mjs defines it. */
declare const BUNDLE_FOLDER: string;

/** A file of the bundle. */
export function bundled(name: string): string {
  return join(BUNDLE_FOLDER, name);
}

/** Changes with every byte of the bundle, and with the engine that runs it. */
export function buildId(): string {
  const { build } = JSON.parse(readFileSync(bundled("package.json"), "utf8")) as { build: string };
  return `${build} ${process.version} ${process.arch}`;
}
