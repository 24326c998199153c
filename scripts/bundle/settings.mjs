import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = { platform: "node", target: "node20.19" };
// Short lines keep the diffs of dist/ small enough for git to store as deltas.
export const MINIFIED = { ...TARGET, format: "cjs", minify: true, lineLimit: 200, legalComments: "none" };
export const IN_MEMORY = { ...MINIFIED, absWorkingDir: ROOT, bundle: true, write: false, metafile: true };
